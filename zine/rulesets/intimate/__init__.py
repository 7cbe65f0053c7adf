"""Intimate Diplomacy: two players, who bid each year for the powers that neither plays."""
