"""Naming, rolling, assigning, moving, attacking and spotting ("A Mobile Frame's Turn")."""

import pytest

from mechgym.core.frame_zero.terms import System
from tests.core.frame_zero.tabletop import (
    BARE,
    BLUE,
    GREEN,
    RED,
    SOLDIER,
    begin,
    beside,
    destinations,
    dice_offered,
    finish_turn,
    hex_of,
    last_attack,
    move,
    rolled,
    select,
    spot,
    stay,
    tabletop,
    units_that,
    use,
    wall,
    within,
)
from tests.core.scripting import happened, offered, play, play_defaults_until, question, script

pytestmark = pytest.mark.usefixtures("interpreted")

HOME = "1010"
ROLL = "W6 W2 R5 R1 B3 G4 Y3"


def duel(blue=SOLDIER, red_hex="1015", **settings):
    return tabletop({HOME: blue}, {red_hex: SOLDIER}, **settings)


def ranges_named(battle, target=RED):
    select(battle, BLUE)
    play(battle, target)
    if question(battle) == "range":
        return offered(battle)
    return {("hand_to_hand", "direct_fire", "artillery")[happened(battle, "named_frame")[0]["range"]]}


def test_a_frame_may_name_any_other_frame_any_terrain_or_nothing_but_no_station():
    battle = tabletop({HOME: SOLDIER, "1210": BARE}, {"1015": BARE}, {"2020": BARE}, terrain=[wall("0505", "1011")])
    select(battle, BLUE)
    assert offered(battle) == {"no_target", BLUE + 1, RED, GREEN, "0505", "1011"}


def test_assist_offers_only_terrain_that_covers_a_foe():
    battle = duel(terrain=[wall("1014", "1016", "1011")], assist=True)
    select(battle, BLUE)
    assert offered(battle) == {"no_target", RED, "1014"}


@pytest.mark.parametrize(
    ("dice", "ranges"),
    [
        (BARE, set()),
        ("2Rh", set()),
        ("2Rd", {"direct_fire"}),
        ("2Ra", {"artillery"}),
        ("2Rd 2Ra", {"direct_fire", "artillery"}),
        ("1Rd & 1Ra", {"direct_fire", "artillery"}),
        ("2Rd8", {"rockets_1", "rockets_2"}),
        ("2Rd 3Rd8", {"direct_fire", "rockets_1", "rockets_2", "rockets_3"}),
    ],
)
def test_hand_to_hand_needs_no_weapon_and_each_other_range_needs_its_own(dice, ranges):
    assert ranges_named(duel(dice, split_range=True)) == {"hand_to_hand", *ranges}


@pytest.mark.parametrize(
    ("dice", "red_hex", "ranges"),
    [
        ("2Rd 2Ra", "1012", {"hand_to_hand", "direct_fire"}),
        ("2Rd 2Ra", "1013", {"hand_to_hand", "direct_fire", "artillery"}),
        ("2Rd 2Ra", "1017", {"hand_to_hand", "direct_fire", "artillery"}),
        ("2Rd 2Ra", "1018", {"direct_fire", "artillery"}),
        ("2Rd 2Ra", "2410", {"direct_fire", "artillery"}),
        ("2Rd 2Ra", "2419", {"artillery"}),
        (BARE, "1019", {"hand_to_hand"}),
    ],
)
def test_assist_leaves_out_a_range_that_no_movement_die_could_reach(dice, red_hex, ranges):
    assert ranges_named(duel(dice, red_hex, assist=True)) == ranges


