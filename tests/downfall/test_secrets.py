"""Who learns what, in a game with secrets: by command, in print, by e-mail and at the desk."""

import random
import shutil
from contextlib import closing
from dataclasses import replace
from unittest.mock import patch

import pytest
from desk_driver import FormClient
from editor import SETTINGS, Editor, pages
from long_run import cases
from no_layout import without_layout

from zine.desk.previews import Previewer
from zine.edition.assemble import assemble
from zine.mailing.slips import Secret, Slip
from zine.play.game import Game
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.typeset.rendering import Renderer
from zine.typeset.templates import fill
from zine.typeset.typesetter import typesetter

pytestmark = pytest.mark.laid_out

SEED = "271828182845"
PLAYERS = {
    "Gandalf": "ann",
    "Mordor": "bob",
    "Gondor": "cy",
    "Dwarves": "di",
    "Elves": "ed",
    "Rohan": "flo",
    "Saruman": "gus",
    "Umbar": "hal",
}
# Ann takes paper and has e-mail, Bob takes only e-mail, and Hal gets no copy.
PEOPLE = """\
subscribers:
  - {id: ann, name: Ann Ash, address: 1 Hidden Road, email: ann@example.org, copies: 2}
  - {id: bob, name: Bob Birch, email: bob@example.org}
  - {id: cy, name: Cy Cedar, address: 3 Hidden Road}
  - {id: di, name: Di Dogwood, address: 4 Hidden Road}
  - {id: ed, name: Ed Elm, address: 5 Hidden Road}
  - {id: flo, name: Flo Fir, address: 6 Hidden Road}
  - {id: gus, name: Gus Gum, address: 7 Hidden Road}
  - {id: hal, name: Hal Haw, address: 8 Hidden Road, status: former}
  - {id: ivy, name: Ivy Oak, address: 9 Hidden Road, status: free}
  - {id: jo, name: Jo Pine, email: jo@example.org, status: free}
"""
ORDERS = {
    "Gandalf": "Gandalf to Nen",
    "Mordor": "2A Udu-Dag. Nazgul to Nur",
    "Gondor": "A Leb H",
    "Rohan": "C Edo-WEm",
}
WIZARD, WRAITH, RING = "Gandalf is in Nenuial", "Nazgûl is in N", "The Ring lies in"
QUICK_SHEET = "templates/gm-sheet.html"
RESULTS = "/games/alba/results"


def started(root, seed=SEED, position=None, maps=False):
    ed = Editor(root)
    ed.write("zine.yaml", SETTINGS + "house rules:\n  map: none\n" * (not maps))
    ed.write("subscribers.yaml", PEOPLE)
    ed.game(position, "--variant", "downfall", "--seed", seed)
    for power, reader in PLAYERS.items():
        ed.edit("games/alba/game.yaml", f"  {power}:\n", f"  {power}: {reader}\n")
    ed.issue(1, "game: alba")
    # The GM's map is slow to draw, and most of these tests never look at it.
    ed.write(QUICK_SHEET, "{% for turn in turns %}{{ turn.lines }}{{ turn.notes }}{% endfor %}")
    return ed


def sides(ed, name):
    return [" ".join(page.split()) for page in pages(ed.root / name)]


def text(ed, name):
    return " ".join(sides(ed, name))


@pytest.fixture(scope="module", autouse=True)
def each_document_laid_out_once():
    """Many builds here set the same HTML, maps and all. Any difference in it gets its own pages."""
    render, known = Renderer.render, {}

    def remembering(renderer, html, root):
        if html not in known:
            rendered = render(renderer, html, root)
            drawn = rendered.draw(None)
            known[html] = replace(rendered, draw=lambda _: drawn)
        return known[html]

    with patch.multiple(Renderer, render=remembering, free_documents=lambda _: None):
        yield


@pytest.fixture
def fresh(tmp_path):
    return started(tmp_path)


@pytest.fixture
def ambush(tmp_path):
    """The Fellowship is met, and has no list of retreats."""
    ed = started(tmp_path, position="pieces: {Fellowship: Lhu}\n")
    ed.orders(Dwarves="A Blu-Lhu")
    return ed


