"""A game as its files have it: the start, the sealed turns, and the open one."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ConfigDict

from zine.diplomacy import switching
from zine.diplomacy.phase import Phase
from zine.gamekit.categories import Categories
from zine.gamekit.complete import CompleteRules
from zine.gamekit.house_rules import departures, house_rules
from zine.gamekit.kinds import Terms
from zine.gamekit.options import chosen_options
from zine.gamekit.protocol import Turn
from zine.gamekit.registry import board_named, kind_of, variant_named
from zine.play.between_turns import PlayedTurn, Stage, after_notice, after_turn, first_roster
from zine.play.files import (
    START,
    Asked,
    GameFile,
    Notice,
    NoticeKind,
    NoticesFile,
    SealFile,
    TurnFile,
)
from zine.play.game_readers import GameReaders
from zine.play.kept_turns import KeptTurns, Replay, context_digest
from zine.play.seal_digest import EditedSeal, is_edited
from zine.play.seat_names import (
    EntrantNames,
    GivenSeatNames,
    SeatNames,
)
from zine.play.turn_files import TurnFiles
from zine.play.votes import outcome_words
from zine.source.backups import Recovery, recovery_of
from zine.source.document import Document, Section
from zine.source.english import does
from zine.source.folder import Folder
from zine.source.mistakes import BadValue, Findings, Refusal, refusing, suggest
from zine.source.remedies import Act, Remedy
from zine.source.schema import Model, slug
from zine.source.settings import SCHEMES
from zine.source.splice import Inline, dump
from zine.source.yaml_tree import fold_key
from zine.variants import VariantFiles

COPIES = "variant"
PENDING = ".pending.yaml"

_NEW_NOTICES = (
    "# What the GM did between turns. Each is printed once. Delete one to undo it.\nformat: 1\n"
)


class _Entry(Model):
    """What must be known of a game's file before the rest can be checked."""

    model_config = ConfigDict(extra="ignore")
    open: bool = False


def game_named(folder: Folder, name: str) -> str:
    for known in sorted(folder.game_names(), key=lambda each: each != name):
        if slug(name) == slug(known):
            return known
    if (renamed := folder.game_on_disk(name)) in folder.game_names():
        return renamed
    hint = suggest(name, folder.game_names())
    raise BadValue(f"There is no game '{name}'. {hint}", Remedy(Act.NEW_GAME, to="start one"))


def is_committed(folder: Folder, pending: Path) -> bool:
    """A seal prepared by `zine publish` counts once that issue's record exists, and not before."""
    return folder.is_published(str(Document.load(pending).get("issue")))


