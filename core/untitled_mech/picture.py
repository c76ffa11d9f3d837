"""A battle as a picture shows it."""

import functools
import itertools
from collections.abc import Iterator
from dataclasses import replace

from mechgym.core.errors import counted
from mechgym.core.game import SIDE_NAMES, status_text
from mechgym.core.names import spaced
from mechgym.core.scene import Chip, Gauge, Ground, Hue, Key, Marker, Part, Rack, Scene, Tile, Token, Trait, Zone
from mechgym.core.state import NO_UNIT
from mechgym.core.tallies import latest_shots
from mechgym.core.untitled_mech.construction.designs import Design
from mechgym.core.untitled_mech.questions import Cause, Question
from mechgym.core.untitled_mech.sheet import Location, Sheet
from mechgym.core.untitled_mech.state import Battlefield, Mech, is_fielded
from mechgym.core.untitled_mech.stats import conditions_of, hex_on_field
from mechgym.core.untitled_mech.terms import Cover, Fate, Form, Going, Limb, Presence, Size, Trigger
from mechgym.core.untitled_mech.weapons import is_intact, shots_in
from mechgym.core.untitled_mech.wording import Words

_WEAPON = Chip("Wpn", Hue.RED)
_KEY = Key(
    traits=frozenset({Trait.HILLS, Trait.FACING, Trait.PRONE, Trait.TURNS}),
    layer_names=("DR", "SP"),
    shot_names=("hit", "miss"),
    chips=(
        (_WEAPON, "weapon"),
        (replace(_WEAPON, hue=Hue.GREY), "spent"),
        (replace(_WEAPON, lost=True), "out of action"),
    ),
)
_GROUNDS = {Cover.LIGHT: Ground.LIGHT_WOODS, Cover.HEAVY: Ground.HEAVY_WOODS, Cover.TOTAL: Ground.BUILDING}
_GOINGS = {Going.BAD: Ground.ROUGH, Going.VERY_BAD: Ground.RUBBLE, Going.IMPASSABLE: Ground.WALL}
# Where each kind of module would like to be in a damage diagram, which has 5 columns and 3 rows.
_HOMES = {
    Limb.CORE: (2, 1),
    Limb.HEAD: (2, 0),
    Limb.LEG: (2, 2.6),
    Limb.ARM: (2, 1),
    Limb.WING: (2, 0.6),
    Limb.TAIL: (2, 2),
    Limb.POD: (2, 0),
}


@functools.cache
def _tile(level: int, going: int, cover: int) -> Tile:
    ground = _GROUNDS.get(Cover(cover)) or _GOINGS.get(Going(going))
    is_water = going == Going.DEEP_WATER
    return Tile(level, (*[Ground.WATER] * is_water, *([ground] if ground else [])), 2 * is_water)


def _tiles(battle: Battlefield) -> tuple[tuple[Tile, ...], ...]:
    terrain = battle.terrain.as_array().reshape(battle.grid.rows, -1)
    return tuple(tuple(itertools.starmap(_tile, row)) for row in terrain[["level", "going", "cover"]].tolist())


def _zones(battle: Battlefield) -> tuple[Zone, ...]:
    terrain = battle.terrain.as_array()
    fields = {"smoke": "smoke", "anti-beam cloud": "chaff", "flare": "is_lit"}
    areas = {name: frozenset(terrain[field].nonzero()[0].tolist()) for name, field in fields.items()}
    return tuple(Zone(name, hexes, None) for name, hexes in areas.items() if hexes)


def _markers(battle: Battlefield) -> tuple[Marker, ...]:
    return tuple(
        Marker("mine or fuse", munition.hex, mech.side)
        for mech in battle.mechs
        for munition in mech.munitions
        if munition.trigger in (Trigger.MINE, Trigger.SIGNAL, Trigger.TIMER) and munition.target == NO_UNIT
    )


