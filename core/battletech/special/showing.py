"""The part of an observation that shows the special case rules and the objective, as far as one side knows them."""

from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.features import ContextFeature, HexFeature, UnitFeature
from mechgym.core.battletech.landscape.ground import has
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.objectives import hexes_to_goal, progress, turns_left
from mechgym.core.battletech.questions import Question
from mechgym.core.battletech.record_sheet import Mech, has_quirk
from mechgym.core.battletech.special.ejection import has_ejection_seat
from mechgym.core.battletech.special.hiding import hidden_count
from mechgym.core.battletech.special.mines import is_known_to, is_laid_in, known_groupings
from mechgym.core.battletech.special.procurement import half_points_left
from mechgym.core.battletech.special.searching import could_hide
from mechgym.core.battletech.special.support_table import half_points_of, is_air_cover, side_of_asset
from mechgym.core.battletech.special.terms import Absence, Duty, Goal, Stage
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Edge
from mechgym.core.compiler import rule
from mechgym.core.view import View, put_context, put_hex, put_unit

_QUIRKS = len(Quirk)
_ABOUT_AN_ASSET = (Question.MINEFIELD, Question.PLOT, Question.STRAFING_END, Question.OBSERVER, Question.AIR_COVER)


@rule
def _quirks_among(mech: Mech, first: int, end: int) -> int:
    count = 0
    for quirk in range(first, end if mech.temperament.quirks != 0 else 0):
        count += has_quirk(mech, quirk)
    return count


@rule
def _show_mech(battle: Battlefield, view: View, unit: int, mech: Mech) -> None:
    is_due = mech.absence >= Absence.IN_ORBIT
    put_unit(view, unit, UnitFeature.HIDDEN, mech.absence == Absence.HIDDEN or mech.absence == Absence.SEEKING_COVER)
    put_unit(view, unit, UnitFeature.ARRIVES_IN, max(mech.drop_round - battle.round + 1, 1) * is_due)
    put_unit(view, unit, UnitFeature.LANDED, mech.turn.has_landed)
    put_unit(view, unit, UnitFeature.WITHDRAWING, mech.is_withdrawing)
    put_unit(view, unit, UnitFeature.ABANDONED, mech.is_abandoned)
    put_unit(view, unit, UnitFeature.AUTO_EJECT, mech.auto_ejects and has_ejection_seat(mech))
    put_unit(view, unit, UnitFeature.GOOD_QUIRKS, _quirks_among(mech, 0, Quirk.COOLING_FLAWS))
    put_unit(view, unit, UnitFeature.BAD_QUIRKS, _quirks_among(mech, Quirk.COOLING_FLAWS, _QUIRKS))


@rule
def _show_objective(battle: Battlefield, view: View) -> None:
    board, objective = battle.board, battle.objective
    has_edges = objective.goal != Goal.BREAK_THROUGH or battle.edges[0] != Edge.NONE
    for hex in range(len(board.terrain) if has_edges else 0):
        if board.terrain[hex].present:
            put_hex(view, hex, HexFeature.OBJECTIVE, has(board.terrain[hex], Surface.OBJECTIVE))
            put_hex(view, hex, HexFeature.GOAL_RANGE, hexes_to_goal(battle, hex))
    role = 0 if objective.goal == Goal.HOLD else 1 if objective.attacker == view.side else -1
    put_context(view, ContextFeature.ATTACKER, role)
    put_context(view, ContextFeature.OWN_PROGRESS, progress(battle, view.side))
    put_context(view, ContextFeature.ENEMY_PROGRESS, progress(battle, 1 - view.side))
    put_context(view, ContextFeature.TURNS_LEFT, turns_left(battle))


@rule
def _show_asset(battle: Battlefield, view: View, index: int) -> None:
    asset, owner = battle.assets[index], side_of_asset(battle, index)
    is_own = owner == view.side
    for number in range(asset.plot_count if is_own and asset.duty <= Duty.READY else 0):
        put_hex(view, asset.plots[number], HexFeature.PLOTTED, 1)
    if not is_known_to(battle, view.side, index):
        return
    if is_laid_in(asset, asset.hex):
        groupings = known_groupings(battle, view.side, owner, asset.hex)
        put_hex(view, asset.hex, HexFeature.OWN_MINES if is_own else HexFeature.ENEMY_MINES, groupings)
    elif asset.duty == Duty.CALLED and not is_air_cover(asset.kind):
        put_hex(view, asset.hex, HexFeature.OWN_SUPPORT if is_own else HexFeature.ENEMY_SUPPORT, 1)
        put_hex(view, asset.last_hex, HexFeature.OWN_SUPPORT if is_own else HexFeature.ENEMY_SUPPORT, 1)


@rule
def _half_points_unspent(battle: Battlefield, viewer: int, side: int) -> int:
    """All that it could have had, less what the viewer has seen it use."""
    backing = battle.backings[side]
    left = backing.half_points - (half_points_left(battle, backing) if viewer == side else 0)
    for index in range(backing.first, backing.end):
        asset = battle.assets[index]
        left += half_points_of(asset.kind) * (index < backing.first + backing.listed)
        left -= half_points_of(asset.kind) * (asset.duty >= Duty.CALLED and (asset.is_located or viewer == side))
    return left


@rule
def _show_support(battle: Battlefield, view: View) -> None:
    backing, decision = battle.backings[view.side], battle.decision
    for index in range(len(battle.assets)):
        _show_asset(battle, view, index)
    if backing.stage == Stage.BUYING:
        put_context(view, ContextFeature.SUPPORT_POINTS, half_points_left(battle, backing) / 2)
    put_context(view, ContextFeature.OWN_SUPPORT, _half_points_unspent(battle, view.side, view.side) / 2)
    put_context(view, ContextFeature.ENEMY_SUPPORT, _half_points_unspent(battle, view.side, 1 - view.side) / 2)
    if view.deciding and decision.question == Question.SUPPORT_HEX:
        put_context(view, ContextFeature.SUPPORT_KIND, decision.target)
    elif view.deciding and decision.question in _ABOUT_AN_ASSET:
        put_context(view, ContextFeature.SUPPORT_KIND, battle.assets[decision.target].kind)


@rule
def show_special_cases(battle: Battlefield, view: View) -> None:
    for unit in range(battle.unit_count):
        if battle.mechs[unit].in_play:
            _show_mech(battle, view, unit, battle.mechs[unit])
    for hex in range(len(battle.board.terrain) if hidden_count(battle, 1 - view.side) > 0 else 0):
        put_hex(view, hex, HexFeature.SUSPECT, could_hide(battle, 1 - view.side, hex))
    if battle.objective.goal != Goal.LAST_STANDING:
        _show_objective(battle, view)
    if len(battle.assets) > 0:
        _show_support(battle, view)
