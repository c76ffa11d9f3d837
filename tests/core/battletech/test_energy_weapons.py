"""Flamers, plasma, lasers, PPC capacitors, and damage that goes by range (pp. 97-106)."""

import pytest

from tests.core.battletech.duels import RED, RT, ahead, duel, mounted, seen
from tests.core.battletech.firing_range import (
    CENTRE,
    HIT,
    MISS,
    STURDY,
    armed,
    explosions,
    face_off,
    fire,
    hits,
    next_round,
    shoot,
)
from tests.core.battletech.tabletop import offered, play, play_defaults_until, two

CAPACITOR = {"right_torso": [*mounted("ER PPC"), "PPC Capacitor"], "sinks": 20, "tons": 100}
LEG, HILL = two(5), {ahead(2): 1}


@pytest.mark.parametrize(
    ("weapon", "distance", "needed", "landed"),
    [
        ("Heavy Gauss Rifle", 7, 6, [20]),
        ("Heavy Gauss Rifle", 14, 8, [10]),
        ("Snub-Nose PPC", 10, 6, [8]),
        ("Snub-Nose PPC", 14, 8, [5]),
        ("Large VSP Laser", 5, 4, [9]),
        ("Large VSP Laser", 9, 7, [7]),
        ("M-Pod", 2, 5, [1] * 10),
        ("M-Pod", 3, 7, [1] * 5),
    ],
)
def test_variable_damage_falls_with_range(tabletop, weapon, distance, needed, landed):
    build = armed(weapon, *[""] * ("Gauss" in weapon), hex="0817")
    battle, _, _ = face_off(tabletop, build, STURDY | {"hex": f"08{17 - distance:02}"})
    shoot(battle, HIT, *[HIT] * (weapon == "M-Pod"), *[CENTRE] * 10)
    assert (seen(battle, "fired", "needed"), hits(battle)) == ([needed], landed)


@pytest.mark.parametrize(("build", "heat"), [(armed("ER Flamer"), 1), (armed("Heavy Flamer", ""), 4)])
def test_the_heat_that_other_flamers_deal_in_place_of_damage(tabletop, build, heat):
    battle, _, red = face_off(tabletop, build, {"sinks": 0})
    shoot(battle, HIT, then=["heat_up"])
    assert (hits(battle), red.heat) == ([], heat)


@pytest.mark.parametrize(("weapon", "heat"), [("Flamer", 2), ("ER Flamer", 1)])
def test_an_enhanced_flamer_deals_both(tabletop, weapon, heat):
    battle, _, red = face_off(tabletop, armed(weapon), {"sinks": 0}, optional_rules=["enhanced_flamers"])
    shoot(battle, HIT, CENTRE)
    assert (hits(battle), red.heat) == ([2], heat)


@pytest.mark.parametrize(
    ("weapon", "armor", "dice", "lost", "heat"),
    [
        ("Plasma Rifle", "Standard", [5], 10, 5),
        ("Plasma Rifle", "Reflective", [5], 5, 2),
        ("Plasma Rifle", "Reflective", [1], 5, 1),
        ("Clan Plasma Cannon", "Standard", [5, 6], 0, 11),
    ],
)
def test_plasma_rolls_its_heat(tabletop, weapon, armor, dice, lost, heat):
    battle, _, red = face_off(tabletop, armed(weapon, ""), {"sinks": 0, "lines": {"armor": armor}})
    shoot(battle, HIT, dice, CENTRE)
    assert (red.totals.damage_taken, red.heat) == (lost, heat)


@pytest.mark.parametrize(
    ("build", "then", "rolls", "heat"),
    [
        (armed("Plasma Rifle", ""), [], [5, LEG], 0),
        (armed("Plasma Rifle", ""), [], [5, CENTRE], 5),
        (armed("Clan Plasma Cannon", ""), [], [5, 6, LEG], 0),
        (armed("Clan Plasma Cannon", ""), [], [5, 6, CENTRE], 11),
        (armed("Flamer"), ["heat_up"], [LEG], 0),
        (armed("SRM 4", "inferno"), [], [two(7), CENTRE, LEG, CENTRE], 4),
    ],
)
def test_a_hit_that_strikes_cover_deals_no_heat(tabletop, build, then, rolls, heat):
    battle, _, red = face_off(tabletop, build, {"sinks": 0}, hexes=HILL)
    shoot(battle, HIT, *rolls, then=then)
    assert red.heat == heat


@pytest.mark.parametrize(
    ("weapon", "damage"), [("Clan Improved Heavy Large Laser", [8]), ("Clan Heavy Large Laser", [])]
)
def test_only_an_improved_heavy_laser_explodes(tabletop, weapon, damage):
    assert explosions(duel(tabletop, armed(weapon))[0], RT, 0) == damage


@pytest.mark.parametrize("armor", ["Hardened", "Ferro-Lamellor", "Reflective"])
def test_a_re_engineered_laser_takes_a_circle_of_any_armour_for_each_point(tabletop, armor):
    battle, _, red = face_off(tabletop, armed("Large Re-engineered Laser"), {"lines": {"armor": armor}})
    shoot(battle, HIT, two(6))
    assert 20 * red.sections[RT].armor == (20 - 9) * red.sections[RT].full_armor


def charged(tabletop, **build):
    """In the End Phase of the turn in which blue has charged its capacitor."""
    battle, blue, _ = face_off(tabletop, CAPACITOR | build, STURDY)
    play(battle, "straight", "charge_capacitor")
    play_defaults_until(battle, "upkeep")
    return battle, blue


def test_p106_example_a_charge_held_for_three_turns(tabletop):
    battle, blue = charged(tabletop)
    heat = [blue.turn.heat]
    for is_fired in (False, False, True, True):
        next_round(battle)
        if is_fired:
            shoot(battle, HIT, CENTRE)
        play_defaults_until(battle, "upkeep")
        heat.append(blue.turn.heat)
    assert (heat, hits(battle)) == ([5, 5, 5, 20, 15], [15, 10])


def test_a_charged_capacitor_cannot_be_charged_again(tabletop):
    battle, _ = charged(tabletop)
    play_defaults_until(battle, "weapon_target")
    assert offered(battle) == {"hold", RED}


def test_a_charged_ppc_burns_out_on_a_2(tabletop):
    battle, blue = charged(tabletop, gunnery=0)
    shoot(battle, MISS)
    assert (hits(battle), seen(battle, "explosion", "damage"), blue.weapons[0].destroyed) == ([], [], True)
    assert [index for index, slot in enumerate(blue.sections[RT].slots) if slot.hit] == [0, 3]


def test_an_uncharged_ppc_is_safe_on_a_2(tabletop):
    battle, blue, _ = face_off(tabletop, CAPACITOR)
    shoot(battle, MISS)
    assert not blue.weapons[0].destroyed


@pytest.mark.parametrize("slot", [1, 3])
def test_a_charged_capacitor_explodes_and_takes_every_slot_with_it(tabletop, slot):
    battle, blue = charged(tabletop)
    assert (explosions(battle, RT, slot), blue.sections[RT].open_slots) == ([15], 0)


@pytest.mark.parametrize("slot", [1, 3])
def test_a_charge_that_is_declared_as_a_shot_cannot_explode(tabletop, slot):
    battle, blue = charged(tabletop, right_arm=["Medium Laser"])
    play_defaults_until(battle, "weapon_target")
    fire(battle, [RED])
    assert (explosions(battle, RT, slot), blue.sections[RT].open_slots) == ([], 3)
