from contextlib import ExitStack, closing

import pytest
from browser import chromium
from desk_driver import Desk, Hands, serving

from zine.desk.room import PressRoom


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


@pytest.fixture
def hands(ed):
    with closing(PressRoom(ed.root.resolve())) as room:
        room.is_open = True
        yield Hands(room)
