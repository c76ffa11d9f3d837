"""Note what a shot's target number is made of, while all is still as it was declared."""

from mechgym.core.battletech.condition import is_under_water
from mechgym.core.battletech.damage.heat import aim_modifier
from mechgym.core.battletech.fire.ammunition import profile_of
from mechgym.core.battletech.fire.engagements import Engagement
from mechgym.core.battletech.fire.to_hit import (
    OUT_OF_RANGE,
    RANGE_MODIFIER,
    arm_modifier,
    attacker_movement_modifier,
    bracket_of,
    evasion_of,
    minimum_range_modifier,
    posture_modifier,
)
from mechgym.core.battletech.reckoning import movement_term
from mechgym.core.battletech.record_sheet import Mech, Weapon
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.targets import is_ground
from mechgym.core.battletech.terms import WEAPON_TERMS, Cover, Term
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
    terms[Term.WEAPON] = profile.brackets[min(bracket_of(ranges, distance), OUT_OF_RANGE - 1)].modifier
    if approach.sight.visible:
        terms[Term.TERRAIN], terms[Term.COVER] = approach.terrain, shot.cover != Cover.NONE
    return distance


@rule
def note_terms(battle: Battlefield, mech: Mech, weapon: Weapon, engagement: Engagement) -> None:
    """The usual ones. The log shows the rest as one."""
    terms = weapon.terms
    for term in range(WEAPON_TERMS):
        terms[term] = 0
    terms[Term.GUNNERY], terms[Term.HEAT] = mech.gunnery, aim_modifier(mech.heat)
    terms[Term.ARM], distance = arm_modifier(mech, weapon), _note_the_way(mech, weapon, engagement)
    terms[movement_term(mech)] = attacker_movement_modifier(mech.turn.mode)
    if not (is_ground(engagement.target) or mech.turn.is_ambushing):
        other = battle.mechs[engagement.target]
        terms[Term.TARGET_MOVEMENT], terms[Term.TARGET_STATE] = evasion_of(other), posture_modifier(other, distance)
