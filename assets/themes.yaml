# What the program must know of each theme in templates/themes/ before it sets a page.
# `large` is letter and A4; `small` is half-letter and A5. Margins and gaps are in millimetres.
magazine:
  title_font: Oswald-SemiBold
  table_fonts: [Oswald-SemiBold, SourceSerif4-Regular]
  large: {margin: 18, head: 5, points: 9.7, columns: 2, gap: 7}
  small: {margin: 12, head: 5, points: 9.2, columns: 1, gap: 5}
typewriter:
  title_font: CourierPrime-Bold
  table_fonts: [CourierPrime-Bold, CourierPrime-Regular]
  large: {margin: 19, head: 4, points: 10, columns: 1, gap: 7}
  small: {margin: 12, head: 5, points: 8.6, columns: 1, gap: 5}
compact:
  title_font: Oswald-SemiBold
  table_fonts: [Oswald-SemiBold, SourceSerif4-Regular]
  large: {margin: 11, head: 4, points: 8.4, columns: 3, gap: 4.5}
  small: {margin: 9, head: 4, points: 8, columns: 2, gap: 4}
