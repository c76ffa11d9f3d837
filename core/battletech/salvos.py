"""Under `assist`: the best weapons to fire at one target, for each limit on heat."""

from typing import Annotated

from mechgym.core.battletech.arcs import POSTURES, arc_of, may_take
from mechgym.core.battletech.condition import is_arm, shots_left
from mechgym.core.battletech.heat import heat_balance
from mechgym.core.battletech.questions import Option
from mechgym.core.battletech.sight import Sightline
from mechgym.core.battletech.state import MAX_WEAPONS, SALVOS, Board, Mech, Salvo, Salvos, Weapon
from mechgym.core.battletech.terms import HIGHEST_ROLL, IMPOSSIBLE, Arc, Posture
from mechgym.core.battletech.to_hit import common_number, weapon_number
from mechgym.core.compiler import I8, I32, I64, Array, Record, rule
from mechgym.core.dice import ways_to_roll

# The most heat that each salvo may leave: before losing MP, before losing aim, before risking
# shutdown, and whatever comes. The last salvo is as the second, without the arms.
HEAT_LIMITS = (4, 7, 13, 999, 7)
ALL = Option.FIRE_ALL - Option.FIRE_COOL
SPARING_ARMS = Option.FIRE_SPARING_ARMS - Option.FIRE_COOL

_MOST_ROOM = 63
_LONG_ODDS = 11
_PLENTY_OF_SHOTS = 10


class _Shots(Record):
    needed: Annotated[Array[I8], MAX_WEAPONS]


class _Knapsack(Record):
    """By heat to spend: the most damage to be had, and from which weapons."""

    damage: Annotated[Array[I32], _MOST_ROOM + 1]
    weapons: Annotated[Array[I64], _MOST_ROOM + 1]


@rule
def expected_damage(weapon: Weapon, needed: int) -> int:
    """In 36ths of 36ths."""
    return weapon.average_damage * ways_to_roll(needed)


@rule
def is_wasteful(mech: Mech, weapon: Weapon, needed: int) -> bool:
    """Whether a shot would spend scarce ammunition on long odds."""
    return needed >= _LONG_ODDS and weapon.uses_ammunition and shots_left(mech, weapon.kind) < _PLENTY_OF_SHOTS


@rule
def worth_of_posture(mech: Mech, posture: int, sight: Sightline, common: int) -> int:
    total = 0
    for index in range(mech.weapon_count):
        total += expected_damage(mech.weapons[index], weapon_number(mech, mech.weapons[index], posture, sight, common))
    return total


@rule
def best_posture(mech: Mech, sight: Sightline, common: int) -> int:
    if not mech.prone and arc_of(sight.bearing, mech.facing) == Arc.FORWARD:
        return Posture.STRAIGHT
    best, most = 0, -1
    for posture in range(POSTURES):
        if may_take(mech, posture):
            worth = worth_of_posture(mech, posture, sight, common)
            if worth > most:
                best, most = posture, worth
    return best


@rule
def _is_fed(mech: Mech, shots: _Shots, index: int) -> bool:
    """The last shots of a kind go to the weapons most likely to hit with them."""
    weapon = mech.weapons[index]
    if not weapon.uses_ammunition:
        return True
    left = shots_left(mech, weapon.kind)
    for rival in range(mech.weapon_count):
        lead = shots.needed[index] - shots.needed[rival]
        if mech.weapons[rival].kind == weapon.kind and (lead > 0 or (lead == 0 and rival < index)):
            left -= 1
    return left > 0


@rule
def _total_up(mech: Mech, shots: _Shots, weapons: int, salvo: Salvo) -> None:
    salvo.weapons, salvo.heat, salvo.damage, salvo.best_needed = weapons, 0, 0, IMPOSSIBLE
    for index in range(mech.weapon_count):
        if weapons >> index & 1:
            salvo.heat += mech.weapons[index].heat
            salvo.best_needed = min(salvo.best_needed, shots.needed[index])
            salvo.damage += expected_damage(mech.weapons[index], shots.needed[index])


@rule
def _best_within(mech: Mech, shots: _Shots, candidates: int, room: int, salvo: Salvo) -> None:
    """The most expected damage for no more than this much heat."""
    _total_up(mech, shots, candidates, salvo)
    room = min(max(room, 0), _MOST_ROOM)
    if salvo.heat <= room:
        return
    sack = _Knapsack()
    for index in range(mech.weapon_count):
        if candidates >> index & 1:
            heat, damage = mech.weapons[index].heat, expected_damage(mech.weapons[index], shots.needed[index])
            for spent in range(room, heat - 1, -1):
                if sack.damage[spent - heat] + damage > sack.damage[spent]:
                    sack.damage[spent] = sack.damage[spent - heat] + damage
                    sack.weapons[spent] = sack.weapons[spent - heat] | 1 << index
    _total_up(mech, shots, sack.weapons[room], salvo)


@rule
def plan_salvos(board: Board, mech: Mech, target: Mech, sight: Sightline, salvos: Salvos) -> None:
    common, shots = common_number(board, mech, target, sight), _Shots()
    salvos.posture = best_posture(mech, sight, common)
    for index in range(mech.weapon_count):
        shots.needed[index] = weapon_number(mech, mech.weapons[index], salvos.posture, sight, common)
    able, thrifty, in_arms = 0, 0, 0
    for index in range(mech.weapon_count):
        weapon, needed = mech.weapons[index], shots.needed[index]
        if needed <= HIGHEST_ROLL and _is_fed(mech, shots, index):
            able |= 1 << index
            thrifty |= (0 if is_wasteful(mech, weapon, needed) else 1) << index
            in_arms |= (1 if is_arm(weapon.location) else 0) << index
    balance = heat_balance(board, mech)
    for level in range(SALVOS):
        if level == ALL:
            _total_up(mech, shots, able, salvos.plans[level])
        else:
            spared = thrifty & ~in_arms if sight.distance == 1 else 0
            candidates = spared if level == SPARING_ARMS else thrifty
            _best_within(mech, shots, candidates, HEAT_LIMITS[level] - balance, salvos.plans[level])


@rule
def is_distinct(salvos: Salvos, level: int) -> bool:
    """Whether a salvo fires anything, and something else than each one before it."""
    for earlier in range(level):
        if salvos.plans[earlier].weapons == salvos.plans[level].weapons:
            return False
    return salvos.plans[level].weapons != 0
