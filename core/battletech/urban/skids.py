"""Skidding, and its collisions (pp. 68-71).

A skidding 'Mech is lifted, so that it can pass through an occupied hex. Its tasks carry its way and the hexes left.
"""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import is_helpless, is_immobile
from mechgym.core.battletech.damage.hit_location import GROUPING, Hit, describe_blunt_hit, land_attack, land_groups
from mechgym.core.battletech.damage.piloting import falling_damage, lose_traction, passes_piloting
from mechgym.core.battletech.damage.warrior import doom, roll_consciousness
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.fire.sight import side_facing
from mechgym.core.battletech.landscape.ground import cost_of_care, depth_at, is_paved, level_at, terrain_cost
from mechgym.core.battletech.landscape.light import darkness_around
from mechgym.core.battletech.melee.blows import blow_number
from mechgym.core.battletech.melee.collisions import COLLISION_MODIFIER
from mechgym.core.battletech.melee.displacement import LEVELS_TO_FALL, displace, is_prohibited
from mechgym.core.battletech.record_sheet import MAX_WEAPONS, Mech
from mechgym.core.battletech.rounding import tenth_of
from mechgym.core.battletech.special.hiding import flush_out
from mechgym.core.battletech.special.mines import set_off_mines
from mechgym.core.battletech.spots import hex_of, storey_of
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Direction, Fate, Hazard, HitTable, Jolt, Phase, Step, Strike
from mechgym.core.battletech.terrain import level_of, lift_mech, put_mech, woods_around
from mechgym.core.battletech.urban.breaking_in import WALL_MP, hit_wall, try_basement
from mechgym.core.battletech.urban.storeys import is_walled, spot_at_level
from mechgym.core.battletech.urban.structures import is_overloaded, settle_wear, weaken
from mechgym.core.battletech.whereabouts import lurker_at, occupant_of
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, neighbour
from mechgym.core.state import NO_UNIT

_UNINTENTIONAL_MODIFIER = 3
_TONS_A_POINT_OF_CRASH = 20


@rule
def begin_skid(battle: Battlefield, unit: int, modifier: int) -> None:
    """After a failed roll in its move: it goes on the way that it came."""
    lose_traction(battle, unit, modifier, battle.mechs[unit].turn.heading)


@rule
def _feel_scraping(battle: Battlefield, unit: int) -> bool:
    """Take the damage so far. Says whether it is still in one piece."""
    mech, hit = battle.mechs[unit], Hit()
    damage, mech.turn.skid_damage = mech.turn.skid_damage, 0
    describe_blunt_hit(hit, mech.turn.skid_side, HitTable.FULL)
    mech.phase.is_landing = True
    land_groups(battle, unit, damage, GROUPING, hit)
    mech.phase.is_landing, mech.phase.rolls_due, mech.phase.must_fall = False, 0, False
    roll_consciousness(battle, unit)
    return mech.fate == Fate.ALIVE


@rule
def _stop(battle: Battlefield, unit: int, way: int) -> None:
    """In the hex that it is over. Whoever it has missed there suffers a domino effect."""
    if _feel_scraping(battle, unit):
        mech = battle.mechs[unit]
        mech.turn.heading = way
        push(battle, Step.ARRIVE, unit, spot_at_level(battle.board, mech.hex, mech.aloft_level), Jolt.SLIDE)


@rule
def _slide_into(battle: Battlefield, unit: int, spot: int) -> None:
    mech = battle.mechs[unit]
    mech.hex, mech.aloft_level = hex_of(spot), level_at(battle.board, spot)
    emit(battle, Event.SKIDDED, unit, mech.hex)


@rule
def _scrape(mech: Mech) -> None:
    mech.turn.skid_damage += (falling_damage(mech.tons, 0, False) + 1) // 2


