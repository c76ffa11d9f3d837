"""A battle as a picture shows it."""

import functools

from mechgym.core.decisions import chosen_unit, is_hex
from mechgym.core.errors import counted
from mechgym.core.frame_zero.cards import BADGES, chip_key, token
from mechgym.core.frame_zero.questions import Cause, Question
from mechgym.core.frame_zero.scoring import frames_of, stations_of
from mechgym.core.frame_zero.state import Battlefield, Table
from mechgym.core.frame_zero.stats import is_in_company
from mechgym.core.frame_zero.terms import COVER_BRICKS, LEVEL_BRICKS, Stage
from mechgym.core.frame_zero.wording import Words
from mechgym.core.game import SIDE_NAMES
from mechgym.core.hexes import NO_HEX, neighbour
from mechgym.core.scene import Clock, Ground, Key, Marker, Scene, Score, Shot, Tile, Trait, Zone
from mechgym.core.state import NO_SIDE


def _stands_alone(table: Table, hex: int) -> bool:
    """Debris counts as company, or the last of a wall would turn into a tree."""
    hexes = (neighbour(table.grid, hex, facing) for facing in range(6))
    return not any(table.ground[beside].pieces or table.ground[beside].debris for beside in hexes if beside != NO_HEX)


def _structure(table: Table, hex: int) -> Ground:
    """The rules know only its height."""
    ground = table.ground[hex]
    if ground.roof:
        return Ground.ROOF
    if ground.bricks >= LEVEL_BRICKS:
        return Ground.BUILDING
    if ground.bricks < COVER_BRICKS:
        return Ground.LOW_WALL
    return Ground.TREE if _stands_alone(table, hex) else Ground.WALL


@functools.cache
def _open_tile(debris: bool, hostile: bool) -> Tile:
    """Shared tiles are quick to make and to compare."""
    return Tile(0, (Ground.DEBRIS,) * debris + (Ground.HAZARD,) * hostile, 0)


def _tiles(table: Table) -> tuple[tuple[Tile, ...], ...]:
    grid, grounds = table.grid, table.ground.as_array()
    tiles = list(map(_open_tile, grounds["debris"].tolist(), grounds["hostile"].tolist()))
    for hex in grounds["pieces"].nonzero()[0].tolist():
        ground = table.ground[hex]
        kinds = (_structure(table, hex), *[Ground.LADDER] * ground.ladder, *tiles[hex].ground)
        tiles[hex] = Tile(ground.level, kinds, 0, ground.pieces)
    return tuple(tuple(tiles[row * grid.stride :][: grid.columns]) for row in range(grid.rows))


def _markers(battle: Battlefield) -> tuple[Marker, ...]:
    return tuple(
        Marker(
            "special objective" if station.special else "station",
            station.hex,
            None if station.owner == NO_SIDE else station.owner,
            station.special,
        )
        for station in battle.stations
        if station.hex != NO_HEX
    )


def _zones(battle: Battlefield) -> tuple[Zone, ...]:
    """Each for as long as it limits where anything may be fielded."""
    grounds, zones = battle.table.ground.as_array(), []
    for name, field, last_stage in (
        ("defender's perimeter", "in_perimeter", Stage.FINAL_DEFENSE),
        ("in range of its first frames", "under_fire", Stage.OFFENSE_FRAMES),
    ):
        if battle.stage <= last_stage and grounds[field].any():
            zones.append(Zone(name, frozenset(grounds[field].nonzero()[0].tolist()), battle.order[0]))
    return tuple(zones)


def _shot(words: Words, unit: int) -> Shot:
    frame = words.battle.frames[unit]
    last, at_ground = frame.last_attack, is_hex(frame.last_attack.target)
    target = f"terrain {words.hex(last.end)}" if at_ground else words.tag(chosen_unit(last.target))
    result = f"hit with {counted(last.dice, 'die', 'dice')}" if last.dice else "missed"
    damage = f", {last.damage or 'no'} damage" if last.damage or (last.dice and not at_ground) else ""
    text = f"{words.tag(unit)} at {target}: {result}{damage}"
    return Shot(frame.side, last.start, last.end, last.damage, text, struck=last.dice > 0, at_ground=at_ground)


def _shots(words: Words) -> tuple[Shot, ...]:
    """This round's, or until someone attacks in it, those of the round before."""
    frames = words.battle.frames
    latest = max(words.battle.round - 1, 1, *(frame.last_attack.round for frame in frames))
    return tuple(_shot(words, unit) for unit, frame in enumerate(frames) if frame.last_attack.round == latest)


def _score(battle: Battlefield, side: int) -> Score:
    company, assets = battle.companies[side], frames_of(battle, side) + stations_of(battle, side)
    return Score(side, company.score, f"{counted(assets, 'asset')} at {company.worth} each")


def _status(battle: Battlefield) -> str:
    if not battle.over:
        return f"{SIDE_NAMES[battle.decision.side]} decides {Question.at(battle.decision.question).about.meaning}"
    leaders = [SIDE_NAMES[side] for side in range(battle.side_count) if battle.standings[side]]
    result = f"{leaders[0]} wins" if len(leaders) == 1 else f"{' and '.join(leaders)} tie" if leaders else "no winner"
    return f"{result}: {Cause.at(battle.cause).about.meaning}"


def _moment(battle: Battlefield) -> str:
    if battle.stage == Stage.BATTLE:
        return f"round {battle.round}"
    return "comparing companies" if battle.stage == Stage.COMPARING else "fielding"


def _key(words: Words) -> Key:
    return Key(
        traits=frozenset({Trait.TURNS, Trait.TARGETS}),
        shot_names=("hit", "miss"),
        level_name=f"level ({LEVEL_BRICKS} bricks each)",
        strength_name="pieces left",
        scores_name="scores, in tactical order",
        chips=chip_key(words.designs),
        badges=BADGES,
        most_cards=words.battle.unit_count,
    )


def scene(words: Words, name: str) -> Scene:
    battle = words.battle
    return Scene(
        title=f"{name}, {_moment(battle)}",
        status=_status(battle),
        side_names=SIDE_NAMES[: battle.side_count],
        stride=battle.table.grid.stride,
        tiles=_tiles(battle.table),
        tokens=tuple(token(words, unit) for unit, frame in enumerate(battle.frames) if is_in_company(frame)),
        shots=_shots(words),
        key=_key(words),
        markers=_markers(battle),
        zones=_zones(battle),
        scores=tuple(_score(battle, battle.order[position]) for position in range(battle.side_count)),
        clock=Clock("doomsday clock", battle.doomsday),
    )
