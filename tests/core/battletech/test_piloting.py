"""Piloting skill rolls and falls (pp. 53-57)."""

import pytest

from mechgym.core.battletech.damage.criticals import lose_location
from mechgym.core.battletech.damage.piloting import fall, feel_damage, keeps_footing, rolls_after_moving
from mechgym.core.battletech.terms import Direction, Hazard, Mode, Part
from mechgym.core.hexes import Facing
from tests.core.battletech.duels import (
    BLUE,
    CT,
    HD,
    LA,
    LL,
    LT,
    RED,
    RL,
    RT,
    ahead,
    alone,
    cripple,
    duel,
    finish_round,
    hit,
    loaded,
    rolling,
    seen,
    tear_off,
)
from tests.core.battletech.tabletop import offered, play, play_defaults_until, script, two

PASS, FAIL = two(12), two(2)
LANDING = (1, two(7))  # a 50-ton 'Mech falls on its front, and on its centre torso


def end_phase(battle, *rolls):
    with rolling(battle, *rolls):
        feel_damage(battle.state, BLUE)


def numbers(battle, hazard=Hazard.BATTERED, unit=BLUE):
    return [needed for needed, why in seen(battle, "piloting_roll", "needed", "hazard", unit=unit) if why == hazard]


def lying(tabletop, hexes=None, **build):
    battle, mech, _ = duel(tabletop, build, hexes=hexes, first=RED)
    mech.prone = True
    return battle, mech


@pytest.mark.parametrize(("roll", "stays_up"), [(3, True), (2, False)])
def test_a_roll_must_reach_the_piloting_skill(tabletop, roll, stays_up):
    battle, mech = alone(tabletop, piloting=3)
    script(battle, two(roll))
    assert keeps_footing(battle.state, BLUE, Hazard.RUBBLE) == stays_up
    assert mech.prone != stays_up


@pytest.mark.parametrize(("hits", "rolls"), [([10, 9], []), ([10, 10], [6]), ([20, 20, 20], [6])])
def test_misconception_twenty_damage_or_more_is_one_roll_at_one(tabletop, hits, rolls):
    battle, _ = alone(tabletop)
    for location, damage in zip((CT, LT, RT), hits, strict=False):
        hit(battle, location, damage)
    end_phase(battle, *[PASS] * len(rolls))
    assert numbers(battle) == rolls


def test_damage_is_counted_afresh_each_phase(tabletop):
    battle, _, red = duel(tabletop, {"right_torso": loaded("AC/10")}, distance=1)
    play_defaults_until(battle, "target")
    script(battle, PASS, two(7), PASS, 1, PASS)
    play(battle, RED, RED, "kick_left")
    finish_round(battle)
    assert (red.totals.damage_taken, numbers(battle, unit=RED)) == (20, [5])


def test_a_fall_from_fire_comes_after_the_victims_own_shots(tabletop):
    battle, _, red = duel(tabletop, {"right_torso": loaded("AC/20")}, {"right_arm": ["Medium Laser"]})
    play_defaults_until(battle, "target")
    script(battle, PASS, two(6), FAIL, two(5), PASS, *LANDING)
    play(battle, RED, BLUE)
    kinds = [event.kind for event in battle.events() if event.unit == RED and event.kind != "moved"]
    assert kinds == ["hit", "fired", "piloting_roll", "piloting_roll", "fell", "hit"]
    assert red.prone


def test_p43_example_a_foot_hit_hinders_its_own_roll(tabletop):
    battle, mech = alone(tabletop)
    cripple(mech, LL, Part.FOOT)
    end_phase(battle, PASS)
    assert numbers(battle) == [6]


@pytest.mark.parametrize(
    ("location", "part", "rolls"),
    [
        (LL, Part.UPPER_LEG, [6]),
        (RL, Part.LOWER_LEG, [6]),
        (RL, Part.HIP, [7]),
        (CT, Part.GYRO, [8]),
        (LA, Part.HAND, []),
    ],
)
def test_each_critical_hit_that_calls_for_a_roll(tabletop, location, part, rolls):
    battle, mech = alone(tabletop)
    cripple(mech, location, part)
    end_phase(battle, *[PASS] * len(rolls))
    assert numbers(battle) == rolls


def battered(tabletop):
    battle, mech = alone(tabletop)
    cripple(mech, CT, Part.GYRO)
    cripple(mech, LL, Part.FOOT)
    hit(battle, LT, 20)
    return battle, mech


def test_misconception_gyro_foot_and_twenty_damage_are_three_rolls_at_five(tabletop):
    battle, _ = battered(tabletop)
    end_phase(battle, PASS, PASS, PASS)
    assert numbers(battle) == [10, 10, 10]


def test_misconception_the_warriors_roll_has_the_modifiers_of_the_first_failure(tabletop):
    battle, mech = battered(tabletop)
    end_phase(battle, PASS, two(9), two(10), *LANDING)
    assert (numbers(battle), numbers(battle, Hazard.INJURY), mech.wounds) == ([10, 10], [10], 0)


