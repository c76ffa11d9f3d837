"""Special armour and structure, and armoured components (pp. 45, 101, 106, 114-118)."""

import pytest

from mechgym.core.battletech.damage.piloting import fall, piloting_number
from mechgym.core.battletech.movement.mobility import running_mp
from mechgym.core.battletech.terms import Fate
from tests.core.battletech.duels import (
    BLUE,
    CT,
    HD,
    LA,
    LL,
    LT,
    RED,
    alone,
    duel,
    finish_round,
    hit,
    loaded,
    mounted,
    points,
    seen,
)
from tests.core.battletech.tabletop import ARM, LEG, play, play_defaults_until, script, two

PASS, CHEST, NO_CRITICAL, ONE_CRITICAL, TWELVE = two(12), two(7), two(7), two(8), two(12)
LASER, CANNON, REENGINEERED = mounted("Large Laser"), loaded("AC/10"), mounted("Large Re-engineered Laser")
PIERCING = [*mounted("AC/10"), "Ammo AC/10 Armor-Piercing"]


def plated(kind, armor=20, **build):
    return {"lines": {"armor": kind}, "armor": armor} | build


def framed(kind, armor=0):
    return {"lines": {"structure": kind}, "armor": armor}


def shoot(tabletop, slots, target, *rolls):
    """Blue hits red with one weapon, and these dice follow."""
    battle, _, red = duel(tabletop, {"right_torso": slots, "sinks": 20}, target)
    play_defaults_until(battle, "target")
    script(battle, PASS, *rolls)
    play(battle, RED)
    return battle, red


def share_lost(section):
    return 1 - section.armor / section.full_armor


@pytest.mark.parametrize(
    ("kind", "to_laser", "to_cannon", "to_reengineered"),
    [
        *[(kind, 8, 10, 9) for kind in ("Standard", "Primitive", "Ferro-Fibrous", "Heavy Ferro-Fibrous")],
        ("Ballistic-Reinforced", 8, 5, 9),
        ("Ferro-Lamellor", 6, 8, 9),
        ("Hardened", 4, 5, 9),
        ("Reflective", 4, 10, 9),
    ],
)
def test_the_circles_that_each_armour_loses_to_8_10_and_9_damage(tabletop, kind, to_laser, to_cannon, to_reengineered):
    for slots, circles in ((LASER, to_laser), (CANNON, to_cannon), (REENGINEERED, to_reengineered)):
        _, red = shoot(tabletop, slots, plated(kind), CHEST)
        assert 20 * share_lost(red.sections[CT]) == pytest.approx(circles)


@pytest.mark.parametrize(
    ("kind", "slots", "rolls", "lost"),
    [
        ("Ballistic-Reinforced", loaded("LRM 5"), [two(12)], 2),
        ("Ballistic-Reinforced", loaded("LRM 5"), [two(2)], 1),
        ("Reflective", ["Small Laser"], [], 1),
    ],
)
def test_halved_damage_rounds_down_to_no_less_than_one(tabletop, kind, slots, rolls, lost):
    _, red = shoot(tabletop, slots, plated(kind), *rolls, CHEST)
    assert points(red, CT) == (20 - lost, 16)


@pytest.mark.parametrize(("armor", "left"), [(0, (0, 8)), (1, (0, 13))])
def test_special_armour_deflects_only_where_some_is_left(tabletop, armor, left):
    _, red = shoot(tabletop, LASER, plated("Reflective", armor), CHEST, NO_CRITICAL)
    assert points(red, CT) == left


@pytest.mark.parametrize(("damage", "lost"), [(1, 0), (2, 1), (5, 4), (6, 4), (20, 16)])
def test_ferro_lamellor_sheds_one_point_in_every_five_or_part(tabletop, damage, lost):
    battle, mech = alone(tabletop, **plated("Ferro-Lamellor"))
    hit(battle, LT, damage)
    assert points(mech, LT) == (20 - lost, 12)


def test_a_hit_that_ferro_lamellor_stops_neither_wounds_nor_goes_through(tabletop):
    battle, mech = alone(tabletop, **plated("Ferro-Lamellor"))
    hit(battle, HD, 1)
    hit(battle, CT, 1, through_armor=True)
    assert (mech.wounds, seen(battle, "critical_roll", "roll")) == (0, [])


def test_hardened_armour_takes_two_points_a_circle_and_lowers_critical_rolls(tabletop):
    battle, mech = alone(tabletop, **plated("Hardened", 3))
    hit(battle, LA, 5)
    hit(battle, LA, 2, TWELVE, 1, 2)
    assert (points(mech, LA), seen(battle, "critical_roll", "roll")) == ((0, 7), [10])


def test_hardened_armour_hinders_piloting_and_running(tabletop):
    _, mech = alone(tabletop, walk=4, **plated("Hardened"))
    assert (piloting_number(mech), running_mp(mech)) == (6, 5)


def test_hardened_armour_does_not_lower_a_reengineered_lasers_critical_roll(tabletop):
    battle, red = shoot(tabletop, REENGINEERED, plated("Hardened", 5), CHEST, NO_CRITICAL)
    assert (points(red, CT), seen(battle, "critical_roll", "roll")) == ((0, 12), [7])


