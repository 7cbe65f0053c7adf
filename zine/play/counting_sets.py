"""Of all the letters on file for a turn, those that count for each seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from zine.diplomacy.postal.switch_choices import without_choices
from zine.gamekit.protocol import Dossier, Submission
from zine.letters.passages import Kind, Passage
from zine.letters.revisions import Revision, revision, without_rest_stands
from zine.play.between_turns import Stage
from zine.play.files import REFUSED, OrderSet
from zine.play.game import Game
from zine.play.letter_contents import LetterContents, TurnPost
from zine.play.letters import Letter


@dataclass(frozen=True)
class OnFile:
    """What one person has on file for a seat."""

    submission: Submission | None = None
    # Every letter that counts, for its press and votes, even if its orders were replaced.
    letters: tuple[LetterContents, ...] = ()
    # The places in the seat's list of the sets in `submission`, and of the letters in which no
    # order could be read.
    sets: tuple[int, ...] = ()
    unreadable: tuple[int, ...] = ()
    # What may be orders, in the letters since the last set that replaced another.
    unclear: tuple[tuple[Letter, Passage], ...] = ()
    from_standby: bool = False

    @property
    def wrote(self) -> bool:
        return bool(self.sets or self.unreadable)

    @property
    def unclear_queries(self) -> list[tuple[str, str]]:
        return [(query_words(letter, each), each.why) for letter, each in self.unclear]


def query_words(letter: Letter, passage: Passage) -> str:
    words = " ".join(passage.words(letter.text)[:600].split()).strip(" ,;")
    return words if len(words) < 300 else f"{words[:300]}…"


def is_waiting(order_set: OrderSet) -> bool:
    return bool(order_set.held) and not order_set.ruling


def counts(order_set: OrderSet) -> bool:
    return order_set.ruling != REFUSED and not is_waiting(order_set)


def sets_from(
    game: Game, stage: Stage, post: TurnPost, seat: str, standby: bool
) -> dict[int, OrderSet]:
    """The player's sets or the called standby's, by their places in the seat's list."""
    holder = stage.roster[seat]
    player, called = game.reader_id(holder.player), game.reader_id(holder.standby)

    def is_theirs(order_set: OrderSet) -> bool:
        if not order_set.standby:
            return not standby
        sender = game.reader_id(order_set.sender)
        # A standby who is given the seat outright keeps what they have sent.
        if sender and sender == player and not called:
            return not standby
        # One from anyone else was held. Without that mark, it is from a standby called earlier.
        return standby and bool(called) and (sender in ("", called) or bool(order_set.held))

    return {at: each for at, each in post.sets(seat).items() if is_theirs(each)}


def hand(game: Game, stage: Stage, post: TurnPost, seat: str, standby: bool) -> OnFile:
    rulings = {ruling.text: ruling.means for ruling in post.file.rulings.get(seat, ())}
    carried = None if standby else _carried(game, stage, seat)
    texts = list(carried.texts) if carried else []
    is_carried = bool(texts)
    replaced: list[tuple[str, ...]] = []
    letters, sets, unreadable = [], list[int](), list[int]()
    unclear: list[tuple[Letter, Passage]] = []
    for index, order_set in sets_from(game, stage, post, seat, standby).items():
        if not counts(order_set):
            continue
        letters.append(contents := post.contents(seat, index))
        amends = bool(texts) and _amends(game, stage, seat, order_set, contents, texts)
        text = without_rest_stands(contents.orders) if amends else contents.orders
        glance = game.rules.glance(stage.state, seat, text, rulings)
        # A letter with no order in it never wipes out those on file.
        if glance.has_orders and amends:
            texts, sets = [*texts, text], [*sets, index]
        elif glance.has_orders:
            replaced = [tuple(texts), *replaced] if texts and not is_carried else replaced
            texts, sets, is_carried, unreadable, unclear = [text], [index], False, [], []
        elif glance.has_queries:
            unreadable.append(index)
        unclear += [(contents.letter, each) for each in contents.unclear(Kind.ORDERS)]
    texts += [post.contents(seat, index).orders for index in unreadable]
    rulings = {**carried.rulings, **rulings} if carried and is_carried else rulings
    submission = Submission(tuple(texts), rulings, is_carried, tuple(replaced)) if texts else None
    return OnFile(
        submission, tuple(letters), tuple(sets), tuple(unreadable), tuple(unclear), standby
    )