def test_a_prone_mech_makes_no_roll(tabletop):
    battle, mech = battered(tabletop)
    mech.prone = True
    end_phase(battle)
    assert mech.totals.falls == 0


@pytest.mark.parametrize("state", ["shut_down", "unconscious"])
def test_an_immobile_mech_fails_and_its_warrior_is_hurt(tabletop, state):
    battle, mech = alone(tabletop, piloting=0)
    setattr(mech, state, True)
    hit(battle, LT, 20)
    end_phase(battle, *[PASS] * (state == "shut_down"), *LANDING)
    assert (mech.prone, mech.wounds) == (True, 1)


def test_a_destroyed_gyro_falls_without_a_roll_and_the_warrior_rolls_at_six(tabletop):
    battle, mech = alone(tabletop)
    cripple(mech, CT, Part.GYRO, Part.GYRO)
    end_phase(battle, PASS, *LANDING)
    assert (mech.prone, numbers(battle), numbers(battle, Hazard.INJURY)) == (True, [], [11])


def test_a_lost_leg_falls_without_a_roll_and_the_warrior_rolls_at_five(tabletop):
    battle, mech = alone(tabletop)
    lose_location(battle.state, BLUE, LL)
    end_phase(battle, PASS, *LANDING)
    assert (mech.prone, numbers(battle), numbers(battle, Hazard.INJURY)) == (True, [], [10])


def test_losing_both_legs_always_hurts_the_warrior(tabletop):
    battle, mech = alone(tabletop, piloting=0)
    for leg in (LL, RL):
        lose_location(battle.state, BLUE, leg)
    end_phase(battle, PASS, *LANDING)
    assert (mech.wounds, seen(battle, "consciousness_roll", "needed")) == (1, [3])


def test_a_warriors_roll_above_12_always_fails(tabletop):
    battle, mech = alone(tabletop, piloting=7)
    cripple(mech, CT, Part.GYRO, Part.GYRO)
    end_phase(battle, PASS, *LANDING)
    assert mech.wounds == 1


@pytest.mark.parametrize(
    ("die", "facing", "side"),
    [
        (1, Facing.N, Direction.FRONT),
        (2, Facing.NE, Direction.RIGHT),
        (3, Facing.SE, Direction.RIGHT),
        (4, Facing.S, Direction.REAR),
        (5, Facing.SW, Direction.LEFT),
        (6, Facing.NW, Direction.LEFT),
    ],
)
def test_misconception_a_fall_changes_the_facing_and_not_the_hex(tabletop, die, facing, side):
    battle, mech = alone(tabletop)
    hex = mech.hex
    with rolling(battle, PASS, die, two(7)):
        fall(battle.state, BLUE, 0, 0)
    struck = {Direction.FRONT: (CT, 0), Direction.RIGHT: (RT, 0), Direction.REAR: (CT, 1), Direction.LEFT: (LT, 0)}
    assert (mech.hex, mech.facing, seen(battle, "hit", "location", "rear")) == (hex, facing, [struck[side]])


def test_p56_example_a_fall_in_the_rubble_that_was_entered(tabletop):
    battle, mech, _ = duel(tabletop, hexes={ahead(1): "rubble:1"})
    script(battle, two(4), PASS, 3, two(7))
    play(battle, ahead(1), "walk_n")
    assert (mech.hex, mech.facing, mech.prone) == (10 * 16 + 7, Facing.SE, True)
    assert seen(battle, "hit", "location") == [RT]


def test_p57_example_a_grasshopper_fails_to_stand_and_its_warrior_needs_5(tabletop):
    battle, _ = lying(tabletop, {"0812": 1}, tons=70)
    play_defaults_until(battle, "getting_up")
    script(battle, two(4), two(5), 1, two(7), two(8))
    play(battle, "stand_walking")
    assert seen(battle, "hit", "location", "damage") == [(CT, 5), (LT, 2)]
    assert (numbers(battle, Hazard.INJURY), seen(battle, "wounded", "wounds")) == ([5], [])


def test_p57_example_33_points_fall_in_seven_groups(tabletop):
    battle, _ = alone(tabletop, tons=30, armor=40)
    fall_dice = (PASS, 1, *[two(7)] * 7)  # the warrior's roll is lost at +9, so the first is for consciousness
    with rolling(battle, *fall_dice):
        fall(battle.state, BLUE, 0, 10)
    assert seen(battle, "hit", "damage") == [5] * 6 + [3]


@pytest.mark.parametrize(
    ("tons", "ground", "levels", "damage", "needed"),
    [(20, 0, 0, 2, 5), (55, 0, 0, 6, 5), (55, 0, 1, 12, 5), (55, 0, 3, 24, 7), (70, "water:1", 0, 3, 5)],
)
def test_the_damage_of_a_fall_and_the_warriors_roll(tabletop, tons, ground, levels, damage, needed):
    battle, _ = alone(tabletop, ground, tons=tons, armor=30)
    script(battle, PASS, 1, *[two(7)] * 5)
    fall(battle.state, BLUE, 0, levels)
    assert (sum(seen(battle, "hit", "damage")), numbers(battle, Hazard.INJURY)) == (damage, [needed])


