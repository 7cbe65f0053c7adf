"""Changes a YAML file by splicing lines into it, so that comments and layout stay as typed."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from zine.source.document import Document, Keys
from zine.source.mistakes import Refusal
from zine.source.text import tidy_text
from zine.source.yaml_tree import Node


class Inline(dict[str, Any]):
    """A mapping that is written on one line, even when it is empty."""


def _tidy(value: Any) -> Any:
    """A value as it will read back: text, with empty entries left out."""
    if isinstance(value, Mapping):
        items = {
            key: _tidy(item)
            for key, item in value.items()
            if isinstance(item, Inline) or item not in (None, "", [], {}, ())
        }
        return Inline(items) if isinstance(value, Inline) else items
    if isinstance(value, list | tuple):
        return [_tidy(item) for item in value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    # A hard space that reads back as a plain one would make the change look unsafe.
    text = tidy_text(str(value)).replace("\xa0", " ")
    if "\n" not in text:
        return text
    text = re.sub(r"(?<![ \t])[ \t]+$", "", text, flags=re.M).strip("\n") + "\n"
    # YAML cannot tell how far a block is indented if it opens with a tab.
    return text.expandtabs(4) if text.startswith("\t") else text


def _dump(value: Any) -> str:
    # Many commands write nothing, and ruamel is slow to import.
    from zine.source.yaml_output import as_yaml

    return as_yaml(value, Inline)


def dump(data: Mapping[str, Any]) -> str:
    return _dump(_tidy(data))


def with_value(document: Document, keys: Keys, value: Any) -> Document:
    return _changed(document, keys, _tidy(value), [])


def with_value_above(
    document: Document, items: str, key: str, value: str, comment: str = ""
) -> Document:
    """A new key goes above the list called `items`, so that more can be typed at the foot."""
    listed = document.trail((items,))
    if document.trail((key,)) or not listed or listed[0][0].column:
        return with_value(document, (key,), value)
    lines, at = document.text.splitlines(keepends=True), listed[0][0].line
    while at and lines[at - 1].startswith("#"):
        at -= 1
    lines.insert(at, comment + dump({key: value}))
    return Document(document.path, "".join(lines))


def with_values(document: Document, values: Mapping[Keys, Any]) -> Document:
    """Touches only those that differ. An empty value removes its key, or keeps a comment on it."""
    for keys, value in values.items():
        if value and _tidy(value) != document.get(*keys):
            document = with_value(document, keys, value)
        elif not value and document.get(*keys):
            document = _cleared(document, keys)
    return document


def _cleared(document: Document, keys: Keys) -> Document:
    """Deletes the key's lines, or only empties it if they hold anything else."""
    *above, (key, value) = document.trail(keys)
    holder = above[-1][1] if above else document.root
    lines = document.text.splitlines(keepends=True)
    before = lines[key.line][: key.column]
    after = lines[value.stop - 1][value.end_column :] if value.end_column else ""
    if (holder and holder.flow) or before.strip() or after.strip():
        return with_value(document, keys, "")
    return Document(document.path, "".join(lines[: key.line] + lines[value.stop :]))


def with_key_renamed(document: Document, keys: Keys, name: str) -> Document:
    key, lines = document.trail(keys)[-1][0], document.text.splitlines(keepends=True)
    line = lines[key.line]
    lines[key.line] = line[: key.column] + line[key.column :].replace(key.text or "", name, 1)
    return Document(document.path, "".join(lines))


def with_items(document: Document, keys: Keys, items: Sequence[Any]) -> Document:
    """Adds to the end of a list, which is made if need be."""
    present, added = document.get(*keys) or [], _tidy(items)
    whole = [*(present if isinstance(present, list) else [present]), *added]
    return _changed(document, keys, whole, added)


def without_item(document: Document, keys: Keys, index: int) -> Document:
    return without_items(document, keys, [index])


def without_items(document: Document, keys: Keys, indexes: Collection[int]) -> Document:
    if not indexes:
        return document
    sequence, unwanted = document.trail(keys)[-1][1], set(indexes)
    if not sequence.is_list or sequence.flow:
        items = document.get(*keys) if sequence.is_list else [None]
        return _changed(document, keys, [e for at, e in enumerate(items) if at not in unwanted], [])
    lines = document.text.splitlines(keepends=True)
    for index in sorted(unwanted, reverse=True):
        item = sequence.children[index]
        del lines[item.line : item.stop]
    return Document(document.path, "".join(lines))


