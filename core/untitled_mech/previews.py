"""Write what each legal choice would lead to."""

from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit, hex_choice, is_hex, is_option
from mechgym.core.untitled_mech.chart import least_cost
from mechgym.core.untitled_mech.features import ContextFeature, HexFeature, OptionFeature, UnitFeature
from mechgym.core.untitled_mech.foresight.outlook import (
    Outlook,
    Prospect,
    is_a_departure,
    is_a_move,
    no_prospect,
    prospect_here,
    prospect_of_choice,
    risk_of_leaving,
    survey,
)
from mechgym.core.untitled_mech.foresight.worth import Worth, needs_outlook, worth_of
from mechgym.core.untitled_mech.movement import facings_at
from mechgym.core.untitled_mech.questions import Question
from mechgym.core.untitled_mech.space import gap_between
from mechgym.core.untitled_mech.state import Battlefield, Mech, is_fielded
from mechgym.core.view import View, put_context, put_hex, put_option, put_unit


@rule
def _preview_hex(battle: Battlefield, view: View, outlook: Outlook, here: Prospect, hex: int, leaving: float) -> None:
    mech, there = battle.mechs[outlook.unit], prospect_of_choice(battle, outlook, hex_choice(hex))
    if battle.decision.question != Question.SLIP:
        put_hex(view, hex, HexFeature.COST, least_cost(battle, hex, facings_at(battle, mech, hex)))
    put_hex(view, hex, HexFeature.RANGE, there.nearest)
    put_hex(view, hex, HexFeature.CLOSING, here.nearest - there.nearest)
    put_hex(view, hex, HexFeature.FLANKING, there.aspect)
    put_hex(view, hex, HexFeature.DEALT, there.half - here.half)
    put_hex(view, hex, HexFeature.REFUGE, there.refuge - here.refuge)
    put_hex(view, hex, HexFeature.LATER, there.turn - here.turn)
    risks_a_blow = leaving > 0.0 and is_a_departure(battle, outlook, hex_choice(hex))
    put_hex(view, hex, HexFeature.AVERTED, here.taken - there.taken - leaving * risks_a_blow)


@rule
def _preview_choice(battle: Battlefield, view: View, worth: Worth, choice: int) -> None:
    if is_hex(choice):
        put_hex(view, chosen_hex(choice), HexFeature.DEALT, worth.dealt)
    elif is_option(choice):
        put_option(view, choice, OptionFeature.CHANCE, worth.chance)
        put_option(view, choice, OptionFeature.DEALT, worth.dealt)
        put_option(view, choice, OptionFeature.AVERTED, worth.averted)
    else:
        put_unit(
            view,
            chosen_unit(choice),
            UnitFeature.HIT_CHANCE,
            worth.chance * (battle.decision.question == Question.TARGET),
        )
        put_unit(view, chosen_unit(choice), UnitFeature.DEALT, worth.dealt)
        put_unit(view, chosen_unit(choice), UnitFeature.AVERTED, worth.averted)


@rule
def _preview_ranges(battle: Battlefield, view: View, mech: Mech) -> None:
    for unit in range(battle.unit_count if is_fielded(mech) else 0):
        if is_fielded(battle.mechs[unit]):
            put_unit(view, unit, UnitFeature.RANGE, gap_between(battle, mech, battle.mechs[unit]))


@rule
def write_previews(battle: Battlefield, view: View) -> None:
    decision, outlook, here, leaving = battle.decision, Outlook(), no_prospect(), 0.0
    _preview_ranges(battle, view, battle.mechs[decision.unit])
    if needs_outlook(decision.question):
        survey(battle, outlook, decision.unit)
        here, leaving = prospect_here(battle, outlook, 0, 0), risk_of_leaving(outlook).harm
        put_context(view, ContextFeature.NEAREST, here.nearest)
        put_context(view, ContextFeature.DEALT, here.half)
        put_context(view, ContextFeature.LATER, here.turn)
        put_context(view, ContextFeature.TAKEN, here.taken)
    for position in range(decision.count):
        choice = battle.choices[position]
        if not is_a_move(decision.question, choice):
            _preview_choice(battle, view, worth_of(battle, outlook, here, choice), choice)
        elif is_hex(choice):
            _preview_hex(battle, view, outlook, here, chosen_hex(choice), leaving)
        else:
            there = prospect_of_choice(battle, outlook, choice)
            _preview_choice(battle, view, Worth(there.half - here.half, here.taken - there.taken, 1.0), choice)
