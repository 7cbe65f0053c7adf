"""The desk as a web application."""

import mimetypes
from importlib import import_module
from operator import attrgetter
from pkgutil import iter_modules
from typing import Any

from flask import Flask, jsonify, redirect, render_template, request, send_from_directory, url_for
from jinja2 import StrictUndefined
from markupsafe import Markup
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from zine.actions.mailshots import STANDINGS
from zine.actions.variants import size_words
from zine.desk import screens
from zine.desk.context import described, desks, editable, previewer, unlock, zine
from zine.desk.forms import UPLOAD_LIMIT_MB, ask, stamp
from zine.desk.letter_view import letter_url
from zine.desk.previews import Previewer
from zine.desk.remedies import in_desk_words
from zine.desk.worker_tasks import Unanswered
from zine.maps import map_svg
from zine.source.bundled import BUNDLED
from zine.source.english import listed, parted, plural
from zine.source.mistakes import Findings, Mistake, Refusal, of_system
from zine.source.text import LIMIT_MB
from zine.typeset.templates import desk_html

_HEADERS = {
    # A map that is the editor's own picture carries it as data.
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}
# The Windows registry may say otherwise, and then the browser would not use the file.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_WITHOUT_A_ZINE = {"start", "zines", "doctor", "settings.close", "static", "font"}
_HTTP_ERRORS = {
    404: "There is no such page at the desk. It may have been moved or taken out.",
    413: f"That is over the limit: {UPLOAD_LIMIT_MB} MB for a file, {LIMIT_MB} MB for a text.",
    500: "That failed through a fault in zine. Its window has the details: please report them.",
}


def _refused(mistakes: tuple[Mistake, ...], status: int) -> tuple[Response | str, int]:
    if request.method == "POST":
        return jsonify(mistakes=list(map(described, mistakes))), status
    return render_template("trouble.html", mistakes=mistakes), status


def _http_error(error: HTTPException) -> Any:
    status = error.code or 500
    return _refused((Mistake(_HTTP_ERRORS.get(status, str(error.description))),), status)


def _needs_a_zine() -> Response | None:
    if previewer().is_open or {request.blueprint, request.endpoint} & _WITHOUT_A_ZINE:
        return None
    return redirect(url_for("zines.show" if desks().starts_at_list else "start.show"))


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if request.endpoint == "static" and response.status_code == 200:
        # These cannot go stale, since each run of the desk has a new address.
        response.headers["Cache-Control"] = "private, max-age=86400"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _title() -> str:
    document = Findings().attempt(lambda: zine().settings_file) if previewer().is_open else None
    return str((document and document.get("title")) or "zine")


def _font(name: str) -> Response:
    return send_from_directory(BUNDLED / "assets" / "fonts", f"{name}.ttf", max_age=86400)


def create_app(previewer: Previewer) -> Flask:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(__name__)
    app.extensions["previewer"] = previewer
    app.config.update(
        MAX_CONTENT_LENGTH=UPLOAD_LIMIT_MB * 2**20, MAX_FORM_MEMORY_SIZE=LIMIT_MB * 2**20
    )
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters |= {
        "blocks_html": desk_html,
        "described": described,
        "editable": editable,
        "desk": in_desk_words,
        "listed": listed,
        "parted": parted,
        "plural": plural,
        "reader_choice": attrgetter("reader", "name"),
        "size_words": size_words,
        "map_svg": lambda diagram: Markup(map_svg(diagram, colour=True)),
    }
    app.jinja_env.globals |= {
        "previewer": previewer,
        "fate_words": STANDINGS,
        "letter_url": letter_url,
        "stamp": stamp,
        "zine_title": _title,
        "upload_limit": UPLOAD_LIMIT_MB,
    }
    for module in iter_modules(screens.__path__, f"{screens.__name__}."):
        app.register_blueprint(import_module(module.name).screen)
    app.add_url_rule("/fonts/<name>.ttf", "font", _font)
    app.before_request(_needs_a_zine)
    app.after_request(_with_headers)
    app.teardown_request(unlock)
    app.register_error_handler(Unanswered, ask)
    app.register_error_handler(Refusal, lambda refusal: _refused(refusal.mistakes, 422))
    app.register_error_handler(OSError, lambda error: _refused((of_system(error),), 422))
    app.register_error_handler(HTTPException, _http_error)
    return app
