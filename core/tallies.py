"""What a unit has done, as it is kept for statistics and pictures."""

from collections.abc import Sequence

from mechgym.core.compiler import I16, I32, Record
from mechgym.core.errors import counted
from mechgym.core.game import unit_tag
from mechgym.core.hexes import Grid, label
from mechgym.core.scene import Shot
from mechgym.core.state import State


class Totals(Record):
    attacks: I32
    hits: I32
    damage_dealt: I32
    damage_taken: I32
    kills: I16


class LastShot(Record):
    """Kept for pictures."""

    round: I16
    start: I32
    end: I32
    hits: I16
    damage: I16


def totals_as_data(totals: Totals) -> dict[str, int]:
    return {key: getattr(totals, key) for key in ("damage_dealt", "damage_taken", "attacks", "hits", "kills")}


def latest_shots(battle: State, grid: Grid, units: Sequence[tuple[int, LastShot]]) -> tuple[Shot, ...]:
    """Of this round, or until it has any, of the last. Each unit is given as its side and its last shot."""
    latest, shots = max(battle.round - 1, 1, *(last.round for _, last in units)), []
    for unit, (side, last) in enumerate(units):
        if last.round == latest and last.start != last.end:
            result = f"{counted(last.hits, 'hit')}, {last.damage} damage" if last.hits else "missed"
            text = f"{unit_tag(battle, side, unit)} at {label(last.end, grid.stride)}: {result}"
            shots.append(Shot(side, last.start, last.end, last.damage, text, struck=last.hits > 0))
    return tuple(shots)
