"""What can be attacked, what is added to the roll, and how many hits it scores."""

import pytest

from tests.core.scripting import happened, offered, play, script
from tests.core.untitled_mech.gunnery import (
    BEAM,
    DEFENSE,
    HIT,
    MISS,
    RED,
    act,
    changed,
    dice,
    duel,
    fire,
    last_attack,
    modifier_of,
    next_turn,
    on,
    penetrating,
    roll_of,
    shots_left,
    skirmish,
    sp,
    strike,
)
from tests.core.untitled_mech.tabletop import BLADE, BLUE, GUN, ground, mech, red, state_of

PEA_SHOOTER = GUN | {"damage": 1, "clips": [100]}
WALL = ground("1012", cover="total", going="impassable")


def can_fire(battle):
    return "weapon_1" in offered(battle)


def hexsides_covered(weapon, **design):
    """Clockwise from straight ahead, for a mech that faces north."""
    neighbours = ("1009", "1110", "1111", "1011", "0911", "0910")
    battles = (skirmish(mech("1010", "N", weapon, **design), mech(hex, "N")) for hex in neighbours)
    return {side for side, battle in enumerate(battles) if can_fire(battle)}


@pytest.mark.parametrize(
    ("mounting", "sides"),
    [
        ({}, {5, 0, 1}),
        ({"facing": "rear_right"}, {1, 2, 3}),
        ({"mount": "handheld", "in": "right arm", "damage": 2}, {5, 0, 1, 2}),
    ],
)
def test_a_weapon_covers_three_hexsides_and_one_in_a_hand_four(mounting, sides):
    assert hexsides_covered(GUN | mounting) == sides


def test_a_tanks_turret_covers_all_six():
    tank = {"forms": "tank", "modules": {"head": {}, "core": {}}, "running_gear": "treads", "turret": "head"}
    assert hexsides_covered(GUN | {"in": "head"}, **tank) == set(range(6))


@pytest.mark.parametrize(("hexes", "modifier"), [(3, 0), (4, -4), (9, -4)])
def test_past_combat_range_costs_4(hexes, modifier):
    assert modifier_of(duel(GUN | {"range": 3}, at=f"10{10 + hexes}")) == modifier


@pytest.mark.parametrize(("at", "is_in_range"), [("1017", True), ("1018", False)])
def test_the_books_example_of_range_4_reaches_16(at, is_in_range):
    assert can_fire(skirmish(mech("1001", "S", GUN | {"range": 4}), mech(at, "N"))) == is_in_range


@pytest.mark.parametrize(
    ("weapon", "at", "pool"),
    [(GUN, "1013", 4 + 1), (BLADE, "1011", 2 + 5), (BLADE | {"tags": "thrown", "mount": "handheld"}, "1013", 2 + 1)],
)
def test_each_kind_of_attack_has_its_skills(weapon, at, pool):
    pilot = {"gunnery": 4, "melee": 2, "awareness": 1, "might": 5}
    assert roll_of(duel(weapon | {"in": "right arm"}, at=at, own={"pilot": pilot}))[0] == pool


@pytest.mark.parametrize(
    ("light", "heavy", "modifier"),
    [
        ("1012 1016", "", -2),  # the target's own hex counts
        ("1010", "1017", 0),
        ("1011", "1012 1013", -5),
        ("1011 1012 1013 1014 1015 1016", "", -5),
        ("", "1011 1012 1013 1014 1015 1016", -10),
    ],
)
def test_cover_costs_by_the_hex_up_to_one_pool_or_two(light, heavy, modifier):
    terrain = [ground(hexes, cover=cover) for hexes, cover in ((light, "light"), (heavy, "heavy")) if hexes]
    assert modifier_of(duel(BEAM | {"range": 6}, at="1016", terrain=terrain)) == modifier


@pytest.mark.parametrize("obstacle", [WALL, ground("1012", level=1)])
def test_total_cover_and_higher_ground_stop_a_beam_but_not_a_gun(obstacle):
    assert {"weapon_1", "weapon_2"} & offered(duel(BEAM, GUN, terrain=[obstacle])) == {"weapon_2"}


def test_a_line_between_two_hexes_takes_the_clearer():
    terrain = [ground("1111", cover="heavy"), ground("1011", cover="light")]
    assert modifier_of(duel(BEAM, at="1112", terrain=terrain)) == -1


def test_indirect_fire_in_sight_costs_half_a_pool_and_ignores_the_cover_on_the_way():
    terrain = [ground("1011 1012", cover="heavy"), ground("1014", cover="light")]
    assert modifier_of(duel(GUN, terrain=terrain)) == -2 - 1


def test_indirect_fire_that_nobody_sees_costs_two_pools():
    assert modifier_of(duel(GUN, terrain=[WALL])) == -10


