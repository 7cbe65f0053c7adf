"""Writing a variant: its mistakes, and a game's safety from later edits."""

import re
import subprocess
import sys

import pytest
from editor import CHECKOUT
from variants.table import own, start, state, turn

from zine.source.bundled import asset
from zine.source.mistakes import Findings
from zine.variants import PROGRAMS_OWN, VariantFiles
from zine.variants.schema import VariantFile

FILE = "assets/variants/mere.yaml"


@pytest.fixture
def author(ed):
    ed.ok("variant", "new", "mere")
    return ed


def line_of(ed, text):
    return next(n for n, line in enumerate(ed.read(FILE).splitlines(), 1) if text in line)


def test_the_starter_is_playable_and_listed(author):
    assert "3 players, 10 spaces, 9 centres. No mistakes" in author.ok("variant", "check").out
    listed = author.ok("variant", "list").out
    assert "mere" in listed
    assert "Stab-Happy (reconstruction)" in listed
    start(author, "mere")
    turn(author, Alba="A Ashdown-Moorland, F Ald - Great Mere")
    assert state(author)["units"]["Alba"] == ["A moo", "F mer"]


def test_a_starter_that_extends(ed):
    ed.ok("variant", "new", "Fleet Rome", "--extends", "standard")
    assert "Fleet Rome: 7 players" in ed.ok("variant", "check", "fleet-rome").out
    assert "already" in ed.refused("variant", "new", "dilatory")


@pytest.mark.parametrize(
    ("old", "new", "at", "says"),
    [
        ("army: [Ald, Moo, Fen]", "army: [Ald, Moo, Fen, Mooo]", "Mooo", "Did you mean"),
        ("army: [Bay, Moo, Hea]", "army: [Bay, Moo, Hea, Fen]", "Birchley", "but not back"),
        ("[A Ash, F Ald]", "[F Ash, F Ald]", "F Ash", "Ash"),
        ("[A Bir, F Bay]", "[A Bir, A Mer]", "A Mer", "Mer"),
        ("[A Bir, F Bay]", "[A Bir, F Ald]", "[A Bir, F Ald]", "starts there too"),
        ("name: Fenland", "name: Fenland, also: [Moorland]", "Fenland", "also a name of"),
        ("name: Fenland", "name: Fenland, fortres: 1", "Fenland", "fortress"),
        ("victory: majority", "victory: 40", "victory", "only 9 centres"),
        ("victory: majority", "calendar: [Spring, Fall]", "calendar", "adjust"),
        ("victory: majority", "extends: standrad", "standrad", "standard"),
        ("victory: majority", "extends: mere", "extends", "no variant"),
        ("victory: majority", "map: ../../zine.yaml", "map", "beside this file"),
        ("format: 1", "format: 2", "format", "newer"),
    ],
)
def test_a_mistake_has_its_line(author, old, new, at, says):
    author.edit(FILE, old, new)
    for command in (("variant", "check", "mere"), ("game", "new", "alba", "--variant", "mere")):
        error = author.refused(*command)
        assert error.startswith(f"{FILE}:{line_of(author, at)}: ")
        assert says in error
    assert not (author.root / "games").exists()


def test_every_mistake_is_told_at_once(author):
    author.edit(FILE, "[A Ash, F Ald]", "[F Ash, F Ald]")
    author.edit(FILE, "name: Fenland", "name: Fenland, garrison: much")
    author.edit(FILE, "army: [Cov, Hea, Fen]", "army: [Cov, Hea, Fen, Atlantis]")
    assert author.refused("variant", "check").count(FILE) == 3


def test_a_bad_item_hides_no_other_mistake_in_its_list_and_causes_none(author):
    author.edit(FILE, "army: [Cov, Hea, Fen]", "army: [{a: b}, Cov, Hea, Fen,\n    Atlantis]")
    first, second = author.refused("variant", "check").splitlines()
    assert first.startswith(f"{FILE}:{line_of(author, 'a: b')}: This item of `army`")
    assert second.startswith(f"{FILE}:{line_of(author, 'Atlantis')}: There is no space")


def test_a_file_may_be_written_loosely(ed):
    own(
        ed,
        "Extends: Standard\nFIRST-YEAR: 264 bc\nswitching: Center\nsafe: Par, Lon\n"
        "spaces: {Ire: {Center: 2, kind: coasts, fortress: 1 1/2, fleet: 'Iri, Nao'}}\n"
        "powers: {italy: {off board centers: 2}}\n",
        "loose",
    )
    variant = VariantFiles.of(ed.root).load("loose", Findings())
    ireland = variant.board.provinces["ire"]
    assert (ireland.value, ireland.fortress, ireland.land) == (2, 1.5, True)
    assert (variant.opening.phase.year, variant.powers["Italy"].off_board) == (-263, (2,))
    assert (variant.switching.what, variant.switching.safe) == ("centres", {"par", "lon"})


