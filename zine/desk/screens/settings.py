"""`zine.yaml` as forms; the launcher; and closing the desk."""

import threading
from collections.abc import Collection
from typing import Any

from flask import Blueprint, abort, render_template, request
from werkzeug import Response

from zine.actions.settings import change_settings
from zine.desk.context import locked, room, zine
from zine.desk.forms import at_fault, done, typed, unchanged
from zine.desk.launcher import write_launcher
from zine.desk.screens.games import SCHEMES
from zine.gamekit.house_rules import house_rules
from zine.mailing.labelling import CREDITS, ORDERS
from zine.source.assets import asset
from zine.source.document import Document, Keys
from zine.source.english import unlisted
from zine.source.mistakes import Mistake, Refusal
from zine.source.papers import PAPERS
from zine.source.settings import ELSEWHERE, PRINTERS
from zine.source.splice import Inline

screen = Blueprint("settings", __name__, url_prefix="/settings")

# The keys of each form, as their fields are named.
_FORMS = {
    "masthead": (
        "title",
        "tagline",
        "editors",
        "address",
        "country",
        "email",
        "frequency",
        "reprint",
    ),
    "look": ("paper", "theme", "columns", "pictures", "panel", "page_limit", "booklet"),
    "fees": ("currency", "game_fee", "game_deposit", "printing"),
    "labels": (
        "labels.stock",
        "labels.order",
        "labels.credit",
        "labels.move_right",
        "labels.move_down",
    ),
    "mail": ("mail.server", "mail.port", "mail.security", "mail.user", "mail.from", "mail.attach"),
}


def _keys(name: str) -> Keys:
    return tuple(name.replace("_", " ").split("."))


def _shown(document: Document, form: str) -> dict[str, str]:
    def text(name: str) -> str:
        value = document.get(*_keys(name))
        # `labels: avery-5160` is short for its stock.
        if name == "labels.stock" and isinstance(document.get("labels"), str):
            value = document.get("labels")
        if isinstance(value, list):
            value = ("\n" if name == "address" else ", ").join(map(str, value))
        return str(value or "").strip()

    return {name: text(name) for name in _FORMS[form]}


def _prices(document: Document) -> list[tuple[str, ...]]:
    prices = document.get("prices")
    return (
        [(zone, str(price or "")) for zone, price in prices.items()]
        if isinstance(prices, dict)
        else []
    )


def _bands(document: Document) -> list[tuple[str, ...]]:
    rows, bands = list[tuple[str, ...]](), document.get("postage", "bands")
    for index in range(len(bands) if isinstance(bands, list) else 0):
        weight, cost = (document.get("postage", "bands", index, key) for key in ("up to", "cost"))
        for zone, price in cost.items() if isinstance(cost, dict) else [(ELSEWHERE, cost)]:
            rows.append((str(weight or ""), zone, str(price or "")))
    return rows


def _typed_rows(*names: str) -> list[tuple[str, ...]]:
    columns = ([" ".join(cell.split()) for cell in request.form.getlist(name)] for name in names)
    rows = [row for row in zip(*columns, strict=False) if any(row)]
    if any(not all(row) for row in rows):
        raise at_fault("rows", "A row is half filled. Complete it, or empty it.")
    if len({tuple(map(str.casefold, row[:-1])) for row in rows}) < len(rows):
        raise at_fault("rows", "Two rows are for the same place. Empty one.")
    return rows


@screen.get("")
def show() -> str:
    document = zine().settings_file
    return render_template(
        "settings.html",
        forms={form: _shown(document, form) for form in _FORMS},
        prices=_prices(document),
        bands=_bands(document),
        rules=house_rules(document),
        rule_choices=asset("house-rules.yaml"),
        seasons=document.get("seasons") or "separate",
        schemes=SCHEMES.items(),
        choices={
            "paper": list(PAPERS),
            "theme": list(asset("themes.yaml")),
            "booklet": PRINTERS,
            "stock": list(asset("labels.yaml")),
            "order": ORDERS,
            "credit": CREDITS,
        },
    )


@screen.post("/<form>")
def change(form: str) -> Response:
    with locked() as folder:
        document = folder.settings_file
        unchanged(shown := _shown(document, form if form in _FORMS else abort(404)))
        values: dict[Keys, Any] = {
            _keys(k): typed(k) for k, was in shown.items() if typed(k) != was
        }
        if ("editors",) in values:
            values["editors",] = list(unlisted(typed("editors")))
        if form == "labels" and isinstance(document.get("labels"), str):
            values = {("labels",): {_keys(name)[1]: typed(name) for name in shown}}
        try:
            change_settings(folder, values)
        except Refusal as refusal:
            raise Refusal(*(_placed(each, shown) for each in refusal.mistakes)) from None
    return done("Saved.")


def _placed(mistake: Mistake, shown: Collection[str]) -> Mistake:
    """A new currency may not fit the prices, or what has already been charged."""
    if "currency" not in shown or mistake.key in shown:
        return mistake
    return Mistake(f"Nothing was saved. {mistake.message.partition(' Put `')[0]}", key="currency")


@screen.post("/prices")
def prices() -> Response:
    with locked() as folder:
        unchanged(_prices(folder.settings_file))
        table = {row[0]: row[1] for row in _typed_rows("zone", "price")}
        change_settings(folder, {("prices",): table})
    return done("Saved.")


@screen.post("/bands")
def bands() -> Response:
    costs: dict[str, Inline] = {}
    for weight, zone, price in _typed_rows("weight", "zone", "price"):
        costs.setdefault(weight, Inline())[zone] = price
    table = [Inline({"up to": weight, "cost": cost}) for weight, cost in costs.items()]
    with locked() as folder:
        unchanged(_bands(folder.settings_file))
        change_settings(folder, {("postage", "bands"): table})
    return done("Saved.")


@screen.post("/rules")
def rules() -> Response:
    with locked() as folder:
        document = folder.settings_file
        now, seasons = house_rules(document), document.get("seasons") or "separate"
        unchanged(now, seasons)
        values: dict[Keys, str] = {
            ("house rules", rule): typed(rule) for rule in now if typed(rule) != now[rule]
        }
        if typed("seasons") != seasons:
            values["seasons",] = typed("seasons")
        change_settings(folder, values)
    return done("Saved.")


@screen.post("/launcher")
def launcher() -> Response:
    return done(f"Next time, double-click {write_launcher(room().root)}.")


@screen.post("/close")
def close() -> Response:
    # Late enough for this answer to leave.
    threading.Timer(0.3, room().leaving.set).start()
    return done(closed=True)
