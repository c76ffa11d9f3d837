"""Falls and drops, water, pressure, vacuum, and days in the cold or the desert."""

import pytest

from tests.core.scripting import happened, offered, play, script
from tests.core.untitled_mech.footwork import (
    HEAD,
    RIGHT_ARM,
    THRUSTERS,
    arena,
    attack,
    dice,
    finish_round,
    last_test,
    move,
    oppose,
)
from tests.core.untitled_mech.tabletop import (
    BLADE,
    BLUE,
    GUN,
    ask_again,
    conditions,
    ground,
    location,
    mech,
    red,
    state_of,
    turn_to,
    where,
)

WATER, SPACE = {"medium": "water"}, {"medium": "space"}
GOOD_SENSORS = {"class": "MR"}
PIVOTS, TUMBLES = dice(25, 6), dice(24, 6)  # Piloting and Mettle, against 25


def sp_of(battle, unit, *names):
    return [location(battle, unit, name).sp for name in names]


def pushed_off(height, roll=TUMBLES, *terrain, **design):
    battle = arena(mech("1010", "N"), mech("1009", "S", **design), ground("1009 1010", level=height), *terrain)
    oppose(battle, "reposition", ours=15, theirs=15, then=[roll])
    play(battle, "1008")
    return battle


def test_a_fall_deals_the_core_a_rams_damage_and_its_height_and_leaves_it_prone():
    battle = pushed_off(3)
    assert (sp_of(battle, 1, "core"), conditions(battle, 1)) == ([8 - 2 - 3], {"prone"})
    assert (where(battle, BLUE), where(battle, 1), battle.stats()[1]["altitude"]) == ("1009", "1008", 0)


def test_armour_lessens_it():
    assert sp_of(pushed_off(3, armor=1), 1, "core") == [8 - 2 - 3 + 1]


@pytest.mark.parametrize(("height", "left"), [(2, [1, 5, 8]), (5, [0, 3, 8]), (20, [0, 0, 8])])
def test_a_pilot_who_rolls_25_lands_on_one_leg_and_then_the_other_and_no_fall_is_faster_than_8(height, left):
    assert sp_of(pushed_off(height, PIVOTS), 1, "right leg", "left leg", "core") == left


def test_what_the_legs_cannot_take_goes_to_the_core():
    battle = pushed_off(8, PIVOTS, **{"class": "HR"})  # its legs have 4 SP, and its core 6
    assert sp_of(battle, 1, "right leg", "left leg", "core") == [0, 0, 6 - (2 + 8 - 2 * 4)]


@pytest.mark.parametrize(("jets", "damage"), [(2, 2 + 1), (3, 0)])
def test_jets_take_their_ma_off_the_height(jets, damage):
    assert sp_of(pushed_off(3, propulsion=THRUSTERS | {"ma": jets}), 1, "core") == [8 - damage]


def test_a_flier_stays_up_and_deep_water_breaks_a_fall():
    assert pushed_off(2, propulsion=THRUSTERS).stats()[1]["altitude"] == 2
    battle = pushed_off(3, TUMBLES, ground("1008", going="deep_water"))
    assert (sp_of(battle, 1, "core"), conditions(battle, 1)) == ([8], set())


def test_a_flier_that_is_knocked_down_comes_to_earth_unhurt():
    battle = arena(mech("1010", "N"), mech("1009", "S", propulsion=THRUSTERS))
    state_of(battle, 1).altitude = 1
    ask_again(battle)
    oppose(battle, "knock_down", ours=15, theirs=15)
    assert (battle.stats()[1]["altitude"], conditions(battle, 1)) == (0, {"prone"})
    assert not happened(battle, "wounded")


def test_a_fighter_that_changes_to_a_form_that_cannot_fly_falls():
    propulsion = THRUSTERS | {"ma": 2, "only_in": ["fighter"]}
    battle = arena(mech("1010", "N", forms=["fighter", "humanoid"], propulsion=propulsion))
    move(battle, "1009", action="half_move", altitude=3)
    script(battle, TUMBLES)
    play(battle, "become_humanoid")
    assert sp_of(battle, BLUE, "core") == [8 - 2 - 3]


