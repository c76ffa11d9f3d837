"""What a player may do in the End Phase: dump, switch, unjam, shut down, eject, lift (pp. 12, 21, 50-58).

Each chore can be taken once, and goes through its items in order, so that the phase always ends.
An item that can be switched is a piece of gear by its index, or an array by its index after those.
"""

from mechgym.core.agenda import push
from mechgym.core.battletech.cargo import has_claws, lift_cargo, may_lift, release_cargo
from mechgym.core.battletech.damage.heat import shut_down, try_to_restart
from mechgym.core.battletech.damage.piloting import passes_piloting
from mechgym.core.battletech.damage.warrior import doom, wound
from mechgym.core.battletech.designs.hardware import Cockpit, GearKind, Quality, Trait
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.ammunition import is_usable
from mechgym.core.battletech.fire.shots import is_rapid_machine_gun
from mechgym.core.battletech.fire.weapon_fire import is_clearable
from mechgym.core.battletech.gear import refresh_gear
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import MAX_GEAR, MAX_WEAPONS, Mech, has_quality, has_quirk, has_trait
from mechgym.core.battletech.state import Battlefield, Board, Cargo
from mechgym.core.battletech.terms import NOWHERE, Fate, Hazard, Mode, Step, Strike
from mechgym.core.battletech.terrain import is_submerged
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.events import emit

FIRST_ARRAY = MAX_GEAR

_ITEMS = FIRST_ARRAY + MAX_WEAPONS
_CLAW_MODIFIER = 2
_ITEM_QUESTIONS = (Question.DUMP, Question.SWITCH, Question.HEAT_SINK, Question.ITEM)  # by chore, from dumping on


@rule
def may_dump(board: Board, mech: Mech, bin: int) -> bool:
    is_loose = bin < mech.bin_count and not has_trait(mech.bins[bin].profile, Trait.ONE_SHOT)
    return is_loose and is_usable(mech.bins[bin]) and not is_submerged(board, mech)


@rule
def begin_dumping(battle: Battlefield, unit: int, bin: int) -> None:
    mech = battle.mechs[unit]
    mech.bins[bin].dumping = mech.dumping = mech.appraisal.guns_stale = True
    emit(battle, Event.DUMPING, unit, bin)


