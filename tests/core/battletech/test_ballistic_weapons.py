"""Autocannons and their munitions, Gauss rifles, rifles and machine guns (pp. 97-102, 106-107)."""

import pytest

from mechgym.core.battletech.terms import Part
from tests.core.battletech.duels import (
    BLUE,
    CT,
    HD,
    LT,
    RED,
    RT,
    ahead,
    cripple,
    duel,
    loaded,
    mounted,
    new_phase,
    seen,
)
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
from tests.core.battletech.tabletop import offered, play, play_defaults_until, question, script, two

ROTARY = armed("Rotary AC/5", "")
ARRAY = {"right_torso": ["Machine Gun"] * 4 + ["Machine Gun Array"], "left_torso": ["Ammo Machine Gun"]}
RAPID = ["rapid_fire_machine_guns"]


@pytest.mark.parametrize(
    ("weapon", "rate", "roll", "landed", "heat", "left"),
    [
        ("Ultra AC/10", 2, 7, [10], 8, 8),
        ("Ultra AC/10", 2, 8, [10, 10], 8, 8),
        ("Rotary AC/5", 4, 7, [5] * 3, 4, 16),
        ("Rotary AC/5", 6, 7, [5] * 4, 6, 14),
    ],
)
def test_p97_example_a_burst_rolls_on_the_column_of_its_shots(tabletop, weapon, rate, roll, landed, heat, left):
    battle, blue, _ = face_off(tabletop, armed(weapon, ""), STURDY)
    shoot(battle, HIT, two(roll), *map(two, (5, 6, 7, 8)), then=[f"rate_{rate}"])
    assert (hits(battle), blue.turn.heat, shots(blue)) == (landed, heat, [left])
    assert len(set(seen(battle, "hit", "location"))) == len(landed)


@pytest.mark.parametrize(
    ("weapon", "left", "most"), [("Ultra AC/5", 20, 2), ("Rotary AC/5", 20, 6), ("Rotary AC/5", 3, 3)]
)
def test_a_burst_is_limited_by_the_weapon_and_its_ammunition(tabletop, weapon, left, most):
    battle, blue, _ = face_off(tabletop, armed(weapon, ""))
    blue.bins[0].shots = left
    play(battle, "straight", RED)
    assert offered(battle) == {f"rate_{rate}" for rate in range(1, most + 1)}


def test_p31_example_a_burst_draws_on_several_bins(tabletop):
    battle, blue, _ = face_off(tabletop, armed("Rotary AC/5", "", "", ""))
    blue.bins[0].shots = blue.bins[2].shots = 2
    shoot(battle, two(3), then=["bin_1", "rate_6"])
    assert shots(blue) == [0, 18, 0]


@pytest.mark.parametrize(("rate", "highest"), [(1, 1), (2, 2), (3, 2), (4, 3), (5, 3), (6, 4)])
def test_longer_bursts_jam_on_higher_rolls(tabletop, rate, highest):
    for roll in range(max(highest, 2), highest + 2):
        battle, blue, _ = face_off(tabletop, ROTARY | {"gunnery": 7})
        shoot(battle, two(roll), then=[f"rate_{rate}"])
        assert blue.weapons[0].jammed == (roll == highest)


def test_misconception_a_sure_burst_is_still_rolled_and_hits_as_it_jams(tabletop):
    battle, blue, _ = face_off(tabletop, armed("Ultra AC/5", "", gunnery=0), STURDY)
    shoot(battle, MISS, HIT, CENTRE, CENTRE, then=["rate_2"])
    assert (hits(battle), blue.weapons[0].jammed) == ([5, 5], True)
    assert "unjam" not in offered(battle)
    play(battle, "decline", "decline")
    play_defaults_until(battle, "upkeep")
    assert (battle.round, shots(blue), hits(battle)) == (2, [18], [5, 5])


def unjamming(tabletop, red=None):
    battle, blue, _ = face_off(tabletop, ROTARY | {"right_arm": ["Small Laser"]}, red)
    shoot(battle, MISS, then=["rate_2"])
    play(battle, "unjam")
    script(battle, MISS, HIT)  # blue loses the initiative
    play_defaults_until(battle, "destination")
    assert battle.to_move == BLUE
    return battle, blue


