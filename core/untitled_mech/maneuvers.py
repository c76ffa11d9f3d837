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
from mechgym.core.untitled_mech.movement import can_step_into
from mechgym.core.untitled_mech.munitions import is_mined_for
from mechgym.core.untitled_mech.questions import Option, Question
from mechgym.core.untitled_mech.space import aspect_of, facing_toward, sides_toward, spot_of
from mechgym.core.untitled_mech.state import Battlefield, Mech, has_talent, is_active, is_fielded, is_foe, pool_of
from mechgym.core.untitled_mech.targeting import threatens
from mechgym.core.untitled_mech.terms import GRAPPLE, RAM, Aspect, Purpose, Skill, Step, Stroke, Talent
from mechgym.core.untitled_mech.trials import begin_trial
from mechgym.core.untitled_mech.weapons import is_intact

_DECISIVE = 10  # degrees of success
_DEGREES_A_SHOVE = 5


@rule
def can_feint(battle: Battlefield, unit: int, target: int) -> bool:
    """Only a foe that can watch it is taken in."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    if not is_foe(other, mech.side) or not is_active(other) or other.fitness.sensors == 0:
        return False
    is_behind = aspect_of(sides_toward(battle, other, mech.hex)) == Aspect.REAR
    return not is_behind and threatens(battle, unit, spot_of(battle, other), 0)


@rule
def skills_for(option: int) -> tuple[Skill, Skill]:
    """Its own, and the foe's."""
    if option == Option.KNOCK_DOWN:
        return Skill.WRESTLING, Skill.WRESTLING
    return Skill.TRICKERY, Skill.WARINESS if option == Option.FEINT else Skill.STEADINESS


@rule
def _begin_struggle(
    battle: Battlefield, purpose: Purpose, unit: int, target: int, pool: int, bonus: int, needed: int
) -> None:
    """It is no attack roll, so an aim or a feint is wasted on it."""
    battle.mechs[unit].aim, battle.mechs[unit].feinted = 0, NO_UNIT
    begin_trial(battle, purpose, unit, target, pool, bonus - physical_penalty(battle, unit, pool, 0), needed)


@rule
def contest(battle: Battlefield, unit: int, option: int, target: int, has_momentum: bool) -> None:
    mech = battle.mechs[unit]
    own, theirs = skills_for(option)
    pool, needed = pool_of(mech, own), resisting_roll(battle, target, theirs)
    match option:
        case Option.FEINT:
            bonus = mech.sheet.pilot.mettle * has_talent(mech, Talent.INSCRUTABLE)
            _begin_struggle(battle, Purpose.FEINT, unit, target, pool, bonus, needed)
        case Option.KNOCK_DOWN:
            pool = max(pool + has_momentum - mech.posture.guards, 0)
            _begin_struggle(battle, Purpose.KNOCK_DOWN, unit, target, pool, 0, needed)
        case _:
            _begin_struggle(battle, Purpose.REPOSITION, unit, target, pool, 0, needed)


@rule
def resolve_feint(mech: Mech, target: int, margin: int) -> None:
    """It outlasts the end of this turn, unless that has already come, and lasts to the end of the next."""
    if margin >= 0:
        mech.feinted, mech.feint, mech.feint_turns = target, margin, 1 if mech.turn.is_delayed else 2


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
    """It follows into the hex that was left, if that keeps it in contact and it could safely walk there."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    push(battle, Step.SHOVE, unit, target, count - 1)
    if not is_hex(choice):
        other.facing = turned(other.facing, -1 if choice == Option.LEFT else 1)
        emit(battle, Event.SHOVED, target, other.hex, other.facing)
        return
    left = other.hex
    push(battle, Step.FALL)
    force_into(battle, target, chosen_hex(choice))
    keeps_contact = distance(battle.grid, mech.hex, left) == 1 < distance(battle.grid, mech.hex, other.hex)
    if keeps_contact and can_step_into(battle, mech, left) and not is_mined_for(battle, mech, left):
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
        _begin_struggle(battle, Purpose.UNTANGLE, unit, 0, pool_of(mech, Skill.WRESTLING), 0, mech.tangle.difficulty)
