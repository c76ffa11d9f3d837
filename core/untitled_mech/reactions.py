"""Attacks out of turn: of opportunity, on combat patrol, on overwatch and by suppressing fire."""

from mechgym.core.agenda import push
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer, settle_on, unit_choice
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, neighbour
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.attacks import declare_attack
from mechgym.core.untitled_mech.displacement import settle_in
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.mobility import UNREACHED, allowance_of, manner_for, toll_of
from mechgym.core.untitled_mech.munitions import is_mined_for
from mechgym.core.untitled_mech.questions import FIRST_WEAPON, Option, Question
from mechgym.core.untitled_mech.sight import sees
from mechgym.core.untitled_mech.space import FRONT, facing_toward, gap_between, sides_toward, spot_at, spot_of
from mechgym.core.untitled_mech.state import MOST_COUNTED, Battlefield, Mech, is_active, is_fielded, is_foe
from mechgym.core.untitled_mech.targeting import can_attack, threatens, weapons_for
from mechgym.core.untitled_mech.terms import ATTACKS, GRAPPLE, IN_PASSING, NONE, Condition, Step, Stroke
from mechgym.core.untitled_mech.weapons import HALF_ATTACK_RATE, arc_of, combat_range, is_ready, volley_of

_LEFT_OF_FRONT, _RIGHT_OF_FRONT = 0b100001, 0b000011
_WIDE_RATE = 9


@rule
def _offer_reaction(battle: Battlefield, unit: int, target: int, stroke: int, weapons: int) -> None:
    """`assist` always takes it, with the weapon that does the most damage."""
    mech, best, most = battle.mechs[unit], int(Option.DECLINE), 0
    ask(battle, Question.REACTION, mech.side, unit, target, stroke)
    offer(battle, Option.DECLINE)
    for index in range(ATTACKS):
        if includes(weapons, index):
            offer(battle, FIRST_WEAPON + index)
            weapon = mech.sheet.weapons[index]
            damage = 1 if index == GRAPPLE else 1 + (weapon.damage + weapon.bonus) * min(weapon.rate, HALF_ATTACK_RATE)
            if damage > most:
                best, most = FIRST_WEAPON + index, damage
    if battle.assist:
        settle_on(battle, best)


@rule
def answer_reaction(battle: Battlefield, unit: int, target: int, stroke: int, index: int) -> None:
    posture = battle.mechs[unit].posture
    emit(battle, Event.REACTED, unit, stroke)
    if stroke == Stroke.OVERWATCH:
        posture.watching = 0
    posture.bursts -= stroke == Stroke.SUPPRESSING
    declare_attack(battle, unit, index, stroke, unit_choice(target))


@rule
def _toll_of_lunge(battle: Battlefield, mech: Mech, hex: int) -> int:
    manner = manner_for(battle, mech, mech.altitude)
    allowance = allowance_of(battle, mech, manner)
    if hex == NO_HEX or allowance == 0 or (mech.altitude == 0 and is_mined_for(battle, mech, hex)):
        return UNREACHED
    return toll_of(battle, mech, manner, allowance, hex)


@rule
def _lunge(battle: Battlefield, unit: int, target: int) -> None:
    """On combat patrol, it heads straight for the foe. The way is tried first, and taken only if it ends in reach."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    start, facing, left = mech.hex, mech.facing, mech.posture.patrol_left
    if mech.is_prone or mech.control:
        return
    while not threatens(battle, unit, spot_of(battle, other), 0):
        mech.facing = facing_toward(battle, mech.hex, other.hex)
        ahead = neighbour(battle.grid, mech.hex, mech.facing)
        left -= _toll_of_lunge(battle, mech, ahead)
        if left < 0:
            mech.hex, mech.facing = start, facing
            return
        mech.hex = ahead
    end, mech.hex, mech.posture.patrol_left = mech.hex, start, left
    if end != start:
        emit(battle, Event.SHOVED, unit, end, mech.facing)
        settle_in(battle, unit, end)


@rule
def provoke(battle: Battlefield, first: int, target: int, at: int) -> None:
    """Each foe whose threatened arc the next stride leaves, once in a move."""
    move, mover = battle.move, battle.mechs[target]
    here, ahead = spot_of(battle, mover), spot_at(battle, move.strides[at - 1].hex, move.strides[at - 1].altitude)
    for unit in range(first, battle.unit_count):
        mech = battle.mechs[unit]
        if mech.side == mover.side or not is_active(mech) or mech.is_surprised or includes(move.provoked, unit):
            continue
        if move.is_stopped or not is_fielded(mover):
            return
        if mech.posture.patrols and threatens(battle, unit, here, mech.sheet.pilot.mettle):
            _lunge(battle, unit, target)
        elif not threatens(battle, unit, here, 0) or threatens(battle, unit, ahead, 0):
            continue
        weapons = weapons_for(battle, unit, Stroke.OPPORTUNITY, target)
        if weapons:
            move.provoked |= 1 << unit
            push(battle, Step.PROVOKE, unit + 1, target, at)
            _offer_reaction(battle, unit, target, Stroke.OPPORTUNITY, weapons)
            return


@rule
def _weapon_trained_on(battle: Battlefield, unit: int, target: int, stroke: int) -> int:
    """A foe that is still moving draws overwatch only within combat range, and only once on its way."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    posture = mech.posture
    is_suppressing = stroke == Stroke.SUPPRESSING
    index = (posture.suppressing if is_suppressing else posture.watching) - 1
    if index == NONE or mech.side == other.side or not is_active(mech):
        return NONE
    if is_suppressing and (posture.bursts == 0 or not includes(posture.suppressed, target)):
        return NONE
    if stroke >= IN_PASSING:
        is_far = gap_between(battle, mech, other) > combat_range(battle, mech, mech.sheet.weapons[index])
        if is_far or includes(battle.move.watched, unit):
            return NONE
    can_fire = is_ready(battle, unit, index) and can_attack(battle, unit, index, stroke % IN_PASSING, target)
    return index if can_fire and sees(battle, unit, target) else NONE


