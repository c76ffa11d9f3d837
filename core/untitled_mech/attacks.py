"""An attack from its choice of weapon to its roll, and whom it then catches."""

from mechgym.core.agenda import push
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, hex_choice, offer, unit_choice
from mechgym.core.dice import d6
from mechgym.core.events import emit, reckon
from mechgym.core.hexes import NO_HEX, Grid, along, distance, length, line_between, neighbour
from mechgym.core.state import NO_UNIT
from mechgym.core.untitled_mech.defense import best_defense, is_at_ground
from mechgym.core.untitled_mech.events import Event, Term
from mechgym.core.untitled_mech.fitness import maneuver_value
from mechgym.core.untitled_mech.modifiers import full_bonus, plan_attack
from mechgym.core.untitled_mech.munitions import deliver, keep_seeking, plant
from mechgym.core.untitled_mech.pools import hits_for
from mechgym.core.untitled_mech.questions import FIRST_WEAPON, Option, Question
from mechgym.core.untitled_mech.sheet import Weapon
from mechgym.core.untitled_mech.sight import sight_of
from mechgym.core.untitled_mech.space import FRONT, Spot, gap_between, range_between, sides_toward, spot_of
from mechgym.core.untitled_mech.state import Attack, Battlefield, Mech, Trial, has_tag, is_active, is_fielded, is_foe
from mechgym.core.untitled_mech.targeting import can_attack, can_attack_hex, weapons_for
from mechgym.core.untitled_mech.terms import ATTACKS, FAR, NONE, STROKES, Purpose, Spread, Step, Stroke, Tag, Trigger
from mechgym.core.untitled_mech.trials import begin_trial
from mechgym.core.untitled_mech.weapons import is_ready, offer_clips, rate_of, use_weapon

_DEGREES_A_HEX = 5  # of scatter


@rule
def offer_weapons(battle: Battlefield, unit: int, stroke: int, target: int) -> None:
    """A full attack comes back here until it is declined. Under `assist`, all that bears on its target fires."""
    mech = battle.mechs[unit]
    goes_on = stroke == Stroke.FULL and mech.turn.fired != 0
    is_automatic, last = goes_on and battle.assist, mech.turn.target
    if is_automatic and last != NO_UNIT and is_foe(battle.mechs[last], mech.side):
        target = last
    weapons = weapons_for(battle, unit, stroke, target) if is_active(mech) else 0
    ask(battle, Question.WEAPON, mech.side, unit, target, stroke)
    if goes_on and not battle.assist:
        offer(battle, Option.DECLINE)
    for index in range(ATTACKS):
        is_passed_over = is_automatic and (battle.decision.count > 0 or _is_saved(mech.sheet.weapons[index]))
        if includes(weapons, index) and not is_passed_over:
            offer(battle, FIRST_WEAPON + index)
    if stroke == Stroke.CHARGE and is_active(mech) and can_wrestle(battle, unit, target):
        offer(battle, Option.KNOCK_DOWN)


@rule
def _is_saved(weapon: Weapon) -> bool:
    """`assist` adds nothing to a full attack that could do its own side harm."""
    clip = weapon.clips[weapon.clip]
    is_wide = clip.area != NONE or weapon.spread != Spread.NONE
    return is_wide or clip.tags & (1 << Tag.MINE | 1 << Tag.DRAINING | 1 << Tag.THROWN) != 0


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
            if can_attack_hex(battle, unit, index, hex):
                offer(battle, hex_choice(hex))
    if stroke == Stroke.FULL:
        mech.turn.fired |= 1 << index


@rule
def declare_attack(battle: Battlefield, unit: int, index: int, stroke: int, choice: int) -> None:
    attack, turn = battle.attack, battle.mechs[unit].turn
    plan_attack(battle, attack, unit, index, STROKES[stroke], choice)
    if stroke == Stroke.FULL:
        turn.fired, turn.target = turn.fired | attack.weapons, attack.target
    push(battle, Step.LAUNCH)
    push(battle, Step.DEFEND)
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
def _spend_from(battle: Battlefield, unit: int, index: int, wanted: int) -> int:
    shots = min(rate_of(battle.mechs[unit].sheet.weapons[index]), wanted)
    use_weapon(battle, unit, index, shots)
    return shots


