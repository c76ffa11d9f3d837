"""Structure and stress, their tables, and meltdowns."""

from mechgym.core.agenda import push
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer, settle_on
from mechgym.core.dice import d6, roll_die
from mechgym.core.events import emit
from mechgym.core.lancer.bonuses import refit
from mechgym.core.lancer.casualties import destroy, remove
from mechgym.core.lancer.conditions import afflict
from mechgym.core.lancer.events import Event
from mechgym.core.lancer.harm import halved, hurt
from mechgym.core.lancer.questions import FIRST_GEAR, Question
from mechgym.core.lancer.rolls import passes
from mechgym.core.lancer.sheet import Gear, Sheet
from mechgym.core.lancer.space import apart
from mechgym.core.lancer.state import Battlefield, is_fielded, lancer_of, pinpoint
from mechgym.core.lancer.terms import (
    MAX_FITTINGS,
    NO_MOUNT,
    Condition,
    Control,
    Downfall,
    GearKind,
    Harm,
    Kind,
    Presence,
    Skill,
    Stat,
    Step,
    Until,
)

MELTDOWN_BURST = 2
_MELTDOWN_DICE = 4
_GRAZE = 5  # and above, on either table
_STURDY = 3  # with so much left, a 1 is survived for certain
_MOUNTS_UP_TO = 3  # on the die of a system trauma


@rule
def lose_hp(battle: Battlefield, unit: int, attacker: int, damage: int) -> None:
    body = battle.bodies[unit]
    if not is_fielded(body) or damage == 0:
        return
    absorbed = min(body.overshield, damage)
    body.overshield, damage = body.overshield - absorbed, damage - absorbed
    if damage < body.hp or damage == 0:
        body.hp -= damage
    elif body.kind == Kind.PILOT and body.hp > 0:
        body.hp = 0
        afflict(battle, unit, Condition.DOWN_AND_OUT, Until.CLEARED)
    elif body.kind != Kind.MECH or body.structure == 1:
        destroy(battle, unit, attacker, Downfall.LAST_STRUCTURE_LOST)
    else:
        push(battle, Step.LOSE_HP, unit, attacker, damage - body.hp)
        push(battle, Step.STRUCTURE_CHECK, unit, attacker)
        body.hp, body.structure = body.stats[Stat.HP], body.structure - 1
        emit(battle, Event.LOST_STRUCTURE, unit, body.structure)


@rule
def take_heat(battle: Battlefield, unit: int, heat: int) -> None:
    body = battle.bodies[unit]
    if not is_fielded(body):
        return
    excess = body.heat + heat - body.stats[Stat.HEAT_CAP] - 1
    if excess < 0:
        body.heat += heat
        return
    body.heat = 0
    push(battle, Step.HEAT, unit, 0, excess)
    if body.stress > 0:
        body.stress -= 1
        emit(battle, Event.LOST_STRESS, unit, body.stress)
        push(battle, Step.OVERHEATING_CHECK, unit)


@rule
def _roll_table(battle: Battlefield, kind: int, unit: int, dice: int) -> tuple[int, int]:
    """The lowest die, and how many 1s there were."""
    lowest, ones = 6, 0
    for _ in range(dice):
        face = d6(battle.dice)
        lowest, ones = min(lowest, face), ones + (face == 1)
    emit(battle, kind, unit, lowest, ones)
    return lowest, ones


@rule
def _jolt(battle: Battlefield, unit: int) -> None:
    """What either check may do besides: bring a flyer down, or send an NHP into cascade."""
    body, lancer = battle.bodies[unit], lancer_of(battle, unit)
    if body.flying and not passes(battle, unit, Skill.AGILITY):
        body.flying = False
    if body.stats[Stat.NHP] > 0 and lancer.control != Control.CASCADE and roll_die(battle.dice, 20) == 1:
        lancer.control = Control.CASCADE
        emit(battle, Event.CASCADED, unit)
        refit(battle, lancer)


@rule
def check_structure(battle: Battlefield, unit: int, attacker: int) -> None:
    body = battle.bodies[unit]
    lowest, ones = _roll_table(battle, Event.ROLLED_STRUCTURE, unit, body.stats[Stat.STRUCTURE] - body.structure)
    if ones > 1:
        destroy(battle, unit, attacker, Downfall.CRUSHING_HIT)
    elif lowest >= _GRAZE:
        afflict(battle, unit, Condition.IMPAIRED, Until.NEXT_TURN)
    elif lowest == 1 or not _suffer_trauma(battle, unit):
        _suffer_direct_hit(battle, unit, attacker)
    if is_fielded(body):
        _jolt(battle, unit)


@rule
def _suffer_direct_hit(battle: Battlefield, unit: int, attacker: int) -> None:
    structure = battle.bodies[unit].structure
    if structure >= _STURDY or (structure == _STURDY - 1 and passes(battle, unit, Skill.HULL)):
        afflict(battle, unit, Condition.STUNNED, Until.NEXT_TURN)
    else:
        destroy(battle, unit, attacker, Downfall.DIRECT_HIT)


@rule
def _can_lose(gear: Gear, kind: int) -> bool:
    return gear.kind == kind and not gear.destroyed and gear.uses != 0


