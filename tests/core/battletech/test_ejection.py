"""Ejection, by choice and automatically (p. 81)."""

import pytest

from mechgym.core.battletech.damage.resolution import critical_hit, set_off_bin, take_hit
from mechgym.core.battletech.special.ejection import eject
from mechgym.core.battletech.terms import Fate
from tests.core.battletech.duels import HD, loaded, rolling, seen
from tests.core.battletech.firefights import at, finish_turn, is_asked
from tests.core.battletech.special_cases import SEVENS, hex_of, named, order, prepared
from tests.core.battletech.tabletop import offered, play, script, two

HOME, BEHIND, FRIEND, ENEMY = "0812", "0813", "0116", "0809"
COCKPIT_SLOT = 2
ARMED = {"right_torso": loaded("AC/20")}
SKIN = ["ejection", "skin_of_the_teeth"]
FULL_HEAD = {"lines": {"ejection": "Full Head Ejection System"}}
TORSO_MOUNTED = {
    "lines": {"cockpit": "Torso-Mounted Cockpit"},
    "built_in": {"head": ["Sensors"] * 2},
    "center_torso": ["Cockpit", "Sensors"],
    "left_torso": ["Life Support"],
    "right_torso": ["Life Support"],
}


def manned(tabletop, build=None, hexes=None, rules=("ejection",), **settings):
    """Blue's first 'Mech has been selected to move. A friend keeps the battle going."""
    blues = [at(HOME, piloting=5) | (build or {}), at(FRIEND)]
    battle = prepared(tabletop, blues, [at(ENEMY, "Medium Laser")], hexes, optional_rules=list(rules), **settings)
    play(battle, 0)
    return battle, battle.state.mechs[0]


def number_to_eject(battle):
    with rolling(battle, two(12)):
        eject(battle.state, 0, False)
    return seen(battle, "piloting_roll", "needed")[0]


@pytest.mark.parametrize(
    ("terrain", "modifier"),
    {
        **{"": -2, "water:1": -1, "snow:2": -2, "rough:1": 0, "rubble:1": 0, "woods:1": 2, "jungle:1": 2},
        **{"woods:2": 3, "jungle:2": 3, "building:2;bldg_elev:4": 4},
    }.items(),
)
def test_the_hex_behind_it_modifies_the_roll(tabletop, terrain, modifier):
    battle, _ = manned(tabletop, hexes={BEHIND: terrain}, weather={"temperature": 0})
    assert number_to_eject(battle) == 5 + modifier
    assert named(battle, seen(battle, "ejected", "hex")[0]) == BEHIND


@pytest.mark.parametrize(
    ("weather", "modifier"),
    [
        ({"snowfall": "heavy", "temperature": 0}, 2),
        ({"wind": "strong_gale"}, 2),
        ({"rain": "torrential"}, 2),
        ({"wind": "storm"}, 3),
    ],
)
def test_foul_weather_modifies_the_roll(tabletop, weather, modifier):
    battle, _ = manned(tabletop, hexes={BEHIND: "rough:1"}, weather=weather)
    assert number_to_eject(battle) == 5 + modifier


@pytest.mark.parametrize(("state", "modifier"), [("prone", 5), ("unconscious", 3)])
def test_being_prone_or_unconscious_modifies_the_roll(tabletop, state, modifier):
    battle, mech = manned(tabletop)
    setattr(mech, state, True)
    assert number_to_eject(battle) == 5 - 2 + modifier


@pytest.mark.parametrize("structure", ["Standard", "Reinforced"])
def test_each_point_of_head_structure_lost_adds_one(tabletop, structure):
    battle, mech = manned(tabletop, {"lines": {"structure": structure}})
    mech.sections[HD].structure //= 3
    assert number_to_eject(battle) == 5 - 2 + 2


@pytest.mark.parametrize(("roll", "wounds"), [(8, 0), (7, 0), (6, 1), (5, 1), (2, 3)])
def test_a_failure_wounds_by_half_its_margin(tabletop, roll, wounds):
    battle, mech = manned(tabletop, hexes={BEHIND: "woods:2"})
    order(battle, "destination", "abandon", rolls=[two(roll)])
    assert (mech.is_abandoned, mech.wounds) == (True, wounds)


def test_an_abandoned_mech_holds_its_hex_but_counts_as_lost_and_is_not_fired_at(tabletop):
    battle, _ = manned(tabletop, {"hex": "0810"})
    play(battle, "abandon")
    assert is_asked(battle, "destination", 2)
    assert "0810" not in offered(battle)
    assert not is_asked(battle, "target", 2) or 0 not in offered(battle)
    finish_turn(battle)
    assert (hex_of(battle, 0), battle.stats()[0]["alive"]) == ("0810", False)
    assert not is_asked(battle, "destination", 0)


