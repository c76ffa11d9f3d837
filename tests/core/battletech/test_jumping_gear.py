"""Improved jets, partial wings, jump boosters and UMUs (pp. 14, 19-20, 50, 116-117)."""

import pytest

from mechgym.core.battletech.fire.to_hit import attacker_movement_modifier, evasion_of
from mechgym.core.battletech.terms import Hazard, Part
from tests.core.battletech.duels import LL, LT, RT, cripple, duel, rolling
from tests.core.battletech.manoeuvres import HOME, PASS, jets, lane, lying, move, rolls, solo, where
from tests.core.battletech.marches import RUNWAY, farthest, hexes_offered, hot, options_to_reach
from tests.core.battletech.tabletop import offered, play

IMPROVED_JETS = dict.fromkeys(("left_torso", "right_torso"), ["Improved Jump Jet"] * 10)
BOOSTERS = dict.fromkeys(("left_leg", "right_leg"), ["MechanicalJumpBooster:SIZE:3.0"] * 2)
UMUS = {"left_torso": ["UMU"] * 3}
DEEP = "water:2"


def winged(count, **build):
    return {torso: ["ISPartialWing"] * 4 + held for torso, held in jets(count).items()} | build


def hits(location, *parts):
    return lambda _, mech: cripple(mech, location, *parts)


def north(hexes):
    return f"08{12 - hexes:02}"


@pytest.mark.parametrize(
    ("build", "hexes", "heat"),
    [
        *((IMPROVED_JETS, hexes, heat) for hexes, heat in ((1, 3), (6, 3), (7, 4), (10, 5))),
        *((winged(5), hexes, heat) for hexes, heat in ((2, 3), (6, 4), (7, 5))),
        (BOOSTERS, 3, 0),
    ],
)
def test_the_heat_of_a_jump(tabletop, build, hexes, heat):
    battle, mech = solo(tabletop, RUNWAY, **build)
    move(battle, north(hexes), "jump_n")
    assert mech.turn.heat == heat


@pytest.mark.parametrize(
    ("build", "prepare", "hexes"),
    [
        pytest.param(IMPROVED_JETS, None, 10, id="one MP to a jet of two slots"),
        pytest.param(IMPROVED_JETS, hits(LT, Part.JUMP_JET, Part.JUMP_JET), 9, id="two hits on one jet"),
        pytest.param(winged(3, tons=55), None, 5, id="a medium 'Mech's wing"),
        pytest.param(winged(3, tons=60), None, 4, id="a heavy 'Mech's wing"),
        pytest.param(winged(3), hits(LT, Part.PARTIAL_WING), 4, id="one hit on a wing"),
        pytest.param(winged(3), hits(LT, *[Part.PARTIAL_WING] * 3), 3, id="three hits on a wing"),
        pytest.param(winged(1), hits(RT, Part.JUMP_JET), None, id="a wing with no jet left"),
        pytest.param(BOOSTERS, None, 3, id="boosters"),
        pytest.param(BOOSTERS, hits(LL, Part.JUMP_BOOSTER), None, id="one hit on boosters"),
        pytest.param(UMUS, None, None, id="UMUs on land"),
    ],
)
def test_the_length_of_a_jump(tabletop, build, prepare, hexes):
    battle, _ = solo(tabletop, RUNWAY, prepare, walk=1, **build)
    assert farthest(battle, "jump_n") == hexes


def test_a_wing_adds_to_the_height_that_a_jump_clears(tabletop):
    battle, _ = solo(tabletop, lane(0, 3, 4), **winged(1))
    assert hexes_offered(battle) == {HOME, "0811"}


def test_p19_boosters_land_with_the_facing_that_they_left_with(tabletop):
    battle, mech = solo(tabletop, RUNWAY, walk=1, facing="SE", **BOOSTERS)
    assert options_to_reach(battle, "0809") == {"jump_se"}
    play(battle, "0809")
    assert (where(battle), evasion_of(mech)) == (("0809", "SE"), 2)


