"""Ammunition that heat sets off (pp. 52, 107)."""

from mechgym.core.battletech.damage.resolution import set_off_bin
from mechgym.core.battletech.designs.hardware import Munition
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.fire.ammunition import (
    bin_named,
    emptiest_of,
    has_explosive_ammunition,
    is_explosive,
    offer_bins,
)
from mechgym.core.battletech.questions import Question
from mechgym.core.battletech.record_sheet import NO_BIN, Bin, Mech
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Fate
from mechgym.core.compiler import rule
from mechgym.core.decisions import ask
from mechgym.core.dice import below

NO_RISK = 0


@rule
def ammunition_number(heat: int) -> int:
    return 8 if heat >= 28 else 6 if heat >= 23 else 4 if heat >= 19 else NO_RISK


@rule
def inferno_number(heat: int) -> int:
    return 12 if heat >= 28 else 10 if heat >= 23 else 8 if heat >= 19 else 6 if heat >= 14 else 4 * (heat >= 10)


@rule
def fullest_inferno_bin(mech: Mech) -> int:
    fullest = NO_BIN
    for index in range(mech.bin_count):
        bin = mech.bins[index]
        is_inferno = bin.profile.munition == Munition.INFERNO and is_explosive(bin)
        if is_inferno and (fullest == NO_BIN or bin.shots > mech.bins[fullest].shots):
            fullest = index
    return fullest


@rule
def are_alike(bin: Bin, other: Bin) -> bool:
    return bin.kind == other.kind and bin.shot_damage == other.shot_damage


@rule
def _first_fullest(mech: Mech, like: Bin) -> int:
    fullest = NO_BIN
    for index in range(mech.bin_count):
        bin = mech.bins[index]
        if are_alike(bin, like) and (fullest == NO_BIN or bin.shots > mech.bins[fullest].shots):
            fullest = index
    return fullest


@rule
def volatile_bins(mech: Mech) -> int:
    """The fullest bin of each kind of ammunition that does the most damage a shot."""
    bins, worst = 0, 0
    for index in range(mech.bin_count):
        bin = mech.bins[index]
        if is_explosive(bin) and bin.shot_damage >= worst and _first_fullest(mech, bin) == index:
            bins = (bins if bin.shot_damage == worst else 0) | 1 << index
            worst = bin.shot_damage
    return bins


@rule
def _cook_off(battle: Battlefield, unit: int, first: int) -> None:
    """Chance decides among equally full bins of one kind."""
    mech, chosen, seen = battle.mechs[unit], first, 1
    for index in range(first + 1, mech.bin_count):
        if are_alike(mech.bins[index], mech.bins[first]) and mech.bins[index].shots == mech.bins[first].shots:
            seen += 1
            if below(battle.dice, seen) == 0:
                chosen = index
    set_off_bin(battle, unit, chosen)


@rule
def check_infernos(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    needed = inferno_number(mech.heat)
    is_at_risk = needed != NO_RISK and fullest_inferno_bin(mech) != NO_BIN
    if is_at_risk and not passes(battle, Event.AMMUNITION_ROLL, unit, needed):
        set_off_bin(battle, unit, fullest_inferno_bin(mech))


@rule
def check_ammunition(battle: Battlefield, unit: int) -> None:
    mech = battle.mechs[unit]
    needed = ammunition_number(mech.heat)
    is_at_risk = needed != NO_RISK and mech.fate == Fate.ALIVE and has_explosive_ammunition(mech)
    if not is_at_risk or passes(battle, Event.AMMUNITION_ROLL, unit, needed):
        return
    if battle.assist:
        _cook_off(battle, unit, emptiest_of(mech, volatile_bins(mech)))
    else:
        ask(battle, Question.COOK_OFF, mech.side, unit)
        offer_bins(battle, mech, volatile_bins(mech), NO_BIN)


@rule
def answer_cook_off(battle: Battlefield, unit: int, option: int) -> None:
    mech = battle.mechs[unit]
    _cook_off(battle, unit, bin_named(mech, volatile_bins(mech), option))
