"""Who holds a station ("Seizing Stations", "Contested Stations"), and the campaign's special objective."""

import pytest

from tests.core.frame_zero.tabletop import (
    BARE,
    BLUE,
    GREEN,
    RED,
    SOLDIER,
    apart,
    begin,
    beside,
    destinations,
    idle,
    label,
    move,
    order,
    owner,
    scenario,
    scores,
    start,
    strike,
    tabletop,
    take_losses,
    walk,
    wall,
    wear_down,
    within,
)
from tests.core.scripting import happened, offered, play, play_defaults_until, question, script

pytestmark = pytest.mark.usefixtures("interpreted")

STATION, NORTH, SOUTH, EAST = "1010", "1009", "1011", "1110"


def red_station(*companies, **settings):
    return tabletop(*companies, stations=([], [STATION], []), **settings)


def next_round(battle):
    play_defaults_until(battle, "clock")
    play(battle, *["pass"] * battle.state.side_count)


def test_a_frame_seizes_an_unguarded_station_by_moving_beside_it():
    battle = red_station({"1005": SOLDIER}, {"1012": SOLDIER})
    assert scores(battle) == [28, 16]
    begin(battle, BLUE, "W1 W1 B1 G4 Y1", defense="B1")
    move(battle, NORTH, "G4")
    assert (question(battle), owner(battle, STATION), scores(battle)) == ("spot", 0, [35, 12])


@pytest.mark.parametrize("hex", ["1008", "1012"])
def test_stopping_short_of_a_station_or_passing_it_does_not_seize_it(hex):
    battle = red_station({"1006": SOLDIER}, {"2020": SOLDIER})
    walk(battle, BLUE, hex)
    assert owner(battle, STATION) == 1


def test_one_guard_keeps_a_station_from_any_number_of_foes():
    battle = red_station({"1005": SOLDIER, "1205": SOLDIER}, {SOUTH: BARE})
    walk(battle, BLUE, NORTH)
    walk(battle, BLUE + 1, EAST)
    assert owner(battle, STATION) == 1


@pytest.mark.parametrize(("hex", "holder"), [("1012", 0), ("1111", 1)])
def test_a_station_is_seized_when_its_guard_moves_away(hex, holder):
    battle = red_station({NORTH: SOLDIER}, {SOUTH: SOLDIER})
    walk(battle, RED, hex)
    assert owner(battle, STATION) == holder


def test_a_station_is_seized_when_its_guard_is_destroyed_even_by_a_third_side():
    battle = red_station({"1015": SOLDIER}, {SOUTH: BARE}, {NORTH: SOLDIER}, gone={RED: 0})
    strike(battle, [5, 6])
    take_losses(battle)
    assert (battle.acting_unit, owner(battle, STATION), scores(battle)) == (BLUE, 2, [21, 4, 8])


def test_a_station_is_seized_when_its_guard_gives_ground():
    battle = red_station({NORTH: SOLDIER}, {SOUTH: SOLDIER}, gone={RED: 0})
    strike(battle, [6, 6])
    play(battle, "1012")
    assert (question(battle), owner(battle, STATION)) == ("loss", 0)


def test_a_seized_station_stays_seized_until_somebody_takes_it_back():
    battle = red_station({"1005": SOLDIER}, {"1015": SOLDIER})
    walk(battle, BLUE, NORTH)
    next_round(battle)
    walk(battle, BLUE, "1005")
    assert owner(battle, STATION) == 0
    walk(battle, RED, SOUTH)
    assert (owner(battle, STATION), scores(battle)) == (1, [28, 16])


def test_one_move_can_seize_two_stations():
    battle = tabletop({"1005": SOLDIER}, {"2020": SOLDIER}, stations=([], [STATION, "1008"]))
    walk(battle, BLUE, NORTH)
    assert scores(battle) == [42, 8]


