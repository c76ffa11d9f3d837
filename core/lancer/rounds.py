"""Fights and rounds: who goes next, and when it is all over."""

from mechgym.core.agenda import push
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer, unit_choice
from mechgym.core.dice import d6
from mechgym.core.events import emit
from mechgym.core.lancer.deployment import place_objective
from mechgym.core.lancer.engagement import review_grapples
from mechgym.core.lancer.events import Event
from mechgym.core.lancer.maps import draw_map
from mechgym.core.lancer.questions import Cause, Question
from mechgym.core.lancer.rests import withdraw
from mechgym.core.lancer.sitreps import early_result, has_objective, is_decided, score_round, winner_on_time
from mechgym.core.lancer.state import Battlefield
from mechgym.core.lancer.terms import ENEMY, LAST_ROUNDS, NO_LANCER, PLAYERS, Presence, Sitrep, Step
from mechgym.core.lancer.turns import actor_of, begin_turn, refresh
from mechgym.core.state import NO_SIDE, NO_UNIT, begin_round, finish


@rule
def begin_fight(battle: Battlefield) -> None:
    battle.sitrep, battle.fight_round, battle.next_side = battle.sitreps[battle.fight], 0, PLAYERS  # type: ignore[assignment]
    battle.scores[PLAYERS] = battle.scores[ENEMY] = battle.scouted = 0
    battle.active, battle.objective = NO_LANCER, NO_UNIT
    emit(battle, Event.FIGHT_BEGAN, NO_UNIT, battle.fight + 1, battle.sitrep)
    push(battle, Step.BEGIN_ROUND)
    first = (
        ENEMY
        if battle.sitrep == Sitrep.GAUNTLET
        else _loser_of_roll(battle)
        if battle.sitrep == Sitrep.CONTROL
        else PLAYERS
    )
    _call_up(battle, 1 - first, 1)
    _call_up(battle, first, 1)


@rule
def _loser_of_roll(battle: Battlefield) -> int:
    lead = 0
    while lead == 0:
        lead = d6(battle.dice) - d6(battle.dice)
    return PLAYERS if lead < 0 else ENEMY


@rule
def _call_up(battle: Battlefield, side: int, round: int) -> None:
    for index in range(len(battle.lancers) - 1, -1, -1):
        lancer = battle.lancers[index]
        if lancer.side == side and lancer.arrival == round and battle.bodies[lancer.mech].presence == Presence.AWAITED:
            push(battle, Step.DEPLOY, lancer.mech)


@rule
def start_round(battle: Battlefield) -> None:
    if not begin_round(battle):
        emit(battle, Event.ENDED, NO_UNIT, Cause.ROUND_CAP, NO_SIDE)
        return
    battle.fight_round += 1
    if battle.fight_round == 1 and has_objective(battle.sitrep):
        place_objective(battle)
    emit(battle, Event.ROUND_BEGAN, NO_UNIT, battle.fight_round)
    for lancer in battle.lancers:
        lancer.has_gone = False
        refresh(lancer)
    for body in battle.bodies:
        body.has_risked = False
    push(battle, Step.NEXT_TURN)
    for side in range(2 if battle.fight_round > 1 else 0):
        _call_up(battle, 1 - side, battle.fight_round)


@rule
def _offer_waiting(battle: Battlefield, side: int) -> None:
    ask(battle, Question.ACTIVATION, side)
    for lancer in battle.lancers:
        if lancer.side == side and not lancer.has_gone and actor_of(battle, lancer) != NO_UNIT:
            offer(battle, unit_choice(actor_of(battle, lancer)))


@rule
def next_turn(battle: Battlefield) -> None:
    """Those who can do nothing go last, outside the alternation: their reactors and effects still run down."""
    review_grapples(battle)
    if is_decided(battle):
        winner, cause = early_result(battle)
        end_fight(battle, winner, cause)
        return
    for side in (battle.next_side + 0, 1 - battle.next_side):
        _offer_waiting(battle, side)
        if battle.decision.count > 0:
            return
    for index in range(len(battle.lancers)):
        if not battle.lancers[index].has_gone:
            begin_turn(battle, index)
            return
    score_round(battle)
    if battle.fight_round == LAST_ROUNDS[battle.sitrep]:
        end_fight(battle, winner_on_time(battle), Cause.TIME)
    else:
        push(battle, Step.BEGIN_ROUND)


@rule
def answer_activation(battle: Battlefield, unit: int) -> None:
    battle.next_side = 1 - battle.bodies[unit].side
    begin_turn(battle, battle.bodies[unit].lancer)


@rule
def end_fight(battle: Battlefield, winner: int, cause: int) -> None:
    """Linked battles go to whoever wins more of them."""
    if winner != NO_SIDE:
        battle.wins[winner] += 1
    if battle.fight_count > 1:
        emit(battle, Event.FIGHT_ENDED, NO_UNIT, cause, winner)
    if battle.fight + 1 < battle.fight_count:
        battle.fight += 1
        push(battle, Step.BEGIN_FIGHT)
        withdraw(battle)
        draw_map(battle, battle.dice)
        return
    lead = battle.wins[PLAYERS] - battle.wins[ENEMY]
    battle.standings[PLAYERS], battle.standings[ENEMY] = lead > 0, lead < 0
    finish(battle, Cause.MISSION if battle.fight_count > 1 else cause)
    emit(battle, Event.ENDED, NO_UNIT, battle.cause, NO_SIDE if lead == 0 else PLAYERS if lead > 0 else ENEMY)
