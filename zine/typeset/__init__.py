"""Views to pages: Jinja, then WeasyPrint."""
