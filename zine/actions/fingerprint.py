"""Remembers what the last build showed, since that is what the editor read and the readers got."""

import json
from dataclasses import asdict, dataclass
from glob import escape
from pathlib import Path

from zine.edition.assemble import Draft
from zine.graphics.pictures import FILE_ADDRESS, files_named
from zine.play.finished import unfinished_names
from zine.source.cache import digest
from zine.source.folder import Folder
from zine.source.mistakes import Mistake
from zine.source.remedies import Act, Remedy
from zine.source.writing import write_file

_NAME = ".fingerprint.json"


@dataclass(frozen=True)
class Fingerprint:
    """`printed` says whether anything changed; `sources` only helps to say what."""

    printed: str
    sources: dict[str, str]

    @classmethod
    def of(cls, folder: Folder, draft: Draft, html: str) -> "Fingerprint":
        # Addresses are left out, so that moving the folder is not a change.
        parts = [
            FILE_ADDRESS.sub("", html),
            repr(draft.mailing.copies),
            *map(repr, draft.briefings),
        ]
        parts += [digest(path.read_bytes()) for path in files_named(html) if path.is_file()]
        games = unfinished_names(folder)
        patterns = (
            "*.yaml",
            f"issues/{draft.name}/*.*",
            "records/*.*",
            *(
                f"games/{escape(name)}/{each}"
                for name in games
                for each in ("*.yaml", "turns/*.yaml")
            ),
        )
        sources = {
            path.relative_to(folder.root).as_posix(): digest(path.read_bytes())
            for pattern in patterns
            for path in folder.root.glob(pattern)
            if path.is_file()
        }
        return cls(digest(*parts), sources)

    def save(self, build: Path) -> None:
        write_file(build / _NAME, json.dumps(asdict(self)))

    def outdates(self, build: Path) -> bool:
        return (build / _NAME).exists() and bool(self.differences(build))

    def differences(self, build: Path) -> list[Mistake]:
        try:
            last = Fingerprint(**json.loads((build / _NAME).read_bytes()))
        except (OSError, ValueError, TypeError):
            proof = Remedy(Act.BUILD, to="read the proof")
            return [Mistake("This issue has not been built.", remedies=[proof])]
        if last.printed == self.printed:
            return []
        changed = sorted({name for name, _ in last.sources.items() ^ self.sources.items()})
        where = f" ({', '.join(changed)})" if changed else ""
        message = f"The issue or its labels changed since the last build{where}."
        return [Mistake(f"{message} If copies have gone out, they differ from this record.")]
