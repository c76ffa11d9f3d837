"""Fire and smoke (pp. 50, 61, 63-64)."""

import pytest

from mechgym.battletech import sight
from mechgym.core.battle import Battle
from mechgym.core.battletech.damage.heat import heat_built
from mechgym.core.battletech.landscape.devastation import blast_ground, take_toll, terrain_factor
from mechgym.core.battletech.landscape.fires import ignite, ignition_modifier, let_fires_burn
from mechgym.core.battletech.landscape.ground import screen_at
from mechgym.core.battletech.landscape.weather import ignition_in
from mechgym.core.battletech.spots import spot_in
from mechgym.core.battletech.state import Weather
from mechgym.core.battletech.terms import IMPOSSIBLE
from tests.core.battletech.duels import duel, finish_round, mounted, needs, rolling
from tests.core.battletech.firefights import finish_turn, without_sinks
from tests.core.battletech.manoeuvres import FAIL, HOME, PASS, board, jets, path, solo
from tests.core.battletech.observing import of_hex
from tests.core.battletech.outdoors import (
    building,
    finish_attacks,
    fire_on,
    go,
    grounds_shown,
    hexes_showing,
    in_lane,
    index_of,
    shoot,
)
from tests.core.battletech.tabletop import happened, script, two

pytestmark = pytest.mark.usefixtures("interpreted")

GROVE = "0810"
WOODS, BURNING = "woods:1", "woods:1;fire:1"
BOTH_RULES = ("fire_and_smoke", "clearing_woods")
ROW = ("0402", "0403", "0404", "0405", "0406")  # each downwind of the last


def windy(tabletop, *grounds, blue=None, **weather):
    """A battle with these grounds along ROW."""
    hexes = dict(zip(ROW, grounds, strict=False))
    return duel(tabletop, blue, hexes=hexes, optional_rules=["fire_and_smoke"], weather={"downwind": "S"} | weather)[0]


def burn(battle, *dice):
    """An End Phase's fires, which must throw exactly these dice. Returns all that then burns."""
    with rolling(battle, *dice):
        let_fires_burn(battle.state)
    return hexes_showing(battle, "fire")


def test_the_wind_is_rolled_for_unless_it_is_given(tabletop):
    battle, _, _ = duel(tabletop, optional_rules=["fire_and_smoke"])
    assert {Battle(battle.scenario, seed).state.board.weather.downwind for seed in range(18)} == set(range(6))


@pytest.mark.parametrize(
    ("items", "needed"),
    [
        (["Flamer"], 3),
        (["Plasma Rifle", "Ammo Plasma Rifle"], 3),
        (["Medium Laser"], 7),
        (["Medium Pulse Laser"], 7),
        (["SRM 2", "Ammo SRM 2"], 9),
        (["AC/10", "Ammo AC/10"], 9),
        (["SRM 2", "Ammo SRM 2 Inferno"], 0),
    ],
)
def test_fire_table_by_weapon(tabletop, items, needed):
    battle = fire_on(tabletop, {"0811": WOODS}, *items, rules=BOTH_RULES)
    script(battle, *[two(needed)] * (needed > 0))
    shoot(battle, "0811", "ignite")
    finish_attacks(battle)
    assert [roll["needed"] for roll in happened(battle, "ignition_roll")] == [needed]
    assert (hexes_showing(battle, "fire"), terrain_factor(battle.state.board, index_of("0811"))) == ({"0811"}, 50)


def test_fire_table_by_environment(tabletop):
    modifiers = {"woods:2": 0, "jungle:1": 1, building(1): -2, building(2): -1, building(3): 0, building(4): 2}
    modifiers |= dict.fromkeys((0, "rough:1", "rubble:1", "woods:1;snow:2", "woods:1;ice:1", BURNING), IMPOSSIBLE)
    hexes = {f"02{row:02}": ground for row, ground in enumerate(modifiers, 1)}
    laid = duel(tabletop, hexes=hexes)[0].state.board
    assert {ground: ignition_modifier(laid, index_of(hex)) for hex, ground in hexes.items()} == modifiers


@pytest.mark.parametrize(("degrees", "modifier"), [(39, 0), (40, -1), (55, -2), (-39, 0), (-40, 1), (-60, 3)])
def test_fire_table_by_temperature(degrees, modifier):
    weather = Weather()
    weather.temperature = degrees
    assert ignition_in(weather) == modifier


