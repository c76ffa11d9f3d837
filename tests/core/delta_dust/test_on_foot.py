"""Fighting on foot: defences, hit location, wounds, shock and adrenaline."""

import pytest

from mechgym.core.delta_dust.terms import Location
from tests.core.delta_dust.tabletop import (
    BLADE,
    BLUE,
    FIRE,
    GUN,
    HIT,
    MISS,
    NO_CRITICAL,
    RED,
    at,
    defense_met,
    field,
    fire,
    last_attack,
    lost,
    mecha,
    modifier_of,
    person,
    play_turn,
    stat,
    values,
)
from tests.core.scripting import happened

LEGS, ARMS, TORSO, HEAD = Location
HIT_LOCATIONS = {
    **dict.fromkeys((2, 3, 4, 7, 8, 9, 11), LEGS),
    **dict.fromkeys((5, 6, 10), ARMS),
    **dict.fromkeys((12, 13, 14, 15, 16, 17), TORSO),
    **dict.fromkeys((18, 19, 20), HEAD),
}
IN_THE_TORSO, STEADY = 12, 2
SHELTER = [{"hexes": [at(12)], "cover": 2, "concealment": 3}]


def firefight(weapon=GUN, gap=2, terrain=(), **target):
    return field(person(12 - gap, weapon), person(12, **target), theatre="planet", terrain=terrain)


@pytest.mark.parametrize(("weapon", "defense"), [(GUN, 2 + 5), (BLADE, 2 + 3)])
def test_defence_on_foot_is_wits_with_physique_or_in_melee_clarity(weapon, defense):
    assert defense_met(firefight(weapon, 0, pilot={"wits": 2, "physique": 5})) == defense


@pytest.mark.parametrize(("weapon", "modifier"), [(GUN, 2), (BLADE, -2)])
def test_attacks_on_foot_use_firearms_and_brawling(weapon, modifier):
    attacker = person(10, weapon, pilot={"firearms": 5, "brawling": 1})
    assert modifier_of(field(attacker, person(10), theatre="planet")) == modifier


@pytest.mark.parametrize(("roll", "location"), sorted(HIT_LOCATIONS.items()))
def test_the_hit_location_table(roll, location):
    battle = fire(firefight(), HIT, roll, STEADY)
    assert happened(battle, "wounded") == [{"location": location, "wounds": 5 - 3}]
    assert values(battle, "shock_rolled", "roll") == [STEADY + (4 if roll in (17, 19, 20) else 0)]


@pytest.mark.parametrize(
    ("attack", "roll", "location"), [(6, 11, LEGS), (10, 11, TORSO), (10, 16, TORSO), (14, 16, HEAD), (14, 20, HEAD)]
)
def test_a_better_hit_strikes_higher(attack, roll, location):
    battle = fire(firefight(GUN | {"damage": [4, 5, 6]}), attack, roll, STEADY)
    assert values(battle, "wounded", "location") == [location]


@pytest.mark.parametrize(("roll", "piercing", "wounds"), [(2, 0, 2), (12, 0, 1), (18, 0, 0), (18, 1, 1), (12, 9, 2)])
def test_body_armour_and_toughness_soak_a_hit_and_are_not_overpenetrated(roll, piercing, wounds):
    battle = firefight(GUN | {"armor_piercing": piercing}, body_armor={"torso": 4, "head": 8})
    assert stat(fire(battle, HIT, roll, STEADY), RED, "wounds") == wounds


@pytest.mark.parametrize(("weapon", "defense", "wounds"), [(GUN, 9, 4), (BLADE, 6, 6)])
def test_against_gunfire_concealment_adds_to_defence_and_cover_soaks(weapon, defense, wounds):
    battle = fire(firefight(weapon | {"damage": 9}, 0, SHELTER), HIT, IN_THE_TORSO, STEADY)
    assert (last_attack(battle)["defense"], stat(battle, RED, "wounds")) == (defense, wounds)


@pytest.mark.parametrize(("roll", "fate"), [(10, None), (11, "in shock"), (19, "in shock"), (20, "dead")])
def test_a_failed_shock_roll_ends_its_fight(roll, fate):
    """The threshold is 12 + 2 x 3, less 11 wounds, plus 3 for adrenaline."""
    battle = fire(firefight(GUN | {"damage": 14}), HIT, IN_THE_TORSO, roll)
    assert (values(battle, "shock_rolled", "threshold"), stat(battle, RED, "fate")) == ([10], fate)


def test_wounds_add_up():
    battle = firefight()
    for _ in range(3):
        fire(battle, HIT, IN_THE_TORSO, STEADY)
    assert values(battle, "shock_rolled", "threshold") == [18 - 2, 18 - 4 + 1, 18 - 6 + 2]


@pytest.mark.parametrize(("trait", "steps"), [(None, 2), ("flighty", 3), ("level_headed", 1)])
def test_adrenaline_sharpens_the_body_and_dulls_the_mind(trait, steps):
    """After 6 wounds. Red's next roll for positioning makes up for its Clarity, and so blue still leads by 1."""
    battle = field(person(10, GUN | {"damage": 9}), person(12, GUN, pilot={"trait": trait}), theatre="planet")
    fire(battle, HIT, IN_THE_TORSO, STEADY, then=(12, 11 + steps))
    assert stat(battle, RED, "positioning") == 27
    play_turn(battle, MISS, MISS, blue=FIRE, red=FIRE)
    assert values(battle, "attacked", "defense", BLUE) == [6, 6 + 2 * steps]
    assert values(battle, "attacked", "total", RED) == [MISS - 2 + steps]


def test_a_point_of_a_machines_damage_is_4_of_a_persons():
    on_foot = field(mecha(10, GUN | {"damage": 2}), person(12), theatre="planet")
    on_mecha = field(person(10, GUN | {"damage": 11}), mecha(12), theatre="planet")
    assert stat(fire(on_foot, HIT, IN_THE_TORSO, STEADY), RED, "wounds") == 8 - 3
    assert lost(fire(on_mecha, HIT, NO_CRITICAL)) == 2
