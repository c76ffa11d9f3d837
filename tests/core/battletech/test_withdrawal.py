"""Crippling damage, forced withdrawal and broken morale (p. 81)."""

import pytest

from mechgym.core.battletech.special.withdrawal import is_crippled
from mechgym.core.battletech.terms import Fate, Part, Step
from tests.core.battletech.duels import CT, HD, LA, LL, LT, RA, RL, RT, cripple, loaded, mounted, seen, tear_off
from tests.core.battletech.firefights import at, finish_turn, is_asked, number
from tests.core.battletech.special_cases import order, prepared
from tests.core.battletech.tabletop import happened, offered, play
from tests.core.scripting import resume_with

HOME, ENEMY = "0812", "0809"


def fielded(tabletop, build=None, enemy=ENEMY, rules=(), **settings):
    rules = ["forced_withdrawal", *rules]
    blue = at(HOME, "Medium Laser") | (build or {})
    battle = prepared(tabletop, [blue], [at(enemy)], optional_rules=rules, **settings)
    return battle, battle.state.mechs[0]


def withdrawing(tabletop, *args, **settings):
    """At its move in the second turn."""
    battle, mech = fielded(tabletop, *args, **settings)
    mech.wounds = mech.wounds_rolled = 4
    finish_turn(battle)
    assert is_asked(battle, "destination")
    return battle, mech


@pytest.mark.parametrize(("wounds", "expected"), [(3, False), (4, True)])
def test_four_wounds_cripple(tabletop, wounds, expected):
    _, mech = fielded(tabletop)
    mech.wounds = wounds
    assert is_crippled(mech) == expected


@pytest.mark.parametrize(
    ("location", "parts", "expected"),
    [
        (HD, [Part.SENSORS], False),
        (HD, [Part.SENSORS] * 2, True),
        (CT, [Part.ENGINE], False),
        (CT, [Part.GYRO] * 2, False),
        (CT, [Part.ENGINE, Part.GYRO], True),
        (CT, [Part.ENGINE] * 2, True),
    ],
)
def test_which_critical_hits_cripple(tabletop, location, parts, expected):
    _, mech = fielded(tabletop)
    cripple(mech, location, *parts)
    assert is_crippled(mech) == expected


@pytest.mark.parametrize(("locations", "expected"), [([LT], True), ([LA, RA], False), ([LA, RA, LL], True)])
def test_a_lost_side_torso_or_three_lost_limbs_cripple(tabletop, locations, expected):
    battle, mech = fielded(tabletop)
    tear_off(battle, *locations)
    assert is_crippled(mech) == expected


@pytest.mark.parametrize(
    ("bare", "armoured", "expected"),
    [
        ([LA, LL], [], False),
        ([LA, LL], [RL], True),
        ([CT, HD, LA, RA], [], False),
        ([CT, RT], [], True),
        ([CT], [LT, RT], False),
    ],
)
def test_structure_damage_cripples_in_three_limbs_or_two_torsos_bare_in_front(tabletop, bare, armoured, expected):
    _, mech = fielded(tabletop)
    for location in bare + armoured:
        mech.sections[location].structure -= 1
        mech.sections[location].armor *= location in armoured
    assert is_crippled(mech) == expected


@pytest.mark.parametrize(
    ("lost", "left", "expected"),
    [
        ("Medium Laser", [], True),
        ("Medium Laser", ["Small Laser", "Flamer"], True),
        ("Medium Laser", ["Small Laser"] * 2, False),
        ("Medium Laser", ["Clan ER Small Laser"], False),
        ("Small Laser", ["Small Laser"], False),
    ],
)
def test_it_is_disarmed_with_no_reach_beyond_five_and_no_more_than_five_damage(tabletop, lost, left, expected):
    _, mech = fielded(tabletop, {"right_torso": mounted(lost), "left_torso": mounted(*left)})
    cripple(mech, RT, Part.WEAPON)
    assert is_crippled(mech) == expected


@pytest.mark.parametrize(("weapon", "expected"), [("AC/5", True), ("AC/2", False)])
def test_empty_bins_disarm_one_that_began_with_five_damage(tabletop, weapon, expected):
    _, mech = fielded(tabletop, {"right_torso": loaded(weapon)})
    assert not is_crippled(mech)
    mech.bins[0].shots = 0
    assert is_crippled(mech) == expected


def test_it_must_end_its_move_nearer_to_its_edge_and_may_back_away(tabletop):
    battle, _ = withdrawing(tabletop)
    assert len(happened(battle, "crippled", 0)) == 1
    assert all(pick.isdigit() and pick[2:] > HOME[2:] for pick in offered(battle))
    play(battle, "0813")
    assert "walk_n" in offered(battle)


def test_it_must_try_to_stand(tabletop):
    battle, mech = withdrawing(tabletop)
    mech.prone = True
    resume_with(battle, Step.MOVE, 0)
    assert offered(battle) == {"stand_walking", "stand_running"}


def test_without_the_rule_nobody_withdraws(tabletop):
    battle = prepared(tabletop, [at(HOME)], [at(ENEMY)])
    battle.state.mechs[0].wounds = battle.state.mechs[0].wounds_rolled = 4
    finish_turn(battle)
    assert not battle.state.mechs[0].is_withdrawing


def test_it_leaves_by_its_own_edge_alive_and_the_field_is_lost(tabletop):
    battle, mech = withdrawing(tabletop, {"hex": "0816"})
    play(battle, "leave")
    finish_turn(battle, 2)
    assert (mech.fate, battle.stats()[0]["alive"], battle.returns[1]) == (Fate.WITHDREW, True, 1)


def test_one_that_is_not_crippled_may_not_leave(tabletop):
    battle, _ = fielded(tabletop, {"hex": "0817"})
    assert "leave" not in offered(battle)


@pytest.mark.parametrize(("rules", "modifier"), [((), 0), (["broken_morale"], 3)])
def test_broken_morale_adds_three_to_its_weapons_and_its_blows(tabletop, rules, modifier):
    battle, mech = fielded(tabletop, {"piloting": 5}, "0811", rules)
    mech.is_withdrawing = True
    assert number(battle) == 4 + modifier
    order(battle, "blow_target", 1, "kick_left", unit=0)
    finish_turn(battle)
    assert seen(battle, "struck", "needed") == [5 - 2 + modifier]


@pytest.mark.parametrize(
    ("is_disarmed", "legs", "fate"),
    [(True, [LL, RL], Fate.DISARMED), (False, [LL, RL], Fate.ALIVE), (True, [], Fate.ALIVE)],
)
def test_with_no_weapon_and_no_way_to_move_it_is_destroyed(tabletop, is_disarmed, legs, fate):
    battle, mech = fielded(tabletop)
    cripple(mech, RT, *[Part.WEAPON] * is_disarmed)
    tear_off(battle, *legs)
    mech.prone = bool(legs)
    finish_turn(battle)
    assert mech.fate == fate
