"""Delta Dust's invariants and measures. Only names come from the rules' code."""

import random

from tests.conformance.games.delta_dust.draws import draw_settings
from tests.conformance.games.delta_dust.invariants import check_invariants
from tests.conformance.games.delta_dust.measures import AVERAGES, FACTS

__all__ = ["AVERAGES", "FACTS", "VARIANTS", "change_hidden", "check_invariants", "draw_settings"]

DUEL = "delta-dust-duel"
ANY_CRAFT = ["Sparrow", "Stiletto", "Shrike", "Badger", "Bulwark"]

VARIANTS = {
    "ambush-on-foot": (
        DUEL,
        {
            "theatre": "planet",
            "stealth": True,
            "board": {"width": 12, "height": 8, "cover": 0.2, "concealment": 0.3},
            "sides": [
                [{"unit": "Trooper", "count": 2}, {"unit": ANY_CRAFT}],
                {"units": ["Trooper", {"unit": ANY_CRAFT, "arrives": 2}, "Reaper"], "organised": False},
            ],
        },
    ),
    "carriers-without-declarations": (
        DUEL,
        {
            "stealth": True,
            "declarations": False,
            "board": {"width": 16, "height": 8},
            "sides": [["Rookery", {"count": 2, "aboard": 0}], ["Harrier", "Sergeant", "Reaper"]],
        },
    ),
}


def change_hidden(battle, side, seed):
    """As `determinize` does, and then every hidden foe's power, orders and decoys are changed by hand."""
    twin, chance = battle.determinize(side, seed), random.Random(seed)
    for unit in twin.state.units:
        if unit.side != side and not (unit.is_detected and unit.is_classified):
            unit.power, unit.sheet.decoys, unit.turn.dodge = 0, chance.randrange(4), chance.randrange(4)
            unit.orders.destination = chance.randrange(len(twin.state.terrain))
    return twin
