"""How things stand between an attacker and a target, whichever weapon it fires (pp. 22-30, 64-65, 109-115)."""

from mechgym.core.battletech.condition import is_immobile
from mechgym.core.battletech.designs.hardware import GearKind, Munition, Trait
from mechgym.core.battletech.fire.electronics import is_probed, jamming_along, jamming_of, network_distance, network_of
from mechgym.core.battletech.fire.sight import Sightline, direction_of, look_between, veer_between
from mechgym.core.battletech.fire.to_hit import attacker_movement_modifier, evasion_of, gunner_number, posture_modifier
from mechgym.core.battletech.fire.underwater import is_wading, look_under_water, veer_under_water
from mechgym.core.battletech.gear import has_gear
from mechgym.core.battletech.record_sheet import Mech, plays_by
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import IMPOSSIBLE, Cover, Mode, OptionalRule, Veer
from mechgym.core.battletech.terrain import depth_under, is_submerged, woods_around
from mechgym.core.bits import includes
from mechgym.core.compiler import I8, I16, I32, Record, rule
from mechgym.core.state import NO_UNIT


class Approach(Record):
    """The way to a target through one medium: air, or water."""

    sight: Sightline
    terrain: I8  # the modifier, as the attacker or its spotter sees it
    cover: I8  # Cover
    is_open_to_lobs: bool  # the attacker has no sight of the target, and could fire indirectly
    spotter: I16  # or NO_UNIT
    spotting: I8  # what the spotter adds, by its movement and its own attack


class Engagement(Record):
    target: I16
    number: I16  # the gunner's, with the target's state
    evasion: I8  # the target's movement modifier, of which the -1 for sprinting is no part
    direction: I8  # Direction
    own_depth: I8
    is_wading: bool  # the target stands in Depth 1 water
    is_immobile: bool
    is_stealthy: bool
    is_designated: bool
    armor_type: I8  # ArmorType
    pods: I32  # on the target
    beacon: I8  # the Munition of the best homing pod that works, or STANDARD
    jamming: I8  # Jamming
    network_distance: I16  # its own, unless a friend in its C3 network is nearer
    air: Approach
    water: Approach


@rule
def look_as_target_would(battle: Battlefield, unit: int, target: int, sight: Sightline) -> None:
    """Through the air. A divided line that is still open runs as suits the target, under water too."""
    veer = veer_between(battle, unit, target)
    if veer == Veer.UNDECIDED:
        veer = veer_under_water(battle.board, battle.mechs[unit], battle.mechs[target])
    look_between(battle, unit, target, veer, sight)


@rule
def _sees(battle: Battlefield, unit: int, target: int, is_wet: bool, approach: Approach) -> bool:
    """Fill in the direct way. Says whether, for want of sight, a lob might go instead."""
    mech, other, sight = battle.mechs[unit], battle.mechs[target], approach.sight
    look_as_target_would(battle, unit, target, sight)
    if not is_wet:
        approach.terrain = min(sight.woods + woods_around(battle.board, other), IMPOSSIBLE)
        approach.cover = Cover.LEGS if sight.cover else Cover.NONE
        return not (sight.visible or is_submerged(battle.board, mech) or is_submerged(battle.board, other))
    if depth_under(battle.board, mech) == 0 or depth_under(battle.board, other) == 0:
        sight.visible = False
        return False
    is_all_water = look_under_water(battle.board, mech, other, sight)
    approach.terrain = 0
    approach.cover = Cover.BODY if not is_submerged(battle.board, other) else Cover.LEGS if sight.cover else Cover.NONE
    return is_all_water and is_submerged(battle.board, other) and not sight.visible


@rule
def has_sight(battle: Battlefield, unit: int, target: int) -> bool:
    """Through air or water."""
    approach = Approach()
    _sees(battle, unit, target, False, approach)
    if not approach.sight.visible and depth_under(battle.board, battle.mechs[unit]) > 0:
        _sees(battle, unit, target, True, approach)
    return approach.sight.visible


