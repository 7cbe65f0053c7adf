"""Several phases on one deadline: which orders belong to which, and which conditions hold."""
