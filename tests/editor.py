"""Drives the command as an editor does, and reads the PDFs that come out."""

import io
import json
import re
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from textwrap import dedent
from unittest.mock import patch

import pikepdf
import typer.main

from zine import cli

# Typer builds all the commands afresh for each run, which costs more than most of them do.
typer.main.get_command = cache(typer.main.get_command)

CHECKOUT = Path(__file__).parent.parent
# Where the PDF of no_layout.py keeps its text.
UNSET_TEXT = "/UnsetText"

SETTINGS = """\
title: The Test Gazette
editors: [A. Editor]
address: |
  1 Example Street
  Dalton, MA 01226
country: US
currency: USD
paper: letter
prices:
  americas: 0.50
  elsewhere: 0.75
"""

READERS = """\
Name,Address,City,State,ZIP,Country,Email,Status,Credit
Ann Example,2 Hidden Road,Dalton,MA,01226,US,ann@example.org,,2.00
Bob Sample,3 Secret Lane,Nowhere,,ZZ1 1ZZ,UK,,,0.75
Cy Trader,4 Private Way,Erewhon,VIC,3999,Australia,,trade,
Di Lapsed,5 Quiet Street,Blank,TX,79999,,,,0
"""


@dataclass
class Ran:
    code: int
    out: str
    err: str


class Editor:
    def __init__(self, root):
        self.root = root

    def run(self, *args, stdin=""):
        out, err = io.StringIO(), io.StringIO()
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        with (
            chdir(self.root),
            redirect_stdout(out),
            redirect_stderr(err),
            patch.object(sys, "argv", ["zine", *map(str, args)]),
            patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(data))),
        ):
            try:
                cli.run()
            except SystemExit as end:
                return Ran(end.code or 0, out.getvalue(), err.getvalue())

    def ok(self, *args, stdin=""):
        ran = self.run(*args, stdin=stdin)
        assert ran.code == 0, ran.err
        return ran

    def refused(self, *args, stdin=""):
        ran = self.run(*args, stdin=stdin)
        assert ran.code != 0, ran.out
        return ran.err

    def json(self, *args):
        return json.loads(self.ok(*args, "--json").out)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return path

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        (self.root / name).write_text(self.read(name).replace(old, new, 1), "utf-8")

    def append(self, name, text):
        path = self.root / name
        self.write(name, (self.read(name) if path.exists() else "") + dedent(text))

    def issue(self, number, *contents):
        head = f"number: {number}\ndate: 2027-01-09\ndeadline: 2027-02-13\ncontents:\n"
        self.write(f"issues/{number}/issue.yaml", head + "".join(f"  - {c}\n" for c in contents))

    def readers(self, csv=READERS):
        self.write("readers.csv", csv)
        return self.ok("subs", "import", "readers.csv")

    def game(self, position=None, *options):
        if position:
            self.write("position.yaml", position)
            options += ("--from", "position.yaml")
        self.ok("game", "new", "alba", *options)

    def orders(self, **by_power):
        return [self.ok("orders", "alba", p, stdin=text) for p, text in by_power.items()][-1]

    def kept(self):
        """The text of every letter under `post/`."""
        return "".join(
            path.read_text("utf-8") for path in sorted(self.root.glob("post/*/letter.txt"))
        )

    def balances(self):
        return {each["name"]: each["balance"] for each in self.json("credit")}

    def sources(self):
        files = (path for path in self.root.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in files if "build" not in path.parts}

    def printed(self, number=1):
        """The issue's text, freshly built, on one line."""
        self.ok("build", number)
        return " ".join(" ".join(pages(self.root / f"build/{number}/issue.pdf")).split())


def tool(*args):
    return subprocess.run(list(map(str, args)), capture_output=True, text=True, check=True).stdout


def unset_text(path):
    """None for a PDF that was laid out."""
    with pikepdf.open(path) as pdf:
        return str(pdf.docinfo[UNSET_TEXT]) if UNSET_TEXT in pdf.docinfo else None


def pages(pdf):
    """Each page's text, with hyphenation undone."""
    if (unset := unset_text(pdf)) is not None:
        return [unset]
    text = tool("pdftotext", "-raw", pdf, "-")
    return re.sub("[\u2010\u00ad]\n", "", text).split("\f")[:-1]


def word_boxes(pdf):
    """For each page, its words as (word, left, top, right, bottom) in millimetres."""
    assert unset_text(pdf) is None, "Mark this test `laid_out`."
    box = r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<'
    return [
        [(word, *(float(n) * 25.4 / 72 for n in edges)) for *edges, word in re.findall(box, page)]
        for page in tool("pdftotext", "-bbox", pdf, "-").split("<page ")[1:]
    ]
