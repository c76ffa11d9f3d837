"""Dice pools, degrees of success, and Mettle points on a roll."""

import pytest

from mechgym.core.untitled_mech.pools import chance_to_reach
from mechgym.core.untitled_mech.terms import Skill
from tests.core.scripting import dice_left, happened, offered, play, question, script
from tests.core.untitled_mech.gunnery import DEFENSE, RED, act, changed, dice, duel, fire, last_attack, on, roll_of
from tests.core.untitled_mech.tabletop import BLADE, BLUE, GUN, state_of

# Per cent, for pools of 2, 4, 6, 8 and 10. Where the book leaves a cell blank, it is worked out here.
BOOKS_CHANCES = {
    5: (83.33, 99.92, 100, 100, 100),
    10: (16.67, 90.28, 99.82, 100, 100),
    15: (0, 44.37, 93.92, 100 - 100 * 2995 / 6**8, 100),  # the book misprints 99.82 as 99.92
    20: (0, 5.40, 63.69, 96.11, 99.85),
    25: (0, 0, 20.58, 76.23, 97.48),
    30: (0, 0, 1.97, 38.02, 84.35),
    35: (0, 0, 100 * 7 / 6**6, 9.07, 53.63),
    40: (0, 0, 0, 0.74, 20.50),
}


def with_pool(pool):
    battle = duel(GUN)
    state_of(battle, BLUE).sheet.pilot.pools[Skill.GUNNERY] = pool
    return battle


def points_left(battle):
    return battle.stats()[BLUE]["mettle_points"]


@pytest.mark.usefixtures("interpreted")
@pytest.mark.parametrize("difficulty", BOOKS_CHANCES)
def test_the_books_table_of_chances(difficulty):
    chances = [100 * chance_to_reach(pool, difficulty) for pool in (2, 4, 6, 8, 10)]
    assert chances == pytest.approx(BOOKS_CHANCES[difficulty], abs=0.005)


@pytest.mark.usefixtures("interpreted")
def test_the_chances_at_either_end_of_the_pools():
    assert chance_to_reach(0, -5) == 0
    assert 100 * chance_to_reach(13, 35 + 9) == pytest.approx(53.63, abs=0.005)


def test_the_books_example_of_13_dice_rolls_ten_and_gains_9():
    battle = with_pool(13)
    fire(battle, dice(12, 10), on(battle, "core"))
    assert last_attack(battle)["total"] == 12 + 9


def test_a_pool_of_no_dice_fails_whatever_is_added():
    battle = with_pool(0)
    changed(battle, battle.state, escalation=50)
    fire(battle)
    assert last_attack(battle)["hits"] == 0


@pytest.mark.parametrize(("total", "hits"), [(DEFENSE - 1, 0), (DEFENSE, 1)])
def test_meeting_the_difficulty_succeeds(total, hits):
    battle = duel(GUN)
    fire(battle, dice(total), *[on(battle, "core")] * hits)
    assert last_attack(battle)["hits"] == hits


def test_the_books_example_of_24_against_15_is_9_degrees():
    """At Handling 1, each degree is one more hit. Rate 12 adds 3, and red has MV 0 and no Mettle from the rear."""
    foe = {"powerplant": {"charge": "overcharged"}}
    battle = duel(BLADE | {"damage": 1, "rate": 12}, at="1011", facing="S", foe=foe)
    state_of(battle, RED).sheet.locations[1].sp = 100
    act(battle, ["full_attack", "weapon_1"], dice(22), *[on(battle, "core")] * 10)
    assert last_attack(battle) == {"target": RED, "total": 24, "defense": 15, "hits": 1 + 9}


@pytest.mark.parametrize(("own", "theirs", "penalty"), [(19, 13, 6), (13, 13, 0)])
def test_the_books_example_of_an_opposed_test_and_a_tie(own, theirs, penalty):
    """A feint takes its degrees of success off the defence."""
    battle = duel(BLADE, at="1011")
    act(battle, "feint", dice(theirs), dice(own))
    assert state_of(battle, BLUE).feinted == RED
    roll_of(battle)
    assert last_attack(battle)["defense"] == DEFENSE - penalty


def test_a_mettle_point_adds_mettle_once():
    battle = duel(GUN, points=3)
    script(battle, dice(DEFENSE - 3), on(battle, "core"))
    play(battle, "weapon_1", "add_mettle")
    assert offered(battle) == {"decline", "reroll"}
    play(battle, "decline")
    assert (last_attack(battle)["hits"], points_left(battle)) == (1, 2)


def test_two_mettle_points_reroll_the_low_dice():
    battle = duel(GUN, points=2)
    script(battle, [1, 4, 3, 5, 2], [2, 2, 1])
    play(battle, "weapon_1", "reroll")
    assert (last_attack(battle)["total"], points_left(battle), dice_left(battle)) == (4 + 5 + 2 + 2 + 1, 0, 0)


def test_one_mettle_point_buys_no_reroll():
    battle = duel(GUN, points=1)
    script(battle, dice(5))
    play(battle, "weapon_1")
    assert offered(battle) == {"decline", "add_mettle"}


@pytest.mark.parametrize(("margin", "is_asked"), [(-4, False), (-3, True), (-1, True), (0, False)])
def test_assist_offers_mettle_only_where_it_turns_a_miss(margin, is_asked):
    battle = duel(GUN, points=3, assist=True)
    script(battle, dice(DEFENSE + margin), on(battle, "core"))
    play(battle, "weapon_1")
    assert (question(battle) == "mettle") == is_asked
    assert bool(happened(battle, "attacked")) != is_asked
