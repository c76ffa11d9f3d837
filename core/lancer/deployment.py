"""Putting mechs and the objective on the field."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_hex, hex_choice, offer, settle_on
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, distance
from mechgym.core.lancer.casualties import set_down
from mechgym.core.lancer.devices import enlist
from mechgym.core.lancer.events import Event
from mechgym.core.lancer.questions import Question
from mechgym.core.lancer.space import FAR, gap, has_room, hazard_under, space_at, spot_of, standing_at
from mechgym.core.lancer.state import Battlefield, Body, is_fielded, is_known_to, lancer_of, place
from mechgym.core.lancer.terms import NO_LANCER, PLAYERS, SECTION_HP, Kind, Presence, Sitrep, Size, Stat

_ELBOW_ROOM = 2
_CROWDING = 3  # hexes that `assist` would go out of its way to keep that room
_OBJECTIVE_DEFENSE = 10


@rule
def _may_deploy_in(battle: Battlefield, unit: int, hex: int) -> bool:
    body = battle.bodies[unit]
    is_allowed = includes(battle.terrain[hex].deploying, body.side) or body.stats[Stat.ORBITAL_DROP] > 0
    return is_allowed and has_room(battle, standing_at(battle, hex, body.size), unit, body.side)


@rule
def site_merit(battle: Battlefield, unit: int, hex: int) -> int:
    """Near the middle of the field, on safe ground, and apart from the others."""
    body, grid = battle.bodies[unit], battle.grid
    spot = standing_at(battle, hex, body.size)
    merit = -distance(grid, hex, grid.rows // 2 * grid.stride + grid.columns // 2)
    merit -= _CROWDING * ((hazard_under(battle, spot) != NO_HEX) + (battle.terrain[hex].height > 0))
    for other in battle.bodies:
        if is_fielded(other) and is_known_to(other, body.side):
            merit -= _CROWDING * (gap(grid, spot, spot_of(other)) <= _ELBOW_ROOM)
    return merit


@rule
def best_site(battle: Battlefield) -> int:
    best, most = battle.choices[0], -FAR
    for position in range(battle.decision.count):
        merit = site_merit(battle, battle.decision.unit, chosen_hex(battle.choices[position]))
        if merit > most:
            best, most = battle.choices[position], merit
    return best


@rule
def offer_sites(battle: Battlefield, unit: int) -> None:
    """One that finds its zone full takes the nearest room to it."""
    start, fallback = lancer_of(battle, unit).start, 0
    ask(battle, Question.DEPLOYMENT, battle.bodies[unit].side, unit)
    for hex in range(len(battle.terrain) if start == NO_HEX else 0):
        fallback = hex if includes(battle.terrain[hex].deploying, battle.bodies[unit].side) else fallback
        if _may_deploy_in(battle, unit, hex):
            offer(battle, hex_choice(hex))
    if battle.decision.count == 0:
        offer(battle, hex_choice(fallback if start == NO_HEX else start))
    elif battle.assist:
        settle_on(battle, best_site(battle))


@rule
def deploy(battle: Battlefield, unit: int, hex: int) -> None:
    body = battle.bodies[unit]
    spot = standing_at(battle, hex, body.size)
    if has_room(battle, spot, unit):
        body.presence = Presence.FIELDED
        place(body, hex, spot.z)
    else:
        set_down(battle, unit, spot)
    if is_fielded(body):
        emit(battle, Event.DEPLOYED, unit, body.hex)


@rule
def place_objective(battle: Battlefield) -> None:
    """In an escort it starts beside the players' first mech, and in an extraction, three quarters across the field."""
    battle.objective, grid = len(battle.bodies) - 1, battle.grid
    battle.bodies[battle.objective], battle.body_count = Body(), len(battle.bodies)
    body, escort = battle.bodies[battle.objective], battle.bodies[0]
    enlist(body, Kind.OBJECTIVE, PLAYERS, NO_LANCER)
    body.size, body.hp, body.stats[Stat.HP] = Size.ONE, SECTION_HP, SECTION_HP
    body.stats[Stat.EVASION] = body.stats[Stat.E_DEFENSE] = _OBJECTIVE_DEFENSE
    column = 3 * grid.columns // 4 if battle.sitrep == Sitrep.EXTRACTION else 1
    is_escorted = battle.sitrep == Sitrep.ESCORT and is_fielded(escort)
    set_down(
        battle,
        battle.objective,
        spot_of(escort) if is_escorted else space_at(battle, grid.rows // 2 * grid.stride + column),
    )
