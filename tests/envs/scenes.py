"""Make scenes by hand, and compare their pictures."""

import math
import re
from dataclasses import replace

import numpy as np

from mechgym.core.scene import Gauge, Key, Part, Scene, Tile, Token, Trait
from mechgym.envs.drawing.picture import draw_picture, lay_board

CLEAR = Tile(0, (), 0)
KEY = Key(frozenset({Trait.HILLS, Trait.FACING, Trait.AIM, Trait.PRONE}), layer_names=("armor", "structure"))
STYLE = re.compile(r"\x1b\[[0-9;]*m")
HOSTILE = "Ki\x1b[2Jln\x1b]0;title\x07\x9b31m\r\nsecond\u202e\x00"
STRIDE = 8
HOME = 3 * STRIDE + 3  # hex 0404


def unit(**changes):
    gauges = (Gauge("armor", 30, 60), Gauge("heat", 6, 30, rising_is_bad=True))
    parts = (Part("H", 1, 0, 1, 1), Part("LA", 0, 1, 1, 1), Part("RA", 2, 1, 1, 1))
    return replace(Token("B0", "Kiln", 0, HOME, 0, None, False, False, False, gauges, parts, ()), **changes)


def scene(*tokens, columns=STRIDE, rows=7, terrain=None, **changes):
    """`terrain` maps a column and row, from 0, to a tile."""
    tiles = tuple(tuple((terrain or {}).get((column, row), CLEAR) for column in range(columns)) for row in range(rows))
    return replace(Scene("skirmish, turn 3", "blue moves", ("blue", "red"), columns, tiles, tokens, (), KEY), **changes)


def grey(picture):
    return picture @ np.array([0.299, 0.587, 0.114])


def changed(first, second):
    """The x and y of the pixels that differ plainly, even without colour."""
    return np.argwhere(abs(grey(draw_picture(first)) - grey(draw_picture(second))) > 25)[:, ::-1]


def changed_near(first, second, hex):
    """Those within a hex's width of its centre, measured from there."""
    board = lay_board(first)
    offsets = changed(first, second) - board.centre(hex)
    return offsets[np.hypot(*offsets.T) < math.dist(board.centre(0), board.centre(first.stride))]
