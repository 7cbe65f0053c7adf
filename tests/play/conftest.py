import pytest
from play.club import Club


@pytest.fixture
def gm(tmp_path):
    return Club(tmp_path)
