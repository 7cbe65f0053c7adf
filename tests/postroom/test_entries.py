"""Entries for open games, and press from non-players, in the same post as orders."""

import pytest
from postroom.office import FRANCE, FRENCH, mail

from zine.actions import player_mail
from zine.letters.origin import Purpose, own_message_id
from zine.play.letters import Envelope
from zine.postroom.cutting import cut_letter
from zine.postroom.post_room import PostRoom
from zine.source.folder import Folder
from zine.source.mistakes import Findings

EVE = {"sender": "eve@example.org"}
ROW, LIST = "apple, Paris, Beatles", "1. apple\n2. Paris\n3. Beatles"
TYPED = "orders:\n  Ada Quill: |\n    1. fig\n    2. Rome\n    3. Adam\n"


@pytest.fixture(scope="module")
def with_open_games(empty_office, tmp_path_factory):
    office = empty_office.copy(tmp_path_factory.mktemp("open") / "zine")
    office.ok("game", "new", "rails", "--variant", "manual", "--open")
    office.ok("game", "new", "hunt", "--variant", "kendo")
    office.ok("game", "new", "poll", "--variant", "popular-demand")
    office.ok("game", "ask", "poll", "A fruit", "A city", "A band")
    return office


@pytest.fixture
def zine(with_open_games, tmp_path):
    return with_open_games.copy(tmp_path / "zine")


def cutter(office):
    room = PostRoom(Folder(office.root))

    def cut(text, sender="ada-quill", subject=""):
        letter = cut_letter(room, text, Envelope.model_construct(sender=sender, subject=subject))
        assert "".join(text[p.start : p.end] for p in letter.passages) == text
        return [(p.kind, p.game, p.words(text)) for p in letter.passages if p.kind != "courtesy"]

    return cut


@pytest.fixture(scope="module")
def cut(with_open_games):
    return cutter(with_open_games)


def mails(mailshot, office):
    sent = mailshot(Folder(office.root), "", Findings()).messages
    assert len({each.reader for each in sent}) == len(sent)
    return {each.reader.split("-")[0]: each.text for each in sent}


def test_one_letter_serves_every_game(cut):
    text = (
        f"Hi Hattie,\n\nHeron\n{FRANCE}\n\nPress: PARIS to LONDON: The tunnel is off.\n\n"
        f"BPD\n{LIST}\nComment for print: Who picks these?\n\n"
        "Kendo: Elvis Presley in Paris, France\n\nPARIS: Cold here.\n\nCheers,\nAda\n"
    )
    assert cut(text) == [
        ("orders", "heron", FRANCE),
        ("press", "heron", "PARIS to LONDON: The tunnel is off."),
        ("orders", "poll", LIST),
        ("press", "poll", "Who picks these?"),
        ("orders", "hunt", "Elvis Presley in Paris, France"),
        ("press", "heron", "PARIS: Cold here."),
    ]


