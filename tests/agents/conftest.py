import pytest

import mechgym
from tests.agents.minds import opinionated


@pytest.fixture
def policy():
    return opinionated(mechgym.spec("battletech-duel")).as_policy()
