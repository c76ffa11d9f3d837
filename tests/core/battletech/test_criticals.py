"""Rolling for critical hits, placing them, and what each does (pp. 45-49)."""

import pytest

from mechgym.core.battletech.condition import could_ever_stand, is_immobile
from mechgym.core.battletech.damage.heat import dissipation
from mechgym.core.battletech.damage.piloting import piloting_number
from mechgym.core.battletech.movement.mobility import jumping_mp, running_mp, walking_mp
from mechgym.core.battletech.terms import Fate, Part
from tests.core.battletech.duels import (
    CT,
    HD,
    LA,
    LL,
    LT,
    RA,
    RL,
    RT,
    alone,
    cripple,
    finish_round,
    hit,
    loaded,
    mounted,
    new_phase,
    points,
    seen,
    tear_off,
)
from tests.core.battletech.tabletop import two

NO_CRITICAL, ONE_CRITICAL, TWO_CRITICALS, TWELVE = two(7), two(8), two(10), two(12)
UPPER, LOWER = 3, 4  # the die that picks a block of six slots


def struck(battle):
    """Each critical hit's location and slot, from 1."""
    return [(location, slot + 1) for location, slot in seen(battle, "critical_hit", "location", "slot")]


@pytest.mark.parametrize(("roll", "count"), [(2, 0), (7, 0), (8, 1), (9, 1), (10, 2), (11, 2), (12, 3)])
def test_the_number_of_criticals(tabletop, roll, count):
    battle, _ = alone(tabletop, armor=0, left_torso=["Heat Sink"] * 4)
    hit(battle, LT, 1, two(roll), *[1, 2, 3][:count])
    assert len(struck(battle)) == count


@pytest.mark.parametrize("limb", [LA, RA, LL, RL])
def test_a_12_blows_a_limb_off_without_explosion_or_further_damage(tabletop, limb):
    battle, mech = alone(tabletop, armor=0, **{limb.name.lower(): ["Ammo AC/20"]})
    hit(battle, limb, 1, TWELVE)
    assert mech.sections[limb].destroyed
    assert (mech.phase.damage, mech.wounds, mech.bins[0].shots) == (1, 0, 0)


def test_a_12_blows_the_head_off(tabletop):
    battle, mech = alone(tabletop, armor=0)
    hit(battle, HD, 1, TWELVE)
    assert (mech.fate, mech.wounds) == (Fate.HEAD, 6)


def test_a_through_armour_critical_needs_no_damage_to_structure(tabletop):
    battle, mech = alone(tabletop)
    hit(battle, CT, 1, ONE_CRITICAL, UPPER, 1, through_armor=True)
    assert (points(mech, CT), mech.engine_hits) == ((19, 16), 1)


def test_p45_example_a_2_on_a_bare_torso_rolls_twice(tabletop):
    battle, _ = alone(tabletop, armor=0)
    hit(battle, CT, 5, NO_CRITICAL, ONE_CRITICAL, UPPER, 1, through_armor=True)
    assert seen(battle, "critical_roll", "location") == [CT, CT]


def test_a_through_armour_roll_follows_a_hit_on_a_lost_torso_inward(tabletop):
    battle, _ = alone(tabletop)
    tear_off(battle, LT)
    hit(battle, LT, 5, NO_CRITICAL, through_armor=True)
    assert seen(battle, "critical_roll", "location") == [CT]


@pytest.mark.parametrize(("location", "empty", "full"), [(HD, 4, 5), (LL, 6, 4)])
def test_a_head_or_leg_rolls_one_die_until_it_finds_something(tabletop, location, empty, full):
    battle, _ = alone(tabletop, armor=0)
    hit(battle, location, 1, ONE_CRITICAL, empty, full)
    assert struck(battle) == [(location, full)]


def test_p46_example_a_jagermechs_arm_rolls_both_dice_again(tabletop):
    """A laser and an AC/5 fill the five slots of the Ultra AC/5."""
    battle, mech = alone(tabletop, armor=0, actuators=2, left_arm=mounted("Small Laser", "AC/5", "AC/2"))
    hit(battle, LA, 1, ONE_CRITICAL, 5, 3, 2, 6)
    assert struck(battle) == [(LA, 6)]
    assert [mech.weapons[index].destroyed for index in range(3)] == [True, False, False]


