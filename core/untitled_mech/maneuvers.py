"""Opposed tests at close quarters: feinting, knocking down, repositioning, and tearing off tangler rounds."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_hex, hex_choice, is_hex, offer, unit_choice
from mechgym.core.events import emit
from mechgym.core.hexes import distance, neighbour, turned
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.attacks import declare_attack
from mechgym.core.untitled_mech.damage import suffer
from mechgym.core.untitled_mech.displacement import can_be_forced_into, force_into, knock_prone, settle_in
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.holds import holder_of, physical_penalty, resisting_roll
from mechgym.core.untitled_mech.locations import roll_location
from mechgym.core.untitled_mech.questions import Option, Question
from mechgym.core.untitled_mech.routes import UNREACHED, allowance_of, manner_for, toll_of
from mechgym.core.untitled_mech.space import facing_toward, spot_of
from mechgym.core.untitled_mech.state import Battlefield, Mech, has_talent, is_active, is_fielded, is_foe, pool_of
from mechgym.core.untitled_mech.targeting import threatens
from mechgym.core.untitled_mech.terms import GRAPPLE, RAM, Purpose, Skill, Step, Stroke, Talent
from mechgym.core.untitled_mech.trials import begin_trial
from mechgym.core.untitled_mech.weapons import is_intact

_DECISIVE = 10  # degrees of success
_DEGREES_A_SHOVE = 5
_FEINT_TURNS = 2  # the end of this one, and of the next


@rule
def can_feint(battle: Battlefield, unit: int, target: int) -> bool:
    mech, other = battle.mechs[unit], battle.mechs[target]
    if not is_foe(other, mech.side) or not is_active(other) or other.fitness.sensors == 0:
        return False
    return threatens(battle, unit, spot_of(battle, other), 0)


@rule
def skills_for(option: int) -> tuple[Skill, Skill]:
    """Its own, and the foe's."""
    if option == Option.KNOCK_DOWN:
        return Skill.WRESTLING, Skill.WRESTLING
    return Skill.TRICKERY, Skill.WARINESS if option == Option.FEINT else Skill.STEADINESS


@rule
def contest(battle: Battlefield, unit: int, option: int, target: int, has_momentum: bool) -> None:
    mech = battle.mechs[unit]
    own, theirs = skills_for(option)
    purpose = (
        Purpose.FEINT
        if option == Option.FEINT
        else Purpose.KNOCK_DOWN
        if option == Option.KNOCK_DOWN
        else Purpose.REPOSITION
    )
    pool = pool_of(mech, own) + (option == Option.KNOCK_DOWN) * (int(has_momentum) - mech.posture.guards)
    bonus = mech.sheet.pilot.mettle * (option == Option.FEINT and has_talent(mech, Talent.INSCRUTABLE))
    needed = resisting_roll(battle, target, theirs)
    begin_trial(battle, purpose, unit, target, pool, bonus - physical_penalty(battle, unit, pool, 0), needed)


@rule
def resolve_feint(mech: Mech, target: int, margin: int) -> None:
    if margin >= 0:
        mech.feinted, mech.feint, mech.feint_turns = target, margin, _FEINT_TURNS


@rule
def resolve_knock_down(battle: Battlefield, unit: int, target: int, margin: int) -> None:
    if margin >= 0 or margin <= -_DECISIVE:
        knock_prone(battle, target if margin >= 0 else unit)
    if margin >= _DECISIVE:
        suffer(battle, target, roll_location(battle, battle.mechs[target])[0], 1, unit)
    push(battle, Step.FALL)


@rule
def resolve_reposition(battle: Battlefield, unit: int, target: int, margin: int) -> None:
    if margin >= 0:
        push(battle, Step.SHOVE, unit, target, 1 + margin // _DEGREES_A_SHOVE)


@rule
def offer_shoves(battle: Battlefield, unit: int, target: int, count: int) -> None:
    mech, other = battle.mechs[unit], battle.mechs[target]
    if count == 0 or not (is_active(mech) and is_fielded(other)):
        return
    ask(battle, Question.SHOVE, mech.side, unit, target, count)
    for option in (Option.DECLINE, Option.LEFT, Option.RIGHT):
        offer(battle, option)
    for facing in range(6):
        if can_be_forced_into(battle, other, neighbour(battle.grid, other.hex, facing)):
            offer(battle, hex_choice(neighbour(battle.grid, other.hex, facing)))


@rule
def shove(battle: Battlefield, unit: int, target: int, count: int, choice: int) -> None:
    """It follows into the hex that was left, if that keeps it in contact and it could walk there."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    push(battle, Step.SHOVE, unit, target, count - 1)
    if not is_hex(choice):
        other.facing = turned(other.facing, -1 if choice == Option.LEFT else 1)
        emit(battle, Event.SHOVED, target, other.hex, other.facing)
        return
    left, manner = other.hex, manner_for(battle, mech, mech.altitude)
    push(battle, Step.FALL)
    force_into(battle, target, chosen_hex(choice))
    is_free = mech.control == 0 and not mech.is_prone and allowance_of(battle, mech, manner) > 0
    if (
        is_free
        and distance(battle.grid, mech.hex, left) == 1 < distance(battle.grid, mech.hex, other.hex)
        and toll_of(battle, mech, manner, 1, left) != UNREACHED
    ):
        mech.facing = facing_toward(battle, mech.hex, left)
        emit(battle, Event.SHOVED, unit, left, mech.facing)
        settle_in(battle, unit, left)


@rule
def escape(battle: Battlefield, unit: int) -> None:
    """From a mech's hold first, by an attack on it, and then from tangler rounds."""
    mech, holder = battle.mechs[unit], holder_of(battle, unit)
    if holder != NO_UNIT:
        declare_attack(battle, unit, GRAPPLE if is_intact(mech, GRAPPLE) else RAM, Stroke.ESCAPE, unit_choice(holder))
    elif mech.control > 0:
        pool = pool_of(mech, Skill.WRESTLING)
        begin_trial(
            battle, Purpose.UNTANGLE, unit, 0, pool, -physical_penalty(battle, unit, pool, 0), mech.tangle.difficulty
        )
