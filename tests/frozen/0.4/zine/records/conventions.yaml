format: 1
kind: conventions
conventions:
  - name: ExampleCon
    date: 2027-06-05
    until:
    place: The Village Hall, Nowhere
    contact: Ann Example
    text: Bring a board.
