"""What was published is an assertion: the issues and games that it rested on are still there."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from zine.source.backups import PUBLISHED, RESTORING, backups, latest_holding, recovery_of
from zine.source.document import Document
from zine.source.english import plural
from zine.source.folder import Folder
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.published import RECORD
from zine.source.remedies import Act, Remedy

_SEALED_BY = re.compile(rb"^issue: *[\"']?([^\"'\r\n]+)", re.M)
_MOST_TOLD = 8

ACCEPT_LOSS = Remedy(Act.ACCEPT_LOSS, to="go on without it")


class Difference(NamedTuple):
    # By which it is remembered, if the editor accepts it.
    key: str
    mistake: Mistake
    # What follows from accepting it. Empty if it must be put right instead.
    effect: str


def refuse(differences: Sequence[Difference]) -> None:
    mistakes = list(dict.fromkeys(each.mistake for each in differences))
    if more := len(mistakes[_MOST_TOLD:]):
        last = Mistake(f"And {plural(more, 'more difference')} like these.", mistakes[-1].file)
        mistakes = [*mistakes[:_MOST_TOLD], last]
    if mistakes:
        raise Refusal(*mistakes)


def unaccepted(folder: Folder, differences: Iterator[Difference]) -> list[Difference]:
    accepted = set(folder.index.accepted)
    return [each for each in differences if each.key not in accepted]


def refuse_lost_issues(folder: Folder) -> None:
    refuse(unaccepted(folder, every_lost_issue(folder)))


def refuse_lost_games(folder: Folder) -> None:
    refuse(unaccepted(folder, every_lost_game(folder)))


def every_lost_issue(folder: Folder) -> Iterator[Difference]:
    for name in sorted(issues_known(folder) - folder.records.keys()):
        part = f"issues/{name}"
        advice, remedies = recovery_of(folder.root, part, f"{part}/{RECORD}")
        message = (
            f"Issue {name} was published, but its record is gone, and with it what it charged "
            f"and printed. {advice}"
        )
        effect = (
            f"Issue {name} is forgotten. Its readers get back what it charged, fees included, "
            "and any turns that it printed are due to be printed again."
        )
        may_go = not remedies or _may_be_undone_by_restoring(folder, name)
        ways = [*remedies, ACCEPT_LOSS] if may_go else remedies
        mistake = Mistake(message, folder.root / part, remedies=ways)
        yield Difference(f"issue {name}", mistake, effect if may_go else "")
    for name in filter(partial(was_given_up, folder), folder.records):
        message = (
            f"Issue {name} was accepted as lost, and later issues were published without it. "
            "Move this file out of the zine's folder."
        )
        yield Difference(f"found {name}", Mistake(message, folder.issue_folder(name) / RECORD), "")


def _may_be_undone_by_restoring(folder: Folder, issue: str) -> bool:
    """With no list of what is published, a lost issue looks like one that a restore took back."""
    holding = latest_holding(folder.root, f"issues/{issue}/{RECORD}")
    since = (each for each in backups(folder.root) if holding and each.serial > holding.serial)
    return folder.index.published is None and any(each.occasion == RESTORING for each in since)


def was_given_up(folder: Folder, issue: str) -> bool:
    """Whether the zine has gone on without it, so that its charges may no longer count."""
    listed = folder.index.published
    if f"issue {issue}" not in folder.index.accepted or listed is None or issue in listed:
        return False
    # One that has just been published afresh is not yet listed.
    return folder.published_names()[-1:] != [issue]


def began_in_a_lost_issue(folder: Folder, game: str) -> bool:
    """So that its fees have been charged once already."""
    lost = {key.removeprefix("issue ") for key in folder.index.accepted} - folder.records.keys()
    if not lost:
        return False
    first = next((each for each in folder.records.values() if game in each.game_pages), None)
    return bool(_sealed_by(folder, game) & lost or (first and first.previous in lost))


def issues_known(folder: Folder) -> set[str]:
    """Those that were published and not withdrawn, by whatever outlasts their own records."""
    known = {record.previous for record in folder.records.values() if record.previous}
    if folder.index.published is not None:
        return known.union(folder.index.published)
    latest = {each.issue: each.occasion for each in backups(folder.root) if each.issue}
    sealed = {issue for game in folder.game_names() for issue in _sealed_by(folder, game)}
    # A turn may stay sealed when its issue is withdrawn.
    withdrawn = {path.parent.name for path in folder.root.glob("issues/*/withdrawn")}
    backed_up = {issue for issue, occasion in latest.items() if occasion == PUBLISHED}
    return known | backed_up | (sealed - withdrawn - latest.keys())


def _sealed_by(folder: Folder, game: str) -> set[str]:
    """Not parsed, since a broken seal must not stop the accounts."""
    seals = (p for p in folder.game_folder(game).glob("seals/[!.]*.yaml") if "." not in p.stem)
    found = (_SEALED_BY.search(path.read_bytes()) for path in seals)
    return {each[1].decode(errors="replace").strip() for each in found if each}


def every_lost_game(folder: Folder) -> Iterator[Difference]:
    renamed = set()
    for name, issue in folder.printed_games.items():
        path = folder.game_folder(name)
        if path.is_dir():
            yield from _lost_seals(folder, name)
            continue
        message, effect = f"Issue {issue} printed this game, but its folder is gone.", ""
        if new_name := _renamed_to(folder, name):
            renamed.add(new_name)
            message += f" It seems to be games/{new_name} now."
            remedies = [Remedy(Act.RENAME_GAME, name, new_name, to="record the new name")]
        else:
            advice, restore = recovery_of(folder.root, f"games/{name}")
            message += f" {advice}"
            rename = Remedy(Act.RENAME_GAME, name, "NEW", to="record that you renamed it")
            remedies = [*restore, rename, ACCEPT_LOSS]
            effect = f"The game {name} is gone. The next issue returns any deposits for it."
        yield Difference(f"game {name}", Mistake(message, path, remedies=remedies), effect)
    yield from _copied_games(folder, set(folder.game_names()) - {*folder.printed_games, *renamed})


def _copied_games(folder: Folder, unprinted: set[str]) -> Iterator[Difference]:
    """Those that have a printed game's former name, or one of its marks."""
    printed = {game: _marks(folder, game) for game in folder.printed_games} if unprinted else {}
    for name in sorted(unprinted):
        original = folder.game_on_disk(name)
        if original == name:
            own = _marks(folder, name)
            original = next((game for game, marks in printed.items() if own & marks), "")
        if original:
            message = (
                f"This is a copy of games/{original}, and would be printed and charged for as "
                "another game. Move it out of the zine's folder."
            )
            start = Remedy(Act.NEW_GAME, to="start a new one")
            mistake = Mistake(message, folder.game_folder(name), remedies=[start])
            yield Difference(f"copy {name}", mistake, "")


