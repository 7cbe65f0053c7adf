"""The hobby's records. Each is one file under `records/`, and can be printed as a section."""
