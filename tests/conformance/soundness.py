"""What holds of every battle in every game."""

import numpy as np
import pytest

from mechgym.core.state import NO_SIDE


def units_of(battle, side):
    return range(battle.state.first_units[side], battle.state.first_units[side + 1])


def check_decision(battle, observation):
    legal = battle.legal_actions()
    assert len(legal) > 1
    assert battle.default_action() in legal
    assert np.flatnonzero(observation["action_mask"]).tolist() == legal
    assert battle.acting_unit is None or battle.acting_unit in units_of(battle, battle.to_move)
    assert (set(battle.returns), battle.truncated, battle.cause) == ({0}, False, None)


def check_ending(battle):
    assert battle.legal_actions() == []
    assert battle.truncated == (battle.cause == "round_cap")
    assert len(battle.returns) == battle.scenario.spec.sides
    assert sum(battle.returns) == pytest.approx(0)
    assert max(map(abs, battle.returns)) <= (0 if battle.truncated else 1)


def check_telling(battle):
    """Its events have words, and every view of it can be shown."""
    assert all(event.text for event in battle.events())
    for side in (NO_SIDE, *range(battle.scenario.spec.sides)):
        assert battle.scene(None if side == NO_SIDE else side).status
        for unit in range(len(battle.stats())):
            list(battle.scenario.panels(battle.state, unit, side))