@pytest.mark.parametrize(("roll", "is_jammed"), [(6, True), (7, False)])
def test_a_turn_without_attacks_may_clear_a_rotary_cannon(tabletop, roll, is_jammed):
    battle, blue = unjamming(tabletop)
    script(battle, two(roll))
    while question(battle) != "upkeep":
        assert question(battle) != "weapon_target"
        battle.step(battle.default_action())
    assert (seen(battle, "unjam_roll", "needed"), blue.weapons[0].jammed) == ([7], is_jammed)
    assert ("unjam" in offered(battle), blue.weapons[0].ready) == (is_jammed, not is_jammed)


def test_a_mech_that_is_clearing_a_jam_only_walks(tabletop):
    battle, _ = unjamming(tabletop)
    play(battle, ahead(1))
    assert {option.split("_")[0] for option in offered(battle)} == {"walk"}


def test_a_jam_is_cleared_only_at_the_end_of_the_phase(tabletop):
    battle, _ = unjamming(tabletop, {"right_arm": ["Medium Laser"]})
    play_defaults_until(battle, "weapon_target")
    fire(battle, [BLUE], MISS, MISS)
    assert [event.kind for event in battle.events() if event.kind in ("fired", "unjam_roll")][-1] == "unjam_roll"


@pytest.mark.parametrize(
    ("weapon", "jammed", "damage"), [("Rotary AC/5", True, [5]), ("Rotary AC/5", False, []), ("Ultra AC/5", True, [])]
)
def test_a_jammed_rotary_cannon_explodes_for_one_shot(tabletop, weapon, jammed, damage):
    battle, blue, _ = duel(tabletop, armed(weapon, ""))
    blue.weapons[0].jammed = jammed
    assert explosions(battle, RT, 0) == damage


@pytest.mark.parametrize(("bin", "needed", "landed"), [("bin_1", 4, [10]), ("bin_2", 3, [1] * 6)])
def test_an_lbx_fires_a_slug_or_a_cluster_of_single_points(tabletop, bin, needed, landed):
    battle, _, _ = face_off(tabletop, armed("LB 10-X AC", "", "cluster"), STURDY)
    shoot(battle, HIT, *[CENTRE] * 7, then=[bin])
    assert (seen(battle, "fired", "needed"), hits(battle)) == ([needed], landed)


@pytest.mark.parametrize(
    ("weapon", "munition", "load"),
    [
        ("AC/20", "armor piercing", 2),
        ("AC/2", "precision", 22),
        ("AC/10", "caseless", 20),
        ("Light AC/5", "flechette", 20),
        ("LB 20-X AC", "cluster", 5),
    ],
)
def test_p106_example_munitions_change_the_shots_in_a_ton(tabletop, weapon, munition, load):
    assert shots(duel(tabletop, armed(weapon, munition))[1]) == [load]


@pytest.mark.parametrize(
    ("weapon", "modifier"),
    [
        *zip(("AC/2", "AC/5", "AC/10", "AC/20", "Light AC/2", "Light AC/5"), (-4, -3, -2, -1, -4, -3), strict=True),
        *zip((f"Clan ProtoMech AC/{size}" for size in (2, 4, 8)), (-4, -3, -2), strict=True),
    ],
)
def test_armour_piercing_shot_rolls_for_criticals_through_armour(tabletop, weapon, modifier):
    battle, _, _ = face_off(tabletop, armed(weapon, "armor piercing"), STURDY)
    shoot(battle, HIT, CENTRE, two(8))
    assert seen(battle, "critical_roll", "location", "roll") == [(CT, 8 + modifier)]


@pytest.mark.parametrize(
    ("red", "location_roll", "rolls"),
    [
        ({}, 2, [7, 5]),
        ({"armor": 0}, 7, [7]),
        ({"armor": 4}, 7, [7, 5]),
        ({"lines": {"armor": "Hardened"}}, 7, []),
        ({"lines": {"armor": "Ferro-Lamellor"}}, 7, []),
        ({"lines": {"armor": "Reflective"}}, 7, [7]),
    ],
)
def test_what_armour_piercing_shot_meets(tabletop, red, location_roll, rolls):
    battle, _, _ = face_off(tabletop, armed("AC/10", "armor piercing"), STURDY | red)
    shoot(battle, HIT, two(location_roll), two(7), two(7))
    assert (seen(battle, "fired", "needed"), seen(battle, "critical_roll", "roll")) == ([5], rolls)


