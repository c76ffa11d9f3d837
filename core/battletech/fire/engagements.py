"""How things stand between an attacker and a target, whichever weapon it fires (pp. 22-30, 64-65, 109-115)."""

from mechgym.core.battletech.condition import arms_left, is_immobile, is_on_board
from mechgym.core.battletech.designs.hardware import GearKind, Munition, Trait
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.fire.electronics import is_probed, jamming_along, jamming_of, network_distance, network_of
from mechgym.core.battletech.fire.sight import (
    Sightline,
    Stance,
    are_under_one_roof,
    direction_of,
    levels_between,
    look,
    look_between,
    stance_of,
    veer_between,
)
from mechgym.core.battletech.fire.to_hit import (
    IMMOBILE_TARGET,
    attacker_movement_modifier,
    evasion_of,
    gunner_number,
    posture_modifier,
)
from mechgym.core.battletech.fire.underwater import is_wading, look_under_water, veer_under_water
from mechgym.core.battletech.gear import has_gear
from mechgym.core.battletech.landscape.fires import ignition_modifier
from mechgym.core.battletech.landscape.ground import has, is_plain, top_storey
from mechgym.core.battletech.landscape.light import darkness_around, darkness_over
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.landscape.weather import gunnery_in
from mechgym.core.battletech.questions import Question
from mechgym.core.battletech.quirks.walls import from_other_end, is_behind_wall
from mechgym.core.battletech.record_sheet import Mech, has_quirk, plays_by
from mechgym.core.battletech.special.hiding import duck_back, peek_out
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.targets import hex_under, is_ground, purpose_of
from mechgym.core.battletech.terms import IMPOSSIBLE, Cover, Direction, HitTable, Mode, OptionalRule, Purpose, Veer
from mechgym.core.battletech.terrain import depth_under, height_of, is_inside, is_submerged, screen_around
from mechgym.core.battletech.urban.structures import has_structure, shelter_of
from mechgym.core.bits import includes
from mechgym.core.compiler import I8, I16, I32, Record, rule
from mechgym.core.hexes import BEARINGS_A_HEXSIDE, Facing
from mechgym.core.state import NO_UNIT

_OVER_COVER = 2


class Approach(Record):
    """The way to a target through one medium: air, or water."""

    sight: Sightline
    terrain: I8  # the modifier, as the attacker or its spotter sees it
    cover: I8  # Cover
    is_open_to_lobs: bool  # the attacker has no sight of the target, and could fire indirectly
    spotter: I16  # or NO_UNIT
    spotting: I8  # what the spotter adds, by its movement and its own attack
    is_open_to_arms: bool  # it has no sight, but its overhead arms have
    terrain_for_arms: I8  # as they see it, whoever spots
    cover_for_arms: I8


class SiteUnderFire(Record):
    """Blank, unless the target is a hex."""

    purpose: I8  # Purpose
    is_built_on: bool
    is_at_hand: bool  # a building that no shot can miss
    ignition: I8  # its modifier


class Engagement(Record):
    target: I32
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
    fog: I8  # Fog
    wind: I8  # Wind
    shelter: I16  # what its building takes of each hit
    table: I8  # HitTable
    is_indoors: bool  # either of the two
    is_dropping: bool
    site: SiteUnderFire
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
def _reaches_over(mech: Mech) -> bool:
    return has_quirk(mech, Quirk.OVERHEAD_ARMS) and not (mech.prone or mech.aloft) and arms_left(mech) > 0


@rule
def _look_over_cover(board: Board, mech: Mech, other: Mech, own: bool, theirs: bool, approach: Approach) -> bool:
    """Overhead arms see and are seen as if their 'Mech stood a level higher, behind partial cover."""
    sight, here, there = Sightline(), stance_of(board, mech), stance_of(board, other)
    here, there = Stance(here.hex, here.prone, here.raised + own), Stance(there.hex, there.prone, there.raised + theirs)
    look(board, here, there, other.facing, approach.sight.veer, sight)
    is_behind_cover = not (own and is_inside(board, mech)) and not (theirs and is_inside(board, other))
    is_behind_cover &= not own or is_behind_wall(board, mech, other, sight.veer)
    is_behind_cover &= not theirs or is_behind_wall(board, other, mech, from_other_end(sight.veer))
    if not (sight.visible and is_behind_cover and sight.distance > 1):
        return False
    if is_submerged(board, mech) or is_submerged(board, other):
        return False
    approach.terrain = sight.woods + screen_around(board, other) + _OVER_COVER * (own + theirs)
    approach.cover = Cover.ALL_BUT_ARMS if theirs else Cover.LEGS if sight.cover else Cover.NONE
    approach.sight.visible, approach.is_open_to_arms = not own, own
    return True


@rule
def _allow_for_build(board: Board, mech: Mech, other: Mech, approach: Approach) -> None:
    own, theirs = _reaches_over(mech), _reaches_over(other)
    is_settled = approach.sight.visible or (theirs and _look_over_cover(board, mech, other, False, True, approach))
    is_settled = is_settled or (own and _look_over_cover(board, mech, other, True, False, approach))
    if not is_settled and own and theirs:
        _look_over_cover(board, mech, other, True, True, approach)
    approach.terrain -= approach.cover != Cover.NONE and has_quirk(other, Quirk.OVERSIZED)
    approach.terrain_for_arms, approach.cover_for_arms = approach.terrain, approach.cover


