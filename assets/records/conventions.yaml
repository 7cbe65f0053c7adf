# Each is printed until it is over.
# To use an example, delete the "# " before each of its lines.
format: 1
kind: conventions
conventions:
  # - name: ExampleCon
  #   date: 7 May 2027
  #   until: 9 May 2027      # Its last day, if it has more than one.
  #   place: The Village Hall, Nowhere
  #   contact: Ann Example
  #   text: Bring a board.
