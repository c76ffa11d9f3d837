"""Pilots on foot, and AIs at the controls."""

import pytest

from mechgym.core.lancer.terms import Stat
from tests.core.lancer.tabletop import (
    BLUE,
    FAIL,
    GUN,
    HIT,
    MISS,
    PASS,
    accuracy_of,
    body,
    conditions,
    damage_to,
    field,
    ground,
    harm_to,
    hexes_offered,
    mech,
    own_next_turn,
    red,
    shoot,
    targets_of,
    turn_to,
    use,
    where,
)
from tests.core.scripting import happened, offered, play, question, script

PILOT = 1
ARMED = {"sidearms": ["Pilot's Pistol", "Pilot's Launcher"]}


def on_foot(foe=None, hex="1011", **blue):
    battle = field(mech("1010", GUN, build=ARMED, **blue), foe or mech("1014", GUN))
    play(battle, "dismount", hex)
    own_next_turn(battle, PILOT)
    return battle


def test_a_pilot_has_the_books_statistics_with_grit_and_a_suit():
    battle = field(mech("1010", build={"level": 3, "suit": "Plated Suit"}), mech("2323"))
    stats = [
        [body(battle, unit).stats[stat] for stat in (Stat.HP, Stat.ARMOR, Stat.EVASION, Stat.E_DEFENSE, Stat.SPEED)]
        for unit in (3, PILOT)
    ]
    assert stats == [[6, 0, 10, 10, 4], [6 + 2 + 3, 1, 8, 10, 4]]


def test_the_books_example_of_a_skirmish_an_ejection_and_a_run():
    battle = field(mech("1010", GUN), mech("1015"))
    shoot(battle, MISS)
    play(battle, "eject")
    assert offered(battle) & {"1004", "1003"} == {"1004"}
    play(battle, "1004", "1001")
    assert (where(battle, PILOT), where(battle, BLUE), conditions(battle, BLUE)) == ("1001", "1010", {"impaired"})


def test_after_ejecting_the_mech_stays_impaired_and_cannot_eject_again():
    battle = field(mech("1010"), mech("2323"))
    play(battle, "eject", "1011")
    own_next_turn(battle, PILOT)
    play(battle, "mount")
    own_next_turn(battle)
    assert "eject" not in offered(battle)
    play(battle, "stabilize")
    assert (question(battle), conditions(battle, BLUE)) == ("action", {"impaired"})


def test_dismounting_needs_a_free_adjacent_space():
    assert "dismount" not in offered(field(mech("1010"), mech("2323"), ground("1009 1110 1111 1011 0911 0910", size=3)))


def test_a_pilot_has_its_own_few_actions():
    options = offered(battle := on_foot()) - hexes_offered(battle)
    assert options == {
        "end_turn",
        "jump",
        "boost",
        "prepare",
        "disengage",
        "mount",
        "weapon_2",
        "weapon_3",
        "jockey_distract",
        "jockey_shred",
        "jockey_damage",
    }


def test_a_fight_is_a_full_action_but_quick_with_a_sidearm_and_a_reload_is_quick():
    battle = on_foot()
    shoot(battle, HIT, weapon=3)
    assert (damage_to(battle, red(battle)), "boost" in offered(battle)) == ([4], False)
    own_next_turn(battle, PILOT)
    assert "weapon_3" not in offered(battle)
    play(battle, "reload")
    shoot(battle, HIT, weapon=2)
    own_next_turn(battle, PILOT)
    assert "weapon_3" in offered(battle)


@pytest.mark.parametrize(("target", "damage"), [(PILOT, [3]), (BLUE, [])])
def test_an_archaic_weapon_harms_a_pilot_but_no_mech(target, damage):
    battle = on_foot(mech("1113", GUN | {"damage": "3 kinetic", "tags": ["archaic"]}))
    turn_to(battle, red(battle))
    shoot(battle, HIT, target=target)
    assert damage_to(battle, target) == damage


def test_a_pilot_can_be_locked_on_to_but_not_invaded_and_an_empty_mech_does_not_react():
    battle = on_foot(mech("1009", GUN))
    turn_to(battle, red(battle))
    assert targets_of(battle, "lock_on") == {BLUE, PILOT}
    assert targets_of(battle, "invade") == {BLUE}
    play(battle, "1008")
    assert question(battle) == "action"


def test_a_pilot_neither_engages_nor_obstructs_a_mech():
    battle = on_foot(mech("1012", GUN, size=0.5))
    turn_to(battle, red(battle))
    assert accuracy_of(battle, target=BLUE) == 0


def test_a_pilot_takes_heat_as_energy_goes_down_at_0_and_dies_of_any_more():
    battle = field([mech("1010"), mech("2020")], mech("1014", GUN | {"damage": "6 heat"}))
    turn_to(battle, BLUE)
    play(battle, "dismount", "1011")
    turn_to(battle, red(battle))
    shoot(battle, HIT, target=2)
    assert (harm_to(battle, 2), conditions(battle, 2)) == ([(6, 0, 0)], {"down_and_out"})
    play(battle, "overcharge")
    shoot(battle, 5, target=2)
    assert battle.stats()[2]["presence"] == "lost"


@pytest.mark.parametrize(
    ("option", "toll", "inflicted"),
    [
        ("jockey_distract", [], {"impaired", "slowed"}),
        ("jockey_shred", [(0, 0, 2)], set()),
        ("jockey_damage", [(4, 0, 0)], set()),
    ],
)
def test_a_jockey_wins_a_contest_and_picks_what_it_does(option, toll, inflicted):
    battle = on_foot(mech("1012"))
    use(battle, option, red(battle), 10, 10)
    assert (harm_to(battle, red(battle)), conditions(battle, red(battle)), where(battle, PILOT)) == (
        toll,
        inflicted,
        "1012",
    )


