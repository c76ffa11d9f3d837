"""Put the terrain, frames and stations that a scenario fixes on its blank table."""

import math

from mechgym.core.documents import Document, Place
from mechgym.core.errors import InputError
from mechgym.core.frame_zero.maps import Landscape
from mechgym.core.frame_zero.settings import FrameZeroSettings, TerrainSettings
from mechgym.core.frame_zero.state import Battlefield, Ground
from mechgym.core.frame_zero.table import build, has_room_for_frame, has_room_for_station, put_frame, put_station
from mechgym.core.hexes import hex_named, lay_grid
from mechgym.core.state import NO_UNIT

_LEAST_RULERS = 3  # from corner to corner; the book asks for 4 to 6


def _lay_terrain(ground: Ground, terrain: TerrainSettings, climbing: bool) -> None:
    if (terrain.ladder or terrain.roof) and not climbing:
        raise InputError("ladders and roofs matter only to frames that climb: set `climbing: true`")
    if terrain.piece_count:
        if ground.pieces:
            raise InputError("something is already built in this hex")
        build(ground, terrain.bricks, terrain.piece_count, climbing)
        ground.ladder, ground.roof = terrain.ladder, terrain.roof
    ground.hostile |= terrain.hostile


def lay_table(document: Document, settings: FrameZeroSettings, battle: Battlefield, landscape: Landscape) -> None:
    board, table = settings.board, battle.table
    lay_grid(table.grid, board.width, board.height, board.width)
    grounds = table.ground.as_array()
    grounds["frame"] = NO_UNIT
    for entry, terrain in enumerate(board.terrain):
        for index, text in enumerate(terrain.hexes):
            with document.blaming("board", "terrain", entry, "hexes", index):
                _lay_terrain(table.ground[hex_named(text, battle.table.grid)], terrain, settings.climbing)
    landscape.cover = round(board.cover_share * len(grounds))
    landscape.hostile = math.ceil(board.hostile * len(grounds))
    room = sum(map(has_room_for_station, table.ground)) - landscape.cover
    needed = battle.unit_count + len(battle.stations)
    if room < needed:
        raise document.error(("board",), f"only {max(room, 0)} hexes are open, and the companies need {needed}")


def _check_room_to_field(document: Document, settings: FrameZeroSettings) -> None:
    columns, rows = settings.board.width - 1, settings.board.height - 1
    diagonal = max(columns, rows + (columns + 1) // 2)
    if diagonal < _LEAST_RULERS * settings.ruler:
        cause = f"companies cannot be fielded on a table that is less than {_LEAST_RULERS} rulers across"
        raise document.error(("board",), f"{cause}: enlarge it, or set `ruler` to {diagonal // _LEAST_RULERS} or less")


def place_companies(document: Document, settings: FrameZeroSettings, battle: Battlefield) -> None:
    """Fielding is an order of play, so a scenario replaces all of it or none."""
    frames: list[tuple[int, str | None, Place]] = []
    stations: list[tuple[str | None, Place]] = []
    for side, company in enumerate(settings.sides):
        hexes: list[str | None] = [None] if company.frames is None else [frame.hex for frame in company.frames]
        frames += [(battle.first_units[side] + i, hex, ("sides", side, "frames", i)) for i, hex in enumerate(hexes)]
        hexes = [None] if company.stations is None else [*company.stations]
        stations += [(hex, ("sides", side, "stations")) for hex in hexes]
    sites = [(hex, place) for _, hex, place in frames] + stations
    missing = [place for hex, place in sites if hex is None]
    if missing and len(missing) < len(sites):
        raise document.error(missing[0], "give a hex for every frame and station, or for none to have them fielded")
    if missing:
        _check_room_to_field(document, settings)
    for side, company in enumerate(settings.sides):
        if company.spare is not None and not missing:
            raise document.error(
                ("sides", side, "spare"), "with fixed positions a roll settles a tie, so no spare joins"
            )
    for unit, hex, place in frames:
        if hex is not None:
            put_frame(battle, unit, _site(document, battle, hex, place, is_station=False))
    if settings.special_objective is not None and settings.special_objective.hex is not None:
        site = _site(document, battle, settings.special_objective.hex, ("special_objective", "hex"), is_station=True)
        put_station(battle, len(battle.stations) - 1, site)
    for index, (hex, place) in enumerate(stations):
        if hex is not None:
            put_station(battle, index, _site(document, battle, hex, place, is_station=True))


def _site(document: Document, battle: Battlefield, text: str, place: Place, is_station: bool) -> int:
    with document.blaming(*place):
        hex = hex_named(text, battle.table.grid)
        ground = battle.table.ground[hex]
        if not (has_room_for_station(ground) if is_station else has_room_for_frame(ground)):
            holder = "a station" if ground.station else "cover" if ground.frame == NO_UNIT else "a frame"
            raise InputError(f"{holder} already stands in hex {text}")
    return hex
