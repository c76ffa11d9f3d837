"""Before its weapons are declared, without `assist`: divided lines, and then a twist, a flip or a club."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import are_foes, can_fire, may_attack
from mechgym.core.battletech.damage.piloting import passes_piloting
from mechgym.core.battletech.designs.hardware import Trait
from mechgym.core.battletech.fire.arcs import POSTURES, may_take, most_twist
from mechgym.core.battletech.fire.declaring import take_posture
from mechgym.core.battletech.fire.engagements import look_as_target_would
from mechgym.core.battletech.fire.manual_fire import may_fire_blindly
from mechgym.core.battletech.fire.sight import (
    Sightline,
    direction_of,
    fix_veer,
    look_between,
    obstruction,
    veer_between,
)
from mechgym.core.battletech.fire.underwater import veer_under_water
from mechgym.core.battletech.landscape.ground import is_plain
from mechgym.core.battletech.melee.clubs import club_within_reach, find_club
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import plays_by
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Club, Hazard, OptionalRule, Posture, Step, Veer
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.hexes import distance, is_divided, line_between


@rule
def _is_within_reach(battle: Battlefield, unit: int, target: int) -> bool:
    """Of a weapon or a fist."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    reach = mech.appraisal.reach if can_fire(mech) else 0
    return are_foes(mech, other) and distance(battle.board.grid, mech.hex, other.hex) <= max(reach, 1)


@rule
def _veer_matters(battle: Battlefield, unit: int, target: int) -> bool:
    """To this attack, or to one that comes back along the same line."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    if not is_divided(line_between(battle.board.grid, mech.hex, other.hex)):
        return False
    if veer_under_water(battle.board, mech, other) != Veer.UNDECIDED:
        return True
    left, right = Sightline(), Sightline()
    look_between(battle, unit, target, Veer.LEFT, left)
    look_between(battle, unit, target, Veer.RIGHT, right)
    if not (left.visible and right.visible):
        return left.visible != right.visible
    if obstruction(left) != obstruction(right) or left.cover != right.cover or left.own_cover != right.own_cover:
        return True
    if direction_of(left, other.facing) != direction_of(right, other.facing):
        return True
    look_between(battle, target, unit, Veer.LEFT, left)
    look_between(battle, target, unit, Veer.RIGHT, right)
    return direction_of(left, mech.facing) != direction_of(right, mech.facing)


@rule
def settle_lines(battle: Battlefield, unit: int, first: int) -> None:
    """Each enemy on a divided line says which way it runs. Then the attacker takes its posture."""
    if not may_attack(battle.mechs[unit]):
        if may_fire_blindly(battle.mechs[unit]):
            push(battle, Step.AIM_WEAPON, unit, 0)
        return
    for target in range(first, battle.unit_count):
        is_open = _is_within_reach(battle, unit, target) and veer_between(battle, unit, target) == Veer.UNDECIDED
        if is_open and _veer_matters(battle, unit, target):
            sight = Sightline()
            look_as_target_would(battle, unit, target, sight)
            push(battle, Step.SETTLE_LINE, unit, target + 1)
            ask(battle, Question.LINE, battle.mechs[target].side, target, unit)
            offer(battle, Option.LINE_LEFT if sight.veer == Veer.LEFT else Option.LINE_RIGHT)
            offer(battle, Option.LINE_RIGHT if sight.veer == Veer.LEFT else Option.LINE_LEFT)
            return
    offer_postures(battle, unit)


@rule
def veer_named(option: int) -> int:
    return Veer.LEFT if option == Option.LINE_LEFT else Veer.RIGHT


@rule
def answer_line(battle: Battlefield, unit: int, attacker: int, option: int) -> None:
    fix_veer(battle, attacker, unit, veer_named(option))


@rule
def offer_postures(battle: Battlefield, unit: int) -> None:
    """With no enemy in reach, and no anti-missile system to turn, only the first that it may take."""
    mech, has_choice = battle.mechs[unit], False
    if mech.prone and not can_fire(mech):
        return
    for target in range(battle.unit_count):
        has_choice |= _is_within_reach(battle, unit, target)
    has_choice |= not is_plain(battle.board)  # there may be hexes to attack
    has_choice |= includes(mech.appraisal.traits, Trait.ARTILLERY) or includes(
        mech.appraisal.traits, Trait.ANTI_MISSILE
    )
    ask(battle, Question.POSTURE, mech.side, unit)
    for posture in range(POSTURES):
        if may_take(mech, posture) and (has_choice or battle.decision.count == 0):
            offer(battle, Option.STRAIGHT + posture)
    if club_within_reach(battle.board, mech) != Club.NONE and not mech.turn.is_ambushing:
        offer(battle, Option.FIND_CLUB)


@rule
def answer_posture(battle: Battlefield, unit: int, option: int) -> None:
    mech, posture = battle.mechs[unit], option - Option.STRAIGHT
    if option == Option.FIND_CLUB:
        find_club(battle, unit)
        return
    take_posture(battle, unit, posture)
    push(battle, Step.AIM_WEAPON, unit, 0)
    may_do_both = plays_by(mech, OptionalRule.EXPANDED_ARM_FLIPPING) and may_take(mech, Posture.FLIP_ARMS)
    if may_do_both and Posture.STRAIGHT < posture <= Posture.FLIP_ARMS and most_twist(mech) > 0:
        ask(battle, Question.SECOND_POSTURE, mech.side, unit)
        offer(battle, Option.DECLINE)
        for second in range(Option.TWIST_LEFT, Option.FLIP_ARMS + 1):
            if (second == Option.FLIP_ARMS) != (option == Option.FLIP_ARMS):
                offer(battle, second)


@rule
def with_second_posture(posture: int, option: int) -> int:
    if option == Option.DECLINE:
        return posture
    twist = min(posture, option - Option.STRAIGHT)
    return Posture.TWIST_LEFT_FLIPPED + twist - Posture.TWIST_LEFT


@rule
def answer_second_posture(battle: Battlefield, unit: int, option: int) -> None:
    if option != Option.DECLINE and passes_piloting(battle, unit, Hazard.CONTORTION):
        take_posture(battle, unit, with_second_posture(battle.mechs[unit].turn.posture, option))
