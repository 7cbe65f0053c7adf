# End-game statements. Each is printed once. Your own finished games need no entry.
# To use an example, delete the "# " before each of its lines.
format: 1
kind: endgames
plot: no    # yes adds a plot of the centres to each chart.

# Other zines' games. After a name: dro, res, rem, until, out, won or drew, and the player's last
# season. In the chart, a dash is the first year with none, and an asterisk is a unit short.
games:
  # - number: 1999Azz
  #   variant: Three Kingdoms
  #   zine: The Imaginary Herald
  #   gm: Gail Umpire
  #   players:
  #     Eastmark: Ann Example (won F04)
  #     Northmark: Bob Sample (dro S02), Cy Standby
  #     Westmark: Di Specimen (out F03)
  #   years: 1901-1904
  #   centres:
  #     Eastmark: 4 6* 8 10
  #     Northmark: 4 5 6 4
  #     Westmark: 4 3 -
