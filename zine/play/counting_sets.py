"""Of all the letters on file for a turn, those that count for each seat."""

from collections.abc import Sequence

from zine.diplomacy.postal.switch_choices import without_choices
from zine.gamekit.protocol import Dossier, Glance, Receipt, Submission
from zine.letters.origin import SentBy
from zine.letters.passages import MATTERS, Kind, Passage
from zine.letters.revisions import Revision, asks_for_separation, revision, without_rest_stands
from zine.play.files import REFUSED, OrderSet
from zine.play.letter_contents import LetterContents, TurnPost
from zine.play.letters import Letter


def query_words(letter: Letter, passage: Passage) -> str:
    words = " ".join(passage.words(letter.text)[:600].split()).strip(" ,;")
    return words if len(words) < 300 else f"{words[:300]}…"


def is_waiting(order_set: OrderSet) -> bool:
    return bool(order_set.held) and not order_set.ruling


def counts(order_set: OrderSet) -> bool:
    return order_set.ruling != REFUSED and not is_waiting(order_set)


class OnFile:
    """What one person has on file for a seat: its player, or else the standby who is called.

    With `as_accepted`, their latest set is read as it would count, even while it is held.
    With `for_its_player`, it has only what is fit to be sent to that person.
    """

    def __init__(
        self,
        post: TurnPost,
        seat: str,
        standby: bool,
        as_accepted: bool = False,
        for_its_player: bool = False,
    ) -> None:
        self.for_its_player = for_its_player
        self.post, self.seat, self.from_standby = post, seat, standby
        self._game, self._state = post.game, post.stage.state
        self.person = post.game.readers.in_seat(post.stage, seat, standby)
        # All of their sets, by their places in the seat's list.
        self.sets = {at: each for at, each in post.sets(seat).items() if self._is_theirs(each)}
        if for_its_player:
            self.sets = {at: each for at, each in self.sets.items() if self._may_be_sent(at, each)}
        # Every letter that counts, for its press and votes, even if its orders were replaced.
        self.letters: list[LetterContents] = []
        # The places of the sets in `submission`, and of the letters in which no order can be read.
        self.used: list[int] = []
        self.unreadable: list[int] = []
        # What may be orders, in the letters since the last set that replaced another.
        self.unclear: list[tuple[Letter, Passage]] = []
        self.submission = self._read(max(self.sets, default=None) if as_accepted else None)

    @property
    def wrote(self) -> bool:
        return bool(self.used or self.unreadable)

    @property
    def unclear_queries(self) -> list[tuple[str, str]]:
        quoted = ((letter, each) for letter, each in self.unclear if self.may_quote(letter))
        return [(query_words(letter, each), each.why) for letter, each in quoted]

    def may_quote(self, letter: Letter) -> bool:
        """A seat's new player is told its orders, but not what else the last one wrote."""
        return not self.for_its_player or letter.envelope.sender == self.person

    def _may_be_sent(self, at: int, order_set: OrderSet) -> bool:
        contents = self.post.contents(self.seat, at)
        if contents.letter.envelope.sent_by is SentBy.PROGRAM:
            return counts(order_set) and any(each.kind in MATTERS for each in contents.passages)
        return counts(order_set) or self.may_quote(contents.letter)

    @property
    def asks_for_separation(self) -> bool:
        return asks_for_separation("\n".join(each.orders for each in self.letters))

    def _is_theirs(self, order_set: OrderSet) -> bool:
        game, stage = self._game, self.post.stage
        if not order_set.standby:
            return not self.from_standby
        sender = game.readers.id_of(order_set.sender)
        called = game.readers.in_seat(stage, self.seat, standby=True)
        if not called:
            # A standby who is given the seat outright keeps what they have sent.
            return bool(sender) and sender == self.person
        # One from anyone else was held. Without that mark, it is from a standby called earlier.
        return self.from_standby and (sender in ("", called) or bool(order_set.held))

    def _read(self, accepted: int | None) -> Submission | None:
        post, seat = self.post, self.seat
        rulings = {ruling.text: ruling.means for ruling in post.file.rulings.get(seat, ())}
        carried = None if self.from_standby else self._carried()
        texts = list(carried.texts) if carried else []
        replaced: list[tuple[str, ...]] = []
        for at, order_set in self.sets.items():
            if order_set.ruling == REFUSED or (is_waiting(order_set) and at != accepted):
                continue
            self.letters.append(contents := post.contents(seat, at))
            amends = bool(texts) and self._amends(order_set, contents, texts)
            text = without_rest_stands(contents.orders) if amends else contents.orders
            glance = self._game.rules.glance(self._state, seat, text, rulings)
            # A letter with no order in it never wipes out those on file.
            if glance.has_orders and amends:
                texts.append(text)
                self.used.append(at)
            elif glance.has_orders:
                if texts and not carried:
                    replaced.insert(0, tuple(texts))
                texts, carried = [text], None
                self.used, self.unreadable, self.unclear = [at], [], []
            elif glance.has_queries:
                self.unreadable.append(at)
            self.unclear += [(contents.letter, each) for each in contents.unclear(Kind.ORDERS)]
        texts += [post.contents(seat, at).orders for at in self.unreadable]
        rulings = {**carried.rulings, **rulings} if carried else rulings
        passages = (each for letter in self.letters for each in letter.of_kind(Kind.ORDERS))
        ruled_in = tuple(each.means for each in passages if each.means)
        sent = Submission(tuple(texts), rulings, bool(carried), tuple(replaced), ruled_in)
        return sent if texts else None

    def _carried(self) -> Submission | None:
        """When seasons were separated, the orders sent for the part put off stay on file."""
        last = self.post.stage.last
        if last is None or not last.seal.separated:
            return None
        sent = counting_for(TurnPost(self._game, last.before), self.seat).submission
        if sent is None:
            return None
        # A letter of builds alone was used up with them, and is no set of moves.
        dossier = Dossier({self.seat: sent._replace(carried=True)}, earlier=[last.played])
        return sent if self._game.rules.read(self._state, dossier, self.seat).understood else None

    def glance(self, text: str) -> Glance:
        return self._game.rules.glance(self._state, self.seat, text, {})

    def _amends(self, entry: OrderSet, contents: LetterContents, earlier: Sequence[str]) -> bool:
        if entry.amends is not None:
            return entry.amends
        said = self.revision_by(contents)
        if said in (Revision.AMENDS, Revision.REPLACES):
            return said is Revision.AMENDS
        if self._game.house["later sets"] == "merge" or self.glance(contents.orders).only_adds:
            return True
        if contents.letter.envelope.answers_receipt:
            # A receipt promises that the other orders stand, unless a whole set is sent.
            alone = self._receipt_of(contents.orders)
            return bool(alone.unordered) or len(alone.written) == 1
        may_be_partial = said is Revision.CHANGES or not contents.follows_house_rule
        return may_be_partial and self.is_partial(contents.orders, earlier)

    def is_partial(self, orders: str, earlier: Sequence[str]) -> bool:
        """Whether these orders, in place of the earlier texts, would leave more units unordered."""
        alone = set(self._receipt_of(orders).unordered)
        return bool(alone and alone.difference(self._receipt_of(*earlier).unordered))

    def _receipt_of(self, *texts: str) -> Receipt:
        dossier: Dossier[object] = Dossier({self.seat: Submission(texts, {})})
        return self._game.rules.read(self._state, dossier, self.seat)

    def revision_by(self, contents: LetterContents) -> Revision:
        """`Switch Bur` is no word of amendment, but with no order beside it, it replaces none."""
        if not self._game.diplomacy:
            return contents.revision
        (rest,), choices = without_choices(self._game.diplomacy, [contents.orders])
        if not choices:
            return contents.revision
        for choice in choices:
            rest = rest.replace(choice.text, "")
        return revision(rest) if self.glance(rest).has_orders else Revision.AMENDS


def counting_for(post: TurnPost, seat: str) -> OnFile:
    """The player's own, unless a standby has ordered and the player has left or missed the turn."""
    own, standby = OnFile(post, seat, standby=False), OnFile(post, seat, standby=True)
    if not standby.used:
        return own
    has_missed = own.submission is None and seat in post.game.due(post.stage)
    return standby if has_missed or post.stage.roster[seat].vacant else own
