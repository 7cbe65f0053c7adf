"""The editor's files as text with file and line, and safe writes to them."""
