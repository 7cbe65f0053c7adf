"""Each form, filled in from the page that shows it."""

import re
from pathlib import Path

import lxml.html
import pytest
from desk_driver import every_screen
from editor import SETTINGS
from hypothesis import given, settings
from hypothesis import strategies as st

from zine.source.document import Document
from zine.source.splice import with_item_moved

HOSTILE = "<img src=x onerror=alert(1)>{{7*7}}"


def test_what_people_wrote_stays_text(ed, client):
    ed.edit("zine.yaml", "The Test Gazette", f'"{HOSTILE}"')
    ed.issue(1, "game: alba", f'notice: "{HOSTILE}"')
    ed.ok(
        "subs", "add", HOSTILE, "--street", HOSTILE, "--id", "x", "--note", f"</textarea>{HOSTILE}"
    )
    ed.game()
    ed.edit("games/alba/game.yaml", "Austria:", "Austria: x")
    ed.orders(Austria=f"A Vie-{HOSTILE}\n\nPress:\nVIENNA: {HOSTILE}")
    screens = every_screen(client)
    for path in ("/games/alba/press", "/postroom", "/postroom/press"):
        assert HOSTILE in screens[path].text_content()
    for path, page in screens.items():
        assert page.status == 200 and not page.xpath("//*[@onerror]"), path


@pytest.mark.parametrize(
    "name", ["zine.yaml", "subscribers.yaml", "games/alba/game.yaml", "issues/1/issue.yaml"]
)
def test_a_broken_file_is_named_and_can_be_mended(ed, client, name):
    ed.readers()
    ed.game()
    ed.issue(1, "game: alba")
    sound = ed.read(name)
    ed.append(name, "\tbroken")
    screens = every_screen(client)
    assert {page.status for page in screens.values()} == {200, 422}
    assert f"{name}, line" in screens["/"].text_content()
    client.ok(f"/files/{name}", "text", text=sound.replace("\n", "\r\n"))
    assert ed.read(name) == sound


def test_an_issue_can_be_charged_as_two(ed, client):
    ed.issue("5-6")
    client.ok("/issue", "terms", counts_as="2")
    assert "counts as: 2" in ed.read("issues/5-6/issue.yaml")
    assert client.page("/issue").xpath("//input[@name='counts_as']/@value") == ["2"]
    assert client.refused("/issue", "terms", counts_as="two")[0][0] == "counts_as"


def test_a_reader_is_changed_but_not_over_a_newer_change(ed, client):
    ed.readers()
    path = "/readers/one?who=cy-trader"
    assert client.refused(path, "details", email="cy at home")[0][0] == "email"
    send = client.form(path, "details")
    ed.ok("subs", "change", "cy-trader", "--phone", "555 0199")
    assert send(status="free")["mistakes"][0]["key"] == "stale"
    client.ok(path, "details", status="free", print=["address", "phone"])
    assert re.search(
        "Phone +555 0199\nPrint +address, phone\nStatus +free",
        ed.ok("subs", "show", "cy-trader").out,
    )
    moved = client.ok(path, "move", address="9 Road\nChicago, IL 60601", country="")
    assert moved.endswith("Chicago, IL 60601")
    assert "suspended" in client.ok(path, "leave")
    assert "Removed Cy" in client.ok(path, "leave", action="/readers/remove")
    assert "readers.xlsx: 3 readers" in client.ok("/readers", "export")


