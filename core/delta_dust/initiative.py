"""Strategic and tactical initiative, positioning, and the order that it sets."""

from mechgym.core.compiler import rule
from mechgym.core.delta_dust.checks import Check, roll_check, skill_check
from mechgym.core.delta_dust.contacts import track
from mechgym.core.delta_dust.events import Event
from mechgym.core.delta_dust.motion import A_LEVEL, local_speed
from mechgym.core.delta_dust.state import Battlefield, Unit, is_fielded
from mechgym.core.delta_dust.terms import Attribute, Difficulty, Progress, Skill
from mechgym.core.dice import Dice, below
from mechgym.core.events import emit
from mechgym.core.state import NO_UNIT

UNSEEN_BONUS = 5  # to the positioning of a unit that is not detected
_POINTS_A_BONUS = 3
_TIE_BREAKS = 1000
_LEAST_LEADS = (1, 3, 6, 10, 15, 21, 28, 36, 45, 55)  # for each bonus in the positioning table


@rule
def positioning_bonus(lead: int) -> int:
    """Negative for the unit that is behind."""
    bonus = 0
    for least in _LEAST_LEADS:
        bonus += abs(lead) >= least
    return bonus if lead > 0 else -bonus


@rule
def edge_over(unit: Unit, other: Unit) -> int:
    return positioning_bonus(unit.positioning - other.positioning)


@rule
def _command_roll(battle: Battlefield, side: int, difficulty: int, bonus: int) -> int:
    """A side's first unit is its leader's."""
    leader = battle.units[battle.first_units[side]].sheet.pilot
    return roll_check(battle.dice, skill_check(leader, difficulty, Attribute.CHARISMA, Skill.COMMAND, bonus))


@rule
def _planning_of(battle: Battlefield, side: int) -> int:
    total = battle.commands[side].planning
    for number in range(battle.first_units[side] + 1, battle.first_units[side + 1]):
        total += battle.units[number].sheet.pilot.skills[Skill.COMMAND]
    return total


@rule
def _roll_off(battle: Battlefield, difficulty: int, first_bonus: int, second_bonus: int) -> tuple[int, int]:
    """The winner, and what it has won."""
    lead = _command_roll(battle, 0, difficulty, first_bonus) - _command_roll(battle, 1, difficulty, second_bonus)
    return int(lead < 0), abs(lead) // _POINTS_A_BONUS


@rule
def roll_initiative(battle: Battlefield) -> None:
    planner, head_start = 0, 0
    if battle.has_strategy:
        planner, head_start = _roll_off(battle, Difficulty.BALANCED, _planning_of(battle, 0), _planning_of(battle, 1))
        emit(battle, Event.OUTPLANNED, NO_UNIT, planner, head_start)
    winner, bonus = _roll_off(battle, Difficulty.LIMITED, head_start * (planner == 0), head_start * (planner == 1))
    battle.commands[winner].bonus = bonus * battle.commands[winner].is_organised
    emit(battle, Event.OUTLED, NO_UNIT, winner, battle.commands[winner].bonus)


@rule
def positioning_check(battle: Battlefield, unit: Unit) -> Check:
    bonus = local_speed(battle, unit) + battle.commands[unit.side].bonus + A_LEVEL * unit.turn.dive_speed
    bonus += UNSEEN_BONUS * (not unit.is_detected)
    return skill_check(unit.sheet.pilot, Difficulty.LIMITED, Attribute.CLARITY, Skill.ELECTRONICS, bonus)


@rule
def position(battle: Battlefield, unit: Unit, dice: Dice) -> None:
    unit.positioning = roll_check(dice, positioning_check(battle, unit))
    unit.tie_break = below(dice, _TIE_BREAKS)


@rule
def roll_positioning(battle: Battlefield) -> None:
    for unit in battle.units:
        if is_fielded(unit):
            position(battle, unit, battle.dice)
            unit.progress = Progress.TO_DECLARE
            track(battle, unit, Event.POSITIONED, unit.positioning)


@rule
def is_ahead_of(unit: Unit, other: Unit) -> bool:
    if unit.positioning != other.positioning:
        return unit.positioning > other.positioning
    return unit.tie_break > other.tie_break if unit.tie_break != other.tie_break else unit.number < other.number


@rule
def next_in_order(battle: Battlefield, progress: int, wants_best: bool) -> int:
    """The best or the worst positioned of the units that have got so far, or NO_UNIT."""
    found = NO_UNIT
    for unit in battle.units:
        if (
            is_fielded(unit)
            and unit.progress == progress
            and (found == NO_UNIT or is_ahead_of(unit, battle.units[found]) == wants_best)
        ):
            found = unit.number
    return found
