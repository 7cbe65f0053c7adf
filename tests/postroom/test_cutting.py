"""How a letter is cut. In each, «k:words» is a passage of that kind, and the rest is courtesy."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from postroom.office import FRANCE, PLAYERS

from zine.letters.cutter import cut, cut_typed
from zine.letters.filed import Filed
from zine.letters.passages import Kind
from zine.letters.writer import Writer
from zine.postroom.post_room import PostRoom
from zine.source.folder import Folder
from zine.source.mistakes import Findings

MARKED = re.compile(r"«(\w):(.*?)»", re.S)
SET = f"«o:{FRANCE}»"


@pytest.fixture(scope="module")
def ada(empty_office):
    seats = PostRoom(Folder(empty_office.root)).seats_of("ada-quill", Findings())
    return Writer(seats, ["Ada Quill"], ["Hattie Stamp"], list(PLAYERS)[1:], ["Jackdaw"])


def assert_cut(writer, marked, subject=""):
    text = MARKED.sub(r"\2", marked)
    passages = [
        each for each in cut(text, writer, Filed(subject)) if each.kind is not Kind.COURTESY
    ]
    assert [(each.kind[0], each.words(text)) for each in passages] == MARKED.findall(marked)
    return passages


@pytest.mark.parametrize(
    "letter",
    [
        f"Dear Hattie,\n\n{SET}\n\nBest wishes,\nAda",
        f"Kia ora Hattie 🙂\n{SET}\nNgā mihi\nAda x",
        f"Hattie, here are my orders for Heron.\n\n{SET}\n\nA.Q.",
        f"Game: Heron\nPower: France\nSpring 1901\n\n{SET}\n\nSent from my telephone",
        f"«o:{FRANCE}.» Cheers, Ada",
        f"{SET}\n\nCheers,\nAddie",
        f"{SET}\n\nRespectfully,\nDr Hildegard J. Quill",
        f"{SET}\n\n-- \nAda\nI am running for the hedgehogs!",
        "«o:Paris goes to Burgundy. Brest stays where it is. Marseilles holds.»",
        f"{SET}\n\n-- \nAda Quill | Ferries\nParis - Brest - Kiel\nLONDON: 020 7946 0000",
        f"{SET}\n\nAda Quill, RN (Ret.)\nParis, Texas\n\nThis e-mail is for its recipient alone.",
        f"{SET}\nPress:\n«p:PARIS: Wine.»\nToodle pip\nAda\n4 Hidden Road",
        f"{SET}\n\nPress: none\n\nAda",
        f"{SET}\n\nAda\n\n«t:PS The cat is better.»",
        f"{SET}\n\nAda\n\n«t:And do come and see us when you are next in town.»",
        f"«t:Sorry, this is the last game I will be playing.»\n\n{SET}",
        f"{SET}\n\n«t:I will go with the first one for now.»",
        f"{SET}\n\n«t:Cheque to follow,»\nAda",
        "«o:A Par-Bur\nA Mar-Spa»\n\nAda\n\n«o:F Bre-Mao»",
        f"{SET}\n\n«q:Am 3.1.2027 um 09:14 schrieb Ben <ben@example.org>:\n\n"
        "A Par-Pic\nPress: Old.»",
        "«o:A Par-» «q:~~Picardy~~» «o:Bur, A Mar-Spa, F Bre-Mao»",
    ],
)
def test_courtesy_and_quoting_go_by_shape(ada, letter):
    assert_cut(ada, letter)


@pytest.mark.parametrize(
    "press",
    [
        "Press:\n«p:We are calm.»\n«u:We are very calm.»",
        "«p:PARIS to LONDON: The tunnel is off.»",
        "PRESS - «p:PARIS: The tunnel is on.»",
        "«t:Hattie (not press): the new type is hard to read.»",
        "«p:FRANCE: All is well.»\n\n«p:BREST (AP): All is wet.»",
        "Press:\n«p:THE TUILERIES: One.\n\nTwo, and a Par-Gas for luck.\n\nP.S. Three.»\nEnd press",
        "Press:\n«p:PARIS: One.»\n\n«u:I mean to stab Germany.»\n\n«u:Tell no one.»",
        "«u:SOMEWHERE COLD: A dateline that names no place.»",
        "«t:NOTE TO HATTIE: Germany has promised me the moon.»",
        "«t:OFF THE RECORD: Ben is hopeless.»",
        "«t:FRANCE to GM (private): is Ben new to this?»",
        "«t:Germany: he never answers his mail.»",
        "Press:\n«p:PARIS: One.»\n«u:(Not that I believe it.)»",
        "Press:\n«p:PARIS: One.» «u:Hattie, is Ben new here?\nHe plays like it.»",
        "Grey press:\n«u:Beware, says Ada!»",
        "Press:\n«p:PARIS: We love England.»\n«u:I shall be in the Channel by autumn.»",
        "Press: «u:none, I have been at the hospital all week.»",
        "Grey press: «u:GENEVA: Adaline's cuckoo has flown.»",
        "Grey press:\n«p:GENEVA: The cuckoo has flown.»\n«u:- Birdie»",
        "«t:Press, but leave my name off it:»\n«u:PARIS: One.»",
        "«u:PARIS: One.»\n\nAda\n\n«t:PS No one need know who wrote that.»",
        "«t:Ben sent me this for a laugh:»\n«u:ROME: One.»",
        "«t:The next bit is for the autumn issue.»\n\n«u:PARIS: One.»",
        "Press:\n«p:PARIS: One.» «q:~~Ben smells.~~» «p:Two.»",
        "Press:\n«p:PARIS: One.»\n«t:I vote yes to the draw.»",
    ],
)
def test_press_is_plain_only_by_its_structure(ada, press):
    assert_cut(ada, f"{SET}\n\n{press}")


@pytest.mark.parametrize(
    "letter",
    [
        f"«t:I was going to try F Bre-Eng, but thought better of it.»\n\n{SET}",
        f"«t:If I am away can Ben phone in for me?»\n\n{SET}",
        f"«t:If Dov is cross, the sea is lost unless I spend F Bre-Eng on it.»\n\n{SET}",
        f"{SET}\n\n«t:If Dov goes A Mun-Bur I shall be cross.»",
        f"«o:{FRANCE},» «t:and I sent $10 on Tuesday.»",
        "«o:A Par-Bur, A Mar-Spa,» «u:F Bre-Mao»\n\n«u:Hmm, F Bre-Eng looks better to me.»",
        "«o:A Par-Bur, A Mar-Spa,» «u:F Bre-Mao»\n\n«u:PS The fleet can stay in port after all.»",
        "«o:Paris stays put, Marseilles goes to Spain» «u:and the fleet heads out to sea.»",
        "«t:What I have told Dov I am doing:\nA Par-Pic, A Mar H, F Bre-Eng»\n\nMy orders:\n" + SET,
        "«u:A Par-Bur»\n«o:A Mar-Spa\nF Bre-Mao»\n«u:A Par-Pic»",
        f"«o:{FRANCE},» «u:A Mun-Ruh»",
        "«o:A Par-Bur» «t:(so that I can bounce Dov if he annoys me)»\n«o:A Mar-Spa\nF Bre-Mao»",
        f"Ben,\n\n«u:{FRANCE}»\n\n«u:PARIS: Like so?»",
        f"«u:{FRANCE}»\n\n«t:Nothing goes to Hattie until we agree.»",
        f"{SET}\n\n«t:For the letter column: {FRANCE} is a dull opening.»",
        f"Jackdaw:\n«u:{FRANCE}»",
        f"Ibis:\n«u:{FRANCE}»",
        f"«t:See below.»\n\n«u:> {FRANCE}»",
        f"{SET}\n\n«t:Are the builds a separate deadline?»",
    ],
)
def test_doubt_never_plays(ada, letter):
    assert_cut(ada, letter)


AUSTRIA = "A Bud-Rum, A Ser S A Bud-Rum, F Gre H"


@pytest.mark.parametrize(
    ("letter", "subject", "games"),
    [
        (f"Ibis\n«o:{AUSTRIA}»\n\nHeron\n{SET}", "", "ibis heron"),
        (f"«o:{AUSTRIA}»\n\n{SET}", "Re: Heron", "ibis heron"),
        (f"«o:{AUSTRIA},» {SET}", "", "ibis heron"),
        ("«o:All units hold»", "Ibis", "ibis"),
        ("«u:All units hold»", "", "heron"),
        (
            f"{SET}\n«p:PARIS: One.»\n\n«o:{AUSTRIA}»\n«p:BUDAPEST: Two.»",
            "",
            "heron heron ibis ibis",
        ),
        (f"{SET}\n\n«o:{AUSTRIA}»\n\nPress:\n«p:PARIS: One.»", "", "heron ibis heron"),
        (f"{SET}\n\n«o:{AUSTRIA}»\n\nPress:\n«u:For which game?»", "", "heron ibis ibis"),
        (f"{SET}\n\nPress for Ibis: «p:One.»", "", "heron ibis"),
    ],
)
def test_each_part_goes_to_its_game(ada, letter, subject, games):
    assert [each.game for each in assert_cut(ada, letter, subject)] == games.split()


def test_orders_for_a_later_turn_are_kept_for_it(ada):
    letter = f"Spring 1901:\n{SET}\n\n«t:Fall 1901 (I shall be away):»\n«o:A Bur-Bel, F Mao-Por»"
    assert [each.turn for each in assert_cut(ada, letter)] == ["S1901M", "F1901M", "F1901M"]


BITS = [
    *(
        "\n",
        "\n",
        "\n\n",
        " ",
        ", ",
        ". ",
        ": ",
        "(",
        ")",
        "> ",
        "~~",
        "-- \n",
        "\t",
        "…",
        "é",
        "😀",
    ),
    *("Dear Hattie", "Ada", "Ben,", "Cheers", "PS", "Press", "Grey press:", "End press", "PARIS:"),
    *("A Par-Bur", "F Bre", "A Bud-Rum", "Heron", "Ibis", "Fall 1901", "if", "I vote yes", "$5"),
    *("[Attachment: a.txt]", "On 1 Jan 2027 at 09:00, b@example.org wrote:", "instead", "fleet"),
]


@settings(max_examples=300)
@given(
    st.one_of(st.lists(st.sampled_from(BITS), max_size=30).map("".join), st.text(max_size=60)),
    st.sampled_from([None, None, None, "grey"]),
    st.sampled_from([cut, cut, cut_typed]),
)
def test_passages_tile_any_text(ada, text, colour, cutter):
    passages = cutter(text, ada, Filed(colour=colour))
    assert "".join(text[each.start : each.end] for each in passages) == text
    assert all(each.start < each.end for each in passages)
    assert all(bool(each.why) == (each.kind is Kind.UNCLEAR) for each in passages)


@settings(max_examples=100)
@given(
    st.lists(
        st.sampled_from(["the", "cat", "Ben", "is", "in", "Paris", "I", "owe", "no"]), min_size=7
    )
)
def test_no_words_in_a_paragraph_after_press_are_printed_or_lost(ada, words):
    private = " ".join(words) + "."
    text = f"{FRANCE}\n\nPress:\nPARIS: Wine.\n\n{private}\n\nAda\n"
    start = text.index(private, text.index("Wine"))
    passages = [
        p for p in cut(text, ada, Filed()) if p.start < start + len(private) and p.end > start
    ]
    assert all(each.waits for each in passages)


@pytest.mark.parametrize(
    "sentence",
    [
        "Paris goes to Picardy, not Burgundy.",
        "Sorry, not Burgundy, Picardy.",
        "I did not mean Burgundy but Picardy",
        "Don't send Paris to Burgundy.",
        "I was wrong about Paris, it goes to Picardy.",
        "Germany asked nicely so Paris goes to Picardy.",
        "Dov has just rung, so I want Paris in Picardy.",
        "Paris stays at home as he suggested.",
    ],
)
def test_a_sentence_below_a_set_may_correct_it_whatever_its_other_clauses_say(ada, sentence):
    assert_cut(ada, f"«u:A Par-Bur»\n«o:A Mar-Spa\nF Bre-Mao»\n\n«u:{sentence}»")


@pytest.mark.parametrize(
    "sentence",
    [
        "As for Paris, I nearly sent it to Picardy.",
        "I hope Germany does not go to Burgundy.",
        "Ben wants A Par-Pic and F Bre-Eng, but I said no.",
        "Next turn Paris goes on to Munich.",
    ],
)
def test_an_order_that_is_only_told_of_is_talk(ada, sentence):
    assert_cut(ada, f"{SET}\n\n«t:{sentence}»")


@pytest.mark.parametrize("taunt", ["You are next.", "Here we come", "We will go on!"])
def test_a_taunt_of_common_words_after_press_is_not_taken_for_a_heading(ada, taunt):
    assert_cut(ada, f"{SET}\n\nPress:\n«p:PARIS: One.»\n\n«u:{taunt}»\n\nAda")
    assert_cut(ada, f"Press:\n«p:PARIS: One.»\n\n«u:{taunt}»\n\n{SET}")


def test_press_from_the_writers_home_in_another_game_waits(ada):
    assert_cut(ada, "«o:A Bud H, A Ser H, F Gre H»\n\nPress:\n«u:PARIS: One.»")


@pytest.mark.parametrize(
    "letter",
    [
        f"{SET}\n\nPress:\n«p:PARIS: We come in peace.» «u:Ben has promised me Piedmont.»",
        f"{SET}\n\nPress:\n«p:PARIS: Warm here.»\n\n«p:BREST: Cold here.»\nAQ",
        f"{SET}\n\nAda\n\n«q:From: Ada\nSent: Tuesday\nTo: Hattie\nSubject: Heron\n\nA Par H»",
    ],
)
def test_a_named_reader_a_terse_item_and_headers_with_no_date(ada, letter):
    assert_cut(ada, letter)


@pytest.fixture(scope="module")
def ada_again(ada):
    """With a set on file."""
    return replace(ada, seats=[replace(ada.seats[0], has_set_on_file=True)])


@pytest.mark.parametrize(
    "letter",
    [
        "«u:Out of interest, would F Bre-Eng have been legal?»",
        "«u:Which is safer, F Bre-Eng?» «t:I'll tell you tomorrow.»",
        f"«u:Would {FRANCE} be legal?»",
        f"«u:My cat prefers {FRANCE}.»",
        "«u:Should I go F Bre-Eng»",
        "«u:Is F Bre-Eng ok»",
        "«u:I would go F Bre-Eng»",
        "«u:F Bre-Eng, my cat reckons.»",
        "«u:According to Ben, F Bre-Eng.»",
        "«u:Germany will order F Bre-Eng»",
        "«u:Should I cancel A Par-Bur»",
    ],
)
def test_an_order_among_words_that_are_not_understood_waits(ada, ada_again, letter):
    assert_cut(ada, letter, "Heron")
    assert_cut(ada_again, letter)


@pytest.mark.parametrize(
    "letter",
    [
        "«u:F Bre-Eng - is that legal?»",
        "«u:F Bre-Eng.» «t:Would that be legal?»",
        "«t:Here is what Ben reckons:»\n«u:F Bre-Eng»",
        "«t:Sorry, I meant» «o:F Bre-Mao.»",
        "«t:Let's go with» «o:F Bre-Mao»",
        "«t:Dov rang, so» «o:F Bre-Eng»",
        "«o:F Bre-Eng» «t:because Dov has stabbed me»",
        "«o:Could you please move Paris to Burgundy?»",
        f"{SET} «t:and fingers crossed»",
        f"«t:Sorry for the delay,» {SET}",
    ],
)
def test_only_plain_words_change_a_set_on_file(ada_again, letter):
    assert_cut(ada_again, letter)
