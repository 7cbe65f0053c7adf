"""The report on this computer and this zine, to be pasted to a helper."""

from flask import Blueprint, render_template

from zine.actions.doctor.report import examine
from zine.desk.context import previewer

screen = Blueprint("doctor", __name__)


@screen.get("/doctor")
def show() -> str:
    report = examine(previewer().root if previewer().is_open else None)
    return render_template("doctor.html", report=report)
