"""The desk in the browser. Like the commands, it holds no logic of its own."""
