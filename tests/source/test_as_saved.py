"""A zine with every kind of file gives the same results, however they are saved."""

import re
import shutil
import unicodedata

import pytest
from editor import READERS, SETTINGS, Editor

from zine.edition.assemble import assemble
from zine.source.document import Document
from zine.source.folder import Folder
from zine.source.mistakes import Findings
from zine.typeset.issue import Typesetting

TYPED = {
    "zine.yaml": f"{SETTINGS}tagline: Zoë’s “own” zine  # kept\nhouse rules: {{style: british}}\n",
    "assets/variants/röm.yaml": """\
        title: Fleet Röm
        extends: standard
        powers:
          Italy:
            units: [F Nap, F Rom, A Ven]
        """,
    "records/survey.yaml": """\
        send to: |
          1 Café Street
        votes:
          # kept
          - {voter: Ann Example, title: Échecs, overall: 8}
        """,
    "records/reviews.yaml": "reviews:\n- zine: Déjà Lu\n  text: >\n    Good,\n    at 50¢.\n",
    "issues/2/issue.yaml": """\
        number: 2
        date: 13 February 2027
        deadline: Mar 20, 2027
        contents:
          - article: éditorial.md
            by: Zoë
          - article: parts/typed.txt
            new page: yes
          - game: zoë
          - page: waiting lists
          - record: survey
          - record: reviews
          - letters: letters.md
        personal notes:
          ann-example: Merci, chère Ann.
        """,
    "issues/2/éditorial.md": """\
        # Café talk

        One line – and
        the “next”, at €5.

        - an item
          run on

        ![Scores](parts/scores.csv)
        """,
    "issues/2/parts/typed.txt": "Typed\n\nA naïve line\nand another.\n",
    "issues/2/parts/scores.csv": "Name,Score\nZoë,3\nAnn,4\n",
    "issues/2/letters.md": "# Letters\n\n## Bob Sample\n\nOlé! ((Indeed.))\n",
    "in/readers.csv": "Name,Address,Credit\nRenée Untel,1 Rue d’Été,$2.00\n",
    "in/votes.csv": "Voter,Title,Overall\nRenée Untel,Échecs,6\n",
    "in/orders.txt": "Chère GM,\nA Bur - Bel\nF Bre - MAO\n\nPress: Voilà, c’est tout.\n",
    "in/press.txt": "Köln to Paris: “No.”\nNever.\n",
}
EDITS = (
    ("pay", "bob sample", "50¢", "--note", "Łódź"),
    ("subs", "change", "Ann Example", "--phone", "0123"),
    ("subs", "import", "in/readers.csv"),
    ("orders", "zoë", "france", "in/orders.txt"),
    ("press", "zoë", "germany", "in/press.txt"),
    ("player", "standby", "zoë", "Turkey", "Cy Trader"),
    ("waiting", "add", "next", "Bob Sample"),
    ("records", "votes", "survey", "in/votes.csv"),
)
QUESTIONS = (("credit",), ("subs", "list"), ("adjudicate", "zoë"))


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    ed = Editor(tmp_path_factory.mktemp("original"))
    for name, text in TYPED.items():
        if not name.startswith("issues"):
            ed.write(name, text)
    ed.readers(READERS.replace("Hidden Road", "Château Road"))
    ed.ok("game", "new", "zoë", "--variant", "röm", "--seed", "1")
    ed.edit("games/zoë/game.yaml", "France:", "France: Ann Example")
    ed.edit("games/zoë/game.yaml", "Turkey:", "Turkey: Bob Sample")
    ed.ok("orders", "zoë", "France", stdin="Chère GM,\nA Par - Bur\nA Mar S A Par - Bur\n")
    ed.ok("waiting", "add", "next", "Ann Example")
    ed.write("issues/1/post.md", "# Boîte\n\n## Ann Example\n\nHello.\n")
    ed.issue(1, "game: zoë", "{letters: post.md, by: Zoë}")
    ed.ok("publish", "--yes")
    ed.ok("player", "standby", "zoë", "France", "Di Lapsed")
    ed.ok("orders", "zoë", "Italy", stdin="F Rom - TYS\nPress: Così è.\n\nSì.\n")
    for name, text in TYPED.items():
        if name.startswith("issues"):
            ed.write(name, text)
    shutil.rmtree(ed.root / "backups")
    return ed.root


def results(ed):
    # A receipt has the time of day.
    found = [re.sub(r"Encoding: .*|\d\d:\d\d", "", ed.ok(*edit).out) for edit in EDITS]
    found += [ed.json(*question) for question in QUESTIONS]
    findings = Findings()
    draft = assemble(Folder(ed.root), "2", findings)
    found += [Typesetting(draft.edition, ed.root).html(), draft.mailing.copies]
    found += [Document.load(ed.root / name).text.count("#") for name in TYPED if ".yaml" in name]
    found.append(ed.ok("check"))
    shutil.rmtree(ed.root / "issues/2")
    found += [ed.ok("issue", "new"), ed.read("issues/2/issue.yaml"), ed.read("issues/2/post.md")]
    return repr(found).replace(str(ed.root), "").replace(r"\t\n", r"\n")