@rule
def _spend_shots(battle: Battlefield, attack: Attack) -> None:
    """From the weapon that was chosen first, and then from those linked to it."""
    left = attack.count - _spend_from(battle, attack.unit, attack.weapon, attack.count)
    for index in range(battle.mechs[attack.unit].sheet.weapon_count):
        if left > 0 and index != attack.weapon and includes(attack.weapons, index):
            left -= _spend_from(battle, attack.unit, index, left)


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
def _scatter_distance(failure: int) -> int:
    return 1 + failure // _DEGREES_A_HEX


@rule
def scatter(battle: Battlefield, hex: int, failure: int) -> int:
    """One hex in a random direction, and one more for every 5 degrees of failure. It stops at the edge."""
    facing = d6(battle.dice) - 1
    for _ in range(_scatter_distance(failure)):
        beyond = neighbour(battle.grid, hex, facing)
        hex = hex if beyond == NO_HEX else beyond
    return hex


@rule
def _go_astray(battle: Battlefield, attack: Attack, failure: int) -> None:
    """It is one hit on whoever is where it comes down, unless it leaves the board."""
    aimed_at = attack.hex
    attack.hex = scatter(battle, aimed_at, failure)
    if distance(battle.grid, aimed_at, attack.hex) < _scatter_distance(failure):
        emit(battle, Event.SCATTERED, attack.unit, NO_HEX)
        return
    attack.z, attack.area = battle.terrain[attack.hex].level, max(attack.area, 0)
    attack.hits, attack.target = 1, NO_UNIT
    emit(battle, Event.SCATTERED, attack.unit, attack.hex)


@rule
def weapon_of(battle: Battlefield, attack: Attack) -> Weapon:
    return battle.mechs[attack.unit].sheet.weapons[attack.weapon]


@rule
def _hits_at(battle: Battlefield, attack: Attack, margin: int) -> int:
    return hits_for(margin, attack.count, weapon_of(battle, attack).handling, attack.family)


@rule
def _lands_anyway(battle: Battlefield, attack: Attack, margin: int) -> bool:
    """After a miss."""
    weapon = weapon_of(battle, attack)
    if weapon.smart > 0 and attack.target != NO_UNIT:
        if keep_seeking(battle):
            return False
        if attack.area == NONE or not includes(attack.tags, Tag.FUSE):
            emit(battle, Event.LOST_ORDNANCE, attack.unit, attack.weapon, attack.count)
            return False
    if attack.area != NONE or attack.is_indirect:
        _go_astray(battle, attack, -margin)
    return attack.hits > 0 or weapon.spread != Spread.NONE


@rule
def _reckon_attack(battle: Battlefield, attack: Attack, trial: Trial) -> None:
    if trial.pool > 0:
        reckon(battle, Term.POOL, attack.total - trial.bonus, trial.pool)
        told = reckon(battle, Term.RATE, full_bonus(attack) - attack.bonus)
        told += reckon(battle, Term.MANEUVER, maneuver_value(battle.mechs[attack.unit]))
        reckon(battle, Term.OTHER, trial.bonus - told - reckon(battle, Term.ESCALATION, battle.escalation))


@rule
def resolve_attack(battle: Battlefield, margin: int) -> None:
    """An interceptor takes the attack, unless that beats its parry by more than the attacker's Mettle."""
    attack = battle.attack
    mech = battle.mechs[attack.unit]
    attack.total, attack.hits = attack.needed + margin, _hits_at(battle, attack, margin)
    defender = attack.target if attack.interceptor == NO_UNIT else attack.interceptor
    if margin <= mech.sheet.pilot.mettle:
        attack.target = defender
    opposed = NO_UNIT if is_at_ground(attack) else attack.target
    _reckon_attack(battle, attack, battle.trial)
    emit(battle, Event.ATTACKED, attack.unit, opposed, attack.total, attack.needed, attack.hits)
    mech.totals.hits += attack.hits
    shot = mech.last_shot
    shot.round, shot.start, shot.end, shot.hits, shot.damage = battle.round, attack.origin, attack.hex, attack.hits, 0
    push(battle, Step.AFTER_ATTACK, defender, 0, margin)
    if margin >= 0 or _lands_anyway(battle, attack, margin):
        deliver(battle)


