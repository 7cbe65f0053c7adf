"""Of all the letters on file for a turn, those that count for each seat."""

from collections.abc import Mapping
from dataclasses import dataclass

from zine.play.files import REFUSED, OrderSet, TurnFile
from zine.play.game import Game
from zine.play.letters import Parts, take_apart, without_rest_stands
from zine.play.stage import Stage
from zine.rulesets.protocol import Submission
from zine.rulesets.standard.choices import without_choices


@dataclass(frozen=True)
class Hand:
    """What one person has on file for a seat."""

    submission: Submission | None = None
    # Every letter that counts, for its press and votes, even if its orders were replaced.
    letters: tuple[Parts, ...] = ()
    # The places in the seat's list of the sets in `submission`, and of the letters in which no
    # order could be read.
    sets: tuple[int, ...] = ()
    unreadable: tuple[int, ...] = ()
    from_standby: bool = False

    @property
    def wrote(self) -> bool:
        return bool(self.sets or self.unreadable)

    @property
    def votes(self) -> list[tuple[str, bool]]:
        return [vote for letter in self.letters for vote in letter.votes]


def is_waiting(order_set: OrderSet) -> bool:
    return bool(order_set.held) and not order_set.ruling


def counts(order_set: OrderSet) -> bool:
    return order_set.ruling != REFUSED and not is_waiting(order_set)


def sets_from(
    game: Game, stage: Stage, file: TurnFile, seat: str, standby: bool
) -> dict[int, OrderSet]:
    """The player's sets or the called standby's, by their places in the seat's list."""
    chair = stage.roster[seat]
    player, called = game.reader_id(chair.player), game.reader_id(chair.standby)

    def is_theirs(order_set: OrderSet) -> bool:
        if not order_set.standby:
            return not standby
        sender = game.reader_id(order_set.sender)
        # A standby who is given the seat outright keeps what they have sent.
        if sender and sender == player and not called:
            return not standby
        # One from anyone else was held. Without that mark, it is from a standby called earlier.
        return standby and bool(called) and (sender in ("", called) or bool(order_set.held))

    return {at: each for at, each in enumerate(file.orders.get(seat, ())) if is_theirs(each)}


def hand(game: Game, stage: Stage, file: TurnFile, seat: str, standby: bool) -> Hand:
    rulings = {ruling.text: ruling.means for ruling in file.rulings.get(seat, ())}
    carried = None if standby else _carried(game, stage, seat)
    texts = list(carried.texts) if carried else []
    is_carried = bool(texts)
    replaced: list[tuple[str, ...]] = []
    letters, sets, unreadable = [], list[int](), list[int]()
    for index, order_set in sets_from(game, stage, file, seat, standby).items():
        if not counts(order_set):
            continue
        letters.append(parts := take_apart(order_set.text, game.rules.votes_are_orders))
        said = _amends(game, stage, seat, parts) if order_set.amends is None else order_set.amends
        amends = bool(texts) and (game.house["later sets"] == "merge" if said is None else said)
        text = without_rest_stands(parts.orders) if amends else parts.orders
        glance = game.rules.glance(stage.state, seat, text, rulings)
        amends |= bool(texts) and said is None and glance.only_adds
        # A letter with no order in it never wipes out those on file.
        if glance.has_orders and amends:
            texts, sets = [*texts, text], [*sets, index]
        elif glance.has_orders:
            replaced = [tuple(texts), *replaced] if texts and not is_carried else replaced
            texts, sets, is_carried, unreadable = [text], [index], False, []
        elif glance.has_queries:
            unreadable.append(index)
    unread = (file.orders[seat][index].text for index in unreadable)
    texts += [take_apart(text, game.rules.votes_are_orders).orders for text in unread]
    rulings = {**carried.rulings, **rulings} if carried and is_carried else rulings
    submission = Submission(tuple(texts), rulings, is_carried, tuple(replaced)) if texts else None
    return Hand(submission, tuple(letters), tuple(sets), tuple(unreadable), standby)


def _amends(game: Game, stage: Stage, seat: str, parts: Parts) -> bool | None:
    """`Switch Bur` is no word of amendment, but with no order beside it, it replaces none."""
    if not game.diplomacy:
        return parts.amends
    (rest,), choices = without_choices(game.diplomacy, [parts.orders])
    if not choices:
        return parts.amends
    for choice in choices:
        rest = rest.replace(choice.text, "")
    return not game.rules.glance(stage.state, seat, rest, {}).has_orders or take_apart(rest).amends


def counting_hand(game: Game, stage: Stage, file: TurnFile, seat: str) -> Hand:
    """The player's own, unless a standby has ordered and the player has left or missed the turn."""
    own = hand(game, stage, file, seat, standby=False)
    standby = hand(game, stage, file, seat, standby=True)
    if standby.sets and (stage.roster[seat].vacant or _has_missed(game, stage, seat, own)):
        return standby
    return own


def _has_missed(game: Game, stage: Stage, seat: str, own: Hand) -> bool:
    if own.wrote or seat not in game.rules.due(stage.state):
        return False
    # What was carried over from a separated deadline may hold nothing for this part of it.
    carried = own.submission
    return carried is None or not any(
        game.rules.glance(stage.state, seat, text, carried.rulings).has_orders
        for text in carried.texts
    )


def counting_hands(game: Game, stage: Stage, file: TurnFile) -> dict[str, Hand]:
    return {seat: counting_hand(game, stage, file, seat) for seat in game.rules.seats}


def players(game: Game, stage: Stage, hands: Mapping[str, Hand]) -> dict[str, str]:
    """Who plays each seat in this turn, by id. It is "" if no one is named."""
    return {
        seat: game.reader_id(chair.standby if hands[seat].from_standby else chair.player)
        for seat, chair in stage.roster.items()
    }


def _carried(game: Game, stage: Stage, seat: str) -> Submission | None:
    """When seasons were separated, the orders sent for the part put off stay on file."""
    last = stage.last
    if last is None or not last.seal.separated:
        return None
    return counting_hand(game, last.before, game.turn_file(last.id), seat).submission