@pytest.fixture(scope="module")
def first_issue(tmp_path_factory):
    ed = started(tmp_path_factory.mktemp("secrets"))
    ed.orders(**ORDERS)
    ed.write("issues/1/long.md", "# Long\n\n" + ("Filler text. " * 40 + "\n\n") * 16)
    ed.issue(1, "game: alba", "article: long.md")
    quick = ed.read(QUICK_SHEET)
    (ed.root / QUICK_SHEET).unlink()
    ed.warnings = ed.ok("publish", "--yes").err
    ed.write(QUICK_SHEET, quick)
    return ed


@pytest.fixture
def ed(first_issue, tmp_path):
    """With Spring 3018 published."""
    return Editor(shutil.copytree(first_issue.root, tmp_path / "zine"))


def test_each_audience_sees_its_own(fresh):
    fresh.orders(**ORDERS)
    for command in (("adjudicate", "alba"), ("game", "show", "alba")):
        public = fresh.json(*command)
        assert "pieces" not in public and "Nenuial" not in fresh.ok(*command).out
        own, full = (fresh.json(*command, "--as", who) for who in ("gandalf", "gm"))
        assert own.items() > public.items()
        assert own["pieces"]["Gandalf"] == full["pieces"]["Gandalf"] == "nen"
        assert "Nazgûl" not in own["pieces"] and "ring" not in own and "ring" in full
        assert WIZARD in fresh.ok(*command, "--as", "gandalf").out
        assert WIZARD not in fresh.ok(*command, "--as", "mordor").out
        assert "not a power" in fresh.refused(*command, "--as", "France")
        if command[0] == "adjudicate":
            fresh.ok(*command, "--seal")
    public, full = (fresh.ok("map", "alba", *more).out.strip() for more in ((), ("--as", "gm")))
    assert full == public.replace(".svg", "-secret-gm.svg")
    assert fresh.read(public) != fresh.read(full)


def test_secrets_are_on_the_slips_and_the_gms_sheet_and_nowhere_else(first_issue):
    ed = first_issue
    slips, sheet = text(ed, "build/1/slips.pdf"), sides(ed, "build/1/gm-sheet.pdf")
    assert slips.index("Ann Ash") < slips.index(WIZARD) < slips.index("Cy Cedar")
    assert WRAITH in slips and "Hal Haw" in slips and RING not in slips
    assert all("SECRET" in side.replace(" ", "") for side in sheet)
    assert all(each in " ".join(sheet) for each in (WIZARD, WRAITH, RING, "Ann Ash", "full map"))
    assert "no copy to carry the private note for Hal Haw" in ed.warnings
    shared = [text(ed, f"build/1/{name}.pdf") for name in ("issue", "booklet", "labels")]
    shared += [ed.read(f"issues/1/issue.{kind}") for kind in ("html", "txt")]
    assert not [each for each in (WIZARD, WRAITH, RING, SEED) if each in " ".join(shared)]


@pytest.mark.parametrize("how", ["both sides", "one side", "booklet"])
def test_a_slip_is_a_sheet_of_its_own_inside_its_players_copy(ed, how):
    ed.append("zine.yaml", "postage: {printed: one side}\n" * (how == "one side"))
    options = ("--booklet",) * (how == "booklet")
    said = ed.ok("copies", *options, "--reader", "ann", "--reader", "ivy").out
    assert "1 more sheet for 1 private slip" in said
    run, step = sides(ed, "build/1/copies-selected.pdf"), 1 if how == "one side" else 2
    sheets = [run[at : at + step] for at in range(0, len(run), step)]
    (place,) = (at for at, sheet in enumerate(sheets) if WIZARD in "".join(sheet))
    slip = sheets.pop(place)
    assert sorted(map(bool, slip)) == [False, True][-step:] and WRAITH not in "".join(run)
    # What is left is Ann's addressed copy, her spare one, and Ivy's, all of one length.
    length, odd = divmod(len(sheets), 3)
    assert not odd and "1 Hidden Road" in "".join(map("".join, sheets[:length]))
    if how == "booklet":
        assert place == length and not slip[0]
    else:
        assert 0 < place < length