@rule
def _crash_into_slope(battle: Battlefield, unit: int, way: int) -> None:
    hit, tons = Hit(), battle.mechs[unit].tons
    if _feel_scraping(battle, unit):
        describe_blunt_hit(hit, Direction.FRONT, HitTable.FULL)
        land_groups(battle, unit, (tons + _TONS_A_POINT_OF_CRASH - 1) // _TONS_A_POINT_OF_CRASH, GROUPING, hit)
        _stop(battle, unit, way)


@rule
def skid(battle: Battlefield, unit: int, way: int, hexes: int) -> None:
    """Toward the next hex."""
    board, mech = battle.board, battle.mechs[unit]
    if mech.fate != Fate.ALIVE:
        return
    hex = neighbour(board.grid, mech.hex, way)
    if hexes <= 0:
        _stop(battle, unit, way)
        return
    if hex == NO_HEX:
        doom(mech, Fate.OFF_BOARD)
        return
    spot = spot_at_level(board, hex, mech.aloft_level)
    drop = mech.aloft_level - level_at(board, spot) - depth_at(board, spot)  # to the surface of any water
    if drop < 0:
        _crash_into_slope(battle, unit, way)
    elif drop >= LEVELS_TO_FALL:
        if _feel_scraping(battle, unit):
            push(battle, Step.ARRIVE, unit, spot, Jolt.NONE)
    elif lurker_at(battle, spot) != NO_UNIT:
        push(battle, Step.SKID, unit, way, hexes)
        flush_out(battle, lurker_at(battle, spot), unit)
    else:
        _scrape(mech)
        _meet(battle, unit, way, hexes, spot)


@rule
def _meet(battle: Battlefield, unit: int, way: int, hexes: int, spot: int) -> None:
    """Whoever stands in the next hex, who may dodge if it has yet to move."""
    mech, target = battle.mechs[unit], occupant_of(battle, spot)
    if target == NO_UNIT or battle.mechs[target].fate != Fate.ALIVE:
        _slide_on(battle, unit, way, hexes, spot)
        return
    if not _feel_scraping(battle, unit):
        return
    other = battle.mechs[target]
    needed = blow_number(mech, other, mech.turn.mode) + _UNINTENTIONAL_MODIFIER + woods_around(battle.board, other)
    needed += darkness_around(battle.board, other, other.hex, True)
    if not passes(battle, Event.STRUCK, unit, needed, target, Strike.CHARGE):
        _slide_on(battle, unit, way, hexes, spot)
        return
    push(battle, Step.COLLIDE, unit, way, hexes)
    is_yet_to_move = battle.phase == Phase.MOVEMENT and not other.phase.selected
    may_dodge = is_yet_to_move and not (is_helpless(other) or is_immobile(other))
    if may_dodge and passes_piloting(battle, target, Hazard.DODGING):
        other.phase.selected = True
        push(battle, Step.MOVE, target)


@rule
def collide(battle: Battlefield, unit: int, way: int, hexes: int) -> None:
    """With the 'Mech in the next hex, unless that has got away."""
    board, mech, hit = battle.board, battle.mechs[unit], Hit()
    spot = spot_at_level(board, neighbour(board.grid, mech.hex, way), mech.aloft_level)
    target = occupant_of(battle, spot)
    if target == NO_UNIT:
        _slide_on(battle, unit, way, hexes, spot)
        return
    other = battle.mechs[target]
    other.phase.selected = other.turn.moved = True
    describe_blunt_hit(hit, side_facing(board, other, mech.hex), HitTable.FULL if other.prone else HitTable.KICK)
    hit.means = MAX_WEAPONS + Strike.CHARGE
    land_attack(battle, unit, target, _momentum(mech), GROUPING, hit)
    settle_wear(battle, other.hex)
    describe_blunt_hit(hit, Direction.FRONT, HitTable.FULL)
    land_groups(battle, unit, tenth_of(other.tons), GROUPING, hit)
    if other.fate != Fate.ALIVE:
        _slide_on(battle, unit, way, hexes, spot)
        return
    other.phase.modifier += COLLISION_MODIFIER
    push(battle, Step.TAKE_EFFECT, target)
    if is_prohibited(board, other, way):
        other.phase.rolls_due += 1
        _stop(battle, unit, way)
        return
    displace(battle, target, way, Jolt.STAGGER)
    _slide_on(battle, unit, way, 1, spot)


@rule
def _momentum(mech: Mech) -> int:
    return tenth_of(mech.tons * mech.turn.hexes_moved)


@rule
def _slide_on(battle: Battlefield, unit: int, way: int, hexes: int, spot: int) -> None:
    board = battle.board
    _slide_into(battle, unit, spot)
    if depth_at(board, spot) > 0:
        hexes = 0
    elif is_walled(board, spot):
        hexes = _crash_into_wall(battle, unit, spot, hexes)
    elif is_overloaded(board, spot, battle.mechs[unit].tons):
        hexes = 0
    else:
        hexes -= terrain_cost(board, spot, is_paved(board, spot)) + cost_of_care(board, spot, is_paved(board, spot))
    set_off_mines(battle, unit, spot)
    push(battle, Step.SKID, unit, way, hexes)


@rule
def _crash_into_wall(battle: Battlefield, unit: int, spot: int, hexes: int) -> int:
    """Returns the hexes left. It is set down inside, to go through any basement and to be under what falls."""
    board, mech = battle.board, battle.mechs[unit]
    site, level = board.sites[mech.hex], mech.aloft_level
    if not _feel_scraping(battle, unit):
        return 0
    hit_wall(battle, unit, Direction.FRONT)
    is_alone, has_floor = occupant_of(battle, spot) == NO_UNIT, True
    if is_alone:
        put_mech(board, mech, spot)
        has_floor = try_basement(battle, unit)
        level = level_of(board, mech)
    weaken(battle, mech.hex, _momentum(mech))
    lift_mech(board, mech, level)
    if not site.is_failing:
        return 0
    mech.turn.is_under_ruin = True
    return (hexes - 1 - WALL_MP[site.construction]) * (has_floor and storey_of(spot) == 0)
