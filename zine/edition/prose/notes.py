"""Notes, numbered in the order of their calls and gathered at the end."""

from zine.edition.prose.grammar import CALL
from zine.edition.prose.nodes import Node, classed, walk, words
from zine.edition.prose.reading import Reading


def take_notes(root: Node, reading: Reading) -> dict[str, Node]:
    """Removes the definitions from the text, and returns them by label."""
    notes: dict[str, Node] = {}
    for parent in list(walk([root])):
        for note in parent.children:
            if note.tag == "note" and notes.setdefault(note.text.casefold(), note) is not note:
                message = f"There is already a note [^{note.text}]. Give this one another label."
                reading.refuse(message, note.line)
        parent.children = [child for child in parent.children if child.tag != "note"]
    return notes


def labels_in(markdown: str) -> set[str]:
    return {label.casefold() for label in CALL.findall(markdown)}


def called(labels: set[str], notes: dict[str, Node]) -> set[str]:
    """These, and those that their notes call in turn."""
    found, waiting = set(labels), list(labels)
    while waiting:
        if note := notes.get(waiting.pop()):
            calls = {node.text.casefold() for node in walk([note]) if node.tag == "call"}
            waiting += calls - found
            found |= calls
    return found


def endnotes(
    nodes: list[Node], notes: dict[str, Node], unprinted: list[Node], reading: Reading
) -> list[Node]:
    """Numbers the calls, and returns the list of notes if there are any."""
    items: list[Node] = []
    numbers: dict[Node, int] = {}
    texts = [nodes]
    # A note may call another, so `texts` grows as it is read.
    for text in texts:
        for node in walk(text):
            if node.tag == "inline-note":
                note = Node("note", [Node("p", node.children, line=node.line)])
            elif node.tag != "call":
                continue
            elif (label := node.text.casefold()) in notes:
                note = notes[label]
            else:
                message = f"This note has no text. Add a line that begins [^{node.text}]:"
                reading.refuse(message, node.line)
                continue
            number = numbers.setdefault(note, len(numbers) + 1)
            name = f"{reading.setting.anchor}-note-{number}"
            if number > len(items):
                items.append(Node("li", note.children, {"id": name, "data-number": f"{number}."}))
                texts.append(note.children)
            node.tag, node.attrs = "sup", {"class": "note-call"}
            node.children = [Node("a", [words(str(number))], {"href": f"#{name}"})]
    withheld = {node.text.casefold() for node in walk(unprinted) if node.tag == "call"}
    excused = called(withheld | labels_in(reading.kept.removed), notes)
    for label, note in notes.items():
        if note not in numbers and label not in excused:
            message = f"Nothing calls this note. Put [^{note.text}] in the text, or delete it."
            reading.refuse(message, note.line)
    return [classed("ol", "notes", items)] if items else []
