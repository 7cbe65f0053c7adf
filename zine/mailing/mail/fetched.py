"""What is remembered between one fetch and the next.

`post/fetched.yaml` is part of the zine, and has nothing of a stranger's but a digest. The place
reached in the inbox, and the list of mail that was left there, are under `build/`: without them
the next fetch only takes longer.
"""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from enum import StrEnum
from pathlib import Path

from pydantic import BaseModel, ValidationError

from zine.source.document import Document
from zine.source.english import parted, plural
from zine.source.filenames import in_any_case
from zine.source.folder import Folder
from zine.source.mistakes import Mistake
from zine.source.remedies import Act, Remedy
from zine.source.schema import Date, Line, Model, StoredFile
from zine.source.splice import Inline, dump
from zine.source.writing import write_file

DAYS_BACK = 30
_HEADER = "# Written on fetching the post: do not edit it.\n"


class Bounce(Model):
    message: Line
    arrived: Date
    reader: Line
    address: Line
    # `issue 12`, `probably a receipt`, or nothing if it was no message of the zine's.
    what: Line = ""
    why: Line = ""

    @property
    def words(self) -> str:
        what = self.what or "a message"
        why = f" ({self.why.rstrip('.')})" if self.why else ""
        return f"{what[0].upper()}{what[1:]} to {self.address} bounced{why}."


class Fetched(StoredFile):
    last_fetch: Date | None = None
    # By its digest, when each message that the editor has taken or ignored arrived.
    decided: dict[Line, Date] = {}
    bounces: list[Bounce] = []

    @property
    def since(self) -> date:
        """Nothing older is fetched, even if it is moved into the folder."""
        return min(self.last_fetch or date.today(), date.today()) - timedelta(days=DAYS_BACK)


def _record_path(folder: Folder) -> Path:
    return in_any_case(folder.root / "post") / "fetched.yaml"


def load_fetched(folder: Folder) -> Fetched:
    return Document.load_or_new(_record_path(folder)).parse(Fetched)


def add_to_fetched(
    folder: Folder,
    last_fetch: date | None = None,
    decided: Sequence["Unfiled"] = (),
    bounces: Sequence[Bounce] = (),
) -> None:
    with folder.locked():
        old = load_fetched(folder)
        if not (decided or bounces) and last_fetch in (None, old.last_fetch):
            return
        # With a day to spare, since a server's day is not ours.
        kept = {key: day for key, day in old.decided.items() if (old.since - day).days < 2}
        fields = {
            "format": 1,
            "last fetch": last_fetch or old.last_fetch,
            "decided": kept | {each.key: each.arrived.date() for each in decided},
            "bounces": [Inline(each.model_dump()) for each in (*old.bounces, *bounces)],
        }
        write_file(_record_path(folder), _HEADER + dump(fields))


class Reason(StrEnum):
    """Why a message was left in the inbox. Each is what the editor is told."""

    STRANGER = "It is not from a reader."
    NAMESAKE = "It has a reader's name, but not their address."
    ANSWER = "It answers mail of the zine's, from an address that is no reader's."
    FORGED = "It has a reader's address, but failed the check on it, so it may be forged."
    LIST = "It is from a reader, but came through a mailing list."
    TOO_LARGE = "It is too large to fetch. Paste its text instead."
    UNREADABLE = "It cannot be read. Paste what matters in it instead."
    FAILED = "It could not be fetched or filed, and will be tried again."


class Unfiled(BaseModel):
    key: str
    uid: int
    arrived: datetime
    name: str
    address: str
    subject: str
    reason: Reason
    detail: str = ""

    @property
    def id(self) -> str:
        return self.key[:6]

    @property
    def writer(self) -> str:
        return f"{self.name} <{self.address}>" if self.name else self.address or "No sender"

    @property
    def why(self) -> str:
        return f"{self.reason} ({self.detail})" if self.detail else self.reason

    @property
    def may_be_a_readers(self) -> bool:
        return self.reason is not Reason.STRANGER


class InboxState(BaseModel):
    identity: str = ""
    last_uid: int = 0
    # The last letter's number. If the zine has gone back to an earlier one, all is read again.
    last_letter: int = 0
    # A digest of the readers' names and addresses, by which the mail that was left was judged.
    readers: str = ""
    unfiled: list[Unfiled] = []


def _state_path(folder: Folder) -> Path:
    return folder.root / "build" / ".inbox.json"


def load_state(folder: Folder) -> InboxState:
    try:
        return InboxState.model_validate_json(_state_path(folder).read_bytes())
    except (FileNotFoundError, ValidationError):
        return InboxState()


def save_state(folder: Folder, state: InboxState) -> None:
    write_file(_state_path(folder), state.model_dump_json())


def unfiled_mail(folder: Folder) -> list[Unfiled]:
    """What may be a reader's comes first, and then the latest."""
    decided = folder.while_unchanged(load_fetched).decided
    left = (each for each in load_state(folder).unfiled if each.key not in decided)
    return sorted(left, key=lambda each: (each.may_be_a_readers, each.arrived), reverse=True)


def unfiled_warning(folder: Folder) -> list[Mistake]:
    doubtful = [each for each in unfiled_mail(folder) if each.may_be_a_readers]
    if not doubtful:
        return []
    writers = parted([*dict.fromkeys(each.name or each.writer for each in doubtful)][:10])
    message = (
        f"Not filed, but perhaps a reader's: {plural(len(doubtful), 'e-mail')} from {writers}."
    )
    return [Mistake(message, remedies=[Remedy(Act.SEE_UNFILED_MAIL, to="take or ignore each")])]


def recent_bounces(folder: Folder) -> list[Bounce]:
    """Each reader's latest, of the last month or the last issue, until the address changes."""
    if not (bounces := folder.while_unchanged(load_fetched).bounces):
        return []
    published = (folder.record(name).published for name in folder.published_names()[-1:])
    since = min([date.today() - timedelta(days=DAYS_BACK), *published])
    addresses = {(each.id, each.email) for each in folder.people.values()}
    current = (e for e in bounces if e.arrived >= since and (e.reader, e.address) in addresses)
    return list({each.reader: each for each in current}.values())
