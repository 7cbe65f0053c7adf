"""The print run: downloads, publishing, the e-mail edition and the web site."""

from decimal import Decimal

from flask import Blueprint, render_template, url_for
from werkzeug import Response

from zine.actions.issues import issue_in_hand
from zine.actions.mail import flyer_mailshot, issue_mailshot, issue_standings
from zine.actions.print_run import make_address_labels, make_addressed_copies, make_edition
from zine.actions.site import make_site
from zine.actions.withdraw import withdraw
from zine.desk import worker_tasks
from zine.desk.context import findings, in_worker, zine
from zine.desk.forms import answer, confirm, download, needed, ticked, typed, whole_number
from zine.desk.screens.mailbox import send_if_agreed
from zine.mailing.label_settings import label_settings, stock_ids
from zine.mailing.mail.settings import mail_settings
from zine.mailing.sorting import Selection
from zine.source.dates import long_date
from zine.source.money import show_amount
from zine.source.published import GM_SHEET
from zine.source.schema import slug

screen = Blueprint("print_run", __name__, url_prefix="/post")


def chosen_issue() -> str:
    return zine().issue_named(needed("issue"))


def file_prefix() -> str:
    return f"{slug(zine().settings.title)[:40]}-{chosen_issue()}-"


@screen.get("")
def show() -> str:
    folder = zine()
    name = folder.issue_named(typed("issue")) if typed("issue") else issue_in_hand(folder)
    record = folder.record(name) if name in folder.records else None
    charged = sum((copy.charge for copy in record.copies), Decimal(0)) if record else Decimal(0)
    gm_sheet = folder.build_folder(name) / GM_SHEET
    return render_template(
        "print_run.html",
        issue=name,
        issues=folder.issue_names(),
        record=record,
        published=long_date(record.published, folder.settings.country) if record else "",
        charged=show_amount(charged, folder.settings.currency),
        is_latest=name in folder.published_names()[-1:],
        stock=label_settings(folder).stock.name,
        stocks=stock_ids(folder.settings_file),
        mailed=findings().attempt(lambda: issue_standings(folder, name)) if record else [],
        mistakes=findings().mistakes,
        has_secrets=bool(record.briefings) if record else gm_sheet.exists(),
        mail=mail_settings(folder),
    )


@screen.post("/edition")
def edition() -> Response:
    return download(make_edition, chosen_issue(), needed("file"), prefix=file_prefix())


@screen.post("/labels")
def labels() -> Response:
    stock, skip = typed("stock"), whole_number("skip") or 0
    return download(
        make_address_labels, chosen_issue(), stock, skip, Selection(), prefix=file_prefix()
    )


@screen.post("/copies")
def copies() -> Response:
    booklet = ticked("booklet")
    return download(
        make_addressed_copies, chosen_issue(), booklet, Selection(), prefix=file_prefix()
    )


@screen.post("/publish")
def publish() -> Response:
    result = in_worker(worker_tasks.publish, chosen_issue(), typed("agreed"))
    if isinstance(result, worker_tasks.Unanswered):
        raise result
    return answer(result, go=url_for(".show", issue=result.name))


@screen.post("/withdraw")
def take_back() -> Response:
    return answer(withdraw(zine(), chosen_issue(), confirm, findings()))


@screen.post("/mail")
def mail() -> Response:
    if game := typed("game"):
        return send_if_agreed(in_worker(flyer_mailshot, game))
    return send_if_agreed(issue_mailshot(zine(), chosen_issue(), findings()))


@screen.post("/site")
def site() -> Response:
    return answer(in_worker(make_site))
