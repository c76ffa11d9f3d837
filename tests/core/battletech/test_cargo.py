"""Lifting, carrying and losing cargo (p. 21)."""

import pytest

from mechgym.core.battletech.cargo import lift_cargo
from mechgym.core.battletech.terms import Hazard, Part
from mechgym.core.hexes import NO_HEX
from tests.core.battletech.duels import CT, HD, LA, LL, LT, RT, cripple, duel, finish_round, hit, rolling, seen
from tests.core.battletech.manoeuvres import FAIL, HOME, jets, label_of, lane, manners, move, rolls, solo, tumble
from tests.core.battletech.marches import RUNWAY, farthest, under
from tests.core.battletech.tabletop import offered, play, play_defaults_until, question, script, two

MYOMER = {"lines": {"myomer": "Triple-Strength"}, "left_torso": ["Triple Strength Myomer"] * 6}
CLAWS = dict.fromkeys(("left_arm", "right_arm"), ["ISClaw"] * 4) | {"actuators": 3}
LASER = "Medium Laser"


def crates(*weights, hex=HOME):
    return [{"hex": hex, "tons": tons} for tons in weights]


def load_up(battle, _=None):
    for cargo in battle.state.cargo:
        lift_cargo(battle.state, 0, cargo)


def laden(tabletop, *weights, hexes=RUNWAY, **build):
    return solo(under(tabletop, "sprinting", cargo=crates(*weights)), hexes, load_up, **build)


def chores(battle):
    """What blue may do with cargo in this turn's End Phase, which is then its next decision."""
    this = battle.round
    while battle.round == this and (question(battle), battle.acting_unit) != ("upkeep", 0):
        battle.step(battle.default_action())
    return offered(battle) & {"lift", "unload"}


def lying_in(battle):
    return [None if cargo.hex == NO_HEX else label_of(cargo.hex) for cargo in battle.state.cargo]


@pytest.mark.parametrize(
    ("build", "tons", "may_lift"),
    [
        ({"tons": 50}, 5, True),
        ({"tons": 55}, 6, False),
        pytest.param({"actuators": 3}, 1, False, id="no hands"),
        pytest.param({"quad": True}, 1, False, id="quad"),
        pytest.param({"hex": "0813"}, 1, False, id="another hex"),
    ],
)
def test_a_mech_with_hands_lifts_a_tenth_of_its_weight_from_its_own_hex(tabletop, build, tons, may_lift):
    battle, *_ = duel(tabletop, build, cargo=crates(tons))
    assert chores(battle) == ({"lift"} if may_lift else set())


@pytest.mark.parametrize(("heat", "tons", "may_lift"), [(19, 10, True), (19, 11, False), (18, 6, False)])
def test_hot_myomer_doubles_the_load(tabletop, heat, tons, may_lift):
    battle, blue, _ = duel(tabletop, MYOMER, cargo=crates(tons))
    blue.heat = heat  # of which ten are shed first
    assert ("lift" in chores(battle)) == may_lift


def test_a_damaged_hand_lifts_nothing(tabletop):
    battle, blue, _ = duel(tabletop, cargo=crates(1))
    cripple(blue, LA, Part.HAND)
    assert chores(battle) == set()


def test_one_item_is_lifted_a_turn_and_the_limit_counts_them_all(tabletop):
    battle, blue, _ = duel(tabletop, cargo=crates(2, 3, 1))
    for carried in (2, 5):
        assert "lift" in chores(battle)
        play(battle, "lift", "confirm")
        assert (blue.cargo_tons, question(battle)) == (carried, "destination")
    assert chores(battle) == {"unload"}


def test_cargo_is_unloaded_whole_where_the_move_ends(tabletop):
    battle, mech = laden(tabletop, 2, 3)
    move(battle, "0809", "run_n")
    assert chores(battle) == {"unload"}
    play(battle, "unload", "decline", "confirm")
    assert (lying_in(battle), mech.cargo_tons) == ([None, "0809"], 2)


@pytest.mark.parametrize(("asked", "answers"), [("target", (1,)), ("blow_target", (1, "punch_left"))])
def test_nothing_is_lifted_in_a_turn_with_an_attack(tabletop, asked, answers):
    battle, *_ = duel(tabletop, {"right_torso": [LASER]}, distance=1, cargo=crates(1))
    play_defaults_until(battle, asked)
    script(battle, FAIL)
    play(battle, *answers)
    assert (chores(battle), len(seen(battle, "fired", "roll") + seen(battle, "struck", "roll"))) == (set(), 1)


def test_p14_a_sprinter_has_no_attack_to_give_up_for_cargo(tabletop):
    battle, _ = laden(tabletop, 1)
    play(battle, "sprint")
    move(battle, "0811", "run_n")
    assert chores(battle) == set()


def test_cargo_slows_no_move(tabletop):
    battle, _ = laden(tabletop, 5, **jets(3))
    assert [farthest(battle, manner) for manner in ("walk_n", "run_n", "jump_n")] == [4, 6, 3]


