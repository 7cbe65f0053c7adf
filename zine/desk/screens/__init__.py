"""Each module has one blueprint, `screen`: a page of the desk, and the forms on it."""
