import pytest
from postroom.office import Office


@pytest.fixture(scope="session")
def empty_office(tmp_path_factory):
    return Office(tmp_path_factory.mktemp("office")).open()


@pytest.fixture
def office(empty_office, tmp_path):
    return empty_office.copy(tmp_path / "zine")
