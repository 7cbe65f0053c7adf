"""Starting a zine, and changing its `zine.yaml`."""

import shutil
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import chain, count
from pathlib import Path
from string import Template
from typing import Any

from zine.accounts.books import Books
from zine.actions.outcome import Done, argument
from zine.gamekit.house_rules import house_rules
from zine.mailing.label_settings import label_settings
from zine.mailing.mail.message import parse_mailbox
from zine.mailing.mail.settings import inbox_settings, mail_settings
from zine.source.bundled import BUNDLED
from zine.source.document import Document, Keys
from zine.source.english import listed, people_in
from zine.source.filenames import in_any_case, named_from
from zine.source.folder import Folder
from zine.source.installation import refuse_installation
from zine.source.mistakes import Findings, Mistake, Refusal
from zine.source.pictures import checked_picture
from zine.source.published import RECORD
from zine.source.schema import choose
from zine.source.settings import parse_settings
from zine.source.splice import Inline, dump, with_values
from zine.source.writing import write_file

_PARTS = ("zine.yaml", "subscribers.yaml", "ledger.yaml", "games", "issues", "post")
_SAMPLE_LOGO = "assets/slow-convoy.svg"
PICTURES = ("logo", "masthead")


def start_zine(target: Path, sample: bool, number: int, settings: Mapping[Keys, Any]) -> Done:
    """`number` is the first issue's. If one of `settings` is wrong, nothing is written."""
    refuse_installation(target)
    for part in _PARTS:
        if in_any_case(target / part).exists():
            raise Refusal.of("This is already here. Choose a new or empty folder.", target / part)
    if sample:
        _copy_sample(target)
    else:
        _write_starter(target, number, settings)
    # `.` and `..` would read as part of the full stop.
    return Done(f"Your zine is in {target.resolve() if target.name in ('', '..') else target}.")


def _copy_sample(target: Path) -> None:
    for part in (*_PARTS, _SAMPLE_LOGO):
        for source in filter(Path.is_file, [BUNDLED / part, *(BUNDLED / part).rglob("*")]):
            copy = target / source.relative_to(BUNDLED)
            copy.parent.mkdir(parents=True, exist_ok=True)
            # Not the mode: an installed package may be read-only.
            shutil.copyfile(source, copy)


def _write_starter(target: Path, number: int, settings: Mapping[Keys, Any]) -> None:
    today = date.today()
    title = target.resolve().name.replace("-", " ").replace("_", " ")
    fields = {
        "title": dump({"title": title.title() if title.islower() else title or "My Zine"}).strip(),
        "number": number,
        "date": today,
        "deadline": today + timedelta(weeks=5),
    }
    starter = BUNDLED / "assets" / "starter"
    homes = {starter: target, starter / "issue": target / "issues" / str(number)}
    texts = {
        homes[source.parent] / source.name: Template(source.read_text("utf-8")).substitute(fields)
        for source in filter(Path.is_file, starter.rglob("*"))
    }
    path = target / "zine.yaml"
    document = with_values(Document(path, texts[path]), settings)
    _check_email(settings)
    try:
        parse_settings(document)
    except Refusal as refusal:
        raise Refusal(*(each.without_file() for each in refusal.mistakes)) from None
    for each, text in (texts | {path: document.text}).items():
        write_file(each, text)


def _check_email(values: Mapping[Keys, Any]) -> None:
    """Only as it is typed in: a file may have one that is disguised for print."""
    with argument("email"):
        if email := values.get(("email",)):
            parse_mailbox(email)


def _keys(name: str) -> Keys:
    return tuple(name.replace("_", " ").split("."))


def setting_text(document: Document, name: str) -> str:
    """As it would be typed into a form. `name` is like `mail.server` or `page_limit`."""
    value = document.get(*_keys(name))
    # `labels: avery-5160` is short for its stock.
    if name == "labels.stock" and isinstance(document.get("labels"), str):
        value = document.get("labels")
    if isinstance(value, list):
        value = ("\n" if name == "address" else ", ").join(map(str, value))
    return str(value or "").strip()


def change_settings(folder: Folder, typed: Mapping[str, str]) -> Done:
    """By their names, as for `setting_text`. An empty one is taken out."""
    with folder.locked():
        document = folder.settings_file
        changed = {
            name: text for name, text in typed.items() if text != setting_text(document, name)
        }
        values: dict[Keys, Any] = {_keys(name): text for name, text in changed.items()}
        if "editors" in changed:
            values["editors",] = people_in(changed["editors"])
        if "labels.stock" in typed and isinstance(document.get("labels"), str):
            values = {("labels",): {_keys(name)[1]: text for name, text in typed.items()}}
        try:
            return save_settings(folder, values)
        except Refusal as refusal:
            if "currency" not in changed:
                raise
            mistakes = (
                m if m.key in typed and not m.file else _of_currency(m) for m in refusal.mistakes
            )
            raise Refusal(*mistakes) from None


