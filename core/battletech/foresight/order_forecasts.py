"""What a side may expect of an order that is for no one 'Mech: to call support, or to come out of hiding.

`taken` is what its own 'Mechs would suffer. Light and smoke count as the damage that they are worth.
"""

from mechgym.core.battletech.condition import is_immobile, is_in_fight, is_on_board
from mechgym.core.battletech.damage.hit_location import GROUPING
from mechgym.core.battletech.fire.sight import stance_of
from mechgym.core.battletech.fire.site_fire import enemy_in
from mechgym.core.battletech.foresight.appraisal import toughness
from mechgym.core.battletech.foresight.prospects import Contacts, Pose, Prospect, prospect, survey_from
from mechgym.core.battletech.foresight.site_forecasts import harm_of_demolition
from mechgym.core.battletech.landscape.light import darkness_around
from mechgym.core.battletech.potentials import strength
from mechgym.core.battletech.questions import Option, Question, support_named
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.calls import NO_ASSET, may_call_on, plotter_of
from mechgym.core.battletech.special.hiding import duck_back, peek_out
from mechgym.core.battletech.special.records import Asset
from mechgym.core.battletech.special.strikes import is_strafed
from mechgym.core.battletech.special.support_table import (
    ARTILLERY_NUMBER,
    cover_number,
    groupings_around,
    groupings_of,
    is_artillery,
    is_bombing,
    number_of,
    shell_of,
)
from mechgym.core.battletech.special.terms import Absence, Shell, Support
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Direction, Mode
from mechgym.core.battletech.terrain import is_submerged
from mechgym.core.battletech.urban.structures import has_structure, shelter_of
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_hex, chosen_unit
from mechgym.core.dice import chance_to_roll
from mechgym.core.hexes import distance
from mechgym.core.state import NO_UNIT

_CHANCE_OF_STAYING = 0.25  # near enough to its hex until the next turn, for a 'Mech that can move
_CHANCE_OF_DESIGNATION = 0.4
_DAMAGE_OF_LIGHT = 4.0
_DAMAGE_OF_SMOKE = 4.0


@rule
def _nothing() -> Prospect:
    return Prospect(0.0, 0.0, 0.0, 0.0)


@rule
def net_harm(outlook: Prospect) -> float:
    return outlook.harm_dealt - outlook.harm_taken


@rule
def _shelling(battle: Battlefield, side: int, kind: int, hex: int, mech: Mech) -> float:
    """Of a shell that lands on its mark."""
    board, hexes = battle.board, distance(battle.board.grid, hex, mech.hex)
    is_covered, is_enemy = groupings_around(kind, hexes) > 0, mech.side != side
    match shell_of(kind):
        case Shell.EXPLOSIVE:
            return 1.0 * GROUPING * groupings_around(kind, hexes)
        case Shell.ILLUMINATION:
            return _DAMAGE_OF_LIGHT * (is_covered and darkness_around(board, mech, mech.hex, False) > 0)
        case Shell.SMOKE:  # it spares whoever has more to fear than to gain from a firefight
            return -_DAMAGE_OF_SMOKE * is_covered * (1.0 if is_enemy else 1.0 - strength(mech))
    chance = _CHANCE_OF_DESIGNATION if plotter_of(battle, side, kind, hex) == NO_ASSET else 1.0
    return chance * GROUPING * groupings_of(kind) * (is_enemy and hexes == 0 and mech.turn.is_designated)


@rule
def _chance_of_mark(battle: Battlefield, side: int, kind: int, hex: int) -> float:
    if not is_artillery(kind):
        return chance_to_roll(number_of(kind))
    is_sure = plotter_of(battle, side, kind, hex) != NO_ASSET or shell_of(kind) == Shell.COPPERHEAD
    return 1.0 if is_sure else chance_to_roll(ARTILLERY_NUMBER)


@rule
def _damage_to(battle: Battlefield, side: int, kind: int, hex: int, last_hex: int, mech: Mech) -> float:
    if is_artillery(kind):
        is_late = plotter_of(battle, side, kind, hex) == NO_ASSET and shell_of(kind) != Shell.COPPERHEAD
        return _shelling(battle, side, kind, hex, mech) * (
            _CHANCE_OF_STAYING if is_late and not is_immobile(mech) else 1.0
        )
    is_struck = is_strafed(battle.board.grid, hex, last_hex, mech.hex)
    is_struck &= mech.side != side or is_bombing(kind) or kind == Support.STRAFING
    grouping = GROUPING if is_bombing(kind) else max(GROUPING - shelter_of(battle.board, mech), 0)
    return 1.0 * grouping * groupings_of(kind) * is_struck


