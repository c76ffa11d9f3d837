"""What only some games draw: structures, objectives, zones, scores, chips and badges."""

from dataclasses import replace

import pytest

from mechgym.core.scene import Badge, Chip, Clock, Ground, Hue, Key, Marker, Rack, Score, Shot, Tile, Trait, Zone
from mechgym.envs.drawing.legend import draw_legend, legend_height
from mechgym.envs.drawing.palette import side_colour
from mechgym.envs.drawing.picture import draw_picture, lay_board
from mechgym.envs.drawing.text import draw_text
from tests.envs.scenes import HOME, HOSTILE, STRIDE, STYLE, changed, changed_near, grey, scene, unit

GUN, WHITE = Chip("2Rd", Hue.RED), Chip("W", Hue.WHITE)
SYSTEMS, HAND = Rack("dice", (GUN, WHITE)), Rack("in hand", (Chip("W6", Hue.WHITE), Chip("R2", Hue.RED)))
GUARD, SPOT = Badge("guard", 4, Hue.BLUE), Badge("spot", 3, Hue.YELLOW, on_right=True)
KEY = Key(frozenset({Trait.TURNS, Trait.TARGETS}), chips=((GUN, "gun"),), badges=(GUARD, SPOT), most_cards=12)
WALL = Tile(0, (Ground.WALL,), 0, 12)
SIDES = ("blue", "red", "green", "yellow", "violet")


def frame(**changes):
    return unit(**{"facing": None, "gauges": (), "parts": (), "racks": (SYSTEMS,), **changes})


def table(*tokens, **changes):
    return scene(*tokens, **{"key": KEY, **changes})


def text(shown):
    return draw_text(shown, colour=False)


def all_differ_at_home(scenes):
    pairs = [(first, second) for index, first in enumerate(scenes) for second in scenes[:index]]
    return all(len(changed_near(*pair, HOME)) > 30 for pair in pairs) and len(set(map(text, scenes))) == len(scenes)


def test_structures__show_their_strength_level_and_fittings_without_colour():
    building = Tile(1, (Ground.BUILDING,), 0, 12)
    tiles = [
        WALL,
        replace(WALL, strength=6),
        replace(WALL, strength=6000),
        building,
        replace(building, level=2),
        replace(building, ground=(Ground.BUILDING, Ground.LADDER)),
        replace(building, ground=(Ground.BUILDING, Ground.HAZARD)),
    ]
    assert all_differ_at_home([table(terrain={(3, 3): tile}) for tile in tiles])


def test_structures__a_wall_runs_on_into_the_next_hex():
    bare, walled = table(), table(terrain={(3, 2): WALL, (3, 3): WALL})
    (x, above), (_, below) = (lay_board(bare).centre(hex) for hex in (HOME - STRIDE, HOME))
    joint = round((above + below) / 2) + 3, round(x) + 6
    assert grey(draw_picture(walled))[joint] < grey(draw_picture(bare))[joint] - 40


def test_structures__a_tree_shows_on_the_largest_board():
    bare = table(columns=160, rows=160)
    wooded = table(columns=160, rows=160, terrain={(3, 3): Tile(0, (Ground.TREE,), 0, 6)})
    assert len(changed_near(bare, wooded, 3 * 160 + 3)) > 10


def test_markers__differ_by_holder_and_kind_and_from_a_unit_without_colour():
    markers = [Marker("station", HOME, side, special) for side in (None, 0, 1) for special in (False, True)]
    assert all_differ_at_home([table(), table(frame()), *(table(markers=(marker,)) for marker in markers)])


def test_markers__show_above_a_wreck():
    marker = Marker("station", HOME, 0, special=True)
    assert "/*B*\\" in text(table(frame(destroyed=True), markers=(marker,)))


def test_zones__are_outlined_each_in_its_own_way():
    here, elsewhere = (Zone("perimeter", frozenset({hex}), 1) for hex in (HOME, 0))
    assert all_differ_at_home([table(zones=zones) for zones in ((elsewhere,), (here,), (elsewhere, here))])


def test_counter__shows_its_badges_and_whether_it_has_gone_without_colour():
    badges = [(GUARD,), (replace(GUARD, value=3),), (SPOT,), (replace(SPOT, value=4),), (GUARD, SPOT)]
    assert all_differ_at_home([table(frame()), table(frame(done=True)), *(table(frame(badges=b)) for b in badges)])


def test_counter__each_of_five_sides_differs_without_colour():
    scenes = [table(frame(side=side, tag=""), side_names=SIDES) for side in range(len(SIDES))]
    assert all(len(changed_near(each, other, HOME)) > 100 for i, each in enumerate(scenes) for other in scenes[:i])


def test_target__is_in_its_sights():
    assert len(changed_near(table(frame(hex=0)), table(frame(hex=0, target=HOME)), HOME)) > 100


def test_shot__that_struck_the_ground_is_solid_and_does_not_fade():
    shot = Shot(0, 2, 6 * STRIDE + 2, 0, "", struck=True, at_ground=True)
    shown = table(frame(hex=2), shots=(shot,))
    (x, top), (_, bottom) = (lay_board(shown).centre(row * STRIDE + 2) for row in (1, 4))
    lane = draw_picture(shown)[round(top) : round(bottom), round(x) - 10 : round(x) + 10].astype(int)
    assert (abs(lane - side_colour(0)).sum(axis=2) < 90).any(axis=1).all()


