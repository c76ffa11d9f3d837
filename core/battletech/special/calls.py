"""Calling in support, and air cover against it, as the Weapon Attack Phase begins (pp. 75-77)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.sight import Sightline, look, stance_at, stance_of
from mechgym.core.battletech.fire.site_fire import enemy_in
from mechgym.core.battletech.fire.spotting import can_spot
from mechgym.core.battletech.landscape.ground import top_spot
from mechgym.core.battletech.questions import Option, Question, support_named, support_option
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.drops import scattered
from mechgym.core.battletech.special.hiding import duck_back, peek_out
from mechgym.core.battletech.special.support_table import (
    LONGEST_STRAFING_RUN,
    is_air_attack,
    is_air_cover,
    is_artillery,
    shell_of,
)
from mechgym.core.battletech.special.terms import Absence, Duty, Shell, Support
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Step, Veer
from mechgym.core.battletech.terrain import is_submerged
from mechgym.core.battletech.urban.structures import has_structure
from mechgym.core.battletech.whereabouts import nearest_enemy_distance
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, chosen_unit, hex_choice, offer, settle_on, unit_choice
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX, Facing
from mechgym.core.state import NO_UNIT

NO_ASSET = -1
_FULL_GUIDANCE = 2


@rule
def ready_asset(battle: Battlefield, side: int, kind: int) -> int:
    for index in range(battle.backings[side].first, battle.backings[side].end):
        if battle.assets[index].kind == kind and battle.assets[index].duty == Duty.READY:
            return index
    return NO_ASSET


@rule
def plotter_of(battle: Battlefield, side: int, kind: int, hex: int) -> int:
    """The asset of this kind that is ready, and has this hex plotted."""
    for index in range(battle.backings[side].first, battle.backings[side].end):
        asset = battle.assets[index]
        for plot in range(asset.plot_count if asset.kind == kind and asset.duty == Duty.READY else 0):
            if asset.plots[plot] == hex:
                return index
    return NO_ASSET


@rule
def may_call_on(battle: Battlefield, side: int, kind: int, hex: int) -> bool:
    """A strike needs an enemy that is not under water, or something built."""
    if kind != Support.LIGHT_STRIKE and kind != Support.HEAVY_STRIKE:
        return battle.board.terrain[hex].present
    enemy = enemy_in(battle, side, hex)
    return has_structure(battle.board, hex) or (
        enemy != NO_UNIT and not is_submerged(battle.board, battle.mechs[enemy])
    )


@rule
def _has_target(battle: Battlefield, side: int, kind: int) -> bool:
    for hex in range(len(battle.board.terrain)):
        if may_call_on(battle, side, kind, hex):
            return True
    return False


@rule
def offer_calls(battle: Battlefield, side: int) -> None:
    ask(battle, Question.CALL, side)
    offer(battle, Option.DECLINE)
    for kind in range(Support.LIGHT_STRIKE, Support.LIGHT_MINEFIELD):
        if not is_air_cover(kind) and ready_asset(battle, side, kind) != NO_ASSET and _has_target(battle, side, kind):
            offer(battle, support_option(kind))


@rule
def answer_call(battle: Battlefield, side: int, option: int) -> None:
    """The next decision's `target` is the kind. Enemies' hexes come first, so that its default spares friends."""
    if option == Option.DECLINE:
        return
    kind = support_named(option)
    ask(battle, Question.SUPPORT_HEX, side, NO_UNIT, kind)
    for is_held in (True, False):
        for hex in range(len(battle.board.terrain)):
            if (enemy_in(battle, side, hex) != NO_UNIT) == is_held and may_call_on(battle, side, kind, hex):
                offer(battle, hex_choice(hex))


@rule
def answer_support_hex(battle: Battlefield, side: int, kind: int, hex: int) -> None:
    """A shell at a hex that is not plotted lands in the next turn, and until then its hex is secret."""
    plotter = plotter_of(battle, side, kind, hex)
    index = ready_asset(battle, side, kind) if plotter == NO_ASSET else plotter
    asset, is_late = battle.assets[index], is_artillery(kind) and plotter == NO_ASSET
    asset.duty, asset.is_shown, asset.is_located, asset.round = Duty.CALLED, True, not is_late, battle.round + is_late
    asset.hex, asset.last_hex, asset.observer = hex, hex, NO_UNIT
    emit(battle, Event.SUPPORT_CALLED, NO_UNIT, side, kind, NO_HEX if is_late else hex)
    push(battle, Step.CALL, NO_UNIT, side)
    if kind == Support.STRAFING:
        _offer_strafing_ends(battle, side, index)
    elif is_late and shell_of(kind) != Shell.COPPERHEAD:
        offer_observers(battle, side, index)


@rule
def _offer_strafing_ends(battle: Battlefield, side: int, index: int) -> None:
    start = battle.assets[index].hex
    ask(battle, Question.STRAFING_END, side, NO_UNIT, index)
    offer(battle, hex_choice(start))
    for way in range(6):
        for hexes in range(1, LONGEST_STRAFING_RUN):
            if scattered(battle, start, way, hexes) != NO_HEX:
                offer(battle, hex_choice(scattered(battle, start, way, hexes)))


@rule
def _is_watching(battle: Battlefield, unit: int, hex: int) -> bool:
    """This hex, for another shell."""
    for asset in battle.assets:
        if asset.duty == Duty.CALLED and is_artillery(asset.kind) and asset.observer == unit and asset.hex == hex:
            return battle.mechs[unit].turn.is_spotting
    return False


@rule
def _can_observe(battle: Battlefield, unit: int, hex: int) -> bool:
    """From where it stands, or is hidden."""
    board, mech, sight = battle.board, battle.mechs[unit], Sightline()
    lurkers = peek_out(battle, mech.side)
    if is_on_board(mech) and (can_spot(mech) or _is_watching(battle, unit, hex)):
        look(board, stance_of(board, mech), stance_at(top_spot(board, hex), False), Facing.N, Veer.UNDECIDED, sight)
    duck_back(battle, mech.side, lurkers)
    return sight.visible


@rule
def has_nothing_in_reach(battle: Battlefield, mech: Mech) -> bool:
    return mech.absence == Absence.HIDDEN or nearest_enemy_distance(battle, mech) > mech.appraisal.reach


@rule
def offer_observers(battle: Battlefield, side: int, index: int) -> None:
    """`assist` takes the first that is hidden, or has no enemy within reach of its own weapons."""
    ask(battle, Question.OBSERVER, side, NO_UNIT, index)
    offer(battle, Option.DECLINE)
    for unit in range(battle.first_units[side], battle.first_units[side + 1]):
        if _can_observe(battle, unit, battle.assets[index].hex):
            if not battle.assist:
                offer(battle, unit_choice(unit))
            elif has_nothing_in_reach(battle, battle.mechs[unit]):
                settle_on(battle, unit_choice(unit))
                return


@rule
def _observe(battle: Battlefield, unit: int) -> None:
    turn = battle.mechs[unit].turn
    turn.is_spotting, turn.spotted = True, NO_UNIT
    emit(battle, Event.OBSERVED, unit)


@rule
def answer_observer(battle: Battlefield, index: int, choice: int) -> None:
    if choice != Option.DECLINE:
        battle.assets[index].observer, battle.assets[index].guidance = chosen_unit(choice), _FULL_GUIDANCE
        _observe(battle, chosen_unit(choice))


@rule
def keep_observing(battle: Battlefield) -> None:
    """For the shells that land in this turn. One whose observer has lost sight of its hex has no guidance."""
    for asset in battle.assets:
        if asset.duty == Duty.CALLED and asset.guidance > 0:
            if _can_observe(battle, asset.observer, asset.hex):
                _observe(battle, asset.observer)
            else:
                asset.guidance = 0


@rule
def note_distractions(battle: Battlefield) -> None:
    """Once all fire is declared. An observer that attacks is half as good."""
    for asset in battle.assets:
        if asset.duty == Duty.CALLED and asset.guidance > 0 and battle.mechs[asset.observer].turn.fired_from != 0:
            asset.guidance = 1


@rule
def offer_cover(battle: Battlefield, side: int, first: int) -> None:
    """Against each of the enemy's air attacks, from this asset on. The decision's `target` is the attack."""
    for index in range(max(first, battle.backings[1 - side].first), battle.backings[1 - side].end):
        if battle.assets[index].duty == Duty.CALLED and is_air_attack(battle.assets[index].kind):
            ask(battle, Question.AIR_COVER, side, NO_UNIT, index)
            offer(battle, Option.DECLINE)
            for kind in range(Support.LIGHT_AIR_COVER, Support.HEAVY_AIR_COVER + 1):
                if ready_asset(battle, side, kind) != NO_ASSET:
                    offer(battle, support_option(kind))
            return


@rule
def answer_cover(battle: Battlefield, side: int, attack: int, option: int) -> None:
    push(battle, Step.COVER, NO_UNIT, side, attack + (option == Option.DECLINE))
    if option != Option.DECLINE:
        asset = battle.assets[ready_asset(battle, side, support_named(option))]
        asset.duty, asset.is_shown, asset.is_located, asset.hex = Duty.CALLED, True, True, attack
        emit(battle, Event.SUPPORT_CALLED, NO_UNIT, side, asset.kind, NO_HEX)
