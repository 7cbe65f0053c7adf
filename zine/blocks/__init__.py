"""What a report is made of. Each medium renders these once."""
