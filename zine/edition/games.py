"""A game's section of an issue."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from zine.edition.prose import Prose, render, typographic
from zine.edition.views import GameReport, TurnReport
from zine.play.game import Game, PlayedTurn
from zine.play.press import Press, PressParagraph, public_press


def _typeset(press: Press) -> Press:
    paragraphs = (
        PressParagraph(typographic(each.dateline), tuple(map(typographic, each.lines)))
        for each in press.paragraphs
    )
    return replace(press, paragraphs=tuple(paragraphs))


def turn_report(game: Game, turn: PlayedTurn, players: Mapping[str, str]) -> TurnReport:
    document = game.turn_document(turn.turn.id)
    file = game.parse_turn(document)
    notes = Prose(
        file.notes, document.path, game.folder.root, document.mistake(("notes",), "").line + 1
    )
    return TurnReport(
        title=turn.turn.title,
        headline=typographic(file.headline),
        report=game.rules.report(turn.played, players, turn.missed),
        notes=render(notes.tokens()),
        press=tuple(map(_typeset, public_press(file.press))),
    )


def game_report(
    game: Game, turns: Sequence[PlayedTurn], anchor: str, title: str, byline: str, deadline: str
) -> GameReport:
    after = game.rules.after(turns[-1].played)
    following, due = game.rules.turn(after), game.rules.due(after)
    return GameReport(
        anchor=anchor,
        title=typographic(title or game.title),
        byline=byline,
        number=game.file.number,
        variant=game.rules.title,
        gm=game.file.gm,
        turns=tuple(turn_report(game, turn, game.player_names(turn)) for turn in turns),
        next_turn=following.title if following else "",
        awaited=() if due == game.rules.survivors(after) else tuple(due),
        deadline=deadline,
    )
