"""Files letters, sends their passages to the games, and shows the editor what waits."""
