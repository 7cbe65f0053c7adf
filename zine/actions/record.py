"""An issue's record. Labels, copies and e-mail are all made from one, published or not.

A published issue goes to its readers at today's addresses. The rest is as recorded.
"""

from datetime import date
from decimal import Decimal
from typing import Any

from pydantic import BaseModel

from zine.accounts.mailing import Mailing
from zine.accounts.postage import postage_for, printing_for
from zine.edition.assemble import Draft
from zine.edition.entries import IssueTerms
from zine.source.folder import Folder
from zine.source.formats import PUBLICATION
from zine.source.published import Copy, PrivateNote, Published
from zine.source.splice import Inline, dump
from zine.typeset.issue import Pages

_HEADER = "# Written on publishing. Balances and reprints come from this file: do not edit it.\n"


def record_of(folder: Folder, draft: Draft, pages: Pages, today: date) -> Published:
    settings, count = folder.settings, pages.pdf.pages
    turns: dict[str, tuple[str, ...]] = {}
    notices: dict[str, tuple[str, ...]] = {}
    for part in draft.instalments:
        name = part.game.name
        turns[name] = (*turns.get(name, ()), *(turn.id for turn in part.turns))
        notices[name] = (*notices.get(name, ()), *part.notice_ids)
    reports = [each for each in draft.edition.sections if each.kind == "game"]
    posted = [copy for copy in draft.mailing.copies if copy.address]
    postage = (postage_for(settings, count, copy.country, copy.copies) for copy in posted)
    printing = printing_for(settings, count, draft.file.cost) or Decimal(0)
    return Published.model_construct(
        format=PUBLICATION,
        issue=draft.name,
        previous=next(reversed(folder.records), ""),
        published=today,
        date=draft.file.date,
        number=draft.edition.number,
        deadline=draft.file.deadline,
        currency=settings.currency,
        pages=count,
        printing=printing * sum(copy.copies for copy in posted),
        postage=sum(filter(None, postage), Decimal(0)),
        turns=turns,
        notices=notices,
        rules={part.game.name: part.game.chosen_rules for part in draft.instalments},
        records=draft.told,
        game_pages={
            part.game.name: pages.numbers[report.anchor]
            for part, report in reversed(list(zip(draft.instalments, reports, strict=True)))
        },
        panel=pages.panel,
        fillers=tuple(draft.edition.fillers.index(each) + 1 for each in pages.fillers),
        booked=list(draft.mailing.booked),
        fees=list(draft.mailing.fees),
        copies=list(draft.mailing.copies),
        briefings=draft.briefings,
    )


def for_labels(folder: Folder, name: str, terms: IssueTerms, mailing: Mailing) -> Published:
    """As much of the record as labels need, none of which waits for the pages."""
    return Published.model_construct(
        issue=name,
        published=date.today(),
        date=terms.date,
        number=terms.number,
        deadline=terms.deadline,
        currency=folder.settings.currency,
        copies=list(mailing.copies),
    )


def _stated(model: BaseModel) -> dict[str, Any]:
    """What differs from the default, with keys as an editor would type them."""
    fields = type(model).model_fields
    return {
        key.replace("_", " "): getattr(model, key)
        for key, field in fields.items()
        if getattr(model, key) != field.default
    }


def _addressed(item: Copy | PrivateNote) -> dict[str, Any]:
    return _stated(item) | {"address": "\n".join(item.address)}


def record_text(record: Published) -> str:
    briefings = [
        _stated(each) | {"notes": list(map(_addressed, each.notes))} for each in record.briefings
    ]
    lists = {
        "booked": [Inline(_stated(each)) for each in record.booked],
        "fees": [Inline(_stated(fee)) for fee in record.fees],
        "copies": list(map(_addressed, record.copies)),
        "briefings": briefings,
    }
    panel = {"panel": _stated(record.panel)} if record.panel else {}
    return _HEADER + dump({**_stated(record), **panel, **lists})
