"""Draw anew all that one side cannot know, from its contacts alone."""

from mechgym.core.compiler import entry, rule
from mechgym.core.decisions import ask, offer
from mechgym.core.delta_dust.declaration import begin_declaration, clear_orders, offer_actions
from mechgym.core.delta_dust.detection import apparent_size
from mechgym.core.delta_dust.hangars import is_small_craft, space_used
from mechgym.core.delta_dust.initiative import is_ahead_of, position
from mechgym.core.delta_dust.motion import brackets_of, is_airborne, offer_altitudes
from mechgym.core.delta_dust.questions import Option, Question
from mechgym.core.delta_dust.set_up import Stock, commission
from mechgym.core.delta_dust.sheet import Sheet
from mechgym.core.delta_dust.state import Battlefield, Unit, is_exposed, is_fielded, put_in
from mechgym.core.delta_dust.terms import Presence, Progress
from mechgym.core.delta_dust.weapons import power_up
from mechgym.core.dice import Dice, below
from mechgym.core.hexes import NO_HEX, hex_around, hexes_within
from mechgym.core.redrawing import seed_redrawing, wipe_past_decisions

_MOST_DRIFT = 12
_PLACING_TRIES = 20


@rule
def _could_be(battle: Battlefield, contact: Unit, sheet: Sheet) -> bool:
    """Whether a design fits its part in any hangar, and what has been seen of it, if anything has."""
    if contact.presence == Presence.DOCKED and not is_small_craft(sheet):
        return False
    if sheet.hangar == 0 and space_used(battle, contact) > 0:
        return False
    if not contact.was_seen:
        return True
    looks_alike = contact.sheet.size in (apparent_size(sheet, False), apparent_size(sheet, True))
    flies, lands = sheet.air_thrust > 0, sheet.speed > 0 or sheet.air_thrust == 0
    return looks_alike and (battle.is_in_space or (flies if is_airborne(contact) else lands))


@rule
def _redraw_design(battle: Battlefield, stock: Stock, unit: Unit, dice: Dice) -> None:
    """Each that fits is as likely as the others. The true one always fits."""
    berth, contact = stock.berths[unit.number], battle.contacts[unit.number]
    design, found = berth.first, 0
    for index in range(berth.first, berth.first + berth.count):
        if _could_be(battle, contact, stock.sheets[index]):
            found += 1
            design = index if below(dice, found) == 0 else design
    commission(battle, unit, stock.sheets[design], contact.altitude if contact.was_seen else berth.altitude)
    power_up(unit)


@rule
def _redraw_place(battle: Battlefield, unit: Unit, dice: Dice) -> None:
    """Anywhere that it could have got to."""
    drift = min(unit.unseen_turns * max(brackets_of(battle, unit), 1), _MOST_DRIFT)
    for _ in range(_PLACING_TRIES):
        hex = hex_around(battle.grid, unit.hex, drift, below(dice, hexes_within(drift)))
        if hex != NO_HEX:
            put_in(unit, hex)
            break
    position(battle, unit, dice)


@rule
def _is_declaring(question: int) -> bool:
    return Question.MOVE <= question <= Question.FOCUS


@rule
def _progress_of(battle: Battlefield, unit: Unit) -> Progress:
    """By where its positioning puts it, beside the unit that is deciding. It is taken to have one action."""
    decision = battle.decision
    if battle.over or battle.cycle > 0 or decision.question == Question.ALTITUDE:
        return Progress.IDLE
    active = battle.units[battle.attack.unit if decision.question == Question.SACRIFICE else decision.unit]
    if not is_fielded(unit) or unit.turn.was_launched or unit.number == active.number:
        return Progress.IDLE
    if not battle.has_declarations:
        return Progress.IDLE if is_ahead_of(unit, active) else Progress.TO_DECLARE
    if _is_declaring(decision.question):
        return Progress.TO_DECLARE if is_ahead_of(unit, active) else Progress.DECLARED
    return Progress.IDLE if is_ahead_of(unit, active) else Progress.DECLARED


@rule
def _ask_again(battle: Battlefield, unit: Unit) -> None:
    """A hidden unit that is deciding begins that over. What it has declared is not known, so it is to pass."""
    question = battle.decision.question
    if question == Question.ALTITUDE:
        offer_altitudes(battle, unit)
    elif _is_declaring(question):
        unit.progress = Progress.TO_DECLARE
        begin_declaration(battle, unit)
    elif question == Question.ORDER:
        unit.progress = Progress.DECLARED
        ask(battle, Question.ORDER, unit.side, unit.number)
        offer(battle, Option.MOVE_FIRST)
        offer(battle, Option.ATTACK_FIRST)


@rule
def _may_tell_of_carriers(battle: Battlefield, unit: Unit) -> bool:
    """Whether it can dock, and with what, goes by where its side's carriers really are."""
    question = battle.decision.question
    return question == Question.ACTION or (question == Question.TARGET and unit.orders.option == Option.DOCK)


@rule
def _reopen_decision(battle: Battlefield, unit: Unit) -> None:
    """Of a foe, whose choices may rest on what has been drawn anew."""
    if not is_exposed(unit):
        _ask_again(battle, unit)
    elif _may_tell_of_carriers(battle, unit):
        unit.orders.option = Option.PASS
        offer_actions(battle, unit)


@entry("Delta Dust's hidden information")
def redraw_secrets(battle: Battlefield, stock: Stock, side: int, seed: int) -> None:
    dice, hides_any = Dice(), False
    seed_redrawing(dice, seed)
    for number in range(battle.first_units[1 - side], battle.first_units[2 - side]):
        unit = battle.units[number]
        if not is_exposed(unit):
            battle.units[number], hides_any = battle.contacts[number], True
            if not unit.is_classified:
                _redraw_design(battle, stock, unit, dice)
            if not unit.is_detected:
                _redraw_place(battle, unit, dice)
    for unit in battle.units:
        if unit.side != side and not is_exposed(unit):
            clear_orders(unit)
            unit.progress, unit.turn.actions = _progress_of(battle, unit), 1
    if not battle.over and hides_any and battle.decision.side != side:
        _reopen_decision(battle, battle.units[battle.decision.unit])
    wipe_past_decisions(battle)
