"""Builds an issue unless nothing has changed. It loads no more than it needs to find that out."""

import json
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from zine.actions.outcome import Output
from zine.graphics.fonts import fonts_state
from zine.source.cache import Cache, digest
from zine.source.file_cache import folder_state
from zine.source.mistakes import Findings, Mistake
from zine.source.remedies import Act, Edit, Remedy

_ACTS: dict[str, Act | Edit] = {each: each for kind in (Act, Edit) for each in kind}


def _as_json(warning: Mistake) -> dict[str, Any]:
    remedies = [vars(each) for each in warning.remedies]
    return vars(warning) | {"file": warning.file and str(warning.file), "remedies": remedies}


def _from_json(fields: dict[str, Any]) -> Mistake:
    remedies = [Remedy(_ACTS[r["act"]], *r["arguments"], to=r["to"]) for r in fields["remedies"]]
    file = fields["file"] and Path(fields["file"])
    return Mistake(fields["message"], file, fields["line"], fields["key"], remedies)


def _recalled(kept: bytes, findings: Findings) -> list[Output] | None:
    """The last build's report, if what it wrote is still as it left it."""
    outputs, written, warnings = json.loads(kept)
    with suppress(OSError):
        if all(digest(Path(path).read_bytes()) == sum_ for path, sum_ in written.items()):
            findings.warn(*map(_from_json, warnings))
            return [Output(Path(path), summary) for path, summary in outputs]
    return None


def _built(
    root: Path, issue: str | None, findings: Findings, parallel: bool, screen: bool
) -> list[Output]:
    from zine.typeset.parallel import open_renderer

    with open_renderer(parallel) as renderer:
        # Both processes now do their importing at once.
        from zine.actions.build import build
        from zine.source.folder import Folder

        return build(Folder(root), issue, findings, renderer, screen)


def rebuild(
    root: Path, issue: str | None, findings: Findings, parallel: bool = False, screen: bool = False
) -> list[Output]:
    """`parallel` allows a second process, and `screen` adds the screen edition."""
    cache, state = Cache(root), folder_state(root)
    # An empty folder is an issue too, and the date decides which letters are late.
    folders = sorted(path.name for kind in ("issues", "games") for path in root.glob(f"{kind}/*"))
    key = "build-" + digest(state, repr((folders, issue, screen)), str(date.today()), fonts_state())
    if (kept := cache.get(key)) and (outputs := _recalled(kept, findings)):
        return outputs
    outputs = _built(root, issue, findings, parallel, screen)
    # A file that was saved meanwhile may or may not have been read.
    if folder_state(root) == state:
        paths = [each.path for each in outputs] + list(outputs[0].path.parent.glob(".*.json"))
        report = (
            [(str(each.path), each.summary) for each in outputs],
            {str(path): digest(path.read_bytes()) for path in paths},
            [_as_json(each) for each in findings.warnings],
        )
        cache.put(key, json.dumps(report).encode())
    cache.prune()
    return outputs
