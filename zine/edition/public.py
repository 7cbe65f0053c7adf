"""An edition for the web, which travels further than the paper."""

from dataclasses import replace

from zine.edition.views import CreditPage, Edition, GameReport


def for_the_public(edition: Edition) -> Edition:
    """Without the players' contact details, who is to renew, or anyone's credit."""
    sections = tuple(
        replace(each, contacts=(), renewals=()) if isinstance(each, GameReport) else each
        for each in edition.sections
        if not isinstance(each, CreditPage)
    )
    return replace(edition, sections=sections)