class Game:
    def __init__(
        self,
        folder: Folder,
        name: str,
        variant_files: VariantFiles | None = None,
        document: Document | None = None,
    ) -> None:
        with refusing():
            self.name = game_named(folder, name)
        self.folder = folder
        self._is_on_trial = bool(variant_files or document)
        self.path = folder.game_folder(self.name)
        self.document = document = document or Document.load(self.path / "game.yaml")
        self.house = house_rules(folder.settings_file, document)
        # Its own copies, so that an edit to the zine's variant files changes nothing here.
        self.variant_files = variant_files or VariantFiles(self.path / COPIES)
        # The rest of the file can be checked only once the ruleset is known.
        self.variant = self._variant_name()
        self.diplomacy = board_named(self.variant_files, self.variant, Findings(), document)
        self.kind = kind_of(self.diplomacy or self.variant)
        self.seed = str(document.get("seed") or self.name).strip()
        self.has_open_entry = self.kind.has_open_entry or self._is_opened()
        self.terms = self._terms()
        try:
            self.rules = CompleteRules(self.kind, self.terms)
        except ValueError as fault:
            raise Refusal(document.mistake(("players",), str(fault))) from None
        self.secrets = self.rules.secrets

    @staticmethod
    def of(folder: Folder, name: str) -> "Game":
        """One for all who only read it."""
        return folder.while_unchanged(Game, name)

    def _variant_name(self) -> str:
        name = str(self.document.get("variant") or "standard")
        try:
            return variant_named(self.variant_files, name)
        except ValueError as fault:
            mistake = self.document.mistake(("variant",), str(fault))
        if fold_key(name) in map(fold_key, VariantFiles.of(self.folder.root).own()):
            remedy = Remedy(Act.APPLY_VARIANT, self.name)
            mistake = replace(
                mistake, message=f"This game has no copy of {name}.", remedies=[remedy]
            )
        raise Refusal(mistake)

    def _is_opened(self) -> bool:
        if self.document.get("open") is None:
            return False
        is_open = self.document.parse(_Entry).open
        if is_open and not self.kind.is_hand_run:
            message = "Only a hand-run game can be opened to all. Delete this line."
            raise Refusal(self.document.mistake(("open",), message))
        return is_open

    def _terms(self) -> Terms:
        scheme = str(self.document.get("seasons")).strip().lower()
        seats, turns = self.document.get("players"), self.document.get("turns") or []
        return Terms(
            self.house,
            self.seed,
            seats=tuple(seats) if isinstance(seats, dict) else (),
            turns=tuple(map(str, turns if isinstance(turns, list) else [turns])),
            variant=self.diplomacy,
            scheme=scheme if scheme in SCHEMES else SCHEMES[0],
            options=chosen_options(self.kind.options, self.document),
            has_open_entry=self.has_open_entry,
        )

    def seats_at(self, stage: Stage, file: TurnFile | None = None) -> tuple[str, ...]:
        """In an open game, all who have entered, with those in the file of the coming turn."""
        if not self.has_open_entry:
            return self.rules.seats
        turn = self.rules.turn(stage.state)
        file = file or (self.turn_files.read(turn.id) if turn else None)
        newcomers = (*file.orders, *file.scores) if file else ()
        return tuple(dict.fromkeys((*stage.roster, *newcomers)))

    def survivors(self, stage: Stage) -> list[str]:
        return [*stage.roster] if self.has_open_entry else self.rules.survivors(stage.state)

    def due(self, stage: Stage) -> list[str]:
        """In an open game no one need enter, but those who did so last time are looked for."""
        if self.has_open_entry:
            return [*stage.last.seal.heard] if stage.last else [*stage.roster]
        return self.rules.due(stage.state)

    @property
    def seat_names(self) -> SeatNames:
        if self.has_open_entry:
            return EntrantNames(self.folder, self.rules, lambda: self.now, self.seats_at)
        return GivenSeatNames(self.folder, self.rules, lambda: self.now, self.diplomacy, self.name)

    def _stored_seat(self, text: str) -> str:
        """An open game's entrants are known only once its files have been read."""
        return text if self.has_open_entry else self.seat_names.seat(text)

    def _stored_author(self, text: str) -> str:
        return text if self.has_open_entry else self.seat_names.author(text)

    def space_to_switch(self, text: str) -> str:
        if not self.diplomacy:
            raise ValueError(f"Nothing switches in {self.title}.")
        return switching.named(self.diplomacy, text)

    @property
    def takes_non_player_press(self) -> bool:
        return self.house["non-player press"] == "yes"

    def parsed_as_file(self, document: Document, reader: Callable[[str], str] | None) -> GameFile:
        seat, author = self._stored_seat, self._stored_author
        file = document.parse(GameFile, seat=seat, author=author, reader=reader)
        if file.anonymous and self.has_open_entry:
            message = "An open game prints its players' names. Delete this line."
            raise Refusal(document.mistake(("anonymous",), message))
        return file

    def parse_file(self, reader: Callable[[str], str] | None) -> GameFile:
        return self.parsed_as_file(self.document, reader)

    @cached_property
    def file(self) -> GameFile:
        """With the players as typed, so that playing a turn does not need the mailing list."""
        return self.parse_file(reader=None)

    @property
    def title(self) -> str:
        return self.file.name or self.name

    @cached_property
    def chosen_rules(self) -> dict[str, Any]:
        """What the editor has chosen that binds the players, as a seal or a record holds it."""
        chosen = {
            "seasons": self.file.seasons if self.diplomacy else "",
            "press": self.file.press,
            "house rules": departures(self.house),
            "options": self.document.get("options"),
        }
        return dict(Document(self.document.path, dump(chosen)).data)

    @cached_property
    def readers(self) -> GameReaders:
        return GameReaders(self.folder, self.has_open_entry)

    def does(self, seat: str, verb: str) -> str:
        """Off a board, a seat may have a person's name, which is never plural."""
        return does(seat, verb) if self.diplomacy else f"{seat} {verb}"

    @cached_property
    def notices_document(self) -> Document:
        return Document.load_or_new(self.path / "notices.yaml", _NEW_NOTICES)

    @cached_property
    def notices(self) -> list[Notice]:
        def after(text: str) -> str:
            return START if text.lower() == START else self.rules.turn_id(text)

        return self.notices_document.parse(NoticesFile, seat=self._stored_seat, after=after).notices

    @cached_property
    def opening(self) -> Stage:
        given = Section(self.document, ("start",)) if self.document.get("start") else None
        roster = first_roster(self.file, self.rules.seats, self.has_open_entry)
        return self._with_notices(Stage(START, self.rules.start(given), roster))

    def stage_after(self, turn: PlayedTurn) -> Stage:
        before, voted = turn.before, turn.seal.proposals
        state = before.state if turn.played is None else self.rules.after(turn.played)
        survivors = self.rules.survivors(state)
        passed = [outcome_words(each, survivors) for each in before.proposals if voted.get(each.id)]
        stage = Stage(
            turn.id,
            state,
            after_turn(before.roster, turn.seal),
            (*before.earlier, turn),
            tuple(each for each in before.proposals if each.id not in voted),
            result=passed[0] if passed else "Ended by vote." if turn.played is None else "",
        )
        return self._with_notices(stage)

    def _with_notices(self, stage: Stage) -> Stage:
        for index, notice in enumerate(self.notices):
            if notice.after != stage.after:
                continue
            turn = self.rules.turn(stage.state)
            stage = replace(
                stage, roster=after_notice(stage.roster, notice, turn.title if turn else "")
            )
            if notice.kind is NoticeKind.EDIT and notice.position:
                edited = Section(self.notices_document, ("notices", index, "position"))
                stage = replace(stage, state=self.rules.start(edited))
            elif notice.kind in (NoticeKind.DRAW, NoticeKind.CONCESSION):
                stage = replace(stage, proposals=(*stage.proposals, notice))
            elif notice.kind is NoticeKind.END:
                stage = replace(stage, result=notice.text.strip() or "The game is over.")
        stage = replace(stage, result=stage.result or self.rules.result(stage.state))
        return self._with_categories(stage) if self.rules.asks else stage

    def _with_categories(self, stage: Stage) -> Stage:
        if not (turn := self.turn_from(stage)):
            return stage
        asked = self.turn_files.document(turn.id).parse(Asked)
        categories = Categories(tuple(filter(None, asked.categories)), asked.initial)
        state = self.rules.asked(stage.state, categories)
        return replace(stage, state=state, categories=categories)

    def turn_from(self, stage: Stage) -> Turn | None:
        return None if stage.result else self.rules.turn(stage.state)

    @cached_property
    def now(self) -> Stage:
        opening, kept, texts = self.opening, self._kept_turns(), {}
        stage = kept.resume(opening) if kept else opening
        while (turn := self.turn_from(stage)) and (path := self._seal_path(turn)):
            document = Document.load(path)
            if is_edited(document):
                raise EditedSeal(document, stage, self.way_back_to_seal(turn.id))
            stage = self.stage_after(self.read_seal(stage, turn.id, document))
            texts[turn.id] = document.text
        followed = {turn.path for turn in stage.earlier}
        for path in sorted(set(self.path.glob("seals/[!.]*.yaml")) - followed):
            if not path.name.endswith(PENDING):
                raise self._stray_seal(path)
        if kept:
            kept.keep(stage, texts)
        return stage

    def _kept_turns(self) -> KeptTurns | None:
        """Categories come from the turns' files, and a game that is on trial is not on file."""
        if not self.diplomacy or self.rules.asks or self._is_on_trial:
            return None
        context = context_digest(
            self.house, (self.document, self.notices_document), self.path / COPIES
        )
        replay = Replay(self.path / "seals", self.diplomacy, self.notices, self.read_seal, context)
        return KeptTurns(self.folder.root, replay)

    def read_seal(self, stage: Stage, turn_id: str, document: Document) -> PlayedTurn:
        seal = document.parse(SealFile, seat=self._stored_seat)
        if seal.turn != turn_id or any(each.id == turn_id for each in stage.earlier):
            raise Refusal.of(
                "This seal is for another turn, or a later seal or edit leads back to it. "
                "Restore the files from a backup, or delete the edit.",
                document.path,
            )
        played: Any = None
        if not any(seal.proposals.values()):
            played = self.rules.restore(stage.state, Section(document, ("played",)))
        return PlayedTurn(stage, seal, played, document.path)

    def way_back_to_seal(self, turn_id: str) -> Recovery:
        # The backup may be from before the correction.
        if any(
            each.kind is NoticeKind.CORRECTION and each.after == turn_id for each in self.notices
        ):
            return Recovery("Put it back as it was.")
        return recovery_of(self.folder.root, f"games/{self.name}/seals/{turn_id}.yaml")

    def _stray_seal(self, path: Path) -> Refusal:
        rules = Document.load(path).get("rules")
        if isinstance(rules, dict) and rules.get("options") != self.chosen_rules.get("options"):
            return self.misfit_options(
                rules, "They would alter the result of turns already played."
            )
        return Refusal.of(
            "This seal does not follow from the turns before it. Restore the missing seal "
            "or the game's `start` from a backup, or else delete this file.",
            path,
        )

    def misfit_options(self, earlier_rules: Mapping[str, Any], why: str) -> Refusal:
        remedy = "Delete them."
        if options := earlier_rules.get("options"):
            remedy = f"Put them back to `{dump({'options': Inline(options)}).strip()}`."
        message = f"These options cannot be brought in now. {why} {remedy}"
        return Refusal(self.document.mistake(("options",), message))

    def _seal_path(self, turn: Turn) -> Path | None:
        final, pending = (self.path / "seals" / f"{turn.id}{end}" for end in (".yaml", PENDING))
        if final.exists():
            return final
        return pending if pending.exists() and is_committed(self.folder, pending) else None

    @property
    def sealed(self) -> tuple[PlayedTurn, ...]:
        return self.now.earlier

    @property
    def open_turn(self) -> Turn | None:
        return self.turn_from(self.now)

    @cached_property
    def stages(self) -> dict[str, Stage]:
        """Where each sealed turn begins, and then the open one, by the turn's id."""
        stages = {turn.id: turn.before for turn in self.sealed}
        return stages | {self.open_turn.id: self.now} if self.open_turn else stages

    @property
    def unprinted_stages(self) -> dict[str, Stage]:
        return {turn: stage for turn, stage in self.stages.items() if turn not in self.printed}

    def sealed_turn(self, turn_id: str | None) -> PlayedTurn | None:
        return next((each for each in self.sealed if each.id == turn_id), None)

    @property
    def has_begun(self) -> bool:
        return bool(self.sealed or self.printed_notices)

    def needs_open_turn(self) -> Turn:
        if self.open_turn is None:
            raise Refusal.of(f"{self.title} is over. {self.now.result}")
        return self.open_turn

    def is_passed_over(self, turn_id: str) -> bool:
        """Whether it is a turn that was never opened, and now never will be."""
        turn = self.open_turn
        if turn_id in self.stages:
            return False
        if turn is None or turn_id in turn.covers:
            return True
        with suppress(ValueError):
            if calendar := self.diplomacy and self.diplomacy.calendar:
                return Phase.parse(turn_id, calendar)[:2] < Phase.parse(turn.id, calendar)[:2]
        return False

    def known_turn(self, text: str) -> str:
        """The id of the sealed or open turn that holds this phase. Raises ValueError."""
        sealed = (self.rules.turn(each.before.state, each.seal.separated) for each in self.sealed)
        known = {turn.id: turn.covers for turn in (*sealed, self.open_turn) if turn}
        phase = self.rules.turn_id(text)
        for turn_id, covers in reversed(known.items()):
            if phase == turn_id or phase in covers:
                return turn_id
        latest = ", ".join(list(known)[-4:])
        raise ValueError(f"{self.title} has no turn {text}. Its latest are {latest}.")

    @property
    def turn_files(self) -> TurnFiles:
        return TurnFiles(self.path / "turns", self.seat_names, self.space_to_switch)

    @cached_property
    def printed(self) -> dict[str, str]:
        """The issue that printed each turn."""
        records = self.folder.records.items()
        return {
            turn: issue for issue, record in records for turn in record.turns.get(self.name, ())
        }

    @cached_property
    def printed_notices(self) -> set[str]:
        records = self.folder.records.values()
        return {notice for record in records for notice in record.notices.get(self.name, ())}
