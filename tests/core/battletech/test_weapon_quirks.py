"""The design quirks of single weapons (pp. 82-89)."""

import pytest

from mechgym.core.battletech.damage.resolution import critical_hit
from mechgym.core.battletech.designs.hardware import GearKind
from mechgym.core.battletech.fire.ammunition import shots_left
from mechgym.core.battletech.gear import has_gear
from mechgym.core.battletech.movement.mobility import jumping_mp, running_mp
from mechgym.core.battletech.terms import Mode, Part
from tests.core.battletech.brawls import HIT, MISS, SEVENS, blow
from tests.core.battletech.duels import BEHIND, BLUE, FRONT_RIGHT, HOME, LT, RED, RIGHT_SIDE, RT, ahead, hit, seen
from tests.core.battletech.firefights import NEVER, answer, at, finish_turn, is_asked, moved, number, planned, slots
from tests.core.battletech.firing_range import explosions, shots
from tests.core.battletech.quirky import LASER, fire_once, quirky, quirky_duel, quirky_fight
from tests.core.battletech.tabletop import offered, play, script, two

SRM = ("SRM 2", "Ammo SRM 2")
GAUSS = ("Gauss Rifle", "Ammo Gauss Rifle")


def armed(tabletop, quirk, *items, target=None, also=(), rules=(), assist=False, **build):
    """The quirk is that of the first item in blue's right torso."""
    blue = quirky(f"{quirk}:RT:0", *also, **at(HOME, *items), **build)
    battle = quirky_fight(tabletop, [blue], [at(target or ahead(3))], rules=rules, assist=assist)
    return battle, battle.state.mechs[BLUE]


@pytest.mark.parametrize(
    ("quirk", "mode", "numbers"),
    [
        ("accurate", Mode.STILL, [3, 4]),
        ("inaccurate", Mode.STILL, [5, 4]),
        ("stable_weapon", Mode.WALK, [5, 5]),
        ("stable_weapon", Mode.RUN, [5, 6]),
        ("stable_weapon", Mode.JUMP, [7, 7]),
        ("non_functional", Mode.STILL, [NEVER, 4]),
    ],
)
def test_a_quirk_of_aim_is_of_one_weapon_alone(tabletop, quirk, mode, numbers):
    battle, _ = armed(tabletop, quirk, LASER, LASER)
    moved(battle, BLUE, mode)
    assert [number(battle, weapon=weapon) for weapon in (0, 1)] == numbers


@pytest.mark.parametrize(("quirk", "needed"), [("accurate", 3), ("inaccurate", 5)])
def test_an_accurate_or_inaccurate_hatchet(tabletop, quirk, needed):
    battle, _, _ = quirky_duel(tabletop, quirky(f"{quirk}:RA:4", right_arm=["Hatchet"] * 4), distance=1)
    assert blow(battle, "chop", "needed") == needed


@pytest.mark.parametrize(
    ("quirk", "items", "heat"),
    [
        ("imp_cooling", [LASER], 2),
        ("imp_cooling", ["Small Laser"], 1),
        ("imp_cooling", ["Machine Gun", "Ammo Machine Gun"], 0),
        ("poor_cooling", [LASER], 4),
        ("no_cooling", [LASER], 5),
    ],
)
def test_cooling_jackets(tabletop, quirk, items, heat):
    battle, _ = armed(tabletop, quirk, *items, sinks=10)
    battle.state.mechs[BLUE].sinks_off = 10
    fire_once(battle, MISS)
    assert battle.state.mechs[BLUE].heat == heat


def test_an_arrow_launchers_cooling_jacket(tabletop):
    battle, _ = armed(tabletop, "no_cooling", "Clan Arrow IV", left_torso=["Clan Ammo Arrow IV Homing"])
    assert planned(battle).heat == 10 + 2


def test_a_rapid_fire_machine_guns_cooling_jacket(tabletop):
    battle, mech = armed(tabletop, "no_cooling", "Machine Gun", "Ammo Machine Gun", rules=["rapid_fire_machine_guns"])
    mech.sinks_off = 10
    fire_once(battle, 3, MISS)
    assert mech.heat == 3 + 2


def test_an_anti_missile_laser_has_its_quirks_too(tabletop):
    red = quirky("poor_cooling:RT:0", "em_interference:RT:0", **at(ahead(3), "Laser Anti-Missile System"))
    battle = quirky_fight(tabletop, [at(HOME, *SRM)], [red])
    mech = battle.state.mechs[RED]
    mech.sinks_off = 10
    fire_once(battle, HIT, SEVENS[:8])
    assert (mech.heat, mech.temperament.is_interfered_with) == (7 + 1, True)


