"""The negative design quirks of a whole 'Mech (pp. 86-89)."""

import pytest

from mechgym.core.battletech.damage.heat import heat_built, shed_heat
from mechgym.core.battletech.damage.piloting import fall, feel_damage, keeps_footing, passes_piloting
from mechgym.core.battletech.designs.hardware import GearKind
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.fire.shots import aiming_modifier
from mechgym.core.battletech.gear import has_gear
from mechgym.core.battletech.quirks.breakdowns import risk_failure
from mechgym.core.battletech.quirks.flaws import roll_ramshackle
from mechgym.core.battletech.special.ejection import eject
from mechgym.core.battletech.terms import Hazard
from mechgym.core.bits import bits_of
from tests.core.battletech.brawls import HIT, MISS, blow, field, ram, strike
from tests.core.battletech.duels import BLUE, CT, HD, HOME, LA, LL, RED, RL, ahead, hit, rolling, seen
from tests.core.battletech.firefights import NEVER, answer, at, finish_turn, number, planned
from tests.core.battletech.manoeuvres import CHEST, FAIL, PASS, jets, lane, lying, move, rolls, solo, tumble
from tests.core.battletech.marches import RUNWAY, hot, next_move, under
from tests.core.battletech.quirky import LASER, QUIRKS, fire_once, flaw_rolls, quirky, quirky_duel, quirky_fight
from tests.core.battletech.tabletop import offered, play, script, two

GUNNER = at(HOME, LASER)
WELL = two(9)  # for a flaw that tells on 10


def moving(tabletop, quirk, hexes=RUNWAY, prepare=None, rules=(), **build):
    return solo(under(tabletop, "quirks", *rules), hexes, prepare, **quirky(quirk, **build))


@pytest.mark.parametrize(("roll", "heat"), [(9, 0), (10, 5)])
def test_a_fall_may_crack_a_flawed_cooling_system(tabletop, roll, heat):
    battle, mech, _ = quirky_duel(tabletop, quirky("flawed_cooling"))
    with rolling(battle, PASS, 1, two(roll), CHEST):
        fall(battle.state, BLUE, 0, 0)
    finish_turn(battle)
    assert heat_built(mech) == heat


def test_a_cooling_system_cracks_only_once(tabletop):
    battle, mech, _ = quirky_duel(tabletop, quirky("flawed_cooling"))
    with rolling(battle, PASS, 1, two(10), CHEST, *tumble()):
        fall(battle.state, BLUE, 0, 0)
        fall(battle.state, BLUE, 0, 0)
    assert heat_built(mech) == 5


@pytest.mark.parametrize(("damage", "dice"), [(19, []), (20, [WELL, PASS])])
def test_twenty_points_of_damage_strain_a_flawed_cooling_system(tabletop, damage, dice):
    battle, _, _ = quirky_duel(tabletop, quirky("flawed_cooling"))
    hit(battle, CT, damage)
    with rolling(battle, *dice):
        feel_damage(battle.state, BLUE)


@pytest.mark.parametrize(
    ("option", "roll", "received"), [("punch_left", HIT, [10]), ("punch_left", MISS, []), ("push", HIT, [10])]
)
def test_a_blow_strains_a_flawed_cooling_system_on_both_sides(tabletop, option, roll, received):
    battle, _, _ = quirky_duel(tabletop, quirky("flawed_cooling"), quirky("flawed_cooling"), distance=1)
    strike(battle, option, roll)
    assert (flaw_rolls(battle), flaw_rolls(battle, RED)) == ([10], received)


@pytest.mark.parametrize(
    ("quirk", "modifiers"),
    [
        ("cramped_cockpit", [1, 1, 1, 1]),
        ("hard_pilot", [1, 1, 1, 1]),
        ("unbalanced", [0, 1, 1, 1]),
        ("oversized", [0, 0, 0, 1]),
    ],
)
def test_quirks_that_add_to_piloting_rolls(tabletop, quirk, modifiers):
    battle, _, _ = quirky_duel(tabletop, quirky(quirk, tons=60), distance=1)
    for hazard in (Hazard.BATTERED, Hazard.RUBBLE, Hazard.MUD, Hazard.BUILDING):
        passes_piloting(battle.state, BLUE, hazard)
    assert [needed - 5 for needed in seen(battle, "piloting_roll", "needed")] == modifiers
    assert blow(battle, "punch_left", "needed") == 5


