"""The manual, and our messages, name only what exists."""

import re

from editor import CHECKOUT
from manual import reference
from typer.main import get_command

from zine.cli.app import app

DOCS = sorted(CHECKOUT.glob("docs/**/*.md"))
PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *DOCS]


def test_the_command_reference_is_up_to_date():
    assert reference.PAGE.read_text("utf-8") == reference.page(), "Run tests/manual/reference.py"


def test_every_command_that_is_quoted_exists_with_its_flags():
    quoted, top = 0, get_command(app)
    for path in (*PAGES, *CHECKOUT.glob("zine/**/*.py"), *CHECKOUT.glob("assets/**/*.yaml")):
        start = r"(?:`|^)" if path in PAGES else "`"
        for line in re.findall(start + r"zine ([a-z][^`\n#]*)", path.read_text("utf-8"), re.M):
            command, words = top, line.split()
            while (
                hasattr(command, "commands") and words and re.fullmatch(r"[a-z][a-z-]*", words[0])
            ):
                assert words[0] in command.commands, f"{path.name}: zine {line}"
                command = command.commands[words.pop(0)]
            flags = {flag for each in command.params for flag in each.opts + each.secondary_opts}
            assert {*re.findall(r"--[a-z-]+", line)} <= {*flags, "--help"}, (
                f"{path.name}: zine {line}"
            )
            quoted += 1
    assert quoted > 300


def without_examples(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", without_examples(page), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_somewhere():
    for page in PAGES:
        prose = re.sub(r"`.*?`", "", without_examples(page), flags=re.S)
        for name, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", prose):
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name}: {name}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {name}#{anchor}"


def test_the_readme_lists_every_page():
    listed = re.findall(r"\((docs/[\w/-]+\.md)\)", PAGES[0].read_text("utf-8"))
    assert {CHECKOUT / name for name in listed} == {*DOCS}


def test_every_page_that_the_code_cites_exists():
    for folder in ("zine", "tools", "assets", "templates"):
        for path in (CHECKOUT / folder).rglob("*"):
            if path.suffix in (".py", ".yaml", ".md", ".html", ".css"):
                for name in re.findall(r"docs/[\w/-]+\.md", path.read_text("utf-8")):
                    assert (CHECKOUT / name).exists(), f"{path}: {name}"
