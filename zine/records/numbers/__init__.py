"""Boardman and Miller numbers."""
