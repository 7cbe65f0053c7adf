"""Publishing: seals the turns and posts the charges, all or nothing, once.

The one commit point is the rename of `published.yaml`.
"""

from collections.abc import Iterator
from decimal import Decimal

from zine.accounts.balance_checks import every_difference
from zine.actions import withdraw
from zine.actions.backup import back_up, has_backup, shortcomings
from zine.actions.build import Typeset, typeset, write_outputs
from zine.actions.issue_record import record_text
from zine.actions.outcome import Confirm, Done, Output, Question
from zine.actions.status import newly_lapsed, refuse_out_of_order, unfinished
from zine.mailing.mail.fetched import unfiled_warning
from zine.mailing.slips import slips_of
from zine.play.adjudication import Proof
from zine.play.files import NoticeKind
from zine.play.gm_decisions import needs_answers
from zine.play.seals import settle_pending_seals, write_seal
from zine.postroom.inbox import waiting_warning
from zine.postroom.post_room import PostRoom
from zine.source.backups import PUBLISHED
from zine.source.conflicts import find_conflicts
from zine.source.editions import mark_of
from zine.source.english import parted, plural
from zine.source.folder import Folder, issue_numbers
from zine.source.losses import refuse_lost_issues
from zine.source.mistakes import Findings, Refusal
from zine.source.money import show_amount
from zine.source.published import PDF, PUBLIC, RECORD, SCREEN, change_index
from zine.source.recording import cannot_be_undone
from zine.source.remedies import Act, Remedy
from zine.source.writing import write_file
from zine.typeset.parallel import open_renderer


def publish(folder: Folder, issue: str | None, confirm: Confirm, findings: Findings) -> Done:
    with folder.locked():
        name = folder.issue_named(issue)
        if name in folder.records:
            findings.warn(*shortcomings(folder))
            said = f"Issue {name} is already published. No one is charged again."
            return Done(said, files=_finish(folder, name), name=name)
        done = _prepare(folder, name, findings)
        findings.warn(*shortcomings(folder))
        lines = list(_plan_lines(folder, done))
        confirm(Question(f"Publish issue {name}?", "Publish", lines, done.fingerprint.printed))
        return Done(f"Published issue {name}.", files=_commit(folder, done), name=name)


def _prepare(folder: Folder, name: str, findings: Findings) -> Typeset:
    find_conflicts(folder.root, folder.scan, findings)
    findings.attempt(lambda: refuse_lost_issues(folder))
    findings.settle()
    refuse_out_of_order(folder, name)
    with open_renderer(parallel=True) as renderer:
        done = typeset(folder, name, findings, renderer, screen=True, public=True)
    for part in done.draft.instalments:
        if any(turn.path is None for turn in part.turns):
            with findings.collect():
                needs_answers(Proof.of_open_turn(part.game))
    findings.settle()
    findings.warn(*unfinished(folder, done.draft))
    findings.warn(*waiting_warning(PostRoom(folder), unread := Findings()), *unread.mistakes)
    findings.warn(*unfiled_warning(folder))
    findings.warn(*done.fingerprint.differences(folder.build_folder(name)))
    return done


def _plan_lines(folder: Folder, done: Typeset) -> Iterator[str]:
    draft, copies = done.draft, done.draft.mailing.copies
    pages = plural(done.pages.pdf.pages, "page")
    yield f"Issue {draft.edition.number}, {pages}. Publishing it will:"
    for part in draft.instalments:
        for turn in part.turns:
            verb = "record as printed" if turn.path else "seal"
            yield f"  {verb} {part.game.title}, {turn.title}"
        ended = any(each.kind is NoticeKind.END for each in part.notices)
        if part.stage.result and (part.turns or ended):
            yield f"  end {part.game.title}. {part.stage.result}"
        elif not part.turns:
            yield f"  {'start' if part.is_start else 'play no turn of'} {part.game.title}"
    charged = [copy.charge for copy in copies if copy.charge]
    currency = folder.settings.currency
    total = show_amount(sum(charged, Decimal(0)), currency)
    yield f"  record {plural(draft.mailing.circulation, 'copy', 'copies')} as sent"
    counts_as = draft.file.counts_as
    is_usual = counts_as == 1 and len(issue_numbers(draft.edition.number)) < 2
    counted = "" if is_usual else f", counting it as {plural(counts_as, 'issue')}"
    yield f"  charge {plural(len(charged), 'subscriber')} {total} in all{counted}"
    for fee in draft.mailing.fees:
        yield f"  book for {folder.people[fee.reader].name}: {withdraw.fee_words(fee, currency)}"
    for heading, names in (
        ("To send by e-mail", [copy.name for copy in copies if copy.email]),
        ("Private notes for", [slip.name for slip in slips_of(done.record)]),
        ("Asked to renew", [copy.name for copy in copies if copy.renew]),
        ("Lapsed, so no copy", newly_lapsed(folder, draft.mailing.out_of_credit)),
    ):
        if names:
            yield f"{heading}: {parted(names)}"


def _commit(folder: Folder, done: Typeset) -> list[Output]:
    draft = done.draft
    pdfs = {
        PDF: done.pages.pdf.content,
        SCREEN: done.pages.screen,
        PUBLIC: done.public,
    }
    # A seal or a mail log left by an interrupted run must not come to life with this one.
    withdraw.clear_up(folder, draft.name)
    for part in draft.instalments:
        for turn in part.turns:
            if turn.path is None:
                write_seal(part.game, turn, issue=draft.name)
    outputs = write_outputs(folder, done)
    digests = {}
    for name, content in (pdfs | done.editions).items():
        write_file(path := folder.issue_folder(draft.name) / name, content)
        digests[name] = mark_of(path.read_bytes())
    record = done.record.model_copy(update={"digests": digests})
    write_file(folder.issue_folder(draft.name) / RECORD, record_text(record))
    return [*outputs, *_finish(folder, draft.name)]


def _finish(folder: Folder, name: str) -> list[Output]:
    """What follows the commit point. It is safe to repeat, and so a second run makes it good."""
    cannot_be_undone("A published issue can be withdrawn instead.")
    latest = folder.published_names()[-1]
    try:
        settle_pending_seals(folder)
        if name != latest or has_backup(folder, name):
            return []
        _update_index(Folder(folder.root))
        return [Output(back_up(folder, name, PUBLISHED), "a backup; keep it private")]
    except OSError as error:
        raise Refusal.of(
            f"Issue {name} is published, but not yet backed up: {error.strerror or error}. "
            "Put that right. Publishing it again charges no one twice.",
            remedies=[Remedy(Act.PUBLISH, name, to="back it up")],
        ) from None


def _update_index(folder: Folder) -> None:
    # A second run may be on a folder that has since lost something.
    refuse_lost_issues(folder)
    change_index(folder.root, published=tuple(folder.records))
    if folder.index.accepted:
        # What has been put right is to be noticed if it goes wrong again.
        keys = {each.key for each in every_difference(Folder(folder.root))}
        change_index(folder.root, accepted=tuple(k for k in folder.index.accepted if k in keys))
