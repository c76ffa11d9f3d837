"""The key to a picture's symbols."""

import functools
from collections.abc import Callable

from PIL import Image

from mechgym.core.scene import Ground, Part, Tile
from mechgym.envs.drawing.arrows import Arrow, draw_arrow
from mechgym.envs.drawing.cards import draw_part
from mechgym.envs.drawing.counters import Look, draw_counter
from mechgym.envs.drawing.geometry import Point, corners
from mechgym.envs.drawing.palette import CHALK, TRAY, tile_colour
from mechgym.envs.drawing.pen import Pen, text_width, write
from mechgym.envs.drawing.scenery import draw_scenery

LEGEND_HEIGHT = 72
_ROW = LEGEND_HEIGHT // 2
_ICON, _GAP, _MARGIN = 36, 14, 12
_LETTERS = 13
_HEX_RADIUS, _COUNTER_RADIUS = 16, 8.5

_Icon = Callable[[Image.Image, Point], None]


def _paste_icon(image: Image.Image, pen: Pen, centre: Point) -> None:
    image.paste(pen.finish(), (round(centre[0] - _ICON / 2), round(centre[1] - _ROW / 2)))


def _hex_icon(tile: Tile) -> _Icon:
    def draw(image: Image.Image, centre: Point) -> None:
        pen, middle = Pen((_ICON, _ROW), TRAY), (_ICON / 2, _ROW / 2)
        pen.polygon(corners(middle, _HEX_RADIUS), tile_colour(tile))
        draw_scenery(pen, middle, _HEX_RADIUS, tile, seed=0)
        _paste_icon(image, pen, centre)

    return draw


def _part_icon(outer_share: float, inner_share: float) -> _Icon:
    def draw(image: Image.Image, centre: Point) -> None:
        pen = Pen((_ICON, _ROW), TRAY)
        draw_part(pen, (7, 5, _ICON - 7, _ROW - 5), Part("", 0, 0, outer_share, inner_share))
        _paste_icon(image, pen, centre)

    return draw


def _counter_icon(look: Look) -> _Icon:
    return lambda image, centre: draw_counter(image, centre, _COUNTER_RADIUS, look)


def _arrow_icon(damage: int) -> _Icon:
    return lambda image, at: draw_arrow(image, Arrow((at[0] - 16, at[1]), (at[0] + 14, at[1]), 0, damage))


def _map_entries(grounds: tuple[Ground, ...], layer_names: tuple[str, str]) -> list[tuple[_Icon, str]]:
    return [
        *(
            (_hex_icon(Tile(0, (ground,), 1)), "water (D: depth)" if ground is Ground.WATER else ground.value)
            for ground in grounds
        ),
        (_hex_icon(Tile(2, (), 0)), "hill (L: level)"),
        (_part_icon(0.5, 1), f"half {layer_names[0]}"),
        (_part_icon(0, 0.5), f"half {layer_names[1]}"),
        (_part_icon(0, 0), "lost"),
    ]


def _unit_entries(side_names: tuple[str, ...]) -> list[tuple[_Icon, str]]:
    return [
        *((_counter_icon(Look(side)), name) for side, name in enumerate(side_names)),
        (_counter_icon(Look(0, facing=1)), "facing"),
        (_counter_icon(Look(0, facing=1, aim=2)), "aim"),
        (_counter_icon(Look(0, down=True)), "prone"),
        (_counter_icon(Look(0, destroyed=True)), "destroyed"),
        (_counter_icon(Look(0, acting=True)), "acting"),
        (_arrow_icon(1), "damage"),
        (_arrow_icon(0), "no damage"),
    ]


@functools.lru_cache(maxsize=8)
def draw_legend(
    width: int, grounds: tuple[Ground, ...], side_names: tuple[str, ...], layer_names: tuple[str, str]
) -> Image.Image:
    image = Image.new("RGB", (width, LEGEND_HEIGHT), TRAY)
    for row, entries in enumerate((_map_entries(grounds, layer_names), _unit_entries(side_names))):
        x, y = float(_MARGIN), (row + 0.5) * _ROW
        for icon, name in entries:
            icon(image, (x + _ICON / 2, y))
            write(image, (x + _ICON + 2, y), name, _LETTERS, CHALK)
            x += _ICON + text_width(name, _LETTERS) + _GAP
    return image
