"""Under `assist`: the best weapons to fire at one target, for each limit on heat."""

from typing import Annotated

from mechgym.core.battletech.condition import is_arm
from mechgym.core.battletech.damage.heat import heat_balance
from mechgym.core.battletech.designs.hardware import Quality, Trait
from mechgym.core.battletech.fire.ammunition import profile_of, shots_left
from mechgym.core.battletech.fire.arcs import POSTURES, arc_of, bears, may_take
from mechgym.core.battletech.fire.clusters import average_hits
from mechgym.core.battletech.fire.engagements import Engagement
from mechgym.core.battletech.fire.shots import (
    aiming_modifier,
    expected_damage,
    expected_worth,
    least_hitting_roll,
    most_shots,
    plan_best_shot,
    take_aim,
)
from mechgym.core.battletech.gear import MYOMER_HEAT
from mechgym.core.battletech.questions import Option
from mechgym.core.battletech.record_sheet import MAX_WEAPONS, Mech, Shot, Weapon, has_quality, has_trait
from mechgym.core.battletech.state import SALVOS, Board, Salvo, Salvos
from mechgym.core.battletech.terms import HIGHEST_ROLL, IMPOSSIBLE, Arc, Location, Posture
from mechgym.core.bits import includes
from mechgym.core.compiler import I32, I64, Array, Record, rule

# The most heat that each salvo may leave: before losing MP, before losing aim, before risking
# shutdown, and whatever comes. The last salvo is as the second, without the arms.
_HEAT_LIMITS = (4, 7, 13, 999, 7)
COOL = 0
ALL = Option.FIRE_ALL - Option.FIRE_COOL
WARM = Option.FIRE_WARM - Option.FIRE_COOL
SPARING_ARMS = Option.FIRE_SPARING_ARMS - Option.FIRE_COOL

_MOST_ROOM = 95
_LONG_ODDS = 11
_PLENTY_OF_SHOTS = 10
_RATE_BY_NUMBER = (6, 6, 6, 6, 6, 6, 5, 5, 3, 3, 1)  # longer odds are not worth the risk of a jam


class Arsenal(Record):
    """Each weapon's best single shot at one target."""

    shots: Annotated[Array[Shot], MAX_WEAPONS]


class _Knapsack(Record):
    """By heat to spend: the most to be had, and from which weapons."""

    worth: Annotated[Array[I32], _MOST_ROOM + 1]
    weapons: Annotated[Array[I64], _MOST_ROOM + 1]
    bursts: Annotated[Array[I64], _MOST_ROOM + 1]


@rule
def heat_limit(mech: Mech, level: int) -> int:
    """Triple-strength myomer makes 9 the heat to keep to."""
    is_warm = _HEAT_LIMITS[level] == _HEAT_LIMITS[WARM]
    return MYOMER_HEAT if is_warm and has_quality(mech, Quality.TRIPLE_STRENGTH) else _HEAT_LIMITS[level]


@rule
def is_wasteful(mech: Mech, weapon: Weapon, needed: int) -> bool:
    """Whether a shot would spend scarce ammunition on long odds. A Streak spends none on a miss."""
    is_spent = weapon.uses_ammunition and not has_trait(weapon.profile, Trait.STREAK)
    return needed >= _LONG_ODDS and is_spent and shots_left(mech, weapon.kind) < _PLENTY_OF_SHOTS


@rule
def sensible_rate(mech: Mech, weapon: Weapon, needed: int) -> int:
    return min(most_shots(mech, weapon), _RATE_BY_NUMBER[min(max(needed, 0), len(_RATE_BY_NUMBER) - 1)])