def test_a_quirks_modifier_carries_over_to_the_roll_that_protects_the_warrior(tabletop):
    battle, _, _ = quirky_duel(tabletop, quirky("unbalanced"))
    with rolling(battle, FAIL, *tumble()):
        keeps_footing(battle.state, BLUE, Hazard.RUBBLE)
    assert seen(battle, "piloting_roll", "needed") == [6, 6]


@pytest.mark.parametrize(("roll", "wounds"), [(6, 0), (5, 0 + 1), (2, 2 + 1)])
def test_a_difficult_ejection_wounds_once_more_on_a_failed_roll(tabletop, roll, wounds):
    battle, mech, _ = quirky_duel(
        tabletop, quirky("difficult_eject", piloting=6), rules=["ejection"], hexes={"0813": "rough:1"}
    )
    script(battle, two(roll))
    eject(battle.state, BLUE, False)
    assert (seen(battle, "piloting_roll", "needed"), mech.wounds) == ([6], wounds)


@pytest.mark.parametrize(("quirk", "may_eject"), [("no_eject", False), ("stable", True)])
def test_no_ejection_system(tabletop, quirk, may_eject):
    battle, _ = moving(tabletop, quirk, rules=["ejection"])
    assert ("abandon" in offered(battle)) == may_eject


@pytest.mark.parametrize(("weapon", "works"), [([LASER], False), (["SRM 2", "Ammo SRM 2"], True)])
def test_interference_in_a_whole_mech_comes_from_any_energy_weapon(tabletop, weapon, works):
    blue = quirky("em_inter_whole", **at(HOME, *weapon, "Guardian ECM Suite"))
    battle = quirky_fight(tabletop, [blue], [at(ahead(3))])
    fire_once(battle, MISS)
    assert has_gear(battle.state.mechs[BLUE], GearKind.ECM) == works


def failing(tabletop, *dice, turn=6):
    battle, mech, _ = quirky_duel(tabletop, quirky("illegal_design"))
    battle.state.round = turn
    with rolling(battle, *dice):
        risk_failure(battle.state, BLUE)
    return battle, mech


@pytest.mark.parametrize(("turn", "dice"), [(5, []), (6, [two(5)]), (7, []), (12, [two(5)])])
def test_an_illegal_design_is_rolled_for_every_sixth_turn_and_fails_on_six(tabletop, turn, dice):
    battle, _ = failing(tabletop, *dice, turn=turn)
    assert (flaw_rolls(battle), seen(battle, "critical_roll", "roll")) == ([6] * len(dice), [])


def test_an_illegal_design_is_rolled_for_in_the_end_phase(tabletop):
    battle, _, _ = quirky_duel(tabletop, quirky("illegal_design"))
    battle.state.round = 6
    script(battle, two(5))
    finish_turn(battle, 6)
    assert flaw_rolls(battle) == [6]


def test_a_failure_checks_a_die_of_locations_at_plus_four(tabletop):
    battle, _ = failing(tabletop, two(6), 2, CHEST, two(3), two(10), two(4), 4)
    assert seen(battle, "critical_roll", "location", "roll") == [(CT, 7), (LA, 8)]
    assert seen(battle, "critical_hit", "location", "slot") == [(LA, 3)]


def test_a_failure_of_thirteen_takes_off_a_limb(tabletop):
    _, mech = failing(tabletop, two(6), 1, two(10), two(9))
    assert mech.sections[LA].destroyed


@pytest.mark.parametrize(
    ("location", "roll", "hits"), [(7, 8, 3), (7, 9, 4), pytest.param(8, 9, 4, id="passed inward")]
)
def test_a_failure_of_thirteen_is_four_critical_hits_in_a_torso(tabletop, location, roll, hits):
    battle, _ = failing(tabletop, two(6), 1, two(location), two(roll), *[[1, slot] for slot in range(1, hits + 1)])
    assert seen(battle, "critical_hit", "location") == [CT] * hits


