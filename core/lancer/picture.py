"""A battle as a picture shows it."""

import functools
from dataclasses import replace

from mechgym.core.bits import includes
from mechgym.core.errors import counted
from mechgym.core.game import SIDE_NAMES, status_text
from mechgym.core.hexes import NO_HEX
from mechgym.core.lancer.questions import Cause, Question
from mechgym.core.lancer.sheet import is_ready
from mechgym.core.lancer.space import altitude_of, part_count, part_of
from mechgym.core.lancer.state import Battlefield, Body, is_known_to, lancer_of
from mechgym.core.lancer.stats import SHOWN_CONDITIONS, conditions_of
from mechgym.core.lancer.terms import (
    ENEMY,
    EXTRACTION_ZONE,
    LAST_ROUNDS,
    NO_ZONE,
    PLAYERS,
    Condition,
    GearKind,
    Kind,
    Outcome,
    Presence,
    Sitrep,
    Size,
    Stat,
)
from mechgym.core.lancer.wording import Words
from mechgym.core.names import spaced
from mechgym.core.scene import (
    Chip,
    Clock,
    Gauge,
    Ground,
    Hue,
    Key,
    Marker,
    Rack,
    Scene,
    Score,
    Shot,
    Tile,
    Token,
    Trait,
    Zone,
)
from mechgym.core.state import NO_SIDE

_WEAPON, _SYSTEM = Chip("Wpn", Hue.RED), Chip("Sys", Hue.BLUE)


@functools.lru_cache(maxsize=1024)
def _tile(level: int, height: int, hp: int, wreck: int, difficult: bool, dangerous: bool, foliage: bool) -> Tile:
    built = (Ground.WALL if height == 1 else Ground.BUILDING,) * (height > 0)
    rough = (Ground.DEBRIS if wreck else Ground.ROUGH,) * difficult
    return Tile(
        level + height * (height > 1),
        (*built, *rough, *[Ground.HAZARD] * dangerous, *[Ground.LIGHT_WOODS] * foliage),
        0,
        hp,
    )


def _tiles(battle: Battlefield) -> tuple[tuple[Tile, ...], ...]:
    grid, terrain = battle.grid, battle.terrain.as_array()
    fields = ("level", "height", "hp", "wreck", "difficult", "dangerous", "foliage")
    tiles = list(map(_tile, *(terrain[name].tolist() for name in fields)))
    return tuple(tuple(tiles[row * grid.stride :][: grid.columns]) for row in range(grid.rows))


def _known_hex(body: Body, viewer: int) -> int:
    return body.hex if viewer == NO_SIDE or is_known_to(body, viewer) else body.seen


def _zones(battle: Battlefield, viewer: int) -> tuple[Zone, ...]:
    terrain = battle.terrain.as_array()
    is_control = (terrain["zone"] != NO_ZONE) & (terrain["zone"] != EXTRACTION_ZONE)
    is_told = viewer != PLAYERS or (battle.true_zone != NO_ZONE and includes(battle.scouted, battle.true_zone))
    is_true = is_control & (terrain["zone"] == battle.true_zone) & is_told
    areas = (
        ("control zone", is_control & ~is_true, None),
        ("true zone", is_true, ENEMY),
        ("extraction zone", terrain["zone"] == EXTRACTION_ZONE, PLAYERS),
        ("smoke", terrain["smoke"] != 0, None),
    )
    return tuple(Zone(name, frozenset(hexes.nonzero()[0].tolist()), side) for name, hexes, side in areas if hexes.any())


def _marker(body: Body, viewer: int) -> Marker:
    if body.kind == Kind.OBJECTIVE:
        return Marker("objective", body.hex, None, True)
    is_vague = viewer != NO_SIDE and not is_known_to(body, viewer) and body.drift > 0
    return Marker(
        "a mine, somewhere near" if is_vague else "drone, mine or device", _known_hex(body, viewer), body.side
    )


def _markers(battle: Battlefield, viewer: int) -> tuple[Marker, ...]:
    things = list(battle.bodies)[battle.unit_count :]
    return tuple(_marker(body, viewer) for body in things if body.presence == Presence.FIELDED)


def _rack(words: Words, unit: int, name: str, kind: GearKind, sample: Chip) -> Rack:
    sheet, names = lancer_of(words.battle, unit).sheet, words.design(unit).gear
    held = [(title.split()[-1][:8], gear) for title, gear in zip(names, sheet.gear, strict=False) if gear.kind == kind]
    return Rack(
        name, tuple(Chip(text, sample.hue if is_ready(gear) else Hue.GREY, gear.destroyed) for text, gear in held)
    )


