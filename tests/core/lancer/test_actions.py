"""The quick and full actions that need no gear."""

import pytest

from tests.core.lancer.tabletop import (
    BLUE,
    GUN,
    HIT,
    MISS,
    accuracy_of,
    body,
    conditions,
    damage_to,
    field,
    give,
    ground,
    hexes_offered,
    lancer,
    mech,
    own_next_turn,
    pass_turn,
    red,
    shoot,
    turn_to,
    use,
    where,
)
from tests.core.scripting import happened, offered, play, question, script

PISTOL = GUN | {"mount": "auxiliary"}


def test_a_skirmish_may_add_the_auxiliary_weapon_on_its_mount_without_bonus_damage():
    battle = field(mech("1010", GUN, [GUN, PISTOL], PISTOL, talent={"bonuses": ["bonus_damage 2"]}), mech("1015"))
    shoot(battle, HIT, 1, weapon=2)
    assert offered(battle) == {"decline", "weapon_3"}
    shoot(battle, HIT, 1, weapon=3)
    assert (damage_to(battle, red(battle)), question(battle)) == ([3, 1], "action")


def test_a_barrage_fires_two_mounts_at_any_targets_with_an_auxiliary_on_each():
    battle = field(mech("1010", GUN, [GUN, PISTOL], [PISTOL, PISTOL]), [mech("1015"), mech("1016")])
    play(battle, "barrage")
    shoot(battle, MISS, weapon=2)
    shoot(battle, MISS, weapon=4, target=red(battle, 1))
    assert offered(battle) == {"decline", "weapon_3", "weapon_5"}
    shoot(battle, MISS, weapon=3)
    shoot(battle, MISS, weapon=5)
    assert offered(battle) - hexes_offered(battle) == {"end_turn", "overcharge", "jump"}


def test_a_superheavy_weapon_is_a_whole_barrage():
    battle = field(mech("1010", GUN | {"mount": "superheavy"}, GUN), mech("1015"))
    assert "weapon_1" not in offered(battle)
    play(battle, "barrage")
    shoot(battle, MISS)
    assert question(battle) == "action"


def test_full_tech_takes_two_options_which_may_be_the_same():
    battle = field(mech("1010"), mech("1015"))
    play(battle, "full_tech")
    for _ in range(2):
        use(battle, "invade", red(battle), HIT)
    assert (body(battle, red(battle)).heat, question(battle)) == (4, "action")


def test_an_improvised_attack_is_a_full_action_for_1d6():
    battle = field(mech("1010"), mech("1011"))
    use(battle, "improvised_attack", red(battle), HIT, 5)
    assert (damage_to(battle, red(battle)), "ram" in offered(battle)) == ([5], False)


@pytest.mark.parametrize(("answer", "hex"), [("confirm", "1012"), ("decline", "1011")])
def test_a_ram_knocks_prone_and_may_knock_back(answer, hex):
    battle = field(mech("1010"), mech("1011"))
    use(battle, "ram", red(battle), HIT)
    play(battle, answer)
    assert (conditions(battle, red(battle)), where(battle, red(battle))) == ({"prone"}, hex)


def test_nobody_rams_a_larger_mech():
    assert offered(field(mech("1010"), mech("1011", size=2))) & {"ram", "grapple"} == {"grapple"}


def test_tech_reaches_as_far_as_sensors():
    assert [
        bool(offered(field(mech("1010"), mech(hex))) & {"invade", "lock_on", "scan"}) for hex in ("1020", "1021")
    ] == [True, False]


def test_a_friend_is_invaded_without_a_roll_or_heat():
    battle = field([mech("1010"), mech("1012")], mech("2323"))
    turn_to(battle, BLUE)
    use(battle, "invade", 1)
    assert (happened(battle, "attacked"), body(battle, 1).heat, conditions(battle, 1)) == (
        [],
        0,
        {"impaired", "slowed"},
    )


def test_bolster_gives_two_accuracy_on_the_next_check_only():
    battle = field([mech("1010"), mech("1012")], mech("2323"), ground("1012", dangerous="energy"))
    turn_to(battle, BLUE)
    use(battle, "bolster", 1)
    turn_to(battle, 1)
    body(battle, 1).burn = 1
    pass_turn(battle, 5, 2, 6, 12)
    assert [check["total"] for check in happened(battle, "checked")] == [11, 12]


def battered(**settings):
    battle = field([mech("1010", GUN | {"tags": ["loading"]}), mech("1009")], mech("1015"), **settings)
    turn_to(battle, BLUE)
    shoot(battle, MISS)
    own_next_turn(battle)
    own = body(battle, BLUE)
    own.hp, own.heat, own.burn = 3, 5, 2
    give(battle, BLUE, "exposed", "slowed", "jammed", "prone")
    give(battle, 1, "impaired")
    play(battle, "stabilize")
    return battle