def test_the_modifiers_go_on_the_target_number(tabletop):
    battle = fire_on(tabletop, {GROVE: "jungle:1"}, "Medium Laser", rules=BOTH_RULES, weather={"temperature": -40})
    script(battle, two(8))
    shoot(battle, GROVE, "ignite")
    finish_attacks(battle)
    assert ([roll["needed"] for roll in happened(battle, "ignition_roll")], happened(battle, "caught_fire")) == (
        [9],
        [],
    )


def test_nothing_is_rolled_for_a_hex_that_an_earlier_shot_has_lit(tabletop):
    battle = fire_on(tabletop, {"0811": WOODS}, "Flamer", "Flamer", rules=BOTH_RULES)
    script(battle, PASS)
    for _ in range(2):
        shoot(battle, "0811", "ignite")
    finish_attacks(battle)
    assert len(happened(battle, "ignition_roll")) == 1


@pytest.mark.parametrize("weather", [{"rain": "moderate"}, {"snowfall": "moderate"}])
def test_no_fire_starts_or_spreads_in_rain_or_snow(tabletop, weather):
    battle = windy(tabletop, BURNING, WOODS, **weather)
    assert (ignition_modifier(battle.state.board, index_of(ROW[1])), burn(battle)) == (IMPOSSIBLE, {ROW[0]})


@pytest.mark.parametrize(("roll", "fires"), [(5, {GROVE}), (6, set())])
def test_clearing_woods_sets_them_alight_on_five_or_less(tabletop, roll, fires):
    battle = fire_on(tabletop, {GROVE: WOODS}, "Medium Laser", rules=BOTH_RULES)
    script(battle, two(roll))
    shoot(battle, GROVE, "demolish")
    finish_attacks(battle)
    assert (hexes_showing(battle, "fire"), terrain_factor(battle.state.board, index_of(GROVE))) == (fires, 45)


def test_a_new_fire_heats_its_occupant_from_the_next_turn(tabletop):
    battle = fire_on(tabletop, {"0811": WOODS}, "Flamer", rules=BOTH_RULES, red="0811")
    red = without_sinks(battle, 1)
    script(battle, PASS)
    shoot(battle, "0811", "ignite")
    finish_turn(battle)
    assert (red.heat, of_hex(battle, "0811", "fire")) == (0, 1)
    finish_turn(battle, 2)
    assert red.heat == 5


@pytest.mark.parametrize(
    ("grounds", "manner", "heat"),
    [
        ((0, "fire:1", "fire:1", 0), "walk_n", 1 + 2 + 2),
        ((0, 0, "fire:1", "fire:1"), "walk_n", 1 + 2 + 5),
        (("fire:1", 0, 0, 0), "walk_n", 1),
        ((0, "fire:1", "fire:1", 0), "jump_n", 3),
        ((0, 0, 0, "fire:1"), "jump_n", 3 + 5),
    ],
)
def test_a_fire_is_two_heat_to_cross_and_five_to_stay_in(tabletop, grounds, manner, heat):
    battle, mech = in_lane(tabletop, *grounds, **jets(3))
    go(battle, "0809", manner)
    assert heat_built(mech) == heat


def test_fire_is_within_the_limit_on_outside_heat(tabletop):
    battle, mech = in_lane(tabletop, 0, *["fire:1"] * 7, walk=7)
    go(battle, "0805", "walk_n")
    assert heat_built(mech) == 1 + 15


def test_a_route_goes_round_a_fire_if_it_can(tabletop):
    battle, _ = solo(tabletop, {"0811": "fire:1"}, walk=7)
    go(battle, "0810", "walk_n")
    assert "0811" not in path(battle)


def test_a_burning_building_loses_two_cf_a_turn_until_it_falls(tabletop):
    battle = windy(tabletop, f"{building(4)};bldg_cf:4;fire:1")
    finish_round(battle)
    assert battle.state.board.sites[index_of(ROW[0])].cf == 2
    finish_round(battle)
    assert grounds_shown(battle, ROW[0]) == {"rubble", "fire"}


