"""The settings that say how a zine looks, as the templates' view of them."""

from zine.edition.views import Look
from zine.source.bundled import asset
from zine.source.filenames import named_from
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Refusal
from zine.source.pictures import checked_picture

# WCAG 2 asks for 4.5 in small text. The rest is for paper or a page that is not quite white.
_LEAST_CONTRAST = 5


def look_of(folder: Folder) -> Look:
    """The pictures are checked only here, so that a lost logo stops no other work."""
    settings, findings = folder.settings, Findings()
    logo = findings.attempt(lambda: _picture(folder, "logo", settings.logo))
    masthead = findings.attempt(lambda: _picture(folder, "masthead", settings.masthead))
    findings.settle()
    face = settings.display_face
    return Look(
        paper=settings.paper,
        theme=settings.theme,
        columns=settings.columns,
        pictures=settings.pictures,
        panel=settings.panel_place,
        numbered_covers=settings.covers == "numbered",
        logo=logo or "",
        masthead=masthead or "",
        accent=_legible(settings.accent) if settings.accent else "",
        title_fonts=tuple(asset("display-faces.yaml")[face]) if face else (),
    )


def _picture(folder: Folder, key: str, name: str) -> str:
    if not name:
        return ""
    try:
        return checked_picture(named_from(folder.root, name), folder.root, name).as_uri()
    except ValueError as fault:
        raise Refusal(folder.settings_file.mistake((key,), str(fault))) from None


def _contrast_with_white(colour: bytes) -> float:
    """https://www.w3.org/TR/WCAG22/#dfn-contrast-ratio"""
    shares = (each / 255 for each in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05))


def _legible(colour: bytes) -> str:
    """Darkened until it serves both as type on white, and behind white type."""
    shades = (bytes(each * percent // 100 for each in colour) for percent in range(100, -1, -1))
    return "#" + next(s for s in shades if _contrast_with_white(s) >= _LEAST_CONTRAST).hex()
