"""Target numbers (pp. 25-31)."""

import pytest

from mechgym.core.battletech.designs.hardware import Cockpit
from mechgym.core.battletech.terms import Mode, Part, Posture
from tests.core.battletech.duels import (
    BEHIND,
    BLUE,
    HD,
    HOME,
    LA,
    LL,
    RA,
    RED,
    RL,
    ahead,
    cripple,
    duel,
    loaded,
    mounted,
    needs,
    outnumbered,
    seen,
    tear_off,
)
from tests.core.battletech.tabletop import play, play_defaults_until

LASER = {"right_arm": ["Medium Laser"]}


def moved(mech, mode, hexes=0):
    mech.turn.mode, mech.turn.hexes_moved = mode, hexes


@pytest.mark.parametrize("gunnery", [0, 4, 7])
def test_the_base_is_the_gunnery_skill(tabletop, gunnery):
    battle, _, _ = duel(tabletop, LASER | {"gunnery": gunnery})
    assert needs(battle) == gunnery


@pytest.mark.parametrize(("mode", "modifier"), [(Mode.STILL, 0), (Mode.WALK, 1), (Mode.RUN, 2), (Mode.JUMP, 3)])
def test_the_attacker_pays_for_its_mode_and_not_its_distance(tabletop, mode, modifier):
    battle, blue, _ = duel(tabletop, LASER)
    moved(blue, mode, 7 * (mode != Mode.STILL))
    assert needs(battle) == 4 + modifier


@pytest.mark.parametrize(
    ("fewest", "most", "modifier"), [(0, 2, 0), (3, 4, 1), (5, 6, 2), (7, 9, 3), (10, 17, 4), (18, 24, 5), (25, 30, 6)]
)
def test_the_target_gains_by_hexes_moved(tabletop, fewest, most, modifier):
    battle, _, red = duel(tabletop, LASER)
    for hexes in range(fewest, most + 1):
        moved(red, Mode.RUN, hexes)
        assert needs(battle) == 4 + modifier


@pytest.mark.parametrize(("hexes", "modifier"), [(1, 1), (5, 3)])
def test_a_target_that_jumped_gains_one_more(tabletop, hexes, modifier):
    battle, _, red = duel(tabletop, LASER)
    moved(red, Mode.JUMP, hexes)
    assert needs(battle) == 4 + modifier


@pytest.mark.parametrize(("distance", "needed"), [(1, 4), (3, 4), (4, 6), (6, 6), (7, 8), (9, 8)])
def test_range_brackets(tabletop, distance, needed):
    battle, _, _ = duel(tabletop, LASER, distance=distance)
    assert needs(battle) == needed


def test_nothing_hits_beyond_long_range(tabletop):
    battle, _, _ = duel(tabletop, LASER | {"gunnery": 0}, distance=10)
    assert needs(battle) > 12


def test_levels_do_not_add_to_range(tabletop):
    battle, _, _ = duel(tabletop, LASER, hexes={ahead(3): 9})
    assert needs(battle) == 4


@pytest.mark.parametrize(("distance", "modifier"), [(4, 0), (3, 1), (2, 2), (1, 3)])
def test_p27_example_a_ppc_inside_its_minimum_range(tabletop, distance, modifier):
    battle, _, _ = duel(tabletop, {"right_arm": mounted("PPC")}, distance=distance)
    assert needs(battle) == 4 + modifier


@pytest.mark.parametrize(("distance", "modifier"), [(7, 0), (6, 1), (5, 2)])
def test_misconception_the_minimum_range_itself_is_penalised(tabletop, distance, modifier):
    battle, _, _ = duel(tabletop, {"left_torso": loaded("LRM 5")}, distance=distance)
    assert needs(battle) == 4 + modifier


def test_p26_example_a_running_jagermech_fires_an_ac5(tabletop):
    battle, _, _ = duel(tabletop, {"right_arm": loaded("AC/5"), "actuators": 2}, {"walk": 5}, distance=8)
    play(battle, ahead(1), "run_n", ahead(3), "walk_s", RED)
    assert seen(battle, "fired", "needed") == [10]


