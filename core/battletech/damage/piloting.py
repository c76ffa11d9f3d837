"""Piloting skill rolls and falls (pp. 53-57)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.cargo import damage_cargo
from mechgym.core.battletech.condition import (
    first_leg,
    gyro_damage,
    has_enhanced_legs,
    hips_hit,
    is_damaged,
    is_immobile,
    is_on_all_fours,
    is_quad,
    legs_left,
    legs_lost,
    sensorless_modifier,
)
from mechgym.core.battletech.damage.breaches import flood_bare_locations
from mechgym.core.battletech.damage.hit_location import GROUPING, Hit, describe_blunt_hit, land_groups
from mechgym.core.battletech.damage.resolution import STAGGERING_DAMAGE
from mechgym.core.battletech.damage.warrior import roll_consciousness, wound
from mechgym.core.battletech.designs.hardware import ArmorType, Cockpit
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.landscape.ground import GROUND_HAZARDS, entry_modifier, hazards_at, is_paved
from mechgym.core.battletech.movement.mobility import boosts_engaged
from mechgym.core.battletech.quirks.flaws import strain_cooling
from mechgym.core.battletech.quirks.handling import is_steadied, knack_for
from mechgym.core.battletech.reckoning import is_worth_reckoning
from mechgym.core.battletech.record_sheet import Mech, has_quirk, plays_by
from mechgym.core.battletech.rounding import tenth_of
from mechgym.core.battletech.spots import spot_under
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import (
    IMPOSSIBLE,
    LOCATIONS,
    Direction,
    Fate,
    Hazard,
    HitTable,
    Mode,
    OptionalRule,
    Part,
    Phase,
    Step,
    Strike,
    Term,
)
from mechgym.core.battletech.terrain import depth_under, is_inside, level_of, lift_mech
from mechgym.core.battletech.urban.structures import weaken
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.dice import d6
from mechgym.core.events import emit, reckon
from mechgym.core.hexes import turned

DRY_LANDING = -1  # a fall that does not begin above water
SIDE_BY_HEXSIDES = (Direction.FRONT, Direction.RIGHT, Direction.RIGHT, Direction.REAR, Direction.LEFT, Direction.LEFT)

_GYRO_MODIFIER = 3
_HIP_MODIFIER = 2
_LOST_LEG_MODIFIER = 5
_QUAD_MODIFIER = -2
_AES_MODIFIER = -2
_SPRINT_MODIFIER = 2


@rule
def _damage_modifier(mech: Mech) -> int:
    """A heavy-duty gyro's first hit adds 1."""
    modifier = _GYRO_MODIFIER * gyro_damage(mech) or min(mech.gyro_hits, 1)
    for location in range(first_leg(mech), LOCATIONS):
        leg = mech.sections[location]
        modifier += 0 if leg.destroyed else _HIP_MODIFIER * is_damaged(leg, Part.HIP) + leg.hobbles
    # A quad's first lost leg leaves no lasting modifier, but the fall that it causes has one.
    is_losing_one = mech.phase.must_fall and mech.turn.halted and legs_lost(mech) == 1
    return modifier + _LOST_LEG_MODIFIER * max(2 - legs_left(mech), int(is_losing_one)) + sensorless_modifier(mech)


@rule
def _build_modifier(mech: Mech) -> int:
    handicaps = (mech.cockpit != Cockpit.STANDARD) + (mech.armor_type == ArmorType.HARDENED)
    handicaps += has_quirk(mech, Quirk.CRAMPED_COCKPIT) + has_quirk(mech, Quirk.HARD_TO_PILOT)
    return handicaps + _QUAD_MODIFIER * is_on_all_fours(mech) + _AES_MODIFIER * has_enhanced_legs(mech)


@rule
def _battering(mech: Mech) -> int:
    batterings = mech.phase.damage // STAGGERING_DAMAGE
    return batterings if plays_by(mech, OptionalRule.EXPANDED_DAMAGE_MODIFIERS) else min(batterings, 1)


@rule
def piloting_number(mech: Mech) -> int:
    """The pilot's skill, with all that the 'Mech, its damage, its footing and this phase add to every roll."""
    strain = _battering(mech) + mech.footing + mech.phase.modifier + _SPRINT_MODIFIER * (mech.turn.mode == Mode.SPRINT)
    return min(mech.piloting + _build_modifier(mech) + _damage_modifier(mech) + strain, IMPOSSIBLE)


