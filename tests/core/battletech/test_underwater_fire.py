"""Weapon attacks in and under water (pp. 27, 64-65), and torpedoes (p. 104)."""

import pytest

from mechgym.core.battletech.fire.spotting import spot
from tests.core.battletech.duels import CT, HOME, LL, ahead, seen
from tests.core.battletech.firefights import NEVER, answer, at, firefight, is_asked, number, planned, slots
from tests.core.battletech.tabletop import play, script, two

TORPEDO = ("SRT 2", "Ammo SRT 2")
LONG_TORPEDO = ("Clan LRT 5", "Clan Ammo LRT 5")


def lake(*depths):
    """From blue's hex northward."""
    return {ahead(step): f"water:{depth}" if depth else 0 for step, depth in enumerate(depths)}


def across(tabletop, depths, *items, **build):
    return firefight(tabletop, [at(HOME, *items, **build)], [at(ahead(len(depths) - 1))], lake(*depths))


@pytest.mark.parametrize(
    ("own", "other", "torso", "leg"),
    [
        (2, 2, 4, 4),
        (2, 0, NEVER, NEVER),
        (2, 1, 5, 5),
        (0, 2, NEVER, NEVER),
        (0, 0, 4, 4),
        (0, 1, 5, 5),
        (1, 2, NEVER, 4),
        (1, 0, 4, NEVER),
        (1, 1, 5, 5),
    ],
)
@pytest.mark.parametrize("between", [[], [2]])
def test_the_underwater_line_of_sight_table(tabletop, own, other, torso, leg, between):
    battle = across(tabletop, [own, *between, other], "Medium Laser", left_leg=["Medium Laser"])
    assert [number(battle, weapon=weapon) for weapon in (0, 1)] == [torso, leg]


def test_a_mech_prone_in_depth_1_is_under_water(tabletop):
    battle = across(tabletop, [1, 1, 1], "Medium Laser", left_leg=["Medium Laser"])
    battle.state.mechs[1].prone = True
    assert [number(battle, weapon=weapon) for weapon in (0, 1)] == [NEVER, 4 + 1]


def test_all_four_legs_of_a_wading_quad_are_under_water(tabletop):
    assert number(across(tabletop, [1, 2], quad=True, left_arm=["Medium Laser"])) == 4


@pytest.mark.parametrize(
    ("own", "mount", "roll", "struck"),
    [
        (2, "right_torso", 7, []),
        (2, "right_torso", 9, [LL]),
        (1, "left_leg", 7, []),
        (1, "left_leg", 9, [LL]),
        (1, "right_torso", 7, [CT]),
        (1, "right_torso", 9, []),
    ],
)
def test_the_surface_stops_what_would_hit_a_wader_on_its_other_side(tabletop, own, mount, roll, struck):
    battle = across(tabletop, [own, 2, 1], **{mount: ["Medium Laser"]})
    assert is_asked(battle, "weapon_target")
    script(battle, two(12), two(roll), two(4))
    play(battle, 1)
    assert seen(battle, "hit", "location") == struck


@pytest.mark.parametrize(
    ("weapon", "modifiers"),
    [
        ("Medium Laser", {2: 0, 3: 2, 4: 2, 5: 4, 6: 4, 7: None}),
        ("Small Laser", {1: 0, 2: 2, 3: None}),
        ("PPC", {3: 1, 4: 0, 5: 2, 10: 4, 11: None}),
    ],
)
def test_water_shortens_ranges(tabletop, weapon, modifiers):
    for distance, modifier in modifiers.items():
        assert number(across(tabletop, [2] * (distance + 1), weapon)) == (NEVER if modifier is None else 4 + modifier)


@pytest.mark.parametrize(
    "items",
    [("AC/10", "Ammo AC/10"), ("SRM 2", "Ammo SRM 2"), ("Flamer",), ("Plasma Rifle", "Ammo Plasma Rifle"), ("TAG",)],
)
def test_other_weapons_do_not_fire_under_water_even_at_the_ground(tabletop, items):
    assert not is_asked(across(tabletop, [2, 2], *items), "weapon_target")