def test_an_import_stores_only_what_its_preview_showed_and_can_be_undone(ed, client):
    send = client.form("/readers/import", "import")
    fields = {"file": ("list.csv", "Name,Credit\nRenée,1\nBob,lots\n".encode("mac-roman"))}

    def preview():
        return lxml.html.fromstring(send(action="/readers/import/preview", **fields)["html"])

    assert "'RenŽe' looks garbled" in preview().text_content()
    assert "Line 3: 'lots'" in preview().text_content()
    assert [(each["key"], each["line"]) for each in send(**fields)["mistakes"]] == [("file", 3)]
    fields |= {"encoding": "mac-roman", preview().xpath("//input[@value='skip']/@name")[0]: "skip"}
    assert "out of date" in send(**fields)["mistakes"][0]["message"]
    send(**fields, seen=preview().xpath("//input[@name='seen']/@value")[0])
    assert ed.balances() == {"Renée": "1.00"}
    assert "Readers removed: 1" in client.ok("/readers/import", "undo-import")
    assert ed.balances() == {}


def test_publishing_asks_again_if_anything_changed_and_charges_once(ed, client):
    ed.readers()
    ed.issue(1, "notice: Hello")
    send = client.form("/post", "publish")
    asked = send(yes=False)
    ed.ok("pay", "Di Lapsed", "1")
    again = send(yes=False, agreed=asked["token"])
    assert "charge 3 subscribers" in again["ask"]
    assert not (ed.root / "issues/1/published.yaml").exists()
    for words in ("Published issue 1", "already published"):
        assert words in send(yes=False, agreed=again["token"])["said"][0]
    assert ed.balances()["Ann Example"] == "1.50"
    client.ok("/post", "withdraw")
    assert ed.balances()["Ann Example"] == "2.00"


def test_the_email_edition_goes_once_with_a_password_that_is_not_kept(
    ed, client, serve, monkeypatch
):
    ed.ok("subs", "add", "Ann Example", "--email", "ann@example.org", "--status", "free")
    ed.issue(1, "notice: Hello")
    ed.ok("publish", "--yes")
    server = serve()
    monkeypatch.delenv("ZINE_MAIL_PASSWORD")
    assert "Type the password" in client.refused("/post", "mail")[0][1]
    assert "1 message sent" in client.ok("/post", "mail", password=server.password)
    assert "1 already sent" in client.ok("/post", "mail")
    client.ok("/post", "mail", reader="ann-example")
    assert server.got == ["ann@example.org"] * 2
    assert not any(server.password.encode() in content for content in ed.sources().values())


def test_uploads_replace_nothing_and_leave_nothing_if_refused(ed, client):
    ed.issue(1, "article: one.md  # The lead")
    ed.write("issues/1/one.md", "# One\n")
    before = ed.sources()
    for name, data in (
        ("run.exe", b"MZ"),
        ("a.png", b"no"),
        ("a.pdf", b"no"),
        ("a.md", b"%PDF-"),
        ("a.docx", b"no"),
    ):
        assert client.refused("/issue", "upload", file=(name, data))[0][0] == "file"
    assert client.refused("/issue", "upload", file=("a.md", b"Words"), kind="cover")
    assert ed.sources() == before
    assert "one-2.md" in client.ok("/issue", "upload", file=("../../One.MD", b"# Two\n"))
    assert "issue-2.txt" in client.ok(
        "/issue", "upload", file=("issue.txt", b"Three"), kind="filler"
    )
    client.ok("/issue", "write", title="Side Show", kind="subzine")
    client.ok("/issue", "entry", entry="page:house rules", place="subzine-side-show")
    client.ok("/issue/sections/one-md", "options", by="Ann: herself", columns="1")
    assert client.refused("/issue/sections/one-md", "options", language="Elvish")[0][0].endswith(
        "language"
    )
    stale = client.form("/issue", "move")
    client.ok("/issue", "move", to="1")
    assert stale(to="2")["mistakes"][0]["key"] == "stale"
    client.ok("/issue", "move", action="/issue/remove")
    assert client.page("/issue").xpath("//option[@value='file:one-2.md']")
    assert "# The lead" in ed.read("issues/1/issue.yaml")
    printed = ed.printed()
    assert "Ann: herself" in printed and "House Rules" in printed and "Two" not in printed


