"""Line of sight, cover, patterns and objects."""

import pytest

from mechgym.core.lancer.areas import covers
from mechgym.core.lancer.space import Spot, spot_of
from mechgym.core.lancer.terms import Size
from tests.core.lancer.tabletop import (
    BLADE,
    BLUE,
    GUN,
    HIT,
    MISS,
    accuracy_of,
    body,
    damage_to,
    field,
    ground,
    lancer,
    mech,
    own_next_turn,
    red,
    shoot,
    targets_of,
    terrain_at,
    turn_to,
    use,
)
from tests.core.scripting import happened, offered


@pytest.mark.parametrize(
    ("terrain", "accuracy"),
    [
        (ground("1014", size=1), -2),
        (ground("1013", size=1), -1),
        (ground("1011", size=1), 0),
        (ground("1016", size=1), 0),
        (ground("1114", size=1), 0),
        (ground("1015", foliage=True), -1),
        (ground("1013", foliage=True), -1),
        (ground("1010", foliage=True), 0),
        (ground("1014", level=1), -2),
    ],
    ids=[
        "adjacent",
        "not adjacent",
        "its own",
        "behind",
        "flanked",
        "in foliage",
        "through foliage",
        "from foliage",
        "a bank",
    ],
)
def test_cover_against_a_shot(terrain, accuracy):
    assert accuracy_of(field(mech("1010", GUN), mech("1015"), terrain)) == accuracy


def test_two_kinds_of_cover_do_not_stack():
    assert (
        accuracy_of(field(mech("1010", GUN), mech("1015"), ground("1014", size=1), ground("1015", foliage=True))) == -2
    )


@pytest.mark.parametrize(("size", "accuracy"), [(1, 0), (2, -2)])
def test_hard_cover_must_be_as_large_as_the_target(size, accuracy):
    wall = ground("0914 1014 1114 1115 1214", size=size)
    assert accuracy_of(field(mech("1008", GUN, size=2), mech("1015", size=2), wall)) == accuracy


def test_a_large_attacker_flanks_from_any_of_its_hexes():
    assert accuracy_of(field(mech("1011", GUN, size=3), mech("1114"), ground("1113", size=1))) == 0


@pytest.mark.parametrize(("tags", "accuracy"), [([], None), (["arcing"], -2), (["seeking"], 0)])
def test_a_high_wall_blocks_all_but_arcing_and_seeking_weapons(tags, accuracy):
    battle = field(mech("1010", GUN | {"tags": tags}), mech("1015"), ground("1014", size=2))
    trial = battle.clone()
    use(trial, "weapon_1", red(battle))
    assert (accuracy_of(battle) if happened(trial, "attacked") else None) == accuracy
    assert "invade" not in offered(battle)


def test_height_looks_over_a_wall():
    assert red(
        battle := field(mech("1010", GUN), mech("1016"), ground("1012", size=2), ground("1010", level=4))
    ) in targets_of(battle, "weapon_1")


def test_melee_and_tech_attacks_ignore_cover_and_a_thrown_weapon_does_not():
    battle = field(
        mech("1010", BLADE | {"threat": 2, "tags": ["thrown 3"]}), mech("1012"), ground("1012", foliage=True)
    )
    assert [accuracy_of(battle, option) for option in ("weapon_1", "invade", "weapon_2")] == [0, 0, -1]


@pytest.mark.parametrize(("traits", "accuracy"), [({}, 0), ({"Shield": {"bonuses": ["guardian"]}}, -2)])
def test_only_a_guardian_gives_cover_to_the_friend_behind_it(traits, accuracy):
    assert accuracy_of(field(mech("1010", GUN), [mech("1015"), mech("1014", traits=traits)])) == accuracy


def test_engagement_hinders_shots_but_not_blows():
    battle = field(mech("1010", GUN, BLADE), [mech("1011"), mech("1016")])
    assert [accuracy_of(battle, target=red(battle, 1)), accuracy_of(battle, "weapon_2")] == [-1, 0]