@pytest.mark.parametrize(("choice", "after"), [("cool", (3, 0, False, 4)), ("repair", (10, 5, True, 3))])
def test_stabilize_cools_or_spends_a_repair(choice, after):
    battle = battered()
    play(battle, choice)
    own = body(battle, BLUE)
    assert (own.hp, own.heat, "exposed" in conditions(battle, BLUE), lancer(battle, BLUE).repairs) == after
    assert offered(battle) == {"decline", "reload", "clear_burn", 0, 1}


def test_stabilize_also_reloads_or_clears_burn_or_a_condition_but_no_status():
    results = []
    for picks in (["reload"], ["clear_burn"], [0, "clear_jammed"], [1]):
        battle = battered()
        play(battle, "cool", *picks)
        unloaded = lancer(battle, BLUE).sheet.gear[0].unloaded
        results.append((unloaded, body(battle, BLUE).burn, "jammed" in conditions(battle, BLUE), conditions(battle, 1)))
    assert results == [
        (False, 2, True, {"impaired"}),
        (True, 0, True, {"impaired"}),
        (True, 2, False, {"impaired"}),
        (True, 2, True, set()),
    ]
    battle = battered()
    play(battle, "cool", 0)
    assert offered(battle) == {"clear_jammed", "clear_slowed"}


def test_stabilize_clears_no_condition_that_its_own_gear_caused():
    battle = field(
        mech("1010", systems=[{"actions": [{"cost": "free", "effects": [{"do": "slowed", "on": "use"}]}]}]),
        mech("2323"),
    )
    play(battle, "power_1", "stabilize")
    assert (question(battle), conditions(battle, BLUE)) == ("action", {"slowed"})


def grappled(size=1, foes_size=1, foe="1009"):
    battle = field(mech("1010", GUN, size=size), mech(foe, GUN, size=foes_size))
    use(battle, "grapple", red(battle), HIT)
    return battle


def test_the_larger_in_a_grapple_drags_the_smaller_and_neither_boosts_or_reacts():
    battle = grappled(size=2)
    assert "boost" not in offered(battle)
    play(battle, "1013")
    assert (where(battle, red(battle)), happened(battle, "reacted")) == ("1012", [])
    turn_to(battle, red(battle))
    assert (hexes_offered(battle), "break_free" in offered(battle)) == (set(), True)


def test_a_smaller_grappler_is_held_until_it_lets_go():
    battle = grappled(size=0.5)
    assert hexes_offered(battle) == set()
    play(battle, "let_go")
    assert {"boost", "1012"} <= offered(battle)


@pytest.mark.parametrize(("rolls", "moves"), [([10, 10], True), ([9, 10], False)])
def test_equals_contest_hull_as_a_turn_starts_and_the_starter_wins_a_tie(rolls, moves):
    battle = grappled()
    pass_turn(battle, *rolls)
    assert (battle.acting_unit, bool(hexes_offered(battle))) == (red(battle), moves)


@pytest.mark.parametrize(("rolls", "is_free"), [([10, 10], True), ([9, 10], False)])
def test_breaking_free_is_a_contest_of_hull(rolls, is_free):
    battle = grappled(size=2)
    turn_to(battle, red(battle))
    script(battle, *rolls)
    play(battle, "break_free")
    assert bool(hexes_offered(battle)) == is_free


def test_a_grapple_ends_when_they_are_parted():
    battle = grappled()
    use(battle, "ram", red(battle), HIT)
    play(battle, "confirm")
    assert len(happened(battle, "released")) == 1


def test_the_sizes_of_several_grapplers_add_up():
    battle = field([mech("1010"), mech("1110")], mech("1009"))
    for unit in (0, 1):
        turn_to(battle, unit)
        use(battle, "grapple", red(battle), HIT)
    assert hexes_offered(battle)


def test_a_flight_carries_no_grappled_mech():
    battle = field(mech("1010", size=2, systems=[{"bonuses": ["jump_jets"]}]), mech("1009"))
    use(battle, "grapple", red(battle), HIT)
    play(battle, "fly", "1014")
    assert (where(battle, red(battle)), len(happened(battle, "released"))) == ("1009", 1)


def test_a_shot_after_disengaging_is_not_hindered():
    battle = field(mech("1010", GUN), mech("1011"))
    play(battle, "disengage", "overcharge")
    assert accuracy_of(battle) == 0