@pytest.mark.parametrize(("has_lost_comms", "modifier"), [(False, -5), (True, -10)])
def test_a_spotter_that_can_be_heard_makes_it_one_pool(has_lost_comms, modifier):
    battle = skirmish([mech("1010", "S", GUN), mech("1018", "N")], mech("1014", "N"), WALL)
    changed(battle, state_of(battle, 1), lost_comms=has_lost_comms)
    assert modifier_of(battle) == modifier


def test_indirect_fire_that_misses_scatters_onto_whoever_is_there():
    """It fails by 12, so it goes 1 + 2 hexes, and a 4 is south."""
    battle = skirmish(mech("1010", "S", GUN), [mech("1014", "N"), mech("1017", "N")], WALL)
    act(battle, ["weapon_1", red(battle)], dice(15), 4, on(battle, "core"))
    assert [sp(battle, red(battle, number))["core"] for number in (0, 1)] == [8, 4]


def test_a_shot_that_scatters_off_the_board_is_lost():
    battle = skirmish(mech("1020", "S", GUN), mech("1024", "N"), ground("1022", cover="total", going="impassable"))
    fire(battle, dice(15), 4)
    assert "off the board" in battle.events()[-1].text
    assert not penetrating(battle)


@pytest.mark.parametrize(("picks", "bonus"), [(["aim"], 2), (["full_aim", "end_turn"], 4)])
def test_the_books_example_of_aim_with_four_dice_is_right_only_for_a_full_action(picks, bonus):
    battle = duel(GUN, own={"pilot": {"awareness": 1}})
    play(battle, *picks)
    changed(battle, battle.state, escalation=0)
    assert roll_of(battle) == (4, bonus)


def test_an_aim_serves_one_attack():
    battle = duel(GUN)
    play(battle, "full_aim", "end_turn")
    escalation = battle.state.escalation
    assert [modifier_of(battle) - escalation for _ in range(2)] == [5, 0]


def test_accuracy_escalation_and_maneuver_value_are_added():
    battle = duel(GUN | {"accuracy": 2}, own={"powerplant": {"charge": "supercharged"}})
    changed(battle, battle.state, escalation=3)
    assert modifier_of(battle) == 2 + 2 + 3


def test_guarding_costs_a_die():
    battle = duel(GUN)
    play(battle, "guard")
    assert roll_of(battle) == (4, 0)


def test_prone_costs_a_pool():
    battle = duel(GUN)
    changed(battle, state_of(battle, BLUE), is_prone=True)
    assert modifier_of(battle) == -5


def test_a_cramped_cockpit_costs_1():
    assert modifier_of(duel(GUN, own={"cockpit": {"cramped": True}})) == -1


@pytest.mark.parametrize(
    ("scale", "tags", "modifier"), [("medium", [], -5), ("small", [], -10), ("small", ["anti_personnel"], 0)]
)
def test_a_smaller_target_costs_pools_but_for_anti_personnel_weapons(scale, tags, modifier):
    assert modifier_of(duel(GUN | {"tags": tags}, foe={"scale": scale})) == modifier


@pytest.mark.parametrize(("scale", "is_fit"), [("mech", False), ("small", True)])
def test_a_dedicated_anti_personnel_weapon_is_not_for_mechs(scale, is_fit):
    assert can_fire(duel(GUN | {"tags": ["anti_personnel", "dedicated"]}, foe={"scale": scale})) == is_fit


@pytest.mark.parametrize(("kills", "bonus"), [(2, 2), (4, 3)])
def test_killing_spree_adds_1_a_kill_up_to_mettle(kills, bonus):
    battle = duel(GUN, own={"pilot": {"talents": "killing_spree"}})
    changed(battle, state_of(battle, BLUE).totals, kills=kills)
    assert modifier_of(battle) == bonus


@pytest.mark.parametrize(("weapon", "modifier"), [(GUN, -5), (BLADE, 0)])
def test_a_hard_target_that_has_run_costs_ranged_attacks_a_pool(weapon, modifier):
    battle = duel(weapon, at="1011")
    changed(battle, state_of(battle, RED).posture, runs=True, is_hard_target=True)
    assert modifier_of(battle) == modifier


@pytest.mark.parametrize(
    ("count", "bonus"),
    [(1, 1), (3, 1), (4, 2), (8, 2), (9, 3), (15, 3), (16, 4), (24, 4), (25, 5), (35, 5), (36, 6), (48, 6)],
)
def test_the_books_table_of_rate_bonuses(count, bonus):
    pack = {"family": "ordnance", "damage": 1, "count": count, "mount": "external"}
    assert modifier_of(duel(pack)) == bonus - 1


