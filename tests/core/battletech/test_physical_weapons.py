"""Physical weapons, talons, myomer and AES in blows (pp. 38, 108-109, 117)."""

import pytest

from mechgym.core.battletech.terms import HitTable, Part
from tests.core.battletech.brawls import (
    HIT,
    MISS,
    THERE,
    await_blow,
    balance_rolls,
    blow,
    clinch,
    hits_on,
    play_on,
    preview,
    strike,
)
from tests.core.battletech.duels import BLUE, CT, HOME, LA, LL, RA, RED, RL, cripple, seen
from tests.core.battletech.tabletop import play, two

FULL, PUNCH, KICK, _ = HitTable
MYOMER = {"lines": {"myomer": "Triple-Strength"}}
CLAWS = {"actuators": 3, "left_arm": ["Claws"] * 4, "right_arm": ["Claws"] * 4}
TALONS = {"left_leg": ["Talons"] * 2, "right_leg": ["Talons"] * 2}
PIERCING = {"optional_rules": ["piercing_blades"]}


def armed(weapon, **build):
    return {"right_arm": [weapon] * 4} | build


@pytest.mark.parametrize(
    ("weapon", "needed", "cold", "hot", "may_aim", "needs_hand"),
    [
        ("Flail", 5, 9, 9, False, False),
        ("Hatchet", 4, 11, 22, True, True),
        ("Lance", 5, 11, 22, False, True),
        ("Mace", 6, 14, 28, True, True),
        ("Retractable Blade", 3, 6, 12, True, False),
        ("Sword", 3, 7, 14, True, True),
        ("Small Vibroblade", 3, 7, 7, True, True),
        ("Medium Vibroblade", 3, 10, 10, True, True),
        ("Large Vibroblade", 3, 14, 14, True, True),
    ],
)
def test_the_physical_weapon_attacks_table_at_55_tons(tabletop, weapon, needed, cold, hot, may_aim, needs_hand):
    battle, blue, _ = clinch(tabletop, armed(weapon, tons=55) | MYOMER)
    assert blow(battle, "chop", "needed", "damage", "table") == (needed, cold, FULL)
    assert blow(battle, "chop_high", "needed", "table") == ((needed + 4, PUNCH) if may_aim else None)
    assert (blow(battle, "punch_right") is not None) == (weapon == "Retractable Blade")
    blue.heat = 9
    assert blow(battle, "chop", "damage") == hot
    cripple(blue, RA, Part.HAND)
    assert blow(battle, "chop") == (None if needs_hand else (needed, hot))


@pytest.mark.parametrize(("heat", "punch", "kick"), [(8, 6, 11), (9, 12, 22)])
def test_p117_example_hot_myomer_doubles_a_55_ton_punch_and_its_kick(tabletop, heat, punch, kick):
    battle, blue, _ = clinch(tabletop, {"tons": 55} | MYOMER)
    blue.heat = heat
    assert (blow(battle, "punch_left", "damage"), blow(battle, "kick_left", "damage")) == (punch, kick)


def test_misconception_only_claws_strike_twice_and_on_the_punch_table(tabletop):
    battle, _, _ = clinch(tabletop, CLAWS)
    assert blow(battle, "chop") is None
    strike(battle, "punch_both", HIT, 3, HIT, 1)
    assert (seen(battle, "struck", "needed"), seen(battle, "hit", "location", "damage")) == ([6, 6], [(CT, 8), (LA, 8)])


def test_claws_gain_from_myomer_and_reach_where_a_fist_cannot(tabletop):
    battle, blue, _ = clinch(tabletop, CLAWS | MYOMER, hexes={HOME: 1})
    blue.heat = 9
    assert blow(battle, "punch_left", "damage", "table") == (16, PUNCH)


def test_a_claw_and_a_fist_are_two_kinds_of_attack(tabletop):
    battle, _, _ = clinch(tabletop, {"actuators": 3, "right_arm": ["Claws"] * 4})
    assert [blow(battle, f"punch_{arms}") for arms in ("left", "right", "both")] == [(6, 5), (6, 8), None]


@pytest.mark.parametrize(("roll", "own_hits", "own_rolls", "dealt"), [(2, [5], [2], []), (3, [], [], [9])])
def test_a_flail_strikes_its_wielder_on_a_2_however_easy_the_attack(tabletop, roll, own_hits, own_rolls, dealt):
    battle, _, _ = clinch(tabletop, armed("Flail", piloting=2))
    strike(battle, "chop", two(roll))
    assert (hits_on(battle, BLUE), balance_rolls(battle, BLUE), hits_on(battle, RED)) == (own_hits, own_rolls, dealt)


@pytest.mark.parametrize(("weapon", "roll", "rolls"), [("Mace", MISS, [7]), ("Mace", HIT, []), ("Sword", MISS, [])])
def test_a_mace_that_misses_unbalances_its_wielder(tabletop, weapon, roll, rolls):
    battle, _, _ = clinch(tabletop, armed(weapon))
    strike(battle, "chop", roll)
    assert balance_rolls(battle, BLUE) == rolls


def test_the_preview_of_a_mace_counts_the_risk_of_a_miss(tabletop):
    """It misses on 10 throws in 36, the roll at 7 then fails on 15, and the fall is for 5."""
    battle, _, _ = clinch(tabletop, armed("Mace"))
    await_blow(battle)
    play(battle, RED)
    assert 40 * preview(battle, "chop", "damage_taken") == pytest.approx(10 / 36 * 15 / 36 * 5)
    assert 40 * preview(battle, "chop", "damage_dealt") == pytest.approx(26 / 36 * 13)


@pytest.mark.parametrize(
    ("armor", "rolls", "structure", "criticals"),
    [(20, [two(9)], 16, []), (20, [two(10), two(9)], 15, [7]), (10, [two(10)], 16, []), (8, [two(6), HIT], 14, [6])],
)
def test_a_lance_may_pierce_armour_that_remains(tabletop, armor, rolls, structure, criticals):
    battle, _, red = clinch(tabletop, armed("Lance"), {"armor": armor})
    strike(battle, "chop", HIT, two(7), *rolls)
    assert (red.sections[CT].structure, seen(battle, "critical_roll", "roll")) == (structure, criticals)


@pytest.mark.parametrize(("armor", "checks", "roll"), [(20, 1, 9), (20, 1, 10), (4, 2, 9)])
def test_a_piercing_blade_follows_a_punch_and_breaks_on_10(tabletop, armor, checks, roll):
    battle, blue, _ = clinch(tabletop, armed("Retractable Blade"), {"armor": armor}, **PIERCING)
    strike(battle, "punch_right", HIT, 3, *[two(7)] * checks, two(roll))
    assert seen(battle, "critical_roll", "location") == [CT] * checks
    assert [slot.hit for slot in blue.sections[RA].slots[4:8]] == [roll >= 10, False, False, False]


def test_a_blade_stays_in_without_the_optional_rule(tabletop):
    battle, _, _ = clinch(tabletop, armed("Retractable Blade"))
    strike(battle, "punch_right", HIT, 3)
    assert (hits_on(battle, RED), seen(battle, "critical_roll", "roll")) == ([5], [])


@pytest.mark.parametrize(("answer", "checks"), [("confirm", 1), ("decline", 0)])
def test_without_assist_its_player_decides_whether_to_extend_a_blade(tabletop, answer, checks):
    battle, _, _ = clinch(tabletop, armed("Retractable Blade"), assist=False, **PIERCING)
    strike(battle, "punch_right", HIT, 3, until="blade")
    play(battle, answer)
    play_on(battle)
    assert len(seen(battle, "critical_roll", "roll")) == len(seen(battle, "blade_roll", "roll")) == checks


@pytest.mark.parametrize(
    ("size", "tons", "depth", "answer", "damage", "heat"),
    [
        ("Small", 50, 0, "confirm", 7, 3),
        ("Medium", 50, 0, "confirm", 10, 5),
        ("Large", 50, 0, "confirm", 14, 7),
        ("Large", 50, 0, "decline", 6, 0),
        ("Large", 50, 2, "decline", 3, 0),
        ("Small", 100, 0, "decline", 7, 0),
        ("Small", 100, 0, "confirm", 7, 3),
    ],
)
def test_a_vibroblade_is_powered_or_not_as_its_player_says(tabletop, size, tons, depth, answer, damage, heat):
    water = dict.fromkeys((HOME, THERE), f"water:{depth}") if depth else None
    battle, _, _ = clinch(tabletop, armed(f"{size} Vibroblade", tons=tons), hexes=water, assist=False)
    strike(battle, "chop", HIT, until="blade")
    play(battle, answer)
    play_on(battle, "upkeep")
    assert (hits_on(battle, RED), battle.state.mechs[BLUE].turn.heat) == ([damage], heat)


@pytest.mark.parametrize(("own_heat", "damage", "heat"), [(0, 10, 5), (9, 10, 0)])
def test_assist_powers_a_vibroblade_unless_myomer_does_as_much(tabletop, own_heat, damage, heat):
    battle, blue, _ = clinch(tabletop, armed("Medium Vibroblade") | MYOMER)
    blue.heat = own_heat
    assert blow(battle, "chop", "damage", "heat") == (damage, heat)


@pytest.mark.parametrize(
    ("heat", "parts", "damage"), [(0, [], 17), (9, [], 33), (0, [Part.TALONS], 11), (0, [Part.FOOT], 11)]
)
def test_talons_add_half_to_a_55_ton_kick(tabletop, heat, parts, damage):
    battle, blue, _ = clinch(tabletop, TALONS | MYOMER | {"tons": 55})
    blue.heat = heat
    cripple(blue, LL, *parts)
    assert blow(battle, "kick_left", "damage") == damage


def test_aes_helps_its_own_arm_and_a_push_only_with_both(tabletop):
    battle, blue, _ = clinch(tabletop, {"left_arm": ["AES"] * 2, "right_arm": ["AES"] * 2 + ["Hatchet"] * 4})
    assert [blow(battle, option, "needed") for option in ("punch_left", "chop", "push", "kick_left")] == [4, 3, 3, 3]
    cripple(blue, LA, Part.AES)
    assert [blow(battle, option, "needed") for option in ("punch_left", "chop", "push")] == [5, 3, 4]


def test_aes_helps_kicks_until_either_legs_is_hit(tabletop):
    battle, blue, _ = clinch(tabletop, {"left_leg": ["AES"] * 2, "right_leg": ["AES"] * 2})
    assert blow(battle, "kick_left", "needed") == 2
    cripple(blue, RL, Part.AES)
    assert blow(battle, "kick_left", "needed") == 3
