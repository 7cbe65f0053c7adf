"""Finished games for the tests. The figures are those of 1975's print; the names are invented."""

import re

SEVEN = """\
  - number: 1973ad
    players:
      Austria: Ann Ash
      England: Ed Elm (dro S 06)
      France: Flo Fir
      Germany: Gus Gum (won F 10)
      Italy: Ida Ivy
      Russia: Ray Rue (dro F06)
      Turkey: Tom Teak (dro W01)
    centres:
      A: 4,3,3,3,2,2,2,1,1,1
      E: 5,4,4,4,3,1,-,,,
      F: 4,5,5,5,6,6,6,5,5,2
      G: 5,7,8,8,8,10,12,14,15,19
      I: 5,6,6,6,6,7,9,10,12,11
      R: 5,5,8,8,9,7,5,4,1,1
      T: 4,3,-,,,,,,,
"""

ABANDONED = """\
  - number: 1974Wfg
    players:
      A: Al Alder (until S02), Bea Beech
      E: Cy Cedar (until F01), Di Dogwood
      F: Fay Fig
      G: Gil Gorse
      I: Ike Ilex
      R: Ros Rowan
      T: Tim Thorn
    ending: abandoned Fall 1902
    centres: {A: 4, E: 4*, F: 5, G: 5, I: 5, R: 6, T: 5**}
"""

TEN = """\
  - number: 1971Rcv
    zine: The Imaginary Herald
    gm: Gail Umpire
    players:
      Austria: Austria One (out S05)
      China: China One (China Temp (temp S04, F04, S05), out F05)
      England: England One (res F06), England Two (dro S08), England Three (dro F10),
        England Four (out W12)
      France: France One (dro F09), France Two (out S11)
      Germany: Germany One (dro S03), Germany Two (dro F05), Germany Three (out W05)
      Italy: Italy One (res F14); Italy Two (won W19)
      India: India One
      Japan: Japan One
      Russia: Russia One
      Turkey: Turkey One (dro S06), Turkey Two (out W11)
    years: 00-19
    centres:
      A: 4 5 4 2 1 -
      C: 3 5 6 3 1 -
      E: 4 8* 8 8 9 8 11 8 8 5 3 2 -
      F: 4 8 10 9 9 8 2 2 1 1 1 -
      G: 4 5 4 4 1 -
      In: 3 5 7 8* 8 8 9 8 10 11 9 10 10 11 11 12 12 12 14* 12
      I: 4 7 8 8 9 12 14 16 18 19 21 25* 25 27 27 30 31 33 36 37
      J: 3 6 8 10 11 11 12 13 13 14 14 14 15 16 18 18 19 19 20 22*
      R: 6 7 7 10 12 15 14 15 15 18 21* 21* 22* 18 16 12 10 8 2 1
      T: 4 7 10* 10* 11* 10* 10 10 7 4 3 -
"""

THREE = """\
  - number: 1974Ofd
    players: [Una Upas, Vic Vine, Wes Willow (won by concession F07)]
    years: in 00-07
    centres:
      Upas: 3 5 4 4 5 6 8 8 5
      Vine: 3 3 5 3 3 3 4 3 2
      3: 3 3 4 6 6 6 7 9 13
"""


def game(*players, name="g", more=""):
    """Powers with no chart, in a variant of their own size."""
    powers = "".join(f"      P{at:02}: {each}\n" for at, each in enumerate(players))
    return f"  - game: {name}\n    variant: Size {len(players)}\n{more}    players:\n{powers}"


def enter(ed, *games, head="", ratings=""):
    ed.write("records/endgames.yaml", f"{head}games:\n{''.join(games)}")
    ed.write("records/ratings.yaml", ratings)


def show(ed, *what):
    return [" ".join(line.split()) for line in ed.ok("records", "show", *what).out.splitlines()]


def table(ed, name="combined"):
    """Each player's row of a rating list, in order, without its empty columns."""
    lines = ed.ok("records", "show", "ratings", name).out.replace("−", "-").splitlines()
    head, *rows = (re.split(r"\s{2,}", line) for line in lines[3:-1])
    return {
        row[0]: {
            column: cell for column, cell in zip(head[1:], row[1:], strict=True) if cell != "·"
        }
        for row in rows
    }


def ratings(ed, name="combined"):
    rows = table(ed, name).items()
    return {who: None if row["Rating"] == "–" else float(row["Rating"]) for who, row in rows}
