"""What becomes of a body that is destroyed, and of those who were in it or on it."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import WAIT
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX
from mechgym.core.lancer.bonuses import refit
from mechgym.core.lancer.conditions import clear_all
from mechgym.core.lancer.engagement import review_grapples
from mechgym.core.lancer.events import Event, tell_of
from mechgym.core.lancer.harm import credited
from mechgym.core.lancer.relief import note_terrain
from mechgym.core.lancer.space import Spot, floor_at, height_of, nearest_room, part_count, part_of, spot_of, standing_at
from mechgym.core.lancer.state import Battlefield, Body, Lancer, has, lancer_of, pinpoint, place
from mechgym.core.lancer.terms import UNLIMITED, Condition, Control, Downfall, GearKind, Kind, Presence
from mechgym.core.state import NO_UNIT


@rule
def remove(battle: Battlefield, unit: int, presence: Presence) -> None:
    """From the field. Its hex stays, as where it last was."""
    body = battle.bodies[unit]
    body.presence, body.flying, body.riding, body.burn, body.overshield = presence, False, NO_UNIT, 0, 0
    clear_all(battle, unit)
    for other in range(battle.unit_count):
        if battle.bodies[other].riding == unit:
            set_down(battle, other, spot_of(body))
    review_grapples(battle)


@rule
def set_down(battle: Battlefield, unit: int, near: Spot) -> None:
    """In the nearest free space. On a board that has none, it is lost."""
    body = battle.bodies[unit]
    body.riding, body.flying = NO_UNIT, False
    hex = nearest_room(battle, unit, near)
    if hex == NO_HEX:
        body.presence = Presence.LOST
    else:
        body.presence = Presence.FIELDED
        place(body, hex, floor_at(battle, hex, body.size))
        pinpoint(body)


@rule
def destroy(battle: Battlefield, unit: int, killer: int, downfall: Downfall) -> None:
    body = battle.bodies[unit]
    tell_of(battle, Event.DESTROYED, unit)
    if killer != NO_UNIT and unit < battle.unit_count and battle.bodies[killer].side != body.side:
        battle.bodies[credited(battle, killer)].totals.kills += 1
    body.hp = 0
    if body.kind == Kind.MECH:
        lancer_of(battle, unit).downfall = downfall
        _wreck(battle, unit)
        return
    remove(battle, unit, Presence.LOST)
    if body.kind == Kind.DRONE:
        _lose_drone(battle, unit)


@rule
def _lose_drone(battle: Battlefield, unit: int) -> None:
    """Unless its system holds more, that must be repaired."""
    lancer = lancer_of(battle, unit)
    gear = lancer.sheet.gear[lancer.sheet.powers[battle.bodies[unit].made_by].gear]
    if gear.uses == UNLIMITED and gear.kind == GearKind.SYSTEM:
        gear.destroyed = True
        refit(battle, lancer)


@rule
def _wreck(battle: Battlefield, unit: int) -> None:
    body, lancer = battle.bodies[unit], lancer_of(battle, unit)
    body.structure, lancer.meltdown, lancer.control, lancer.prepared.option = 0, 0, Control.PILOT, WAIT
    remove(battle, unit, Presence.WRECKED)
    for part in range(part_count(body.size)):
        under = part_of(battle.grid, body.hex, part)
        terrain = battle.terrain[under]
        terrain.wreck, terrain.difficult = max(terrain.wreck, height_of(body.size)), True
        note_terrain(battle, under)
    if battle.bodies[lancer.pilot].presence == Presence.ABOARD:
        set_down(battle, lancer.pilot, standing_at(battle, body.hex, body.size))
        emit(battle, Event.LEFT_MECH, lancer.pilot, battle.bodies[lancer.pilot].hex)


@rule
def can_pilot(pilot: Body) -> bool:
    return Presence.AWAITED <= pilot.presence <= Presence.FIELDED and not has(pilot, Condition.DOWN_AND_OUT)


@rule
def is_working(battle: Battlefield, lancer: Lancer) -> bool:
    """Whether its mech is in the fight, or will be, with someone left to drive it."""
    presence = battle.bodies[lancer.mech].presence
    is_driven = can_pilot(battle.bodies[lancer.pilot]) or lancer.control == Control.AI
    return is_driven and (presence == Presence.FIELDED or presence == Presence.AWAITED)


@rule
def working_mechs(battle: Battlefield, side: int) -> int:
    count = 0
    for lancer in battle.lancers:
        count += lancer.side == side and is_working(battle, lancer)
    return count
