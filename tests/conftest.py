import gc
import pickle
from contextlib import nullcontext
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch

import pytest
from editor import SETTINGS, Editor
from hypothesis import HealthCheck, settings
from long_run import IS_LONG_RUN

from zine.source import splice

pytest_plugins = ["browser", "no_layout", "desk_fixtures", "mail_server", "mailbox_fixtures"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# As `zine` itself does, but from the start of collection.
gc.set_threshold(400_000, 10, 10)
# Room for each test's frames in one chunk: see `_run_faster` in zine/typeset/rendering.py.
pytest.Function.runtest.__code__ = pytest.Function.runtest.__code__.replace(co_stacksize=2**16)


def pytest_collection_modifyitems(items):
    """The long stories go first, so that no worker is left to finish one alone."""
    first = {"year": 0, "desk": 1, "pages": 2, "actions": 3}
    items.sort(key=lambda item: first.get(item.path.parent.name, len(first)))
    # These fork hundreds of times, which costs least while the process is small.
    items.sort(key=lambda item: item.path.name != "test_faults.py")


@pytest.fixture(scope="module", autouse=True)
def small_heap():
    """Each build collects garbage, and need not look through what earlier tests have loaded."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def no_waiting_for_the_disk():
    with patch("os.fsync", lambda _: None):
        yield


@pytest.fixture(scope="session", autouse=True)
def own_list_of_zines(tmp_path_factory):
    """Neither the user's own list nor their installation is any business of the tests."""
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("ZINE_CONFIG", str(tmp_path_factory.mktemp("config")))
        environment.delenv("ZINE_LAUNCHER", raising=False)
        environment.delenv("ZINE_INSTALLED", raising=False)
        yield


@pytest.fixture(scope="session", autouse=True)
def quick_backups():
    with patch("zlib.Z_DEFAULT_COMPRESSION", 1):
        yield


@pytest.fixture(scope="session", autouse=True)
def each_value_dumped_once():
    """The tests start the same games, and file the same letters, many times over."""
    dump, known = splice._dump, {}

    def remembering(value):
        if (key := pickle.dumps(value)) not in known:
            known[key] = dump(value)
        return known[key]

    with patch.object(splice, "_dump", remembering):
        yield


@pytest.fixture(scope="session", autouse=True)
def no_examples_from_the_source():
    """Hypothesis would parse every module that is loaded, for constants to try."""
    is_searched = "hypothesis.internal.conjecture.providers.is_local_module_file"
    with nullcontext() if IS_LONG_RUN else patch(is_searched, lambda _: False):
        yield


@pytest.fixture(scope="session", autouse=True)
def many_style_sheets():
    """The tests go round more papers and themes than any one zine has."""
    with patch("zine.typeset.stylesheets._MOST_KEPT", 30):
        yield


@pytest.fixture
def tmp_path(request, tmp_path_factory):
    """One path for all tests, since parsed style sheets and loaded fonts are kept by folder.

    What a test leaves there is then moved to a folder beside it, named after the test.
    """
    (path := tmp_path_factory.getbasetemp() / "current").mkdir()
    yield path
    # pytest's own numbering would list every earlier test's folder.
    kept = Path(mkdtemp(prefix=f"{request.node.originalname[:60]}-", dir=path.parent))
    # Windows will not replace a folder, even an empty one.
    kept.rmdir()
    path.replace(kept)


@pytest.fixture
def ed(tmp_path):
    """An editor with a zine that has nothing but its `zine.yaml`."""
    editor = Editor(tmp_path)
    editor.write("zine.yaml", SETTINGS)
    return editor
