"""Reads orders as players write them.

Text becomes `tokens`, and tokens become clauses (`grammar`, `sentences`), which `statements` puts
under their labels and conditions. Clauses become orders in the light of the position (`meaning`).
Whatever might be an order, and is not exactly one, becomes a query.
"""
