from contextlib import ExitStack, closing
from unittest.mock import patch

import pytest
from browser import chromium
from desk_driver import Desk, Hands, serving

from zine.desk.previews import PressRoom


@pytest.fixture
def desk_at():
    with ExitStack() as stack:
        desks = []

        def open_desk(folder):
            process = stack.enter_context(serving(folder))
            desks.append(Desk(stack.enter_context(chromium()), process.address))
            return desks[-1]

        yield open_desk
        assert [error for desk in desks for error in desk.errors] == []


@pytest.fixture(scope="session")
def warm_room(tmp_path_factory):
    """Its two processes take longer to start than most tests of a form take to run."""
    with closing(PressRoom(tmp_path_factory.mktemp("desk"))) as room:
        yield room


@pytest.fixture
def hands(ed, warm_room):
    with closing(PressRoom(ed.root.resolve())) as room:
        room.is_open = True
        with patch.multiple(room, quick=warm_room.quick, whole=warm_room.whole):
            yield Hands(room)
