format: 1
kind: endgames
plot: no

games:
  - number: 1999Azz
    variant: Three Kingdoms
    zine: The Imaginary Herald
    gm: Gail Umpire
    players:
      Eastmark: Ann Example (won F04)
      Northmark: Bob Sample (dro S02), Cy Standby
      Westmark: Di Specimen (out F03)
    years: 1901-1904
    centres:
      Eastmark: 4 6* 8 10
      Northmark: 4 5 6 4
      Westmark: 4 3 -
