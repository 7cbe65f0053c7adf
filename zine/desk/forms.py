"""Reads a form, and answers it. The browser keeps what was typed until the answer is yes."""

import base64
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVarTuple

from flask import jsonify, render_template, request
from werkzeug import Response

from zine.actions.outcome import Done, Question
from zine.desk.context import described, findings, previewer, run_in, zine
from zine.desk.remedies import in_desk_words, links_for
from zine.desk.worker_tasks import Unanswered, confirming, with_downloads
from zine.source.cache import digest
from zine.source.filenames import portable
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.schema import slug
from zine.source.text import tidy_text

Ts = TypeVarTuple("Ts")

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


def has_upload(name: str) -> bool:
    return bool(request.files.get(name))


@contextmanager
def upload(name: str) -> Iterator[Path]:
    """Outside the zine until it has been accepted, under a name that is safe anywhere."""
    if not has_upload(name):
        raise at_fault(name, "Choose a file.")
    file = request.files[name]
    stem, _, suffix = (file.filename or "").replace("\\", "/").rpartition("/")[2].rpartition(".")
    safe = f"{portable(slug(stem)[:50]) or 'upload'}.{slug(suffix)[:10] or 'txt'}"
    with tempfile.TemporaryDirectory() as scratch:
        file.save(path := Path(scratch, safe))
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


def confirm(question: Question) -> None:
    """Returns only once the editor has said yes. Until then, the request ends in `ask`."""
    confirming(typed("agreed"), findings())(question)


def ask(unanswered: Unanswered) -> Response:
    question, is_again = unanswered.question, ticked("agreed")
    html = render_template("ask.html", question=question, is_again=is_again, warnings=_warnings())
    return jsonify(ask=html, token=unanswered.token)


def answer(result: Done, **more: Any) -> Response:
    """`go` is a page to go to, and `quiet` is for what needs only a glance."""
    said = [*map(in_desk_words, result.said), *map(in_desk_words, result.next_steps)]
    links = dict([*links_for(*result.next_steps), *more.pop("links", ())])
    # Those that were asked about have been read.
    warnings = [] if typed("agreed") else _warnings()
    return jsonify(said=said, warnings=warnings, links=list(links.items()), **more)


def answer_with_files(result: Done, contents: Sequence[bytes], prefix: str = "") -> Response:
    said, files = list(result.said), {}
    for file, content in zip(result.files, contents, strict=True):
        name = prefix + file.path.name
        said.append(f"{name}: {file.summary}" if file.summary else name)
        files[name] = base64.b64encode(content).decode()
    return answer(Done(*said, next_steps=result.next_steps), files=files)


def download(
    action: Callable[[Folder, *Ts, Findings], Done], *arguments: *Ts, prefix: str = ""
) -> Response:
    """Calls an action in the worker, and sends the files that it made."""
    task = partial(with_downloads, action, zine(), *arguments)
    return answer_with_files(*run_in(previewer().whole, task), prefix)