@pytest.mark.parametrize(("roll", "slots_hit"), [(7, 0), (8, 1), (10, 2), (12, 3)])
def test_caseless_ammunition_misses_and_wrecks_its_gun_on_a_2(tabletop, roll, slots_hit):
    battle, blue, _ = face_off(tabletop, armed("AC/10", "caseless", gunnery=0))
    shoot(battle, MISS, two(roll))
    assert (hits(battle), blue.weapons[0].destroyed, blue.wounds) == ([], True, 0)
    assert [index for index, slot in enumerate(blue.sections[RT].slots) if slot.hit] == list(range(slots_hit))


def test_caseless_ammunition_adds_nothing_to_a_shot_at_the_head(tabletop):
    battle, _, red = face_off(tabletop, armed("AC/10", "caseless"))
    red.shut_down = True
    fire(battle, ["straight", RED, "aim_head"], two(3))
    assert seen(battle, "fired", "needed") == [4 + 3]


@pytest.mark.parametrize(
    ("weapon", "munition", "landed"), [("AC/5", "flechette", 2), ("AC/20", "flechette", 10), ("AC/10", "caseless", 10)]
)
def test_the_damage_of_other_shells(tabletop, weapon, munition, landed):
    battle, blue, _ = face_off(tabletop, armed(weapon, munition), STURDY)
    shoot(battle, HIT, CENTRE)
    assert (hits(battle), blue.weapons[0].destroyed) == ([landed], False)


@pytest.mark.parametrize(("distance", "landed"), [(8, [5] * 3 + [1]), (9, [5, 5, 2]), (17, [5, 4])])
def test_a_hyper_assault_rifle_scatters_with_range(tabletop, distance, landed):
    """A 7 reads as 9 at short range, and a 6 as 4 at long range."""
    blue = armed("Clan HAG 20", "", hex="0117", facing="NE")
    battle, _, _ = face_off(tabletop, blue, STURDY | {"hex": {8: "0109", 9: "0108", 17: "0301"}[distance]})
    shoot(battle, HIT, two(6 if distance == 17 else 7), *[CENTRE] * 4)
    assert hits(battle) == landed


@pytest.mark.parametrize("weapon", ["Heavy Gauss Rifle", "Improved Heavy Gauss Rifle"])
@pytest.mark.parametrize(("tons", "needed"), [(35, 7), (40, 6), (55, 6), (60, 5), (75, 5), (80, 4)])
def test_a_heavy_gauss_rifle_staggers_a_mech_that_has_moved(tabletop, weapon, tons, needed):
    battle, _, _ = duel(tabletop, armed(weapon, "", tons=tons), distance=6, assist=False)
    play(battle, ahead(1), "walk_n")
    shoot(battle, MISS, HIT)
    assert seen(battle, "piloting_roll", "needed", unit=BLUE) == [needed]


@pytest.mark.parametrize(("moves", "rolls"), [([], []), ([ahead(1), "walk_n"], [6, 6])])
def test_two_heavy_gauss_rifles_call_for_two_rolls_with_one_modifier(tabletop, moves, rolls):
    build = {"left_torso": loaded("Heavy Gauss Rifle"), "right_torso": mounted("Heavy Gauss Rifle")}
    battle, _, _ = duel(tabletop, build, distance=6, assist=False)
    play(battle, *moves)
    shoot(battle, MISS, MISS, HIT, HIT, then=[RED])
    assert seen(battle, "piloting_roll", "needed", unit=BLUE) == rolls


def test_a_gauss_rifle_explodes_once(tabletop):
    battle, blue, _ = duel(tabletop, armed("Gauss Rifle", "", tons=100))
    assert explosions(battle, RT, 0) == [20]
    assert explosions(battle, RT, 1) == [20]
    assert (blue.sections[RT].structure, blue.wounds, blue.sections[RT].open_slots) == (21 - 20, 2, 5)


@pytest.mark.parametrize(("slot", "left"), [((RT, 0), (0, 31)), ((CT, 10), (21, 6))])
def test_case_shields_the_centre_only_from_the_side_of_a_split_heavy_gauss_rifle(tabletop, slot, left):
    rifle = mounted("Heavy Gauss Rifle")
    battle, blue, _ = duel(tabletop, {"tons": 100, "right_torso": [*rifle[2:], "CASE"], "center_torso": rifle[:2]})
    assert explosions(battle, *slot) == [25]
    assert (blue.sections[RT].structure, blue.sections[CT].structure) == left


