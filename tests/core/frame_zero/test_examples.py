"""The book's worked examples. Its diagrams are lost, so the positions are ours, chosen to fit its text."""

import pytest

from mechgym.core.frame_zero.terms import Chart, System
from tests.core.frame_zero.tabletop import (
    SOLDIER,
    begin,
    ground,
    hex_of,
    hits_on,
    label,
    last_attack,
    last_chart,
    move,
    order,
    scenario,
    scores,
    spot,
    start,
    stay,
    units_that,
    use,
    wall,
)
from tests.core.scripting import happened, offered, play, question

pytestmark = pytest.mark.usefixtures("interpreted")

JOSHUA, VINCENT, SEBASTIAN = range(3)
J1, J2, J3, J4, J5 = range(5)
V1, V2, V3, V4 = range(5, 9)
S1, S2, S3, S4 = range(10, 14)
ARTILLERY, SCOUT = "2W 2Ra d8Ra 1B 1Y", "2W 2Rd 1G 2Y"
COMPANIES = (
    {"1016": "2W 2Rd 2B 1Y", "1217": SOLDIER, "1318": SOLDIER, "1419": SOLDIER, "1520": f"{SOLDIER} 3Rd8"},
    {"2706": ARTILLERY, "2710": ARTILLERY, "2312": SOLDIER, "2714": f"{SOLDIER} 3Rd8"},
    {"1008": SCOUT, "0906": "2W 2Rd 1G 1Y", "1308": SCOUT, "1106": f"{SOLDIER} 3Rd8"},
)
STATIONS = (["0224", "0424"], ["2808", "2812"], ["1006", "1002"])
RAGGED_WALL, TREE = "1010", "1313"


def alluel(fielded=True):
    sides = [
        {"frames": [{"dice": dice, "hex": hex} for hex, dice in company.items()], "stations": stations}
        if fielded
        else list(company.values())
        for company, stations in zip(COMPANIES, STATIONS, strict=True)
    ]
    return start(scenario(sides, [wall(RAGGED_WALL, TREE, pieces=6)], board={"width": 28, "height": 25}, rockets=3))


def spot_on(battle, unit):
    return battle.state.frames[unit].spot


def asked(battle):
    return question(battle), battle.to_move


def first_exchange(battle):
    assert asked(battle) == ("selection", SEBASTIAN)
    assert offered(battle) == {S1, S2, S3, S4, "pass"}
    begin(battle, S1, "W6 W2 R5 R1 G5 Y3 Y5", J1, defense="W6")
    use(battle, "R5")
    assert (question(battle), battle.acting_unit) == ("target", J1)
    begin(battle, J1, "W5 W1 R2 R6 B4 B5 Y4", S1, defense="B5")
    assert (last_attack(battle), battle.acting_unit) == ((5, 0, 5, 0), S1)
    move(battle, "1004", "G5")
    spot(battle, J1, "Y5")
    assert battle.acting_unit == J1
    move(battle, "1011", "W5")
    use(battle, "R6")
    assert last_attack(battle) == (6, 0, 6, 0)
    spot(battle, S1, "Y4")
    assert (spot_on(battle, J1), spot_on(battle, S1)) == (5, 4)


def example_attack(battle):
    assert asked(battle) == ("selection", SEBASTIAN)
    begin(battle, S2, "W2 W4 R3 R3 G2 Y1", J1, defense="W4")
    use(battle, "R3", 1, 4, 5)
    play(battle, "use_spot")


def second_turn_ends(battle):
    play(battle, "lose_defense")
    assert spot_on(battle, J1) == 0
    move(battle, "0905", "G2")
    spot(battle, J1, "Y1")


