"""Every mistake in the folder."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path

from zine.accounts.books import Books
from zine.accounts.prices import rate_for
from zine.actions.outcome import Done
from zine.actions.variants import check_variant
from zine.edition.assemble import assemble
from zine.gamekit.house_rules import house_rules
from zine.mailing.imposition import check_pdf
from zine.mailing.label_settings import label_settings
from zine.mailing.mail.fetched import unfiled_warning
from zine.mailing.mail.settings import inbox_settings, mail_settings
from zine.play.adjudication import Proof
from zine.play.checking import check_game, check_seal
from zine.play.game import Game
from zine.play.turn_warnings import stray_letters, turn_warnings
from zine.play.waiting import WaitingLists
from zine.postroom.inbox import waiting_warning
from zine.postroom.post_room import PostRoom
from zine.postroom.senders import Senders
from zine.records.catalogue import Record
from zine.records.files import record_paths
from zine.source.backup_health import backup_warnings
from zine.source.conflicts import find_conflicts
from zine.source.edition_checks import accepted_keys, every_wrong_edition
from zine.source.folder import Folder
from zine.source.losses import refuse_lost_games
from zine.source.mistakes import Findings
from zine.typeset.issue import Typesetting
from zine.variants import VariantFiles


def check(folder: Folder, findings: Findings) -> Done:
    # Each is read afresh, whatever the cache says of it.
    findings.attempt(lambda: PostRoom(folder).letters(findings, None))
    wrong, accepted = list(every_wrong_edition(folder)), accepted_keys(folder)
    findings.add(*(each.mistake for each in wrong if each.key not in accepted))
    for name in folder.published_names():
        with findings.collect():
            _check_pdfs(folder, name, {each.mistake.file for each in wrong}, findings)
    findings.warn(*backup_warnings(folder.root))
    check_current(folder, folder.game_names(), findings)
    return Done("No mistakes.")


def check_current(folder: Folder, games: Iterable[str], findings: Findings) -> None:
    """All but the published PDFs, the settled letters and the other games."""
    find_conflicts(folder.root, folder.scan, findings)
    findings.attempt(lambda: refuse_lost_games(folder))
    findings.attempt(lambda: folder.settings)
    findings.attempt(lambda: [rate_for(folder, person) for person in folder.people.values()])
    findings.attempt(lambda: list(map(Books(folder).credit, folder.people.values())))
    findings.attempt(lambda: house_rules(folder.settings_file))
    findings.attempt(lambda: label_settings(folder))
    findings.attempt(lambda: mail_settings(folder))
    findings.attempt(lambda: inbox_settings(folder))
    findings.attempt(lambda: findings.warn(*unfiled_warning(folder)))
    findings.attempt(lambda: WaitingLists(folder))
    for name in VariantFiles.of(folder.root).own():
        with findings.collect():
            check_variant(folder.root, name, findings)
    for name in games:
        with findings.collect():
            _check_game(Game(folder, name), findings)
    findings.attempt(lambda: Senders(PostRoom(folder)).readers_at(""))
    findings.warn(*waiting_warning(PostRoom(folder), findings))
    for name in record_paths(folder):
        with findings.collect():
            Record.load(folder, name, date.today(), findings).page()
    for name in folder.issue_names():
        with findings.collect():
            if not folder.is_published(name):
                Typesetting(assemble(folder, name, findings).edition, folder.root).html()
    findings.settle()


def _check_pdfs(folder: Folder, name: str, told: set[Path | None], findings: Findings) -> None:
    for file in (each for each in folder.record(name).kept if each.endswith(".pdf")):
        with findings.collect():
            if (path := folder.issue_folder(name) / file) not in told:
                check_pdf(path if path.is_file() else folder.published_file(name, file))


def _check_game(game: Game, findings: Findings) -> None:
    check_game(game, findings)
    for sealed in game.sealed:
        check_seal(game, sealed, findings)
    if game.open_turn:
        proof = Proof.of_open_turn(game)
        begun = proof.file.orders or proof.file.decisions
        findings.warn(*(turn_warnings(proof) if begun else stray_letters(proof)))