@rule
def _find_spotter(battle: Battlefield, unit: int, target: int, is_wet: bool, approach: Approach) -> None:
    """The best of the friends who are spotting this target."""
    side, seen, least = battle.mechs[unit].side, Approach(), IMPOSSIBLE
    for friend in range(battle.first_units[side], battle.first_units[side + 1]):
        turn = battle.mechs[friend].turn
        if turn.is_spotting and turn.spotted == target and friend != unit:
            _sees(battle, friend, target, is_wet, seen)
            spotting = attacker_movement_modifier(turn.mode) + (turn.fired_from != 0)
            total = spotting + seen.terrain + (seen.cover != Cover.NONE)
            if seen.sight.visible and total < least:
                approach.spotter, approach.spotting, least = friend, spotting, total
                approach.terrain, approach.cover = seen.terrain, seen.cover


@rule
def _approach(battle: Battlefield, unit: int, target: int, is_wet: bool, approach: Approach) -> None:
    approach.is_open_to_lobs, approach.spotter = _sees(battle, unit, target, is_wet, approach), NO_UNIT
    if approach.is_open_to_lobs and includes(battle.mechs[unit].appraisal.traits, Trait.INDIRECT):
        _find_spotter(battle, unit, target, is_wet, approach)


@rule
def _beacon_on(battle: Battlefield, mech: Mech, other: Mech) -> int:
    """A pod is silent inside a bubble of its bearer's side."""
    has_improved = includes(other.pods, Munition.IMPROVED_HOMING_POD)
    if not (has_improved or includes(other.pods, Munition.HOMING_POD)) or jamming_along(
        battle, mech.side, other, other
    ):
        return Munition.STANDARD
    return Munition.IMPROVED_HOMING_POD if has_improved else Munition.HOMING_POD


@rule
def _add_electronics(battle: Battlefield, unit: int, target: int, engagement: Engagement) -> None:
    mech, other, network = battle.mechs[unit], battle.mechs[target], network_of(battle, unit)
    engagement.beacon, engagement.jamming = _beacon_on(battle, mech, other), jamming_of(battle, mech, other)
    engagement.network_distance = min(engagement.air.sight.distance, network_distance(battle, mech, network, other.hex))
    if plays_by(mech, OptionalRule.PROBE_TARGETING) and engagement.air.sight.visible and engagement.air.terrain > 0:
        engagement.air.terrain -= is_probed(battle, unit, network, target)


@rule
def engage(battle: Battlefield, unit: int, target: int, engagement: Engagement) -> None:
    mech, other = battle.mechs[unit], battle.mechs[target]
    engagement.target, engagement.own_depth = target, depth_under(battle.board, mech)
    _approach(battle, unit, target, False, engagement.air)
    if engagement.own_depth > 0:
        _approach(battle, unit, target, True, engagement.water)
    sight, is_sprinting = engagement.air.sight, other.turn.mode == Mode.SPRINT
    target_state = posture_modifier(other, sight.distance) - is_sprinting
    engagement.number = gunner_number(mech, mech.turn.mode, mech.prone) + target_state
    engagement.evasion, engagement.direction = evasion_of(other) + is_sprinting, direction_of(sight, other.facing)
    engagement.is_wading = is_wading(battle.board, other)
    engagement.is_immobile, engagement.is_stealthy = is_immobile(other), has_gear(other, GearKind.STEALTH)
    engagement.is_designated, engagement.armor_type = other.turn.is_designated, other.armor_type
    engagement.pods = other.pods
    _add_electronics(battle, unit, target, engagement)


@rule
def imagine_engagement(distance: int, number: int, engagement: Engagement) -> None:
    """With an ordinary target in the open. The record must be otherwise blank."""
    engagement.air.sight.visible, engagement.number = True, number
    engagement.air.sight.distance = engagement.network_distance = distance
