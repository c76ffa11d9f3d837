"""Dodge, Parry, shields, and what contact does to weapons."""

import pytest

from tests.core.scripting import happened, offered, play, question, script
from tests.core.untitled_mech.gunnery import (
    BEAM,
    DEFENSE,
    HIT,
    MISS,
    RED,
    ROCKETS,
    act,
    changed,
    defense_of,
    dice,
    dr,
    duel,
    fire,
    last_attack,
    next_turn,
    on,
    penetrating,
    shots_left,
    skirmish,
    sp,
    strike,
)
from tests.core.untitled_mech.tabletop import BLADE, BLUE, GUN, mech, place_of, red, state_of, where

AGILE = {"powerplant": {"charge": "overcharged"}}  # MV 0, as the book's examples have
SHIELD = {"arm": "left arm", "armor": 2, "bonus": 2, "protects": ["core", "left arm"]}
LARGE_SHIELD = SHIELD | {"bonus": 4, "protects": ["core", "left arm", "head", "left leg"]}
GUARDED = DEFENSE + 3
SWORD = BLADE | {"mount": "handheld", "in": "right arm"}
SAW = SWORD | {"damage": 2, "tags": ["destroyer"]}


def guarding(battle, unit=RED):
    """Let that mech guard, and come back to blue with no escalation."""
    next_turn(battle, unit)
    play(battle, "guard", "end_turn")
    changed(battle, battle.state, escalation=0)
    return battle


def parry(battle, *rolls):
    act(battle, ["weapon_1", "parry"], *rolls)


def test_the_books_example_of_dodge():
    pilot = {"mettle": 2, "piloting": 2, "speed": 2, "melee": 1}
    assert defense_of(duel(GUN, foe=AGILE | {"pilot": pilot})) == 14
    assert defense_of(guarding(duel(GUN, foe=AGILE | {"pilot": pilot}))) == 16


def test_the_books_example_of_parry():
    pilot = {"mettle": 4, "melee": 4, "athletics": 4}
    assert defense_of(duel(BLADE, at="1011", foe=AGILE | {"pilot": pilot})) == 28
    assert defense_of(guarding(duel(BLADE, at="1011", foe=AGILE | {"pilot": pilot}))) == 32


def test_a_ranged_attack_is_dodged_however_good_the_parry():
    assert defense_of(duel(GUN, at="1011", foe={"pilot": {"melee": 5, "piloting": 1}})) == 3 * (1 + 2) - 1 + 3


@pytest.mark.parametrize(("facing", "mettle"), [("N", 3), ("NE", 3), ("SE", 1), ("S", 0), ("SW", 1), ("NW", 3)])
def test_mettle_is_halved_from_the_side_and_lost_from_the_rear(facing, mettle):
    assert defense_of(duel(GUN, facing=facing)) == 14 + mettle


@pytest.mark.parametrize(("weapon", "mettle"), [(GUN, 6), (BLADE, 0)])
def test_running_doubles_mettle_at_range_and_loses_it_in_melee(weapon, mettle):
    battle = duel(weapon, at="1011")
    changed(battle, state_of(battle, RED).posture, runs=True)
    assert defense_of(battle) == 14 + mettle


@pytest.mark.parametrize(("state", "defense"), [({"is_prone": True}, DEFENSE - 5), ({"shut_down": 1}, 0)])
def test_prone_costs_a_pool_and_a_mech_that_is_shut_down_has_no_defence(state, defense):
    battle = duel(GUN)
    changed(battle, state_of(battle, RED), **state)
    assert defense_of(battle) == defense


@pytest.mark.parametrize(("pick", "defense", "aim"), [("dodge", DEFENSE, 0), ("no_defense", 0, 2)])
def test_defending_spoils_an_aim(pick, defense, aim):
    battle = duel(GUN)
    next_turn(battle, RED)
    play(battle, "full_aim")
    assert (defense_of(battle, ["weapon_1", pick]), state_of(battle, RED).aim) == (defense, aim)


