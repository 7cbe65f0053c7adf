# Each is printed until it is over. The example is invented: replace it.
format: 1
kind: conventions
conventions:
  - name: ExampleCon
    date: $today
    until:                   # Its last day, if it has more than one.
    place: The Village Hall, Nowhere
    contact: Ann Example
    text: Bring a board.
