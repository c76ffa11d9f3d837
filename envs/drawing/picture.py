"""A scene as a picture: a heading, the map, a side panel and a legend."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mechgym.core.scene import Scene
from mechgym.envs.drawing.board import Board
from mechgym.envs.drawing.geometry import Sheet
from mechgym.envs.drawing.legend import draw_legend, legend_height
from mechgym.envs.drawing.palette import CHALK, FAINT_CHALK, HIGHLIGHT, TABLE
from mechgym.envs.drawing.panel import draw_panel
from mechgym.envs.drawing.pen import shortened, text_width, write


class _Frame(NamedTuple):
    widest_board: float
    most_cards: float
    width: int
    height: int
    panel_width: int


# A frame depends on the stride and the key alone, which a scenario never changes. Video codecs want multiples of 16.
_FRAMES = (_Frame(18, 3, 1120, 912, 420), _Frame(28, 16, 1456, 1040, 560), _Frame(math.inf, math.inf, 1920, 1344, 640))
_HEADING, _MARGIN = 48, 14
_RULER_WIDTH, _RULER_HEIGHT = 32, 18
_TITLE_LETTERS, _STATUS_LETTERS, _CONDITIONS_LETTERS = 22, 16, 14


def _frame(scene: Scene) -> _Frame:
    return next(
        frame for frame in _FRAMES if scene.stride <= frame.widest_board and scene.key.most_cards <= frame.most_cards
    )


def lay_board(scene: Scene) -> Board:
    """As large as fits, in the middle of the space beside the panel."""
    frame, top = _frame(scene), _HEADING + _RULER_HEIGHT
    width = frame.width - frame.panel_width - _RULER_WIDTH - 2 * _MARGIN
    height = frame.height - legend_height(scene.key) - _MARGIN - top
    sheet = Sheet.fitted(len(scene.tiles[0]), len(scene.tiles), width, height)
    across, down = sheet.extent
    return Board(scene, sheet, (_RULER_WIDTH + int(width - across) // 2, top + int(height - down) // 2))


def _write_heading(image: Image.Image, scene: Scene) -> None:
    title = shortened(scene.title, _TITLE_LETTERS, image.width / 2)
    write(image, (_MARGIN, _HEADING * 0.68), title, _TITLE_LETTERS, CHALK, "ls", bold=True)
    left = 3 * _MARGIN + text_width(title, _TITLE_LETTERS)
    status = shortened(scene.status, _STATUS_LETTERS, image.width - left - _MARGIN)
    foot = _HEADING * (0.86 if scene.conditions else 0.68)
    write(image, (left, foot), status, _STATUS_LETTERS, FAINT_CHALK, "ls", bold=True)
    if scene.conditions:
        conditions = shortened(", ".join(scene.conditions), _CONDITIONS_LETTERS, image.width - left - _MARGIN)
        write(image, (left, _HEADING * 0.42), conditions, _CONDITIONS_LETTERS, HIGHLIGHT, "ls", bold=True)


def draw_picture(scene: Scene) -> NDArray[np.uint8]:
    """Rows of RGB pixels. Every scene of a scenario gives the same size."""
    frame = _frame(scene)
    image = Image.new("RGB", (frame.width, frame.height), TABLE)
    right, legend_top = frame.width - _MARGIN, frame.height - legend_height(scene.key)
    _write_heading(image, scene)
    lay_board(scene).draw(image)
    draw_panel(image, scene, (right - frame.panel_width, _HEADING, right, legend_top - _MARGIN))
    image.paste(draw_legend(scene, frame.width), (0, legend_top))
    return np.array(image)


def draw_board(scene: Scene) -> Image.Image:
    """The map and its legend, with no heading and no cards."""
    frame, board = _frame(scene), lay_board(scene)
    width, legend_top = frame.width - frame.panel_width - _MARGIN, frame.height - legend_height(scene.key)
    image = Image.new("RGB", (width, frame.height), TABLE)
    board.draw(image)
    image.paste(draw_legend(scene, width), (0, legend_top))
    return image
