"""Checks, initiative, positioning, the order of a turn, extra actions and movement."""

import pytest

from mechgym.core.compiler import allocate
from mechgym.core.delta_dust.checks import attribute_check, skill_check, total_of
from mechgym.core.delta_dust.sheet import Character
from mechgym.core.delta_dust.terms import Attribute, Difficulty, Skill
from tests.core.delta_dust.tabletop import (
    BLUE,
    FIRE,
    GUN,
    HIT,
    MISS,
    RED,
    actors,
    at,
    can_fire,
    choices,
    duel,
    field,
    fire,
    last_attack,
    mecha,
    modifier_of,
    play_turn,
    stat,
    values,
)
from tests.core.scripting import happened, offered

POSITIONING_TABLE = [
    (0, 0, 0),
    (1, 2, 1),
    (3, 5, 2),
    (6, 9, 3),
    (10, 14, 4),
    (15, 20, 5),
    (21, 27, 6),
    (28, 35, 7),
    (36, 44, 8),
    (45, 54, 9),
    (55, 67, 10),
]


def character(gunnery):
    pilot = allocate(Character)
    pilot.temper, pilot.attributes[Attribute.WITS], pilot.skills[Skill.GUNNERY] = 3, 4, gunnery
    return pilot


def positionings(battle):
    return [unit["positioning"] for unit in battle.stats()]


def brackets_of(battle):
    return max(int(hex[2:]) for hex in choices(battle, "move") if hex.startswith("04")) - 10


@pytest.mark.parametrize(
    ("difficulty", "of_skill", "of_attribute"),
    [("STRONG", 31, 24), ("BALANCED", 26, 20), ("LIMITED", 21, 16), ("SEVERE", 13, 10)],
)
def test_the_four_kinds_of_check(difficulty, of_skill, of_attribute):
    """Wits 4, Gunnery 5, a bonus of 1 and a roll of 11. No rule calls for every pairing, so these are not played."""
    pilot, kind = character(5), Difficulty[difficulty]
    assert total_of(skill_check(pilot, kind, Attribute.WITS, Skill.GUNNERY, 1), 11) == of_skill
    assert total_of(attribute_check(pilot, kind, Attribute.WITS, 1), 11) == of_attribute


def test_the_untrained_halve_their_roll():
    battle = fire(duel(GUN | {"attack": 0}, attacker={"pilot": {"gunnery": 0}}), 9)
    assert last_attack(battle)["total"] == 3 + 1 + 4


@pytest.mark.parametrize(("theatre", "altitude", "speed"), [("space", None, 30), ("planet", 0, 7), ("planet", 1, 19)])
def test_positioning_is_local_speed_electronics_clarity_and_the_dice(theatre, altitude, speed):
    pilot = {"electronics": 5, "clarity": 1}
    unit = mecha(10, speed=7, air_thrust=19, thrust=30, pilot=pilot, entry={"altitude": altitude})
    battle = play_turn(field(unit, mecha(20), theatre=theatre))
    assert values(battle, "positioned", "positioning", BLUE)[0] == speed + 5 + 1 + 12


@pytest.mark.parametrize(
    ("lead", "bonus"), [(lead, row[2]) for row in POSITIONING_TABLE for lead in sorted({*row[:2]})]
)
def test_the_positioning_table_is_a_bonus_for_one_and_a_penalty_for_the_other(lead, bonus):
    by_dice, gun = min(lead, 18), GUN | {"attack": -6}
    fast, slow = mecha(10, gun, thrust=1 + lead - by_dice, defenses=50), mecha(12, gun, thrust=1, defenses=50)
    battle = field(fast, slow, positioning=(2 + by_dice, 2))
    fire(battle, 10, 10, red=FIRE)
    assert [values(battle, "attacked", "total", unit) for unit in (BLUE, RED)] == [[10 + bonus], [10 - bonus]]


@pytest.mark.parametrize(
    ("command", "bonuses"), [((13, 11), [0, 0]), ((14, 11), [1, 0]), ((5, 13), [0, 2]), ((20, 2), [6, 0])]
)
def test_tactical_initiative_gives_1_for_each_3_in_every_turn(command, bonuses):
    battle = field(mecha(10), mecha(20), command=command)
    assert positionings(battle) == positionings(play_turn(battle)) == [28 + bonuses[0], 27 + bonuses[1]]


def test_the_first_unit_leads():
    gifted = mecha(10, pilot={"command": 6, "charisma": 5})
    assert values(field([gifted, mecha(11)], mecha(20)), "outled", "bonus") == [2]
    assert values(field([mecha(11), gifted], mecha(20)), "outled", "bonus") == [0]


def test_a_side_without_a_command_structure_gains_nothing():
    assert positionings(field({"units": [mecha(10)], "organised": False}, mecha(20), command=(20, 2))) == [28, 27]


