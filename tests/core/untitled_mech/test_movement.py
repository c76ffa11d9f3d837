"""What a move costs, by facing, terrain and speed; jumping, flying and charging."""

import pytest

from tests.core.scripting import happened, offered, play, question, script
from tests.core.untitled_mech.footwork import THRUSTERS, arena, attack, cost_of, finish_round, move, reach, skilled
from tests.core.untitled_mech.tabletop import (
    BLADE,
    BLUE,
    GUN,
    ask_again,
    decline,
    ground,
    location,
    mech,
    red,
    state_of,
    turn_to,
    where,
)

LONG = {"width": 12, "height": 60, **dict.fromkeys(("woods", "rough", "water", "buildings", "mesas"), 0)}
HYDROJETS = {"kind": "hydrojets", "ma": 6}


def row(number, **features):
    """Right across the board."""
    return ground(" ".join(f"{column:02}{number:02}" for column in range(1, 25)), **features)


def altitude_of(battle, unit=BLUE):
    return battle.stats()[unit]["altitude"]


def test_a_half_move_is_its_ma_a_full_move_twice_that_and_a_run_six_times():
    battle = arena(mech("1050", "N"), mech("0160", "N"), board=LONG)
    assert [reach(battle, action) for action in (None, "full_move", "run")] == [6, 12, 36]


def test_forward_costs_1_and_a_sidestep_the_side_and_the_rear_2_and_a_turn_1_a_hexside():
    battle = arena(mech("1010", "N"))
    costs = {
        ("1009", "N"): 1,
        ("1110", "NE"): 1,
        ("0910", "NW"): 1,
        ("1110", "N"): 2,
        ("1111", "N"): 2,
        ("1011", "N"): 2,
        ("1010", "NE"): 1,
        ("1010", "SW"): 2,
        ("1010", "S"): 3,
        ("1013", "N"): 6,
        ("1014", "S"): 6,  # two turns in place, and a third with its first step
        ("1015", "S"): None,
        ("1004", "NE"): None,
    }
    assert {end: cost_of(battle, *end) for end in costs} == costs


@pytest.mark.parametrize(("going", "cost"), [("bad", 2), ("very_bad", 3), ("deep_water", 6), ("impassable", None)])
def test_difficult_terrain(going, cost):
    assert cost_of(arena(mech("1010", "N"), None, row(9, going=going)), "1009") == cost


def test_a_step_back_into_difficult_terrain_costs_1_more():
    assert cost_of(arena(mech("1010", "N"), None, row(11, going="very_bad")), "1011", "N") == 4


@pytest.mark.parametrize(("going", "cost"), [("very_bad", 1), ("deep_water", 6), ("impassable", None)])
def test_treads_ignore_it_but_do_not_swim(going, cost):
    assert cost_of(arena(mech("1010", "N", running_gear="treads"), None, row(9, going=going)), "1009") == cost


@pytest.mark.parametrize(("going", "hexes"), [("average", 8), ("bad", 6)])
def test_wheels_add_2_to_a_move_that_starts_on_average_terrain(going, hexes):
    assert reach(arena(mech("1020", "N", running_gear="wheels"), None, ground("1020", going=going))) == hexes


def test_a_route_goes_around_other_mechs():
    battle = arena([mech("1010", "N"), mech("1009", "N")])
    assert (cost_of(battle, "1009"), cost_of(battle, "1008")) == (None, 3)


def test_up_to_8_ma_a_mech_turns_at_once_and_past_that_only_after_two_hexes():
    battle = arena(mech("1010", "N"))
    assert cost_of(battle, "1806", "NE", "full_move") == 8
    assert cost_of(battle, "1906", "NE", "full_move") == 11  # two to the north, seven north-east, two south-east
    assert cost_of(battle, "1904", "NE", "full_move") == 2 + 9


def test_past_16_ma_it_goes_three_hexes_before_it_turns():
    battle = arena(mech("0124", "N"))
    assert cost_of(battle, "1515", "NE", "run") == 2 + 14
    assert cost_of(battle, "1613", "NE", "run") == 3 + 15
    assert cost_of(battle, "1614", "SE", "run") == 3 + 14 + 1


def test_a_tactical_advance_keeps_the_cover_that_it_began_in_until_the_next_turn():
    beam = {"family": "beam", "damage": 2, "range": 8, "mount": "external"}
    battle = arena(mech("1015", "N"), mech("1005", "S", beam), ground("1015", cover="heavy"))
    assert reach(battle, "advance") == 6
    move(battle, "1012", action="advance")
    assert attack(battle, "weapon_1", total=10) == (10 - 2, 17)
    turn_to(battle, BLUE)
    assert "advance" not in offered(battle)
    turn_to(battle, red(battle))
    assert attack(battle, "weapon_1", total=10) == (10 + 1, 17)