def test_low_arms_cannot_fire_over_partial_cover(tabletop):
    blue = quirky("low_arms", left_arm=[LASER], **GUNNER)
    for hexes, of_arm in (({ahead(1): 1}, NEVER), ({}, 4)):
        battle = quirky_fight(tabletop, [blue], [at(ahead(3))], hexes)
        assert [number(battle, weapon=weapon) for weapon in (0, 1)] == [4, of_arm]


@pytest.mark.parametrize(("roll", "struck"), [(10, []), (9, []), (7, [CT])])
def test_partial_cover_shields_low_arms(tabletop, roll, struck):
    battle = quirky_fight(tabletop, [GUNNER], [quirky("low_arms", hex=ahead(3), left_arm=[LASER])], {ahead(2): 1})
    fire_once(battle, HIT, two(roll))
    assert seen(battle, "hit", "location") == struck


def test_minimal_arms_add_two_to_standing_up(tabletop):
    battle, _ = moving(tabletop, "no_arms", prepare=lying)
    script(battle, PASS)
    play(battle, "stand_walking")
    assert rolls(battle) == [(Hazard.STANDING_UP, 5 + 2)]


def test_minimal_arms_strike_no_blow(tabletop):
    battle, _, _ = quirky_duel(tabletop, quirky("no_arms", right_arm=["Hatchet"] * 4), distance=1)
    assert [option for option in ("punch_left", "chop", "push", "kick_left") if blow(battle, option)] == ["kick_left"]


def test_no_torso_twist_leaves_the_arms_free_to_flip(tabletop):
    battle = quirky_fight(tabletop, [quirky("no_twist", actuators=2, **GUNNER)], [at(ahead(3))])
    answer(battle, "posture")
    assert offered(battle) == {"straight", "flip_arms"}


def test_an_oversized_mech_is_no_harder_to_hit_in_cover_but_its_legs_are_safe(tabletop):
    battle = quirky_fight(tabletop, [GUNNER], [quirky("oversized", hex=ahead(3), tons=60)], {ahead(2): 1})
    fire_once(battle, HIT, two(9))
    assert (seen(battle, "fired", "needed"), seen(battle, "hit_cover", "location")) == ([4], [LL])


def test_aiming_at_an_oversized_mech_has_no_modifier_for_cover_to_take_off(tabletop):
    battle = quirky_fight(tabletop, [GUNNER], [quirky("oversized", hex=ahead(3), tons=60)], {ahead(2): 1})
    blue, red = battle.state.mechs
    red.shut_down = True
    assert aiming_modifier(blue.weapons[0].profile, red, planned(battle), CT) == 0


@pytest.mark.parametrize(("heat", "wounds"), [(9, 0), (10, 1), (20, 1), (21, 2)])
def test_poor_life_support_makes_heat_count_five_more(tabletop, heat, wounds):
    battle, mech, _ = quirky_duel(tabletop, quirky("poor_life_support"))
    mech.heat, mech.life_support_hit, mech.powered_down = heat + 10, True, True
    shed_heat(battle.state, BLUE)
    assert mech.wounds == wounds


@pytest.mark.parametrize(("walked", "may_run"), [(1, False), (2, True)])
def test_a_poor_performer_runs_only_after_a_turn_at_full_walking_speed(tabletop, walked, may_run):
    battle, _ = moving(tabletop, "poor_performance", walk=2)
    assert ahead(3) not in offered(battle)
    move(battle, ahead(walked), "walk_n")
    next_move(battle)
    assert (ahead(walked + 3) in offered(battle)) == may_run


def test_full_walking_speed_is_what_heat_allowed_at_the_time(tabletop):
    battle, _ = moving(tabletop, "poor_performance", prepare=hot(5), walk=2)
    move(battle, ahead(1), "walk_n")
    next_move(battle)
    assert ahead(1 + 3) in offered(battle)


@pytest.mark.parametrize(("roll", "is_flooded"), [(7, False), (8, True)])
def test_poor_sealing_adds_two_to_a_roll_for_a_breach(tabletop, roll, is_flooded):
    battle, mech, _ = quirky_duel(tabletop, quirky("poor_sealing"), hexes={HOME: "water:2"})
    hit(battle, LA, 1, two(roll))
    assert mech.sections[LA].flooded == is_flooded


