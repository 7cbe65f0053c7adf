"""Proposals for draws and concessions, and the secret votes on them."""

import re
from collections.abc import Mapping, Sequence

from zine.play.files import Kind, Notice


def _listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if names[1:] else "".join(names)


def proposal_words(proposal: Notice) -> str:
    if proposal.kind is Kind.CONCESSION:
        return f"a concession to {_listed(proposal.powers)}"
    return (
        f"a draw between {_listed(proposal.powers)}"
        if proposal.powers
        else "a draw of all survivors"
    )


def outcome_words(proposal: Notice) -> str:
    return f"The players have agreed to {proposal_words(proposal)}."


def voted_on(words: str, proposals: Sequence[Notice], seats: Sequence[str]) -> list[Notice]:
    """The proposals that a vote in a letter is about: none, if that is not clear."""
    lower = words.lower()
    initials = re.search(
        r"\b[A-Z](?:[/-][A-Z])+\b|\b(?!YES|NO|DIAS|DRAW|VOTE|THE|ALL|TO|ON|AYE|NAY)[A-Z]{2,5}\b",
        words,
    )
    letters = initials[0] if initials else ""
    named = {seat for seat in seats if seat[0] in letters or seat.lower()[:4] in lower}
    kinds = [
        kind
        for kind, said in ((Kind.DRAW, "draw|dias"), (Kind.CONCESSION, "conce"))
        if re.search(said, lower)
    ]
    fitting = [
        each
        for each in proposals
        if (not kinds or each.kind in kinds) and (not named or named == set(each.powers))
    ]
    to_all = re.search(r"\b(all|both|any|every|everything)\b", lower)
    return fitting if len(fitting) == 1 or to_all else []


def passes(
    proposal: Notice, cast: Mapping[str, bool], voters: Sequence[str], house: Mapping[str, str]
) -> bool:
    def vote(seat: str) -> bool:
        proposer = seat == proposal.by and house["proposer"] == "agrees"
        return cast.get(seat, proposer or house["missing vote"] == "yes")

    return bool(voters) and all(map(vote, voters))