def test_p19_boosters_jump_up_and_over_but_not_down(tabletop):
    battle, _ = solo(tabletop, lane(0, 3, -1, 0), walk=0, **BOOSTERS)
    assert hexes_offered(battle) == {HOME, "0811", "0809"}


@pytest.mark.parametrize(
    ("grounds", "hexes"), [(("water:1", 0, 0, 0), 3), ((DEEP, 0, 0, 0), 3), (("water:4",) * 5, 3), (("water:4", 0), 0)]
)
def test_p19_boosters_have_all_their_mp_under_water_and_rise_from_its_bed(tabletop, grounds, hexes):
    battle, _ = solo(tabletop, lane(*grounds), walk=1, **BOOSTERS)
    assert farthest(battle, "jump_n") == hexes


def test_p19_a_mech_with_jets_and_boosters_uses_one_or_the_other(tabletop):
    battle, mech = solo(tabletop, RUNWAY, walk=1, **BOOSTERS | jets(2))
    assert (farthest(battle, "jump_n"), farthest(battle, "jump_s")) == (2, 2)
    play(battle, "use_boosters")
    assert (farthest(battle, "jump_n"), farthest(battle, "jump_s")) == (3, None)
    move(battle, "0810", "jump_n")
    assert mech.turn.heat == 0


@pytest.mark.parametrize(("build", "may_leap"), [(jets(3), True), (BOOSTERS, False)])
def test_p19_boosters_make_no_death_from_above(tabletop, build, may_leap):
    battle, *_ = duel(tabletop, build | {"walk": 1}, first=1)
    play(battle, "0809", "stand_still")
    assert (1 in offered(battle)) == may_leap


def test_p20_umus_move_a_hex_an_mp_with_no_roll_for_one_heat_and_count_as_a_jump(tabletop):
    battle, mech = solo(tabletop, lane(DEEP, "water:3", DEEP, "water:5", DEEP), hot(5), **UMUS)
    assert farthest(battle, "jump_s") == 3
    with rolling(battle):
        move(battle, "0809", "jump_s")
    assert (mech.turn.heat, attacker_movement_modifier(mech.turn.mode), evasion_of(mech)) == (1, 3, 2)


@pytest.mark.parametrize(
    ("grounds", "prepare", "hexes"),
    [
        pytest.param((DEEP, DEEP, 0), None, 1, id="not onto land"),
        pytest.param((DEEP, "water:1", DEEP), None, 0, id="not through shallows"),
        pytest.param(("water:1", DEEP), None, None, id="not from shallows"),
        pytest.param((DEEP,) * 4, hits(LT, Part.UMU), 2, id="p48 one MP less for a hit"),
    ],
)
def test_p117_umus_work_only_in_water_that_covers_the_mech(tabletop, grounds, prepare, hexes):
    battle, _ = solo(tabletop, lane(*grounds), prepare, **UMUS)
    assert farthest(battle, "jump_n") == hexes


def test_p20_umus_are_only_for_a_mech_that_began_the_turn_standing(tabletop):
    battle, _ = solo(tabletop, lane(DEEP, DEEP), lying, walk=6, **UMUS)
    with rolling(battle, PASS):
        play(battle, "stand_walking")
    assert (farthest(battle, "walk_n"), farthest(battle, "jump_n")) == (1, None)


@pytest.mark.parametrize(("build", "ground"), [(BOOSTERS, 0), (UMUS, DEEP)])
def test_ruling_any_kind_of_jump_strains_a_damaged_leg(tabletop, build, ground):
    battle, _ = solo(tabletop, lane(ground, ground), hits(LL, Part.FOOT), **build)
    with rolling(battle, PASS):
        move(battle, "0811", "jump_n")
    assert rolls(battle) == [(Hazard.LANDING_DAMAGED, 6)]
