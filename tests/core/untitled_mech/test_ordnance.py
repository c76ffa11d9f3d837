"""Salvos, areas, smart ordnance, fuses, mines, bombs and clouds."""

import pytest

from tests.core.scripting import happened, offered, play, script
from tests.core.untitled_mech.gunnery import (
    BEAM,
    DEFENSE,
    HIT,
    MISS,
    RED,
    ROCKETS,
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
    shots_left,
    skirmish,
    sp,
    strike,
)
from tests.core.untitled_mech.tabletop import BLUE, GUN, hexes_offered, mech, state_of, where

SEEKERS = ROCKETS | {"smart": 1, "count": 9}  # which adds 3 for its rate
LIMPET = ROCKETS | {"tags": ["fuse"]}
MINES = {"family": "ordnance", "damage": 2, "count": 2, "tags": ["mine"]}
BOMB = {"family": "ordnance", "damage": 2, "tags": ["bomb"]}
SOUTH = 4  # on the die that scatters


def cloud(damage, area, *tags):
    return ROCKETS | {"damage": damage, "area": area, "tags": list(tags)}


def lay(battle, hex):
    act(battle, ["weapon_1", hex], HIT)


def hexes_with(battle, field):
    return sum(bool(getattr(terrain, field)) for terrain in battle.state.terrain)


def lost(battle):
    return [loss["count"] for loss in happened(battle, "lost_ordnance")]


def in_pursuit(weapon=SEEKERS, **keywords):
    """It is red's turn, and blue's smart ordnance has missed once."""
    battle = duel(weapon, **keywords)
    fire(battle, MISS)
    next_turn(battle, RED)
    return battle


def pass_again(battle, *rolls):
    next_turn(battle, RED)
    act(battle, "end_turn", *rolls)


@pytest.mark.parametrize(("margin", "hits"), [(0, 1), (1, 1), (2, 3), (4, 6)])
def test_the_books_example_of_a_salvo_of_30_in_a_half_action(margin, hits):
    battle = duel(ROCKETS | {"damage": 1, "count": 30})
    strike(battle, *["core"] * hits, roll=dice(DEFENSE - 4 + margin))
    assert (sp(battle)["core"], shots_left(battle), battle.acting_unit) == (8 - hits, 0, BLUE)


def test_a_pack_with_a_smaller_salvo_fires_that_share():
    battle = duel(ROCKETS | {"count": 9, "salvo": 3})
    fire(battle, MISS)
    assert shots_left(battle) == 6


def test_a_blast_is_not_dodged_and_catches_all_within_its_radius():
    blues = [mech("1010", "S", ROCKETS | {"area": 1}), mech("1013", "S")]
    battle = skirmish(blues, [mech("1014", "N"), mech("1016", "N")])
    act(battle, ["weapon_1", 2], dice(15), on(battle, "core"), on(battle, "core"))
    assert [sp(battle, unit)["core"] for unit in (1, 2, 3)] == [6, 6, 8]


@pytest.mark.parametrize(("total", "hex", "damage"), [(14, "1015", [2]), (11, "1015", [2]), (10, "1016", [])])
def test_a_blast_that_misses_scatters_a_hex_and_one_more_for_5_degrees(total, hex, damage):
    battle = duel(ROCKETS | {"area": 1})
    act(battle, ["weapon_1", RED], dice(total), SOUTH, *[on(battle, "core")] * len(damage))
    assert any(event.text.endswith(f"stray to {hex}") for event in battle.events())
    assert penetrating(battle) == damage


def test_a_blast_is_aimed_only_at_hexes_that_the_sensors_reach():
    battle = skirmish(mech("1001", "S", ROCKETS | {"area": 1}), mech("1005", "N"))
    play(battle, "weapon_1")
    assert {"1021", "1022"} & hexes_offered(battle) == {"1021"}


