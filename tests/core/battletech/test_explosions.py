"""CASE, CASE II, equipment that explodes, infernos and exploding engines (pp. 47, 98-107, 118-119)."""

import pytest

from mechgym.core.battletech.damage.criticals import lose_location
from mechgym.core.battletech.damage.heat import dissipation, shed_heat
from mechgym.core.battletech.damage.resolution import critical_hit
from mechgym.core.battletech.terms import Fate, Hazard, Part, Phase
from tests.core.battletech.duels import (
    BLUE,
    CT,
    HD,
    HOME,
    LA,
    LT,
    RED,
    ahead,
    alone,
    cripple,
    duel,
    hit,
    loaded,
    mounted,
    points,
    rolling,
    seen,
)
from tests.core.battletech.tabletop import play, play_defaults_until, script, two

PASS, FAIL, CHEST, NO_CRITICAL, ONE_CRITICAL, TWO_CRITICALS = two(12), two(2), two(7), two(7), two(8), two(10)
SHELLS, INFERNOS = "Ammo AC/20", "Ammo SRM 2 Inferno"


def strike(battle, location, slot, *rolls):
    """A critical hit on one of blue's slots, counted from 1, which must throw exactly these dice."""
    with rolling(battle, *rolls):
        critical_hit(battle.state, BLUE, location, slot - 1)


def heat_phase(battle, heat, *rolls):
    mech = battle.state.mechs[BLUE]
    battle.state.phase, mech.heat = Phase.HEAT, heat + dissipation(battle.state.board, mech)
    with rolling(battle, *rolls):
        shed_heat(battle.state, BLUE)


@pytest.mark.parametrize(
    "build", [{"left_torso": [SHELLS, "CASE"]}, {"left_torso": [SHELLS], "lines": {"techbase": "Clan"}}]
)
def test_case_loses_its_location_and_spares_the_next_but_not_the_warrior(tabletop, build):
    battle, mech = alone(tabletop, **build)
    strike(battle, LT, 1)
    assert (mech.sections[LT].destroyed, points(mech, CT), mech.wounds) == (True, (20, 16), 2)
    assert (mech.sections[LA].destroyed, battle.state.board.terrain[mech.hex].limbs) == (True, 1)


def test_p118_example_case_stops_an_explosion_that_comes_from_the_arm(tabletop):
    battle, mech = alone(tabletop, left_arm=[SHELLS], left_torso=["CASE"])
    strike(battle, LA, 5)
    assert (mech.sections[LT].destroyed, points(mech, CT)) == (True, (20, 16))


def test_case_in_the_centre_does_not_save_the_warrior(tabletop):
    battle, mech = alone(tabletop, center_torso=[SHELLS, "CASE"])
    strike(battle, CT, 11)
    assert (mech.fate, mech.wounds) == (Fate.AMMUNITION, 6)


@pytest.mark.parametrize(("ammunition", "shots", "rear"), [(SHELLS, 5, 0), ("Ammo AC/5", 2, 11)])
def test_case_ii_takes_one_point_and_vents_the_rest_through_the_back(tabletop, ammunition, shots, rear):
    battle, mech = alone(tabletop, left_torso=[ammunition, "CASE II"])
    mech.bins[0].shots = shots
    strike(battle, LT, 1, NO_CRITICAL)
    assert (points(mech, LT), mech.sections[LT].rear_armor, mech.wounds) == ((20, 11), rear, 2)
    assert mech.sections[CT].rear_armor == 20


@pytest.mark.parametrize(("before", "after"), [(15, 7), (5, 0)])
def test_case_ii_in_a_limb_blows_out_half_the_armour_that_it_was_built_with(tabletop, before, after):
    battle, mech = alone(tabletop, armor=15, left_arm=[SHELLS, "CASE II"])
    mech.sections[LA].armor = before
    strike(battle, LA, 5, NO_CRITICAL)
    assert (points(mech, LA), points(mech, LT)) == ((after, 7), (15, 12))


def test_p119_example_case_ii_in_a_head_with_6_of_9_armour_blows_out_5(tabletop):
    head = ["Life Support", "Sensors", "Cockpit", "Sensors", SHELLS, "CASE II"]
    battle, mech = alone(tabletop, lines={"cockpit": "Small Cockpit"}, built_in={"head": head})
    mech.sections[HD].armor = 6
    strike(battle, HD, 5, NO_CRITICAL)
    assert (points(mech, HD), mech.wounds) == ((1, 2), 2)


def test_case_ii_vents_each_critical_hit_on_an_8(tabletop):
    battle, mech = alone(tabletop, left_torso=[SHELLS, "CASE II", "Heat Sink", "Heat Sink"])
    strike(battle, LT, 1, TWO_CRITICALS, two(8), two(7), 3)
    assert mech.heat_sinks == 9


def test_case_ii_vents_an_explosion_that_comes_from_the_arm_and_passes_no_critical_on(tabletop):
    battle, mech = alone(tabletop, left_arm=[SHELLS], left_torso=["CASE II"])
    strike(battle, LA, 5, TWO_CRITICALS)
    assert (points(mech, LT), seen(battle, "critical_hit", "location")) == ((20, 11), [LA])


