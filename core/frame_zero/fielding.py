"""Who fields what next: defence to offence to defence ("Fielding Companies")."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_hex, chosen_unit, hex_choice, offer, settle_on, unit_choice
from mechgym.core.dice import below
from mechgym.core.events import emit
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.objective import place_objective
from mechgym.core.frame_zero.placement import (
    ADVANCE_FRAMES,
    frames_fielded,
    has_room,
    mark_defenders_reach,
    may_place,
    nearest_station,
)
from mechgym.core.frame_zero.questions import Question
from mechgym.core.frame_zero.scoring import frames_of
from mechgym.core.frame_zero.sites import best_frame_to_field, best_site
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.stations import settle_stations
from mechgym.core.frame_zero.systems import is_standing
from mechgym.core.frame_zero.table import put_frame, put_station
from mechgym.core.frame_zero.terms import Stage, Step
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT

_NONE_LEFT = -1
_STATION_STAGES = (Stage.DEFENSE_STATIONS, Stage.OFFENSE_STATIONS)
_DEFENSE_STAGES = (Stage.DEFENSE_STATIONS, Stage.ADVANCE_FRAMES, Stage.FINAL_DEFENSE)
_SITES_WEIGHED, _SITES_TRIED = 48, 300  # by `assist`, which so varies its fielding and keeps a reset short


@rule
def _unplaced_station(battle: Battlefield, side: int) -> int:
    for index in range(len(battle.stations)):
        if battle.stations[index].owner == side and battle.stations[index].hex == NO_HEX:
            return index
    return _NONE_LEFT


@rule
def _has_more_to_place(battle: Battlefield, side: int) -> bool:
    if (side == battle.order[0]) != (battle.stage in _DEFENSE_STAGES):
        return False
    if battle.stage in _STATION_STAGES:
        return _unplaced_station(battle, side) != _NONE_LEFT
    if battle.stage == Stage.POINT_FRAME:
        return side == battle.order[battle.side_count - 1] and frames_fielded(battle, side) == 0
    due = ADVANCE_FRAMES if battle.stage == Stage.ADVANCE_FRAMES else frames_of(battle, side)
    return frames_fielded(battle, side) < due


@rule
def field_next(battle: Battlefield, turn: int) -> None:
    """Turns go round from the lowest score up. A stage ends when nobody has more to place in it."""
    if battle.stage == Stage.BATTLE:
        place_objective(battle)
        settle_stations(battle)
        push(battle, Step.BEGIN_ROUND)
        return
    for later in range(turn, turn + battle.side_count):
        side = battle.order[battle.side_count - 1 - later % battle.side_count]
        if _has_more_to_place(battle, side):
            push(battle, Step.FIELD, amount=later + 1)
            if battle.stage in _STATION_STAGES:
                _offer_sites(battle, Question.STATION_SITE, side, NO_UNIT)
            else:
                _offer_frames(battle, side)
            return
    push(battle, Step.FIELD, amount=turn if battle.stage == Stage.POINT_FRAME else 0)
    battle.stage += 1  # type: ignore[assignment]


@rule
def _offer_frames(battle: Battlefield, side: int) -> None:
    ask(battle, Question.FIELDING, side)
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        if is_standing(battle.frames[unit]) and battle.frames[unit].hex == NO_HEX:
            offer(battle, unit_choice(unit))
    if battle.assist:
        settle_on(battle, best_frame_to_field(battle))


@rule
def answer_fielding(battle: Battlefield, side: int, choice: int) -> None:
    _offer_sites(battle, Question.FRAME_SITE, side, chosen_unit(choice))


@rule
def _offer_least_wrong_sites(battle: Battlefield, unit: int) -> None:
    """Where no hex meets the rule: for the offence's frames the farthest from the defender, and otherwise any."""
    is_offense, farthest = battle.stage in (Stage.POINT_FRAME, Stage.OFFENSE_FRAMES), 0
    for hex in range(len(battle.table.ground)):
        clearance = nearest_station(battle, battle.order[0], hex) if is_offense else 0
        if has_room(battle, unit, hex) and clearance >= farthest:
            battle.decision.count *= clearance == farthest
            farthest = clearance
            offer(battle, hex_choice(hex))


@rule
def _offer_sites(battle: Battlefield, question: int, side: int, unit: int) -> None:
    ask(battle, question, side, unit)
    decision, hexes = battle.decision, len(battle.table.ground)
    for _ in range(_SITES_TRIED if battle.assist else 0):
        hex = below(battle.dice, hexes)
        if decision.count < _SITES_WEIGHED and may_place(battle, side, unit, hex):
            offer(battle, hex_choice(hex))
    for hex in range(0 if decision.count else hexes):
        if may_place(battle, side, unit, hex):
            offer(battle, hex_choice(hex))
    if decision.count == 0:
        _offer_least_wrong_sites(battle, unit)
    if battle.assist:
        settle_on(battle, best_site(battle))


@rule
def answer_site(battle: Battlefield, side: int, unit: int, choice: int) -> None:
    hex = chosen_hex(choice)
    if unit == NO_UNIT:
        put_station(battle, _unplaced_station(battle, side), hex)
        emit(battle, Event.PLACED_STATION, NO_UNIT, side, hex)
    else:
        put_frame(battle, unit, hex)
        emit(battle, Event.FIELDED, unit, hex)
    if battle.stage < Stage.POINT_FRAME:
        mark_defenders_reach(battle, hex)