def boxes_of(design: Design, sheet: Sheet) -> Iterator[tuple[str, Location, tuple[int, int]]]:
    """Each module takes the free box that is nearest its home. Only the head, core and tail are in the middle."""
    free = list(itertools.product(range(5), range(3)))
    for limb, (column, row) in _HOMES.items():
        for name, location in zip(design.locations, sheet.locations, strict=False):
            if location.limb == limb:
                aim = column + ("right" in name.lower()) - ("left" in name.lower())
                box = min(free, key=lambda box: abs(box[0] - aim) + 3 * abs(box[1] - row))
                free.remove(box)
                yield name, location, box


def _parts(design: Design, sheet: Sheet) -> Iterator[Part]:
    for name, location, box in boxes_of(design, sheet):
        armor, is_there = location.armor, not location.lost
        shares = (
            is_there * armor.dr / max(armor.full_dr, 1),
            location.sp / location.full_sp if location.full_sp else is_there,
        )
        yield Part("".join(word[0] for word in name.upper().split())[:2], *box, *shares)


def _weapons(design: Design, mech: Mech) -> Rack:
    chips = (
        Chip(
            name.split()[-1][:8],
            _WEAPON.hue if shots_in(weapon) and not weapon.cooling else Hue.GREY,
            not is_intact(mech, index),
        )
        for index, (name, weapon) in enumerate(zip(design.weapons, mech.sheet.weapons, strict=False))
    )
    return Rack("weapons", tuple(chips))


def _notes(battle: Battlefield, unit: int) -> tuple[str, ...]:
    mech = battle.mechs[unit]
    if not is_fielded(mech):
        return (spaced(Fate(mech.fate) if mech.presence == Presence.DEFEATED else Presence(mech.presence)),)
    posture = mech.posture
    stances = {
        f"{mech.altitude} up": mech.altitude,
        "guarding": posture.guards,
        "running": posture.runs,
        "aiming": mech.aim,
        "on overwatch": posture.watching,
    }
    notes = [
        *(name for name, is_so in stances.items() if is_so),
        *(name.replace("_", " ") for name in conditions_of(battle, unit)),
    ]
    return f"{spaced(Form(mech.sheet.form))}, {counted(mech.sheet.pilot.points, 'Mettle point')}", *notes


def _token(words: Words, unit: int) -> Token:
    battle, mech, design = words.battle, words.battle.mechs[unit], words.design(unit)
    core = mech.sheet.locations[mech.sheet.core]
    return Token(
        tag=words.tag(unit),
        name=design.name,
        side=mech.side,
        hex=hex_on_field(mech),
        facing=mech.facing,
        aim=None,
        down=mech.is_prone,
        destroyed=mech.presence == Presence.DEFEATED,
        acting=unit == battle.decision.unit and not battle.over,
        gauges=(Gauge("core SP", core.sp, core.full_sp), Gauge("core DR", core.armor.dr, max(core.armor.full_dr, 1))),
        parts=tuple(_parts(design, mech.sheet)),
        notes=_notes(battle, unit),
        racks=(_weapons(design, mech),) * bool(design.weapons),
        done=mech.has_gone and battle.active != unit,
        small=mech.sheet.size != Size.MECH,
        unit=unit,
    )


def scene_of(words: Words, name: str) -> Scene:
    battle = words.battle
    shown = [unit for unit, mech in enumerate(battle.mechs) if mech.presence != Presence.ABSENT]
    return Scene(
        title=f"{name}, round {battle.round}" + f", escalation +{battle.escalation}" * (battle.escalation > 0),
        status=status_text(battle, Cause, Question),
        side_names=SIDE_NAMES[:2],
        stride=battle.grid.stride,
        tiles=_tiles(battle),
        tokens=tuple(_token(words, unit) for unit in shown),
        shots=latest_shots(battle, battle.grid, [(one.side, one.last_shot) for one in battle.mechs]),
        key=replace(_KEY, most_cards=battle.unit_count),
        markers=_markers(battle),
        zones=_zones(battle),
    )
