"""Prices, the ledger, and who gets a copy."""
