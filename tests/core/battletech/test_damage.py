"""Armour, structure, transfer and explosions (pp. 41-47). The test 'Mech has 16/12/8/12 structure."""

import pytest

from mechgym.core.battletech.terms import Fate
from tests.core.battletech.duels import (
    CT,
    HD,
    LA,
    LL,
    LT,
    RA,
    RED,
    RL,
    RT,
    alone,
    duel,
    hit,
    loaded,
    mounted,
    points,
    seen,
    tear_off,
)
from tests.core.battletech.tabletop import offered, play, play_defaults_until, script, two

NO_CRITICAL, ONE_CRITICAL, TWO_CRITICALS = two(7), two(8), two(10)


def test_armour_that_holds_spares_the_structure_and_a_roll(tabletop):
    battle, mech = alone(tabletop)
    hit(battle, LT, 20)
    assert points(mech, LT) == (0, 12)


def test_p44_example_four_hits_on_a_grasshoppers_arm(tabletop):
    battle, mech = alone(tabletop, tons=70, armor=22)
    hit(battle, LA, 10)
    hit(battle, LA, 8)
    assert points(mech, LA) == (4, 11)
    hit(battle, LA, 5, NO_CRITICAL)
    assert points(mech, LA) == (0, 10)
    hit(battle, LA, 5, NO_CRITICAL)
    assert points(mech, LA) == (0, 5)
    hit(battle, LA, 5)
    assert mech.sections[LA].destroyed
    assert points(mech, LT) == (22, 15)


@pytest.mark.parametrize("torso", [CT, LT, RT])
def test_a_torsos_two_faces_share_one_structure(tabletop, torso):
    battle, mech = alone(tabletop)
    section = mech.sections[torso]
    hit(battle, torso, 21, NO_CRITICAL, rear=True)
    assert (section.armor, section.rear_armor) == (20, 0)
    hit(battle, torso, 22, NO_CRITICAL)
    assert section.structure == section.full_structure - 3


@pytest.mark.parametrize("location", [HD, LA, RL])
def test_a_head_or_limb_has_one_armour_for_every_side(tabletop, location):
    battle, mech = alone(tabletop, armor=9)
    hit(battle, location, 4, rear=True)
    assert mech.sections[location].armor == 5


@pytest.mark.parametrize(
    ("location", "structure", "inward"),
    [(LA, 8, LT), (RA, 8, RT), (LL, 12, LT), (RL, 12, RT), (LT, 12, CT), (RT, 12, CT)],
)
def test_excess_goes_to_the_armour_inward_with_no_roll(tabletop, location, structure, inward):
    battle, mech = alone(tabletop)
    hit(battle, location, 20 + structure + 3)
    assert mech.sections[location].destroyed
    assert (mech.sections[inward].armor, mech.sections[inward].rear_armor) == (17, 20)


def test_p44_example_a_hit_from_behind_on_a_missing_leg(tabletop):
    battle, mech = alone(tabletop)
    tear_off(battle, LL)
    hit(battle, LL, 5, rear=True)
    assert (mech.sections[LT].armor, mech.sections[LT].rear_armor) == (20, 15)


def test_one_hit_rolls_in_the_location_where_it_stops(tabletop):
    battle, mech = alone(tabletop, armor=0)
    hit(battle, LA, 8 + 12 + 1, NO_CRITICAL)
    assert (seen(battle, "critical_roll", "location"), points(mech, CT)) == ([CT], (0, 15))


def test_p43_example_a_lost_torso_takes_its_arm_at_once(tabletop):
    battle, mech = alone(tabletop, right_arm=["Medium Laser"])
    hit(battle, RT, 32)
    hit(battle, RA, 5)
    assert (points(mech, RA), points(mech, CT)) == ((0, 0), (15, 16))
    assert mech.weapons[0].destroyed
    assert mech.phase.damage == 37


def test_a_lost_torso_leaves_its_leg_and_takes_its_other_face(tabletop):
    battle, mech = alone(tabletop)
    hit(battle, RT, 32)
    hit(battle, RL, 5)
    hit(battle, RT, 3, rear=True)
    assert (points(mech, RL), mech.sections[CT].rear_armor) == ((15, 12), 17)


@pytest.mark.parametrize(("order", "fate"), [((LT, LA), Fate.CENTER_TORSO), ((LA, LT), Fate.ALIVE)])
def test_misconception_the_order_of_two_ppc_hits_matters(tabletop, order, fate):
    battle, mech = alone(tabletop)
    mech.sections[LT].rear_armor, mech.sections[LT].structure = 0, 10
    mech.sections[CT].rear_armor, mech.sections[CT].structure = 2, 7
    for location in order:
        hit(battle, location, 10, rear=True)
    assert mech.fate == fate


@pytest.mark.parametrize(("location", "fate", "wounds"), [(HD, Fate.HEAD, 6), (CT, Fate.CENTER_TORSO, 0)])
def test_losing_the_head_or_centre_destroys_the_mech_and_nothing_transfers(tabletop, location, fate, wounds):
    battle, mech = alone(tabletop)
    hit(battle, location, 99)
    assert (mech.fate, mech.wounds) == (fate, wounds)
    assert [other for other in range(8) if mech.sections[other].armor < mech.sections[other].full_armor] == [location]