def test_a_guarded_advance_guards_too():
    blue = mech("1010", "N", pilot=skilled("guarded_advance"))
    battle = arena(blue, mech("1005", "S", GUN), ground("1010", cover="light"))
    move(battle, "1009", action="advance")
    assert attack(battle, "weapon_1")[1] == 17 + 3


def test_a_prone_mech_cannot_move_until_it_has_stood():
    battle = arena(mech("1010", "N"))
    state_of(battle, BLUE).is_prone = True
    ask_again(battle)
    assert not offered(battle) & {"1009", "1010", "full_move", "run", "jump"}
    play(battle, "stand")
    assert (reach(battle), "full_move" in offered(battle)) == (6, False)


@pytest.mark.parametrize(("shots", "hexes", "penalty"), [(400, 6, 0), (600, 4, 1), (1000, 3, 2)])
def test_encumbrance_slows_a_mech_and_comes_off_its_mv(shots, hexes, penalty):
    """A shot weighs 0.07 of a point of LP here, and the levels end at 32, 64 and 96."""
    gun = GUN | {"damage": 5, "clips": [shots]}
    battle = arena(mech("1020", "N", gun), mech("0518", "NE"))
    assert reach(battle) == hexes
    assert attack(battle, "weapon_1", total=10)[0] == 10 - penalty