@pytest.fixture(scope="module")
def expected(original, tmp_path_factory):
    return results(Editor(shutil.copytree(original, tmp_path_factory.mktemp("clean") / "zine")))


def with_keys(change):
    def saved(text, path):
        if path.suffix != ".yaml":
            return text
        lines, nodes = text.split("\n"), [Document(path, text).root]
        for node in nodes:
            nodes += node.children
            for key, _ in node.pairs():
                line, typed = lines[key.line], slice(key.column, key.end_column)
                lines[key.line] = line[: typed.start] + change(line[typed]) + line[typed.stop :]
        return "\n".join(lines)

    return saved


def hard_spaces(text, path):
    spaced = re.sub(
        r"(?m)^ +|(?<=[:,-]) +| +(?=#)|(?<=\d) (?=\d|UTC|[FM]\w+ 2)",
        lambda run: "\xa0" * len(run[0]),
        text,
    )
    return spaced if path.suffix == ".yaml" else text


def marked(text, path):
    return f"\ufeff---\n{text}...\n" if path.suffix == ".yaml" else f"\ufeff{text}"


WAYS = {
    "Title Case": ("utf-8-sig", "\r\n", with_keys(str.title)),
    "UPPER CASE": ("utf-16", " \r\n", with_keys(str.upper)),
    "lower case": ("utf-8", "\t\n", with_keys(lambda key: key.lower().replace(" ", "\xa0"))),
    "hard spaces": ("cp1252", "\xa0\r\n", hard_spaces),
    "big-endian": ("utf-16-be", "\n", marked),
    "old Mac": ("utf-8", "\r", lambda text, _: unicodedata.normalize("NFD", text.rstrip())),
}


@pytest.mark.parametrize("way", WAYS)
def test_every_file_saved_again_gives_the_same_results(original, expected, tmp_path, way):
    ed = Editor(shutil.copytree(original, tmp_path / "zine"))
    encoding, line_end, retyped = WAYS[way]
    for path in ed.root.rglob("*.*"):
        if path.name == "letter.txt":
            # No one types in it, but git may change its line ends.
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        elif path.suffix in (".yaml", ".md", ".txt", ".csv"):
            text = retyped(path.read_text("utf-8"), path)
            path.write_bytes(text.replace("\n", line_end).encode(encoding))
    # A key that is a name, such as a waiting list's, is printed as typed.
    fold = str.lower if "case" in way.lower() else str
    assert fold(results(ed)).split(" ") == fold(expected).split(" ")


def test_names_on_disk_as_other_systems_leave_them(original, expected, tmp_path):
    ed = Editor(shutil.copytree(original, tmp_path / "zine"))
    ed.edit("issues/2/issue.yaml", "parts/typed.txt", '"parts\\typed.txt"')
    ed.edit("issues/2/éditorial.md", "parts/", "parts\\")
    for path in sorted(ed.root.rglob("*"), reverse=True):
        name = path.name
        if path.is_dir():
            for litter in (".DS_Store", "._game.yaml", "Thumbs.db", "desktop.ini", "F1901M.yaml~"):
                (path / litter).write_bytes(b"\0\5\x16\7")
            name = name.replace("zoë", "Zoë")
        elif not re.search("seals|in$|issues.1", str(path.parent.relative_to(ed.root))):
            name = path.stem.title() + path.suffix.upper()
        path.rename(path.with_name(unicodedata.normalize("NFD", name)))
    found = unicodedata.normalize("NFC", results(ed))
    assert found.lower().split(" ") == expected.lower().split(" ")


@pytest.mark.parametrize(
    "name",
    [
        "zine.yml",
        "Ledger.yml",
        "issues/2/issue.yaml.txt",
        "games/zoë/turns/F1901M.yml",
        "records/survey.yaml.txt",
    ],
)
def test_a_file_with_nearly_the_right_name_is_never_passed_over(original, tmp_path, name):
    ed = Editor(shutil.copytree(original, tmp_path / "zine"))
    proper = re.sub(r"\..*", ".yaml", name.replace("Ledger", "ledger"))
    (ed.root / proper).rename(ed.root / name)
    assert f"{name}: This file is never read. Rename it to " in ed.refused("check")


def test_a_second_copy_that_notepad_made_is_not_passed_over(ed):
    ed.write("zine.yaml.txt", SETTINGS)
    assert "Keep the newer of the two, as zine.yaml" in ed.refused("credit")


@pytest.mark.parametrize(("name", "folder"), [("Con", "Con-"), ("a:b?", "a-b"), ("nul.", "nul-")])
def test_a_games_folder_has_a_name_that_windows_allows(ed, name, folder):
    ed.ok("game", "new", name)
    assert [each.name for each in (ed.root / "games").iterdir()] == [folder]
    assert ed.json("game", "show", name)["phase"] == "S1901M"