def _marks(folder: Folder, game: str) -> set[object]:
    """What only a copy would share: its title with its seed, and a seal that an issue made."""
    path, marks = folder.game_folder(game), set[object]()
    file = Findings().attempt(lambda: Document.load(path / "game.yaml"))
    if file and file.get("name"):
        marks.add((str(file.get("name")), str(file.get("seed"))))
    sealed = (seal.read_bytes() for seal in sorted(path.glob("seals/[!.]*.yaml"))[:1])
    return marks.union(filter(_SEALED_BY.search, sealed))


def _lost_seals(folder: Folder, game: str) -> Iterator[Difference]:
    """Without its seal a printed turn would be open again, and played afresh."""
    seals = folder.game_folder(game) / "seals"
    present = {name.partition(".")[0].upper() for name in folder.scan.listing(str(seals))[0]}
    for issue, record in folder.records.items():
        for turn in record.turns.get(game, ()):
            if turn.upper() in present:
                continue
            advice, remedies = recovery_of(folder.root, f"games/{game}/seals/{turn}.yaml")
            message = f"Issue {issue} printed this turn, but its seal is gone. {advice}"
            effect = f"{turn} of {game} is open again. Seal it from its orders before you publish."
            mistake = Mistake(message, seals / f"{turn}.yaml", remedies=remedies)
            yield Difference(f"seal {game} {turn}", mistake, effect)


def _renamed_to(folder: Folder, name: str) -> str:
    """A game that no issue has printed, though its seals say that this one's issues did."""
    issues = {issue for issue, record in folder.records.items() if record.turns.get(name)}
    unprinted = (each for each in folder.game_names() if each not in folder.printed_games)
    return next((each for each in unprinted if _sealed_by(folder, each) & issues), "")
