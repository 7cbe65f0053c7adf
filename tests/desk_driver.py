"""A real `zine serve`, and a browser at it. ZINE_SCREENSHOTS names a folder for its screens."""

import io
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import lxml.html
from playwright.sync_api import expect
from werkzeug.local import LocalProxy
from werkzeug.serving import make_server

from zine.desk.app import create_app
from zine.desk.desks import Desks
from zine.desk.guard import HOST

expect.set_options(timeout=60_000)


# For the tools that use this module, whose zines must not join the user's own list.
_config = cache(lambda: tempfile.TemporaryDirectory(prefix="zine-config-"))


@contextmanager
def serving(folder, *options, env=None):
    """Yields the process, with the `address` that it printed."""
    command = [sys.executable, "-m", "zine", "serve", *(options or ["--no-browser"])]
    process = subprocess.Popen(
        command,
        cwd=folder,
        env={"ZINE_CONFIG": _config().name} | dict(env or os.environ),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A run in the background passes on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        line = process.stdout.readline()
        assert line, process.stderr.read()
        process.address = re.search(r"http://\S+", line)[0]
        yield process
    finally:
        process.send_signal(signal.SIGINT)
        # The pipes close only when the presses have gone too.
        complaints = process.communicate(timeout=60)[1]
        sys.stderr.write(complaints)
    assert "Traceback" not in complaints


# Routes and templates are compiled once, in an app that serves the latest test's previewer.
_latest = SimpleNamespace(room=None, desks=None)
_shared_app = cache(lambda: create_app(LocalProxy(lambda: _latest.room)))


def _desks(room):
    if _latest.room is not room:
        close_desks()
        _latest.room = room
        _latest.desks = Desks(
            "", room, lambda each: _shared_app() if each is room else create_app(each), False
        )
    return _latest.desks


def close_desks():
    if _latest.desks:
        _latest.desks.close()


@contextmanager
def serving_in_a_thread(room):
    """Yields the address. This process has loaded the program already."""
    server = make_server(HOST, 0, _desks(room).guard, threaded=True)
    (thread := threading.Thread(target=server.serve_forever, args=[0.05])).start()
    try:
        yield f"http://{HOST}:{server.port}{_desks(room).first_path}"
    finally:
        server.shutdown()
        thread.join()


class Desk:
    def __init__(self, browser, address):
        self.address, self.errors = address, []
        # With no graphics card, a turning spinner keeps the browser busy.
        self.page = page = browser.new_page(
            viewport={"width": 1440, "height": 900}, reduced_motion="reduce"
        )
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._logged)
        page.on("request", self._requested)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(address)

    def _logged(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def _requested(self, request):
        if not request.url.startswith((self.address, "blob:")):
            self.errors.append(f"It asked for {request.url}")

    def go(self, *links):
        for name in links:
            with self.page.expect_navigation():
                self.page.get_by_role("link", name=re.compile(f"^{re.escape(name)}")).first.click()

    def open(self, path):
        self.page.goto(self.address + path)

    def field(self, label, within="main"):
        return self.page.locator(within).get_by_label(label, exact=True).filter(visible=True)

    def fill(self, fields, within="main"):
        for label, value in fields.items():
            field = self.field(label, within)
            if isinstance(value, Path):
                field.set_input_files(value)
            elif isinstance(value, bool):
                field.set_checked(value)
            elif field.evaluate("field => !!field.options"):
                field.select_option(value)
            else:
                field.fill(value)

    def unfold(self, summary):
        self.page.locator("summary", has_text=summary).click()

    def click(self, button, within="main"):
        self.page.evaluate("document.getElementById('said').replaceChildren()")
        self.page.locator(within).get_by_role("button", name=button, exact=True).first.click()

    def press(self, button, said, within="main"):
        """And waits until the desk has said so, and the page shows it."""
        self.click(button, within)
        self.shows(said, "#said")
        self.page.wait_for_load_state()

    def shows(self, words, within="main"):
        expect(self.page.locator(within)).to_contain_text(words)

    def download(self, button, ending=".pdf"):
        with self.page.expect_download(
            lambda it: it.suggested_filename.endswith(ending)
        ) as download:
            self.click(button)
        return download.value.path()

    def until(self, expression):
        """The desk's content policy forbids Playwright's own way of waiting for this."""
        for _ in range(1200):
            if self.page.evaluate(expression):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(expression)

    def settled(self):
        self.shows("up to date", ".state")

    def look(self, name):
        if folder := os.environ.get("ZINE_SCREENSHOTS"):
            self.page.wait_for_timeout(700)
            for width, suffix in ((1024, "-1024"), (1440, "")):
                self.page.set_viewport_size({"width": width, "height": 900})
                self.page.screenshot(path=Path(folder, f"{name}{suffix}.png"), full_page=True)


class FormClient:
    """Fills in forms where a browser would add nothing."""

    def __init__(self, room):
        self.desks, self.app = _desks(room), _shared_app()
        self._client = self.app.test_client()

    def get(self, path):
        return self._client.get(path, follow_redirects=True, buffered=True)

    def post(self, path, **fields):
        return self._client.post(path, data=fields).json

    def page(self, path):
        reply = self.get(path)
        page = lxml.html.fromstring(reply.text)
        page.status = reply.status_code
        return page

    def form(self, path, name):
        """Returns a function that sends it. `yes` answers any question that it draws."""
        forms = [each for each in self.page(path).forms if each.get("id", "").startswith(name)]
        assert forms, f"{path} has no form whose id starts with {name}"
        form = forms[0]

        def send(yes=True, action=form.action, **typed):
            fields = dict(form.form_values()) | typed
            files = {k: v for k, v in fields.items() if isinstance(v, tuple)}
            fields |= {key: (io.BytesIO(data), name) for key, (name, data) in files.items()}
            reply = self._client.post(action, data=fields).json
            return (
                send(False, action, **typed, agreed=reply["token"])
                if yes and "ask" in reply
                else reply
            )

        return send

    def ok(self, path, name, /, **typed):
        reply = self.form(path, name)(**typed)
        assert "said" in reply, reply
        return " ".join(reply["said"])

    def refused(self, path, name, /, **typed):
        return [
            (each["key"], each["message"]) for each in self.form(path, name)(**typed)["mistakes"]
        ]


def every_screen(client):
    """Follows the links from Deadline, and one of each kind."""
    waiting, seen = ["/"], {}
    while waiting:
        path = waiting.pop()
        kind = re.sub(r"(who|seat|line|letter|at)=[^&]*|#.*", "", path)
        # Each variant's page draws its board, and they differ in little else.
        kind = re.sub(
            r"^/variants/(?!standard|intimate|downfall$|parlement)[\w-]+$", "/variants/x", kind
        )
        if kind not in seen and path.startswith("/"):
            seen[kind] = page = client.page(path)
            waiting += page.xpath("//a[not(@download)]/@href")
    return seen
