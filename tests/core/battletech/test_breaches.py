"""Hull breaches (pp. 43, 57, 65)."""

import pytest

from mechgym.core.battletech.damage.breaches import flood_bare_locations
from mechgym.core.battletech.damage.heat import dissipation
from mechgym.core.battletech.damage.piloting import fall, piloting_number
from mechgym.core.battletech.damage.resolution import set_off_bin
from mechgym.core.battletech.fire.ammunition import shots_left
from mechgym.core.battletech.terms import Fate, Hazard
from tests.core.battletech.duels import BLUE, CT, HD, LA, LL, LT, RED, ahead, alone, duel, hit, loaded, rolling, seen
from tests.core.battletech.tabletop import play, script, two

PASS, HOLDS, BREACH, CHEST, NO_CRITICAL = two(12), two(9), two(10), two(7), two(7)
DEEP = "water:2"


def flooded(battle):
    return seen(battle, "flooded", "location")


@pytest.mark.parametrize(("roll", "floods"), [(HOLDS, []), (BREACH, [LT])])
def test_a_hit_under_water_breaches_on_a_10(tabletop, roll, floods):
    battle, _ = alone(tabletop, DEEP)
    hit(battle, LT, 1, roll)
    assert flooded(battle) == floods


@pytest.mark.parametrize(
    ("quad", "prone", "location", "is_wet"),
    [(False, False, LL, True), (False, False, LA, False), (True, False, LA, True), (False, True, HD, True)],
)
def test_in_depth_1_only_legs_are_at_risk_unless_it_is_prone(tabletop, quad, prone, location, is_wet):
    battle, mech = alone(tabletop, "water:1", quad=quad)
    mech.prone = prone
    hit(battle, location, 1, *[BREACH] * is_wet)
    assert flooded(battle) == [location] * is_wet


@pytest.mark.parametrize("rear", [False, True])
def test_losing_the_last_armour_of_either_face_floods_without_a_roll(tabletop, rear):
    battle, _ = alone(tabletop, DEEP)
    hit(battle, LT, 20, rear=rear)
    assert flooded(battle) == [LT]


def test_an_explosion_under_water_can_breach_too(tabletop):
    battle, _ = alone(tabletop, DEEP, left_torso=["Ammo AC/20", "CASE II"])
    with rolling(battle, NO_CRITICAL):
        set_off_bin(battle.state, BLUE, 0)
    assert flooded(battle) == [LT]


@pytest.mark.parametrize(("location", "wounds"), [(HD, 6), (CT, 0)])
def test_a_flooded_head_or_centre_destroys_the_mech(tabletop, location, wounds):
    battle, mech = alone(tabletop, DEEP)
    hit(battle, location, 1, BREACH)
    assert (mech.fate, mech.wounds) == (Fate.FLOODED, wounds)


def test_a_flooded_torso_and_its_arm_stop_working_and_nothing_explodes(tabletop):
    light = {"lines": {"engine": "Light"}, "built_in": {"left_torso": ["Engine"] * 2, "right_torso": ["Engine"] * 2}}
    battle, mech = alone(tabletop, DEEP, left_torso=["Heat Sink", "Ammo AC/5"], left_arm=["Medium Laser"], **light)
    hit(battle, LT, 1, BREACH)
    assert (mech.engine_hits, mech.weapons[0].destroyed, shots_left(mech, mech.bins[0].kind)) == (2, True, 0)
    assert (dissipation(battle.state.board, mech), mech.wounds) == (9 + 6, 0)


def test_what_is_flooded_still_takes_criticals_and_is_not_lost_twice(tabletop):
    battle, mech = alone(tabletop, DEEP, left_torso=["Heat Sink", *loaded("SRM 2")])
    mech.bins[0].shots = 1
    hit(battle, LT, 20)
    hit(battle, LT, 1, two(10), 1, 3, NO_CRITICAL)
    assert (mech.heat_sinks, seen(battle, "explosion", "damage")) == (9, [4])


@pytest.mark.parametrize(("armor", "floods"), [(1, []), (0, [LL])])
def test_wading_in_floods_a_bare_leg_and_takes_no_roll_for_a_damaged_one(tabletop, armor, floods):
    battle, mech, _ = duel(tabletop, {"walk": 4}, hexes={ahead(1): "water:1"}, first=RED)
    mech.sections[LL].armor = armor
    play(battle, ahead(3), "stand_still", ahead(1))
    script(battle, *[PASS] * 5)
    play(battle, "walk_n")
    assert (flooded(battle), piloting_number(mech)) == (floods, 5 + 5 * len(floods))
    assert seen(battle, "breach_roll", "roll") == []
    assert seen(battle, "piloting_roll", "hazard") == [Hazard.WATER] + [Hazard.BATTERED] * 4 * len(floods)


def test_a_fall_from_above_is_halved_twice_and_tests_the_hull_only_at_the_bottom(tabletop):
    battle, _ = alone(tabletop, DEEP)
    with rolling(battle, PASS, 1, CHEST, CHEST, CHEST, HOLDS, CHEST, HOLDS):
        fall(battle.state, BLUE, 0, 5, above_water=3)
    assert seen(battle, "hit", "damage") == [5, 5, 5, 2]


def test_a_bare_torso_is_safe_in_depth_1_until_it_goes_down(tabletop):
    battle, mech = alone(tabletop, "water:1")
    mech.sections[LT].rear_armor = 0
    assert not flood_bare_locations(battle.state, BLUE)
    with rolling(battle, PASS, 1, CHEST, HOLDS):
        fall(battle.state, BLUE, 0, 0)
    assert flooded(battle) == [LT]