def _notes(battle: Battlefield, unit: int) -> tuple[str, ...]:
    body, lancer = battle.bodies[unit], lancer_of(battle, unit)
    if body.presence != Presence.FIELDED:
        return (spaced(Presence(body.presence)),)
    notes = [f"structure {body.structure}, stress {body.stress}"] * (body.kind == Kind.MECH) + [
        name.replace("_", " ") for name in conditions_of(body)
    ]
    notes += [f"{altitude_of(battle, body)} up"] * body.flying + [f"burn {body.burn}"] * (body.burn > 0)
    return (
        *notes,
        *[f"melts down after {counted(lancer.meltdown, 'end')} of its turn"]
        * (lancer.meltdown > 0 and body.kind == Kind.MECH),
    )


def _token(words: Words, unit: int, viewer: int) -> Token:
    battle, body = words.battle, words.battle.bodies[unit]
    is_mech = body.kind == Kind.MECH
    hex = _known_hex(body, viewer) if body.presence in SHOWN_CONDITIONS and body.hex != NO_HEX else None
    racks = (
        _rack(words, unit, "weapons", GearKind.WEAPON, _WEAPON),
        _rack(words, unit, "systems", GearKind.SYSTEM, _SYSTEM),
    )
    return Token(
        tag=words.tag(unit),
        name=words.design(unit).name if is_mech else "pilot",
        side=body.side,
        hex=hex,
        facing=None,
        aim=None,
        down=includes(body.conditions, Condition.PRONE) or includes(body.conditions, Condition.DOWN_AND_OUT),
        destroyed=body.presence in (Presence.WRECKED, Presence.LOST),
        acting=unit == battle.decision.unit and not battle.over,
        gauges=(
            Gauge("HP", body.hp, body.stats[Stat.HP]),
            *[Gauge("heat", body.heat, body.stats[Stat.HEAT_CAP], True)] * is_mech,
        ),
        parts=(),
        notes=_notes(battle, unit),
        racks=tuple(rack for rack in racks if is_mech and rack.chips),
        done=lancer_of(battle, unit).has_gone and battle.active != body.lancer,
        footprint=()
        if hex is None or body.size < Size.TWO
        else tuple(part_of(battle.grid, hex, part) for part in range(part_count(body.size))),
        small=body.size == Size.HALF,
        unit=unit,
        unseen=includes(body.conditions, Condition.HIDDEN),
    )


def _shots(words: Words) -> tuple[Shot, ...]:
    battle = words.battle
    lasts = [(unit, battle.bodies[unit].last_shot) for unit in range(battle.unit_count)]
    latest = max(battle.round - 1, 1, *(last.round for _, last in lasts))
    return tuple(
        Shot(
            battle.bodies[unit].side,
            last.start,
            last.end,
            last.damage,
            f"{words.tag(unit)} at {words.name(last.target)}: {spaced(Outcome(last.outcome))}, {last.damage} damage",
            struck=last.outcome != Outcome.MISS,
        )
        for unit, last in lasts
        if last.round == latest and last.start != last.end
    )


def scene_of(words: Words, name: str, viewer: int) -> Scene:
    battle, last_round = words.battle, LAST_ROUNDS[words.battle.sitrep]
    shown = [
        unit
        for unit in range(battle.unit_count)
        if battle.bodies[unit].kind == Kind.MECH or battle.bodies[unit].presence == Presence.FIELDED
    ]
    chips = (
        (_WEAPON, "weapon"),
        (_SYSTEM, "system"),
        (replace(_WEAPON, hue=Hue.GREY), "spent"),
        (replace(_WEAPON, lost=True), "destroyed"),
    )
    return Scene(
        title=f"{name}, {f'battle {battle.fight + 1}, ' * (battle.fight_count > 1)}round {battle.fight_round}",
        status=status_text(battle, Cause, Question),
        side_names=SIDE_NAMES[:2],
        stride=battle.grid.stride,
        tiles=_tiles(battle),
        tokens=tuple(_token(words, unit, viewer) for unit in shown),
        shots=_shots(words),
        key=Key(
            traits=frozenset({Trait.HILLS, Trait.PRONE, Trait.TURNS}),
            shot_names=("hit", "miss"),
            strength_name="HP",
            chips=chips,
            most_cards=battle.unit_count,
        ),
        markers=_markers(battle, viewer),
        zones=_zones(battle, viewer),
        scores=tuple(
            Score(side, battle.scores[side], "for zones held")
            for side in (PLAYERS, ENEMY)
            if battle.sitrep == Sitrep.CONTROL
        ),
        clock=Clock("rounds left", last_round - max(battle.fight_round, 1) + (not battle.over)) if last_round else None,
    )
