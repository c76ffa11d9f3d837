"""The optional rules of movement (pp. 10, 14-16, 19, 49)."""

import itertools

import pytest

from mechgym.core.battletech.fire.to_hit import evasion_of
from mechgym.core.battletech.terms import Fate, Hazard, Mode, Part
from tests.core.battletech.duels import CT, LA, LL, RA, RL, cripple, duel, finish_round, rolling
from tests.core.battletech.manoeuvres import (
    FAIL,
    HOME,
    PASS,
    is_moving,
    jets,
    lane,
    lying,
    manners,
    move,
    path,
    rolls,
    solo,
    tumble,
    where,
    without,
)
from tests.core.battletech.marches import RUNWAY, farthest, hexes_offered, hot, next_move, under
from tests.core.battletech.tabletop import happened, offered, play, question, two

SLOPES = "backward_level_changes"


def ranks(tabletop, blue, red, rule):
    sides = [
        [tabletop.mech(f"{number + 1:02}{row:02}", "N", walk=1) for number in range(count)]
        for count, row in ((blue, 1), (red, 17))
    ]
    return tabletop.battle(*sides, optional_rules=[rule], assist=False)


def runs_of(sides):
    return [(side, len(list(run))) for side, run in itertools.groupby(sides)]


@pytest.mark.parametrize(
    ("rule", "blue", "red", "order"),
    [
        ("moving_by_lances", 8, 6, [(0, 4), (1, 4), (0, 4), (1, 2)]),
        ("moving_by_lances", 9, 4, [(0, 9), (1, 4)]),
        ("moving_by_lances", 9, 5, [(0, 4), (1, 4), (0, 5), (1, 1)]),
        ("moving_by_sides", 6, 5, [(0, 6), (1, 5)]),
    ],
)
def test_p10_moving_several_mechs_at_a_time(tabletop, rule, blue, red, order):
    battle = ranks(tabletop, blue, red, rule)
    while len(happened(battle, "moved")) < blue + red:
        battle.step(battle.default_action())
    assert runs_of(int(event.unit >= blue) for event in battle.events() if event.kind == "moved") == order


def test_fire_is_still_declared_one_mech_at_a_time(tabletop):
    battle, sides = ranks(tabletop, 3, 3, "moving_by_sides"), []
    while battle.round == 1:
        sides += [battle.to_move] * (question(battle) == "selection")
        battle.step(battle.default_action())
    # The last 'Mech of a side is no choice.
    assert sides[:8] == [0, 0, 1, 1, 0, 1, 0, 1]


def sprinter(tabletop, hexes=RUNWAY, prepare=None, **build):
    battle, mech = solo(under(tabletop, "sprinting"), hexes, prepare, **build)
    play(battle, "sprint")
    return battle, mech


@pytest.mark.parametrize(("heat", "hexes"), [(0, 10), (5, 8)])
def test_p14_a_sprint_has_twice_the_current_walking_mp_and_no_other_mode(tabletop, heat, hexes):
    battle, _ = sprinter(tabletop, prepare=hot(heat), walk=5, **jets(2))
    assert farthest(battle, "run_n") == hexes
    assert {manner.split("_")[0] for hex in (HOME, "0811") for manner in manners(battle, hex)} == {"run"}


def test_p14_a_sprint_builds_three_heat_and_is_easier_to_hit(tabletop):
    battle, mech = sprinter(tabletop)
    move(battle, "0805", "run_n")
    assert (mech.turn.mode, mech.turn.heat, evasion_of(mech)) == (Mode.SPRINT, 3, 3 - 1)


def test_p14_a_sprint_adds_two_to_rolls_and_strains_a_gyro_as_a_run_does(tabletop):
    battle, _ = sprinter(tabletop, lane(0, "rubble:1"), lambda _, mech: cripple(mech, CT, Part.GYRO))
    with rolling(battle, PASS, PASS):
        move(battle, "0811", "run_n")
    assert rolls(battle) == [(Hazard.RUBBLE, 10), (Hazard.RUNNING_DAMAGED, 10)]