@rule
def lost_with(sheet: Sheet, chosen: int) -> int:
    """The set of gear that goes with a choice: a system alone, or all that is on a weapon's mount."""
    lost, mount = 1 << chosen, sheet.gear[chosen].mount
    for index in range(sheet.gear_count if mount != NO_MOUNT else 0):
        if sheet.gear[index].mount == mount and _can_lose(sheet.gear[index], GearKind.WEAPON):
            lost |= 1 << index
    return lost


@rule
def worth_lost(sheet: Sheet, chosen: int) -> int:
    lost, worth = lost_with(sheet, chosen), 0
    for index in range(min(sheet.gear_count, MAX_FITTINGS)):
        worth += sheet.gear[index].worth * includes(lost, index)
    return worth


@rule
def least_loss(battle: Battlefield) -> int:
    sheet, best = lancer_of(battle, battle.decision.unit).sheet, battle.choices[0]
    for position in range(battle.decision.count):
        if worth_lost(sheet, battle.choices[position] - FIRST_GEAR) < worth_lost(sheet, best - FIRST_GEAR):
            best = battle.choices[position]
    return best


@rule
def _offer_losses(battle: Battlefield, sheet: Sheet, kind: int) -> None:
    """A mount is offered as its first weapon."""
    for index in range(sheet.gear_count):
        if _can_lose(sheet.gear[index], kind) and lost_with(sheet, index) % (1 << index) == 0:
            offer(battle, FIRST_GEAR + index)


@rule
def _suffer_trauma(battle: Battlefield, unit: int) -> bool:
    """Says whether there was anything left to destroy."""
    sheet, takes_a_mount = lancer_of(battle, unit).sheet, d6(battle.dice) <= _MOUNTS_UP_TO
    ask(battle, Question.TRAUMA, battle.bodies[unit].side, unit)
    _offer_losses(battle, sheet, GearKind.WEAPON if takes_a_mount else GearKind.SYSTEM)
    if battle.decision.count == 0:
        _offer_losses(battle, sheet, GearKind.SYSTEM if takes_a_mount else GearKind.WEAPON)
    if battle.assist and battle.decision.count > 0:
        settle_on(battle, least_loss(battle))
    return battle.decision.count > 0


@rule
def answer_trauma(battle: Battlefield, unit: int, choice: int) -> None:
    lancer = lancer_of(battle, unit)
    lost = lost_with(lancer.sheet, choice - FIRST_GEAR)
    for index in range(MAX_FITTINGS):
        if includes(lost, index):
            lancer.sheet.gear[index].destroyed = True
            emit(battle, Event.LOST_GEAR, unit, index)
    refit(battle, lancer)


@rule
def start_meltdown(battle: Battlefield, unit: int, turns: int, can_avert: bool) -> None:
    """At the end of so many of its turns, not counting one that is underway. The sooner of two counts."""
    lancer = lancer_of(battle, unit)
    ends = turns + (battle.active == battle.bodies[unit].lancer)
    lancer.can_avert = can_avert and (lancer.can_avert or lancer.meltdown == 0)
    if lancer.meltdown == 0 or ends <= lancer.meltdown:
        lancer.meltdown = ends
        emit(battle, Event.MELTING, unit, turns)


@rule
def check_overheating(battle: Battlefield, unit: int) -> None:
    body = battle.bodies[unit]
    lowest, ones = _roll_table(battle, Event.ROLLED_STRESS, unit, body.stats[Stat.STRESS] - body.stress)
    if ones > 1 or body.stress == 0 or (lowest == 1 and body.stress == 1):
        start_meltdown(battle, unit, 1, False)
    elif lowest >= _GRAZE:
        afflict(battle, unit, Condition.IMPAIRED, Until.NEXT_TURN)
    else:
        if lowest == 1 and body.stress < _STURDY and not passes(battle, unit, Skill.ENGINEERING):
            start_meltdown(battle, unit, d6(battle.dice), True)
        afflict(battle, unit, Condition.EXPOSED, Until.CLEARED)
    _jolt(battle, unit)


@rule
def melt_down(battle: Battlefield, unit: int) -> None:
    body, lancer = battle.bodies[unit], lancer_of(battle, unit)
    emit(battle, Event.MELTED_DOWN, unit)
    if battle.bodies[lancer.pilot].presence == Presence.ABOARD:
        battle.bodies[lancer.pilot].presence, battle.bodies[lancer.pilot].hp = Presence.LOST, 0
    body.hp, body.structure, lancer.meltdown, lancer.control, damage = 0, 0, 0, Control.PILOT, 0
    lancer.downfall = Downfall.REACTOR_MELTDOWN
    remove(battle, unit, Presence.LOST)
    for _ in range(_MELTDOWN_DICE):
        damage += d6(battle.dice)
    for other in range(len(battle.bodies)):
        victim = battle.bodies[other]
        if is_fielded(victim) and victim.kind != Kind.MINE and apart(battle, body, victim) <= MELTDOWN_BURST:
            pinpoint(victim)
            saves = passes(battle, other, Skill.AGILITY, body.stats[Stat.SAVE_TARGET])
            hurt(battle, other, Harm.EXPLOSIVE, halved(damage) if saves else damage, 0, unit)