@rule
def draw_fire(battle: Battlefield, first: int, target: int, stroke: int) -> None:
    for unit in range(first, battle.unit_count):
        index = _weapon_trained_on(battle, unit, target, stroke)
        if index != NONE:
            battle.move.watched |= (stroke >= IN_PASSING) << unit
            push(battle, Step.REACT, unit + 1, target, stroke)
            _offer_reaction(battle, unit, target, stroke % IN_PASSING, 1 << index)
            return


@rule
def keep_watch(battle: Battlefield, unit: int, index: int) -> None:
    posture = battle.mechs[unit].posture
    posture.watching, posture.in_view = index + 1, 0
    for target in range(battle.unit_count):
        posture.in_view |= (is_fielded(battle.mechs[target]) and sees(battle, unit, target)) << target


@rule
def _burst_rate(battle: Battlefield, unit: int, index: int) -> int:
    return volley_of(battle, unit, index, FRONT)[1]


@rule
def foes_in_arc(battle: Battlefield, unit: int, index: int, option: int) -> int:
    mech, foes = battle.mechs[unit], 0
    weapon = mech.sheet.weapons[index]
    arc = _LEFT_OF_FRONT if option == Option.LEFT else _RIGHT_OF_FRONT
    if _burst_rate(battle, unit, index) >= _WIDE_RATE:
        arc = FRONT
    for target in range(battle.unit_count):
        other = battle.mechs[target]
        if is_foe(other, mech.side) and sides_toward(battle, mech, other.hex) & arc & arc_of(mech, weapon):
            is_in_range = gap_between(battle, mech, other) <= combat_range(battle, mech, weapon)
            foes |= (is_in_range and sees(battle, unit, target)) << target
    return foes


@rule
def suppressors_of(battle: Battlefield, unit: int) -> int:
    """The weapons that would suppress someone."""
    weapons = weapons_for(battle, unit, Stroke.SUPPRESSING, NO_UNIT)
    for index in range(ATTACKS):
        if includes(weapons, index) and not (
            foes_in_arc(battle, unit, index, Option.LEFT) or foes_in_arc(battle, unit, index, Option.RIGHT)
        ):
            weapons &= ~(1 << index)
    return weapons


@rule
def offer_arcs(battle: Battlefield, unit: int, index: int) -> None:
    """An arc is left out where the other holds all of its foes."""
    left, right = foes_in_arc(battle, unit, index, Option.LEFT), foes_in_arc(battle, unit, index, Option.RIGHT)
    ask(battle, Question.ARC, battle.mechs[unit].side, unit, index)
    if left & ~right or left == right:
        offer(battle, Option.LEFT)
    if right & ~left:
        offer(battle, Option.RIGHT)


@rule
def suppress(battle: Battlefield, unit: int, index: int, option: int) -> None:
    posture = battle.mechs[unit].posture
    posture.suppressing, posture.bursts = index + 1, min(_burst_rate(battle, unit, index), MOST_COUNTED)
    posture.suppressed = foes_in_arc(battle, unit, index, option)
    for target in range(battle.unit_count):
        if includes(posture.suppressed, target):
            emit(battle, Event.AFFLICTED, target, Condition.SUPPRESSED)
