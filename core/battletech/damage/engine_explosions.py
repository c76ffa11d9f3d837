"""The optional rule by which a wrecked engine explodes (p. 47)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.damage.hit_location import land_blast
from mechgym.core.battletech.damage.piloting import feel_damage
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.fire.sight import side_facing
from mechgym.core.battletech.landscape.devastation import blast_ground
from mechgym.core.battletech.landscape.fires import ignite
from mechgym.core.battletech.landscape.ground import is_plain
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.hiding import reveal_all_in
from mechgym.core.battletech.state import Battlefield, plays
from mechgym.core.battletech.terms import OptionalRule, Phase, Step
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.hexes import NO_HEX, distance, hex_around, hexes_within

_HITS_TO_RISK_IT = 4
_NUMBER = 10
_DIVISORS = (10, 10, 20, 40)  # of the engine's rating, by distance


@rule
def blast_damage(rating: int, hexes: int) -> int:
    """To the nearest point, with a half rounded down."""
    if hexes >= len(_DIVISORS):
        return 0
    return (2 * rating + _DIVISORS[hexes] - 1) // (2 * _DIVISORS[hexes])


@rule
def check_an_engine(battle: Battlefield) -> bool:
    """As a phase ends. Says whether one was left to test; its blast may wreck others."""
    for unit in range(battle.unit_count if includes(battle.optional_rules, OptionalRule.ENGINE_EXPLOSIONS) else 0):
        mech = battle.mechs[unit]
        if mech.phase.engine_hits >= _HITS_TO_RISK_IT and is_on_board(mech) and not mech.phase.engine_tested:
            mech.phase.engine_tested = True
            push(battle, Step.END_PHASE)
            if passes(battle, Event.ENGINE_ROLL, unit, _NUMBER):
                _explode(battle, unit)
            return True
    return False


@rule
def _explode(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    if not is_plain(battle.board):
        _scorch_ground(battle, mech)
    for victim in range(battle.unit_count - 1, -1, -1):
        if victim != unit and is_on_board(battle.mechs[victim]):
            hexes = distance(battle.board.grid, mech.hex, battle.mechs[victim].hex)
            damage = blast_damage(mech.tons * mech.walk_mp, hexes)
            if damage > 0:
                push(battle, Step.BLAST, victim, mech.hex, damage)


@rule
def _scorch_ground(battle: Battlefield, mech: Mech) -> None:
    grid, radius = battle.board.grid, len(_DIVISORS) - 1
    for index in range(hexes_within(radius)):
        hex = hex_around(grid, mech.hex, radius, index)
        if hex != NO_HEX:
            reveal_all_in(battle, hex)
            blast_ground(battle, hex, blast_damage(mech.tons * mech.walk_mp, distance(grid, mech.hex, hex)))
    if plays(battle, OptionalRule.FIRE_AND_SMOKE):
        battle.board.sites[mech.hex].blasted = 0  # the blast that starts the fire does not put it out
        ignite(battle, mech.hex)


@rule
def take_blast(battle: Battlefield, unit: int, hex: int, damage: int) -> None:
    land_blast(battle, unit, damage, side_facing(battle.board, battle.mechs[unit], hex))
    if battle.phase == Phase.MOVEMENT:
        feel_damage(battle, unit)
