"""How the previews stand, and the pictures of their pages."""

from typing import Any

from flask import Blueprint, Response, abort, jsonify, request

from zine.actions.issues import issue_in_hand
from zine.desk.context import previewer, zine
from zine.desk.pdf_pages import PdfPages, read_pages
from zine.source.published import PDF

screen = Blueprint("live", __name__)

_FILES = {"whole": PDF, "proof": "proof.pdf"}
_WIDEST = 2600


def _pages(kind: str) -> PdfPages | None:
    name = issue_in_hand(folder := zine())
    return read_pages(folder.build_folder(name) / _FILES[kind]) if name else None


@screen.get("/news")
def news() -> Response:
    """It waits for something to tell. While a worker is at work, that includes its progress."""
    busy = previewer().news.built < previewer().news.changes or request.args.get("busy")
    told = previewer().after(request.args.get("after", -1, int), 0.5 if busy else 20)
    whole, proof = _pages("whole"), told.proofed and _pages("proof")
    reply: dict[str, Any] = {
        "serial": told.serial,
        "working": told.built < told.changes,
        "progress": previewer().mail.progress or previewer().whole.progress,
        "mistakes": len(told.mistakes),
        "whole": whole and whole.described(),
    }
    if told.proofed and proof:
        reply["proof"] = proof.described() | {
            "anchor": told.proofed.anchor,
            "title": told.proofed.title,
            "change": proof.place_of(told.changed_at),
        }
    return jsonify(reply)


@screen.get("/pages/<any(whole, proof):kind>/<version>/<int:index>")
def page(kind: str, version: str, index: int) -> Response:
    pages = _pages(kind)
    if pages is None or pages.version != version or index >= len(pages.labels):
        abort(404)
    width = min(max(request.args.get("width", 1000, int), 100), _WIDEST)
    return Response(pages.picture(index, width), mimetype="image/bmp")
