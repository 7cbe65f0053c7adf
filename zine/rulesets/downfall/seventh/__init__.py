"""Downfall VII, of 1987. Comments cite its rules as D1 to D68, as docs/downfall.md numbers them."""
