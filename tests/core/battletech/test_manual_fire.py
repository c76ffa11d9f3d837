"""Declaring fire without `assist` (pp. 22-25): postures, ammunition, and fire at the ground."""

import pytest

from mechgym.core.battletech.terms import Mode, Part
from tests.core.battletech.duels import HOME, LA, LL, ahead, cripple, seen, tear_off
from tests.core.battletech.firefights import (
    NEVER,
    answer,
    at,
    finish_turn,
    firefight,
    is_asked,
    moved,
    number,
    slots,
    without_sinks,
)
from tests.core.battletech.manoeuvres import FACINGS, ring
from tests.core.battletech.tabletop import happened, offered, play, question, script, two

LASER = ["Medium Laser"]
MYOMER = {"lines": {"myomer": "Triple-Strength"}, "left_torso": ["Triple Strength Myomer"] * 6}
CONTORTION = {"optional_rules": ["expanded_arm_flipping"]}


def surrounded(tabletop, settings=None, **build):
    return firefight(tabletop, [at(HOME, **build)], [at(hex) for hex in ring(HOME)], **settings or {})


def covered(battle):
    return {facing for target, facing in enumerate(FACINGS, 1) if number(battle, 0, target) is not NEVER}


@pytest.mark.parametrize(
    ("mount", "weapon", "expected"),
    [("left_arm", LASER, {"NW", "N", "NE"}), ("right_leg", ["Medium Laser (R)"], {"S"})],
)
def test_a_quad_has_no_side_arcs_and_neither_twists_nor_flips(tabletop, mount, weapon, expected):
    battle = surrounded(tabletop, quad=True, **{mount: weapon})
    assert covered(battle) == expected
    assert not is_asked(battle, "posture")


@pytest.mark.parametrize(
    ("harm", "expected"),
    [
        (lambda battle: None, [4, 4]),
        (lambda battle: cripple(battle.state.mechs[0], LL, Part.UPPER_LEG), [4, 4]),
        (lambda battle: cripple(battle.state.mechs[0], LL, Part.HIP), [4 + 2, NEVER]),
        (lambda battle: tear_off(battle, LA), [4 + 2, NEVER]),
    ],
)
def test_a_prone_quad_fires_as_if_it_stood_while_it_has_four_legs_and_hips(tabletop, harm, expected):
    battle = firefight(tabletop, [at(HOME, *LASER, quad=True, right_arm=LASER)], [at(ahead(3))])
    battle.state.mechs[0].prone = True
    harm(battle)
    assert [number(battle, weapon=weapon) for weapon in (0, 1)] == expected


@pytest.mark.parametrize(("rules", "needed"), [([], []), (["one_armed_prone_fire"], [4 + 2 + 1])])
def test_one_armed_prone_fire_is_for_weapons_outside_the_limbs(tabletop, rules, needed):
    blue = at(HOME, *LASER, right_arm=LASER, left_leg=LASER)
    battle = firefight(tabletop, [blue], [at(ahead(3))], optional_rules=rules)
    battle.state.mechs[0].prone = True
    tear_off(battle, LA)
    while is_asked(battle, "weapon_target"):
        play(battle, 1)
    assert seen(battle, "fired", "needed") == needed


def test_a_weapon_split_with_an_arm_has_the_torsos_arc_and_stops_a_flip(tabletop):
    gun = {"right_arm": ["AC/20"] * 8, "right_torso": ["AC/20", "AC/20", "Ammo AC/20"], "actuators": 2}
    battle = surrounded(tabletop, **gun)
    assert covered(battle) == {"NW", "N", "NE"}
    assert is_asked(battle, "posture")
    assert "flip_arms" not in offered(battle)


@pytest.mark.parametrize(
    ("first", "second", "roll", "expected"),
    [
        ("twist_left", "flip_arms", 5, {"SE"}),
        ("flip_arms", "twist_right", 5, {"SW"}),
        ("twist_left", "flip_arms", 4, {"S", "SW", "NW", "N"}),
        ("flip_arms", "twist_right", 4, {"S"}),
    ],
)
def test_expanded_arm_flipping_takes_a_piloting_roll_that_cannot_fell_it(tabletop, first, second, roll, expected):
    battle = surrounded(tabletop, CONTORTION, actuators=2, left_arm=LASER)
    answer(battle, "posture", first)
    script(battle, two(roll))
    play(battle, second)
    assert (covered(battle), happened(battle, "fell")) == (expected, [])


