"""What the listings say alike."""

from zine.blocks.text import Paragraph

NONE_KNOWN = (Paragraph("None are known."),)


def joined(*parts: str, between: str = ", ") -> str:
    return between.join(filter(None, parts))


def stopped(*parts: str) -> str:
    """With commas between, and a full stop even after a bracket or a currency's sign."""
    text = joined(*parts)
    return text + "." * bool(text and text[-1] not in ".!?")


def entry(lead: str, *sentences: str) -> Paragraph:
    return Paragraph(joined(*sentences, between=" "), lead)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
