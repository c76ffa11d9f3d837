"""Ordnance that stays in play: mines, fuses, smart ordnance and clouds."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import unit_choice
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, hex_around, hexes_within
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.holds import physical_penalty
from mechgym.core.untitled_mech.modifiers import (
    GROUND_DEFENSE,
    full_bonus,
    limited_rate,
    load_attack,
    plan_attack,
    size_up,
)
from mechgym.core.untitled_mech.pools import hits_for, roll_pool
from mechgym.core.untitled_mech.questions import Option
from mechgym.core.untitled_mech.sheet import Weapon
from mechgym.core.untitled_mech.state import Battlefield, Mech, Munition, Trial, has_tag, is_fielded, pool_of
from mechgym.core.untitled_mech.targeting import is_meant_for
from mechgym.core.untitled_mech.terms import (
    CLOUDS,
    FAR,
    MAX_MUNITIONS,
    NONE,
    Jamming,
    Purpose,
    Size,
    Skill,
    Step,
    Stroke,
    Tag,
    Trigger,
)
from mechgym.core.untitled_mech.trials import begin_trial
from mechgym.core.untitled_mech.weapons import free_slot, is_ready, rate_of, use_weapon

_JAMMING_DIFFICULTY, _DIFFICULTY_A_PASS = 10, 5


@rule
def repaint(battle: Battlefield) -> None:
    """Mark the hexes with every mine and cloud."""
    battle.is_mined = battle.is_veiled = False
    for terrain in battle.terrain:
        terrain.mined, terrain.smoke, terrain.chaff, terrain.is_lit = 0, 0, 0, False
    for mech in battle.mechs:
        for munition in mech.munitions:
            if munition.trigger == Trigger.MINE:
                battle.terrain[munition.hex].mined |= 1 << mech.side
                battle.is_mined = True
            elif munition.trigger == Trigger.CLOUD:
                _paint_cloud(battle, mech.sheet.weapons[munition.weapon], munition.hex)
                battle.is_veiled = True


@rule
def _paint_cloud(battle: Battlefield, weapon: Weapon, centre: int) -> None:
    radius = weapon.clips[0].area
    for index in range(hexes_within(radius)):
        hex = hex_around(battle.grid, centre, radius, index)
        if hex != NO_HEX:
            terrain = battle.terrain[hex]
            terrain.smoke = max(terrain.smoke, weapon.damage * has_tag(weapon, Tag.OBSCURING))
            terrain.chaff = max(terrain.chaff, weapon.damage * has_tag(weapon, Tag.ANTI_BEAM))
            terrain.is_lit |= has_tag(weapon, Tag.FLARE)


@rule
def plant(battle: Battlefield, trigger: Trigger, count: int, target: int) -> None:
    """Leave the attack's ordnance in play, on a mech or in its hex."""
    attack = battle.attack
    mech = battle.mechs[attack.unit]
    munition = mech.munitions[free_slot(mech) if attack.slot == NONE else attack.slot]
    munition.trigger, munition.weapon, munition.count = trigger, attack.weapon, count
    munition.target, munition.hex = target, attack.hex
    rounds = max(mech.sheet.weapons[attack.weapon].damage // 2, 1) if trigger == Trigger.CLOUD else 1
    munition.timer = rounds + (battle.active == attack.unit)  # it counts ends of turns, and this one is no round
    if trigger in (Trigger.CLOUD, Trigger.MINE):
        repaint(battle)
    emit(battle, Event.PLANTED, attack.unit, attack.weapon, trigger, attack.hex)


@rule
def deliver(battle: Battlefield) -> None:
    """The attack has come down, on its target or elsewhere."""
    attack = battle.attack
    if attack.trigger != Trigger.NONE:
        plant(battle, attack.trigger, attack.hits, attack.target)
    elif attack.tags & CLOUDS:
        plant(battle, Trigger.CLOUD, 1, NO_UNIT)
    else:
        push(battle, Step.VICTIM, 0)


@rule
def keep_seeking(battle: Battlefield) -> bool:
    """After a miss by smart ordnance, if it has another pass in it."""
    attack = battle.attack
    mech = battle.mechs[attack.unit]
    slot = free_slot(mech) if attack.slot == NONE else attack.slot
    passes = mech.sheet.weapons[attack.weapon].smart if attack.slot == NONE else mech.munitions[slot].timer - 1
    if passes > 0:
        plant(battle, Trigger.SEEKING, attack.count, attack.target)
        mech.munitions[slot].timer = passes
    return passes > 0


@rule
def seek(battle: Battlefield, unit: int, slot: int) -> None:
    munition, attack = battle.mechs[unit].munitions[slot], battle.attack
    munition.trigger = Trigger.NONE
    if is_fielded(battle.mechs[munition.target]) and is_fielded(battle.mechs[unit]):
        plan_attack(battle, attack, unit, munition.weapon, Stroke.SEEKING, unit_choice(munition.target))
        attack.count, attack.slot = munition.count, slot
        push(battle, Step.LAUNCH)
        push(battle, Step.DEFEND)


@rule
def _standing_in(battle: Battlefield, hex: int) -> int:
    occupant = battle.terrain[hex].occupant
    return occupant if occupant != NO_UNIT and battle.mechs[occupant].altitude == 0 else NO_UNIT


@rule
def set_off(battle: Battlefield, unit: int, slot: int) -> None:
    munition, attack = battle.mechs[unit].munitions[slot], battle.attack
    if munition.trigger not in (Trigger.MINE, Trigger.SIGNAL, Trigger.TIMER):
        return
    is_stuck = munition.target != NO_UNIT
    hex = battle.mechs[munition.target].hex if is_stuck else munition.hex
    victim = munition.target if is_stuck else _standing_in(battle, hex)
    load_attack(battle, attack, unit, munition.weapon, Stroke.BLAST, victim)
    attack.hex = attack.origin = hex
    attack.z = battle.terrain[hex].level + (battle.mechs[victim].altitude if is_stuck else 0)
    attack.count, attack.hits, attack.total, attack.needed, attack.slot = munition.count, munition.count, FAR, 0, slot
    munition.trigger = Trigger.NONE
    emit(battle, Event.SET_OFF, unit, munition.weapon, hex)
    repaint(battle)
    push(battle, Step.AFTER_ATTACK, NO_UNIT)
    deliver(battle)


@rule
def is_mined_for(battle: Battlefield, mech: Mech, hex: int) -> bool:
    return battle.terrain[hex].mined & ~(1 << mech.side) != 0


@rule
def _trips(mech: Mech, mine: Weapon) -> bool:
    return is_meant_for(mine, mech) and (mech.sheet.size == Size.MECH or has_tag(mine, Tag.ANTI_PERSONNEL))


@rule
def tread_on_mines(battle: Battlefield, mech: Mech) -> None:
    if mech.altitude > 0 or not is_mined_for(battle, mech, mech.hex):
        return
    for layer in range(battle.unit_count):
        for slot in range(MAX_MUNITIONS if battle.mechs[layer].side != mech.side else 0):
            mine = battle.mechs[layer].munitions[slot]
            is_underfoot = mine.trigger == Trigger.MINE and mine.hex == mech.hex
            if is_underfoot and _trips(mech, battle.mechs[layer].sheet.weapons[mine.weapon]):
                push(battle, Step.SET_OFF, layer, slot)


@rule
def push_munitions(battle: Battlefield, unit: int, trigger: int, step: int) -> None:
    for slot in range(MAX_MUNITIONS - 1, -1, -1):
        if battle.mechs[unit].munitions[slot].trigger == trigger:
            push(battle, step, unit, slot)


@rule
def has_munition(mech: Mech, trigger: int) -> bool:
    for munition in mech.munitions:
        if munition.trigger == trigger:
            return True
    return False


@rule
def run_timers(battle: Battlefield, unit: int) -> None:
    """As its turn ends, or would have."""
    for slot in range(MAX_MUNITIONS):
        munition = battle.mechs[unit].munitions[slot]
        if munition.trigger in (Trigger.TIMER, Trigger.CLOUD):
            munition.timer -= 1
            if munition.timer <= 0 and munition.trigger == Trigger.TIMER:
                push(battle, Step.SET_OFF, unit, slot)
            elif munition.timer <= 0:
                munition.trigger = Trigger.NONE
                repaint(battle)


@rule
def worst_threat(battle: Battlefield, unit: int, is_seeking: bool) -> int:
    """The most ordnance that seeks this mech, or is stuck to it: its owner and its slot in one number, or NONE."""
    worst, most = NONE, 0
    for owner in range(battle.unit_count):
        for slot in range(MAX_MUNITIONS):
            munition = battle.mechs[owner].munitions[slot]
            is_stuck = munition.trigger in (Trigger.SIGNAL, Trigger.TIMER)
            is_such = munition.trigger == Trigger.SEEKING if is_seeking else is_stuck
            if is_such and munition.target == unit and munition.count > most:
                worst, most = owner * MAX_MUNITIONS + slot, munition.count
    return worst


@rule
def munition_at(battle: Battlefield, threat: int) -> Munition:
    return battle.mechs[threat // MAX_MUNITIONS].munitions[threat % MAX_MUNITIONS]


@rule
def weapon_behind(battle: Battlefield, threat: int) -> Weapon:
    return battle.mechs[threat // MAX_MUNITIONS].sheet.weapons[munition_at(battle, threat).weapon]


@rule
def thin_out(battle: Battlefield, threat: int, count: int) -> None:
    munition = munition_at(battle, threat)
    lost = min(count, munition.count)
    munition.count -= lost
    emit(battle, Event.LOST_ORDNANCE, threat // MAX_MUNITIONS, munition.weapon, lost)
    if munition.count == 0:
        munition.trigger = Trigger.NONE


@rule
def interceptor_of(battle: Battlefield, unit: int) -> int:
    for index in range(battle.mechs[unit].sheet.weapon_count):
        if has_tag(battle.mechs[unit].sheet.weapons[index], Tag.ANTI_ORDNANCE) and is_ready(battle, unit, index):
            return index
    return NONE


@rule
def counter_ordnance(battle: Battlefield, unit: int, option: int) -> None:
    threat = worst_threat(battle, unit, option != Option.DEFUSE)
    mech, owner = battle.mechs[unit], battle.mechs[threat // MAX_MUNITIONS]
    match option:
        case Option.EVADE:
            needed = roll_pool(battle.dice, pool_of(owner, Skill.GUNNERY)) + owner.sheet.pilot.mettle
            pool = pool_of(mech, Skill.EVASION)
            bonus = mech.sheet.pilot.mettle * (1 + mech.posture.guards) - physical_penalty(battle, unit, pool, 0)
            begin_trial(battle, Purpose.EVADE, unit, threat, pool, bonus, max(needed, 0))
        case Option.JAM_SEEKERS:
            needed = _JAMMING_DIFFICULTY + _DIFFICULTY_A_PASS * weapon_behind(battle, threat).smart
            begin_trial(battle, Purpose.JAM_SEEKERS, unit, threat, pool_of(mech, Skill.SYSTEMS), 0, needed)
        case Option.DEFUSE:
            needed = max(roll_pool(battle.dice, pool_of(owner, Skill.SYSTEMS)), 0)
            begin_trial(battle, Purpose.DEFUSE, unit, threat, pool_of(mech, Skill.SYSTEMS), 0, needed)
        case _:
            attack, index = battle.attack, interceptor_of(battle, unit)
            size_up(battle, attack, unit, index, Stroke.HALF, NO_UNIT, False)
            attack.count = limited_rate(rate_of(mech.sheet.weapons[index]), attack.family, Stroke.HALF)
            use_weapon(battle, unit, index, attack.count)
            begin_trial(battle, Purpose.SHOOT_DOWN, unit, threat, attack.pool, full_bonus(attack), GROUND_DEFENSE)


@rule
def resolve_counter(battle: Battlefield, trial: Trial, margin: int) -> None:
    sheet, threat, attack = battle.mechs[trial.unit].sheet, trial.target, battle.attack
    match trial.purpose:
        case Purpose.DEFUSE if margin < 0:
            push(battle, Step.SET_OFF, threat // MAX_MUNITIONS, threat % MAX_MUNITIONS)
        case Purpose.DEFUSE:
            thin_out(battle, threat, FAR)
        case Purpose.EVADE if margin >= 0:
            thin_out(battle, threat, sheet.pilot.mettle + margin)
        case Purpose.JAM_SEEKERS if margin >= 0:
            thin_out(battle, threat, sheet.electronics.ratings[Jamming.ORDNANCE] + margin)
        case Purpose.SHOOT_DOWN if margin >= 0:
            hits = hits_for(margin, attack.count, sheet.weapons[attack.weapon].handling, attack.family)
            thin_out(battle, threat, hits)
