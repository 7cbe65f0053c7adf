"""What one letter holds for one seat's turn, whether it is kept under `post/` or typed in."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from weakref import WeakKeyDictionary

from zine.gamekit.protocol import GM
from zine.letters import keywords
from zine.letters.filed import Filed
from zine.letters.passages import MATTERS, Extract, Kind, Passage, for_the_rules, overlaid
from zine.letters.revisions import Revision, doubted_press, revision
from zine.letters.writer import Writer
from zine.play.between_turns import Stage
from zine.play.cutter_seats import address_of, editors_of, seat_in
from zine.play.files import OrderSet, PressItem
from zine.play.game import Game
from zine.play.letters import Envelope, Letter, Post
from zine.source.document import Document
from zine.source.mistakes import Refusal
from zine.source.remedies import Act, Remedy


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
        """By the words of these passages, and of those that are for no other game."""
        letter, games = self.letter, {each.game for each in self.passages}
        is_shared = any(p.kind is Kind.ORDERS and p.game not in games for p in letter.passages)
        # Only an entry has a heading of its own. `New orders:` is then about the others.
        if not (is_shared and self.of_kind(Kind.COURTESY)):
            games.add("")
        said = [
            each.words(letter.text)[:2000]
            for each in letter.passages[:200]
            if each.game in games and each.matter not in (Kind.PRESS, Kind.QUOTED, Kind.VOTE)
        ]
        found = revision("\n".join(said))
        envelope = letter.envelope
        is_changed = envelope.answers_receipt or keywords.CORRECTION.search(envelope.subject)
        return Revision.CHANGES if found is Revision.UNSAID and is_changed else found

    @property
    def follows_house_rule(self) -> bool:
        """Whether the editor saw its receipt, and no part of it was set aside or ruled on."""
        is_whole = not self.unclear(Kind.ORDERS) and not any(
            each.decided for each in self.of_kind(Kind.ORDERS)
        )
        return bool(self.letter.envelope.filed_under) and is_whole


def orders_text(text: str, passages: Sequence[Passage]) -> str:
    return for_the_rules(
        text, (Extract(p.start, p.end, p.means) for p in passages if p.kind is Kind.ORDERS)
    )


def in_question(earlier: Letter, later: Letter) -> list[Passage]:
    """The plain press of one letter that another may replace or withdraw, now doubted."""
    if later.envelope.as_press:
        return []
    return doubted_press((earlier.text, earlier.passages), (later.text, later.passages))


class TurnPost:
    """The letters of the turn that begins at a stage: by its file, or by a draft of that."""

    def __init__(self, game: Game, stage: Stage, draft: Document | None = None) -> None:
        turn = game.rules.turn(stage.state)
        assert turn
        self.game, self.stage, self.turn = game, stage, turn.id
        self.document = draft or game.turn_files.document(turn.id)
        self.file = game.turn_files.parse(self.document)
        self._post = Post.of(game.folder)
        self._typed: dict[tuple[str, int], LetterContents] = {}

    def sets(self, seat: str) -> dict[int, OrderSet]:
        """By their places in the seat's list. A letter whose passages have all left is none."""
        return {
            at: each
            for at, each in enumerate(self.file.orders.get(seat, ()))
            if not each.letter or self._still_holds(each, seat)
        }

    def _still_holds(self, entry: OrderSet, seat: str) -> bool:
        if self._post.is_unfinished(entry.letter):
            return False
        contents = self._cited(entry, seat)
        letter = contents.letter
        is_given = letter.envelope.filed_under.get(self.game.name) == seat and not letter.decisions
        return is_given or any(each.matter in MATTERS for each in contents.passages)

    def contents(self, seat: str, at: int) -> LetterContents:
        entry = self.file.orders[seat][at]
        if entry.letter:
            return self._cited(entry, seat)
        if (seat, at) not in self._typed:
            self._typed[seat, at] = self._typed_set(entry, seat, at)
        return self._typed[seat, at]

    def _cited(self, entry: OrderSet | PressItem, seat: str) -> LetterContents:
        game, letter = self.game, self._post.letter(entry.letter)
        route = game.name, seat, entry.sent_for or self.turn
        passages = [p for p in letter.passages if p.route == route]
        games = {p.game for p in letter.passages if p.game and not passages}
        if games and (gone := sorted(games.difference(game.folder.game_names()))):
            message = f"Letter {letter.id} was filed for games/{gone[0]}, which is no longer there."
            remedy = Remedy(Act.RENAME_GAME, gone[0], game.name, to="say that it is this one")
            raise Refusal.of(message, game.path, remedies=[remedy])
        return LetterContents(letter, passages)

    @cached_property
    def filed_as_press(self) -> list[tuple[str, LetterContents]]:
        """Each with its author."""
        return [
            (item.author, self._cited(item, item.author) if item.letter else self._typed_press(at))
            for at, item in enumerate(self.file.press)
            if not (item.letter and self._post.is_unfinished(item.letter))
        ]

    def typed(self) -> Iterator[Letter]:
        for seat, sets in self.file.orders.items():
            yield from (self.contents(seat, at).letter for at, e in enumerate(sets) if not e.letter)
        yield from (each.letter for _, each in self.filed_as_press if each.letter.is_typed)

    def _typed_set(self, entry: OrderSet, seat: str, at: int) -> LetterContents:
        game = self.game
        named = game.readers.id_of(entry.sender)
        envelope = Envelope.model_construct(
            sender=named or game.readers.in_seat(self.stage, seat, entry.standby),
            received=entry.received,
            dated=entry.dated,
            subject=entry.subject,
            filed_under={game.name: seat},
        )
        letter = self._cut(f"{seat}-{at + 1}", seat, entry.text, envelope)
        if any(each.kind is Kind.PRESS for each in letter.cut):
            for place, later in self.sets(seat).items():
                if place > at and later.standby == entry.standby:
                    doubted = in_question(letter, self.contents(seat, place).letter)
                    letter = replace(letter, cut=reduce(overlaid, doubted, letter.passages))
        return LetterContents(letter, letter.passages)

    def _typed_press(self, at: int) -> LetterContents:
        item = self.file.press[at]
        envelope = Envelope.model_construct(
            sender=self.game.readers.in_seat(self.stage, item.author),
            filed_under={self.game.name: item.author},
            as_press=item.colour,
        )
        letter = self._cut(f"press-{at + 1}", item.author, item.text, envelope, item.when)
        return LetterContents(letter, letter.passages)

    def _cut(self, name: str, seat: str, text: str, envelope: Envelope, when: str = "") -> Letter:
        game, filed = self.game, envelope.for_the_cutter(when)
        if seat == GM:
            passages = gms_press(game, self.turn, text, filed)
        else:
            passages = _cut_once(game, self.stage, seat, text, envelope, filed)
        withdrawn = [
            " ".join(e.text.split()) for e in self.file.withdrawn_press if e.author == seat
        ]

        def as_seen(passage: Passage) -> Passage:
            """The editor has read what they typed."""
            words = " ".join(passage.words(text).split())
            is_gone = passage.matter is Kind.PRESS and any(
                w in words or words in w for w in withdrawn
            )
            is_talk = is_gone or passage.kind is Kind.TALK
            return passage.decided_as(Kind.TALK) if is_talk else passage

        id_ = f"{game.name}-{self.turn}-{name}".replace(" ", "-")
        return Letter(id_, text, envelope, list(map(as_seen, passages)))


