"""Declaring physical attacks, whom and then how, and resolving them (pp. 34-40)."""

from mechgym.core.battletech.blows import plan_blow
from mechgym.core.battletech.condition import are_foes
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.hit_location import count_attack, land_attack
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.state import Battlefield, Blow, Mech
from mechgym.core.battletech.terms import HitTable, Location, Strike
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, offer, unit_choice
from mechgym.core.hexes import distance

BLOW_OPTIONS = tuple(range(Option.PUNCH_LEFT, Option.CHOP_LOW + 1))


@rule
def is_in_contact(battle: Battlefield, mech: Mech) -> bool:
    for other in battle.mechs:
        if are_foes(mech, other) and distance(battle.board.grid, mech.hex, other.hex) == 1:
            return True
    return False


@rule
def plan_option(battle: Battlefield, unit: int, target: int, option: int, first: Blow, second: Blow) -> bool:
    """The one or two blows that an option stands for, if it is legal."""
    mech = battle.mechs[unit]
    second.strike = Strike.NONE
    thrown = mech.turn.blows[0]
    if thrown.strike != Strike.NONE:  # only the other fist may follow, at someone else
        other_fist = Option.PUNCH_RIGHT if thrown.limb == Location.LEFT_ARM else Option.PUNCH_LEFT
        if option != other_fist or target == thrown.target:
            return False
    match option:
        case Option.PUNCH_LEFT | Option.PUNCH_RIGHT:
            arm = Location.LEFT_ARM if option == Option.PUNCH_LEFT else Location.RIGHT_ARM
            return plan_blow(battle, unit, target, Strike.PUNCH, arm, HitTable.FULL, first)
        case Option.PUNCH_BOTH:
            has_left = plan_blow(battle, unit, target, Strike.PUNCH, Location.LEFT_ARM, HitTable.FULL, first)
            return has_left and plan_blow(battle, unit, target, Strike.PUNCH, Location.RIGHT_ARM, HitTable.FULL, second)
        case Option.KICK_LEFT | Option.KICK_RIGHT:
            leg = Location.LEFT_LEG if option == Option.KICK_LEFT else Location.RIGHT_LEG
            return plan_blow(battle, unit, target, Strike.KICK, leg, HitTable.FULL, first)
    aim = (
        HitTable.PUNCH if option == Option.CHOP_HIGH else HitTable.KICK if option == Option.CHOP_LOW else HitTable.FULL
    )
    if plan_blow(battle, unit, target, Strike.CHOP, Location.RIGHT_ARM, aim, first):
        return True
    return plan_blow(battle, unit, target, Strike.CHOP, Location.LEFT_ARM, aim, first)


@rule
def can_strike(battle: Battlefield, unit: int, target: int) -> bool:
    mech, other, first, second = battle.mechs[unit], battle.mechs[target], Blow(), Blow()
    if not are_foes(mech, other) or distance(battle.board.grid, mech.hex, other.hex) != 1:
        return False
    for option in BLOW_OPTIONS:
        if plan_option(battle, unit, target, option, first, second):
            return True
    return False


@rule
def offer_blow_targets(battle: Battlefield, unit: int) -> None:
    ask(battle, Question.BLOW_TARGET, battle.mechs[unit].side, unit)
    offer(battle, Option.HOLD)
    for target in range(battle.unit_count):
        if can_strike(battle, unit, target):
            offer(battle, unit_choice(target))


@rule
def answer_blow_target(battle: Battlefield, unit: int, choice: int) -> None:
    if choice == Option.HOLD:
        return
    target, first, second = chosen_unit(choice), Blow(), Blow()
    ask(battle, Question.BLOW, battle.mechs[unit].side, unit, target)
    offer(battle, Option.HOLD)
    for option in BLOW_OPTIONS:
        if plan_option(battle, unit, target, option, first, second):
            offer(battle, option)


@rule
def answer_blow(battle: Battlefield, unit: int, target: int, option: int) -> None:
    if option == Option.HOLD:
        return
    blows, first, second = battle.mechs[unit].turn.blows, Blow(), Blow()
    plan_option(battle, unit, target, option, first, second)
    if blows[0].strike != Strike.NONE:
        blows[1] = first
        return
    blows[0] = first
    blows[1] = second
    if first.strike == Strike.PUNCH and second.strike == Strike.NONE:
        offer_blow_targets(battle, unit)


@rule
def resolve_blows(battle: Battlefield, unit: int) -> None:
    """Whoever is kicked must roll to stay up, and so must whoever kicks and misses."""
    for blow in battle.mechs[unit].turn.blows:
        if blow.strike != Strike.NONE:
            is_hit = passes(battle, Event.STRUCK, unit, blow.needed, blow.target, blow.strike)
            count_attack(battle, unit, blow.target, is_hit)
            if is_hit:
                land_attack(battle, unit, blow.target, blow.damage, blow.damage, blow.direction, blow.table, blow.cover)
            if blow.strike == Strike.KICK:
                battle.mechs[blow.target if is_hit else unit].phase.rolls_due += 1
