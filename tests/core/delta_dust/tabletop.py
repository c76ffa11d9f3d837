"""Set up a position by hand, and play it with scripted dice.

Every position lies along one column, so a unit's place is its row, and a range is the difference of two rows.
Among dice, a number is the total of 2D10, and a list holds single dice.

With the usual rolls, blue's positioning is 28 and red's 27. Blue's attribute and skill make +6 and its lead +1, so with
the -7 of `GUN` or `BLADE` its total is its roll. Every defence of a plain mecha is 10.
"""

from mechgym import Battle
from mechgym.core import dice
from mechgym.core.loading import load_scenario
from tests.core.scripting import happened, offered, play, question, script

BLUE, RED = 0, 1
USUAL_ROLLS = (12, 11)  # for positioning, by side
MISS, HIT, NO_CRITICAL = 2, 10, 2
PLAIN = {"design": "Plain", "kind": "medium_mecha", "defenses": 4, "durability": 100, "speed": 10, "thrust": 10}
GUN = {"type": "kinetic", "attack": -7, "damage": 5, "range": 10}
BLADE = {"type": "melee", "attack": -7, "damage": 5}
MISSILE = GUN | {"type": "electronic"}
FIRE = ["weapon_1"]


def at(row):
    return f"04{row:02}"


def _entry(row, weapons, design, entry):
    arms = {f"weapon {number}": weapon for number, weapon in enumerate(weapons, 1)}
    return {"build": design | {"weapons": arms}, "hex": row and at(row), **(entry or {})}


def mecha(row, *weapons, entry=None, **design):
    """Keywords change the design, and `entry` its entry in the scenario."""
    return _entry(row, weapons, PLAIN | design, entry)


def warship(row, *weapons, **design):
    return mecha(row, *weapons, kind="warship", **design)


def aircraft(row, altitude, *weapons, **design):
    return mecha(row, *weapons, entry={"altitude": altitude}, **{"kind": "aircraft", "air_thrust": 10} | design)


def person(row, *weapons, **design):
    """Its skills on foot are 3 too. Its defences are 6."""
    pilot = {"firearms": 3, "brawling": 3} | design.pop("pilot", {})
    return _entry(row, weapons, {"design": "Walker", "kind": "person", "speed": 10, "pilot": pilot} | design, None)


def aboard(*weapons, **design):
    """In its side's first unit."""
    return mecha(None, *weapons, entry={"aboard": 0}, **design)


def _faces(rolls):
    return [face for roll in rolls for face in (roll if isinstance(roll, list) else [roll // 2, roll - roll // 2])]


def settings_for(blues, reds, terrain=(), **settings):
    """A bare field in space and no `assist`, unless the settings say otherwise."""
    sides = [[side] if "build" in side or "unit" in side else side for side in (blues, reds)]
    board = {"width": 8, "height": 24, "terrain": list(terrain)}
    return {"game": "delta_dust", "sides": sides, "assist": False, "board": board, **settings}


def field(blues, reds, *, command=(11, 11), search=(), positioning=None, seed=0, **settings):
    """A recorded battle at its first decision. The keywords before `seed` are the rolls that open it."""
    scenario = load_scenario(settings_for(blues, reds, **settings))
    usual = [USUAL_ROLLS[unit.side] for unit in scenario.blank.units if unit.carrier < 0 and unit.arrival == 1]
    dice.script(scenario.blank.dice, _faces([*command, *search, *(positioning or usual)]))
    return Battle(scenario, seed, record=True)


def duel(weapon=GUN, gap=2, attacker=None, **target):
    """Blue has the weapon and the keys of `attacker`. Other keywords are red's."""
    return field(mecha(10, weapon, **attacker or {}), mecha(10 + gap, **target))


def _answer(battle, orders):
    picks = orders.get(battle.acting_unit)
    if picks and picks[0] in offered(battle):
        play(battle, picks.pop(0))
    else:
        battle.step(battle.default_action())


def play_turn(battle, *rolls, blue=(), red=(), orders=None, until=None, then=None):
    """Play out this turn, or stop where `until` gives the question and the unit.

    A unit makes its next pick as soon as that is offered, and otherwise takes the default. An only choice is not asked.
    `blue` and `red` are the picks of units 0 and 1. `then` is the next turn's rolls for search and positioning.
    """
    orders = {unit: list(picks) for unit, picks in ({BLUE: blue, RED: red} | (orders or {})).items()}
    turn = battle.round
    while question(battle) == "altitude":
        _answer(battle, orders)
    usual = [USUAL_ROLLS[unit["side"]] for unit in battle.stats() if unit["presence"] == "fielded"]
    script(battle, _faces([*rolls, *(then or usual)]))
    while battle.round == turn and not battle.over and (question(battle), battle.acting_unit) != until:
        _answer(battle, orders)
    assert not any(orders.values()), f"never offered: {orders}"
    assert until is None or battle.round == turn, f"never asked: {until}"
    return battle


def fire(battle, *rolls, **orders):
    """A turn in which blue attacks with its first weapon."""
    return play_turn(battle, *rolls, blue=FIRE, **orders)


def choices(battle, asked, unit=BLUE, *rolls, **orders):
    """What a unit would be offered in this turn. The battle is left as it is."""
    return offered(play_turn(battle.clone(), *rolls, until=(asked, unit), **orders))


def can_fire(battle, unit=BLUE):
    return "weapon_1" in choices(battle, "action", unit)


def values(battle, kind, key, unit=None):
    return [event[key] for event in happened(battle, kind, unit)]


def last_attack(battle):
    return happened(battle, "attacked")[-1]


def modifier_of(battle, **orders):
    """What is added to blue's roll."""
    return last_attack(fire(battle, MISS, **orders))["total"] - MISS


def defense_met(battle, *rolls, **orders):
    return last_attack(fire(battle, *rolls, MISS, **orders))["defense"]


def stat(battle, unit, key):
    return battle.stats()[unit][key]


def lost(battle, unit=RED):
    return stat(battle, unit, "damage_taken")


def actors(battle, kind):
    return [event.unit for event in battle.events() if event.kind == kind]
