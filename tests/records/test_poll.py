import random
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from records.teller import record, rows, shown, take

TEN = {"X": "10 9 9 8 8 8 7 7 6 0", "Y": "8 8 7 9 7 7 8 6 6 7", "Z": "5 6 - 7 9 - 4 6 - 8"}


def poll(ed, votes=TEN, **keys):
    columns = zip(*map(str.split, votes.values()), strict=True)
    ballots = [
        {"voter": f"Voter {n}", "zines": dict(zip(votes, column, strict=True))}
        for n, column in enumerate(columns)
    ]
    record(ed, "poll", ballots, **keys)


def test_ten_ballots_on_three_zines(ed):
    poll(ed)
    assert rows(ed, "poll")[1:] == [
        ["1", "X", "10", "7.200", "7.750", "10.000", "8.500"],
        ["2", "Y", "10", "7.300", "7.250", "5.000", "6.500"],
        ["3", "Z", "7", "6.429", "6.429", "0.000", "4.286"],
        ["Head to head", "1", "2", "3"],
        ["1", "X", "-", "6", "5"],
        ["2", "Y", "3", "-", "4"],
        ["3", "Z", "2", "2", "-"],
    ]
    assert "The formula is our own" in shown(ed, "poll")
    assert "The formula" not in shown(ed, "poll", "matrix")
    assert rows(ed, "poll", "matrix")[2] == ["2 Y", "3", "-", "4"]


def test_the_weights_and_the_minimum_can_be_changed(ed):
    poll(ed, weights={"mean": 1, "preference": 0}, minimum=8, matrix=0)
    assert [row[-3:] for row in rows(ed, "poll")[1:]] == [
        ["7.750", "10.000", "7.750"],
        ["7.250", "0.000", "7.250"],
        ["With fewer than 8 votes", "Votes", "Mean"],
        ["Z", "7", "6.429"],
    ]


def test_bad_ratings_and_votes_for_oneself_are_refused_with_their_lines(ed):
    text = """\
        zines: [{name: Own, by: Ann}]
        votes:
          - voter: Ann
            zines: |
              Own: 10
              Half: 7.5
              Part 2: The Return: 6
            subzines:
              Big: 11
              Half: 3
            gms: {ann: 10, Bob: 0}
        """
    ed.write("records/poll.yaml", text)
    said = ed.ok("records", "show", "poll").err
    assert [n for n in range(1, 12) if f"poll.yaml:{n}: Ann's vote is" in said] == [5, 6, 9, 11]
    rated = [row[0] for row in rows(ed, "poll") if row[1] == "1"]
    assert rated == ["Part 2: The Return", "Half", "Bob"]


def test_no_mean_gives_a_voters_rating_away(ed):
    poll(ed, {"Z": "9 - -", "Y": "1 1 -", "X": "4 4 5", "A": "0 - -"})
    assert rows(ed, "poll")[1:] == [
        ["X", "3", "4.333"],
        ["Y", "2", "-"],
        ["A", "1", "-"],
        ["Z", "1", "-"],
    ]
    poll(ed, minimum=2)
    assert "Make it 3 or more" in ed.refused("records", "show", "poll")


def test_both_shapes_of_sheet_give_one_result(ed):
    by_ballot = """\
        Timestamp,Your name,Rate these zines [X],Rate these GMs [Otto],Back,Other zines
        2027/01/09 3:04:05 PM GMT-5,Ann,8,10 (best),3,"New: 4, Old, Tired 2"
        2027/01/09 4:04:05 PM GMT-5,Bob,7.0,Not seen,,new 5
        2027/01/09 5:04:05 PM GMT-5,Cy,,,,New=6
        """
    by_vote = """\
        Voter;List;Title;Rating
        Ann;GM;Otto;10
        Bob;zines;X;7
        Ann;;Back;3
        Ann;;New;4
        Ann;;Old, Tired;2
        Bob;;new;5
        Cy;;New;6
        Ann;;X;8
        """
    results = []
    for csv in (by_ballot, by_vote):
        record(ed, "poll", zines=["X"], subzines=["Back"])
        assert not take(ed, "poll", csv).err
        results.append(shown(ed, "poll"))
    assert results[0] == results[1]
    assert ["New", "3", "5.000"] in rows(ed, "poll")


def plainly_computed(votes):
    """The formula again, the slow way."""
    finals = {}
    for name, own in votes.items():
        given = sorted(each for each in own if each is not None)
        kept = given[len(given) // 10 : len(given) - len(given) // 10]
        modified, points = Fraction(sum(kept), len(kept)), []
        for rival in votes.keys() - {name}:
            if both := [pair for pair in zip(own, votes[rival], strict=True) if None not in pair]:
                lead = sum((a > b) - (a < b) for a, b in both)
                points.append(10 if lead > 0 else 5 if lead == 0 else 0)
        preference = Fraction(sum(points), len(points)) if points else modified
        finals[name] = (2 * modified + preference) / 3
    return finals


@pytest.mark.parametrize("seed", range(8))
def test_random_polls_agree_with_the_formula_done_plainly(ed, seed):
    chance, votes = random.Random(seed), {}
    for name in "ABCDEFG"[: seed + 1]:
        voters = chance.sample(range(25), chance.choice([3, 3, 4, 10, 19, 25]))
        votes[name] = [chance.randint(0, 10) if n in voters else None for n in range(25)]
    typed = {k: " ".join("-" if v is None else str(v) for v in own) for k, own in votes.items()}
    poll(ed, typed, minimum=3, matrix=0)
    finals = plainly_computed(votes)
    order = sorted(finals, key=lambda name: (-finals[name], votes[name].count(None), name))
    exact = (Decimal(finals[name].numerator) / finals[name].denominator for name in order)
    expected = [str(each.quantize(Decimal("0.001"), ROUND_HALF_UP)) for each in exact]
    assert [(row[1], row[-1]) for row in rows(ed, "poll")[1:]] == list(
        zip(order, expected, strict=True)
    )
