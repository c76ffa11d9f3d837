"""Brace, overwatch and prepared actions interrupt the turn of whoever sets them off."""

import pytest

from mechgym.core.lancer.questions import Option
from tests.core.lancer.tabletop import (
    BLUE,
    GUN,
    HIT,
    MISS,
    PASS,
    accuracy_of,
    body,
    conditions,
    damage_to,
    field,
    harm_to,
    lancer,
    mech,
    red,
    shoot,
    turn_to,
    use,
    where,
)
from tests.core.scripting import offered, play, question, script

SHOTGUN = GUN | {"threat": 3}


def braced():
    battle = field(
        [mech("1010", GUN | {"damage": ["7 kinetic", "3 burn", "3 heat"]}), mech("1009", GUN)], mech("1015", SHOTGUN)
    )
    turn_to(battle, BLUE)
    shoot(battle, HIT, braces=True)
    return battle


def test_bracing_halves_damage_burn_and_heat_and_hinders_later_attacks():
    battle = braced()
    assert harm_to(battle, red(battle)) == [(4, 2, 2)]
    play(battle, "overcharge")
    assert accuracy_of(battle) == -1


def test_the_turn_after_bracing_is_one_quick_action_and_nothing_else():
    battle = braced()
    turn_to(battle, red(battle))
    assert not offered(battle) & {"overcharge", "barrage", "stabilize", "jump", "1016"}
    shoot(battle, MISS, PASS, target=BLUE)  # the second die is for its burn, since the turn ends by itself
    assert (battle.acting_unit, conditions(battle, red(battle))) == (1, set())


def test_it_takes_no_reaction_until_that_turn_is_over():
    battle = field([mech("1010", GUN), mech("1013")], [mech("1015", SHOTGUN), mech("2323")])
    turn_to(battle, BLUE)
    shoot(battle, HIT, 4, braces=True)
    turn_to(battle, red(battle, 1))
    turn_to(battle, 1)
    play(battle, "1012")
    assert question(battle) == "action"


def test_nobody_braces_against_a_miss():
    battle = field(mech("1010", GUN | {"tags": ["reliable 2"]}), mech("1015"))
    script(battle, MISS)
    play(battle, "weapon_1")
    assert (question(battle), damage_to(battle, red(battle))) == ("action", [2])


@pytest.mark.parametrize(
    ("weapon", "foe", "provokes"),
    [
        (SHOTGUN, "1013", True),
        (SHOTGUN, "1014", False),
        (GUN, "1011", True),
        (GUN, "1012", False),
        (SHOTGUN | {"tags": ["ordnance"]}, "1013", False),
    ],
)
def test_starting_a_move_within_a_weapons_threat_provokes_overwatch(weapon, foe, provokes):
    battle = field(mech("1010"), mech(foe, weapon))
    play(battle, "1007")
    assert (question(battle) == "overwatch") == provokes


def test_moving_into_threat_provokes_nothing_until_it_moves_again_after_an_action():
    battle = field(mech("1009"), mech("1013", SHOTGUN))
    play(battle, "1010", "1011")
    use(battle, "lock_on", red(battle))
    play(battle, "1010")
    assert (question(battle), where(battle, BLUE)) == ("overwatch", "1011")


@pytest.mark.parametrize(("effects", "hex"), [([], "1007"), (["immobilized"], "1010")])
def test_overwatch_resolves_before_the_move_and_may_prevent_it(effects, hex):
    battle = field(mech("1010"), mech("1013", SHOTGUN | {"effects": effects}))
    play(battle, "1007")
    shoot(battle, HIT, 3, target=BLUE)
    assert (damage_to(battle, BLUE), where(battle, BLUE), battle.acting_unit) == ([3], hex, BLUE)


def test_overwatch_is_once_a_round_and_comes_back_with_its_turn():
    battle = field([mech("1010"), mech("1016")], [mech("1013", SHOTGUN), mech("2323")])
    turn_to(battle, BLUE)
    play(battle, "1011")
    shoot(battle, MISS, target=BLUE)
    turn_to(battle, red(battle, 1))
    turn_to(battle, 1)
    play(battle, "1015")
    assert question(battle) == "action"
    turn_to(battle, red(battle))
    turn_to(battle, 1)
    play(battle, "1016")
    assert question(battle) == "overwatch"


def test_only_one_reaction_in_a_turn():
    battle = field(mech("1010", GUN), mech("1013", SHOTGUN))
    play(battle, "1009")
    shoot(battle, MISS, target=BLUE)
    script(battle, HIT, 6)
    play(battle, "weapon_1")
    assert question(battle) == "action"


def prepared(option, trigger, foe="1017"):
    battle = field(mech("1010", GUN | {"range": 5}), mech(foe, GUN))
    play(battle, "prepare", option, trigger)
    assert battle.acting_unit == red(battle)
    return battle


def test_a_prepared_shot_interrupts_a_move_as_it_comes_into_range():
    battle = prepared("weapon_1", "when_foe_moves")
    play(battle, "1013")
    assert (question(battle), where(battle, red(battle))) == ("spring", "1015")
    shoot(battle, HIT, 4)
    play(battle, "1013")
    assert (damage_to(battle, red(battle)), where(battle, red(battle)), question(battle)) == ([4], "1013", "action")


def test_a_prepared_ram_meets_a_foe_that_moves_adjacent():
    battle = prepared("ram", "when_foe_closes", "1014")
    play(battle, "1011")
    use(battle, "ram", red(battle), HIT)
    assert conditions(battle, red(battle)) == {"prone"}


def test_a_prepared_boost_follows_a_foes_attack():
    battle = prepared("boost", "when_foe_attacks")
    shoot(battle, MISS, target=BLUE)
    play(battle, "boost", "1006")
    assert (where(battle, BLUE), battle.acting_unit) == ("1006", red(battle))


def test_a_prepared_action_may_wait_for_a_friend():
    battle = field([mech("1010"), mech("1021")], mech("2323"))
    turn_to(battle, BLUE)
    play(battle, "prepare", "bolster", "when_friend_moves")
    turn_to(battle, 1)
    play(battle, "1019", "bolster")
    assert (conditions(battle, 1), where(battle, 1)) == ({"bolstered"}, "1020")


def test_a_prepared_action_is_lost_to_another_reaction_or_to_its_next_turn():
    battle = prepared("weapon_1", "when_foe_moves")
    waited = battle.clone()
    shoot(battle, HIT, 4, target=BLUE, braces=True)
    turn_to(waited, BLUE)
    assert [lancer(one, BLUE).prepared.option for one in (battle, waited)] == [Option.WAIT] * 2


def test_preparing_counts_as_taking_the_action():
    battle = field(mech("1010", GUN), mech("1015"))
    shoot(battle, MISS)
    play(battle, "prepare")
    assert offered(battle) & {"weapon_1", "invade", "stabilize"} == {"invade"}


def test_a_second_move_that_starts_in_threat_provokes_though_no_action_came_between():
    battle = field(mech("1009"), mech("1013", SHOTGUN))
    play(battle, "boost", "1010", "1011")
    assert question(battle) == "overwatch"


def test_a_mech_that_overwatch_knocks_prone_does_not_take_off():
    battle = field(mech("1010", systems=[{"bonuses": ["flight"]}]), mech("1013", SHOTGUN | {"effects": ["prone"]}))
    play(battle, "fly", "altitude_2", "1007")
    shoot(battle, HIT, 1, target=BLUE)
    assert (where(battle, BLUE), body(battle, BLUE).flying) == ("1010", False)
