"""The three location tables, floating criticals, and what damage does to a quad (pp. 33, 38-39, 44-45, 48)."""

import pytest

from mechgym.core.battletech.condition import could_ever_stand, is_immobile
from mechgym.core.battletech.damage.criticals import lose_location
from mechgym.core.battletech.damage.hit_location import Hit, land_hit, roll_location
from mechgym.core.battletech.damage.piloting import feel_damage, piloting_number
from mechgym.core.battletech.movement.mobility import walking_mp
from mechgym.core.battletech.terms import Cover, Direction, Hazard, HitTable, Location, Part
from tests.core.battletech.duels import (
    BLUE,
    CT,
    HD,
    LA,
    LL,
    LT,
    RA,
    RED,
    RL,
    RT,
    ahead,
    alone,
    cripple,
    duel,
    hit,
    rolling,
    seen,
    tear_off,
)
from tests.core.battletech.tabletop import play, play_defaults_until, script, two

PASS, NO_CRITICAL, ONE_CRITICAL = two(12), two(7), two(8)
LANDING = (1, two(7))
INITIALS = dict(zip(("HD", "CT", "LT", "RT", "LA", "RA", "LL", "RL"), Location, strict=True))
COLUMNS = (Direction.LEFT, Direction.FRONT, Direction.REAR, Direction.RIGHT)
# A row a roll, and a column for the left, the front, the rear and the right. A quad's front legs are LA and RA.
FULL = """LT CT CT RT, LL RA RA RL, LA RA RA RA, LA RL RL RA, LL RT RT RL, LT CT CT RT,
          CT LT LT CT, RT LL LL LT, RA LA LA LA, RL LA LA LL, HD HD HD HD"""
PUNCH = "LT LA LA RT, LT LT LT RT, CT CT CT CT, LA RT RT RA, LA RA RA RA, HD HD HD HD"
QUAD_PUNCH = "LT LA LL RT, LT LT LT RT, CT CT CT CT, LA RT RT RA, LL RA RL RL, HD HD HD HD"
KICK = ",".join(["LL RL RL RL"] * 3 + ["LL LL LL RL"] * 3)
QUAD_KICK = ",".join(["LA RA RL RA"] * 3 + ["LL LA LL RL"] * 3)


def landing(**fields):
    described = Hit()
    for name, value in fields.items():
        setattr(described, name, value)
    return described


@pytest.mark.parametrize(
    ("table", "quad", "printed"),
    [
        (HitTable.FULL, False, FULL),
        (HitTable.FULL, True, FULL),
        (HitTable.PUNCH, False, PUNCH),
        (HitTable.PUNCH, True, QUAD_PUNCH),
        (HitTable.KICK, False, KICK),
        (HitTable.KICK, True, QUAD_KICK),
    ],
    ids=lambda value: str(value)[:5],
)
def test_every_cell_of_each_table_and_only_a_2_goes_through_armour(tabletop, table, quad, printed):
    battle, _ = alone(tabletop, quad=quad)
    is_full = table == HitTable.FULL
    for roll, row in enumerate(printed.split(","), 2 if is_full else 1):
        for direction, cell in zip(COLUMNS, row.split(), strict=True):
            with rolling(battle, two(roll) if is_full else roll):
                found = roll_location(battle.state, BLUE, landing(table=table, direction=direction))
            assert found == (INITIALS[cell], is_full and roll == 2)


@pytest.mark.parametrize(
    ("rules", "again", "location"),
    [([], [], CT), (["floating_criticals"], [10], LA), (["floating_criticals"], [2], CT)],
)
def test_a_floating_critical_strikes_where_a_second_roll_says_and_rolls_once(tabletop, rules, again, location):
    battle, _, _ = duel(tabletop, {"right_arm": ["Medium Laser"]}, optional_rules=rules)
    play_defaults_until(battle, "target")
    script(battle, PASS, two(2), *map(two, again), NO_CRITICAL)
    play(battle, RED)
    assert seen(battle, "hit", "location") == seen(battle, "critical_roll", "location") == [location]


def test_a_floating_critical_is_rolled_again_until_it_clears_cover(tabletop):
    battle, _, _ = duel(tabletop, optional_rules=["floating_criticals"])
    with rolling(battle, two(2), two(5), two(9), two(6), NO_CRITICAL):
        land_hit(battle.state, BLUE, 5, landing(cover=Cover.LEGS))
    assert seen(battle, "critical_roll", "location") == [RT]


