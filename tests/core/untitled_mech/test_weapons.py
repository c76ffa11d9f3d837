"""The modifiers of weapons and of ammunition, in play."""

import pytest

from tests.core.scripting import happened, offered, play
from tests.core.untitled_mech.gunnery import (
    BEAM,
    HIT,
    MISS,
    RED,
    act,
    dice,
    dr,
    duel,
    fire,
    loaded,
    modifier_of,
    next_turn,
    on,
    penetrating,
    shots_left,
    skirmish,
    sp,
    strike,
)
from tests.core.untitled_mech.tabletop import BLADE, BLUE, GUN, conditions, ground, mech, red, where

AXE = BLADE | {"damage": 2, "mount": "handheld", "in": "right arm", "tags": ["thrown"]}
RAY = BEAM | {"damage": 2}


def can_fire(battle):
    return "weapon_1" in offered(battle)


def readiness(battle, turns):
    """Whether the weapon can be used in each of blue's next turns."""
    return [next_turn(battle) or can_fire(battle) for _ in range(turns)]


@pytest.mark.parametrize(("first", "modifier"), [([], -5), (["aim"], -5), (["brace"], 0)])
def test_a_heavy_weapon_costs_a_pool_and_cannot_be_aimed_until_it_is_braced(first, modifier):
    assert modifier_of(duel(GUN | {"tags": ["heavy"]}), [*first, "weapon_1"]) == modifier


@pytest.mark.parametrize(("first", "modifier"), [([], 0), (["aim"], 2 + 3)])
def test_a_scoped_weapon_has_its_accuracy_only_when_aimed(first, modifier):
    assert modifier_of(duel(GUN | {"accuracy": 3, "tags": ["scoped"]}), [*first, "weapon_1"]) == modifier


def test_a_fragile_weapon_is_lost_to_1_damage():
    battle = duel(GUN | {"damage": 1}, arms=[GUN | {"tags": ["fragile"]}])
    strike(battle, "weapon 1")
    next_turn(battle, RED)
    assert not can_fire(battle)


@pytest.mark.parametrize(("at", "is_in_reach"), [("1012", True), ("1013", False)])
def test_an_entangling_weapon_has_its_reach(at, is_in_reach):
    assert can_fire(duel(BLADE | {"reach": 2, "tags": ["entangling"]}, at=at)) == is_in_reach


@pytest.mark.parametrize(("at", "modifier"), [("1013", 0), ("1014", -4)])
def test_a_thrown_weapon_has_its_arms_range(at, modifier):
    assert modifier_of(duel(AXE, at=at)) == modifier


def test_a_thrown_weapon_is_picked_up_where_it_fell():
    battle = duel(AXE, at="1012")
    strike(battle, "core")
    assert not {"weapon_1", "ready"} & offered(battle)
    next_turn(battle, RED)
    play(battle, "1014", "face_n", "end_turn", "1012", "face_s", "ready")
    assert readiness(battle, 1) == [True]


def test_a_returning_weapon_comes_back():
    battle = duel(AXE | {"tags": ["returning"]}, at="1012")
    fire(battle, MISS)
    assert can_fire(battle)


def test_an_expendable_weapon_counts_turns_and_not_attacks():
    battle = duel(BLADE | {"turns": 1}, at="1011")
    act(battle, ["weapon_1", "dodge", "weapon_1"], MISS, MISS)
    assert readiness(battle, 2) == [False, False]


def test_a_rechargeable_weapon_regains_a_turn_for_each_that_it_rests():
    battle = duel(BLADE | {"turns": 1, "tags": ["rechargeable"]}, at="1011")
    fire(battle, MISS)
    assert readiness(battle, 2) == [False, True]


@pytest.mark.parametrize(("charge", "turns"), [(1, [False, True]), (2, [False, False, True])])
def test_a_charge_of_1_fires_every_other_turn(charge, turns):
    battle = duel(RAY | {"charge": charge})
    fire(battle, MISS)
    assert not can_fire(battle)
    assert readiness(battle, len(turns)) == turns


