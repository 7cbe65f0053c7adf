"""Makes texts from a grammar, and then damages them."""

import re
from pathlib import Path

from ruamel.yaml import YAML

from zine.source.text import tidy_text

_GRAMMARS = YAML(typ="safe").load(Path(__file__).with_name("grammars.yaml"))
_SIGNS = str.maketrans("¶␣→", "\n \t")
_DEEPEST = 7
_NUMBERS = [*"0²①❶፩٣𝟗½Ⅷ〇", "00", "-1", "1e9", "9" * 5000]
ODDITIES = [
    *"\n\n\n\t \xa0\u2003\xad\u200d\u202e\u0301\x00\x11\x1c\r.,;:!?-–>|()[]{}<*_`~^#&+=/\\'’\"%@",
    *"ßİıſKǅﬁŉͺﾞ中😀",
    *("\n\n", "((", "))", "[[", "]]", ":::", "->", "<->"),
    *_NUMBERS,
]


def grammar(name, **more):
    rules = {key: said.translate(_SIGNS).split(" / ") for key, said in _GRAMMARS[name].items()}
    return {key: list(choices) for key, choices in more.items()} | rules


def grown(random, rules, name="text", depth=0):
    """A rule's first choice is one that comes to an end."""
    choice = rules[name][0] if depth > _DEEPEST else random.choice(rules[name])
    return re.sub(
        f"<({'|'.join(rules)})>", lambda found: grown(random, rules, found[1], depth + 1), choice
    )


def pieces(text):
    return re.findall(r"\w+|\W", text) or [""]


def damaged(random, text, other):
    """`other` is a text to borrow from."""
    if random.random() < 0.1:
        text = re.sub(r"\d+", random.choice(_NUMBERS), text, count=random.randrange(3))
    parts = pieces(text)
    for _ in range(random.choice([0, 1, 1, 2, 4, 8])):
        at, borrowed = random.randrange(len(parts)), pieces(other)
        start, end = random.randrange(len(borrowed)), at + random.choice([1, 1, 1, 2, 5])
        own = parts[at:end]
        parts[at:end] = random.choice(
            [
                [""],
                own[::-1],
                own * random.choice([2, 3, 40]),
                [random.choice([str.upper, str.lower, str.title])("".join(own))],
                ["".join(own)[:-1]],
                [random.choice(ODDITIES)],
                [*own, random.choice(ODDITIES)],
                borrowed[start : start + random.choice([1, 3, 9])],
                [*own, *borrowed[start : start + 3]],
            ]
        )
        if random.random() < 0.05:
            del parts[at + 1 :]
    return "".join(parts)


def sample(random, rules, examples=()):
    def one():
        is_borrowed = examples and random.random() < 0.3
        return random.choice(examples) if is_borrowed else grown(random, rules)

    return tidy_text(damaged(random, one(), one()))
