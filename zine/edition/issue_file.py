"""The shape of `issue.yaml`: an issue's number, dates and running order."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from zine.edition.generated_sections import PAGE_NAMES
from zine.edition.views import PAGE, SIDEWAYS, SPREAD
from zine.source.english import listed
from zine.source.schema import Date, Line, Lines, Model, Several, StoredFile, looked_up, one_of
from zine.source.settings import Columns, Finish, Language, Price
from zine.source.yaml_tree import fold_key

_SECTION = ("title", "listed", "new_page", "standing")
_TEXT = (*_SECTION, "by", "subtitle", "reprinted_from", "columns", "language")
_PART = (
    "standing",
    "subtitle",
    "editor",
    "address",
    "number",
    "prefix",
    "masthead",
    "pdf",
    "contents",
)

# Each kind of item, and the keys that may stand beneath it.
KINDS = {
    "article": _TEXT,
    "letters": _TEXT,
    "table": _TEXT,
    "box": _TEXT,
    "plug": _TEXT,
    "notice": _SECTION,
    "clipping": (*_TEXT, "caption", "finish"),
    "picture": (*_SECTION, "caption", "finish", "place"),
    "game": (*_SECTION, "by", "columns", "language", "turn", "map"),
    "page": (*_SECTION, "by", "subtitle", "columns"),
    "rules": (*_SECTION, "by", "subtitle", "columns"),
    "record": (*_SECTION, "by", "subtitle", "columns", "show"),
    "continued": ("new_page",),
    "subzine": _PART,
    "supplement": _PART,
}

_MEANT = {
    **dict.fromkeys(("author", "byline", "writer"), "Write `by:`."),
    "divider": "A divider goes in an article, as `* * *` or `::: divider WORDS`.",
    "filler": "List fillers under `fillers:`, beside `contents:`.",
}

_Text = Annotated[Path | None, looked_up("text")]
_Picture = Annotated[Path | None, looked_up("picture")]
_Either = Annotated[Path | None, looked_up("either")]
_Place = Annotated[
    str,
    one_of("a place", PAGE, SIDEWAYS, SPREAD),
    BeforeValidator(
        lambda text: text.lower().replace("center", "centre") if isinstance(text, str) else text
    ),
]


def _refuse_misplaced(data: Any, advice: dict[str, str]) -> None:
    for key in map(fold_key, data if isinstance(data, dict) else ()):
        if key in advice:
            raise ValueError(f"'{key.replace('_', ' ')}' is not a key here. {advice[key]}")


class ContentsEntry(Model):
    article: _Text = None
    letters: _Text = None
    table: _Text = None
    box: _Text = None
    plug: _Text = None
    continued: _Text = None
    clipping: _Either = None
    picture: _Picture = None
    game: Annotated[str, looked_up("game")] = ""
    page: Annotated[str, one_of("a page", *PAGE_NAMES)] = ""
    # A variant, or a game as it is played here.
    rules: Line = ""
    record: Annotated[str, looked_up("record")] = ""
    notice: str = ""
    subzine: Line = ""
    supplement: Line = ""

    title: Line = ""
    subtitle: Line = ""
    by: Line = ""
    reprinted_from: Line = ""
    columns: Columns = 0
    language: Language = ""
    # If it is not given, the kind of section decides.
    listed: bool = True
    new_page: bool = False
    standing: bool = False
    caption: Line = ""
    finish: Finish = ""
    place: _Place = ""
    turn: Line = ""
    show: Line = ""
    map: _Place = ""
    editor: Line = ""
    number: Line = ""
    address: Lines = ()
    prefix: Line = ""
    masthead: _Picture = None
    pdf: Annotated[Path | None, looked_up("pdf")] = None
    contents: list["ContentsEntry"] = []

    @model_validator(mode="before")
    @classmethod
    def _has_a_kind(cls, data: Any) -> Any:
        if isinstance(data, str):
            if fold_key(data.partition(":")[0]) in KINDS and ":" in data:
                raise ValueError(f"'{data}' needs a space after its colon.")
            raise ValueError(f"Say what this is, like `- article: {data}`.")
        _refuse_misplaced(data, _MEANT)
        return data

    @model_validator(mode="after")
    def _one_kind(self) -> "ContentsEntry":
        if sum(bool(getattr(self, kind)) for kind in KINDS) != 1:
            raise ValueError(f"Start each item with `- ` and one of {', '.join(KINDS)}.")
        for key in sorted(self.model_fields_set - {self.kind, *KINDS[self.kind]}):
            takers = listed([f"`{kind}`" for kind, keys in KINDS.items() if key in keys], "or")
            raise ValueError(
                f"`{key.replace('_', ' ')}` goes with {takers}. Delete it, or move it."
            )
        if self.is_part and bool(self.pdf) == bool(self.contents):
            raise ValueError(
                f"Write the {self.kind}'s title here, and beneath it either `contents:` or `pdf:`."
            )
        if self.pdf and (self.prefix or self.masthead):
            raise ValueError("A PDF has its own masthead and page numbers. Delete those keys.")
        return self

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind))

    @property
    def is_part(self) -> bool:
        return bool(self.subzine or self.supplement)

    @property
    def file(self) -> Path | None:
        named = getattr(self, self.kind)
        return named if isinstance(named, Path) else None


class LoosePiece(Model):
    """A piece outside the running order: a file's name alone, or that with a caption."""

    file: Annotated[Path, looked_up("either")]
    caption: Line = ""
    finish: Finish = ""

    @model_validator(mode="before")
    @classmethod
    def _name_alone(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {"file" if key.lower() == "picture" else key: data[key] for key in data}
        return {"file": data}


class IssueTerms(StoredFile):
    """The keys that labels need, which can be read whatever is wrong with the rest."""

    model_config = ConfigDict(extra="ignore")

    number: Line
    date: Date
    deadline: Date | None = None
    counts_as: int = Field(1, ge=0, le=12)
    # Of printing one copy.
    cost: Price | None = None
    personal_notes: dict[Annotated[str, looked_up("reader")], str] = {}


class IssueFile(IssueTerms):
    model_config = ConfigDict(extra="forbid")

    cover: LoosePiece | None = None
    contents: list[ContentsEntry] = []
    back_cover: list[ContentsEntry] = []
    beside_panel: LoosePiece | None = None
    fillers: Several[LoosePiece] = ()

    @model_validator(mode="before")
    @classmethod
    def _not_a_setting(cls, data: Any) -> Any:
        look = ("theme", "paper", "columns", "language", "pictures", "panel", "covers")
        _refuse_misplaced(data, dict.fromkeys(look, "It belongs in zine.yaml."))
        return data