@pytest.mark.parametrize(
    ("weapon", "munition", "a_shot"),
    [
        ("Gauss Rifle", "", 0),
        ("Clan HAG 20", "", 0),
        ("Silver Bullet Gauss Rifle", "", 0),
        ("Plasma Rifle", "", 0),
        ("Clan Plasma Cannon", "", 0),
        ("Heavy Flamer", "", 5),
        ("Clan Large Chemical Laser", "", 8),
        ("Ultra AC/10", "", 10),
        ("LB 10-X AC", "cluster", 10),
        ("AC/10", "flechette", 10),
        ("Light Rifle", "", 3),
        ("Machine Gun", "", 2),
        ("LRM 15", "", 15),
        ("Streak SRM 4", "", 8),
        ("MML 5", "LRM", 5),
        ("MML 5", "SRM", 10),
        ("Clan ATM 6", "HE", 18),
        ("Thunderbolt 10", "", 10),
        ("Narc Missile Beacon", "", 2),
        ("Narc Missile Beacon", "explosive pod", 4),
        ("Improved Narc Launcher", "ecm pod", 3),
        ("Improved Narc Launcher", "explosive pod", 6),
        ("Anti-Missile System", "", 2),
    ],
)
def test_what_a_bin_of_two_shots_explodes_for(tabletop, weapon, munition, a_shot):
    battle, blue, _ = duel(tabletop, armed(weapon, munition))
    blue.bins[0].shots = 2
    assert (explosions(battle, LT, 0), blue.bins[0].dead) == ([2 * a_shot] * (a_shot > 0), True)


def test_p102_example_three_guns_of_an_array_hit_the_head_three_times(tabletop):
    battle, blue, red = face_off(tabletop, ARRAY, distance=1)
    shoot(battle, HIT, two(7), two(12), HIT, HIT, HIT)
    assert seen(battle, "hit", "location", "damage") == [(HD, 2)] * 3
    assert (red.wounds, len(seen(battle, "consciousness_roll", "roll")), shots(blue)) == (3, 3, [196])


@pytest.mark.parametrize(("guns_lost", "rounds", "landed"), [(1, 200, 3), (3, 200, 1), (0, 2, 2)])
def test_an_array_fires_the_guns_that_are_left_and_fed(tabletop, guns_lost, rounds, landed):
    battle, blue, _ = face_off(tabletop, ARRAY, distance=1)
    cripple(blue, RT, *[Part.WEAPON] * guns_lost)
    blue.bins[0].shots = rounds
    new_phase(blue)
    shoot(battle, HIT, *[HIT] * (landed > 1), CENTRE)
    assert (hits(battle), shots(blue)) == ([2] * landed, [rounds - landed])


def test_the_guns_of_an_array_that_is_off_fire_one_by_one(tabletop):
    battle, blue, _ = face_off(tabletop, ARRAY)
    play_defaults_until(battle, "upkeep")
    play(battle, "switch", "confirm")
    next_round(battle)
    shoot(battle, HIT, two(6), HIT, two(8), then=[RED])
    assert (seen(battle, "hit", "location"), shots(blue)) == ([RT, LT], [198])


@pytest.mark.parametrize(
    ("size", "die", "damage"), [("Light ", 1, 1), ("Light ", 6, 5), ("", 1, 1), ("", 4, 4), ("Heavy ", 6, 7)]
)
def test_a_rapid_fire_machine_gun_rolls_its_damage_heat_and_rounds(tabletop, size, die, damage):
    battle, blue, _ = face_off(tabletop, armed(f"{size}Machine Gun", ""), distance=2, optional_rules=RAPID)
    (full,) = shots(blue)
    shoot(battle, die, HIT, CENTRE)
    assert (hits(battle), blue.turn.heat, shots(blue)) == ([damage], damage, [full - 3 * damage])


def test_an_array_stays_off_for_rapid_fire(tabletop):
    battle, _, _ = face_off(tabletop, ARRAY, optional_rules=RAPID)
    shoot(battle, 5, HIT, CENTRE, 3, HIT, CENTRE, then=[RED])
    assert (hits(battle), "switch" in offered(battle)) == ([5, 3], False)
