"""Which bin feeds a weapon (p. 31), and which one heat sets off (p. 52).

A set of bins is a number with one bit for each. Options name its members in the sheet's order.
"""

from mechgym.core.battletech.damage import cook_off
from mechgym.core.battletech.questions import MOST_BINS_OFFERED, Option, Question
from mechgym.core.battletech.state import Battlefield, Mech
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask, offer
from mechgym.core.dice import Dice, below

NO_BIN = -1


@rule
def loaded_bins(mech: Mech, kind: int) -> int:
    bins = 0
    for index in range(mech.bin_count):
        if mech.bins[index].kind == kind and mech.bins[index].shots > 0:
            bins |= 1 << index
    return bins


@rule
def emptiest_of(mech: Mech, bins: int) -> int:
    """The sensible one to draw from, since an empty bin cannot explode."""
    emptiest = NO_BIN
    for index in range(mech.bin_count):
        if bins >> index & 1 and (emptiest == NO_BIN or mech.bins[index].shots < mech.bins[emptiest].shots):
            emptiest = index
    return emptiest


@rule
def spend_shot(mech: Mech, bin: int) -> None:
    mech.bins[bin].shots -= 1
    if mech.bins[bin].shots == 0:
        mech.appraisal.guns_stale = mech.appraisal.hull_stale = True


@rule
def bin_named(mech: Mech, bins: int, option: int) -> int:
    before = option - Option.BIN_1
    for index in range(mech.bin_count):
        if bins >> index & 1:
            if before == 0:
                return index
            before -= 1
    return NO_BIN


@rule
def offer_bins(battle: Battlefield, mech: Mech, bins: int) -> None:
    for option in range(Option.BIN_1, Option.BIN_1 + MOST_BINS_OFFERED):
        if bin_named(mech, bins, option) != NO_BIN:
            offer(battle, option)


@rule
def _first_fullest(mech: Mech, kind: int) -> int:
    fullest = NO_BIN
    for index in range(mech.bin_count):
        bin = mech.bins[index]
        if bin.kind == kind and (fullest == NO_BIN or bin.shots > mech.bins[fullest].shots):
            fullest = index
    return fullest


@rule
def volatile_bins(mech: Mech) -> int:
    """The fullest bin of each kind of ammunition that does the most damage a shot."""
    bins, worst = 0, 0
    for index in range(mech.bin_count):
        bin = mech.bins[index]
        if bin.shots > 0 and bin.shot_damage >= worst and _first_fullest(mech, bin.kind) == index:
            bins = (bins if bin.shot_damage == worst else 0) | 1 << index
            worst = bin.shot_damage
    return bins


@rule
def _any_as_full(dice: Dice, mech: Mech, first: int) -> int:
    """Chance decides among equally full bins of one kind."""
    chosen, seen = first, 1
    for index in range(first + 1, mech.bin_count):
        if mech.bins[index].kind == mech.bins[first].kind and mech.bins[index].shots == mech.bins[first].shots:
            seen += 1
            if below(dice, seen) == 0:
                chosen = index
    return chosen


@rule
def ask_cook_off(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    if battle.assist:
        cook_off(battle, unit, _any_as_full(battle.dice, mech, emptiest_of(mech, volatile_bins(mech))))
    else:
        ask(battle, Question.COOK_OFF, mech.side, unit)
        offer_bins(battle, mech, volatile_bins(mech))


@rule
def answer_cook_off(battle: Battlefield, unit: int, option: int) -> None:
    mech = battle.mechs[unit]
    cook_off(battle, unit, _any_as_full(battle.dice, mech, bin_named(mech, volatile_bins(mech), option)))
