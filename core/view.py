"""What a game writes an observation through. It names features; the view knows where they go."""

from mechgym.core.compiler import F32, I8, I16, I32, I64, Record, Span, rule
from mechgym.core.decisions import WAIT, Actions, action_of
from mechgym.core.state import State

UNOBSERVED = -1


class Column(Record):
    start: I32  # within one battle's table, or UNOBSERVED
    per_unit: float  # one over the feature's scale


class Sheet(Record):
    """One array of the observation, for all the battles of a frame."""

    size: I64  # numbers a battle
    row_step: I64
    start: I64  # of the battle that is being written
    columns: Span[Column]  # by the feature's enum value


class View(Record):
    values: Span[F32]
    masks: Span[I8]
    frame_rows: I64
    previews: bool
    side: I8  # whose view this is
    deciding: bool  # whether the open decision is theirs
    first_unit: I16
    actions: Actions
    hexes: Sheet
    units: Sheet
    options: Sheet
    context: Sheet
    questions: Sheet  # more columns of the context


@rule
def _put_at(view: View, sheet: Sheet, offset: int, feature: int, value: float) -> None:
    column = sheet.columns[feature]
    if column.start != UNOBSERVED:
        scaled = value * column.per_unit
        capped = scaled if scaled < 1.0 else 1.0
        view.values[sheet.start + column.start + offset] = capped if capped > -1.0 else -1.0


@rule
def _put(view: View, sheet: Sheet, row: int, feature: int, value: float) -> None:
    _put_at(view, sheet, row * sheet.row_step, feature, value)


@rule
def put_hex(view: View, hex: int, feature: int, value: float) -> None:
    _put_at(view, view.hexes, hex, feature, value)


@rule
def put_plane(view: View, feature: int, values: Span[I8], first: int) -> None:
    """A value for every hex. Testing before the loop lets the compiler write several at once."""
    if view.hexes.columns[feature].start != UNOBSERVED:
        for hex in range(view.actions.hex_count):
            put_hex(view, hex, feature, values[first + hex])


@rule
def put_unit(view: View, unit: int, feature: int, value: float) -> None:
    row = unit - view.first_unit
    _put(view, view.units, row + view.actions.unit_count if row < 0 else row, feature, value)


@rule
def put_option(view: View, option: int, feature: int, value: float) -> None:
    _put(view, view.options, view.actions.row_of_option[option], feature, value)


@rule
def put_context(view: View, feature: int, value: float) -> None:
    _put(view, view.context, 0, feature, value)


@rule
def _open_sheet(view: View, sheet: Sheet, first: int, row: int) -> int:
    """Blank one battle's part of an array that begins at `first`. Returns where the array ends."""
    start = first + row * sheet.size
    sheet.start = start
    for index in range(start, start + sheet.size):
        view.values[index] = 0.0
    return first + view.frame_rows * sheet.size


@rule
def open_view(view: View, battle: State, row: int, side: int, idle: bool) -> None:
    """Turn to a row of the frame, and write what is the same in every game: the mask and the question."""
    view.side, view.first_unit = side, battle.first_units[side]
    view.deciding = side == battle.decision.side and not (idle or battle.over)
    end = _open_sheet(view, view.hexes, 0, row)
    end = _open_sheet(view, view.units, end, row)
    end = _open_sheet(view, view.options, end, row)
    _open_sheet(view, view.context, end, row)
    view.questions.start = view.context.start
    if view.deciding:
        _put(view, view.questions, 0, battle.decision.question, 1.0)
    _write_mask(view, battle, row)


@rule
def _write_mask(view: View, battle: State, row: int) -> None:
    actions = view.actions
    size = actions.hex_count + actions.unit_count + actions.option_count
    start = row * size
    for index in range(start, start + size):
        view.masks[index] = 0
    if view.deciding:
        for position in range(battle.decision.count):
            view.masks[start + action_of(actions, battle, battle.choices[position])] = 1
    else:
        view.masks[start + action_of(actions, battle, WAIT)] = 1
