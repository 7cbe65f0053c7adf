"""Taking back the latest publication: all or nothing, once.

The one commit point is the move of `published.yaml`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from zine.accounts.books import Books
from zine.actions.backup import back_up
from zine.actions.outcome import Confirm, Done, Output, Question
from zine.mailing.mail.log import LOG
from zine.mailing.site import SITE, issue_address
from zine.play.between_turns import PlayedTurn
from zine.play.files import NoticeKind
from zine.play.game import Game
from zine.play.seals import make_pending, settle_pending_seals
from zine.source.backups import WITHDRAWING
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.losses import refuse_lost_games, refuse_lost_issues
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.money import show_amount
from zine.source.published import KEPT, RECORD, Fee, Published, change_index
from zine.source.recording import cannot_be_undone
from zine.source.remedies import Act, Remedy
from zine.source.writing import move, needs_closed

_BESIDE_THE_RECORD = (*KEPT, LOG)


@dataclass(frozen=True)
class Withdrawal:
    record: Published
    # The turns that it printed: those that open again, and those that stay sealed.
    reopened: list[tuple[Game, PlayedTurn]]
    unprinted: list[tuple[Game, PlayedTurn]]


def withdraw(folder: Folder, issue: str | None, confirm: Confirm, findings: Findings) -> Done:
    with folder.locked():
        name = _chosen(folder, issue)
        if not folder.is_published(name):
            clear_up(folder, name)
            return Done(f"Issue {name} is already withdrawn. To withdraw an earlier one, name it.")
        plan = _prepare(folder, name, findings)
        confirm(Question(f"Withdraw issue {name}?", "Withdraw", list(_plan_lines(plan))))
        files = _commit(folder, plan)
    again = Remedy(Act.PUBLISH, name, to="publish it again")
    return Done(f"Withdrew issue {name}. Put it right.", next_steps=[again], files=files)


def _archives(folder: Folder, name: str) -> list[Path]:
    """Where this issue's withdrawn publications are kept, oldest first."""
    records = folder.issue_folder(name).glob(f"withdrawn/*/{RECORD}")
    archives = [path.parent for path in records if path.parent.name.isdecimal()]
    return sorted(archives, key=lambda archive: int(archive.name))


def _chosen(folder: Folder, issue: str | None) -> str:
    """With none named, one just withdrawn counts as the latest: a repeat must not take another."""
    refuse_lost_issues(folder)
    names = [folder.issue_named(issue)] if issue else folder.issue_names()
    for name in reversed(names):
        if folder.is_published(name) or _archives(folder, name):
            return name
    raise Refusal.of(
        f"{f'Issue {names[0]} is not' if issue else 'No issue is'} published, "
        "so there is nothing to withdraw."
    )


def _prepare(folder: Folder, name: str, findings: Findings) -> Withdrawal:
    Books(folder)
    refuse_lost_games(folder)
    published = list(folder.records)
    if later := published[published.index(name) + 1 :]:
        first = [Remedy(Act.WITHDRAW_ISSUE, n, to=f"take back issue {n}") for n in reversed(later)]
        raise Refusal.of("Only the latest publication can be withdrawn.", remedies=first)
    plan = Withdrawal(folder.record(name), [], [])
    for game in (Game(folder, each) for each in folder.game_names() if plan.record.turns.get(each)):
        for turn in game.sealed:
            if turn.id in plan.record.turns[game.name]:
                reopens = turn.seal.issue == name and _can_reopen(game, turn, findings)
                (plan.reopened if reopens else plan.unprinted).append((game, turn))
    if (log := folder.issue_folder(name) / LOG).exists():
        message = (
            "Copies were e-mailed, and cannot be called back. Once the issue is published again, "
            "it can be sent to everyone afresh."
        )
        findings.warn(Mistake(message, log))
    if (folder.build_folder(SITE) / issue_address(name)).exists():
        findings.warn(Mistake("The web site has this issue. Make it again, and upload it."))
    return plan


