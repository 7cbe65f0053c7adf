"""A game's section of an issue."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from markupsafe import Markup

from zine.blocks.games import Movement, WrittenReport, as_printed, with_diagram
from zine.blocks.text import Block, Paragraph, walk, with_aside
from zine.edition.announcements import contacts, notice_words, seat_labels, turn_news
from zine.edition.body import Body
from zine.edition.prose import TextContext, passage, typographic, word_passage
from zine.edition.rolls import last_words, roll_blocks
from zine.edition.turns import Instalment
from zine.edition.views import Ending, GameReport, TurnReport
from zine.play.between_turns import PlayedTurn, Stage
from zine.play.deadlines import own_deadline
from zine.play.files import START, NoticeKind, TurnFile
from zine.play.game import Game
from zine.play.press import Press, PressParagraph, press_for_print
from zine.source.dates import Moment
from zine.source.document import Document, Keys
from zine.source.mistakes import Findings
from zine.source.remedies import Act, Remedy
from zine.source.schema import slug

# These come before the results, since they change how the results are to be read.
_FIRST = (NoticeKind.CORRECTION, NoticeKind.EDIT, NoticeKind.AMENDMENT, NoticeKind.HOLD)


class _Wording:
    """Sets a game's words with the quotation marks of its language, or else of the zine's."""

    def __init__(self, game: Game, language: str, findings: Findings) -> None:
        self._game, self._findings = game, findings
        self._language = language or game.folder.settings.written_in

    def plain(self, text: str) -> str:
        return typographic(text, self._language)

    def block(self, block: Block) -> Block:
        """An open game's paragraphs quote what people typed."""
        if self._game.has_open_entry and isinstance(block, Paragraph):
            return replace(block, text=self.plain(block.text))
        return block

    def press(self, press: Press) -> Press:
        paragraphs = (
            PressParagraph(self.plain(each.dateline), tuple(map(self.plain, each.lines)))
            for each in press.paragraphs
        )
        return replace(press, paragraphs=tuple(paragraphs))

    def markdown(self, document: Document, keys: Keys, text: str) -> Markup:
        return Markup(self._passage(document, keys, text))

    def _passage(self, document: Document, keys: Keys, text: str) -> Body:
        line = document.mistake(keys, "").line + 1
        return passage(text, document.path, line, self._context(f"{document.path.stem} {line}"))

    def account(self, document: Document, file: TurnFile) -> Body:
        """A hand-run turn's report."""
        typed = self._passage(document, ("report",), file.report)
        if not file.word_report:
            return typed
        path = document.path.with_name(file.word_report)
        return word_passage(path, self._context(f"{document.path.stem} word")) + typed

    def _context(self, place: str) -> TextContext:
        anchor = slug(f"{self._game.title} {place}")
        # No section can be referred to, since a flyer prints the same words.
        return TextContext(self._game.folder.root, anchor, self._findings, {}, self._language)


def turn_report(
    game: Game, turn: PlayedTurn, is_last: bool, findings: Findings, language: str = ""
) -> TurnReport:
    wording = _Wording(game, language, findings)
    document = game.turn_files.document(turn.id)
    file = game.turn_files.parse(document)
    report = game.rules.report(turn.before.state, turn.played, seat_labels(game, turn.before, turn))
    blocks = as_printed(report, turn.title, list(turn_news(game, turn)), is_last)
    if WrittenReport() in walk(blocks) and not file.has_report and turn.played:
        remedy = Remedy(Act.FILE_REPORT, game.name, to="file one")
        message = f"{game.title}, {turn.title} has no report."
        findings.warn(document.mistake(("report",), message, remedy))
    return TurnReport(
        title=turn.title,
        headline=wording.plain(file.headline),
        blocks=(*map(wording.block, blocks), *roll_blocks(game, turn.id, game.stage_after(turn))),
        account=wording.account(document, file),
        notes=wording.markdown(document, ("notes",), file.notes),
        press=tuple(map(wording.press, press_for_print(game, turn, findings))),
    )


def with_fewer_maps(turns: Sequence[TurnReport]) -> list[TurnReport]:
    """Retreats and builds printed after their moves share one map with them: the latest."""
    maps = [turn.diagram for turn in turns]
    movements = [turn.board.movement if turn.board else Movement.MOVES for turn in turns]
    for at, following in enumerate(movements[1:]):
        earlier, later = maps[at], maps[at + 1]
        if following is Movement.BEFORE_MOVES and earlier:
            if at + 2 < len(turns):
                maps[at + 1] = None
        elif following is not Movement.MOVES:
            if earlier and later:
                maps[at + 1] = replace(later, arrows=earlier.arrows + later.arrows)
            maps[at] = None
        elif at == 0 and movements[0] is not Movement.MOVES:
            maps[at] = None
    pairs = zip(turns, maps, strict=True)
    return [replace(turn, blocks=with_diagram(turn.blocks, diagram)) for turn, diagram in pairs]


