import pytest
from editor import SETTINGS, Editor
from hypothesis import HealthCheck, settings

pytest_plugins = ["mail_server"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def ed(tmp_path):
    """An editor with a zine that has nothing but its `zine.yaml`."""
    editor = Editor(tmp_path)
    editor.write("zine.yaml", SETTINGS)
    return editor
