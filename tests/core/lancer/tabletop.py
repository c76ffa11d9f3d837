"""Set up a position by hand, and play it with scripted dice.

Most positions lie along column 10, where the distance between two hexes is the difference of their rows.
The neighbours of 1010 are 1009, 1110, 1111, 1011, 0911 and 0910, clockwise from the north.
"""

from mechgym.core.battle import Battle
from mechgym.core.hexes import label
from mechgym.core.lancer.conditions import afflict
from mechgym.core.lancer.terms import Condition, Step, Until
from mechgym.core.loading import load_scenario
from tests.core.scripting import dice_left, happened, offered, play, question, resume_with, script

BLUE = 0
HIT, MISS, CRIT = 15, 1, 20
PASS, FAIL = 20, 1
# HP 10, no armour, evasion and e-defense 8, heat cap 6, speed 4, sensors 10, and nothing added to any roll.
PLAIN = {"mounts": ["heavy", "main/aux", "flex", "main"], "sp": 20}
GUN = {"mount": "main", "type": "rifle", "range": 10, "damage": "1d6 kinetic"}
BLADE = {"mount": "main", "type": "melee", "damage": "1d6 kinetic"}


def mech(hex, *mounts, systems=(), talent=None, build=None, unit=None, **frame):
    """A weapon is its data, and a mount with two is a list. Keywords change the frame."""
    return {
        "hex": hex,
        "mounts": mounts,
        "systems": systems,
        "talent": talent,
        "build": build or {},
        "unit": unit or {},
        "frame": frame,
    }


def _enrol(gear, name, given):
    def named(kind, spec):
        gear[kind][key := f"{kind} {len(gear[kind])}"] = spec
        return key

    build = {
        "name": name,
        "frame": named("frames", PLAIN | given["frame"]),
        "mounts": [
            [named("weapons", one) for one in (mount if isinstance(mount, list) else [mount])]
            for mount in given["mounts"]
        ],
        "systems": [named("systems", system) for system in given["systems"]],
        "talents": {named("talents", [given["talent"]]): 1} if given["talent"] else {},
    }
    return {"build": build | given["build"], "hex": given["hex"], **given["unit"]}


def settings_for(blues, reds, terrain=(), **settings):
    """A bare field and no `assist`, unless the settings say otherwise."""
    gear = {kind: {} for kind in ("frames", "weapons", "systems", "talents")}
    sides = [
        [
            _enrol(gear, f"{colour} {number}", one)
            for number, one in enumerate(side if isinstance(side, list) else [side])
        ]
        for colour, side in (("Blue", blues), ("Red", reds))
    ]
    bare = dict.fromkeys(("cover", "foliage", "difficult", "dangerous", "hills"), 0)
    return {
        "game": "lancer",
        "sides": sides,
        "gear": gear,
        "assist": False,
        "board": {"width": 24, "height": 24, **bare, "terrain": list(terrain)},
        **settings,
    }


def field(blues, reds, *terrain, seed=0, **settings):
    """A recorded battle, at its first decision."""
    return Battle(load_scenario(settings_for(blues, reds, terrain, **settings)), seed, record=True)


def ground(hexes, **features):
    return {"hexes": hexes.split(), **features}


def red(battle, number=0):
    return battle.state.first_units[1] + number


def body(battle, unit):
    return battle.state.bodies[unit]


def lancer(battle, unit):
    return battle.state.lancers[body(battle, unit).lancer]


def pilot_of(battle, unit):
    return lancer(battle, unit).pilot


def where(battle, unit):
    return label(body(battle, unit).hex, battle.scenario.spec.width)


def terrain_at(battle, hex):
    return battle.state.terrain[battle.encode("hex", hex)]


def conditions(battle, unit):
    return set(battle.stats()[unit]["conditions"])


def hexes_offered(battle):
    return {pick for pick in offered(battle) if isinstance(pick, str) and pick.isdigit()}


def ask_again(battle):
    """Reopen the choice of action, once a test has changed the state."""
    assert question(battle) == "action"
    resume_with(battle, Step.ACT, body(battle, battle.state.decision.unit).lancer)


def give(battle, unit, *names):
    for name in names:
        afflict(battle.state, unit, Condition[name.upper()], Until.CLEARED)
    ask_again(battle)


def turn_to(battle, unit):
    """End turns, doing nothing, until this unit is to act."""
    while (question(battle), battle.acting_unit) != ("action", unit):
        assert not battle.over
        if question(battle) == "activation" and unit in offered(battle):
            play(battle, unit)
        else:
            battle.step(battle.default_action())


def pass_turn(battle, *rolls):
    """End this turn."""
    script(battle, *rolls)
    play(battle, "end_turn")


def own_next_turn(battle, unit=BLUE):
    pass_turn(battle)
    turn_to(battle, unit)


def decline(battle, *questions):
    while not battle.over and question(battle) in questions:
        play(battle, "decline")


def use(battle, option, target, *rolls, braces=False):
    """Take an action at a target with exactly these dice. Nobody braces, unless told to."""
    script(battle, *rolls)
    play(battle, option)
    if question(battle) == "target":
        play(battle, target)
    if braces:
        play(battle, "brace")
    decline(battle, "brace")


def shoot(battle, *rolls, weapon=1, target=None, braces=False):
    use(battle, f"weapon_{weapon}", red(battle) if target is None else target, *rolls, braces=braces)
    assert dice_left(battle) == 0, "some dice were not rolled"


def harm_to(battle, unit):
    """Each time: its damage, burn and heat."""
    return [
        (values["damage"], values["burn"], values["heat"])
        for values in happened(battle, "harmed")
        if values["body"] == unit
    ]


def damage_to(battle, unit):
    return [damage for damage, _, _ in harm_to(battle, unit)]


def accuracy_of(battle, option="weapon_1", target=None):
    """Of an attack, read off a copy: 10 on the d20, and then 1, 2, 3 and so on, so the highest d6 counts them."""
    trial = battle.clone()
    script(trial, 10, 1, 2, 3, 4, 5, 6)
    play(trial, option)
    while question(trial) in ("target", "consume"):
        play(trial, "confirm" if question(trial) == "consume" else red(trial) if target is None else target)
    return happened(trial, "attacked")[len(happened(battle, "attacked"))]["total"] - 10


def targets_of(battle, option):
    """What is offered, or where there is only one, what is then struck."""
    if option not in offered(battle):
        return set()
    trial = battle.clone()
    play(trial, option)
    if question(trial) == "target":
        return offered(trial)
    rolls = [event.values for event in trial.events()[len(battle.events()) :]]
    return {next(values["target"] for values in rolls if "target" in values)}