def test_a_beam_with_finite_shots_runs_out():
    battle = duel(RAY | {"shots": 2})
    act(battle, ["weapon_1", "weapon_1"], MISS, MISS)
    assert readiness(battle, 1) == [False]


def test_a_battery_holds_its_shots_times_the_rate_and_is_changed_in_a_half_action():
    battle = duel(RAY | {"shots": 1, "rate": 2, "batteries": 2, "tags": ["battery_powered"]})
    fire(battle, MISS)
    assert (happened(battle, "fired")[-1]["count"], can_fire(battle)) == (2, False)
    play(battle, "ready")
    assert readiness(battle, 1) == [True]


def test_a_beam_with_0_shots_staggers_its_mech_for_as_many_turns_as_its_damage():
    battle = duel(RAY | {"shots": 0})
    fire(battle, MISS)
    assert [next_turn(battle) or "full_move" in offered(battle) for _ in range(3)] == [False, False, True]


def test_firing_it_again_in_that_time_shuts_the_mech_down_for_as_long():
    battle = duel(RAY | {"shots": 0})
    act(battle, ["weapon_1", "weapon_1"], MISS, MISS)
    assert "shut_down" in conditions(battle, BLUE)
    next_turn(battle)
    assert battle.state.round == 1 + 2 + 1


@pytest.mark.parametrize(
    ("angle", "hex", "is_caught"),
    [
        ("hex", "1113", True),
        ("hex", "1213", False),
        ("hex", "1015", True),
        (60, "1112", True),  # on the edge
        (60, "1213", True),
        (60, "1212", False),
        (60, "1015", False),
        (180, "1210", True),  # on the edge
        (180, "1110", False),
    ],
)
def test_a_wide_angle_beam_catches_friends_in_its_area(angle, hex, is_caught):
    battle = skirmish([mech("1010", "S", RAY | {"wide_angle": angle}), mech(hex, "N")], mech("1014", "N"))
    fire(battle, HIT, *[on(battle, "core")] * (1 + is_caught))
    assert (penetrating(battle, 1), penetrating(battle, red(battle))) == ([2] * is_caught, [2])


def test_a_cone_off_the_rows_of_hexes_is_no_wider():
    """The target is 14 degrees to the east of south, and the friend 60."""
    battle = skirmish([mech("1010", "S", RAY | {"wide_angle": 60}), mech("1211", "N")], mech("1114", "N"))
    strike(battle, "core")
    assert not penetrating(battle, 1)


def test_each_mech_in_a_wide_beam_has_its_own_defence_against_the_one_roll():
    battle = skirmish(mech("1010", "S", RAY | {"wide_angle": 60}), [mech("1014", "N"), mech("1013", "S")])
    act(battle, ["weapon_1", RED], dice(14), on(battle, "core"))
    assert (penetrating(battle, RED), penetrating(battle, RED + 1)) == ([], [2])


def test_a_mega_beam_strikes_every_location():
    battle = duel(RAY | {"tags": ["mega_beam"]}, arms=[GUN])
    fire(battle, HIT)
    assert list(sp(battle).values()) == [2, 6, 3, 3, 2, 3, 3]


def test_an_empty_gun_is_reloaded_from_a_spare_clip():
    battle = duel(GUN | {"clips": [1, 5]})
    fire(battle, MISS)
    assert not can_fire(battle)
    play(battle, "ready")
    assert readiness(battle, 1) == [True]


def test_multi_feed_fires_from_either_clip_and_goes_on_to_the_other():
    battle = duel(GUN | {"feeds": 2, "clips": [5, {"shots": 1, "tags": ["tracer"]}]})
    assert [modifier_of(battle, picks) for picks in (["weapon_1", "clip_2"], "weapon_1")] == [1, 0]
    assert [shots_left(battle, clip=clip) for clip in (0, 1)] == [4, 0]


def test_a_gun_fires_no_more_than_it_has_left():
    battle = duel(GUN | {"damage": 1, "rate": 3, "clips": [2]})
    strike(battle, "core", "core")
    assert shots_left(battle) == 0