@pytest.mark.parametrize(
    ("fuel", "smoke"),
    [("woods:2", "light smoke"), (building(2), "light smoke"), *((building(kind), "heavy smoke") for kind in (3, 4))],
)
def test_smoke_fills_two_hexes_downwind_from_the_end_phase_on(tabletop, fuel, smoke):
    battle = windy(tabletop, fuel)
    ignite(battle.state, index_of(ROW[0]))
    assert hexes_showing(battle, smoke) == set()
    for _ in range(2):
        burn(battle)
        assert hexes_showing(battle, smoke) == set(ROW[1:3])


def test_a_burning_hex_has_no_smoke(tabletop):
    battle = windy(tabletop, BURNING, WOODS)
    ignite(battle.state, index_of(ROW[1]))
    assert hexes_showing(battle, "light smoke") == {ROW[2]}
    burn(battle)
    assert hexes_showing(battle, "light smoke") == set(ROW[2:4])


@pytest.mark.parametrize(
    ("between", "there", "modifier"),
    [(0, "smoke:1", 1), ("smoke:2", "smoke:2", 4), ("smoke:1;woods:1", 0, 2), ("smoke:2;woods:1", 0, None)],
)
def test_smoke_screens_as_woods_do(between, there, modifier):
    seen = sight(board({"0811": between, GROVE: there}), HOME, GROVE)
    assert (seen.terrain_modifier if seen.visible else None) == modifier


def test_smoke_rises_two_levels(tabletop):
    laid = windy(tabletop, f"{building(height=3)};smoke:2").state.board
    assert [screen_at(laid, spot_in(index_of(ROW[0]), storey)) for storey in range(4)] == [2, 2, 0, 0]


def test_new_smoke_hinders_fire_and_is_observed(tabletop):
    laser, weather = {"right_torso": mounted("Medium Laser")}, {"downwind": "S"}
    battle, _, _ = duel(tabletop, laser, hexes={"0808": WOODS}, optional_rules=["fire_and_smoke"], weather=weather)
    ignite(battle.state, index_of("0808"))
    finish_round(battle)
    assert needs(battle) == 4 + 1 + 1
    assert [of_hex(battle, hex, "smoke") for hex in ("0808", "0809", "0810", "0811")] == [0, 1, 1, 0]


@pytest.mark.parametrize(
    ("wind", "roll", "burning"),
    [("none", 11, 1), ("none", 12, 2), ("moderate_gale", 11, 1), ("moderate_gale", 12, 3), ("storm", 12, 3)],
)
def test_a_fire_spreads_downwind_on_twelve_and_twice_as_far_in_a_gale(tabletop, wind, roll, burning):
    battle = windy(tabletop, WOODS, BURNING, WOODS, WOODS, WOODS, wind=wind)
    assert burn(battle, two(roll)) == set(ROW[1 : 1 + burning])


@pytest.mark.parametrize(
    ("fuel", "catches"), [("jungle:2", True), (building(2), True), (building(3), False), ("rough:1", False)]
)
def test_a_fire_spreads_only_to_trees_and_to_light_and_medium_buildings(tabletop, fuel, catches):
    battle = windy(tabletop, BURNING, fuel)
    assert burn(battle, *[PASS] * catches) == set(ROW[: 1 + catches])


def test_a_gale_does_not_carry_a_fire_over_a_gap(tabletop):
    assert burn(windy(tabletop, BURNING, 0, WOODS, wind="storm")) == {ROW[0]}


def test_each_fire_rolls_to_spread(tabletop):
    assert burn(windy(tabletop, BURNING, WOODS, BURNING, WOODS), FAIL, PASS) == {ROW[0], ROW[2], ROW[3]}


def test_forty_points_of_area_effect_in_one_phase_put_a_fire_out_and_its_smoke_goes_in_the_end_phase(tabletop):
    battle = windy(tabletop, BURNING)
    for blasts, fires in (([20, 19], {ROW[0]}), ([20], {ROW[0]}), ([20, 20], set())):
        for damage in blasts:
            blast_ground(battle.state, index_of(ROW[0]), damage)
        take_toll(battle.state)
        assert (hexes_showing(battle, "fire"), hexes_showing(battle, "light smoke")) == (fires, set(ROW[1:3]))
    finish_round(battle)
    assert hexes_showing(battle, "light smoke") == set()
    assert [of_hex(battle, ROW[0], "fire"), of_hex(battle, ROW[1], "smoke")] == [0, 0]
