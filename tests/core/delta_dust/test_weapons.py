"""What keeps a weapon from firing, and what keeps a guided one from its target."""

import pytest

from tests.core.delta_dust.tabletop import (
    BLUE,
    FIRE,
    GUN,
    HIT,
    MISS,
    MISSILE,
    NO_CRITICAL,
    RED,
    can_fire,
    choices,
    duel,
    fire,
    lost,
    play_turn,
    stat,
    values,
)
from tests.core.scripting import happened

DECOYS = {"count": 1, "rating": 3}


def turns_of(battle, count, idle=()):
    """What blue does in each turn, if it uses its weapon whenever it can: fire, charge, or nothing."""
    deeds = ""
    for turn in range(1, count + 1):
        shots, is_used = stat(battle, BLUE, "attacks"), turn not in idle and can_fire(battle)
        play_turn(battle, *[MISS] * is_used, blue=FIRE * is_used)
        deeds += "F" if stat(battle, BLUE, "attacks") > shots else "c" if is_used else "-"
    return deeds


@pytest.mark.parametrize(
    ("tags", "deeds"),
    [
        ({"ammo": 2}, "FF----"),
        ({"cooldown": 0}, "FFFFFF"),
        ({"cooldown": 2}, "F--F--"),
        ({"charge_time": 2}, "ccFccF"),
        ({"charge_time": 1, "cooldown": 1}, "cF-cF-"),
    ],
)
def test_ammunition_cooldown_and_charge_time(tags, deeds):
    assert turns_of(duel(GUN | tags), 6) == deeds


@pytest.mark.parametrize(
    ("continuous", "idle", "deeds"),
    [(False, 2, "c-cFcc"), (False, 3, "cc-Fcc"), (True, 2, "c-ccFc"), (True, 3, "cc-ccF")],
)
def test_a_continuous_charge_is_lost_by_a_pause(continuous, idle, deeds):
    assert turns_of(duel(GUN | {"charge_time": 2, "continuous": continuous}), 6, [idle]) == deeds


@pytest.mark.parametrize(("tags", "goes_on"), [({}, True), ({"cooldown": 0}, False), ({"charge_time": 1}, False)])
def test_a_second_action_cannot_fire_what_is_cooling_or_was_just_charged(tags, goes_on):
    battle = play_turn(duel(GUN | tags), blue=FIRE, until=("pace", BLUE))
    assert ("weapon_1" in choices(battle, "action", BLUE, MISS, blue=["actions_2"])) == goes_on


def test_charging_is_only_ever_a_first_action():
    battle = play_turn(duel(GUN | {"charge_time": 1}), blue=["parry"], until=("pace", BLUE))
    assert "weapon_1" not in choices(battle, "action", blue=["actions_2"])


@pytest.mark.parametrize(
    ("output", "battery", "deeds"), [(5, 0, "FFFFFF"), (0, 10, "FF----"), (2, 4, "F-F--F"), (2, 3, "F--F--")]
)
def test_a_weapon_draws_on_output_and_battery_and_the_excess_is_lost(output, battery, deeds):
    assert turns_of(duel(GUN | {"power": 5}, attacker={"output": output, "battery": battery}), 6) == deeds


def test_a_battery_is_over_its_maximum_only_within_a_turn():
    battle = duel(attacker={"output": 4, "battery": 3})
    assert stat(battle, BLUE, "power") == stat(play_turn(battle), BLUE, "power") == 7


def test_a_barrier_falls_when_it_has_no_power():
    battle = duel(barrier={"value": 3, "power": 2}, battery=5)
    for _ in range(3):
        fire(battle, HIT, NO_CRITICAL)
    assert values(battle, "hit", "through") == [2, 2, 5]


@pytest.mark.parametrize(("roll", "shots"), [(9, 0), (10, 1)])
def test_a_guided_weapon_that_fails_against_jamming_is_not_fired(roll, shots):
    """Intellect 3, Electronics 3 and Radar 2, against 18."""
    battle = fire(duel(MISSILE | {"ammo": 1}, attacker={"radar": 2}, jamming=18), roll, MISS)
    assert (stat(battle, BLUE, "attacks"), len(happened(battle, "failed_to_lock"))) == (shots, 1 - shots)
    assert can_fire(battle) == (not shots)


def test_an_unguided_weapon_heeds_neither_jamming_nor_decoys():
    assert lost(fire(duel(jamming=50, decoys=DECOYS), 20, NO_CRITICAL)) == 5


@pytest.mark.parametrize(("roll", "seduced", "damage"), [(11, [], 5), (12, [1], 0)])
def test_a_decoy_draws_a_guided_weapon_on_15_with_its_rating(roll, seduced, damage):
    battle = fire(duel(MISSILE, decoys=DECOYS), roll, HIT, NO_CRITICAL)
    assert (values(battle, "seduced", "destroyed"), lost(battle)) == (seduced, damage)


def test_a_decoy_that_is_missed_is_less_convincing_and_one_that_is_hit_is_gone():
    battle = fire(duel(MISSILE, decoys=DECOYS), 12, MISS)
    assert lost(fire(battle, 12, HIT, NO_CRITICAL)) == 5
    fire(battle, 14, HIT)
    assert values(battle, "seduced", "destroyed") == [0, 1]
    assert lost(fire(battle, 20, NO_CRITICAL), RED) == 10
