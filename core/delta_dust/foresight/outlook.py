"""How a unit would fare in another hex: in this turn, by what has been declared, and in the next."""

from typing import Annotated, NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import I16, Array, Record, rule
from mechgym.core.delta_dust.arcs import arc_presented, arc_struck
from mechgym.core.delta_dust.declaration import firing_hex
from mechgym.core.delta_dust.execution import is_attacking
from mechgym.core.delta_dust.foresight.harm import best_harm, forecast, ready_weapons, usual_edge, weapons_next_turn
from mechgym.core.delta_dust.initiative import edge_over, is_ahead_of
from mechgym.core.delta_dust.motion import brackets_of
from mechgym.core.delta_dust.odds import Setting, is_melee, penalty_now
from mechgym.core.delta_dust.questions import FIRST_WEAPON
from mechgym.core.delta_dust.state import Battlefield, Unit, gap_between, is_fielded, known
from mechgym.core.delta_dust.terms import ARCS, FAR, Arc, Progress
from mechgym.core.hexes import distance
from mechgym.core.state import NO_UNIT

_FOES, _RANGES = 6, 16  # the most that are weighed
_STAYS = 0.75  # the chance that a foe which acts earlier is still within reach afterwards
_UNKNOWN = 0.0


class Rival(Record):
    """Harm is worked out once for each range and arc, and kept plus 1."""

    number: I16
    now: Annotated[Array[float], _RANGES * ARCS]
    later: Annotated[Array[float], _RANGES]
    threat: Annotated[Array[float], _RANGES * ARCS]


class Outlook(Record):
    number: I16
    count: I16
    friends: I16  # on the field, itself included
    rivals: Annotated[Array[Rival], _FOES]  # the nearest first


class Prospect(NamedTuple):
    dealt: float  # by its best attack in this turn
    taken: float  # from the attacks that are declared on it
    later: float  # by its best attack in the next turn, after another move
    exposure: float  # its share of what its foes could do then
    nearest: int


@rule
def _nearest_but(battle: Battlefield, unit: Unit, passed: int) -> int:
    """Foes that are detected come before those that are lost."""
    best, least = NO_UNIT, FAR * 2
    for number in range(battle.unit_count):
        other = known(battle, unit.side, number)
        if other.side != unit.side and is_fielded(other) and not includes(passed, number):
            gap = gap_between(battle, unit, other) + FAR * (not other.is_detected)
            best, least = (number, gap) if gap < least else (best, least)
    return best


@rule
def survey(battle: Battlefield, outlook: Outlook, unit: Unit) -> None:
    outlook.number, passed = unit.number, 0
    for number in range(battle.first_units[unit.side], battle.first_units[unit.side + 1]):
        outlook.friends += is_fielded(battle.units[number])
    for _ in range(_FOES):
        number = _nearest_but(battle, unit, passed)
        if number != NO_UNIT:
            outlook.rivals[outlook.count].number = number
            outlook.count, passed = outlook.count + 1, passed | 1 << number


@rule
def will_have_moved(battle: Battlefield, unit: Unit, other: Unit) -> bool:
    """Whether the other is yet to make a move that comes before this unit's action."""
    return (
        battle.cycle == 0
        and other.progress == Progress.TO_DECLARE
        and battle.has_declarations
        and is_ahead_of(other, unit)
    )


@rule
def _dealt_now(battle: Battlefield, rival: Rival, unit: Unit, other: Unit, destination: int) -> float:
    hex, edge = firing_hex(battle, unit, destination, other.hex), edge_over(unit, other)
    gap, arc = (
        distance(battle.grid, hex, other.hex),
        arc_presented(battle, other, hex, other.came_from, other.hex, edge),
    )
    key = min(gap, _RANGES - 1) * ARCS + arc
    if rival.now[key] == _UNKNOWN:
        setting = Setting(gap, arc, edge, 0, other.turn.attacks_drawn)
        rival.now[key] = 1.0 + best_harm(battle, unit, other, setting, ready_weapons(unit))
    return (rival.now[key] - 1.0) * (_STAYS if will_have_moved(battle, unit, other) else 1.0)


@rule
def _dealt_later(battle: Battlefield, rival: Rival, unit: Unit, other: Unit, gap: int) -> float:
    key = min(gap, _RANGES - 1)
    if rival.later[key] == _UNKNOWN:
        setting = Setting(max(gap - brackets_of(battle, unit), 0), Arc.FORE, usual_edge(battle, unit, other), 0, 0)
        rival.later[key] = 1.0 + best_harm(battle, unit, other, setting, weapons_next_turn(unit))
    return rival.later[key] - 1.0


