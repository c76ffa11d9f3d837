"""What each terrain of a `.board` file comes to, and how it reaches a battle (pp. 20, 59-67)."""

import pytest

from mechgym import Battle
from mechgym.core.battletech import uses
from mechgym.core.battletech.files.board_file import parse_board
from mechgym.core.battletech.files.grounds import Ground
from mechgym.core.battletech.landscape.terms import Basement, Construction, Surface
from mechgym.core.battletech.preparation.boards import storeys_of, terrain_uses
from mechgym.core.bits import bits_of
from tests.core.archives import written
from tests.core.battletech.libraries import board, loaded
from tests.core.battletech.tabletop import board_text

ALL_SIX, NORTH_AND_SOUTH = 0b111111, 0b001001


def read(terrain, inert=False):
    return parse_board(board(0, 1, 1, terrain), "x.board", inert=inert)


def ground(*surfaces, **fields):
    return Ground(surface=bits_of(surfaces), **fields)


def building(construction, cf, **fields):
    return ground(construction=construction, cf=cf, **{"height": 2, "joins": ALL_SIX} | fields)


def bridge(construction, cf, *surfaces, **fields):
    return ground(Surface.BRIDGE, *surfaces, construction=construction, cf=cf, **{"joins": ALL_SIX} | fields)


@pytest.mark.parametrize(
    ("terrain", "expected"),
    [
        ("jungle:1", ground(Surface.JUNGLE, woods=1)),
        ("jungle:2;foliage_elev:2", ground(Surface.JUNGLE, woods=2)),
        ("sand:1", ground(Surface.SAND)),
        ("pavement:3", ground(Surface.PAVED)),
        ("mud:1;rough:1", ground(Surface.MUD, rough=True)),
        ("swamp:1", ground(Surface.SWAMP)),
        ("snow:2;woods:2", ground(Surface.SNOW, woods=2)),
        ("ice:1", ground(Surface.ICE)),
        ("water:0", ground(Surface.SHALLOWS)),
        ("water:3;ice:1", ground(Surface.ICE, Surface.SHALLOWS)),
        ("road:1", ground(Surface.ROAD, road=ALL_SIX)),
        ("road:1:09;woods:1", ground(Surface.ROAD, road=NORTH_AND_SOUTH, woods=1)),
        ("road:2:73", ground(Surface.ROAD, road=NORTH_AND_SOUTH)),
        ("road:1:0", ground(Surface.ROAD)),
        ("fire:1;woods:1", ground(Surface.FIRE, woods=1)),
        ("smoke:1", ground(Surface.LIGHT_SMOKE, smoke=1)),
        ("smoke:2", ground(Surface.HEAVY_SMOKE, smoke=2)),
        ("smoke:2;fire:1", ground(Surface.FIRE, Surface.HEAVY_SMOKE)),
        ("building:1", building(Construction.LIGHT, 15)),
        ("building:2", building(Construction.MEDIUM, 40)),
        ("building:3;bldg_armor:0;bldg_class:0", building(Construction.HEAVY, 90)),
        ("building:4", building(Construction.HARDENED, 120)),
        ("bldg_cf:55;building:3:9;bldg_elev:60", building(Construction.HEAVY, 55, height=60, joins=NORTH_AND_SOUTH)),
        ("building:1;bldg_basement_type:1", building(Construction.LIGHT, 15, basement=Basement.NONE)),
        ("building:1;bldg_basement_type:2", building(Construction.LIGHT, 15, basement=Basement.DOUBLE)),
        ("building:1;bldg_basement_type:4", building(Construction.LIGHT, 15, basement=Basement.SINGLE)),
        ("building:1;bldg_basement_type:5", building(Construction.LIGHT, 15, basement=Basement.NONE)),
        ("water:2;bridge:2", bridge(Construction.MEDIUM, 40, depth=2)),
        ("bridge:4:9;bridge_elev:3;bridge_cf:99", bridge(Construction.HARDENED, 99, deck=3, joins=NORTH_AND_SOUTH)),
        ("bridge:1;bridge_elev:2;road:1:9", bridge(Construction.LIGHT, 15, Surface.ROAD, deck=2, road=NORTH_AND_SOUTH)),
    ],
)
def test_the_manuals_terrain_is_read_without_remark(terrain, expected):
    assert (read(terrain).hexes, read(terrain).notes) == ((expected,), ())


