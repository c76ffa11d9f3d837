"""What a hit does to a person: its location, wounds, adrenaline and shock."""

from mechgym.core.compiler import rule
from mechgym.core.delta_dust.casualties import defeat
from mechgym.core.delta_dust.checks import LEAST_ROLL, MOST_ROLL, adrenaline_steps, toughness_of, two_d10
from mechgym.core.delta_dust.events import Event
from mechgym.core.delta_dust.protection import into_body
from mechgym.core.delta_dust.sheet import Character, Component
from mechgym.core.delta_dust.state import Battlefield, Unit
from mechgym.core.delta_dust.terms import Fate, Location
from mechgym.core.events import emit

_BASE_THRESHOLD = 12
_FATAL_MARGIN = 10
_VITALS_ROLLS, _VITALS_SHOCK = (17, 19, 20), 4
_MOST_WOUNDS = 99
_LOCATIONS = (  # by the roll, from 2
    *[Location.LEGS] * 3,
    *[Location.ARMS] * 2,
    *[Location.LEGS] * 3,
    Location.ARMS,
    Location.LEGS,
    *[Location.TORSO] * 6,
    *[Location.HEAD] * 3,
)


@rule
def location_at(roll: int) -> int:
    return int(_LOCATIONS[roll - LEAST_ROLL])


@rule
def extra_shock_at(roll: int) -> int:
    return _VITALS_SHOCK * (roll in _VITALS_ROLLS)


@rule
def shock_threshold(character: Character) -> int:
    """The most that its shock roll may show."""
    return _BASE_THRESHOLD + 2 * toughness_of(character) - character.wounds + adrenaline_steps(character)


@rule
def wound(battle: Battlefield, unit: Unit, location: int, wounds: int, extra_shock: int, source: Unit) -> None:
    """Each wound brings a point of Adrenaline."""
    pilot = unit.sheet.pilot
    emit(battle, Event.WOUNDED, unit.number, location, wounds)
    if wounds == 0:
        return
    pilot.wounds = pilot.adrenaline = min(pilot.wounds + wounds, _MOST_WOUNDS)
    roll, threshold = two_d10(battle.dice) + extra_shock, shock_threshold(pilot)
    emit(battle, Event.SHOCK_ROLLED, unit.number, roll, threshold)
    if roll > threshold:
        defeat(battle, unit, Fate.DEAD if roll - threshold >= _FATAL_MARGIN else Fate.IN_SHOCK, source)


@rule
def hit_person(battle: Battlefield, attacker: Unit, target: Unit, weapon: Component, damage: int) -> int:
    """A better hit strikes higher. Returns the wounds."""
    roll = min(two_d10(battle.dice) + battle.attack.hit, MOST_ROLL)
    wounds = min(into_body(battle, target, weapon, location_at(roll), damage), _MOST_WOUNDS)
    wound(battle, target, location_at(roll), wounds, extra_shock_at(roll), attacker)
    return wounds
