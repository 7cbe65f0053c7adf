"""Keeps a survey, awards or a poll as its teller does, and reads the results."""

import json
import re


def record(ed, kind, votes=(), **keys):
    lines = [f"{key.replace('_', ' ')}: {json.dumps(value)}\n" for key, value in keys.items()]
    listed = "".join(f"  - {json.dumps(vote)}\n" for vote in votes)
    ed.write(f"records/{kind}.yaml", f"kind: {kind}\nvotes:\n{listed}{''.join(lines)}")


def shown(ed, kind, *page):
    return ed.ok("records", "show", kind, *page).out


def rows(ed, kind, *page):
    """Each line of a table, as its cells."""
    lines = shown(ed, kind, *page).splitlines()
    return [cells for line in lines if len(cells := re.split(r"  +", line.strip())) > 1]


def take(ed, kind, csv, name="votes.csv"):
    ed.write(name, csv)
    return ed.ok("records", "votes", kind, name)


def tallies(ed):
    """By category, its lines."""
    parts = [part.splitlines() for part in shown(ed, "awards").split("\n\n")[1:]]
    return {head: [line.strip() for line in lines] for head, *lines in parts}


def start_with_examples(ed, kind):
    """A starter file, with its examples put to use as it says."""
    ed.ok("records", "new", kind)
    name = f"records/{kind}.yaml"
    ed.write(name, re.sub(r"(?m)^( +)# ", r"\1", ed.read(name)))
