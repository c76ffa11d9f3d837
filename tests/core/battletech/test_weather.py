"""Temperature, fog, rain, snowfall and wind (pp. 62-63)."""

import pytest

from mechgym.core.battletech.damage.heat import heat_built
from mechgym.core.battletech.damage.piloting import piloting_number
from mechgym.core.battletech.landscape.weather import heat_of_climate
from mechgym.core.battletech.state import Weather
from mechgym.core.battletech.terms import Hazard
from mechgym.core.errors import InputError
from tests.core.battletech.duels import duel, finish_round, loaded, mounted, needs
from tests.core.battletech.manoeuvres import HOME, jets, rolls
from tests.core.battletech.observing import of_context, of_hex
from tests.core.battletech.outdoors import ROAD, building, go, grounds_shown, in_lane

pytestmark = pytest.mark.usefixtures("interpreted")

GROUNDS = {
    "clear": 0,
    "shallows": "water:0",
    "woods": "woods:1",
    "rough": "rough:1",
    "sand": "sand:1",
    "water": "water:1",
    "frozen water": "water:2;ice:1",
    "road": ROAD,
    "pavement": "pavement:1",
    "building": building(),
}
LABELS = {name: f"02{row:02}" for row, name in enumerate(GROUNDS, 1)}
SAMPLER = {LABELS[name]: ground for name, ground in GROUNDS.items()}
ARSENAL = {
    "right_torso": mounted("Medium Laser", "Medium Pulse Laser"),
    "left_torso": loaded("SRM 2") + loaded("Machine Gun"),
}


def covered_in(battle, cover):
    return {name for name, label in LABELS.items() if cover in grounds_shown(battle, label)}


@pytest.mark.parametrize(
    ("degrees", "heat"), [(50, 0), (51, 1), (60, 1), (61, 2), (-30, 0), (-31, -1), (-40, -1), (-41, -2)]
)
def test_each_ten_degrees_or_part_beyond_the_mild_is_a_point_of_heat(degrees, heat):
    weather = Weather()
    weather.temperature = degrees
    assert heat_of_climate(weather) == heat


@pytest.mark.parametrize(("degrees", "heat"), [(75, 13 + 3 - 10), (-45, 13 - 2 - 10)])
def test_the_climate_counts_in_the_heat_phase(tabletop, degrees, heat):
    battle, mech, _ = duel(tabletop, weather={"temperature": degrees})
    mech.heat = 13
    finish_round(battle)
    assert mech.heat == heat


def test_a_hot_climate_is_within_the_limit_on_outside_heat(tabletop):
    _, mech, _ = duel(tabletop, weather={"temperature": 80})
    mech.turn.outside_heat = 14
    assert heat_built(mech) == 15


@pytest.mark.parametrize(("ground", "degrees"), [("ice:1", 30), ("snow:2", 30), ("mud:1", -30), ("swamp:1", -30)])
def test_ground_that_the_temperature_rules_out_is_refused(tabletop, ground, degrees):
    with pytest.raises(InputError, match="there can be no"):
        duel(tabletop, hexes={"0101": ground}, weather={"temperature": degrees})


@pytest.mark.parametrize(
    ("weather", "mp"),
    [
        ({"fog": "light"}, 2),
        ({"fog": "heavy"}, 3),
        ({"light": "dusk"}, 1),
        ({"light": "full_moon"}, 2),
        ({"light": "moonless"}, 3),
        ({"fog": "light", "light": "moonless"}, 4),
    ],
)
def test_fog_and_night_add_to_each_hex_but_not_to_a_turn(tabletop, weather, mp):
    battle, mech = in_lane(tabletop, ROAD, ROAD, weather=weather, walk=5)
    go(battle, "0811", "walk_ne")
    assert (mech.turn.mp_spent, rolls(battle)) == (mp + 1, [])


def test_fog_does_not_shorten_a_jump(tabletop):
    battle, mech = in_lane(tabletop, 0, 0, 0, weather={"fog": "heavy"}, **jets(2))
    go(battle, "0810", "jump_n")
    assert mech.turn.mp_spent == 2