@pytest.mark.parametrize(
    ("dice", "range", "d6s", "d8s"),
    [
        (BARE, "hand_to_hand", "WW", "G"),
        ("2Rh", "hand_to_hand", "WWRR", "G"),
        ("2Rh & d8 2G", "hand_to_hand", "WWRRGG", "RG"),
        (SOLDIER, "direct_fire", "WWRRBGY", ""),
        (SOLDIER, "hand_to_hand", "WWBGY", ""),
        (SOLDIER, None, "WWBGY", ""),
        ("2Rd & d8 2B", "direct_fire", "WWRRBB", "R"),
        ("2Ra & d8 2Y", "artillery", "WWRRYY", "R"),
        ("2Rh 2Rd 2Ra & d8", "direct_fire", "WWRR", ""),
        ("2Rd & d8 3Rd8", "rockets_2", "WWRR", "RRR"),
        ("2Rd 3Rd8", "direct_fire", "WWRR", ""),
        ("1Rd8", "rockets_1", "WW", "RG"),
        ("1Rd & 1Rh", "hand_to_hand", "WWR", ""),
        ("1Rd & 1Rh", "direct_fire", "WWR", ""),
        ("1Rh & 1Ra", "artillery", "WWR", ""),
        ("3Rd 1Ra", "direct_fire", "WWRRR", ""),
        ("3Rd 1Ra", "artillery", "WWR", ""),
        ("1Rd & 1Rh 1Rd & 1Ra", "direct_fire", "WWRR", ""),
        ("1E", None, "WW", "G"),
    ],
)
def test_each_system_adds_its_dice(dice, range, d6s, d8s, monkeypatch):
    """Every die shows its highest face, and so what kind it is."""
    battle = duel(dice, split_range=True)
    monkeypatch.setattr("mechgym.core.frame_zero.hands.roll_die", lambda _, faces: faces)
    begin(battle, BLUE, None, "no_target" if range is None else RED, range)
    assert rolled(battle, BLUE) == [[8] * d8s.count(color) + [6] * d6s.count(color) for color in "WRBGY"]


def test_a_frame_that_has_lost_its_ranged_weapons_gains_the_green_d8():
    battle = duel("2Rd 1B")
    battle.state.frames[BLUE].systems[System.DIRECT_WEAPON] = 0
    begin(battle, BLUE, "W1 W1 B1 G8", defense="B1")
    assert destinations(battle) == within(8, HOME) - {"1015"}


def test_rockets_are_spent_when_they_are_rolled_even_if_no_attack_follows():
    battle = duel("3Rd8")
    begin(battle, BLUE, "W1 W1 d8R7 d8R2 G1", RED, "rockets_2")
    play_defaults_until(battle, "clock")
    play(battle, "pass", "pass")
    assert happened(battle, "attacked") == []
    assert ranges_named(battle) == {"hand_to_hand", "rockets_1"}


@pytest.mark.parametrize(("die", "defense"), [("B3", 3), ("B1", 1), ("W6", 6), ("W2", 2), ("no_die", 0)])
def test_any_blue_or_white_die_or_none_is_the_defence(die, defense):
    battle = duel("2B 2Rd")
    begin(battle, BLUE, "W6 W2 B1 B3")
    assert dice_offered(battle).keys() == {"B3", "B1", "W6", "W2"}
    use(battle, die)
    assert battle.state.frames[BLUE].turn.defense == defense


@pytest.mark.parametrize(
    ("dice", "roll", "options"),
    [
        ("2B 2Rd", "W6 W2 B1 B3", {"die_1", "white_high"}),
        ("2B 2Rd", "W6 W4 B1 B3", {"die_1", "white_high", "white_low"}),
        ("2Rd", "W6 W2", {"white_high", "white_low", "no_die"}),
        ("2Rd", "W4 W4", {"white_high", "no_die"}),
    ],
)
def test_assist_leaves_out_dice_that_another_betters_for_free(dice, roll, options):
    battle = duel(dice, assist=True)
    begin(battle, BLUE, roll)
    assert (question(battle), offered(battle)) == ("defense", options)


def test_assist_defends_with_a_blue_die_that_no_white_beats():
    battle = duel(assist=True)
    begin(battle, BLUE, "W5 W2 B5 G1 Y1")
    assert (question(battle), happened(battle, "defended")) == ("move", [{"defense": 5, "color": 2}])