def _position(part: Instalment, wording: _Wording) -> TurnReport:
    game, stage = part.game, part.stage
    turn = game.turn_from(stage)
    title = f"Before {turn.title}" if turn else "The final position"
    if part.is_start and not game.document.get("start"):
        title = "Game start"
    report = game.rules.report(stage.state, None, seat_labels(game, stage, None))
    adopted = game.file.adopted.zine if part.is_start else ""
    headline = f"Adopted from {adopted}" if adopted else ""
    rolls = roll_blocks(game, START, stage) if part.is_start else []
    blocks = (*map(wording.block, as_printed(report, title)), *rolls)
    return TurnReport(title=title, headline=wording.plain(headline), blocks=blocks)


def _ending(part: Instalment, wording: _Wording) -> Ending:
    game, stage = part.game, part.stage
    survivors = game.survivors(stage)
    succession = []
    for seat, holder in () if game.has_open_entry else stage.roster.items():
        # The end of an anonymous game is when its players are named.
        names = [with_aside(game.readers.name_of(name), how) for name, how in holder.before]
        fate = " (out)" if seat not in survivors else " (civil disorder)" if holder.disorder else ""
        names += [game.readers.name_of(holder.player) + fate] if holder.player else []
        if names:
            succession.append((seat, ", then ".join(names)))
    statements = tuple(
        (
            " ".join(game.readers.seat_and_name(stage, seat) for seat in notice.powers) or "The GM",
            wording.markdown(
                game.notices_document, ("notices", game.notices.index(notice), "text"), notice.text
            ),
        )
        for notice in part.notices
        if notice.kind is NoticeKind.STATEMENT
    )
    # Statements that follow the last report do not bring its charts with them again.
    if not part.turns and all(
        each.kind in (NoticeKind.STATEMENT, NoticeKind.NOTE) for each in part.notices
    ):
        return Ending(wording.plain(stage.result), None, (), statements)
    played = [turn.played for turn in stage.earlier if turn.played]
    history = game.rules.history(played, game.file.adopted.centres)
    told = [*(game.secrets.revelations(played) if game.secrets else ()), *last_words(game, stage)]
    return Ending(
        wording.plain(stage.result),
        history if history.head else None,
        tuple(succession),
        statements,
        revelations=tuple(map(wording.plain, told)),
        seed=game.seed if game.secrets or told else "",
    )


def _deadline(game: Game, stage: Stage, issued: date, usual: date | None) -> str:
    own = own_deadline(game, stage)
    moment = own if own and own.day >= issued else Moment(usual) if usual else None
    return moment.in_words(game.folder.settings.country) if moment else ""


def _variant(game: Game) -> str:
    name = game.file.game or game.rules.title
    return f"Gunboat {name}" if game.file.anonymous and "gunboat" not in name.lower() else name


def game_report(
    part: Instalment,
    anchor: str,
    issued: date,
    deadline: date | None,
    findings: Findings,
    language: str = "",
) -> GameReport:
    game, stage = part.game, part.stage
    wording = _Wording(game, language, findings)
    following, due = game.turn_from(stage), game.due(stage)
    words = [
        (each.kind in _FIRST, wording.plain(notice_words(game, each, stage)))
        for each in part.notices
    ]
    if part.held:
        words.append((True, f"The game is held over. {part.held}"))
    words = list(dict.fromkeys(words))
    last = None if part.shows_position or not part.turns else part.turns[-1]
    turns = with_fewer_maps(
        [turn_report(game, each, each is last, findings, language) for each in part.turns]
    )
    if part.shows_position:
        turns.append(_position(part, wording))
    return GameReport(
        anchor=anchor,
        title=wording.plain(game.title),
        number=game.file.number,
        variant=_variant(game),
        gm=game.file.gm,
        foreword=tuple(text for first, text in words if first and text),
        turns=tuple(turns),
        notices=tuple(text for first, text in words if not first and text),
        contacts=tuple(contacts(part)),
        ending=_ending(part, wording) if stage.result else None,
        next_turn=following.title if following else "",
        awaited=() if game.has_open_entry or due == game.survivors(stage) else tuple(due),
        has_open_entry=game.has_open_entry,
        categories=tuple(map(wording.plain, stage.categories.numbered)),
        initial_rule=stage.categories.initial_rule,
        deadline=_deadline(game, stage, issued, deadline),
    )
