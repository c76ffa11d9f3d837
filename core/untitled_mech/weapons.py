"""Whether a weapon is ready, how fast it fires, and what firing uses up."""

from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.barriers import barrier_value, guards_against, has_ward
from mechgym.core.untitled_mech.environment import is_submerged, is_swamped
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.fitness import refit
from mechgym.core.untitled_mech.questions import FIRST_CLIP, Question
from mechgym.core.untitled_mech.sheet import Weapon
from mechgym.core.untitled_mech.space import ALL_ROUND
from mechgym.core.untitled_mech.state import Battlefield, Mech, has_tag
from mechgym.core.untitled_mech.terms import (
    CLOUDS,
    FAR,
    MAX_CLIPS,
    MAX_MUNITIONS,
    MAX_WEAPONS,
    NONE,
    UNLIMITED,
    Condition,
    Family,
    Form,
    Limb,
    Tag,
    Trigger,
    Ward,
)

HALF_ATTACK_RATE = 3
SUPPRESSING_RATE = 4


@rule
def shots_in(weapon: Weapon) -> int:
    shots = weapon.clips[weapon.clip].shots
    return FAR if shots == UNLIMITED else shots


@rule
def places_of(mech: Mech, index: int) -> int:
    weapon = mech.sheet.weapons[index]
    return mech.sheet.fittings[weapon.fitting].places if index < MAX_WEAPONS else 1 << weapon.place


@rule
def free_slot(mech: Mech) -> int:
    for slot in range(MAX_MUNITIONS):
        if mech.munitions[slot].trigger == Trigger.NONE:
            return slot
    return NONE


@rule
def is_intact(mech: Mech, index: int) -> bool:
    weapon = mech.sheet.weapons[index]
    if weapon.damage == 0 or index >= MAX_WEAPONS:
        return weapon.damage > 0
    needs_hands = weapon.is_handheld or has_tag(weapon, Tag.MANIPULATOR)
    return includes(mech.fitness.working, weapon.fitting) and (mech.sheet.form == Form.HUMANOID or not needs_hands)


@rule
def _can_be_emulated(mech: Mech, index: int) -> bool:
    """A reservoir is one thing in a turn, and nothing once its barrier has overloaded."""
    barrier = mech.sheet.barrier
    if barrier.is_emulated and (barrier.value == 0 or (barrier.is_on and barrier.turns != 0)):
        return False
    return mech.turn.profile in (NONE, index) and mech.sheet.weapons[index].draw <= mech.sheet.energy


@rule
def _is_wrenched_aside(battle: Battlefield, unit: int, weapon: Weapon) -> bool:
    mech = battle.mechs[unit]
    if mech.control <= 2 * mech.fitness.lift:
        return False
    place = weapon.place if mech.sheet.locations[weapon.place].limb == Limb.POD else weapon.held_at
    for holder in battle.mechs:
        if holder.grip.victim == unit and holder.grip.place == place:
            return True
    return False


@rule
def _is_spent(weapon: Weapon) -> bool:
    """An expendable melee weapon lasts to the end of its last turn."""
    return shots_in(weapon) == 0 and not (weapon.family == Family.MELEE and weapon.was_used)


@rule
def is_quenched_by_water(weapon: Weapon) -> bool:
    return has_tag(weapon, Tag.ENERGY) and weapon.family != Family.ORDNANCE


@rule
def _is_enclosed(battle: Battlefield, unit: int, weapon: Weapon) -> bool:
    barrier = battle.mechs[unit].sheet.barrier
    if not has_ward(barrier, Ward.ENCLOSING) or barrier_value(battle, unit, NO_UNIT) == 0:
        return False
    return guards_against(barrier, weapon.family, weapon.clips[weapon.clip].tags)


@rule
def is_ready(battle: Battlefield, unit: int, index: int) -> bool:
    mech = battle.mechs[unit]
    weapon = mech.sheet.weapons[index]
    if not is_intact(mech, index) or weapon.cooling > 0 or _is_spent(weapon):
        return False
    if (is_quenched_by_water(weapon) and is_submerged(battle, mech)) or _is_enclosed(battle, unit, weapon):
        return False
    lingers = weapon.smart > 0 or weapon.clips[weapon.clip].tags & (CLOUDS | 1 << Tag.MINE | 1 << Tag.FUSE) != 0
    if (lingers and free_slot(mech) == NONE) or _is_wrenched_aside(battle, unit, weapon):
        return False
    return weapon.draw == NONE or _can_be_emulated(mech, index)


@rule
def arc_of(mech: Mech, weapon: Weapon) -> int:
    return ALL_ROUND if mech.sheet.form == Form.TANK and weapon.place == mech.sheet.turret else weapon.arc


@rule
def combat_range(battle: Battlefield, mech: Mech, weapon: Weapon) -> int:
    if weapon.throw > 0:
        return weapon.throw
    return weapon.range // 2 if weapon.family != Family.MELEE and is_swamped(battle, mech) else weapon.range


@rule
def maximum_range(battle: Battlefield, mech: Mech, weapon: Weapon) -> int:
    if weapon.family == Family.MELEE and weapon.throw == 0:
        return weapon.range
    reach = combat_range(battle, mech, weapon)
    return max(reach * reach, 1)


@rule
def rate_of(weapon: Weapon) -> int:
    return weapon.rate if weapon.family == Family.MELEE else min(weapon.rate, shots_in(weapon))


@rule
def _are_loaded_alike(weapon: Weapon, other: Weapon) -> bool:
    clip, theirs = weapon.clips[weapon.clip], other.clips[other.clip]
    return clip.tags == theirs.tags and clip.area == theirs.area and clip.scattershot == theirs.scattershot


