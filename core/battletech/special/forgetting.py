"""Draw anew what a side cannot know: the enemy's lairs, drop zones, purchases, mines, plots and shells' hexes.

All of it is drawn from what both sides know, so that nothing of the old secrets is left.
"""

from mechgym.core.battletech.fire.spotting import offer_spotting
from mechgym.core.battletech.movement.movers import forget_places
from mechgym.core.battletech.movement.moves import offer_destinations
from mechgym.core.battletech.preparation.landforms import any_hex
from mechgym.core.battletech.questions import Question
from mechgym.core.battletech.record_sheet import Lair, Mech
from mechgym.core.battletech.special.calls import offer_calls, offer_cover, offer_observers
from mechgym.core.battletech.special.lairs import is_in_own_half, must_lie_low, offer_drop_zones, offer_lairs
from mechgym.core.battletech.special.procurement import (
    buy,
    half_points_left,
    lay,
    may_lay,
    may_plot,
    most_plots,
    offer_preparation,
    plot,
)
from mechgym.core.battletech.special.records import MOST_PLOTS, Asset
from mechgym.core.battletech.special.searching import could_hide
from mechgym.core.battletech.special.support_table import half_points_of, is_artillery, is_minefield, side_of_asset
from mechgym.core.battletech.special.terms import Absence, Duty, Stage, Support
from mechgym.core.battletech.state import Battlefield, Place, Ram, Reach, Scratch
from mechgym.core.battletech.whereabouts import lurker_at, occupant_of, whereabouts
from mechgym.core.compiler import entry, rule
from mechgym.core.dice import Dice, below, between
from mechgym.core.hexes import NO_HEX
from mechgym.core.redrawing import seed_redrawing, wipe_past_decisions
from mechgym.core.state import NO_SIDE, NO_UNIT

_TRIES = 200
_MOVING = (Question.DESTINATION, Question.MANNER, Question.RAM)


@rule
def _draw_lair(battle: Battlefield, dice: Dice, mech: Mech) -> None:
    """Evenly among the likeliest kind of free hex that there is."""
    best, seen = -1, 0
    for hex in range(len(battle.board.terrain)):
        if battle.board.terrain[hex].present and occupant_of(battle, hex) == lurker_at(battle, hex) == NO_UNIT:
            rank = could_hide(battle, mech.side, hex) * (1 + is_in_own_half(battle, mech.side, hex))
            best, seen = max(best, rank), 1 if rank > best else seen + (rank == best)
            if rank == best and below(dice, seen) == 0:
                mech.lair.spot = hex
    mech.lair.facing, mech.lair.prone = below(dice, 6), must_lie_low(battle.board, mech.lair.spot)


@rule
def _redraw_lairs(battle: Battlefield, dice: Dice, enemy: int) -> None:
    for unit in range(battle.first_units[enemy], battle.first_units[enemy + 1]):
        mech = battle.mechs[unit]
        mech.lair = Lair()
        mech.lair.spot = NO_HEX if mech.absence == Absence.HIDDEN else 0
    for unit in range(battle.first_units[enemy], battle.first_units[enemy + 1]):
        mech = battle.mechs[unit]
        if mech.absence == Absence.HIDDEN:
            mech.absence = Absence.SEEKING_COVER
            _draw_lair(battle, dice, mech)
            mech.absence = Absence.HIDDEN
        elif mech.absence == Absence.DROPPING:
            mech.lair.spot, mech.lair.facing = any_hex(battle.board, dice), below(dice, 6)


@rule
def _strip(battle: Battlefield, index: int, is_listed: bool) -> None:
    """Of its secrets. Those that are bought and have not been seen go altogether."""
    asset = battle.assets[index]
    for number in range(MOST_PLOTS):
        asset.plots[number] = 0
    asset.plot_count = 0
    if not asset.is_located and asset.duty != Duty.CALLED:
        kind, is_shown = asset.kind * asset.is_shown, is_listed
        battle.assets[index] = Asset()
        asset.kind, asset.is_shown = kind, is_shown