@pytest.mark.parametrize(
    ("text", "subject", "game", "entry"),
    [
        (f"BPD: {ROW}\n{FRANCE}\nAda", "", "poll", ROW),
        (f"{FRANCE}; BPD: {ROW}", "", "poll", ROW),
        (f"{FRANCE}. By Popular Demand - round 1: {ROW}. Cheers, Ada", "", "poll", f"{ROW}."),
        (f"{FRANCE}\n\n{LIST}\n\nAda", "Heron orders and BPD", "poll", LIST),
        (f"**BPD Round 1**\n{LIST}\n\nHeron, Spring 1901\n{FRANCE}", "", "poll", LIST),
        ("apple\nParis\nLove\n\nBest wishes\nAda", "BPD", "poll", "apple\nParis\nLove"),
        ("BPD\nfig\nFrance\nAda Lovelace\n\nAda", "", "poll", "fig\nFrance\nAda Lovelace"),
        ("Poll:\n\nfig\n\nRome\n\nQueen\n\nSee you soon.", "", "poll", "fig\n\nRome\n\nQueen"),
        (
            "BPD:\nFRUIT: fig\nCITY: Rome\nBAND: Blur",
            "",
            "poll",
            "FRUIT: fig\nCITY: Rome\nBAND: Blur",
        ),
        (f"BPD\n{LIST} - and by the way is my sub due?", "", "poll", LIST),
        (f"BPD\n===\nHope these do better than last time.\n\n{LIST}", "", "poll", LIST),
        ("fig,\nRome,\nBlur.", "BPD", "poll", "fig,\nRome,\nBlur."),
        ("fig\nQuill\nBlur\n\nPS Nice cover.\n\nAda Quill", "BPD", "poll", "fig\nQuill\nBlur"),
        ("Hey Jude\nRome\nBlur\n\nAda", "BPD", "poll", "Hey Jude\nRome\nBlur"),
        ("Rails: £5 on the 9.15\nI am ill, keep it quiet.", "", "rails", "£5 on the 9.15"),
        (f"2. BPD: {ROW}", "", "poll", ROW),
        (f"BPD\nAda Quill\n{LIST}", "", "poll", LIST),
        ("BPD: please change 2 to Rome", "", "poll", "please change 2 to Rome"),
        (f"{FRANCE}\nMy Kendo guess is Marie Curie in Oslo", "", "hunt", "Marie Curie in Oslo"),
        ("Hi Hattie,\n\nIs it Marie Curie in Oslo?", "Kendo", "hunt", "Is it Marie Curie in Oslo?"),
        (
            f"Rails:\nParis - Brest\nhex J14\n\nHeron:\n{FRANCE}",
            "",
            "rails",
            "Paris - Brest\nhex J14",
        ),
        ("Thanks for the map, I have it.\n\nJ14 - K15\n\nAda", "Rails", "rails", "J14 - K15"),
    ],
)
def test_an_entry_is_found_and_no_more(cut, text, subject, game, entry):
    passages = cut(text, subject=subject)
    assert [words for kind, to, words in passages if (kind, to) == ("orders", game)] == [entry]
    others = [(kind, to, words.strip(";.")) for kind, to, words in passages if to != game]
    assert [e for e in others if e[0] != "talk"] == [("orders", "heron", FRANCE)] * (FRANCE in text)


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        (f"BPD round 2: {ROW}", ""),
        (ROW, "BPD round 2"),
        ("Hattie,\n\napple\nParis\nBeatles\n\nAda", ""),
        (f"Ben's answers for BPD were:\n{LIST}", ""),
        (f"Hi Ben,\n\nBPD: {ROW}", ""),
        ("Kendo: no idea", ""),
        ("BPD:\nComment: too easy", ""),
    ],
)
def test_what_may_be_an_entry_or_a_remark_waits(cut, text, subject):
    assert {kind for kind, _, _ in cut(text, subject=subject)} - {"talk"} == {"unclear"}


@pytest.mark.parametrize(
    ("text", "doubted"),
    [
        (f"BPD: {ROW}\n\nAda\n\nZoe's answers:\n{LIST}", LIST),
        (f"BPD: {ROW}\nAda\nfig\nRome\nBlur", "fig\nRome\nBlur"),
        (f"BPD: {ROW}\n\nBen's BPD: fig, Rome, Blur", "fig, Rome, Blur"),
        (f"BPD: {ROW}\n\nMy son would like a go:\n{LIST}", LIST),
        (f"BPD: {ROW}\nAda\nJoker on 3", "Joker on 3"),
        (f"BPD: {ROW}\n\nPS swap the city to Oslo", "PS swap the city to Oslo"),
        (f"BPD: {ROW}\nFor print: Too easy.\nMy divorce is final.", "My divorce is final."),
        (f"BPD: {ROW}\nFor print: Too easy\nthe test was positive", "the test was positive"),
        (f"BPD: {ROW}\n\nRails - put me down for J14", "put me down for J14"),
    ],
)
def test_what_stands_beside_an_entry_waits(cut, text, doubted):
    passages = cut(text)
    assert [words for kind, _, words in passages if kind == "orders"] == [ROW]
    assert [words for kind, _, words in passages if kind == "unclear"] == [doubted]


@pytest.mark.parametrize("lead", ["BPD\nZoe", "Zoe's BPD:", "From Zoe:\nBPD", "BPD\nBen says:"])
def test_an_entry_under_another_name_is_not_the_writers(cut, lead):
    assert [each for each in cut(f"{lead}\n{LIST}") if each[0] != "talk"] == [
        ("unclear", "poll", LIST)
    ]


def test_greetings_addresses_and_quoted_questions_do_not_wait(cut):
    asked = "> 1. A fruit\n> 2. A city\n> 3. A band"
    text = f"BPD\nDear Ed,\n{LIST}\n\n{asked}\n\nAda\n12 Elm Street\nDalton\nMassachusetts"
    assert cut(text) == [("orders", "poll", LIST), ("quoted", "", asked)]


def test_answers_below_quoted_questions_are_an_entry(cut):
    passages = cut("> 1. A fruit\nfig\n> 2. A city\nParis\n> 3. A band\nAda and the Ants")
    assert [(game, words) for kind, game, words in passages if kind != "quoted"] == [
        ("poll", each) for each in ("fig", "Paris", "Ada and the Ants")
    ]


def test_a_wrapped_answer_is_no_sign_off(cut):
    entry = "1. fig\n2. From Rome\nwith Love\n3. Blur"
    assert cut(f"BPD\n{entry}\nAda") == [("orders", "poll", entry)]


