"""What a punch, a kick, a push, a club or a physical weapon needs and does (pp. 34-40, 108-109)."""

from mechgym.core.battletech.cargo import has_both_hands, has_claw, has_claws
from mechgym.core.battletech.condition import (
    first_leg,
    has_enhanced_legs,
    is_arm,
    is_damaged,
    is_on_board,
    is_quad,
    is_ramming,
    sensorless_modifier,
    works,
)
from mechgym.core.battletech.damage.hit_location import Hit, count_attack, describe_blunt_hit, land_attack
from mechgym.core.battletech.damage.piloting import piloting_number
from mechgym.core.battletech.damage.resolution import roll_criticals
from mechgym.core.battletech.designs.hardware import MeleeTrait
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.fire.arcs import arc_of, arm_covers, is_flipped, torso_facing
from mechgym.core.battletech.fire.sight import side_facing
from mechgym.core.battletech.fire.to_hit import attacker_movement_modifier, evasion_of, posture_modifier, unsteadiness
from mechgym.core.battletech.gear import is_myomer_active
from mechgym.core.battletech.landscape.ground import level_at, top_spot
from mechgym.core.battletech.landscape.light import darkness_around
from mechgym.core.battletech.quirks.flaws import strain_cooling
from mechgym.core.battletech.quirks.handling import knuckles_of
from mechgym.core.battletech.reckoning import is_worth_reckoning, movement_term
from mechgym.core.battletech.record_sheet import MAX_WEAPONS, Blow, Mech, Melee, Section, has_quirk, plays_by
from mechgym.core.battletech.rounding import tenth_of
from mechgym.core.battletech.spots import spot_under
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.targets import hex_under, is_ground
from mechgym.core.battletech.terms import (
    ARMS,
    HIGHEST_ROLL,
    LOCATIONS,
    LOWEST_ROLL,
    Arc,
    Club,
    Cover,
    Direction,
    HitTable,
    Location,
    OptionalRule,
    Part,
    Piercing,
    Strike,
    Term,
)
from mechgym.core.battletech.terrain import depth_under, is_submerged, level_of, woods_around
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.events import reckon
from mechgym.core.hexes import bearing, line_between, relative_bearing

OUT_OF_REACH = -1
KICK_MODIFIER = -2
UNWIELDY_MODIFIER = 2  # to the piloting roll after a miss

_CLUB_MODIFIER = -1
_PUSH_MODIFIER = -1
_BRUSH_MODIFIER = 4
_AIMED_CHOP_MODIFIER = 4
_ACTUATOR_MODIFIER = 2
_CLAWED_CLUB_MODIFIER = 2
_OTHER_SIDE = 1  # left and right limbs differ in their lowest bit


@rule
def table_for(strike: int, levels_up: int, target_is_prone: bool) -> int:
    """Which hit table a blow uses on a target so many levels higher, or OUT_OF_REACH."""
    if strike == Strike.PUSH:
        return HitTable.PUNCH if levels_up == 0 and not target_is_prone else OUT_OF_REACH
    if target_is_prone:
        reaches = (levels_up == 0 and strike != Strike.PUNCH) or (levels_up == 1 and strike != Strike.KICK)
        return OUT_OF_REACH if not reaches else HitTable.PUNCH if strike == Strike.CLAW else HitTable.FULL
    if levels_up == 0:
        is_fist = strike == Strike.PUNCH or strike == Strike.CLAW
        return HitTable.PUNCH if is_fist else HitTable.KICK if strike == Strike.KICK else HitTable.FULL
    if levels_up == 1 and strike != Strike.KICK:
        return HitTable.KICK
    return HitTable.PUNCH if levels_up == -1 and strike != Strike.PUNCH else OUT_OF_REACH


@rule
def blow_number(mech: Mech, other: Mech, mode: int) -> int:
    """What every physical attack needs, before its own modifier and the terrain."""
    own = mech.piloting + attacker_movement_modifier(mode) + sensorless_modifier(mech) + unsteadiness(mech)
    return own + evasion_of(other) + posture_modifier(other, 1)


@rule
def _has_hips_for(mech: Mech, leg: int) -> bool:
    return works(mech.sections[leg], Part.HIP) and works(mech.sections[leg ^ _OTHER_SIDE], Part.HIP)


@rule
def can_kick_ahead(mech: Mech) -> bool:
    return _has_hips_for(mech, first_leg(mech))