@pytest.mark.parametrize(
    ("location", "weapon", "may_fire"),
    [
        ("left_arm", LASER, False),
        ("center_torso", LASER, False),
        ("center_torso", f"{LASER} (R)", True),
        ("head", LASER, True),
        ("left_leg", LASER, True),
    ],
)
def test_cargo_blocks_the_arms_and_the_front_of_the_torso(tabletop, location, weapon, may_fire):
    build = {"built_in": {"head": ["Life Support", "Sensors", "Cockpit", "Sensors", "Life Support"]}}
    build |= {location: [weapon], "facing": "S" if "(R)" in weapon else "N"}
    battle, *_ = duel(tabletop, build, cargo=crates(1))
    load_up(battle)
    asked = set()
    while battle.round == 1:
        asked.add(question(battle))
        battle.step(battle.default_action())
    assert ("target" in asked) == may_fire


def test_cargo_leaves_only_kicks_and_charges(tabletop):
    battle, *_ = duel(tabletop, distance=1, first=1, cargo=crates(1))
    load_up(battle)
    play(battle, "0811", "stand_still")
    assert 1 in offered(battle)
    while (question(battle), battle.acting_unit) != ("blow_target", 0):
        battle.step(battle.default_action())
    play(battle, 1)
    assert offered(battle) - {"hold"} == {"kick_left", "kick_right"}


def test_dropping_costs_one_mp_of_a_walk_or_a_run_and_breaks_each_item_on_1_to_3(tabletop):
    battle, mech = laden(tabletop, 1, 1, **jets(2))
    with rolling(battle, 3, 4):
        play(battle, "drop_cargo")
    assert (lying_in(battle), mech.cargo_tons) == ([None, HOME], 0)
    assert [farthest(battle, manner) for manner in ("walk_n", "run_n", "jump_n")] == [3, 5, None]
    assert "stand_still" not in manners(battle, HOME)


def test_a_mech_may_drop_cargo_with_its_only_mp_and_still_attack(tabletop):
    battle, *_ = duel(tabletop, {"walk": 1, "left_arm": [LASER]}, first=1, cargo=crates(1))
    load_up(battle)
    play(battle, "0809", "stand_still", "drop_cargo", HOME, "walk_n")
    assert (question(battle), battle.acting_unit) == ("target", 0)


def test_a_lost_hand_drops_everything_as_the_phase_ends(tabletop):
    battle, blue, _ = duel(tabletop, cargo=crates(1, 1))
    load_up(battle)
    cripple(blue, LA, Part.HAND)
    play(battle, HOME, "stand_still")
    assert blue.cargo_tons == 2
    script(battle, 6, 1)
    play(battle, "0809", "stand_still")
    assert (blue.cargo_tons, lying_in(battle)) == (0, [HOME, None])


@pytest.mark.parametrize(
    ("location", "rear", "left"),
    [(LA, False, 1), (CT, False, 1), (LT, False, 1), (RT, True, 5), (LL, False, 5), (HD, False, 5)],
)
def test_each_point_on_an_arm_or_the_front_of_a_torso_destroys_an_item(tabletop, location, rear, left):
    battle, blue, _ = duel(tabletop, cargo=crates(3, 1, 1))
    load_up(battle)
    hit(battle, location, 2, rear=rear)
    assert (blue.cargo_tons, battle.stats()[0]["damage_taken"]) == (left, 2)


@pytest.mark.parametrize(
    "landing",
    [
        pytest.param(two(5), id="on a leg"),
        pytest.param(two(7), id="on the chest"),
    ],
)
def test_each_point_of_a_fall_destroys_an_item(tabletop, landing):
    battle, mech = laden(tabletop, *[1] * 10, hexes=lane(0, "rubble:1"), **MYOMER)
    with rolling(battle, FAIL, *tumble(groups=0), landing):
        move(battle, "0811", "walk_n")
    assert mech.cargo_tons == 10 - 5


def test_ruling_cargo_is_lost_with_its_carrier(tabletop):
    battle, blue, _ = duel(tabletop, cargo=crates(1, 1))
    load_up(battle)
    cripple(blue, CT, *[Part.ENGINE] * 3)
    finish_round(battle)
    assert (seen(battle, "cargo_lost", "tons"), lying_in(battle)) == ([1, 1], [None, None])


@pytest.mark.parametrize(("roll", "carried"), [(7, 1), (6, 0)])
def test_claws_take_a_roll_at_two_more_or_crush_the_item(tabletop, roll, carried):
    battle, blue, _ = duel(tabletop, CLAWS, cargo=crates(1))
    assert chores(battle) == {"lift"}
    script(battle, two(roll))
    play(battle, "lift", "confirm")
    assert (rolls(battle), blue.cargo_tons, blue.prone) == ([(Hazard.LIFTING, 7)], carried, False)
    assert lying_in(battle) == [None]
