"""What the GM does to a turn: its deadline, its words and its seal."""

from collections.abc import Sequence
from pathlib import Path

from zine.actions.outcome import Confirm, Done, Output, Question, argument
from zine.blocks.text import Block
from zine.diplomacy.variant import RANDOM
from zine.play import notices
from zine.play.adjudication import Proof, played_turn, proof_for
from zine.play.between_turns import PlayedTurn
from zine.play.checking import needs_sealable
from zine.play.deadlines import last_report
from zine.play.files import START, NoticeKind
from zine.play.game import Game
from zine.play.seals import write_seal
from zine.play.turn_edit import TurnEdit
from zine.play.turn_warnings import turn_warnings
from zine.source.dates import Moment, parse_moment
from zine.source.english import sentence
from zine.source.mistakes import Findings, Refusal, refusing
from zine.source.schema import slug
from zine.source.writing import write_file


def seat_named(game: Game, seat: str) -> str:
    with argument("seat"):
        return game.seat_names.seat_running(seat)


def set_deadline(game: Game, when: str, is_for_next: bool) -> Done:
    with argument("when"):
        moment = parse_moment(when)
        if (report := last_report(game)) and moment.day < report.date and not is_for_next:
            raise Refusal.of(
                f"Issue {report.number} reported this game, and is dated "
                f"{Moment(report.date).in_words()}. Give that day or a later one."
            )
    TurnEdit(game).set(("next deadline" if is_for_next else "deadline",), moment).save()
    title = game.needs_open_turn().title
    turn = f"The turn after {title}" if is_for_next else title
    return Done(f"{turn} is due by {moment.in_words()}.")


def separate_seasons(game: Game, apart: bool) -> Done:
    TurnEdit(game).set(("separate",), apart).save()
    turn = Proof.of_open_turn(game).turn
    return Done(f"This deadline now plays {turn.title} ({', '.join(turn.covers)}).")


def name_switch(game: Game, space: str) -> Done:
    with argument("space"):
        code = game.space_to_switch(space)
        if (rule := game.diplomacy and game.diplomacy.switching) and rule.chooser == RANDOM:
            raise Refusal.of(
                f"In {game.title} the space is drawn by lot. To choose it, set `chooser: gm`."
            )
        if not (turn := game.needs_open_turn()).main:
            raise Refusal.of(f"The space is chosen with the moves, and {turn.title} has none.")
        TurnEdit(game).set(("switch",), code).save()
    return Done(f"{space} switches after the moves of {turn.title}.")


def hold_turn(game: Game, why: str, confirm: Confirm) -> Done:
    title, lines = game.needs_open_turn().title, ["The next issue prints no results for it."]
    confirm(Question(f"Hold {title} over?", "Hold it", lines))
    notices.add_notice(game, NoticeKind.HOLD, text=sentence(why))
    return Done(f"{title} is held over for one issue. Its orders stay on file.")


def write_headline(game: Game, turn: str | None, headline: str | None, notes: str | None) -> Done:
    """What is None stays as it is."""
    edit = TurnEdit(game, proof_for(game, turn).turn.id)
    for key, text in (("headline", headline), ("notes", notes)):
        if text is not None and text != getattr(edit.file, key).rstrip():
            edit.set((key,), text)
    edit.save()
    return Done(f"Saved the headline and notes of {game.title}.")


def seal_turn(proof: Proof, confirm: Confirm, findings: Findings) -> Done:
    needs_sealable(proof)
    findings.warn(*turn_warnings(proof))
    lines = ["Its results are fixed, and the next turn opens. The next issue prints it."]
    game, turn = proof.game, proof.played
    basis = turn.seal, turn.played and game.rules.store(turn.played)
    confirm(Question(f"Seal {proof.turn.title}?", "Seal", lines, basis))
    write_seal(game, turn)
    return Done(f"Sealed {proof.turn.title}. The next issue will print it.", name=proof.turn.id)


def results(game: Game, turn: PlayedTurn) -> tuple[Sequence[Block], list[str]]:
    """The public report, and the news that goes with it."""
    from zine.edition.announcements import seat_labels, turn_news
    from zine.edition.rolls import roll_blocks

    view = game.rules.report(turn.before.state, turn.played, seat_labels(game, turn.before, turn))
    after = game.stage_after(turn)
    ending = after.result if turn.played else ""
    asked = f"The next categories: {after.categories}" if after.categories else ""
    news = [*turn_news(game, turn), *filter(None, [ending, asked])]
    return [*view, *roll_blocks(game, turn.id, after)], news


def draw_map(
    game: Game, turn: str | None, arrows: bool, colour: bool, path: Path | None, audience: str
) -> Done:
    """Of the last sealed position, or that after a named turn, which may be the open one."""
    from zine.maps import map_file

    played, state = game.now.last, game.now.state
    if turn:
        with refusing():
            turn_id = game.known_turn(turn)
        played = played_turn(game, turn_id)
        state = game.rules.after(played.played) if played.played else played.before.state
    moves = played.played if played and arrows else None
    name = f"{game.name}-{played.id if played else START}"
    diagram = game.rules.diagram(state, moves)
    if audience and game.secrets:
        diagram = game.secrets.private_diagram(state, moves, audience)
        name += f"-secret-{slug(audience)}"
    if diagram is None:
        advice = " Put a picture in its report." if game.kind.is_hand_run else ""
        raise Refusal.of(f"{game.title} has no map.{advice}")
    path = path or game.folder.build_folder("maps") / f"{name}.svg"
    write_file(path, map_file(diagram, path.suffix.lower(), colour))
    return Done(files=[Output(path, "")])
