"""The book's examples, misconceptions and makes of equipment that no other file puts into play."""

import pytest

from mechgym.core.battletech.fire.electronics import network_of
from mechgym.core.battletech.terms import Part, Phase
from tests.core.battletech.brawls import field, hits_on, ram
from tests.core.battletech.duels import CT, HOME, RED, RT, ahead, cripple, mounted, seen
from tests.core.battletech.firefights import at, firefight, is_asked, number, planned, slots, without_sinks
from tests.core.battletech.firing_range import (
    CENTRE,
    HIT,
    MISS,
    STURDY,
    armed,
    face_off,
    fire,
    hits,
    next_round,
    shoot,
    shots,
)
from tests.core.battletech.tabletop import dice_left, offered, play, play_defaults_until, two


def test_misconception_the_defender_has_no_say_in_where_a_critical_lands(tabletop):
    target = {"armor": 0, "right_torso": ["Heat Sink", "Medium Laser"]}
    battle, _, red = face_off(tabletop, armed("Small Laser"), target)
    fire(battle, ["straight", RED, "straight"], HIT, two(6), two(8), 2)
    assert (battle.to_move, dice_left(battle)) == (RED, 7)
    play(battle, "hold")  # the last declaration: all the rest is dice
    assert (dice_left(battle), red.weapons[0].destroyed) == (0, True)


@pytest.mark.parametrize("phase", [Phase.MOVEMENT, Phase.WEAPON_ATTACK])
def test_example_an_unconscious_warriors_mech_can_use_up_a_selection(tabletop, phase):
    blues, reds = ([at(hex, "Medium Laser") for hex in side] for side in ((HOME, "1012"), (ahead(3), "1009")))
    battle = firefight(tabletop, blues, reds)
    battle.state.mechs[0].unconscious = True
    while battle.state.phase != phase:
        battle.step(battle.default_action())
    assert (battle.to_move, offered(battle)) == (0, {0, 1})
    play(battle, 0)
    assert (battle.to_move, offered(battle)) == (1, {2, 3})


@pytest.mark.parametrize(("level", "needed"), [(2, 4 + 1), (3, 4)])
def test_example_trees_on_level_2_reach_level_4(tabletop, level, needed):
    hexes = {HOME: level, ahead(1): (2, "woods:1"), ahead(3): level}
    assert number(firefight(tabletop, [at(HOME, "Medium Laser")], [at(ahead(3))], hexes)) == needed


@pytest.mark.parametrize(("level", "is_seen"), [(0, True), (2, False)])
def test_example_rubble_hides_nothing_but_the_hill_under_it_may(tabletop, level, is_seen):
    battle = firefight(tabletop, [at(HOME, "Medium Laser")], [at(ahead(3))], {ahead(2): (level, "rubble:1")})
    assert number(battle) == (4 if is_seen else None)


def test_p31_example_three_full_bursts_take_18_shots_of_a_rotary_cannons_ton(tabletop):
    battle, blue, _ = face_off(tabletop, armed("Rotary AC/5", "", gunnery=7))
    for left in (14, 8, 2):
        shoot(battle, two(5), then=["rate_6"])
        assert shots(blue) == [left]
        next_round(battle)


def test_p36_example_a_charge_for_17_lands_in_four_groups(tabletop):
    battle, _, _ = field(tabletop, {"tons": 55, "walk": 4}, STURDY, distance=4)
    ram(battle, "walk_n", HIT)
    assert hits_on(battle, RED) == [5, 5, 5, 2]


@pytest.mark.filterwarnings("ignore:.*Artemis V FCS has no weapon to serve")
@pytest.mark.parametrize(("base", "bonuses"), [("Clan ", (-1, 3)), ("IS ", (0, 0))])
def test_p102_example_artemis_v_serves_only_a_clan_launcher(tabletop, base, bonuses):
    gunner = at(HOME, f"{base}SRM 4", "Clan Artemis V FCS", "Clan Ammo SRM 4 Artemis V", f"{base}Ammo SRM 4")
    shot = planned(firefight(tabletop, [gunner], [at(ahead(3))]))
    assert (shot.needed - 4, shot.cluster_modifier) == bonuses


def test_p111_example_a_lance_of_masters_joins_two_lances_of_slaves(tabletop):
    computers = ["C3 Master", *["C3 Slave"] * 3] * 2 + ["C3 Master"] * 4
    blues = [at(f"{column:02}17", computer) for column, computer in enumerate(computers, 1)]
    battle = firefight(tabletop, blues, [at("0801")])
    assert [network_of(battle.state, unit).bit_count() for unit in range(12)] == [11] * 12


def test_an_ultra_cannon_that_jams_on_a_2_stays_jammed(tabletop):
    battle, blue, _ = face_off(tabletop, armed("Ultra AC/5", ""))
    shoot(battle, MISS, then=["rate_2"])
    assert blue.weapons[0].jammed
    assert "unjam" not in offered(battle)
    while battle.round == 1:
        battle.step(battle.default_action())
    assert not is_asked(battle, "weapon_target")
    assert (blue.weapons[0].jammed, shots(blue)) == (True, [18])