def test_a_frame_that_starts_beside_an_unguarded_station_has_it_at_the_end_of_a_turn():
    battle = red_station({NORTH: SOLDIER}, {"2020": SOLDIER})
    idle(battle, BLUE)
    assert owner(battle, STATION) == 0


def standoff(**settings):
    return red_station({NORTH: SOLDIER}, {SOUTH: SOLDIER}, {EAST: SOLDIER}, **settings)


def test_a_station_that_is_abandoned_to_two_foes_is_nobodys_until_one_leaves():
    battle = standoff()
    assert scores(battle) == [21, 12, 6]
    walk(battle, RED, "1015")
    assert (owner(battle, STATION), scores(battle)) == (None, [21, 8, 6])
    walk(battle, BLUE, "1005")
    assert (owner(battle, STATION), scores(battle)) == (2, [21, 8, 8])


def test_a_station_is_contested_too_when_its_guard_is_destroyed():
    battle = standoff(gone={RED: 0})
    wear_down(battle, RED)
    strike(battle, [6])
    take_losses(battle)
    assert (owner(battle, STATION), scores(battle)) == (None, [21, 4, 6])


def test_the_side_that_lost_a_contested_station_does_not_regain_it_by_coming_back():
    battle = standoff()
    walk(battle, RED, "1015")
    next_round(battle)
    walk(battle, RED, SOUTH)
    assert owner(battle, STATION) is None


def objective(behavior, blue=SOLDIER, *others, **settings):
    """Blue has seized it from the north in the first round, and the second begins."""
    companies = others or ({"1018": SOLDIER},)
    battle = tabletop({"1005": blue}, *companies, special_objective={"behavior": behavior, "hex": STATION}, **settings)
    walk(battle, BLUE, NORTH)
    next_round(battle)
    return battle


def whereabouts(battle):
    stations = battle.state.stations
    return label(battle, stations[len(stations) - 1].hex)


def test_the_special_objective_begins_as_nobodys_and_is_one_more_asset_to_its_holder():
    battle = tabletop(
        {"1005": SOLDIER}, {"1015": SOLDIER}, special_objective={"hex": STATION}, worth=(5, 5), doomsday=1
    )
    assert (owner(battle, STATION), scores(battle)) == (None, [20, 20])
    walk(battle, RED, SOUTH)
    assert (scores(battle), order(battle)) == ([20, 25], [1, 0])
    idle(battle, BLUE)
    assert battle.returns == (-1, 1)


def test_the_objective_is_placed_after_all_the_frames_and_as_near_to_one_side_as_to_the_other():
    battle = start(scenario([[SOLDIER] * 4, [SOLDIER] * 5], special_objective="fixed", assist=True))
    kinds = [event.kind for event in battle.events()]
    assert kinds[-3:] == ["fielded", "placed_station", "round_began"]
    frames = [(frame.side, label(battle, frame.hex)) for frame in battle.state.frames if frame.hex >= 0]
    blue, red = (min(apart(hex, whereabouts(battle)) for owner, hex in frames if owner == side) for side in (0, 1))
    assert blue == red > 1


@pytest.mark.parametrize("behavior", ["fixed", "follower"])
def test_nobody_is_asked_to_move_a_fixed_objective_or_a_follower(behavior):
    battle = objective(behavior, SOLDIER, {"1018": SOLDIER, "1218": SOLDIER})
    assert offered(battle) == {BLUE, "pass"}
    play(battle, "pass")
    assert offered(battle) == {RED, RED + 1}


@pytest.mark.parametrize("behavior", ["fixed", "obedient", "afraid"])
def test_only_a_follower_follows(behavior):
    battle = objective(behavior)
    walk(battle, BLUE, "1005")
    assert whereabouts(battle) == STATION


def test_its_owner_may_move_an_obedient_objective_by_one_die_once_a_round():
    battle = objective("obedient", terrain=[wall("1012")])
    script(battle, 3)
    play(battle, "move_objective")
    assert destinations(battle) == within(3, STATION) - {NORTH, "1012"}
    play(battle, "1007")
    assert (whereabouts(battle), owner(battle, "1007"), offered(battle)) == ("1007", 0, {BLUE, "pass"})
    next_round(battle)
    assert "move_objective" in offered(battle)


