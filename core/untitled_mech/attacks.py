"""An attack from its choice of weapon to its roll, and whom it then catches."""

from mechgym.core.agenda import push
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, hex_choice, offer, unit_choice
from mechgym.core.dice import d6
from mechgym.core.events import emit
from mechgym.core.hexes import BEARINGS, NO_HEX, along, bearing, distance, length, line_between, neighbour
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.defense import best_defense, is_at_ground
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.modifiers import full_bonus, plan_attack
from mechgym.core.untitled_mech.munitions import deliver, keep_seeking, plant
from mechgym.core.untitled_mech.pools import hits_for
from mechgym.core.untitled_mech.questions import FIRST_WEAPON, Option, Question
from mechgym.core.untitled_mech.sight import sight_of
from mechgym.core.untitled_mech.space import FRONT, Spot, gap_between, range_between, sides_toward, spot_at, spot_of
from mechgym.core.untitled_mech.state import Attack, Battlefield, Mech, has_tag, is_active, is_fielded, is_foe
from mechgym.core.untitled_mech.targeting import bears_on, can_attack, weapons_for
from mechgym.core.untitled_mech.terms import ATTACKS, NONE, STROKES, Purpose, Spread, Step, Stroke, Tag, Trigger
from mechgym.core.untitled_mech.trials import begin_trial
from mechgym.core.untitled_mech.weapons import is_ready, offer_clips, rate_of, use_weapon

_DEGREES_A_HEX = 5  # of scatter


@rule
def offer_weapons(battle: Battlefield, unit: int, stroke: int, target: int) -> None:
    """A full attack comes back here until it is declined. Under `assist`, all that bears on its target fires."""
    mech = battle.mechs[unit]
    goes_on = stroke == Stroke.FULL and mech.turn.fired != 0
    if goes_on and battle.assist and is_fielded(battle.mechs[mech.turn.target]):
        target = mech.turn.target
    weapons = weapons_for(battle, unit, stroke, target) if is_active(mech) else 0
    ask(battle, Question.WEAPON, mech.side, unit, target, stroke)
    if goes_on and not battle.assist:
        offer(battle, Option.DECLINE)
    for index in range(ATTACKS):
        if includes(weapons, index) and not (
            goes_on and battle.assist and (battle.decision.count or _is_saved(mech, index))
        ):
            offer(battle, FIRST_WEAPON + index)
    if stroke == Stroke.CHARGE and is_active(mech) and can_wrestle(battle, unit, target):
        offer(battle, Option.KNOCK_DOWN)


@rule
def _is_saved(mech: Mech, index: int) -> bool:
    """`assist` adds nothing to a full attack that could do its own side harm."""
    clip = mech.sheet.weapons[index].clips[mech.sheet.weapons[index].clip]
    return clip.area != NONE or clip.tags & (1 << Tag.MINE | 1 << Tag.DRAINING | 1 << Tag.THROWN) != 0


@rule
def can_wrestle(battle: Battlefield, unit: int, target: int) -> bool:
    mech, other = battle.mechs[unit], battle.mechs[target]
    return (
        is_foe(other, mech.side)
        and gap_between(battle, mech, other) == 1
        and sides_toward(battle, mech, other.hex) & FRONT != 0
    )


@rule
def take_up(battle: Battlefield, unit: int, index: int, stroke: int, target: int) -> None:
    """The weapon is chosen. Its clip is next, and then its target."""
    weapon = battle.mechs[unit].sheet.weapons[index]
    push(battle, Step.TARGET, unit, target, stroke * ATTACKS + index)
    if weapon.feeds > 1 and not battle.assist:
        offer_clips(battle, unit, index, weapon.fed, False)


@rule
def offer_targets(battle: Battlefield, unit: int, only: int, stroke_and_weapon: int) -> None:
    mech, stroke, index = battle.mechs[unit], stroke_and_weapon // ATTACKS, stroke_and_weapon % ATTACKS
    weapon = mech.sheet.weapons[index]
    if not is_active(mech) or not (stroke == Stroke.ESCAPE or is_ready(battle, unit, index)):
        return
    ask(battle, Question.TARGET, mech.side, unit, index, stroke)
    for target in range(battle.unit_count):
        if only in (NO_UNIT, target) and can_attack(battle, unit, index, stroke, target):
            offer(battle, unit_choice(target))
    if weapon.clips[weapon.clip].area != NONE and only == NO_UNIT and not (battle.assist or has_tag(weapon, Tag.MINE)):
        for hex in range(len(battle.terrain)):
            if battle.terrain[hex].occupant == NO_UNIT and bears_on(battle, unit, index, spot_at(battle, hex, 0)):
                offer(battle, hex_choice(hex))
    if stroke == Stroke.FULL:
        mech.turn.fired |= 1 << index


