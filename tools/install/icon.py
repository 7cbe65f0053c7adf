"""The desk's own sign, as an icon for a menu."""

import io
from pathlib import Path

SIGN = Path(__file__).resolve().parents[2] / "zine" / "desk" / "static" / "stamp.svg"


def save_icon(path: Path) -> Path:
    """In the format that its suffix names."""
    # They were installed after this process began.
    import resvg_py
    from PIL import Image

    drawn = resvg_py.svg_to_bytes(svg_string=SIGN.read_text("utf-8"), width=512, height=512)
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.open(io.BytesIO(drawn)).save(path)
    return path
