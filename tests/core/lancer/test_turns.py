"""Activations, the pool of actions, and overcharge."""

import pytest

from tests.core.lancer.tabletop import (
    BLUE,
    GUN,
    HIT,
    MISS,
    body,
    conditions,
    field,
    harm_to,
    hexes_offered,
    mech,
    own_next_turn,
    pass_turn,
    red,
    shoot,
    turn_to,
    use,
)
from tests.core.scripting import happened, offered, play, script


def order_of_turns(battle, count):
    while len(happened(battle, "turn_began")) < count:
        battle.step(battle.default_action())
    return [body(battle, event.unit).side for event in battle.events() if event.kind == "turn_began"][:count]


@pytest.mark.parametrize(
    ("blues", "reds", "sides"),
    [(2, 2, [0, 1, 0, 1, 0, 1]), (3, 1, [0, 1, 0, 0, 1, 0, 0, 0]), (1, 2, [0, 1, 1, 0, 1, 1])],
)
def test_the_sides_alternate_and_whoever_went_last_does_not_begin_the_next_round(blues, reds, sides):
    battle = field([mech(f"020{n + 1}") for n in range(blues)], [mech(f"200{n + 1}") for n in range(reds)])
    assert order_of_turns(battle, len(sides)) == sides


def test_two_quick_actions_or_one_full_and_none_twice():
    battle = field(mech("1010", GUN, GUN), mech("1015"))
    assert {"weapon_1", "weapon_2", "barrage", "stabilize", "boost"} <= offered(battle)
    shoot(battle, MISS)
    assert offered(battle) & {"weapon_1", "weapon_2", "barrage", "stabilize", "boost"} == {"boost"}
    use(battle, "lock_on", red(battle))
    assert offered(battle) - hexes_offered(battle) == {"end_turn", "overcharge", "jump"}


def test_quick_tech_may_be_taken_twice_with_different_options():
    battle = field(mech("1010", systems=[{"actions": [{"cost": "invade", "effects": ["jammed"]}]}]), mech("1015"))
    use(battle, "invade", red(battle), MISS)
    assert offered(battle) & {"invade", "power_1", "lock_on", "scan"} == {"lock_on", "scan"}


def test_a_move_is_split_around_an_action():
    battle = field(mech("1010", GUN), mech("1020"))
    play(battle, "1013")
    shoot(battle, MISS)
    assert hexes_offered(battle) == {"1012", "1113", "1114", "1014", "0914", "0913"}


def test_overcharge_costs_1_then_1d3_then_1d6_then_1d6_and_4():
    battle = field(mech("1010", heat_cap=40), mech("1020"))
    for rolls in ([], [3], [5], [2], [6]):
        script(battle, *rolls)
        play(battle, "overcharge")
        assert "overcharge" not in offered(battle)
        own_next_turn(battle)
    assert [heat for _, _, heat in harm_to(battle, BLUE)] == [1, 3, 5, 6, 10]


def test_overcharge_gives_any_quick_action_even_one_already_taken():
    battle = field(mech("1010", GUN), mech("1015"))
    shoot(battle, MISS)
    play(battle, "overcharge")
    shoot(battle, MISS)
    assert ("weapon_1" in offered(battle), "lock_on" in offered(battle)) == (False, True)


def test_a_protocol_comes_only_before_all_else_and_once():
    system = {"actions": [{"cost": "protocol", "effects": ["overshield 3"]}]}
    battle = field(mech("1010", systems=[system]), mech("1020"))
    moved = battle.clone()
    play(moved, "1011")
    play(battle, "power_1")
    assert "power_1" not in offered(moved) | offered(battle)
    assert (body(battle, BLUE).overshield, "stabilize" in offered(battle)) == (3, True)


def test_a_condition_from_a_foes_turn_lasts_to_the_end_of_its_subjects_next():
    battle = field(mech("1010"), mech("1015"))
    use(battle, "invade", red(battle), HIT)
    turn_to(battle, red(battle))
    assert conditions(battle, red(battle)) == {"impaired", "slowed"}
    pass_turn(battle)
    assert conditions(battle, red(battle)) == set()


@pytest.mark.parametrize(
    ("until", "lasts"),
    [("this_turn", 0), ("users_next_start", 1), ("next_turn", 2), ("users_next_turn", 2), ("cleared", 4)],
)
def test_how_long_a_condition_from_its_own_turn_lasts(until, lasts):
    system = {"actions": [{"cost": "quick", "effects": [{"do": "invisible", "until": until}]}]}
    battle, seen = field(mech("1010", systems=[system]), mech("1020")), []
    play(battle, "power_1")
    for _ in range(4):
        pass_turn(battle)
        seen.append("invisible" in conditions(battle, BLUE))
    assert seen == [True] * lasts + [False] * (4 - lasts)


def test_the_last_working_mech_wins_though_the_other_pilot_lives():
    battle = field(mech("1010", GUN | {"damage": "10 kinetic"}), mech("1015", structure=1))
    shoot(battle, HIT)
    assert (battle.cause, battle.returns, battle.stats()[3]["presence"]) == ("defeat", (1, -1), "fielded")
