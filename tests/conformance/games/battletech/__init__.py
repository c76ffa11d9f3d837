"""BattleTech's invariants and measures, from the BattleMech Manual. Only names come from the rules' code."""

import random

from mechgym.core.battletech.terms import OptionalRule
from tests.conformance.games.battletech.invariants import check_invariants
from tests.conformance.games.battletech.measures import AVERAGES, FACTS
from tests.conformance.games.battletech.workshop import ARCHER, BRUISER, FURNACE, RUNNER

__all__ = ["AVERAGES", "FACTS", "VARIANTS", "change_hidden", "check_invariants"]

DUEL = "battletech-duel"
# Moving by lances and moving by sides exclude each other.
EVERY_RULE = [rule.name.lower() for rule in OptionalRule if rule is not OptionalRule.MOVING_BY_SIDES]
CARGO = [{"hex": f"{column:02}{row:02}", "tons": 2} for column in range(1, 8) for row in (2, 4, 6)]


def forces(count, **unit):
    return {"sides": [{"units": [{"count": count, **unit}]}] * 2}


def lances(*mechs):
    return {"sides": [{"units": units} for units in mechs]}


VARIANTS = {
    "no-room-to-enter": (DUEL, forces(5) | {"board": {"width": 2, "height": 2}, "max_rounds": 6}),
    "longest-edge": (DUEL, forces(2) | {"board": {"width": 250, "height": 3}, "max_rounds": 2, "assist": True}),
    "cook-offs": (DUEL, forces(3, mech=FURNACE) | {"board": {"width": 6, "height": 6}, "max_rounds": 6}),
    "roughest-ground": (
        DUEL,
        forces(3) | {"board": dict.fromkeys(("hills", "woods", "water", "rough"), 0.6), "max_rounds": 12},
    ),
    "every-option": (
        DUEL,
        lances([ARCHER, RUNNER, BRUISER, "Poacher"], ["Steeple", "Lamplighter", "Reeve", "Margay"])
        | {"board": {"width": 7, "height": 7, "hills": 0.4, "water": 0.15}, "max_rounds": 8}
        | {"optional_rules": EVERY_RULE, "cargo": CARGO},
    ),
    "long-range-artillery": (
        DUEL,
        lances([ARCHER, RUNNER], [ARCHER, BRUISER])
        | {"board": {"width": 4, "height": 36}, "max_rounds": 8, "optional_rules": ["moving_by_sides"]},
    ),
}


def change_hidden(battle, side, seed):
    """The dice to come, and the hex at which an enemy's Arrow IV is aimed."""
    twin, chance = battle.determinize(side, seed), random.Random(seed)
    state = twin.state
    for missile in list(state.missiles)[: state.missile_count]:
        if state.mechs[missile.unit].side != side:
            missile.hex = chance.randrange(len(state.board.terrain))
    return twin
