"""Going along a route hex by hex, with all that can happen on the way (pp. 17-21, 63, 67-68, 79, 82).

Whatever changes its prospects interrupts the move, and its player chooses again with the MP that are left.
"""

from mechgym.core.agenda import push
from mechgym.core.battletech.damage.piloting import crosses_safely, fall, feel_damage, passes_piloting, stays_dry
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.landscape.ground import burns, is_paved
from mechgym.core.battletech.movement.merits import hexes_of, mp_of
from mechgym.core.battletech.movement.passages import climb_between, reckless_rolls, skid_modifier
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.special.hiding import flush_out, flush_out_near, has_lurkers_near
from mechgym.core.battletech.special.mines import probe_for_mines, set_off_mines
from mechgym.core.battletech.special.searching import probe_for_lurkers
from mechgym.core.battletech.spots import hex_of, spot_under
from mechgym.core.battletech.state import Battlefield, Board, Scratch, Stride, plays
from mechgym.core.battletech.terms import Fate, Hazard, OptionalRule, Step
from mechgym.core.battletech.terrain import is_inside, put_mech
from mechgym.core.battletech.urban.breaking_in import break_in
from mechgym.core.battletech.urban.skids import begin_skid
from mechgym.core.battletech.urban.storeys import follows_road, is_walled
from mechgym.core.battletech.urban.structures import try_load
from mechgym.core.battletech.whereabouts import known_occupant, lurker_at
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_UNIT

_HEAT_OF_CROSSING_FIRE = 2


@rule
def interrupt_move(battle: Battlefield, unit: int) -> None:
    """The tasks that are pushed after this are done before it goes on."""
    battle.mechs[unit].turn.will_drop = battle.mechs[unit].turn.has_risen = False
    push(battle, Step.MOVE, unit)


@rule
def take_stride(board: Board, mech: Mech, stride: Stride, mp_before: int) -> None:
    put_mech(board, mech, stride.spot)
    mech.facing, mech.turn.backing, mech.turn.has_backed = stride.facing, stride.backing, stride.backing
    mech.turn.hexes_moved, mech.turn.mp_spent = hexes_of(stride.merit), mp_before + mp_of(stride.merit)


@rule
def backward_climb(board: Board, stride: Stride) -> int:
    """The levels that it rises by, if it is taken backward."""
    return climb_between(board, stride.start, stride.spot) if stride.backing and stride.start != NO_HEX else 0


@rule
def backs_safely(battle: Battlefield, unit: int, stride: Stride) -> bool:
    """A 'Mech that trips while backing over a slope falls in the lower hex."""
    mech, climb = battle.mechs[unit], backward_climb(battle.board, stride)
    if climb == 0 or passes_piloting(battle, unit, Hazard.BACKING):
        return True
    if climb > 0:
        put_mech(battle.board, mech, stride.start)
        mech.turn.hexes_moved -= 1
    fall(battle, unit, 0, 0)
    return False


@rule
def _keeps_traction(battle: Battlefield, unit: int, stride: Stride) -> bool:
    mech = battle.mechs[unit]
    modifier = skid_modifier(mech.turn.hexes_moved)
    if not stride.may_skid or passes_piloting(battle, unit, Hazard.SKIDDING, modifier):
        return True
    mech.facing = stride.facing
    interrupt_move(battle, unit)
    begin_skid(battle, unit, modifier)
    return False


@rule
def _finds_way_open(battle: Battlefield, unit: int, spot: int) -> bool:
    lurker = lurker_at(battle, spot)
    if lurker == NO_UNIT or battle.mechs[lurker].side == battle.mechs[unit].side:
        return True
    interrupt_move(battle, unit)
    flush_out(battle, lurker, unit)
    return False


@rule
def _slips_away(battle: Battlefield, unit: int) -> bool:
    """From the hex where it was hidden, whose mines attack only now."""
    mech = battle.mechs[unit]
    has_lain_in_wait, mech.has_lain_in_wait = mech.has_lain_in_wait, False
    if not (has_lain_in_wait and set_off_mines(battle, unit, spot_under(mech))):
        return True
    interrupt_move(battle, unit)
    feel_damage(battle, unit)
    return False