@rule
def declare_attack(battle: Battlefield, unit: int, index: int, stroke: int, choice: int) -> None:
    attack, turn = battle.attack, battle.mechs[unit].turn
    plan_attack(battle, attack, unit, index, STROKES[stroke], choice)
    if stroke == Stroke.FULL:
        turn.fired, turn.target = (
            turn.fired | attack.weapons,
            max(attack.target, 0) if attack.target != unit else turn.target,
        )
    for step in (Step.LAUNCH, Step.DEFEND):
        push(battle, step)
    push(battle, Step.INTERCEPT, 0)
    if not battle.assist:
        push(battle, Step.FUSE, unit)
        push(battle, Step.SALVO, unit)


@rule
def offer_salvo(battle: Battlefield, unit: int) -> None:
    ask(battle, Question.SALVO, battle.mechs[unit].side, unit)
    offer(battle, Option.FIRE_ALL)
    if battle.attack.count // 2 > 1:
        offer(battle, Option.FIRE_HALF)
    if battle.attack.count > 1:
        offer(battle, Option.FIRE_ONE)


@rule
def salvo_of(attack: Attack, option: int) -> int:
    return 1 if option == Option.FIRE_ONE else attack.count // 2 if option == Option.FIRE_HALF else attack.count


@rule
def offer_fuse(battle: Battlefield, unit: int) -> None:
    if includes(battle.attack.tags, Tag.FUSE):
        ask(battle, Question.FUSE, battle.mechs[unit].side, unit)
        for option in (Option.ON_IMPACT, Option.ON_SIGNAL, Option.ON_TIMER):
            offer(battle, option)


@rule
def set_fuse(attack: Attack, option: int) -> None:
    if option != Option.ON_IMPACT:
        attack.trigger = Trigger.SIGNAL if option == Option.ON_SIGNAL else Trigger.TIMER


@rule
def _spend_shots(battle: Battlefield, attack: Attack) -> None:
    """From the weapon that was chosen first, and then from those linked to it."""
    mech = battle.mechs[attack.unit]
    left = attack.count
    for turn in range(-1, mech.sheet.weapon_count):
        index = attack.weapon if turn < 0 else turn
        if left > 0 and includes(attack.weapons, index) and (turn < 0 or index != attack.weapon):
            shots = min(rate_of(mech.sheet.weapons[index]), left)
            use_weapon(battle, attack.unit, index, shots)
            left -= shots


@rule
def launch(battle: Battlefield) -> None:
    attack = battle.attack
    mech = battle.mechs[attack.unit]
    if attack.stroke != Stroke.SEEKING:
        _spend_shots(battle, attack)
        mech.aim, mech.feinted = 0, NO_UNIT
    mech.totals.attacks += 1
    emit(battle, Event.FIRED, attack.unit, attack.weapon, attack.count, attack.target, attack.hex)
    if includes(attack.tags, Tag.MINE):
        plant(battle, Trigger.MINE if attack.trigger == Trigger.NONE else attack.trigger, attack.count, NO_UNIT)
    else:
        begin_trial(battle, Purpose.ATTACK, attack.unit, attack.target, attack.pool, full_bonus(attack), attack.needed)


