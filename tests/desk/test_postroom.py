"""The Post screen's forms, filled in from the pages that show them."""

import io

import pytest
from deadline_mail import mail, start_games
from PIL import Image

from zine.postroom import finding

ORDERS = "A Par-Bur, A Mar-Spa, F Bre-Mid\n"
PRESS = f"{ORDERS}\nPress:\nPARIS: Bonjour. Au revoir.\n"
LETTER = "/postroom?letter=1"


@pytest.fixture(autouse=True)
def games(ed):
    start_games(ed, "Avocet", "Egret")


def paste(client, text, sender="ines-duarte"):
    return client.form("/postroom/all", "paste")(text=text, sender=sender)


def drop(client, **files):
    sent = [(io.BytesIO(bytes(content)), name.replace("_", ".")) for name, content in files.items()]
    return client.post("/postroom/files", files=sent)


def tools(client, words, path=LETTER):
    """The form of the passage with these words, as a function of what is to be done."""
    (form,) = client.page(path).xpath(
        f"//*[div[@class='words'][contains(., '{words}')]]/form[contains(@class, 'tools')]"
    )
    # A browser sends nothing from a disabled part.
    for part in form.xpath(".//fieldset[@disabled]"):
        part.drop_tree()
    fields = dict(form.form_values())
    return lambda act, **typed: client.post(f"/postroom/{act}", **fields | typed)


def passages(ed, kind, letter=0):
    found = ed.json("post", "list")[letter]["passages"]
    return [each["text"].strip() for each in found if each["kind"] == kind]


def undo(client, reply):
    return client.post(reply["undo"]["action"], **reply["undo"]["fields"])


def is_stale(reply):
    return reply["mistakes"][0]["key"] == "stale"


def test_a_file_that_cannot_be_read_is_named_and_keeps_no_other_out(ed, client):
    good = mail("Ines Duarte", "Avocet", ORDERS)
    reply = drop(client, scan_pdf=b"%PDF-1.4", good_eml=good, empty_txt=b"")
    assert reply["said"] == ["Filed 1 letter. Nothing waits."]
    assert [each["message"].split(":")[0] for each in reply["warnings"]] == [
        "scan.pdf",
        "empty.txt",
    ]
    assert "On file already" in drop(client, again_eml=good)["said"][0]
    assert drop(client, scan_pdf=b"%PDF-1.4")["mistakes"][0]["message"].startswith("scan.pdf: ")
    assert paste(client, " ")["mistakes"][0]["key"] == "text"
    assert len(ed.json("post", "list")) == 1


def test_only_a_true_picture_is_shown_and_the_letter_cannot_be_edited(client):
    message, picture = mail("Ines Duarte", "Avocet", ORDERS), io.BytesIO()
    Image.new("L", (8, 8)).save(picture, "png")
    message.add_attachment(picture.getvalue(), "image", "png", filename="board.png")
    for name in ("false.png", "map.svg", "page.html"):
        message.add_attachment(b"<svg onload='alert(1)'/>", "image", "png", filename=name)
    drop(client, a_eml=message)
    page = client.page(LETTER)
    (shown,) = page.xpath("//img/@src")
    assert client.get(shown).mimetype == "image/png"
    links = page.xpath("//a[@download]/@href")
    assert len(links) == 5 and client.get(links[-1]).data == bytes(message)
    for link in links[1:]:
        reply = client.get(f"{link}&inline=yes")
        assert reply.mimetype == "application/octet-stream"
        assert reply.headers["Content-Disposition"].startswith("attachment")
    assert client.get("/postroom/enclosure?letter=1&name=../../zine.yaml").status_code == 404
    assert client.page("/files/post/0001/letter.txt").status != 200


def test_an_unknown_writer_is_suggested_named_and_changed(ed, client):
    drop(client, a_eml=mail("Ines Duarte", "Orders", ORDERS, address="ines@work.example.com"))
    assert client.page(LETTER).xpath("//button[@name='sender']/@value")[0] == "ines-duarte"
    reply = client.form(LETTER, "suggested")(sender="dev-harlan")
    assert (reply["go"], reply["undo"]["action"]) == ("/postroom", "/changes/2/undo")
    assert reply["links"] == [["Back to the letter", LETTER]]
    client.ok(LETTER, "sender", sender="ines-duarte")
    assert "France in Avocet" in client.page(LETTER).find_class("receipt")[0].text_content()
    paste(client, "Cheap watches for sale.", sender="")
    client.ok("/postroom", "suggested", action="/postroom/dismiss-letter")
    assert "Nothing waits" in client.page("/postroom").text_content()


