format: 1
number: 1
date: $date
deadline: $deadline

# The masthead, colophon, contents and mailing panel come without asking.
contents:
  - article: editorial.md
# - game: albatross
# - letters: letters.md
