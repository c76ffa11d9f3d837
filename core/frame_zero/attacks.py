"""Making an attack, and whether it strikes home ("When you attack", "Resolving Attacks")."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, is_hex, offer, unit_choice
from mechgym.core.events import emit
from mechgym.core.frame_zero.cover import Cover, cover_of
from mechgym.core.frame_zero.damage import roll_damage
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.hands import assign, color_of, offer_dice
from mechgym.core.frame_zero.questions import Option, Question
from mechgym.core.frame_zero.state import Battlefield, Frame
from mechgym.core.frame_zero.targets import hex_of
from mechgym.core.frame_zero.terms import Chart, Color, Progress, Range, Step
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT

_FIRST_PART = (Question.TARGET, Question.RANGE, Question.DEFENSE)  # of a turn


@rule
def defense_of(battle: Battlefield, target: int) -> int:
    """0 for terrain, and for a frame that has yet to roll."""
    return 0 if is_hex(target) else battle.frames[chosen_unit(target)].turn.defense


@rule
def spot_on(battle: Battlefield, target: int) -> int:
    return 0 if is_hex(target) else battle.frames[chosen_unit(target)].spot


@rule
def chart_for(battle: Battlefield, target: int, range_: int, attacker_hex: int, mover: int = NO_UNIT) -> Cover:
    hex = hex_of(battle, target)
    if is_hex(target):
        return Cover(Chart.AGAINST_TERRAIN, hex)
    if range_ == Range.HAND_TO_HAND:
        return Cover(Chart.HAND_TO_HAND, NO_HEX)
    return cover_of(battle, chosen_unit(target), hex, attacker_hex, mover)


@rule
def offer_attack_dice(battle: Battlefield, frame: Frame) -> None:
    """`assist` leaves out those that are sure to miss."""
    needed = defense_of(battle, frame.turn.target) - spot_on(battle, frame.turn.target) + 1
    offer_dice(battle, frame.turn, Color.RED, max(needed, 1) if battle.assist else 1)


@rule
def declare_attack(battle: Battlefield, unit: int, choice: int) -> None:
    """A target that has no defence yet first takes its turn as far as that."""
    turn = battle.frames[unit].turn
    turn.attack, turn.attacked = assign(turn, choice, Color.RED), True
    if choice == Option.NO_DIE:
        emit(battle, Event.FORWENT_ATTACK, unit)
        return
    battle.attacker = unit
    emit(battle, Event.DECLARED_ATTACK, unit, turn.attack, color_of(choice, Color.RED))
    push(battle, Step.RESOLVE_ATTACK, unit)
    if not is_hex(turn.target) and battle.frames[chosen_unit(turn.target)].turn.progress == Progress.WAITING:
        turn.provoked = True
        push(battle, Step.BEGIN_TURN, chosen_unit(turn.target))


@rule
def offer_spot_use(battle: Battlefield, unit: int) -> None:
    """`assist` does not offer to waste a spot on an attack that would still miss."""
    frame = battle.frames[unit]
    spot, target = spot_on(battle, frame.turn.target), frame.turn.target
    ask(battle, Question.USE_SPOT, frame.side, unit)
    offer(battle, Option.LEAVE_SPOT)
    if spot > 0 and (not battle.assist or frame.turn.attack + spot > defense_of(battle, target)):
        offer(battle, Option.USE_SPOT)


@rule
def resolve_attack(battle: Battlefield, unit: int, uses_spot: bool) -> None:
    frame = battle.frames[unit]
    turn, last = frame.turn, frame.last_attack
    spot, defense = spot_on(battle, turn.target) if uses_spot else 0, defense_of(battle, turn.target)
    if uses_spot:
        battle.frames[chosen_unit(turn.target)].spot = 0
    dice = max(turn.attack + spot - defense, 0)
    emit(battle, Event.ATTACKED, unit, turn.attack, spot, defense, dice)
    frame.totals.attacks += 1
    frame.totals.hits += dice > 0
    last.round, last.target, last.dice, last.damage = battle.round, turn.target, dice, 0
    last.start, last.end = frame.hex, hex_of(battle, turn.target)
    for other in battle.frames:
        other.gave_ground = False
    if dice > 0:
        victim = NO_UNIT if is_hex(turn.target) else chosen_unit(turn.target)
        roll_damage(battle, victim, chart_for(battle, turn.target, turn.range, frame.hex), dice)


@rule
def incoming_attack(battle: Battlefield) -> int:
    """With its spot: the attack that waits for the acting frame's defence, or 0."""
    decision, turn = battle.decision, battle.frames[battle.attacker].turn
    is_waiting = turn.provoked and turn.target == unit_choice(decision.unit) and decision.question in _FIRST_PART
    return turn.attack + spot_on(battle, turn.target) if is_waiting else 0
