import re

from records.teller import record, shown, take, tallies

PRINTED = """\
23* 22* 17* 15* 14* 13* 13* 11 10 10 10 9 9 8 5 5 5 4
11* 8 5 3 3
10* 8 7
14* 9 5
13* 7 5 3 3
14* 11
15* 9 8
17* 4 3
8* 8* 6 3 3
18* 5 3
9* 3
8* 7 6 5 3 3
18* 6 5 3
10* 9 7 7""".splitlines()

CATEGORIES = [
    {"name": "Zine", "nominees": ["Fleet Street", "Stab, Stab"]},
    {"name": "Allies", "winners": 2, "people": "yes", "nominees": ["Edna Quill", "Otto Marsh"]},
]


def awards(ed, *votes, **keys):
    ballots = [{"voter": f"Voter {n}", **vote} for n, vote in enumerate(votes)]
    record(ed, "awards", ballots, **{"categories": CATEGORIES, **keys})


def test_the_fourteen_tallies_of_1975(ed):
    ballots = [{} for _ in range(36)]
    for number, line in enumerate(PRINTED):
        counts = [*map(int, line.replace("*", "").split()), 2, 1]
        names = [f"Candidate {at}" for at, count in enumerate(counts) for _ in range(count)]
        for at, name in enumerate(names):
            ballots[at % 36].setdefault(f"C{number}", []).append(name)
    categories = [{"name": "C0", "winners": 7}, *(f"C{n}" for n in range(1, 14))]
    awards(ed, *ballots, *[{"eligible": "no", "C1": "Candidate 1"}] * 5, categories=categories)
    *results, report = tallies(ed).values()
    assert [
        " ".join(line.split(": ")[1] + "*" * line.startswith("*") for line in lines)
        for lines in results
    ] == PRINTED
    assert report == ["Ballots received: 41. Ineligible: 5. Counted: 36."]


def test_all_who_are_level_win_and_are_listed_by_surname(ed):
    pairs = (["Al Young", "Zoe Abbot Jr."], ["Al Young", "Ida von Berg"], ["Ed Marsh"])
    awards(ed, *({"Allies": pair} for pair in pairs))
    assert tallies(ed)["ALLIES"] == [
        *("* Al Young: 2", "* Zoe Abbot Jr.: 1", "* Ed Marsh: 1", "* Ida von Berg: 1")
    ]
    assert tallies(ed)["ZINE"] == ["No votes, and so no award."]


def test_too_many_names_spoil_one_category_and_a_repeated_name_counts_once(ed):
    awards(ed, {"Zine": ["A", "B"], "Allies": ["Edna Quill", "edna  quill"], "Zone": "A"})
    said = " ".join(ed.ok("records", "show", "awards").err.split())
    assert "awards.yaml:3: Voter 0's vote is refused. Voter 0 names 2 for Zine" in said
    assert "'Zone' is not a category. Did you mean 'Zine'?" in said
    assert tallies(ed)["ALLIES"] == ["* Edna Quill: 1"]
    assert tallies(ed)["ZINE"] == ["No votes, and so no award."]


def test_a_last_ballot_with_too_many_names_does_not_revive_the_first(ed):
    awards(ed, {"voter": "Ann", "Zine": "A"}, {"voter": "Ann", "Zine": ["B", "C"]})
    assert tallies(ed)["ZINE"] == ["No votes, and so no award."]


def test_spellings_aliases_last_ballots_and_the_signed_report(ed):
    names = ("the tell er", "The Teller", "The Teller", "T.T.")
    awards(
        ed,
        {"voter": "Ann", "Zine": "Fleet Street"},
        *({"Allies": name} for name in names),
        {"voter": "Annie", "Allies": "Otto Marsh"},
        {"voter": "Newcomer", "Allies": "The Teller"},
        aliases={"The Teller": "T.T.", "Ann": ["Annie"]},
        ineligible=["newcomer"],
        teller="The Teller",
        report="Thank you.",
    )
    assert tallies(ed) == {
        "ZINE": ["No votes, and so no award."],
        "ALLIES": ["* The Teller: 4", "* Otto Marsh: 1"],
        "TELLER'S REPORT": [
            *("Ballots received: 6. Ineligible: 1. Counted: 5.", "Thank you.", "The Teller, teller")
        ],
    }


def test_one_author_with_two_citations(ed):
    nominees = [{"name": "Edna Quill", "for": each} for each in ("On Stabs", "On Fleets")]
    names = ("On Stabs", "Edna Quill / On Stabs", "Edna Quill (On Fleets)", "Edna Quill")
    categories = [{"name": "Article", "nominees": nominees}]
    awards(ed, *({"Article": name} for name in names), categories=categories, minimum=1)
    assert "could be" in ed.ok("records", "show", "awards").err
    assert tallies(ed)["ARTICLE"] == ["* Edna Quill (On Stabs): 2", "Edna Quill (On Fleets): 1"]


def test_a_web_form_with_a_row_for_each_ballot(ed):
    awards(ed, minimum=1)
    csv = """\
        Name,Have you played by post?,1. Zine,Allies (up to two),Allies [Otto Marsh]
        Ann,Yes,"Stab, Stab","Edna Quill, Otto Marsh",
        Bob,Yes,"Stab, Stab",Edna Quil,x
        Cy,No,Fleet Street,Edna Quill;Otto Marsh,
        Di,Yes,"Red, Dead",A;B;C,
        """
    said = take(ed, "awards", csv)
    assert "Added 4 ballots (1 ineligible)." in said.out
    assert "Written in for Allies: Edna Quil." in said.out
    assert "votes.csv:3: Is the name 'Edna Quil' the same as 'Edna Quill'?" in said.err
    assert "votes.csv:5: Di's vote is refused. Di names 3" in said.err
    assert tallies(ed)["ZINE"] == ["* Stab, Stab: 2", "Red, Dead: 1"]
    assert tallies(ed)["ALLIES"][0] == "* Otto Marsh: 2"


def test_a_row_for_each_vote(ed):
    awards(ed)
    csv = """\
        Timestamp,Voter,Category,Candidate
        2027-02-01 10:09,Ann,Zine,Fleet Street
        2027-02-01 10:00,Ann,Zine,Another
        2027-02-01 10:01,Ann,Allies,Edna Quill
        2027-02-01 10:02,Ann,Allies,Otto Marsh
        """
    assert "Added 1 ballot." in take(ed, "awards", csv).out
    assert tallies(ed)["ZINE"] == ["* Fleet Street: 1"]
    assert tallies(ed)["ALLIES"] == ["* Otto Marsh: 1", "* Edna Quill: 1"]


def test_nominations_are_due_at_the_end_of_the_next_january(ed):
    awards(ed, year=1975, teller="Tom Teller", pledges=["Fleet Street"])
    call = shown(ed, "awards", "nominations")
    assert re.search(r"new categories and pledges .* Tom Teller, by January 31, 1976\.", call)
    assert "The ballot will appear in Fleet Street." in call
    assert "Did you mean 'ballot'?" in ed.refused("records", "show", "awards", "balot")
