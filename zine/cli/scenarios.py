"""The work of `zine judge`, which runs without Typer when it can."""

import gc
import json
from pathlib import Path

from zine.play.scenarios import judge_lines
from zine.source.filenames import find_root
from zine.source.mistakes import Findings, Refusal
from zine.source.text import read_text
from zine.variants import VariantFiles

LIMIT_MB = 128


def judge_file(file: Path | None) -> None:
    # Judging makes no cycles, so the collector would only spend time looking for them.
    gc.disable()
    errors, root = [], Findings().attempt(find_root) or Path.cwd()
    for result in judge_lines(read_text(file, limit_mb=LIMIT_MB), VariantFiles.of(root)):
        print(json.dumps(result))
        if "error" in result:
            errors.append(f"{file or 'Standard input'}, {result['error']}")
    if errors:
        raise Refusal.of("\n".join(errors))
