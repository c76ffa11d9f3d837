"""Lancer's invariants and measures. Only names come from the rules' code."""

import random

from mechgym.core.lancer.terms import Kind
from tests.conformance.games.lancer.draws import draw_settings
from tests.conformance.games.lancer.invariants import check_invariants
from tests.conformance.games.lancer.measures import AVERAGES, FACTS
from tests.conformance.measuring import distance

__all__ = ["AVERAGES", "FACTS", "VARIANTS", "change_hidden", "check_invariants", "draw_settings"]

DUEL = "lancer-duel"
RESERVES = ["bombardment", "deployable_shield", "redundant_repair", "orbital_drop", "jump_jets", "core_battery"]
THICKET = {"width": 10, "height": 9, "foliage": 0.4, "cover": 0.15, "dangerous": 0.08, "hills": 0.3}

VARIANTS = {
    "recon-in-a-thicket": (
        DUEL,
        {"sitrep": "recon", "board": THICKET, "sides": [["Sutler", "Heronshaw"], ["Doorkicker", "Gaffer"]]},
    ),
    "linked-battles": (
        DUEL,
        {
            "sitrep": ["gauntlet", "extraction", "escort"],
            "board": {"width": 10, "height": 8},
            "sides": [
                [{"mech": "Eavesdropper", "reserves": RESERVES}, "Thistledown"],
                ["Belfry", {"mech": "Skimmer", "arrives": 2}],
            ],
        },
    ),
    "most-crowded": (
        DUEL,
        {"board": {"width": 8, "height": 8, "cover": 0.3}, "sides": [5, 5], "max_rounds": 2, "assist": True},
    ),
}


def change_hidden(battle, side, seed):
    """As `determinize` does, and then each hidden mine goes to the edge of where it could be."""
    twin, chance = battle.determinize(side, seed), random.Random(seed)
    for body in twin.state.bodies:
        if body.kind == Kind.MINE and body.side != side and body.drift > 0:
            grid, terrain = twin.state.grid, twin.state.terrain
            hex = chance.choice([hex for hex in range(len(terrain)) if distance(grid, hex, body.seen) == body.drift])
            body.hex, body.z = hex, terrain[hex].level + terrain[hex].height
    return twin