@pytest.mark.parametrize(
    ("kind", "rolls"), [("Standard", [5]), ("Reflective", [7]), ("Hardened", []), ("Ferro-Lamellor", [])]
)
def test_what_each_armour_makes_of_a_piercing_rounds_7(tabletop, kind, rolls):
    battle, _ = shoot(tabletop, PIERCING, plated(kind), CHEST, two(7))
    assert seen(battle, "critical_roll", "roll") == rolls


@pytest.mark.parametrize(("armor", "left"), [(20, (10, 16)), (9, (0, 16)), (6, (0, 14))])
def test_p114_example_reflective_armour_loses_double_in_a_fall_and_passes_no_more_on(tabletop, armor, left):
    battle, mech = alone(tabletop, **plated("Reflective", armor))
    script(battle, PASS, 1, CHEST, NO_CRITICAL)
    fall(battle.state, BLUE, 0, 0)
    assert points(mech, CT) == left


def test_reflective_armour_loses_double_to_a_kick(tabletop):
    battle, _, red = duel(tabletop, red=plated("Reflective", 24), distance=1)
    play_defaults_until(battle, "blow_target")
    script(battle, PASS, 4, PASS, PASS)
    play(battle, RED, "kick_left")
    finish_round(battle)
    assert points(red, LL) == (4, 12)


def test_reflective_armour_halves_a_plasma_rifles_heat(tabletop):
    battle, _ = shoot(tabletop, loaded("Plasma Rifle"), plated("Reflective"), 5, CHEST)
    assert seen(battle, "heated", "heat") == [2]


@pytest.mark.parametrize(
    ("kind", "left", "roll"),
    [("Endo Steel", 8, 7), ("Endo-Composite", 8, 7), ("Composite", 4, 7), ("Reinforced", 10, 6)],
)
def test_what_four_points_do_to_each_structure(tabletop, kind, left, roll):
    battle, mech = alone(tabletop, **framed(kind))
    hit(battle, LT, 4, two(7))
    assert 12 * mech.sections[LT].structure / mech.sections[LT].full_structure == left
    assert seen(battle, "critical_roll", "roll") == [roll]


@pytest.mark.parametrize(("damage", "passed_on"), [(5, 0), (8, 3)])
def test_p117_example_composite_structure_passes_on_no_doubled_damage(tabletop, damage, passed_on):
    battle, mech = alone(tabletop, tons=55, **framed("Composite", 10))
    assert points(mech, LA) == (10, 9)
    hit(battle, LA, 10 + damage)
    assert (mech.sections[LA].destroyed, points(mech, LT)) == (True, (10 - passed_on, 13))


@pytest.mark.parametrize(("roll", "counts_as"), [(5, 7), (11, 12)])
def test_a_primitive_mech_adds_two_to_critical_rolls_up_to_12(tabletop, roll, counts_as):
    battle, _ = alone(tabletop, armor=0, lines={"engine": "Primitive Fusion Engine", "cockpit": "Primitive Cockpit"})
    hit(battle, LA, 1, two(roll))
    assert seen(battle, "critical_roll", "roll") == [counts_as]


def test_slots_of_armour_structure_myomer_and_case_are_rolled_again(tabletop):
    slots = ["Ferro-Fibrous", "Endo Steel", "Triple Strength Myomer", "CASE", "CASE II", "Heat Sink"]
    battle, _ = alone(tabletop, armor=0, left_torso=slots)
    hit(battle, LT, 1, ONE_CRITICAL, 1, 2, 3, 4, 5, 6)
    assert seen(battle, "critical_hit", "slot") == [5]


def test_each_slot_of_an_armoured_component_shrugs_off_one_hit(tabletop):
    battle, mech = alone(tabletop, armor=0, left_torso=["PPC (armored)"] * 3)
    hit(battle, LT, 1, TWELVE, 1, 2, 3)
    assert not mech.weapons[0].destroyed
    hit(battle, LT, 1, ONE_CRITICAL, 2)
    assert mech.weapons[0].destroyed


@pytest.mark.parametrize(("limb", "parts"), [(LA, ARM), (LL, LEG)])
def test_an_armoured_shoulder_or_hip_holds_its_limb_on_once(tabletop, limb, parts):
    battle, mech = alone(tabletop, armor=0, built_in={limb.name.lower(): [f"{parts[0]} (armored)", *parts[1:]]})
    hit(battle, limb, 1, TWELVE)
    assert (mech.sections[limb].destroyed, seen(battle, "critical_hit", "slot")) == (False, [])
    hit(battle, limb, 1, TWELVE)
    assert mech.sections[limb].destroyed


def test_no_component_armour_holds_a_head_on(tabletop):
    head = [f"{part} (armored)" for part in ("Life Support", "Sensors", "Cockpit", "Sensors", "Life Support")]
    battle, mech = alone(tabletop, armor=0, built_in={"head": head})
    assert mech.sections[HD].slots[0].armored
    hit(battle, HD, 1, TWELVE)
    assert mech.fate == Fate.HEAD
