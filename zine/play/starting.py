"""Starts a game's folder."""

import secrets
from pathlib import Path
from typing import Any

from zine.rulesets.catalogue import ruleset_for
from zine.source.document import Document, Section
from zine.source.folder import Folder
from zine.source.mistakes import Refusal, refusing
from zine.source.schema import FORMAT, choose, slug
from zine.source.settings import SCHEMES
from zine.source.splice import dump
from zine.source.writing import write_file

_GAME = """\
{head}\
number:            # The Boardman number, once you have one.
gm:                # If the GM is not the editor.
press: grey        # white: signed press only. grey: anonymous press too.

# After each power, a name or id from subscribers.yaml.
players:
{players}"""


def new_game(
    folder: Folder,
    name: str,
    variant: str,
    seasons: str | None,
    given: Path | None,
    seed: str | None,
) -> Path:
    if not slug(name) or len(name) > 60 or "/" in name or "\\" in name:
        raise Refusal.of(f"'{name}' cannot name a game. Use up to 60 letters, digits and spaces.")
    folder_name = name if name.replace("-", "").replace("_", "").isalnum() else slug(name)
    path = folder.root / "games" / folder_name / "game.yaml"
    if any(slug(known) == slug(name) for known in folder.game_names()):
        raise Refusal.of(f"There is already a game '{name}'. Choose another name.")
    with refusing():
        rules = ruleset_for(variant.lower())
        scheme = choose(seasons, SCHEMES, "a season scheme") if seasons else folder.settings.seasons
    head: dict[str, Any] = {
        "format": FORMAT,
        "name": " ".join(name.split()).capitalize() if name.islower() else name,
        "variant": variant.lower(),
        "seasons": scheme,
        "seed": seed or secrets.randbelow(10**9),
    }
    text = _GAME.format(head=dump(head), players="".join(f"  {seat}:\n" for seat in rules.seats))
    if given:
        start = rules.start(Section(Document.load(given), ()))
        text += "\n" + dump({"start": rules.store(start)})
    write_file(path, text)
    return path
