"""Any input loads and can be used, or raises `InputError`.

For a longer run, from new seeds: python -m pytest tests/fuzzing --examples 2000
"""

import functools
import random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from mechgym.core.compiler import allocate
from mechgym.core.game import GAMES, game_named
from mechgym.core.state import State
from tests.fuzzing.edits import edits
from tests.fuzzing.limits import at_its_limits
from tests.fuzzing.readers import READERS, furnished, play
from tests.fuzzing.widths import widths_checked

pytestmark = pytest.mark.checked
QUICK_EXAMPLES = 12
NUMBERS_A_FILE = 4


@pytest.fixture
def folder(tmp_path):
    list(map(game_named, GAMES))
    with widths_checked():
        yield furnished(tmp_path)


@pytest.fixture
def examples(request):
    return request.config.getoption("examples")


@pytest.mark.parametrize("name", READERS)
def test_a_spoilt_file_loads_or_is_refused(name, folder, examples):
    reader = READERS[name]
    samples = reader.samples()
    assert all(reader.opened(sample, folder) for sample in samples[:2])
    phases, patience = [Phase.generate], {"deadline": None, "suppress_health_check": list(HealthCheck)}

    @settings(
        max_examples=examples or QUICK_EXAMPLES, derandomize=not examples, phases=phases, database=None, **patience
    )
    @given(st.integers(0, len(samples) - 1), edits)
    def check(sample, edits):
        reader.tried(functools.reduce(reader.edited, edits, samples[sample]), folder)

    check()


@pytest.mark.parametrize("name", [name for name, reader in READERS.items() if reader.use is play])
def test_the_most_extreme_numbers_that_load_overflow_nothing(name, folder, examples):
    reader, chance = READERS[name], random.Random(None if examples else 0)
    samples = reader.samples()
    for _ in range(examples // 40 if examples else 1):
        count = chance.choice([1, 4, 16]) if examples else NUMBERS_A_FILE
        extreme = at_its_limits(chance.choice(samples), count, chance, lambda each: reader.opened(each, folder))
        print(extreme)
        assert reader.tried(extreme, folder)


@pytest.mark.usefixtures("folder")
def test_a_number_that_would_wrap_is_noticed():
    state = allocate(State, {"choices": 1})
    stores = [
        lambda: setattr(state, "cause", 128),
        lambda: state.first_units.__setitem__(0, -(2**15) - 1),
        lambda: setattr(state, "first_units", (2**15,)),
        lambda: state.choices.__setitem__(0, 2**31),
    ]
    for store in stores:
        with pytest.raises(OverflowError):
            store()