def test_settings_keep_comments_and_name_the_field_at_fault(ed, client):
    ed.write("zine.yaml", f"# Mine\n{SETTINGS}labels: avery-5161\n")
    assert client.refused("/settings", "look", page_limit="many")[0][0] == "page_limit"
    assert client.refused("/settings", "mail", **{"mail.port": "x"})[0][0] == "mail.port"
    assert (
        "not a country" in client.refused("/settings", "prices", zone=["Oz!?x"], price=["1"])[0][1]
    )
    client.ok("/settings", "masthead", editors="Ann Example, Bob Sample", address="Flat #6\nLeeds")
    client.ok("/settings", "prices", zone=["europe", "elsewhere", ""], price=["10 for 4", "1", ""])
    client.ok(
        "/settings", "bands", weight=["1 oz", "1 oz"], zone=["US", "elsewhere"], price=["1", "2"]
    )
    client.ok("/settings", "labels", **{"labels.order": "name"})
    client.ok("/settings", "rules", draws="dias", seasons="uk")
    client.ok("/settings", "look", theme="compact")
    client.ok("/settings", "look", theme="")
    data = Document.load(ed.root / "zine.yaml").data
    assert ed.read("zine.yaml").startswith("# Mine\n") and "theme" not in data
    assert (
        data["editors"] == ["Ann Example", "Bob Sample"] and data["address"] == "Flat #6\nLeeds\n"
    )
    assert data["labels"] == {"stock": "avery-5161", "order": "name"}
    assert data["postage"]["bands"] == [{"up to": "1 oz", "cost": {"US": "1", "elsewhere": "2"}}]
    assert (data["house rules"], data["seasons"]) == ({"draws": "dias"}, "uk")
    ed.ok("check")


def test_a_letter_is_previewed_held_accepted_and_sealed(ed, client):
    ed.game()
    path, before = "/games/alba?seat=France", ed.sources()
    send = client.form(path, "letter")
    assert "A Par-Bur" in send(action="/games/alba/reading", text="paris to burgundy")["html"]
    assert ed.sources() == before
    mail = b"From: bob@example.org\r\nSubject: Orders\r\n\r\nFall 1905\r\nA Par-Bur\r\n"
    client.ok(path, "letter", file=("saved.eml", mail))
    assert "waits for your ruling" in client.page(path).text_content()
    client.ok(path, "held", ruling="refuse")
    client.ok(path, "letter", text="A Par-Pic")
    client.ok("/games/alba/press", "press", author="GM", text="A slip.")
    client.ok("/games/alba/press", "press-0")
    words = client.form("/games/alba/press", "words")
    client.ok(path, "letter", text="A Mar-Spa", amends="amends")
    assert "said" in words(headline="Picardy: at last", notes="One.\r\n\r\nTwo.")
    assert words(headline="Another")["mistakes"][0]["key"] == "stale"
    seal = client.form("/games/alba/results", "seal")
    assert "said" in seal() and "mistakes" in seal() and "mistakes" in send(text="A Par H")
    assert ed.json("game", "show", "alba")["units"]["France"] == ["A pic", "A spa", "F bre"]
    client.ok("/games/alba/results", "edit", add="France: A Bel", why="Lost in the post")
    assert "A bel" in ed.json("game", "show", "alba")["units"]["France"]
    assert "A slip." in client.page("/postroom/press").find_class("left-out")[0].text_content()


def test_press_in_a_letter_is_withdrawn_on_request(ed, client):
    ed.game()
    ed.issue(1, "game: alba")
    ed.orders(England="F Lon-Nth\n\nPress:\nLONDON: Rash words.")
    ed.orders(England="Please withdraw my press, the orders stand.")
    assert "2 letters waiting" in " ".join(client.page("/").text_content().split())
    orders = client.page("/games/alba?seat=England")
    assert "Rash words" in orders.find_class("withheld")[0].text
    letter = orders.find_class("open-letter")[0].get("href")
    assert "Rash words" in client.page(letter).text_content()
    ed.ok("post", "dismiss", "2.1")
    ed.ok("post", "dismiss", "1.3")
    assert "waiting for you" not in ed.ok("status").out
    ed.ok("press", "alba", "France", stdin="PARIS: More rash words.")
    ed.ok("press", "alba", "France", "--withdraw")
    assert "ash words" not in ed.printed() and "Rash words" in ed.read("post/0001/letter.txt")