def test_misconception_an_archers_lone_lower_slot_is_not_hit_automatically(tabletop):
    battle, mech = alone(tabletop, armor=0, left_torso=loaded("LRM 20", 2))
    hit(battle, LT, 1, ONE_CRITICAL, LOWER, 2, UPPER, 1)
    assert (struck(battle), mech.wounds) == ([(LT, 1)], 0)


@pytest.mark.parametrize("empty", [0, 6])
def test_a_block_with_nothing_to_hit_is_not_rolled_for(tabletop, empty):
    battle, _ = alone(tabletop, armor=0, left_torso=["-Empty-"] * empty + ["Heat Sink"] * 2)
    hit(battle, LT, 1, ONE_CRITICAL, 2)
    assert struck(battle) == [(LT, empty + 2)]


def test_p49_example_a_ppc_is_lost_to_one_hit_and_soaks_up_two_more(tabletop):
    battle, mech = alone(tabletop, armor=0, left_torso=mounted("PPC", "Medium Laser"))
    hit(battle, LT, 1, ONE_CRITICAL, 2)
    assert mech.weapons[0].destroyed
    hit(battle, LT, 1, TWO_CRITICALS, 2, 1, 3)
    assert struck(battle) == [(LT, 2), (LT, 1), (LT, 3)]
    assert not mech.weapons[1].destroyed


def test_p46_example_a_quickdraws_spare_criticals_transfer_only_in_a_later_phase(tabletop):
    battle, mech = alone(tabletop, armor=0, right_torso=["Medium Laser"] * 2)
    cripple(mech, RT, Part.WEAPON)
    new_phase(mech)
    hit(battle, RT, 1, TWELVE, 2)
    assert struck(battle) == [(RT, 2)]
    new_phase(mech)
    hit(battle, RT, 1, TWO_CRITICALS, UPPER, 1, LOWER, 1)
    assert struck(battle) == [(RT, 2), (CT, 1), (CT, 7)]


def test_criticals_are_lost_where_the_last_slot_was_hit_in_this_phase(tabletop):
    battle, _ = alone(tabletop, armor=0, right_torso=["Medium Laser"])
    hit(battle, RT, 1, ONE_CRITICAL, 1)
    hit(battle, RT, 1, TWO_CRITICALS)
    assert struck(battle) == [(RT, 1)]


def test_misconception_criticals_in_an_empty_location_go_inward(tabletop):
    battle, _ = alone(tabletop, armor=0)
    hit(battle, LT, 1, ONE_CRITICAL, UPPER, 2)
    assert struck(battle) == [(CT, 2)]


def test_criticals_pass_through_every_empty_location(tabletop):
    battle, mech = alone(tabletop, armor=0, actuators=2)
    cripple(mech, LA, Part.SHOULDER, Part.UPPER_ARM)
    new_phase(mech)
    hit(battle, LA, 1, ONE_CRITICAL, UPPER, 2)
    assert struck(battle) == [(CT, 2)]


def test_a_cockpit_hit_kills(tabletop):
    battle, mech = alone(tabletop, armor=0)
    hit(battle, HD, 1, ONE_CRITICAL, 3)
    assert (mech.fate, mech.wounds) == (Fate.COCKPIT, 6)


@pytest.mark.parametrize(("hits", "heat"), [(1, 5), (2, 10)])
def test_each_engine_hit_builds_five_heat_a_turn(tabletop, hits, heat):
    battle, mech = alone(tabletop, sinks=0)
    cripple(mech, CT, *[Part.ENGINE] * hits)
    finish_round(battle)
    assert (mech.heat, mech.fate) == (heat, Fate.ALIVE)


def test_a_third_engine_hit_destroys_the_mech_and_spares_the_warrior(tabletop):
    _, mech = alone(tabletop)
    cripple(mech, CT, *[Part.ENGINE] * 3)
    assert (mech.fate, mech.wounds) == (Fate.ENGINE, 0)


