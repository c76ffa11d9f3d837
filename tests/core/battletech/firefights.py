"""Several 'Mechs a side that stand where they are put, and ways to ask what their weapons need."""

from mechgym.core.battletech.designs.hardware import Munition
from mechgym.core.battletech.files.spellings import filling_named
from mechgym.core.battletech.fire.engagements import Engagement
from mechgym.core.battletech.fire.manual_fire import plan_against
from mechgym.core.battletech.gear import refresh_pods
from mechgym.core.battletech.record_sheet import Shot
from mechgym.core.battletech.terms import Location
from tests.core.battletech.tabletop import play, question

NEVER = None


def slots(*items):
    """The slots that these weapons, bins and pieces of gear fill."""
    return [name for name in items for _ in range(filling_named(name).slots or 1)]


def at(hex, *items, **build):
    """A 'Mech with these things in its right torso."""
    return {"hex": hex, "right_torso": slots(*items)} | build


def stealthy(hex, *items, engaged=True):
    return at(hex, "Guardian ECM Suite", *items, lines={"armor": "Stealth"}, keys={"stealth": engaged})


def firefight(tabletop, blues, reds, hexes=None, **settings):
    """Without `assist`, unless it is asked for. Blue faces north and acts first, and red faces south."""
    sides = [
        [tabletop.mech(**{"facing": facing, "walk": 1} | build) for build in builds]
        for builds, facing in ((blues, "N"), (reds, "S"))
    ]
    return tabletop.battle(*sides, hexes, **{"assist": False} | settings)


def planned(battle, unit=0, target=None, weapon=0):
    """One weapon's shot at a primary target, which is red's first 'Mech unless another is named."""
    shot = Shot()
    plan_against(battle.state, unit, weapon, target or battle.state.first_units[1], Engagement(), shot)
    return shot


def number(battle, unit=0, target=None, weapon=0):
    needed = planned(battle, unit, target, weapon).needed
    return needed if needed <= 12 else NEVER


def is_asked(battle, wanted, unit=0):
    """Stand still and hold fire until this 'Mech is asked this, or the round is over."""
    this = battle.round
    while battle.round == this and not battle.over:
        if question(battle) == wanted and unit in (None, battle.acting_unit):
            return True
        battle.step(battle.default_action())
    return False


def answer(battle, wanted, *picks, unit=0):
    assert is_asked(battle, wanted, unit), f"{wanted} was not asked"
    play(battle, *picks)


def finish_turn(battle, turn=1):
    while battle.round <= turn and not battle.over:
        battle.step(battle.default_action())


def without_sinks(battle, unit=0):
    """A 'Mech whose heat will be all that it has built."""
    mech = battle.state.mechs[unit]
    mech.sinks_off = mech.heat_sinks
    return mech


def moved(battle, unit, mode, hexes=0):
    turn = battle.state.mechs[unit].turn
    turn.mode, turn.hexes_moved = mode, hexes


def attach(battle, unit, pod):
    mech = battle.state.mechs[unit]
    mech.sections[Location.CENTER_TORSO].pods[pod - Munition.HOMING_POD] = 1
    refresh_pods(mech)