def _amends(
    game: Game,
    stage: Stage,
    seat: str,
    entry: OrderSet,
    contents: LetterContents,
    earlier: Sequence[str],
) -> bool:
    if entry.amends is not None:
        return entry.amends
    said = what_it_says(game, stage, seat, contents)
    if said in (Revision.AMENDS, Revision.REPLACES):
        return said is Revision.AMENDS
    if game.house["later sets"] == "merge":
        return True
    if game.rules.glance(stage.state, seat, contents.orders, {}).only_adds:
        return True
    may_be_partial = said is Revision.CHANGES or not contents.follows_house_rule
    return may_be_partial and is_partial(game, stage, seat, contents.orders, earlier)


def is_partial(game: Game, stage: Stage, seat: str, orders: str, earlier: Sequence[str]) -> bool:
    """Whether to replace the earlier texts with these orders would leave more units unordered."""

    def unordered(texts: Sequence[str]) -> set[str]:
        dossier: Dossier[object] = Dossier({seat: Submission(tuple(texts), {})})
        return set(game.rules.read(stage.state, dossier, seat).unordered)

    alone = unordered([orders])
    return bool(alone and alone - unordered(earlier))


def what_it_says(game: Game, stage: Stage, seat: str, contents: LetterContents) -> Revision:
    """`Switch Bur` is no word of amendment, but with no order beside it, it replaces none."""
    if not game.diplomacy:
        return contents.revision
    (rest,), choices = without_choices(game.diplomacy, [contents.orders])
    if not choices:
        return contents.revision
    for choice in choices:
        rest = rest.replace(choice.text, "")
    has_orders = game.rules.glance(stage.state, seat, rest, {}).has_orders
    return revision(rest) if has_orders else Revision.AMENDS


def counting_hand(game: Game, stage: Stage, post: TurnPost, seat: str) -> OnFile:
    """The player's own, unless a standby has ordered and the player has left or missed the turn."""
    own = hand(game, stage, post, seat, standby=False)
    standby = hand(game, stage, post, seat, standby=True)
    if standby.sets and (stage.roster[seat].vacant or _has_missed(game, stage, seat, own)):
        return standby
    return own


def _has_missed(game: Game, stage: Stage, seat: str, own: OnFile) -> bool:
    return not own.wrote and own.submission is None and seat in game.rules.due(stage.state)


def counting_hands(game: Game, stage: Stage, post: TurnPost) -> dict[str, OnFile]:
    return {seat: counting_hand(game, stage, post, seat) for seat in game.rules.seats}


def players(game: Game, stage: Stage, hands: Mapping[str, OnFile]) -> dict[str, str]:
    """Who plays each seat in this turn, by id. It is "" if no one is named."""
    return {
        seat: game.reader_id(holder.standby if hands[seat].from_standby else holder.player)
        for seat, holder in stage.roster.items()
    }


def post_of(game: Game, stage: Stage, turn_id: str) -> TurnPost:
    return TurnPost(game, stage, game.turn_file(turn_id))


def _carried(game: Game, stage: Stage, seat: str) -> Submission | None:
    """When seasons were separated, the orders sent for the part put off stay on file."""
    last = stage.last
    if last is None or not last.seal.separated:
        return None
    sent = counting_hand(game, last.before, post_of(game, last.before, last.id), seat).submission
    if sent is None:
        return None
    # A letter of builds alone was used up with them, and is no set of moves.
    dossier = Dossier({seat: sent._replace(carried=True)}, earlier=[last.played])
    return sent if game.rules.read(stage.state, dossier, seat).understood else None