@pytest.mark.parametrize(
    ("terrain", "expected", "note"),
    [
        ("snow:1", ground(), "decoration is passed over: thin snow"),
        ("water:1;snow:2", ground(depth=1), "`snow` on water is passed over"),
        ("water:1;pavement:1", ground(depth=1), "`pavement` under water is passed over"),
        ("water:1;road:1:9", bridge(Construction.MEDIUM, 40, depth=1, joins=9), "`road` over water is played as a"),
        ("jungle:1;woods:2", ground(Surface.JUNGLE, woods=1), "`woods` in a jungle is passed over"),
        ("fire:2", ground(Surface.FIRE), "`fire:2` is an inferno's"),
        ("building:1;woods:1", building(Construction.LIGHT, 15), "`woods` under a building is passed over"),
        ("building:1;bridge:3;bridge_cf:9", building(Construction.LIGHT, 15), "`bridge` in a building's hex is passed"),
        ("building:1;bldg_class:2", building(Construction.LIGHT, 15), "`bldg_class` is passed over"),
        ("building:4;bldg_cf:400", building(Construction.HARDENED, 400), "`bldg_cf` is above the Manual's 150"),
    ],
)
def test_what_the_manual_plays_in_another_way_loads_with_a_note(terrain, expected, note):
    (only,) = read(terrain).notes
    assert read(terrain).hexes == (expected,)
    assert only.startswith(note)


@pytest.mark.parametrize(
    ("terrain", "nearest"),
    [("woods:3", "woods:2"), ("jungle:3", "jungle:2"), ("swamp:2", "swamp:1"), ("building:5", "building:4")],
)
def test_with_inert_a_level_beyond_the_manuals_is_played_as_its_highest(terrain, nearest):
    assert read(terrain, inert=True).hexes == read(nearest).hexes
    assert read(terrain, inert=True).notes == (f"`{terrain}` is played as {nearest} in 1 hex: 0101",)


@pytest.mark.parametrize(
    ("terrain", "used", "storeys"),
    [
        ("woods:2;rough:1;rubble:1;water:0", set(), 0),
        ("jungle:1;mud:1;swamp:1", {uses.JUNGLE, uses.MUD, uses.SWAMP}, 0),
        ("sand:1;road:1", {uses.SAND, uses.PAVEMENT}, 0),
        ("ice:1;snow:2;smoke:1", {uses.ICE, uses.SNOW, uses.SMOKE}, 0),
        ("fire:1", {uses.FIRE, uses.SMOKE}, 0),
        ("building:1;bldg_elev:7;pavement:1", {uses.BUILDINGS, uses.PAVEMENT}, 7),
        ("water:2;bridge:1;bridge_elev:1", {uses.BRIDGES}, 3),
    ],
)
def test_a_board_says_what_it_needs_of_the_rules(terrain, used, storeys):
    assert (terrain_uses(read(terrain)), storeys_of(read(terrain))) == (used, storeys)


TOWN = {"0201": (1, "building:3:9;bldg_elev:4;bldg_cf:77;bldg_basement_type:2"), "0302": "road:1:18;smoke:2"}


@pytest.mark.usefixtures("interpreted")
@pytest.mark.parametrize(
    ("given", "corner"),
    [("town", 0), (["plain", "town"], 4), ({"pool": ["town"], "across": 2}, 4)],
    ids=["fixed", "joined", "pooled"],
)
def test_a_board_is_laid_into_a_battle(tmp_path, given, corner):
    written(tmp_path, {"town.board": board_text(TOWN, 4, 3), "plain.board": board(0)})
    laid = Battle(loaded(library=tmp_path, board=given), 0).state.board
    tower, street = corner + 1, corner + laid.grid.stride + 2
    site, terrain = laid.sites[tower], laid.terrain[tower]
    assert (terrain.level, terrain.height, site.joins, site.cf, site.cf_before) == (1, 4, NORTH_AND_SOUTH, 77, 77)
    assert (site.construction, site.basement) == (Construction.HEAVY, Basement.DOUBLE)
    assert (laid.sites[street].road, laid.terrain[street].smoke) == (0b010010, 2)
    assert laid.terrain[street].surface == bits_of((Surface.ROAD, Surface.HEAVY_SMOKE))
