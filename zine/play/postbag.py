"""Of all the letters on file for a turn, those that count for each seat."""

from dataclasses import dataclass

from zine.play.files import REFUSED, OrderSet, TurnFile
from zine.play.game import Game
from zine.play.letters import Parts, take_apart, without_rest_stands
from zine.play.stage import Stage
from zine.rulesets.protocol import Submission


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


def is_waiting(order_set: OrderSet) -> bool:
    return bool(order_set.held) and not order_set.ruling


def rulings_for(file: TurnFile, seat: str) -> dict[str, str]:
    return {ruling.text: ruling.means for ruling in file.rulings.get(seat, ())}


def hand(game: Game, stage: Stage, file: TurnFile, seat: str, standby: bool) -> Hand:
    rulings = rulings_for(file, seat)
    carried = None if standby else _carried(game, stage, seat)
    texts = list(carried.texts) if carried else []
    is_carried = bool(texts)
    letters, sets, unreadable = [], list[int](), list[int]()
    called = game.reader_id(stage.roster[seat].standby)
    for index, order_set in enumerate(file.orders.get(seat, ())):
        if order_set.standby != standby or order_set.ruling == REFUSED or is_waiting(order_set):
            continue
        if standby and (not called or game.reader_id(order_set.sender) not in ("", called)):
            continue
        letters.append(parts := take_apart(order_set.text))
        said = parts.amends if order_set.amends is None else order_set.amends
        amends = bool(texts) and (game.house["later sets"] == "merge" if said is None else said)
        text = without_rest_stands(parts.orders) if amends else parts.orders
        glance = game.rules.glance(stage.state, seat, text, rulings)
        # A letter with no order in it never wipes out those on file.
        if glance.has_orders and amends:
            texts, sets = [*texts, text], [*sets, index]
        elif glance.has_orders:
            texts, sets, is_carried, unreadable = [text], [index], False, []
        elif glance.has_queries:
            unreadable.append(index)
    texts += [take_apart(file.orders[seat][index].text).orders for index in unreadable]
    rulings = {**carried.rulings, **rulings} if carried and is_carried else rulings
    submission = Submission(tuple(texts), rulings, is_carried) if texts else None
    return Hand(submission, tuple(letters), tuple(sets), tuple(unreadable), standby)


def counting_hand(game: Game, stage: Stage, file: TurnFile, seat: str) -> Hand:
    """The player's own, unless there is none or the seat is vacant, and a standby has ordered."""
    own = hand(game, stage, file, seat, standby=False)
    if own.submission and not stage.roster[seat].vacant:
        return own
    standby = hand(game, stage, file, seat, standby=True)
    return standby if standby.sets else own


def _carried(game: Game, stage: Stage, seat: str) -> Submission | None:
    """When seasons were separated, the orders sent for the part put off stay on file."""
    last = stage.last
    if last is None or not last.seal.separated:
        return None
    return counting_hand(game, last.before, game.turn_file(last.id), seat).submission