def test_misconception_a_destroyed_gyro_neither_destroys_nor_immobilises(tabletop):
    _, mech = alone(tabletop)
    cripple(mech, CT, Part.GYRO, Part.GYRO)
    assert (mech.fate, is_immobile(mech), could_ever_stand(mech)) == (Fate.ALIVE, False, False)


@pytest.mark.parametrize(("hits", "modifier"), [(1, 3), (2, 6), (3, 6)])
def test_gyro_hits_hinder_piloting(tabletop, hits, modifier):
    _, mech = alone(tabletop)
    cripple(mech, CT, *[Part.GYRO] * hits)
    assert piloting_number(mech) == 5 + modifier


def test_p48_example_sixteen_heat_sinks_less_three(tabletop):
    battle, mech = alone(tabletop, sinks=16, left_torso=["Heat Sink"] * 6)
    cripple(mech, LT, *[Part.HEAT_SINK] * 3)
    assert dissipation(battle.state.board, mech) == 13


def test_a_jump_jet_hit_costs_one_jumping_mp(tabletop):
    battle, mech = alone(tabletop, left_torso=["Jump Jet"] * 2)
    cripple(mech, LT, Part.JUMP_JET)
    assert jumping_mp(battle.state.board, mech) == 1


def test_a_lost_location_loses_each_thing_in_it_once(tabletop):
    battle, mech = alone(tabletop, left_torso=["Heat Sink", "Heat Sink", "Jump Jet"], right_torso=["Jump Jet"])
    cripple(mech, LT, Part.HEAT_SINK)
    tear_off(battle, LT)
    assert (dissipation(battle.state.board, mech), jumping_mp(battle.state.board, mech)) == (8, 1)


@pytest.mark.parametrize(
    ("left", "right", "walk", "run", "modifier"),
    [
        ([Part.FOOT], [], 4, 6, 1),
        ([Part.LOWER_LEG], [], 4, 6, 1),
        ([Part.UPPER_LEG], [Part.FOOT], 3, 5, 2),
        ([Part.HIP], [], 3, 5, 2),
        ([Part.HIP], [Part.FOOT], 2, 3, 3),
        ([Part.FOOT, Part.HIP], [], 2, 3, 3),
        ([Part.HIP], [Part.HIP], 0, 0, 4),
    ],
)
def test_leg_actuators_hit_in_one_turn(tabletop, left, right, walk, run, modifier):
    _, mech = alone(tabletop, walk=5)
    cripple(mech, LL, *left)
    cripple(mech, RL, *right)
    assert (walking_mp(mech), running_mp(mech), piloting_number(mech)) == (walk, run, 5 + modifier)
    assert not is_immobile(mech)


def test_a_hip_hit_cancels_its_legs_hits_of_earlier_turns_but_not_of_later_ones(tabletop):
    battle, mech = alone(tabletop, walk=4)
    cripple(mech, LL, Part.UPPER_LEG, Part.LOWER_LEG)
    new_phase(mech)
    finish_round(battle)
    cripple(mech, LL, Part.HIP)
    assert (walking_mp(mech), piloting_number(mech)) == (2, 7)
    cripple(mech, LL, Part.FOOT)
    assert (walking_mp(mech), piloting_number(mech)) == (1, 8)


def test_a_lost_leg_adds_five_in_place_of_its_actuators_and_leaves_one_mp(tabletop):
    battle, mech = alone(tabletop, walk=6)
    cripple(mech, LL, Part.HIP, Part.FOOT)
    tear_off(battle, LL)
    assert (walking_mp(mech), running_mp(mech), piloting_number(mech)) == (1, 0, 10)


def test_a_mech_without_legs_has_no_mp_and_is_not_immobile(tabletop):
    battle, mech = alone(tabletop)
    tear_off(battle, LL, RL)
    assert (walking_mp(mech), could_ever_stand(mech), is_immobile(mech)) == (0, False, False)
