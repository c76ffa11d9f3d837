"""Play attacks on the tabletop, and read what they did.

A plain mech weighs under 20 tons, so its MV is -1. That cancels the +1 for a rate of 1 to 3, so that its attack is
its five dice alone. Its Dodge and Parry are (3 + 2) x 3 - 1 + 3 = 17. Its head has 4 SP, its core 8 and each limb 5.
"""

from tests.core.scripting import dice_left, happened, play, question, script
from tests.core.untitled_mech.tabletop import BLUE, ask_again, decline, field, mech, place_of, red, state_of, turn_to

DEFENSE = 17
HIT, MISS = [6] * 5, [1] * 5
RED = 1  # where blue has one mech
BEAM = {"family": "beam", "damage": 4, "range": 5, "mount": "external"}
ROCKETS = {"family": "ordnance", "damage": 2, "range": 5, "count": 1, "mount": "external"}
_DETAILS = ("clip", "salvo", "fuse", "intercept", "defense", "mettle", "shield", "call", "redirect")


def skirmish(blues, reds, *terrain, points=0, **settings):
    """Nobody has Mettle points, unless the test is of those."""
    battle = field(blues, reds, *terrain, **settings)
    for one in battle.state.mechs:
        one.sheet.pilot.points = points
    return battle


def duel(*weapons, at="1014", facing="N", own=None, foe=None, arms=(), terrain=(), **settings):
    """Blue is in 1010 with the weapons, and faces south. `own` and `foe` change the designs, and `arms` are red's."""
    blue = mech("1010", "S", *weapons, **(own or {}))
    return skirmish(blue, mech(at, facing, *arms, **(foe or {})), *terrain, **settings)


def dice(total, count=5):
    """Faces that add up to a total."""
    assert count <= total <= 6 * count
    return [(total + die) // count for die in range(count)]


def percentile(roll):
    return [roll // 10 % 10 or 10, roll % 10 or 10]


def on(battle, name, unit=None, double=False):
    """A hit location roll for one of a mech's locations: red's first mech, unless another is given."""
    unit = red(battle) if unit is None else unit
    place, locations = place_of(battle, unit, name), state_of(battle, unit).sheet.locations
    rolls = range(locations[place - 1].last_roll + 1 if place else 1, locations[place].last_roll + 1)
    return next(faces for faces in map(percentile, rolls) if (faces[0] == faces[1]) == double)


def act(battle, picks, *rolls):
    """Play the picks, and the defaults of an attack's details. Exactly these dice must be rolled."""
    script(battle, *rolls, 1)
    play(battle, *([picks] if isinstance(picks, str) else picks))
    decline(battle, *_DETAILS)
    assert dice_left(battle) == 1, "the dice that were rolled are not those that were scripted"
    script(battle)


def fire(battle, *rolls):
    act(battle, "weapon_1", *rolls)


def strike(battle, *names, roll=HIT):
    """Hit these locations with the first weapon, in one attack."""
    fire(battle, roll, *(on(battle, name) for name in names))


def last_attack(battle):
    return happened(battle, "attacked")[-1]


def roll_of(battle, picks="weapon_1"):
    """Attack with dice that all show 1. Returns how many there were, and what was added to them."""
    script(battle, [1] * 40)
    play(battle, *([picks] if isinstance(picks, str) else picks))
    decline(battle, *_DETAILS)
    script(battle)
    pool = battle.state.trial.pool
    return pool, last_attack(battle)["total"] - pool


def modifier_of(battle, picks="weapon_1"):
    return roll_of(battle, picks)[1]


def defense_of(battle, picks="weapon_1"):
    roll_of(battle, picks)
    return last_attack(battle)["defense"]


def next_turn(battle, unit=BLUE):
    """End the turn under way, if it is this unit's, and any others until its next."""
    if (question(battle), battle.acting_unit) == ("action", unit):
        play(battle, "end_turn")
    turn_to(battle, unit)


def changed(battle, record, **values):
    """Set some fields of the state, and reopen the choice of action."""
    for name, value in values.items():
        setattr(record, name, value)
    ask_again(battle)


def sp(battle, unit=None):
    return battle.stats()[red(battle) if unit is None else unit]["sp"]


def dr(battle, unit=None):
    return battle.stats()[red(battle) if unit is None else unit]["dr"]


def penetrating(battle, unit=None):
    return [hit["penetrating"] for hit in happened(battle, "hit", unit)]


def shots_left(battle, weapon=0, clip=0, unit=BLUE):
    return state_of(battle, unit).sheet.weapons[weapon].clips[clip].shots


def loaded(gun, **clip):
    return gun | {"clips": [{"shots": 20, **clip}]}


def with_modules(**changes):
    """The plain modules, some of them changed or added. A space in a name is written as an underscore."""
    modules = mech("0101", "N")["build"]["modules"]
    return {"modules": modules | {name.replace("_", " "): module for name, module in changes.items()}}
