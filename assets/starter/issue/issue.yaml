format: 1
number: $number
date: $date
deadline: $deadline

# The masthead, colophon, contents and mailing panel come without asking.
contents:
  - article: editorial.md
# - game: albatross
# - letters: letters.md
