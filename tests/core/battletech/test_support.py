"""Battlefield support: buying it, air attacks, air cover and artillery (pp. 75-79)."""

import pytest

from mechgym.core.battletech.landscape.ground import has
from mechgym.core.battletech.landscape.terms import Surface
from mechgym.core.battletech.special.support_table import half_points_of
from mechgym.core.battletech.special.terms import Support
from mechgym.core.battletech.spots import spot_in
from mechgym.core.battletech.terrain import put_mech
from tests.core.battletech.duels import CT, LA, RT, seen
from tests.core.battletech.firefights import at, finish_turn, is_asked, number, slots
from tests.core.battletech.observing import of_hex, of_option
from tests.core.battletech.special_cases import (
    HIDDEN,
    SEVENS,
    damage_taken,
    damage_to,
    ground,
    hex_of,
    named,
    order,
    prepared,
    support,
    unprepared,
)
from tests.core.battletech.tabletop import offered, play, question, script, two

HOME, MARK = "0816", "0808"
FRONT, REAR = 4, 5
NORTH, SOUTH = 1, 4
BUILDING = "building:3;bldg_elev:2;bldg_cf:90;bldg_basement_type:1"


def supported(tabletop, kind, *reds, blues=(HOME,), hexes=None, **settings):
    """Blue has one selection. A 'Mech is its hex, or its build."""
    sides = [[at(each) if isinstance(each, str) else each for each in side] for side in (blues, reds or [MARK])]
    return prepared(tabletop, *sides, hexes, blue=support(**{kind: 1}), **settings)


def plotted(tabletop, kind, *reds, **settings):
    return supported(tabletop, kind, *reds, before=[MARK], **settings)


def land_late(battle, *rolls):
    """Play the second turn, with these dice for the shell."""
    finish_turn(battle)
    script(battle, *rolls, SEVENS)
    finish_turn(battle, 2)


@pytest.mark.parametrize(
    ("kind", "points"),
    {
        **{"light_strike": 2, "light_bombing": 3, "heavy_strike": 3, "heavy_bombing": 4, "strafing": 5},
        **{"light_air_cover": 1, "heavy_air_cover": 2, "thumper": 3, "sniper": 4, "long_tom": 6},
        **{"thumper_copperhead": 3, "sniper_copperhead": 4, "long_tom_copperhead": 6},
        **{"thumper_illumination": 1, "sniper_illumination": 2, "long_tom_illumination": 3},
        **{"thumper_smoke": 1, "sniper_smoke": 2, "long_tom_smoke": 3},
        **{"light_minefield": 0.5, "medium_minefield": 2, "heavy_minefield": 4},
    }.items(),
)
def test_what_each_selection_costs(interpreted, kind, points):
    assert half_points_of(Support[kind.upper()]) == 2 * points


@pytest.mark.parametrize("bought", [["sniper"] * 3, ["light_strike", "strafing", "thumper"] + ["light_minefield"] * 4])
def test_example_two_ways_to_spend_twelve_points(tabletop, bought):
    battle = unprepared(tabletop, [at(HOME)], [at(MARK)], blue=support(12))
    for kind in bought:
        assert question(battle) == "purchase"
        play(battle, kind)
    assert question(battle) == "plot"


def test_only_what_it_can_still_afford_is_offered(tabletop):
    battle = unprepared(tabletop, [at(HOME)], [at(MARK)], blue=support(5))
    play(battle, "sniper")
    assert offered(battle) == {"decline", "light_air_cover", "thumper_illumination", "thumper_smoke", "light_minefield"}


def test_points_that_are_not_spent_are_lost(tabletop):
    battle = prepared(tabletop, [at(HOME)], [at(MARK)], blue=support(5), before=["light_strike", "decline"])
    assert is_asked(battle, "call", None)
    assert offered(battle) == {"decline", "light_strike"}