def test_a_file_is_data_and_its_names_stay_text(author):
    author.edit(FILE, "title: Mere", "title: '{{ 6 * 7 }} <b>Mere</b>'")
    author.edit(FILE, "name: Fenland", "name: Fen & <i>Bog</i>")
    start(author, "mere")
    author.issue(1, "game: alba", "rules: mere")
    printed = author.printed()
    assert "{{ 6 * 7 }} <b>Mere</b>" in printed
    assert "Fen & <i>Bog</i>" in printed
    author.append(FILE, "designer: !!python/object/apply:os.mkdir [made]\n")
    author.run("variant", "check")
    assert not (author.root / "made").exists()


def test_a_game_is_safe_from_later_edits(author):
    start(author, "mere")
    turn(author, Alba="A Ash-Moo")
    author.append(FILE, "# Only a remark.\n")
    assert "changed" not in author.ok("check").err
    author.append(FILE, "borders:\n  - {between: [Moo, Ced], for: army}\n")
    for command in ("check", "status"):
        ran = author.ok(command)
        assert "zine variant apply alba" in ran.out + ran.err
    author.orders(Alba="A Moo-Ced")
    assert author.json("adjudicate", "alba")["turns"][0]["notes"]["A moo"] == "imp"

    author.ok("variant", "apply", "alba", "--why", "A road was left out")
    assert author.json("adjudicate", "alba")["turns"][0]["notes"]["A moo"] == "bounce"
    author.issue(1, "game: alba")
    assert "A road was left out. Armies may now pass between Ced and Moo" in author.printed()


def test_a_game_outlives_its_variants_file(author):
    start(author, "mere")
    author.write(FILE, "spaces: [")
    turn(author, Alba="A Ash-Moo")
    (author.root / FILE).unlink()
    turn(author, Alba="A Moo-Bir")
    assert "A moo" in state(author)["units"]["Alba"]


def test_an_edit_that_the_game_cannot_take_changes_nothing(author):
    start(author, "mere")
    turn(author, Alba="A Ash-Moo")
    own(author, author.read(FILE).replace("Moo", "Tor"), "mere")
    before = author.sources()
    assert "nothing was changed" in author.refused("variant", "apply", "alba")
    assert author.sources() == before


def test_an_editor_may_correct_one_of_ours(ed):
    own(ed, "extends: stab-happy\nborders: [{between: [Swi, Bre], for: army}]", "stab-happy")
    start(ed, "stab-happy", "phase: S1901M\nunits: {France: [A bre]}")
    turn(ed, France="A Bre-Swi")
    assert state(ed)["units"]["France"] == ["A swi"]


def test_the_manuals_examples(ed):
    page = (CHECKOUT / "docs/reference/variants.md").read_text("utf-8")
    section = page.partition("## A variant of your own")[2].partition("\n## ")[0]
    lakeland, fleet_rome = re.findall(r"```yaml\n(.*?)```", section, re.S)
    own(ed, lakeland, "lakeland")
    own(ed, fleet_rome, "fleet-rome")
    assert ed.ok("variant", "check").out.count("No mistakes") == 2
    start(ed, "lakeland")
    for orders in ("A Norwick - High Fell", "A Fel H", "Build F Nor", "F Nor-Mere, A Fel-Nor"):
        turn(ed, Northshire=orders)
    assert "Northshire wins with 4" in turn(ed, Northshire="F Lak-Holm Island, A Nor-Gil")


def test_every_file_of_ours_is_on_the_shipped_list():
    files = {path.stem for path in (CHECKOUT / "assets/variants").glob("*.yaml")}
    assert {*PROGRAMS_OWN.names()} == files


def without_lists_of_one(data):
    if isinstance(data, dict):
        return {key: without_lists_of_one(item) for key, item in data.items()}
    if isinstance(data, list):
        items = list(map(without_lists_of_one, data))
        return items[0] if len(items) == 1 else items
    return data


@pytest.mark.parametrize("name", PROGRAMS_OWN.names())
def test_a_file_of_ours_is_valid_and_reads_the_same_without_the_schema(name):
    text = {key: item for key, item in asset(f"variants/{name}.yaml").items() if key != "ruleset"}
    valid = VariantFile.model_validate(text).as_data()
    read = PROGRAMS_OWN.files(name)[-1].data
    for key in text.keys() - {"version"}:
        assert without_lists_of_one(read[key]) == without_lists_of_one(valid[key]), key


def test_a_file_of_ours_is_loaded_without_pydantic():
    script = (
        "import sys, zine; zine.judge({'variant': 'stab-happy', 'turns': []})\n"
        "assert 'pydantic' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_layout_is_saved_for_editing(author):
    author.ok("variant", "layout", "mere")
    author.ok("variant", "layout", "mere")
    text = author.read(FILE)
    assert len(re.findall(r"^  \w+: \[\d+, \d+\]$", text, re.M)) == 10
    assert "# `army` and `fleet`" in text
    author.ok("variant", "check")
    assert "not yours" in author.refused("variant", "layout", "youngstown")
