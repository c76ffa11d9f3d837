"""Spotting for indirect fire, and designating with TAG (pp. 30-31, 113)."""

from mechgym.core.battletech.condition import are_foes, can_fire, is_helpless, is_on_board, is_ramming
from mechgym.core.battletech.designs.hardware import Munition, Trait
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.fire.arcs import POSTURES, bears, may_take
from mechgym.core.battletech.fire.engagements import Engagement, engage, has_sight
from mechgym.core.battletech.fire.salvos import plan_broadside
from mechgym.core.battletech.fire.shots import plan_shot
from mechgym.core.battletech.fire.sight import fix_veer
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import NO_BIN, Mech, Shot, Weapon, has_trait
from mechgym.core.battletech.special.hiding import duck_back, peek_out
from mechgym.core.battletech.special.support_table import has_copperheads
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.state import Battlefield, Salvo
from mechgym.core.battletech.targets import hex_aimed_at, is_fair_game, quarry_of
from mechgym.core.battletech.terms import HIGHEST_ROLL, IMPOSSIBLE, Mode, Posture
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, offer, unit_choice
from mechgym.core.events import emit
from mechgym.core.hexes import distance
from mechgym.core.state import NO_UNIT

_COST_OF_A_MODIFIER = 0.25  # the share of its own fire that a spotter loses, roughly


@rule
def can_spot(mech: Mech) -> bool:
    is_able = not (is_helpless(mech) or is_ramming(mech) or mech.turn.mode == Mode.SPRINT or mech.unjamming)
    is_able &= not (mech.turn.has_ambushed or mech.turn.has_landed)
    return is_able and not (mech.turn.is_spotting or includes(mech.pods, Munition.HAYWIRE_POD))


@rule
def could_use_spotter(mech: Mech) -> bool:
    return includes(mech.appraisal.traits, Trait.INDIRECT) and is_on_board(mech) and can_fire(mech)


@rule
def spot(battle: Battlefield, unit: int, target: int) -> None:
    battle.mechs[unit].turn.is_spotting, battle.mechs[unit].turn.spotted = True, target
    emit(battle, Event.SPOTTED, unit, target)


@rule
def _is_awaited(battle: Battlefield, mech: Mech) -> bool:
    """Whether it can spot, for a friend who has yet to declare."""
    for friend in battle.mechs:
        if friend.side == mech.side and not friend.phase.selected and could_use_spotter(friend):
            return can_spot(mech)
    return False


@rule
def _could_spot(battle: Battlefield, unit: int, target: int) -> bool:
    """From where it stands, or is hidden."""
    mech = battle.mechs[unit]
    lurkers = peek_out(battle, mech.side) if mech.absence == Absence.HIDDEN else 0
    is_seen = are_foes(mech, battle.mechs[target]) and has_sight(battle, unit, target)
    duck_back(battle, mech.side, lurkers)
    return is_seen


