"""BattleTech's invariants and measures, from the BattleMech Manual. Only names come from the rules' code."""

import random

from mechgym.core.battletech.special.terms import Absence, Duty, Support
from mechgym.core.battletech.terms import OptionalRule
from tests.conformance.games.battletech.draws import draw_settings
from tests.conformance.games.battletech.invariants import check_invariants
from tests.conformance.games.battletech.measures import AVERAGES, FACTS
from tests.conformance.games.battletech.workshop import ARCHER, BRUISER, FURNACE, ODDITY, RUNNER

__all__ = ["AVERAGES", "FACTS", "VARIANTS", "change_hidden", "check_invariants", "draw_settings"]

DUEL = "battletech-duel"
# Moving by lances and moving by sides exclude each other.
EVERY_RULE = [rule.name.lower() for rule in OptionalRule if rule is not OptionalRule.MOVING_BY_SIDES]
BASIC_RULES = EVERY_RULE[: EVERY_RULE.index("clearing_woods")]
SPECIAL_RULES = [rule for rule in EVERY_RULE if rule not in {*BASIC_RULES, "simplified_buildings"}]
EVERY_SUPPORT = {"points": 4, "listed": {kind.name.lower(): 1 for kind in Support if kind}}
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
        | {"optional_rules": BASIC_RULES, "cargo": CARGO},
    ),
    "every-special-case": (
        DUEL,
        {
            "board": {"width": 8, "height": 8, "theme": "town", "buildings": 0.3, "woods": 0.2},
            "max_rounds": 6,
            "optional_rules": BASIC_RULES + SPECIAL_RULES,
            "weather": {"light": "moonless", "wind": "moderate_gale"},
            "objective": "destroy",
            "sides": [
                {"units": [ARCHER, ODDITY, {"hidden": True}, {"drop": 2}], "support": EVERY_SUPPORT},
                {"units": [RUNNER, {"mech": ODDITY, "hidden": True}, {"drop": 1}], "support": 9, "searchlights": True},
            ],
        },
    ),
    "foul-weather": (
        DUEL,
        forces(2)
        | {"board": {"width": 9, "height": 7, "theme": "jungle"}, "max_rounds": 8, "assist": True}
        | {"weather": {"rain": "torrential", "fog": "heavy", "temperature": 60}, "objective": "break_through"},
    ),
    "long-range-artillery": (
        DUEL,
        lances([ARCHER, RUNNER], [ARCHER, BRUISER])
        | {"board": {"width": 4, "height": 36}, "max_rounds": 8, "optional_rules": ["moving_by_sides"]},
    ),
}


def change_hidden(battle, side, seed):
    """The dice to come, an enemy's lairs, and the hexes of its mines, plots, shells and Arrow IV missiles."""
    twin, chance = battle.determinize(side, seed), random.Random(seed)
    state = twin.state
    for missile in list(state.missiles)[: state.missile_count]:
        if state.mechs[missile.unit].side != side:
            missile.hex = chance.randrange(len(state.board.terrain))
    for mech in state.mechs:
        if mech.side != side and mech.absence == Absence.HIDDEN:
            mech.lair.facing = chance.randrange(6)
    for asset in list(state.assets)[state.backings[1 - side].first : state.backings[1 - side].end]:
        if asset.duty == Duty.CALLED and not asset.is_located:
            asset.hex = asset.last_hex = chance.randrange(len(state.board.terrain))
    return twin