def test_the_blast_that_launches_a_subunit_does_not_catch_it():
    pod = {"design": "Pod", "class": "LR", "forms": "tank", "running_gear": "wheels", "modules": {"core": "MR"}}
    battle = duel(ROCKETS | {"damage": 8, "area": 0}, foe={"subunit": pod})
    act(battle, ["weapon_1", RED], HIT, on(battle, "core"))
    assert (where(battle, RED + 1), sp(battle, RED + 1)) == ("1014", {"core": 4})


def test_smart_ordnance_that_misses_attacks_again_for_free():
    battle = in_pursuit()
    act(battle, "end_turn", dice(DEFENSE - 3), on(battle, "core"))  # with +2, and +1 for escalation
    assert penetrating(battle) == [2]
    assert "full_move" in offered(battle)


@pytest.mark.parametrize("rating", [1, 2])
def test_smart_ordnance_makes_as_many_more_passes_as_its_rating(rating):
    battle = in_pursuit(SEEKERS | {"smart": rating})
    act(battle, "end_turn", MISS)
    for _ in range(rating - 1):
        pass_again(battle, MISS)
    pass_again(battle)
    assert (len(happened(battle, "attacked")), lost(battle)) == (1 + rating, [9])


@pytest.mark.parametrize(("tags", "scatters"), [([], 0), (["fuse"], 1)])
def test_smart_ordnance_that_is_spent_scatters_only_with_an_area_and_a_fuse(tags, scatters):
    battle = duel(ROCKETS | {"smart": 1, "area": 0, "tags": tags})
    act(battle, ["weapon_1", RED], MISS)
    pass_again(battle, MISS, *[SOUTH] * scatters)
    assert len(happened(battle, "scattered")) == scatters


@pytest.mark.parametrize(
    ("picks", "total", "shaken_off"),
    [(["evade"], 19, []), (["evade"], 20, [3]), (["evade"], 22, [5]), (["guard", "evade"], 17, [3])],
)
def test_evading_loses_mettle_plus_the_degrees_of_success(picks, total, shaken_off):
    battle = in_pursuit()
    script(battle, dice(20), dice(total), MISS)
    play(battle, *picks)
    assert lost(battle)[:1] == shaken_off


def test_a_prone_mech_evades_at_a_pool_less():
    battle = in_pursuit()
    changed(battle, state_of(battle, RED), is_prone=True)
    act(battle, "evade", dice(20), dice(24))
    assert happened(battle, "tested")[-1]["total"] == 24 + 3 - 5


def test_those_that_are_left_attack_as_a_smaller_salvo():
    battle = in_pursuit()
    act(battle, "evade", dice(20), dice(22))
    act(battle, "end_turn", MISS)
    assert happened(battle, "fired")[-1]["count"] == 9 - 5


def test_ordnance_jamming_stops_its_rating_plus_the_degrees_against_10_and_5_a_pass():
    battle = in_pursuit(SEEKERS | {"smart": 2}, foe={"electronics": {"ordnance": 2}})
    act(battle, "jam_seekers", dice(23))
    assert lost(battle) == [2 + 3]


def test_an_anti_ordnance_weapon_shoots_down_one_for_each_hit():
    battle = in_pursuit(arms=[GUN | {"damage": 1, "rate": 3, "tags": ["anti_ordnance"]}])
    act(battle, "shoot_down", dice(15 + 2))
    assert (lost(battle), shots_left(battle, unit=RED)) == ([2], 17)


def test_no_other_weapon_shoots_it_down():
    assert {"evade", "shoot_down", "jam_seekers"} & offered(in_pursuit(arms=[GUN])) == {"evade"}


def stuck(weapon=LIMPET, setting="on_signal"):
    battle = duel(weapon)
    act(battle, ["weapon_1", setting], HIT)
    assert not penetrating(battle)
    return battle


def test_a_fuse_goes_with_its_target_until_the_signal():
    battle = stuck()
    next_turn(battle, RED)
    play(battle, "1016", "face_n", "end_turn")
    act(battle, "detonate", on(battle, "core"))
    assert penetrating(battle, RED) == [2]


