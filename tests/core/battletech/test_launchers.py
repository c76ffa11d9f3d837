"""Missile launchers, their munitions, Narc pods and anti-missile systems (pp. 102-108, 118)."""

import pytest

from mechgym.core.battletech.designs.hardware import Munition
from mechgym.core.battletech.gear import refresh_pods
from tests.core.battletech.duels import BLUE, CT, HOME, LA, LT, RED, RT, ahead, duel, loaded, mounted, seen, tear_off
from tests.core.battletech.firing_range import (
    CENTRE,
    HIT,
    MISS,
    STURDY,
    armed,
    explosions,
    face_off,
    fire,
    hits,
    next_round,
    shoot,
    shots,
)
from tests.core.battletech.tabletop import offered, play, play_defaults_until, question, two

AMS = STURDY | {"left_torso": loaded("Anti-Missile System")}
LASER_AMS = STURDY | armed("Clan Laser Anti-Missile System")
TWO_SRMS = {"right_torso": mounted("SRM 6", "SRM 6"), "left_torso": ["Ammo SRM 6"]}


def tag_with(mech, pod, location=CT):
    mech.sections[location].pods[pod - Munition.HOMING_POD] += 1
    refresh_pods(mech)


def test_p102_example_twelve_shots_of_srm_6_explode_for_144(tabletop):
    battle, blue, _ = duel(tabletop, armed("SRM 6", ""))
    blue.bins[0].shots -= 3
    assert explosions(battle, LT, 0) == [144]


@pytest.mark.parametrize(("distance", "landed"), [(10, [5]), (11, [5, 4])])
def test_p103_example_an_extended_lrm_15_rolls_as_an_8_within_its_minimum(tabletop, distance, landed):
    battle, _, _ = face_off(tabletop, armed("Extended LRM 15", ""), STURDY, distance=distance)
    shoot(battle, HIT, two(7), CENTRE, CENTRE)
    assert (hits(battle), seen(battle, "cluster_roll", "size")) == (landed, [8 if distance == 10 else 15])


def test_a_thunderbolt_deals_half_within_its_minimum(tabletop):
    battle, _, _ = face_off(tabletop, armed("Thunderbolt 15", ""), STURDY, distance=5)
    shoot(battle, HIT, CENTRE)
    assert hits(battle) == [7]


@pytest.mark.parametrize(
    ("bin", "needed", "landed", "left"),
    [("bin_1", 4, [5, 5], [9, 10, 10]), ("bin_2", 4, [5], [10, 9, 10]), ("bin_3", 6, [5] * 3, [10, 10, 9])],
)
def test_an_atm_adds_2_to_its_cluster_roll_with_each_kind_of_missile(tabletop, bin, needed, landed, left):
    battle, blue, _ = face_off(tabletop, armed("Clan ATM 6", "", "ER", "HE"), STURDY, distance=5)
    shoot(battle, HIT, two(7), *[CENTRE] * 3, then=[bin])
    assert (seen(battle, "fired", "needed"), hits(battle), shots(blue)) == ([needed], landed, left)


def test_ecm_takes_away_an_atms_bonus(tabletop):
    battle, _, _ = face_off(tabletop, armed("Clan ATM 6", ""), STURDY | {"left_torso": ["Guardian ECM Suite"] * 2})
    shoot(battle, HIT, two(7), CENTRE, CENTRE)
    assert hits(battle) == [5, 3]


@pytest.mark.parametrize(("distance", "bins"), [(9, {"bin_1", "bin_2", "bin_3"}), (10, {"bin_1", "bin_2"})])
def test_an_mml_fires_its_own_missiles_that_reach(tabletop, distance, bins):
    build = armed("MML 5", "LRM", "LRM", "SRM", left_arm=["Ammo LRM 5"])
    battle, _, _ = face_off(tabletop, build, distance=distance)
    play(battle, "straight", RED)
    assert offered(battle) == bins


