import gc
from unittest.mock import patch

import pytest
from editor import SETTINGS, Editor
from hypothesis import HealthCheck, settings

pytest_plugins = ["browser", "desk_fixtures", "mail_server", "no_layout"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The long stories go first, so that no worker is left to finish one alone."""
    first = {"year": 0, "desk": 1, "pages": 2, "actions": 3}
    items.sort(key=lambda item: first.get(item.path.parent.name, len(first)))


@pytest.fixture(scope="module", autouse=True)
def small_heap():
    """Each build collects garbage, and need not look through what earlier tests have loaded."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def no_waiting_for_the_disk():
    with patch("os.fsync", lambda _: None):
        yield


@pytest.fixture
def tmp_path(tmp_path):
    """One path for all tests, since parsed style sheets and loaded fonts are kept by folder.

    What a test leaves there is then moved to pytest's usual place.
    """
    (path := tmp_path.with_name("current")).mkdir()
    yield path
    path.replace(tmp_path)


@pytest.fixture
def ed(tmp_path):
    """An editor with a zine that has nothing but its `zine.yaml`."""
    editor = Editor(tmp_path)
    editor.write("zine.yaml", SETTINGS)
    return editor
