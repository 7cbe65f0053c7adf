"""Where in the World is Kendo Nagasaki?, as its GM runs it."""

import shutil

import pytest
from editor import Editor
from long_run import IS_LONG_RUN

from zine.rulesets.kendo import places

ANN, BOB, CY = READERS = ("Ann Example", "Bob Sample", "Cy Cipher")
SECRET = "Person: Frida Kahlo\nPlace: Quito"
RESULTS = "/games/hunt/results"


@pytest.fixture
def hunt(ed):
    readers = (f"  - {{name: {n}, email: {n[0]}@example.org, status: free}}\n" for n in READERS)
    ed.write("subscribers.yaml", "subscribers:\n" + "".join(readers))
    ed.ok("game", "new", "hunt", "--variant", "kendo", "--seed", "seed")
    return ed


def send(ed, who, text, *more):
    return ed.ok("orders", "hunt", who, *more, stdin=text).out


def guesses(ed, *texts, turn=1):
    lines = (f"  {who}: {text}\n" for who, text in zip(READERS, texts, strict=False))
    ed.write(f"games/hunt/turns/{turn}.yaml", "orders:\n" + "".join(lines))


def seal(ed):
    return " ".join(ed.ok("adjudicate", "hunt", "--seal").out.split())


def unsealed(ed):
    return ed.refused("adjudicate", "hunt", "--seal")


def test_a_game_is_played_to_a_win(hunt, monkeypatch):
    send(hunt, ANN, "Marie Curie in Lima, Peru")
    send(hunt, BOB, "Frida Kahlo in Oslo")
    assert "Who is Kendo?" in unsealed(hunt)
    assert f"Nearest: {ANN}, with Marie Curie" in send(hunt, "GM", SECRET.replace("\n", " / "))
    assert "What is your clue?" in unsealed(hunt)
    send(hunt, "GM", "Clue: I was born\nafter you.")
    assert f"Nearest: {ANN} (Marie Curie in Lima, Peru). Kendo says: I was born after" in seal(hunt)
    assert "secret" not in hunt.json("game", "show", "hunt")
    hunt.issue(1, "game: hunt")
    hunt.ok("publish", "1", "--yes")
    with monkeypatch.context() as without:
        without.setattr(places, "_gazetteer", None)
        assert "Round 2" in hunt.ok("status").out
        assert "Marie Curie" in hunt.printed()

    # One has the person and another the town, which ends nothing.
    guesses(hunt, "Elvis in Quito", "Frida Kahlo in Cairo", turn=2)
    assert "cannot change" in send(hunt, "GM", "Place: Oslo")
    send(hunt, "GM", 'Clue: I never sang "Hound Dog".')
    assert "Round 1 Nearest" in seal(hunt)

    guesses(hunt, "Frieda Kalo in Quito", "Elvis in Oslo", "FRIDA KAHLO in Quito", turn=3)
    assert "Is Frieda Kalo in Quito, Ecuador right?" in unsealed(hunt)
    send(hunt, "GM", "Is Frieda Kalo in Quito, Ecuador right: Yes")
    assert f"{ANN} and {CY} share the win" in seal(hunt)
    hunt.issue(2, "game: hunt", "rules: hunt")
    printed = hunt.printed(2)
    assert "Kendo was Frida Kahlo in Quito, Ecuador." in printed
    assert "CC BY 4.0" in printed and "“Hound Dog”" in printed
    assert " km" not in printed


def test_the_secret_is_revealed_after_the_last_round(hunt):
    hunt.ok("game", "option", "hunt", "rounds", "1")
    guesses(hunt, "Elvis in Oslo")
    send(hunt, "GM", SECRET)
    assert "No one found Kendo" in seal(hunt)
    assert hunt.json("game", "show", "hunt")["secret"] == "Frida Kahlo in Quito, Ecuador"


def test_an_unsettled_guess_holds_the_round_and_its_ruling_voids_the_clue(hunt):
    send(hunt, ANN, "Elvis in Cairo")
    assert "Paris, Texas" in send(hunt, BOB, "Edith Piaf in Paris")
    send(hunt, "GM", SECRET)
    send(hunt, "GM", "Clue: I never sang.")
    assert f'zine rule hunt "{BOB}" 1 MEANING' in unsealed(hunt)
    assert "no clearer" in hunt.refused("rule", "hunt", BOB, "1", "Edith Piaf in Springfield")
    hunt.ok("rule", "hunt", BOB, "1", "Guayaquil")
    proof = hunt.ok("adjudicate", "hunt")
    assert "never sang" not in proof.out
    assert "not written for the guess that is now nearest" in proof.err
    assert f"Nearest: {BOB}" in unsealed(hunt)


