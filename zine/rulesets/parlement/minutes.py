"""What happened in a period. All of it is public, but for any lists that the chamber holds."""

from zine.rulesets.parlement.chamber import Candidate, Chamber, District, Group, Part, Row
from zine.rulesets.parlement.tables import BLOCS


class Division(Part):
    """`motion` has a letter for each measure, and so has each group's vote."""

    title: str
    motion: str
    votes: dict[Group, str]
    gains: dict[Group, Row] = {}


class Tally(Part):
    candidate: Candidate
    from_blocs: Row = (0,) * len(BLOCS)


class Entry(Part):
    """In the account of a party, or of an independent by his district."""

    who: str
    what: str
    crowns: int


class Minutes(Part):
    news: list[str] = []
    division: Division | None = None
    counts: dict[District, list[Tally]] = {}
    accounts: list[Entry] = []
    after: Chamber

    def book(self, who: str, what: str, crowns: int) -> None:
        """No money moves but through here."""
        if not crowns:
            return
        if who in self.after.independents:
            self.after.independents[who].crowns += crowns
        else:
            self.after.treasuries[who] += crowns
        if same := [each for each in self.accounts if (each.who, each.what) == (who, what)]:
            same[0].crowns += crowns
        else:
            self.accounts.append(Entry(who=who, what=what, crowns=crowns))