def test_a_white_die_serves_only_once():
    battle = duel(gone={RED: 6})
    begin(battle, BLUE, ROLL, RED, defense="W6")
    assert dice_offered(battle).keys() == {"R5", "R1", "W2"}
    use(battle, "W2")
    assert destinations(battle) == within(4, HOME)
    move(battle, "1011", "G4")
    spot(battle, RED, "Y3")
    assert happened(battle, "spotted") == [{"target": RED, "spot": 3, "color": 4}]


def test_a_frame_moves_up_to_its_die_and_any_die_that_is_enough_may_pay():
    battle = duel(red_hex="2020")
    begin(battle, BLUE, "W6 W2 B3 G4 Y3", defense="B3")
    assert destinations(battle) == within(6, HOME)
    play(battle, "1013")
    assert dice_offered(battle).keys() == {"G4", "W6"}


@pytest.mark.parametrize(("hex", "die"), [("1012", "G2"), ("1013", "W4"), ("1015", "W6")])
def test_assist_pays_for_a_move_with_green_and_else_with_the_lowest_white_that_is_enough(hex, die):
    battle = duel(red_hex="1510", assist=True)
    begin(battle, BLUE, "W6 W4 B6 G2 Y3")
    move(battle, hex, die)
    assert hex_of(battle, BLUE) == hex


def test_a_frame_with_no_green_or_white_die_left_cannot_move():
    battle = duel("2Rd 1Y")
    battle.state.frames[BLUE].whites = 1
    begin(battle, BLUE, "W6 Y1", defense="W6")
    assert (question(battle), hex_of(battle, BLUE)) == ("spot", HOME)


def test_nobody_ends_a_move_on_cover_a_frame_or_a_station_or_off_the_table():
    battle = tabletop({"0202": "1G"}, {"0204": BARE}, terrain=[wall("0302"), wall("0203", bricks=2)])
    begin(battle, BLUE, "W1 W1 G1 G3", defense="no_die")
    assert destinations(battle) == within(3, "0202") - {"0302", "0204", "0101", "0201", "0301"}


@pytest.mark.parametrize(
    ("dice", "roll", "passes"), [("2Rd", "W3 W1", False), ("2Rd 1G", "W3 W1 G1", True), ("2Rh", "W3 W1 G1", True)]
)
def test_only_a_movement_system_or_the_green_d8_takes_a_frame_through_cover(dice, roll, passes):
    ring = sorted(beside(HOME))
    battle = tabletop({HOME: dice, ring[0]: BARE}, {ring[1]: BARE}, terrain=[wall(*ring[2:])])
    begin(battle, BLUE, roll, defense="no_die")
    assert destinations(battle) == (within(3, HOME) - set(ring) if passes else set())


@pytest.mark.parametrize(
    ("obstacle", "steps"),
    [
        ({"terrain": [wall("1011")]}, 3),
        ({"terrain": [wall("1011", "1111", "0911")]}, 5),
        ({"red_hex": "1011"}, 3),
        ({"terrain": [wall("1011", bricks=2)]}, 2),
        ({"stations": (["1011"], [])}, 2),
    ],
)
def test_others_go_round_frames_and_structures_of_3_bricks_but_not_round_stations(obstacle, steps):
    battle = duel("2Rd", **obstacle)
    begin(battle, BLUE, "W6 W1", defense="no_die")
    move(battle, "1012", "W6")
    assert happened(battle, "moved")[0]["steps"] == steps


