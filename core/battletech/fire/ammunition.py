"""Which bins feed a weapon (p. 31).

A set of bins is a number with one bit for each. Options name its members in the sheet's order.
"""

from mechgym.core.battletech.questions import MOST_BINS_OFFERED, Option
from mechgym.core.battletech.record_sheet import NO_BIN, Bin, Mech, Profile, Weapon
from mechgym.core.battletech.state import Battlefield
from mechgym.core.bits import includes
from mechgym.core.compiler import rule
from mechgym.core.decisions import offer


@rule
def is_usable(bin: Bin) -> bool:
    return bin.shots > 0 and not (bin.dead or bin.dumping)


@rule
def is_explosive(bin: Bin) -> bool:
    return bin.shots > 0 and bin.shot_damage > 0


@rule
def has_explosive_ammunition(mech: Mech) -> bool:
    for index in range(mech.bin_count):
        if is_explosive(mech.bins[index]):
            return True
    return False


@rule
def loaded_bins(mech: Mech, kind: int) -> int:
    bins = 0
    for index in range(mech.bin_count):
        if mech.bins[index].kind == kind and is_usable(mech.bins[index]):
            bins |= 1 << index
    return bins


@rule
def shots_left(mech: Mech, kind: int) -> int:
    shots = 0
    for index in range(mech.bin_count):
        if mech.bins[index].kind == kind and is_usable(mech.bins[index]):
            shots += mech.bins[index].shots
    return shots


@rule
def profile_of(mech: Mech, weapon: Weapon, bin: int) -> Profile:
    return weapon.profile if bin == NO_BIN else mech.bins[bin].profile


@rule
def emptiest_of(mech: Mech, bins: int) -> int:
    """The sensible one to draw from, since an empty bin cannot explode."""
    emptiest = NO_BIN
    for index in range(mech.bin_count):
        if includes(bins, index) and (emptiest == NO_BIN or mech.bins[index].shots < mech.bins[emptiest].shots):
            emptiest = index
    return emptiest


@rule
def spend_shots(mech: Mech, bin: int, shots: int) -> None:
    """A burst that empties its bin goes on from the emptiest other one."""
    while shots > 0 and bin != NO_BIN:
        spent = min(shots, mech.bins[bin].shots)
        mech.bins[bin].shots -= spent
        shots -= spent
        if mech.bins[bin].shots == 0:
            mech.appraisal.guns_stale = mech.appraisal.hull_stale = True
        bin = emptiest_of(mech, loaded_bins(mech, mech.bins[bin].kind))


@rule
def return_shots(mech: Mech, bin: int, shots: int) -> None:
    """Of an attack that is not made after all. Those from a bin that has been lost since are gone."""
    if bin == NO_BIN or mech.bins[bin].dead:
        return
    for step in range(mech.bin_count):
        other = mech.bins[(bin + step) % mech.bin_count]
        if other.kind == mech.bins[bin].kind and not (other.dead or other.dumping):
            returned = min(shots, other.full_shots - other.shots)
            other.shots += returned
            shots -= returned


@rule
def bin_named(mech: Mech, bins: int, option: int) -> int:
    before = option - Option.BIN_1
    for index in range(mech.bin_count):
        if includes(bins, index):
            if before == 0:
                return index
            before -= 1
    return NO_BIN


@rule
def offer_bins(battle: Battlefield, mech: Mech, bins: int, default: int) -> None:
    for is_default in (True, False):
        for option in range(Option.BIN_1, Option.BIN_1 + MOST_BINS_OFFERED):
            bin = bin_named(mech, bins, option)
            if bin != NO_BIN and (bin == default) == is_default:
                offer(battle, option)
