"""What a character could deal and would risk, in each place that it might move to."""

from typing import Annotated, NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import I8, I16, I32, Array, Record, rule
from mechgym.core.lancer.casualties import is_working
from mechgym.core.lancer.conditions import is_stunned
from mechgym.core.lancer.engagement import engages
from mechgym.core.lancer.foresight.menaces import Firing, Menace, overwatch_damage, size_up, volley_damage
from mechgym.core.lancer.mobility import provokes
from mechgym.core.lancer.reactions import can_react
from mechgym.core.lancer.sight import BLOCKED, cover_in, is_blocked, may_be_sheltered, unsheltered_views, view_of
from mechgym.core.lancer.space import FAR, Spot, gap, known_spot, spot_of
from mechgym.core.lancer.state import Battlefield, Body, Turn, is_fielded, is_known_to
from mechgym.core.lancer.terms import MAX_DEVICES, MAX_LANCERS, Cover, Stat

_STAYS = 0.45  # how likely a foe is to fire from where it stands
_OUT_OF_REACH = 0.5  # what is left of a threat that takes a boost to bring to bear
_MOST_BODIES = MAX_LANCERS * (2 + MAX_DEVICES)  # on a side
_VIEWS = 2 * BLOCKED
_EXCHANGES_KEPT = 61  # a prime, so that like situations spread over them all


class _Foe(Record):
    unit: I16
    hex: I32
    z: I8
    is_in_view: bool  # it is not hidden
    is_sheltered: bool  # it or the unit may be, by a friend
    mine: Menace
    theirs: Menace


class _Exchange(Record):
    """What the unit and one foe can do to each other. Many places put them in the same situation."""

    situation: I32  # 0 until it is worked out
    skirmish: float
    barrage: float
    later: float
    taken: float


class Outlook(Record):
    """The working mechs of the other side."""

    unit: I16
    count: I8
    foes: Annotated[Array[_Foe], MAX_LANCERS]
    engager_count: I8
    engagers: Annotated[Array[I16], _MOST_BODIES]  # all that would engage the unit
    exchanges: Annotated[Array[_Exchange], _EXCHANGES_KEPT]


class Prospect(NamedTuple):
    skirmish: float  # the damage of its best from there
    barrage: float
    later: float  # of a barrage after another move
    taken: float
    nearest: int
    cover: float  # on average over its foes; 3 where it is out of sight


@rule
def survey_foes(battle: Battlefield, unit: int, outlook: Outlook) -> None:
    side, outlook.unit = battle.bodies[unit].side, unit
    for lancer in battle.lancers:
        mech = battle.bodies[lancer.mech]
        if lancer.side != side and is_fielded(mech) and is_working(battle, lancer):
            foe, spot = outlook.foes[outlook.count], known_spot(battle, mech, side)
            foe.unit, foe.hex, foe.z, foe.is_in_view = lancer.mech, spot.hex, spot.z, is_known_to(mech, side)
            foe.is_sheltered = may_be_sheltered(battle, unit) or may_be_sheltered(battle, lancer.mech)
            size_up(battle, unit, lancer.mech, foe.mine)
            size_up(battle, lancer.mech, unit, foe.theirs)
            outlook.count += 1
    for other in range(battle.body_count):
        if engages(battle.bodies[other], battle.bodies[unit]):
            outlook.engagers[outlook.engager_count] = other
            outlook.engager_count += 1


@rule
def _spot_of(battle: Battlefield, foe: _Foe) -> Spot:
    return Spot(foe.hex, foe.z, battle.bodies[foe.unit].size)


@rule
def _after_moving(menace: Menace, mover: Body, spaces: int, view: int) -> float:
    """A move finds a line of sight, and often a flank."""
    speed, cover = mover.stats[Stat.SPEED], min(max(cover_in(view) - 1, int(is_blocked(view))), int(Cover.SOFT))
    damage = volley_damage(menace, Firing(max(spaces - speed, min(spaces, 1)), cover, False, True))[1]
    if damage > 0.0:
        return damage
    return _OUT_OF_REACH * volley_damage(menace, Firing(max(spaces - 2 * speed, 1), cover, False, True))[0]


