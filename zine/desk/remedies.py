"""How the desk words each remedy, and where the editor goes to carry it out."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from flask import url_for

from zine.source.mistakes import Mistake
from zine.source.remedies import Act, Edit, Remedy


class Screen(NamedTuple):
    link: str
    endpoint: str
    # Those of its URL, which a remedy's first arguments fill.
    parameters: tuple[str, ...] = ()
    # The endpoint for a remedy that has no arguments.
    otherwise: str = ""


_BOARD = Screen("See the deadline", "deadline.show")
_CHECK = Screen("Check the folder", "deadline.check")
_BACKUPS = Screen("See the backups", "backups.show", ("part",))
_ISSUE = Screen("See the issue", "issue.show")
_SECTION = Screen("See the section", "issue.section", ("address",), "issue.show")
_PRINT_RUN = Screen("See the print run", "print_run.show", ("issue",))
_GAMES = Screen("See the games", "games.show")
_ORDERS = Screen("See the orders", "orders.show", ("name", "seat"), "games.show")
_PRESS = Screen("See the press", "press.show", ("name",), "games.show")
_PLAYERS = Screen("See the players", "players.show", ("name",), "games.show")
_RESULTS = Screen("See the results", "results.show", ("name",), "games.show")
_PARTICULARS = Screen("See the particulars", "particulars.show", ("name",), "games.show")
_CATEGORIES = Screen("See the categories", "categories.show", ("name",), "games.show")
_VARIANTS = Screen("See the variants", "variants.show")
_POST = Screen("See the post", "postroom.show")
_ALL_POST = Screen("See all letters", "postroom.everything")
_LETTER = Screen("See the letter", "postroom.show", ("letter",))
_MAILBOX = Screen("See the mailbox", "mailbox.show")
_READERS = Screen("See the readers", "readers.show")
_READER = Screen("See the reader", "readers.one", ("who",), "readers.show")
_ACCOUNTS = Screen("See the accounts", "accounts.show")
_LABELS = Screen("See labels and copies", "labels.show")
_SETTINGS = Screen("See the settings", "settings.show")
_RECORDS = Screen("See the records", "records.show")

# The way to each screen whose controls are named from elsewhere.
_PLACES = {
    _BACKUPS: "`Changes`, `Backups`",
    _ISSUE: "`Issue`",
    _SECTION: "`Issue`, in that section",
    _PRINT_RUN: "`Print run`",
    _LABELS: "`Print run`, `Labels and copies`",
    _GAMES: "`Games`",
    _ORDERS: "the game's `Orders`",
    _PRESS: "the game's `Headline and press`",
    _PLAYERS: "the game's `Players and votes`",
    _RESULTS: "the game's `Results`",
    _CATEGORIES: "the game's `Categories`",
    _VARIANTS: "`Variants`",
    _LETTER: "`Post`, beside the letter",
    _MAILBOX: "`Post`, `Mailbox`",
    _READERS: "`Readers`",
    _SETTINGS: "`Settings`",
}

# What is in backticks is a label at the desk. With no screen, it is on the one in use.
AT_THE_DESK: dict[Act | Edit, tuple[str, Screen | None]] = {
    Act.START_ZINE: ("press `Start my zine`", None),
    Act.CHECK: ("open `Check the folder`", _CHECK),
    Act.SEE_STATUS: ("look under `Deadline`", _BOARD),
    Act.BACK_UP: ("press `Back up now`", _BACKUPS),
    Act.RESTORE: ("press `Restore`", _BACKUPS),
    Act.RESTORE_ALL: ("restore `The whole zine`", _BACKUPS),
    Act.CHOOSE_BACKUP: ("use `From`", None),
    Act.ACCEPT_LOSS: ("press `Accept the loss`", _BACKUPS),
    Act.NEW_ISSUE: ("press `Start the next issue`", _ISSUE),
    Act.ADD_SECTION: ("choose it under `Add a section`", _ISSUE),
    Act.SET_LAST_TURN: ("fill in `Last turn to print`", _SECTION),
    Act.BUILD: ("press `Download the issue`", _PRINT_RUN),
    Act.MAKE_LABELS: ("press `Download labels`", _PRINT_RUN),
    Act.DESCRIBE_STOCK: ("fill in `Your own stock`", _LABELS),
    Act.FOLD_COPIES: ("tick `As booklets, to fold`", None),
    Act.PUBLISH: ("press `Publish`", _PRINT_RUN),
    Act.WITHDRAW_ISSUE: ("press `Withdraw`", _PRINT_RUN),
    Act.MAIL: ("press `Send`", _PRINT_RUN),
    Act.MAIL_FLYER: ("press `E-mail the flyer`", _RESULTS),
    Act.MAIL_AGAIN: ("send it to that one reader", None),
    Act.LIST_RECIPIENTS: ("send it with no reader chosen, and read the question", None),
    Act.MAKE_FLYER: ("press `Download a flyer`", _RESULTS),
    Act.NEW_GAME: ("press `Start the game`", _GAMES),
    Act.SHOW_GAME: ("look under `Results`", _RESULTS),
    Act.RENAME_GAME: ("use `Rename the game` under its `Particulars`", _GAMES),
    Act.SET_GAME: ("look under `Particulars`", _PARTICULARS),
    Act.GIVE_POSITION: ("use `Give the whole position`", None),
    Act.END_GAME: ("press `End the game`", _RESULTS),
    Act.SET_DEADLINE: ("use `A deadline of its own`", _RESULTS),
    Act.EDIT_POSITION: ("use `Change the position`", _RESULTS),
    Act.NAME_SWITCH: ("press `Name the space`", _RESULTS),
    Act.ASK: ("use `Set the categories`", _CATEGORIES),
    Act.SORT_HEAPS: ("look under `Categories`", _CATEGORIES),
    Act.CORRECT_TURN: ("press `Correct this turn`", _RESULTS),
    Act.REOPEN_TURN: ("press `Reopen this turn`", _RESULTS),
    Act.SEAL_TURN: ("press `Seal this turn`", _RESULTS),
    Act.FILE_ORDERS: ("use `File the letter` under the game's orders", _ORDERS),
    Act.FILE_REPORT: ("use `Save the report`", _PRESS),
    Act.SEE_RECEIPT: ("open `The receipt`", _ORDERS),
    Act.RECORD_DECISION: ("use `Record the decision`", _RESULTS),
    Act.WITHDRAW_DECISION: ("press `Take back`", _RESULTS),
    Act.RULE: ("use `Rule`", _ORDERS),
    Act.ACCEPT_SET: ("press `Accept the set`", _ORDERS),
    Act.REFUSE_SET: ("press `Refuse the set`", _ORDERS),
    Act.MARK_AMENDMENT: ("press `It only amends`", _ORDERS),
    Act.NAME_PLAYER: ("use `Name the players`", _PLAYERS),
    Act.CALL_STANDBY: ("use `Call the standby`", _PLAYERS),
    Act.REPLACE_PLAYER: ("use `Replace the player`", _PLAYERS),
    Act.PROPOSE: ("use `Record the proposal`", _PLAYERS),
    Act.ENTER_VOTE: ("enter it under `Votes`", _PLAYERS),
    Act.CHOOSE_PROPOSAL: ("choose the proposal", None),
    Act.JOIN_WAITING_LIST: ("use `Put on the list`", _GAMES),
    Act.SEE_WAITING_LISTS: ("look under `Waiting lists`", _GAMES),
    Act.NEW_VARIANT: ("use `Start the variant`", _VARIANTS),
    Act.APPLY_VARIANT: ("press `Apply to the game`", _VARIANTS),
    Act.SET_UP_MAIL: ("use `Fill in the servers`", _SETTINGS),
    Act.NAME_SERVERS: ("fill in `IMAP server` and `SMTP server`", None),
    Act.CHOOSE_PROVIDER: ("use `Hosted by`", None),
    Act.GIVE_CLIENT_ID: ("fill in `Client id`", None),
    Act.SIGN_IN: ("use `Signing in`", _SETTINGS),
    Act.TEST_MAIL: ("press `Test`", _SETTINGS),
    Act.FETCH: ("press `Fetch the post`", _MAILBOX),
    Act.SEE_UNFILED_MAIL: ("look under `Mailbox`", _MAILBOX),
    Act.SEND_RECEIPTS: ("press `Send the receipts`", _MAILBOX),
    Act.SEND_REMINDERS: ("press `Send the reminders`", _MAILBOX),
    Act.SEND_RENEWALS: ("press `Send the notices`", _MAILBOX),
    Act.SEND_STANDBY_CALLS: ("press `Send the calls`", _MAILBOX),
    Act.SEND_NOTE: ("press `Send the note`", _MAILBOX),
    Act.FILE_LETTERS: ("add the file under `Post`", _POST),
    Act.SEE_WAITING_LETTERS: ("look under `Post`", _POST),
    Act.SEE_ALL_LETTERS: ("look under `All letters`", _ALL_POST),
    Act.SEE_LETTER: ("open the letter", _LETTER),
    Act.MARK_PASSAGE: ("use `Mark as`", _LETTER),
    Act.RULE_ON_PASSAGE: ("use `Rule`", _LETTER),
    Act.TRIM_PRESS: ("use `Trim`", _LETTER),
    Act.MOVE_LETTER: ("use `Move`", _LETTER),
    Act.CHOOSE_GAME: ("choose the game", None),
    Act.CHOOSE_SEAT: ("choose the seat", None),
    Act.CHOOSE_STANDBY: ("choose the standby", None),
    Act.GIVE_ARRIVAL: ("fill in `Arrived`", None),
    Act.ADD_READER: ("use `Add a reader`", _READERS),
    Act.CHANGE_READER: ("use `Details` on the reader's page", _READER),
    Act.CHANGE_STATUS: ("change `Status` on the reader's page", _READER),
    Act.MOVE_READER: ("use `Address` on the reader's page", _READER),
    Act.REMOVE_READER: ("press `Remove` on the reader's page", _READER),
    Act.ALLOW_NAMESAKE: ("tick `Another reader has this name`", None),
    Act.GIVE_COUNTRY: ("fill in `Country`", None),
    Act.UPDATE_READERS: ("tick `Update readers who are on the list`", None),
    Act.GIVE_LAST_ISSUE: ("fill in `Last issue sent`", None),
    Act.SEE_CREDIT: ("look under `Readers`", _READER),
    Act.PAY: ("use `Book a payment` on the reader's page", _READER),
    Act.GIVE_CURRENCY: ("open `Another currency`", None),
    Act.GIVE_CREDIT: ("book it as `A gift of credit`", _READER),
    Act.CHARGE_READER: ("book it as `A charge`", _READER),
    Act.REVERSE_ENTRY: ("press `Reverse` beside it on the reader's statement", _READER),
    Act.TRANSFER_CREDIT: ("use `Transfer credit` on the reader's page", _READER),
    Act.GIVE_PRICE: ("fill in `Price, if not the usual`", None),
    Act.SEE_EXPENSES: ("look under `Expenses`", _ACCOUNTS),
    Act.REVERSE_EXPENSE: ("press `Reverse` beside it under `Expenses`", _ACCOUNTS),
    Act.CHOOSE_ENTRY: ("press its `Reverse`", None),
    Act.NEW_RECORD: ("use `Start a record`", _RECORDS),
    Edit.SEE_MAIL_SETTINGS: ("look under `Sending e-mail`", _SETTINGS),
    Edit.SEE_INBOX_SETTINGS: ("look under `Fetching e-mail`", _SETTINGS),
    Edit.NAME_SENDER: ("fill in `Your e-mail`", _SETTINGS),
}


def _instruction(act: Act | Edit) -> str:
    """A bare control is named with its screen, since a message may be shown on any."""
    words, screen = AT_THE_DESK[act]
    if screen in _PLACES and re.fullmatch(r"(press|use|fill in|restore) `[^`]+`", words):
        return f"{words} under {_PLACES[screen]}"
    return words


def in_desk_words(said: str | Remedy | Mistake) -> str:
    if isinstance(said, Mistake):
        return " ".join([in_desk_words(said.message), *map(in_desk_words, said.remedies)])
    if isinstance(said, Remedy):
        said = said.sentence(_instruction(said.act))
    return re.sub(r"`([^`]+)`", r"“\1”", said)


def _url(screen: Screen, arguments: Sequence[str]) -> str:
    # POWER stands for a seat that the editor is to choose.
    leading = takewhile(lambda each: not each.startswith("--") and each != "POWER", arguments)
    values: dict[str, Any] = dict(zip(screen.parameters, leading, strict=False))
    if not values:
        return url_for(screen.otherwise or screen.endpoint)
    # Or what is pasted there would be filed as the player's own, or for the open turn.
    if "--standby" in arguments:
        values["standby"] = "yes"
    if "--turn" in arguments:
        values["turn"] = arguments[arguments.index("--turn") + 1]
    return url_for(screen.endpoint, **values)


def links_for(*remedies: Remedy) -> list[tuple[str, str]]:
    """The words and the URL of each screen that they lead to."""
    screens = ((AT_THE_DESK[e.act][1], e.arguments) for e in remedies)
    links = ((screen.link, _url(screen, arguments)) for screen, arguments in screens if screen)
    return list(dict.fromkeys(links))