@rule
def finish_dumping(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    for index in range(mech.bin_count if mech.dumping else 0):
        bin = mech.bins[index]
        if bin.dumping and bin.shots > 0:
            emit(battle, Event.DUMPED, unit, index)
            bin.shots, mech.appraisal.guns_stale, mech.appraisal.hull_stale = 0, True, True
        bin.dumping = False
    mech.dumping = False


@rule
def _may_switch(mech: Mech, item: int) -> bool:
    if item < FIRST_ARRAY:
        return (
            item < mech.gear_count and mech.gear[item].kind >= GearKind.TARGETING_COMPUTER and not mech.gear[item].lost
        )
    weapon = mech.weapons[item - FIRST_ARRAY]
    return has_trait(weapon.profile, Trait.ARRAY) and not (weapon.destroyed or is_rapid_machine_gun(mech, weapon))


@rule
def is_switched_on(mech: Mech, item: int) -> bool:
    return not (mech.gear[item].off if item < FIRST_ARRAY else mech.weapons[item - FIRST_ARRAY].off)


@rule
def switch(battle: Battlefield, unit: int, item: int) -> None:
    mech = battle.mechs[unit]
    if item < FIRST_ARRAY:
        mech.gear[item].off = not mech.gear[item].off
    else:
        mech.weapons[item - FIRST_ARRAY].off = not mech.weapons[item - FIRST_ARRAY].off
    refresh_gear(mech)
    emit(battle, Event.SWITCHED, unit, item, is_switched_on(mech, item))


@rule
def has_clearable_jam(mech: Mech) -> bool:
    for index in range(mech.weapon_count):
        if is_clearable(mech.weapons[index]):
            return True
    return False


@rule
def _may_handle_cargo(mech: Mech) -> bool:
    """One item a turn, in place of its attacks. A sprinter has none to give up (p. 14)."""
    has_attacked = mech.turn.fired_from != 0 or mech.turn.blows[0].strike != Strike.NONE or mech.turn.is_busy
    return not (has_attacked or mech.prone or mech.turn.mode == Mode.SPRINT)


@rule
def _applies(battle: Battlefield, unit: int, chore: int, item: int) -> bool:
    mech = battle.mechs[unit]
    match chore:
        case Option.DUMP:
            return may_dump(battle.board, mech, item)
        case Option.SWITCH:
            return _may_switch(mech, item)
        case Option.SET_HEAT_SINKS:
            return item < mech.heat_sinks
    if item >= len(battle.cargo) or not _may_handle_cargo(mech):
        return False
    return may_lift(mech, battle.cargo[item]) if chore == Option.LIFT else battle.cargo[item].carrier == unit


@rule
def _next_item(battle: Battlefield, unit: int, chore: int, first: int) -> int:
    for item in range(first, max(_ITEMS, battle.mechs[unit].heat_sinks) if chore != Option.SWITCH else _ITEMS):
        if _applies(battle, unit, chore, item):
            return item
    return NOWHERE


@rule
def _may_take_up(battle: Battlefield, unit: int, chore: int) -> bool:
    mech = battle.mechs[unit]
    if includes(mech.turn.chores, chore - Option.DUMP) or (battle.assist and chore < Option.LIFT):
        return False
    match chore:
        case Option.RESTART:
            return mech.powered_down and not includes(mech.turn.chores, Option.SHUT_DOWN - Option.DUMP)
        case Option.EJECT:
            is_fitted = has_quality(mech, Quality.FULL_HEAD_EJECTION) and mech.cockpit != Cockpit.TORSO_MOUNTED
            return is_fitted and not (mech.life_support_hit or has_quirk(mech, Quirk.NO_EJECTION))
        case Option.SET_HEAT_SINKS:  # they work without the reactor, which may never cool while they are off
            return mech.heat_sinks > 0
        case Option.SHUT_DOWN:
            return not mech.shut_down
        case Option.UNJAM:
            return has_clearable_jam(mech) and not mech.shut_down
    return not mech.shut_down and _next_item(battle, unit, chore, 0) != NOWHERE


@rule
def offer_upkeep(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    if mech.unconscious or mech.is_abandoned or mech.fate != Fate.ALIVE:
        return
    ask(battle, Question.UPKEEP, mech.side, unit)
    offer(battle, Option.DECLINE)
    for chore in range(Option.DUMP, Option.UNLOAD + 1):
        if _may_take_up(battle, unit, chore):
            offer(battle, chore)


@rule
def answer_upkeep(battle: Battlefield, unit: int, chore: int) -> None:
    mech = battle.mechs[unit]
    if chore == Option.DECLINE:
        return
    mech.turn.chores |= 1 << chore - Option.DUMP
    push(battle, Step.UPKEEP, unit)
    match chore:
        case Option.UNJAM:
            mech.unjamming = True
        case Option.SHUT_DOWN:
            emit(battle, Event.POWERED_DOWN, unit)
            mech.powered_down = True
            shut_down(battle, unit)
        case Option.RESTART:
            try_to_restart(battle, unit)
            mech.powered_down = mech.shut_down
        case Option.EJECT:
            doom(mech, Fate.EJECTED)
            wound(battle, unit, 1)
        case _:
            _offer_item(battle, unit, chore, 0)


@rule
def set_heat_sinks(battle: Battlefield, unit: int, off: int) -> None:
    if off != battle.mechs[unit].sinks_off:
        battle.mechs[unit].sinks_off = off
        emit(battle, Event.SINKS_SET, unit, off)


@rule
def _offer_item(battle: Battlefield, unit: int, chore: int, first: int) -> None:
    """The decision's `target` is the item, and its `amount` the chore."""
    item = _next_item(battle, unit, chore, first)
    if item != NOWHERE:
        question = _ITEM_QUESTIONS[min(chore - Option.DUMP, len(_ITEM_QUESTIONS) - 1)]
        ask(battle, question, battle.mechs[unit].side, unit, item, chore)
        offer(battle, Option.DECLINE)
        offer(battle, Option.CONFIRM)
    elif chore == Option.SET_HEAT_SINKS:
        set_heat_sinks(battle, unit, first)


@rule
def answer_item(battle: Battlefield, unit: int, item: int, chore: int, option: int) -> None:
    if option == Option.DECLINE and chore == Option.SET_HEAT_SINKS:
        set_heat_sinks(battle, unit, item)
        return
    if option == Option.CONFIRM and chore == Option.DUMP:
        begin_dumping(battle, unit, item)
    elif option == Option.CONFIRM and chore == Option.SWITCH:
        switch(battle, unit, item)
    elif option == Option.CONFIRM and chore >= Option.LIFT:
        _handle_cargo(battle, unit, battle.cargo[item])
    _offer_item(battle, unit, chore, item + 1)


@rule
def _handle_cargo(battle: Battlefield, unit: int, cargo: Cargo) -> None:
    mech = battle.mechs[unit]
    mech.turn.is_busy = True
    if cargo.carrier == unit:
        release_cargo(battle, unit, cargo, True)
        return
    lift_cargo(battle, unit, cargo)
    if has_claws(mech) and not passes_piloting(battle, unit, Hazard.LIFTING, _CLAW_MODIFIER):
        release_cargo(battle, unit, cargo, False)
