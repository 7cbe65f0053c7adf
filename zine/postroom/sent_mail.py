"""`post/sent/`: the last few messages to each reader, by which their replies are read."""

from pathlib import Path

from pydantic import ConfigDict, TypeAdapter, ValidationError

from zine.letters.own_mail import SentMessage
from zine.source.cache import digest
from zine.source.writing import write_file

_MESSAGES = TypeAdapter(list[SentMessage], config=ConfigDict(defer_build=True))
_MOST_KEPT = 20
# Stands for those that a damaged file held, for as long as the last of them would have been kept.
LOST = SentMessage("lost", [], "", "")


def _path(post: Path, reader: str) -> Path:
    return post / "sent" / f"{digest(reader)[:12]}.json"


def sent_to(post: Path, reader: str) -> list[SentMessage]:
    """Earliest first. A damaged file keeps no letter from being filed."""
    try:
        return _MESSAGES.validate_json(_path(post, reader).read_bytes())
    except FileNotFoundError:
        return []
    except ValidationError:
        return [LOST]


def keep_sent(post: Path, reader: str, message: SentMessage) -> None:
    earlier = [each for each in sent_to(post, reader) if each != message]
    kept = [*earlier, message][-_MOST_KEPT:]
    write_file(_path(post, reader), _MESSAGES.dump_json(kept, indent=1))
