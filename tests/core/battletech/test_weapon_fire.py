"""Declaring fire without `assist`, and resolving it (pp. 11, 24-33)."""

import pytest

from mechgym.core.battletech.damage.hit_location import Hit, land_hit
from mechgym.core.battletech.events import Event, passes
from mechgym.core.battletech.terms import Direction, Part
from tests.core.battletech.duels import (
    BEHIND,
    BLUE,
    CT,
    FRONT_RIGHT,
    HD,
    LA,
    LEFT_SIDE,
    LL,
    LT,
    RA,
    RED,
    RIGHT_SIDE,
    RL,
    RT,
    ahead,
    alone,
    cripple,
    duel,
    finish_round,
    loaded,
    mounted,
    new_phase,
    outnumbered,
    points,
    rolling,
    seen,
)
from tests.core.battletech.firing_range import HIT, MISS, face_off, fire, shots
from tests.core.battletech.tabletop import offered, play, play_defaults_until, question, two

LASER = {"right_arm": ["Medium Laser"]}
THREE_LASERS = {"right_arm": ["Medium Laser"] * 3}


def surrounded(tabletop, build, *reds):
    battle, blue = outnumbered(tabletop, build, *reds, assist=False)
    play_defaults_until(battle, "posture")
    return battle, blue


@pytest.mark.parametrize(("roll", "armor"), [(3, 20), (4, 15)])
def test_a_roll_must_reach_the_target_number(tabletop, roll, armor):
    battle, _, red = face_off(tabletop, LASER)
    fire(battle, ["straight", RED], two(roll), two(7))
    assert red.sections[CT].armor == armor


@pytest.mark.parametrize(("needed", "succeeds"), [(-1, True), (2, True), (13, False)])
def test_misconception_no_roll_beats_13_or_fails_2(tabletop, needed, succeeds):
    battle, _ = alone(tabletop)
    with rolling(battle):
        assert passes(battle.state, Event.FIRED, BLUE, needed) == succeeds


@pytest.mark.parametrize(("gunnery", "is_offered"), [(6, True), (7, False)])
def test_a_shot_is_offered_up_to_a_target_number_of_12(tabletop, gunnery, is_offered):
    battle, _, _ = face_off(tabletop, LASER | {"gunnery": gunnery}, distance=7, hexes={ahead(7): "woods:2"})
    play(battle, "straight")
    assert (question(battle) == "weapon_target") == is_offered


@pytest.mark.parametrize(
    ("direction", "column"),
    [
        (Direction.LEFT, [LT, LL, LA, LA, LL, LT, CT, RT, RA, RL, HD]),
        (Direction.FRONT, [CT, RA, RA, RL, RT, CT, LT, LL, LA, LA, HD]),
        (Direction.REAR, [CT, RA, RA, RL, RT, CT, LT, LL, LA, LA, HD]),
        (Direction.RIGHT, [RT, RL, RA, RA, RL, RT, CT, LT, LA, LL, HD]),
    ],
)
def test_the_hit_location_table(tabletop, direction, column):
    (battle, _), hit = alone(tabletop), Hit()
    hit.direction = direction
    for roll in range(2, 13):
        with rolling(battle, two(roll), *[two(7)] * (roll == 2)):
            land_hit(battle.state, BLUE, 1, hit)
    assert seen(battle, "hit", "location") == column
    assert seen(battle, "critical_roll", "location") == column[:1]


@pytest.mark.parametrize(("facing", "struck"), [("SW", (CT, 0)), ("NW", (LT, 0)), ("N", (CT, 1)), ("NE", (RT, 0))])
def test_the_targets_facing_picks_the_column(tabletop, facing, struck):
    battle, _, _ = face_off(tabletop, LASER, {"facing": facing})
    fire(battle, ["straight", RED], HIT, two(7))
    assert seen(battle, "hit", "location", "rear") == [struck]


def test_a_prone_target_is_hit_as_if_it_stood(tabletop):
    battle, _, red = face_off(tabletop, LASER, {"facing": "N"})
    red.prone = True
    fire(battle, ["straight", RED], HIT, two(7))
    assert (red.sections[CT].armor, red.sections[CT].rear_armor) == (20, 15)


def test_misconception_a_twist_does_not_save_the_back(tabletop):
    battle, blue, _ = face_off(tabletop, LASER | {"facing": "S"}, LASER)
    fire(battle, ["twist_left", "straight", BLUE], HIT, two(7))
    assert blue.sections[CT].rear_armor == 15


@pytest.mark.parametrize("hexes", [{ahead(2): 1}, {ahead(3): "water:1"}])
@pytest.mark.parametrize(("roll", "hits"), [(5, []), (9, []), (8, [LT])])
def test_misconception_cover_takes_leg_hits_on_the_full_table(tabletop, hexes, roll, hits):
    battle, _, red = face_off(tabletop, LASER, hexes=hexes)
    fire(battle, ["straight", RED], HIT, two(roll))
    assert seen(battle, "hit", "location") == hits
    assert red.totals.damage_taken == 5 * len(hits)


