"""What each status and condition does."""

import pytest

from tests.core.lancer.tabletop import (
    BLADE,
    BLUE,
    FAIL,
    GUN,
    HIT,
    PASS,
    accuracy_of,
    body,
    conditions,
    damage_to,
    field,
    give,
    hexes_offered,
    mech,
    own_next_turn,
    pass_turn,
    red,
    shoot,
    turn_to,
    use,
)
from tests.core.scripting import dice_left, happened, offered, play, question, script


def duel(blue=(), target=(), foe="1015", **frame):
    battle = field(mech("1010", GUN, BLADE), mech(foe, GUN, **frame))
    give(battle, BLUE, *blue)
    give(battle, red(battle), *target)
    return battle


def test_immobilized_bars_every_move_and_standing_up():
    battle = duel(["immobilized", "prone"])
    assert not offered(battle) & {"boost", "jump", "stand_up", "1011"}
    assert "weapon_1" in offered(battle)


def test_impaired_hinders_attacks_and_checks():
    battle = duel(["impaired"])
    assert (accuracy_of(battle), accuracy_of(battle, "invade")) == (-1, -1)
    body(battle, BLUE).burn = 1
    pass_turn(battle, 12, 3)
    assert happened(battle, "checked")[0]["total"] == 9


def test_jammed_leaves_only_brawling_and_bars_reactions():
    battle = duel(["jammed"], foe="1011")
    attacks = {
        "weapon_1",
        "weapon_2",
        "barrage",
        "invade",
        "lock_on",
        "full_tech",
        "ram",
        "grapple",
        "improvised_attack",
    }
    assert offered(battle) & attacks == {"ram", "grapple", "improvised_attack"}
    turn_to(battle, red(battle))
    play(battle, "1013")
    assert question(battle) == "action"


def test_a_jammed_mech_gets_no_help_by_tech():
    battle = field([mech("1010"), mech("1012")], mech("2323"))
    turn_to(battle, BLUE)
    assert "bolster" in offered(battle)
    give(battle, 1, "jammed")
    assert "bolster" not in offered(battle)


@pytest.mark.parametrize(("answer", "total", "left"), [("confirm", 14, set()), ("decline", 10, {"lock_on"})])
def test_lock_on_may_be_consumed_for_one_accuracy(answer, total, left):
    battle = duel()
    use(battle, "lock_on", red(battle))
    use(battle, "weapon_1", red(battle), 10, 4, 1)
    play(battle, answer)
    assert (happened(battle, "attacked")[0]["total"], conditions(battle, red(battle))) == (total, left)


def test_slowed_leaves_only_the_standard_move():
    battle = field(mech("1010", systems=[{"actions": [{"cost": "quick", "effects": ["teleport 5"]}]}]), mech("2323"))
    give(battle, BLUE, "slowed")
    assert ("boost" in offered(battle), len(hexes_offered(battle))) == (False, 60)
    play(battle, "power_1")
    assert question(battle) == "action"


def test_stunned_leaves_only_a_way_out():
    assert offered(duel(["stunned"])) == {"end_turn", "eject", "dismount"}


@pytest.mark.parametrize(("skill", "rolls"), [("hull", []), ("agility", []), ("systems", [FAIL])])
def test_a_stunned_mech_has_5_evasion_and_fails_hull_and_agility_unrolled(skill, rolls):
    battle = field(mech("1010", GUN | {"effects": [{"do": "prone", "save": skill}]}), mech("1015"))
    give(battle, red(battle), "stunned")
    script(battle, 5, 1, *rolls, PASS)
    play(battle, "weapon_1")
    assert ("prone" in conditions(battle, red(battle)), dice_left(battle)) == (True, 1)


def test_prone_helps_attackers_slows_and_halves_the_move():
    battle = duel(["prone"], ["prone"], foe="1020")
    assert (accuracy_of(battle), "boost" in offered(battle), len(hexes_offered(battle))) == (1, False, 18)


def test_standing_up_takes_the_standard_move_and_provokes_nothing():
    battle = duel(["prone"], foe="1011")
    play(battle, "stand_up")
    assert (conditions(battle, BLUE), hexes_offered(battle), "boost" in offered(battle)) == (set(), set(), True)


@pytest.mark.parametrize(("rolls", "damage"), [([1], []), ([2, HIT, 3], [3])])
def test_half_of_all_attacks_miss_the_invisible_before_they_are_rolled(rolls, damage):
    battle = duel(target=["invisible"])
    shoot(battle, *rolls)
    assert damage_to(battle, red(battle)) == damage


def test_shutting_down_cools_ends_what_tech_did_and_stuns_until_it_boots_up():
    battle = duel(["exposed", "shredded"])
    turn_to(battle, red(battle))
    use(battle, "invade", BLUE, HIT)
    use(battle, "lock_on", BLUE)
    own_next_turn(battle)
    play(battle, "shut_down")
    assert (conditions(battle, BLUE), body(battle, BLUE).heat) == ({"shut_down", "shredded"}, 0)
    turn_to(battle, red(battle))
    assert not offered(battle) & {"invade", "lock_on", "scan"}
    turn_to(battle, BLUE)
    assert offered(battle) == {"end_turn", "boot_up", "eject", "dismount"}
    play(battle, "boot_up")
    assert "1011" in offered(battle)


def test_immunity_keeps_a_condition_off():
    battle = duel(systems=[{"bonuses": [{"stat": "immunity", "to": ["slowed"]}]}])
    use(battle, "invade", red(battle), HIT)
    assert (conditions(battle, red(battle)), body(battle, red(battle)).heat) == ({"impaired"}, 2)