def _of_currency(mistake: Mistake) -> Mistake:
    """A new currency may not fit the prices, or what has already been charged."""
    why = mistake.message
    if mistake.file and mistake.file.name == RECORD and mistake.key == "currency":
        # Its own advice is to undo a change to zine.yaml, and none has been made.
        issue = mistake.file.parent.name
        why = f"Issue {issue} was charged in another currency, and currencies cannot be added."
    return Mistake(f"Nothing was saved. {why}", key="currency")


def set_picture(folder: Folder, key: str, source: Path | None) -> Done:
    """`key` is one of `PICTURES`. A file that it named before is kept."""
    with argument("place"):
        key = choose(key, PICTURES, "a place for a picture")
    with folder.locked():
        if source is None:
            return save_settings(folder, {(key,): ""})
        with argument("file"):
            content = checked_picture(source, source.parent, source.name).read_bytes()
        stems = chain([key], (f"{key}-{number}" for number in count(2)))
        names = (f"assets/{stem}{source.suffix}" for stem in stems)
        name = next(each for each in names if not named_from(folder.root, each).exists())
        write_file(named_from(folder.root, name), content)
        return save_settings(folder, {(key,): name})


def _filled(*columns: Sequence[str]) -> list[tuple[str, ...]]:
    """The rows that are not empty. All but the last column say what the price is for."""
    cells = ([" ".join(cell.split()) for cell in column] for column in columns)
    rows = [row for row in zip(*cells, strict=False) if any(row)]
    with argument("rows"):
        if any(not all(row) for row in rows):
            raise ValueError("A row is half filled. Complete it, or empty it.")
        if len({tuple(map(str.casefold, row[:-1])) for row in rows}) < len(rows):
            raise ValueError("Two rows are for the same place. Empty one.")
    return rows


def set_prices(folder: Folder, zones: Sequence[str], prices: Sequence[str]) -> Done:
    with folder.locked():
        return save_settings(
            folder, {("prices",): {row[0]: row[1] for row in _filled(zones, prices)}}
        )


def set_postage_bands(
    folder: Folder, weights: Sequence[str], zones: Sequence[str], prices: Sequence[str]
) -> Done:
    costs: dict[str, Inline] = {}
    for weight, zone, price in _filled(weights, zones, prices):
        costs.setdefault(weight, Inline())[zone] = price
    bands = [Inline({"up to": weight, "cost": cost}) for weight, cost in costs.items()]
    with folder.locked():
        return save_settings(folder, {("postage", "bands"): bands})


def usual_seasons(document: Document) -> str:
    return str(document.get("seasons") or "separate")


def set_house_rules(folder: Folder, rules: Mapping[str, str], seasons: str) -> Done:
    """Only what differs is written, so that a rule which is left alone follows the default."""
    with folder.locked():
        now = house_rules(folder.settings_file)
        values: dict[Keys, str] = {
            ("house rules", rule): text for rule, text in rules.items() if text != now.get(rule)
        }
        if seasons and seasons != usual_seasons(folder.settings_file):
            values["seasons",] = seasons
        return save_settings(folder, values)


def _faults(folder: Folder, document: Document) -> list[Mistake]:
    """Each setting is checked by the package that owns its key."""
    trial, findings = Folder(folder.root), Findings()
    trial.settings_file = document
    findings.attempt(lambda: house_rules(document))
    findings.attempt(lambda: mail_settings(trial))
    findings.attempt(lambda: inbox_settings(trial))
    if settings := findings.attempt(lambda: trial.settings):
        findings.attempt(lambda: label_settings(trial))
        if settings.currency != folder.currency_if_known():
            findings.attempt(lambda: Books(trial))
    return findings.mistakes


def save_settings(folder: Folder, values: Mapping[Keys, Any]) -> Done:
    _check_email(values)
    document = with_values(folder.settings_file, values)
    if faults := _faults(folder, document):
        # Only a mistake that was already in the file has a line there.
        known = {(each.key, each.message): each for each in _faults(folder, folder.settings_file)}
        raise Refusal(
            *(
                known.get((m.key, m.message), m.without_file()) if m.file == document.path else m
                for m in faults
            )
        )
    write_file(document.path, document.text)
    changed = list(dict.fromkeys(str(keys[0]) for keys in values))
    return Done(f"Saved the settings for {listed(changed)}." if changed else "Saved.")
