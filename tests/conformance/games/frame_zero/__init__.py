"""Mobile Frame Zero's invariants and measures, from Rapid Attack. Only names come from the rules' code."""

from mechgym import Battle
from tests.conformance.games.frame_zero.draws import draw_settings
from tests.conformance.games.frame_zero.invariants import check_invariants
from tests.conformance.games.frame_zero.measures import AVERAGES, FACTS

__all__ = ["AVERAGES", "FACTS", "VARIANTS", "change_hidden", "check_invariants", "draw_settings"]

SKIRMISH = "frame-zero-skirmish"
# Four split-range weapons and three rockets make the most red dice.
TWIN = ["1Rh & 1Rd 1Rh & 1Rd 1Rd & 1Ra 1Rd & 1Ra 3Rd8", "1Rh & 1Ra 2G", "Duellist", "2Rd 2B 1Y", "2Y"]


def table(width, height, **more):
    return {"board": {"width": width, "height": height, **more}}


def placed(frames, stations):
    return {"frames": [{"dice": dice, "hex": hex} for hex, dice in frames.items()], "stations": stations.split()}


TOWERS = [
    {"hexes": ["0404", "0606"], "bricks": 12, "pieces": 6, "ladder": True},
    {"hexes": ["0306", "0704"], "bricks": 6, "pieces": 7},
    {"hexes": ["0505", "0507"], "bricks": 3},
    {"hexes": ["0503"], "bricks": 2},
    {"hexes": ["0405", "0605"], "roof": True},
    {"hexes": ["0205", "0206", "0805"], "hostile": True},
]
GARRISONS = [
    placed({"0404": "Marksman 3Rd8", "0306": "Raider", "0205": "Wader", "0405": "1B"}, "0304 0305 0107"),
    placed({"0606": "Militia 2Rd8", "0704": "Courier 1Rd8", "0805": "Bulwark", "0605": "2Rh"}, "0706 0705 0903"),
]

VARIANTS = {
    "five-players": (
        SKIRMISH,
        table(16, 14) | {"sides": 5, "ruler": 6, "rockets": 0, "turn_order": "per_unit", "doomsday": 8},
    ),
    "four-player-battle": (
        SKIRMISH,
        table(11, 10, cover=0.25, hostile=0.3)
        | {"sides": 4, "size": "battle", "ruler": 4, "rockets": 9, "climbing": True, "special_objective": "obedient"},
    ),
    "most-crowded": (
        SKIRMISH,
        table(8, 8, cover=0.3)
        | {"sides": [{"count": 5}] * 5, "size": "battle", "ruler": 3, "special_objective": "afraid"},
    ),
    "tied-companies": (
        SKIRMISH,
        table(10, 9) | {"sides": [TWIN] * 2, "ruler": 3, "split_range": True, "special_objective": "follower"},
    ),
    "towers-until-the-cap": (
        SKIRMISH,
        table(9, 9, terrain=TOWERS)
        | {"sides": GARRISONS, "climbing": True, "special_objective": "fixed", "doomsday": 20, "max_rounds": 4},
    ),
}

change_hidden = Battle.determinize
