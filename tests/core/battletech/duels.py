"""Two 'Mechs face to face, and ways to hurt one of them by calling the rules directly."""

import contextlib

from mechgym.core.battletech.damage.criticals import break_slot, is_open, lose_location
from mechgym.core.battletech.damage.resolution import take_hit
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.files.spellings import filling_named
from mechgym.core.battletech.fire.manual_fire import number_against
from mechgym.core.battletech.foresight.appraisal import reappraise
from mechgym.core.battletech.record_sheet import Ordeal
from mechgym.core.battletech.terms import Location
from tests.core.battletech.tabletop import dice_left, happened, script

BLUE, RED = 0, 1
HD, CT, LT, RT, LA, RA, LL, RL = Location
HOME = "0812"
# Three hexes from blue, in each of its arcs.
FRONT_RIGHT, RIGHT_SIDE, BEHIND, LEFT_SIDE = "1111", "1114", "0815", "0514"


def ahead(hexes):
    """The label of the hex so far north of blue."""
    return f"08{12 - hexes:02}"


def mounted(*weapons):
    """The slots that these weapons fill."""
    return [name for name in weapons for _ in range(filling_named(name).weapon.slots)]


def loaded(weapon, tons=1):
    """The slots of a weapon and its ammunition."""
    return mounted(weapon) + [f"Ammo {weapon}"] * tons


def duel(tabletop, blue=None, red=None, distance=3, hexes=None, **settings):
    """Blue faces north and red faces it. `blue` and `red` are builds, and may override where each stands."""
    blue = tabletop.mech(**{"hex": HOME, "facing": "N", "walk": 2} | (blue or {}))
    red = tabletop.mech(**{"hex": ahead(distance), "facing": "S", "walk": 2} | (red or {}))
    battle = tabletop.battle(blue, red, hexes, **settings)
    return battle, battle.state.mechs[BLUE], battle.state.mechs[RED]


def outnumbered(tabletop, blue, *reds, hexes=None, **settings):
    """A battle and its blue 'Mech, against an unarmed one in each of these hexes: units 1, 2 and so on."""
    blue = tabletop.mech(**{"hex": HOME, "facing": "N", "walk": 2} | blue)
    battle = tabletop.battle(blue, [tabletop.mech(hex, "S", walk=2) for hex in reds], hexes, **settings)
    return battle, battle.state.mechs[BLUE]


def alone(tabletop, ground=0, **build):
    """A battle and its blue 'Mech, for rules that need no attacker."""
    battle, mech, _ = duel(tabletop, build, hexes={HOME: ground})
    return battle, mech


def cripple(mech, location, *parts):
    """A critical hit on the first open slot of each part."""
    for part in parts:
        slots = mech.sections[location].slots
        break_slot(mech, location, next(i for i, slot in enumerate(slots) if slot.part == part and is_open(slot)))


def tear_off(battle, *locations, unit=BLUE):
    """Lose these locations in an earlier phase."""
    for location in locations:
        lose_location(battle.state, unit, location)
    new_phase(battle.state.mechs[unit])


def hit(battle, location, damage, *rolls, rear=False, through_armor=False):
    """One hit on blue, which must throw exactly these dice."""
    with rolling(battle, *rolls):
        take_hit(battle.state, BLUE, location, damage, rear, through_armor)


def points(mech, location):
    return mech.sections[location].armor, mech.sections[location].structure


def finish_round(battle):
    """Stand still and hold fire until the next round."""
    this = battle.round
    while battle.round == this and not battle.over:
        battle.step(battle.default_action())


def new_phase(mech):
    """Forget what happened in this phase, though not whose turn it is."""
    selected = mech.phase.selected
    mech.phase = Ordeal()
    mech.phase.selected, mech.turn.halted = selected, False
    reappraise(mech)


def needs(battle, weapon=0, target=RED):
    """What one of blue's weapons needs against a primary target."""
    return number_against(battle.state, BLUE, weapon, target)


@contextlib.contextmanager
def rolling(battle, *rolls):
    """The block must throw these dice, and no others."""
    script(battle, *rolls)
    before = list(battle.state.dice.words)
    yield
    assert dice_left(battle) == 0, "fewer dice were thrown than were scripted"
    assert list(battle.state.dice.words) == before, "more dice were thrown than were scripted"


def seen(battle, kind, *fields, unit=None):
    """Some values of each event of one kind, those that a rule emitted outside `step` included."""
    state, event = battle.state, Event[kind.upper()]
    pending = [state.log[index] for index in range(state.event_count)]
    found = happened(battle, kind, unit) + [
        dict(zip(event.fields, entry.values, strict=False))
        for entry in pending
        if entry.kind == event and unit in (None, entry.unit)
    ]
    return [values[fields[0]] if len(fields) == 1 else tuple(values[field] for field in fields) for values in found]