@pytest.mark.parametrize(
    ("kind", "needed", "damage"),
    [("light_strike", 4, 10), ("heavy_strike", 6, 20), ("light_bombing", 5, 15), ("heavy_bombing", 7, 25)],
)
@pytest.mark.parametrize("short_by", [0, 1])
def test_an_air_attack_has_a_fixed_number_and_hits_in_fives(tabletop, kind, needed, damage, short_by):
    battle = supported(tabletop, kind, hexes={MARK: "woods:2"})
    order(battle, "call", kind, *[MARK] * ("bombing" in kind), rolls=[two(needed - short_by)])
    assert seen(battle, "hit", "damage") == ([] if short_by else [5] * (damage // 5))
    assert not is_asked(battle, "call", None)


@pytest.mark.parametrize(("die", "is_rear"), [(FRONT, False), (REAR, True)])
def test_one_die_sends_every_grouping_to_the_front_or_the_rear(tabletop, die, is_rear):
    battle = supported(tabletop, "light_strike")
    order(battle, "call", "light_strike", rolls=[two(4), die, two(7), two(6)])
    assert seen(battle, "hit", "location", "rear") == [(CT, is_rear), (RT, is_rear)]


def test_any_number_may_be_called_in_one_turn(tabletop):
    battle = prepared(tabletop, [at(HOME)], [at(MARK)], blue=support(light_strike=2))
    order(battle, "call", "light_strike", "light_strike")
    assert damage_taken(battle) == [0, 20]


def test_a_mech_that_is_wading_is_struck_on_the_punch_table(tabletop):
    battle = supported(tabletop, "light_strike", hexes={MARK: "water:1"})
    order(battle, "call", "light_strike", rolls=[two(4), FRONT, 1, 3])
    assert seen(battle, "hit", "location") == [LA, CT]


def test_a_submerged_mech_is_no_target_for_a_strike(tabletop):
    assert not is_asked(supported(tabletop, "light_strike", hexes={MARK: "water:2"}), "call", None)


@pytest.mark.parametrize("picks", [("light_bombing", MARK), ("strafing", MARK, MARK), ("thumper", MARK)])
def test_a_submerged_mech_ignores_bombs_strafing_and_shells(tabletop, picks):
    battle = supported(tabletop, picks[0], hexes={MARK: "water:2"}, before=[MARK] * (picks[0] == "thumper"))
    order(battle, "call", *picks)
    assert damage_taken(battle) == [0, 0]


def test_a_bomb_scatters_by_its_margin_and_strikes_even_a_friend_from_the_side_of_its_mark(tabletop):
    battle = supported(tabletop, "light_bombing", blues=["0806"])
    order(battle, "call", "light_bombing", MARK, rolls=[two(3), NORTH])
    assert damage_taken(battle) == [15, 0]
    assert seen(battle, "hit", "location", "rear") == [(CT, True)] * 3


def test_a_bomb_that_scatters_off_the_board_is_lost(tabletop):
    battle = supported(tabletop, "heavy_bombing", "0801")
    order(battle, "call", "heavy_bombing", "0801", rolls=[two(6), NORTH])
    assert damage_taken(battle) == [0, 0]


def test_ruling_a_bomb_does_its_full_damage_indoors_and_double_to_the_building(tabletop):
    battle = supported(tabletop, "light_bombing", hexes={MARK: BUILDING})
    order(battle, "call", "light_bombing", MARK)
    assert (damage_to(battle, 1), seen(battle, "structure_damaged", "damage")) == (15, [30])


def test_a_strafing_run_is_up_to_five_hexes_in_a_straight_line(tabletop):
    battle = supported(tabletop, "strafing")
    order(battle, "call", "strafing", MARK)
    assert len(offered(battle)) == 1 + 6 * 4
    assert offered(battle) & {"0804", "0803", "1206", "1008"} == {"0804", "1206"}


def test_strafing_rolls_for_each_mech_in_its_line(tabletop):
    battle = supported(tabletop, "strafing", MARK, "0806", "0804", "0803", "0907", blues=["0807"])
    hit = [*two(7), FRONT, *two(7) * 3]
    order(battle, "call", "strafing", MARK, "0804", rolls=[hit, hit, two(6), hit])
    assert damage_taken(battle) == [15, 15, 0, 15, 0, 0]


@pytest.mark.parametrize(
    ("attack", "light", "heavy"),
    [
        (["light_strike"], 3, 9),
        (["light_bombing", MARK], 4, 9),
        (["heavy_strike"], 9, 5),
        (["heavy_bombing", MARK], 11, 6),
        (["strafing", MARK, MARK], 11, 6),
    ],
)
def test_air_cover_needs_a_number_by_the_attack_and_any_success_stops_it(tabletop, attack, light, heavy):
    battle = supported(tabletop, attack[0], red=support(light_air_cover=1, heavy_air_cover=1))
    order(battle, "call", *attack, "light_air_cover", "heavy_air_cover", rolls=[two(light - 1), two(heavy)])
    assert seen(battle, "cover_roll", "needed") == [light, heavy]
    assert (seen(battle, "support_roll", "needed"), damage_taken(battle)) == ([], [0, 0])
    assert not is_asked(battle, "call", None)


def test_air_cover_is_no_use_against_artillery(tabletop):
    battle = plotted(tabletop, "thumper", red=support(heavy_air_cover=1))
    order(battle, "call", "thumper", MARK)
    assert damage_taken(battle) == [0, 15]


def test_example_two_covers_against_three_attacks(tabletop):
    chris, kevin = support(strafing=1, heavy_strike=1, light_bombing=1), support(light_air_cover=1, heavy_air_cover=1)
    battle = prepared(tabletop, [at(HOME)], [at(MARK), at("0805")], blue=chris, red=kevin)
    order(battle, "call", "light_bombing", MARK, "heavy_strike", MARK, "strafing", MARK, "0805")
    strike = [*two(7), FRONT, *two(7) * 4]
    order(battle, "air_cover", "heavy_air_cover", "decline")
    order(battle, "air_cover", "light_air_cover", rolls=[two(7), two(5), strike, two(2), NORTH])
    assert seen(battle, "cover_roll", "needed", "roll") == [(6, 7), (9, 5)]
    assert seen(battle, "support_roll", "needed", "roll") == [(6, 7), (5, 2)]
    assert [named(battle, hex) for hex in seen(battle, "scattered", "hex")] == ["0805"]
    assert damage_taken(battle) == [0, 20, 15]


def plots_taken(battle, hexes):
    """Of these, each that is on offer in its turn."""
    taken = []
    for hex in hexes:
        if question(battle) == "plot" and hex in offered(battle):
            play(battle, hex)
            taken.append(hex)
    return taken


def test_selections_share_no_plot_and_one_sheet_holds_five(tabletop):
    battle = unprepared(tabletop, [at(HOME)], [at(MARK)], blue=support(thumper=2), size=(32, 17))
    play(battle, "0101", "0102", "0103", "decline")
    assert plots_taken(battle, ["0101", "0104", "0105", "0106", "1701"]) == ["0104", "0105", "1701"]


@pytest.mark.parametrize(("size", "most"), [((31, 35), 5), ((45, 34), 8)])
def test_a_selection_has_five_plots_on_four_sheets_and_three_more_on_six(tabletop, size, most):
    battle = unprepared(tabletop, [at(HOME)], [at(MARK)], blue=support(thumper=1), size=size)
    assert len(plots_taken(battle, [f"{column}{row:02}" for column in ("01", "20") for row in range(1, 6)])) == most


@pytest.mark.parametrize(
    ("gun", "damage"), [("thumper", [15, 5, 0, 0]), ("sniper", [20, 10, 0, 0]), ("long_tom", [25, 15, 5, 0])]
)
def test_a_shell_at_a_plotted_hex_cannot_miss_and_weakens_outward(tabletop, gun, damage):
    battle = plotted(tabletop, gun, MARK, "0807", "0806", "0805")
    order(battle, "call", gun, MARK)
    assert seen(battle, "support_roll", "roll") == [0]
    assert damage_taken(battle)[1:] == damage


def test_around_its_centre_a_shell_strikes_from_that_side(tabletop):
    battle = plotted(tabletop, "thumper", "0807", "0809")
    order(battle, "call", "thumper", MARK)
    assert [seen(battle, "hit", "rear", unit=unit) for unit in (1, 2)] == [[False], [True]]


def test_a_plot_serves_only_its_own_selection(tabletop):
    guns = support(thumper=1, sniper=1)
    battle = prepared(tabletop, [at(HOME)], [at(MARK)], blue=guns, before=[MARK])
    order(battle, "call", "sniper", MARK, "decline")
    assert (battle.round, damage_taken(battle)) == (2, [0, 0])


@pytest.mark.parametrize(("roll", "damage"), [(8, 15), (7, 5), (6, 0)])
def test_any_other_shell_lands_in_the_next_turn_and_scatters_by_its_margin(tabletop, roll, damage):
    battle = supported(tabletop, "thumper", assist=False)
    order(battle, "call", "thumper", MARK, "decline")
    finish_turn(battle)
    assert damage_taken(battle) == [0, 0]
    land_late(battle, two(roll))
    assert (seen(battle, "support_roll", "needed"), damage_to(battle, 1)) == ([8], damage)


def test_a_scattered_shell_strikes_its_new_centre_from_the_side_of_its_mark(tabletop):
    battle = supported(tabletop, "thumper", "0810", assist=False)
    order(battle, "call", "thumper", MARK, "decline")
    land_late(battle, two(6), SOUTH)
    assert seen(battle, "hit", "rear") == [True] * 3


def test_a_spotter_in_both_turns_takes_two_off(tabletop):
    battle = supported(tabletop, "thumper")
    order(battle, "call", "thumper", MARK)
    land_late(battle)
    assert seen(battle, "support_roll", "needed") == [6]


def test_a_spotter_that_fires_takes_off_one_and_adds_one_to_its_own_attack(tabletop):
    battle = supported(tabletop, "thumper", blues=[at("0811", "Medium Laser")], assist=False)
    order(battle, "call", "thumper", MARK, 0)
    assert number(battle) == 4 + 1
    order(battle, "weapon_target", 1)
    land_late(battle)
    assert seen(battle, "support_roll", "needed") == [7]


def test_a_spotter_that_has_lost_sight_of_the_hex_takes_off_nothing(tabletop):
    battle = supported(tabletop, "thumper")
    order(battle, "call", "thumper", MARK)
    finish_turn(battle)
    ground(battle, "0815").level = 5
    land_late(battle)
    assert seen(battle, "support_roll", "needed") == [8]


@pytest.mark.parametrize(("second", "spotters"), [(MARK, 2), ("0807", 1)])
def test_a_spotter_serves_any_number_of_shells_at_one_hex(tabletop, second, spotters):
    battle = prepared(tabletop, [at(HOME)], [at(MARK)], blue=support(thumper=2))
    order(battle, "call", "thumper", MARK, "thumper", second)
    land_late(battle)
    assert seen(battle, "support_roll", "needed").count(6) == spotters


def test_a_hidden_mech_spots_for_a_shell_and_stays_hidden(tabletop):
    battle = supported(tabletop, "thumper", blues=[at(HOME, keys=HIDDEN)], hexes={HOME: "woods:1"})
    order(battle, "call", "thumper", MARK)
    land_late(battle)
    assert (seen(battle, "support_roll", "needed"), hex_of(battle, 0)) == ([6], None)


@pytest.mark.parametrize(("gun", "damage"), [("thumper", 5), ("sniper", 10), ("long_tom", 15)])
def test_a_copperhead_homes_on_a_designated_mech_and_has_no_blast(tabletop, gun, damage):
    kind, woods = f"{gun}_copperhead", {"0813": "woods:1"}
    battle = plotted(tabletop, kind, "0813", "0812", blues=[at(HOME, "TAG")], hexes=woods)
    order(battle, "designation", 1)
    order(battle, "call", kind, MARK, rolls=[two(4)])
    assert damage_taken(battle) == [0, damage, 0]


def designate_on_roof(battle):
    mech = battle.state.mechs[1]
    put_mech(battle.state.board, mech, spot_in(mech.hex, 2))
    mech.turn.is_designated = True


def test_a_copperhead_that_hits_spares_the_building_beneath_its_target(tabletop):
    battle = plotted(tabletop, "sniper_copperhead", hexes={MARK: BUILDING})
    designate_on_roof(battle)
    order(battle, "call", "sniper_copperhead", MARK)
    assert (damage_to(battle, 1), seen(battle, "structure_damaged", "damage")) == (10, [])


def test_an_arrow_iv_that_hits_spares_the_building_too(tabletop):
    launcher = at(HOME, "Clan Arrow IV", left_torso=slots("Clan Ammo Arrow IV Homing"))
    battle = prepared(tabletop, [launcher], [at(MARK)], {MARK: BUILDING}, assist=False)
    designate_on_roof(battle)
    order(battle, "weapon_target", 1)
    finish_turn(battle)
    assert (damage_to(battle, 1), seen(battle, "structure_damaged", "damage")) == (20, [])


@pytest.mark.parametrize(("is_designated", "hex", "damage"), [(True, "0815", 5), (False, "0815", 0), (True, "0817", 0)])
def test_a_copperhead_that_misses_bursts_in_the_hex_and_one_with_no_mark_is_lost(tabletop, is_designated, hex, damage):
    battle = plotted(tabletop, "long_tom_copperhead", hex)
    battle.state.mechs[1].turn.is_designated = is_designated
    order(battle, "call", "long_tom_copperhead", MARK, rolls=[two(3)])
    assert damage_taken(battle) == [0, damage]


def test_illumination_ends_the_dark_in_its_area_for_good(tabletop):
    gunner = [at("0811", "Medium Laser")]
    battle = plotted(tabletop, "thumper_illumination", blues=gunner, weather={"light": "moonless"})
    assert number(battle) > 4
    order(battle, "call", "thumper_illumination", MARK)
    finish_turn(battle, 3)
    assert (number(battle), damage_taken(battle)) == (4, [0, 0])
    assert [has(ground(battle, hex), Surface.LIT) for hex in (MARK, "0807", "0806")] == [True, True, False]


def test_a_smoke_round_fills_its_area_with_heavy_smoke_for_good(tabletop):
    battle = plotted(tabletop, "long_tom_smoke", optional_rules=["fire_and_smoke"])
    order(battle, "call", "long_tom_smoke", MARK)
    finish_turn(battle, 3)
    assert [ground(battle, hex).smoke for hex in (MARK, "0807", "0806", "0805")] == [2, 2, 2, 0]
    assert damage_taken(battle) == [0, 0]


@pytest.mark.parametrize(("kind", "cause"), [("light_air_cover", "stalemate"), ("light_strike", None)])
def test_only_support_that_can_do_harm_puts_off_a_stalemate(tabletop, kind, cause):
    battle = supported(tabletop, kind)
    for mech in battle.state.mechs:
        mech.prone, mech.gyro_hits = True, 2
    finish_turn(battle)
    assert battle.cause == cause


def test_a_call_is_previewed_by_its_average_damage(tabletop):
    battle = prepared(tabletop, [at(HOME)], [at(MARK)], blue=support(light_strike=1, heavy_bombing=1))
    assert is_asked(battle, "call", None)
    assert of_option(battle, "light_strike", "damage_dealt") == pytest.approx(10 * 33 / 36)
    assert of_option(battle, "heavy_bombing", "damage_dealt") == pytest.approx(25 * 21 / 36)


def test_a_preview_counts_its_own_hidden_mechs_in_a_blast(tabletop):
    battle = plotted(tabletop, "sniper", blues=[at("0809", keys=HIDDEN)], hexes={"0809": "woods:1"})
    order(battle, "call", "sniper")
    assert [of_hex(battle, MARK, feature) for feature in ("damage_dealt", "damage_taken")] == pytest.approx([20, 10])
