"""A unit declares its move, its action and how many it will take. Each answer leads straight to the next question."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, hex_choice, is_option, offer, unit_choice
from mechgym.core.delta_dust.checks import Check, attribute_check, roll_check, skill_check
from mechgym.core.delta_dust.criticals import is_in_one_piece
from mechgym.core.delta_dust.events import Event, report
from mechgym.core.delta_dust.hangars import has_room_for, space_used
from mechgym.core.delta_dust.initiative import is_ahead_of
from mechgym.core.delta_dust.motion import brackets_of, is_airborne, uses_thrust
from mechgym.core.delta_dust.odds import penalty_now, reaches
from mechgym.core.delta_dust.questions import FIRST_COMPONENT, FIRST_FOCUS, FIRST_PACE, FIRST_WEAPON, Option, Question
from mechgym.core.delta_dust.state import Battlefield, Unit, is_person, is_target_for, known
from mechgym.core.delta_dust.terms import ARCS, MAX_ACTIONS, NONE, Arc, Attribute, Difficulty, Progress, Purpose, Skill
from mechgym.core.delta_dust.weapons import can_charge, is_ready, needs_charging
from mechgym.core.hexes import NO_HEX, distance, hex_around, hexes_within
from mechgym.core.state import NO_UNIT

_POINTS_A_BONUS = 5


@rule
def clear_orders(unit: Unit) -> None:
    orders = unit.orders
    orders.destination, orders.option, orders.target, orders.part = unit.hex, Option.PASS, NO_UNIT, NONE


@rule
def begin_declaration(battle: Battlefield, unit: Unit) -> None:
    clear_orders(unit)
    if battle.cycle > 0:
        offer_actions(battle, unit)
        return
    brackets = brackets_of(battle, unit)
    ask(battle, Question.MOVE, unit.side, unit.number)
    offer(battle, hex_choice(unit.hex))
    for index in range(hexes_within(brackets)):
        hex = hex_around(battle.grid, unit.hex, brackets, index)
        if hex not in (NO_HEX, unit.hex):
            offer(battle, hex_choice(hex))


@rule
def declare_move(battle: Battlefield, unit: Unit, hex: int) -> None:
    unit.orders.destination = hex
    offer_actions(battle, unit)


@rule
def firing_hex(battle: Battlefield, unit: Unit, destination: int, hex: int) -> int:
    """Where it stands or where it is bound, whichever is nearer to a hex."""
    return destination if distance(battle.grid, destination, hex) <= distance(battle.grid, unit.hex, hex) else unit.hex


@rule
def may_come_near(battle: Battlefield, unit: Unit, other: Unit) -> int:
    """The least range that there could be, when it acts. Only a unit that acts earlier will have moved."""
    moves_first = battle.cycle == 0 and battle.has_declarations and is_ahead_of(other, unit)
    gap = distance(battle.grid, firing_hex(battle, unit, unit.orders.destination, other.hex), other.hex)
    return max(gap - brackets_of(battle, other) * moves_first, 0)


@rule
def is_subject(battle: Battlefield, unit: Unit, option: int, number: int) -> bool:
    other = known(battle, unit.side, number)
    if option == Option.DOCK:
        return has_room_for(battle, other, unit) and may_come_near(battle, unit, other) == 0
    weapon = unit.sheet.components[option - FIRST_WEAPON]
    return is_target_for(other, unit.side) and reaches(unit, other, weapon, may_come_near(battle, unit, other))


@rule
def needs_subject(unit: Unit, option: int) -> bool:
    return option == Option.DOCK or (
        option >= FIRST_WEAPON and not needs_charging(unit.sheet.components[option - FIRST_WEAPON])
    )


@rule
def _has_subject(battle: Battlefield, unit: Unit, option: int) -> bool:
    for number in range(battle.unit_count):
        if is_subject(battle, unit, option, number):
            return True
    return False


@rule
def _is_open(battle: Battlefield, unit: Unit, option: int) -> bool:
    match option:
        case Option.DODGE:
            return unit.turn.dodge == 0
        case Option.PARRY:
            return unit.turn.parry == 0
        case Option.PUSH:
            return uses_thrust(battle, unit) and unit.will_push == 0
        case Option.SEARCH:
            return battle.has_stealth and not unit.signature.searches
        case Option.LAUNCH:
            return space_used(battle, unit) > 0
        case Option.DOCK:
            return _has_subject(battle, unit, option)
    weapon = unit.sheet.components[option - FIRST_WEAPON]
    return (battle.cycle == 0 and can_charge(weapon)) or (is_ready(unit, weapon) and _has_subject(battle, unit, option))


@rule
def offer_actions(battle: Battlefield, unit: Unit) -> None:
    ask(battle, Question.ACTION, unit.side, unit.number)
    offer(battle, Option.PASS)
    for option in range(Option.DODGE, FIRST_WEAPON + unit.sheet.component_count):
        if _is_open(battle, unit, option):
            offer(battle, option)


@rule
def declare_action(battle: Battlefield, unit: Unit, option: int) -> None:
    unit.orders.option = option
    if not needs_subject(unit, option):
        offer_pace(battle, unit)
        return
    ask(battle, Question.TARGET, unit.side, unit.number)
    for number in range(battle.unit_count):
        if is_subject(battle, unit, option, number):
            offer(battle, unit_choice(number))


@rule
def declare_target(battle: Battlefield, unit: Unit, number: int) -> None:
    """`assist` aims at no component."""
    target, unit.orders.target = known(battle, unit.side, number), number
    ask(battle, Question.PART, unit.side, unit.number, number)
    offer(battle, Option.DECLINE)
    if battle.assist or target.side == unit.side:
        return
    for index in range(target.sheet.component_count):
        if is_in_one_piece(target.sheet.components[index], True):
            offer(battle, FIRST_COMPONENT + index)


@rule
def offer_pace(battle: Battlefield, unit: Unit) -> None:
    if battle.cycle > 0:
        complete_declaration(battle, unit)
        return
    ask(battle, Question.PACE, unit.side, unit.number)
    for more in range(1 if unit.orders.option in (Option.PASS, Option.DOCK) else MAX_ACTIONS):
        offer(battle, FIRST_PACE + more)


@rule
def declare_pace(battle: Battlefield, unit: Unit, actions: int) -> None:
    unit.turn.actions = actions
    if not (unit.sheet.has_dynamic_barriers and unit.turn.has_barrier and unit.sheet.barrier > 0):
        complete_declaration(battle, unit)
        return
    ask(battle, Question.FOCUS, unit.side, unit.number)
    offer(battle, Option.DECLINE)
    for arc in range(ARCS):
        if arc != Arc.UNDER or is_airborne(unit):
            offer(battle, FIRST_FOCUS + arc)
    for number in range(battle.unit_count):
        if is_target_for(known(battle, unit.side, number), unit.side):
            offer(battle, unit_choice(number))


@rule
def declare_focus(battle: Battlefield, unit: Unit, choice: int) -> None:
    if not is_option(choice):
        unit.turn.focus_foe = chosen_unit(choice) + 1
    elif choice != Option.DECLINE:
        unit.turn.focus_arc = choice - FIRST_FOCUS + 1
    complete_declaration(battle, unit)


@rule
def effort_check(unit: Unit, option: int, penalty: int) -> Check:
    """Of a full dodge, a full parry or a push."""
    pilot = unit.sheet.pilot
    if option == Option.PUSH:
        return attribute_check(pilot, Difficulty.STRONG, Attribute.PHYSIQUE, -penalty)
    if option == Option.DODGE:
        return skill_check(pilot, Difficulty.STRONG, Attribute.PERCEPTION, Skill.PILOTING, -penalty)
    return skill_check(
        pilot, Difficulty.STRONG, Attribute.WITS, Skill.BRAWLING if is_person(unit) else Skill.FIGHTING, -penalty
    )


@rule
def bonus_for(total: int) -> int:
    return max(total, 0) // _POINTS_A_BONUS


@rule
def _brace(battle: Battlefield, unit: Unit, option: int) -> None:
    """A dodge or a parry holds from its declaration, or it would be of no use against the better placed."""
    total = roll_check(battle.dice, effort_check(unit, option, penalty_now(battle, unit)))
    if option == Option.DODGE:
        unit.turn.dodge = bonus_for(total)
    else:
        unit.turn.parry = bonus_for(total)
    report(
        battle, Event.CHECKED, unit, Purpose.DODGE if option == Option.DODGE else Purpose.PARRY, total, bonus_for(total)
    )


@rule
def complete_declaration(battle: Battlefield, unit: Unit) -> None:
    orders = unit.orders
    unit.progress = Progress.DECLARED
    report(battle, Event.DECLARED, unit, orders.option, orders.target, orders.destination, unit.turn.actions)
    if orders.option in (Option.DODGE, Option.PARRY):
        _brace(battle, unit, orders.option)
    elif orders.option >= FIRST_WEAPON and unit.sheet.components[orders.option - FIRST_WEAPON].is_external:
        unit.turn.carried = orders.option - FIRST_WEAPON + 1
