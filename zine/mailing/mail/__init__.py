"""E-mail: the servers and signing in to them, sending each message once, and reading the inbox."""
