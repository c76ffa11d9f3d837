"""Declaring physical attacks: whom, and then how (pp. 34-40). A 'Mech picks itself to brush off pods."""

from mechgym.core.agenda import push
from mechgym.core.battletech.cargo import has_claw
from mechgym.core.battletech.condition import are_foes, first_leg, is_ramming, may_attack
from mechgym.core.battletech.fire.site_fire import is_sensible
from mechgym.core.battletech.gear import has_large_pods
from mechgym.core.battletech.landscape.ground import is_plain
from mechgym.core.battletech.melee.blows import plan_blow, plan_brush, unpowered_damage
from mechgym.core.battletech.melee.rams import plan_charge_at_wall
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.record_sheet import Blow, Mech
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.targets import ground_target, is_ground, pick_of, quarry_of
from mechgym.core.battletech.terms import LOCATIONS, Club, HitTable, Location, Purpose, Step, Strike
from mechgym.core.battletech.terrain import is_inside, level_of
from mechgym.core.battletech.urban.structures import is_same_building
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_hex, chosen_unit, is_hex, offer, unit_choice
from mechgym.core.dice import ways_to_roll
from mechgym.core.hexes import NO_HEX, distance, neighbour
from mechgym.core.state import NO_UNIT

BLOW_OPTIONS = tuple(range(Option.PUNCH_LEFT, Option.CHARGE_BUILDING + 1))

_FISTS = (Strike.PUNCH, Strike.CLAW)


@rule
def _wall_at_hand(battle: Battlefield, mech: Mech, way: int) -> int:
    """As a target, or NO_UNIT."""
    hex = neighbour(battle.board.grid, mech.hex, way)
    if hex == NO_HEX or battle.board.terrain[hex].height == 0:
        return NO_UNIT
    is_wanted = not battle.assist or is_sensible(battle, mech.side, hex, Purpose.DEMOLISH)
    return ground_target(hex, Purpose.DEMOLISH) if is_wanted else NO_UNIT


@rule
def blow_target_named(choice: int) -> int:
    return ground_target(chosen_hex(choice), Purpose.DEMOLISH) if is_hex(choice) else chosen_unit(choice)


@rule
def has_business(battle: Battlefield, mech: Mech) -> bool:
    """Whether it might need the Physical Attack Phase."""
    for other in battle.mechs:
        if are_foes(mech, other) and distance(battle.board.grid, mech.hex, other.hex) == 1:
            return True
    for way in range(0 if is_plain(battle.board) else 6):
        if _wall_at_hand(battle, mech, way) != NO_UNIT:
            return True
    return is_ramming(mech) or has_large_pods(mech)


@rule
def _plan_fist(battle: Battlefield, unit: int, target: int, arm: int, blow: Blow) -> bool:
    mech = battle.mechs[unit]
    if target == unit:
        return plan_brush(battle, unit, arm, blow)
    strike = Strike.CLAW if has_claw(mech.sections[arm]) else Strike.PUNCH
    return plan_blow(battle, unit, target, strike, arm, HitTable.FULL, blow)


@rule
def _plan_fists(battle: Battlefield, unit: int, target: int, option: int, first: Blow, second: Blow) -> bool:
    if option != Option.PUNCH_BOTH:
        return _plan_fist(battle, unit, target, Location.LEFT_ARM + option - Option.PUNCH_LEFT, first)
    has_left = _plan_fist(battle, unit, target, Location.LEFT_ARM, first)
    return has_left and _plan_fist(battle, unit, target, Location.RIGHT_ARM, second) and first.strike == second.strike


@rule
def _plan_kick(battle: Battlefield, unit: int, target: int, side: int, blow: Blow) -> bool:
    for leg in range(first_leg(battle.mechs[unit]) + side, LOCATIONS, 2):
        if plan_blow(battle, unit, target, Strike.KICK, leg, HitTable.FULL, blow):
            return True
    return False


@rule
def _plan_chop(battle: Battlefield, unit: int, target: int, aim: int, blow: Blow) -> bool:
    """Of two weapons, with the one that promises more."""
    left = Blow()
    has_right = plan_blow(battle, unit, target, Strike.CHOP, Location.RIGHT_ARM, aim, blow)
    if not plan_blow(battle, unit, target, Strike.CHOP, Location.LEFT_ARM, aim, left):
        return has_right
    if not has_right or left.damage * ways_to_roll(left.needed) > blow.damage * ways_to_roll(blow.needed):
        plan_blow(battle, unit, target, Strike.CHOP, Location.LEFT_ARM, aim, blow)
    return True


@rule
def _is_within_reach(battle: Battlefield, unit: int, target: int) -> bool:
    """One that is in a building can be struck only from the same floor of it (p. 72)."""
    board, mech, other = battle.board, battle.mechs[unit], quarry_of(battle, unit, target)
    if mech.prone or not may_attack(mech):
        return False
    if target == unit or is_ground(target):
        return has_large_pods(mech) or is_ground(target)
    if not are_foes(mech, other) or other.aloft or distance(board.grid, mech.hex, other.hex) != 1:
        return False
    is_on_its_floor = is_inside(board, mech) and level_of(board, mech) == level_of(board, other)
    return not is_inside(board, other) or (is_on_its_floor and is_same_building(board, mech.hex, other.hex))


