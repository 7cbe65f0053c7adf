"""The desk, with and without a browser."""

import os
from contextlib import ExitStack, closing
from functools import partial
from unittest.mock import patch

import pytest
from desk_driver import Desk, FormClient, close_desks, serving, serving_in_a_thread
from no_layout import set_layout

from zine.desk import previews
from zine.desk.previews import Previewer

_TAKING_PICTURES = os.environ.get("ZINE_SCREENSHOTS")


@pytest.fixture(scope="session")
def warm_previewer(tmp_path_factory):
    """Its two processes take longer to start than most tests of a form take to run."""
    with closing(Previewer(tmp_path_factory.mktemp("desk"))) as room:
        yield room


@pytest.fixture
def desk_room(ed, warm_previewer, request):
    is_laid_out = request.node.get_closest_marker("laid_out") or _TAKING_PICTURES
    warm_previewer.whole.prepare(partial(set_layout, bool(is_laid_out)))
    with (
        closing(Previewer(ed.root.resolve())) as room,
        patch.multiple(room, quick=warm_previewer.quick, whole=warm_previewer.whole),
    ):
        yield room
        close_desks()


@pytest.fixture
def client(desk_room):
    desk_room.is_open = True
    return FormClient(desk_room)


@pytest.fixture
def desk_at(desk_room, browser, caplog, monkeypatch):
    """A desk that watches its folder, but sets no pages until a form asks for them."""
    if not _TAKING_PICTURES:
        monkeypatch.setattr(previews, "issue_in_hand", lambda _: "")
    desks = []
    with serving_in_a_thread(desk_room) as address:

        def open_desk(folder):
            desk_room.root = folder.resolve()
            if (folder / "zine.yaml").exists():
                desk_room.open(folder)
            desks.append(Desk(browser, address))
            return desks[-1]

        yield open_desk
        assert [error for desk in desks for error in desk.errors] == []
    assert [each.exc_text for each in caplog.get_records("call") if each.exc_info] == []


@pytest.fixture
def served_desk_at(browser):
    """The command itself, which sets the pages after every change."""
    with ExitStack() as stack:
        desks = []

        def open_desk(folder):
            desks.append(Desk(browser, stack.enter_context(serving(folder)).address))
            return desks[-1]

        yield open_desk
        assert [error for desk in desks for error in desk.errors] == []