@pytest.mark.parametrize(
    ("weather", "energy", "ballistic", "missile", "piloting"),
    [
        ({"fog": "light"}, 0, 0, 0, 0),
        ({"fog": "heavy"}, 1, 0, 0, 0),
        ({"rain": "moderate"}, 1, 1, 1, 0),
        ({"rain": "heavy"}, 1, 1, 1, 1),
        ({"rain": "torrential"}, 2, 2, 2, 2),
        ({"snowfall": "moderate"}, 1, 1, 1, 0),
        ({"snowfall": "heavy"}, 1, 1, 1, 1),
        ({"wind": "moderate_gale"}, 0, 0, 1, 0),
        ({"wind": "strong_gale"}, 0, 1, 2, 1),
        ({"wind": "storm"}, 0, 2, 3, 3),
        ({"wind": "storm", "snowfall": "heavy", "temperature": -50}, 1, 3, 4, 4),
    ],
)
def test_what_the_weather_adds_to_each_type_of_weapon_and_to_piloting(
    tabletop, weather, energy, ballistic, missile, piloting
):
    expected = {"Medium Laser": 4 + energy, "Medium Pulse Laser": 2 + energy}
    expected |= {"Machine Gun": 4 + ballistic, "SRM 2": 4 + missile}
    battle, mech, _ = duel(tabletop, ARSENAL, distance=1, hexes={HOME: "pavement:1"}, weather=weather)
    names = {(5, 3): "Medium Laser", (6, 4): "Medium Pulse Laser", (2, 0): "Machine Gun", (2, 2): "SRM 2"}
    profiles = [mech.weapons[index].profile for index in range(4)]
    found = {names[each.brackets[0].damage, each.heat]: needs(battle, index) for index, each in enumerate(profiles)}
    assert (found, piloting_number(mech)) == (expected, 5 + piloting)


@pytest.mark.parametrize(
    ("rain", "muddy", "swampy"),
    [
        ("moderate", {"clear", "shallows"}, set()),
        ("heavy", {"clear", "shallows", "woods", "rough", "sand"}, set()),
        ("torrential", {"clear", "shallows", "woods", "rough", "sand"}, {"shallows"}),
    ],
)
def test_where_rain_makes_mud_and_swamp(tabletop, rain, muddy, swampy):
    battle, _, _ = duel(tabletop, hexes=SAMPLER, weather={"rain": rain})
    assert (covered_in(battle, "mud"), covered_in(battle, "swamp")) == (muddy, swampy)


def test_the_mud_of_heavy_rain_is_entered_with_both_modifiers(tabletop):
    battle, mech = in_lane(tabletop, 0, 0, weather={"rain": "heavy"})
    go(battle, "0811", "walk_n")
    assert (mech.turn.mp_spent, rolls(battle)) == (2, [(Hazard.MUD, 7)])


@pytest.mark.parametrize(("snowfall", "turn", "needed"), [("moderate", 20, 6), ("heavy", 15, 7)])
def test_snow_settles_on_all_but_water(tabletop, snowfall, turn, needed):
    battle, mech, _ = duel(tabletop, hexes=SAMPLER, weather={"snowfall": snowfall, "temperature": -5})
    battle.state.round = turn - 2
    finish_round(battle)
    assert (covered_in(battle, "deep snow"), of_hex(battle, HOME, "snow")) == (set(), 0)
    finish_round(battle)
    assert covered_in(battle, "deep snow") == set(GROUNDS) - {"shallows", "water", "frozen water"}
    assert (of_hex(battle, HOME, "snow"), piloting_number(mech)) == (1, needed)


def test_the_weather_is_observed(tabletop):
    battle, _, _ = duel(tabletop, weather={"fog": "heavy", "wind": "storm", "rain": "moderate", "temperature": 65})
    assert [of_context(battle, name) for name in ("fog", "wind", "rain", "climate")] == pytest.approx([2, 3, 1, 2])
