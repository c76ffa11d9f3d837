"""A battle as a picture shows it."""

from dataclasses import replace

from mechgym.core.delta_dust.execution import is_attacking
from mechgym.core.delta_dust.potentials import WOUNDS_A_LIFE
from mechgym.core.delta_dust.questions import Cause, Question
from mechgym.core.delta_dust.state import Battlefield, Unit, is_exposed, is_fielded, is_person, known
from mechgym.core.delta_dust.stats import hex_on_field, named_components
from mechgym.core.delta_dust.terms import Fate, Kind, Presence, Progress, Repair
from mechgym.core.delta_dust.weapons import is_ready, repair_of
from mechgym.core.delta_dust.wording import Words
from mechgym.core.errors import counted
from mechgym.core.game import SIDE_NAMES, status_text
from mechgym.core.names import spaced
from mechgym.core.scene import Chip, Gauge, Ground, Hue, Key, Rack, Scene, Tile, Token, Trait
from mechgym.core.state import NO_SIDE
from mechgym.core.tallies import latest_shots

_ON_A_PLANET = ((), (Ground.LOW_WALL,), (Ground.LIGHT_WOODS,))  # bare, with cover, and with concealment
_IN_SPACE = ((Ground.SPACE,), (Ground.SPACE, Ground.RUBBLE), (Ground.SPACE, Ground.DEBRIS))
_READY = Chip("Wpn", Hue.RED)
_KEY = Key(
    traits=frozenset({Trait.TURNS, Trait.TARGETS}),
    shot_names=("hit", "miss"),
    chips=(
        (_READY, "weapon"),
        (replace(_READY, hue=Hue.GREY), "not ready, or no weapon"),
        (replace(_READY, lost=True), "disabled or worse"),
    ),
)


def _tiles(battle: Battlefield) -> tuple[tuple[Tile, ...], ...]:
    bare, covered, concealed = (Tile(0, ground, 0) for ground in (_IN_SPACE if battle.is_in_space else _ON_A_PLANET))
    rows = battle.terrain.as_array()[["cover", "concealment"]].reshape(battle.grid.rows, -1).tolist()
    return tuple(
        tuple(covered if cover else concealed if concealment else bare for cover, concealment in row) for row in rows
    )


def _notes(unit: Unit) -> tuple[str, ...]:
    if not is_fielded(unit):
        return (spaced(Fate(unit.fate) if unit.presence == Presence.DEFEATED else Presence(unit.presence)),)
    notes = {
        f"{spaced(Kind(unit.sheet.kind))}, positioning {unit.positioning}": True,
        f"altitude {unit.altitude}": unit.altitude,
        "not classified" if unit.is_detected else "not detected": not is_exposed(unit),
        f"dodge +{unit.turn.dodge}": unit.turn.dodge,
        f"parry +{unit.turn.parry}": unit.turn.parry,
        f"{unit.turn.actions} actions": unit.turn.actions > 1,
    }
    return tuple(note for note, holds in notes.items() if holds)


def gauges_of(unit: Unit) -> tuple[Gauge, ...]:
    sheet = unit.sheet
    if is_person(unit):
        return (Gauge("wounds", sheet.pilot.wounds, max(WOUNDS_A_LIFE, sheet.pilot.wounds), True),)
    most_power = sheet.output + sheet.battery
    power = Gauge("power", unit.power, max(most_power, unit.power))
    return Gauge("durability", sheet.durability, sheet.full_durability), *[power] * (most_power > 0)


def as_shown(battle: Battlefield, number: int, viewer: int) -> tuple[Unit, bool]:
    """A unit or its contact, and whether the viewer knows its design."""
    unit = battle.units[number]
    if viewer in (NO_SIDE, unit.side):
        return unit, True
    return known(battle, viewer, number), unit.is_classified


def _chips(words: Words, unit: Unit) -> tuple[Chip, ...]:
    return tuple(
        Chip(
            name.split()[-1][:10] if name.split() else "",
            _READY.hue if is_ready(unit, component) else Hue.GREY,
            repair_of(component) != Repair.WORKING,
        )
        for name, component in named_components(words, unit)
    )


def _token(words: Words, number: int, viewer: int) -> Token:
    battle, truth = words.battle, words.battle.units[number]
    unit, is_known = as_shown(battle, number, viewer)
    is_open = viewer in (NO_SIDE, truth.side) or is_exposed(truth)
    chips = _chips(words, unit) if is_known else ()
    is_aiming = is_open and is_fielded(unit) and unit.progress == Progress.DECLARED and is_attacking(unit)
    return Token(
        tag=words.tag(number),
        name=words.design(number).name if is_known else "contact",
        side=truth.side,
        hex=hex_on_field(unit) if is_open or unit.was_seen else None,
        facing=None,
        aim=None,
        down=False,
        destroyed=unit.presence == Presence.DEFEATED,
        acting=number == battle.decision.unit and not battle.over,
        gauges=gauges_of(unit) if is_known else (),
        parts=(),
        notes=_notes(unit) if is_open or not is_fielded(unit) else _notes_of_contact(unit, truth.is_detected),
        racks=(Rack("components", chips),) * bool(chips),
        done=is_open and unit.progress == Progress.IDLE and battle.decision.question != Question.ALTITUDE,
        target=as_shown(battle, unit.orders.target, viewer)[0].hex if is_aiming else None,
        small=is_known and is_person(unit),
        unit=number,
        unseen=is_fielded(unit) and not truth.is_detected,
    )


def _notes_of_contact(contact: Unit, is_detected: bool) -> tuple[str, ...]:
    if not contact.was_seen:
        return ("never detected",)
    sighting = "not classified" if is_detected else f"last seen {counted(contact.unseen_turns, 'turn')} ago"
    return sighting, *[f"altitude {contact.altitude}"] * (contact.altitude > 0)


def scene_of(words: Words, name: str, viewer: int) -> Scene:
    battle = words.battle
    shots = [(unit.side, as_shown(battle, unit.number, viewer)[0].last_shot) for unit in battle.units]
    return Scene(
        title=f"{name}, turn {battle.round}" + f", action {battle.cycle + 1}" * (battle.cycle > 0 and not battle.over),
        status=status_text(battle, Cause, Question),
        side_names=SIDE_NAMES[:2],
        stride=battle.grid.stride,
        tiles=_tiles(battle),
        tokens=tuple(_token(words, number, viewer) for number in range(battle.unit_count)),
        shots=latest_shots(battle, battle.grid, shots),
        key=replace(_KEY, most_cards=battle.unit_count),
    )