@rule
def plan_option(battle: Battlefield, unit: int, target: int, option: int, first: Blow, second: Blow) -> bool:
    """The one or two blows that an option stands for, if it is legal."""
    second.strike = Strike.NONE
    thrown = battle.mechs[unit].turn.blows[0]
    if not _is_within_reach(battle, unit, target) or (target == unit and option > Option.PUNCH_BOTH):
        return False
    if thrown.strike != Strike.NONE:  # only the other fist may follow, at someone else
        other_fist = Option.PUNCH_RIGHT if thrown.limb == Location.LEFT_ARM else Option.PUNCH_LEFT
        may_follow = option == other_fist and target != thrown.target
        return may_follow and _plan_fists(battle, unit, target, option, first, second) and first.strike == thrown.strike
    match option:
        case Option.PUNCH_LEFT | Option.PUNCH_RIGHT | Option.PUNCH_BOTH:
            return _plan_fists(battle, unit, target, option, first, second)
        case Option.KICK_LEFT | Option.KICK_RIGHT:
            return _plan_kick(battle, unit, target, option - Option.KICK_LEFT, first)
        case Option.CHARGE_BUILDING:
            return is_ground(target) and plan_charge_at_wall(battle, battle.mechs[unit], target, first)
        case Option.PUSH | Option.CLUB:
            strike = Strike.PUSH if option == Option.PUSH else Strike.CLUB
            return plan_blow(battle, unit, target, strike, Location.RIGHT_ARM, HitTable.FULL, first)
    return _plan_chop(battle, unit, target, HitTable.FULL + option - Option.CHOP, first)


@rule
def can_strike(battle: Battlefield, unit: int, target: int) -> bool:
    first, second = Blow(), Blow()
    if not _is_within_reach(battle, unit, target):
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
    for way in range(0 if is_plain(battle.board) else 6):
        wall = _wall_at_hand(battle, battle.mechs[unit], way)
        if wall != NO_UNIT and can_strike(battle, unit, wall):
            offer(battle, pick_of(wall))


@rule
def answer_blow_target(battle: Battlefield, unit: int, choice: int) -> None:
    if choice == Option.HOLD:
        return
    target, first, second = blow_target_named(choice), Blow(), Blow()
    ask(battle, Question.BLOW, battle.mechs[unit].side, unit, target)
    offer(battle, Option.HOLD)
    for option in BLOW_OPTIONS:
        if plan_option(battle, unit, target, option, first, second):
            offer(battle, option)


@rule
def answer_blow(battle: Battlefield, unit: int, target: int, option: int) -> None:
    if option == Option.HOLD:
        return
    mech, first, second = battle.mechs[unit], Blow(), Blow()
    plan_option(battle, unit, target, option, first, second)
    if mech.turn.blows[0].strike != Strike.NONE:
        mech.turn.blows[1] = first
    else:
        mech.turn.blows[0] = first
        mech.turn.blows[1] = second
        if first.strike in _FISTS and second.strike == Strike.NONE:
            push(battle, Step.DECLARE_BLOW, unit)
    if first.strike == Strike.PUSH:
        battle.mechs[target].turn.is_rammed = True
    if first.strike != Strike.CLUB and first.strike != Strike.KICK:  # it needs the hands
        mech.club = Club.NONE
    if not battle.assist:
        _offer_blade(battle, unit, first, second)


@rule
def _offer_blade(battle: Battlefield, unit: int, first: Blow, second: Blow) -> None:
    """A vibroblade that does as much without power may still be switched on, for its heat."""
    mech = battle.mechs[unit]
    is_advised = first.heat > 0 or first.extends_blade or second.extends_blade
    if is_advised or (first.strike == Strike.CHOP and mech.sections[first.limb].melee.powered_damage > 0):
        ask(battle, Question.BLADE, mech.side, unit, first.target)
        offer(battle, Option.CONFIRM if is_advised else Option.DECLINE)
        offer(battle, Option.DECLINE if is_advised else Option.CONFIRM)


@rule
def answer_blade(battle: Battlefield, unit: int, target: int, option: int) -> None:
    mech = battle.mechs[unit]
    for blow in mech.turn.blows:
        melee = mech.sections[blow.limb].melee
        if blow.strike == Strike.PUNCH and blow.target == target:
            blow.extends_blade &= option == Option.CONFIRM
        elif blow.strike == Strike.CHOP and option == Option.CONFIRM:
            blow.heat = melee.heat
        elif blow.strike == Strike.CHOP:
            is_under_water = blow.damage < melee.powered_damage
            blow.damage, blow.heat = unpowered_damage(mech, melee) >> is_under_water, 0
