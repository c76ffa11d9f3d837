import pytest

from tests.core.battletech.tabletop import Tabletop


@pytest.fixture
def tabletop(tmp_path, interpreted):
    return Tabletop(tmp_path)
