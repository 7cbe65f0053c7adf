"""Pages to readers: address labels."""