def test_one_sentence_may_enter_two_games(cut):
    assert cut(f"My Kendo guess is Marie Curie in Oslo and for BPD I'll have {ROW}") == [
        ("orders", "hunt", "Marie Curie in Oslo"),
        ("orders", "poll", ROW),
    ]


def test_an_entry_that_waits_is_settled_by_its_first_offer(zine):
    zine.receive("> 1. A fruit: fig\n> 2. A city: Rome\n> 3. A band: Blur\n\nEve", **EVE)
    zine.receive(f"Ben's BPD: {ROW}")
    zine.ok("post", "do", "1.1", "a")
    zine.ok("post", "do", "2.2", "a")
    scores = zine.json("adjudicate", "poll")["turns"][0]["scores"]
    assert scores.keys() == {"Eve Spare", "Ben Inkpen"}


def test_no_offer_drops_half_of_a_change(zine):
    zine.receive(f"BPD: {ROW}", **EVE)
    zine.receive("Oslo not Paris. And joker on 3.", subject="Re: BPD", **EVE)
    shown = zine.ok("post", "show", "2").out
    assert "post rule 2.1" in shown
    assert "post do" not in shown


def test_press_after_an_entry_may_be_for_either_game(cut):
    text = f"{FRANCE}\n\nBPD: {ROW}\n\nPress:\nWe shall return."
    assert cut(text)[-1][0] == "unclear"
    assert cut(text.removeprefix(FRANCE), "eve-spare")[-1] == ("press", "poll", "We shall return.")


def test_a_letter_with_no_entry_is_cut_as_if_there_were_no_open_game(cut, empty_office):
    without = cutter(empty_office)
    for text in (
        f"Dear Hattie,\nEnjoyed the BPD. Great issue, nice cover, poor staples.\n{FRANCE}",
        f"Loved the BPD: great fun, as ever\n\n{FRANCE}\nPARIS: Kendo is not here.\nAda",
        f"BPD: I'll pass this time, too busy, sorry\n\n{FRANCE}",
        f"Thanks for the BPD\nGreat fun\n\n{FRANCE}\n\nAda\n12 Elm Street\nDalton\nMassachusetts",
        "The BPD answers were funny, odd, daft.\n\nI was in Paris last week.\nAda",
        f"{FRANCE}\n\nPress:\nRoses are red\nViolets are blue\nMunich is mine",
        "My new address:\n\nElm Cottage\nDalton\nMassachusetts",
    ):
        for sender in ("ada-quill", "cleo-vellum", "eve-spare"):
            assert cut(text, sender) == without(text, sender), text


def test_a_short_name_for_two_games_is_settled_by_an_offer(zine):
    zine.ok("game", "new", "straw", "--variant", "popular-demand")
    zine.ok("game", "ask", "straw", "A tree", "A port", "A group")
    zine.receive(f"BPD: {ROW}", **EVE)
    assert zine.waiting() == [ROW]
    assert "Count it as written in Straw" in zine.ok("post", "show", "1").out
    zine.ok("post", "move", zine.place(ROW), "--game", "straw")
    assert zine.json("adjudicate", "straw")["turns"][0]["scores"].keys() == {"Eve Spare"}


def test_a_second_letter_changes_only_what_it_gives_and_has_one_receipt(zine):
    zine.receive(f"{FRANCE}\n\nBPD: {ROW}")
    zine.receive("BPD: quince, Lima, Blur", **EVE)
    zine.receive(f"New orders:\n{FRANCE}\n\nBPD:\n2. Oslo")
    assert zine.read_for("France") == FRENCH
    assert not zine.waiting()
    sent = mails(player_mail.receipts, zine)
    assert all(word in sent["ada"] for word in ("HERON", "POLL", "apple", "Oslo", "Beatles"))
    assert "quince" not in sent["ada"]
    assert "quince" in sent["eve"]
    assert "apple" not in sent["eve"]


def test_a_second_entry_that_no_rules_can_read_is_held(zine):
    zine.receive("Rails: J14 - K15", **EVE)
    zine.receive("Rails: K15 - L16", **EVE)
    assert zine.waiting() == ["K15 - L16"]
    assert "It replaces them all" in zine.ok("post", "show", "2").out


def test_a_whole_entry_settles_an_earlier_doubt(zine):
    zine.receive(f"BPD round 2: {ROW}", **EVE)
    assert "headed round 2" in mails(player_mail.receipts, zine)["eve"]
    zine.receive(f"BPD round 1: {ROW}", **EVE)
    assert not zine.waiting()


