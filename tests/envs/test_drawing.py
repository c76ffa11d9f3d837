import math
from dataclasses import replace

import numpy as np
import pytest

from mechgym.core.scene import Gauge, Ground, Key, Part, Shot, Tile
from mechgym.envs.drawing.geometry import Sheet
from mechgym.envs.drawing.palette import side_colour, tile_colour
from mechgym.envs.drawing.picture import draw_picture, lay_board
from mechgym.envs.drawing.terrain import draw_terrain
from mechgym.envs.drawing.text import draw_text
from tests.envs.scenes import CLEAR, HOME, HOSTILE, STRIDE, STYLE, changed, changed_near, grey, scene, unit

TERRAINS = [
    CLEAR,
    *(Tile(level, (), 0) for level in (-1, 1, 2)),
    *(Tile(0, (Ground.WATER,), depth) for depth in (1, 2)),
    *(Tile(0, (ground,), 0) for ground in Ground if ground is not Ground.WATER),
]


def army(count, columns):
    tokens = [unit(tag=f"U{index}", side=index % 2, hex=index) for index in range(count)]
    shots = tuple(Shot(index % 2, index, count - 1 - index, index % 3, "fires") for index in range(count))
    return scene(*tokens, columns=columns, rows=columns + 1, shots=shots)


def test_picture__is_a_fresh_rgb_array_that_does_not_vary():
    first = draw_picture(scene(unit()))
    kept = first.copy()
    first[:] = 0
    draw_terrain.cache_clear()
    assert (kept.dtype, kept.ndim, kept.shape[2]) == (np.uint8, 3, 3)
    assert np.array_equal(draw_picture(scene(unit())), kept)


def test_picture__keeps_its_size_whatever_happens_in_a_scenario():
    scenes = [
        scene(),
        scene(unit(hex=None, facing=None, gauges=(), parts=())),
        scene(unit(name="long " * 99, notes=("note",) * 99), title="title " * 99, status="status " * 99),
        scene(columns=5, rows=3, stride=STRIDE),
        army(24, STRIDE),
    ]
    ((height, width, _),) = {draw_picture(each).shape for each in scenes}
    assert height % 16 == width % 16 == 0


@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (16, 17), (24, 22), (250, 2), (2, 250), (160, 170)])
def test_picture__shows_the_last_hex_of_any_board_in_a_bounded_frame(columns, rows):
    last = scene(unit(hex=columns * rows - 1, tag=""), columns=columns, rows=rows)
    picture, (x, y) = draw_picture(last), lay_board(last).centre(columns * rows - 1)
    assert max(picture.shape) <= 1920
    assert tuple(picture[round(y), round(x)]) == side_colour(0)


@pytest.mark.parametrize("count", [2, 8, 24, 50])
def test_picture__shows_the_gauges_of_every_unit(count):
    before = army(count, 16)
    hot = replace(before.tokens[-1], gauges=(Gauge("armor", 30, 60), Gauge("heat", 30, 30, rising_is_bad=True)))
    assert len(changed(before, replace(before, tokens=(*before.tokens[:-1], hot)))) > 20


def test_picture__counts_the_units_that_it_has_no_room_for():
    crowd = scene(*[unit(hex=None)] * 200)
    assert len(changed(crowd, replace(crowd, tokens=crowd.tokens * 2))) > 0


def test_hexes__even_labelled_columns_sit_half_a_hex_lower():
    board = lay_board(scene())
    first, second, third, below = (board.centre(hex) for hex in (0, 1, 2, STRIDE))
    assert first[0] == below[0] < second[0] < third[0]
    assert first[1] == third[1] < below[1]
    assert second[1] == pytest.approx((first[1] + below[1]) / 2)


@pytest.mark.parametrize("column", [2, 3])
@pytest.mark.parametrize("facing", range(6))
def test_hexes__a_neighbour_lies_in_the_direction_of_its_facing(column, facing):
    sheet = Sheet(8, 8, radius=1)
    across, down = np.subtract(sheet.centre(*sheet.beside(column, 3, facing)), sheet.centre(column, 3))
    assert (across, -down) == pytest.approx(
        (math.sqrt(3) * math.sin(facing * math.pi / 3), math.sqrt(3) * math.cos(facing * math.pi / 3))
    )


