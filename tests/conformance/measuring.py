"""Tools for the games' modules. Geometry is by trigonometry on the printed map, not by the engine's steps."""

import math

from tests.envs.playing import question_of


def when_asked(*questions, but=()):
    """Make a measure give 0 at other questions, for actions that are not legal, and for the options in `but`."""

    def decorate(measure):
        def where_it_applies(battle, pick):
            applies = question_of(battle) in questions and battle.encode(pick) in battle.legal_actions()
            return measure(battle, pick) if applies and pick.value not in but else 0

        return where_it_applies

    return decorate


def is_asked(battle, unit, question):
    return battle.acting_unit == unit and question_of(battle) == question


def happened(battle, unit, *kinds):
    return [event.values for event in battle.events() if event.unit == unit and event.kind in kinds]


def in_tables(tables, **measures):
    return {(table, name): measure for table in tables.split() for name, measure in measures.items()}


def centre(grid, hex):
    row, column = divmod(hex, grid.stride)
    return column, row + column % 2 / 2


def distance(grid, start, end):
    (x, y), (to_x, to_y) = centre(grid, start), centre(grid, end)
    return max(abs(to_x - x), abs(to_y - y) + abs(to_x - x) / 2)


def off_facing(grid, start, facing, end):
    """How far a hex lies from straight ahead: two for every 30 degrees, and odd between those lines."""
    if start == end:
        return None
    (x, y), (to_x, to_y) = centre(grid, start), centre(grid, end)
    degrees = math.degrees(math.atan2((to_x - x) * math.sqrt(3) / 2, y - to_y)) - 60 * facing
    sectors = round(abs((degrees + 180) % 360 - 180) / 30, 6)
    return math.floor(sectors) + math.ceil(sectors)
