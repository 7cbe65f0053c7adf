"""`zine.yaml` as forms; the launcher; and closing the desk."""

import threading
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request
from werkzeug import Response

from zine.actions import settings
from zine.actions.mail_setup import accounts
from zine.actions.outcome import Done
from zine.desk.context import desks, locked, previewer, zine
from zine.desk.forms import answer, typed, unchanged, upload
from zine.desk.launcher import write_launcher
from zine.desk.screens.games import SCHEMES
from zine.gamekit.house_rules import house_rules
from zine.mailing.label_settings import CREDITS, ORDERS, stock_ids
from zine.mailing.mail.providers import providers
from zine.source.bundled import asset
from zine.source.document import Document
from zine.source.mistakes import Findings
from zine.source.settings import ELSEWHERE, PAPERS, PRINTERS

screen = Blueprint("settings", __name__, url_prefix="/settings")

# The keys of each form, as their fields are named.
_FORMS = {
    "masthead": "title tagline editors address country email website issn frequency reprint",
    "look": "paper theme columns pictures accent display_face panel page_limit booklet "
    "site_holds_back language covers web_contacts name_renewals",
    "fees": "currency game_fee game_deposit printing back_issues round_up_to",
    "weight": "postage.paper_gsm postage.printed postage.wrapper postal_class",
    "labels": "labels.stock labels.order labels.credit labels.move_right labels.move_down",
    "mail": "mail.server mail.port mail.security mail.user mail.from mail.attach",
    "inbox": "inbox.server inbox.port inbox.security inbox.user inbox.folder inbox.fetch_every "
    "inbox.send_receipts",
}


class _Band(NamedTuple):
    weight: str
    zone: str
    price: str


def _shown(document: Document, form: str) -> dict[str, str]:
    """A setting that has been typed as a table does not fit a field."""
    names = (name for name in _FORMS[form].split() if not isinstance(document.get(name), dict))
    return {name: settings.setting_text(document, name) for name in names}


def _prices(document: Document) -> list[tuple[str, str]]:
    if not isinstance(prices := document.get("prices"), dict):
        return []
    return [(zone, str(price or "")) for zone, price in prices.items()]


def _bands(document: Document) -> list[_Band]:
    rows, bands = [], document.get("postage", "bands")
    for index in range(len(bands) if isinstance(bands, list) else 0):
        weight, cost = (document.get("postage", "bands", index, key) for key in ("up to", "cost"))
        for zone, price in cost.items() if isinstance(cost, dict) else [(ELSEWHERE, cost)]:
            rows.append(_Band(str(weight or ""), zone, str(price or "")))
    return rows


@screen.get("")
def show() -> str:
    document = zine().settings_file
    return render_template(
        "settings.html",
        forms={form: _shown(document, form) for form in _FORMS},
        pictures={key: settings.setting_text(document, key) for key in settings.PICTURES},
        prices=_prices(document),
        bands=_bands(document),
        rules=house_rules(document),
        rule_choices=asset("house-rules.yaml"),
        seasons=settings.usual_seasons(document),
        schemes=SCHEMES.items(),
        accounts=Findings().attempt(lambda: accounts(zine())) or [],
        choices={
            "provider": list(providers()),
            "paper": list(PAPERS),
            "theme": list(asset("themes.yaml")),
            "face": list(asset("display-faces.yaml")),
            "booklet": PRINTERS,
            "stock": stock_ids(document),
            "order": ORDERS,
            "credit": CREDITS,
        },
    )


@screen.post("/<form>")
def change(form: str) -> Response:
    unchanged(shown := _shown(locked().settings_file, form if form in _FORMS else abort(404)))
    return answer(settings.change_settings(locked(), {name: typed(name) for name in shown}))


@screen.post("/picture")
def picture() -> Response:
    if key := typed("remove"):
        return answer(settings.set_picture(zine(), key, None))
    with upload("file") as file:
        return answer(settings.set_picture(zine(), typed("place"), file))


@screen.post("/prices")
def prices() -> Response:
    unchanged(_prices(locked().settings_file))
    return answer(settings.set_prices(locked(), *map(request.form.getlist, ("zone", "price"))))


@screen.post("/bands")
def bands() -> Response:
    unchanged(_bands(locked().settings_file))
    return answer(settings.set_postage_bands(locked(), *map(request.form.getlist, _Band._fields)))


@screen.post("/rules")
def rules() -> Response:
    now = house_rules(locked().settings_file)
    unchanged(now, settings.usual_seasons(locked().settings_file))
    chosen = {rule: typed(rule) for rule in now}
    return answer(settings.set_house_rules(locked(), chosen, typed("seasons")))


@screen.post("/launcher")
def launcher() -> Response:
    return answer(Done(f"Next time, double-click {write_launcher(previewer().root)}."))


@screen.post("/close")
def close() -> Response:
    # Late enough for this answer to leave.
    threading.Timer(0.3, desks().leaving.set).start()
    return answer(Done(), closed=True)