def test_an_obedient_objective_obeys_nobody_else():
    battle = objective("obedient", SOLDIER, {"1018": SOLDIER, "1218": SOLDIER})
    play(battle, "pass")
    assert offered(battle) == {RED, RED + 1}


def test_an_obedient_objective_that_changes_hands_does_not_move_twice_in_a_round():
    battle = objective("obedient", SOLDIER, {"1015": SOLDIER, "1218": SOLDIER})
    script(battle, 4)
    play(battle, "move_objective", "1014")
    assert (owner(battle, "1014"), scores(battle)) == (1, [28, 24])
    play(battle, "pass")
    assert offered(battle) == {RED, RED + 1}


def test_everyone_but_its_owner_may_move_an_afraid_objective_by_one_once_a_round():
    battle = objective("afraid", SOLDIER, {"1018": SOLDIER}, {"1518": SOLDIER})
    assert offered(battle) == {BLUE, "pass"}
    play(battle, "pass", "move_objective")
    assert (battle.to_move, destinations(battle)) == (1, within(1, STATION) - {NORTH})
    play(battle, SOUTH, "pass")
    assert offered(battle) == {RED, "pass"}
    play(battle, "pass")
    assert offered(battle) == {GREEN, "move_objective"}
    play(battle, "move_objective", "1012")
    assert (whereabouts(battle), owner(battle, "1012")) == ("1012", 0)


def test_a_follower_moves_with_a_frame_of_its_owners_that_is_beside_it():
    battle = objective("follower")
    walk(battle, BLUE, "1004")
    assert (whereabouts(battle), owner(battle, "1005")) == ("1005", 0)


def test_a_follower_does_not_cross_cover():
    battle = objective("follower", terrain=[wall(*(within(2, NORTH) - within(1, NORTH)))])
    walk(battle, BLUE, "1004")
    assert whereabouts(battle) == STATION


def test_a_follower_goes_round_cover_if_the_die_is_enough():
    battle = objective("follower", terrain=[wall("1007")])
    walk(battle, BLUE, "1004")
    assert whereabouts(battle) in beside("1004")


def test_a_follower_follows_neither_a_foe_nor_a_frame_that_has_left_it():
    blue = {NORTH: SOLDIER, "1505": SOLDIER}
    battle = tabletop(blue, {"1015": SOLDIER}, special_objective={"behavior": "follower", "hex": STATION})
    idle(battle, BLUE)
    walk(battle, BLUE + 1, "1508")
    walk(battle, RED, SOUTH)
    next_round(battle)
    walk(battle, RED, "1015")
    assert (owner(battle, STATION), happened(battle, "objective_moved")) == (0, [])


def test_a_frame_that_comes_down_beside_a_station_holds_it_before_it_takes_damage():
    battle = tabletop(
        {"1005": SOLDIER},
        {"1010": SOLDIER},
        stations=(["1011"], []),
        gone={RED: 0},
        terrain=[wall("1010", bricks=12, pieces=6)],
        climbing=True,
    )
    strike(battle, [4, 6])
    assert (question(battle), owner(battle, "1011")) == ("loss", 1)


def test_a_side_that_had_no_say_in_the_round_may_move_the_objective_as_it_ends():
    battle = objective("obedient", SOLDIER, {"1018": SOLDIER})
    script(battle, 2)
    play(battle, BLUE)
    play_defaults_until(battle, "objective")
    assert (battle.round, battle.to_move, battle.state.doomsday) == (2, 0, 10)


def test_a_frame_that_begins_beside_an_unguarded_station_seizes_it_at_once():
    battle = tabletop({"1005": SOLDIER}, {"1010": SOLDIER}, stations=(["1011"], []))
    assert (question(battle), owner(battle, "1011")) == ("selection", 1)
