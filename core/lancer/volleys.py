"""Skirmishes, barrages and full tech: which powers follow one another in an action, and at what."""

from mechgym.core.agenda import push
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import NO_CHOICE, ask, chosen_hex, is_hex, offer, unit_choice
from mechgym.core.lancer.conditions import reveal
from mechgym.core.lancer.modifiers import has_lock_for
from mechgym.core.lancer.questions import FIRST_POWER, POWERS, Option, Question
from mechgym.core.lancer.sheet import has_tag, is_attack, is_weapon
from mechgym.core.lancer.space import apart, known_spot
from mechgym.core.lancer.state import Battlefield, Volley, has, is_fielded, lancer_of, power_of
from mechgym.core.lancer.targeting import aim_at, aimed_body, can_wield, is_in_area, seek_aims
from mechgym.core.lancer.terms import MAX_WEAPONS, NO_MOUNT, Aim, Condition, Cost, Step, Tag
from mechgym.core.state import NO_UNIT


@rule
def open_volley(battle: Battlefield, unit: int, picks: int, allows_ordnance: bool, only: int = NO_UNIT) -> Volley:
    lancer = lancer_of(battle, unit)
    lancer.volley = Volley()
    lancer.volley.picks, lancer.volley.allows_ordnance, lancer.volley.only = picks, allows_ordnance, only
    return lancer.volley


@rule
def mount_of(battle: Battlefield, unit: int, index: int) -> int:
    """As a set, which is empty for a pilot's weapon."""
    sheet = lancer_of(battle, unit).sheet
    mount = sheet.gear[sheet.powers[index].gear].mount
    return 0 if mount == NO_MOUNT else 1 << mount


@rule
def threatens(battle: Battlefield, unit: int, index: int, target: int) -> bool:
    power = power_of(battle, unit, index)
    if power.cost == Cost.BARRAGE or has_tag(power, Tag.ORDNANCE) or has_tag(power, Tag.THROWN):
        return False
    is_near = (
        is_fielded(battle.bodies[target]) and apart(battle, battle.bodies[unit], battle.bodies[target]) <= power.threat
    )
    return is_near and aim_at(battle, unit, index, target, power.threat) != NO_CHOICE


@rule
def _is_extra(battle: Battlefield, unit: int, index: int) -> bool:
    volley, mount = lancer_of(battle, unit).volley, mount_of(battle, unit, index)
    return has_tag(power_of(battle, unit, index), Tag.AUXILIARY) and volley.mounts & ~volley.followed & mount != 0


@rule
def _may_follow(battle: Battlefield, unit: int, index: int) -> bool:
    volley, power = lancer_of(battle, unit).volley, power_of(battle, unit, index)
    if is_weapon(index) == volley.is_tech or not can_wield(battle, unit, index):
        return False
    if volley.is_tech:
        return volley.picks > 0 and power.cost == Cost.QUICK_TECH and seek_aims(battle, unit, index, False)
    needed = 2 if power.cost == Cost.BARRAGE else 1
    is_primary = volley.picks >= needed and volley.mounts & mount_of(battle, unit, index) == 0
    if includes(volley.gear, power.gear) or not (is_primary or _is_extra(battle, unit, index)):
        return False
    if volley.only != NO_UNIT:
        return threatens(battle, unit, index, volley.only)
    return (volley.allows_ordnance or not has_tag(power, Tag.ORDNANCE)) and seek_aims(battle, unit, index, False)


@rule
def offer_follow_ups(battle: Battlefield, unit: int) -> None:
    volley = lancer_of(battle, unit).volley
    ask(battle, Question.FOLLOW_UP, battle.bodies[unit].side, unit)
    if volley.picks < 2:
        offer(battle, Option.DECLINE)
    for index in range(POWERS if volley.is_tech else MAX_WEAPONS):
        if _may_follow(battle, unit, index):
            offer(battle, FIRST_POWER + index)


@rule
def pick_power(battle: Battlefield, unit: int, index: int) -> None:
    """A hidden character shows itself as it declares, and keeps the benefit for that one attack."""
    volley, power = lancer_of(battle, unit).volley, power_of(battle, unit, index)
    volley.is_extra = is_weapon(index) and _is_extra(battle, unit, index)
    volley.picks -= 0 if volley.is_extra else 2 if power.cost == Cost.BARRAGE else 1
    if is_weapon(index):
        volley.followed |= mount_of(battle, unit, index) * volley.is_extra
        volley.mounts, volley.gear = volley.mounts | mount_of(battle, unit, index), volley.gear | 1 << power.gear
    if is_weapon(index) or volley.is_tech:
        push(battle, Step.GO_ON, unit)
    if power.is_hostile and has(battle.bodies[unit], Condition.HIDDEN):
        volley.from_hiding = True
        reveal(battle, unit)
    push(battle, Step.AIM, unit, 0, index)


@rule
def offer_aims(battle: Battlefield, unit: int, index: int) -> None:
    only = lancer_of(battle, unit).volley.only
    ask(battle, Question.TARGET, battle.bodies[unit].side, unit, 0, index)
    if only == NO_UNIT:
        seek_aims(battle, unit, index, True)
        return
    choice = aim_at(battle, unit, index, only, power_of(battle, unit, index).threat)
    if choice != NO_CHOICE:
        offer(battle, choice)


@rule
def is_struck(battle: Battlefield, unit: int, index: int, choice: int, target: int) -> bool:
    """By a choice of aim, as far as its user knows."""
    power, body = power_of(battle, unit, index), battle.bodies[target]
    if not is_fielded(body) or power.aim == Aim.SPACE:
        return False
    if power.aim != Aim.AREA:
        return (
            choice == unit_choice(target)
            if target < battle.unit_count
            else is_hex(choice) and aimed_body(battle, unit, index, choice) == target
        )
    return is_in_area(
        battle, unit, power, chosen_hex(choice), target, known_spot(battle, body, battle.bodies[unit].side)
    )


@rule
def answer_aim(battle: Battlefield, unit: int, index: int, choice: int) -> None:
    lancer_of(battle, unit).volley.consumes_lock = True
    push(battle, Step.USE, unit, choice, index)
    for target in range(0 if battle.assist or not is_attack(power_of(battle, unit, index)) else len(battle.bodies)):
        if has_lock_for(battle, unit, target) and is_struck(battle, unit, index, choice, target):
            ask(battle, Question.CONSUME, battle.bodies[unit].side, unit, choice, index)
            offer(battle, Option.CONFIRM)
            offer(battle, Option.DECLINE)
            return
