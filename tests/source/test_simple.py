"""The quick reader must give what the parser gives, or nothing."""

import random
from pathlib import Path

from editor import CHECKOUT

from zine.source.simple import read_simple
from zine.source.tree import parse_tree

KEYS = ["", "", "a: ", "b: ", "c d: ", "C-d: ", "é:  ", "e:", "f : ", '"g": ', "? ", "1: "]
VALUES = [
    *["", "", "", "x", "x y  ", "12.50", "-3", "|", "|", "| ", "|-", ">", "-", "- x", "---", "..."],
    *["a: b", "a:b", "a:", "18:00", "Apt #6", "x # why", "x#y", "# why", "#6", "x\xa0", "\xa0x"],
    *['"q"', '""', '"open', 'shut"', "'it''s'", "[a, b]", "[a,", "b]", "{a: 1, A: 2}", "{}", "[]"],
    *["&a x", "*a", "!t x", "%x", "@x", "~", "x\ty", "x, [y]", "$1", "(2)", "x \xa0#y", "x :"],
]


def agrees(text):
    """Whether the quick reader took it."""
    quick = read_simple(text)
    if quick is not None:
        root, faults = parse_tree(text, Path("f.yaml"))
        assert (repr(quick), []) == (repr(root.plain() if root else {}), faults), text
    return quick is not None


def any_line(dice):
    indent, dash = dice.choice([0, 0, 1, 2, 2, 4, 4, 6]), dice.choice(["", "", "", "- ", "-  "])
    return " " * indent + dash + dice.choice(KEYS) + dice.choice(VALUES)


def test_it_agrees_with_the_parser_on_random_lines(rounds=20_000):
    dice = random.Random(1)
    usual = [
        "top:",
        "  - k: v",
        "    m: |",
        "      one",
        "",
        "      two",
        "    n:",
        "    - i",
        "z:",
    ]
    taken = 0
    for _ in range(rounds):
        lines = usual[: dice.randrange(len(usual) + 1)]
        for _ in range(dice.randint(1, 3)):
            at = dice.randint(0, len(lines))
            lines[at : at + dice.randrange(2)] = [any_line(dice)]
        taken += agrees("".join(f"{line}\n" for line in lines))
    assert taken > rounds / 50


def test_it_agrees_with_the_parser_on_the_sample_and_takes_the_files_that_grow():
    files = [path for part in ("games", "issues") for path in (CHECKOUT / part).rglob("*.yaml")]
    taken = {p.name for p in (*files, *CHECKOUT.glob("*.yaml")) if agrees(p.read_text("utf-8"))}
    assert taken >= {"ledger.yaml", "subscribers.yaml", "published.yaml"}
