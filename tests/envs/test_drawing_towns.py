"""Roads, bridges, buildings, fire and weather in pictures and in text."""

import itertools
from dataclasses import replace

import numpy as np
import pytest

from mechgym.core.scene import Ground, Tile, Zone
from mechgym.envs.drawing.legend import draw_legend
from mechgym.envs.drawing.palette import TRAY
from mechgym.envs.drawing.picture import draw_picture, lay_board
from mechgym.envs.drawing.text import draw_text
from tests.envs.scenes import HOME, HOSTILE, KEY, STRIDE, changed, changed_near, grey, scene

HOUSE = Tile(0, (Ground.MEDIUM_BUILDING,), 0, 40, 2)
VARIED = replace(KEY, has_varied_ground=True, strength_name="CF")
BESIDE_HOME = (HOME - STRIDE, HOME + 1, HOME + STRIDE + 1, HOME + STRIDE, HOME + STRIDE - 1, HOME - 1)


def town(tile, **changes):
    return scene(terrain={(3, 3): tile}, key=VARIED, **changes)


def shade_towards(shown, way):
    """Just inside a hexside of HOME."""
    board = lay_board(shown)
    x, y = np.average([board.centre(HOME), board.centre(BESIDE_HOME[way])], axis=0, weights=(0.53, 0.47))
    return grey(draw_picture(shown))[round(y), round(x)]


@pytest.mark.parametrize("way", range(6))
@pytest.mark.parametrize(
    ("ground", "field"), [(Ground.ROAD, "road"), (Ground.BRIDGE, "joins"), (Ground.HARDENED_BUILDING, "joins")]
)
def test_works__reach_only_the_hexside_that_their_tile_gives(ground, field, way):
    shown = town(Tile(0, (ground,), 0, **{field: 1 << way}))
    assert [each for each in range(6) if shade_towards(shown, each) < 130] == [way]


def test_building__shows_its_figures_and_what_has_befallen_it_without_colour():
    marks = (Ground.WEAKENED, Ground.PIT, Ground.FIRE, Ground.LIGHT_SMOKE, Ground.HEAVY_SMOKE, Ground.LIT)
    tiles = [HOUSE, replace(HOUSE, height=3), replace(HOUSE, strength=31)]
    tiles += [replace(HOUSE, ground=(*HOUSE.ground, mark)) for mark in marks]
    assert all(len(changed_near(town(HOUSE), town(tile), HOME)) >= 8 for tile in tiles[1:])
    assert len({draw_text(town(tile), colour=False).split(" 06 /")[0] for tile in tiles}) == len(tiles)


def test_text__a_street():
    terrain = {
        (0, 0): replace(HOUSE, ground=(Ground.FIRE, Ground.MEDIUM_BUILDING)),
        (1, 0): Tile(0, (Ground.ROAD, Ground.LIGHT_SMOKE), 0),
        (2, 0): Tile(-1, (Ground.WATER, Ground.BRIDGE), 1, 90, 1),
        (3, 0): Tile(0, (Ground.HARDENED_BUILDING,), 0, 120, 12),
    }
    zones = (Zone("objective", frozenset({3}), None, special=True),)
    shown = scene(columns=4, rows=1, terrain=terrain, key=VARIED, zones=zones, conditions=("dusk", "storm"))
    assert draw_text(shown, colour=False).startswith(
        r"""skirmish, turn 3, dusk, storm
blue moves

     01  02  03  04
     ___     ___
 01 /m2F\___/)1(\___
    \40_/= o\90_+X12\
        \___/   \120/
"""
    )


def test_conditions__are_written_in_the_heading_and_stay_text():
    stormy = scene(conditions=("storm", HOSTILE))
    assert 0 < changed(scene(), stormy)[:, 1].max() < lay_board(stormy).centre(0)[1]
    assert "\x1b" not in draw_text(stormy, colour=False)


def test_legend__has_room_for_every_ground_of_a_battlefield():
    elsewhere = {Ground.WALL, Ground.LOW_WALL, Ground.TREE, Ground.BUILDING, Ground.LADDER, Ground.ROOF, Ground.DEBRIS}
    grounds = [ground for ground in Ground if ground not in elsewhere | {Ground.HAZARD, Ground.SPACE}]
    places = itertools.product(range(STRIDE), range(7))
    terrain = {place: Tile(0, (ground,), 0, 40, 2) for place, ground in zip(places, grounds, strict=False)}
    shown = scene(terrain=terrain, key=VARIED, zones=(Zone("objective", frozenset({0}), None),))
    legend = np.array(draw_legend(shown, draw_picture(shown).shape[1]))
    assert (legend[:, -3:] == TRAY).all()