@pytest.mark.parametrize(
    ("weapon", "damage"),
    [
        ("Gauss Rifle", 20),
        ("Light Gauss Rifle", 16),
        ("Heavy Gauss Rifle", 25),
        ("Improved Heavy Gauss Rifle", 30),
        ("Silver Bullet Gauss Rifle", 20),
        ("Magshot Gauss Rifle", 3),
        ("AP Gauss Rifle", 3),
        ("HAG 20", 10),
        ("HAG 30", 15),
        ("HAG 40", 20),
        ("Improved Heavy Small Laser", 3),
        ("Improved Heavy Medium Laser", 5),
        ("Improved Heavy Large Laser", 8),
        ("M-Pod", 5),
    ],
)
def test_each_weapon_that_explodes(tabletop, weapon, damage):
    battle, mech = alone(tabletop, left_torso=[*mounted(weapon), "CASE II"], armor=40)
    strike(battle, LT, 1, NO_CRITICAL)
    assert (mech.phase.damage, mech.wounds, mech.weapons[0].destroyed) == (damage, 2, True)


@pytest.mark.parametrize(
    ("item", "damage"),
    [
        ("Coolant Pod", 10),
        ("Ammo Gauss Rifle", 0),
        ("Ammo Plasma Rifle", 0),
        ("Ammo Heavy Flamer", 10 * 5),
        ("Ammo Narc", 6 * 2),
        ("Ammo iNarc", 4 * 3),
        ("Ammo Anti-Missile System", 12 * 2),
        ("Rocket Launcher 10", 0),
    ],
)
def test_what_else_explodes_and_what_does_not(tabletop, item, damage):
    battle, _ = alone(tabletop, left_torso=[item, "CASE II"])
    strike(battle, LT, 1, *[NO_CRITICAL] * (damage > 0))
    assert sum(seen(battle, "explosion", "damage")) == damage


def test_a_gauss_rifle_explodes_only_once(tabletop):
    battle, mech = alone(tabletop, tons=100, left_torso=mounted("Gauss Rifle"))
    strike(battle, LT, 1, ONE_CRITICAL, 1, 2)
    assert (points(mech, LT), mech.wounds, seen(battle, "critical_hit", "slot")) == ((20, 1), 2, [0, 1])


def test_a_gauss_rifle_can_explode_as_its_location_is_destroyed(tabletop):
    battle, mech = alone(tabletop, tons=100, armor=0, left_torso=mounted("Gauss Rifle"))
    hit(battle, LT, 21, ONE_CRITICAL, 1, 1, NO_CRITICAL)
    assert points(mech, CT) == (0, 31 - 20)


@pytest.mark.parametrize(("location", "slot", "rolls", "centre"), [(LT, 1, [], 31), (CT, 11, [NO_CRITICAL], 6)])
def test_a_split_heavy_gauss_rifle_explodes_where_it_is_struck(tabletop, location, slot, rolls, centre):
    rifle = mounted("Heavy Gauss Rifle")
    battle, mech = alone(tabletop, tons=100, left_torso=[*rifle[:9], "CASE"], center_torso=rifle[9:])
    strike(battle, location, slot, *rolls)
    assert (mech.sections[CT].structure, mech.weapons[0].destroyed) == (centre, True)


def test_a_spent_m_pod_does_not_explode(tabletop):
    battle, mech, _ = duel(tabletop, {"left_torso": ["M-Pod"]}, distance=2)
    play_defaults_until(battle, "target")
    script(battle, FAIL)
    play(battle, RED)
    strike(battle, LT, 1)
    assert mech.wounds == 0


@pytest.mark.parametrize(("jammed", "explosions"), [(False, []), (True, [5])])
def test_a_rotary_autocannon_explodes_for_one_shot_while_jammed(tabletop, jammed, explosions):
    battle, mech = alone(tabletop, left_torso=loaded("Rotary AC/5"))
    mech.weapons[0].jammed = jammed
    strike(battle, LT, 1, *[NO_CRITICAL] * jammed)
    assert seen(battle, "explosion", "damage") == explosions


@pytest.mark.parametrize("slot", [2, 4])
@pytest.mark.parametrize(("charged", "damage", "slots"), [(False, 0, 1), (True, 15, 4)])
def test_a_charged_capacitor_explodes_and_takes_every_slot_of_its_ppc(tabletop, slot, charged, damage, slots):
    battle, mech = alone(tabletop, tons=100, left_torso=[*mounted("PPC"), "PPC Capacitor"])
    mech.weapons[0].charged = charged
    strike(battle, LT, slot, *[NO_CRITICAL] * charged)
    assert (mech.phase.damage, sum(slot.hit for slot in mech.sections[LT].slots)) == (damage, slots)


def test_heat_sets_off_no_gauss_rifle_one_shot_launcher_or_coolant_pod(tabletop):
    battle, _ = alone(tabletop, left_torso=[*loaded("Gauss Rifle"), "Rocket Launcher 10", "Coolant Pod"])
    heat_phase(battle, 28, PASS)
    assert seen(battle, "ammunition_roll", "needed") == []


