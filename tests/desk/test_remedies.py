"""Remedies are data, which each face words for itself."""

import ast
import re

import pytest
from editor import CHECKOUT
from typer.main import get_command

from zine.cli.app import app
from zine.desk.app import create_app
from zine.desk.remedies import AT_THE_DESK, in_desk_words, links_for
from zine.source.mistakes import Mistake
from zine.source.remedies import Act, Edit, Remedy

ZINE = get_command(app)


def commands(group):
    for each in getattr(group, "commands", {}).values():
        yield each
        yield from commands(each)


def options(*among):
    return {
        flag
        for each in among
        for p in each.params
        for flag in (*p.opts, *p.secondary_opts)
        if flag[:2] == "--"
    }


def strings_in(path):
    """All but docstrings, which the editor never sees."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node for node in nodes if isinstance(node, ast.Constant))
    return [each for each in constants if isinstance(each.value, str) and each not in docstrings]


def test_every_act_has_desk_words():
    assert sorted(AT_THE_DESK) == sorted([*Act, *Edit])


@pytest.mark.parametrize("act", Act)
def test_every_act_is_a_real_command_or_option(act):
    command, words = ZINE, act.split()
    if act.startswith("--"):
        assert any({*re.findall(r"--\S+", act)} <= options(each) for each in commands(ZINE))
        return
    while hasattr(command, "commands"):
        command = command.commands[words.pop(0)]
    assert {word for word in words if word.startswith("--")} <= options(command)


def test_the_desk_names_only_labels_that_it_has():
    desk = CHECKOUT / "zine/desk"
    sources = [*desk.glob("templates/*.html"), *desk.glob("screens/*.py")]
    text = "".join(path.read_text("utf-8") for path in sources)
    said = " ".join(in_desk_words(Remedy(act)) for act in AT_THE_DESK)
    labels = set(re.findall("“(.+?)”", said))
    assert {label for label in labels if not re.search(rf"[\"'>]{label}\b", text)} == set()


def test_every_remedy_leads_to_a_screen_with_or_without_its_arguments(warm_previewer):
    with create_app(warm_previewer).test_request_context():
        for act, (_, screen) in AT_THE_DESK.items():
            for remedy in (Remedy(act), Remedy(act, "alba"), Remedy(act, "alba", "Italy", "1")):
                assert len(links_for(remedy)) == bool(screen)


def test_a_remedy_for_a_standby_leads_to_the_standbys_orders(warm_previewer):
    remedy = Remedy(Act.FILE_ORDERS, "alba", "Italy", "--standby", "--turn", "F1901M")
    with create_app(warm_previewer).test_request_context():
        [(_, url)] = links_for(remedy)
    assert url == "/games/alba?seat=Italy&standby=yes&turn=F1901M"


def test_no_string_outside_the_terminal_names_a_command_or_an_option():
    """An option by itself is an argument of a Remedy, which the desk leaves out."""
    flags = options(ZINE, *commands(ZINE)) | {"--help"}
    named = re.compile(rf"`zine( |$)|(?<![\w!-])({'|'.join(flags)})(?![\w-])")
    found = [
        f"{path.relative_to(CHECKOUT)}:{node.lineno}: {node.value}"
        for path in (CHECKOUT / "zine").rglob("*.py")
        if path.parent.name != "cli" and path != CHECKOUT / "zine/source/remedies.py"
        for node in strings_in(path)
        if named.search(node.value) and node.value not in flags
    ]
    assert found == []


def test_the_desk_words_a_mistake_for_itself():
    accept = Remedy(Act.ACCEPT_SET, "alba", "Italy", to="let it count")
    mistake = Mistake("Its `turn` is late.", remedies=[accept, Remedy(Act.RESTORE, "games")])
    assert in_desk_words(mistake) == (
        "Its “turn” is late. To let it count, press “Accept the set” under the game's “Orders”. "
        "Press “Restore” under “Changes”, “Backups”."
    )


def test_the_deadline_says_which_section_a_warning_is_about(ed, client):
    ed.issue(1, "article: one.md", "article: two.md")
    ed.write("issues/1/one.md", "# Chat\n")
    ed.write("issues/1/two.md", "# Two\n\n#Thanks\n")
    shown = " ".join(client.page("/").text_content().split())
    assert "'Chat' has no text yet" in shown and "In issues/1/two.md, line 3." in shown


def test_someone_who_books_a_payment_twice_is_told_to_reverse_it(ed):
    ed.readers()
    ed.ok("pay", "ann-example", "5")
    assert "run `zine ledger reverse ann-example`" in ed.ok("pay", "ann-example", "5").err


def test_a_yes_counts_though_a_warning_has_a_remedy(ed, client):
    ed.game()
    ed.issue(1, "game: alba")
    ed.ok("post", "add", stdin="Who is this from?")
    send = client.form("/post", "publish")
    assert "Look under “Post”." in send(yes=False)["ask"]
    assert send()["said"] == ["Published issue 1."]
