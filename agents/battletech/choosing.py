"""Answer any question of the game."""

from mechgym.agents.battletech.chores import CHORE_QUESTIONS, answer_chore
from mechgym.agents.battletech.firing import best_aim, best_attack
from mechgym.agents.battletech.missions import wants_light
from mechgym.agents.battletech.moving import best_destination, best_manner_or_level, best_way_to_ram, best_way_up
from mechgym.agents.battletech.ordering import best_order
from mechgym.agents.battletech.siting import best_site
from mechgym.agents.battletech.weights import Weights
from mechgym.core.battletech.condition import is_immobile, is_in_fight
from mechgym.core.battletech.damage.cook_offs import volatile_bins
from mechgym.core.battletech.damage.heat import needs_coolant
from mechgym.core.battletech.fire.ammunition import bin_named
from mechgym.core.battletech.fire.spotting import best_to_spot, could_use_spotter
from mechgym.core.battletech.landscape.weather import is_shining
from mechgym.core.battletech.movement.mobility import running_mp
from mechgym.core.battletech.movement.movers import place_at
from mechgym.core.battletech.questions import Option, Question
from mechgym.core.battletech.quirks.mounts import best_pointing
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.switchboard import should_refocus
from mechgym.core.battletech.terms import IMPOSSIBLE, Phase
from mechgym.core.battletech.victory import mechs_left
from mechgym.core.battletech.whereabouts import whereabouts
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_unit, default_choice, unit_choice
from mechgym.core.hexes import distance
from mechgym.core.state import NO_UNIT

_LEFT_TO_DEFAULT = (
    Question.EDGE,
    Question.LINE,
    Question.FLAMER,
    Question.BIN,
    Question.SECOND_POSTURE,
    Question.INTERCEPT,
    Question.HOMING,
    Question.BLADE,
    Question.GIVE_WAY,
    Question.SWERVE,
    Question.DODGE,
    Question.ITEM,
    Question.BEAM,
    Question.FACING,
    Question.ABANDON,
    Question.AUTO_EJECT,
    Question.JETTISON,
)


@rule
def _least_engaged(battle: Battlefield) -> int:
    """The 'Mech that gains least by waiting to see what the enemy does: slow, or far away.

    One that can fire indirectly declares its fire after those who might spot for it.
    """
    best, most = battle.choices[0], -3 * IMPOSSIBLE
    for position in range(battle.decision.count):
        mech, nearest = battle.mechs[chosen_unit(battle.choices[position])], IMPOSSIBLE
        for enemy in battle.mechs:
            if enemy.side != mech.side and is_in_fight(enemy) and not is_immobile(mech):
                nearest = min(
                    nearest, distance(battle.board.grid, whereabouts(battle, mech), whereabouts(battle, enemy))
                )
        slack = nearest - max(running_mp(mech), mech.jump_jets)
        slack -= IMPOSSIBLE * (battle.phase == Phase.WEAPON_ATTACK and could_use_spotter(mech))
        if slack > most:
            best, most = battle.choices[position], slack
    return best


@rule
def _emptiest_bin(battle: Battlefield, mech: Mech, bins: int) -> int:
    best = battle.choices[0]
    for position in range(battle.decision.count):
        option = battle.choices[position]
        if mech.bins[bin_named(mech, bins, option)].shots < mech.bins[bin_named(mech, bins, best)].shots:
            best = option
    return best


@rule
def choose(battle: Battlefield, weights: Weights) -> int:
    decision = battle.decision
    # The defaults of these are sensible already, and so is any default once the enemy is gone.
    if decision.question in _LEFT_TO_DEFAULT or mechs_left(battle, 1 - decision.side) == 0:
        return default_choice(battle)
    if decision.question == Question.SELECTION:
        return _least_engaged(battle)
    if decision.unit == NO_UNIT:
        return best_order(battle, weights)
    mech = battle.mechs[decision.unit]
    if decision.question in CHORE_QUESTIONS:
        return answer_chore(battle, mech, weights)
    match decision.question:
        case Question.DESTINATION:
            return best_destination(battle, mech, weights)
        case Question.MANNER:
            return best_manner_or_level(battle, mech, place_at(battle.reach, decision.target), weights)
        case Question.LAIR | Question.DROP_ZONE:
            return best_site(battle)
        case Question.SEARCHLIGHT:
            return Option.CONFIRM if wants_light(battle, decision.unit) != is_shining(mech) else Option.DECLINE
        case Question.RANGE_FOCUS:
            return Option.CONFIRM if should_refocus(battle, mech) else Option.DECLINE
        case Question.SWIVEL:
            return Option.FACE_N + best_pointing(battle, mech, mech.weapons[decision.target])
        case Question.GETTING_UP:
            return best_way_up(battle, mech, weights)
        case Question.RAM:
            return best_way_to_ram(battle, mech, decision.target, weights)
        case Question.SPOT:
            target = best_to_spot(battle, decision.unit)
            return Option.DECLINE if target == NO_UNIT else unit_choice(target)
        case Question.AIM:
            return best_aim(battle, mech)
        case Question.COOLANT:
            return Option.CONFIRM if needs_coolant(battle.board, mech) else Option.DECLINE
        case Question.COOK_OFF:
            return _emptiest_bin(battle, mech, volatile_bins(mech))
    return best_attack(battle, mech, weights)