def test_a_defensive_weapon_adds_its_accuracy_to_parry():
    assert defense_of(duel(BLADE, at="1011", arms=[BLADE | {"accuracy": 2, "tags": ["defensive"]}])) == DEFENSE + 2


@pytest.mark.parametrize(("tags", "turns"), [(["defensive"], 1), ([], 2)])
def test_a_parry_uses_up_an_expendable_weapon_only_if_that_helps(tags, turns):
    battle = duel(BLADE, at="1011", arms=[BLADE | {"accuracy": 1, "turns": 2, "tags": tags}])
    parry(battle, MISS)
    assert shots_left(battle, unit=RED) == turns


def test_a_shield_that_is_not_raised_protects_only_its_arm():
    battle = duel(GUN, foe={"shield": SHIELD})
    strike(battle, "left arm")
    strike(battle, "core")
    assert (last_attack(battle)["defense"], penetrating(battle)) == (DEFENSE, [2, 4])


def test_the_books_example_of_a_shield_adds_2_to_parry_and_its_dr_to_the_core():
    battle = guarding(duel(GUN, foe={"shield": SHIELD}))
    strike(battle, "core")
    strike(battle, "right leg")
    assert (last_attack(battle)["defense"], penetrating(battle)) == (GUARDED + 2, [2, 4])


@pytest.mark.parametrize(("margin", "is_asked"), [(2, True), (3, False)])
def test_the_books_example_of_a_shield_takes_a_hit_by_2_degrees_or_fewer(margin, is_asked):
    battle = guarding(duel(GUN, foe={"shield": SHIELD}))
    script(battle, dice(GUARDED + 2 + margin))
    play(battle, "weapon_1", "parry")
    assert (question(battle) == "shield") == is_asked
    if is_asked:
        core, arm = (f"location_{place_of(battle, RED, name) + 1}" for name in ("core", "left arm"))
        assert offered(battle) == {"decline", core, arm}
        play(battle, arm)
        assert sp(battle)["left arm"] == 5 - 2


def test_a_shield_does_nothing_from_the_rear():
    battle = guarding(duel(GUN, facing="S", foe={"shield": SHIELD}))
    strike(battle, "core")
    assert (last_attack(battle)["defense"], penetrating(battle)) == (14, [4])


def test_a_shield_ablates_and_spares_the_armour_behind_what_it_stops():
    battle = duel(GUN | {"damage": 2}, foe={"shield": SHIELD, "armor": 1})
    strike(battle, "left arm")
    assert (state_of(battle, RED).sheet.shield.armor.dr, dr(battle)["left arm"]) == (1, 1)
    strike(battle, "left arm")
    assert (penetrating(battle), dr(battle)["left arm"]) == ([0, 0], 0)


@pytest.mark.parametrize(
    ("weapon", "shield", "defense"),
    [
        (ROCKETS, LARGE_SHIELD, GUARDED),
        (BEAM | {"damage": 1, "tags": ["mega_beam"]}, SHIELD, GUARDED),
        (BEAM | {"damage": 1, "tags": ["mega_beam"]}, LARGE_SHIELD, GUARDED + 4),
        (GUN | {"clips": [{"shots": 5, "tags": ["paintball"]}]}, LARGE_SHIELD, GUARDED),
    ],
)
def test_no_shield_parries_ordnance_or_paint_and_only_a_large_one_a_mega_beam(weapon, shield, defense):
    assert defense_of(guarding(duel(weapon, foe={"shield": shield}))) == defense


@pytest.mark.parametrize(("shield", "hits"), [(SHIELD, 1), (LARGE_SHIELD, 0)])
def test_only_a_large_shield_parries_a_blast(shield, hits):
    battle = guarding(duel(ROCKETS | {"area": 0}, foe={"shield": shield}))
    act(battle, ["weapon_1", RED], dice(15), *[on(battle, "right leg")] * hits)
    assert penetrating(battle) == [2] * hits


