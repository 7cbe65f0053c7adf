"""One backup's files, whether they are in its zip or among the shared editions."""

import zipfile
from pathlib import Path

from zine.source import editions

_LONGEST_LIST = 2**24


class BackupReader:
    def __init__(self, archive: zipfile.ZipFile, root: Path) -> None:
        self._archive, self._root = archive, root
        members = [each for each in archive.infolist() if not each.is_dir()]
        self.size = sum(each.file_size for each in members)
        own = dict.fromkeys(each.filename for each in members)
        listed = ""
        if editions.LIST in own:
            del own[editions.LIST]
            with archive.open(editions.LIST) as file:
                listed = file.read(_LONGEST_LIST).decode(errors="replace")
        # With the mark of each.
        self.shared = {n: mark for n, mark in editions.marks_in(listed).items() if n not in own}
        self.names = [*own, *self.shared]

    def read(self, name: str) -> bytes | None:
        """None for an edition that is nowhere to be found as it was."""
        if not (mark := self.shared.get(name)):
            return self._archive.read(name)
        kept = Path(editions.FOLDER, editions.kept_name(name, mark))
        beside = Path(self._archive.filename or "").parent
        places = (beside / kept, self._root / "backups" / kept, self._root / name)
        found = (editions.intact(path, mark) for path in places)
        return next((content for content in found if content is not None), None)