def test_terrain__is_found_by_stride_on_a_padded_board():
    hill = Tile(2, (), 0)
    padded = scene(terrain={(3, 2): hill}, stride=12)
    x, y = lay_board(padded).centre(2 * 12 + 3)
    assert tuple(draw_picture(padded)[round(y), round(x)]) == tile_colour(hill)
    assert "0403 facing N, level 2" in draw_text(replace(padded, tokens=(unit(hex=2 * 12 + 3),)))


def test_terrain__every_kind_differs_from_every_other_without_colour():
    sheet = Sheet(1, 1, radius=24)
    hexes = [grey(np.array(draw_terrain(((tile,),), sheet))) for tile in TERRAINS]
    # Against each hex's own shade, so that only symbols and numbers count.
    marks = [abs(hex - grey(np.array(tile_colour(tile)))) > 25 for hex, tile in zip(hexes, TERRAINS, strict=True)]
    assert all((mark != other).sum() >= 8 for index, mark in enumerate(marks) for other in marks[:index])
    maps = {draw_text(scene(terrain={(0, 0): tile}), colour=False).split(" 02 /")[0] for tile in TERRAINS}
    assert len(maps) == len(TERRAINS)


def test_terrain__a_contour_runs_only_between_levels():
    hill = scene(terrain={(2, 2): Tile(1, (), 0), (2, 3): Tile(1, (), 0)})
    picture, board = grey(draw_picture(hill)), lay_board(hill)

    def under(row):
        x, y = np.mean([board.centre(each * STRIDE + 2) for each in (row, row + 1)], axis=0)
        return picture[round(y), round(x)]

    assert max(under(1), under(3)) < min(under(0), under(2)) - 50


def test_terrain__is_drawn_once_and_left_clean():
    draw_terrain.cache_clear()
    empty = draw_picture(scene())
    draw_picture(scene(unit()))
    assert np.array_equal(draw_picture(scene()), empty)
    assert draw_terrain.cache_info().misses == 1


@pytest.mark.parametrize("direction", range(6))
@pytest.mark.parametrize("field", ["facing", "aim"])
def test_counter__points_its_way(field, direction):
    bare = unit(facing=None)
    across, down = changed_near(scene(bare), scene(replace(bare, **{field: direction})), HOME).mean(axis=0)
    assert abs((math.degrees(math.atan2(across, -down)) - 60 * direction + 180) % 360 - 180) < 10


@pytest.mark.parametrize("change", [{"side": 1}, {"down": True}, {"destroyed": True}, {"acting": True}, {"tag": "R7"}])
def test_counter__shows_its_state_without_colour(change):
    assert len(changed_near(scene(unit()), scene(unit(**change)), HOME)) > 100


def test_counter__does_not_hide_another_in_its_hex():
    top = unit(tag="B1")
    assert len(changed_near(scene(unit(), top), scene(unit(tag="B7"), top), HOME)) > 20


@pytest.mark.parametrize(
    "change",
    [
        {"name": "Heron"},
        {"notes": ("shut down",)},
        {"parts": (*unit().parts[:2], Part("RA", 2, 1, 0.5, 1))},
        {"parts": (*unit().parts[:2], Part("RA", 2, 1, 1, 0.5))},
        {"parts": (*unit().parts[:2], Part("RA", 2, 1, 0, 0))},
    ],
)
def test_record__shows_in_both_drawings_without_colour(change):
    before, after = scene(unit()), scene(unit(**change))
    assert len(changed(before, after)) > 30
    assert draw_text(before, colour=False) != draw_text(after, colour=False)


def test_shot__is_solid_if_it_did_damage_and_dashed_if_not():
    quiet = scene(unit(hex=2), unit(hex=6 * STRIDE + 2, side=1))
    (x, top), (_, bottom) = (lay_board(quiet).centre(row * STRIDE + 2) for row in (1, 3))

    def inked_share(damage):
        picture = draw_picture(replace(quiet, shots=(Shot(0, 2, 6 * STRIDE + 2, damage, ""),)))
        lane = picture[round(top) : round(bottom), round(x) - 10 : round(x) + 10].astype(int)
        return (abs(lane - side_colour(0)).sum(axis=2) < 90).any(axis=1).mean()

    assert inked_share(12) == 1
    assert 0.3 < inked_share(0) < 0.8


