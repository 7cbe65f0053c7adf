"""Each module is one screen of the desk, with the forms on it."""

from zine.desk.screens import (
    board,
    files,
    games,
    issue,
    letters,
    live,
    money,
    players,
    post,
    press,
    readers,
    results,
    sections,
    settings,
    start,
)

SCREENS = (
    board,
    files,
    games,
    issue,
    letters,
    live,
    money,
    players,
    post,
    press,
    readers,
    results,
    sections,
    settings,
    start,
)
