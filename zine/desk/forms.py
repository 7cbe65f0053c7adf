"""Reads a form, and answers it. The browser keeps what was typed until the answer is yes."""

import base64
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import abort, jsonify, render_template, request
from werkzeug import Response

from zine.actions.outcome import Done, Question
from zine.desk.context import described, findings
from zine.desk.wording import at_the_desk
from zine.desk.worker_tasks import Download
from zine.source.cache import digest
from zine.source.filenames import portable
from zine.source.mistakes import Mistake, Refusal, refusing
from zine.source.schema import slug
from zine.source.text import tidy_text

UPLOAD_LIMIT_MB = 100
# The key of the mistake that a form was drawn from files that have since changed.
STALE = "stale"


def typed(name: str) -> str:
    return tidy_text(request.values.get(name, "")).strip()


def passage(name: str) -> str:
    """With its indentation."""
    return tidy_text(request.form.get(name, "")).strip("\n").rstrip()


def ticked(name: str) -> bool:
    return bool(typed(name))


def whole_number(name: str) -> int | None:
    if not typed(name):
        return None
    if not typed(name).isdecimal() or len(typed(name)) > 6:
        raise at_fault(name, f"'{typed(name)}' is not a whole number. Write it like 12.")
    return int(typed(name))


def at_fault(name: str, message: str) -> Refusal:
    return Refusal(Mistake(message, key=name))


def needed(name: str) -> str:
    if not typed(name):
        raise at_fault(name, "This is needed. Fill it in.")
    return typed(name)


@contextmanager
def field(name: str) -> Iterator[None]:
    """A mistake that names no key or file of its own is this field's."""
    try:
        with refusing():
            yield
    except Refusal as refusal:
        mistakes = (m if m.key or m.file else replace(m, key=name) for m in refusal.mistakes)
        raise Refusal(*mistakes) from None


def has_upload(name: str) -> bool:
    return bool(request.files.get(name))


@contextmanager
def upload(name: str) -> Iterator[Path]:
    """Outside the zine until it has been accepted, under a name that is safe anywhere."""
    if not has_upload(name):
        raise at_fault(name, "Choose a file.")
    file = request.files[name]
    stem, _, suffix = (file.filename or "").replace("\\", "/").rpartition("/")[2].rpartition(".")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(
            scratch, f"{portable(slug(stem)[:50]) or 'upload'}.{slug(suffix)[:10] or 'txt'}"
        )
        file.save(path)
        try:
            yield path
        except Refusal as refusal:
            own = (replace(m, key=name) if m.file == path else m for m in refusal.mistakes)
            raise Refusal(*own) from None


def stamp(*shown: object) -> str:
    """Stands for what a form shows. It comes back as the field `seen`."""
    return digest(repr(shown))[:24]


def stale() -> Refusal:
    return at_fault(STALE, "This has changed since it was shown here, so nothing was saved.")


def unchanged(*shown: object) -> None:
    if typed("seen") != stamp(*shown):
        raise stale()


def _warnings() -> list[dict[str, Any]]:
    return [described(each, is_warning=True) for each in findings().warnings]


def ask(token: str, title: str, button: str, lines: Sequence[str], **more: Any) -> Response:
    """The form comes again with the token, as `agreed`, if the editor says yes."""
    html = render_template(
        "ask.html", title=title, button=button, lines=lines, warnings=_warnings(), **more
    )
    return jsonify(ask=html, token=token)


def agree(title: str, button: str, lines: Sequence[str], basis: object = (), **more: Any) -> None:
    """Returns only once the editor has said yes to these very words."""
    token = stamp(title, lines, basis, more, *map(str, findings().warnings))
    if typed("agreed") != token:
        abort(ask(token, title, button, lines, **more))


def done(*said: str, **more: Any) -> Response:
    # Those that were asked about have been read.
    warnings = [] if typed("agreed") else _warnings()
    return jsonify(said=list(map(at_the_desk, said)), warnings=warnings, **more)


def confirm(question: Question) -> None:
    agree(question.title, question.button, question.lines, question.basis)


def answer(result: Done, **more: Any) -> Response:
    """`go` is a page to go to, and `quiet` is for what needs only a glance."""
    return done(*result.said, *map(str, result.next_steps), **more)


def handed_over(downloads: Iterable[Download], prefix: str = "") -> Response:
    named = [(prefix + name, summary, content) for name, summary, content in downloads]
    return done(
        *(f"{name}: {summary}" if summary else name for name, summary, _ in named),
        files={name: base64.b64encode(content).decode() for name, _, content in named},
    )