def test_a_side_whose_last_warrior_ejects_has_lost(tabletop):
    battle = prepared(tabletop, [at(HOME)], [at(ENEMY)], optional_rules="ejection")
    play(battle, "abandon")
    finish_turn(battle)
    assert (battle.cause, battle.returns[1]) == ("last_standing", 1)


@pytest.mark.parametrize(
    "changes",
    [{"rules": ()}, {"build": TORSO_MOUNTED}, {"build": FULL_HEAD}, {"hexes": {HOME: "water:2"}}],
    ids=["without the rule", "torso-mounted cockpit", "full-head system", "under water"],
)
def test_who_cannot_eject(tabletop, changes):
    battle, _ = manned(tabletop, **changes)
    assert "abandon" not in offered(battle)


def test_it_takes_the_place_of_the_whole_move(tabletop):
    battle, _ = manned(tabletop, rules=["ejection", "sprinting"])
    play(battle, "sprint")
    assert "abandon" not in offered(battle)


@pytest.mark.parametrize(("state", "is_able"), [("prone", True), ("shut_down", True), ("unconscious", False)])
def test_a_conscious_warrior_may_leave_a_mech_that_is_prone_or_shut_down(tabletop, state, is_able):
    battle = prepared(tabletop, [at(HOME), at(FRIEND)], [at(ENEMY)], optional_rules="ejection")
    setattr(battle.state.mechs[0], state, True)
    play(battle, 0)
    assert (battle.acting_unit == 0) == is_able
    play(battle, "abandon")
    assert battle.state.mechs[0].is_abandoned == is_able


@pytest.mark.parametrize(("is_on", "wounds"), [(True, 2), (False, 6)])
def test_an_explosion_ejects_the_warrior_with_two_wounds_unless_that_is_off(tabletop, is_on, wounds):
    battle, mech = manned(tabletop, ARMED | {"keys": {"auto_eject": is_on}})
    script(battle, SEVENS)
    set_off_bin(battle.state, 0, 0)
    assert (mech.is_abandoned, mech.wounds) == (is_on, wounds)
    assert mech.fate != Fate.ALIVE
    assert seen(battle, "piloting_roll", "needed") == [5 - 2 + 1] * is_on


def test_an_unconscious_warrior_is_ejected_too(tabletop):
    battle, mech = manned(tabletop, ARMED)
    mech.unconscious = True
    script(battle, SEVENS)
    set_off_bin(battle.state, 0, 0)
    assert seen(battle, "piloting_roll", "needed") == [5 - 2 + 1 + 3]


def test_automatic_ejection_is_switched_in_the_end_phase(tabletop):
    battle, mech = manned(tabletop, assist=False)
    order(battle, "auto_eject", "confirm", unit=0)
    assert not mech.auto_ejects


@pytest.mark.parametrize("wounds", [0, 3])
def test_example_by_the_skin_of_the_teeth_a_warrior_leaves_a_lost_head_with_five_wounds(tabletop, wounds):
    battle, mech = manned(tabletop, rules=SKIN)
    mech.wounds = wounds
    script(battle, SEVENS)
    take_hit(battle.state, 0, HD, 15, False, False)
    assert (mech.fate, mech.is_abandoned, mech.wounds) == (Fate.HEAD, True, 5)


def test_by_the_skin_of_the_teeth_the_landing_may_still_kill(tabletop):
    battle, mech = manned(tabletop, hexes={BEHIND: "woods:2"}, rules=SKIN)
    script(battle, SEVENS)
    take_hit(battle.state, 0, HD, 15, False, False)
    assert mech.wounds == 6


@pytest.mark.parametrize(("build", "rules"), [({}, ["ejection"]), ({"keys": {"auto_eject": False}}, SKIN)])
def test_a_lost_head_kills_without_that_option_or_with_the_seat_off(tabletop, build, rules):
    battle, mech = manned(tabletop, build, rules=rules)
    script(battle, SEVENS)
    take_hit(battle.state, 0, HD, 15, False, False)
    assert (mech.is_abandoned, mech.wounds) == (False, 6)


def test_nobody_escapes_a_cockpit_critical(tabletop):
    battle, mech = manned(tabletop, rules=SKIN)
    critical_hit(battle.state, 0, HD, COCKPIT_SLOT)
    assert (mech.is_abandoned, mech.wounds) == (False, 6)