def test_p26_example_an_atlas_fires_lrms_at_a_target_that_ran_two_hexes(tabletop):
    battle, _, red = duel(tabletop, {"left_torso": loaded("LRM 20")}, distance=4)
    moved(red, Mode.RUN, 2)
    red.turn.mp_spent = 5
    assert needs(battle) == 7


def test_p31_example_lrms_ahead_and_two_lasers_at_a_secondary_target_behind(tabletop):
    """Without the targeting computer's -1, the lasers need 10."""
    build = {"left_torso": loaded("LRM 15"), "center_torso": ["Medium Laser (R)"] * 2}
    battle, blue = outnumbered(tabletop, build, ahead(8), "0816", hexes={ahead(7): 1}, assist=False)
    play_defaults_until(battle, "posture")
    moved(blue, Mode.WALK)
    moved(battle.state.mechs[1], Mode.WALK, 5)
    moved(battle.state.mechs[2], Mode.WALK, 3)
    play(battle, "straight", 2, 2, 1)
    play_defaults_until(battle, "destination")
    assert seen(battle, "fired", "target", "needed") == [(1, 10), (2, 10), (2, 10)]


@pytest.mark.parametrize(
    ("hexes", "modifier"),
    [
        ({ahead(3): "woods:1"}, 1),
        ({ahead(3): "woods:2"}, 2),
        ({ahead(1): "woods:1", ahead(2): "woods:1"}, 2),
        ({ahead(2): "woods:2", ahead(3): "woods:2"}, 4),
        ({HOME: "woods:2"}, 0),
        ({ahead(2): 1}, 1),
        ({ahead(2): 1, HOME: 1}, 0),
        ({ahead(3): "water:1"}, 1),
        ({ahead(3): "water:1", HOME: 3}, 1),
    ],
)
def test_woods_and_partial_cover(tabletop, hexes, modifier):
    battle, _, _ = duel(tabletop, LASER, hexes=hexes)
    assert needs(battle) == 4 + modifier


@pytest.mark.parametrize(
    ("coolest", "hottest", "modifier"), [(0, 7, 0), (8, 12, 1), (13, 16, 2), (17, 23, 3), (24, 35, 4)]
)
def test_heat_spoils_the_aim(tabletop, coolest, hottest, modifier):
    battle, blue, _ = duel(tabletop, LASER)
    for blue.heat in range(coolest, hottest + 1):
        assert needs(battle) == 4 + modifier


def test_one_sensor_hit_adds_two_and_a_second_stops_all_fire(tabletop):
    battle, blue, _ = duel(tabletop, LASER)
    cripple(blue, HD, Part.SENSORS)
    assert needs(battle) == 6
    cripple(blue, HD, Part.SENSORS)
    assert needs(battle) > 12


@pytest.mark.parametrize(
    ("parts", "modifier"),
    [
        ([Part.HAND], 0),
        ([Part.LOWER_ARM], 1),
        ([Part.UPPER_ARM], 1),
        ([Part.UPPER_ARM, Part.LOWER_ARM], 2),
        ([Part.SHOULDER], 4),
        ([Part.SHOULDER, Part.UPPER_ARM, Part.LOWER_ARM], 4),
    ],
)
def test_damaged_actuators_hinder_only_their_own_arm(tabletop, parts, modifier):
    battle, blue, _ = duel(tabletop, LASER | {"right_torso": ["Medium Laser"], "left_arm": ["Medium Laser"]})
    cripple(blue, RA, *parts)
    assert [needs(battle, weapon) for weapon in range(3)] == [4, 4, 4 + modifier]


def test_actuators_that_were_never_fitted_do_not_hinder_fire(tabletop):
    battle, _, _ = duel(tabletop, LASER | {"actuators": 2})
    assert needs(battle) == 4


@pytest.mark.parametrize("state", ["shut_down", "unconscious"])
def test_an_immobile_target_is_four_easier(tabletop, state):
    battle, _, red = duel(tabletop, LASER)
    setattr(red, state, True)
    assert needs(battle) == 0


@pytest.mark.parametrize(("lost", "needed"), [((LL, RL, LA), 5), ((LL, RL, LA, RA), 1)])
def test_misconception_only_losing_every_limb_makes_a_mech_immobile(tabletop, lost, needed):
    battle, _, red = duel(tabletop, LASER)
    tear_off(battle, *lost, unit=RED)
    red.prone = True
    assert needs(battle) == needed