def test_a_jump_is_a_quarter_of_a_run_whatever_the_ground():
    battle = arena(mech("1020", "N"), None, row(19, going="impassable"), row(18, going="very_bad"))
    assert (reach(battle, "jump"), cost_of(battle, "1019", action="jump")) == (36 // 4, None)
    move(battle, "1018", action="jump")
    assert (where(battle, BLUE), altitude_of(battle), battle.acting_unit) == ("1018", 0, red(battle))


@pytest.mark.parametrize(("jets", "level", "hexes"), [(0, 1, 9), (0, 2, 0), (3, 4, 12), (3, 5, 0)])
def test_it_clears_one_level_and_jets_add_their_ma_both_ways(jets, level, hexes):
    design = {"propulsion": THRUSTERS | {"ma": jets}} if jets else {}
    battle = arena(mech("1020", "N", **design), None, row(19, level=level))
    assert (reach(battle), reach(battle, "jump")) == (0, hexes)


def test_wheels_neither_help_nor_hinder_legs_in_a_jump_and_do_not_jump_alone():
    battle = arena(mech("1020", "N", running_gear="wheels"))
    assert reach(battle, "jump") == 9
    for leg in ("left leg", "right leg"):
        location(battle, BLUE, leg).lost = True
    ask_again(battle)
    assert (reach(battle), "jump" in offered(battle)) == (8, False)


def test_flight_needs_ma_8_and_each_level_of_climb_costs_1():
    assert "half_move" not in offered(arena(mech("1020", "N", propulsion=THRUSTERS | {"ma": 7})))
    battle = arena(mech("1020", "N", propulsion=THRUSTERS), None, row(19, going="impassable"), row(18, going="bad"))
    assert [reach(battle, "half_move", altitude) for altitude in (1, 3)] == [7, 5]
    assert (reach(battle, "full_move", 1), cost_of(battle, "1018", "N", "half_move", 3)) == (15, 2 + 3)
    move(battle, "1019", action="half_move", altitude=2)
    assert (altitude_of(battle), reach(battle)) == (2, 8)
    finish_round(battle)
    assert altitude_of(battle) == 2


def test_a_flier_lands_anywhere_but_on_impassable_ground():
    battle = arena(mech("1020", "N", propulsion=THRUSTERS), None, ground("1019", going="impassable"))
    move(battle, "1019", action="half_move", altitude=1)
    assert cost_of(battle, "1019", action="half_move", altitude=0) is None
    move(battle, "1017", action="half_move", altitude=0)
    assert (where(battle, BLUE), altitude_of(battle)) == ("1017", 0)


def test_ground_effect_flies_at_any_ma_and_no_higher_than_1():
    battle = arena(mech("1020", "N", propulsion={"kind": "ges", "ma": 5}), None, row(19, going="very_bad"))
    play(battle, "half_move")
    assert (question(battle), reach(battle)) == ("destination", 5 - 1)


def test_short_term_flight_has_fuel_for_200_hexes_and_then_it_falls():
    battle = arena(mech("1020", "N", propulsion=THRUSTERS), rules={"short_term_flight": True})
    propulsion = state_of(battle, BLUE).sheet.propulsion
    move(battle, "1015", action="half_move", altitude=1)
    assert propulsion.fuel == 200 - 6
    propulsion.fuel = 3
    move(battle, "1012")
    assert (altitude_of(battle), happened(battle, "fell")) == (0, [{"height": 1}])


@pytest.mark.parametrize(
    ("design", "hexes"),
    [({}, 1), ({"propulsion": HYDROJETS}, 2), ({"propulsion": HYDROJETS, "protection": ["underwater"]}, 6)],
)
def test_under_water_a_walk_is_one_hex_and_swimming_costs_3_without_protection(design, hexes):
    battle = arena(mech("1020", "N", **design), environment={"medium": "water"})
    assert (reach(battle), "jump" in offered(battle)) == (hexes, False)


def test_marine_locomotion_works_only_under_water():
    assert reach(arena(mech("1020", "N", locomotion="marine"))) == 0
    assert reach(arena(mech("1020", "N", locomotion="marine"), environment={"medium": "water"})) == 1


def test_no_route_passes_a_foes_mine_but_a_flier_sets_it_off_by_landing():
    mine = {"family": "ordnance", "damage": 2, "count": 1, "tags": ["mine"]}
    battle = arena(mech("1010", "N", mine), mech("1012", "N", propulsion=THRUSTERS))
    play(battle, "weapon_1")
    move(battle, "1004")
    assert (cost_of(battle, "1010"), cost_of(battle, "1009")) == (2, 4)
    move(battle, "1010", action="half_move", altitude=1)
    assert not happened(battle, "set_off")
    move(battle, "1010", action="half_move", altitude=0)
    assert len(happened(battle, "set_off")) == 1


@pytest.mark.parametrize(
    ("facing", "foe", "can"),
    [
        ("N", "1019", False),
        ("N", "1018", True),
        ("N", "1003", True),  # 18 hexes bring it beside the foe
        ("N", "1002", False),
        ("S", "1015", True),  # 2 MA to turn, and 6 hexes
        ("S", "1014", False),  # too fast to turn on the spot
        ("N", "1318", False),  # three north and three north-east
        ("N", "1417", True),  # three north and four north-east
    ],
)
def test_a_charge_is_up_to_three_times_ma_with_four_straight_hexes_at_its_end(facing, foe, can):
    assert ("charge" in offered(arena(mech("1022", facing), mech(foe, "S")))) == can


@pytest.mark.parametrize(("choice", "penalty"), [("weapon_1", 5), ("strike", 5), ("ram", 0), ("grapple", 0)])
def test_its_one_attack_costs_the_pool_unless_it_rams_or_grapples(choice, penalty):
    battle = arena(mech("1020", "N", BLADE), mech("1010", "S"))
    assert attack(battle, "charge", choice, total=10)[0] == 10 - penalty
    assert (where(battle, BLUE), battle.acting_unit) == ("1011", red(battle))


def test_a_ram_deals_a_tenth_of_its_tons_rounded_up():
    battle = arena(mech("1010", "N"), mech("1009", "S"))
    attack(battle, "ram", total=17)
    assert location(battle, red(battle), "core").sp == 8 - 2


@pytest.mark.parametrize(("going", "can"), [("bad", True), ("very_bad", False), ("impassable", False)])
def test_a_charge_pays_for_terrain(going, can):
    battle = arena(mech("1022", "N"), mech("1004", "S"), ground("1010", going=going))
    assert ("charge" in offered(battle)) == can


def test_a_flier_cannot_charge_a_foe_that_it_would_end_too_far_above():
    battle = arena(mech("1020", "N", propulsion=THRUSTERS), mech("1010", "S"), ground("1011", level=1))
    move(battle, "1020", action="half_move", altitude=1)
    finish_round(battle)
    assert "charge" not in offered(battle)
    battle.state.terrain[10 * 24 + 9].level = 0
    ask_again(battle)
    assert "charge" in offered(battle)


def test_a_hard_target_is_one_after_a_charge_too():
    blue = mech("1020", "N", pilot=skilled("hard_target", speed=3))
    battle = arena(blue, mech("1010", "S", GUN))
    script(battle, [1] * 5)
    play(battle, "charge", "ram")
    decline(battle, "defense")
    assert attack(battle, "weapon_1", total=10)[0] == 10 - 5