def test_a_reprint_follows_the_record_and_says_who_misses_out(ed):
    before = text(ed, "build/1/slips.pdf")
    shutil.rmtree(ed.root / "build" / "1")
    ed.ok("player", "replace", "alba", "Gandalf", "ivy")
    ed.ok("build", 1)
    assert text(ed, "build/1/slips.pdf") == before
    sheet = text(ed, "build/1/gm-sheet.pdf")
    assert RING in sheet and "Ann Ash" in sheet and "Ivy" not in sheet
    warnings = ed.ok("copies", 1).err
    assert "note for Bob Birch. To send it, run `zine mail 1`" in warnings and "Hal Haw" in warnings
    (slip,) = (side for side in sides(ed, "build/1/copies.pdf") if WIZARD in side)
    assert "Ann Ash" in slip


@without_layout()
def test_a_standby_gets_a_note_only_on_taking_over(ed):
    for power, standby, order in (("Gandalf", "ivy", "Gandalf holds"), ("Gondor", "jo", "A Leb H")):
        ed.ok("player", "standby", "alba", power, standby)
        ed.ok("orders", "alba", power, "--standby", stdin=order)
    ed.orders(Gondor="A Leb H")
    ed.ok("adjudicate", "alba", "--seal")
    ed.ok("flyer", "alba")
    (flyer,) = ed.root.glob("build/flyers/*-slips.pdf")
    slips = text(ed, flyer)
    assert "Ivy Oak 9 Hidden Road Gandalf" in slips and "Cy Cedar" in slips
    assert "Ann Ash" not in slips and "Jo Pine" not in slips
    assert WIZARD not in text(ed, str(flyer).replace("-slips", ""))
    assert RING in text(ed, str(flyer).replace("-slips", "-gm-sheet"))


def test_a_build_notices_a_hidden_change_and_leaves_no_stale_slips(fresh):
    fresh.issue(1, "{game: alba, turn: start}")
    with without_layout():
        fresh.ok("build")
    assert "Gandalf is in The Shire" in text(fresh, "build/1/slips.pdf")
    fresh.ok("game", "edit", "alba", "--add", "piece: Gandalf in Nen", "--why", "My slip")
    printed = fresh.printed()
    assert "changed the position. My slip." in printed and WIZARD not in printed
    fresh.ok("copies", "--reader", "ann")
    # One sheet is both covers, so it becomes two, with the slip between.
    run = sides(fresh, copies := fresh.root / "build/1/copies-selected.pdf")
    assert [WIZARD in side for side in run[:6]] == [False, False, True, False, False, False]
    assert not run[1] and not run[3] and "1 Hidden Road" in run[5]
    fresh.edit("games/alba/notices.yaml", "Gandalf: nen", "Gandalf: bra")
    assert fresh.printed() == printed and not copies.exists()
    assert "Gandalf is in Brandywine" in text(fresh, "build/1/slips.pdf")
    same = ("game", "edit", "alba", "--add", "piece: Gandalf in Bra", "--why", "Again")
    assert "changes nothing" in fresh.refused(*same)
    fresh.issue(1)
    with without_layout():
        fresh.ok("build")
    assert not [*fresh.root.glob("build/1/slips*"), *fresh.root.glob("build/1/gm*")]


@without_layout()
def test_a_hidden_correction_prints_nothing_hidden_and_sends_new_notes(ed):
    ed.ok("rule", "alba", "Gandalf", "Gandalf to Nen", "Gandalf to Bra", "--turn", "S3018M")
    ed.ok("game", "correct", "alba", "--why", "I misread a letter")
    ed.ok("game", "hold", "alba")
    ed.issue(2, "game: alba")
    printed, slips = ed.printed(2), text(ed, "build/2/slips.pdf")
    assert "I misread a letter. The public position is unchanged." in printed
    assert "Spring 3018 (corrected)" in slips and "Gandalf is in Brandywine" in slips
    assert "Brandywine" not in printed and WIZARD not in slips


