"""Drones, mines and other things that a power leaves on the field."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import NO_CHOICE, hex_choice
from mechgym.core.hexes import NO_HEX
from mechgym.core.lancer.areas import covers
from mechgym.core.lancer.casualties import remove
from mechgym.core.lancer.conditions import afflict, is_stunned, reveal, ticks_until
from mechgym.core.lancer.events import Event, tell_of
from mechgym.core.lancer.relief import note_terrain
from mechgym.core.lancer.sheet import Device, Power
from mechgym.core.lancer.space import (
    FAR,
    Spot,
    apart,
    floor_at,
    height_of,
    occupant,
    part_count,
    part_of,
    space_at,
    spot_of,
    standing_at,
)
from mechgym.core.lancer.state import (
    Battlefield,
    Body,
    has,
    is_character,
    is_fielded,
    is_known_to,
    lancer_of,
    pinpoint,
    place,
    power_of,
)
from mechgym.core.lancer.targeting import aim_at, free_device
from mechgym.core.lancer.terms import NO_POWER, Condition, Kind, Presence, Stat, Step, Until
from mechgym.core.state import NO_SIDE, NO_UNIT

_MINE_DRIFT = 2  # from the hex of a planter of any size


@rule
def deploy_device(battle: Battlefield, user: int, index: int, hex: int) -> None:
    lancer, owner, device = lancer_of(battle, user), battle.bodies[user], power_of(battle, user, index).device
    unit = free_device(battle, lancer, index)
    if _is_forestalled(battle, standing_at(battle, hex, device.size)) or unit == NO_UNIT:
        return
    battle.bodies[unit], battle.body_count = Body(), max(battle.body_count, unit + 1)
    body = battle.bodies[unit]
    enlist(body, device.kind, owner.side, owner.lancer)
    body.presence, body.size, body.made_by, body.hp = Presence.FIELDED, device.size, index, device.hp
    body.stats[Stat.HP], body.stats[Stat.ARMOR], body.stats[Stat.EVASION] = device.hp, device.armor, device.evasion
    body.stats[Stat.E_DEFENSE] = device.e_defense
    body.stats[Stat.GRIT], body.stats[Stat.SAVE_TARGET] = owner.stats[Stat.GRIT], owner.stats[Stat.SAVE_TARGET]
    place(body, hex, floor_at(battle, hex, body.size))
    tell_of(battle, Event.PLACED, unit, index)
    pinpoint(owner)
    if device.kind == Kind.MINE:
        afflict(battle, unit, Condition.HIDDEN, Until.CLEARED)
        body.seen, body.drift = owner.hex, max(_MINE_DRIFT, power_of(battle, user, index).reach + 1)


@rule
def _is_forestalled(battle: Battlefield, spot: Spot) -> bool:
    """By someone who was hiding there, and is now found."""
    other = occupant(battle, spot, NO_UNIT)
    if other != NO_UNIT:
        reveal(battle, other)
    return other != NO_UNIT


@rule
def enlist(body: Body, kind: Kind, side: int, lancer: int) -> None:
    body.kind, body.side, body.lancer = kind, side, lancer
    body.hex = body.seen = NO_HEX
    body.grappling = body.riding = NO_UNIT
    body.upper_hand = NO_SIDE


@rule
def build_cover(battle: Battlefield, hex: int, device: Device) -> None:
    if not _is_forestalled(battle, standing_at(battle, hex, device.size)):
        for part in range(part_count(device.size)):
            under = part_of(battle.grid, hex, part)
            battle.terrain[under].height, battle.terrain[under].hp = height_of(device.size), device.hp
            note_terrain(battle, under)
        for body in battle.bodies:
            if is_fielded(body) and body.kind == Kind.MINE:
                body.z = floor_at(battle, body.hex, body.size)


@rule
def lay_smoke(battle: Battlefield, user: int, power: Power, aim: int) -> None:
    """It lasts until the end of its user's next turn."""
    body = battle.bodies[user]
    lancer_of(battle, user).smoke_ticks = ticks_until(battle, Until.USERS_NEXT_TURN, body.lancer)
    for hex in range(len(battle.terrain)):
        if covers(battle, spot_of(body), power, aim, space_at(battle, hex)):
            battle.terrain[hex].smoke = body.lancer + 1
            note_terrain(battle, hex)


@rule
def tick_smoke(battle: Battlefield, index: int) -> None:
    lancer = battle.lancers[index]
    if lancer.smoke_ticks == 1:
        for hex in range(len(battle.terrain)):
            if battle.terrain[hex].smoke == index + 1:
                battle.terrain[hex].smoke = 0
                note_terrain(battle, hex)
    lancer.smoke_ticks -= lancer.smoke_ticks > 0


@rule
def detonate(battle: Battlefield, unit: int) -> None:
    mine = battle.bodies[unit]
    if is_fielded(mine):
        remove(battle, unit, Presence.LOST)
        push(battle, Step.USE, unit, hex_choice(mine.hex), power_of(battle, unit, mine.made_by).device.power)


@rule
def nearest_aim(battle: Battlefield, user: int, index: int, spares_friends: bool) -> int:
    """At the nearest character that a power can reach, or NO_CHOICE."""
    attacker, best, least = battle.bodies[user], NO_CHOICE, FAR
    for target in range(len(battle.bodies)):
        body = battle.bodies[target]
        is_prey = is_fielded(body) and is_character(body) and not (spares_friends and body.side == attacker.side)
        if is_prey and target != user and is_known_to(body, attacker.side) and apart(battle, attacker, body) < least:
            choice = aim_at(battle, user, index, target, power_of(battle, user, index).reach)
            if choice != NO_CHOICE:
                best, least = choice, apart(battle, attacker, body)
    return best


@rule
def fire_drone(battle: Battlefield, unit: int) -> None:
    """As its owner's turn ends."""
    drone = battle.bodies[unit]
    if not is_fielded(drone) or is_stunned(drone) or has(drone, Condition.JAMMED):
        return
    index = power_of(battle, unit, drone.made_by).device.power
    choice = NO_CHOICE if index == NO_POWER else nearest_aim(battle, unit, index, True)
    if choice != NO_CHOICE:
        push(battle, Step.USE, unit, choice, index)
