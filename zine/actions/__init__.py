"""What an editor asks for, across the packages."""
