"""What a report says of the players: calls, takeovers, proposals and contact details.

This is the only place where a name or an address enters a game's report.
"""

from collections.abc import Iterator

from zine.accounts.addresses import postal_address
from zine.blocks.games import SeatLabel
from zine.edition.turns import Instalment
from zine.edition.views import Contact
from zine.play.between_turns import PlayedTurn, Stage
from zine.play.files import START, Notice, NoticeKind
from zine.play.game import Game
from zine.play.votes import proposal_words
from zine.source.english import listed, possessive
from zine.source.people import Person


def public_name(game: Game, player: str) -> str:
    return "" if game.file.anonymous else game.readers.name_of(player)


def seat_labels(game: Game, stage: Stage, turn: PlayedTurn | None) -> dict[str, SeatLabel]:
    """Those who played the turn; for a seat unnamed when it was sealed, today's player."""
    if game.has_open_entry:
        # Each seat has its player's name already.
        return {seat: SeatLabel() for seat in (*stage.roster, *(turn.seal.players if turn else ()))}
    players, missed = (turn.seal.players, turn.seal.missed) if turn else ({}, ())
    labels = {}
    for seat, holder in stage.roster.items():
        idle = holder.disorder and not (turn and seat in (*turn.seal.heard, *turn.seal.taken_over))
        status = "NMR" if seat in missed else "Civil disorder" if idle else ""
        labels[seat] = SeatLabel(public_name(game, players.get(seat, holder.player)), status)
    return labels


def _with_minors(game: Game, seat: str) -> str:
    minors = game.diplomacy.seats.get(seat, ())[1:] if game.diplomacy else ()
    return f"{seat} (with {listed(minors)})" if minors else seat


def turn_news(game: Game, turn: PlayedTurn) -> Iterator[str]:
    seal = turn.seal
    for proposal in turn.before.proposals:
        if seal.proposals.get(proposal.id) is False:
            yield f"The proposal for {proposal_words(proposal)} fails."
    if turn.played is None:
        yield f"{game.stage_after(turn).result} These moves are not played."
    for seat in seal.taken_over:
        name = public_name(game, seal.players.get(seat, "")) or "The standby"
        yield f"{name} takes over {_with_minors(game, seat)}."
    for seat in seal.heard:
        holder = turn.before.roster[seat]
        if holder.standby and _was_announced(game, seat, turn):
            whose = possessive(seat, "’")
            yield f"{whose} player is back, and the standby is thanked and released."
        elif holder.disorder and not holder.vacant:
            yield f"{game.does(seat, 'is')} no longer in civil disorder."
    for seat in seal.disorder:
        yield f"{game.does(seat, 'goes')} into civil disorder."
    # A first Winter that the house rules always separate is no news.
    state = turn.before.state
    if seal.separated and game.rules.turn(state) != game.rules.turn(state, separated=True):
        yield "The seasons are separated. Orders sent for the rest of this deadline stay on file."


def _was_announced(game: Game, seat: str, turn: PlayedTurn) -> bool:
    before = {START, *(each.id for each in turn.before.earlier)}
    calls = [
        each
        for each in game.notices
        if each.kind is NoticeKind.STANDBY and seat in each.powers and each.after in before
    ]
    return not turn.before.roster[seat].vacant and (
        not calls or calls[-1].id in game.printed_notices
    )


def notice_words(game: Game, notice: Notice, stage: Stage) -> str:
    """Nothing, for one that later turns have overtaken or that is printed in another way."""
    seat = "".join(notice.powers)
    name, kind = public_name(game, notice.player), notice.kind
    if (
        kind is NoticeKind.STANDBY
        and stage.roster[seat].standby == notice.player
        and not stage.result
    ):
        return (
            f"{name} is asked to stand by for {_with_minors(game, seat)}, and to send orders."
            if name
            else f"A standby is called for {_with_minors(game, seat)}."
        )
    if notice in stage.proposals and not stage.result:
        missing = f"A vote not received counts as {game.house['missing vote']}."
        return f"Proposed: {proposal_words(notice)}. Vote with your next moves. {missing}"
    if kind is NoticeKind.HOLD and notice.after == stage.after and not stage.result:
        return f"The game is held over. {notice.text}".strip()
    if kind is NoticeKind.DISORDER and stage.roster[seat].disorder:
        return f"{game.does(seat, 'goes')} into civil disorder."
    return {
        NoticeKind.NOTE: notice.text,
        NoticeKind.CORRECTION: notice.text,
        NoticeKind.AMENDMENT: notice.text,
        NoticeKind.EDIT: f"The GM has changed the position. {notice.text}",
        NoticeKind.RESIGNATION: f"{possessive(seat, '’')} player has resigned.",
        NoticeKind.REPLACEMENT: f"{name or 'A new player'} now plays {_with_minors(game, seat)}.",
    }.get(kind, "").strip()


def contacts(part: Instalment) -> Iterator[Contact]:
    game = part.game
    if game.file.anonymous or game.has_open_entry or part.stage.result:
        return
    people = game.folder.people
    joining = {game.readers.id_of(notice.player) for notice in part.notices}
    joining |= {
        turn.seal.players.get(seat, "") for turn in part.turns for seat in turn.seal.taken_over
    }
    everyone = part.is_start or game.house["addresses"] == "always"
    for seat, holder in part.stage.roster.items():
        for player, role in ((holder.player, seat), (holder.standby, f"{seat} standby")):
            person = people.get(game.readers.id_of(player))
            if person is None:
                continue
            moved = _has_moved(game, person)
            details = {
                "address": ", ".join(postal_address(game.folder, person)),
                "email": person.email,
                "phone": person.phone,
            }
            shown = tuple(details[kind] for kind in person.print if details[kind])
            if (shown or part.is_start) and (everyone or moved or person.id in joining):
                yield Contact(role, person.name, shown, moved)


def _has_moved(game: Game, person: Person) -> bool:
    """Since the last issue that was posted to them."""
    sent = game.folder.history.last_copies.get(person.id)
    last = sent.address if sent else ()
    return "address" in person.print and bool(last) and last != postal_address(game.folder, person)
