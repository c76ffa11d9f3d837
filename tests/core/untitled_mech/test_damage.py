"""Where hits land, what armour stops, and what is lost with a location."""

import pytest

from tests.core.scripting import happened, offered, play, question, script
from tests.core.untitled_mech.gunnery import (
    BEAM,
    HIT,
    RED,
    act,
    dr,
    duel,
    fire,
    last_attack,
    next_turn,
    on,
    penetrating,
    percentile,
    shots_left,
    sp,
    strike,
    with_modules,
)
from tests.core.untitled_mech.tabletop import BLADE, GUN, ground, place_of, state_of

PEA_SHOOTER = GUN | {"damage": 1}
CANNON = GUN | {"damage": 5}
FIGURE_B = {"class": "MS"}  # head 01-13, core 14-40, and then 15 each for right and left arm, and right and left leg
TANK = {"forms": "tank", "modules": {"head": {}, "core": {}}, "running_gear": "treads"}


def struck(battle):
    names = list(sp(battle))
    return [names[hit["location"]] for hit in happened(battle, "hit")]


def option_for(battle, name):
    return f"location_{place_of(battle, RED, name) + 1}"


def dr_after_each(hits, armor, weapon=PEA_SHOOTER):
    battle = duel(weapon, foe={"armor": armor})
    return [strike(battle, "core") or next_turn(battle) or dr(battle)["core"] for _ in range(hits)]


@pytest.mark.parametrize(
    ("roll", "name"), [(1, "head"), (13, "head"), (14, "core"), (40, "core"), (41, "right arm"), (100, "left leg")]
)
def test_two_d10_are_read_on_the_books_figure_b(roll, name):
    battle = duel(PEA_SHOOTER, foe=FIGURE_B | {"armor": 1})
    fire(battle, HIT, percentile(roll))
    assert struck(battle) == [name]


@pytest.mark.parametrize(
    ("transfer", "rolls", "name"), [("reroll", [45, 90], "left leg"), ("core", [], "core"), ("similar", [], "left arm")]
)
def test_a_hit_on_a_lost_location_is_transferred(transfer, rolls, name):
    battle = duel(CANNON, rules={"transfer": transfer})
    strike(battle, "right arm")
    fire(battle, HIT, *map(percentile, [45, *rolls]))
    assert struck(battle) == ["right arm", name]


def test_the_books_example_of_a_nearby_location_is_the_arm_that_held_the_weapon():
    battle = duel(CANNON, arms=[BLADE | {"mount": "handheld", "in": "right arm"}], rules={"transfer": "nearby"})
    strike(battle, "weapon 1")
    strike(battle, "weapon 1")
    assert struck(battle) == ["weapon 1", "right arm"]


def test_the_books_example_of_a_called_shot_may_read_96_as_69():
    battle = duel(GUN, foe=FIGURE_B)
    script(battle, HIT, percentile(96))
    play(battle, "called_shot")
    assert offered(battle) == {option_for(battle, name) for name in ("left leg", "left arm")}
    play(battle, option_for(battle, "left arm"))
    assert (last_attack(battle)["total"], struck(battle)) == (30 - 5, ["left arm"])


def test_a_sharpshooter_rolls_twice_and_may_reverse_either():
    battle = duel(GUN, own={"pilot": {"talents": "sharpshooter"}}, foe=FIGURE_B)
    script(battle, HIT, percentile(96), percentile(30))
    play(battle, "called_shot")
    assert offered(battle) == {option_for(battle, name) for name in ("left leg", "left arm", "core", "head")}


def test_a_mettle_point_moves_a_hit_and_makes_it_no_critical():
    battle = duel(GUN, points=1)
    script(battle, HIT, on(battle, "core", double=True))
    play(battle, "weapon_1", "decline", option_for(battle, "left leg"))
    assert (struck(battle), happened(battle, "critical"), battle.stats()[RED]["mettle_points"]) == (["left leg"], [], 0)


@pytest.mark.parametrize(
    ("name", "double", "is_asked"), [("core", False, False), ("core", True, True), ("head", False, True)]
)
def test_assist_offers_that_only_for_a_critical_hit_or_one_that_destroys(name, double, is_asked):
    battle = duel(GUN, points=1, assist=True)
    script(battle, HIT, on(battle, name, double=double))
    play(battle, "weapon_1")
    assert (question(battle) == "redirect") == is_asked


def test_no_mettle_point_moves_a_hold_that_needs_no_location_roll():
    battle = duel(at="1011")
    act(battle, "grapple", HIT, on(battle, "head"))
    state_of(battle, RED).sheet.pilot.points = 1
    script(battle, HIT)
    play(battle, "grapple", "dodge")
    assert question(battle) != "redirect"


def test_armour_stops_its_dr_and_loses_1_with_each_hit():
    battle = duel(GUN, foe={"armor": 3})
    strike(battle, "core")
    strike(battle, "core")
    assert (penetrating(battle), sp(battle)["core"], dr(battle)["core"], dr(battle)["head"]) == ([1, 2], 5, 1, 3)


def test_the_books_example_of_beta_armour_that_becomes_alpha_and_then_standard():
    assert dr_after_each(9, {"dr": 4, "grade": "beta"}) == [4, 4, 4, 3, 3, 2, 2, 1, 0]


def test_gamma_armour_ablates_at_the_eighth_hit():
    assert dr_after_each(8, {"dr": 8, "grade": "gamma"})[-2:] == [8, 7]


def test_substandard_armour_loses_what_it_absorbs():
    assert dr_after_each(2, {"dr": 5, "grade": "substandard"}, GUN | {"damage": 3}) == [2, 0]