@pytest.mark.parametrize("count", [1, 5])
@pytest.mark.parametrize(
    "change",
    [
        {"racks": (Rack("dice", (replace(GUN, lost=True), WHITE)), HAND)},
        {"racks": (SYSTEMS, Rack("in hand", (HAND.chips[0], Chip("R5", Hue.RED))))},
        {"notes": ("target R0",)},
        {"badges": (GUARD,)},
        {"done": True},
    ],
)
def test_card__shows_everything_even_among_five_full_companies(change, count):
    tokens = [frame(side=side, hex=None, racks=(SYSTEMS, HAND)) for side in range(len(SIDES)) for _ in range(count)]
    scores = tuple(Score(side, 20, "") for side in range(len(SIDES)))
    before = table(*tokens, side_names=SIDES, scores=scores, key=replace(KEY, most_cards=len(tokens)))
    after = replace(before, tokens=(*tokens[:-1], replace(tokens[-1], **change)))
    assert len(changed(before, after)) > 10
    assert text(before) != text(after)


def test_card__has_room_for_gauges_as_well_as_racks():
    both = unit(racks=(SYSTEMS,))
    for change in ({"gauges": both.gauges[:1]}, {"racks": (HAND,)}):
        assert len(changed(table(both), table(replace(both, **change)))) > 30


@pytest.mark.parametrize(
    "change",
    [
        {"scores": (Score(1, 21, "a"), Score(0, 21, "a"))},
        {"scores": (Score(0, 28, "a"), Score(1, 21, "a"))},
        {"scores": (Score(0, 21, "a"), Score(1, 21, "three assets"))},
        {"clock": Clock("clock", 98)},
    ],
)
def test_scoreboard__shows_in_both_drawings_without_colour(change):
    before = table(scores=(Score(0, 21, "a"), Score(1, 21, "a")), clock=Clock("clock", 91))
    assert len(changed(before, replace(before, **change))) > 20
    assert text(before) != text(replace(before, **change))


def test_picture__is_sized_by_the_key_and_not_by_what_is_on_the_table():
    busy = table(*[frame()] * 12, markers=(Marker("station", 0, 0),), zones=(Zone("zone", frozenset({1}), None),))
    assert draw_picture(busy).shape == draw_picture(table()).shape
    assert lay_board(busy).centre(HOME) == lay_board(table()).centre(HOME)
    assert draw_picture(table(key=replace(KEY, most_cards=25))).size > draw_picture(table()).size


@pytest.mark.parametrize("trait", Trait)
def test_legend__explains_a_trait_only_to_a_game_that_has_it(trait):
    bare, keyed = (draw_legend(table(key=Key(traits)), 1120) for traits in (frozenset(), frozenset({trait})))
    assert bare.getbbox() == keyed.getbbox() == (0, 0, 1120, legend_height(Key()))
    assert bare.tobytes() != keyed.tobytes()


def test_text__a_small_battle():
    battle = table(
        frame(hex=1, acting=True, badges=(GUARD,), racks=(SYSTEMS, HAND), notes=("target R0",)),
        frame(
            tag="R0",
            side=1,
            hex=4,
            done=True,
            badges=(GUARD, SPOT),
            racks=(Rack("dice", (replace(GUN, lost=True), WHITE)),),
        ),
        columns=4,
        rows=2,
        terrain={(0, 0): WALL, (2, 1): Tile(2, (Ground.BUILDING, Ground.LADDER), 0, 30)},
        markers=(Marker("station", 2, 1), Marker("prize", 7, None, special=True)),
        zones=(Zone("perimeter", frozenset({2, 3}), 1),),
        scores=(Score(1, 28, "4 assets"), Score(0, 9, "3 assets")),
        clock=Clock("clock", 7),
    )
    assert (
        text(battle)
        == r"""skirmish, turn 3
blue moves
clock: 7
scores:
  1st red   28  4 assets
  2nd blue   9  3 assets

     01  02  03  04
     ___     ___
 01 /===\___/|>R\___
    \12_[B0 ]___/ + \
 02 /R0.\4__/H2#\___/
    \4_3/   \30_/*-*\
        \___/   \___/
=== wall   ### building   H## ladder   12_ strength   #2# level
|>B station   *B* prize   |>- nobody's   + perimeter
under a tag: guard left, spot right   [ ] acting   tag. had its turn   XX destroyed

blue
> B0  Kiln: 0201, guard 4, target R0
      dice: 2Rd W   in hand: W6 R2

red
  holds station 0301
  R0  Kiln: 0102, had its turn, guard 4, spot 3
      dice: W (lost 2Rd)

nobody
  holds prize 0402
"""
    )


def test_text__an_overview_keeps_its_markers_and_zones():
    zone = Zone("perimeter", frozenset(range(20 * 60, 30 * 60)), 0)
    page = text(table(columns=60, rows=60, markers=(Marker("station", 0, 1),), zones=(zone,))).split("\n")
    assert page[4].startswith(" 01 |>R")
    assert page[14].count("+") == 30


@pytest.mark.parametrize("colour", [False, True])
def test_users_words__stay_text(colour):
    def shown(words):
        chip, badge = Chip(words, Hue.GREY), Badge(words, 12, Hue.GREEN)
        return table(
            frame(racks=(Rack(words, (chip, replace(chip, lost=True))),) * 2, badges=(badge,)),
            terrain={(0, 0): Tile(1, (Ground.BUILDING,), 0, 6)},
            side_names=(words,),
            key=Key(frozenset(), None, (words, words), words, words, words, ((chip, words),), (badge,)),
            markers=(Marker(words, 1, 0),),
            zones=(Zone(words, frozenset({2}), 0),),
            scores=(Score(0, 1, words),),
            clock=Clock(words, 1),
        )

    written = STYLE.sub("", draw_text(shown(HOSTILE))) if colour else text(shown(HOSTILE))
    assert all(line.isprintable() for line in written.split("\n"))
    assert written.count("\n") == text(shown("Kiln")).count("\n")
    assert draw_picture(shown(HOSTILE)).shape == draw_picture(shown("Kiln")).shape
