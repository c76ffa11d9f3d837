"""The sequence of play (pp. 10-12)."""

from mechgym.core.agenda import push
from mechgym.core.battletech.cargo import can_carry, damage_cargo, drop_cargo
from mechgym.core.battletech.condition import is_in_fight, is_on_board
from mechgym.core.battletech.damage.engine_explosions import check_an_engine
from mechgym.core.battletech.damage.warrior import try_to_wake, wound
from mechgym.core.battletech.designs.hardware import Trait
from mechgym.core.battletech.events import Event
from mechgym.core.battletech.fire.declaring import hold_charges
from mechgym.core.battletech.fire.spotting import can_designate
from mechgym.core.battletech.foresight.appraisal import reappraise
from mechgym.core.battletech.gear import refresh_pods
from mechgym.core.battletech.housekeeping import keep_house, needs_housekeeping
from mechgym.core.battletech.initiative import offer_selection, roll_initiative
from mechgym.core.battletech.landscape.ground import is_plain
from mechgym.core.battletech.melee.brawling import queue_blows, renew_rams
from mechgym.core.battletech.melee.physical import has_business
from mechgym.core.battletech.movement.declarations import rest_boosts
from mechgym.core.battletech.quirks.breakdowns import finish_jettisoning, risk_failure
from mechgym.core.battletech.quirks.flaws import carry_over
from mechgym.core.battletech.record_sheet import Ordeal, Turn, plays_by
from mechgym.core.battletech.special.calls import note_distractions
from mechgym.core.battletech.special.sequence import close_phase, open_phase, open_turn
from mechgym.core.battletech.special.withdrawal import take_stock_of_morale
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Fate, OptionalRule, Phase, Posture, Step, Veer
from mechgym.core.battletech.terrain import find_footing, is_submerged, leave_wreckage, put_mech
from mechgym.core.battletech.upkeep import finish_dumping
from mechgym.core.battletech.victory import check_victory
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.events import emit
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_SIDE, NO_UNIT, begin_round


@rule
def begin_turn(battle: Battlefield) -> None:
    if not begin_round(battle):
        emit(battle, Event.ENDED, NO_UNIT, battle.cause, NO_SIDE)
        return
    for mech in battle.mechs:
        rest_boosts(mech)
        carry_over(mech)
        mech.turn = Turn()
        hold_charges(mech)
        reappraise(mech)
    for index in range(len(battle.veers)):
        battle.veers[index] = Veer.UNDECIDED
    if not is_plain(battle.board):
        open_turn(battle)
    roll_initiative(battle)
    battle.phase = Phase.MOVEMENT
    push(battle, Step.BEGIN_PHASE)


@rule
def _for_each_on_board(battle: Battlefield, step: Step) -> None:
    for unit in range(battle.unit_count - 1, -1, -1):
        if is_on_board(battle.mechs[unit]):
            push(battle, step, unit)


@rule
def _is_needed(battle: Battlefield, phase: int) -> bool:
    if phase != Phase.DESIGNATION and phase != Phase.PHYSICAL_ATTACK:
        return True
    for mech in battle.mechs:
        if (
            can_designate(battle, mech)
            if phase == Phase.DESIGNATION
            else is_on_board(mech) and has_business(battle, mech)
        ):
            return True
    return False


@rule
def begin_phase(battle: Battlefield) -> None:
    battle.selected_count = 0
    push(battle, Step.END_PHASE)
    if battle.phase == Phase.HEAT:
        _for_each_on_board(battle, Step.COOL)
    elif battle.phase == Phase.END:
        _for_each_on_board(battle, Step.RECOVER)
    else:
        push(battle, Step.SELECT)
    if battle.phase == Phase.WEAPON_ATTACK and len(battle.missiles) > 0:
        _note_designators(battle)
    elif battle.phase == Phase.PHYSICAL_ATTACK:
        renew_rams(battle)
    if not is_plain(battle.board):
        open_phase(battle)


@rule
def _note_designators(battle: Battlefield) -> None:
    for mech in battle.mechs:
        mech.side_has_designator = False
        for friend in battle.mechs:
            has_one = friend.in_play and includes(friend.appraisal.traits, Trait.DESIGNATOR)
            mech.side_has_designator |= friend.side == mech.side and has_one