@rule
def _damage_to_building(battle: Battlefield, side: int, kind: int, hex: int) -> int:
    if is_artillery(kind):
        return 2 * GROUPING * groupings_around(kind, 0) * (shell_of(kind) == Shell.EXPLOSIVE)
    is_aimed_at_it = kind != Support.STRAFING and enemy_in(battle, side, hex) == NO_UNIT
    return GROUPING * groupings_of(kind) * (2 if is_bombing(kind) else int(is_aimed_at_it))


@rule
def prospect_of_support(battle: Battlefield, side: int, kind: int, hex: int, last_hex: int) -> Prospect:
    """Scatter is left out. The side that is deciding knows which of its hidden 'Mechs a blast would catch."""
    chance, dealt, taken, harm_dealt, harm_taken = _chance_of_mark(battle, side, kind, hex), 0.0, 0.0, 0.0, 0.0
    is_own_blast = side == battle.decision.side and (is_bombing(kind) or is_artillery(kind))
    lurkers = peek_out(battle, side) if is_own_blast else 0
    for mech in battle.mechs:
        if is_in_fight(mech) and is_on_board(mech) and not is_submerged(battle.board, mech):
            damage = chance * _damage_to(battle, side, kind, hex, last_hex, mech)
            harm = damage / toughness(mech, Direction.FRONT)
            if mech.side == side:
                taken, harm_taken = taken + damage, harm_taken + harm
            else:
                dealt, harm_dealt = dealt + damage, harm_dealt + harm
    duck_back(battle, side, lurkers)
    if has_structure(battle.board, hex):
        harm_dealt += chance * harm_of_demolition(battle, side, hex, _damage_to_building(battle, side, kind, hex))
    return Prospect(dealt, taken, harm_dealt, harm_taken)


@rule
def _at_best_hex(battle: Battlefield, side: int, kind: int) -> Prospect:
    best = _nothing()
    for hex in range(len(battle.board.terrain)):
        if may_call_on(battle, side, kind, hex):
            outlook = prospect_of_support(battle, side, kind, hex, hex)
            best = outlook if net_harm(outlook) > net_harm(best) else best
    return best


@rule
def _of_cover(battle: Battlefield, attack: Asset, cover: int) -> Prospect:
    """It takes away a share of what the attack promises the enemy."""
    threat = prospect_of_support(battle, 1 - battle.decision.side, attack.kind, attack.hex, attack.last_hex)
    chance = chance_to_roll(cover_number(cover, attack.kind))
    return Prospect(0.0, -chance * threat.dealt, 0.0, -chance * threat.harm_dealt)


@rule
def _from_lair(battle: Battlefield, mech: Mech) -> Prospect:
    """If it were to stand there in plain sight."""
    contacts, lurkers = Contacts(), peek_out(battle, mech.side)
    mech.absence = Absence.NONE
    survey_from(battle, mech, stance_of(battle.board, mech), contacts)
    outlook = prospect(battle, mech, contacts, Pose(Mode.STILL, 0, mech.facing, mech.prone))
    mech.absence = Absence.HIDDEN
    duck_back(battle, mech.side, lurkers)
    return outlook


@rule
def prospect_of_order(battle: Battlefield, choice: int) -> Prospect:
    side, target = battle.decision.side, battle.decision.target
    if choice == Option.DECLINE:
        return _nothing()
    match battle.decision.question:
        case Question.REVEAL:
            return _from_lair(battle, battle.mechs[chosen_unit(choice)])
        case Question.CALL:
            return _at_best_hex(battle, side, support_named(choice))
        case Question.SUPPORT_HEX:
            return prospect_of_support(battle, side, target, chosen_hex(choice), chosen_hex(choice))
        case Question.STRAFING_END:
            return prospect_of_support(battle, side, Support.STRAFING, battle.assets[target].hex, chosen_hex(choice))
    return _of_cover(battle, battle.assets[target], support_named(choice))
