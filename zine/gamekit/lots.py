"""Moved."""

from zine.diplomacy.lots import lot as lot