@rule
def _gets_away_with_it(battle: Battlefield, unit: int, rolls: int) -> bool:
    """With reckless movement. A fall on pavement is a skid."""
    for _ in range(rolls):
        if not passes_piloting(battle, unit, Hazard.RECKLESS):
            interrupt_move(battle, unit)
            if is_paved(battle.board, spot_under(battle.mechs[unit])):
                begin_skid(battle, unit, 0)
            else:
                fall(battle, unit, 0, 0)
            return False
    return True


@rule
def _gets_in(battle: Battlefield, unit: int, stride: Stride) -> bool:
    """Past any wall, floor and mines. It may have come through a mined hex that it could not stop in."""
    board, mech = battle.board, battle.mechs[unit]
    is_unharmed = not is_walled(board, stride.spot) or break_in(battle, unit, stride.way, 0)
    try_load(board, stride.spot, mech.tons)
    is_unharmed &= not set_off_mines(battle, unit, stride.spot) and mech.phase.rolls_due == 0
    is_unharmed &= mech.fate == Fate.ALIVE and mech.wounds == mech.wounds_rolled and not mech.phase.must_fall
    feel_damage(battle, unit)
    return is_unharmed and not board.is_failing


@rule
def _is_undisturbed(battle: Battlefield, unit: int, stride: Stride) -> bool:
    """By anything that it finds in the hex that it has just entered."""
    board, mech = battle.board, battle.mechs[unit]
    on_road = follows_road(board, stride.start, stride.way, stride.spot)
    is_upright = not mech.prone and backs_safely(battle, unit, stride)
    is_undisturbed = spot_under(mech) == stride.spot and _gets_in(battle, unit, stride) and is_upright
    if not mech.prone and mech.fate == Fate.ALIVE and not board.is_failing:
        is_undisturbed &= crosses_safely(battle, unit, False, on_road)
    is_undisturbed &= stays_dry(battle, unit) & (not probe_for_mines(battle, unit))
    if plays(battle, OptionalRule.EXPANDED_PROBES):
        is_undisturbed &= not probe_for_lurkers(battle, unit)
    return is_undisturbed


@rule
def _enters(battle: Battlefield, unit: int, stride: Stride, mp_before: int) -> bool:
    board, mech = battle.board, battle.mechs[unit]
    rolls = (mech.turn.hexes_moved == 0) + reckless_rolls(board, stride.start, stride.spot)
    take_stride(board, mech, stride, mp_before)
    if not _gets_away_with_it(battle, unit, rolls * mech.turn.is_reckless):
        if not mech.aloft:
            _gets_in(battle, unit, stride)
        return False
    is_undisturbed = _is_undisturbed(battle, unit, stride)
    if is_undisturbed and not (is_inside(board, mech) and has_lurkers_near(battle, mech, 0)):
        return True
    interrupt_move(battle, unit)
    flush_out_near(battle, unit, 0)
    return False


@rule
def tread(battle: Battlefield, scratch: Scratch, unit: int, count: int) -> bool:
    """Along so many strides, last first. Says whether it has come to their end."""
    board, mech = battle.board, battle.mechs[unit]
    mp_before, mech.turn.heading = mech.turn.mp_spent, mech.facing
    for index in range(count - 1, -1, -1):
        stride = scratch.strides[index]
        if not (_keeps_traction(battle, unit, stride) and _finds_way_open(battle, unit, stride.spot)):
            return False
        if not _slips_away(battle, unit):
            return False
        if stride.start != NO_HEX and burns(board, stride.start) and (index < count - 1 or mech.turn.hexes_moved > 0):
            mech.turn.outside_heat += _HEAT_OF_CROSSING_FIRE
        emit(battle, Event.ENTERED_HEX, unit, hex_of(stride.spot), stride.facing)
        mech.turn.heading, occupant = stride.way, known_occupant(battle, mech.side, stride.spot)
        if occupant != NO_UNIT and occupant != unit:
            set_off_mines(battle, unit, stride.spot)
        elif not _enters(battle, unit, stride, mp_before):
            return False
    return True
