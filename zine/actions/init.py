"""Starts a zine's folder."""

import shutil
from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path
from string import Template
from typing import Any

from zine.source.bundled import BUNDLED
from zine.source.document import Document, Keys
from zine.source.filenames import in_any_case
from zine.source.mistakes import Refusal
from zine.source.settings import parse_settings
from zine.source.splice import dump, with_values
from zine.source.writing import write_file

_PARTS = ("zine.yaml", "subscribers.yaml", "ledger.yaml", "games", "issues", "post")


def init(
    target: Path,
    sample: bool,
    today: date,
    settings: Mapping[Keys, Any] | None = None,
    number: int = 1,
) -> None:
    """`settings` take the place of the starter's. If one is wrong, nothing is written."""
    for part in _PARTS:
        if in_any_case(target / part).exists():
            raise Refusal.of("This is already here. Choose a new or empty folder.", target / part)
    if sample:
        for part in _PARTS:
            sources = [BUNDLED / part, *(BUNDLED / part).rglob("*")]
            for source in filter(Path.is_file, sources):
                copy = target / source.relative_to(BUNDLED)
                copy.parent.mkdir(parents=True, exist_ok=True)
                # Not the mode: an installed package may be read-only.
                shutil.copyfile(source, copy)
        return
    title = target.resolve().name.replace("-", " ").replace("_", " ")
    fields = {
        "title": dump({"title": title.title() if title.islower() else title or "My Zine"}).strip(),
        "number": number,
        "date": today,
        "deadline": today + timedelta(weeks=5),
    }
    starter = BUNDLED / "assets" / "starter"
    homes = {starter: target, starter / "issue": target / "issues" / str(number)}
    texts = {
        homes[source.parent] / source.name: Template(source.read_text("utf-8")).substitute(fields)
        for source in filter(Path.is_file, starter.rglob("*"))
    }
    path = target / "zine.yaml"
    document = with_values(Document(path, texts[path]), settings or {})
    parse_settings(document)
    for each, text in (texts | {path: document.text}).items():
        write_file(each, text)