def covered(pattern, aim):
    """The hexes in which a size 1 mech would be caught."""
    battle = field(mech("1010", GUN | {"range": None} | pattern), mech("2323"))
    state, power = battle.state, lancer(battle, BLUE).sheet.powers[0]
    user, aimed = spot_of(body(battle, BLUE)), battle.encode("hex", aim)
    return {
        battle.decode(hex).value for hex in range(24 * 24) if covers(state, user, power, aimed, Spot(hex, 0, Size.ONE))
    }


def test_a_line_runs_its_whole_length_through_the_hex_that_is_aimed_at():
    assert covered({"line": 4}, "1011") == {"1011", "1012", "1013", "1014"}
    assert covered({"line": 4}, "1209") == {"1110", "1209", "1309", "1408"}


@pytest.mark.parametrize("aim", ["1011", "1210", "0708", "1113"])
def test_a_cone_is_as_wide_as_it_is_far(aim):
    assert [len(covered({"cone": size}, aim)) for size in (1, 2, 3, 5)] == [1, 3, 6, 15]
    assert aim in covered({"cone": 5}, aim)


def test_a_blast_and_a_burst_cover_a_radius():
    assert covered({"range": 8, "blast": 1}, "1015") == {"1015", "1014", "1115", "1116", "1016", "0916", "0915"}
    assert len(covered({"burst": 2}, "1010")) == 19


def test_an_area_rolls_to_hit_each_but_rolls_damage_once_and_halves_bonus_damage():
    blast = mech("1010", GUN | {"blast": 1}, talent={"bonuses": ["bonus_damage 5"]})
    battle = field([blast, mech("1014")], [mech("1015"), mech("1016"), mech("1017")])
    turn_to(battle, BLUE)
    shoot(battle, HIT, HIT, MISS, 4, target="1015")
    assert [damage_to(battle, unit) for unit in (1, red(battle), red(battle, 1), red(battle, 2))] == [[7], [7], [], []]


def test_a_burst_spares_its_user():
    battle = field(mech("1010", GUN | {"range": None, "burst": 2}), mech("1012"))
    shoot(battle, HIT, 4)
    assert (damage_to(battle, BLUE), damage_to(battle, red(battle))) == ([], [4])


def test_cover_from_a_blast_is_judged_from_its_centre():
    battle = field(mech("1010", GUN | {"blast": 2, "tags": ["arcing"]}), mech("1015"), ground("1014", size=1))
    assert [accuracy_of(battle, target=hex) for hex in ("1013", "1017")] == [-2, 0]


@pytest.mark.parametrize(("die", "left"), [(4, 20), (5, 8)])
def test_an_object_has_5_evasion_and_10_hp_a_size(die, left):
    battle = field(mech("1010", GUN | {"damage": "12 kinetic"}), mech("2323"), ground("1013", size=2))
    shoot(battle, die, target="1013")
    assert terrain_at(battle, "1013").hp == left


def test_a_destroyed_object_opens_the_line_and_drops_whoever_stood_on_it():
    battle = field(mech("1010", GUN | {"damage": "30 kinetic"}), [mech("1016"), mech("1013")], ground("1013", size=3))
    assert red(battle) not in targets_of(battle, "weapon_1")
    shoot(battle, HIT, target="1013")
    own_next_turn(battle)
    assert (red(battle) in targets_of(battle, "weapon_1"), damage_to(battle, red(battle, 1))) == (True, [3])


def test_a_wreck_is_hard_cover_and_difficult_terrain():
    battle = field(mech("1010", GUN | {"damage": "10 kinetic"}), [mech("1015"), mech("1014", structure=1)])
    shoot(battle, HIT, target=red(battle, 1))
    own_next_turn(battle)
    assert (accuracy_of(battle), terrain_at(battle, "1014").difficult) == (-2, True)
