"""Every screen, in a browser at a tablet's width: axe finds no fault, and none scrolls sideways."""

import re
from typing import get_args, get_type_hints
from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT
from long_run import IS_LONG_RUN
from play.club import Club

from zine.actions.doctor.report import Report
from zine.desk.screens import doctor
from zine.desk.zine_list import remember

TABLET = 820
# A map is one labelled picture, and its thousands of shapes would take most of the time.
AUDIT = """async () => {
    for (const each of document.querySelectorAll("details")) each.open = true;
    await document.fonts.ready;
    const { scrollWidth, clientWidth } = document.documentElement;
    const faults = scrollWidth > clientWidth ? [`It is ${scrollWidth} pixels wide.`] : [];
    const ids = [...document.querySelectorAll("[id]:not(svg *)")].map((each) => each.id);
    if (new Set(ids).size < ids.length) faults.push("Two elements have the same id.");
    if (document.body.textContent.includes("`zine ")) faults.push("It names a command.");
    for (const each of document.querySelectorAll("[role=img] > svg")) each.replaceChildren();
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return faults.concat(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
}"""


def screens_of(app):
    """The endpoints that answer a GET with a page."""
    returned = {
        rule.endpoint: get_type_hints(app.view_functions[rule.endpoint]).get("return")
        for rule in app.url_map.iter_rules()
        if "GET" in rule.methods
    }
    return {name for name, kind in returned.items() if str in (kind, *get_args(kind))}


def test_every_screen_is_accessible_and_names_no_command(
    ed, client, desk_at, desk_room, monkeypatch
):
    # Its trial page has tests of its own.
    monkeypatch.setattr(doctor, "examine", lambda _: Report("A long line. " * 20, True))
    if IS_LONG_RUN:
        (ed.root / "zine.yaml").unlink()
        ed.ok("init", ".", "--sample")
    else:
        gm = Club(ed.root)
        gm.start()
        gm.send("Austria", "A Vie H, A Gal-Xyzzy\n\nPress:\nVIENNA: Hail.")
        gm.write("issues/1/hello.md", "# Hello\n\nWords.\n")
        gm.issue(1, "article: hello.md", "game: alba", "article: unwritten.md")
    ed.ok("game", "new", "quiz", "--variant", "popular-demand")
    ed.ok("game", "new", "rails", "--variant", "manual", "--seats", "Red, Blue")
    ed.ok("records", "new", "numbers")
    desk, faults = desk_at(ed.root), []
    page, routes = desk.page, client.app.url_map.bind("")
    page.set_viewport_size({"width": TABLET, "height": 1100})

    def audit(path, status=200):
        """Returns the page's links."""
        assert page.goto(desk.address + path).status == status, path
        page.evaluate(AXE_SCRIPT)
        faults.extend(f"/{path}: {each}" for each in page.evaluate(AUDIT))
        links = page.evaluate("[...document.links].map((a) => a.href.split('#')[0])")
        return [each.removeprefix(desk.address) for each in links if each.startswith(desk.address)]

    unseen = screens_of(client.app) - {"start.show"}
    screens, seen = set(unseen), set()
    waiting = ["", "files/zine.yaml", "games/rails/dice", "games/quiz/categories"]
    for path in waiting:
        endpoint, _ = routes.match("/" + urlsplit(path).path)
        # The long run takes the sample, and each screen for every game, variant and section.
        kind = (
            re.sub(r"(who|seat|line|letter|at|turn)=[^&]*", "", path) if IS_LONG_RUN else endpoint
        )
        if endpoint in screens and kind not in seen:
            seen.add(kind)
            unseen.discard(endpoint)
            waiting += audit(path)
    assert not unseen, "No link leads to these."
    audit("no-such-page", 404)
    desk_room.is_open = False
    audit("start")
    audit("start?place=/")
    audit(f"zines/folders?at={ed.root.parent}")
    remember(ed.root)
    remember(ed.root / "gone")
    audit("zines")
    assert not faults, "\n".join(faults)