@pytest.mark.parametrize(
    ("heat", "needed"), [(9, []), (10, [4]), (14, [6]), (18, [6]), (19, [8, 4]), (23, [10, 6]), (28, [12, 8])]
)
def test_infernos_take_rolls_of_their_own(tabletop, heat, needed):
    battle, _ = alone(tabletop, left_torso=[INFERNOS])
    heat_phase(battle, heat, *[PASS] * (len(needed) + (heat >= 14)))
    assert seen(battle, "ammunition_roll", "needed") == needed


@pytest.mark.parametrize(("shots", "heat"), [(3, 12), (50, 30)])
def test_infernos_explode_as_srms_and_add_two_heat_a_missile_up_to_30(tabletop, shots, heat):
    battle, mech = alone(tabletop, left_torso=[INFERNOS, "CASE"])
    mech.bins[0].shots, mech.prone = shots, True
    heat_phase(battle, 10, FAIL, *[PASS] * (10 + heat < 30))
    assert (seen(battle, "explosion", "damage"), mech.heat) == ([4 * shots], 10 + heat)


def test_infernos_that_a_critical_sets_off_add_their_heat_in_the_heat_phase(tabletop):
    battle, mech = alone(tabletop, left_torso=[INFERNOS, "CASE"])
    mech.bins[0].shots = 3
    strike(battle, LT, 1)
    assert mech.heat == 0
    heat_phase(battle, 0)
    assert mech.heat == 12


def bystanders(tabletop, *hexes, ground=None, rules=("engine_explosions",)):
    """A battle in the Weapon Attack Phase. Blue's first 'Mech has an engine rated 250, and red's face it."""
    blue = [tabletop.mech(HOME, "N", walk=5), tabletop.mech("0803", "S", walk=1, left_arm=["Medium Laser"])]
    red = [tabletop.mech(hex, "S", walk=1, armor=30) for hex in (*hexes, "0805")]
    battle = tabletop.battle(blue, red, ground, optional_rules=list(rules))
    play_defaults_until(battle, "target")
    return battle, battle.state.mechs


def end_phase(battle, *rolls):
    script(battle, *rolls)
    while battle.state.phase == Phase.WEAPON_ATTACK and not seen(battle, "destroyed", "fate"):
        battle.step(battle.default_action())


def test_an_engine_explodes_for_a_tenth_a_twentieth_and_a_fortieth_of_its_rating(tabletop):
    battle, mechs = bystanders(tabletop, *map(ahead, (1, 2, 3, 4)))
    lose_location(battle.state, BLUE, CT)
    end_phase(battle, two(10), *[CHEST] * 10, PASS)
    assert [seen(battle, "hit", "damage", unit=unit) for unit in range(2, 6)] == [[5] * 5, [5, 5, 2], [5, 1], []]
    assert seen(battle, "piloting_roll", "needed", "hazard") == [(6, Hazard.BATTERED)]
    assert not mechs[BLUE].in_play


def test_a_blast_strikes_the_side_that_faces_it_and_spares_a_mech_under_water(tabletop):
    battle, _ = bystanders(tabletop, "0815", ahead(1), ground={ahead(1): "water:2"})
    lose_location(battle.state, BLUE, CT)
    end_phase(battle, two(10), CHEST, CHEST)
    assert (seen(battle, "hit", "rear", unit=2), seen(battle, "hit", "rear", unit=3)) == ([1, 1], [])


def test_a_blast_that_destroys_the_centre_kills_the_warrior_and_may_set_off_another_engine(tabletop):
    battle, mechs = bystanders(tabletop, ahead(3))
    mechs[2].sections[CT].armor, mechs[2].sections[CT].structure = 0, 6
    lose_location(battle.state, BLUE, CT)
    end_phase(battle, two(10), CHEST, NO_CRITICAL, CHEST, two(9))
    assert (mechs[2].wounds, seen(battle, "engine_roll", "roll")) == (6, [10, 9])


@pytest.mark.parametrize(
    ("rules", "hits", "rolls"), [([], 4, []), (["engine_explosions"], 3, []), (["engine_explosions"], 4, [9])]
)
def test_an_engine_explodes_only_by_the_option_after_four_hits_and_on_a_10(tabletop, rules, hits, rolls):
    battle, mechs = bystanders(tabletop, ahead(1), rules=rules)
    cripple(mechs[BLUE], CT, *[Part.ENGINE] * hits)
    end_phase(battle, two(9))
    assert (seen(battle, "engine_roll", "roll"), seen(battle, "hit", "damage")) == (rolls, [])


def test_an_engine_that_the_last_fall_of_a_phase_wrecks_may_explode(tabletop):
    battle, mechs = bystanders(tabletop)
    mechs[BLUE].sections[CT].armor, mechs[BLUE].sections[CT].structure = 0, 1
    cripple(mechs[BLUE], CT, Part.GYRO)
    end_phase(battle, FAIL, PASS, 1, CHEST, two(9))
    assert seen(battle, "engine_roll", "roll") == [9]
