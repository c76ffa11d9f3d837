"""Who enters where, who acts first, and how sides of unequal size take turns (pp. 10-12)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import is_in_fight, is_on_board
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.assisted_fire import can_hit
from mechgym.core.battletech.fire.spotting import can_designate, could_use_spotter
from mechgym.core.battletech.landscape.ground import is_plain
from mechgym.core.battletech.melee.physical import can_strike
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.quirks.handling import command_bonus
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.terms import Absence
from mechgym.core.battletech.state import MAX_FORCE, Battlefield
from mechgym.core.battletech.terms import IMPOSSIBLE, OPPOSITE_EDGE, SIDES, Edge, OptionalRule, Phase, Step
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, offer, unit_choice
from mechgym.core.dice import two_d6
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT

_LANCE = 4


@rule
def roll_initiative(battle: Battlefield) -> None:
    blue, red = 0, 0
    while blue == red:
        blue = two_d6(battle.dice) + command_bonus(battle, 0)
        red = two_d6(battle.dice) + command_bonus(battle, 1)
    battle.initiative = 0 if blue > red else 1
    emit(battle, Event.INITIATIVE, NO_UNIT, battle.initiative, max(blue, red), min(blue, red))


@rule
def offer_edges(battle: Battlefield) -> None:
    roll_initiative(battle)
    ask(battle, Question.EDGE, battle.initiative)
    for option in range(Option.EDGE_NORTH, Option.EDGE_WEST + 1):
        offer(battle, option)


@rule
def edge_named(option: int) -> int:
    return Edge.NORTH + option - Option.EDGE_NORTH


@rule
def answer_edge(battle: Battlefield, option: int) -> None:
    side, edge = battle.initiative, edge_named(option)
    battle.edges[side], battle.edges[1 - side] = edge, OPPOSITE_EDGE[edge]
    emit(battle, Event.EDGE_TAKEN, NO_UNIT, side, edge)


@rule
def _awaits_selection(battle: Battlefield, mech: Mech) -> bool:
    if battle.phase == Phase.DESIGNATION and not can_designate(battle, mech):
        return False
    may_enter = battle.phase == Phase.MOVEMENT and mech.absence == Absence.NONE
    return is_in_fight(mech) and not mech.phase.selected and (may_enter or is_on_board(mech))


@rule
def left_to_select(battle: Battlefield, side: int) -> int:
    count = 0
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        count += _awaits_selection(battle, battle.mechs[unit])
    return count


@rule
def selections_due(own: int, other: int) -> int:
    """A side with twice as many 'Mechs left selects two, with three times as many three, and so on."""
    return own if own == 0 or other == 0 else max(own // other, 1)


@rule
def _group_size(battle: Battlefield) -> int:
    """How many 'Mechs one selection moves."""
    if battle.phase != Phase.MOVEMENT:
        return 1
    if includes(battle.optional_rules, OptionalRule.MOVING_BY_SIDES):
        return MAX_FORCE
    return _LANCE if includes(battle.optional_rules, OptionalRule.MOVING_BY_LANCES) else 1


@rule
def _share_out_selections(battle: Battlefield) -> None:
    size = _group_size(battle)
    for side in range(SIDES):
        own, other = left_to_select(battle, side), left_to_select(battle, 1 - side)
        battle.selections[side] = min(size * selections_due((own + size - 1) // size, (other + size - 1) // size), own)


@rule
def _reason_to_wait(battle: Battlefield, unit: int) -> int:
    """None if it has no attack to give away, and most if it needs a spotter."""
    for target in range(battle.unit_count):
        if can_hit(battle, unit, target) if battle.phase == Phase.WEAPON_ATTACK else can_strike(battle, unit, target):
            return 1
    return 2 * (battle.phase == Phase.WEAPON_ATTACK and could_use_spotter(battle.mechs[unit]))


@rule
def _best_to_declare(battle: Battlefield, side: int) -> int:
    best, least = NO_UNIT, IMPOSSIBLE
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        if least > 0 and _awaits_selection(battle, battle.mechs[unit]):
            reason = 0 if left_to_select(battle, side) == 1 else _reason_to_wait(battle, unit)
            if reason < least:
                best, least = unit, reason
    return best


@rule
def offer_selection(battle: Battlefield) -> bool:
    """Ask for the next 'Mech, the loser of the initiative first. Returns False once all have acted."""
    for side in range(0 if is_plain(battle.board) else SIDES):  # a skid may have taken a 'Mech's turn
        battle.selections[side] = min(battle.selections[side], left_to_select(battle, side))
    if battle.selections[0] + battle.selections[1] == 0:
        _share_out_selections(battle)
    if battle.selections[0] + battle.selections[1] == 0:
        return False
    side = 1 - battle.initiative if battle.selections[1 - battle.initiative] > 0 else battle.initiative
    battle.selections[side] -= 1
    ask(battle, Question.SELECTION, side)
    if battle.assist and battle.phase != Phase.MOVEMENT:
        offer(battle, unit_choice(_best_to_declare(battle, side)))
        return True
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        if _awaits_selection(battle, battle.mechs[unit]):
            offer(battle, unit_choice(unit))
    return True


@rule
def answer_selection(battle: Battlefield, choice: int) -> None:
    unit = chosen_unit(choice)
    battle.mechs[unit].phase.selected = True
    battle.order[battle.selected_count] = unit
    battle.selected_count += 1
    push(battle, Step.SELECT)
    match battle.phase:
        case Phase.MOVEMENT:
            push(battle, Step.MOVE, unit)
        case Phase.DESIGNATION:
            push(battle, Step.DESIGNATE, unit)
        case Phase.WEAPON_ATTACK:
            push(battle, Step.DECLARE_FIRE, unit)
        case _:
            push(battle, Step.DECLARE_BLOW, unit)