@pytest.mark.parametrize(("quad", "roll", "struck"), [(False, 5, []), (False, 4, [RA]), (True, 4, []), (True, 6, [RT])])
def test_misconception_cover_takes_a_hit_on_any_leg_with_no_second_roll(tabletop, quad, roll, struck):
    battle, _ = alone(tabletop, quad=quad)
    with rolling(battle, two(roll)):
        land_hit(battle.state, BLUE, 5, landing(cover=Cover.LEGS))
    assert seen(battle, "hit", "location") == struck


@pytest.mark.parametrize(
    ("lost", "walk", "piloting", "stands"),
    [(0, 5, 3, True), (1, 4, 5, True), (2, 1, 10, True), (3, 0, 15, False)],
)
def test_each_leg_that_a_quad_loses(tabletop, lost, walk, piloting, stands):
    battle, mech = alone(tabletop, quad=True, walk=5)
    tear_off(battle, *(LA, RL, RA)[:lost])
    assert (walking_mp(mech), piloting_number(mech)) == (walk, piloting)
    assert (could_ever_stand(mech), is_immobile(mech)) == (stands, False)


@pytest.mark.parametrize("quad", [False, True])
def test_a_mech_without_any_limb_is_immobile(tabletop, quad):
    battle, mech = alone(tabletop, quad=quad)
    tear_off(battle, LA, RA, LL, RL)
    assert is_immobile(mech)


@pytest.mark.parametrize("lost", [[LA], [RL], [LT], [LA, RL]])
def test_a_quad_falls_as_it_loses_one_leg_or_two_and_its_warrior_rolls_at_five(tabletop, lost):
    battle, mech = alone(tabletop, quad=True)
    for location in lost:
        lose_location(battle.state, BLUE, location)
    with rolling(battle, PASS, *LANDING):
        feel_damage(battle.state, BLUE)
    assert (mech.prone, seen(battle, "piloting_roll", "needed", "hazard")) == (True, [(10, Hazard.INJURY)])


def test_a_quads_lost_leg_costs_one_mp_in_place_of_its_actuators(tabletop):
    battle, mech = alone(tabletop, quad=True, walk=6)
    cripple(mech, RA, Part.FOOT, Part.LOWER_LEG)
    assert (walking_mp(mech), piloting_number(mech)) == (4, 5 - 2 + 2)
    tear_off(battle, RA)
    assert (walking_mp(mech), piloting_number(mech)) == (5, 5)


def test_a_quad_lands_on_three_legs_at_five(tabletop):
    battle, _, _ = duel(tabletop, {"quad": True, "left_torso": ["Jump Jet"] * 2}, first=RED)
    tear_off(battle, LA)
    play(battle, ahead(3), "stand_still", ahead(2))
    script(battle, PASS)
    play(battle, "jump_n")
    assert seen(battle, "piloting_roll", "needed", "hazard") == [(10, Hazard.LANDING_DAMAGED)]


@pytest.mark.parametrize(("hips", "walk"), [(1, 4), (2, 2), (3, 1), (4, 0)])
def test_it_takes_four_hips_to_stop_a_quad(tabletop, hips, walk):
    _, mech = alone(tabletop, quad=True, walk=8)
    for leg in (LA, RA, LL, RL)[:hips]:
        cripple(mech, leg, Part.HIP)
    assert (walking_mp(mech), piloting_number(mech), is_immobile(mech)) == (walk, 5 - 2 + 2 * hips, False)


def test_a_quads_front_leg_has_a_legs_structure_and_six_slots(tabletop):
    battle, mech = alone(tabletop, quad=True, armor=0)
    hit(battle, LA, 11, ONE_CRITICAL, 4)
    assert (mech.sections[LA].structure, walking_mp(mech)) == (1, 1)


def test_one_grouping_on_the_head_is_one_wound_and_an_arrays_hits_are_one_each(tabletop):
    battle, mech = alone(tabletop)
    with rolling(battle, two(12), two(12)):
        land_hit(battle.state, BLUE, 3, landing())
        land_hit(battle.state, BLUE, 2, landing(), 3)
    assert (seen(battle, "hit", "location"), mech.wounds) == ([HD] * 4, 1 + 3)
