"""The pages beside the text, in a real browser."""

from editor import pages
from playwright.sync_api import expect

PARAGRAPH = "The fleet sailed at dawn, and nobody aboard knew where it was going. " * 12 + "\n\n"
POSITION = "pile => pile.scrollTop / pile.firstElementChild.getBoundingClientRect().height"
SEE_PROOFS = """() => new MutationObserver(() => {
    if ([...document.querySelectorAll('.proof.drawn img')].some((each) => each.naturalWidth)) {
        window.proofed = 1 + document.querySelector('.proof').scrollTop;
    }
}).observe(document.querySelector('.proof'), {attributes: true})"""


def test_saves_mistakes_and_clashes(ed, served_desk_at):
    ed.edit("zine.yaml", "paper: letter", "paper: a5")
    ed.issue(1, "article: first.md", "article: second.md")
    for name in ("first", "second"):
        ed.write(f"issues/1/{name}.md", f"# {name.title()}\n\n{PARAGRAPH * 9}")
    desk = served_desk_at(ed.root)
    page, whole = desk.page, desk.page.locator(".whole")
    desk.go("Issue")
    desk.settled()
    desk.go("Second")
    desk.settled()
    desk.until(f"({POSITION})(document.querySelector('.whole')) > 1")
    start, count = whole.evaluate(POSITION), whole.locator("img").count()

    # Another editor lengthens what comes before, and the reader stays with the same words.
    page.evaluate(SEE_PROOFS)
    ed.append("issues/1/first.md", "Zebras came next. " + PARAGRAPH * 8)
    desk.until("window.proofed")
    assert page.evaluate("window.proofed") > 1000, "The proof opens at what was changed"
    desk.settled()
    expect(page.locator(".proof")).to_be_hidden()
    assert whole.locator("img").count() > count
    kept = whole.evaluate(POSITION)
    assert kept > start + 1
    page.reload()
    desk.settled()
    desk.until(f"Math.abs(({POSITION})(document.querySelector('.whole')) - {kept}) < 0.02")

    # A mistake is shown at its line, and the last good pages stay.
    text, count = desk.field("The text of issues/1/second.md"), whole.locator("img").count()
    text.fill("# Second\n\nFine.\n\n![A ship](absent.png)\n")
    text.press("Control+s")
    line = page.locator(".lines .mistake")
    expect(line).to_have_text("![A ship](absent.png)")
    assert "There is no picture 'absent.png'" in line.get_attribute("data-note")
    desk.shows("last good pages", ".state")
    assert whole.locator("img").count() == count
    desk.look("mistake")

    # What another editor saves appears here, unless there is typing that it would replace.
    ed.write("issues/1/second.md", "# Second\n\nMended elsewhere.\n")
    expect(text).to_have_value("# Second\n\nMended elsewhere.\n")
    text.fill("# Second\n\nMine.\n")
    ed.write("issues/1/second.md", "# Second\n\nTheirs.\n")
    desk.settled()
    text.press("Control+s")
    desk.shows("Theirs.", "#ask")
    desk.look("clash")
    page.keyboard.press("Escape")
    expect(page.locator(".text-editor")).not_to_have_attribute("aria-busy", "true")
    assert "Theirs" in ed.read("issues/1/second.md") and "Mine" in text.input_value()
    text.press("Control+s")
    desk.press("Save mine, and keep the other", "is kept as", "#ask")
    assert "Mine" in ed.read("issues/1/second.md")
    page.keyboard.type("More")
    expect(text).to_have_value("# Second\n\nMine.\nMore")
    assert ["Theirs" in path.read_text() for path in ed.root.glob("backups/replaced/*")] == [True]

    desk.go("Back to the contents")
    rows = page.locator(".running-order li")
    rows.nth(1).drag_to(rows.nth(0))
    expect(rows.first).to_contain_text("Second")
    text = " ".join(pages(desk.go("Print run") or desk.download("Download the issue")))
    assert text.index("Mine.") < text.index("The fleet")

    # A broken file is a click away, at its line.
    desk.go("Deadline")
    ed.edit("zine.yaml", "paper: a5", "paper: foolscap")
    desk.go("zine.yaml, line")
    expect(page.locator(".lines .mistake")).to_have_text("paper: foolscap")
    desk.look("file")