@rule
def scatter(battle: Battlefield, hex: int, failure: int) -> int:
    """One hex in a random direction, and one more for every 5 degrees of failure. It stops at the edge."""
    facing = d6(battle.dice) - 1
    for _ in range(1 + min(failure // _DEGREES_A_HEX, battle.grid.columns + battle.grid.rows)):
        beyond = neighbour(battle.grid, hex, facing)
        hex = hex if beyond == NO_HEX else beyond
    return hex


@rule
def go_astray(battle: Battlefield, failure: int) -> None:
    attack = battle.attack
    attack.hex = scatter(battle, attack.hex, failure)
    attack.z, attack.hits, attack.target, attack.area = (
        battle.terrain[attack.hex].level,
        1,
        NO_UNIT,
        max(attack.area, 0),
    )
    emit(battle, Event.SCATTERED, attack.unit, attack.hex)


@rule
def _lands_anyway(battle: Battlefield, attack: Attack, margin: int) -> bool:
    """After a miss."""
    mech = battle.mechs[attack.unit]
    weapon = mech.sheet.weapons[attack.weapon]
    if weapon.smart > 0 and attack.target != NO_UNIT:
        if keep_seeking(battle):
            return False
        if attack.area == NONE or not includes(attack.tags, Tag.FUSE):
            emit(battle, Event.LOST_ORDNANCE, attack.unit, attack.weapon, attack.count)
            return False
    if attack.area != NONE or attack.is_indirect:
        go_astray(battle, -margin)
    return attack.hits > 0 or weapon.spread != Spread.NONE


@rule
def resolve_attack(battle: Battlefield, margin: int) -> None:
    attack = battle.attack
    mech = battle.mechs[attack.unit]
    attack.total = attack.needed + margin
    attack.hits = hits_for(margin, attack.count, mech.sheet.weapons[attack.weapon].handling, attack.family)
    defender = attack.target if attack.interceptor == NO_UNIT else attack.interceptor
    if margin <= mech.sheet.pilot.mettle:
        attack.target = defender
    emit(
        battle,
        Event.ATTACKED,
        attack.unit,
        NO_UNIT if is_at_ground(attack) else attack.target,
        attack.total,
        attack.needed,
        attack.hits,
    )
    mech.totals.hits += attack.hits
    shot = mech.last_shot
    shot.round, shot.start, shot.end, shot.hits, shot.damage = battle.round, attack.origin, attack.hex, attack.hits, 0
    push(battle, Step.AFTER_ATTACK, defender, 0, margin)
    if margin >= 0 or _lands_anyway(battle, attack, margin):
        deliver(battle)


@rule
def _is_in_spread(battle: Battlefield, attack: Attack, other: Mech) -> bool:
    """A wide-angle beam goes as far as its target."""
    grid, mech = battle.grid, battle.mechs[attack.unit]
    line, reach = line_between(grid, attack.origin, attack.hex), distance(grid, attack.origin, other.hex)
    if reach == 0 or not sight_of(battle, mech, other).is_clear:
        return False
    spread = mech.sheet.weapons[attack.weapon].spread
    if spread == Spread.HEX:
        for step in range(1, length(line) + 1):
            hex = along(grid, line, step, 0)
            if hex != NO_HEX and distance(grid, hex, other.hex) <= 1:
                return True
        return False
    off = (bearing(line_between(grid, attack.origin, other.hex)) - bearing(line)) % BEARINGS
    return reach <= length(line) and min(off, BEARINGS - off) <= (2 if spread == Spread.SIXTY else 6)


@rule
def is_caught(battle: Battlefield, attack: Attack, unit: int) -> bool:
    other = battle.mechs[unit]
    if not is_fielded(other):
        return False
    if attack.area != NONE:
        return range_between(battle, Spot(attack.hex, 0, attack.z), spot_of(battle, other)) <= attack.area
    is_wide = battle.mechs[attack.unit].sheet.weapons[attack.weapon].spread != Spread.NONE
    return unit == attack.target or (is_wide and _is_in_spread(battle, attack, other))


@rule
def strike_victims(battle: Battlefield, first: int) -> None:
    """Whoever is caught beside the target takes its best defence against the same roll."""
    attack = battle.attack
    for unit in range(first, battle.unit_count):
        if is_caught(battle, attack, unit):
            hits, margin = attack.hits, attack.total - attack.needed
            if unit != attack.target or attack.area != NONE:
                option, score = best_defense(battle, attack, unit)
                margin = attack.total - score
                if attack.area == NONE:
                    hits = hits_for(
                        margin,
                        attack.count,
                        battle.mechs[attack.unit].sheet.weapons[attack.weapon].handling,
                        attack.family,
                    )
                elif option == Option.PARRY and margin < 0:
                    hits = 0
                battle.mechs[unit].aim *= option == Option.NO_DEFENSE
            push(battle, Step.VICTIM, unit + 1)
            push(battle, Step.HIT, unit, margin, hits)
            return
