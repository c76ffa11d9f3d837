import gc
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import mechgym
from mechgym import Battle
from mechgym.core.loading import load_scenario
from mechgym.core.observer import Frames
from tests.envs.playing import DUEL, LANCE, every_scenario, frozen, some_legal


def by_name(observation, spec):
    """Each feature's values, under its table and name."""
    tables = {key: array if key in ("hexes", "context") else array.T for key, array in observation.items()}
    return {
        (table, name): values
        for table, names in spec.features.items()
        for name, values in zip(names, tables[table], strict=True)
    }


def some_decisions(battle, count=60):
    for _ in range(count):
        yield battle
        battle.step(some_legal(battle.observe()))


@every_scenario
def test_a_side_sees_its_own_units_first_and_only_the_decider_has_a_choice(scenario):
    spec = mechgym.spec(scenario)
    for battle in some_decisions(Battle(scenario, 0), 30):
        sides = [unit["side"] for unit in battle.stats()]
        for side in range(spec.sides):
            observation = battle.observe(side=side)
            assert {key: array.shape for key, array in observation.items()} == spec.shapes
            features = by_name(observation, spec)
            assert features["units", "own"].tolist() == sorted((one == side for one in sides), reverse=True)
            legal = np.flatnonzero(observation["action_mask"]).tolist()
            asked = sum(value for (_, name), value in features.items() if name.startswith("asks_"))
            if side != battle.to_move:
                assert (legal, asked) == ([battle.encode("option", "wait")], 0)
                continue
            assert (legal, asked) == (battle.legal_actions(), 1)
            rows = np.flatnonzero(features["units", "acting"])
            acting = [battle.decode(spec.height * spec.width + row).value for row in rows]
            assert acting == [battle.acting_unit] * (battle.acting_unit is not None)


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
