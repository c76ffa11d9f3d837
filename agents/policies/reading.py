"""What a policy takes from an observation: the situation, and the row of each legal action."""

import enum

from mechgym.core.compiler import F32, I8, I16, I32, Record, Span, rule
from mechgym.core.hexes import NO_HEX


class Table(enum.IntEnum):
    HEXES = 0
    UNITS = 1
    OPTIONS = 2


class Role(enum.IntEnum):
    ABSENT = -1
    ACTING = 0
    FRIEND = 1
    ENEMY = 2


class Shelf(Record):
    """Where a table lies in the observation."""

    start: I32
    first_action: I32
    rows: I32
    features: I32
    length: I32  # of a row as the network takes it


class Sight(Record):
    values: Span[F32]
    mask: Span[I8]
    shelves: Span[Shelf]  # by table
    context_start: I32
    context_length: I32
    present: I16  # the columns of these unit features
    own: I16
    acting: I16
    rings: I16
    around: Span[I32]  # for each hex, those around it, ring by ring


@rule
def table_of(sight: Sight, action: int) -> int:
    return int(action >= sight.shelves[Table.UNITS].first_action) + (
        action >= sight.shelves[Table.OPTIONS].first_action
    )


@rule
def unit_start(sight: Sight, unit: int) -> int:
    return sight.shelves[Table.UNITS].start + unit * sight.shelves[Table.UNITS].features


@rule
def role_of(sight: Sight, unit: int) -> int:
    start = unit_start(sight, unit)
    if sight.values[start + sight.present] == 0.0:
        return Role.ABSENT
    if sight.values[start + sight.acting] != 0.0:
        return Role.ACTING
    return Role.FRIEND if sight.values[start + sight.own] != 0.0 else Role.ENEMY


@rule
def share_in_role(sight: Sight, role: int) -> float:
    """Of each unit, in an average over that role."""
    count = 0
    for unit in range(sight.shelves[Table.UNITS].rows):
        count += role_of(sight, unit) == role
    return 1 / max(count, 1)


@rule
def clear(values: Span[F32], start: int, length: int) -> None:
    for index in range(start, start + length):
        values[index] = 0.0


@rule
def add_share(totals: Span[F32], at: int, values: Span[F32], start: int, length: int, share: float) -> None:
    for index in range(length):
        totals[at + index] += share * values[start + index]


@rule
def read_situation(sight: Sight, situation: Span[F32]) -> None:
    """Averages let one network take any number of units."""
    units = sight.shelves[Table.UNITS]
    clear(situation, 0, len(situation))
    add_share(situation, 0, sight.values, sight.context_start, sight.context_length, 1.0)
    for role in range(Role.ENEMY + 1):
        at, share = sight.context_length + role * units.features, share_in_role(sight, role)
        for unit in range(units.rows):
            if role_of(sight, unit) == role:
                add_share(situation, at, sight.values, unit_start(sight, unit), units.features, share)


@rule
def _read_hex(sight: Sight, hex: int, row: Span[F32]) -> None:
    """A hex beyond the edge counts as 0."""
    hexes, first = sight.shelves[Table.HEXES], hex * 3 * sight.rings * (sight.rings + 1)
    for feature in range(hexes.features):
        row[feature] = sight.values[hexes.start + feature * hexes.rows + hex]
    for ring in range(1, sight.rings + 1):
        at, share = ring * hexes.features, 1 / (6 * ring)
        clear(row, at, hexes.features)
        for index in range(first, first + 6 * ring):
            other = sight.around[index]
            for feature in range(hexes.features if other != NO_HEX else 0):
                row[at + feature] += share * sight.values[hexes.start + feature * hexes.rows + other]
        first += 6 * ring


@rule
def read_row(sight: Sight, action: int, row: Span[F32]) -> None:
    table = table_of(sight, action)
    if table == Table.HEXES:
        _read_hex(sight, action, row)
        return
    shelf = sight.shelves[table]
    start = shelf.start + (action - shelf.first_action) * shelf.features
    for feature in range(shelf.features):
        row[feature] = sight.values[start + feature]
