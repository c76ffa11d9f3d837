"""Write what a scenario fixes on its blank battle: the field, the rules in force, and who comes where."""

from mechgym.core.documents import Document
from mechgym.core.errors import InputError, counted
from mechgym.core.hexes import NO_HEX, Facing, hex_named, lay_grid
from mechgym.core.names import member
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.settings import REENTRY_HEIGHT, BoardSettings, UnitSettings, UntitledMechSettings
from mechgym.core.untitled_mech.state import Battlefield, Mech
from mechgym.core.untitled_mech.terms import NONE, Cover, Going, Hazard, Initiative, Light, Role, Transfer

_PRESSURES = ("normal", "high", "extreme")


def lay_field(document: Document, board: BoardSettings, blank: Battlefield) -> None:
    """Entries that name the same hex add up."""
    lay_grid(blank.grid, board.width, board.height, board.width)
    blank.terrain.as_array()["occupant"] = NO_UNIT
    for name, share in board.shares.items():
        setattr(blank.landscape, name, round(share * len(blank.terrain)))
    for index, given in enumerate(board.terrain):
        with document.blaming("board", "terrain", index, "hexes"):
            hexes = [hex_named(text, blank.grid) for text in given.hexes]
        for terrain in map(blank.terrain.__getitem__, hexes):
            terrain.level = terrain.level if given.level is None else given.level
            terrain.going = member(Going, given.going) if given.going else terrain.going
            terrain.cover = member(Cover, given.cover) if given.cover else terrain.cover
            terrain.is_fixed = True
    room = sum(terrain.going != Going.IMPASSABLE for terrain in blank.terrain) - blank.landscape.buildings
    if room < blank.unit_count:
        raise document.error(("board",), f"too little open ground for {counted(blank.unit_count, 'mech')}")


def set_conditions(settings: UntitledMechSettings, blank: Battlefield) -> None:
    for key, value in settings.rules:
        kind = {"transfer": Transfer, "initiative": Initiative}.get(key)
        setattr(blank.options, key, member(kind, value) if kind else value)
    given, environment = settings.environment, blank.environment
    environment.light, environment.pressure = member(Light, given.light), _PRESSURES.index(given.pressure)
    environment.is_underwater, environment.is_space = given.medium == "water", given.medium == "space"
    if given.climate:
        environment.climate, environment.days, environment.severity = (
            member(Hazard, given.climate),
            given.days,
            given.severity,
        )
    blank.active = NO_UNIT


def enlist(mech: Mech, side: int, unit: UnitSettings, is_surprised: bool) -> None:
    mech.side, mech.role, mech.is_surprised = side, member(Role, unit.role), is_surprised
    mech.subunit = mech.feinted = mech.grip.victim = NO_UNIT
    mech.rigged = mech.turn.profile = mech.entrance.facing = NONE
    mech.hex, mech.entrance.hex, mech.entrance.round = NO_HEX, NO_HEX, unit.arrives
    mech.entrance.height, mech.entrance.is_from_orbit = (
        REENTRY_HEIGHT if unit.from_orbit else unit.drop,
        unit.from_orbit,
    )
    if unit.facing:
        mech.entrance.facing = member(Facing, unit.facing)
    for jam in range(len(mech.jams)):
        mech.jams[jam] = NO_UNIT


def fix_entrance(blank: Battlefield, mech: Mech, text: str) -> None:
    """No map is drawn over it."""
    hex = hex_named(text, blank.grid)
    if blank.terrain[hex].going == Going.IMPASSABLE:
        raise InputError(f"{text} is impassable")
    if any(other.entrance.hex == hex and other.entrance.round == mech.entrance.round for other in blank.mechs):
        raise InputError(f"another mech starts in {text}")
    mech.entrance.hex, blank.terrain[hex].is_fixed = hex, True
