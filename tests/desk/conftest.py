from contextlib import ExitStack

import pytest
from browser import chromium
from desk_driver import Desk, serving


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
