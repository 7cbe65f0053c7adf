"""Diplomacy by post: the judge, with stored positions, receipts and reports."""
