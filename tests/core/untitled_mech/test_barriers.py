"""Barriers, and the reservoirs that absorb energy and emulate systems."""

import pytest

from tests.core.scripting import happened, offered, play
from tests.core.untitled_mech.gunnery import (
    BEAM,
    HIT,
    MISS,
    RED,
    ROCKETS,
    act,
    changed,
    dr,
    duel,
    fire,
    loaded,
    next_turn,
    on,
    penetrating,
    sp,
    strike,
)
from tests.core.untitled_mech.tabletop import BLADE, BLUE, GUN, conditions, state_of, where

ROOMY = {"in": ["left leg", "right leg"], "compact": True}
RAY = {"family": "beam", "damage": 2, "mount": "emulated"}  # 3.5 CP
LANCE = RAY | {"damage": 4}  # 8 CP
AXE = BLADE | {"mount": "handheld", "in": "right arm", "tags": ["thrown"]}


def barrier(value, *tags, **keys):
    return {"barrier": {"value": value, "tags": list(tags), **({} if keys.get("emulated") else ROOMY), **keys}}


def reservoir(power, maximum=100, **keys):
    return {"reservoir": {"power": power, "maximum": maximum, "in": "left arm", "compact": True, **keys}}


def gun(damage, **clip):
    return loaded(GUN | {"damage": damage}, **clip)


def shoot(battle, weapon=1):
    act(battle, f"weapon_{weapon}", HIT, on(battle, "core"))


def capacities(battle):
    return [ward["capacity"] for ward in happened(battle, "warded")]


def weapons_offered(battle):
    return {pick for pick in offered(battle) if str(pick).startswith("weapon")}


def wait(battle, rounds):
    for _ in range(rounds):
        next_turn(battle)


@pytest.mark.parametrize(("rounds", "capacity"), [(1, 4 - 1), (2, 10 - 1)])
def test_the_books_example_of_a_barrier_that_resets_after_a_whole_round_of_calm(rounds, capacity):
    battle = duel(gun(6), gun(1), foe=barrier(2) | {"armor": 1})
    shoot(battle)
    wait(battle, rounds)
    shoot(battle, 2)
    assert (capacities(battle), dr(battle)["core"], penetrating(battle)) == ([4, capacity], 1, [])


def test_a_hit_starts_the_reset_time_anew():
    battle = duel(gun(1), foe=barrier(2, reset=2))
    for rounds in (2, 2, 3, 0):
        shoot(battle)
        wait(battle, rounds)
    assert capacities(battle) == [9, 8, 7, 9]


@pytest.mark.parametrize(("damage", "through"), [(4, [4]), (5, [1, 5])])
def test_the_books_example_of_a_barrier_that_overloads_for_good(damage, through):
    battle = duel(gun(6), gun(damage), foe=barrier(2))
    shoot(battle)
    shoot(battle, 2)
    wait(battle, 3)
    shoot(battle, 2)
    assert penetrating(battle) == through


def test_what_a_barrier_stops_is_no_critical_hit_and_no_knockback():
    battle = duel(gun(9), foe=barrier(2))
    fire(battle, HIT, on(battle, "core", double=True))
    assert (sp(battle)["core"], where(battle, RED)) == (8, "1014")


def test_a_disruptor_wears_2_for_each_point():
    battle = duel(gun(4, tags="disruptor"), foe=barrier(2))
    shoot(battle)
    shoot(battle)
    assert (capacities(battle), penetrating(battle)) == ([2, 0], [3])


@pytest.mark.parametrize(
    ("weapon", "capacity"), [(gun(12), 5), (gun(6, tags="disruptor"), 3), (gun(12, tags="disruptor"), 0)]
)
def test_the_books_example_of_a_layered_barrier(weapon, capacity):
    """The example leaves out the doubling: it is 6 damage from a disruptor that wears 12."""
    battle = duel(weapon, foe=barrier(2, "layered"))
    shoot(battle)
    assert (capacities(battle), penetrating(battle)) == ([capacity], [])


