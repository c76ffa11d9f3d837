"""Finding a club (p. 36)."""

from mechgym.core.battletech.cargo import has_both_hands
from mechgym.core.battletech.condition import may_attack
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Battlefield, Board
from mechgym.core.battletech.terms import Club
from mechgym.core.compiler import rule


@rule
def club_within_reach(board: Board, mech: Mech) -> int:
    """The best kind in its hex, if it can pick one up and has none as good."""
    terrain = board.terrain[mech.hex]
    club = Club.LIMB if terrain.limbs else Club.TREE if terrain.woods else Club.GIRDER if terrain.girders else Club.NONE
    is_wanted = mech.club == Club.NONE or (mech.club == Club.TREE and club == Club.LIMB)
    if club == Club.NONE or not is_wanted or mech.prone or mech.cargo_tons > 0 or mech.storey > 0:
        return Club.NONE
    return club if may_attack(mech) and has_both_hands(mech) else Club.NONE


@rule
def find_club(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    terrain, club = battle.board.terrain[mech.hex], club_within_reach(battle.board, mech)
    mech.turn.is_busy = True
    if passes(battle, Event.SEARCHED, unit, terrain.girders if club == Club.GIRDER else 0, club):
        mech.club = club
        terrain.limbs -= club == Club.LIMB