@pytest.mark.parametrize(
    ("gun", "damage"),
    [("Light Machine Gun", 1), ("Heavy Machine Gun", 3), ("Clan Light Machine Gun", 1), ("Clan Heavy Machine Gun", 3)],
)
def test_an_array_deals_the_damage_of_its_own_kind_of_gun(tabletop, gun, damage):
    build = armed(gun, "", right_torso=[gun] * 3 + [f"{gun} Array"])
    battle, blue, _ = face_off(tabletop, build, STURDY, distance=1)
    (full,) = shots(blue)
    shoot(battle, HIT, two(7), CENTRE)
    assert (seen(battle, "hit", "location", "damage"), shots(blue)) == ([(CT, damage)] * 2, [full - 3])


@pytest.mark.parametrize(
    ("launcher", "distance", "needed", "landed", "heat"),
    [
        ("SRM 4 (I-OS)", 3, 4, [2] * 4, 3),
        ("LRM 10 (I-OS)", 7, 4, [5, 5], 4),
        ("MRM 10 (I-OS)", 3, 5, [5, 5], 4),
        ("LRM 5 (OS)", 6, 5, [5], 2),
    ],
)
def test_a_one_shot_launcher_fires_once_as_its_original_does(tabletop, launcher, distance, needed, landed, heat):
    battle, blue, _ = face_off(tabletop, armed(launcher), STURDY, distance=distance)
    shoot(battle, HIT, HIT, *[CENTRE] * len(landed))
    assert (seen(battle, "fired", "needed"), hits(battle), blue.turn.heat) == ([needed], landed, heat)
    while battle.round == 1:
        battle.step(battle.default_action())
    assert not is_asked(battle, "weapon_target")


@pytest.mark.parametrize(
    ("launcher", "distance", "needed"),
    [("Enhanced LRT 5", 4, 4), ("Enhanced LRT 5", 3, 4 + 1), ("Enhanced LRT 5", 8, 4 + 2), ("LRT 5", 4, 4 + 3)],
)
def test_an_enhanced_torpedo_has_the_shorter_minimum_range_of_its_launcher(tabletop, launcher, distance, needed):
    lake = {ahead(step): "water:2" for step in range(distance + 1)}
    battle = firefight(tabletop, [at(HOME, launcher, f"Ammo {launcher}")], [at(ahead(distance))], lake)
    assert number(battle) == needed


@pytest.mark.parametrize(
    ("system", "heat", "left"),
    [(armed("Clan Anti-Missile System", ""), 1, [23]), (armed("Laser Anti-Missile System"), 7, [])],
    ids=["clan", "inner sphere laser"],
)
def test_the_other_makes_of_anti_missile_system_take_four_off_the_cluster_roll(tabletop, system, heat, left):
    battle, _, red = face_off(tabletop, armed("LRM 20", ""), STURDY | system, distance=7)
    fire(battle, ["straight", RED], HIT, two(9), *[CENTRE] * 3)
    play_defaults_until(battle, "intercept")
    play(battle, "confirm")
    play_defaults_until(battle, "upkeep")
    assert (hits(battle), red.turn.heat, shots(red)) == ([5, 5, 2], heat, left)


@pytest.mark.parametrize(
    ("beacon", "pod", "needed"),
    [("Narc Missile Beacon", "", 4), ("Clan Narc Missile Beacon", "", 4), ("Improved Narc Launcher", "", 4 - 1)],
)
def test_a_homing_pod_that_a_beacon_has_fired_guides_the_next_turns_missiles(tabletop, beacon, pod, needed):
    build = armed(beacon, pod, left_arm=[*mounted("SRM 6"), "Ammo SRM 6 Narc-capable"])
    battle, blue, _ = face_off(tabletop, build, STURDY)
    srm = next(index for index in range(2) if blue.weapons[index].location != RT)
    before = planned(battle, weapon=srm)
    picks = [RED if index != srm else "hold" for index in range(2)]
    fire(battle, ["straight", *picks], HIT, CENTRE)
    play_defaults_until(battle, "upkeep")
    next_round(battle)
    after = planned(battle, weapon=srm)
    assert [(shot.needed, shot.cluster_modifier) for shot in (before, after)] == [(4, 0), (needed, 2)]


@pytest.mark.parametrize("designator", ["TAG", "Clan TAG"])
def test_an_inner_sphere_arrow_iv_follows_either_make_of_tag(tabletop, designator):
    tube = slots("Arrow IV")
    launcher = {"hex": "0817", "right_torso": tube[:12], "right_arm": tube[12:], "left_torso": ["Ammo Arrow IV Homing"]}
    battle = firefight(tabletop, [at("0305", designator), launcher], [at("0303", **STURDY)], {"0816": 5, "0717": 5})
    firer = without_sinks(battle, 1)
    assert is_asked(battle, "designation")
    fire(battle, [2], HIT)
    assert is_asked(battle, "weapon_target", 1)
    fire(battle, [2], two(4), CENTRE, HIT)
    while battle.round == 1:
        battle.step(battle.default_action())
    assert (seen(battle, "hit", "location", "damage"), shots(firer), firer.heat) == ([(CT, 20)], [4], 10)


@pytest.mark.parametrize("suite", ["Clan Watchdog CEWS", "Angel ECM"])
def test_stealth_armour_runs_on_any_suite_until_it_is_hit(tabletop, suite):
    wearer = at(ahead(4), suite, lines={"armor": "Stealth"}, keys={"stealth": True})
    battle = firefight(tabletop, [at(HOME, "Medium Laser")], [wearer])
    hidden = number(battle)
    cripple(battle.state.mechs[RED], RT, Part.GEAR)
    assert (hidden, number(battle)) == (4 + 2 + 1, 4 + 2)
