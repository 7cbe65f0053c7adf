"""Bookings on a reader's account."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from flask import Blueprint, abort
from werkzeug import Response

from zine.actions.booking import Clerk
from zine.actions.credit import statement
from zine.desk import worker_tasks
from zine.desk.context import at_the_press, findings, locked, zine
from zine.desk.forms import agree, done, field, handed_over, needed, typed, unchanged
from zine.source.dates import parse_date

screen = Blueprint("money", __name__, url_prefix="/readers")


@contextmanager
def _clerk() -> Iterator[Clerk]:
    with field("date"):
        day = parse_date(typed("date")) if typed("date") else date.today()
    with locked() as folder:
        # So a form that is sent twice, or from a second window, books once.
        unchanged(statement(folder, typed("who")).rows)
        yield Clerk(folder, day, typed("note"), findings())


@screen.post("/bookings")
def book() -> Response:
    who, kind, amount = typed("who"), typed("kind"), needed("amount")
    with _clerk() as clerk, field("amount"):
        kinds = {
            "payment": clerk.pay,
            "gift": clerk.give,
            "charge": clerk.charge,
            "refund": clerk.refund,
        }
        booking = kinds.get(kind) or abort(400)
        return done(booking(who, amount, typed("currency") or None, typed("rate") or None))


@screen.post("/reversals/<int:line>")
def reverse(line: int) -> Response:
    with _clerk() as clerk:
        rows = statement(zine(), typed("who")).rows[line - 1 : line]
        lines = [", ".join(row[1:4]) for row in rows]
        agree("Reverse this?", "Reverse", [*lines, "Its opposite is booked, and both stay shown."])
        return done(clerk.reverse(typed("who"), line))


@screen.post("/statement")
def print_statement() -> Response:
    return handed_over(at_the_press(worker_tasks.statement, typed("who")), "statement-")
