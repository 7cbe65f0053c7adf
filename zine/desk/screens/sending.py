"""The print run: downloads, publishing, and the e-mail edition."""

from decimal import Decimal

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from zine.actions import withdraw
from zine.desk import worker_tasks
from zine.desk.context import at_the_press, findings, locked, zine
from zine.desk.forms import agree, ask, done, handed_over, needed, ticked, typed, whole_number
from zine.desk.previews import issue_in_hand
from zine.mailing.labelling import labelling
from zine.mailing.mail.settings import mail_settings
from zine.mailing.slips import slips_of
from zine.source.assets import asset
from zine.source.folder import Folder
from zine.source.money import show_amount
from zine.source.published import GM_SHEET, Published
from zine.source.schema import slug

screen = Blueprint("post", __name__, url_prefix="/post")


def _issue() -> str:
    return zine().issue_named(needed("issue"))


def _prefix() -> str:
    return f"{slug(zine().settings.title)[:40]}-{_issue()}-"


def _mailed(folder: Folder, record: Published) -> list[tuple[str, str]]:
    """Those who take the issue by e-mail, and any player who can be sent a private note."""
    people = folder.people if record.briefings else {}
    players = [s for s in slips_of(record) if s.reader in people and people[s.reader].email]
    names = {copy.reader: copy.name for copy in record.copies if copy.email}
    return list((names | {slip.reader: slip.name for slip in players}).items())


@screen.get("")
def show() -> str:
    folder = zine()
    name = folder.issue_named(typed("issue")) if typed("issue") else issue_in_hand(folder)
    record = folder.records.get(name)
    charged = sum((copy.charge for copy in record.copies), Decimal(0)) if record else Decimal(0)
    return render_template(
        "post.html",
        issue=name,
        issues=folder.issue_names(),
        record=record,
        charged=show_amount(charged, folder.settings.currency),
        is_latest=name in folder.published_names()[-1:],
        stock=labelling(folder).stock.name,
        stocks=list(asset("labels.yaml")),
        mailed=_mailed(folder, record) if record else [],
        has_secrets=bool(record.briefings)
        if record
        else (folder.build_folder(name) / GM_SHEET).exists(),
        mail=mail_settings(folder),
    )


@screen.post("/edition")
def edition() -> Response:
    return handed_over(at_the_press(worker_tasks.edition, _issue(), needed("file")), _prefix())


@screen.post("/labels")
def labels() -> Response:
    skip = whole_number("skip") or 0
    return handed_over(at_the_press(worker_tasks.labels, _issue(), typed("stock"), skip), _prefix())


@screen.post("/copies")
def copies() -> Response:
    return handed_over(at_the_press(worker_tasks.copies, _issue(), ticked("booklet")), _prefix())


@screen.post("/publish")
def publish() -> Response:
    lines, token = at_the_press(worker_tasks.publish, name := _issue(), typed("agreed"))
    if token:
        again = ["Something changed after you were last asked."] * ticked("agreed")
        return ask(token, f"Publish issue {name}?", "Publish", [*again, *lines])
    return done(*lines, go=url_for(".show", issue=name))


@screen.post("/withdraw")
def take_back() -> Response:
    with locked() as folder:
        name = withdraw.chosen(folder, _issue())
        if not folder.is_published(name):
            withdraw.finish(folder, name)
            return done(f"Issue {name} is already withdrawn.")
        plan = withdraw.prepare(folder, name, findings())
        agree(f"Withdraw issue {name}?", "Withdraw", list(withdraw.plan_lines(plan)))
        withdraw.commit(folder, plan)
    return done(f"Withdrew issue {name}. Put it right, then publish it again.")


@screen.post("/mail")
def mail() -> Response:
    game = typed("game") or None
    what = (None if game else _issue(), game, typed("again"), request.form.get("password", ""))
    agree("Send it?", "Send", at_the_press(worker_tasks.mail, *what, False))
    return done(*at_the_press(worker_tasks.mail, *what, True))
