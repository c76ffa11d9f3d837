"""What must hold all through battles that are played at random, with every option on."""

import collections
import random

import pytest

from mechgym.core.battle import Battle
from mechgym.core.frame_zero.terms import Status
from mechgym.core.loading import load_scenario
from tests.core.frame_zero.tabletop import order, scores
from tests.core.scripting import question

CROWDED = {"width": 12, "height": 12, "cover": 0.25, "hostile": 0.2}


def check_position(battle):
    state, sides = battle.state, range(battle.state.side_count)
    standing = [(unit, frame) for unit, frame in enumerate(state.frames) if frame.status == Status.STANDING]
    assets = collections.Counter([frame.side for _, frame in standing] + [station.owner for station in state.stations])
    assert scores(battle) == [assets[side] * state.companies[side].worth for side in sides]
    assert [scores(battle)[side] for side in order(battle)] == sorted(scores(battle), reverse=True)
    hexes = [frame.hex for _, frame in standing] + [station.hex for station in state.stations]
    assert len(set(hexes)) == len(hexes)
    for unit, frame in standing:
        ground = state.table.ground[frame.hex]
        assert ground.frame == unit
        assert ground.bricks < 3 or ground.bricks >= 6
        assert frame.whites == 2 or (frame.whites, sum(frame.systems)) == (1, 0)


def check_turns(battle):
    """Each frame that survives a round has had one turn in it, and nobody does anything twice."""
    events = [event for event in battle.events() if event.unit is not None]
    done = collections.Counter((event.round, event.unit, event.kind) for event in events)
    assert {done[key] for key in done if key[2] in ("rolled", "moved", "attacked", "spotted")} == {1}
    ends = {event.unit: event.round for event in events if event.kind == "destroyed"}
    for unit in (event.unit for event in events if event.kind == "fielded"):
        assert all(done[round, unit, "rolled"] for round in range(1, ends.get(unit, battle.round + 1)))
        assert not any(event.unit == unit and event.round > ends.get(unit, battle.round) for event in events)


@pytest.mark.parametrize(
    ("players", "objective", "turn_order"),
    [(2, "follower", "tactical"), (3, "obedient", "per_unit"), (4, "afraid", "tactical"), (5, "fixed", "per_unit")],
)
@pytest.mark.parametrize("assist", [True, False])
def test_scores_positions_and_turns_stay_consistent(players, objective, turn_order, assist):
    options = {"special_objective": objective, "turn_order": turn_order, "climbing": True, "split_range": True}
    settings = {"game": "frame_zero", "sides": players, "board": CROWDED, "ruler": 4, "doomsday": 16, **options}
    loaded = load_scenario(settings, assist=assist)
    for seed in range(3):
        battle, chooser = Battle(loaded, seed, record=True), random.Random(seed)
        while not battle.over:
            battle.step(chooser.choice(battle.legal_actions()))
            if question(battle) in ("selection", "loss", "clock"):
                check_position(battle)
        check_turns(battle)
        assert (battle.cause, sum(battle.returns)) == ("doomsday", pytest.approx(0))