def test_a_regenerating_barrier_is_full_in_each_round():
    battle = duel(gun(6), foe=barrier(2, "regenerating"))
    shoot(battle)
    wait(battle, 1)
    shoot(battle)
    assert capacities(battle) == [4, 4]


def test_a_reactive_barrier_takes_its_value_off_each_hit():
    battle = duel(gun(2), gun(7), foe=barrier(2, "reactive"))
    shoot(battle)
    shoot(battle, 2)
    assert capacities(battle) == [10, 5]


def test_a_reactive_barrier_takes_it_off_the_hit_that_overloads_it_too():
    battle = duel(gun(8), foe=barrier(1, "reactive"))
    shoot(battle)
    assert penetrating(battle) == [8 - 1 - 5]


def test_an_expendable_barrier_lasts_its_turns():
    battle = duel(gun(1), foe=barrier(2, turns=2))
    for _ in range(3):
        shoot(battle)
        wait(battle, 1)
    assert (capacities(battle), penetrating(battle)) == ([9, 8], [1])


def test_a_barrier_that_is_off_neither_protects_nor_resets():
    battle = duel(gun(1), foe=barrier(2, turns=9))
    shoot(battle)
    for rounds in (3, 1):
        next_turn(battle, RED)
        play(battle, "switch_barrier")
        wait(battle, rounds)
        shoot(battle)
    assert (capacities(battle), penetrating(battle)) == ([9, 9], [1])


def test_a_surge_barrier_damages_the_weapon_that_touches_it():
    battle = duel(AXE, at="1011", foe=barrier(2, "surge"))
    shoot(battle)
    assert sp(battle, BLUE)["weapon 1"] == 3 - 2


def test_a_surge_barrier_adds_its_value_to_unarmed_attacks_only():
    battle = duel(BLADE, at="1011", own=barrier(2, "surge"))
    act(battle, "ram", HIT, on(battle, "core"))
    strike(battle, "left leg")
    assert penetrating(battle) == [2 + 2, 3 + 1]


@pytest.mark.parametrize(("tags", "paint"), [([], 4), (["surge"], 2)])
def test_only_a_surge_barrier_does_anything_to_paint(tags, paint):
    battle = duel(gun(4, tags="paintball"), foe=barrier(2, *tags))
    shoot(battle)
    assert happened(battle, "afflicted")[-1]["amount"] == paint


def test_a_barrier_stops_a_tangler():
    battle = duel(gun(4, tags="tangler"), foe=barrier(2))
    shoot(battle)
    assert (capacities(battle), conditions(battle, RED)) == ([6], set())


@pytest.mark.parametrize(
    ("tag", "stopped", "passed"),
    [
        ("energy_only", BEAM, GUN),
        ("energy_only", ROCKETS | {"tags": ["energy"]}, ROCKETS),
        ("matter_only", GUN, BEAM),
        ("melee_only", AXE, GUN),
        ("ranged_only", GUN, AXE),
    ],
)
def test_a_barrier_with_a_weakness_stops_one_kind(tag, stopped, passed):
    battle = duel(stopped, passed, at="1012", foe=barrier(2, tag))
    shoot(battle)
    assert not penetrating(battle)
    shoot(battle, 2)
    assert len(penetrating(battle)) == 1


def test_an_enclosing_barrier_keeps_in_what_it_keeps_out_until_it_is_switched_off():
    battle = duel(GUN, BEAM, own=barrier(1, "enclosing", "energy_only"))
    assert weapons_offered(battle) == {"weapon_1"}
    play(battle, "switch_barrier")
    assert weapons_offered(battle) == {"weapon_1", "weapon_2"}


@pytest.mark.parametrize(("jamming", "weapon", "capacity"), [("jam", GUN, 1), ("screen", GUN, 6), ("screen", BLADE, 1)])
def test_jamming_lowers_a_barriers_value_and_a_screen_does_so_in_melee(jamming, weapon, capacity):
    battle = duel(weapon, at="1011", own={"electronics": {"barrier": 1}}, foe=barrier(2))
    act(battle, f"{jamming}_barrier", HIT)
    shoot(battle)
    assert capacities(battle) == [capacity]