def test_a_sprint_enters_no_water_even_by_minimum_movement(tabletop):
    battle, _ = sprinter(tabletop, lane(0, "water:1") | {"0813": 0})
    assert hexes_offered(battle) == {HOME, "0813"}
    assert "run_n" in manners(battle, HOME)


@pytest.mark.parametrize(("declared", "attacks"), [((), {"target", "blow_target"}), (("sprint",), set())])
def test_p14_a_sprinter_makes_no_attack(tabletop, declared, attacks):
    battle, *_ = duel(tabletop, {"right_torso": ["Medium Laser"]}, optional_rules=["sprinting"])
    play(battle, *declared, "0810", "run_n")
    asked = set()
    while battle.round == 1:
        asked |= {question(battle)} if battle.acting_unit == 0 else set()
        battle.step(battle.default_action())
    assert asked == attacks


def test_p14_a_sprinter_does_not_charge(tabletop):
    battle, *_ = duel(tabletop, {"walk": 3}, first=1, optional_rules=["sprinting"])
    play(battle, "0809", "stand_still")
    assert 1 in offered(battle)
    play(battle, "sprint")
    assert 1 not in offered(battle)


@pytest.mark.parametrize(
    ("rules", "quad", "hips", "may_sprint"),
    [
        ((), False, (), False),
        (("sprinting",), False, (), True),
        (("sprinting",), False, (LL,), False),
        (("sprinting",), True, (LA, RL), True),
        (("sprinting",), True, (LA, RA, RL), False),
    ],
)
def test_p14_sprinting_takes_the_option_and_two_intact_hips(tabletop, rules, quad, hips, may_sprint):
    def prepare(_, mech):
        for leg in hips:
            cripple(mech, leg, Part.HIP)

    battle, _ = solo(under(tabletop, *rules), lane(0), prepare, quad=quad)
    assert ("sprint" in offered(battle)) == may_sprint


def test_a_sprinter_that_falls_stands_at_two_more_and_sprints_on(tabletop):
    battle, mech = sprinter(tabletop, lane(0, "rubble:1", *[0] * 6))
    with rolling(battle, FAIL, *tumble(), PASS):
        move(battle, "0811", "run_n")
        play(battle, "stand_running")
    assert (rolls(battle)[-1], mech.turn.mode) == ((Hazard.STANDING_UP, 7), Mode.SPRINT)
    assert farthest(battle, "run_n") == 1 + 8 - 2 - 2


@pytest.mark.parametrize("level", [1, -1])
def test_p15_backing_over_one_level_takes_a_roll(tabletop, level):
    battle, mech = solo(under(tabletop, SLOPES), lane(0) | {"0813": level}, walk=2)
    with rolling(battle, two(5)):
        move(battle, "0813", "walk_n")
    assert (where(battle), rolls(battle), mech.turn.mp_spent) == (("0813", "N"), [(Hazard.BACKING, 5)], 2)


@pytest.mark.parametrize(("level", "lower"), [(1, HOME), (-1, "0813")])
def test_p15_a_trip_while_backing_is_a_fall_of_no_levels_in_the_lower_hex(tabletop, level, lower):
    battle, mech = solo(under(tabletop, SLOPES), lane(0) | {"0813": level}, walk=2)
    with rolling(battle, two(4), *tumble()):
        move(battle, "0813", "walk_n")
    assert (where(battle)[0], mech.prone, mech.turn.hexes_moved) == (lower, True, int(lower != HOME))
    assert [(fall["levels"], fall["damage"]) for fall in happened(battle, "fell")] == [(0, 5)]


def test_p15_no_backing_over_two_levels(tabletop):
    battle, _ = solo(under(tabletop, SLOPES), lane(0) | {"0813": 2}, walk=3)
    assert "walk_n" not in manners(battle, "0813")


def test_backing_down_into_water_takes_both_rolls(tabletop):
    battle, _ = solo(under(tabletop, SLOPES), lane(0) | {"0813": "water:1"}, walk=3)
    with rolling(battle, PASS, PASS):
        move(battle, "0813", "walk_n")
    assert rolls(battle) == [(Hazard.BACKING, 5), (Hazard.WATER, 4)]