def test_a_30_ton_mech_that_tumbles_into_depth_4_takes_7(tabletop):
    battle, _, _ = duel(tabletop, {"tons": 30, "left_torso": ["Jump Jet"] * 2}, hexes={ahead(2): "water:4"})
    script(battle, two(5), PASS, 1, two(7), two(7))
    play(battle, ahead(2), "jump_n")
    assert seen(battle, "hit", "damage") == [5, 2]
    assert (numbers(battle, Hazard.WATER), numbers(battle, Hazard.INJURY)) == ([6], [6 + 3])


def test_leaving_water_for_rubble_falls_on_dry_land(tabletop):
    battle, _, _ = duel(tabletop, {"walk": 4}, hexes={"0812": "water:2", ahead(1): "rubble:1"})
    with rolling(battle, FAIL, PASS, *LANDING):
        play(battle, ahead(1), "walk_n")
    assert seen(battle, "hit", "damage") == [5]


def test_misconception_a_jump_into_woods_takes_no_roll(tabletop):
    battle, _, _ = duel(tabletop, {"left_torso": ["Jump Jet"] * 2}, hexes={ahead(2): "woods:2"})
    with rolling(battle):
        play(battle, ahead(2), "jump_n")
    assert seen(battle, "moved", "mode") == [Mode.JUMP]


def test_p55_example_each_of_three_water_hexes_takes_a_roll(tabletop):
    pond = {f"{column:02}{row:02}": "water:1" for column in range(1, 17) for row in (9, 10, 11)}
    battle, _, _ = duel(tabletop, {"walk": 8}, distance=9, hexes=pond)
    with rolling(battle, PASS, PASS, PASS):
        play(battle, ahead(3), "walk_n")
    assert numbers(battle, Hazard.WATER) == [4, 4, 4]


@pytest.mark.parametrize(
    ("hits", "running", "landing"),
    [
        ([], 0, 0),
        ([(CT, Part.GYRO)], 1, 1),
        ([(LL, Part.HIP)], 1, 1),
        ([(LL, Part.FOOT)], 0, 1),
        ([(CT, Part.GYRO), (LL, Part.HIP), (RL, Part.UPPER_LEG)], 2, 3),
    ],
)
def test_each_damaged_part_calls_for_a_roll_after_running_or_landing(tabletop, hits, running, landing):
    _, mech = alone(tabletop)
    for location, part in hits:
        cripple(mech, location, part)
    assert [rolls_after_moving(mech, mode) for mode in Mode] == [0, 0, running, landing, running]


def test_landing_on_one_leg_takes_one_roll_at_five(tabletop):
    battle, _, _ = duel(tabletop, {"left_torso": ["Jump Jet"] * 2}, first=RED)
    tear_off(battle, LL)
    play(battle, ahead(3), "stand_still", ahead(2))
    script(battle, PASS)
    play(battle, "jump_n")
    assert numbers(battle, Hazard.LANDING_DAMAGED) == [10]


@pytest.mark.parametrize("roll", [PASS, FAIL])
def test_misconception_one_leg_stands_with_one_roll_a_turn_as_running(tabletop, roll):
    battle, mech = lying(tabletop, piloting=2, walk=6)
    cripple(mech, CT, Part.GYRO)
    tear_off(battle, LL)
    play_defaults_until(battle, "getting_up")
    assert "stand_walking" not in offered(battle)
    script(battle, roll, PASS, *LANDING)
    play(battle, "stand_running")
    while battle.round == 1:
        assert "stand_running" not in offered(battle)
        battle.step(battle.default_action())
    assert numbers(battle, Hazard.STANDING_UP) == [2 + 3 + 5]
    assert (numbers(battle, Hazard.RUNNING_DAMAGED), seen(battle, "moved", "mode", unit=BLUE)) == ([], [Mode.RUN])


def test_damage_from_a_fall_calls_for_no_second_fall_but_hinders_standing(tabletop):
    battle, mech = lying(tabletop, armor=0, walk=6)
    play_defaults_until(battle, "getting_up")
    script(battle, FAIL, PASS, 1, two(9), two(8), 4, PASS)
    play(battle, "stand_walking", "stand_walking")
    finish_round(battle)
    assert (numbers(battle, Hazard.STANDING_UP), numbers(battle), mech.prone) == ([5, 6], [], False)


def test_consciousness_is_rolled_before_balance(tabletop):
    battle, mech = alone(tabletop)
    hit(battle, HD, 1)
    hit(battle, LT, 19)
    end_phase(battle, FAIL, *LANDING)
    assert (mech.unconscious, mech.prone, mech.wounds) == (True, True, 2)
