"""What an attack on a hex is worth, as harm: by what it does for the objective, or to the enemy who stands there."""

from mechgym.core.battletech.damage.hit_location import GROUPING
from mechgym.core.battletech.damage.piloting import falling_damage
from mechgym.core.battletech.fire.site_fire import enemy_in, is_to_be_destroyed
from mechgym.core.battletech.foresight.appraisal import toughness
from mechgym.core.battletech.landscape.devastation import terrain_factor
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.rounding import tenth_of
from mechgym.core.battletech.special.mines import known_groupings
from mechgym.core.battletech.spots import spot_under
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.targets import hex_under, purpose_of
from mechgym.core.battletech.terms import Direction, Purpose
from mechgym.core.battletech.urban.structures import has_structure, is_borne
from mechgym.core.compiler import rule
from mechgym.core.state import NO_UNIT

_HARM_OF_CLEARED_WOODS = 0.02
_DAMAGE_OF_A_FIRE = 3.0  # what a turn in one is as bad as
_CHANCE_OF_MEETING_MINES = 0.2


@rule
def _share_of_ruin(battle: Battlefield, hex: int, damage: float) -> float:
    """Of the objective. A building comes down once more than half its hexes have."""
    site, whole = battle.board.sites[hex], battle.board.sites[battle.board.sites[hex].whole]
    hexes_to_go = max(whole.hex_count // 2 + 1 - whole.fallen_count, 1)
    return min(damage, max(site.cf - site.wear, 0)) / (max(site.cf, 1) * hexes_to_go)


@rule
def _harm_of_collapse(board: Board, enemy: Mech, damage: float) -> float:
    """A building that is only weakened may be empty by the time that it falls, so the share counts squared."""
    site, height = board.sites[enemy.hex], board.terrain[enemy.hex].height
    bearable = enemy.tons if is_borne(board, spot_under(enemy)) else 0
    share = min(damage / max(site.cf - site.wear - bearable, 1), 1.0)
    ruin = tenth_of(site.cf * max(height - enemy.storey, 1)) * (height > 0)
    fall = falling_damage(enemy.tons, enemy.storey, False) * (bearable > 0)
    return share * share * (ruin + fall) / toughness(enemy, Direction.FRONT)


@rule
def harm_of_demolition(battle: Battlefield, side: int, hex: int, damage: float) -> float:
    board, enemy = battle.board, enemy_in(battle, side, hex)
    harm = _share_of_ruin(battle, hex, damage) if is_to_be_destroyed(battle, side, hex) else 0.0
    if enemy == NO_UNIT:
        return harm
    if has_structure(board, hex):
        return harm + _harm_of_collapse(board, battle.mechs[enemy], damage)
    return _HARM_OF_CLEARED_WOODS * min(damage / max(terrain_factor(board, hex), 1), 1.0)


@rule
def harm_to_site(battle: Battlefield, mech: Mech, target: int, worth: float) -> float:
    """`worth` is the damage to expect, or else the number of successes."""
    hex = hex_under(target)
    enemy = enemy_in(battle, mech.side, hex)
    match purpose_of(target):
        case Purpose.DEMOLISH:
            return harm_of_demolition(battle, mech.side, hex, worth)
        case Purpose.SWEEP:
            damage = GROUPING * known_groupings(battle, mech.side, 1 - mech.side, hex) * _CHANCE_OF_MEETING_MINES
            return min(worth, 1.0) * damage / toughness(mech, Direction.FRONT)
    if enemy == NO_UNIT:
        return 0.0
    return min(worth, 1.0) * _DAMAGE_OF_A_FIRE / toughness(battle.mechs[enemy], Direction.FRONT)