@pytest.mark.parametrize(("weapon", "resistance"), [(BEAM, 5), (GUN, 2)])
def test_optimised_armour_rounds_down(weapon, resistance):
    """DR 4 is 5.6 against energy, and 2.4 against the rest."""
    battle = duel(weapon | {"damage": 7}, foe={"armor": {"dr": 4, "energy": 40, "physical": -40}})
    strike(battle, "core")
    assert penetrating(battle) == [7 - resistance]


@pytest.mark.parametrize(("design", "resistance"), [(TANK, 2), ({"locomotion": "reinforced"}, 1)])
def test_a_tank_and_reinforced_locomotion_have_dr_that_neither_ablates_nor_is_pierced(design, resistance):
    battle = duel(BEAM | {"tags": ["armor_piercing"]}, foe=design)
    strike(battle, "core")
    strike(battle, "core")
    assert penetrating(battle) == [4 - resistance] * 2


@pytest.mark.parametrize(("pressure", "more"), [("high", 2), ("extreme", 4)])
def test_pressure_adds_to_damage_that_penetrates(pressure, more):
    battle = duel(PEA_SHOOTER, own={"protection": "pressure"}, foe={"armor": 1}, environment={"pressure": pressure})
    strike(battle, "core")
    strike(battle, "core")
    assert penetrating(battle) == [0, 1 + more]


@pytest.mark.parametrize(
    ("cover", "name", "resistance"),
    [("light", "left leg", 1), ("light", "core", 0), ("heavy", "core", 2), ("heavy", "left arm", 0)],
)
def test_protective_cover_is_dr_for_what_it_hides_and_no_penalty(cover, name, resistance):
    battle = duel(GUN, terrain=[ground("1014", cover=cover)], rules={"protective_cover": True})
    strike(battle, name)
    assert (last_attack(battle)["total"], penetrating(battle)) == (30, [4 - resistance])


def test_protective_cover_that_is_total_is_dr_3():
    battle = duel(GUN, terrain=[ground("1012", cover="total")], rules={"protective_cover": True})
    strike(battle, "left arm")
    assert penetrating(battle) == [1]


def test_damage_past_what_destroys_a_limb_is_lost():
    battle = duel(CANNON)
    strike(battle, "head")
    assert sp(battle) == {"head": 0, "core": 8, "right arm": 5, "left arm": 5, "right leg": 5, "left leg": 5}


@pytest.mark.parametrize("mounting", [{"mount": "internal"}, {"mount": "external"}, {"mount": "handheld"}])
def test_a_weapon_is_lost_with_its_module(mounting):
    battle = duel(CANNON, arms=[PEA_SHOOTER | {"in": "right arm"} | mounting, PEA_SHOOTER])
    strike(battle, "right arm")
    next_turn(battle, RED)
    assert {"weapon_1", "weapon_2"} & offered(battle) == {"weapon_2"}


def test_a_weapon_is_lost_with_the_manipulator_that_holds_it():
    claw = BLADE | {"damage": 1, "tags": ["manipulator"]}
    battle = duel(PEA_SHOOTER, arms=[claw, PEA_SHOOTER | {"mount": "handheld", "in": "left arm"}])
    fire(battle, HIT, on(battle, "left arm", double=True), 3)
    assert (sp(battle)["left arm"], sp(battle)["weapon 2"]) == (5, 0)


@pytest.mark.parametrize(("external", "shots"), [(True, 0), (False, 5)])
def test_any_damage_spoils_a_clip_that_is_stored_outside(external, shots):
    battle = duel(PEA_SHOOTER, arms=[GUN | {"clips": [5, {"shots": 5, "in": "left leg", "external": external}]}])
    strike(battle, "left leg")
    assert shots_left(battle, clip=1, unit=RED) == shots


def podded(weapon, armor, *arms):
    return duel(
        weapon, arms=[arm | {"mount": "internal", "in": "pod"} for arm in arms], foe=with_modules(pod={"armor": armor})
    )


def has_lost_its_pod(battle):
    return {"location": place_of(battle, RED, "pod")} in happened(battle, "lost_location")


def test_damage_to_a_pod_goes_to_a_system_in_it_and_the_pod_goes_with_the_last():
    battle = podded(CANNON, 4, PEA_SHOOTER, PEA_SHOOTER)
    fire(battle, HIT, on(battle, "pod"), 2)
    assert (happened(battle, "lost_weapon"), has_lost_its_pod(battle)) == ([{"weapon": 1}], False)
    strike(battle, "pod")
    assert has_lost_its_pod(battle)


def test_a_pod_goes_with_its_last_system_after_a_critical_hit_too():
    battle = podded(CANNON, 4, PEA_SHOOTER)
    fire(battle, HIT, on(battle, "pod", double=True), 3)
    assert has_lost_its_pod(battle)


def test_a_pod_falls_apart_with_its_armour():
    battle = podded(PEA_SHOOTER, 2, PEA_SHOOTER)
    assert [strike(battle, "pod") or has_lost_its_pod(battle) for _ in range(2)] == [False, True]


@pytest.mark.parametrize(("name", "fate"), [("core", "destroyed"), ("head", "cockpit_lost")])
def test_a_mech_is_lost_with_its_core_or_its_cockpit(name, fate):
    battle = duel(GUN | {"damage": 8}, foe={"cockpit": {"in": "head"}})
    strike(battle, name)
    assert battle.over
    assert battle.stats()[RED]["fate"] == fate.replace("_", " ")
