import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import mechgym
from mechgym import Battle
from mechgym.core.loading import load_scenario
from mechgym.core.observer import Frames
from tests.envs.playing import DUEL, LANCE, by_name, frozen, some_legal


def some_decisions(battle, count=60):
    for _ in range(count):
        yield battle
        battle.step(some_legal(battle.observe()))


def test_a_hex_is_found_by_its_row_and_column():
    units = [[{"mech": "Midge", "hex": hex, "facing": "N"}] for hex in ("0803", "0215")]
    scenario = {"game": "battletech", "sides": [{"units": side} for side in units]}
    features = by_name(Battle(scenario, 0).observe(side=1), mechgym.spec(scenario))
    assert np.argwhere(features["hexes", "own_unit"]).tolist() == [[14, 1]]
    assert np.argwhere(features["hexes", "enemy_unit"]).tolist() == [[2, 7]]


@pytest.mark.parametrize(
    "settings",
    [
        {"previews": False},
        {"overrides": {"features.hexes": ["fall_chance", "level"], "features.context": ["asks_manner", "round"]}},
    ],
    ids=["no previews", "selected"],
)
def test_a_feature_reads_the_same_whatever_else_is_observed(settings):
    full_spec, spec, battle = mechgym.spec(LANCE), mechgym.spec(LANCE, **settings), Battle(LANCE, 0, **settings)
    for full in some_decisions(Battle(LANCE, 0), 150):
        expected, got = by_name(full.observe(), full_spec), by_name(battle.observe(), spec)
        assert got.keys() < expected.keys()
        assert [name for name, values in got.items() if (values != expected[name]).any()] == []
        battle.step(some_legal(full.observe()))


@pytest.mark.parametrize(
    "keep",
    [lambda array: array, lambda array: array[1, ::2].T, memoryview, np.from_dlpack],
    ids=["array", "slice", "memoryview", "dlpack"],
)
def test_memory_is_not_recycled_while_anything_refers_to_it(keep):
    kept, copies = [], []
    for battle in some_decisions(Battle(DUEL, 0), 20):
        kept.append(keep(battle.observe()["hexes"]))
        copies.append(np.array(kept[-1]))
    assert frozen([np.array(one) for one in kept]) == frozen(copies)


def test_memory_is_recycled_once_it_is_dropped_even_past_a_frame_that_is_kept():
    frames = Frames(mechgym.spec(DUEL), 2)
    first, used = frames.take().stacked(), set()
    for _ in range(10):
        rollout = [frames.take().stacked() for _ in range(16)]
        used |= {observations["hexes"].ctypes.data for observations in rollout}
        del rollout
    assert 16 <= len(used) <= 20
    assert first["hexes"].ctypes.data not in used


def test_threads_can_observe_battles_of_one_scenario_at_once():
    def trace(seed):
        return [frozen(battle.observe()) for battle in some_decisions(Battle(LANCE, seed))]

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(trace, range(6))) == list(map(trace, range(6)))


def test_observing_keeps_no_scenario_alive():
    scenario = load_scenario(DUEL, max_rounds=3)
    Battle(scenario, 0).observe()
    reference = weakref.ref(scenario)
    del scenario
    gc.collect()
    assert reference() is None
