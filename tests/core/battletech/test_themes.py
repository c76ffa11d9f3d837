"""The generator's towns, deserts, winter maps and jungles."""

import functools
import statistics

import pytest

from mechgym import Battle, InputError
from mechgym.core.battletech import uses
from mechgym.core.battletech.landscape.terms import Basement, Construction, Surface
from mechgym.core.battletech.preparation.boards import board_counts, lay_board
from mechgym.core.battletech.preparation.maps import draw_map, make_room
from mechgym.core.battletech.preparation.themes import (
    FEATURES,
    USUAL_SHARES,
    Landscape,
    Theme,
    landscape_storeys,
    landscape_uses,
)
from mechgym.core.battletech.state import Board
from mechgym.core.bits import includes
from mechgym.core.compiler import Mode, allocate, running
from mechgym.core.dice import Dice, Stream, seed_dice
from mechgym.core.hexes import NO_HEX, neighbour
from tests.core.battletech.libraries import loaded

SEEDS = range(40)
THEMES = [theme for theme in Theme if theme != Theme.TEMPERATE]
SURFACES = {
    uses.JUNGLE: Surface.JUNGLE,
    uses.SAND: Surface.SAND,
    uses.PAVEMENT: Surface.ROAD,
    uses.ICE: Surface.ICE,
    uses.MUD: Surface.MUD,
    uses.SNOW: Surface.SNOW,
    uses.SWAMP: Surface.SWAMP,
    uses.BRIDGES: Surface.BRIDGE,
}
NEEDING_A_ROLL = (Surface.JUNGLE, Surface.SAND, Surface.ICE, Surface.MUD, Surface.SNOW, Surface.SWAMP)

every_theme = pytest.mark.parametrize("theme", THEMES, ids=lambda theme: theme.name.lower())


def landscape_of(theme, **shares):
    landscape = Landscape()
    landscape.theme = theme
    for feature, share in (USUAL_SHARES[theme] | shares).items():
        setattr(landscape, feature, round(1000 * share))
    return landscape


def draw(seed, theme, width=16, height=17, **shares):
    board, dice = allocate(Board, board_counts(width, height, True)), Dice()
    lay_board(board, width, height, None)
    seed_dice(dice, seed, Stream.SET_UP, 0)
    draw_map(board, dice, landscape_of(theme, **shares))
    return board


@functools.cache
def maps(theme):
    return [draw(seed, theme) for seed in SEEDS]


def hexes_with(board, surface):
    return {hex for hex, terrain in enumerate(board.terrain) if includes(terrain.surface, surface)}


def built_on(board):
    return {hex for hex, terrain in enumerate(board.terrain) if terrain.height}


def around(board, hex):
    return [(way, beside) for way in range(6) if (beside := neighbour(board.grid, hex, way)) != NO_HEX]


def reached(starts, onward):
    found, waiting = set(starts), list(starts)
    while waiting:
        waiting += (new := set(onward(waiting.pop())) - found)
        found |= new
    return found


@every_theme
def test_a_theme_draws_the_terrain_that_it_declares_and_no_other(theme):
    found = {use for use, surface in SURFACES.items() if any(hexes_with(board, surface) for board in maps(theme))}
    found |= {uses.BUILDINGS for board in maps(theme) if built_on(board)}
    expected = {
        Theme.TOWN: {uses.PAVEMENT, uses.BUILDINGS, uses.BRIDGES},
        Theme.DESERT: {uses.SAND},
        Theme.WINTER: {uses.ICE, uses.SNOW},
        Theme.JUNGLE: {uses.JUNGLE, uses.MUD, uses.SWAMP},
    }
    assert found == landscape_uses(landscape_of(theme)) == expected[theme]


@pytest.mark.parametrize(
    ("theme", "feature"),
    [(Theme.TOWN, "buildings"), (Theme.DESERT, "sand"), (Theme.WINTER, "snow"), (Theme.JUNGLE, "swamp")],
)
def test_a_themes_own_terrain_covers_about_its_share(theme, feature):
    def covered(board):
        return built_on(board) if feature == "buildings" else hexes_with(board, Surface[feature.upper()])

    mean = statistics.mean(len(covered(board)) / len(board.terrain) for board in maps(theme))
    assert mean == pytest.approx(USUAL_SHARES[theme][feature], rel=0.25)


@every_theme
def test_opposite_edges_are_linked_by_ground_that_takes_no_roll(theme):
    for board in maps(theme):
        soft = set().union(built_on(board), *(hexes_with(board, surface) for surface in NEEDING_A_ROLL))
        firm = {hex for hex, terrain in enumerate(board.terrain) if not terrain.depth + terrain.rubble} - soft
        firm |= hexes_with(board, Surface.BRIDGE)

        def steps(hex, board=board, firm=firm):
            near = (beside for _, beside in around(board, hex) if beside in firm)
            return [beside for beside in near if abs(board.terrain[beside].level - board.terrain[hex].level) <= 2]

        assert reached(firm & set(range(16)), steps) & set(range(16 * 16, 16 * 17))
        assert reached(firm & set(range(0, 16 * 17, 16)), steps) & set(range(15, 16 * 17, 16))


