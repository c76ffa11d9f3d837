"""Which actions a mech may take now, and what each costs."""

from mechgym.core.agenda import push
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.attacks import can_wrestle
from mechgym.core.untitled_mech.barriers import is_worth_switching
from mechgym.core.untitled_mech.casualties import ends_battle
from mechgym.core.untitled_mech.charging import can_charge
from mechgym.core.untitled_mech.electronics import can_communicate, jam_of, may_centre_on
from mechgym.core.untitled_mech.maneuvers import can_feint
from mechgym.core.untitled_mech.modifiers import is_suppressed
from mechgym.core.untitled_mech.movement import altitudes_for, offer_hexes, plan_move
from mechgym.core.untitled_mech.munitions import has_munition, interceptor_of, weapon_behind, worst_threat
from mechgym.core.untitled_mech.questions import FIRST_FORM, FIRST_WEAPON, OPTIONS, Option, Question
from mechgym.core.untitled_mech.reactions import suppressors_of
from mechgym.core.untitled_mech.repairs import first_fault, first_leak, worst_fire
from mechgym.core.untitled_mech.sight import is_air_clear, shelter_of, sight_of, visibility_penalty
from mechgym.core.untitled_mech.space import gap_between, spot_of
from mechgym.core.untitled_mech.state import (
    MAX_DICE,
    Battlefield,
    Mech,
    Scratch,
    Turn,
    has_system,
    has_tag,
    has_talent,
    is_active,
    is_fielded,
    is_foe,
)
from mechgym.core.untitled_mech.targeting import suits, threatens, weapons_for
from mechgym.core.untitled_mech.terms import (
    ATTACKS,
    FORMS,
    GRAPPLE,
    NONE,
    Ejection,
    Jamming,
    Limb,
    Presence,
    Step,
    Stroke,
    System,
    Tag,
    Talent,
    Trigger,
)
from mechgym.core.untitled_mech.weapons import can_be_readied, is_intact

_LARGE_FUSE = 10  # damage, past which disarming is a full action


@rule
def halves_left(turn: Turn) -> int:
    return 2 * turn.fulls + turn.halves


@rule
def is_weapon(option: int) -> bool:
    return FIRST_WEAPON <= option <= Option.GRAPPLE


@rule
def is_offense(option: int) -> bool:
    return Option.KNOCK_DOWN <= option <= Option.PATROL


@rule
def is_transformation(option: int) -> bool:
    return FIRST_FORM <= option < FIRST_FORM + FORMS


@rule
def has_subunit(battle: Battlefield, mech: Mech) -> bool:
    return mech.subunit != NO_UNIT and battle.mechs[mech.subunit].presence == Presence.DOCKED


@rule
def halves_for(battle: Battlefield, unit: int, option: int) -> int:
    mech = battle.mechs[unit]
    if is_transformation(option):
        return int(mech.turn.has_transformed or not mech.sheet.transforms_freely)
    if option == Option.DEFUSE:
        return 1 + (weapon_behind(battle, worst_threat(battle, unit, False)).damage > _LARGE_FUSE)
    if option == Option.EJECT and mech.sheet.ejection == Ejection.NONE and not has_subunit(battle, mech):
        return 2  # one for the hatch, and one for climbing out
    return 0 if option < Option.GUARD else 1 if option < Option.FULL_ATTACK else 2


@rule
def _can_pinpoint(battle: Battlefield, unit: int, target: int) -> bool:
    mech, other = battle.mechs[unit], battle.mechs[target]
    if is_air_clear(battle) or not is_foe(other, mech.side) or includes(mech.pinpointed, target):
        return False
    sight = sight_of(battle, mech, other)
    return sight.is_clear and visibility_penalty(mech, sight, MAX_DICE) > 0


@rule
def is_subject(battle: Battlefield, unit: int, option: int, target: int) -> bool:
    """For the actions that are taken on a mech, and are not plain attacks."""
    mech, other = battle.mechs[unit], battle.mechs[target]
    match option:
        case Option.PINPOINT:
            return _can_pinpoint(battle, unit, target)
        case Option.FEINT:
            return can_feint(battle, unit, target)
        case Option.KNOCK_DOWN | Option.REPOSITION:
            return can_wrestle(battle, unit, target) and not (option == Option.KNOCK_DOWN and other.is_prone)
        case Option.CHARGE:
            return can_charge(battle, unit, target)
        case Option.EXTINGUISH:
            is_near = is_fielded(other) and other.side == mech.side and gap_between(battle, mech, other) <= 1
            return is_near and worst_fire(other) != NONE
    return may_centre_on(battle, unit, jam_of(option), target)


