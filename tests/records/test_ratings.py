"""VEGA ratings."""

import random

import pytest
from records.statements import ABANDONED, SEVEN, TEN, THREE, enter, game, ratings, table


def others(count, fate=""):
    return [f"Other {at}{fate}" for at in range(count)]


def test_the_games_of_1975(ed):
    enter(ed, SEVEN, ABANDONED, TEN, THREE)
    assert list(ratings(ed, "other variants").items()) == [
        *{"Gus Gum": 9, "Ida Ivy": 6, "Flo Fir": 5, "Ann Ash": 4}.items(),
        *{"Ed Elm": -2, "Ray Rue": -2, "Tom Teak": -2}.items(),
    ]
    dropped = ("England Two", "England Three", "France One", "Germany One", "Germany Two")
    assert ratings(ed, "Youngstown IV") == {
        "Italy Two": 16,
        "Japan One": 9,
        "India One": 8,
        "Russia One": 7,
        "England Four": 6,
        "Turkey Two": 5,
        "China One": 2,
        "Austria One": 1,
        "Italy One": 5.5,
        "England One": 5.5,
        **dict.fromkeys((*dropped, "Turkey One"), -3.5),
        **dict.fromkeys(("France Two", "Germany Three", "China Temp")),
    }
    assert ratings(ed, "algernon") == {"Wes Willow": 3, "Una Upas": 2, "Vic Vine": 1}
    rows = table(ed)
    assert rows["Al Alder"] == {"Rating": "–", "T": "0", "N": "1"}
    assert rows["Turkey Two"] == {"Rating": "5.00", "T": "1", "6": "1", "E": "1"}
    assert rows["Italy Two"] == {"Rating": "16.00", "T": "1", "W": "1", "S": "1"}


@pytest.mark.parametrize(
    ("players", "cap", "drop", "removal"),
    [
        *zip(
            (3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 34),
            (2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7, 17.5),
            (0.5, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4, 5, 12),
            (2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 17),
            strict=True,
        )
    ],
)
def test_leaving_a_game_of_each_size(ed, players, cap, drop, removal):
    leavers = "Res (res F03), Until (until F05), Dro (dro S06), Rem (rem S06)"
    enter(ed, game(leavers, "Won (won F09)", *others(players - 2)))
    rated = ratings(ed, f"Size {players}")
    assert [rated[who] for who in ("Res", "Until", "Dro", "Rem")] == [cap, cap, -drop, -removal]
    assert ("Won" in ed.ok("records", "show", "ratings", "combined").out) == (players <= 11)


def test_places_and_eliminations_in_a_game_of_seven(ed):
    outs = ("First (out F03)", "Next (out S05)", "Too (out S05)")
    places = "    places: {P01: 2, P02: 3, P03: 4}\n"
    enter(ed, game("Won (won F09)", "Two", "Three", "Four", *outs, more=places))
    expected = {"Won": 10, "Two": 6, "Three": 5, "Four": 4, "Next": 3, "Too": 3, "First": 1}
    assert ratings(ed) == expected


def test_draws_and_shared_wins(ed):
    draws = [game(*[f"D{n} (drew F09)"] * n, *others(7 - n), name=n) for n in range(2, 8)]
    enter(ed, *draws, game("J (won F09)", "K (won F09)", "Third", *others(4, " (out F04)")))
    rated = ratings(ed)
    assert [rated[f"D{n}"] for n in range(2, 8)] == [7, 6, 6, 5, 5, 4]
    assert [rated[who] for who in ("J", "K", "Third")] == [11, 11, 5]
    assert table(ed)["J"]["J"] == "1"


def test_a_spring_resignation_goes_by_the_year_before(ed):
    for season, points in (("S03", 1), ("F03", 2)):
        enter(
            ed,
            THREE.replace("Vic Vine", f"'Vic Vine (res {season})'").replace("3 3 3 4", "3 6 3 4"),
        )
        assert ratings(ed)["Vic Vine"] == points


def test_a_rating_is_explained_game_by_game(ed):
    games = (SEVEN.replace("Gus Gum", "Robert Gum"), TEN.replace("Italy One", "Bob Gum"))
    games = (games[0], games[1].replace("Turkey One", "bob  gum"))
    enter(ed, *games, ratings="aliases: {Robert Gum: Bob Gum}\n")
    assert ratings(ed)["Robert Gum"] == 3.67
    told = ed.ok("records", "explain", "gum").out
    assert "Germany: 9 (won F10: 7 for the win, and 2 for 2 powers eliminated)" in told
    assert "Italy: 5.5 (res F14: 1st of 10 then, held to the half-way value)" in told
    assert "Combined: 11 points in 3 games = 3.67" in told
    assert "only 3 movement seasons" in ed.ok("records", "explain", "France Two").out
    assert "Did you mean 'Ann Ash'" in ed.refused("records", "explain", "Anne Ashe")


@pytest.mark.parametrize(
    ("more", "settings", "why"),
    [
        ("    gm: Una\n", "", "played in their own game"),
        ("    not rated: a team game\n", "", "a team game"),
        ("", "not rated: size 2\n", "this variant is not rated"),
        ("    number: 1975Aex\n", "", "its number is starred"),
    ],
)
def test_what_is_not_rated(ed, more, settings, why):
    ed.write("records/numbers.yaml", "games: [{number: 1975Aex, rated: no}]")
    enter(ed, game("Una (won F05)", "Vic", more=more), ratings=settings)
    assert f"not rated ({why})" in ed.ok("records", "explain", "Una").out


def test_regular_games_count_only_if_asked(ed):
    enter(ed, SEVEN.replace("1973ad", "1973AD"))
    assert "regular games: yes" in ed.ok("records", "show", "ratings").err
    ed.write("records/ratings.yaml", "regular games: yes\n")
    assert ratings(ed)["Gus Gum"] == 9


@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_games_and_powers_makes_no_difference(ed, seed):
    dice = random.Random(seed)
    fates = ["", "(out F04)", "(out S06)", "(dro S02)", "(res F05)", "(rem F01)"]
    games = [
        [f"{who} {dice.choice(fates) if at else '(won F09)'}" for at, who in enumerate(seated)]
        for seated in (dice.sample(others(15), dice.randint(2, 11)) for _ in range(25))
    ]
    lists = []
    for _ in range(2):
        shuffled = (dice.sample(each, len(each)) for each in dice.sample(games, len(games)))
        enter(ed, *(game(*each, name=at) for at, each in enumerate(shuffled)))
        lists.append(list(table(ed).items()))
    assert lists[0] == lists[1]
    rated = [float(row["Rating"]) for _, row in lists[0]]
    assert rated == sorted(rated, reverse=True)
    assert sum(int(row["T"]) for _, row in lists[0]) == sum(map(len, games))