def behind_a_wall(weapon=GUN, at="1014", beside="1114"):
    """Red's second mech has Shield Wall, and guards. Its Parry is 15 - 1 + 3 x 3 + 2 = 25."""
    warden = mech(beside, "N", shield=SHIELD, pilot={"talents": "shield_wall"})
    return guarding(skirmish(mech("1010", "S", weapon), [mech(at, "N"), warden]), 2)


@pytest.mark.parametrize(("margin", "victim"), [(3, 2), (4, 1)])
def test_shield_wall_takes_an_attack_unless_it_is_beaten_by_more_than_the_attackers_mettle(margin, victim):
    battle = behind_a_wall()
    act(battle, ["weapon_1", RED, "confirm"], dice(25 + margin), on(battle, "right leg"))
    assert (last_attack(battle)["defense"], penetrating(battle, victim)) == (25, [4])


def test_shield_wall_reaches_only_the_next_hex():
    battle = behind_a_wall(beside="1214")
    script(battle, MISS)
    play(battle, "weapon_1", RED)
    assert last_attack(battle)["defense"] == DEFENSE


def test_an_attack_of_opportunity_that_a_friend_takes_does_not_stop_the_move():
    battle = behind_a_wall(BLADE, at="1011", beside="1111")
    next_turn(battle, RED)
    changed(battle, battle.state, escalation=0)
    play(battle, "1013", "face_n")
    act(battle, ["weapon_1", "confirm"], dice(25 + 3), on(battle, "right leg"))
    assert (penetrating(battle, red(battle, 1)), where(battle, RED)) == ([4], "1013")


@pytest.mark.parametrize(("failure", "left"), [(2, 2), (3, 3)])
def test_a_destroyer_that_is_parried_by_less_than_mettle_bites_the_parrying_weapon(failure, left):
    battle = duel(SAW, at="1011", arms=[SWORD])
    parry(battle, dice(DEFENSE - failure))
    assert sp(battle)["weapon 1"] == left


def test_a_destroyer_bites_the_limb_of_a_mech_that_parries_unarmed():
    battle = duel(SAW, at="1011")
    parry(battle, dice(DEFENSE - 1))
    assert [wound["damage"] for wound in happened(battle, "wounded", RED)] == [1]


@pytest.mark.parametrize(("margin", "tags", "left"), [(3, [], 2), (4, [], 3), (3, ["projected"], 3)])
def test_a_parry_with_a_destroyer_bites_back_unless_it_is_well_beaten_or_the_blade_is_projected(margin, tags, left):
    battle = duel(SWORD | {"tags": tags}, at="1011", arms=[SAW])
    parry(battle, dice(DEFENSE + margin), on(battle, "core"))
    assert sp(battle, BLUE)["weapon 1"] == left


def test_a_destroyer_adds_its_bonus_against_a_weapon():
    battle = duel(SAW, at="1011", arms=[GUN | {"damage": 5}])
    act(battle, ["weapon_1", "dodge"], HIT, on(battle, "weapon 1"))
    assert penetrating(battle) == [2 + 1 + 1]


def test_assist_takes_the_better_defence_unasked():
    battle = duel(BLADE, at="1011", foe={"pilot": {"melee": 4, "gunnery": 2}}, assist=True)
    fire(battle, MISS)
    assert last_attack(battle)["defense"] == DEFENSE + 3


@pytest.mark.parametrize(("talents", "defense"), [([], DEFENSE), (["mobility"], DEFENSE + 3)])
def test_mobility_adds_mettle_again_against_an_attack_of_opportunity(talents, defense):
    battle = duel(BLADE, at="1011", foe={"pilot": {"talents": talents}})
    next_turn(battle, RED)
    play(battle, "1012", "face_n")
    assert defense_of(battle) == defense