def with_item_values(
    document: Document, key: str, changes: Mapping[int, Mapping[str, Any]]
) -> Document:
    """`with_values` for many items of one list. Each is changed alone, to save reading it all."""
    if not changes:
        return document
    sequence, lines = document.trail((key,))[-1][1], document.text.splitlines(keepends=True)
    if sequence.flow or not all(lines[e.line].lstrip().startswith("-") for e in sequence.children):
        paths: dict[Keys, Any] = {
            (key, at, name): value for at in changes for name, value in changes[at].items()
        }
        return with_values(document, paths)
    for at in sorted(changes, reverse=True):
        item = sequence.children[at]
        alone = Document(document.path, f"{key}:\n" + "".join(lines[item.line : item.stop]))
        changed = with_values(alone, {(key, 0, name): v for name, v in changes[at].items()})
        lines[item.line : item.stop] = changed.text.splitlines(keepends=True)[1:]
    return Document(document.path, "".join(lines))


def with_item_moved(document: Document, keys: Keys, index: int, to: int) -> Document:
    """The comments just above an item go with it."""
    key, sequence = document.trail(keys)[-1]
    order = list(range(len(sequence.children)))
    order.insert(to, order.pop(index))
    items = [document.get(*keys, at) for at in order]
    if sequence.flow:
        return _changed(document, keys, items, [])
    lines = document.text.splitlines(keepends=True)
    edges = [key.stop, *(item.stop for item in sequence.children)]
    moved = [line for at in order for line in lines[edges[at] : edges[at + 1]]]
    changed = Document(document.path, "".join(lines[: edges[0]] + moved + lines[edges[-1] :]))
    return changed if changed.get(*keys) == items else _changed(document, keys, items, [])


def _changed(document: Document, keys: Keys, value: Any, added: list[Any]) -> Document:
    trail = document.trail(keys)
    # The keys as the editor spelt them, as far as they exist.
    spelt = [
        key if isinstance(key, int) else node.text
        for key, (node, _) in zip(keys, trail, strict=False)
    ]
    spelt += keys[len(trail) :]
    expected: Any = document.root.plain() if document.root else {}
    holders = [expected]
    for key in spelt[:-1]:
        if not isinstance(key, int) and not holders[-1].get(key):
            holders[-1][key] = {}
        holders.append(holders[-1][key])
    holders[-1][spelt[-1]] = value
    # At each depth, the one entry that leads to the change.
    entries = [{key: holder[key]} for key, holder in zip(spelt, holders, strict=True)]

    lines = document.text.splitlines(keepends=True)
    nodes = [document.root, *(node for _, node in trail)]
    last = nodes[-1]
    blocks = [i for i, node in enumerate(nodes[:-1]) if node and node.is_map and not node.flow]
    if last is None:
        lines += _indented(expected, 0)
    elif len(trail) == len(keys) and added and last.is_list and not last.flow:
        lines[last.stop : last.stop] = _indented(added, lines[last.line].index("-"))
    elif len(trail) < len(keys) and last.is_map and not last.flow:
        lines[last.stop : last.stop] = _indented(entries[len(trail)], last.column)
    elif blocks:
        _replace(lines, *trail[blocks[-1]], entries[blocks[-1]])
    else:
        lines = _indented(expected, 0)
    changed = Document(document.path, "".join(lines))
    # To write a misread value afresh would make the misreading permanent.
    if len(changed.faults) < len(document.faults) or len(changed.cuts) < len(document.cuts):
        raise Refusal(*document.faults, *document.cuts.values())
    if changed.data != expected:
        message = (
            "This is laid out in a way that cannot be added to safely. Make the change by hand."
        )
        raise Refusal(document.mistake(keys, message))
    return changed


def _indented(value: Any, column: int) -> list[str]:
    # A list is dumped under a key, for its block style, and then the key is dropped.
    is_list = isinstance(value, list)
    lines = _dump({"list": [*value, {}]} if is_list else value).splitlines(keepends=True)
    lines = [line.removeprefix("  ") for line in lines[1:-1]] if is_list else lines
    return [" " * column + line if line.strip("\n") else line for line in lines]


def _replace(lines: list[str], key: Node, value: Node, entry: dict[Any, Any]) -> None:
    """Rewrites one entry of a map, and keeps the comments that were in it."""
    stop = max(value.stop, key.stop)
    new = _indented(entry, key.column)
    new[0] = lines[key.line][: key.column] + new[0][key.column :]
    # In a block of text, a line that starts with # is no comment.
    inner = [] if value.text else lines[key.line : stop]
    comments = [line for line in inner if line.lstrip().startswith("#")]
    if value.end_column and (after := lines[stop - 1][value.end_column :]).strip():
        new[0] = new[0].rstrip("\n") + after
    lines[key.line : stop] = comments + new
