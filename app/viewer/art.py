"""The terrain as pictures. Each of a reel's maps is the one before, with patches where it differs."""

import base64
import io
import math
from typing import Any

from PIL import Image

from mechgym.core.scene import Ground, Hue
from mechgym.envs.drawing.captions import sample_tile
from mechgym.envs.drawing.geometry import Sheet
from mechgym.envs.drawing.legend import draw_sample
from mechgym.envs.drawing.palette import Colour, hue_colour, legible_on, side_colour
from mechgym.envs.drawing.terrain import draw_part_of_terrain
from mechgym.viewer.reel import Reel

_LARGEST_RADIUS, _MOST_PIXELS = 56, 5e6
_HEX_AREA = 1.5 * math.sqrt(3)  # in square radii
_BLOCK = 4  # changed hexes are patched together within so many columns and rows
_MARGIN = 1.5  # in radii: a hex's slopes and roads reach into its neighbours
_QUALITY = 88

_Box = tuple[int, int, int, int]


def _address(image: Image.Image) -> str:
    image.save(picture := io.BytesIO(), "webp", quality=_QUALITY, method=2)
    return f"data:image/webp;base64,{base64.b64encode(picture.getvalue()).decode()}"


def _inks(colour: Colour) -> dict[str, str]:
    return {name: "#{:02x}{:02x}{:02x}".format(*each) for name, each in (("fill", colour), ("ink", legible_on(colour)))}


class Art:
    def __init__(self, reel: Reel) -> None:
        columns, rows = reel.heading.columns, reel.heading.rows
        radius = min(int(math.sqrt(_MOST_PIXELS / (columns * rows * _HEX_AREA))), _LARGEST_RADIUS)
        self._reel, self._sheet = reel, Sheet(columns, rows, radius)
        self._patches: list[list[dict[str, Any]]] = []

    def patches(self, first: int) -> list[list[dict[str, Any]]]:
        """For each map from this one on."""
        for map in range(len(self._patches), len(self._reel.tables.maps)):
            tiles = self._reel.tiles_of(map)
            pictures = ((box, draw_part_of_terrain(tiles, self._sheet, box)) for box in self._changes(map))
            self._patches.append([{"x": box[0], "y": box[1], "address": _address(image)} for box, image in pictures])
        return self._patches[first:]

    def _changes(self, map: int) -> list[_Box]:
        sheet, maps = self._sheet, self._reel.tables.maps
        width, height = (math.ceil(length) for length in sheet.extent)
        blocks: dict[tuple[int, int], list[tuple[float, float]]] = {}
        for hex, (before, now) in enumerate(zip(maps[map - 1], maps[map], strict=True)):
            if before != now:
                row, column = divmod(hex, sheet.columns)
                blocks.setdefault((column // _BLOCK, row // _BLOCK), []).append(sheet.centre(column, row))
        if map == 0 or len(blocks) * _BLOCK**2 > len(maps[map]) / 2:
            return [(0, 0, width, height)]
        margin, spans = _MARGIN * sheet.radius, (zip(*centres, strict=True) for centres in blocks.values())
        return [
            (
                max(int(min(xs) - margin), 0),
                max(int(min(ys) - margin), 0),
                min(int(max(xs) + margin), width),
                min(int(max(ys) + margin), height),
            )
            for xs, ys in spans
        ]

    def style(self) -> dict[str, Any]:
        present = {ground for tile in self._reel.tables.tiles for ground in tile.ground}
        return {
            "radius": self._sheet.radius,
            "extent": self._sheet.extent,
            "sides": [_inks(side_colour(side)) for side in range(len(self._reel.heading.side_names))],
            "hues": {hue.value: _inks(hue_colour(hue)) for hue in Hue},
            "grounds": {each.value: _address(draw_sample(sample_tile(each))) for each in Ground if each in present},
        }
