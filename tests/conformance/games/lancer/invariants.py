"""What the rules say of every state."""

import numpy as np

from mechgym.core.lancer.terms import LAST_ROUNDS, Condition, Kind, Presence, Stat
from tests.conformance.games.lancer.reading import footprint, holds, on_field
from tests.conformance.measuring import distance


def check_invariants(battle):
    state = battle.state
    check_places(state)
    check_summaries(state)
    for body in on_field(state):
        check_body(state, body)
    for lancer in state.lancers:
        check_lancer(state, lancer)
    assert state.fight_round <= (LAST_ROUNDS[state.sitrep] or state.max_rounds)


def check_places(state):
    """Only a mine or a rider shares a hex, and nothing is inside an object."""
    taken = []
    for body in on_field(state):
        parts = footprint(state, body.hex, body.size)
        assert None not in parts
        if body.riding >= 0:
            assert (body.hex, body.z) == (state.bodies[body.riding].hex, state.bodies[body.riding].z)
        elif body.kind != Kind.MINE:
            taken += parts
            assert all(body.z >= state.terrain[part].level + state.terrain[part].height for part in parts)
    assert len(set(taken)) == len(taken)


def check_summaries(state):
    """What is kept for speed agrees with what it sums up."""
    terrain, crests = state.terrain.as_array(), state.crests.as_array()
    level, height, wreck, is_smoky = terrain["level"], terrain["height"], terrain["wreck"], terrain["smoke"] != 0
    planes = (
        level,
        np.where(height > 0, height, -wreck),
        terrain["hp"] * (height + wreck > 0),
        terrain["difficult"],
        terrain["dangerous"],
        np.where(terrain["foliage"], 1, -1 * is_smoky),
    )
    assert (state.relief.as_array() == np.concatenate(planes)).all()
    cells, columns = state.grid.cells.as_array(), state.grid.columns
    crests = crests[(cells["diagonal"].astype(int) + columns // 2 + 1) * columns + cells["column"]]
    assert (crests["wall"] == level + height).all()
    assert (crests["solid"] == level + np.maximum(height, wreck)).all()
    assert (crests["veil"] == crests["solid"] + 2 * (terrain["foliage"] | is_smoky)).all()
    assert (state.bodies.as_array()["presence"][state.body_count :] != Presence.FIELDED).all()


def check_body(state, body):
    assert (body.hp > 0) != holds(body, Condition.DOWN_AND_OUT)
    assert body.hp <= body.stats[Stat.HP]
    assert 0 <= body.heat <= body.stats[Stat.HEAT_CAP]
    assert 0 <= body.stats[Stat.ARMOR] <= 4
    assert distance(state.grid, body.seen, body.hex) <= body.drift * holds(body, Condition.HIDDEN)
    grounded = (Condition.STUNNED, Condition.IMMOBILIZED, Condition.PRONE, Condition.SHUT_DOWN)
    assert not (body.flying and any(holds(body, condition) for condition in grounded))
    if body.kind == Kind.MECH:
        assert 1 <= body.structure <= body.stats[Stat.STRUCTURE]
        assert 0 <= body.stress <= body.stats[Stat.STRESS]


def check_lancer(state, lancer):
    mech = state.bodies[lancer.mech]
    assert lancer.repairs >= 0
    assert all(0 <= turn.actions <= 2 for turn in lancer.turns)
    assert all(-1 <= gear.uses <= gear.full_uses for gear in lancer.sheet.gear[: lancer.sheet.gear_count])
    if mech.presence == Presence.FIELDED:
        assert mech.stress > 0 or lancer.meltdown > 0
        assert holds(mech, Condition.IMPAIRED) or not lancer.has_ejected
