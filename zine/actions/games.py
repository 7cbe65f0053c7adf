"""What the editor does to a game as a whole: starts, renames or deletes it, or sets its rules."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from zine.actions.backup import back_up
from zine.actions.outcome import Confirm, Done, Output, Question, argument
from zine.play import game_options, game_variant, notices, starting
from zine.play.files import NoticeKind
from zine.play.finished import finished_games
from zine.play.game import Game, game_named
from zine.play.letters import Post
from zine.play.turn_edit import TurnEdit
from zine.source.backups import DELETING
from zine.source.document import Document
from zine.source.english import listed, sentence
from zine.source.folder import Folder
from zine.source.losses import refuse_lost_issues
from zine.source.mistakes import Findings, Refusal, refusing
from zine.source.published import change_index
from zine.source.remedies import Act, Remedy
from zine.source.schema import slug
from zine.source.splice import Inline, with_values, without_item
from zine.source.writing import move, remove, write_file

# Every command about a game imports this module, and few need the code for issues.
if TYPE_CHECKING:
    from zine.actions.contents import Contents, ContentsRow


class ListedGame(NamedTuple):
    name: str
    title: str
    kind: str
    next_or_result: str


def listed_game(folder: Folder, name: str) -> ListedGame:
    if finished := finished_games(folder).get(name):
        return ListedGame(name, finished.title, finished.kind, finished.result)
    game = Game(folder, name)
    standing = game.open_turn.title if game.open_turn else game.now.result
    return ListedGame(name, game.title, game.file.game or game.rules.title, standing)


def start_game(folder: Folder, plan: starting.Plan, findings: Findings) -> Done:
    with folder.locked(), argument("name"):
        path, allotment = starting.new_game(folder, plan, findings)
    game = Game(folder, path.parent.name)
    said = [*allotment, f"Started {game.title}."]
    if (rules := game.diplomacy) and rules.credits:
        said.append(f"The home countries are {listed(game.rules.seats)}.")
    if rules and rules.blurb.reconstruction:
        said.append(f"{rules.title} is a reconstruction. {rules.blurb.reconstruction}")
    naming = Remedy(Act.NAME_PLAYER, game.name, "POWER", "WHO", to="name each player")
    steps = [] if plan.waiting or game.has_open_entry else [naming]
    if plan.position:
        steps.append(Remedy(Act.SET_GAME, game.name, to="record its past"))
    return Done(*said, next_steps=steps, files=[Output(path, "the game")], name=game.name)


def apply_variant(folder: Folder, name: str, why: str, confirm: Confirm) -> Done:
    lines = ["The game goes on by the variant as it now stands. Its old rules are not kept."]
    with folder.locked():
        confirm(Question("Apply the changes?", "Apply them", lines))
        return Done(*game_variant.apply_variant(folder, name, sentence(why)))


def choose_options(game: Game, choices: Mapping[str, str], findings: Findings) -> Done:
    return Done(*game_options.choose_options(game, choices, findings))


def undo_notice(game: Game, confirm: Confirm) -> Done:
    """Only the latest unprinted act, since a later one may rest on an earlier."""
    if not (undoable := notices.undoable(game)):
        raise Refusal.of(f"Nothing done in {game.title} since its last turn is still unprinted.")
    notice = undoable[-1]
    if notice.text:
        confirm(Question("Undo this?", "Undo", notice.text.splitlines()))
    if game.open_turn and notice.id in game.turn_files.read(game.open_turn.id).votes:
        # The next proposal may take its number.
        TurnEdit(game).set(("votes", notice.id), Inline()).save()
    document = without_item(game.notices_document, ("notices",), game.notices.index(notice))
    write_file(document.path, document.text)
    return Done(f"Undone: {notices.notice_summary(game, notice)}.")


def end_game(game: Game, result: str, confirm: Confirm) -> Done:
    unplayed = f"{game.needs_open_turn().title} will not be played."
    confirm(Question(f"End {game.title}?", "End the game", [sentence(result), unplayed]))
    notices.add_notice(game, NoticeKind.END, text=sentence(result))
    return Done(f"{game.title} is over. {unplayed}")


def rename_game(folder: Folder, old: str, new: str) -> Done:
    """It also finishes a rename that was done by hand, or cut short.

    The records and letters keep the old name, and the index says what it now means.
    """
    with folder.locked():
        title, new_folder = starting.names_for(new)
        present = {slug(name): name for name in folder.game_names()}
        if slug(old) in present:
            old = present[slug(old)]
            is_own = slug(new) == slug(old) or folder.game_on_disk(new_folder) == old
            if not is_own:
                folder.needs_free_game_name(new_folder)
            source = folder.game_folder(old)
        else:
            old, new_folder = _renamed_by_hand(folder, old, new)
            source, title = folder.game_folder(new_folder), folder.game_title(new_folder)
        game = Document.load(source / "game.yaml")
        # With no seed of its own, a game draws lots by its name.
        changed = with_values(game, {("seed",): game.get("seed") or old, ("name",): title})
        renamed = {
            was: new_folder if slug(now) == slug(old) else now
            for was, now in (folder.index.renamed_games | {old: new_folder}).items()
        }
        write_file(changed.path, changed.text)
        change_index(folder.root, renamed_games={k: v for k, v in renamed.items() if k != v})
        if source.name != new_folder:
            move(source, source.with_name(new_folder))
        for contents, rows in _rows_naming(Folder(folder.root), old):
            contents.change({(*row.keys, row.kind): new_folder for row in rows})
    was_called = old if game.get("name") in (None, title) else game.get("name")
    return Done(f"{was_called} is now called {title}.", name=new_folder)


def _renamed_by_hand(folder: Folder, old: str, new: str) -> tuple[str, str]:
    """The name in the records or letters, and the folder that has taken its place."""
    letters = Post.of(folder).readable(lambda _: True)
    known = {*folder.printed_games, *(p.game for each in letters for p in each.passages if p.game)}
    gone = [
        name for name in (*sorted(known), *folder.index.renamed_games) if slug(name) == slug(old)
    ]
    with refusing():
        heir = game_named(folder, new if gone else old)
    if not gone:
        raise Refusal.of(f"{old} is now games/{heir}. Rename it by that name.")
    if heir in folder.printed_games and folder.game_on_disk(gone[0]) != heir:
        raise Refusal.of(f"{heir} has been printed as a game of its own. Name another.")
    return gone[0], heir


def _rows_naming(folder: Folder, game: str) -> Iterator[tuple["Contents", list["ContentsRow"]]]:
    from zine.actions.contents import Contents

    for issue in (each for each in folder.issue_names() if not folder.is_published(each)):
        if (folder.issue_folder(issue) / "issue.yaml").exists():
            contents = Contents(folder, issue)
            rows = (row for row in contents.rows() if row.kind in ("game", "rules"))
            if named := [row for row in rows if slug(row.name) == slug(game)]:
                yield contents, named


def delete_game(folder: Folder, name: str, confirm: Confirm) -> Done:
    with folder.locked():
        refuse_lost_issues(folder)
        with refusing():
            name = game_named(folder, name)
        if issue := folder.printed_games.get(name):
            end = Remedy(Act.END_GAME, name, to="end it")
            raise Refusal.of(f"Issue {issue} printed {name}, so it stays.", remedies=[end])
        lines = [f"This deletes {name}, with its orders. Its players' letters are kept."]
        confirm(Question("Delete it?", "Delete", lines))
        backup = back_up(folder, "", DELETING)
        for contents, rows in _rows_naming(folder, name):
            for row in reversed(rows):
                contents.remove(row.keys)
        remove(folder.game_folder(name))
        renamed = folder.index.renamed_games.items()
        change_index(folder.root, renamed_games={was: now for was, now in renamed if now != name})
    return Done(f"Deleted {name}.", files=[Output(backup, "the folder as it was")])
