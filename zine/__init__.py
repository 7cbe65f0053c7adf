"""Runs a postal games zine. The `zine` command is the public interface; modules are internal."""