def blocked(tabletop, plight, *rules):
    """An enemy that has yet to move is in the lane."""
    table = under(tabletop, *rules)
    return solo(table, lane(0, 0, 0), lambda battle, _: setattr(battle.state.mechs[3], plight, True), foes=["0811"])[0]


@pytest.mark.parametrize("plight", ["prone", "shut_down", "unconscious"])
def test_p16_a_mech_passes_a_fallen_or_immobile_enemy_but_does_not_stop_there(tabletop, plight):
    battle = blocked(tabletop, plight, "partially_occupied_hexes")
    assert hexes_offered(battle) == {HOME, "0810"}
    move(battle, "0810", "run_n")
    assert (path(battle)[-2:], battle.stats()[3]["hex"]) == (["0811", "0810"], "0811")


@pytest.mark.parametrize(("plight", "rules"), [("prone", ()), ("dumping", ("partially_occupied_hexes",))])
def test_p16_any_other_enemy_bars_the_way(tabletop, plight, rules):
    assert hexes_offered(blocked(tabletop, plight, *rules)) == {HOME}


@pytest.mark.parametrize(("walk", "heat", "needed"), [(3, 0, 3), (2, 0, 5), (1, 0, 5), (3, 5, 5)])
def test_p19_a_careful_stand_is_easier_with_more_than_two_mp_and_is_the_whole_walk(tabletop, walk, heat, needed):
    def prepare(_, mech):
        mech.prone, mech.heat = True, heat

    battle, mech = solo(under(tabletop, "careful_stand"), RUNWAY, prepare, walk=walk)
    with rolling(battle, two(needed)):
        play(battle, "stand_carefully", "walk_s")
    assert rolls(battle) == [(Hazard.STANDING_UP, needed)]
    assert (where(battle), mech.prone, mech.turn.mode, mech.turn.heat) == ((HOME, "S"), False, Mode.WALK, 2)


def test_p19_a_failed_careful_stand_is_the_only_attempt(tabletop):
    battle, mech = solo(under(tabletop, "careful_stand"), RUNWAY, lying, walk=8)
    with rolling(battle, FAIL, *tumble()):
        play(battle, "stand_carefully")
    assert (mech.prone, is_moving(battle)) == (True, False)


def test_a_careful_stand_cannot_follow_another_attempt(tabletop):
    battle, _ = solo(under(tabletop, "careful_stand"), RUNWAY, lying, walk=8)
    with rolling(battle, FAIL, *tumble()):
        play(battle, "stand_walking")
    assert offered(battle) & {"stand_walking", "stand_carefully"} == {"stand_walking"}


@pytest.mark.parametrize(("rules", "prepare"), [((), lying), (("careful_stand",), without(LL))])
def test_a_careful_stand_takes_the_option_and_two_legs(tabletop, rules, prepare):
    battle, _ = solo(under(tabletop, *rules), RUNWAY, prepare)
    assert offered(battle) & {"stand_running", "stand_carefully"} == {"stand_running"}


@pytest.mark.parametrize(
    ("rules", "ground", "cost"),
    [((), 0, 1), (("wreckage",), 0, 2), (("wreckage",), "woods:1", 3), (("wreckage",), "rough:1", 2)],
)
def test_p49_a_wreck_makes_its_hex_rough(tabletop, rules, ground, cost):
    battle, mech = solo(under(tabletop, *rules), lane(0, ground), foes=["0811"], walk=cost)
    battle.state.mechs[3].fate = Fate.ENGINE
    next_move(battle)
    move(battle, "0811", "walk_n")
    assert mech.turn.mp_spent == cost


@pytest.mark.parametrize(("rules", "cause"), [((), "stalemate"), (("careful_stand",), "round_cap")])
def test_p12_no_stalemate_while_a_careful_stand_could_succeed(tabletop, rules, cause):
    battle, _, red = duel(tabletop, {"walk": 0}, {"walk": 6, "piloting": 8}, max_rounds=1, optional_rules=list(rules))
    cripple(red, CT, Part.GYRO)
    cripple(red, LL, Part.FOOT, Part.UPPER_LEG)
    red.prone = True
    finish_round(battle)
    assert battle.cause == cause