def test_p96_example_a_7_lands_nine_of_fifteen_lrms_in_groups_of_five(tabletop):
    battle, blue, _ = face_off(tabletop, {"left_torso": loaded("LRM 15")}, distance=7)
    fire(battle, ["straight", RED], HIT, two(7), two(6), two(8))
    assert seen(battle, "hit", "location", "damage") == [(RT, 5), (LT, 4)]
    assert shots(blue) == [7]


def test_p96_example_five_lrms_in_the_head_are_one_hit(tabletop):
    battle, _, red = face_off(tabletop, {"left_torso": loaded("LRM 5")}, distance=7)
    fire(battle, ["straight", RED], HIT, two(12), two(12), two(12))
    assert (points(red, HD), red.wounds) == ((4, 3), 1)


def test_p41_example_each_srm_is_resolved_before_the_next_is_placed(tabletop):
    battle, _, _ = face_off(tabletop, {"left_torso": loaded("SRM 2")}, {"armor": 0})
    fire(battle, ["straight", RED], HIT, two(8), two(3), two(8), 4, two(7), two(7))
    kinds = [event.kind for event in battle.events() if event.unit == RED and event.kind != "moved"]
    assert kinds == ["hit", "critical_roll", "critical_hit", "hit", "critical_roll"]
    assert seen(battle, "hit", "location", "damage") == [(RA, 2), (CT, 2)]


def test_misconception_every_attack_is_declared_before_any_is_resolved(tabletop):
    battle, _, _ = face_off(tabletop, LASER, LASER)
    play(battle, "straight", RED, "straight")
    assert (battle.to_move, seen(battle, "fired", "needed")) == (RED, [])


@pytest.mark.parametrize("first", [BLUE, RED])
def test_the_loser_of_the_initiative_resolves_first(tabletop, first):
    battle, _, _ = face_off(tabletop, LASER, LASER, first=first)
    fire(battle, ["straight", 1 - first, "straight", first], MISS, MISS)
    assert [event.unit for event in battle.events() if event.kind == "fired"] == [first, 1 - first]


def test_misconception_a_destroyed_mech_still_fires(tabletop):
    battle, blue, red = face_off(tabletop, {"right_torso": loaded("AC/20")}, LASER)
    fire(battle, ["straight", RED, "straight", BLUE], HIT, two(12), two(4), two(7))
    assert not red.in_play
    assert blue.sections[CT].armor == 15


def test_p43_example_a_weapon_lost_with_its_torso_still_fires(tabletop):
    battle, blue, red = face_off(tabletop, {"right_torso": loaded("AC/20")}, LASER | {"armor": 8})
    fire(battle, ["straight", RED, "straight", BLUE], HIT, two(6), two(4), two(7), two(12))
    assert red.sections[RA].destroyed
    assert blue.sections[CT].armor == 15


def test_damage_does_not_spoil_a_shot_of_the_same_phase(tabletop):
    battle, _, red = face_off(tabletop, LASER, LASER | {"armor": 0})
    fire(battle, ["straight", RED, "straight", BLUE], HIT, two(3), two(8), 1, MISS)
    assert red.sections[RA].slots[0].hit
    assert seen(battle, "fired", "needed", unit=RED) == [4]


def test_every_declared_shot_is_fired_even_at_a_wreck(tabletop):
    battle, blue, red = face_off(tabletop, {"right_torso": loaded("AC/20"), "left_torso": loaded("SRM 2")})
    fire(battle, ["straight", RED, RED], HIT, two(12), MISS)
    assert not red.in_play
    assert (len(seen(battle, "fired", "weapon")), shots(blue)) == (2, [49, 4])


def test_p27_example_two_secondary_targets_at_the_side(tabletop):
    battle, _ = surrounded(tabletop, THREE_LASERS, ahead(3), RIGHT_SIDE, "1013")
    play(battle, "straight", 1, 2, 3)
    finish_round(battle)
    assert seen(battle, "fired", "target", "needed") == [(1, 4), (2, 6), (3, 6)]


@pytest.mark.parametrize(("primary", "numbers"), [(1, [4, 5, 6]), (2, [5, 4, 6])])
def test_the_primary_is_any_target_in_the_forward_arc(tabletop, primary, numbers):
    battle, _ = surrounded(tabletop, THREE_LASERS, ahead(3), FRONT_RIGHT, RIGHT_SIDE)
    play(battle, "straight", 1, 2, 3)
    assert (question(battle), offered(battle)) == ("primary", {1, 2})
    play(battle, primary)
    finish_round(battle)
    assert seen(battle, "fired", "needed") == numbers


def test_with_no_target_ahead_any_may_be_the_primary(tabletop):
    battle, _ = surrounded(tabletop, LASER | {"center_torso": ["Medium Laser (R)"]}, BEHIND, RIGHT_SIDE)
    play(battle, "straight", 1, 2)
    assert offered(battle) == {1, 2}
    play(battle, 2)
    finish_round(battle)
    assert seen(battle, "fired", "target", "needed") == [(1, 6), (2, 4)]