@rule
def _is_engaged_at(battle: Battlefield, outlook: Outlook, spot: Spot) -> bool:
    is_engaged = False
    for position in range(outlook.engager_count):
        is_engaged |= gap(battle.grid, spot, spot_of(battle.bodies[outlook.engagers[position]])) <= 1
    return is_engaged


@rule
def _views_from(battle: Battlefield, unit: int, spot: Spot, foe: _Foe) -> tuple[int, int]:
    """Of the foe, and the foe's of the unit."""
    there = _spot_of(battle, foe)
    if foe.is_sheltered:
        return view_of(battle, spot, foe.unit, there), view_of(battle, there, unit, spot)
    return unsheltered_views(battle, spot, there)


@rule
def _work_out(battle: Battlefield, unit: int, foe: _Foe, firing: Firing, of_us: int, exchange: _Exchange) -> None:
    mech, spaces = battle.bodies[foe.unit], firing.spaces
    one, two = volley_damage(foe.mine, firing)
    exchange.skirmish, exchange.barrage = one * foe.is_in_view, two * foe.is_in_view
    exchange.later = max(two, _after_moving(foe.mine, battle.bodies[unit], spaces, firing.sight))
    standing = volley_damage(foe.theirs, Firing(spaces, of_us, spaces <= 1, False))[1]
    moving = max(standing, _after_moving(foe.theirs, mech, spaces, of_us))
    exchange.taken = (_STAYS * standing + (1.0 - _STAYS) * moving) * (0.2 if is_stunned(mech) else 1.0)


@rule
def _exchange_with(battle: Battlefield, outlook: Outlook, position: int, firing: Firing, of_us: int) -> _Exchange:
    geometry = ((firing.spaces * MAX_LANCERS + position) * _VIEWS + firing.sight) * _VIEWS + of_us
    situation = 1 + 4 * geometry + 2 * firing.is_engaged + firing.has_moved
    exchange = outlook.exchanges[situation % _EXCHANGES_KEPT]
    if exchange.situation != situation:
        exchange.situation = situation
        _work_out(battle, outlook.unit, outlook.foes[position], firing, of_us, exchange)
    return exchange


@rule
def prospect_at(battle: Battlefield, outlook: Outlook, spot: Spot, has_moved: bool) -> Prospect:
    is_engaged, nearest = _is_engaged_at(battle, outlook, spot), FAR
    skirmish = barrage = later = taken = cover = 0.0
    for position in range(outlook.count):
        foe = outlook.foes[position]
        spaces = gap(battle.grid, spot, _spot_of(battle, foe))
        of_them, of_us = _views_from(battle, outlook.unit, spot, foe)
        exchange = _exchange_with(battle, outlook, position, Firing(spaces, of_them, is_engaged, has_moved), of_us)
        skirmish, barrage = max(skirmish, exchange.skirmish), max(barrage, exchange.barrage)
        later, taken, nearest = max(later, exchange.later), taken + exchange.taken, min(nearest, spaces)
        cover += min(of_us, 3) / outlook.count
    return Prospect(skirmish, barrage, later, taken, nearest, cover)


@rule
def provoked_damage(battle: Battlefield, outlook: Outlook) -> float:
    """From overwatch, if it starts to move now."""
    body, damage = battle.bodies[outlook.unit], 0.0
    for position in range(outlook.count if provokes(battle, outlook.unit) else 0):
        foe = outlook.foes[position]
        spaces = gap(battle.grid, spot_of(body), _spot_of(battle, foe))
        if foe.is_in_view and can_react(battle, foe.unit) and not battle.bodies[foe.unit].has_overwatched:
            view = view_of(battle, _spot_of(battle, foe), outlook.unit, spot_of(body))
            damage += overwatch_damage(foe.theirs, Firing(spaces, view, spaces <= 1, False))
    return damage


@rule
def dealt_with(prospect: Prospect, turn: Turn, actions: int) -> float:
    """With so many quick actions left of its turn."""
    if actions == 2:
        return prospect.barrage
    may_skirmish = turn.free_action or (actions == 1 and not includes(turn.powers_used, 0))
    return prospect.skirmish * may_skirmish