@pytest.mark.parametrize(
    ("depths", "needed"),
    [([2, 1, 2], 4 + 1), ([3, 1, 3], NEVER), ([2, 0, 2], NEVER), ([3, 3, 2, 3], 6 + 1), ([3, 2, 3, 3], 6)],
)
def test_the_bottom_blocks_and_covers_as_hills_do(tabletop, depths, needed):
    assert number(across(tabletop, depths, "Medium Laser")) == needed


@pytest.mark.parametrize(("bank", "needed"), [(3, 6), (2, NEVER)])
def test_a_leg_weapon_cannot_fire_through_the_bank_that_covers_it(tabletop, bank, needed):
    assert number(across(tabletop, [3, bank, 3, 3], left_leg=["Medium Laser"])) == needed


@pytest.mark.parametrize(("island", "clear"), [("0811", "line_right"), ("0912", "line_left")])
def test_the_target_picks_the_side_of_a_divided_line_under_water(tabletop, island, clear):
    hexes = dict.fromkeys((HOME, "0811", "0912", "0911"), "water:2") | {island: 0}
    battle = firefight(tabletop, [at(HOME, "Medium Laser")], [at("0911")], hexes)
    assert number(battle) is NEVER
    answer(battle, "line", clear, unit=1)
    assert number(battle) == 4


@pytest.mark.parametrize(
    ("depths", "mount", "needed"),
    [
        ([2, 2, 2, 2], "right_torso", 4),
        ([1, 1, 1, 1], "left_leg", 4 + 1),
        ([1, 1, 1, 1], "right_torso", NEVER),
        ([0, 2, 2, 2], "right_torso", NEVER),
        ([2, 2, 2, 0], "right_torso", NEVER),
        ([1, 1, 0, 1], "left_leg", NEVER),
    ],
)
def test_a_torpedo_runs_through_water_all_the_way_at_its_launchers_ranges(tabletop, depths, mount, needed):
    assert number(across(tabletop, depths, **{mount: slots(*TORPEDO)})) == needed


def test_a_torpedo_that_hits_above_the_surface_is_rolled_again(tabletop):
    battle = across(tabletop, [2, 2, 1], *TORPEDO)
    assert is_asked(battle, "weapon_target")
    script(battle, two(12), two(2), two(7), two(10), two(9), two(4))
    play(battle, 1)
    assert seen(battle, "hit", "location") == [LL]


def test_a_bank_takes_a_torpedo_for_the_legs(tabletop):
    battle = across(tabletop, [3, 3, 2, 3], *TORPEDO)
    assert is_asked(battle, "weapon_target")
    script(battle, two(12), two(2), two(9), two(7), two(4))
    play(battle, 1)
    assert seen(battle, "hit", "location") == []


@pytest.mark.parametrize(
    ("items", "depths", "needed"),
    [
        (LONG_TORPEDO, [3, 1, 3, 3, 3], 4 + 1),
        (TORPEDO, [3, 1, 3, 3, 3], NEVER),
        (LONG_TORPEDO, [3, 0, 3, 3, 3], NEVER),
        (LONG_TORPEDO, [3, 1, 3, 1, 3], NEVER),
    ],
)
def test_long_range_torpedoes_are_lobbed_at_a_submerged_target_in_the_same_water(tabletop, items, depths, needed):
    battle = firefight(tabletop, [at(HOME, *items), at(ahead(4))], [at(ahead(3))], lake(*depths))
    spot(battle.state, 1, 2)
    assert number(battle) == needed


@pytest.mark.parametrize(("depth", "bonus"), [(0, 2), (2, 0)])
@pytest.mark.parametrize("target_depth", [1, 2])
def test_only_a_suite_under_water_jams_a_torpedos_artemis(tabletop, depth, bonus, target_depth):
    blue, reds = at(HOME, "SRT 2", "Artemis IV FCS", "Ammo SRT 2 Artemis"), [at(ahead(2)), at(ahead(3), "Guardian ECM")]
    assert planned(firefight(tabletop, [blue], reds, lake(2, 2, target_depth, depth))).cluster_modifier == bonus
