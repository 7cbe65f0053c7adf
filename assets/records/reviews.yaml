# A review is printed once. A plug is printed in every issue, up to any `until` date.
# To use an example, delete the "# " before each of its lines.
format: 1
kind: reviews
reviews:
  # - zine: The Damp Dispatch
  #   editor: Ann Example
  #   address: 1 Sample Street, Nowhere
  #   price: 50¢ an issue
  #   text: |
  #     Always late, and always worth the wait.
plugs:
