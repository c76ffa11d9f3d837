"""The End Phase's choices, made by hand and by `assist` (pp. 12, 50-52, 58, 98, 109, 115)."""

import pytest

from mechgym.core.battletech.damage.piloting import fall
from mechgym.core.battletech.damage.resolution import take_hit
from mechgym.core.battletech.designs.hardware import GearKind
from mechgym.core.battletech.fire.ammunition import shots_left
from mechgym.core.battletech.gear import has_gear
from mechgym.core.battletech.movement.mobility import jumping_mp, running_mp
from mechgym.core.battletech.terms import Fate, Hazard, Part
from tests.core.battletech.duels import (
    BLUE,
    CT,
    HD,
    HOME,
    LA,
    LT,
    RT,
    cripple,
    duel,
    finish_round,
    hit,
    loaded,
    mounted,
    points,
    seen,
)
from tests.core.battletech.tabletop import offered, play, play_defaults_until, script, two
from tests.core.battletech.test_systems import TORSO_MOUNTED

PASS, CHEST = two(12), two(7)
CANNON = {"left_torso": [*loaded("AC/5", 2), "CASE"], "right_torso": ["Jump Jet"]}
STEALTH = {"lines": {"armor": "Stealth"}, "left_torso": ["Guardian ECM Suite"] * 2}
MYOMER = {"lines": {"myomer": "Triple-Strength"}}
EJECTING = {"lines": {"ejection": "Full Head Ejection System"}}


def end_phase(tabletop, build=None, ground=0):
    battle, mech, _ = duel(tabletop, build, distance=9, hexes={HOME: ground}, assist=False)
    play_defaults_until(battle, "upkeep")
    return battle, mech


def next_end_phase(battle):
    finish_round(battle)
    play_defaults_until(battle, "upkeep")


def dumping(tabletop, *answers, build=CANNON, ground=0):
    battle, mech = end_phase(tabletop, build, ground)
    play(battle, "dump", *answers)
    finish_round(battle)
    return battle, mech


def test_a_bin_is_useless_once_its_dumping_is_declared_and_empty_a_turn_later(tabletop):
    battle, mech = dumping(tabletop, "decline", "confirm")
    assert (shots_left(mech, mech.bins[0].kind), mech.bins[1].shots, mech.weapons[0].ready) == (20, 20, True)
    assert (running_mp(mech), jumping_mp(battle.state.board, mech)) == (0, 0)
    finish_round(battle)
    assert (mech.bins[0].shots, mech.bins[1].shots) == (20, 0)
    assert (running_mp(mech), jumping_mp(battle.state.board, mech)) == (3, 1)


@pytest.mark.parametrize(
    ("location", "damage", "rear", "explosions"),
    [(RT, 1, True, [1]), (CT, 1, True, [1]), (LT, 1, False, []), (LA, 28, True, []), (LA, 29, True, [1])],
)
def test_only_a_hit_that_reaches_a_rear_torso_sets_off_what_is_dumped(tabletop, location, damage, rear, explosions):
    battle, _ = dumping(tabletop, "decline", "confirm")
    script(battle, two(7))
    take_hit(battle.state, BLUE, location, damage, rear, False)
    assert seen(battle, "explosion", "bin") == explosions


def test_every_dumped_bin_explodes_even_where_the_hit_would_destroy_its_location(tabletop):
    battle, mech = dumping(tabletop, "confirm", "confirm")
    mech.sections[LT].rear_armor = 0
    hit(battle, LT, 12, rear=True)
    assert (seen(battle, "explosion", "damage"), mech.wounds, points(mech, CT)) == ([100, 100], 4, (20, 16))


def test_dumped_gauss_slugs_do_not_explode(tabletop):
    battle, mech = dumping(tabletop, "confirm", build={"left_torso": loaded("Gauss Rifle")})
    hit(battle, LT, 1, rear=True)
    assert (mech.dumping, mech.wounds) == (True, 0)


@pytest.mark.parametrize(("ground", "may_dump"), [("water:1", True), ("water:2", False)])
def test_nothing_is_dumped_under_water(tabletop, ground, may_dump):
    assert ("dump" in offered(end_phase(tabletop, CANNON, ground)[0])) == may_dump


def test_going_under_while_dumping_floods_all_three_torsos(tabletop):
    battle, mech = dumping(tabletop, "confirm", "decline", ground="water:1")
    script(battle, PASS, 1, CHEST)
    fall(battle.state, BLUE, 0, 0)
    assert (sorted(seen(battle, "flooded", "location")), mech.fate) == ([CT, LT, RT], Fate.FLOODED)


@pytest.mark.parametrize(("answers", "off"), [(["confirm"] * 3 + ["decline"], 3), (["confirm"] * 10, 10)])
def test_heat_sinks_stay_off_until_they_are_switched_on(tabletop, answers, off):
    battle, mech = end_phase(tabletop)
    play(battle, "set_heat_sinks", *answers)
    mech.heat = 12
    next_end_phase(battle)
    assert mech.heat == 2 + off
    play(battle, "set_heat_sinks", "decline")
    next_end_phase(battle)
    assert mech.heat == max(off - 8, 0)


def test_a_mech_that_has_shut_down_can_do_nothing_but_switch_its_heat_sinks(tabletop):
    battle, mech = end_phase(tabletop, CANNON | {"left_arm": ["Guardian ECM Suite"] * 2})
    mech.shut_down, mech.heat = True, 50
    next_end_phase(battle)
    assert (battle.acting_unit, offered(battle)) == (BLUE, {"decline", "set_heat_sinks"})


def test_electronics_are_switched_off_in_one_end_phase_and_on_in_a_later_one(tabletop):
    battle, mech = end_phase(tabletop, {"left_torso": ["Guardian ECM Suite"] * 2 + ["Coolant Pod", "C3 Slave"]})
    play(battle, "switch", "confirm", "decline")
    assert (has_gear(mech, GearKind.ECM), has_gear(mech, GearKind.C3_SLAVE)) == (False, True)
    assert "switch" not in offered(battle)
    next_end_phase(battle)
    play(battle, "switch", "confirm")
    assert has_gear(mech, GearKind.ECM)


def test_stealth_armour_builds_ten_heat_while_it_is_on_and_has_its_ecm(tabletop):
    battle, mech = end_phase(tabletop, STEALTH | {"sinks": 6})
    play(battle, "switch", "decline", "confirm")
    next_end_phase(battle)
    assert mech.heat == 4
    cripple(mech, LT, Part.GEAR)
    next_end_phase(battle)
    assert mech.heat == 0


def test_an_array_that_is_switched_off_leaves_its_guns_to_fire_alone(tabletop):
    battle, mech = end_phase(tabletop, {"left_torso": ["Machine Gun", *loaded("Machine Gun"), "Machine Gun Array"]})
    ready = [sum(weapon.ready for weapon in mech.weapons)]
    play(battle, "switch", "confirm")
    finish_round(battle)
    assert [*ready, sum(weapon.ready for weapon in mech.weapons)] == [1, 2]


def test_a_voluntary_shutdown_takes_a_piloting_roll_and_lasts_until_a_restart_is_chosen(tabletop):
    battle, mech = end_phase(tabletop)
    script(battle, PASS)
    play(battle, "shut_down")
    assert (seen(battle, "piloting_roll", "needed", "hazard"), "restart" in offered(battle)) == (
        [(8, Hazard.SHUTDOWN)],
        False,
    )
    next_end_phase(battle)
    assert mech.shut_down
    play(battle, "restart")
    assert not mech.shut_down