def test_strategic_initiative_adds_to_the_tactical_roll():
    """Red's leader has 1 more Command, which is doubled, its wingman has 2, and its planning is 5: 9 in all."""
    reds = {"units": [mecha(20, pilot={"command": 3}), mecha(21)], "planning": 5}
    battle = field(mecha(10), reds, strategic_initiative=True, command=(11, 11, 11, 13))
    assert happened(battle, "outplanned") == [{"side": 1, "bonus": 3}]
    assert happened(battle, "outled") == [{"side": 1, "bonus": (3 + 1 + 2) // 3}]


def test_the_worst_placed_declares_first_and_acts_last():
    battle = field([mecha(2), mecha(6)], [mecha(12), mecha(16)], positioning=(10, 4, 18, 7))
    play_turn(battle, orders={0: [at(3)], 1: [at(7)], 2: [at(13)], 3: [at(17)]})
    assert actors(battle, "declared") == [1, 3, 0, 2]
    assert actors(battle, "moved") == [2, 0, 3, 1]


def test_without_declarations_each_unit_chooses_as_it_acts():
    battle = field(mecha(10), mecha(20), declarations=False)
    play_turn(battle, blue=[at(11)], until=("move", RED))
    assert stat(battle, BLUE, "hex") == at(11)


def test_a_unit_that_is_destroyed_first_does_not_act_and_its_side_loses():
    battle = fire(field(mecha(10, GUN), mecha(12, GUN, durability=5)), HIT, red=FIRE)
    assert (actors(battle, "attacked"), battle.cause, battle.returns) == ([BLUE], "defeat", (1, -1))


def test_an_attack_is_lost_if_its_target_has_left_its_range():
    battle = play_turn(field(mecha(10), mecha(12, GUN | {"range": 2})), blue=[at(9)], red=FIRE)
    assert (actors(battle, "lost_action"), actors(battle, "attacked")) == ([RED], [])


def test_an_attack_may_be_declared_on_a_foe_that_could_come_into_range_first():
    short = GUN | {"range": 2}
    battle = field(mecha(10, short), mecha(13, short))
    assert (can_fire(battle, BLUE), can_fire(battle, RED)) == (False, True)
    assert not can_fire(field(mecha(10), mecha(14, short)), RED)


@pytest.mark.parametrize(("actions", "penalties"), [(1, [0]), (2, [4, 6]), (3, [6, 8, 10]), (4, [8, 10, 12, 14])])
def test_extra_actions_cost_twice_their_number_and_2_more_for_each_later_one(actions, penalties):
    battle = duel(kind="warship")  # which is not crowded out
    play_turn(battle, *[9] * actions, blue=[*FIRE, f"actions_{actions}", *FIRE * (actions - 1)])
    assert values(battle, "attacked", "total") == [9 - penalty for penalty in penalties]


def test_second_actions_follow_all_first_ones_and_have_no_move():
    battle = field(mecha(10, GUN), mecha(12, GUN))
    blue, red = [at(9), *FIRE, "actions_2", *FIRE], [*FIRE, "actions_3", *FIRE * 2]
    play_turn(battle, *[MISS] * 5, blue=blue, red=red)
    assert actors(battle, "attacked") == [BLUE, RED, BLUE, RED, RED]
    assert actors(battle, "declared") == [RED, BLUE, RED, BLUE, RED]
    assert actors(battle, "moved") == [BLUE]


@pytest.mark.parametrize(
    ("design", "brackets"), [({"thrust": 10}, 1), ({"thrust": 11}, 2), ({"thrust": 30}, 3), ({"brackets": 4}, 4)]
)
def test_a_unit_moves_a_bracket_for_each_10_or_part(design, brackets):
    assert brackets_of(field(mecha(10, **design), mecha(20))) == brackets


@pytest.mark.filterwarnings("ignore::mechgym.core.errors.NotesWarning")
def test_a_unit_without_thrust_cannot_move_or_push_in_space():
    battle = field(mecha(10, thrust=0), mecha(20))
    assert offered(battle) == {"pass", "dodge", "parry"}
    assert battle.notes == ("Plain cannot move in this theatre",)


@pytest.mark.parametrize(("order", "modifier"), [("move_first", -3), ("attack_first", -2)])
def test_a_unit_moves_and_attacks_in_either_order(order, modifier):
    battle = play_turn(duel(GUN | {"attack_penalty": 1}), MISS, blue=[at(9), *FIRE, order])
    assert (last_attack(battle)["total"] - MISS, stat(battle, BLUE, "hex")) == (modifier, at(9))


@pytest.mark.parametrize(("row", "modifier"), [(9, -2), (11, -1)])
def test_assist_attacks_from_the_nearer_hex(row, modifier):
    battle = field(mecha(10, GUN | {"attack_penalty": 1}), mecha(12), assist=True)
    assert modifier_of(battle, orders={BLUE: [at(row), *FIRE]}) == modifier


@pytest.mark.parametrize(("thrust", "roll", "bonus"), [(10, 10, 3), (10, 11, 4), (2, 20, 2)])
def test_a_push_gives_1_for_each_5_up_to_its_thrust_in_the_next_turn(thrust, roll, bonus):
    battle = play_turn(field(mecha(10, thrust=thrust), mecha(20)), roll, blue=["push"])
    assert positionings(battle)[BLUE] == thrust + bonus + 18
    assert brackets_of(battle) == (2 if thrust == 10 else 1)
    assert positionings(play_turn(battle))[BLUE] == thrust + 18


def test_nothing_pushes_on_the_ground():
    assert "push" not in choices(field(mecha(10), mecha(20), theatre="planet"), "action")


def test_a_side_is_not_beaten_while_a_unit_is_yet_to_arrive():
    battle = field(mecha(10, GUN), [mecha(12, durability=1), mecha(14, entry={"arrives": 3})])
    fire(battle, HIT)
    assert (battle.over, can_fire(battle)) == (False, False)
    assert can_fire(play_turn(battle))
