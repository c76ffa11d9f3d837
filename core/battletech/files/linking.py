"""Find the weapon that each fire-control system and capacitor serves, and the guns of each array."""

import itertools
from collections.abc import Iterator

from mechgym.core.battletech.designs.equipment import Ammunition, WeaponType
from mechgym.core.battletech.designs.hardware import GearKind, Munition, Trait
from mechgym.core.battletech.files.slot_lists import Piece
from mechgym.core.battletech.terms import Location, Part

GUIDED_MISSILES = {GearKind.ARTEMIS_IV: Munition.ARTEMIS_IV, GearKind.ARTEMIS_V: Munition.ARTEMIS_V}
_TAKEN_BY = {GearKind.APOLLO: Trait.TAKES_APOLLO, GearKind.CAPACITOR: Trait.TAKES_CAPACITOR}
_MOST_GUNS = 4
# The head has room for a launcher or for its Artemis, but not for both.
_ACROSS_THE_NECK = {Location.HEAD, Location.CENTER_TORSO}


def is_attachment(piece: Piece) -> bool:
    gear = piece.filling.gear
    return gear is not None and (gear.kind in GUIDED_MISSILES or gear.kind in _TAKEN_BY)


def is_array(piece: Piece) -> bool:
    weapon = piece.filling.weapon
    return piece.filling.part is Part.WEAPON and weapon is not None and Trait.ARRAY in weapon.traits


def attached(pieces: list[Piece]) -> dict[Piece, Piece]:
    """Each attachment's weapon: the nearest before it in its location that lacks one, or else the nearest after."""
    served: dict[Piece, Piece] = {}
    attachments = list(filter(is_attachment, pieces))
    for reaches in (_shares_location, _lies_across_the_neck):
        for piece in (piece for piece in attachments if piece not in served):
            free = [each for each in pieces if _takes(each, piece) and each not in served.values()]
            if near := [each for each in free if reaches(piece, each)]:
                before = [each for each in near if each.slot < piece.slot]
                served[piece] = before[-1] if before else near[0]
    return served


def _shares_location(piece: Piece, weapon: Piece) -> bool:
    return any(held.location is piece.location for held in weapon.held)


def _lies_across_the_neck(piece: Piece, weapon: Piece) -> bool:
    return {piece.location, weapon.location} == _ACROSS_THE_NECK


def _takes(piece: Piece, attachment: Piece) -> bool:
    weapon, gear = piece.filling.weapon, attachment.filling.gear
    if piece.filling.part is not Part.WEAPON or weapon is None or gear is None:
        return False
    return (
        _TAKEN_BY[gear.kind] in weapon.traits
        if gear.kind in _TAKEN_BY
        else GUIDED_MISSILES[gear.kind] in weapon.munitions
    )


def own_shot(weapon: WeaponType, fitted: GearKind) -> Ammunition:
    """What a one-shot weapon is loaded with."""
    guided = (each for each in Ammunition.all_for(weapon) if each.munition is GUIDED_MISSILES.get(fitted))
    return next(guided, Ammunition.usual_for(weapon))


def arrayed(pieces: list[Piece]) -> dict[Piece, Piece]:
    """Each machine gun's array."""
    banks: dict[object, list[Piece]] = {}
    for piece in pieces:
        weapon = piece.filling.weapon
        if piece.filling.part is Part.WEAPON and weapon and Trait.MACHINE_GUN in weapon.traits:
            banks.setdefault((piece.location, weapon.feed), []).append(piece)
    return {gun: array for bank in banks.values() for array, guns in _shared_out(bank) for gun in guns[:_MOST_GUNS]}


def _shared_out(bank: list[Piece]) -> Iterator[tuple[Piece, list[Piece]]]:
    """Arrays that stand between runs of guns have a run each. Otherwise they share the guns evenly."""
    arrays = list(filter(is_array, bank))
    runs = [list(run) for are_arrays, run in itertools.groupby(bank, is_array) if not are_arrays]
    if len(runs) != len(arrays):
        guns = [gun for run in runs for gun in run]
        ends = [-(-len(guns) * (index + 1) // len(arrays)) for index in range(len(arrays))]
        runs = [guns[start:end] for start, end in itertools.pairwise([0, *ends])]
    return zip(arrays, runs, strict=True)