@rule
def _sees(battle: Battlefield, unit: int, target: int, is_wet: bool, approach: Approach) -> bool:
    """Fill in the direct way. Says whether, for want of sight, a lob might go instead."""
    mech, other, sight = battle.mechs[unit], battle.mechs[target], approach.sight
    look_as_target_would(battle, unit, target, sight)
    if not is_wet:
        approach.terrain = min(sight.woods + screen_around(battle.board, other), IMPOSSIBLE)
        approach.cover, approach.is_open_to_arms = Cover.LEGS if sight.cover else Cover.NONE, False
        if mech.temperament.quirks | other.temperament.quirks != 0:
            _allow_for_build(battle.board, mech, other, approach)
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
        if turn.is_spotting and turn.spotted == target and friend != unit and is_on_board(battle.mechs[friend]):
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
def _engage_mech(battle: Battlefield, unit: int, target: int, engagement: Engagement) -> None:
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
def _add_weather(board: Board, engagement: Engagement) -> None:
    engagement.fog, engagement.wind = board.weather.fog, board.weather.wind
    engagement.number += gunnery_in(board.weather)


@rule
def _add_surroundings(board: Board, mech: Mech, other: Mech, engagement: Engagement) -> None:
    here, there = stance_of(board, mech), stance_of(board, other)
    _add_weather(board, engagement)
    engagement.number += darkness_around(board, other, other.hex, False)
    engagement.shelter, engagement.is_dropping = shelter_of(board, other), other.turn.has_landed
    engagement.is_indoors = is_inside(board, mech) or is_inside(board, other)
    levels = levels_between(board, here, there) if are_under_one_roof(board, here, there) else 0
    if levels != 0:
        engagement.table = HitTable.FULL if other.prone else HitTable.BELOW if levels > 0 else HitTable.PUNCH
        engagement.direction = Direction.FRONT


@rule
def _close_in(approach: Approach, is_visible: bool) -> None:
    approach.sight.visible, approach.sight.distance, approach.sight.own_cover = is_visible, 1, False
    approach.is_open_to_lobs = approach.is_open_to_arms = False
    approach.terrain = 0
    approach.cover = Cover.NONE if approach.cover != Cover.BODY else approach.cover


@rule
def _make_point_blank(board: Board, mech: Mech, other: Mech, engagement: Engagement) -> None:
    """At its prey alone, with no modifier for movement or terrain (p. 82)."""
    _close_in(engagement.air, not (is_submerged(board, mech) or is_submerged(board, other)))
    _close_in(engagement.water, engagement.water.sight.visible)
    engagement.evasion, engagement.network_distance = 0, 1
    engagement.number += other.turn.mode == Mode.SPRINT
    if engagement.target != mech.turn.prey:
        engagement.number = IMPOSSIBLE


@rule
def stance_of_site(board: Board, hex: int) -> Stance:
    """The top of what is built there. Anything else is taken for a standing 'Mech (p. 61)."""
    top = top_storey(board, hex)
    if has(board.terrain[hex], Surface.BRIDGE):
        return Stance(hex, True, top)
    return Stance(hex, top == 1, max(top - height_of(False), 0))


@rule
def _engage_site(battle: Battlefield, unit: int, target: int, engagement: Engagement) -> None:
    board, mech, hex, site = battle.board, battle.mechs[unit], hex_under(target), engagement.site
    sight = engagement.air.sight
    look(board, stance_of(board, mech), stance_of_site(board, hex), Facing.N, Veer.UNDECIDED, sight)
    site.purpose, site.is_built_on, site.ignition = (
        purpose_of(target),
        has_structure(board, hex),
        ignition_modifier(board, hex),
    )
    site.is_at_hand = site.is_built_on and sight.distance == 1 and site.purpose != Purpose.SWEEP
    sight.visible = (sight.visible and (site.is_built_on or not sight.cover)) or site.is_at_hand
    sight.visible &= not is_submerged(board, mech)
    sight.bearing = mech.facing * BEARINGS_A_HEXSIDE if hex == mech.hex else sight.bearing
    engagement.target, engagement.own_depth = target, depth_under(board, mech)
    engagement.air.terrain, engagement.network_distance = (
        min(sight.woods + board.terrain[hex].smoke, IMPOSSIBLE),
        sight.distance,
    )
    engagement.number = gunner_number(mech, mech.turn.mode, mech.prone) + IMMOBILE_TARGET + darkness_over(board, hex)
    _add_weather(board, engagement)


@rule
def _wipe(engagement: Engagement) -> None:
    """Of what only some targets fill in."""
    engagement.site = SiteUnderFire()
    engagement.air = Approach()
    engagement.water = Approach()
    engagement.is_wading = engagement.is_immobile = engagement.is_stealthy = engagement.is_designated = False
    engagement.is_indoors = engagement.is_dropping = False
    engagement.evasion = engagement.armor_type = engagement.pods = engagement.beacon = engagement.jamming = 0
    engagement.shelter = engagement.table = engagement.direction = 0


@rule
def engage(battle: Battlefield, unit: int, target: int, engagement: Engagement) -> None:
    """Hidden friends may spot and share their C3, but that is not shown to a target that is choosing its line."""
    board, mech = battle.board, battle.mechs[unit]
    if is_plain(board):
        _engage_mech(battle, unit, target, engagement)
        return
    _wipe(engagement)
    if is_ground(target):
        _engage_site(battle, unit, target, engagement)
        return
    lurkers = peek_out(battle, mech.side) if battle.decision.question != Question.LINE else 0
    _engage_mech(battle, unit, target, engagement)
    duck_back(battle, mech.side, lurkers)
    _add_surroundings(board, mech, battle.mechs[target], engagement)
    if mech.turn.is_ambushing:
        _make_point_blank(board, mech, battle.mechs[target], engagement)


@rule
def imagine_engagement(distance: int, number: int, engagement: Engagement) -> None:
    """With an ordinary target in the open. The record must be otherwise blank."""
    engagement.air.sight.visible, engagement.number = True, number
    engagement.air.sight.distance = engagement.network_distance = distance