@rule
def needs_subject(option: int) -> bool:
    is_jamming = Option.JAM_SENSORS <= option <= Option.COUNTER_JAMMING
    return is_jamming or option in (
        Option.PINPOINT,
        Option.FEINT,
        Option.KNOCK_DOWN,
        Option.REPOSITION,
        Option.CHARGE,
        Option.EXTINGUISH,
    )


@rule
def gear_for(battle: Battlefield, unit: int, option: int) -> int:
    """The weapons that could be braced, or readied."""
    mech, weapons = battle.mechs[unit], 0
    for index in range(mech.sheet.weapon_count):
        weapon = mech.sheet.weapons[index]
        if option == Option.BRACE:
            weapons |= (has_tag(weapon, Tag.HEAVY) and not weapon.is_braced and is_intact(mech, index)) << index
        else:
            weapons |= can_be_readied(mech, index) << index
    return weapons


@rule
def pods_of(mech: Mech) -> int:
    pods = 0
    for place in range(mech.sheet.location_count):
        pods |= (mech.sheet.locations[place].limb == Limb.POD and place != mech.sheet.cockpit) << place
    return pods & mech.fitness.present


@rule
def _may_eject(battle: Battlefield, mech: Mech) -> bool:
    """To give up a mech is to lose it, so that takes distress, and `assist` allows it only for a subunit."""
    core = mech.sheet.locations[mech.sheet.core]
    is_in_distress = 2 * core.sp <= core.full_sp or mech.is_flooded or mech.vacuum > 0
    if has_subunit(battle, mech):
        return is_in_distress or not battle.assist
    return is_in_distress and not battle.assist


@rule
def _can_tend(battle: Battlefield, unit: int, option: int) -> bool:
    """The actions that see to the mech itself."""
    mech = battle.mechs[unit]
    match option:
        case Option.SWITCH_BARRIER:
            return not (mech.turn.has_acted or mech.turn.has_switched) and is_worth_switching(mech)
        case Option.JETTISON:
            return pods_of(mech) != 0
        case Option.STAND:
            return mech.is_prone
        case Option.BRACE | Option.READY:
            return gear_for(battle, unit, option) != 0
        case Option.EJECT:
            return _may_eject(battle, mech)
        case Option.EXTINGUISH_ALL:
            return worst_fire(mech) != NONE
        case Option.DAMAGE_CONTROL:
            has_uses = mech.sheet.damage_control > 0 and has_system(mech, System.DAMAGE_CONTROL)
            return has_uses and (worst_fire(mech) != NONE or first_fault(mech, False) != NONE)
        case Option.REPAIR:
            return first_leak(mech) != NONE or mech.staggered > 0
        case Option.JURY_RIG:
            return has_talent(mech, Talent.JURY_RIGGING) and first_fault(mech, True) != NONE
        case Option.VENT:
            return mech.sheet.energy > 0
        case Option.COORDINATE:
            return (
                battle.options.commanders
                and mech.posture.crew > 0
                and not (mech.turn.has_acted or mech.turn.has_coordinated)
            )
        case Option.DETONATE:
            return has_munition(mech, Trigger.SIGNAL) and can_communicate(battle, unit)
        case Option.DEFUSE:
            return worst_threat(battle, unit, False) != NONE
    return False


@rule
def _can_counter(battle: Battlefield, unit: int, option: int) -> bool:
    mech = battle.mechs[unit]
    if option == Option.SHOOT_DOWN:
        return interceptor_of(battle, unit) != NONE
    return option == Option.EVADE or (
        has_system(mech, System.ELECTRONICS) and mech.sheet.electronics.ratings[Jamming.ORDNANCE] > 0
    )


@rule
def _has_any(mech: Mech, weapons: int, stroke: int) -> bool:
    for index in range(ATTACKS):
        if includes(weapons, index) and suits(mech, index, stroke):
            return True
    return False


