format: 1
kind: reviews
reviews:
  - zine: The Damp Dispatch
    editor: Ann Example
    address: 1 Sample Street, Nowhere
    price: 50¢ an issue
    text: |
      Damp, but prompt.
plugs:
