"""A record as it is printed."""

from dataclasses import dataclass

from zine.blocks.text import Block


@dataclass(frozen=True)
class Page:
    title: str
    blocks: tuple[Block, ...]
    subtitle: str = ""
    # What it prints for the first time. Publishing keeps these, for `Request.printed`.
    told: tuple[str, ...] = ()
