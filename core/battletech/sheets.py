"""Copy designs and maps into the records that the rules play on."""

import dataclasses

from mechgym.core.battletech.board_file import BoardMap, Ground
from mechgym.core.battletech.design import MechDesign, Mount
from mechgym.core.battletech.equipment import weapon_types
from mechgym.core.battletech.state import Board, Mech, Section, Weapon
from mechgym.core.battletech.terms import PLANES, Location, Part
from mechgym.core.hexes import NO_HEX, lay_grid
from mechgym.core.state import NO_SIDE, NO_UNIT


def fill_sheet(mech: Mech, design: MechDesign) -> None:
    mech.tons, mech.walk_mp, mech.jump_jets = design.tons, design.walk_mp, design.jump_mp
    mech.heat_sinks, mech.can_flip_arms, mech.value = design.heat_sinks, design.can_flip_arms, design.combat_value
    mech.hex, mech.weapon_count, mech.bin_count = NO_HEX, len(design.mounts), len(design.loads)
    for location in Location:
        _fill_section(mech.sections[location], design, location)
    for weapon, mount in zip(mech.weapons, design.mounts, strict=False):
        _fill_weapon(weapon, mount)
    for bin, load in zip(mech.bins, design.loads, strict=False):
        bin.kind, bin.location = weapon_types().index(load.weapon), load.location
        bin.shots = bin.full_shots = load.shots
        bin.shot_damage = load.weapon.shot_damage


def _fill_section(section: Section, design: MechDesign, location: Location) -> None:
    section.armor = section.full_armor = design.armor[location]
    section.rear_armor = section.full_rear_armor = design.rear_armor[location]
    section.structure = section.full_structure = design.structure[location]
    section.jump_jets = design.count(Part.JUMP_JET, location)
    section.heat_sinks = design.count(Part.HEAT_SINK, location)
    for slot, (part, item) in zip(section.slots, design.slots[location], strict=False):
        slot.part, slot.item = part, item
        section.fitted |= 1 << part
        section.open_slots += part is not Part.EMPTY


def _fill_weapon(weapon: Weapon, mount: Mount) -> None:
    kind = mount.weapon
    weapon.kind, weapon.location, weapon.rear = weapon_types().index(kind), mount.location, mount.rear
    weapon.heat, weapon.damage, weapon.average_damage = kind.heat, kind.damage, kind.average_damage
    weapon.cluster, weapon.grouping = kind.cluster, kind.hit_size
    weapon.minimum, (weapon.short, weapon.medium, weapon.long) = kind.minimum, kind.ranges
    weapon.uses_ammunition, weapon.can_heat, weapon.target = kind.shots > 0, kind.can_heat, NO_UNIT


def board_counts(width: int, height: int, prefix: str = "") -> dict[str, int]:
    """The room that a `Board` needs behind it."""
    per_hex = {"grid.cells": 1, "terrain": 1, "exits": 1, "planes": PLANES}
    return {prefix + span: count * width * height for span, count in per_hex.items()}


def lay_board(board: Board, width: int, height: int, drawn: BoardMap | None) -> None:
    """Without a map, the board is flat and bare."""
    lay_grid(board.grid, width, height, width)
    terrain = board.terrain.as_array()
    terrain["holder"] = NO_SIDE
    if drawn is not None:
        for field in dataclasses.fields(Ground):
            terrain[field.name] = [getattr(ground, field.name) for ground in drawn.hexes]