@rule
def talons_work(leg: Section) -> bool:
    return works(leg, Part.TALONS) and works(leg, Part.FOOT)


@rule
def with_talons(damage: int, has_talons: bool) -> int:
    return (3 * damage + 1) // 2 if has_talons else damage


@rule
def _with_myomer(mech: Mech, damage: int) -> int:
    return 2 * damage if is_myomer_active(mech) else damage


@rule
def kick_damage(mech: Mech, leg: int) -> int:
    section = mech.sections[leg]
    lame = is_damaged(section, Part.UPPER_LEG) + is_damaged(section, Part.LOWER_LEG)
    return with_talons(_with_myomer(mech, (mech.tons + 4) // 5) >> lame, talons_work(section))


@rule
def _kick(mech: Mech, leg: int, direction: int, blow: Blow) -> bool:
    """A quad's hind legs kick backward."""
    section, is_mule = mech.sections[leg], is_quad(mech) and leg >= Location.LEFT_LEG
    lame = is_damaged(section, Part.UPPER_LEG) + is_damaged(section, Part.LOWER_LEG)
    blow.needed = KICK_MODIFIER + _ACTUATOR_MODIFIER * lame + is_damaged(section, Part.FOOT)
    blow.needed += is_mule - has_enhanced_legs(mech)
    blow.damage = kick_damage(mech, leg)
    is_facing = arc_of(direction, mech.facing) == (Arc.REAR if is_mule else Arc.FORWARD)
    return is_facing and _has_hips_for(mech, leg) and not includes(mech.turn.fired_from, leg)


@rule
def _lame_actuators(arm: Section) -> int:
    """One that was never fitted hinders a blow as much as a damaged one."""
    return 2 - works(arm, Part.UPPER_ARM) - works(arm, Part.LOWER_ARM)


@rule
def _is_free(mech: Mech, arm: int) -> bool:
    is_taken = includes(mech.turn.fired_from, arm) or is_flipped(mech.turn.posture) or mech.cargo_tons > 0
    return is_arm(mech, arm) and not (mech.sections[arm].destroyed or is_taken or has_quirk(mech, Quirk.NO_ARMS))


@rule
def _can_swing(mech: Mech, arm: int) -> bool:
    return _is_free(mech, arm) and works(mech.sections[arm], Part.SHOULDER)


@rule
def _arm_reaches(mech: Mech, arm: int, direction: int) -> bool:
    return arm_covers(arm, arc_of(direction, torso_facing(mech.facing, mech.turn.posture)))


@rule
def _punch(mech: Mech, arm: int, blow: Blow) -> bool:
    section = mech.sections[arm]
    lame, has_weapon = _lame_actuators(section), works(section, Part.MELEE)
    has_blade = has_weapon and includes(section.melee.traits, MeleeTrait.RETRACTABLE)
    blow.needed = _ACTUATOR_MODIFIER * lame + (not works(section, Part.HAND)) - works(section, Part.AES)
    blow.needed -= knuckles_of(mech, arm)
    blow.damage = max(_with_myomer(mech, tenth_of(mech.tons)) >> lame, 1)
    blow.extends_blade = has_blade and plays_by(mech, OptionalRule.PIERCING_BLADES)
    return _can_swing(mech, arm) and (has_blade or not has_weapon)


@rule
def unpowered_damage(mech: Mech, melee: Melee) -> int:
    damage = _with_myomer(mech, melee.damage) if includes(melee.traits, MeleeTrait.MYOMER) else melee.damage
    return min(damage, melee.powered_damage or damage)


@rule
def _chop(mech: Mech, arm: int, blow: Blow) -> bool:
    """A vibroblade is powered where that does more."""
    section = mech.sections[arm]
    melee = section.melee
    blow.needed = melee.modifier + _ACTUATOR_MODIFIER * _lame_actuators(section) - works(section, Part.AES)
    blow.damage, blow.traits = unpowered_damage(mech, melee), melee.traits
    if melee.powered_damage > blow.damage:
        blow.damage, blow.heat = melee.powered_damage, melee.heat
    has_grip = works(section, Part.HAND) or includes(melee.traits, MeleeTrait.HANDLESS)
    is_right_kind = has_claw(section) == (blow.strike == Strike.CLAW)
    return _can_swing(mech, arm) and works(section, Part.MELEE) and has_grip and is_right_kind


@rule
def _has_enhanced_arms(mech: Mech) -> bool:
    return works(mech.sections[Location.LEFT_ARM], Part.AES) and works(mech.sections[Location.RIGHT_ARM], Part.AES)


@rule
def _club(mech: Mech, direction: int, blow: Blow) -> bool:
    blow.needed = _CLUB_MODIFIER + _CLAWED_CLUB_MODIFIER * has_claws(mech) - _has_enhanced_arms(mech)
    blow.damage = _with_myomer(mech, (mech.tons + 4) // 5)
    is_able = mech.club != Club.NONE and has_both_hands(mech)
    for arm in ARMS:
        blow.needed += _ACTUATOR_MODIFIER * _lame_actuators(mech.sections[arm])
        is_able &= _can_swing(mech, arm) and _arm_reaches(mech, arm, direction)
    return is_able


@rule
def _push(mech: Mech, other: Mech, direction: int, blow: Blow) -> bool:
    blow.needed, blow.damage = _PUSH_MODIFIER - _has_enhanced_arms(mech), 0
    is_able = relative_bearing(direction, mech.facing) == 0 and not (other.turn.is_rammed or is_ramming(other))
    for arm in ARMS:
        blow.needed += _ACTUATOR_MODIFIER * is_damaged(mech.sections[arm], Part.SHOULDER)
        is_able &= _is_free(mech, arm)
    return is_able


@rule
def _wind_up(mech: Mech, other: Mech, direction: int, blow: Blow) -> bool:
    """Fill in the blow's own modifier and its damage, and say whether the limbs are able."""
    match blow.strike:
        case Strike.KICK:
            return _kick(mech, blow.limb, direction, blow)
        case Strike.CLUB:
            return _club(mech, direction, blow)
        case Strike.PUSH:
            return _push(mech, other, direction, blow)
        case Strike.PUNCH:
            return _punch(mech, blow.limb, blow) and _arm_reaches(mech, blow.limb, direction)
    return _chop(mech, blow.limb, blow) and _arm_reaches(mech, blow.limb, direction)


@rule
def begin_blow(mech: Mech, target: int, spot: int, strike: int, limb: int, blow: Blow) -> None:
    blow.strike, blow.limb, blow.target, blow.start, blow.end = strike, limb, target, spot_under(mech), spot
    blow.heat, blow.traits, blow.extends_blade, blow.cover = 0, 0, False, False


@rule
def _plan_blow_at_wall(board: Board, mech: Mech, target: int, strike: int, limb: int, blow: Blow) -> bool:
    """It cannot miss (p. 71). An arm reaches a level higher than a foot does."""
    hex, feet = hex_under(target), level_of(board, mech)
    begin_blow(mech, target, hex, strike, limb, blow)
    is_able = strike != Strike.PUSH and _wind_up(mech, mech, bearing(line_between(board.grid, mech.hex, hex)), blow)
    blow.needed, blow.extends_blade = 0, False
    is_within_reach = level_at(board, hex) <= feet + (strike != Strike.KICK) and feet < level_at(
        board, top_spot(board, hex)
    )
    return is_able and is_within_reach


@rule
def plan_blow(battle: Battlefield, unit: int, target: int, strike: int, limb: int, aim: int, blow: Blow) -> bool:
    """Fill in a blow at an adjacent enemy, and say whether it can be made. `aim` is the table that it asks for."""
    if is_ground(target):
        return aim == HitTable.FULL and _plan_blow_at_wall(battle.board, battle.mechs[unit], target, strike, limb, blow)
    board, mech, other = battle.board, battle.mechs[unit], battle.mechs[target]
    begin_blow(mech, target, spot_under(other), strike, limb, blow)
    if not _wind_up(mech, other, bearing(line_between(board.grid, mech.hex, other.hex)), blow):
        return False
    table = table_for(strike, level_of(board, other) - level_of(board, mech), other.prone)
    may_aim = table == HitTable.FULL and not other.prone and includes(blow.traits, MeleeTrait.AIMABLE)
    if table == OUT_OF_REACH or (aim != HitTable.FULL and not may_aim):
        return False
    blow.table, blow.direction = table if aim == HitTable.FULL else aim, side_facing(board, other, mech.hex)
    blow.needed += blow_number(mech, other, mech.turn.mode) + woods_around(board, other)
    blow.needed += _AIMED_CHOP_MODIFIER * (aim != HitTable.FULL) + darkness_around(board, other, other.hex, True)
    is_allowed = _allow_for_water(depth_under(board, mech), depth_under(board, other), other.prone, blow)
    blow.needed -= blow.cover and has_quirk(other, Quirk.OVERSIZED)
    if includes(blow.traits, MeleeTrait.BACKLASH):
        blow.needed = max(blow.needed, LOWEST_ROLL + 1)
    return is_allowed and blow.needed <= HIGHEST_ROLL


@rule
def _allow_for_water(own_depth: int, depth: int, target_is_prone: bool, blow: Blow) -> bool:
    """A blow that lands under water must begin there, and does half damage."""
    begins_under = own_depth > (0 if blow.strike == Strike.KICK else 1)
    lands_under = depth > (0 if target_is_prone or blow.table == HitTable.KICK else 1)
    blow.cover = depth == 1 and blow.table == HitTable.FULL and not target_is_prone
    blow.needed += blow.cover
    if lands_under:
        blow.damage //= 2
    return begins_under or not lands_under


@rule
def plan_brush(battle: Battlefield, unit: int, arm: int, blow: Blow) -> bool:
    """At the pods on its own hull (p. 105). A miss is a punch at itself."""
    mech = battle.mechs[unit]
    begin_blow(mech, unit, spot_under(mech), Strike.BRUSH, arm, blow)
    is_able = _punch(mech, arm, blow) and not works(mech.sections[arm], Part.MELEE)
    blow.needed += min(piloting_number(mech), HIGHEST_ROLL + 1) + attacker_movement_modifier(mech.turn.mode)
    blow.needed += _BRUSH_MODIFIER
    blow.damage >>= is_submerged(battle.board, mech)
    blow.table, blow.direction = HitTable.PUNCH, Direction.FRONT
    return is_able and blow.needed <= HIGHEST_ROLL


@rule
def reckon_blow(battle: Battlefield, unit: int, blow: Blow) -> None:
    if is_worth_reckoning(battle, blow.needed):
        mech, other = battle.mechs[unit], battle.mechs[blow.target]
        told = reckon(battle, Term.PILOTING, mech.piloting)
        told += reckon(battle, movement_term(mech), attacker_movement_modifier(mech.turn.mode))
        told += reckon(battle, Term.TARGET_MOVEMENT, evasion_of(other))
        told += reckon(battle, Term.TARGET_STATE, posture_modifier(other, 1))
        told += reckon(battle, Term.KICK, KICK_MODIFIER * (blow.strike == Strike.KICK))
        if is_on_board(other):
            told += reckon(battle, Term.TERRAIN, woods_around(battle.board, other))
            told += reckon(battle, Term.CONDITIONS, darkness_around(battle.board, other, other.hex, True))
        reckon(battle, Term.OTHER, blow.needed - told)


@rule
def roll_blow(battle: Battlefield, unit: int, blow: Blow) -> bool:
    reckon_blow(battle, unit, blow)
    is_hit = passes(battle, Event.STRUCK, unit, blow.needed, blow.target, blow.strike)
    count_attack(battle, unit, blow.target, is_hit)
    strain_cooling(battle, unit)
    return is_hit


@rule
def land_blow(battle: Battlefield, unit: int, blow: Blow, grouping: int) -> None:
    hit = Hit()
    describe_blunt_hit(hit, blow.direction, blow.table)
    hit.means, hit.cover = MAX_WEAPONS + blow.strike, Cover.LEGS if blow.cover else Cover.NONE
    is_lance = includes(blow.traits, MeleeTrait.PIERCING)
    hit.piercing = Piercing.LANCE if is_lance else Piercing.BLADE if blow.extends_blade else Piercing.NONE
    land_attack(battle, unit, blow.target, blow.damage, grouping, hit)
    strain_cooling(battle, blow.target)


@rule
def strain_legs(battle: Battlefield, unit: int) -> None:
    """Weak ones, after a kick or a death from above."""
    mech = battle.mechs[unit]
    for leg in range(first_leg(mech), LOCATIONS if has_quirk(mech, Quirk.WEAK_LEGS) else 0):
        if not mech.sections[leg].destroyed:
            roll_criticals(battle, unit, leg)
