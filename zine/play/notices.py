"""What the GM does between turns. Each act is an entry in `notices.yaml`."""

from typing import Any

from zine.play.files import NEED_ONE_POWER, Notice, NoticeKind
from zine.play.game import Game
from zine.source.mistakes import Refusal
from zine.source.splice import with_items
from zine.source.writing import write_file

_FOR_HELD_SEATS = (*NEED_ONE_POWER, NoticeKind.DRAW)


def add_notice(game: Game, kind: NoticeKind, **fields: Any) -> str:
    """Returns the notice's id. That of one printed and since deleted is not used again."""
    if game.has_open_entry and kind in _FOR_HELD_SEATS:
        raise Refusal.of(f"Anyone may enter {game.title}, so it has no standbys or votes.")
    used = {notice.id for notice in game.notices} | game.printed_notices
    number = 1 + max((int(each) for each in used if each.isdecimal()), default=0)
    entry = {"id": number, "after": game.now.after, "kind": kind, **fields}
    document = with_items(game.notices_document, ("notices",), [entry])
    write_file(document.path, document.text)
    return str(number)


def undoable(game: Game) -> list[Notice]:
    """Those since the last seal that no issue has printed. A correction is part of its seal."""
    return [
        each
        for each in game.notices
        if each.after == game.now.after
        and each.id not in game.printed_notices
        and each.kind is not NoticeKind.CORRECTION
    ]


def notice_summary(game: Game, notice: Notice) -> str:
    player, text = game.readers.name_of(notice.player), " ".join(notice.text.split())[:60]
    return ", ".join(filter(None, (notice.kind.capitalize(), *notice.powers, player, text)))