def test_a_correction_says_what_changed(hunt):
    guesses(hunt, "Elvis in Cairo", "Ibsen in Oslo")
    send(hunt, "GM", SECRET)
    send(hunt, "GM", "Clue: I wrote no plays.")
    seal(hunt)
    hunt.ok("rule", "hunt", ANN, "Elvis in Cairo", "Cairo, Illinois 37.0, -89.2", "--turn", "1")
    correct = ("game", "correct", "hunt", "--why", "The wrong Cairo")
    assert "What is your clue?" in hunt.refused(*correct)
    send(hunt, "GM", "Clue: I never sang.", "--turn", "1")
    said = hunt.ok(*correct).out
    assert f"{ANN} guessed Elvis in Cairo, Illinois." in said
    assert "Kendo says: I never sang." in said


def test_those_who_tie_are_told_in_private_and_never_named_later(hunt):
    hunt.ok("game", "option", "hunt", "nearest", "private")
    guesses(hunt, "Elvis in Bogota, Colombia", "Ibsen in Oslo", "Bolivar in Bogotá, Colombia")
    send(hunt, "GM", SECRET)
    send(hunt, "GM", "Clue: I outlived one of you.")
    assert "Nearest" not in seal(hunt)
    notes = {who: hunt.ok("game", "show", "hunt", "--as", who).out for who in READERS}
    assert [who for who in READERS if "was the nearest" in notes[who]] == [ANN, CY]
    assert not any("Kahlo" in note or " km" in note for note in notes.values())
    hunt.ok("game", "option", "hunt", "nearest", "named")
    assert hunt.json("game", "show", "hunt")["rounds"][0]["nearest"] == []


def public_output(ed, secret):
    send(ed, "GM", secret)
    send(ed, "GM", "Clue: We never met.")
    said = [ed.ok("receipt", "hunt", who).out for who in READERS]
    said += [ed.ok("adjudicate", "hunt", *form).out for form in ((), ("--json",))]
    ed.ok("publish", "1", "--yes")
    ed.ok("build", "1", "--screen")
    ed.ok("site")
    said += [ed.ok("game", "show", "hunt", *form).out for form in ((), ("--json",))]
    names = ("issue.pdf", "screen.pdf", "booklet.pdf", "issue.html", "issue.txt")
    files = [*(ed.root / "build/1" / name for name in names), *ed.root.glob("build/site/**/*.*")]
    return {"said": said} | {e.relative_to(ed.root).as_posix(): e.read_bytes() for e in files}


TWINS = [("private", "Bergen, Norway")]
# The nearest stays the same, and the other two change places.
TWINS += [("named", "Sydney, Australia")] * IS_LONG_RUN


@pytest.mark.parametrize(
    ("telling", "town"),
    [pytest.param(*each, marks=[pytest.mark.laid_out] * IS_LONG_RUN) for each in TWINS],
)
def test_public_output_does_not_depend_on_the_secret(hunt, tmp_path_factory, telling, town):
    hunt.ok("game", "option", "hunt", "nearest", telling)
    guesses(hunt, "Elvis in Cairo", "Ibsen in Oslo", "Evita in Buenos Aires, Argentina")
    hunt.issue(1, "game: hunt")
    twin = Editor(shutil.copytree(hunt.root, tmp_path_factory.mktemp("twin") / "zine"))
    one, other = public_output(hunt, SECRET), public_output(twin, f"Person: Pele\nPlace: {town}")
    assert [name for name in one | other if one.get(name) != other.get(name)] == []
    for page in ("build/1/issue.html", "build/site/game-hunt.html"):
        assert b"A map of the world" in one[page]


def test_the_desk_asks_in_plain_fields(hunt, client):
    guesses(hunt, "Elvis in Cairo")
    client.ok(RESULTS, "prompts", **{"prompt-0": "Frida Kahlo", "prompt-1": "Paris"})
    assert "Paris, Texas" in client.page(RESULTS).text_content()
    client.ok(RESULTS, "prompts", **{"prompt-1": "Quito"})
    assert "Say how Kendo compares with Elvis" in client.page(RESULTS).text_content()
    outdated = client.form(RESULTS, "prompts")
    send(hunt, BOB, "Evita in Lima, Peru")
    assert "has changed" in outdated(**{"prompt-2": "I never sang."})["mistakes"][0]["message"]
    client.ok(RESULTS, "prompts", **{"prompt-2": "I never <b>ruled</b>."})
    assert "Kendo says: I never <b>ruled</b>." in client.page(RESULTS).text_content()
    assert "Sealed" in client.ok(RESULTS, "seal")


def test_a_guess_comes_by_post_and_the_chat_around_it_is_not_printed(hunt):
    letters = {
        ANN: "Dear Ed,\n\nKendo: Is it Elvis in Memphis, Tennessee?\n\nHoliday in Oslo soon!\n",
        BOB: "Hunt, round 1\nMarie Curie\nLima, Peru\n\nCheers,\nGeorge\n",
        CY: "Dear Ed,\n\nNo news from here.\n\nHoliday in Barcelona, Spain\n\nCheque enclosed.\n",
    }
    for who, text in letters.items():
        hunt.ok("post", "add", "--from", who, stdin=text)
    assert hunt.json("adjudicate", "hunt")["turns"][0]["guesses"] == {
        ANN: "Elvis in Memphis, Tennessee, USA",
        BOB: "Marie Curie in Lima, Peru",
    }