@pytest.mark.parametrize(("roll", "restarts"), [(5, False), (6, True)])
def test_a_chosen_restart_must_pass_the_roll_for_its_heat(tabletop, roll, restarts):
    battle, mech = end_phase(tabletop)
    script(battle, PASS)
    play(battle, "shut_down")
    mech.heat = 28
    next_end_phase(battle)
    script(battle, two(roll))
    play(battle, "restart")
    assert (mech.shut_down, "restart" in offered(battle)) == (not restarts, False)


def test_an_unconscious_warrior_does_no_chores(tabletop):
    battle, mech, _ = duel(tabletop, distance=9, assist=False)
    mech.unconscious, mech.knocked_out_in = True, battle.round
    play_defaults_until(battle, "upkeep")
    assert battle.acting_unit != BLUE


def test_ejecting_the_head_costs_a_wound_and_the_mech(tabletop):
    battle, mech = end_phase(tabletop, EJECTING)
    play(battle, "eject")
    finish_round(battle)
    assert (mech.fate, mech.wounds, battle.over) == (Fate.EJECTED, 1, True)


@pytest.mark.parametrize(
    ("build", "hits"),
    [
        ({}, []),
        (EJECTING, [Part.LIFE_SUPPORT]),
        (TORSO_MOUNTED | {"lines": TORSO_MOUNTED["lines"] | EJECTING["lines"]}, []),
    ],
)
def test_ejecting_needs_the_system_life_support_and_a_cockpit_in_the_head(tabletop, build, hits):
    battle, mech = end_phase(tabletop, build)
    cripple(mech, HD, *hits)
    next_end_phase(battle)
    assert (battle.acting_unit, "eject" in offered(battle)) == (BLUE, False)


@pytest.mark.parametrize(("hits", "distance", "dumps"), [(1, 8, True), (1, 7, False), (0, 8, False)])
def test_assist_dumps_what_no_weapon_can_fire_once_the_enemy_is_far(tabletop, hits, distance, dumps):
    battle, mech, _ = duel(tabletop, CANNON, distance=distance)
    cripple(mech, LT, *[Part.WEAPON] * hits)
    finish_round(battle)
    assert seen(battle, "dumping", "bin") == [0, 1] * dumps


@pytest.mark.parametrize(("distance", "heat", "is_on"), [(7, 4, True), (6, 4, False), (7, 5, False)])
def test_assist_engages_stealth_while_cool_and_beyond_short_range(tabletop, distance, heat, is_on):
    battle, mech, _ = duel(tabletop, STEALTH, distance=distance)
    mech.heat = heat + 10
    finish_round(battle)
    assert has_gear(mech, GearKind.STEALTH) == is_on


def test_assist_switches_off_sinks_to_warm_myomer_to_9(tabletop):
    battle, mech, _ = duel(tabletop, MYOMER | {"left_torso": mounted("PPC")}, distance=6)
    finish_round(battle)
    mech.turn.heat = 2 + 10
    finish_round(battle)
    assert mech.heat == 9


def test_assist_switches_sinks_back_on_in_a_mech_that_has_shut_down(tabletop):
    battle, mech, _ = duel(tabletop, MYOMER)
    finish_round(battle)
    assert mech.sinks_off == 10
    mech.prone, mech.turn.heat = True, 35
    finish_round(battle)
    assert (mech.shut_down, mech.sinks_off) == (True, 0)


@pytest.mark.parametrize(("lasers", "unjams"), [(0, True), (4, False)])
def test_assist_clears_a_jam_that_has_taken_much_of_its_firepower(tabletop, lasers, unjams):
    build = {"sinks": 50, "left_torso": loaded("Rotary AC/2"), "right_torso": mounted(*["Large Laser"] * lasers)}
    battle, mech, _ = duel(tabletop, build)
    mech.weapons[lasers].jammed = mech.appraisal.guns_stale = True
    finish_round(battle)
    assert bool(mech.unjamming or seen(battle, "unjam_roll", "weapon")) == unjams