@rule
def _is_open(battle: Battlefield, unit: int, option: int, weapons: int) -> bool:
    """`weapons` are those with a target."""
    mech = battle.mechs[unit]
    match option:
        case Option.LET_GO | Option.SHIFT_GRIP | Option.WRENCH:
            return mech.grip.victim != NO_UNIT and (option == Option.LET_GO or includes(weapons, GRAPPLE))
        case Option.ESCAPE:
            return mech.control > 0
        case Option.GUARD:
            return not mech.turn.has_acted
        case Option.AIM | Option.FULL_AIM:
            return mech.aim < 1 + (option == Option.FULL_AIM)
        case Option.DELAY:
            return not mech.turn.is_delayed and _has_company(battle)
        case Option.EVADE | Option.SHOOT_DOWN | Option.JAM_SEEKERS:
            return worst_threat(battle, unit, True) != NONE and _can_counter(battle, unit, option)
        case Option.FULL_ATTACK:
            return _has_any(mech, weapons, Stroke.FULL)
        case Option.FULL_GRAPPLE:
            return includes(weapons, GRAPPLE)
        case Option.CALLED_SHOT:
            return _has_any(mech, weapons, Stroke.CALLED)
        case Option.OVERWATCH:
            return weapons_for(battle, unit, Stroke.OVERWATCH, NO_UNIT) != 0
        case Option.SUPPRESS:
            return suppressors_of(battle, unit) != 0
        case Option.PATROL:
            return has_talent(mech, Talent.COMBAT_PATROL)
        case Option.ADVANCE:  # for anyone else, it would be a half move at twice the price
            has_cause = shelter_of(battle, mech) > 0 or is_suppressed(battle, unit)
            return has_cause and altitudes_for(battle, mech, option) != 0
        case Option.DISENGAGE:
            return is_threatened(battle, mech) and altitudes_for(battle, mech, option) != 0
        case Option.HALF_MOVE | Option.FULL_MOVE | Option.RUN | Option.JUMP:
            return altitudes_for(battle, mech, option) != 0
    return _can_tend(battle, unit, option)


@rule
def _has_company(battle: Battlefield) -> bool:
    """Whether anyone else could act before this mech's next turn."""
    count = 0
    for mech in battle.mechs:
        count += is_fielded(mech)
    return count > 1


@rule
def is_threatened(battle: Battlefield, mech: Mech) -> bool:
    for foe in range(battle.unit_count):
        other = battle.mechs[foe]
        if (
            other.side != mech.side
            and is_active(other)
            and threatens(battle, foe, spot_of(battle, mech), other.sheet.pilot.mettle * other.posture.patrols)
        ):
            return True
    return False


@rule
def may_take(battle: Battlefield, unit: int, option: int, weapons: int) -> bool:
    mech = battle.mechs[unit]
    if mech.turn.is_delayed and is_offense(option):
        return False
    if is_weapon(option):
        return includes(weapons, option - FIRST_WEAPON)
    if is_transformation(option):
        return includes(mech.sheet.forms, option - FIRST_FORM) and option - FIRST_FORM != mech.sheet.form
    if not needs_subject(option):
        return _is_open(battle, unit, option, weapons)
    for target in range(battle.unit_count):
        if is_subject(battle, unit, option, target):
            return True
    return False


@rule
def _offer_among(battle: Battlefield, unit: int, first: int, end: int, weapons: int) -> None:
    can_full = battle.mechs[unit].turn.fulls > 0
    for option in range(first, end):
        if may_take(battle, unit, option, weapons) and (can_full or halves_for(battle, unit, option) < 2):
            offer(battle, option)


@rule
def _offer_options(battle: Battlefield, unit: int) -> None:
    """In order, passing over each run of them that it is not equipped for."""
    mech, weapons = battle.mechs[unit], weapons_for(battle, unit, Stroke.HALF, NO_UNIT)
    _offer_among(battle, unit, Option.SWITCH_BARRIER, Option.JAM_SENSORS, weapons)
    if has_system(mech, System.ELECTRONICS):
        _offer_among(battle, unit, Option.JAM_SENSORS, FIRST_FORM, weapons)
    if mech.sheet.forms != 1 << mech.sheet.form:
        _offer_among(battle, unit, FIRST_FORM, Option.FEINT, weapons)
    _offer_among(battle, unit, Option.FEINT, FIRST_WEAPON, weapons)
    for index in range(0 if mech.turn.is_delayed else ATTACKS):
        if includes(weapons, index):
            offer(battle, FIRST_WEAPON + index)
    if mech.turn.fulls > 0:
        _offer_among(battle, unit, Option.FULL_ATTACK, OPTIONS, weapons)


@rule
def offer_actions(battle: Battlefield, scratch: Scratch, unit: int) -> None:
    mech = battle.mechs[unit]
    turn = mech.turn
    if ends_battle(battle) or not is_active(mech) or halves_left(turn) == 0:
        return
    turn.fired = 0  # a crew's full attack may use the weapons of the pilot's again
    push(battle, Step.ACT, unit)
    ask(battle, Question.ACTION, mech.side, unit)
    offer(battle, Option.END_TURN)
    _offer_options(battle, unit)
    plan_move(battle, scratch, unit, Option.HALF_MOVE, mech.altitude)
    offer_hexes(battle, mech)
