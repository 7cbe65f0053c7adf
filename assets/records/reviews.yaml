# A review is printed once. A plug is printed in every issue, up to any `until` date.
format: 1
kind: reviews
reviews:
  - zine: The Damp Dispatch
    editor: Ann Example
    address: 1 Sample Street, Nowhere
    price: 50¢ an issue
    text: |
      An invented example. Replace it with your own.
plugs:
