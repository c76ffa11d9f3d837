"""The d20 with accuracy and difficulty, critical hits and overkill, against distributions that are counted out."""

import itertools
from collections import Counter
from fractions import Fraction

import pytest

import mechgym
from mechgym.core.dice import Dice
from mechgym.core.lancer.foresight.odds import chance_to_reach
from mechgym.core.lancer.rolls import roll_d20
from tests.core.lancer.tabletop import (
    BLUE,
    CRIT,
    GUN,
    HIT,
    accuracy_of,
    body,
    conditions,
    damage_to,
    field,
    harm_to,
    mech,
    red,
    shoot,
    use,
)
from tests.core.scripting import happened


def every_throw(*faces):
    return itertools.product(*(range(1, count + 1) for count in faces))


def rolled(faces, accuracy):
    dice = Dice()
    mechgym.core.dice.script(dice, faces)
    total = roll_d20(dice, 0, accuracy)
    assert dice.scripted == 0
    return total


def chance_of_highest(face, dice):
    return Fraction(face**dice - (face - 1) ** dice, 6**dice)


@pytest.mark.parametrize("accuracy", range(-3, 4))
def test_every_throw_gives_the_exact_distribution_and_the_previewed_chance(interpreted, accuracy):
    totals = Counter(rolled(faces, accuracy) for faces in every_throw(20, *[6] * abs(accuracy)))
    swings = (
        {face * (1 if accuracy > 0 else -1): chance_of_highest(face, abs(accuracy)) for face in range(1, 7)}
        if accuracy
        else {0: 1}
    )
    for needed in range(-8, 30):
        exact = sum(chance * Fraction(min(max(21 + swing - needed, 0), 20), 20) for swing, chance in swings.items())
        assert Fraction(sum(count for total, count in totals.items() if total >= needed), totals.total()) == exact
        assert chance_to_reach(needed, accuracy) == pytest.approx(float(exact))


def damage_for(battle, *rolls):
    trial = battle.clone()
    shoot(trial, *rolls)
    return damage_to(trial, red(trial))[0]


def test_a_critical_hit_keeps_the_highest_half_of_twice_the_dice():
    battle = field(mech("1010", GUN | {"damage": "2d3+1 kinetic"}), mech("1015"))
    damage = Counter(damage_for(battle, CRIT, *faces) for faces in every_throw(3, 3, 3, 3))
    # The best two of 4d3 are 1 and 1 in one throw of 81, and 3 and 3 in all but the 48 with fewer than two 3s.
    assert damage == {3: 1, 4: 4, 5: 15, 6: 28, 7: 33}


def test_each_source_of_damage_keeps_its_own_highest():
    gun = GUN | {"damage": ["1d6 kinetic", "1d3 energy"]}
    battle = field(mech("1010", gun, talent={"bonuses": ["bonus_dice"]}), mech("1015", hp=30))
    assert damage_for(battle, CRIT, 6, 5, 1, 2, 3, 4) == 6 + 2 + 4


@pytest.mark.parametrize(
    ("level", "die", "outcome"), [(0, 7, 0), (0, 8, 1), (0, 19, 1), (0, 20, 2), (3, 6, 1), (3, 18, 2)]
)
def test_an_attack_adds_grit_meets_evasion_and_is_critical_on_20(level, die, outcome):
    battle = field(mech("1010", GUN, build={"level": level}), mech("1015"))
    use(battle, "weapon_1", red(battle), die)
    assert happened(battle, "attacked")[0]["outcome"] == outcome


def test_a_20_that_does_not_reach_the_defence_misses():
    battle = field(mech("1010", GUN), mech("1015", evasion=21))
    shoot(battle, CRIT)
    assert harm_to(battle, red(battle)) == []


def test_a_tech_attack_adds_tech_attack_meets_e_defense_and_is_never_critical():
    battle = field(mech("1010", tech_attack=3), mech("1015", e_defense=14))
    use(battle, "invade", red(battle), 20)
    assert [happened(battle, "attacked")[0][key] for key in ("total", "defense", "outcome")] == [23, 14, 1]


def test_accuracy_and_difficulty_cancel_one_for_one():
    assert accuracy_of(field(mech("1010", GUN | {"tags": ["accurate 3", "inaccurate"]}), mech("1015"))) == 2


def test_overkill_rolls_each_1_again_for_a_point_of_heat():
    battle = field(mech("1010", GUN | {"tags": ["overkill"]}), mech("1015"))
    shoot(battle, HIT, 1, 1, 4)
    assert (damage_to(battle, red(battle)), body(battle, BLUE).heat) == ([4], 2)


@pytest.mark.parametrize(("die", "is_prone"), [(9, True), (10, False)])
def test_a_save_adds_the_skill_and_meets_the_save_target(die, is_prone):
    gun = GUN | {"effects": [{"do": "prone", "save": "hull"}]}
    battle = field(mech("1010", gun, save_target=11, build={"level": 1}), mech("1015", build={"skills": {"hull": 2}}))
    shoot(battle, HIT, 1, die)
    assert ("prone" in conditions(battle, red(battle))) == is_prone


def test_seeded_attacks_hit_as_often_as_they_should():
    """Needing 12 with one accuracy: 12.5 throws in 20 on average. Four standard errors are 0.031."""
    battle, hits = field(mech("1010", GUN | {"tags": ["accurate"]}), mech("1015", evasion=12)), 0
    for seed in range(4000):
        trial = battle.determinize(0, seed)
        trial.step(trial.encode("option", "weapon_1"))
        hits += body(trial, BLUE).totals.hits
    assert hits / 4000 == pytest.approx(12.5 / 20, abs=0.031)