@without_layout()
def test_each_note_is_mailed_once_to_its_player_alone(ed, serve):
    server = serve()
    ed.write("templates/mail.txt", "An editor's own words.")
    ed.write("templates/flyer.html", "<p>A flyer that is quick to lay out.")
    rehearsal = ed.ok("mail", "--dry-run").out
    assert "<ann@example.org>, private note only" in rehearsal and WRAITH not in rehearsal
    assert "Hal Haw gets the private note neither" in ed.ok("mail").err
    ed.ok("mail")
    for _ in range(2):
        ed.ok("mail", "--flyer", "alba")
    got = []
    for to, message in zip(server.got, server.messages, strict=True):
        body, attached = message.get_body().get_content(), list(message.iter_attachments())
        got.append((to.split("@")[0], WIZARD in body, WRAITH in body, len(attached)))
    issue = [("bob", False, True, 1), ("jo", False, False, 1), ("ann", True, False, 0)]
    assert got == [*issue, ("ann", True, False, 1), ("bob", False, True, 1)]


@without_layout()
def test_a_question_stops_the_seal_until_the_gm_decides(ambush):
    assert "The Fellowship must leave" in ambush.ok("status").out
    assert "cannot be sealed" in ambush.ok("adjudicate", "alba").err
    for command in (("adjudicate", "alba", "--seal"), ("publish", "--yes")):
        assert "run `zine orders alba GM`" in ambush.refused(*command)
    assert not list(ambush.root.glob("games/alba/seals/*"))

    assert "Not understood" in ambush.orders(GM="A Blu-Narnia").out
    assert '"A Blu-Narnia" is queried' in ambush.ok("status").out
    assert "Understood" in ambush.orders(gm="Fellowship retreats to Nen").out
    assert "no decision 3" in ambush.refused("orders", "alba", "GM", "--withdraw", 3)
    ambush.ok("orders", "alba", "GM", "--withdraw", 1)
    assert "1. Fellowship retreats to Nen" in ambush.ok("receipt", "alba", "GM").out
    ambush.ok("adjudicate", "alba", "--seal")
    assert ambush.json("game", "show", "alba", "--as", "gm")["pieces"]["Fellowship"] == "nen"

    ambush.ok("orders", "alba", "GM", "--turn", "S3018M", "--withdraw", 1)
    assert "decisions were changed after" in ambush.ok("check").err
    refusal = ambush.refused("game", "correct", "alba", "--why", "Oops")
    assert "run `zine orders alba GM --turn S3018M`" in refusal


def test_orders_for_a_power_that_no_one_plays_are_the_gms(tmp_path):
    ed = Editor(tmp_path)
    ed.write("zine.yaml", SETTINGS)
    ed.write("assets/variants/mine.yaml", "extends: downfall\nplayed by: {Umbar: nobody}\n")
    ed.game(None, "--variant", "mine")
    assert "the GM's decisions" in ed.orders(umbar="A Hav H").out
    assert "decisions: [A Hav H]" in ed.read("games/alba/turns/S3018M.yaml")
    assert "for the GM's decisions" in ed.refused("orders", "alba", "Rohan", "--withdraw", 1)


@without_layout()
def test_the_end_reveals_the_ring_and_the_seed(ed):
    ed.ok("game", "end", "alba", "Abandoned")
    ed.issue(2, "game: alba")
    printed = ed.printed(2)
    for edition in (printed, " ".join(ed.read("build/2/issue.txt").split())):
        assert "Where the Ring starts" in edition and f"seed {SEED}." in edition


@without_layout()
def test_the_desk_shows_secrets_and_takes_decisions(ambush):
    with closing(Previewer(ambush.root.resolve())) as room:
        room.is_open = True
        client = FormClient(room)
        page = client.page(RESULTS)
        assert RING in page.get_element_by_id("secrets").text_content()
        assert "must leave" in page.get_element_by_id("decisions").text_content()
        ((_, refusal),) = client.refused(RESULTS, "seal")
        assert "“Record the decision”" in refusal
        for place in ("Fcl", "Nen"):
            client.ok(RESULTS, "decide", text=f"Fellowship retreats to {place}")
        assert "Fcl" in client.ok(RESULTS, "take-back-1")
        client.ok(RESULTS, "seal")
    assert ambush.json("game", "show", "alba", "--as", "gm")["pieces"]["Fellowship"] == "nen"