def cascade(battle):
    assert asked(battle) == ("selection", SEBASTIAN)
    play(battle, "pass")
    assert asked(battle) == ("selection", VINCENT)
    assert offered(battle) == {V1, V2, V3, V4, "pass"}
    begin(battle, V1, "W4 W6 R1 R2 d8R5 B4 Y5", S3, "artillery", "B4")
    use(battle, "W6")
    begin(battle, S3, "W5 W2 R2 R6 G4 Y6 Y5", J2)
    use(battle, "W5", 6)
    assert last_attack(battle) == (6, 0, 5, 1)
    play(battle, "lose_comms")
    move(battle, "2705", "W4")
    assert (battle.acting_unit, happened(battle, "spotted", V1)) == (S3, [])

    move(battle, "1312", "G4")
    use(battle, "R6")
    begin(battle, J2, "W5 W4 R6 R3 B2 G6 Y5", S3)
    use(battle, "W5", 2)
    assert last_attack(battle) == (6, 0, 5, 1)
    assert spot_on(battle, J1) == 1
    spot(battle, J1, "Y6")
    assert (spot_on(battle, J1), battle.acting_unit) == (6, J2)

    use(battle, "R6", 6)
    assert last_attack(battle) == (6, 0, 5, 1)
    play(battle, "lose_movement")
    move(battle, "1012", "G6")
    spot(battle, S2, "Y5")


def sebastians_last_frame(battle):
    assert asked(battle) == ("selection", SEBASTIAN)
    assert offered(battle) == {S4, "pass"}
    begin(battle, S4, "W1 W1 R3 R2 B3 G2 Y1", J1, defense="B3")
    use(battle, "R3", 1, 2, 3, 5)
    play(battle, "use_spot")
    assert last_attack(battle) == (3, 6, 5, 4)
    play(battle, "lose_comms")
    move(battle, "1105", "G2")
    play(battle, "no_die")


def the_tree(battle):
    assert asked(battle) == ("selection", VINCENT)
    begin(battle, V2, "W1 W2 R1 R2 d8R3 B4 Y1", J3, "artillery", "B4")
    use(battle, "R3")
    begin(battle, J3, "W1 W2 R6 R1 B4 G3 Y6", S3, defense="B4")
    assert last_attack(battle) == (3, 0, 4, 0)
    stay(battle)
    assert battle.acting_unit == J3
    use(battle, "R6", 4)
    assert (last_attack(battle), last_chart(battle)) == ((6, 0, 5, 1), Chart.BEHIND_TERRAIN)
    assert (ground(battle, TREE).bricks, hits_on(battle, S3)) == (0, 2)
    move(battle, "1316", "G3")
    spot(battle, S3, "Y6")


def five_damage_dice(battle):
    assert asked(battle) == ("selection", VINCENT)
    begin(battle, V3, "W1 W2 R4 R1 B4 G3 Y4", S3, defense="B4")
    move(battle, "2012", "G3")
    use(battle, "R4", 1, 2, 3, 4, 5)
    play(battle, "use_spot")
    assert last_attack(battle) == (4, 6, 5, 5)
    play(battle, "lose_comms")
    spot(battle, S3, "Y4")


def death_blow(battle):
    assert (asked(battle), offered(battle)) == (("selection", VINCENT), {V4, "pass"})
    play(battle, "pass")
    assert (asked(battle), offered(battle)) == (("selection", JOSHUA), {J4, J5})
    begin(battle, J4, "W1 W1 R4 R1 B3 G4 Y2", S3, defense="B3")
    move(battle, "1415", "G4")
    use(battle, "R4", 5, 5, 6)
    play(battle, "use_spot")
    assert (last_attack(battle), last_chart(battle)) == ((4, 4, 5, 3), Chart.NO_COVER)
    assert units_that(battle, "destroyed") == [S3]
    assert (scores(battle), order(battle)) == ([21, 36, 35], [VINCENT, SEBASTIAN, JOSHUA])
    spot(battle, V3, "Y2")


def last_two_turns(battle):
    assert asked(battle) == ("selection", VINCENT)
    begin(battle, V4, "W1 W2 R6 R6 B3 G1 Y1", J5, defense="B3")
    move(battle, "2614", "G1")
    assert (units_that(battle, "forwent_attack"), happened(battle, "rolled", J5)) == ([V4], [])
    begin(battle, J5, "W1 W1 R3 R1 B2 G3 Y1", V3, defense="B2")
    move(battle, "1617", "G3")
    use(battle, "R3", 1)
    play(battle, "use_spot")
    assert last_attack(battle) == (3, 2, 4, 1)
    play(battle, "no_die")