@rule
def _draw_sites(battle: Battlefield, dice: Dice, index: int) -> None:
    asset, side = battle.assets[index], side_of_asset(battle, index)
    for _ in range(_TRIES):
        hex = any_hex(battle.board, dice)
        if is_minefield(asset.kind) and may_lay(battle, index, hex) and battle.board.terrain[hex].holder == NO_SIDE:
            lay(asset, hex)
            return
        if (
            is_artillery(asset.kind)
            and asset.plot_count < most_plots(battle.board.grid)
            and may_plot(battle, side, hex)
        ):
            plot(asset, hex)
    asset.duty = Duty.SPENT if is_minefield(asset.kind) else Duty.READY


@rule
def _redraw_support(battle: Battlefield, dice: Dice, enemy: int) -> None:
    """A shell in flight is taken to be aimed near one of this side's 'Mechs."""
    backing, first = battle.backings[enemy], battle.first_units[1 - enemy]
    for index in range(backing.first, backing.end):
        _strip(battle, index, index < backing.first + backing.listed)
    if backing.stage != Stage.READY:
        backing.stage = Stage.BUYING if backing.half_points > 0 else Stage.PREPARING
        return
    for _ in range(_TRIES):
        kind = between(dice, Support.LIGHT_STRIKE, Support.HEAVY_MINEFIELD)
        if half_points_of(kind) <= half_points_left(battle, backing):
            buy(battle, backing, kind)
    for index in range(backing.first, backing.end):
        asset = battle.assets[index]
        if asset.kind != Support.NONE and asset.duty == Duty.UNPREPARED:
            _draw_sites(battle, dice, index)
        elif asset.duty == Duty.CALLED and not asset.is_located:
            unit = first + below(dice, battle.first_units[2 - enemy] - first)
            asset.hex = asset.last_hex = whereabouts(battle, battle.mechs[unit])


@rule
def _ask_again(battle: Battlefield, scratch: Scratch) -> None:
    """The enemy's open decision, from its beginning, if its choices rest on a secret."""
    decision = battle.decision
    match decision.question:
        case Question.DESTINATION | Question.MANNER | Question.RAM:
            offer_destinations(battle, scratch, decision.unit)
        case Question.LAIR | Question.FACING if battle.mechs[decision.unit].absence == Absence.SEEKING_COVER:
            offer_lairs(battle, decision.unit)
        case Question.FACING:
            offer_drop_zones(battle, decision.unit)
        case Question.PURCHASE | Question.MINEFIELD | Question.PLOT:
            offer_preparation(battle, decision.side)
        case Question.CALL | Question.SUPPORT_HEX:
            offer_calls(battle, decision.side)
        case Question.OBSERVER:
            offer_observers(battle, decision.side, decision.target)
        case Question.AIR_COVER:
            offer_cover(battle, decision.side, decision.target)
        case Question.SPOT:
            offer_spotting(battle, decision.unit)


@rule
def _wipe_reach(reach: Reach) -> None:
    """Gaps in the enemy's last search would show what it was avoiding."""
    forget_places(reach)
    reach.way_out = Ram()
    for index in range(len(reach.places)):
        reach.places[index] = Place()
    for index in range(len(reach.rams)):
        reach.rams[index] = Ram()


@entry("BattleTech's hidden information")
def redraw_secrets(battle: Battlefield, scratch: Scratch, side: int, seed: int) -> None:
    dice, is_own_turn = Dice(), battle.decision.side == side and not battle.over
    seed_redrawing(dice, seed)
    _redraw_lairs(battle, dice, 1 - side)
    _redraw_support(battle, dice, 1 - side)
    if not (is_own_turn and battle.decision.question in _MOVING):
        _wipe_reach(battle.reach)
    if not (is_own_turn or battle.over):
        _ask_again(battle, scratch)
    wipe_past_decisions(battle)