def test_a_streak_that_misses_spends_nothing_but_has_used_its_leg(tabletop):
    battle, blue, _ = face_off(tabletop, {"left_leg": loaded("Streak SRM 2")}, distance=1)
    fire(battle, ["straight", RED], MISS)
    play_defaults_until(battle, "blow_target")
    play(battle, RED)
    assert (blue.turn.heat, shots(blue)) == (0, [50])
    assert offered(battle) & {"kick_left", "kick_right"} == {"kick_right"}


def test_a_streak_that_misses_with_its_last_shot_can_try_again(tabletop):
    battle, blue, _ = face_off(tabletop, armed("Streak SRM 2", ""))
    blue.bins[0].shots = 1
    shoot(battle, MISS)
    shoot(battle, HIT, CENTRE, CENTRE)
    assert (hits(battle), shots(blue)) == ([2, 2], [0])


@pytest.mark.parametrize(("suite", "missiles"), [("Guardian ECM Suite", 6), ("Angel ECM Suite", 4)])
def test_misconception_only_an_angel_suite_spoils_a_streak(tabletop, suite, missiles):
    battle, _, _ = face_off(tabletop, armed("Streak SRM 6", ""), STURDY | {"left_torso": [suite] * 2})
    shoot(battle, HIT, *[two(7)] * 7)
    assert hits(battle) == [2] * missiles


@pytest.mark.parametrize("weapon", ["SRM 4 (OS)", "Rocket Launcher 10", "M-Pod"])
def test_a_one_shot_weapon_fires_once_and_takes_no_other_ammunition(tabletop, weapon):
    battle, blue, _ = face_off(tabletop, armed(weapon, left_torso=["Ammo SRM 4"], right_arm=["Medium Laser"]))
    fire(battle, ["straight", "hold", RED], MISS)
    next_round(battle)
    play(battle, "straight", "hold")
    assert (question(battle), shots(blue)) == ("upkeep", [25, 0])


@pytest.mark.parametrize(
    ("weapon", "left", "damage"),
    [("SRM 4 (OS)", 1, []), ("Rocket Launcher 10", 1, []), ("M-Pod", 1, [5]), ("M-Pod", 0, [])],
)
def test_of_one_shot_weapons_only_a_loaded_m_pod_explodes(tabletop, weapon, left, damage):
    battle, blue, _ = duel(tabletop, armed(weapon))
    blue.bins[0].shots = left
    assert explosions(battle, RT, 0) == damage


@pytest.mark.parametrize(
    ("weapon", "munition", "heat"),
    [("SRM 6", "inferno", 8), ("MML 7", "SRM inferno", 8), ("LRM 20", "fragmentation", 0)],
)
def test_infernos_deal_only_heat_and_fragmentation_missiles_nothing(tabletop, weapon, munition, heat):
    battle, _, red = face_off(tabletop, armed(weapon, munition), {"sinks": 0})
    shoot(battle, HIT, two(7))
    assert (hits(battle), red.heat) == ([], heat)


@pytest.mark.parametrize(
    ("heat", "numbers"), [(9, []), (10, [4]), (14, [6]), (19, [4, 8]), (23, [6, 10]), (28, [8, 12])]
)
def test_infernos_call_for_a_roll_of_their_own_against_heat(tabletop, heat, numbers):
    battle, blue, _ = face_off(tabletop, armed("SRM 2", "inferno", sinks=0))
    blue.heat = heat
    fire(battle, ["straight", "hold"], *[HIT] * 3)
    assert sorted(seen(battle, "ammunition_roll", "needed")) == numbers


@pytest.mark.parametrize(("left", "damage", "heat"), [(2, 16, 16), (4, 32, 30)])
def test_exploding_infernos_add_heat_up_to_30(tabletop, left, damage, heat):
    battle, blue, _ = duel(tabletop, armed("SRM 4", "inferno", tons=100))
    blue.bins[0].shots = left
    assert (explosions(battle, LT, 0), blue.turn.heat) == ([damage], heat)


