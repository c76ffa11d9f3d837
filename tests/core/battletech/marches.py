"""Moves under a scenario's own settings, and over several turns."""

import copy
import functools

from mechgym.core.battletech.questions import Option, manner_option
from mechgym.core.battletech.record_sheet import Ordeal
from tests.core.battletech.manoeuvres import HOME, is_moving, lane, without
from tests.core.battletech.tabletop import happened, offered, play, question

RUNWAY = lane(*[0] * 12)


def under(tabletop, *optional_rules, **settings):
    """A tabletop whose battles have these settings."""
    varied = copy.copy(tabletop)
    varied.battle = functools.partial(tabletop.battle, optional_rules=list(optional_rules), **settings)
    return varied


def hexes_offered(battle):
    return {choice for choice in offered(battle) if isinstance(choice, str) and choice.isdigit()}


def options_to_reach(battle, hex):
    """As `manners`, and also where the only one is a sprint or a jump."""
    battle = battle.clone()
    play(battle, hex)
    if question(battle) == "manner":
        return offered(battle)
    last = (happened(battle, "entered_hex", 0) or happened(battle, "moved", 0))[-1]
    return {Option(manner_option(battle.state.mechs[0].turn.mode, last["facing"])).name.lower()}


def farthest(battle, manner):
    """How many hexes north of HOME this manner can take it, or None if it is not offered at all."""
    hex = next((hex for hex in sorted(hexes_offered(battle)) if manner in options_to_reach(battle, hex)), None)
    return hex and int(HOME[2:]) - int(hex[2:])


def next_move(battle):
    """Play defaults until blue's first 'Mech is to move in the next turn."""
    this = battle.round
    while battle.round == this or not is_moving(battle):
        battle.step(battle.default_action())


def long_without(*legs, prone=True):
    """As `without`, but with no modifier left from a quad's first fall."""

    def prepare(battle, mech):
        without(*legs, prone=prone)(battle, mech)
        mech.phase = Ordeal()

    return prepare


def hot(heat):
    """For `solo`."""
    return lambda _, mech: setattr(mech, "heat", heat)
