"""Copy maps into the records that the rules play on."""

import dataclasses

from mechgym.core.battletech.files.board_file import BoardMap
from mechgym.core.battletech.files.terrain_names import Ground
from mechgym.core.battletech.state import Board
from mechgym.core.battletech.terms import PLANES
from mechgym.core.hexes import lay_grid
from mechgym.core.state import NO_SIDE


def board_counts(width: int, height: int, has_sites: bool, prefix: str = "") -> dict[str, int]:
    """The room that a `Board` needs behind it."""
    per_hex = {"grid.cells": 1, "terrain": 1, "sites": int(has_sites), "exits": 1, "planes": PLANES}
    return {prefix + span: count * width * height for span, count in per_hex.items()}


def lay_board(board: Board, width: int, height: int, drawn: BoardMap | None) -> None:
    """Without a map, the board is flat and bare."""
    lay_grid(board.grid, width, height, width)
    terrain = board.terrain.as_array()
    terrain["holder"] = NO_SIDE
    if drawn is not None:
        for field in dataclasses.fields(Ground):
            terrain[field.name] = [getattr(ground, field.name) for ground in drawn.hexes]