def test_a_barrier_that_is_jammed_to_nothing_neither_protects_nor_encloses():
    battle = duel(GUN, arms=[GUN], own={"electronics": {"barrier": 1}}, foe=barrier(1, "enclosing"))
    act(battle, "jam_barrier", HIT)
    shoot(battle)
    assert (penetrating(battle), battle.acting_unit, weapons_offered(battle)) == ([4], RED, {"weapon_1"})


def test_a_reservoir_is_one_profile_in_a_turn():
    battle = duel(RAY, RAY | {"damage": 1}, own=reservoir(4))
    fire(battle, MISS)
    assert weapons_offered(battle) == {"weapon_1"}
    wait(battle, 1)
    assert weapons_offered(battle) == {"weapon_1", "weapon_2"}


def absorbing(weapon, arms=(RAY, LANCE), **keys):
    """Red's reservoir has a base power of 4, and room for 4 more."""
    return duel(weapon, arms=arms, foe=barrier(2, "absorbing") | reservoir(4, 200, **keys))


@pytest.mark.parametrize(("weapon", "is_powered"), [(BEAM, True), (BEAM | {"damage": 3}, False), (GUN, False)])
def test_a_profile_past_the_base_power_takes_the_difference_in_absorbed_energy(weapon, is_powered):
    battle = absorbing(weapon)
    shoot(battle)
    next_turn(battle, RED)
    assert ("weapon_2" in offered(battle)) == is_powered


def test_the_energy_is_used_up():
    battle = absorbing(BEAM)
    shoot(battle)
    next_turn(battle, RED)
    act(battle, "weapon_2", MISS)
    assert (battle.acting_unit, weapons_offered(battle)) == (RED, set())


@pytest.mark.parametrize(("picks", "arm"), [(["end_turn"], 0), (["vent", "end_turn"], 5)])
def test_a_reservoir_that_is_overfilled_destroys_its_location_unless_it_was_vented(picks, arm):
    battle = absorbing(BEAM | {"damage": 3})
    shoot(battle)
    next_turn(battle, RED)
    play(battle, *picks)
    shoot(battle)
    assert sp(battle)["left arm"] == arm


def test_a_matter_converter_makes_each_shot_from_absorbed_energy():
    cannon = {"family": "projectile", "damage": 3, "mount": "emulated"}
    battle = absorbing(BEAM | {"damage": 1}, [cannon], matter_converter=True)
    shoot(battle)
    next_turn(battle, RED)
    fire(battle, MISS)
    assert (battle.acting_unit, weapons_offered(battle)) == (RED, set())


def test_a_reservoir_that_is_a_barrier_is_no_weapon():
    battle = duel(RAY, own=barrier(1, emulated=True) | reservoir(4))
    assert not weapons_offered(battle)
    play(battle, "switch_barrier")
    assert weapons_offered(battle) == {"weapon_1"}


def test_an_emulated_barrier_that_overloads_takes_its_reservoir_with_it():
    battle = duel(gun(5), arms=[RAY], foe=barrier(1, emulated=True) | reservoir(4))
    shoot(battle)
    next_turn(battle, RED)
    changed(battle, state_of(battle, RED).sheet.barrier, is_on=False)
    assert not weapons_offered(battle)


def test_an_emulated_barrier_that_runs_out_frees_its_reservoir():
    battle = duel(RAY, own=barrier(1, emulated=True, turns=1) | reservoir(4))
    wait(battle, 1)
    assert weapons_offered(battle) == {"weapon_1"}


def test_venting_takes_a_half_action_and_the_absorbed_energy():
    battle = absorbing(BEAM)
    shoot(battle)
    next_turn(battle, RED)
    assert {"vent", "weapon_2", "full_attack"} <= offered(battle)
    play(battle, "vent")
    assert (battle.acting_unit, {"vent", "weapon_2", "full_attack"} & offered(battle)) == (RED, set())
