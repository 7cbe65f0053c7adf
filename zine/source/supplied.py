"""A PDF that a subzine's editor supplied."""

from pathlib import Path

LIMIT_MB = 100
LIMIT_PAGES = 200


def page_count(path: Path) -> int:
    """A PDF that cannot be printed raises ValueError."""
    import pikepdf

    if path.stat().st_size > LIMIT_MB * 2**20:
        raise ValueError(
            f"'{path.name}' is over the limit of {LIMIT_MB} MB. Ask for a smaller one."
        )
    try:
        with pikepdf.open(path) as pdf:
            pages = len(pdf.pages)
            if pages > LIMIT_PAGES:
                raise ValueError(f"'{path.name}' is over the limit of {LIMIT_PAGES} pages.")
            for page in pdf.pages:
                # A page whose drawing is damaged would print blank.
                page.as_form_xobject().read_bytes()
    except pikepdf.PasswordError:
        raise ValueError(f"'{path.name}' has a password. Ask for a copy without.") from None
    except pikepdf.PdfError:
        pages = 0
    if not pages:
        raise ValueError(f"'{path.name}' is damaged, or is not a PDF. Ask for it again.")
    return pages