@rule
def offer_spotting(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    if _is_awaited(battle, mech):
        ask(battle, Question.SPOT, mech.side, unit)
        offer(battle, Option.DECLINE)
        for target in range(battle.unit_count):
            if _could_spot(battle, unit, target):
                offer(battle, unit_choice(target))


@rule
def answer_spot(battle: Battlefield, unit: int, choice: int) -> None:
    if choice != Option.DECLINE:
        spot(battle, unit, chosen_unit(choice))


@rule
def worth_of_fire(battle: Battlefield, unit: int, target: int) -> int:
    """Of everything that it can bring to bear, in 36ths of 36ths."""
    mech, other, engagement, salvo = battle.mechs[unit], quarry_of(battle, unit, target), Engagement(), Salvo()
    if not (is_fair_game(battle, mech, target) and can_fire(mech)):
        return 0
    is_far = distance(battle.board.grid, mech.hex, hex_aimed_at(battle, target)) > mech.appraisal.reach
    if is_far and not includes(mech.appraisal.traits, Trait.ARTILLERY):
        return 0
    engage(battle, unit, target, engagement)
    plan_broadside(mech, other, engagement, salvo)
    return salvo.worth


@rule
def worth_of_best_fire(battle: Battlefield, unit: int) -> int:
    most = 0
    for target in range(battle.unit_count):
        most = max(most, worth_of_fire(battle, unit, target))
    return most


@rule
def worth_of_spotting(battle: Battlefield, unit: int, target: int) -> int:
    """What friends who have yet to declare would gain."""
    turn, side, gain = battle.mechs[unit].turn, battle.mechs[unit].side, 0
    for friend in range(battle.first_units[side], battle.first_units[side + 1]):
        if not battle.mechs[friend].phase.selected and could_use_spotter(battle.mechs[friend]):
            turn.is_spotting, turn.spotted = True, target
            spotted = worth_of_fire(battle, friend, target)
            turn.is_spotting, turn.spotted = False, 0
            gain += max(spotted - worth_of_best_fire(battle, friend), 0) if spotted > 0 else 0
    return gain


@rule
def best_to_spot(battle: Battlefield, unit: int) -> int:
    """The enemy by which its friends gain most, if that is more than it loses. Otherwise NO_UNIT."""
    best, most = NO_UNIT, int(_COST_OF_A_MODIFIER * worth_of_best_fire(battle, unit))
    for target in range(battle.unit_count):
        if _could_spot(battle, unit, target):
            worth = worth_of_spotting(battle, unit, target)
            if worth > most:
                best, most = target, worth
    return best


@rule
def spot_sensibly(battle: Battlefield, unit: int) -> None:
    """Under `assist`."""
    target = best_to_spot(battle, unit) if _is_awaited(battle, battle.mechs[unit]) else NO_UNIT
    if target != NO_UNIT:
        spot(battle, unit, target)


@rule
def has_guided_munitions(mech: Mech) -> bool:
    return includes(mech.appraisal.munitions, Munition.SEMI_GUIDED) or includes(mech.appraisal.traits, Trait.ARTILLERY)


@rule
def _designation_is_wanted(battle: Battlefield, side: int) -> bool:
    for index in range(battle.missile_count):
        if battle.mechs[battle.missiles[index].unit].side == side:
            return True
    for friend in battle.mechs:
        if friend.side == side and is_on_board(friend) and has_guided_munitions(friend):
            return True
    return has_copperheads(battle, side)


@rule
def can_designate(battle: Battlefield, mech: Mech) -> bool:
    """Under `assist`, only if its side has something to guide."""
    has_tag = includes(mech.appraisal.traits, Trait.DESIGNATOR) and is_on_board(mech) and can_fire(mech)
    return has_tag and (not battle.assist or _designation_is_wanted(battle, mech.side))


@rule
def _bears_untwisted(mech: Mech, weapon: Weapon, bearing: int) -> bool:
    """A prone 'Mech leans on whichever arm leaves the weapon free."""
    for posture in range(POSTURES if mech.prone else Posture.STRAIGHT + 1):
        if may_take(mech, posture) and bears(mech, weapon, posture, bearing):
            return True
    return False


@rule
def _designator_number(mech: Mech, index: int, engagement: Engagement) -> int:
    weapon, shot = mech.weapons[index], Shot()
    is_able = weapon.ready and has_trait(weapon.profile, Trait.DESIGNATOR)
    if not (is_able and _bears_untwisted(mech, weapon, engagement.air.sight.bearing)):
        return IMPOSSIBLE
    plan_shot(mech, index, NO_BIN, engagement, shot)
    return shot.needed


@rule
def designation_number(battle: Battlefield, unit: int, target: int) -> int:
    """Of its best TAG."""
    mech, engagement, lowest = battle.mechs[unit], Engagement(), IMPOSSIBLE
    engage(battle, unit, target, engagement)
    for index in range(mech.weapon_count):
        lowest = min(lowest, _designator_number(mech, index, engagement))
    return lowest


@rule
def offer_designation(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    ask(battle, Question.DESIGNATION, mech.side, unit)
    offer(battle, Option.HOLD)
    for target in range(battle.unit_count):
        if are_foes(mech, battle.mechs[target]) and designation_number(battle, unit, target) <= HIGHEST_ROLL:
            offer(battle, unit_choice(target))


@rule
def answer_designation(battle: Battlefield, unit: int, choice: int) -> None:
    """Each of its TAGs tries, until one hits."""
    if choice == Option.HOLD:
        return
    mech, target, engagement = battle.mechs[unit], chosen_unit(choice), Engagement()
    engage(battle, unit, target, engagement)
    fix_veer(battle, unit, target, engagement.air.sight.veer)
    for index in range(mech.weapon_count):
        needed = _designator_number(mech, index, engagement)
        if needed <= HIGHEST_ROLL and passes(battle, Event.DESIGNATED, unit, needed, target, index):
            battle.mechs[target].turn.is_designated = True
            if can_spot(mech):
                spot(battle, unit, target)
            return
