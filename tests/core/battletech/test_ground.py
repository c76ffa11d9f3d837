"""Jungle, sand, roads, pavement, ice, mud, snow and swamp, and moving recklessly (pp. 20-21, 59-61)."""

import pytest

from mechgym.battletech import reach, sight
from mechgym.core.battletech.damage.heat import dissipation
from mechgym.core.battletech.damage.piloting import piloting_number
from mechgym.core.battletech.movement.declarations import declare, offer_recklessness
from mechgym.core.battletech.movement.passages import skid_modifier
from mechgym.core.battletech.questions import Option
from mechgym.core.battletech.terms import Hazard
from tests.core.battletech.duels import alone
from tests.core.battletech.manoeuvres import (
    CHEST,
    FAIL,
    HOME,
    PASS,
    board,
    cost_of_last_step,
    is_moving,
    jets,
    lane,
    path,
    rolls,
    solo,
    tumble,
    where,
)
from tests.core.battletech.outdoors import ROAD, go, in_lane
from tests.core.battletech.tabletop import happened, offered, play, question

pytestmark = pytest.mark.usefixtures("interpreted")

FOG = {"fog": "light"}
STREET = dict.fromkeys((HOME, "0811", "0810", "0809", "0910"), "pavement:1")


@pytest.mark.parametrize(
    ("ground", "mp", "expected"),
    [
        ("jungle:1", 3, [(Hazard.JUNGLE, 6)]),
        ("jungle:2", 4, [(Hazard.JUNGLE, 7)]),
        ("sand:1", 1, [(Hazard.SAND, 6)]),
        ("pavement:1", 1, []),
        ("water:0", 1, []),
        ("ice:1", 2, [(Hazard.ICE, 8)]),
        ("water:3;ice:1", 2, [(Hazard.ICE, 8)]),
        ("mud:1", 2, [(Hazard.MUD, 6)]),
        ("snow:2", 2, [(Hazard.SNOW, 6)]),
        ("swamp:1", 2, [(Hazard.SWAMP, 6)]),
        ("woods:2;snow:2", 4, [(Hazard.SNOW, 6)]),
        ("jungle:1;mud:1", 4, [(Hazard.JUNGLE, 7), (Hazard.MUD, 6)]),
    ],
)
def test_what_each_ground_costs_and_the_rolls_to_enter_it(tabletop, ground, mp, expected):
    battle, mech = in_lane(tabletop, 0, ground)
    go(battle, "0811", "walk_n")
    assert (mech.turn.mp_spent, rolls(battle)) == (mp, expected)


@pytest.mark.parametrize(
    ("ground", "needed"), [("ice:1", 8), ("mud:1", 6), ("snow:2", 6), ("swamp:1", 6), ("sand:1", 5), ("jungle:2", 5)]
)
def test_only_a_modification_adds_to_every_roll_in_its_hex(tabletop, ground, needed):
    assert piloting_number(alone(tabletop, ground)[1]) == needed


def test_the_footing_is_left_behind_with_the_hex(tabletop):
    battle, mech = in_lane(tabletop, "ice:1", "rubble:1")
    go(battle, "0811", "walk_n")
    assert (rolls(battle), piloting_number(mech)) == ([(Hazard.RUBBLE, 5)], 5)


def test_a_slip_ends_the_route_and_leaves_the_other_mp(tabletop):
    battle, mech = in_lane(tabletop, 0, "ice:1", 0)
    go(battle, "0810", "walk_n", FAIL, *tumble())
    assert rolls(battle) == [(Hazard.ICE, 8), (Hazard.INJURY, 8)]
    assert (where(battle), mech.turn.mp_spent, question(battle)) == (("0811", "N"), 2, "getting_up")


def test_a_jump_rolls_only_for_the_ground_that_it_lands_on(tabletop):
    battle, mech = in_lane(tabletop, 0, "ice:1", "mud:1", **jets(2))
    go(battle, "0810", "jump_n")
    assert (mech.turn.mp_spent, rolls(battle)) == (2, [(Hazard.MUD, 6)])


