"""Battles with support, hidden 'Mechs or an objective, which may ask things before the first turn."""

import itertools

from mechgym.core.battle import Battle
from mechgym.core.hexes import label
from tests.core.battletech.duels import seen
from tests.core.battletech.firefights import is_asked
from tests.core.battletech.tabletop import board_text, play, script

SEVENS = [3, 4] * 30  # every pair of dice finds the centre torso, and no one die the rear
HIDDEN = {"hidden": True}
_STURDY = {"walk": 2, "armor": 40, "piloting": 0}


def support(points=0, **listed):
    return {"support": {"points": points, "listed": listed}}


def unprepared(tabletop, blues, reds, hexes=None, blue=None, red=None, size=(16, 17), **settings):
    """At its first decision. Blue faces north from the south, and red faces south. `blue` and `red` are side keys."""
    sides = [
        {"edge": edge, "units": [tabletop.mech(**{"facing": facing} | _STURDY | build) for build in builds]} | keys
        for builds, facing, edge, keys in ((blues, "N", "south", blue or {}), (reds, "S", "north", red or {}))
    ]
    board = tabletop._file(".board", board_text(hexes, *size))
    return Battle({"game": "battletech", "board": board, "sides": sides} | settings, 0, record=True)


def prepared(*args, before=(), **settings):
    """In its first turn, in which blue has lost the initiative. `before` answers what is asked before play."""
    scenario = unprepared(*args, **settings).scenario
    for seed in itertools.count():
        battle = Battle(scenario, seed, record=True)
        play(battle, *before)
        while battle.round == 0:
            battle.step(battle.default_action())
        if battle.state.initiative == 1:
            return battle
    raise AssertionError


def order(battle, wanted, *picks, rolls=(), unit=None):
    """Wait for a question, and answer it and those that follow. After `rolls`, the dice show sevens."""
    assert is_asked(battle, wanted, unit), f"{wanted} was not asked"
    script(battle, *rolls, SEVENS)
    play(battle, *picks)


def named(battle, hex):
    return label(hex, battle.state.board.grid.stride) if hex >= 0 else None


def hex_of(battle, unit):
    return battle.stats()[unit]["hex"]


def ground(battle, hex):
    return battle.state.board.terrain[(int(hex[2:]) - 1) * battle.state.board.grid.stride + int(hex[:2]) - 1]


def damage_to(battle, unit):
    return sum(seen(battle, "hit", "damage", unit=unit))


def damage_taken(battle):
    return [damage_to(battle, unit) for unit in range(battle.state.unit_count)]
