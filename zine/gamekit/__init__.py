"""All that the author of a game imports."""
