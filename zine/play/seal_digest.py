"""A seal's digest of its own content, by which an edit shows."""

import hashlib
import json
from typing import Any

from zine.play.between_turns import Stage
from zine.source.backups import Recovery
from zine.source.document import Document
from zine.source.filenames import composed
from zine.source.mistakes import Refusal
from zine.source.remedies import Act, Remedy
from zine.source.yaml_tree import fold_key

DIGEST = "digest"

# As other programs write them when they save YAML.
_BOOLEANS = {"true": "yes", "false": "no"}


class EditedSeal(Refusal):
    """`before` is the game up to this seal."""

    def __init__(self, document: Document, before: Stage, way_back: Recovery) -> None:
        message = f"This seal was edited by hand, so the game stops here. {way_back.advice}"
        game = document.path.parent.parent.name
        correct = Remedy(Act.CORRECT_TURN, game, to="correct the turn after that")
        edit = Remedy(Act.EDIT_POSITION, game, to="change the position")
        super().__init__(document.mistake((), message, *way_back.remedies, correct, edit))
        self.document, self.before = document, before


def essence(value: Any) -> Any:
    """Whatever the layout, quotes, order of keys and encoding."""
    if isinstance(value, dict):
        return {fold_key(key): essence(item) for key, item in value.items()}
    if isinstance(value, list):
        return [essence(item) for item in value]
    text = " ".join(composed(value or "").split())
    return _BOOLEANS.get(text, text)


def digest_of(document: Document) -> str:
    content = essence(document.data)
    content.pop(DIGEST, None)
    digest = hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
    # The letter keeps any other program from taking it for a number.
    return f"s{digest[:16]}"


def is_edited(document: Document) -> bool:
    stated = document.get(DIGEST)
    return bool(stated) and stated != digest_of(document)