def test_a_twist_carries_the_forward_arc_for_secondary_targets(tabletop):
    battle, _ = surrounded(tabletop, THREE_LASERS, ahead(3), RIGHT_SIDE)
    play(battle, "twist_right", 1, 2, "hold", 1)
    finish_round(battle)
    assert seen(battle, "fired", "needed") == [4, 5]


def test_all_shots_at_one_target_are_resolved_together(tabletop):
    battle, _ = surrounded(tabletop, THREE_LASERS, ahead(3), RIGHT_SIDE)
    play(battle, "straight", 1, 2, 1)
    finish_round(battle)
    assert seen(battle, "fired", "target", "weapon") == [(1, 0), (1, 2), (2, 1)]


def test_a_secondary_shot_that_cannot_hit_spends_no_ammunition_and_frees_its_arm(tabletop):
    build = LASER | {"gunnery": 7, "left_arm": loaded("Machine Gun", 2)}
    battle, blue = outnumbered(tabletop, build, ahead(3), LEFT_SIDE, hexes={LEFT_SIDE: "woods:1"}, assist=False)
    play_defaults_until(battle, "posture")
    play(battle, "straight", 1, 2, "bin_2")
    assert blue.turn.fired_from == 1 << RA
    finish_round(battle)
    assert (seen(battle, "fired", "target"), shots(blue)) == ([1], [200, 200])


def test_a_secondary_shot_that_cannot_hit_builds_no_heat(tabletop):
    build = {"gunnery": 7, "sinks": 0, "right_arm": ["Medium Laser", "Flamer"]}
    battle, blue = surrounded(tabletop, build, ahead(3), RIGHT_SIDE)
    play(battle, "straight", 1, 2, "burn")
    assert blue.turn.fired_from == 1 << RA
    finish_round(battle)
    assert blue.heat == 3


def test_p31_example_a_launcher_draws_on_any_bin_of_its_own_size(tabletop):
    build = {"left_arm": mounted("LRM 15"), "left_torso": ["Ammo LRM 15", "Ammo LRM 5"]}
    battle, blue, _ = face_off(tabletop, build | {"right_arm": ["Ammo LRM 15"] * 2}, distance=7)
    for bin in ("bin_3", "bin_1", "bin_3"):
        play_defaults_until(battle, "weapon_target")
        play(battle, RED)
        assert offered(battle) == {"bin_1", "bin_2", "bin_3"}
        fire(battle, [bin], MISS)
    assert shots(blue) == [7, 24, 8, 6]


def test_p31_example_two_ac5s_share_one_bin_and_are_paid_for_on_declaring(tabletop):
    battle, blue, _ = face_off(tabletop, {"left_arm": loaded("AC/5"), "right_arm": mounted("AC/5")}, LASER)
    play(battle, "straight", RED, RED)
    assert (shots(blue), seen(battle, "fired", "weapon")) == ([18], [])


def test_p31_example_each_ton_is_a_bin_of_its_own(tabletop):
    _, blue = alone(tabletop, left_torso=["Ammo AC/5"] * 3 + ["Ammo AC/20", "Ammo SRM 4", "Ammo LRM 20"])
    assert shots(blue) == [20, 20, 20, 5, 25, 6]


def test_the_last_shot_feeds_only_one_weapon(tabletop):
    battle, blue, _ = face_off(tabletop, {"left_arm": loaded("AC/5"), "right_arm": mounted("AC/5")})
    blue.bins[0].shots = 1
    fire(battle, ["straight", RED], MISS)
    assert (question(battle), shots(blue), seen(battle, "fired", "weapon")) == ("upkeep", [0], [0])


@pytest.mark.parametrize("part", [Part.WEAPON, Part.AMMUNITION])
def test_a_weapon_that_is_broken_or_empty_is_not_offered(tabletop, part):
    battle, blue, _ = face_off(tabletop, {"left_torso": loaded("AC/10"), "right_arm": ["Medium Laser"]})
    cripple(blue, LT, part)
    new_phase(blue)
    fire(battle, ["straight", RED], MISS)
    assert seen(battle, "fired", "weapon") == [1]


@pytest.mark.parametrize(("choice", "damage", "heat"), [("burn", 2, 0), ("heat_up", 0, 2)])
def test_a_flamer_deals_damage_or_heat(tabletop, choice, damage, heat):
    battle, _, red = face_off(tabletop, {"right_arm": ["Flamer"]}, {"sinks": 0})
    fire(battle, ["straight", RED, choice], HIT, *[two(7)] * (damage > 0))
    assert (red.totals.damage_taken, red.heat) == (damage, heat)


def test_a_prone_mech_chooses_an_arm_to_lean_on_and_cannot_twist(tabletop):
    battle, _, _ = duel(tabletop, LASER | {"actuators": 2}, assist=False)
    play(battle, "drop_prone", "0812", "walk_n")
    play_defaults_until(battle, "posture")
    assert offered(battle) == {"prop_left", "prop_right"}


@pytest.mark.parametrize("state", ["shut_down", "unconscious"])
def test_a_helpless_mech_declares_nothing(tabletop, state):
    battle, _, red = face_off(tabletop, LASER, LASER)
    setattr(red, state, True)
    play(battle, "straight", "hold")
    assert question(battle) == "upkeep"
