"""Where a hit lands, and how many of a cluster do (pp. 32-33, 38-39)."""

from mechgym.core.battletech.condition import is_leg
from mechgym.core.battletech.damage import take_hit
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Direction, Fate, HitTable, Location
from mechgym.core.compiler import rule
from mechgym.core.dice import d6, two_d6
from mechgym.core.events import emit

HD, CT, LT, RT, LA, RA, LL, RL = Location

# Each table has a row for each Direction: front, right, rear, left. The first runs from a roll of 2.
FULL_TABLE = (
    (CT, RA, RA, RL, RT, CT, LT, LL, LA, LA, HD),
    (RT, RL, RA, RA, RL, RT, CT, LT, LA, LL, HD),
    (CT, RA, RA, RL, RT, CT, LT, LL, LA, LA, HD),
    (LT, LL, LA, LA, LL, LT, CT, RT, RA, RL, HD),
)
_PUNCH_TABLE = (
    (LA, LT, CT, RT, RA, HD),
    (RT, RT, CT, RA, RA, HD),
    (LA, LT, CT, RT, RA, HD),
    (LT, LT, CT, LA, LA, HD),
)
_KICK_TABLE = (
    (RL, RL, RL, LL, LL, LL),
    (RL, RL, RL, RL, RL, RL),
    (RL, RL, RL, LL, LL, LL),
    (LL, LL, LL, LL, LL, LL),
)
THROWS = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)  # of 36, from a roll of 2
ABOVE_COVER = 28 / 36  # the share of hits from ahead that do not fall on a leg
_THROUGH_ARMOR_ROLL = 2

# A row for each roll from 2, and a column for each weapon size from 2.
_CLUSTER_TABLE = (
    (1, 1, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6),
    (1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6),
    (1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 7, 8, 8, 9),
    (1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12),
    (1, 2, 2, 3, 4, 4, 5, 5, 6, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12),
    (1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12),
    (2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12),
    (2, 2, 3, 4, 5, 6, 6, 7, 8, 9, 10, 11, 11, 12, 13, 14, 14, 15, 16),
    (2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 10, 11, 11, 12, 13, 14, 14, 15, 16),
    (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20),
    (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20),
)
LARGEST_CLUSTER = len(_CLUSTER_TABLE[0]) + 1


@rule
def cluster_hits(size: int, roll: int) -> int:
    return _CLUSTER_TABLE[roll - 2][size - 2]


@rule
def land_hit(battle: Battlefield, unit: int, damage: int, direction: int, table: int, cover: bool) -> None:
    """Roll a hit's location and apply it. Partial cover stops what would strike a leg."""
    roll = two_d6(battle.dice) if table == HitTable.FULL else d6(battle.dice)
    match table:
        case HitTable.FULL:
            location = FULL_TABLE[direction][roll - 2]
        case HitTable.PUNCH:
            location = _PUNCH_TABLE[direction][roll - 1]
        case _:
            location = _KICK_TABLE[direction][roll - 1]
    if cover and is_leg(location):
        emit(battle, Event.HIT_COVER, unit, location)
    else:
        through_armor = table == HitTable.FULL and roll == _THROUGH_ARMOR_ROLL
        take_hit(battle, unit, location, damage, direction == Direction.REAR, through_armor)


@rule
def land_groups(
    battle: Battlefield, unit: int, damage: int, grouping: int, direction: int, table: int, cover: bool
) -> None:
    while damage > 0:
        land_hit(battle, unit, min(damage, grouping), direction, table, cover)
        damage -= grouping


@rule
def land_attack(
    battle: Battlefield, unit: int, target: int, damage: int, grouping: int, direction: int, table: int, cover: bool
) -> None:
    """Land an attack that has hit, and credit the attacker with what it does."""
    attacker, victim = battle.mechs[unit], battle.mechs[target]
    taken_before, was_alive = victim.totals.damage_taken, victim.fate == Fate.ALIVE
    land_groups(battle, target, damage, grouping, direction, table, cover)
    attacker.totals.damage_dealt += victim.totals.damage_taken - taken_before
    attacker.totals.kills += was_alive and victim.fate != Fate.ALIVE
    if attacker.last_attack.target == target:
        attacker.last_attack.damage += victim.totals.damage_taken - taken_before


@rule
def count_attack(battle: Battlefield, unit: int, target: int, is_hit: bool) -> None:
    mech = battle.mechs[unit]
    mech.totals.attacks += 1
    mech.totals.hits += is_hit
    last = mech.last_attack
    if last.round != battle.round:
        last.round, last.target, last.start, last.end = battle.round, target, mech.hex, battle.mechs[target].hex
        last.attacks = last.hits = last.damage = 0
    if last.target == target:
        last.attacks += 1
        last.hits += is_hit
