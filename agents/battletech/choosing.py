"""Answer any question of the game."""

from mechgym.agents.battletech.firing import best_attack
from mechgym.agents.battletech.moving import best_destination, best_manner, best_way_up
from mechgym.agents.battletech.weights import Weights
from mechgym.core.battletech.ammunition import bin_named, loaded_bins, volatile_bins
from mechgym.core.battletech.condition import is_immobile, running_mp
from mechgym.core.battletech.movers import place_at
from mechgym.core.battletech.prospects import Contacts, size_up, whereabouts
from mechgym.core.battletech.questions import Question
from mechgym.core.battletech.state import Battlefield, Mech
from mechgym.core.battletech.terms import IMPOSSIBLE
from mechgym.core.battletech.victory import mechs_left
from mechgym.core.compiler import rule
from mechgym.core.decisions import chosen_unit, default_choice
from mechgym.core.hexes import distance

_LEFT_TO_DEFAULT = (Question.EDGE, Question.LINE, Question.FLAMER)


@rule
def _least_engaged(battle: Battlefield) -> int:
    """The 'Mech that gains least by waiting to see what the enemy does: slow, or far away."""
    best, most = battle.choices[0], -IMPOSSIBLE
    for position in range(battle.decision.count):
        mech, nearest = battle.mechs[chosen_unit(battle.choices[position])], IMPOSSIBLE
        for enemy in battle.mechs:
            if enemy.side != mech.side and enemy.in_play and not is_immobile(mech):
                nearest = min(
                    nearest, distance(battle.board.grid, whereabouts(battle, mech), whereabouts(battle, enemy))
                )
        slack = nearest - max(running_mp(mech), mech.jump_jets)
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
    mech = battle.mechs[decision.unit]
    match decision.question:
        case Question.DESTINATION:
            return best_destination(battle, mech, weights)
        case Question.MANNER:
            place, contacts = place_at(battle.reach, decision.target), Contacts()
            size_up(battle, mech, contacts)
            return best_manner(battle, mech, place, contacts, weights)[0]
        case Question.GETTING_UP:
            return best_way_up(battle, mech, weights)
        case Question.BIN:
            return _emptiest_bin(battle, mech, loaded_bins(mech, mech.weapons[decision.target].kind))
        case Question.COOK_OFF:
            return _emptiest_bin(battle, mech, volatile_bins(mech))
    return best_attack(battle, mech, weights)
