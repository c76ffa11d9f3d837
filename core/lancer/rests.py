"""Between linked battles: a rest, on whose repairs each mech decides, or a full repair."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import WAIT, ask, offer, settle_on
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX
from mechgym.core.lancer.bonuses import refit
from mechgym.core.lancer.conditions import clear_all
from mechgym.core.lancer.events import Event
from mechgym.core.lancer.harm import halved
from mechgym.core.lancer.questions import FIRST_GEAR, Option, Question
from mechgym.core.lancer.stabilizing import can_patch, patch
from mechgym.core.lancer.state import Battlefield, Lancer, lancer_of
from mechgym.core.lancer.terms import MAX_FITTINGS, Control, Presence, Stat, Step
from mechgym.core.state import NO_UNIT

_RESTORING, _REBUILDING = 2, 4  # in repairs


@rule
def repair_fully(battle: Battlefield, lancer: Lancer) -> None:
    """A lost mech is printed anew."""
    mech, pilot, sheet = battle.bodies[lancer.mech], battle.bodies[lancer.pilot], lancer.sheet
    for index in range(sheet.gear_count):
        sheet.gear[index].destroyed, sheet.gear[index].uses = False, sheet.gear[index].full_uses
    lancer.overcharges, lancer.has_ejected, mech.presence = 0, False, Presence.AWAITED
    clear_all(battle, lancer.mech)
    refit(battle, lancer)
    mech.hp, mech.structure, mech.stress = mech.stats[Stat.HP], mech.stats[Stat.STRUCTURE], mech.stats[Stat.STRESS]
    lancer.repairs, pilot.hp = max(mech.stats[Stat.REPAIRS], 0), pilot.stats[Stat.HP]


@rule
def _stand_down(battle: Battlefield, lancer: Lancer) -> None:
    """What any rest does. A mech with no stress left, or with no pilot, is lost."""
    mech, pilot = battle.bodies[lancer.mech], battle.bodies[lancer.pilot]
    is_lost = mech.presence == Presence.LOST or pilot.presence == Presence.LOST or mech.stress == 0
    mech.presence = Presence.LOST if is_lost else Presence.WRECKED if mech.structure == 0 else Presence.AWAITED
    if pilot.presence != Presence.LOST:
        pilot.presence, pilot.hp = Presence.ABOARD, min(pilot.hp + halved(pilot.stats[Stat.HP]), pilot.stats[Stat.HP])
    lancer.control, lancer.self_destructs, lancer.prepared.option = Control.PILOT, False, WAIT
    lancer.meltdown = lancer.smoke_ticks = mech.heat = 0
    for index in range(lancer.sheet.gear_count):
        gear = lancer.sheet.gear[index]
        gear.unloaded, gear.ticks, gear.lies_at = False, 0, NO_HEX
    refit(battle, lancer)


@rule
def withdraw(battle: Battlefield) -> None:
    for unit in range(len(battle.bodies)):
        body = battle.bodies[unit]
        body.presence = body.presence if unit < battle.unit_count else Presence.ABSENT
        body.flying, body.burn, body.overshield, body.last_shot.round = False, 0, 0, 0
        body.hex, body.grappling, body.riding = NO_HEX, NO_UNIT, NO_UNIT
        clear_all(battle, unit)
    battle.objective = NO_UNIT
    for index in range(len(battle.lancers) - 1, -1, -1):
        lancer = battle.lancers[index]
        _stand_down(battle, lancer)
        if battle.repairs_fully and battle.bodies[lancer.pilot].presence != Presence.LOST:
            repair_fully(battle, lancer)
        elif battle.bodies[lancer.mech].presence != Presence.LOST:
            push(battle, Step.REST, lancer.mech)


@rule
def _pooled_repairs(battle: Battlefield, side: int) -> int:
    repairs = 0
    for lancer in battle.lancers:
        repairs += lancer.repairs * (lancer.side == side and battle.bodies[lancer.mech].presence != Presence.LOST)
    return repairs


@rule
def offer_repairs(battle: Battlefield, unit: int) -> None:
    """After declining, in the order in which `assist` takes them."""
    mech, lancer = battle.bodies[unit], lancer_of(battle, unit)
    ask(battle, Question.REST, lancer.side, unit)
    offer(battle, Option.DECLINE)
    if mech.presence == Presence.WRECKED:
        if _pooled_repairs(battle, lancer.side) >= _REBUILDING:
            offer(battle, Option.REBUILD)
    else:
        if lancer.repairs >= _RESTORING and mech.structure < mech.stats[Stat.STRUCTURE]:
            offer(battle, Option.RESTORE_STRUCTURE)
        for index in range(min(lancer.sheet.gear_count, MAX_FITTINGS) if lancer.repairs > 0 else 0):
            if lancer.sheet.gear[index].destroyed:
                offer(battle, FIRST_GEAR + index)
        if can_patch(battle, unit):
            offer(battle, Option.REPAIR)
        if lancer.repairs >= _RESTORING and mech.stress < mech.stats[Stat.STRESS]:
            offer(battle, Option.RESTORE_STRESS)
    if battle.assist:
        settle_on(battle, best_repair(battle))


@rule
def best_repair(battle: Battlefield) -> int:
    return battle.choices[min(1, battle.decision.count - 1)]


@rule
def _rebuild(battle: Battlefield, unit: int) -> None:
    """From its own repairs first, and then from whoever has most."""
    mech, lancer = battle.bodies[unit], lancer_of(battle, unit)
    for _ in range(_REBUILDING):
        donor = mech.lancer
        for index in range(len(battle.lancers) if lancer.repairs == 0 else 0):
            other = battle.lancers[index]
            can_give = other.side == lancer.side and battle.bodies[other.mech].presence != Presence.LOST
            donor = index if can_give and other.repairs > battle.lancers[donor].repairs else donor
        battle.lancers[donor].repairs -= 1
    mech.presence, mech.structure, mech.stress, mech.hp = Presence.AWAITED, 1, 1, mech.stats[Stat.HP]


@rule
def answer_repair(battle: Battlefield, unit: int, choice: int) -> None:
    mech, lancer = battle.bodies[unit], lancer_of(battle, unit)
    if choice == Option.DECLINE:
        return
    push(battle, Step.REST, unit)
    emit(battle, Event.TOOK_ACTION, unit, choice)
    match choice:
        case Option.REBUILD:
            _rebuild(battle, unit)
        case Option.REPAIR:
            patch(battle, unit)
        case Option.RESTORE_STRUCTURE:
            mech.structure, lancer.repairs = mech.structure + 1, lancer.repairs - _RESTORING
        case Option.RESTORE_STRESS:
            mech.stress, lancer.repairs = mech.stress + 1, lancer.repairs - _RESTORING
        case _:
            lancer.sheet.gear[choice - FIRST_GEAR].destroyed, lancer.repairs = False, lancer.repairs - 1
            refit(battle, lancer)
