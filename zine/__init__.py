"""Runs a postal games zine.

The names in `__all__` (docs/reference/programs.md) and `zine.gamekit` are the public API.
Every other module is internal.
Each function imports its work when it is called, so that the `zine` command starts quickly.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from zine.source.mistakes import Findings as _Findings
from zine.source.mistakes import Mistake, Refusal

__all__ = ["Built", "Mistake", "Refusal", "build", "check", "judge"]


@dataclass(frozen=True)
class Built:
    files: list[Path]
    warnings: list[Mistake]


def _root(folder: str | PathLike[str]) -> Path:
    root = Path(folder).resolve()
    if not root.is_dir():
        raise Refusal.of("There is no such folder. Name the one that holds zine.yaml.", root)
    return root


def judge(
    scenario: Mapping[str, Any], *, folder: str | PathLike[str] | None = None
) -> dict[str, Any]:
    """The result of one scenario, as `zine judge` gives it. `folder` adds that zine's variants."""
    from zine.play.scenarios import judge_scenario
    from zine.source.mistakes import refusing
    from zine.variants import PROGRAMS_OWN, VariantFiles

    variant_files = PROGRAMS_OWN if folder is None else VariantFiles.of(_root(folder))
    with refusing():
        return judge_scenario(dict(scenario), lambda name: variant_files.load(name, _Findings()))


def check(folder: str | PathLike[str]) -> list[Mistake]:
    """The warnings of `zine check`. Its mistakes are raised together, as one `Refusal`."""
    from zine.actions import check as job
    from zine.source.folder import Folder

    job.check(Folder(_root(folder)), findings := _Findings())
    return findings.warnings


def build(folder: str | PathLike[str], issue: str | int | None = None) -> Built:
    """Does as `zine build`: the highest issue, unless another is named."""
    from zine.actions.rebuild import rebuild

    name = None if issue is None else str(issue)
    outputs = rebuild(_root(folder), name, findings := _Findings())
    return Built([each.path for each in outputs], findings.warnings)
