"""What the desk sends to a press. Each imports its work there, to keep the server small."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from itertools import count
from pathlib import Path

from zine.actions.outputs import Output
from zine.desk.worker import report
from zine.source.cache import digest
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal

# A file's name, what there is to say of it, and its content.
Download = tuple[str, str, bytes]


def _downloads(outputs: Iterable[Output]) -> list[Download]:
    return [(each.path.name, each.summary, each.path.read_bytes()) for each in outputs]


def build(root: Path, issue: str, findings: Findings) -> list[Output]:
    from zine.actions.rebuild import rebuild

    return rebuild(root, issue, findings)


def proof(root: Path, issue: str, only: str, findings: Findings) -> Output:
    from zine.actions import proof as job

    return job.proof(Folder(root), issue, only, findings)


def check(root: Path, findings: Findings) -> None:
    from zine.actions import check as job

    job.check(Folder(root), findings)


def edition(root: Path, issue: str, file: str, findings: Findings) -> list[Download]:
    if made := [each for each in build(root, issue, findings) if each.path.name == file]:
        return _downloads(made)
    raise Refusal.of(f"Issue {issue} has no {file}. Restore it from a backup.")


def labels(root: Path, issue: str, stock: str, skip: int, findings: Findings) -> list[Download]:
    from zine.actions import labels as job
    from zine.mailing.sorting import Selection

    return _downloads([job.labels(Folder(root), issue, stock, skip, Selection(), findings)])


def copies(root: Path, issue: str, booklet: bool, findings: Findings) -> list[Download]:
    from zine.actions import print_run as job
    from zine.mailing.sorting import Selection

    return _downloads([job.copies(Folder(root), issue, booklet, Selection(), findings)])


def flyer(root: Path, game: str, findings: Findings) -> list[Download]:
    from zine.actions import flyer as job
    from zine.play.game import Game

    return _downloads(job.flyer(Game(Folder(root), game), date.today(), findings))


def statement(root: Path, who: str, findings: Findings) -> list[Download]:
    from zine.actions.statement import statement_pdf

    return _downloads([Output(statement_pdf(Folder(root), who, date.today(), findings), "")])


def publish(root: Path, issue: str, agreed: str, findings: Findings) -> tuple[list[str], str]:
    """The summary, and a digest of all that it stands for. Only that digest sends it out."""
    from zine.actions import publish as job

    folder = Folder(root)
    with folder.locked():
        if issue in folder.records:
            job.finish(folder, issue)
            return [f"Issue {issue} is already published. No one is charged again."], ""
        build(root, issue, findings)
        done = job.prepare(folder, issue, findings)
        lines = list(job.plan_lines(folder, done))
        token = digest(done.fingerprint.printed, *lines, *map(str, findings.warnings))
        if agreed != token:
            return lines, token
        job.commit(folder, done)
    return [f"Published issue {issue}."], ""


@contextmanager
def _sending(total: int) -> Iterator[Callable[[], None]]:
    sent = count(1)
    yield lambda: report(f"Sent {next(sent)} of {total}")


def mail(
    root: Path,
    issue: str | None,
    game: str | None,
    again: str,
    password: str,
    send: bool,
    findings: Findings,
) -> list[str]:
    """`again` is a reader who is to have it whatever became of the last one."""
    from zine.actions import mail as job

    folder, lines = Folder(root), list[str]()
    readers = (again,) if again else ()
    request = job.Request(issue, game, readers, bool(again), date.today(), password)
    if not send:
        return list(job.rehearse(folder, request, findings))
    try:
        lines.extend(job.send(folder, request, findings, _sending))
    except Refusal as refusal:
        raise Refusal(*map(Mistake, lines), *refusal.mistakes) from None
    return lines
