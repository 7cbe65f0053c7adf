format: 1
$title
tagline: A postal Diplomacy zine
editors: [Your Name]
address: |             # Printed in the colophon and on the mailing panel.
  1 Example Street
  Your Town
email:
country: US            # Where you post from. Labels for other countries end with theirs.
currency: USD
paper: letter          # letter, a4, half-letter or a5
frequency: Every five weeks

# For one issue. Name a country, a region (americas, north america, europe, asia, africa,
# oceania), `email` for readers with no postal address, or `elsewhere`.
prices:
  americas: 0.50
  elsewhere: 0.75
