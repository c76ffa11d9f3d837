"""What any change of place sets off, and the moves that nobody chooses: being pushed, pulled or dropped."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, along, length, line_between
from mechgym.core.lancer.casualties import set_down
from mechgym.core.lancer.conditions import reveal
from mechgym.core.lancer.engagement import review_grapples
from mechgym.core.lancer.events import Event, tell_of
from mechgym.core.lancer.harm import hurt, risk_terrain
from mechgym.core.lancer.space import Spot, altitude_of, apart, fits, gap, occupant, space_at, spot_of
from mechgym.core.lancer.state import Battlefield, is_character, is_fielded, lancer_of, pinpoint, place
from mechgym.core.lancer.terms import MAX_FITTINGS, Harm, Kind, Step, Tag
from mechgym.core.state import NO_UNIT

_SPACES_A_FALL = 3  # and the damage for each of them
_MOST_FALL_DAMAGE = 9


@rule
def put(battle: Battlefield, unit: int, hex: int, z: int) -> None:
    """With whoever rides it."""
    place(battle.bodies[unit], hex, z)
    for other in range(battle.unit_count):
        if battle.bodies[other].riding == unit:
            place(battle.bodies[other], hex, z)


@rule
def _trip_mines(battle: Battlefield, unit: int) -> bool:
    body, has_tripped = battle.bodies[unit], False
    for index in range(battle.unit_count, len(battle.bodies) if is_character(body) else 0):
        mine = battle.bodies[index]
        if is_fielded(mine) and mine.is_armed and apart(battle, body, mine) <= 1:
            mine.is_armed, has_tripped = False, True
            push(battle, Step.DETONATE, index)
    return has_tripped


@rule
def pick_up_weapons(battle: Battlefield, unit: int) -> None:
    body = battle.bodies[unit]
    if body.kind == Kind.MECH and is_fielded(body):
        sheet = lancer_of(battle, unit).sheet
        for index in range(min(sheet.gear_count, MAX_FITTINGS)):
            hex = sheet.gear[index].lies_at
            if hex != NO_HEX and gap(battle.grid, spot_of(body), space_at(battle, hex)) <= 1:
                sheet.gear[index].lies_at = NO_HEX
                pinpoint(body)


@rule
def enter(battle: Battlefield, unit: int) -> bool:
    """The space that it is now in. Says whether something there has broken its stride."""
    pick_up_weapons(battle, unit)
    is_hurt = risk_terrain(battle, unit)
    return _trip_mines(battle, unit) or is_hurt


@rule
def shove(battle: Battlefield, unit: int, origin: int, spaces: int) -> None:
    """Straight away from a hex, or by a negative number of spaces, toward it. It keeps its height until it falls."""
    body = battle.bodies[unit]
    if not is_fielded(body) or not is_character(body) or body.riding != NO_UNIT or origin == body.hex:
        return
    start = body.hex
    line = line_between(battle.grid, origin, start) if spaces > 0 else line_between(battle.grid, start, origin)
    for step in range(1, abs(spaces) + 1):
        hex = along(battle.grid, line, step + length(line) * (spaces > 0), 0)
        if hex == NO_HEX or not fits(battle, Spot(hex, body.z, body.size)):
            break
        other = occupant(battle, Spot(hex, body.z, body.size), unit)
        if other != NO_UNIT:
            reveal(battle, other)
            break
        put(battle, unit, hex, body.z)
        enter(battle, unit)
    pinpoint(body)
    if body.hex != start:
        tell_of(battle, Event.SHOVED, unit, body.hex)
        review_grapples(battle)


@rule
def drop(battle: Battlefield, unit: int, spaces: int) -> None:
    tell_of(battle, Event.FELL, unit, spaces)
    damage = min(spaces - spaces % _SPACES_A_FALL, _MOST_FALL_DAMAGE)
    hurt(battle, unit, Harm.KINETIC, damage, 1 << Tag.AP)


@rule
def fall(battle: Battlefield) -> None:
    """Everything that is in the air and does not fly."""
    for unit in range(len(battle.bodies)):
        body = battle.bodies[unit]
        if is_fielded(body) and not body.flying and body.riding == NO_UNIT and altitude_of(battle, body) > 0:
            spaces = altitude_of(battle, body)
            body.z -= spaces
            if not fits(battle, spot_of(body)):
                set_down(battle, unit, spot_of(body))
            put(battle, unit, body.hex, body.z)
            pinpoint(body)
            drop(battle, unit, spaces)
            enter(battle, unit)