def hidden_facts(dice):
    """A seed, a start, and two turns of Gandalf's orders, none with a public effect."""
    start, *walk = dice.choice(
        [("Nen", "NDo", "Ang"), ("Gre", "Gwa", "Min"), ("Fcl", "Fdw", "Fcl"), ("SDo", "Amo", "Ett")]
    )
    standing = ["Claim the Ring", "Leave the Ring", "Gandalf returns in Fan", "Spare Faramir"]
    letters = [[f"Gandalf to {to}", *dice.sample(standing, 2)] for to in walk]
    letters[0].insert(0, f"Gandalf starts in {start}")
    ring = dice.choice(["Adt", "Eot", "Crn", "Hln", "Fellowship", "Ranger"])
    return str(dice.getrandbits(60)), f"ring: {ring}\n", ["\n".join(each) for each in letters]


def all_that_others_see(root, seed, position, letters):
    ed, seen = started(root, seed, position, maps=True), {}
    for turn, letter in enumerate(letters):
        assert "Not understood" not in (receipt := ed.orders(Gandalf=letter).out)
        assert "Will fail" not in receipt
        for power, order in (("Mordor", "2A Udu-Dag. Nazgul to Nur"), ("Rohan", "C Edo-WEm")):
            filed = ed.ok("orders", "alba", power, "--received", "2027-01-02", stdin=order)
            seen[turn, power] = filed, ed.json("adjudicate", "alba", "--as", power)
        seen[turn] = ed.json("adjudicate", "alba"), ed.ok("why", "alba", "Mordor")
        ed.ok("adjudicate", "alba", "--seal")
    for power in PLAYERS:
        shown = ed.ok("game", "show", "alba", "--as", power)
        if power == "Gandalf":
            own = shown.out
        else:
            seen[power] = shown, ed.json("game", "show", "alba", "--as", power)
    ed.ok("build")
    for name in ("issue.pdf", "booklet.pdf", "issue.html", "issue.txt"):
        seen[name] = (root / "build" / "1" / name).read_bytes()
    # A page's bullets come at its end, and so move with the length of Gandalf's slip.
    seen["slips"] = text(ed, "build/1/slips.pdf").replace(" •", "").partition("Cy Cedar")[2]
    assert WRAITH in seen["slips"]
    return seen, own


def test_hidden_facts_with_no_public_effect_change_nothing_that_others_see(tmp_path):
    dice, worlds = random.Random(3018), []
    for _ in range(cases(2, 3)):
        # The same folder each time, with only the cache of maps left in it.
        for name in ("games", "issues", "post"):
            shutil.rmtree(tmp_path / name, ignore_errors=True)
        worlds.append(all_that_others_see(tmp_path, *hidden_facts(dice)))
    (first, _), *others = worlds
    assert [key for seen, _ in others for key in first if first[key] != seen[key]] == []
    assert len({own for _, own in worlds}) == len(worlds)


def test_a_slip_that_runs_on_is_headed_on_every_sheet(tmp_path):
    secrets = tuple(Secret(f"Turn {n}", "Gandalf", ("He is in Bree.",) * 9) for n in range(6))
    slips = [Slip("ann", "Ann Ash", (), secrets), Slip("bob", "Bob Birch", (), secrets[:1])]
    html = fill(tmp_path, "slips.html", source="Z 1", size=(210, 297), slips=slips, cut=True)
    with typesetter(tmp_path, Findings(), {}) as lay_out:
        (tmp_path / "slips.pdf").write_bytes(lay_out(html).pdf().content)
    first, second = pages(tmp_path / "slips.pdf")
    assert "Ann Ash" in first and second.index("Ann Ash") < second.index("Turn 5")


def test_the_second_game_has_its_own_rules_and_one_map_of_its_start(tmp_path):
    ed = Editor(tmp_path)
    ed.write("zine.yaml", SETTINGS)
    ed.game(None, "--variant", "downfall-2")
    ed.issue(1, "{game: alba, turn: start}", "rules: alba")
    game, rules = assemble(Folder(ed.root), "1", Findings()).edition.sections
    played = Game(Folder(ed.root), "alba")
    book = played.kind.rulebook(played.terms)
    assert "Faramir" not in " ".join(book.rules) and "Eagles" in " ".join(book.rules)
    assert game.turns[0].diagram and not rules.diagram
    assert ("Gre", "Greenway") in book.gazetteer
    assert "Harad-Rhûn has no orders" in ed.refused("receipt", "alba", "harad-rhun")
