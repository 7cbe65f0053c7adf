"""Downfall VII, of 1987. Comments cite its rules as D1 to D68, which docs/developing.md indexes."""