@pytest.mark.parametrize(
    ("range", "row", "ruler", "is_in_range"),
    [
        ("hand_to_hand", 11, 8, True),
        ("hand_to_hand", 12, 8, False),
        ("direct_fire", 11, 8, False),
        ("direct_fire", 12, 8, True),
        ("direct_fire", 18, 8, True),
        ("direct_fire", 19, 8, False),
        ("artillery", 11, 8, False),
        ("artillery", 18, 8, False),
        ("artillery", 19, 8, True),
        ("direct_fire", 17, 6, False),
        ("artillery", 17, 6, True),
    ],
)
def test_ranges_are_exclusive(range, row, ruler, is_in_range):
    battle = duel("2Rh 2Rd 2Ra", f"10{row}", ruler=ruler)
    begin(battle, BLUE, "W1 W1 R5 R5", RED, range, "no_die")
    assert ("R5" in dice_offered(battle)) == is_in_range


@pytest.mark.parametrize(("hex", "attacks"), [("1012", True), ("1011", False)])
def test_a_target_out_of_range_is_attacked_only_if_the_frame_crosses_the_distance(hex, attacks):
    battle = duel(red_hex="1020")
    begin(battle, BLUE, ROLL, RED, defense="B3")
    move(battle, hex, "G4")
    assert (question(battle) == "attack") == attacks
    assert units_that(battle, "forwent_attack") == [BLUE] * (not attacks)


def test_a_frame_may_attack_and_then_move_out_of_range_but_attacks_and_moves_only_once():
    battle = duel(red_hex="1018", gone={RED: 6})
    begin(battle, BLUE, ROLL, RED, defense="B3")
    use(battle, "R5")
    assert (question(battle), dice_offered(battle)) == ("move", {})
    move(battle, "1006", "G4")
    assert (len(happened(battle, "attacked")), question(battle)) == (1, "clock")


def test_an_unarmed_frame_attacks_hand_to_hand_with_a_white_die():
    battle = duel(BARE, "1011", gone={RED: 2})
    begin(battle, BLUE, "W5 W1 G1", RED, defense="W1")
    use(battle, "W5", 1, 1, 1)
    assert last_attack(battle) == (5, 0, 2, 3)


def test_an_aborted_attack_does_not_give_its_target_a_turn():
    battle = tabletop({HOME: SOLDIER, "0505": BARE}, {"1015": SOLDIER})
    begin(battle, BLUE, ROLL, RED, defense="B3")
    stay(battle)
    use(battle, "no_die")
    finish_turn(battle)
    assert (question(battle), battle.to_move, units_that(battle, "rolled")) == ("selection", 0, [BLUE])


def test_an_attack_of_1_counts_and_hits_a_defence_of_0():
    battle = duel()
    begin(battle, BLUE, ROLL, RED, defense="B3")
    use(battle, "R1")
    begin(battle, RED, None)
    use(battle, "no_die", 1)
    assert last_attack(battle) == (1, 0, 0, 1)


@pytest.mark.parametrize(("defense", "dice"), [(2, 3), (4, 1), (5, 0), (6, 0)])
def test_an_attack_rolls_a_damage_die_for_each_point_by_which_it_beats_the_defence(defense, dice):
    battle = duel(gone={RED: defense})
    begin(battle, BLUE, ROLL, RED, defense="B3")
    use(battle, "R5", *[4] * 6)
    assert sum(values["fours"] for values in happened(battle, "rolled_damage")) == dice


@pytest.mark.parametrize(("spot_on_it", "dice"), [(0, {"W6"}), (1, {"W6", "R5"})])
def test_assist_leaves_out_attack_dice_that_are_sure_to_miss(spot_on_it, dice):
    battle = duel(gone={RED: 5}, assist=True)
    battle.state.frames[RED].spot = spot_on_it
    begin(battle, BLUE, ROLL, RED, defense="B3")
    assert dice_offered(battle).keys() == dice


@pytest.mark.parametrize(
    ("dice", "spotted"), [(BARE, {RED, RED + 1}), ("1Y", {RED, RED + 1, RED + 2}), ("2Y", set(range(RED, RED + 4)))]
)
def test_one_comms_system_spots_through_cover_and_two_spot_anywhere(dice, spotted):
    """The foes are adjacent, at the limit of range, in cover, and out of range."""
    foes = dict.fromkeys(("1110", "1002", "1015", "1019"), BARE)
    battle = tabletop({HOME: dice, "0710": BARE}, foes, terrain=[wall("1014")])
    begin(battle, BLUE, None, defense="no_die")
    stay(battle)
    assert (question(battle), offered(battle)) == ("spot", {"no_die", *spotted})