@rule
def select_or_resolve(battle: Battlefield) -> None:
    """Attacks are resolved once all are declared."""
    if offer_selection(battle):
        return
    if battle.phase == Phase.PHYSICAL_ATTACK:
        queue_blows(battle)
    elif battle.phase == Phase.WEAPON_ATTACK:
        _queue_fire(battle)
    elif battle.phase == Phase.MOVEMENT and not is_plain(battle.board):
        push(battle, Step.DROP, NO_UNIT, 1 - battle.initiative)


@rule
def _queue_fire(battle: Battlefield) -> None:
    """In the order of declaration. Jams are cleared last."""
    _for_each_selected(battle, Step.UNJAM, True)
    if len(battle.assets) > 0:
        note_distractions(battle)
        push(battle, Step.SUPPORT)
    if battle.missile_count > 0:
        push(battle, Step.HOME_IN)
    _for_each_selected(battle, Step.RESOLVE_FIRE, False)


@rule
def _for_each_selected(battle: Battlefield, step: Step, unjamming: bool) -> None:
    for position in range(battle.selected_count - 1, -1, -1):
        if battle.mechs[battle.order[position]].unjamming == unjamming:
            push(battle, step, battle.order[position])


@rule
def recover(battle: Battlefield, unit: int) -> None:
    """The End Phase, for one 'Mech."""
    mech = battle.mechs[unit]
    try_to_wake(battle, unit)
    mech.turn.posture, mech.unjamming = Posture.STRAIGHT, False
    if mech.life_support_hit and is_submerged(battle.board, mech):
        wound(battle, unit, 1)
    finish_dumping(battle, unit)
    if not is_plain(battle.board):
        finish_jettisoning(battle, unit)
        risk_failure(battle, unit)
        push(battle, Step.ADJUST, unit)
    if battle.assist and needs_housekeeping(mech):
        keep_house(battle, unit)
    if not battle.assist or len(battle.cargo) > 0:
        push(battle, Step.UPKEEP, unit)


@rule
def end_phase(battle: Battlefield) -> None:
    if check_an_engine(battle):
        return
    if not is_plain(battle.board) and close_phase(battle):
        push(battle, Step.END_PHASE)
        return
    push(battle, Step.NEXT_PHASE)
    if battle.phase == Phase.MOVEMENT:  # its damage had its effect at once
        return
    for unit in range(battle.unit_count - 1, -1, -1):
        mech = battle.mechs[unit]
        is_shaken = mech.phase.damage > 0 or mech.phase.rolls_due > 0 or mech.phase.must_fall
        if mech.in_play and (is_shaken or mech.wounds > mech.wounds_rolled):
            push(battle, Step.TAKE_EFFECT, unit)


@rule
def _remove(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    damage_cargo(battle, unit, len(battle.cargo))
    emit(battle, Event.DESTROYED, unit, mech.fate)
    if plays_by(mech, OptionalRule.WRECKAGE) and is_on_board(mech) and mech.fate != Fate.OFF_BOARD and mech.storey == 0:
        leave_wreckage(battle.board, mech.hex)
    mech.in_play, mech.last_hex = False, mech.hex
    put_mech(battle.board, mech, NO_HEX)


@rule
def _take_stock(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    if mech.cargo_tons > 0 and not can_carry(mech):
        drop_cargo(battle, unit)
    if mech.pods != 0 or mech.pods_stale:
        refresh_pods(mech)
    if not is_plain(battle.board):
        find_footing(battle.board, mech)
    reappraise(mech)


@rule
def next_phase(battle: Battlefield) -> None:
    if check_an_engine(battle):  # the falls that end a phase may have wrecked one
        return
    for unit in range(battle.unit_count):
        mech = battle.mechs[unit]
        mech.phase = Ordeal()
        if is_in_fight(mech) and plays_by(mech, OptionalRule.FORCED_WITHDRAWAL):
            take_stock_of_morale(battle, unit)
        if mech.in_play and mech.fate != Fate.ALIVE:
            _remove(battle, unit)
        if mech.in_play:
            _take_stock(battle, unit)
    if battle.phase == Phase.END:
        check_victory(battle)
        push(battle, Step.BEGIN_ROUND)
        return
    battle.phase += 1
    battle.phase += not _is_needed(battle, battle.phase)
    push(battle, Step.BEGIN_PHASE)