def test_a_directional_mount_faces_front_or_rear_and_stays_so(tabletop):
    battle, _ = armed(tabletop, "direct_torso_mount", LASER, LASER, target=BEHIND)
    answer(battle, "swivel")
    assert (offered(battle), number(battle)) == ({"face_n", "face_s"}, NEVER)
    play(battle, "face_s")
    finish_turn(battle, 2)
    assert [number(battle, weapon=weapon) for weapon in (0, 1)] == [4, NEVER]


@pytest.mark.parametrize(("posture", "bears"), [("twist_left", True), ("twist_right", False)])
def test_a_directional_mount_turns_with_the_torso(tabletop, posture, bears):
    battle, _ = armed(tabletop, "direct_torso_mount", LASER, target=RIGHT_SIDE)
    answer(battle, "swivel", "face_s", posture)
    assert (number(battle) == 4) == bears


@pytest.mark.parametrize(("roll", "turns"), [(8, True), (9, False)])
def test_a_hit_may_lock_a_directional_mount_whose_weapon_still_fires(tabletop, roll, turns):
    battle, _ = armed(tabletop, "direct_torso_mount", LASER)
    hit(battle, LT, 1)
    hit(battle, RT, 1, two(roll), rear=True)
    assert (number(battle), is_asked(battle, "swivel")) == (4, turns)


def test_a_quads_turret_faces_any_way(tabletop):
    battle, _ = armed(tabletop, "direct_torso_mount_quad", LASER, target=RIGHT_SIDE, quad=True)
    answer(battle, "swivel")
    assert (len(offered(battle)), number(battle)) == (6, NEVER)
    play(battle, "face_se")
    assert number(battle) == 4


def test_slow_traverse_turns_a_turret_one_hexside_a_turn(tabletop):
    battle, _ = armed(tabletop, "direct_torso_mount_quad", LASER, also=["slow_traverse"], quad=True)
    answer(battle, "swivel")
    assert offered(battle) == {"face_nw", "face_n", "face_ne"}
    play(battle, "face_ne")
    finish_turn(battle)
    answer(battle, "swivel")
    assert offered(battle) == {"face_n", "face_ne", "face_se"}


@pytest.mark.parametrize(
    ("quirk", "target", "is_quad"),
    [("direct_torso_mount", BEHIND, False), ("direct_torso_mount_quad", RIGHT_SIDE, True)],
)
def test_assist_turns_a_mount_to_the_nearest_enemy(tabletop, quirk, target, is_quad):
    battle, _ = armed(tabletop, quirk, LASER, target=target, quad=is_quad, assist=True)
    answer(battle, "target", RED)
    finish_turn(battle)
    assert seen(battle, "fired", "needed") == [4]


def jettisoning(tabletop):
    battle, mech = armed(tabletop, "jettison_capable", *SRM, left_torso=["Jump Jet"])
    answer(battle, "jettison", "confirm")
    finish_turn(battle)
    return battle, mech


def test_jettisoning_takes_a_turn_without_running_or_jumping(tabletop):
    battle, mech = jettisoning(tabletop)
    assert (running_mp(mech), jumping_mp(battle.state.board, mech), mech.sections[RT].open_slots) == (0, 0, 2)
    hit(battle, RT, 1, rear=True)
    finish_turn(battle, 2)
    assert (running_mp(mech), jumping_mp(battle.state.board, mech), seen(battle, "jettisoned", "weapon")) == (2, 1, [0])


def test_a_weapon_that_is_being_jettisoned_cannot_fire(tabletop):
    battle, _ = jettisoning(tabletop)
    assert number(battle) is NEVER


def test_a_jettisoned_weapon_leaves_empty_slots_and_its_ammunition(tabletop):
    battle, mech = jettisoning(tabletop)
    finish_turn(battle, 2)
    torso = mech.sections[RT]
    assert (torso.slots[0].part, torso.open_slots, shots(mech), number(battle)) == (Part.EMPTY, 1, [50], NEVER)
    assert not is_asked(battle, "jettison")


@pytest.mark.parametrize(
    ("dice", "fires_again", "left", "structure_lost"),
    [
        ([two(3)], True, 49, 0),
        ([MISS, two(9)], True, 49, 0),
        ([MISS, two(10)], False, 49, 0),
        ([MISS, two(12)], False, 48, 4),
    ],
)
def test_a_feed_problem_may_jam_on_a_two_or_set_off_a_round(tabletop, dice, fires_again, left, structure_lost):
    battle, mech = armed(tabletop, "ammo_feed_problems", *SRM)
    fire_once(battle, *dice, SEVENS[:8])
    torso = mech.sections[RT]
    assert (number(battle) == 4, shots(mech)) == (fires_again, [left])
    assert (torso.full_structure - torso.structure, torso.armor) == (structure_lost, 20)


