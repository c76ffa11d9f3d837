"""The automated search that opens each turn, and what jamming and decoys do to an attack."""

from mechgym.core.compiler import rule
from mechgym.core.delta_dust.checks import MOST_ROLL, Check, roll_check, skill_check, two_d10
from mechgym.core.delta_dust.contacts import classify, detect, expose, fade, guess_sheet
from mechgym.core.delta_dust.motion import is_airborne
from mechgym.core.delta_dust.sheet import Component, Sheet
from mechgym.core.delta_dust.state import Battlefield, Signature, Unit, gap_between, is_fielded
from mechgym.core.delta_dust.terms import FAR, NONE, Attribute, Defense, Difficulty, Skill
from mechgym.core.dice import Dice

NEVER_FOUND, ALWAYS_FOUND = 15, 6
ACTIVE_SEARCH = 5
_THRUSTING, _RADIATING = 2, 4
_SEDUCTION = 15


@rule
def _modified(battle: Battlefield, unit: Unit, searcher: Unit, value: int, sensors: int) -> int:
    signature = _THRUSTING * unit.signature.has_moved + _RADIATING * unit.signature.radiates
    concealment = battle.terrain[unit.hex].concealment * (not is_airborne(unit))
    sensors += ACTIVE_SEARCH * searcher.signature.searches
    return value + gap_between(battle, unit, searcher) + concealment - signature - sensors


@rule
def _best_search(battle: Battlefield, unit: Unit) -> tuple[int, int]:
    """Its modified Stealth against radar, and its modified Obfuscation against optics."""
    stealth, obfuscation = FAR, FAR
    for searcher in battle.units:
        if searcher.side != unit.side and is_fielded(searcher):
            stealth = min(stealth, _modified(battle, unit, searcher, unit.sheet.stealth, searcher.sheet.radar))
            obfuscation = min(
                obfuscation, _modified(battle, unit, searcher, unit.sheet.obfuscation, searcher.sheet.optics)
            )
    return stealth, obfuscation


@rule
def is_found(dice: Dice, value: int) -> bool:
    return value <= ALWAYS_FOUND or (value < NEVER_FOUND and two_d10(dice) >= value)


@rule
def apparent_size(sheet: Sheet, is_misread: bool) -> int:
    """A failed roll exaggerates."""
    return sheet.disguise if sheet.disguise != NONE else sheet.size + is_misread


@rule
def _search_for(battle: Battlefield, unit: Unit) -> None:
    stealth, obfuscation = _best_search(battle, unit)
    if not is_found(battle.dice, stealth):
        fade(battle, unit)
        return
    if unit.is_classified or is_found(battle.dice, obfuscation):
        expose(battle, unit)
        return
    was_rolled = obfuscation < NEVER_FOUND
    size = apparent_size(unit.sheet, was_rolled)
    guess_sheet(battle.contacts[unit.number], size)
    detect(battle, unit, size)


@rule
def search(battle: Battlefield) -> None:
    for unit in battle.units:
        if battle.has_stealth and is_fielded(unit):
            _search_for(battle, unit)
    for unit in battle.units:
        unit.signature = Signature()
        battle.contacts[unit.number].signature = Signature()


@rule
def discrimination_check(unit: Unit, penalty: int) -> Check:
    """Picking out a contact in the moment of firing, against its Obfuscation."""
    bonus = unit.sheet.optics - penalty
    return skill_check(unit.sheet.pilot, Difficulty.SEVERE, Attribute.INTELLECT, Skill.ELECTRONICS, bonus)


@rule
def is_guided(weapon: Component) -> bool:
    return weapon.halves[Defense.ELECTRONIC] > 0


@rule
def lock_check(unit: Unit, penalty: int) -> Check:
    """Against a target's jamming."""
    bonus = unit.sheet.radar - penalty
    return skill_check(unit.sheet.pilot, Difficulty.LIMITED, Attribute.INTELLECT, Skill.ELECTRONICS, bonus)


@rule
def gets_lock(battle: Battlefield, unit: Unit, target: Unit, weapon: Component, penalty: int) -> bool:
    if not target.is_classified:
        if roll_check(battle.dice, discrimination_check(unit, penalty)) < target.sheet.obfuscation:
            return False
        classify(battle, target)
    is_jammed = is_guided(weapon) and target.sheet.jamming > 0
    return not is_jammed or roll_check(battle.dice, lock_check(unit, penalty)) >= target.sheet.jamming


@rule
def has_decoys_for(target: Unit, weapon: Component) -> bool:
    return is_guided(weapon) and target.sheet.decoys > 0


@rule
def seduction_number(target: Unit) -> int:
    return _SEDUCTION - target.sheet.decoy_rating


@rule
def is_seduced(battle: Battlefield, target: Unit, weapon: Component) -> bool:
    """Each try leaves the decoys less convincing."""
    if not has_decoys_for(target, weapon):
        return False
    needed = seduction_number(target)
    target.sheet.decoy_rating = max(target.sheet.decoy_rating - 1, _SEDUCTION - MOST_ROLL - 1)
    return two_d10(battle.dice) >= needed