@pytest.mark.parametrize(("weapon", "damage"), [("Narc Missile Beacon", 4), ("Improved Narc Launcher", 6)])
def test_an_explosive_pod_deals_damage_and_does_not_stay(tabletop, weapon, damage):
    battle, _, red = face_off(tabletop, armed(weapon, "explosive pod"))
    shoot(battle, HIT, CENTRE)
    assert (hits(battle), red.pods) == ([damage], 0)


@pytest.mark.parametrize(("roll", "pods"), [(10, [(Munition.HOMING_POD, LA)]), (5, [])])
def test_a_pod_stays_where_it_strikes_unless_that_is_cover(tabletop, roll, pods):
    battle, _, _ = face_off(tabletop, armed("Narc Missile Beacon", ""), hexes={ahead(2): 1})
    shoot(battle, HIT, two(roll))
    assert (seen(battle, "pod_attached", "munition", "location"), hits(battle)) == (pods, [])


def test_a_haywire_pod_spoils_aim_from_the_next_phase_until_its_location_is_lost(tabletop):
    battle, _, _ = face_off(tabletop, armed("Improved Narc Launcher", "haywire pod"), armed("Medium Laser"))
    fire(battle, ["straight", RED, "straight", BLUE], HIT, two(10), MISS)
    for arms_lost in ([], [LA], []):
        play_defaults_until(battle, "weapon_target")
        while battle.to_move != RED or question(battle) != "weapon_target":
            battle.step(battle.default_action())
        tear_off(battle, *arms_lost, unit=RED)
        fire(battle, [BLUE], MISS)
        play_defaults_until(battle, "upkeep")
    assert seen(battle, "fired", "needed", unit=RED) == [4, 5, 5, 4]


def test_an_ecm_pod_jams_the_mech_that_bears_it(tabletop):
    battle, blue, _ = face_off(tabletop, armed("Clan ATM 6", ""), STURDY)
    tag_with(blue, Munition.ECM_POD)
    shoot(battle, HIT, two(7), CENTRE, CENTRE)
    assert hits(battle) == [5, 3]


@pytest.mark.parametrize(
    ("munition", "hex", "rolls", "lured", "struck"),
    [
        ("narc equipped", ahead(2), [two(5)], [5], 1),
        ("artemis iv", ahead(2), [two(4), two(4)], [5], 2),
        ("narc equipped", "0910", [two(4)], [], 2),
        ("", ahead(2), [two(4)], [], 2),
    ],
)
def test_a_nemesis_pod_on_a_friend_in_the_way_draws_guided_missiles(tabletop, munition, hex, rolls, lured, struck):
    blue = [tabletop.mech(HOME, "N", **armed("SRM 2", munition)), tabletop.mech(hex, "N")]
    battle = tabletop.battle(blue, tabletop.mech(ahead(3), "S"), assist=False)
    tag_with(battle.state.mechs[1], Munition.NEMESIS_POD)
    play_defaults_until(battle, "weapon_target")
    fire(battle, [2], *rolls, two(7), CENTRE)
    play_defaults_until(battle, "upkeep")
    assert seen(battle, "lured", "needed") == lured
    assert [mech.totals.damage_taken for mech in battle.state.mechs] == [2 * (unit == struck) for unit in range(3)]


def intercept(battle, *rolls, answer="confirm"):
    fire(battle, ["straight", RED], HIT, *rolls, *[CENTRE] * 6)
    play_defaults_until(battle, "intercept")
    assert battle.to_move == RED
    play(battle, answer)
    play_defaults_until(battle, "upkeep")