def test_a_payment_is_booked_once_and_leads_on_to_the_next_letter(ed, client):
    paste(client, "I enclose $5 for my sub.")
    paste(client, "Lovely weather here.", "myra-tull")
    pay = client.form("/postroom", "offer")
    assert pay(value="five")["mistakes"][0]["key"] == "value"
    reply = pay(value="$6")
    assert (reply["go"], reply["undo"]["action"]) == ("/postroom?letter=2", "/changes/3/undo")
    assert is_stale(pay(value="$6")) and ed.balances()["Ines Duarte"] == "11.00"
    seen = client.form("/postroom", "seen")()
    assert seen["go"] == "/postroom" and undo(client, seen)["go"] == "/postroom?letter=2"
    assert is_stale(undo(client, seen))


def test_a_letter_for_the_column_is_edited_first(ed, client):
    paste(client, "For the letter column: Gunboat is no game at all.")
    assert "Gunboat" in client.page(LETTER).xpath("//textarea[@name='value']")[0].text
    client.ok(LETTER, "offer", value="Gunboat is half a game.")
    assert "half a game" in ed.read("issues/1/letters.md")


def test_passages_are_reshaped_but_never_from_a_stale_page(ed, client):
    paste(client, text := PRESS.replace("Bonjour", "🐓 Bonjour"))
    old = tools(client, "Bonjour")
    assert old("split")["mistakes"][0]["key"] == "words"
    assert old("trim", words="Adieu")["mistakes"][0]["key"] == "words"
    assert old("split", span=f"{text.index('Au')}-{len(text)}")["said"] == ["Split."]
    assert passages(ed, "press") == ["PARIS: 🐓 Bonjour.", "Au revoir."]
    assert is_stale(old("dismiss"))
    tools(client, "Au revoir")("mark", kind="press", colour="grey", when="I take Spa")
    assert "grey, if I take Spa" in client.page("/postroom/press").text_content()
    tools(client, "Bonjour")("join")
    trimmed = tools(client, "Bonjour")("trim", words="Au revoir.")
    assert passages(ed, "press") == ["Au revoir."]
    undo(client, trimmed)
    assert passages(ed, "press") == ["PARIS: 🐓 Bonjour. Au revoir."]
    rule = tools(client, "A Par-Bur")
    assert rule("rule", words="A Par-Bur", means="banana")["mistakes"][0]["key"] == "means"
    rule("rule", words="A Par-Bur", means="A Par-Pic")
    assert "A Par-Pic" in client.page(LETTER).find_class("receipt")[0].text_content()


def test_an_overlooked_letter_is_moved_to_the_sealed_turn_and_corrects_it(ed, client):
    ed.ok("adjudicate", "Avocet", "--seal")
    paste(client, ORDERS)
    assert "Fall 1902" in client.page(LETTER).xpath("//input[@name='later']/@placeholder")[0]
    assert "F1902M" in tools(client, "A Par")("move", later="Fall 1902")["said"][0]
    reply = client.form(LETTER, "move")(game="Avocet", seat="France", turn="S1901M")
    ((_, link),) = reply["links"]
    assert link in client.page(LETTER).xpath("//a/@href")
    client.ok(link.partition("#")[0], "correct", why="I overlooked a letter")
    assert "A bur" in ed.json("game", "show", "Avocet")["units"]["France"]


def test_the_press_sheet_prints_and_withdraws_in_one_click(ed, client):
    def column(name):
        lists = client.page("/postroom/press").find_class(name)
        return " ".join(word for each in lists for word in each.text_content().split())

    paste(client, f"{PRESS}\nAnd another thing.\n")
    paste(client, f"Fall 1905\n{ORDERS}\nPress:\nPARIS: Too soon.", "dev-harlan")
    assert "PARIS: Bonjour. Au revoir. (France)" in column("printed")
    assert "And another thing. It follows press" in column("left-out")
    link = client.page("/postroom/press").xpath("//ul[@class='printed']//a/@href")[0]
    assert "Bonjour" in client.page(link).xpath("//*[@data-wanted]")[0].text_content()
    withdraw = client.form("/postroom/press", "item")
    reply = withdraw()
    assert is_stale(withdraw()) and "Au revoir. You withdrew it. Print" in column("left-out")
    assert "go" not in undo(client, reply)
    (seen,) = client.page("/postroom/press").xpath("//li[contains(., 'another')]//input/@value")
    client.post("/postroom/press/print", seen=seen)
    assert "Bonjour" in column("printed") and "another thing" in column("printed")
    assert "Too soon" not in column("printed")


