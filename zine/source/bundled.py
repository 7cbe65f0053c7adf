"""The program's own files: where they are, and the data in them."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries templates, assets and the sample inside the package; a checkout, beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