def test_a_slip_is_undone_with_its_votes_and_a_late_ruling_is_not_forgotten(ed, client):
    ed.game()
    ed.ok("propose", "alba", "draw")
    ed.ok("vote", "alba", "France", "yes")
    client.ok("/games/alba/players", "change", seat="Italy", act="resign")
    assert client.ok("/games/alba/players", "undo") == "Undone: Resignation, Italy."
    assert "Undone: Draw" in ed.ok("game", "undo", "alba").out
    ed.ok("propose", "alba", "concession", "Turkey")
    assert "Votes yes" not in client.page("/games/alba/players").text_content()
    ed.orders(France="A Par-Bur")
    ed.ok("adjudicate", "alba", "--seal")
    assert "Nothing done" in ed.refused("game", "undo", "alba")
    ed.ok("rule", "alba", "France", "A Par-Bur", "A Par-Pic", "--turn", "S1901M")
    assert re.search("before Fall.*, press “Correct this turn”", client.page("/").text_content())
    assert client.page("/games/alba/results").xpath("//a[.='See the turn']")


def test_a_debt_is_chased_though_the_issues_are_free(ed, client):
    ed.ok("subs", "add", "Ann Example", "--email", "ann@example.org", "--price", "free")
    ed.ok("ledger", "charge", "Ann Example", "5")
    assert "Must renew: Ann Example" in ed.ok("status").out
    assert client.page("/readers").xpath("//tr[@class='short']")


def test_a_hand_run_game_is_played_to_its_end(ed, client):
    ed.readers()
    for reader in ("ann-example", "bob-sample"):
        client.ok("/games", "wait", reader=reader, list="rails")
    client.ok("/games", "new", name="Rails", variant="manual", seats="Red, Blue", waiting="rails")
    client.ok("/games/Rails/press", "report", report="Red builds.", scores="Red 12; Blue 7")
    client.ok("/games/Rails/players", "change", seat="Red", who="cy-trader", act="replace")
    client.ok("/games/Rails/results", "seal")
    client.ok("/games/Rails/results", "end", result="Red wins")
    client.ok("/games/Rails/press", "statement", author="Red", text="Fun.")
    assert all(page.status == 200 for page in every_screen(client).values())
    assert ed.json("game", "show", "Rails")["scores"] == {"Red": "12", "Blue": "7"}


@settings(max_examples=60)
@given(
    st.data(),
    st.lists(st.sampled_from(range(4)), min_size=1, max_size=6),
    st.sampled_from(["", "  "]),
)
def test_moving_an_item_loses_no_line(data, shapes, indent):
    styles = [
        "- a: {0}",
        "# Above {0}\n- a: {0}  # Beside",
        "\n- a: {0}\n  b: |\n    x\n\n    y",
        "- {{a: {0}}}",
    ]
    items = "\n".join(styles[shape].format(n) for n, shape in enumerate(shapes))
    text = (
        "contents:\n"
        + "".join(f"{indent}{line}".rstrip() + "\n" for line in items.split("\n"))
        + "end: z\n"
    )
    index, to = (data.draw(st.integers(0, len(shapes) - 1)) for _ in "ab")
    moved = with_item_moved(Document(Path("issue.yaml"), text), ("contents",), index, to)
    order = list(map(str, range(len(shapes))))
    order.insert(to, order.pop(index))
    assert [item["a"] for item in moved.data["contents"]] == order
    assert sorted(moved.text.split("\n")) == sorted(text.split("\n"))
