"""Set up a position by hand, and play it with scripted dice.

Most positions lie along column 10, where the distance between two hexes is the difference of their rows.
The neighbours of 1010 are 1009, 1110, 1111, 1011, 0911 and 0910, clockwise from the north.
"""

from mechgym import Battle
from mechgym.core.hexes import label
from mechgym.core.loading import load_scenario
from mechgym.core.untitled_mech.fitness import refit
from mechgym.core.untitled_mech.terms import Step
from tests.core.scripting import question, resume_with

BLUE = 0
# It has no armour. Its pilot has pools of 5, and Mettle 3.
PLAIN = {
    "design": "Plain",
    "class": "LS",
    "modules": {"head": {}, "core": {}, "right arm": {"hand": True}, "left arm": {}, "right leg": {}, "left leg": {}},
}
GUN = {"family": "projectile", "damage": 4, "range": 5, "mount": "external", "clips": [20]}
BLADE = {"family": "melee", "damage": 3, "in": "left arm"}


def mech(hex, facing, *weapons, unit=None, **design):
    """Keywords change the design, and `unit` its entry in the scenario."""
    arms = {f"weapon {number}": weapon for number, weapon in enumerate(weapons, 1)}
    return {"build": PLAIN | {"weapons": arms} | design, "hex": hex, "facing": facing, **(unit or {})}


def _with_initiative(entry, rank):
    """Knowledge serves no other test."""
    pilot = {"knowledge": rank} | entry["build"].get("pilot", {})
    return entry | {"build": entry["build"] | {"pilot": pilot}}


def settings_for(blues, reds, terrain=(), **settings):
    """A bare field and no `assist`, unless the settings say otherwise. Blue's mechs act in order, and then red's."""
    blues, reds = (side if isinstance(side, list) else [side] for side in (blues, reds))
    ranks = iter((5, 4, 3, 2) if len(blues + reds) <= 4 else [2] * len(blues + reds))
    bare = dict.fromkeys(("woods", "rough", "water", "buildings", "mesas"), 0)
    return {
        "game": "untitled_mech",
        "sides": [[_with_initiative(entry, next(ranks)) for entry in side] for side in (blues, reds)],
        "assist": False,
        "board": {"width": 24, "height": 24, **bare, "terrain": list(terrain)},
        **settings,
    }


def field(blues, reds, *terrain, seed=0, **settings):
    """A recorded battle, at its first decision after all have declined to seize the initiative."""
    battle = Battle(load_scenario(settings_for(blues, reds, terrain, **settings)), seed, record=True)
    decline(battle, "seize")
    return battle


def ground(hexes, **features):
    return {"hexes": hexes.split(), **features}


def red(battle, number=0):
    return battle.state.first_units[1] + number


def state_of(battle, unit):
    return battle.state.mechs[unit]


def where(battle, unit):
    return label(state_of(battle, unit).hex, battle.scenario.spec.width)


def place_of(battle, unit, name):
    return list(battle.stats()[unit]["sp"]).index(name)


def location(battle, unit, name):
    return state_of(battle, unit).sheet.locations[place_of(battle, unit, name)]


def conditions(battle, unit):
    return set(battle.stats()[unit]["conditions"])


def hexes_offered(battle):
    picks = map(battle.decode, battle.legal_actions())
    return {pick.value for pick in picks if pick.kind == "hex"}


def decline(battle, *questions):
    """Take the default of these questions, for as long as they are asked."""
    while not battle.over and question(battle) in questions:
        battle.step(battle.default_action())


def ask_again(battle):
    """Reopen the choice of action, once a test has changed the state."""
    state = battle.state
    assert question(battle) == "action"
    for one in state.mechs:
        refit(state, one)
    state.task_count -= 1
    resume_with(battle, Step.ACT, state.decision.unit)


def turn_to(battle, unit):
    """End turns, doing nothing, until this unit is to act."""
    while (question(battle), battle.acting_unit) != ("action", unit):
        assert not battle.over
        battle.step(battle.default_action())
