"""Getting into a mech and out of it, powering it, and handing it to an AI."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import NO_CHOICE
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, hex_around, hexes_within
from mechgym.core.lancer.bonuses import refit
from mechgym.core.lancer.casualties import remove, set_down
from mechgym.core.lancer.conditions import afflict, clear, clear_tech, reveal
from mechgym.core.lancer.devices import nearest_aim
from mechgym.core.lancer.events import Event
from mechgym.core.lancer.hiding import rider_of
from mechgym.core.lancer.movement import grant_move
from mechgym.core.lancer.questions import Option
from mechgym.core.lancer.rolls import wins_contest
from mechgym.core.lancer.space import apart, gap, has_room, spot_of, standing_at
from mechgym.core.lancer.state import Battlefield, Lancer, is_fielded, pinpoint, place
from mechgym.core.lancer.targeting import can_wield
from mechgym.core.lancer.terms import (
    MAX_WEAPONS,
    Condition,
    Control,
    Cost,
    Manner,
    Presence,
    Size,
    Skill,
    Source,
    Step,
    Until,
)
from mechgym.core.lancer.volleys import open_volley
from mechgym.core.state import NO_UNIT

_EJECTION = 6


@rule
def is_aboard(battle: Battlefield, lancer: Lancer) -> bool:
    return battle.bodies[lancer.pilot].presence == Presence.ABOARD and is_fielded(battle.bodies[lancer.mech])


@rule
def can_step_out(battle: Battlefield, lancer: Lancer) -> bool:
    mech = battle.bodies[lancer.mech]
    for index in range(hexes_within(2)):
        hex = hex_around(battle.grid, mech.hex, 2, index)
        if hex != NO_HEX:
            spot = standing_at(battle, hex, Size.HALF)
            if gap(battle.grid, spot, spot_of(mech)) == 1 and has_room(battle, spot, NO_UNIT, mech.side):
                return True
    return False


@rule
def leave_mech(battle: Battlefield, lancer: Lancer, ejects: bool) -> None:
    """The pilot starts from its back."""
    mech, pilot = battle.bodies[lancer.mech], battle.bodies[lancer.pilot]
    reveal(battle, lancer.mech)
    pilot.presence, pilot.riding = Presence.FIELDED, lancer.mech
    place(pilot, mech.hex, mech.z)
    if ejects:
        lancer.has_ejected = True
        afflict(battle, lancer.mech, Condition.IMPAIRED, Until.CLEARED, Source.OWN)
    grant_move(battle, lancer.pilot, Manner.FLY if ejects else Manner.CLIMB_OUT, _EJECTION if ejects else 1)


@rule
def can_mount(battle: Battlefield, lancer: Lancer) -> bool:
    mech = battle.bodies[lancer.mech]
    return is_fielded(mech) and apart(battle, battle.bodies[lancer.pilot], mech) <= 1


@rule
def mount(battle: Battlefield, lancer: Lancer) -> None:
    remove(battle, lancer.pilot, Presence.ABOARD)
    pinpoint(battle.bodies[lancer.mech])


@rule
def shut_down(battle: Battlefield, lancer: Lancer) -> None:
    battle.bodies[lancer.mech].heat = 0
    clear(battle, lancer.mech, Condition.EXPOSED)
    clear_tech(battle, lancer.mech)
    afflict(battle, lancer.mech, Condition.SHUT_DOWN, Until.CLEARED, Source.OWN)
    if lancer.control == Control.CASCADE:
        set_control(battle, lancer, Control.PILOT)


@rule
def set_control(battle: Battlefield, lancer: Lancer, control: Control) -> None:
    lancer.control = control
    lancer.turns[0].options_used |= 1 << Option.HAND_OVER | 1 << Option.TAKE_BACK
    refit(battle, lancer)


@rule
def jockey_of(battle: Battlefield, unit: int) -> int:
    rider = rider_of(battle, unit)
    return rider if rider != NO_UNIT and battle.bodies[rider].side != battle.bodies[unit].side else NO_UNIT


@rule
def shake_off(battle: Battlefield, unit: int) -> None:
    jockey = jockey_of(battle, unit)
    if wins_contest(battle, unit, Skill.HULL, jockey, Skill.HULL):
        set_down(battle, jockey, spot_of(battle.bodies[unit]))
        emit(battle, Event.LEFT_MECH, jockey, battle.bodies[jockey].hex)


@rule
def rampage(battle: Battlefield, lancer: Lancer) -> None:
    """The game has no GM, so a cascading NHP skirmishes with the first weapon that reaches anyone, at the nearest."""
    for index in range(MAX_WEAPONS if lancer.control == Control.CASCADE else 0):
        if can_wield(battle, lancer.mech, index) and lancer.sheet.powers[index].cost == Cost.QUICK:
            was_assisted, battle.assist = battle.assist, False  # which would spare its friends
            choice = nearest_aim(battle, lancer.mech, index, False)
            battle.assist = was_assisted
            if choice != NO_CHOICE:
                open_volley(battle, lancer.mech, 0, True)
                reveal(battle, lancer.mech)
                push(battle, Step.USE, lancer.mech, choice, index)
                return
