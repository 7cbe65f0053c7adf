"""What the editor can do about a mistake. The terminal and the desk each word it for themselves."""

from enum import StrEnum


class Act(StrEnum):
    """Each is what follows `zine` at a terminal, or else an option of the command just run.

    A remedy's arguments take the place of `{}`, or else go at the end.
    """

    START_ZINE = "init"
    CHECK = "check"
    SEE_STATUS = "status"
    BACK_UP = "backup"
    RESTORE = "restore"
    RESTORE_ALL = "restore --all"
    CHOOSE_BACKUP = "--from"
    ACCEPT_LOSS = "accept"

    NEW_ISSUE = "issue new"
    ADD_SECTION = "section add"
    SET_LAST_TURN = "section set"
    BUILD = "build"
    MAKE_LABELS = "labels"
    DESCRIBE_STOCK = "stock SIZE"
    FOLD_COPIES = "--booklet"
    PUBLISH = "publish"
    WITHDRAW_ISSUE = "withdraw"
    MAIL = "mail"
    MAIL_FLYER = "mail --flyer"
    MAIL_AGAIN = "--again --reader"
    LIST_RECIPIENTS = "--dry-run"
    MAKE_FLYER = "flyer"

    NEW_GAME = "game new"
    SHOW_GAME = "game show"
    RENAME_GAME = "game rename"
    SET_GAME = "game set"
    END_GAME = "game end"
    SET_DEADLINE = "game deadline"
    EDIT_POSITION = "game edit"
    GIVE_POSITION = "--from FILE"
    NAME_SWITCH = "game switch"
    ASK = "game ask"
    SORT_HEAPS = "game heaps"
    CORRECT_TURN = "game correct"
    REOPEN_TURN = "game reopen"
    SEAL_TURN = "adjudicate {} --seal"
    FILE_ORDERS = "orders"
    FILE_REPORT = "report"
    SEE_RECEIPT = "receipt"
    RECORD_DECISION = "orders {}"
    WITHDRAW_DECISION = "orders {} --withdraw N"
    RULE = "rule"
    ACCEPT_SET = "rule {} --accept"
    REFUSE_SET = "rule {} --refuse"
    MARK_AMENDMENT = "rule {} --amends"
    NAME_PLAYER = "player add"
    CALL_STANDBY = "player standby"
    REPLACE_PLAYER = "player replace"
    PROPOSE = "propose"
    ENTER_VOTE = "vote"
    CHOOSE_PROPOSAL = "--on"
    JOIN_WAITING_LIST = "waiting add"
    SEE_WAITING_LISTS = "waiting list"
    NEW_VARIANT = "variant new"
    APPLY_VARIANT = 'variant apply {} --why "What changed"'

    SET_UP_MAIL = "post setup ADDRESS"
    NAME_SERVERS = "--imap SERVER --smtp SERVER"
    CHOOSE_PROVIDER = "--provider NAME"
    GIVE_CLIENT_ID = "--client-id ID"
    SIGN_IN = "post sign-in"
    TEST_MAIL = "post test"
    FETCH = "post fetch"
    SEE_UNFILED_MAIL = "post unfiled"
    SEND_RECEIPTS = "post reply"
    SEND_REMINDERS = "post remind"
    SEND_RENEWALS = "post renewals"
    SEND_STANDBY_CALLS = "post standbys"
    SEND_NOTE = "post note"
    FILE_LETTERS = "post add"
    SEE_WAITING_LETTERS = "post list"
    SEE_ALL_LETTERS = "post list --all"
    SEE_LETTER = "post show"
    MARK_PASSAGE = "post mark"
    RULE_ON_PASSAGE = "post rule"
    TRIM_PRESS = "post trim"
    MOVE_LETTER = "post move"
    CHOOSE_GAME = "--game"
    CHOOSE_SEAT = "--seat"
    CHOOSE_STANDBY = "--standby"
    GIVE_ARRIVAL = "--received"

    ADD_READER = "subs add"
    CHANGE_READER = "subs change"
    CHANGE_STATUS = "subs change {} --status subscriber"
    MOVE_READER = "subs move"
    REMOVE_READER = "subs remove"
    ALLOW_NAMESAKE = "--namesake"
    GIVE_COUNTRY = "--country"
    UPDATE_READERS = "--update"
    GIVE_LAST_ISSUE = "--after N"
    SEE_CREDIT = "credit"
    SEE_EXPENSES = "accounts expenses"
    PAY = "pay"
    GIVE_CURRENCY = "--currency {} --rate 1.25"
    GIVE_PRICE = "--price"
    GIVE_CREDIT = "ledger give"
    CHARGE_READER = "ledger charge"
    TRANSFER_CREDIT = "ledger transfer"
    REVERSE_ENTRY = "ledger reverse"
    REVERSE_EXPENSE = "ledger reverse --expense"
    CHOOSE_ENTRY = "--line"

    NEW_RECORD = "records new"


class Edit(StrEnum):
    """What the desk has a form for, and the terminal has no command. Each is the instruction."""

    SEE_MAIL_SETTINGS = "see `mail:` in zine.yaml"
    SEE_INBOX_SETTINGS = "see `inbox:` in zine.yaml"
    NAME_SENDER = "add a line like `from: you@example.org` under `mail:` in zine.yaml"


class Remedy:
    """`to` is its purpose, if the mistake does not make that plain: `start the next`."""

    def __init__(self, act: Act | Edit, *arguments: str, to: str = "") -> None:
        self.act = act
        self.arguments = arguments
        self.to = to

    def __repr__(self) -> str:
        return f"Remedy{(self.act, *self.arguments, self.to)}"

    def sentence(self, instruction: str) -> str:
        """`instruction` is one face's words for the act, such as `press Publish`."""
        words = f"to {self.to}, {instruction}." if self.to else f"{instruction}."
        return words[0].upper() + words[1:]

    def __str__(self) -> str:
        """As the terminal has it."""
        # Double quotes, since Windows knows no others.
        arguments = " ".join(f'"{each}"' if " " in each else each for each in self.arguments)
        if isinstance(self.act, Edit):
            return self.sentence(self.act)
        template = self.act if "{}" in self.act else f"{self.act} {{}}"
        typed = template.format(arguments).strip()
        return self.sentence(f"add `{typed}`" if typed.startswith("--") else f"run `zine {typed}`")