def test_misconception_a_destroyed_mech_leaves_its_hex_free(tabletop):
    blue = tabletop.mech("0812", "N", right_torso=loaded("AC/20"))
    battle = tabletop.battle(blue, [tabletop.mech("0810", "S"), tabletop.mech("0101", "S")])
    play_defaults_until(battle, "target")
    script(battle, two(12), two(12))
    play(battle, RED)
    while battle.acting_unit != 0 or battle.round == 1:
        battle.step(battle.default_action())
    assert "0810" in offered(battle)


@pytest.mark.parametrize(
    ("ammunition", "shots", "damage"),
    [("Machine Gun", 200, 400), ("SRM 2", 50, 200), ("SRM 4", 7, 56), ("LRM 15", 3, 45), ("AC/20", 5, 100)],
)
def test_p47_example_a_bin_explodes_for_all_that_is_left_in_it(tabletop, ammunition, shots, damage):
    battle, mech = alone(tabletop, left_torso=[f"Ammo {ammunition}"])
    mech.bins[0].shots = shots
    hit(battle, LT, 21, ONE_CRITICAL, 1)
    assert seen(battle, "explosion", "damage") == [damage]
    assert (mech.fate, mech.wounds) == (Fate.AMMUNITION, 6)


def test_an_explosion_stays_inside_the_armour_and_rolls_where_it_stops(tabletop):
    battle, mech = alone(tabletop, left_arm=["Ammo AC/5"])
    mech.bins[0].shots = 3
    hit(battle, LA, 21, ONE_CRITICAL, 5, NO_CRITICAL)
    assert mech.sections[LA].destroyed
    assert (points(mech, LT), mech.wounds, mech.bins[0].shots) == ((20, 12 - (15 - 7)), 2, 0)
    assert seen(battle, "critical_roll", "location") == [LA, LT]


def test_p47_example_one_explosion_sets_off_another_for_four_wounds(tabletop):
    battle, mech = alone(tabletop, left_torso=["Ammo AC/2"] * 3)
    mech.bins[0].shots = mech.bins[1].shots = 1
    hit(battle, LT, 21, ONE_CRITICAL, 1, ONE_CRITICAL, 2, NO_CRITICAL)
    assert (points(mech, LT), mech.wounds, mech.bins[2].shots) == ((0, 7), 4, 45)


def test_an_empty_bin_soaks_up_a_critical(tabletop):
    battle, mech = alone(tabletop, left_torso=["Ammo AC/5"])
    mech.bins[0].shots = 0
    hit(battle, LT, 21, ONE_CRITICAL, 1)
    assert mech.sections[LT].slots[0].hit
    assert (points(mech, LT), mech.wounds) == ((0, 11), 0)


def test_a_location_destroyed_with_ammunition_in_it_still_rolls(tabletop):
    battle, mech = alone(tabletop, left_torso=loaded("AC/2"))
    mech.bins[0].shots = 3
    hit(battle, LT, 34, ONE_CRITICAL, 2, NO_CRITICAL)
    assert (points(mech, CT), mech.wounds) == ((18, 10), 2)


@pytest.mark.parametrize("rolls", [[NO_CRITICAL], [ONE_CRITICAL, 1]])
def test_ammunition_that_is_not_struck_is_lost_quietly_with_its_location(tabletop, rolls):
    battle, mech = alone(tabletop, left_torso=loaded("AC/2"))
    hit(battle, LT, 32, *rolls)
    assert (points(mech, CT), mech.wounds, mech.bins[0].shots) == ((20, 16), 0, 0)


def test_criticals_in_a_destroyed_location_never_transfer(tabletop):
    battle, mech = alone(tabletop, left_torso=["Ammo AC/2"])
    mech.bins[0].shots = 1
    hit(battle, LT, 32, two(12), 1, NO_CRITICAL)
    assert seen(battle, "critical_hit", "location") == [LT]


def test_every_critical_in_a_destroyed_location_can_explode(tabletop):
    battle, mech = alone(tabletop, left_torso=["Ammo AC/2"] * 2)
    mech.bins[0].shots, mech.bins[1].shots = 1, 2
    hit(battle, LT, 32, TWO_CRITICALS, 1, NO_CRITICAL, 2, NO_CRITICAL)
    assert (seen(battle, "explosion", "damage"), points(mech, CT)) == ([2, 4], (20, 10))


def test_ammunition_in_an_arm_that_falls_off_does_not_explode(tabletop):
    battle, mech = alone(tabletop, left_arm=["Ammo AC/20"])
    hit(battle, LT, 32)
    assert (mech.bins[0].shots, mech.wounds, points(mech, CT)) == (0, 0, (20, 16))


def test_damage_and_kills_are_credited_to_the_attacker(tabletop):
    battle, blue, _ = duel(tabletop, {"right_torso": mounted("Large Laser")}, {"armor": 2})
    play_defaults_until(battle, "target")
    script(battle, two(12), two(12))
    play(battle, RED)
    assert (blue.totals.damage_dealt, blue.totals.kills, battle.returns) == (2 + 3, 1, (1, -1))