def test_a_signal_needs_communications():
    battle = stuck()
    assert "detonate" in offered(battle)
    changed(battle, state_of(battle, BLUE), lost_comms=True)
    assert "detonate" not in offered(battle)


def test_a_timer_goes_off_as_the_next_turn_ends():
    battle = stuck(setting="on_timer")
    next_turn(battle)
    assert not penetrating(battle)
    act(battle, "end_turn", on(battle, "core"))
    assert penetrating(battle) == [2]


@pytest.mark.parametrize(("total", "damage"), [(20, []), (19, [2])])
def test_disarming_is_an_opposed_test_and_a_failure_sets_it_off(total, damage):
    battle = stuck()
    next_turn(battle, RED)
    act(battle, "defuse", dice(20), dice(total), *[on(battle, "core")] * len(damage))
    assert (penetrating(battle), "defuse" in offered(battle)) == (damage, False)


@pytest.mark.parametrize(("damage", "next_to_act"), [(10, RED), (11, BLUE)])
def test_disarming_11_damage_or_more_is_a_full_action(damage, next_to_act):
    battle = stuck(LIMPET | {"damage": damage})
    next_turn(battle, RED)
    act(battle, "defuse", MISS, HIT)
    assert battle.acting_unit == next_to_act


def minefield(weapon=MINES, **keywords):
    """Blue has mined 1010 and stepped back to 1009. It is the turn of red, in 1011."""
    battle = duel(weapon, at="1011", facing="S", **keywords)
    fire(battle)
    play(battle, "1009", "face_s")
    return battle


def test_mines_strike_the_first_foe_to_enter_without_a_roll():
    battle = minefield()
    act(battle, ["1010", "face_s"], on(battle, "core"), on(battle, "left leg"))
    assert (penetrating(battle, RED), hexes_with(battle, "mined")) == ([2, 2], 0)


def test_mines_spare_their_own_side():
    battle = minefield()
    next_turn(battle)
    act(battle, ["1010", "face_s"])
    assert (where(battle, BLUE), hexes_with(battle, "mined")) == ("1010", 1)


@pytest.mark.parametrize(
    ("scale", "tags", "hits"),
    [("small", [], 0), ("small", ["anti_personnel"], 1), ("mech", ["anti_personnel", "dedicated"], 0)],
)
def test_mines_go_off_under_the_size_that_they_are_meant_for(scale, tags, hits):
    battle = minefield(MINES | {"count": 1, "tags": ["mine", *tags]}, foe={"scale": scale})
    act(battle, ["1010", "face_s"], *[on(battle, "core")] * hits)
    assert len(penetrating(battle)) == hits


def test_a_mech_that_has_aimed_is_not_asked_to_defend_against_its_own_mines():
    battle = duel(MINES | {"count": 1})
    play(battle, "aim", "weapon_1")
    assert hexes_with(battle, "mined") == 1


def bombing_run(at="1011"):
    battle = duel(BOMB, at=at, own={"propulsion": {"ma": 8, "in": ["core", "right leg"]}})
    changed(battle, state_of(battle, BLUE), altitude=2)
    return battle


def test_a_bomb_costs_a_pool_against_a_mech_below():
    assert modifier_of(bombing_run()) == -5


def test_a_bomb_is_indirect_fire_against_a_mech_that_cannot_move():
    battle = bombing_run()
    changed(battle, state_of(battle, RED), shut_down=2)
    assert modifier_of(battle) == -2


def test_a_bomb_reaches_no_further_and_is_not_dropped_from_the_ground():
    assert "weapon_1" not in offered(bombing_run("1012")) | offered(duel(BOMB, at="1011"))


def test_a_bomb_in_the_hand_is_thrown_at_no_penalty():
    assert modifier_of(duel(BOMB | {"mount": "handheld", "in": "right arm"}, at="1013")) == 0


