"""How many movement points a 'Mech has in each mode (pp. 13-19, 44-52, 116-117)."""

from mechgym.core.battletech.condition import first_leg, is_damaged, legs_left, works
from mechgym.core.battletech.designs.hardware import ArmorType, GearKind
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.gear import is_myomer_active
from mechgym.core.battletech.record_sheet import Mech, has_quirk
from mechgym.core.battletech.state import Board
from mechgym.core.battletech.terms import LOCATIONS, Lift, Mode, Part
from mechgym.core.battletech.terrain import depth_under, is_submerged
from mechgym.core.bits import includes
from mechgym.core.compiler import rule

_HEAT_A_LOST_MP = 5
_MOST_MP_LOST_TO_HEAT = 5
_HIPS_TO_SPRINT = 2
_BEFORE_A_RUN = (Mode.STILL, Mode.RUN)
MYOMER_MP = 2


@rule
def cold_walking_mp(mech: Mech) -> int:
    if legs_left(mech) < 2:
        return min(legs_left(mech), mech.walk_mp)
    mp, hobbles, has_a_hip = mech.walk_mp + MYOMER_MP * is_myomer_active(mech), 0, False
    for location in range(first_leg(mech), LOCATIONS):
        leg = mech.sections[location]
        hobbles += 1 if leg.destroyed else leg.hobbles
        has_a_hip |= not is_damaged(leg, Part.HIP)
        if is_damaged(leg, Part.HIP) and not leg.destroyed:
            mp = (mp + 1) // 2
    return max(mp - hobbles, 0) if has_a_hip else 0


@rule
def mp_lost_to_heat(heat: int) -> int:
    return min(heat // _HEAT_A_LOST_MP, _MOST_MP_LOST_TO_HEAT)


@rule
def walking_mp(mech: Mech) -> int:
    return max(cold_walking_mp(mech) - mp_lost_to_heat(mech.heat), 0)


@rule
def running_mp_for(walking: int, boosts: int = 0) -> int:
    """Sprinting, MASC and a supercharger each add half the Walking MP."""
    return ((3 + boosts) * walking + 1) // 2


@rule
def must_walk(mech: Mech) -> bool:
    return mech.dumping or mech.unjamming or mech.temperament.is_jettisoning


@rule
def boosts_engaged(mech: Mech) -> int:
    engaged = mech.turn.engaged & mech.active_gear
    return includes(engaged, GearKind.MASC) + includes(engaged, GearKind.SUPERCHARGER)


@rule
def has_hips_to_sprint(mech: Mech) -> bool:
    intact = 0
    for location in range(first_leg(mech), LOCATIONS):
        intact += works(mech.sections[location], Part.HIP) and not mech.sections[location].destroyed
    return intact >= _HIPS_TO_SPRINT


@rule
def running_mp(mech: Mech) -> int:
    """Or sprinting, once that is declared and for as long as its hips hold."""
    is_sluggish = has_quirk(mech, Quirk.POOR_PERFORMANCE) and not mech.temperament.is_up_to_speed
    if legs_left(mech) < 2 or must_walk(mech) or is_sluggish:
        return 0
    sprints = mech.turn.mode == Mode.SPRINT and has_hips_to_sprint(mech)
    mp = running_mp_for(walking_mp(mech), boosts_engaged(mech) + sprints)
    return max(mp - (mech.armor_type == ArmorType.HARDENED), 0)


@rule
def _jet_mp(board: Board, mech: Mech) -> int:
    """Jets do not fire under water."""
    depth = depth_under(board, mech)
    jets = mech.jump_jets if depth < 2 else 0
    for location in range(first_leg(mech), LOCATIONS if depth == 1 else 0):
        jets -= mech.sections[location].jump_jets
    return jets + mech.wing_mp if jets > 0 else 0


@rule
def lift_of(board: Board, mech: Mech) -> Lift:
    """Boosters are the last resort, unless its player has chosen them."""
    if mech.turn.lift == Lift.BOOSTERS:
        return Lift.BOOSTERS
    if mech.umus > 0 and is_submerged(board, mech):
        return Lift.UMUS
    return Lift.BOOSTERS if mech.booster_mp > 0 and _jet_mp(board, mech) == 0 else Lift.JETS


@rule
def lifting_mp(board: Board, mech: Mech) -> int:
    """Its Jumping MP, were it free to use them."""
    lift = lift_of(board, mech)
    return _jet_mp(board, mech) if lift == Lift.JETS else mech.umus if lift == Lift.UMUS else mech.booster_mp


@rule
def jumping_mp(board: Board, mech: Mech) -> int:
    return 0 if mech.prone or must_walk(mech) else lifting_mp(board, mech)


@rule
def mp_on_foot(mech: Mech, mode: int) -> int:
    return walking_mp(mech) if mode <= Mode.WALK else running_mp(mech)


@rule
def mp_left(mech: Mech, mode: int) -> int:
    """On foot. Damage from a fall on the way counts at once."""
    return 0 if mech.turn.halted else max(mp_on_foot(mech, mode) - mech.turn.mp_spent, 0)


@rule
def may_use_minimum_movement(mech: Mech) -> bool:
    """It must be the only MP spent, and counts as a run even on one leg."""
    may_run = mech.turn.mode in _BEFORE_A_RUN and not must_walk(mech)
    return may_run and mech.turn.mp_spent == 0 and walking_mp(mech) > 0


@rule
def as_declared(mech: Mech, mode: int) -> int:
    """Once a sprint is declared, it takes the place of a run."""
    return Mode.SPRINT if mode == Mode.RUN and mech.turn.mode == Mode.SPRINT else mode


@rule
def may_use(mech: Mech, mode: int) -> bool:
    """A mode is kept for the whole move, once it is declared."""
    return mech.turn.mode == Mode.STILL or mech.turn.mode == as_declared(mech, mode)