# A command makes several proofs of a turn. A stage is known by its identity, and so is kept too.
_CUT = WeakKeyDictionary[Game, dict[Hashable, tuple[Stage, list[Passage]]]]()


def _cut_once(
    game: Game, stage: Stage, seat: str, text: str, envelope: Envelope, filed: Filed
) -> list[Passage]:
    # A letter under `post/` was cut when it was filed, so many zines have no need of this.
    from zine.letters.cutter import cut_typed

    known = _CUT.setdefault(game, {})
    key = id(stage), seat, text, envelope.sender, envelope.as_press, filed
    if key not in known:
        own = seat_in(game, stage, seat)
        names = [game.readers.name_of(envelope.sender)] if envelope.sender else []
        address = address_of(game.folder, envelope.sender)
        writer = Writer([own], names, editors_of(game.folder), given=own, address=address)
        if game.has_open_entry and not envelope.as_press:
            writer = replace(writer, seats=(), open_games=[own])
        known[key] = stage, cut_typed(text, writer, filed)
    return known[key][1]


def gms_press(game: Game, turn: str, text: str, filed: Filed) -> list[Passage]:
    """The editor's own words are never in doubt."""
    if not text.strip():
        raise Refusal.of("There is no text to file. Name a file of press, or paste it in.")
    return [Passage(0, len(text), Kind.PRESS, game.name, GM, turn, filed.colour or "", filed.when)]