def test_a_frame_spots_from_where_its_move_ends():
    battle = duel(BARE, "1015", terrain=[wall("1014")])
    begin(battle, BLUE, "W4 W1 G6", defense="W1")
    move(battle, "1016", "G6")
    spot(battle, RED, "W4")
    assert happened(battle, "spotted") == [{"target": RED, "spot": 4, "color": 0}]


@pytest.mark.parametrize(("standing", "after"), [(3, 4), (4, 4), (5, 5)])
def test_the_high_spot_always_stands(standing, after):
    battle = duel()
    battle.state.frames[RED].spot = standing
    begin(battle, BLUE, "W1 W1 B1 G1 Y4", defense="B1")
    stay(battle)
    if question(battle) == "spot":
        spot(battle, RED, "Y4")
    assert (battle.state.frames[RED].spot, len(happened(battle, "spotted"))) == (after, after - standing)


@pytest.mark.parametrize(("roll", "die"), [("W5 W1 B6 G1 Y4", "W5"), ("W4 W1 B6 G1 Y4", "Y4")])
def test_assist_spots_with_the_best_die_that_is_left(roll, die):
    battle = duel(assist=True)
    begin(battle, BLUE, roll)
    stay(battle)
    spot(battle, RED, die)
    assert battle.state.frames[RED].spot == int(die[1])


@pytest.mark.parametrize(("choice", "attack", "left"), [("use_spot", (5, 4, 3, 6), 0), ("leave_spot", (5, 0, 3, 2), 4)])
def test_anybody_may_use_anybodys_spot_once_the_defence_is_known(choice, attack, left):
    battle = tabletop({HOME: SOLDIER}, {"1015": SOLDIER}, {"1315": SOLDIER})
    begin(battle, GREEN, "W1 W1 B1 G1 Y4", defense="B1")
    stay(battle)
    spot(battle, RED, "Y4")
    begin(battle, BLUE, ROLL, RED, defense="B3")
    use(battle, "R5")
    begin(battle, RED, "W1 W1 B3 G1 Y1", defense="B3")
    script(battle, [1] * 6)
    play(battle, choice)
    assert (last_attack(battle), battle.state.frames[RED].spot) == (attack, left)


def test_a_frame_spots_only_after_its_own_attack():
    battle = duel(gone={RED: 6})
    begin(battle, BLUE, ROLL, RED, defense="B3")
    assert RED not in offered(battle)
    stay(battle)
    assert (question(battle), RED in offered(battle)) == ("attack", False)
    use(battle, "R5")
    assert (last_attack(battle), question(battle)) == ((5, 0, 6, 0), "spot")


def test_a_frame_that_is_boxed_in_may_attack_first_and_leave_by_the_gap():
    box = wall(*sorted(beside("1010") - {"1009"}), pieces=6)
    battle = tabletop({"1010": "2Rd"}, {"1009": BARE, "1018": BARE}, terrain=[box], gone={RED: 0})
    begin(battle, BLUE, "W6 W5", RED, "hand_to_hand", "no_die")
    use(battle, "W5", 6, 6, 1, 1, 1)
    assert (question(battle), "1008" in destinations(battle)) == ("move", True)


def test_a_frame_is_within_hand_to_hand_range_of_what_it_stands_on():
    battle = tabletop({"1010": BARE}, {"1018": BARE}, terrain=[wall("1010", bricks=6, pieces=6)], climbing=True)
    begin(battle, BLUE, "W1 W1 G1", "1010", "hand_to_hand", "no_die")
    use(battle, "W1", 4, 1, 1)
    assert happened(battle, "fell", BLUE) == [{"bricks": 6}]