@rule
def _threat_later(battle: Battlefield, rival: Rival, unit: Unit, other: Unit, gap: int, arc: int) -> float:
    key = min(gap, _RANGES - 1) * ARCS + arc
    if rival.threat[key] == _UNKNOWN:
        setting = Setting(max(gap - brackets_of(battle, other), 0), arc, usual_edge(battle, other, unit), 0, 0)
        rival.threat[key] = 1.0 + best_harm(battle, other, unit, setting, weapons_next_turn(other))
    return rival.threat[key] - 1.0


@rule
def has_declared_on(other: Unit, unit: Unit) -> bool:
    return other.progress == Progress.DECLARED and is_attacking(other) and other.orders.target == unit.number


@rule
def declared_harm(battle: Battlefield, other: Unit, unit: Unit, destination: int, extra_penalty: int) -> float:
    """Of the attack that the other has declared on this unit, once this one has made its move."""
    weapon, edge = other.sheet.components[other.orders.option - FIRST_WEAPON], edge_over(other, unit)
    hex = firing_hex(battle, other, other.orders.destination, destination)
    start = unit.hex if battle.cycle == 0 else unit.came_from
    arc = arc_struck(other, unit, weapon, arc_presented(battle, unit, hex, start, destination, edge))
    setting = Setting(
        distance(battle.grid, hex, destination),
        arc,
        edge,
        penalty_now(battle, other) + extra_penalty,
        unit.turn.attacks_drawn,
    )
    return forecast(battle, other, unit, weapon, setting).harm


@rule
def prospect_at(battle: Battlefield, outlook: Outlook, hex: int) -> Prospect:
    unit = battle.units[outlook.number]
    dealt, taken, later, exposure, nearest = 0.0, 0.0, 0.0, 0.0, FAR
    for index in range(outlook.count):
        rival = outlook.rivals[index]
        other = known(battle, unit.side, rival.number)
        there = other.orders.destination if other.progress == Progress.DECLARED else other.hex
        gap = distance(battle.grid, hex, there)
        nearest = min(nearest, gap) if other.is_detected or index == 0 else nearest
        if other.is_detected:
            dealt = max(dealt, _dealt_now(battle, rival, unit, other, hex))
            later = max(later, _dealt_later(battle, rival, unit, other, gap))
            exposure += _threat_later(
                battle, rival, unit, other, gap, arc_presented(battle, unit, there, unit.hex, hex, 0)
            )
        if has_declared_on(other, unit):
            taken += declared_harm(battle, other, unit, hex, 0)
    return Prospect(dealt, taken, later, exposure / max(outlook.friends, 1), nearest)


@rule
def threat_in_this_turn(battle: Battlefield, outlook: Outlook, melee_penalty: int, ranged_penalty: int) -> float:
    """From attacks that are declared on it, and its share of those to come. The penalties are on its foes' rolls."""
    unit, total = battle.units[outlook.number], 0.0
    for index in range(outlook.count):
        other = known(battle, unit.side, outlook.rivals[index].number)
        if has_declared_on(other, unit):
            penalty = (
                melee_penalty
                if is_melee(other.sheet.components[other.orders.option - FIRST_WEAPON])
                else ranged_penalty
            )
            total += declared_harm(battle, other, unit, unit.orders.destination, penalty)
        elif other.is_detected and (other.progress == Progress.TO_DECLARE or not other.is_classified):
            gap = max(gap_between(battle, unit, other) - brackets_of(battle, other) * (battle.cycle == 0), 0)
            total += _worst_of(battle, other, unit, gap, melee_penalty, ranged_penalty) / outlook.friends
    return total


@rule
def _worst_of(battle: Battlefield, other: Unit, unit: Unit, gap: int, melee_penalty: int, ranged_penalty: int) -> float:
    worst, weapons = 0.0, ready_weapons(other)
    for index in range(other.sheet.component_count):
        penalty = melee_penalty if is_melee(other.sheet.components[index]) else ranged_penalty
        setting = Setting(gap, Arc.FORE, edge_over(other, unit), penalty, unit.turn.attacks_drawn)
        worst = max(worst, best_harm(battle, other, unit, setting, weapons & 1 << index))
    return worst
