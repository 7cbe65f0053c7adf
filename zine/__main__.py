"""`python -m zine`, which a launcher can run without knowing where the command is."""

from zine.cli import main

main()
