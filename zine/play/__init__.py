"""The postal game: its files, the orders and press on file, and its seals."""
