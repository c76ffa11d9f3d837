"""Write what each legal choice would lead to."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex, is_option
from mechgym.core.delta_dust.execution import is_attacking
from mechgym.core.delta_dust.features import ContextFeature, HexFeature, OptionFeature, UnitFeature
from mechgym.core.delta_dust.foresight.outlook import Outlook, Prospect, prospect_at, survey
from mechgym.core.delta_dust.foresight.worth import committed_against, worth_of
from mechgym.core.delta_dust.questions import Question
from mechgym.core.delta_dust.state import Battlefield, Unit, gap_between, is_fielded, is_target_for, known
from mechgym.core.hexes import distance
from mechgym.core.view import View, put_context, put_hex, put_option, put_unit


@rule
def _preview_move(battle: Battlefield, view: View, outlook: Outlook, here: Prospect, hex: int) -> None:
    there = prospect_at(battle, outlook, hex)
    put_hex(view, hex, HexFeature.BRACKETS, distance(battle.grid, battle.units[outlook.number].hex, hex))
    put_hex(view, hex, HexFeature.RANGE, there.nearest)
    put_hex(view, hex, HexFeature.CLOSING, here.nearest - there.nearest)
    put_hex(view, hex, HexFeature.DEALT, there.dealt - here.dealt)
    put_hex(view, hex, HexFeature.AVERTED, here.taken - there.taken)
    put_hex(view, hex, HexFeature.LATER, there.later - here.later)
    put_hex(view, hex, HexFeature.SAFETY, here.exposure - there.exposure)


@rule
def _has_exact_odds(battle: Battlefield, unit: Unit) -> bool:
    if battle.decision.question == Question.ORDER and is_attacking(unit):
        return battle.units[unit.orders.target].is_classified
    return battle.decision.question == Question.SACRIFICE


@rule
def _preview_answer(battle: Battlefield, view: View, outlook: Outlook, choice: int) -> None:
    worth = worth_of(battle, outlook, choice)
    if is_option(choice):
        put_option(
            view, choice, OptionFeature.ODDS, worth.chance * _has_exact_odds(battle, battle.units[outlook.number])
        )
        put_option(view, choice, OptionFeature.CHANCE, worth.chance)
        put_option(view, choice, OptionFeature.DEALT, worth.dealt)
        put_option(view, choice, OptionFeature.AVERTED, worth.averted)
    else:
        put_unit(view, chosen_unit(choice), UnitFeature.CHANCE, worth.chance)
        put_unit(view, chosen_unit(choice), UnitFeature.DEALT, worth.dealt)
        put_unit(view, chosen_unit(choice), UnitFeature.AVERTED, worth.averted)


@rule
def _preview_units(battle: Battlefield, view: View, unit: Unit) -> None:
    for number in range(battle.unit_count):
        other = known(battle, view.side, number)
        if is_fielded(other):
            put_unit(view, number, UnitFeature.RANGE, gap_between(battle, unit, other))
        if is_target_for(other, view.side):
            put_unit(view, number, UnitFeature.COMMITTED, committed_against(battle, view.side, other))


@rule
def write_previews(battle: Battlefield, view: View) -> None:
    unit, outlook = battle.units[battle.decision.unit], Outlook()
    survey(battle, outlook, unit)
    here = prospect_at(battle, outlook, unit.orders.destination)
    put_context(view, ContextFeature.NEAREST, here.nearest)
    put_context(view, ContextFeature.DEALT, here.dealt)
    put_context(view, ContextFeature.TAKEN, here.taken)
    put_context(view, ContextFeature.LATER, here.later)
    put_context(view, ContextFeature.EXPOSURE, here.exposure)
    _preview_units(battle, view, unit)
    for place in range(battle.decision.count):
        if is_hex(battle.choices[place]):
            _preview_move(battle, view, outlook, here, chosen_hex(battle.choices[place]))
        else:
            _preview_answer(battle, view, outlook, battle.choices[place])