@rule
def call_for_roll(mech: Mech, modifier: int) -> None:
    """As the phase ends. The modifier counts for all its rolls."""
    mech.phase.rolls_due += 1
    mech.phase.modifier += modifier


@rule
def rolls_after_moving(mech: Mech, mode: int) -> int:
    """Running strains a damaged gyro or hip. Landing strains those, and all else in the legs."""
    if mode < Mode.RUN:
        return 0
    rolls = min(gyro_damage(mech), 1) + hips_hit(mech)
    for location in range(first_leg(mech), LOCATIONS if mode == Mode.JUMP else 0):
        leg = mech.sections[location]
        rolls += 1 if leg.destroyed else leg.hobbles
    return rolls + (boosts_engaged(mech) if mode == Mode.SPRINT else 0)


@rule
def modifier_after_moving(mech: Mech, mode: int) -> int:
    """A quad feels its first lost leg again when it lands."""
    return _LOST_LEG_MODIFIER * (mode == Mode.JUMP and is_quad(mech) and legs_lost(mech) == 1)


@rule
def passes_piloting(battle: Battlefield, unit: int, hazard: Hazard, modifier: int = 0) -> bool:
    mech = battle.mechs[unit]
    if mech.temperament.quirks != 0:
        modifier += knack_for(mech, hazard) - is_steadied(battle, mech, hazard)
    needed = IMPOSSIBLE if is_immobile(mech) else piloting_number(mech) + modifier
    if is_worth_reckoning(battle, needed):
        told = reckon(battle, Term.PILOTING, mech.piloting) + reckon(battle, Term.LAMENESS, _damage_modifier(mech))
        told += reckon(battle, Term.BATTERING, _battering(mech)) + reckon(battle, Term.MISHAPS, mech.phase.modifier)
        told += reckon(battle, Term.FOOTING, mech.footing) + reckon(battle, Term.HAZARD, modifier)
        reckon(battle, Term.OTHER, needed - told)
    return passes(battle, Event.PILOTING_ROLL, unit, needed, hazard)


@rule
def keeps_footing(battle: Battlefield, unit: int, hazard: Hazard, modifier: int = 0, levels: int = 0) -> bool:
    """Make a piloting skill roll, and on a failure fall so many levels."""
    if passes_piloting(battle, unit, hazard, modifier):
        return True
    mech = battle.mechs[unit]
    fall(battle, unit, modifier + knack_for(mech, hazard) - is_steadied(battle, mech, hazard), levels)
    return False


@rule
def survives_rolls(battle: Battlefield, unit: int, hazard: Hazard, rolls: int, modifier: int = 0) -> bool:
    """The first failure ends a sequence of rolls."""
    for _ in range(rolls):
        if not keeps_footing(battle, unit, hazard, modifier):
            return False
    return True


@rule
def crosses_safely(battle: Battlefield, unit: int, from_above: bool, on_road: bool) -> bool:
    """Roll for the spot just entered. A 'Mech that jumps into water and fails tumbles to the bottom."""
    mech = battle.mechs[unit]
    terrain, hazards = battle.board.terrain[mech.hex], hazards_at(battle.board, spot_under(mech), on_road)
    if hazards == 0:
        return True
    for hazard in GROUND_HAZARDS:
        levels = terrain.depth if from_above and hazard == Hazard.WATER else 0
        if includes(hazards, hazard) and not keeps_footing(
            battle, unit, hazard, entry_modifier(terrain, hazard), levels
        ):
            return False
    return True


@rule
def falling_damage(tons: int, levels: int, in_water: bool) -> int:
    damage = tenth_of(tons) * (levels + 1)
    return damage // 2 if in_water else damage


@rule
def go_down(battle: Battlefield, unit: int, modifier: int, levels: int) -> int:
    """All of a fall but its damage. Returns the side that it falls on."""
    mech = battle.mechs[unit]
    _protect_warrior(battle, unit, modifier + max(levels - 1, 0))
    hexsides = d6(battle.dice) - 1
    mech.prone, mech.facing, mech.turn.hexes_before_fall = True, turned(mech.facing, hexsides), mech.turn.hexes_moved
    mech.totals.falls += 1
    strain_cooling(battle, unit)
    return SIDE_BY_HEXSIDES[hexsides]


