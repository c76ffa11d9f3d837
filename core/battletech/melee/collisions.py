"""Resolving the attacks that displace: pushes, charges and deaths from above (pp. 35-40)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.damage.hit_location import GROUPING, Hit, describe_blunt_hit, land_groups
from mechgym.core.battletech.damage.piloting import call_for_roll, modifier_after_moving, rolls_after_moving
from mechgym.core.battletech.damage.warrior import doom
from mechgym.core.battletech.landscape.ground import level_at
from mechgym.core.battletech.melee.blows import land_blow, roll_blow, strain_legs
from mechgym.core.battletech.melee.displacement import ALL_WAYS, displace, is_prohibited, offer_refuges, open_ways
from mechgym.core.battletech.melee.rams import damage_to_rammer
from mechgym.core.battletech.questions import Question
from mechgym.core.battletech.quirks.flaws import strain_cooling
from mechgym.core.battletech.record_sheet import Blow
from mechgym.core.battletech.spots import hex_of, spot_under
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import IMPOSSIBLE, Club, Direction, Fate, HitTable, Jolt, Mode, Step, Strike
from mechgym.core.battletech.terrain import is_submerged
from mechgym.core.battletech.urban.structures import wear_down
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask
from mechgym.core.hexes import line_between, turned

COLLISION_MODIFIER = 2
LEAP_MODIFIER = 4


@rule
def _way_of(battle: Battlefield, blow: Blow) -> int:
    return line_between(battle.board.grid, hex_of(blow.start), hex_of(blow.end)).facing


@rule
def _drive_back(battle: Battlefield, unit: int, blow: Blow, modifier: int) -> None:
    """The attacker follows its target into the hex, unless that has nowhere to go."""
    other, way = battle.mechs[blow.target], _way_of(battle, blow)
    if other.fate == Fate.ALIVE and is_prohibited(battle.board, other, way):
        call_for_roll(other, modifier)
        return
    other.phase.modifier += modifier
    displace(battle, blow.target, way, Jolt.STAGGER)
    displace(battle, unit, way, Jolt.CHARGE if blow.strike == Strike.CHARGE else Jolt.NONE)


@rule
def resolve_blow_at_wall(battle: Battlefield, unit: int, blow: Blow) -> None:
    """A charge ends inside, with the damage of a failed entry in place of its usual one (p. 35)."""
    mech = battle.mechs[unit]
    roll_blow(battle, unit, blow)
    wear_down(battle.board, blow.end, blow.damage)
    if blow.strike == Strike.CLUB and mech.club == Club.TREE:
        mech.club = Club.NONE
    if blow.strike == Strike.CHARGE:
        call_for_roll(mech, COLLISION_MODIFIER)
        displace(battle, unit, _way_of(battle, blow), Jolt.NONE)


@rule
def resolve_push(battle: Battlefield, unit: int, blow: Blow) -> None:
    """Two 'Mechs that push each other roll together."""
    answer = battle.mechs[blow.target].turn.blows[0]
    is_mutual = answer.strike == Strike.PUSH and answer.target == unit
    is_hit, is_answered = roll_blow(battle, unit, blow), False
    if is_mutual:
        is_answered = roll_blow(battle, blow.target, answer)
        answer.strike = Strike.NONE
    blow.strike = Strike.NONE
    if is_hit:
        strain_cooling(battle, blow.target)
    if is_answered:
        strain_cooling(battle, unit)
    if is_hit and is_answered:
        call_for_roll(battle.mechs[unit], 0)
        call_for_roll(battle.mechs[blow.target], 0)
    elif is_hit:
        _drive_back(battle, unit, blow, 0)
    elif is_answered:
        _drive_back(battle, blow.target, answer, 0)


@rule
def resolve_charge(battle: Battlefield, unit: int, blow: Blow) -> None:
    mech, other, recoil = battle.mechs[unit], battle.mechs[blow.target], Hit()
    if not roll_blow(battle, unit, blow):
        _offer_swerves(battle, unit)
        return
    land_blow(battle, unit, blow, GROUPING)
    describe_blunt_hit(recoil, Direction.FRONT, HitTable.FULL)
    damage = damage_to_rammer(mech, other, Strike.CHARGE) >> is_submerged(battle.board, mech)
    land_groups(battle, unit, damage, GROUPING, recoil)
    call_for_roll(mech, COLLISION_MODIFIER)
    _drive_back(battle, unit, blow, COLLISION_MODIFIER)


@rule
def _offer_swerves(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    if mech.fate == Fate.ALIVE:
        ask(battle, Question.SWERVE, mech.side, unit, amount=Jolt.NONE)
        offer_refuges(battle, mech, 1 << turned(mech.facing, -1) | 1 << turned(mech.facing, 1))


@rule
def _come_down(battle: Battlefield, unit: int, spot: int, jolt: int) -> None:
    mech = battle.mechs[unit]
    mech.aloft_level = level_at(battle.board, spot)
    mech.phase.rolls_due += rolls_after_moving(mech, Mode.JUMP)
    mech.phase.modifier += modifier_after_moving(mech, Mode.JUMP)
    push(battle, Step.ARRIVE, unit, spot, jolt)


@rule
def resolve_leap(battle: Battlefield, unit: int, blow: Blow) -> None:
    """With its target destroyed, the attacker simply lands. With it displaced, the attack has failed."""
    mech, other, recoil = battle.mechs[unit], battle.mechs[blow.target], Hit()
    has_faltered = mech.turn.has_faltered or mech.unconscious
    if spot_under(other) != blow.end or other.aloft:
        is_gone = other.fate != Fate.ALIVE
        _come_down(battle, unit, blow.end, Jolt.NONE if is_gone and not has_faltered else Jolt.CRASH)
        return
    blow.needed = IMPOSSIBLE if has_faltered or is_submerged(battle.board, other) else blow.needed
    if roll_blow(battle, unit, blow):
        _come_down(battle, unit, blow.end, Jolt.NONE)  # first: what the impact breaks has a roll of its own
        land_blow(battle, unit, blow, GROUPING)
        describe_blunt_hit(recoil, Direction.FRONT, HitTable.KICK)
        land_groups(battle, unit, damage_to_rammer(mech, other, Strike.DEATH_FROM_ABOVE), GROUPING, recoil)
        call_for_roll(mech, LEAP_MODIFIER)
        strain_legs(battle, unit)
        _knock_aside(battle, blow.target, _way_of(battle, blow))
    elif other.fate == Fate.ALIVE and open_ways(battle.board, other) == 0:
        doom(mech, Fate.CRUSHED)
    else:
        _come_down(battle, unit, blow.end, Jolt.CRASH)
        if other.fate == Fate.ALIVE:
            ask(battle, Question.GIVE_WAY, other.side, blow.target, amount=Jolt.NONE)
            offer_refuges(battle, other, ALL_WAYS)


@rule
def _knock_aside(battle: Battlefield, unit: int, way: int) -> None:
    """Straight on if that is allowed, and otherwise as nearly so as can be."""
    mech = battle.mechs[unit]
    mech.phase.modifier += COLLISION_MODIFIER
    if mech.fate != Fate.ALIVE or not is_prohibited(battle.board, mech, way):
        displace(battle, unit, way, Jolt.STAGGER)
        return
    for hexsides in range(1, 4):
        ways = (1 << turned(way, -hexsides) | 1 << turned(way, hexsides)) & open_ways(battle.board, mech)
        if ways != 0:
            ask(battle, Question.GIVE_WAY, mech.side, unit, amount=Jolt.STAGGER)
            offer_refuges(battle, mech, ways)
            return
    doom(mech, Fate.CRUSHED)