def test_odd_values__are_drawn():
    odd = unit(name=HOSTILE + "é機", side=7, gauges=(Gauge("none", 0, 0), Gauge("over", 9, 3), Gauge("under", -4, 3)))
    strange = scene(odd, terrain={(0, 0): Tile(-10, tuple(Ground), 12)}, shots=(Shot(7, HOME, HOME, 5, ""),))
    strange = replace(strange, side_names=tuple("abcdefgh"))
    assert draw_picture(strange).shape == draw_picture(scene()).shape
    assert "over [##########] 9/3" in draw_text(strange, colour=False)
    assert "under [..........] -4/3" in draw_text(strange, colour=False)


def test_text__a_small_battle():
    hurt = (Part("H", 1, 0, 1, 1), Part("LA", 0, 1, 0, 0), Part("RA", 2, 1, 0.25, 0.999))
    battle = scene(
        unit(hex=1, facing=2, aim=3, acting=True, parts=hurt, notes=("run 3",)),
        unit(tag="R0", side=1, hex=4, down=True, gauges=()),
        unit(tag="R1", side=1, hex=7, destroyed=True),
        columns=4,
        rows=2,
        terrain={(0, 0): Tile(2, (Ground.HEAVY_WOODS,), 0), (1, 0): Tile(1, (), 0), (2, 1): TERRAINS[5]},
        shots=(Shot(0, 1, 7, 9, "B0 at R1: hit for 9"),),
    )
    assert (
        draw_text(battle, colour=False)
        == r"""skirmish, turn 3
blue moves

     01  02  03  04
     ___     ___
 01 /TTT\___/   \___
    \_2_[B0 ]___/   \
 02 /r0 \SE1/~2~\___/
    \N__/   \___/R1 \
        \___/   \XX_/
TTT heavy woods   ~1~ water, by depth   _2_ level
under a tag: facing and level   [ ] acting   lower case: prone   XX destroyed

blue
> B0  Kiln: 0201 facing SE, aiming S, level 1, run 3
      armor [#####.....] 30/60    heat [##........] 6
      % armor/structure:  LA lost  RA 25/99

red
  R0  Kiln: 0102 facing N
  R1  Kiln: destroyed, 0402

latest attacks
  B0 at R1: hit for 9
"""
    )


def test_text__colour_adds_nothing_but_styles():
    battle = scene(unit(), terrain={(index, 0): tile for index, tile in enumerate(TERRAINS)})
    assert STYLE.search(draw_text(battle))
    assert STYLE.sub("", draw_text(battle)) == draw_text(battle, colour=False)
    assert draw_text(battle, colour=False).isascii()


def test_text__a_living_unit_shows_above_a_wreck():
    text = draw_text(scene(unit(), unit(tag="R0", destroyed=True)), colour=False)
    assert "/B0 \\" in text
    assert "/R0 \\" not in text


@pytest.mark.parametrize("colour", [False, True])
def test_text__users_words_cannot_control_the_terminal(colour):
    def drawn(words):
        gauges, parts = (Gauge(words, 1, 2),), (Part(words, 0, 0, 0.5, 1),)
        token = unit(tag=words, name=words, notes=(words,), gauges=gauges, parts=parts)
        names = {"title": words, "status": words, "side_names": (words,), "key": Key(layer_names=(words, words))}
        return draw_text(scene(token, shots=(Shot(0, 0, 1, 1, words),), **names), colour)

    text = STYLE.sub("", drawn(HOSTILE)) if colour else drawn(HOSTILE)
    assert all(line.isprintable() for line in text.split("\n"))
    assert text.count("\n") == drawn("Kiln").count("\n")
    assert "Ki[2Jln]0;title31m second" in text
    assert "Kürassier 機" in drawn("Kürassier 機")


def test_text__a_big_board_is_an_overview_with_its_units():
    lines = draw_text(scene(unit(hex=160 * 170 - 1), columns=160, rows=170), colour=False).splitlines()
    assert len(lines) < 70
    assert max(map(len, lines)) <= 110
    assert next(line for line in lines if line.startswith("169")).endswith("B0")
    assert any("160170 facing N" in line for line in lines)