@rule
def tumble(
    battle: Battlefield, unit: int, modifier: int, levels: int, on_back: bool = False, above_water: int = DRY_LANDING
) -> None:
    """A fall, apart from what it does to a building."""
    mech, hit = battle.mechs[unit], Hit()
    side, depth = go_down(battle, unit, modifier, levels), depth_under(battle.board, mech)
    describe_blunt_hit(hit, Direction.REAR if on_back else side, HitTable.FULL)
    splash = falling_damage(mech.tons, above_water, True)
    damage = falling_damage(mech.tons, levels if above_water == DRY_LANDING else depth, depth > 0)
    emit(battle, Event.FELL, unit, levels, splash + damage, mech.facing, hit.direction)
    damage_cargo(battle, unit, splash + damage)
    mech.phase.is_landing = True
    mech.aloft = True  # no hull is tested at the surface
    land_groups(battle, unit, splash, GROUPING, hit)
    mech.aloft = False
    land_groups(battle, unit, damage, GROUPING, hit)
    mech.phase.is_landing = False
    flood_bare_locations(battle, unit)
    roll_consciousness(battle, unit)
    mech.phase.rolls_due, mech.phase.must_fall = 0, False  # it is already down


@rule
def lose_traction(battle: Battlefield, unit: int, modifier: int, way: int) -> None:
    """A fall that becomes a skid. Its damage waits for the skid's (p. 68)."""
    mech = battle.mechs[unit]
    turn = mech.turn
    turn.skid_side, turn.skid_damage = go_down(battle, unit, modifier, 0), falling_damage(mech.tons, 0, False)
    turn.has_skidded = turn.halted = True
    emit(battle, Event.FELL, unit, 0, turn.skid_damage, mech.facing, turn.skid_side)
    damage_cargo(battle, unit, turn.skid_damage)
    lift_mech(battle.board, mech, level_of(battle.board, mech))
    push(battle, Step.SKID, unit, way, (turn.hexes_moved + 1) // 2)


@rule
def _is_charging_on_pavement(battle: Battlefield, mech: Mech) -> bool:
    blow = mech.turn.blows[0]
    is_charging = battle.phase == Phase.WEAPON_ATTACK and blow.strike == Strike.CHARGE and not mech.prone
    return is_charging and spot_under(mech) == blow.start and is_paved(battle.board, blow.start)


@rule
def fall(
    battle: Battlefield, unit: int, modifier: int, levels: int, on_back: bool = False, above_water: int = DRY_LANDING
) -> None:
    """`modifier` is that of the roll which was failed: it applies to the warrior's roll too.

    A 'Mech that begins so many levels `above_water` hits the surface, and then the bottom.
    """
    mech = battle.mechs[unit]
    if mech.aloft:  # it falls as it comes down
        mech.turn.has_faltered = True
        return
    if _is_charging_on_pavement(battle, mech):  # p. 35
        lose_traction(battle, unit, modifier, mech.facing)
        return
    tumble(battle, unit, modifier, levels, on_back, above_water)
    if is_inside(battle.board, mech):
        weaken(battle, mech.hex, tenth_of(mech.tons))


@rule
def _protect_warrior(battle: Battlefield, unit: int, modifier: int) -> None:
    mech = battle.mechs[unit]
    is_braced = not is_immobile(mech) and legs_left(mech) > 0
    needed = piloting_number(mech) + modifier if is_braced else IMPOSSIBLE
    if not passes(battle, Event.PILOTING_ROLL, unit, needed, Hazard.INJURY):
        wound(battle, unit, 1)
        roll_consciousness(battle, unit)


@rule
def feel_damage(battle: Battlefield, unit: int) -> None:
    """Consciousness first, then every roll that its damage has called for."""
    mech = battle.mechs[unit]
    roll_consciousness(battle, unit)
    can_fall = not mech.prone and mech.fate == Fate.ALIVE
    if can_fall and mech.phase.rolls_due > 0 and mech.phase.damage >= STAGGERING_DAMAGE:
        strain_cooling(battle, unit)
    if can_fall and mech.phase.must_fall:
        fall(battle, unit, 0, 0)
    elif can_fall:
        survives_rolls(battle, unit, Hazard.BATTERED, mech.phase.rolls_due)
    mech.phase.rolls_due = 0


@rule
def stays_dry(battle: Battlefield, unit: int) -> bool:
    """Flood whatever is bare and under water, with the effects at once. Says whether nothing was."""
    if not flood_bare_locations(battle, unit):
        return True
    if battle.phase == Phase.MOVEMENT:
        feel_damage(battle, unit)
    return False
