"""What `zine doctor` looks into. `report.py` puts it together."""