def test_a_letter_typed_into_a_turn_is_followed_to_its_new_place(ed, client):
    ed.write(
        "games/Avocet/turns/S1901M.yaml", "orders:\n  France: A Par-Bur, A Mar-Zzz, F Bre-Qqq\n"
    )
    assert tools(client, "Zzz", "/postroom")("rule", means="A Mar-Spa")["go"] == LETTER


def test_a_long_letter_is_shown_a_page_at_a_time(client):
    paste(client, f"{ORDERS}\n" + "The weather was fine, and so we walked on. " * 270)
    page = client.page(LETTER)
    assert sum(len(each.text) for each in page.find_class("words")) < 11_000
    whole = client.page(page.xpath("//p[@class='more']/a/@href")[0])
    assert max(len(each.text) for each in whole.find_class("words")) > 11_000
    paste(client, "".join(f"> Question {n}?\n\nAnswer {n}, at some length.\n\n" for n in range(22)))
    page = client.page("/postroom?letter=2")
    assert len(page.find_class("passage")) == 40
    assert "Answer 21" in client.page(page.xpath("//p[@class='more']/a/@href")[0]).text_content()


def test_no_message_of_the_post_room_names_a_command_or_an_option(client):
    paste(client, "Lovely weather here.", "myra-tull")
    mark = tools(client, "Lovely")
    for typed, remedy in (({}, "Choose the game."), ({"game": "Egret"}, "Choose the seat.")):
        assert mark("mark", kind="press", **typed)["mistakes"][0]["message"].endswith(remedy)
    told = mark("mark", kind="orders", game="Egret", seat="France")["mistakes"][0]["message"]
    assert "No order can be read" in told and "Rule" in told and "zine " not in told


def test_words_become_a_newcomers_entry_and_any_reader_may_remark(ed, client):
    ed.ok("game", "new", "rails", "--variant", "manual", "--open")
    paste(client, "I should like to build from J14.")
    tools(client, "J14")("mark", kind="orders", game="rails", seat="", turn="")
    assert passages(ed, "orders") == ["I should like to build from J14."]
    assert "Understood" in client.page(LETTER).text_content()
    page = client.page("/games/rails/press")
    author = page.xpath("//select[@name='author']/option[contains(@value, '-')]/@value")[0]
    client.ok("/games/rails/press", "press", author=author, text="Mind the gap.")
    assert "Mind the gap." in client.page("/games/rails/press").text_content()


def test_older_letters_are_reached_by_pages_and_by_a_search(client, monkeypatch):
    monkeypatch.setattr(finding, "LETTERS_TO_A_PAGE", 2)
    for text in (ORDERS, "Hello.", "Hello again.", "Hello once more."):
        paste(client, text)
    paste(client, "From: zed@example.org\nSubject: Café tables\n\nAny spare?", sender="")

    def numbers(path):
        return client.page(path).xpath("//table[@class='letters']//tr/td[1]/text()")

    def link(path, label):
        (address,) = client.page(path).xpath(f"//nav//a[.='{label}']/@href")
        return address

    assert numbers("/postroom/all") == numbers("/postroom/all?page=x") == ["5", "4"]
    assert numbers(link("/postroom/all", "Older")) == ["3", "2"]
    assert numbers(link("/postroom/all", "Oldest")) == numbers("/postroom/all?page=99") == ["1"]
    assert numbers(link("/postroom/all?q=DUARTE", "Older")) == ["2", "1"]
    assert numbers("/postroom/all?q=ines+avocet&page=9")[-1] == "1"
    assert numbers("/postroom/all?q=zed+avocet") == []
    assert numbers("/postroom/all?q=café") == numbers("/postroom/all?q=0005") == ["5"]
    assert numbers("/postroom/all?q=nobody") == []


def test_an_order_that_will_fail_has_its_own_box_and_is_never_doubled(ed, client):
    paste(client, "A Par-Bur, A Mar S A Par-Bur, F Bre-Bal\n\nThe cat is better.\n")
    refused = tools(client, "The cat")("rule", means="F Bre-Mao")
    assert 'F Bre has an order already, "F Bre-Bal"' in refused["mistakes"][0]["message"]

    (form,) = client.page(LETTER).xpath("//form[contains(@class, 'failing')]")
    client.post(form.action, **dict(form.form_values()) | {"means": "F Bre-Mao"})
    page = client.page(LETTER)
    orders = page.xpath("//ul[contains(@class, 'orders')]/li/text()")
    assert sorted(orders) == ["A Mar S A Par-Bur", "A Par-Bur", "F Bre-Mao"]
    assert not page.xpath("//form[contains(@class, 'failing')]")
