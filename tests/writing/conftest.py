import pytest
from writing.writer import Writer


@pytest.fixture
def w(tmp_path):
    return Writer(tmp_path)
