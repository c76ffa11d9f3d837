"""A scene shows the battlefield as it now is."""

import pytest

from mechgym import Battle
from mechgym.core.battletech.landscape.terms import Fog, Light, Rain, Snowfall, Surface, Wind
from mechgym.core.bits import bits_of
from mechgym.core.hexes import Facing
from mechgym.core.scene import Ground, Tile, Zone
from tests.core.battletech.libraries import loaded
from tests.core.battletech.tabletop import board_text

pytestmark = pytest.mark.usefixtures("interpreted")

MIDDLE = 12  # hex 0303
NORTH, NORTH_AND_SOUTH = 0b000001, 0b001001


@pytest.fixture
def battle_on(tmp_path):
    def begin(hexes):
        (tmp_path / "x.board").write_text(board_text(hexes, 5, 5))
        return Battle(loaded(["Midge"], ["Midge"], board=tmp_path / "x.board"), 0)

    return begin


def middle(battle):
    return battle.scene().tiles[2][2]


@pytest.mark.parametrize(
    ("terrain", "expected"),
    [
        ("jungle:1;mud:1", Tile(0, (Ground.LIGHT_JUNGLE, Ground.MUD), 0)),
        ("jungle:2;swamp:1", Tile(0, (Ground.HEAVY_JUNGLE, Ground.SWAMP), 0)),
        ("woods:1;snow:2;smoke:1", Tile(0, (Ground.LIGHT_WOODS, Ground.SNOW, Ground.LIGHT_SMOKE), 0)),
        ("sand:1;smoke:2", Tile(0, (Ground.SAND, Ground.HEAVY_SMOKE), 0)),
        ("water:2;ice:1", Tile(0, (Ground.WATER, Ground.ICE), 0)),
        ("pavement:1;road:1:9", Tile(0, (Ground.PAVEMENT, Ground.ROAD), 0, road=NORTH_AND_SOUTH)),
        ("building:1;fire:1", Tile(0, (Ground.FIRE, Ground.LIGHT_BUILDING), 0, 15, 2)),
        ("building:4;bldg_elev:7", Tile(0, (Ground.HARDENED_BUILDING,), 0, 120, 7)),
        ("water:1;bridge:3:9;bridge_elev:1", Tile(0, (Ground.WATER, Ground.BRIDGE), 1, 90, 1, joins=NORTH_AND_SOUTH)),
    ],
)
def test_a_tile_shows_all_that_is_in_its_hex(battle_on, terrain, expected):
    assert middle(battle_on({"0303": terrain})) == expected


def test_a_road_that_lists_no_exits_runs_to_roads_that_lead_back_and_to_pavement(battle_on):
    hexes = {"0303": "road:1", "0302": "road:1:9", "0304": "pavement:1", "0203": "road:1:9"}
    assert middle(battle_on(hexes)).road == NORTH_AND_SOUTH


@pytest.mark.parametrize(("northern", "joins"), [("building:2", NORTH), ("building:3", 0), ("building:2:1", 0)])
def test_a_building_goes_on_into_one_of_its_type_that_opens_towards_it(battle_on, northern, joins):
    assert middle(battle_on({"0303": "building:2", "0302": northern})).joins == joins


def test_a_building_shows_its_damage_and_then_its_rubble(battle_on):
    battle = battle_on({"0303": "building:2"})
    site, terrain = battle.state.board.sites[MIDDLE], battle.state.board.terrain[MIDDLE]
    site.cf = 21
    assert middle(battle) == Tile(0, (Ground.MEDIUM_BUILDING,), 0, 21, 2)
    site.cf, site.pit = 20, 1
    assert middle(battle) == Tile(0, (Ground.MEDIUM_BUILDING, Ground.WEAKENED, Ground.PIT), 0, 20, 2)
    terrain.height, terrain.rubble = 0, True
    assert middle(battle) == Tile(0, (Ground.RUBBLE,), 0)


def test_a_flare_lights_its_hex_and_after_dark_a_fire_lights_those_beside_it(battle_on):
    def lit():
        tiles = [tile for row in battle.scene().tiles for tile in row]
        return {hex for hex, tile in enumerate(tiles) if Ground.LIT in tile.ground}

    battle = battle_on({"0101": "fire:1"})
    battle.state.board.terrain[MIDDLE].surface = bits_of([Surface.LIT])
    assert lit() == {MIDDLE}
    battle.state.board.weather.light = Light.DUSK
    assert lit() == {1, 5, MIDDLE}


def test_the_objective_is_a_zone(battle_on):
    battle = battle_on({})
    assert battle.scene().zones == ()
    battle.state.board.terrain[MIDDLE].surface = bits_of([Surface.OBJECTIVE])
    assert battle.scene().zones == (Zone("objective", frozenset({MIDDLE}), None, special=True),)


@pytest.mark.parametrize(
    ("weather", "words"),
    [
        ({"temperature": 30, "downwind": Facing.S}, ()),
        ({"light": Light.MOONLESS, "fog": Fog.HEAVY}, ("moonless night", "heavy fog")),
        ({"rain": Rain.TORRENTIAL, "temperature": 31}, ("torrential rain", "31 C")),
        ({"snowfall": Snowfall.HEAVY, "wind": Wind.STORM, "temperature": -40}, ("heavy snowfall", "storm", "-40 C")),
    ],
)
def test_the_weather_is_named(battle_on, weather, words):
    battle = battle_on({})
    for field, value in weather.items():
        setattr(battle.state.board.weather, field, value)
    assert battle.scene().conditions == words


def test_the_winds_direction_is_named_where_there_is_a_fire(battle_on):
    battle = battle_on({"0101": "fire:1"})
    battle.state.board.weather.downwind = Facing.SW
    assert battle.scene().conditions == ("wind towards SW",)


def test_only_a_board_with_more_than_basic_terrain_asks_for_the_longer_legend(battle_on):
    assert not battle_on({"0303": "woods:2"}).scene().key.has_varied_ground
    assert battle_on({"0303": "sand:1"}).scene().key.has_varied_ground