@pytest.mark.parametrize(("damage", "centre", "left"), [(5, "1015", 2), (6, "1015", 1), (6, "1016", 3)])
def test_the_books_example_of_an_anti_beam_cloud_takes_2_a_hex_up_to_its_damage(damage, centre, left):
    battle = duel(cloud(damage, 3, "anti_beam"), BEAM | {"damage": 7})
    lay(battle, centre)
    act(battle, "weapon_2", HIT, on(battle, "core"))
    assert (penetrating(battle), hexes_with(battle, "chaff")) == ([left], 1 + 6 + 12 + 18)


def test_an_anti_beam_cloud_does_nothing_to_a_gun_or_to_sight():
    battle = duel(cloud(6, 3, "anti_beam"), GUN)
    lay(battle, "1013")
    act(battle, "weapon_2", HIT, on(battle, "core"))
    assert (last_attack(battle)["total"], penetrating(battle)) == (30, [4])


@pytest.mark.parametrize(("damage", "rounds"), [(1, 1), (5, 2), (8, 4)])
def test_the_books_examples_of_a_cloud_last_half_their_damage_in_rounds(damage, rounds):
    battle = duel(cloud(damage, 0, "obscuring"))
    lay(battle, "1012")
    hangs = [next_turn(battle, RED) or hexes_with(battle, "smoke") for _ in range(rounds + 1)]
    assert hangs == [1] * rounds + [0]


@pytest.mark.parametrize(("damage", "modifier"), [(10, -3), (11, -6)])
def test_smoke_of_11_damage_or_more_is_thick(damage, modifier):
    battle = duel(cloud(damage, 1, "obscuring"), BEAM)
    lay(battle, "1012")
    assert (modifier_of(battle, "weapon_2"), penetrating(battle)) == (modifier, [])


@pytest.mark.parametrize(("damage", "needed"), [(8, 7 * 3), (12, 30)])
def test_the_books_example_of_pinpointing_through_7_hexes_of_smoke(damage, needed):
    """The example charges 5 a hex for thin smoke, against the rule's 3. Thick smoke does reach its limit of 30."""
    battle = duel(cloud(damage, 5, "obscuring"), at="1017")
    lay(battle, "1015")
    act(battle, "pinpoint", dice(20))
    test = happened(battle, "tested")[-1]
    assert (test["total"], test["needed"], hexes_with(battle, "smoke")) == (20 - damage // 2, needed, 91)


@pytest.mark.parametrize(("light", "modifier"), [("dark", -2), ("clear", -3)])
def test_a_flare_lights_the_dark_and_dazzles_by_day(light, modifier):
    battle = duel(cloud(4, 1, "flare"), BEAM, environment={"light": light})
    lay(battle, "1013")
    assert modifier_of(battle, "weapon_2") == modifier


@pytest.mark.parametrize(
    ("tags", "asp", "penalty"),
    [(["obscuring"], 0, 0), (["obscuring", "anti_beam"], 0, 3), (["obscuring", "anti_beam"], 1, 0)],
)
def test_radar_sees_through_smoke_but_needs_an_asp_for_a_cloud_of_both_kinds(tags, asp, penalty):
    battle = duel(cloud(4, 1, *tags), GUN | {"damage": 1}, own={"sensors": {"radar": True, "asp": asp}})
    lay(battle, "1012")
    assert modifier_of(battle, "weapon_2") == -penalty


def test_a_mine_that_waits_for_a_signal_ignores_being_trodden_on():
    battle = duel(MINES | {"count": 1, "tags": ["mine", "fuse"]}, at="1011", facing="S")
    act(battle, ["weapon_1", "on_signal"])
    play(battle, "1009", "face_s")
    act(battle, ["1010", "face_s"])
    assert not penetrating(battle)
    next_turn(battle)
    act(battle, "detonate", on(battle, "core"))
    assert penetrating(battle, RED) == [2]


def test_a_mech_has_at_most_eight_lots_of_ordnance_in_play():
    battle = duel(MINES | {"count": 9})
    for _ in range(4):
        act(battle, ["weapon_1", "fire_one"])
        act(battle, ["weapon_1", "fire_one"])
        next_turn(battle, RED)
        next_turn(battle)
    assert (shots_left(battle), "weapon_1" in offered(battle)) == (1, False)