@pytest.mark.parametrize(
    ("weapon", "margin", "hits"),
    [
        (PEA_SHOOTER, 0, 1),
        (PEA_SHOOTER, 1, 1),
        (PEA_SHOOTER, 2, 2),
        (PEA_SHOOTER, 12, 3),
        (PEA_SHOOTER | {"handling": 3}, 5, 2),
        (BEAM | {"damage": 1}, 1, 2),
    ],
)
def test_handling_is_the_degrees_for_each_further_hit_up_to_the_rate(weapon, margin, hits):
    battle = duel(weapon | {"rate": 3})
    strike(battle, *["core"] * hits, roll=dice(DEFENSE + margin))
    assert sp(battle)["core"] == 8 - hits


@pytest.mark.parametrize(("picks", "shots", "modifier"), [("weapon_1", 3, 0), ("full_attack", 9, 2)])
def test_a_half_attack_has_rate_3_at_most(picks, shots, modifier):
    battle = duel(PEA_SHOOTER | {"rate": 9})
    assert (modifier_of(battle, picks), shots_left(battle)) == (modifier, 100 - shots)


@pytest.mark.parametrize(("pick", "shots"), [("fire_half", 4), ("fire_one", 1)])
def test_fewer_shots_may_be_fired(pick, shots):
    battle = duel(PEA_SHOOTER | {"rate": 9})
    act(battle, ["full_attack", pick], MISS)
    assert shots_left(battle) == 100 - shots


@pytest.mark.parametrize(("picks", "left", "modifier"), [("weapon_1", [98, 99], 0), ("full_attack", [98, 98], 1)])
def test_linked_weapons_make_one_attack_at_their_total_rate(picks, left, modifier):
    twin = PEA_SHOOTER | {"rate": 2, "link": "twins"}
    battle = duel(twin, twin)
    assert modifier_of(battle, [picks] + ["weapon_1"] * (picks == "full_attack")) == modifier
    assert [shots_left(battle, weapon) for weapon in (0, 1)] == left


def test_a_linked_weapon_with_other_ammunition_in_it_does_not_join_in():
    twin = PEA_SHOOTER | {"link": "twins", "feeds": 2, "clips": [9, {"shots": 9, "scattershot": 2}]}
    battle = duel(twin, twin)
    act(battle, ["weapon_1", "clip_2"], MISS)
    assert happened(battle, "fired")[-1]["count"] == 1


def test_a_full_attack_uses_each_weapon_once():
    battle = duel(PEA_SHOOTER, PEA_SHOOTER, PEA_SHOOTER)
    act(battle, ["full_attack", "weapon_2"], MISS)
    assert offered(battle) == {"decline", "weapon_1", "weapon_3"}


def test_assist_fires_the_rest_of_a_full_attack_but_nothing_that_could_hit_a_friend():
    battle = duel(PEA_SHOOTER, BEAM | {"damage": 1, "wide_angle": 60}, PEA_SHOOTER, assist=True)
    act(battle, ["full_attack", "weapon_1"], MISS, MISS)
    assert [shot["weapon"] for shot in happened(battle, "fired")] == [0, 2]


@pytest.mark.parametrize("unit", [BLUE, RED])
def test_assist_goes_on_with_a_full_attack_after_a_mine_for_either_side(unit):
    arms = ({"family": "ordnance", "damage": 1, "tags": "mine"}, PEA_SHOOTER)
    battle = duel(*arms, arms=arms, assist=True)
    if unit == RED:
        next_turn(battle, RED)
    script(battle, HIT)
    play(battle, "full_attack", "weapon_1")
    assert [shot["weapon"] for shot in happened(battle, "fired")] == [0, 1]


@pytest.mark.parametrize(("pick", "damage"), [("weapon_1", 3 + 1), ("strike", 1 + 1), ("ram", 2)])
def test_melee_damage_has_the_limbs_bonus_and_a_ram_a_tenth_of_the_tons(pick, damage):
    battle = duel(BLADE, at="1011")
    act(battle, pick, HIT, on(battle, "core"))
    assert penetrating(battle) == [damage]


def test_under_water_a_gun_loses_a_pool_and_half_its_range_and_a_beam_is_useless():
    battle = duel(GUN, BEAM | {"damage": 1}, at="1013", own={"sensors": {"asp": 1}}, environment={"medium": "water"})
    assert "weapon_2" not in offered(battle)
    assert modifier_of(battle) == -5 - 4


def test_under_water_a_blade_loses_half_a_pool_and_2_damage():
    battle = duel(BLADE, at="1011", own={"sensors": {"asp": 1}}, environment={"medium": "water"})
    strike(battle, "left leg")
    assert (last_attack(battle)["total"], penetrating(battle)) == (30 - 2, [3 + 1 - 2])
