"""Proposals for draws and concessions, and the secret votes on them."""

import re
from collections.abc import Mapping, Sequence

from zine.play.files import Notice, NoticeKind
from zine.source.english import listed


def proposal_words(proposal: Notice) -> str:
    if proposal.kind is NoticeKind.CONCESSION:
        return f"a concession to {listed(proposal.powers)}"
    if proposal.powers:
        return f"a draw between {listed(proposal.powers)}"
    return "a draw of all survivors"


def outcome_words(proposal: Notice, survivors: Sequence[str]) -> str:
    proposal = proposal.model_copy(update={"powers": proposal.powers or tuple(survivors)})
    return f"The players have agreed to {proposal_words(proposal)}."


def voted_on(words: str, proposals: Sequence[Notice], seats: Sequence[str]) -> list[Notice]:
    """The proposals that a vote in a letter is about: none, if that is not clear."""
    names = "|".join(map(re.escape, seats))
    # `England votes yes` names the voter, not a party to the draw.
    words = re.sub(rf"^\W*(as )?({names})\W+(?=(I )?vot)", "", words, flags=re.I)
    lower = words.lower()
    named = powers_named(words, seats)
    dias = bool(re.search(r"\bdias\b|\ball (the )?surviv", lower))
    kinds = [
        kind
        for kind, said in ((NoticeKind.DRAW, "draw|dias"), (NoticeKind.CONCESSION, "conce"))
        if re.search(said, lower)
    ]
    fitting = [
        each
        for each in proposals
        if (not kinds or each.kind in kinds)
        and (not named or named == set(each.powers))
        and not (dias and each.powers and not named)
    ]
    to_all = re.search(r"\b(all|both|any|every|everything)\b", lower)
    return fitting if len(fitting) == 1 or to_all else []


def powers_named(words: str, seats: Sequence[str]) -> set[str]:
    """By name, by its first letters, or by initials, as in `E/F` and `EFG`."""
    by_initial = {seat[:1]: seat for seat in seats}
    named = {
        seat
        for seat in seats
        if re.search(rf"\b{re.escape(seat)}|\b{re.escape(seat[:4])}\w*(an|ish)\b", words, re.I)
    }
    for word in re.findall(r"\b[A-Z](?:[/&+-][A-Z])+\b|\w{2,}", words):
        letters = re.findall(r"\w", word)
        if starting := [s for s in seats if len(word) > 2 and s.lower().startswith(word.lower())]:
            named.update(starting)
        elif set(letters) <= by_initial.keys():
            named.update(by_initial[letter] for letter in letters)
    return named


def passes(
    proposal: Notice, cast: Mapping[str, bool], voters: Sequence[str], house: Mapping[str, str]
) -> bool:
    def vote(seat: str) -> bool:
        proposer = seat == proposal.by and house["proposer"] == "agrees"
        return cast.get(seat, proposer or house["missing vote"] == "yes")

    return bool(voters) and all(map(vote, voters))