@rule
def volley_of(battle: Battlefield, unit: int, index: int, sides: int) -> tuple[int, int]:
    """The linked weapons that can join in, and their total rate."""
    mech = battle.mechs[unit]
    leader = mech.sheet.weapons[index]
    members, rate, linked = 1 << index, rate_of(leader), leader.link & ~(mech.turn.fired | 1 << index)
    for other in range(mech.sheet.weapon_count if linked else 0):
        weapon = mech.sheet.weapons[other]
        can_join = includes(linked, other) and _are_loaded_alike(weapon, leader) and arc_of(mech, weapon) & sides != 0
        if can_join and is_ready(battle, unit, other):
            members, rate = members | 1 << other, rate + rate_of(weapon)
    return members, rate


@rule
def drop_weapon(battle: Battlefield, mech: Mech, weapon: Weapon, hex: int) -> None:
    weapon.lies_at, weapon.is_braced = hex, False
    mech.sheet.locations[weapon.held_at].lost = True
    refit(battle, mech)


@rule
def feed_from_next_clip(weapon: Weapon) -> None:
    for clip in range(MAX_CLIPS):
        if shots_in(weapon) == 0 and includes(weapon.fed, clip) and weapon.clips[clip].shots > 0:
            weapon.clip = clip


@rule
def _drain(battle: Battlefield, unit: int, turns: int) -> None:
    mech = battle.mechs[unit]
    mech.turn.was_staggered_now |= battle.active == unit
    if mech.drained > 0:
        mech.shut_down = turns
    else:
        mech.staggered, mech.drained = max(mech.staggered, turns), turns + (battle.active == unit)
    emit(battle, Event.AFFLICTED, unit, Condition.SHUT_DOWN if mech.shut_down else Condition.STAGGERED, turns)


@rule
def use_weapon(battle: Battlefield, unit: int, index: int, shots: int) -> None:
    mech = battle.mechs[unit]
    weapon = mech.sheet.weapons[index]
    clip = weapon.clips[weapon.clip]
    if clip.shots > 0:
        clip.shots -= int(not weapon.was_used) if weapon.family == Family.MELEE else shots
    if weapon.draw != NONE:
        mech.sheet.energy, mech.turn.profile = mech.sheet.energy - weapon.draw, index
    if has_tag(weapon, Tag.DRAINING):
        _drain(battle, unit, weapon.damage)
    weapon.cooling, weapon.was_used = weapon.charge + (weapon.charge > 0), True
    feed_from_next_clip(weapon)
    if clip.load > 0 and mech.fitness.encumbrance > 0:
        refit(battle, mech)


@rule
def tend_weapons(mech: Mech) -> None:
    """As its turn begins. A rechargeable weapon that has rested for a whole turn regains one."""
    for index in range(mech.sheet.weapon_count):
        weapon = mech.sheet.weapons[index]
        if has_tag(weapon, Tag.RECHARGEABLE) and not weapon.was_used:
            weapon.clips[0].shots = min(weapon.clips[0].shots + 1, weapon.clips[0].full_shots)
        weapon.cooling, weapon.was_used = max(weapon.cooling - 1, 0), False


@rule
def spare_clips(weapon: Weapon) -> int:
    spares = 0
    for clip in range(MAX_CLIPS):
        spares |= (weapon.clips[clip].shots > 0 and not includes(weapon.fed, clip)) << clip
    return spares


@rule
def can_be_readied(mech: Mech, index: int) -> bool:
    weapon = mech.sheet.weapons[index]
    if weapon.lies_at == NO_HEX:
        return spare_clips(weapon) != 0 and is_intact(mech, index)
    arms = places_of(mech, index) & ~(1 << weapon.held_at)
    return weapon.is_handheld and weapon.lies_at == mech.hex and mech.altitude == 0 and arms & ~mech.fitness.usable == 0


@rule
def load_clip(weapon: Weapon, chosen: int) -> None:
    """Any other feeds take the other clips, in order."""
    weapon.clip, weapon.fed, room = chosen, 1 << chosen, weapon.feeds - 1
    for clip in range(MAX_CLIPS):
        if clip != chosen and weapon.clips[clip].shots > 0 and room > 0:
            weapon.fed, room = weapon.fed | 1 << clip, room - 1
        if includes(weapon.fed, clip):
            weapon.clips[clip].place = NONE


@rule
def offer_clips(battle: Battlefield, unit: int, index: int, clips: int, reloads: bool) -> None:
    weapon = battle.mechs[unit].sheet.weapons[index]
    ask(battle, Question.CLIP, battle.mechs[unit].side, unit, index, reloads)
    for clip in range(MAX_CLIPS):
        if includes(clips, clip) and weapon.clips[clip].shots > 0 and not (battle.assist and battle.decision.count):
            offer(battle, FIRST_CLIP + clip)


@rule
def answer_clip(weapon: Weapon, clip: int, reloads: bool) -> None:
    if reloads:
        load_clip(weapon, clip)
    weapon.clip = clip


@rule
def ready_weapon(battle: Battlefield, unit: int, index: int) -> None:
    mech = battle.mechs[unit]
    weapon = mech.sheet.weapons[index]
    if weapon.lies_at == NO_HEX:
        offer_clips(battle, unit, index, spare_clips(weapon), True)
    else:
        weapon.lies_at, mech.sheet.locations[weapon.held_at].lost = NO_HEX, False
        refit(battle, mech)