def test_a_reply_to_a_receipt_needs_no_heading(zine):
    zine.receive(f"BPD: {ROW}", **EVE)
    reply = mail("Sorry, please change 2 to Oslo\n\nEve", subject="Re: hello", **EVE)
    reply["In-Reply-To"] = own_message_id(Purpose.RECEIPT, "0" * 12, "example.org")
    zine.receive(reply)
    assert all(word in mails(player_mail.receipts, zine)["eve"] for word in ("apple", "Oslo"))


def test_a_typed_entry_keeps_an_answer_that_is_like_its_writers_name(zine):
    zine.write("games/poll/turns/1.yaml", zine.read("games/poll/turns/1.yaml") + TYPED)
    assert "3. A band: Adam" in zine.ok("receipt", "poll", "Ada Quill").out


def test_talk_is_moved_to_an_open_game_for_its_writer(zine):
    zine.receive("I should like to build from J14.", **EVE)
    zine.ok("post", "mark", "1.1", "orders", "--game", "rails")
    assert "J14" in mails(player_mail.receipts, zine)["eve"]


def test_reminders_go_to_last_rounds_entrants_and_with_others(zine):
    sent = mails(player_mail.reminders, zine)
    assert "eve" not in sent
    assert "A fruit" in sent["ada"]
    zine.receive(f"BPD: {ROW}", **EVE)
    zine.ok("game", "ask", "poll", "A tree", "A port", "--next")
    zine.issue(1, "game: heron", "game: poll")
    zine.ok("publish", "1", "--yes")
    assert "A tree" in mails(player_mail.reminders, zine)["eve"]
    # An entry that was overlooked is offered to its own round.
    zine.receive(f"BPD round 1: {ROW}")
    assert "Ada Quill in Poll, Round 1" in zine.ok("post", "do", "2.2").out


def test_a_remark_needs_no_entry(zine):
    zine.receive("BPD press: These categories are silly.", **EVE)
    assert zine.press("poll") == ["Eve Spare: These categories are silly."]
    assert zine.json("adjudicate", "poll")["turns"][0]["scores"] == {}
    assert "silly" in mails(player_mail.receipts, zine)["eve"]


def allow(office):
    office.edit("zine.yaml", "  map: none", "  map: none\n  non-player press: yes")


def test_a_non_players_press_waits_until_the_house_rule_allows_it(office):
    office.receive("Press for Ibis:\nThe gnomes are watching.", sender="cleo@example.org")
    assert office.press("heron") == office.press("ibis") == []
    assert "no press from non-players" in office.ok("post", "show", "1").out
    allow(office)
    assert not office.waiting()
    assert office.press("ibis") == ["Cleo Vellum: The gnomes are watching."]
    assert "gnomes" in mails(player_mail.receipts, office)["cleo"]
    office.receive("Ibis: A Bud H, A Ser H, F Gre H")
    assert "Cleo Vellum: The gnomes are watching." in " ".join(office.printed().split())


def test_a_non_player_passes_for_no_one_and_sets_no_condition(office):
    def refusal(text, *options):
        return office.refused("press", "heron", "Eve Spare", office.write("p.txt", text), *options)

    assert "house rule" in refusal("Boo.")
    allow(office)
    assert "pass for" in refusal("FRANCE: I resign.")
    assert "pass for" in refusal("ITALY to ALL: I resign.", "--black")
    office.ok("press", "heron", "Eve Spare", office.write("p.txt", "GM to ALL: No deadline."))
    assert "no condition" in refusal("Boo.", "--if", "I take Bel")
    office.ok("press", "heron", "Eve Spare", office.write("p.txt", "Boo."), "--grey")
    office.ok("press", "heron", "Ada Quill", office.write("p.txt", "Hush."))
    assert office.press() == ["France: Hush.", "Anon: Boo."]


def test_a_non_player_shows_nothing_of_who_plays_gunboat(office):
    allow(office)
    office.write("games/heron/game.yaml", office.read("games/heron/game.yaml") + "anonymous: yes\n")
    office.receive("Press for Heron: Boo.\n\nGrey press for Heron: Look out, Ben.", **EVE)
    assert office.press() == []
    assert len(office.waiting()) == 2


def test_a_household_is_asked_about_when_the_other_signs(zine):
    zine.edit("subscribers.yaml", "eve@example.org", "ada@example.org")
    zine.receive(f"BPD: {ROW}\n\nEve")
    assert zine.json("post", "list")[0]["from"] is None


def test_a_gunboat_players_press_is_not_signed_in_an_open_game_unasked(zine):
    zine.write("games/heron/game.yaml", zine.read("games/heron/game.yaml") + "anonymous: yes\n")
    zine.receive(f"BPD: {ROW}\nPress: France will crush you all.")
    assert zine.waiting() == ["France will crush you all."]
