"""What one letter holds for one seat's turn, whether it is kept under `post/` or typed in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from zine.gamekit.protocol import GM
from zine.letters import keywords
from zine.letters.cutter import Filed, cut_typed
from zine.letters.passages import Extract, Kind, Passage, for_the_rules
from zine.letters.revisions import (
    Revision,
    asks_for_separation,
    doubted_press,
    may_be_about_separation,
    revision,
)
from zine.letters.writer import Writer
from zine.play.between_turns import Stage
from zine.play.cutter_seats import address_of, editors_of, seat_in
from zine.play.files import OrderSet, PressItem, TurnFile
from zine.play.game import Game
from zine.play.letters import Envelope, Letter, Post
from zine.source.mistakes import Refusal
from zine.source.remedies import Act, Remedy

# What a turn takes from a letter.
MATTERS = (Kind.ORDERS, Kind.PRESS, Kind.VOTE)


@dataclass(frozen=True)
class LetterContents:
    letter: Letter
    passages: Sequence[Passage]

    def of_kind(self, kind: Kind) -> list[Passage]:
        return [each for each in self.passages if each.kind is kind]

    def unclear(self, maybe: Kind) -> list[Passage]:
        return [each for each in self.passages if each.maybe is maybe]

    @cached_property
    def orders(self) -> str:
        return orders_text(self.letter.text, self.passages)

    @cached_property
    def revision(self) -> Revision:
        return revision_in(self.letter, self.passages)

    @property
    def follows_house_rule(self) -> bool:
        """Whether the editor saw its receipt, and no part of it was set aside or ruled on."""
        is_whole = not self.unclear(Kind.ORDERS) and not any(
            each.decided for each in self.of_kind(Kind.ORDERS)
        )
        return bool(self.letter.envelope.filed_under) and is_whole

    @property
    def separation_requests(self) -> list[bool]:
        """For each sentence on the subject, whether it asks for the seasons to be separated."""
        sentences = self.orders.replace(". ", "\n").split("\n")
        return [asks_for_separation(each) for each in sentences if may_be_about_separation(each)]


def orders_text(text: str, passages: Sequence[Passage]) -> str:
    return for_the_rules(
        text, (Extract(p.start, p.end, p.means) for p in passages if p.kind is Kind.ORDERS)
    )


def revision_in(letter: Letter, passages: Sequence[Passage]) -> Revision:
    """By the words of these passages, and of those that are for no other game."""
    games = {"", *(each.game for each in passages)}
    said = [
        each.words(letter.text)[:2000]
        for each in letter.passages[:200]
        if each.game in games and each.matter not in (Kind.PRESS, Kind.QUOTED, Kind.VOTE)
    ]
    found = revision("\n".join(said))
    is_changed = keywords.CORRECTION.search(letter.envelope.subject)
    return Revision.CHANGES if found is Revision.UNSAID and is_changed else found


def in_question(earlier: Letter, later: Letter) -> list[Passage]:
    """The plain press of one letter that another may replace or withdraw, now doubted."""
    if later.envelope.as_press:
        return []
    return doubted_press((earlier.text, earlier.passages), (later.text, later.passages))


class TurnPost:
    """The letters of one turn's file."""

    def __init__(self, game: Game, stage: Stage, file: TurnFile) -> None:
        self._game, self._stage, self.file = game, stage, file
        turn = game.rules.turn(stage.state)
        self.turn = turn.id if turn else ""
        self._typed: dict[tuple[str, int], Letter] = {}

    def sets(self, seat: str) -> dict[int, OrderSet]:
        """By their places in the seat's list. A letter whose passages have all left is none."""
        return {
            at: each
            for at, each in enumerate(self.file.orders.get(seat, ()))
            if not each.letter or self._still_holds(seat, at, each)
        }

    def _still_holds(self, seat: str, at: int, entry: OrderSet) -> bool:
        if Post.of(self._game.folder).is_unfinished(entry.letter):
            return False
        contents = self.contents(seat, at)
        letter = contents.letter
        is_given = letter.envelope.filed_under.get(self._game.name) == seat and not letter.decisions
        return is_given or any(each.matter in MATTERS for each in contents.passages)

    def contents(self, seat: str, at: int) -> LetterContents:
        entry = self.file.orders[seat][at]
        if entry.letter:
            return self._cited(entry.letter, seat, entry.sent_for or self.turn)
        letter = self._typed_set(seat, at)
        return LetterContents(letter, letter.passages)

    def _cited(self, id_: str, seat: str, turn: str) -> LetterContents:
        letter, route = Post.of(self._game.folder).letter(id_), (self._game.name, seat, turn)
        passages = [p for p in letter.passages if (p.game, p.seat, p.turn) == route]
        games = {p.game for p in letter.passages if p.game and not passages}
        if gone := sorted(games.difference(self._game.folder.game_names())):
            message = f"Letter {id_} was filed for games/{gone[0]}, which is no longer there."
            remedy = Remedy(Act.RENAME_GAME, gone[0], self._game.name, to="say that it is this one")
            raise Refusal.of(message, self._game.path, remedies=[remedy])
        return LetterContents(letter, passages)

    def press_apart(self) -> Iterator[tuple[str, LetterContents]]:
        """What was filed as press, and whose it is."""
        for at, item in enumerate(self.file.press):
            if not item.letter:
                letter = self._typed_press(at, item)
                yield item.author, LetterContents(letter, letter.passages)
            elif not Post.of(self._game.folder).is_unfinished(item.letter):
                yield item.author, self._cited(item.letter, item.author, item.sent_for or self.turn)

    def typed(self) -> Iterator[Letter]:
        for seat, sets in self.file.orders.items():
            yield from (
                self._typed_set(seat, at) for at, each in enumerate(sets) if not each.letter
            )
        yield from (each.letter for _, each in self.press_apart() if each.letter.is_typed)

    def _typed_set(self, seat: str, at: int) -> Letter:
        if (seat, at) not in self._typed:
            entry, holder = self.file.orders[seat][at], self._stage.roster[seat]
            envelope = Envelope.model_construct(
                sender=self._game.reader_id(
                    entry.sender or (holder.standby if entry.standby else holder.player)
                ),
                received=entry.received,
                dated=entry.dated,
                subject=entry.subject,
                filed_under={self._game.name: seat},
            )
            letter = self._cut(f"{seat}-{at + 1}", seat, entry.text, envelope, Filed(entry.subject))
            if any(each.kind is Kind.PRESS for each in letter.cut):
                letter = self._with_questions(letter, seat, at)
            self._typed[seat, at] = letter
        return self._typed[seat, at]

    def _with_questions(self, letter: Letter, seat: str, at: int) -> Letter:
        sets = self.sets(seat)
        for later in (i for i in sets if i > at and sets[i].standby == sets[at].standby):
            doubted = {
                each.start: each for each in in_question(letter, self.contents(seat, later).letter)
            }
            letter = replace(letter, cut=[doubted.get(each.start, each) for each in letter.cut])
        return letter

    def _typed_press(self, at: int, item: PressItem) -> Letter:
        if ("", at) not in self._typed:
            holder = self._stage.roster.get(item.author)
            envelope = Envelope.model_construct(
                sender=self._game.reader_id(holder.player) if holder else "",
                filed_under={self._game.name: item.author},
                as_press=item.colour,
            )
            filed = Filed(colour=item.colour, when=item.when)
            self._typed["", at] = self._cut(
                f"press-{at + 1}", item.author, item.text, envelope, filed
            )
        return self._typed["", at]

    def _cut(self, name: str, seat: str, text: str, envelope: Envelope, filed: Filed) -> Letter:
        game = self._game
        if seat == GM:
            passages = gms_press(game, self.turn, text, filed)
        else:
            own = seat_in(game, self._stage, seat)
            names = [game.reader_name(envelope.sender)] if envelope.sender else []
            address = address_of(game.folder, envelope.sender)
            writer = Writer([own], names, editors_of(game.folder), given=own, address=address)
            passages = cut_typed(text, writer, filed)
        withdrawn = [
            " ".join(e.text.split()) for e in self.file.withdrawn_press if e.author == seat
        ]

        def as_seen(passage: Passage) -> Passage:
            """The editor has read what they typed."""
            words = " ".join(passage.words(text).split())
            is_gone = passage.matter is Kind.PRESS and any(
                w in words or words in w for w in withdrawn
            )
            if is_gone or passage.kind is Kind.TALK:
                return replace(passage, kind=Kind.TALK, maybe=None, why="", decided=True)
            return passage

        id_ = f"{game.name}-{self.turn}-{name}".replace(" ", "-")
        return Letter(id_, text, envelope, list(map(as_seen, passages)))


def gms_press(game: Game, turn: str, text: str, filed: Filed) -> list[Passage]:
    """The editor's own words are never in doubt."""
    if not text.strip():
        raise Refusal.of("There is no text to file. Name a file of press, or paste it in.")
    return [Passage(0, len(text), Kind.PRESS, game.name, GM, turn, filed.colour or "", filed.when)]
