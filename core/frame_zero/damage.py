"""The five damage charts, and what damage does to terrain and to frames ("How Much Damage?")."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_hex, hex_choice, is_hex, offer
from mechgym.core.dice import d6
from mechgym.core.events import emit
from mechgym.core.frame_zero.cover import Cover
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.questions import Option, Question
from mechgym.core.frame_zero.scoring import recount
from mechgym.core.frame_zero.state import Battlefield, Frame
from mechgym.core.frame_zero.stations import settle_stations
from mechgym.core.frame_zero.systems import covers_safely, is_standing, system_count
from mechgym.core.frame_zero.table import build, has_room_for_frame, measure, note_cover, put_frame
from mechgym.core.frame_zero.terms import COVER_BRICKS, PIECES_A_HIT, SYSTEMS, Chart, Status, Step
from mechgym.core.hexes import NO_HEX, neighbour
from mechgym.core.state import NO_UNIT


@rule
def _roll_damage_dice(battle: Battlefield, chart: int, dice: int) -> tuple[int, int, int]:
    fours, fives, sixes = 0, 0, 0
    for _ in range(dice):
        face = d6(battle.dice)
        fours, fives, sixes = fours + (face == 4), fives + (face == 5), sixes + (face == 6)
    emit(battle, Event.ROLLED_DAMAGE, NO_UNIT, chart, fours, fives, sixes)
    return fours, fives, sixes


@rule
def roll_damage(battle: Battlefield, victim: int, cover: Cover, dice: int) -> None:
    """Cover takes its damage first, and any 5s that are left when it is ruined blow through."""
    fours, fives, sixes = _roll_damage_dice(battle, cover.chart, dice)
    match cover.chart:
        case Chart.HAND_TO_HAND:
            push(battle, Step.TAKE_DAMAGE, victim, amount=fours + fives + sixes)
        case Chart.NO_COVER:
            push(battle, Step.TAKE_DAMAGE, victim, amount=fives + sixes)
        case Chart.BEHIND_TERRAIN:
            unspent = _break_terrain(battle, cover.hex, fours + fives)
            push(battle, Step.TAKE_DAMAGE, victim, amount=min(unspent, fives) + sixes)
        case Chart.BEHIND_FRAME:
            covering = battle.table.ground[cover.hex].frame
            push(battle, Step.TAKE_DAMAGE, victim, amount=sixes)
            if not covers_safely(battle.frames[covering]):
                push(battle, Step.HIT_COVERING_FRAME, covering, amount=fives)
        case Chart.AGAINST_TERRAIN:
            _break_terrain(battle, cover.hex, fours + fives + sixes)


@rule
def _break_terrain(battle: Battlefield, hex: int, hits: int) -> int:
    """Returns how many hits were not needed to ruin it."""
    ground = battle.table.ground[hex]
    spent = min(hits, (ground.pieces + PIECES_A_HIT - 1) // PIECES_A_HIT)
    if spent == 0:
        return hits
    ground.pieces = max(ground.pieces - spent * PIECES_A_HIT, 0)
    emit(battle, Event.BROKE_TERRAIN, NO_UNIT, hex, ground.pieces)
    if ground.pieces == 0:
        if ground.level > 0 and ground.frame != NO_UNIT:
            push(battle, Step.FALL, ground.frame, amount=ground.bricks)
        build(ground, 0, 0, False)
        ground.ladder, ground.roof, ground.debris = False, False, True
        if ground.frame != NO_UNIT:
            settle_stations(battle)  # it may have come down beside one
    note_cover(battle.table, hex)
    return hits - spent


@rule
def fall(battle: Battlefield, unit: int, bricks: int) -> None:
    if is_standing(battle.frames[unit]):
        emit(battle, Event.FELL, unit, bricks)
        roll_damage(battle, unit, Cover(Chart.HAND_TO_HAND, NO_HEX), bricks // COVER_BRICKS)


@rule
def hit_covering_frame(battle: Battlefield, unit: int, fives: int) -> None:
    if not is_standing(battle.frames[unit]):
        battle.agenda[battle.task_count - 1].amount += fives  # they join the 6s, which the target takes next
    elif fives > 0:
        push(battle, Step.HIT_COVERING_FRAME, unit, amount=fives - 1)
        _offer_losses(battle, unit, fives)


@rule
def take_damage(battle: Battlefield, unit: int, hits: int) -> None:
    if hits > 0 and is_standing(battle.frames[unit]):
        push(battle, Step.TAKE_DAMAGE, unit, amount=hits - 1)
        _offer_losses(battle, unit, hits)


@rule
def _may_give_ground_to(battle: Battlefield, frame: Frame, hex: int) -> bool:
    table = battle.table
    if hex == NO_HEX or not has_room_for_frame(table.ground[hex]):
        return False
    for station in battle.stations:
        if measure(table, station.hex, frame.hex) == 1 and measure(table, station.hex, hex) > 1:
            return table.ground[hex].level == table.ground[frame.hex].level
    return False


@rule
def _offer_losses(battle: Battlefield, unit: int, hits: int) -> None:
    frame = battle.frames[unit]
    ask(battle, Question.LOSS, frame.side, unit, amount=hits)
    for system in range(SYSTEMS):
        if frame.systems[system] > 0:
            offer(battle, Option.LOSE_DEFENSE + system)
    if system_count(frame) == 0:
        offer(battle, Option.LOSE_WHITE_DIE)
    for facing in range(0 if frame.gave_ground else 6):
        hex = neighbour(battle.table.grid, frame.hex, facing)
        if _may_give_ground_to(battle, frame, hex):
            offer(battle, hex_choice(hex))


@rule
def answer_loss(battle: Battlefield, unit: int, choice: int) -> None:
    frame, attacker = battle.frames[unit], battle.frames[battle.attacker]
    if is_hex(choice):
        frame.gave_ground = True
        put_frame(battle, unit, chosen_hex(choice))
        emit(battle, Event.GAVE_GROUND, unit, frame.hex)
        settle_stations(battle)
        return
    frame.totals.damage_taken += 1
    attacker.totals.damage_dealt += 1
    attacker.totals.dealt_at[attacker.turn.range] += 1
    attacker.last_attack.damage += 1
    if choice == Option.LOSE_WHITE_DIE:
        frame.whites -= 1
        emit(battle, Event.LOST_WHITE_DIE, unit, frame.whites)
    else:
        frame.systems[choice - Option.LOSE_DEFENSE] -= 1
        emit(battle, Event.LOST_SYSTEM, unit, choice - Option.LOSE_DEFENSE)
    if frame.whites == 0:
        attacker.totals.kills, frame.destroyed_at = attacker.totals.kills + 1, attacker.turn.range
        _destroy(battle, unit)


@rule
def _destroy(battle: Battlefield, unit: int) -> None:
    frame = battle.frames[unit]
    frame.status, frame.last_hex, frame.spot = Status.DESTROYED, frame.hex, 0
    put_frame(battle, unit, NO_HEX)
    emit(battle, Event.DESTROYED, unit)
    recount(battle)
    settle_stations(battle)