def dropped(height, *rolls, environment=None, unit=None, **design):
    design = {"add_ons": {"drop_package": True}} | design
    falling = mech("1010", "N", unit={"arrives": 2, "drop": height, **(unit or {})}, **design)
    battle = arena([mech("0101", "S"), falling], environment=environment or {})
    script(battle, *rolls)
    finish_round(battle)
    return battle


@pytest.mark.parametrize(
    ("height", "light", "jets", "needed"),
    [(8, "clear", 0, 5), (9, "clear", 0, 10), (24, "dim", 0, 20), (8, "dark", 0, 15), (24, "clear", 2, 9)],
)
def test_the_table_of_drops(height, light, jets, needed):
    design = {"propulsion": THRUSTERS | {"ma": jets}} if jets else {}
    battle = dropped(height, dice(needed), environment={"light": light}, **design)
    assert (last_test(battle), where(battle, 1), happened(battle, "fell")) == ((needed, needed), "1010", [])


@pytest.mark.parametrize(("roll", "hex", "falls"), [(19, "1009", False), (10, "1007", False), (9, "1007", True)])
def test_a_failed_drop_scatters_and_past_10_degrees_crashes(roll, hex, falls):
    battle = dropped(32, dice(roll), 1, PIVOTS)
    assert (where(battle, 1), bool(happened(battle, "fell"))) == (hex, falls)


def test_a_flier_lands_without_a_test_and_a_mech_with_no_package_always_crashes():
    battle = dropped(100, add_ons={}, propulsion=THRUSTERS)
    assert (where(battle, 1), happened(battle, "tested")) == ("1010", [])
    assert sp_of(dropped(2, 1, TUMBLES, add_ons={}), 1, "core") == [8 - 2 - 2]


@pytest.mark.parametrize(("protection", "fate"), [([], "burned up"), (["reentry"], None)])
def test_reentry_destroys_a_mech_without_protection(protection, fate):
    assert dropped(8, dice(30), unit={"from_orbit": True}, protection=protection).stats()[1]["fate"] == fate


def duel(environment, *weapons, foe="1009", theirs=None, **design):
    blue = mech("1010", "N", *weapons, **{"sensors": GOOD_SENSORS} | design)
    return arena(blue, mech(foe, "S", **theirs or {}), environment=environment)


def test_under_water_no_beam_or_energy_blade_works():
    beam = {"family": "beam", "damage": 1, "range": 5}
    battle = duel(WATER, beam, BLADE | {"damage": 1, "tags": ["energy"]}, BLADE | {"damage": 1})
    assert offered(battle) & {"weapon_1", "weapon_2", "weapon_3"} == {"weapon_3"}


@pytest.mark.parametrize(("foe", "penalty"), [("1008", 5), ("1007", 5 + 4)])
def test_a_gun_loses_its_pool_and_half_its_range(foe, penalty):
    assert attack(duel(WATER, GUN, foe=foe), "weapon_1", total=20)[0] == 20 - penalty


def test_a_blade_loses_half_its_pool_and_2_damage():
    battle = duel(WATER, BLADE)
    assert attack(battle, "weapon_1", total=20)[0] == 20 - 2
    assert sp_of(battle, 1, "core") == [8 - (3 + 1 - 2)]


def test_the_poorest_sensors_lose_half_the_pool_more_and_protection_ends_it_all():
    assert attack(duel(WATER, BLADE, sensors={}), "weapon_1", total=10)[0] == 10 - 2 - 2
    assert attack(duel(WATER, BLADE, sensors={}, protection=["underwater"]), "weapon_1", total=10)[0] == 10


def test_a_breached_limb_leaks_1_sp_in_each_round():
    battle = duel(WATER)
    attack(battle, "strike", total=20, at=RIGHT_ARM)
    finish_round(battle)
    finish_round(battle)
    assert sp_of(battle, 1, "right arm") == [5 - 1 - 2]


@pytest.mark.parametrize(("roll", "staggered"), [([2, 3], False), ([3, 3], True)])
def test_a_breached_core_takes_a_hit_to_its_powerplant_as_each_round_ends(roll, staggered):
    battle = duel(WATER, theirs={"cockpit": {"in": "head"}})
    attack(battle, "strike", total=20)
    script(battle, roll)
    finish_round(battle)
    assert conditions(battle, 1) == {"breached"} | ({"staggered"} if staggered else set())