@pytest.mark.parametrize(
    ("grounds", "modifier"),
    [((0, 0, "jungle:1"), 1), (("jungle:2", 0, "jungle:2"), 4), (("jungle:1", "woods:2", 0), None)],
)
def test_jungle_screens_as_woods_do(grounds, modifier):
    seen = sight(board(dict(zip(("0811", "0810", "0809"), grounds, strict=True))), HOME, "0809")
    assert (seen.terrain_modifier if seen.visible else None) == modifier


@pytest.mark.parametrize(("leg_sinks", "prone", "shed"), [(0, False, 10), (2, False, 11), (0, True, 13), (2, True, 13)])
def test_deep_snow_cools_legs_with_heat_sinks_and_a_prone_mech(tabletop, leg_sinks, prone, shed):
    battle, mech = alone(tabletop, "snow:2", left_leg=["Heat Sink"] * leg_sinks)
    mech.prone = prone
    assert dissipation(battle.state.board, mech) == shed


@pytest.mark.parametrize(
    ("start", "end", "mp"),
    [
        (ROAD, f"jungle:2;{ROAD}", 1),
        (ROAD, (2, f"woods:2;{ROAD}"), 3),
        (ROAD, (3, ROAD), None),
        ("pavement:1", f"woods:2;{ROAD}", 1),
        (0, f"woods:2;{ROAD}", 3),
        (ROAD, "woods:2;road:1:18", 3),
        ("road:1:18", f"woods:2;{ROAD}", 3),
        (ROAD, f"snow:2;{ROAD}", 2),
    ],
)
def test_a_road_costs_one_mp_and_its_levels_to_a_mech_that_follows_it(start, end, mp):
    assert cost_of_last_step(start, end) == mp


@pytest.mark.parametrize(
    ("start", "expected"), [(ROAD, []), (0, [(Hazard.SWAMP, 6)])], ids=["along it", "from beside it"]
)
def test_a_road_spares_the_roll_for_the_ground_that_it_crosses(tabletop, start, expected):
    battle, _ = in_lane(tabletop, start, f"swamp:1;{ROAD}")
    go(battle, "0811", "walk_n")
    assert rolls(battle) == expected


def test_minimum_movement_enters_ground_that_costs_too_much():
    ends = reach(board(lane(0, "jungle:2;mud:1")), HOME, "N", 1)
    assert [("0811", "N") in ends[mode] for mode in ("walk", "run")] == [False, True]


def test_skid_modifiers_table():
    rows = {-1: (0, 2), 0: (3, 4), 1: (5, 7), 2: (8, 10), 4: (11, 17), 5: (18, 24), 6: (25, 60)}
    assert all(skid_modifier(hexes) == modifier for modifier, ends in rows.items() for hexes in ends)


@pytest.mark.parametrize(
    ("hex", "manner", "expected"),
    [
        ("0910", "run_ne", [(Hazard.SKIDDING, 4)]),
        ("0910", "walk_ne", []),
        ("0809", "run_n", []),
        ("0809", "run_se", []),
    ],
)
def test_only_a_run_that_turns_on_pavement_and_goes_on_may_skid(tabletop, hex, manner, expected):
    battle, _ = solo(tabletop, lane() | STREET)
    go(battle, hex, manner)
    assert (rolls(battle), where(battle)[0]) == (expected, hex)


def test_a_turn_off_the_pavement_is_safe_even_onto_it(tabletop):
    battle, _ = solo(tabletop, lane() | STREET | {"0810": 0})
    go(battle, "0910", "run_ne")
    assert rolls(battle) == []


def test_a_skid_goes_on_the_way_that_the_mech_was_running(tabletop):
    battle, mech = solo(tabletop, lane() | STREET)
    go(battle, "0910", "run_ne", FAIL, *tumble(2))
    assert (where(battle)[0], mech.prone, is_moving(battle)) == ("0809", True, False)


