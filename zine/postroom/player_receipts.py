"""A receipt as its player is sent it, with their queries as questions and their orders on a map."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from zine.blocks.diagram import Diagram, Piece
from zine.letters.origin import SentBy
from zine.letters.passages import MATTERS, Kind
from zine.play.adjudication import Proof
from zine.play.counting_sets import OnFile, query_words
from zine.play.letters import Letter
from zine.postroom.receipts import Acknowledgement, acknowledge_own, own_dossier, press_apart
from zine.source.cache import digest
from zine.source.mistakes import Findings


@dataclass(frozen=True)
class PlayerReceipt:
    own: OnFile
    acknowledgement: Acknowledgement
    # The one that it answers.
    letter: Letter
    # Changes when the player has something new to be told.
    version: str


def player_receipt(proof: Proof, seat: str, standby: bool) -> PlayerReceipt | None:
    """None if they have not written for this turn, or their latest letter came through a list."""
    own = OnFile(proof.post, seat, standby, as_accepted=True, for_its_player=True)
    sets = [proof.post.contents(seat, at) for at in own.sets]
    theirs = [e for e in (*press_apart(own), *sets) if e.letter.envelope.sender == own.person]
    if not theirs:
        return None
    latest = latest_of(each.letter for each in theirs)
    if latest.envelope.sent_by is not SentBy.PERSON:
        return None
    told = acknowledge_own(proof, own, Findings())
    # The same unclear words again are nothing new, or a responder could keep us answering.
    plain = [e.letter.text for e in theirs if any(p.kind in MATTERS for p in e.passages)]
    held = [(each.held, each.ruling) for each in own.sets.values() if each.held or each.ruling]
    queried = sorted({words for words, _ in told.receipt.queried})
    press = [each.text for each in told.press]
    facts = (plain, held, told.receipt.understood, queried, press, sorted(set(told.withheld)))
    return PlayerReceipt(own, told, latest, digest(repr(facts))[:12])


def latest_of(letters: Iterable[Letter]) -> Letter:
    return max(letters, key=lambda each: 0 if each.is_typed else int(each.id))


def question(words: str, why: str) -> str:
    return f'What did you mean by "{words}"? {why}'.strip()


def unrouted_questions(letter: Letter) -> list[str]:
    """On what may be orders, for a game that is not known."""
    if letter.envelope.sent_by is not SentBy.PERSON:
        return []
    unrouted = (each for each in letter.passages if each.maybe is Kind.ORDERS and not each.game)
    return [question(query_words(letter, each), each.why) for each in unrouted]


def own_orders_map(own: OnFile) -> Diagram | None:
    """The public position, and what this seat's orders would do if no one else sent any."""
    game, state, seat = own.post.game, own.post.stage.state, own.seat
    rules, variant = game.rules, game.diplomacy
    if not (variant and own.submission and own.used):
        return None
    # A hidden piece, or a switch that is not yet announced, would show in which orders are void.
    if game.secrets or (variant.switching and rules.position_in(state).switch):
        return None
    public = rules.diagram(state, None)
    meant = rules.intentions(rules.adjudicate(state, own_dossier(own)).played, seat)
    if not (public and meant) or meant == public:
        return None

    def pieces(standing: tuple[Piece, ...], ordered: tuple[Piece, ...]) -> tuple[Piece, ...]:
        def is_own(piece: Piece) -> bool:
            return seat in (piece.power, rules.seat_for(state, piece.power))

        return (*(each for each in standing if not is_own(each)), *filter(is_own, ordered))

    return replace(
        public,
        units=pieces(public.units, meant.units),
        dislodged=pieces(public.dislodged, meant.dislodged),
        lost=pieces((), meant.lost),
        arrows=meant.arrows,
    )
