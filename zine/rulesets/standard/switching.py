"""Moved."""

from zine.diplomacy.switching import choosing_seat as choosing_seat