@rule
def ration(mech: Mech, weapon: Weapon) -> int:
    """The longest burst that leaves as much for each other weapon on the same bins."""
    if weapon.profile.rate == 1:
        return 1
    sharing = 0
    for index in range(mech.weapon_count):
        sharing += mech.weapons[index].ready and mech.weapons[index].kind == weapon.kind
    return min(max(shots_left(mech, weapon.kind) // max(sharing, 1), 1), weapon.profile.rate)


@rule
def _burst_rate(mech: Mech, weapon: Weapon, needed: int) -> int:
    return min(sensible_rate(mech, weapon, needed), ration(mech, weapon))


@rule
def plan_sensible_shot(mech: Mech, index: int, other: Mech, engagement: Engagement, shot: Shot) -> None:
    """It is aimed at the centre of an immobile target, where that costs nothing."""
    weapon = mech.weapons[index]
    plan_best_shot(mech, index, engagement, shot)
    if engagement.is_immobile and shot.needed <= HIGHEST_ROLL and weapon.profile.rate == 1:
        profile = profile_of(mech, weapon, shot.bin)
        if aiming_modifier(profile, other, shot, Location.CENTER_TORSO) <= 0:
            take_aim(profile, other, Location.CENTER_TORSO, shot)


@rule
def stock_arsenal(mech: Mech, other: Mech, engagement: Engagement, arsenal: Arsenal) -> None:
    for index in range(mech.weapon_count):
        plan_sensible_shot(mech, index, other, engagement, arsenal.shots[index])


@rule
def weapons_bearing(mech: Mech, arsenal: Arsenal, posture: int, bearing: int) -> int:
    """Those that are worth firing, and can point this way."""
    weapons = 0
    for index in range(mech.weapon_count):
        if expected_worth(arsenal.shots[index]) > 0 and bears(mech, mech.weapons[index], posture, bearing):
            weapons |= 1 << index
    return weapons


@rule
def total_up(mech: Mech, arsenal: Arsenal, weapons: int, bursts: int, salvo: Salvo) -> None:
    salvo.weapons, salvo.bursts, salvo.best_needed = weapons, bursts, IMPOSSIBLE
    salvo.heat = salvo.damage = salvo.worth = 0
    for index in range(mech.weapon_count):
        if includes(weapons, index):
            shot, weapon = arsenal.shots[index], mech.weapons[index]
            rate = _burst_rate(mech, weapon, shot.needed) if includes(bursts, index) else 1
            hits = average_hits(rate, 0)
            salvo.heat += shot.heat * rate
            salvo.damage += expected_damage(shot) * hits // 36
            salvo.worth += expected_worth(shot) * hits // 36
            if not has_trait(weapon.profile, Trait.ARTILLERY):
                salvo.best_needed = min(salvo.best_needed, least_hitting_roll(shot))


@rule
def best_posture(mech: Mech, arsenal: Arsenal, bearing: int) -> int:
    if not mech.prone and arc_of(bearing, mech.facing) == Arc.FORWARD:
        return Posture.STRAIGHT
    best, most, salvo = 0, -1, Salvo()
    for posture in range(POSTURES):
        if may_take(mech, posture):
            total_up(mech, arsenal, weapons_bearing(mech, arsenal, posture, bearing), 0, salvo)
            if salvo.worth > most:
                best, most = posture, salvo.worth
    return best


@rule
def plan_broadside(mech: Mech, other: Mech, engagement: Engagement, salvo: Salvo) -> None:
    """One shot from everything that its best posture brings to bear."""
    arsenal, bearing = Arsenal(), engagement.air.sight.bearing
    stock_arsenal(mech, other, engagement, arsenal)
    total_up(mech, arsenal, weapons_bearing(mech, arsenal, best_posture(mech, arsenal, bearing), bearing), 0, salvo)


@rule
def _is_fed(mech: Mech, arsenal: Arsenal, bearing: int, index: int) -> bool:
    """The last shots of a kind go to the weapons most likely to hit with them."""
    weapon = mech.weapons[index]
    if not weapon.uses_ammunition:
        return True
    left = shots_left(mech, weapon.kind)
    for rival in range(mech.weapon_count):
        lead = arsenal.shots[index].needed - arsenal.shots[rival].needed
        is_ahead_of_it = includes(bearing, rival) and (lead > 0 or (lead == 0 and rival < index))
        if mech.weapons[rival].kind == weapon.kind and is_ahead_of_it:
            left -= arsenal.shots[rival].rate
    return left > 0


@rule
def _pack(sack: _Knapsack, index: int, room: int, single: Shot, rate: int) -> None:
    """Let one more weapon in, with one shot or with a burst."""
    worth = expected_worth(single)
    for spent in range(room, single.heat - 1, -1):
        for shots in range(1, rate + 1, max(rate - 1, 1)):
            rest, gain = spent - single.heat * shots, worth * average_hits(shots, 0) // 36
            if rest >= 0 and sack.worth[rest] + gain > sack.worth[spent]:
                sack.worth[spent], sack.weapons[spent] = sack.worth[rest] + gain, sack.weapons[rest] | 1 << index
                sack.bursts[spent] = sack.bursts[rest] | int(shots > 1) << index


@rule
def _best_within(mech: Mech, arsenal: Arsenal, candidates: int, bursts: int, room: int, salvo: Salvo) -> None:
    """The most expected worth for no more than this much heat."""
    total_up(mech, arsenal, candidates, bursts & candidates, salvo)
    room = min(max(room, 0), _MOST_ROOM)
    if salvo.heat <= room:
        return
    sack = _Knapsack()
    for index in range(mech.weapon_count):
        if includes(candidates, index):
            shot = arsenal.shots[index]
            _pack(sack, index, room, shot, _burst_rate(mech, mech.weapons[index], shot.needed))
    total_up(mech, arsenal, sack.weapons[room], sack.bursts[room], salvo)


@rule
def plan_salvos(board: Board, mech: Mech, other: Mech, engagement: Engagement, salvos: Salvos) -> None:
    arsenal, sight = Arsenal(), engagement.air.sight
    stock_arsenal(mech, other, engagement, arsenal)
    salvos.posture = best_posture(mech, arsenal, sight.bearing)
    bearing, able, thrifty, bursts, in_arms = weapons_bearing(mech, arsenal, salvos.posture, sight.bearing), 0, 0, 0, 0
    for index in range(mech.weapon_count):
        weapon, needed = mech.weapons[index], arsenal.shots[index].needed
        if includes(bearing, index) and _is_fed(mech, arsenal, bearing, index):
            able |= 1 << index
            thrifty |= int(not is_wasteful(mech, weapon, needed)) << index
            bursts |= int(_burst_rate(mech, weapon, needed) > 1) << index
            in_arms |= int(is_arm(mech, weapon.location)) << index
    balance, spared = heat_balance(board, mech), thrifty & ~in_arms if sight.distance == 1 else 0
    for level in range(SALVOS):
        if level == ALL:
            total_up(mech, arsenal, able, bursts, salvos.plans[level])
        else:
            candidates = spared if level == SPARING_ARMS else thrifty
            _best_within(mech, arsenal, candidates, bursts, heat_limit(mech, level) - balance, salvos.plans[level])


@rule
def is_distinct(salvos: Salvos, level: int) -> bool:
    """Whether a salvo fires anything, and something else than each one before it."""
    salvo = salvos.plans[level]
    for earlier in range(level):
        if salvos.plans[earlier].weapons == salvo.weapons and salvos.plans[earlier].bursts == salvo.bursts:
            return False
    return salvo.weapons != 0
