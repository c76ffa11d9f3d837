"""Note what a shot's target number is made of, while all is still as it was declared."""

from mechgym.core.battletech.condition import is_under_water
from mechgym.core.battletech.damage.heat import aim_modifier
from mechgym.core.battletech.fire.ammunition import profile_of
from mechgym.core.battletech.fire.engagements import Engagement
from mechgym.core.battletech.fire.to_hit import (
    IMMOBILE_TARGET,
    OUT_OF_RANGE,
    RANGE_MODIFIER,
    arm_modifier,
    attacker_movement_modifier,
    bracket_of,
    evasion_of,
    gunner_number,
    minimum_range_modifier,
    posture_modifier,
)
from mechgym.core.battletech.landscape.ground import is_plain
from mechgym.core.battletech.landscape.light import darkness_around, darkness_over
from mechgym.core.battletech.landscape.weather import gunnery_in
from mechgym.core.battletech.reckoning import movement_term
from mechgym.core.battletech.record_sheet import Mech, Weapon
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.targets import hex_under, is_ground
from mechgym.core.battletech.terms import WEAPON_TERMS, Cover, Mode, Term
from mechgym.core.compiler import rule


@rule
def _note_the_way(mech: Mech, weapon: Weapon, engagement: Engagement) -> int:
    """Returns the distance."""
    shot, terms, profile = weapon.shot, weapon.terms, profile_of(mech, weapon, weapon.shot.bin)
    is_wet = is_under_water(mech, engagement.own_depth, weapon.location)
    approach, ranges = engagement.water if is_wet else engagement.air, profile.underwater if is_wet else profile.ranges
    distance = approach.sight.distance
    seen_from = distance if shot.is_indirect else engagement.network_distance
    terms[Term.RANGE] = RANGE_MODIFIER * bracket_of(ranges, seen_from)
    terms[Term.MINIMUM_RANGE] = minimum_range_modifier(profile, distance)
    terms[Term.WEAPON] = (
        profile.brackets[min(bracket_of(ranges, distance), OUT_OF_RANGE - 1)].modifier - shot.is_computed
    )
    if approach.sight.visible:
        terms[Term.TERRAIN], terms[Term.COVER] = approach.terrain, shot.cover != Cover.NONE
    return distance


@rule
def _note_the_target(battle: Battlefield, weapon: Weapon, engagement: Engagement, distance: int) -> int:
    """Returns what these add to the engagement's number."""
    board, terms = battle.board, weapon.terms
    if is_ground(engagement.target):
        terms[Term.TARGET_STATE] = IMMOBILE_TARGET
        terms[Term.CONDITIONS] = darkness_over(board, hex_under(engagement.target)) + gunnery_in(board.weather)
        return terms[Term.TARGET_STATE] + terms[Term.CONDITIONS]
    other = battle.mechs[engagement.target]
    terms[Term.TARGET_MOVEMENT], terms[Term.TARGET_STATE] = evasion_of(other), posture_modifier(other, distance)
    if not is_plain(board):
        terms[Term.CONDITIONS] = darkness_around(board, other, other.hex, False) + gunnery_in(board.weather)
    return terms[Term.TARGET_STATE] + terms[Term.CONDITIONS] - (other.turn.mode == Mode.SPRINT)


@rule
def note_terms(battle: Battlefield, mech: Mech, weapon: Weapon, engagement: Engagement) -> None:
    """The usual ones. The log shows the rest as one."""
    terms, own = weapon.terms, gunner_number(mech, mech.turn.mode, mech.prone)
    for term in range(WEAPON_TERMS):
        terms[term] = 0
    terms[Term.GUNNERY], terms[Term.HEAT] = mech.gunnery, aim_modifier(mech.heat)
    terms[movement_term(mech)], terms[Term.ARM] = attacker_movement_modifier(mech.turn.mode), arm_modifier(mech, weapon)
    terms[Term.OWN_STATE] = own - mech.gunnery - terms[Term.HEAT] - terms[movement_term(mech)]
    own += _note_the_target(battle, weapon, engagement, _note_the_way(mech, weapon, engagement))
    if mech.turn.is_ambushing:
        terms[Term.TARGET_MOVEMENT] = 0
    else:
        terms[Term.SECOND_TARGET] = engagement.number - own
