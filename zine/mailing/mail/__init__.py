"""The e-mail edition: one message for each reader, sent once."""