def test_a_towns_streets_and_bridges_are_all_connected():
    for board in maps(Theme.TOWN):
        ways = {hex: board.sites[hex].road for hex in hexes_with(board, Surface.ROAD)}
        ways |= {hex: board.sites[hex].joins for hex in hexes_with(board, Surface.BRIDGE)}

        def along(hex, board=board, ways=ways):
            onward = [(way, beside) for way, beside in around(board, hex) if includes(ways[hex], way)]
            assert all(includes(ways.get(beside, 0), (way + 3) % 6) for way, beside in onward)
            return [beside for _, beside in onward]

        assert reached([min(ways)], along) == set(ways)


def test_some_towns_have_a_canal_whose_bridges_are_level_with_the_streets():
    spans = [(board, hex) for board in maps(Theme.TOWN) for hex in hexes_with(board, Surface.BRIDGE)]
    assert 0.15 < len({id(board) for board, _ in spans}) / len(SEEDS) < 0.6
    for board, hex in spans:
        assert (board.terrain[hex].depth, board.terrain[hex].level + board.sites[hex].deck) == (1, 0)
        assert board.sites[hex].cf >= 40


def test_towns_have_buildings_of_every_type_height_and_basement():
    built = [(board.terrain[hex], board.sites[hex]) for board in maps(Theme.TOWN) for hex in built_on(board)]
    assert {(site.construction, site.cf) for _, site in built} == {(1, 15), (2, 40), (3, 90), (4, 120)}
    assert {terrain.height for terrain, _ in built} == {1, 2, 3, 4}
    assert {site.basement for _, site in built} == set(Basement)
    assert landscape_storeys(landscape_of(Theme.TOWN)) == 4


def test_the_hexes_of_a_building_are_alike_and_keep_off_the_streets_and_edges():
    for board in maps(Theme.TOWN):
        assert not built_on(board) & hexes_with(board, Surface.ROAD)
        for hex in built_on(board):
            whole = [hex, *(beside for way, beside in around(board, hex) if includes(board.sites[hex].joins, way))]
            looks = {(board.terrain[each].level, board.terrain[each].height, board.sites[each].cf) for each in whole}
            assert (len(looks), len(around(board, hex))) == (1, 6)


def test_in_winter_water_is_frozen_solid_and_bare_of_snow():
    for board in maps(Theme.WINTER):
        assert not any(terrain.depth for terrain in board.terrain)
        assert hexes_with(board, Surface.ICE) == hexes_with(board, Surface.SHALLOWS)
        assert not hexes_with(board, Surface.ICE) & hexes_with(board, Surface.SNOW)


def test_a_share_adds_its_terrain_to_any_theme():
    board = draw(0, Theme.TEMPERATE, buildings=0.05, mud=0.1)
    assert built_on(board)
    assert hexes_with(board, Surface.MUD)
    assert landscape_uses(landscape_of(Theme.TEMPERATE, buildings=0.05, mud=0.1)) == {uses.BUILDINGS, uses.MUD}


@every_theme
@pytest.mark.parametrize(("width", "height"), [(2, 2), (2, 30), (30, 2), (3, 3), (9, 9), (41, 40)])
def test_a_crowded_map_of_any_shape_has_one_cover_a_hex(theme, width, height):
    for terrain in draw(0, theme, width, height, **dict.fromkeys(FEATURES, 0.6)).terrain:
        assert sum(map(bool, (terrain.depth, terrain.woods, terrain.rough, terrain.rubble, terrain.height))) <= 1


def test_room_is_made_for_a_mech_that_is_placed_on_a_building_or_a_bridge():
    board = draw(next(seed for seed in SEEDS if hexes_with(maps(Theme.TOWN)[seed], Surface.BRIDGE)), Theme.TOWN)
    house, span = min(built_on(board)), min(hexes_with(board, Surface.BRIDGE))
    ways = board.sites[span].joins
    make_room(board, house)
    make_room(board, span)
    assert (board.terrain[house].height, board.sites[house].construction) == (0, Construction.NONE)
    assert (board.terrain[span].level, board.terrain[span].depth, board.sites[span].road) == (0, 0, ways)
    assert span in hexes_with(board, Surface.ROAD) - hexes_with(board, Surface.BRIDGE)


@every_theme
def test_the_interpreter_draws_the_same_map_for_a_scenario(theme):
    scenario = loaded(board={"theme": theme.name.title()})
    compiled = [Battle(scenario, seed).to_bytes() for seed in range(6)]
    with running(Mode.INTERPRETED):
        assert [Battle(scenario, seed).to_bytes() for seed in range(6)] == compiled
    assert any(terrain.surface for terrain in Battle(scenario, 0).state.board.terrain)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"theme": "dessert"}, "board.theme: unknown theme 'dessert'. Did you mean 'desert'"),
        ({"theme": "town", "buildings": 0.9}, "board.buildings"),
        ({"file": "x.board", "theme": "town"}, "a board from a file cannot also have `theme`"),
    ],
)
def test_a_landscape_that_cannot_be_drawn_is_refused(given, cause):
    with pytest.raises(InputError, match=cause):
        loaded(board=given)
