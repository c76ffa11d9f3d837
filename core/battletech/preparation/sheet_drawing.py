"""Draw mapsheets from a pool of boards, and lay them side by side."""

from typing import Annotated

from mechgym.core.battletech.state import Board, Site, Terrain
from mechgym.core.compiler import I16, I32, Array, Record, Span, rule
from mechgym.core.dice import Dice, Split, below
from mechgym.core.hexes import lay_grid


class Shelf(Record):
    """A run of things in a span, any of which may be drawn."""

    first: I32
    count: I32


class Mapsheet(Record):
    width: I16
    height: I16
    start: I32  # of its hexes, in the atlas's ground
    alike: Shelf  # the sheets of its size and its split


class Atlas(Record):
    across: I16
    down: I16
    shelves: Annotated[Array[Shelf], len(Split)]
    sheets: Span[Mapsheet]
    ground: Span[Terrain]
    sites: Span[Site]  # as `ground`, or none if every sheet is plain


@rule
def draw_from(shelf: Shelf, dice: Dice) -> int:
    return shelf.first + below(dice, shelf.count)


@rule
def _lay_sheet(board: Board, atlas: Atlas, sheet: Mapsheet, corner: int) -> None:
    has_sites = len(atlas.sites) > 0 and len(board.sites) > 0
    for row in range(sheet.height):
        for column in range(sheet.width):
            hex, source = corner + row * board.grid.stride + column, sheet.start + row * sheet.width + column
            board.terrain[hex] = atlas.ground[source]
            if has_sites:
                board.sites[hex] = atlas.sites[source]


@rule
def draw_sheets(board: Board, dice: Dice, atlas: Atlas, split: int) -> None:
    """The first is any of the split's, and the others have its size. They take the board's top left corner."""
    first, stride = atlas.sheets[draw_from(atlas.shelves[split], dice)], board.grid.stride
    lay_grid(board.grid, first.width * atlas.across, first.height * atlas.down, stride)
    _lay_sheet(board, atlas, first, 0)
    for index in range(1, atlas.across * atlas.down):
        corner = index // atlas.across * first.height * stride + index % atlas.across * first.width
        _lay_sheet(board, atlas, atlas.sheets[draw_from(first.alike, dice)], corner)