@pytest.mark.parametrize(("distance", "modifier"), [(1, -2), (2, 1), (3, 1)])
def test_a_prone_target_is_easier_only_from_an_adjacent_hex(tabletop, distance, modifier):
    battle, _, red = duel(tabletop, LASER, distance=distance)
    red.prone = True
    assert needs(battle) == 4 + modifier


@pytest.mark.parametrize(("distance", "modifier"), [(3, 4), (1, 1)])
def test_p30_example_a_target_that_ran_seven_hexes_and_dropped(tabletop, distance, modifier):
    battle, _, red = duel(tabletop, LASER, distance=distance)
    moved(red, Mode.RUN, 7)
    red.prone = True
    assert needs(battle) == 4 + modifier


def test_p30_example_an_attacker_that_ran_and_dropped(tabletop):
    battle, _, _ = duel(tabletop, LASER, distance=4)
    play(battle, "drop_prone", ahead(1), "run_n")
    play_defaults_until(battle, "target")
    play(battle, RED)
    assert seen(battle, "fired", "needed", unit=BLUE) == [4 + 4]


@pytest.mark.parametrize(("posture", "silent"), [(Posture.PROP_LEFT, [1, 3]), (Posture.PROP_RIGHT, [2, 3])])
def test_a_prone_mech_fires_neither_its_legs_nor_the_arm_it_leans_on(tabletop, posture, silent):
    build = {location: ["Medium Laser"] for location in ("center_torso", "left_arm", "right_arm", "left_leg")}
    battle, blue, _ = duel(tabletop, build)
    blue.prone, blue.turn.posture = True, posture
    assert [weapon for weapon in range(4) if needs(battle, weapon) != 6] == silent
    assert all(needs(battle, weapon) > 12 for weapon in silent)


def test_a_prone_mech_keeps_its_rear_arc(tabletop):
    battle, blue, _ = duel(tabletop, {"center_torso": ["Medium Laser (R)"]}, {"hex": BEHIND})
    blue.prone, blue.turn.posture = True, Posture.PROP_LEFT
    assert needs(battle) == 6


def test_misconception_a_prone_mech_with_one_arm_cannot_fire(tabletop):
    battle, blue, _ = duel(tabletop, {"center_torso": ["Medium Laser"]})
    tear_off(battle, LA)
    blue.prone, blue.turn.posture = True, Posture.PROP_RIGHT
    assert needs(battle) > 12


@pytest.mark.parametrize("hexes", [{ahead(1): 1}, {HOME: "water:1"}])
def test_a_leg_weapon_cannot_fire_out_of_cover(tabletop, hexes):
    battle, _, _ = duel(tabletop, LASER | {"left_leg": ["Medium Laser"]}, hexes=hexes)
    assert needs(battle, 0) == 4
    assert needs(battle, 1) > 12


@pytest.mark.parametrize(("hexes", "modifier"), [(2, -1), (7, 2)])
def test_a_target_that_sprinted_is_one_easier(tabletop, hexes, modifier):
    battle, _, red = duel(tabletop, LASER)
    moved(red, Mode.SPRINT, hexes)
    assert needs(battle) == 4 + modifier


def test_an_enhanced_arm_steadies_its_own_weapons_until_the_system_is_hit(tabletop):
    battle, blue, _ = duel(tabletop, {"right_torso": ["Medium Laser"], "right_arm": ["AES", "AES", "Medium Laser"]})
    assert [needs(battle, weapon) for weapon in (0, 1)] == [4, 3]
    cripple(blue, RA, Part.AES)
    assert needs(battle, 1) == 4


@pytest.mark.parametrize(("hits", "needed"), [(1, 6), (2, 8), (3, 99)])
def test_a_torso_mounted_cockpit_fires_on_after_two_sensor_hits(tabletop, hits, needed):
    battle, blue, _ = duel(tabletop, LASER)
    blue.cockpit, blue.sensor_hits = Cockpit.TORSO_MOUNTED, hits
    assert needs(battle) == needed