def reckless(tabletop, *grounds, **more):
    battle, mech = in_lane(tabletop, *grounds, **more)
    play(battle, "move_recklessly")
    return battle, mech


@pytest.mark.parametrize(
    ("ground", "weather", "is_offered"),
    [
        ("mud:1", {}, True),
        ("snow:2", {}, True),
        ("swamp:1", {}, True),
        ("ice:1", {}, True),
        (0, FOG, True),
        (0, {"light": "full_moon"}, True),
        ("jungle:1", {"light": "dusk"}, False),
    ],
)
def test_recklessness_is_offered_where_it_would_save_mp(tabletop, ground, weather, is_offered):
    battle, _ = in_lane(tabletop, 0, ground, weather=weather)
    assert ("move_recklessly" in offered(battle)) == is_offered


def test_a_reckless_mech_pays_nothing_for_fog_and_rolls_once_on_clear_ground(tabletop):
    battle, mech = reckless(tabletop, 0, 0, 0, 0, 0, weather={"fog": "heavy"})
    go(battle, "0808", "walk_n")
    assert (mech.turn.mp_spent, rolls(battle)) == (4, [(Hazard.RECKLESS, 5)])


def test_a_reckless_mech_rolls_again_for_each_change_of_level_and_each_hex_that_is_not_clear(tabletop):
    battle, mech = reckless(tabletop, 0, 0, 2, (2, "rough:1"), (1, "woods:1"), weather=FOG, walk=9)
    go(battle, "0808", "walk_n")
    assert (mech.turn.mp_spent, rolls(battle)) == (1 + 3 + 2 + 3, [(Hazard.RECKLESS, 5)] * (1 + 1 + 1 + 2))


def test_a_reckless_mech_still_rolls_to_enter_mud(tabletop):
    battle, mech = reckless(tabletop, 0, 0, "mud:1")
    go(battle, "0810", "walk_n")
    assert (mech.turn.mp_spent, rolls(battle)) == (2, [(Hazard.RECKLESS, 5), (Hazard.RECKLESS, 6), (Hazard.MUD, 6)])


def test_a_reckless_fall_is_in_the_new_hex_and_the_move_may_go_on(tabletop):
    battle, _ = reckless(tabletop, 0, 0, 0, weather=FOG)
    go(battle, "0810", "walk_n", FAIL, *tumble())
    assert (path(battle), where(battle)[0], question(battle)) == (["0811"], "0811", "getting_up")


def test_a_reckless_fall_on_pavement_is_a_skid_that_ends_the_move(tabletop):
    battle, mech = reckless(tabletop, 0, "pavement:1", "pavement:1", 0, weather=FOG)
    go(battle, "0809", "walk_n", FAIL, PASS, 1, CHEST, CHEST)
    assert (where(battle)[0], mech.turn.has_skidded, is_moving(battle)) == ("0810", True, False)
    assert sum(hit["damage"] for hit in happened(battle, "hit", 0)) == 5 + 3


def test_a_jump_ignores_recklessness(tabletop):
    battle, _ = reckless(tabletop, 0, 0, "woods:1", weather=FOG, **jets(2))
    go(battle, "0810", "jump_n")
    assert rolls(battle) == []


def test_a_mech_that_is_bound_to_jump_is_not_offered_recklessness(tabletop):
    battle, mech = in_lane(tabletop, 0, 0, weather=FOG, **jets(2))
    declare(battle.state, 0, Option.WEAVE)
    battle.state.decision.count = 0
    offer_recklessness(battle.state, mech)
    assert battle.state.decision.count == 0


def test_a_friend_can_be_passed_only_where_nothing_can_happen(tabletop):
    for ground, is_open in (("pavement:1", True), ("mud:1", False)):
        battle, _ = in_lane(tabletop, 0, ground, 0, friends=[tabletop.mech("0811", "N", walk=1)])
        assert ("0810" in offered(battle)) == is_open
