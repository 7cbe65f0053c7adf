"""Downfall II, by Robert Sacks. Comments cite its rules as S1 to S67: see docs/downfall-2.md."""