@rule
def _dot_product(grid: Grid, origin: int, one: int, other: int) -> int:
    """Twice that of the ways from `origin` to two hexes, along axes that are 60 degrees apart."""
    start, a, b = grid.cells[origin], grid.cells[one], grid.cells[other]
    a_column, a_diagonal = a.column - start.column, a.diagonal - start.diagonal
    b_column, b_diagonal = b.column - start.column, b.diagonal - start.diagonal
    return a_column * (2 * b_column + b_diagonal) + a_diagonal * (2 * b_diagonal + b_column)


@rule
def _is_in_cone(grid: Grid, attack: Attack, hex: int, spread: int) -> bool:
    """The cosine of 30 degrees, squared, is 3/4."""
    origin, end = attack.origin, attack.hex
    dot = _dot_product(grid, origin, end, hex)
    if dot < 0 or distance(grid, origin, hex) > distance(grid, origin, end):
        return False
    squares = _dot_product(grid, origin, end, end) * _dot_product(grid, origin, hex, hex)
    return spread == Spread.FRONT or 4 * dot * dot >= 3 * squares


@rule
def _is_beside_line(grid: Grid, attack: Attack, hex: int) -> bool:
    line = line_between(grid, attack.origin, attack.hex)
    for step in range(1, length(line) + 1):
        crossed = along(grid, line, step, 0)
        if crossed != NO_HEX and distance(grid, crossed, hex) <= 1:
            return True
    return False


@rule
def _is_in_spread(battle: Battlefield, attack: Attack, other: Mech) -> bool:
    """A wide-angle beam goes as far as its target."""
    spread = weapon_of(battle, attack).spread
    if spread == Spread.NONE or other.hex == attack.origin:
        return False
    if spread == Spread.HEX:
        is_inside = _is_beside_line(battle.grid, attack, other.hex)
    else:
        is_inside = _is_in_cone(battle.grid, attack, other.hex, spread)
    return is_inside and sight_of(battle, battle.mechs[attack.unit], other).is_clear


@rule
def is_caught(battle: Battlefield, attack: Attack, unit: int) -> bool:
    other = battle.mechs[unit]
    if not is_fielded(other):
        return False
    if attack.area != NONE:
        return range_between(battle, Spot(attack.hex, 0, attack.z), spot_of(battle, other)) <= attack.area
    return unit == attack.target or _is_in_spread(battle, attack, other)


@rule
def _strike_bystander(battle: Battlefield, attack: Attack, unit: int) -> None:
    """It takes its best defence against the same roll. In an area, only a large shield is one."""
    option, score = best_defense(battle, attack, unit)
    margin = attack.total - score
    if option == Option.NO_DEFENSE and attack.area != NONE:
        push(battle, Step.HIT, unit, FAR, attack.hits)
        return
    battle.mechs[unit].aim = 0
    hits = _hits_at(battle, attack, margin) if attack.area == NONE else attack.hits * (margin >= 0)
    push(battle, Step.HIT, unit, margin, hits)


@rule
def strike_victims(battle: Battlefield, first: int) -> None:
    attack = battle.attack
    for unit in range(first, battle.unit_count):
        if is_caught(battle, attack, unit):
            # A subunit's row follows its mech's. It is skipped, since the attack that launches it cannot catch it.
            push(battle, Step.VICTIM, max(unit, battle.mechs[unit].subunit) + 1)
            if unit == attack.target and attack.area == NONE:
                push(battle, Step.HIT, unit, attack.total - attack.needed, attack.hits)
            else:
                _strike_bystander(battle, attack, unit)
            return