@pytest.mark.parametrize(("settings", "actuators"), [({}, 2), (CONTORTION, 4)])
def test_twisting_and_flipping_at_once_takes_the_rule_and_the_arms(tabletop, settings, actuators):
    battle = surrounded(tabletop, settings, actuators=actuators, left_arm=LASER)
    answer(battle, "posture", "twist_left")
    assert question(battle) == "weapon_target"


@pytest.mark.parametrize(("items", "has_choice"), [((), False), (("Laser Anti-Missile System",), True)])
def test_ruling_out_of_reach_a_twist_is_offered_only_to_turn_an_anti_missile_system(tabletop, items, has_choice):
    assert is_asked(firefight(tabletop, [at(HOME, *items)], [at(ahead(11))]), "posture") == has_choice


@pytest.mark.parametrize(("bin", "needed", "shots"), [("bin_1", 4, [9, 10]), ("bin_2", 3, [10, 9])])
def test_the_choice_of_bin_is_the_choice_of_munition(tabletop, bin, needed, shots):
    blue = at(HOME, "LB 10-X AC", "Ammo LB 10-X AC", "Ammo LB 10-X AC Cluster")
    battle = firefight(tabletop, [blue], [at(ahead(3))])
    answer(battle, "weapon_target", 1, bin)
    finish_turn(battle)
    assert seen(battle, "fired", "needed") == [needed]
    assert [battle.state.mechs[0].bins[index].shots for index in (0, 1)] == shots


def test_a_bin_that_cannot_reach_is_not_offered(tabletop):
    blue = at(HOME, "Clan ATM 3", "Clan Ammo ATM 3 HE", "Clan Ammo ATM 3 ER", "Clan Ammo ATM 3")
    battle = firefight(tabletop, [blue], [at(ahead(10))])
    answer(battle, "weapon_target", 1)
    assert offered(battle) == {"bin_1", "bin_2"}
    play(battle, "bin_1")
    assert [battle.state.mechs[0].bins[index].shots for index in range(3)] == [20, 19, 20]


def test_firing_at_the_ground_spends_a_shot_and_builds_its_heat(tabletop):
    battle = firefight(tabletop, [at(HOME, "AC/20", "Ammo AC/20")], [at(ahead(11))])
    mech = without_sinks(battle)
    answer(battle, "weapon_target", "fire_at_ground")
    finish_turn(battle)
    assert (mech.bins[0].shots, mech.heat) == (4, 7)


def test_a_prone_mech_cannot_fire_at_the_ground_with_the_arm_it_leans_on(tabletop):
    for posture, may_fire in (("prop_left", False), ("prop_right", True)):
        battle = firefight(tabletop, [at(HOME, left_arm=slots("SRM 2", "Ammo SRM 2"))], [at(ahead(3))])
        battle.state.mechs[0].prone = True
        answer(battle, "posture", posture)
        assert is_asked(battle, "weapon_target") == may_fire


@pytest.mark.parametrize(("build", "is_offered"), [({}, False), (MYOMER, True)])
def test_ruling_a_laser_is_fired_at_the_ground_only_to_warm_myomer(tabletop, build, is_offered):
    battle = firefight(tabletop, [at(HOME, *LASER, **build)], [at(ahead(3))])
    assert is_asked(battle, "weapon_target")
    assert ("fire_at_ground" in offered(battle)) == is_offered


def test_a_sprinter_may_fire_for_the_heat_but_not_at_an_enemy(tabletop):
    battle = firefight(tabletop, [at(HOME, *LASER, **MYOMER)], [at(ahead(3))], optional_rules=["sprinting"])
    assert is_asked(battle, "destination", 1)
    moved(battle, 0, Mode.SPRINT)
    assert is_asked(battle, "weapon_target")
    assert offered(battle) == {"hold", "fire_at_ground"}
