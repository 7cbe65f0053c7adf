"""Downfall II, by Robert Sacks (docs/reference/downfall-2.md).

Comments cite its rules as S1 to S67.
"""