def flooded(environment=WATER, *terrain, **pilot):
    """Its leak is stopped, so that the head lasts."""
    foe = mech("1009", "S", cockpit={"in": "head"}, sensors=GOOD_SENSORS, pilot=pilot)
    battle = arena(mech("1010", "N"), foe, *terrain, environment=environment)
    attack(battle, "strike", total=30, at=HEAD)
    location(battle, 1, "head").leak = 0
    return battle


def test_a_flooded_cockpit_costs_the_pool_and_lets_its_pilot_eject():
    battle = flooded()
    turn_to(battle, red(battle))
    assert "eject" in offered(battle)
    assert attack(battle, "strike", total=10)[0] == 10 - 2 - 5


def test_its_pilot_holds_out_for_fortitude_and_mettle_rounds_and_then_rolls_mettle_against_15_and_more():
    battle = flooded(fortitude=0)
    for _ in range(3):
        finish_round(battle)
    assert not happened(battle, "tested")
    for roll in (15, 15, 17):
        script(battle, dice(roll, 3))
        finish_round(battle)
    assert [(test["total"], test["needed"]) for test in happened(battle, "tested")] == [(15, 15), (15, 16), (16, 17)]
    assert state_of(battle, 1).sheet.pilot.health == 5 - 2


def test_a_suit_spares_the_pilot_that():
    battle = flooded(fortitude=0, suit=True)
    for _ in range(4):
        finish_round(battle)
    assert (conditions(battle, 1), happened(battle, "tested")) == ({"flooded"}, [])


def test_a_cockpit_drains_in_the_air_and_its_pilot_breathes_again():
    battle = flooded({}, ground("1009", going="deep_water"))
    state_of(battle, 1).choking = 2
    turn_to(battle, red(battle))
    move(battle, "1110", "SE")
    move(battle, "1110", "SW")
    turn_to(battle, red(battle))
    assert (conditions(battle, 1), attack(battle, "strike", total=10)[0]) == (set(), 10)


@pytest.mark.parametrize(
    ("pressure", "protection", "pools", "crushing"),
    [("high", [], 1, 2), ("extreme", [], 2, 4), ("high", ["pressure"], 0, 0)],
)
def test_pressure_costs_pools_and_adds_to_penetrating_damage(pressure, protection, pools, crushing):
    battle = duel({"pressure": pressure}, theirs={"protection": protection}, protection=protection)
    assert attack(battle, "strike", total=30)[0] == 30 - 5 * pools
    assert sp_of(battle, 1, "core") == [8 - 2 - crushing]


@pytest.mark.parametrize(("altitude", "protection", "penalty"), [(0, [], 0), (1, [], 5), (1, ["space"], 0)])
def test_floating_in_space_costs_the_pool(altitude, protection, penalty):
    battle = duel(SPACE, propulsion={"kind": "exotic", "ma": 8, "compact": True}, protection=protection)
    if altitude:
        move(battle, "1010", action="half_move", altitude=altitude)
    assert attack(battle, "strike", total=10)[0] == 10 - penalty


@pytest.mark.parametrize(("suit", "fate"), [(False, "pilot killed"), (True, None)])
def test_a_holed_cockpit_in_space_kills_a_pilot_without_a_suit_as_the_next_round_ends(suit, fate):
    battle = duel(SPACE, theirs={"pilot": {"suit": suit}})
    attack(battle, "strike", total=17)
    finish_round(battle)
    assert not battle.over
    finish_round(battle)
    assert battle.stats()[1]["fate"] == fate


@pytest.mark.parametrize(
    ("climate", "severity", "protection", "defense"),
    [("cold", 60, [], 17 - 5), ("cold", 6, [], 17), ("cold", 60, ["cold"], 17), ("desert", 60, ["cold"], 17 - 5)],
)
def test_each_failed_day_in_the_cold_or_the_desert_costs_1_mv(climate, severity, protection, defense):
    """Its 6 dice always reach 6, and never 60."""
    battle = duel({"climate": climate, "days": 5, "severity": severity}, theirs={"protection": protection})
    assert attack(battle, "strike")[1] == defense


def test_past_5_it_seizes_up():
    battle = duel({"climate": "cold", "days": 6, "severity": 60}, protection=["cold"])
    assert (battle.over, battle.stats()[1]["fate"], battle.stats()[1]["pilot_alive"]) == (True, "seized up", True)
