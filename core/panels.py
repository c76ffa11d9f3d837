"""A unit's record sheet, as panels in terms that suit every game.

Replays store these, so a new field needs a default, and no name may change.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from mechgym.core.scene import Gauge, Rack


@dataclass(frozen=True)
class Plate:
    """One location of a damage diagram, on a grid of five columns. Its layers are from the outside in."""

    name: str
    column: int
    row: int
    layers: tuple[Gauge, ...]
    lost: bool


@dataclass(frozen=True)
class Line:
    cells: tuple[str, ...]
    lost: bool = False


@dataclass(frozen=True)
class Panel:
    """It shows whichever of these it has. Those with lines and no `header` are narrow, and stand side by side."""

    title: str
    figures: tuple[tuple[str, str], ...] = ()
    gauges: tuple[Gauge, ...] = ()
    plates: tuple[Plate, ...] = ()
    racks: tuple[Rack, ...] = ()
    header: tuple[str, ...] = ()
    lines: tuple[Line, ...] = ()


def figures_of(values: Mapping[str, object]) -> tuple[tuple[str, str], ...]:
    return tuple((name, str(value)) for name, value in values.items())


def line_of(*cells: object, lost: bool = False) -> Line:
    return Line(tuple(map(str, cells)), bool(lost))


def listing(title: str, header: Sequence[str], lines: Iterable[Line]) -> list[Panel]:
    """None, if it would be empty."""
    listed = tuple(lines)
    return [Panel(title, header=tuple(header), lines=listed)] * bool(listed)


def holding(conditions: Mapping[str, object]) -> str:
    return ", ".join(name for name, holds in conditions.items() if holds)