@pytest.mark.parametrize(
    ("weapon", "rolls", "damage"),
    [
        ("LRM 20", [two(9)], 12),
        ("LRM 20", [two(8)], 9),
        ("LRM 20", [two(2)], 6),
        ("Clan ATM 12", [two(6)], 2 * 5),
        ("Streak SRM 6", [], 2 * 4),
        ("Clan Streak LRM 15", [], 9),
        ("Thunderbolt 10", [3], 0),
        ("Thunderbolt 10", [4], 10),
    ],
)
def test_an_anti_missile_system_thins_a_flight_for_a_shot_and_a_point_of_heat(tabletop, weapon, rolls, damage):
    battle, _, red = face_off(tabletop, armed(weapon, ""), AMS, distance=7)
    intercept(battle, *rolls)
    assert (sum(hits(battle)), red.turn.heat, shots(red), red.turn.fired_from) == (damage, 1, [11], 0)


@pytest.mark.parametrize(("die", "is_attached"), [(3, False), (4, True)])
def test_a_pod_can_be_shot_down(tabletop, die, is_attached):
    battle, _, red = face_off(tabletop, armed("Narc Missile Beacon", ""), AMS)
    intercept(battle, die)
    assert (red.pods != 0) == is_attached


def test_the_defender_may_let_a_flight_pass(tabletop):
    battle, _, red = face_off(tabletop, armed("LRM 20", ""), AMS, distance=7)
    intercept(battle, two(9), answer="decline")
    assert (sum(hits(battle)), red.turn.heat, shots(red)) == (16, 0, [12])


@pytest.mark.parametrize(("red", "rules", "heat"), [(LASER_AMS, [], 5), (AMS, ["enhanced_missile_defense"], 1)])
@pytest.mark.parametrize(("roll", "damage"), [(5, 0), (6, 6)])
def test_a_laser_or_the_optional_rule_stops_a_flight_rolled_below_2(tabletop, red, rules, heat, roll, damage):
    battle, _, red = face_off(tabletop, armed("LRM 20", ""), red, distance=7, optional_rules=rules)
    intercept(battle, two(roll))
    assert (sum(hits(battle)), red.turn.heat) == (damage, heat)


@pytest.mark.parametrize(
    ("blue", "red", "roll"),
    [
        (armed("SRM 2", ""), AMS, MISS),
        (armed("SRM 2", ""), AMS | {"facing": "N"}, HIT),
        (armed("SRM 2", ""), STURDY | armed("Anti-Missile System"), HIT),
        (armed("LB 10-X AC", "cluster"), AMS, HIT),
        (armed("M-Pod"), AMS, HIT),
    ],
    ids=["a miss", "out of its arc", "no ammunition", "shells", "shrapnel"],
)
def test_what_an_anti_missile_system_does_not_engage(tabletop, blue, red, roll):
    battle, _, _ = duel(tabletop, blue, red)
    play_defaults_until(battle, "target")
    fire(battle, [RED], roll)
    assert (len(seen(battle, "fired", "weapon")), seen(battle, "intercepted", "weapon")) == (1, [])


@pytest.mark.parametrize(("systems", "missiles"), [(1, [2, 4]), (2, [2, 2]), (3, [2, 2])])
def test_each_system_engages_one_flight_and_each_flight_meets_one_system(tabletop, systems, missiles):
    red = STURDY | {"left_torso": ["Anti-Missile System"] * systems + ["Ammo Anti-Missile System"]}
    battle, _, red = duel(tabletop, TWO_SRMS, red)
    play_defaults_until(battle, "target")
    fire(battle, [RED], *[two(7)] * 12)
    assert (seen(battle, "cluster_roll", "hits"), shots(red)) == (missiles, [12 - min(systems, 2)])


@pytest.mark.parametrize(("red", "engaged"), [(LASER_AMS, [0]), (AMS, [])])
def test_only_a_laser_engages_torpedoes(tabletop, red, engaged):
    battle, _, _ = duel(tabletop, armed("SRT 2", ""), red, hexes={ahead(step): "water:2" for step in range(4)})
    play_defaults_until(battle, "target")
    fire(battle, [RED], HIT, HIT)
    assert seen(battle, "intercepted", "weapon") == engaged
