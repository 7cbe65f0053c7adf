"""Reads orders as players write them.

Text becomes tokens, tokens become clauses (`grammar`, `sentences`), and clauses become orders in
the light of the position (`meaning`). Whatever might be an order, and is not exactly one, becomes
a query.
"""