def test_the_three_companies_score_3_6_and_7_an_asset():
    compared = [tuple(values.values()) for values in happened(alluel(), "compared")]
    assert compared == [(JOSHUA, 5, 20, 3), (VINCENT, 4, 16, 6), (SEBASTIAN, 4, 15, 7)]


def test_sebastian_defends_with_42_vincent_has_36_and_joshua_is_on_point_with_21():
    battle = alluel()
    assert scores(battle) == [21, 36, 42]
    assert order(battle) == [SEBASTIAN, VINCENT, JOSHUA]


def test_the_companies_are_fielded_from_defence_to_offence_to_defence():
    battle = alluel(fielded=False)
    homes = {
        first + n: hex for first, frames in zip((J1, V1, S1), COMPANIES, strict=True) for n, hex in enumerate(frames)
    }
    opening = [(SEBASTIAN, "1006"), (SEBASTIAN, "1002"), (SEBASTIAN, S1), (SEBASTIAN, S3), (JOSHUA, J1)]
    lines = [(VINCENT if unit >= V1 else JOSHUA, unit) for unit in (V1, J2, V2, J3, V3, J4, V4, J5)]
    stations = [(JOSHUA, "0224"), (VINCENT, "2808"), (JOSHUA, "0424"), (VINCENT, "2812")]
    for side, what in [*opening, *lines, *stations, (SEBASTIAN, S2), (SEBASTIAN, S4)]:
        assert battle.to_move == side
        if question(battle) == "fielding":
            play(battle, what)
        assert battle.acting_unit == (what if what in homes else None)
        play(battle, homes.get(what, what))
    assert (asked(battle), battle.round) == (("selection", SEBASTIAN), 1)
    assert {unit: hex_of(battle, unit) for unit in homes} == homes
    assert [label(battle, station.hex) for station in battle.state.stations] == [h for pair in STATIONS for h in pair]


def test_in_the_example_attack_the_4_ruins_the_wall_and_the_5_blows_through():
    battle = alluel()
    first_exchange(battle)
    example_attack(battle)
    assert (last_attack(battle), last_chart(battle)) == ((3, 5, 5, 3), Chart.BEHIND_TERRAIN)
    assert ground(battle, RAGGED_WALL).bricks == 0
    assert asked(battle) == ("loss", JOSHUA)
    assert offered(battle) == {"lose_direct_weapon", "lose_comms", "lose_defense"}
    play(battle, "lose_defense")
    assert (hits_on(battle, J1), battle.state.frames[J1].systems[System.DEFENSE]) == (1, 1)
    assert (question(battle), battle.acting_unit) == ("move", S2)


def test_the_example_round_plays_from_its_first_turn_to_the_doomsday_clock():
    battle = alluel()
    first_exchange(battle)
    example_attack(battle)
    second_turn_ends(battle)
    cascade(battle)
    sebastians_last_frame(battle)
    the_tree(battle)
    five_damage_dice(battle)
    death_blow(battle)
    last_two_turns(battle)
    assert units_that(battle, "rolled") == [S1, J1, S2, V1, S3, J2, S4, V2, J3, V3, J4, V4, J5]
    assert [values["side"] for values in happened(battle, "passed")] == [SEBASTIAN, VINCENT]

    assert battle.state.doomsday == 10
    for side, choice in ((VINCENT, "count_down"), (SEBASTIAN, "pass"), (JOSHUA, "pass")):
        assert asked(battle) == ("clock", side)
        play(battle, choice)
    assert (battle.state.doomsday, battle.round, asked(battle)) == (9, 2, ("selection", VINCENT))
    assert {(frame.spot, frame.turn.defense) for frame in battle.state.frames} == {(0, 0)}