def test_a_feed_problem_sets_off_a_gauss_rifle_and_not_its_ammunition(tabletop):
    battle, mech = armed(tabletop, "ammo_feed_problems", *GAUSS, tons=100)
    fire_once(battle, MISS, two(12), SEVENS[:12])
    assert (mech.sections[RT].structure, shots(mech), mech.wounds) == (21 - 20, [7], 2)


def test_a_spent_launcher_has_no_round_to_set_off(tabletop):
    battle, mech = armed(tabletop, "ammo_feed_problems", "SRM 4 (OS)")
    fire_once(battle, MISS, two(12))
    assert (mech.wounds, mech.totals.damage_taken) == (0, 0)


def test_a_gauss_rifle_that_has_jammed_can_still_explode(tabletop):
    battle, _ = armed(tabletop, "ammo_feed_problems", *GAUSS, tons=100)
    fire_once(battle, MISS, two(10))
    assert (number(battle), explosions(battle, RT, 0)) == (NEVER, [20])


def test_interference_stops_electronics_and_streaks_for_the_next_turn_only(tabletop):
    gear = ("Guardian ECM Suite", "Targeting Computer", "MASC")
    battle, mech = armed(
        tabletop, "em_interference", "Large Laser", *gear, left_torso=["Streak SRM 2", "Ammo Streak SRM 2"]
    )

    def working():
        kinds = (GearKind.ECM, GearKind.TARGETING_COMPUTER, GearKind.MASC)
        return [has_gear(mech, kind) for kind in kinds], number(battle), number(battle, weapon=1)

    fire_once(battle, MISS)
    assert working() == ([False] * 3, 4, NEVER)
    finish_turn(battle, 2)
    assert working() == ([True] * 3, 3, 4)


def test_another_weapon_does_not_interfere(tabletop):
    battle, mech = armed(tabletop, "em_interference", "Small Laser", "Large Laser", "Guardian ECM Suite")
    fire_once(battle, MISS)
    assert (seen(battle, "fired", "needed"), has_gear(mech, GearKind.ECM)) == ([4], True)


def test_a_shot_that_is_withdrawn_does_not_interfere(tabletop):
    blue = quirky("em_interference:RT:1", **at(HOME, LASER, LASER, "Guardian ECM Suite", gunnery=8))
    battle = quirky_fight(tabletop, [blue], [at(FRONT_RIGHT), at(ahead(9))])
    answer(battle, "weapon_target", 1)
    answer(battle, "weapon_target", 2)
    answer(battle, "primary", 1)
    finish_turn(battle)
    assert (seen(battle, "fired", "needed"), has_gear(battle.state.mechs[BLUE], GearKind.ECM)) == ([8], True)


@pytest.mark.parametrize(("roll", "needed"), [(9, 4), (10, NEVER)])
def test_an_exposed_linkage_may_break_when_its_location_is_hit(tabletop, roll, needed):
    battle, _ = armed(tabletop, "exposed_linkage", LASER, "Small Laser", left_torso=[LASER])
    hit(battle, LT, 1, two(roll))
    hit(battle, RT, 1, two(9))
    finish_turn(battle)
    assert [number(battle, weapon=weapon) for weapon in range(3)] == [needed, 4, 8]


def test_a_gauss_rifle_with_a_broken_linkage_can_still_explode(tabletop):
    battle, _ = armed(tabletop, "exposed_linkage", *GAUSS, tons=100)
    hit(battle, RT, 1, two(10))
    hit(battle, RT, 1)
    assert explosions(battle, RT, 0) == [20]


def test_a_broken_linkage_ends_a_capacitors_charge(tabletop):
    battle, mech = armed(tabletop, "exposed_linkage", "PPC", "PPC Capacitor")
    mech.weapons[0].charged = True
    hit(battle, RT, 1, two(10))
    finish_turn(battle)
    assert mech.turn.heat == 0


@pytest.mark.filterwarnings("ignore:.*static_feed")
def test_a_static_feed_draws_only_on_bins_like_its_first_but_the_others_can_explode(tabletop):
    others = slots("LRM 5", "Ammo LRM 5", "Ammo LRM 5 Semi-Guided")
    battle, mech = armed(tabletop, "static_feed", *SRM, "Ammo SRM 2 Inferno", "Ammo SRM 2", left_torso=others)
    assert {shots_left(mech, mech.weapons[weapon].kind) for weapon in (0, 1)} == {2 * 50, 2 * 24}
    script(battle, SEVENS[:16])
    critical_hit(battle.state, BLUE, RT, 2)
    assert len(seen(battle, "explosion", "damage")) == 1