@pytest.mark.parametrize(("hardened", "through"), [(False, 4 - 1), (True, 4 - 3)])
def test_armour_piercing_halves_dr_that_is_not_hardened(hardened, through):
    battle = duel(loaded(GUN, tags="armor_piercing"), foe={"armor": {"dr": 3, "hardened": hardened}})
    strike(battle, "core")
    assert penetrating(battle) == [through]


def test_the_books_example_of_incendiary_ammunition():
    """5 penetrates, and it burns for 2 and then 1, past the armour."""
    battle = duel(loaded(GUN | {"damage": 8}, tags="incendiary"), foe={"class": "HS", "armor": 3})
    strike(battle, "core")
    assert [next_turn(battle) or sp(battle)["core"] for _ in range(4)] == [7, 5, 4, 4]
    assert "burning" not in conditions(battle, RED)


def test_a_half_action_puts_out_a_fire():
    battle = duel(loaded(GUN, tags="incendiary"))
    strike(battle, "core")
    next_turn(battle, RED)
    play(battle, "extinguish")
    assert [next_turn(battle) or sp(battle)["core"] for _ in range(2)] == [4, 4]


@pytest.mark.parametrize(
    ("damage", "tags", "hex"), [(5, [], "1014"), (6, [], "1015"), (3, ["kinetic"], "1015"), (2, ["kinetic"], "1014")]
)
def test_a_third_of_a_mechs_17_tons_knocks_it_back_and_kinetic_damage_counts_twice(damage, tags, hex):
    battle = duel(loaded(GUN | {"damage": damage}, tags=tags))
    strike(battle, "core")
    assert (where(battle, RED), penetrating(battle)) == (hex, [damage])


def test_knockback_stops_at_a_wall():
    battle = duel(GUN | {"damage": 6}, terrain=[ground("1015", going="impassable")])
    strike(battle, "core")
    assert where(battle, RED) == "1014"


def amounts(battle):
    return [affliction["amount"] for affliction in happened(battle, "afflicted", RED)]


@pytest.mark.parametrize(("ammunition", "condition"), [("paintball", "painted"), ("tangler", "grappled")])
def test_paint_and_tanglers_ignore_armour_and_add_1_a_hit_up_to_double(ammunition, condition):
    battle = duel(loaded(GUN | {"damage": 2, "rate": 4}, tags=ammunition), foe={"armor": 4})
    act(battle, "full_attack", HIT, *[on(battle, "core")] * 4)
    assert (amounts(battle), conditions(battle, RED)) == ([2, 3, 4, 4], {condition})
    assert (sp(battle)["core"], dr(battle)["core"]) == (8, 4)


def test_a_tangler_is_escaped_against_three_times_its_damage():
    battle = duel(loaded(GUN, tags="tangler"))
    strike(battle, "core")
    next_turn(battle, RED)
    act(battle, "escape", HIT)
    assert (happened(battle, "tested")[-1]["needed"], conditions(battle, RED)) == (12, set())


def test_a_tangler_goes_with_the_weapon_on_the_arm_that_is_lost():
    battle = duel(loaded(GUN | {"damage": 1}, tags="tangler"), GUN | {"damage": 5}, arms=[GUN | {"in": "left arm"}])
    strike(battle, "weapon 1")
    act(battle, "weapon_2", HIT, on(battle, "left arm"))
    assert (sp(battle)["weapon 1"], conditions(battle, RED)) == (0, set())


def test_the_books_example_of_scattershot():
    """Rate 4 times 4 adds 4, beside an MV of -2. A hit is four locations for 2, from the bottom round to the top."""
    battle = duel(loaded(GUN | {"damage": 8, "rate": 4}, scattershot=4))
    act(battle, "full_attack", dice(15), on(battle, "right leg"))
    assert happened(battle, "attacked")[-1]["total"] == 15 + 4 - 2
    assert sp(battle) == {"head": 2, "core": 6, "right arm": 5, "left arm": 5, "right leg": 3, "left leg": 3}


def test_area_ammunition_catches_the_mech_beside_its_target():
    battle = skirmish(mech("1010", "S", loaded(GUN, area=1)), [mech("1014", "N"), mech("1015", "N")])
    act(battle, ["weapon_1", RED], dice(15), on(battle, "core"), on(battle, "core"))
    assert penetrating(battle) == [4, 4]