@pytest.mark.parametrize(("dice", "flooded"), [([two(9)], []), ([two(10), CHEST, two(5)], [RL])])
def test_a_poorly_sealed_mech_may_flood_a_wet_location_as_it_enters_water(tabletop, dice, flooded):
    battle, _ = moving(tabletop, "poor_sealing", lane(0, "water:1"))
    script(battle, PASS, *dice, *[PASS] * 9)
    move(battle, ahead(1), "walk_n")
    assert seen(battle, "flooded", "location") == flooded


def test_a_poorly_sealed_hull_is_tested_on_entering_and_on_going_under_but_not_between(tabletop):
    battle, _ = moving(tabletop, "poor_sealing", lane(0, "water:1", "water:1", "water:2"), walk=10)
    script(battle, *[WELL] * 5)
    move(battle, ahead(3), "walk_n")
    assert flaw_rolls(battle) == [10, 10]


@pytest.mark.parametrize(
    ("quirks", "numbers"),
    [
        (["poor_target_short"], [5, 6, 8]),
        (["poor_target_med", "poor_target_long"], [4, 7, 9]),
        (["sensor_ghosts"], [5, 7, 9]),
    ],
)
def test_poor_targeting_and_sensor_ghosts(tabletop, quirks, numbers):
    battle = quirky_fight(tabletop, [quirky(*quirks, **GUNNER)], [at(ahead(hexes)) for hexes in (3, 6, 9)])
    assert [number(battle, target=target) for target in (1, 2, 3)] == numbers


@pytest.mark.parametrize(
    ("quirks", "roll", "result"),
    [(["poor_work"], 6, 7), (["prototype"], 5, 7), (["poor_work", "prototype"], 4, 7), (["prototype"], 12, 12)],
)
def test_poor_workmanship_and_a_prototype_add_to_critical_rolls_up_to_twelve(tabletop, quirks, roll, result):
    battle, _, _ = quirky_duel(tabletop, quirky(*quirks, armor=0))
    hit(battle, LA, 1, two(roll))
    assert seen(battle, "critical_roll", "roll") == [result]


FLAWS = (Quirk.SENSOR_GHOSTS, Quirk.EM_INTERFERENCE, Quirk.HARD_TO_PILOT, Quirk.COOLING_FLAWS, Quirk.POOR_PERFORMANCE)


def test_a_ramshackle_mechs_flaw_goes_by_one_die(tabletop):
    battle, mech, _ = quirky_duel(tabletop)
    for die, flaws in enumerate([*([flaw] for flaw in FLAWS), []], 1):
        mech.temperament.quirks = bits_of([Quirk.RAMSHACKLE])
        with rolling(battle, die):
            roll_ramshackle(battle.state.dice, mech)
        assert mech.temperament.quirks == bits_of([Quirk.RAMSHACKLE, *flaws])


def test_each_ramshackle_mech_rolls_as_the_battle_is_set_up(tabletop):
    unit = tabletop.mech(**quirky("ramshackle", walk=1), keys={"count": 8})
    battle = tabletop.battle(unit, tabletop.mech(walk=1), edges=("south", None), **QUIRKS)
    assert len({battle.state.mechs[unit].temperament.quirks for unit in range(8)}) > 1


def test_the_books_example_of_a_weak_head_with_five_points_left_of_nine(tabletop):
    _, mech, _ = quirky_duel(tabletop, quirky("weak_head_4"))
    assert (mech.sections[HD].armor, mech.sections[HD].full_armor) == (5, 5)


@pytest.mark.parametrize(("option", "legs"), [("kick_left", [LL, RL]), ("punch_left", [])])
def test_weak_legs_both_risk_a_critical_hit_from_a_kick(tabletop, option, legs):
    battle, _, _ = quirky_duel(tabletop, quirky("weak_legs"), quirky("weak_legs"), distance=1)
    strike(battle, option, HIT)
    assert [seen(battle, "critical_roll", "location", unit=unit) for unit in (BLUE, RED)] == [[], legs]


def test_weak_legs_both_risk_a_critical_hit_in_their_own_death_from_above(tabletop):
    battle, _, _ = field(tabletop, quirky("weak_legs", piloting=0, **jets(3)), distance=3, **QUIRKS)
    ram(battle, "jump_n")
    assert seen(battle, "critical_roll", "location", unit=BLUE) == [LL, RL]