def _can_reopen(game: Game, turn: PlayedTurn, findings: Findings) -> bool:
    """Not if the GM has since built on its position, which a new adjudication might change."""
    since = [each for each in game.notices if each.after == turn.id]
    later = len(game.sealed) - 1 - [each.id for each in game.sealed].index(turn.id)
    reasons = {
        f"{game.sealed[-1].title} was sealed on top of it": later,
        "its position was edited": any(each.kind is NoticeKind.EDIT for each in since),
        "it was corrected": any(each.kind is NoticeKind.CORRECTION for each in since),
    }
    subject = f"{game.title}, {turn.title}"
    if why := " and ".join(reason for reason, holds in reasons.items() if holds):
        times = f" (do so {later + 1} times)" if later else ""
        reopen = Remedy(Act.REOPEN_TURN, game.name, to=f"open it afterwards all the same{times}")
        findings.warn(Mistake(f"{subject} stays sealed, because {why}.", remedies=[reopen]))
    elif since:
        message = (
            f"What you did after {subject} is kept ({plural(len(since), 'notice')}). It takes "
            "effect, and is printed, when that turn is played again."
        )
        findings.warn(Mistake(message, game.notices_document.path))
    return not why


def fee_words(fee: Fee, currency: str) -> str:
    amount = f" of {show_amount(abs(fee.amount), currency)}" if fee.amount else ""
    return f"{fee.kind}{amount}, {fee.game}"


def _plan_lines(plan: Withdrawal) -> Iterator[str]:
    record = plan.record
    yield f"Issue {record.number} was published on {record.published}. Withdrawing it will:"
    for game, turn in plan.reopened:
        yield f"  reopen {game.title}, {turn.title}"
    for game, turn in plan.unprinted:
        yield f"  leave sealed but unprinted {game.title}, {turn.title}"
    charged = [copy.charge for copy in record.copies if copy.charge]
    total = show_amount(sum(charged, Decimal(0)), record.currency)
    yield f"  give {plural(len(charged), 'subscriber')} back {total} in all"
    names = {copy.reader: copy.name for copy in record.copies}
    for fee in record.fees:
        yield f"  undo for {names.get(fee.reader, fee.reader)}: {fee_words(fee, record.currency)}"
    yield "Orders, press, notices and payments are all kept."


def _commit(folder: Folder, plan: Withdrawal) -> list[Output]:
    name = plan.record.issue
    needs_closed(folder.issue_folder(name) / each for each in (RECORD, *_BESIDE_THE_RECORD))
    settle_pending_seals(folder)
    cannot_be_undone("A withdrawn issue can be published again.")
    backup = back_up(folder, name, WITHDRAWING)
    change_index(folder.root, published=tuple(each for each in folder.records if each != name))
    # Pending seals count only while the record is in place, so they all lapse with it.
    for game, turn in plan.reopened:
        make_pending(game, turn)
    home, earlier = folder.issue_folder(name), _archives(folder, name)
    archive = home / "withdrawn" / str(1 + (int(earlier[-1].name) if earlier else 0))
    move(home / RECORD, archive / RECORD)
    try:
        clear_up(folder, name)
    except OSError as error:
        raise Refusal.of(
            f"Issue {name} is withdrawn, but its files are not all put away: "
            f"{error.strerror or error}. Put that right.",
            remedies=[Remedy(Act.WITHDRAW_ISSUE, name, to="finish")],
        ) from None
    return [Output(archive, "what was published"), Output(backup, "the folder as it was")]


def clear_up(folder: Folder, name: str) -> None:
    """Clears up after an issue that is not published. It is safe to repeat."""
    settle_pending_seals(folder)
    for archive in _archives(folder, name)[-1:]:
        for path in (folder.issue_folder(name) / each for each in _BESIDE_THE_RECORD):
            # If the archive has one already, this is from a later publish that was interrupted.
            if path.exists() and not (archive / path.name).exists():
                move(path, archive / path.name)
