"""What a character could deal and would risk, in each place that it might move to."""

from typing import Annotated, NamedTuple

from mechgym.core.bits import includes
from mechgym.core.compiler import I8, I16, I32, Array, Record, rule
from mechgym.core.lancer.casualties import is_working
from mechgym.core.lancer.conditions import is_stunned
from mechgym.core.lancer.engagement import is_engaged_at
from mechgym.core.lancer.foresight.menaces import Firing, Menace, overwatch_damage, size_up, volley_damage
from mechgym.core.lancer.mobility import provokes
from mechgym.core.lancer.reactions import can_react
from mechgym.core.lancer.sight import cover_in, is_blocked, view_of
from mechgym.core.lancer.space import FAR, Spot, gap, known_spot, spot_of
from mechgym.core.lancer.state import Battlefield, Body, Turn, is_fielded, is_known_to
from mechgym.core.lancer.terms import MAX_LANCERS, Cover, Stat

_STAYS = 0.45  # how likely a foe is to fire from where it stands
_OUT_OF_REACH = 0.5  # what is left of a threat that takes a boost to bring to bear


class _Foe(Record):
    unit: I16
    hex: I32
    z: I8
    is_in_view: bool  # it is not hidden
    mine: Menace
    theirs: Menace


class Outlook(Record):
    """The working mechs of the other side."""

    unit: I16
    count: I8
    foes: Annotated[Array[_Foe], MAX_LANCERS]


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
            size_up(battle, unit, lancer.mech, foe.mine)
            size_up(battle, lancer.mech, unit, foe.theirs)
            outlook.count += 1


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
def prospect_at(battle: Battlefield, outlook: Outlook, spot: Spot, has_moved: bool) -> Prospect:
    body, nearest = battle.bodies[outlook.unit], FAR
    is_engaged, skirmish, barrage, later, taken, cover = is_engaged_at(battle, body, spot), 0.0, 0.0, 0.0, 0.0, 0.0
    for position in range(outlook.count):
        foe = outlook.foes[position]
        there, mech = _spot_of(battle, foe), battle.bodies[foe.unit]
        spaces, of_them = gap(battle.grid, spot, there), view_of(battle, spot, foe.unit, there)
        of_us = view_of(battle, there, outlook.unit, spot)
        one, two = volley_damage(foe.mine, Firing(spaces, of_them, is_engaged, has_moved))
        skirmish, barrage = max(skirmish, one * foe.is_in_view), max(barrage, two * foe.is_in_view)
        later, nearest = max(later, two, _after_moving(foe.mine, body, spaces, of_them)), min(nearest, spaces)
        standing = volley_damage(foe.theirs, Firing(spaces, of_us, spaces <= 1, False))[1]
        moving = max(standing, _after_moving(foe.theirs, mech, spaces, of_us))
        taken += (_STAYS * standing + (1.0 - _STAYS) * moving) * (0.2 if is_stunned(mech) else 1.0)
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