@pytest.mark.parametrize(("grappler", "to", "left_at"), [(0, "1016", "1016"), (1, "1017", "1016")])
def test_a_grappled_jockey_stays_on_the_mech_that_it_rides_and_is_pulled_off_by_another(grappler, to, left_at):
    battle = on_foot([mech("1012"), mech("1013")])
    use(battle, "jockey_damage", red(battle), PASS, FAIL)
    turn_to(battle, red(battle, grappler))
    use(battle, "grapple", PILOT, 19)
    play(battle, to)
    assert (where(battle, PILOT), body(battle, PILOT).riding == red(battle)) == (left_at, grappler == 0)


def test_a_pilot_who_is_held_cannot_climb_onto_a_mech():
    battle = on_foot(mech("1012"))
    assert {"jockey_damage"} <= offered(battle)
    turn_to(battle, red(battle))
    use(battle, "grapple", PILOT, 19)
    turn_to(battle, PILOT)
    assert not {"jockey_damage", "ride"} & offered(battle)


def test_a_jockey_rides_along_and_goes_on_without_a_roll_until_it_is_shaken_off():
    battle = on_foot(mech("1012"))
    use(battle, "jockey_damage", red(battle), PASS, FAIL)
    turn_to(battle, red(battle))
    play(battle, "1016")
    turn_to(battle, PILOT)
    use(battle, "jockey_damage", red(battle))
    assert (where(battle, PILOT), len(happened(battle, "contested")), damage_to(battle, red(battle))) == (
        "1016",
        1,
        [4, 4],
    )
    turn_to(battle, red(battle))
    script(battle, PASS, FAIL)
    play(battle, "shake_off")
    assert where(battle, PILOT) != "1016"


def test_a_failed_jockey_stays_where_it_is():
    battle = on_foot(mech("1012"))
    use(battle, "jockey_damage", red(battle), 9, 10)
    assert (where(battle, PILOT), harm_to(battle, red(battle))) == ("1011", [])


def test_a_pilot_rides_a_friends_mech():
    battle = field([mech("1010"), mech("1012")], mech("2323"))
    turn_to(battle, BLUE)
    play(battle, "dismount", "1011")
    own_next_turn(battle, 2)
    play(battle, "ride")
    turn_to(battle, 1)
    play(battle, "1016")
    assert where(battle, 2) == "1016"


def with_a_mind(tag, foe=None):
    return field(
        mech("1010", GUN, systems=[{"tags": [tag]}], talent={"bonuses": ["accuracy"]}, build=ARMED), foe or mech("1014")
    )


def test_an_ai_has_its_own_actions_without_the_pilots_talents_and_the_pilot_has_its_own():
    battle = with_a_mind("ai")
    assert accuracy_of(battle) == 1
    play(battle, "hand_over")
    assert (accuracy_of(battle), "take_back" in offered(battle), "dismount" in offered(battle)) == (0, False, False)
    shoot(battle, MISS)
    play(battle, "end_turn", "dismount", "1011", "1013", "end_turn")
    turn_to(battle, BLUE)
    assert ("weapon_1" in offered(battle), "take_back" in offered(battle), where(battle, PILOT)) == (
        True,
        False,
        "1013",
    )


def test_a_pilot_aboard_takes_the_controls_back_as_a_protocol():
    battle = with_a_mind("ai")
    play(battle, "hand_over")
    own_next_turn(battle)
    play(battle, "take_back")
    assert accuracy_of(battle) == 1


def jolted(tag, *rolls):
    battle = with_a_mind(tag, mech("1014", GUN | {"damage": "10 kinetic"}))
    turn_to(battle, red(battle))
    shoot(battle, HIT, 6, *rolls, target=BLUE)
    turn_to(battle, BLUE)
    return battle


@pytest.mark.parametrize(("tag", "rolls", "cascades"), [("nhp", [1], True), ("nhp", [2], False), ("ai", [], False)])
def test_an_nhp_cascades_on_a_1_with_any_structure_check(tag, rolls, cascades):
    assert (offered(jolted(tag, *rolls)) == {"end_turn", "shut_down"}) == cascades


@pytest.mark.parametrize(("choice", "attacks"), [("end_turn", 1), ("shut_down", 0)])
def test_a_cascading_nhp_fights_on_its_own_until_it_is_shut_down(choice, attacks):
    battle = jolted("nhp", 1)
    play(battle, choice)
    turn_to(battle, red(battle))
    assert len(happened(battle, "attacked", BLUE)) == attacks


def test_a_pilot_who_ejects_in_the_air_falls():
    battle = field(mech("1010", systems=[{"bonuses": ["hover"]}]), mech("2323"))
    play(battle, "fly", "altitude_3", "1011", "eject", "1014", "end_turn")
    assert (body(battle, PILOT).z, damage_to(battle, PILOT)) == (0, [3])


@pytest.mark.parametrize(("foe", "may_search"), [("1016", True), ("1017", False)])
def test_a_pilot_searches_within_5(foe, may_search):
    battle = field(mech("1010"), mech(foe), ground(foe, foliage=True))
    play(battle, "dismount", "1011", "end_turn", "hide", "end_turn")
    assert ("search" in offered(battle)) == may_search
