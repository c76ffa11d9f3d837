"""Displacement, domino effects and falls from above (pp. 55-57), each set off by blue's push."""

import pytest

from mechgym.core.battletech.terms import Direction, Fate, Hazard, Mode
from tests.core.battletech.brawls import (
    BEYOND,
    HIT,
    MISS,
    THERE,
    await_blow,
    falls,
    field,
    hexes_of,
    hits_on,
    piloting,
    play_on,
    strike,
)
from tests.core.battletech.duels import CT, HOME, LA, RED, ahead, seen
from tests.core.battletech.manoeuvres import CHEST, FAIL, PASS, beside, ring
from tests.core.battletech.tabletop import offered, play

THIRD, FOURTH = 2, 3
FARTHER = ahead(3)
FORWARD, BACKWARD = beside(BEYOND, "NE"), beside(BEYOND, "SW")  # of a 'Mech in BEYOND that faces north-east
FLANKS = [beside(BEYOND, "SE"), beside(BEYOND, "SW")]  # next to both THERE and BEYOND


def ledge(level):
    return dict.fromkeys((HOME, THERE), level)


@pytest.mark.parametrize(
    ("ground", "rolls", "fallen"),
    [
        (5, [(Hazard.DISPLACED, 5)], []),
        (2, [(Hazard.DISPLACED, 5)], []),
        (1, [], [(2, 15)]),
        (-1, [], [(4, 25)]),
        ((3, "water:1"), [(Hazard.DISPLACED, 5), (Hazard.WATER, 4)], []),
        ((3, "rubble:1"), [(Hazard.DISPLACED, 5), (Hazard.RUBBLE, 5)], []),
        ((1, "water:2"), [], [(4, 7 + 7)]),
    ],
)
def test_where_a_mech_is_pushed_from_level_3(tabletop, ground, rolls, fallen):
    battle, _, _ = field(tabletop, red={"armor": 30}, hexes=ledge(3) | {BEYOND: ground})
    strike(battle, "push", HIT)
    assert (hexes_of(battle), piloting(battle, RED), falls(battle, RED)) == ([THERE, BEYOND], rolls, fallen)


def test_a_mech_that_is_forced_off_the_board_is_destroyed(tabletop):
    battle, _, red = field(tabletop, {"hex": "0802"}, {"hex": "0801"})
    strike(battle, "push", HIT)
    assert (red.fate, hexes_of(battle)[0], battle.returns) == (Fate.OFF_BOARD, "0801", (1, -1))


@pytest.mark.parametrize("level", [-1, 0, 2])
@pytest.mark.parametrize(("roll", "fallen"), [(PASS, []), (FAIL, [(0, 5)])])
def test_a_mech_in_the_way_is_forced_on_and_falls_if_it_fails_its_roll(tabletop, level, roll, fallen):
    battle, _, _ = field(tabletop, others=[{"hex": BEYOND}], hexes={BEYOND: level, FARTHER: level})
    strike(battle, "push", HIT, roll)
    assert hexes_of(battle) == [THERE, BEYOND, FARTHER]
    assert (piloting(battle, THIRD), falls(battle, THIRD)) == ([(Hazard.DOMINO, 5)], fallen)


def test_the_last_of_a_chain_is_destroyed_if_it_has_nowhere_to_go(tabletop):
    battle, _, _ = field(tabletop, others=[{"hex": BEYOND}, {"hex": FARTHER}], hexes={ahead(4): 3})
    strike(battle, "push", HIT)
    assert (hexes_of(battle)[:3], battle.state.mechs[FOURTH].fate) == ([THERE, BEYOND, FARTHER], Fate.CRUSHED)


@pytest.mark.parametrize(("walk", "ways"), [(1, ["SW"]), (2, ["SW", "NE"])])
def test_p56_example_the_second_domino_dodges_back_or_with_2_mp_into_woods(tabletop, walk, ways):
    others = [{"hex": BEYOND}, {"hex": FARTHER, "facing": "NE", "walk": walk}]
    battle, _, _ = field(tabletop, others=others, hexes=ledge(1) | {beside(FARTHER, "NE"): "woods:1"})
    strike(battle, "push", HIT, until="dodge")
    assert offered(battle) == {beside(FARTHER, way) for way in ways} | {"decline"}
    play(battle, beside(FARTHER, "SW"))
    play_on(battle)
    assert hexes_of(battle) == [THERE, BEYOND, FARTHER, beside(FARTHER, "SW")]


def sidelong(tabletop, others=(), **turn):
    """The third 'Mech stands in the way, with its side to the push, and has moved in this manner."""
    battle, _, _ = field(tabletop, others=[{"hex": BEYOND, "facing": "NE", "walk": 2}, *others])
    await_blow(battle)
    for name, value in turn.items():
        setattr(battle.state.mechs[THIRD].turn, name, value)
    return battle


@pytest.mark.parametrize(
    ("others", "turn", "hexes"),
    [
        ([], {"mode": Mode.WALK, "mp_spent": 1}, {FORWARD, BACKWARD}),
        ([], {"mode": Mode.RUN, "mp_spent": 2}, {FORWARD}),
        ([{"hex": FORWARD}], {}, {BACKWARD}),
    ],
)
def test_where_a_mech_may_dodge_to_though_it_need_not(tabletop, others, turn, hexes):
    battle = sidelong(tabletop, others, **turn)
    strike(battle, "push", HIT, until="dodge")
    assert offered(battle) == hexes | {"decline"}
    play(battle, "decline")
    assert (hexes_of(battle)[THIRD], falls(battle, THIRD)) == (FARTHER, [])


@pytest.mark.parametrize(
    ("turn", "state", "roll", "prone"),
    [
        ({"mode": Mode.WALK, "mp_spent": 2}, None, PASS, False),
        ({"mode": Mode.JUMP, "mp_spent": 1}, None, PASS, False),
        ({}, None, FAIL, True),
        ({}, "prone", PASS, True),
        ({}, "shut_down", PASS, True),
    ],
)
def test_who_cannot_dodge(tabletop, turn, state, roll, prone):
    battle = sidelong(tabletop, **turn)
    if state:
        setattr(battle.state.mechs[THIRD], state, True)
    strike(battle, "push", HIT, roll)
    assert (hexes_of(battle)[THIRD], battle.state.mechs[THIRD].prone) == (FARTHER, prone)


def below(tabletop, hexes=None, others=(), red=None):
    """The third 'Mech stands three levels below red, where red will be pushed."""
    return field(tabletop, red=red, others=[{"hex": BEYOND}, *others], hexes=ledge(3) | (hexes or {}))[0]


def test_a_mech_that_falls_on_another_lands_on_its_back_and_drives_it_any_way(tabletop):
    """It strikes one level above the ground, having fallen two of its three."""
    battle = below(tabletop, {BEYOND: "woods:1"}, red={"armor": 30})
    strike(battle, "push", HIT, HIT, 1, 3, 4, 2)  # a 4 would drive it up the cliff, and is thrown again
    assert seen(battle, "fell_onto", "needed") == [7 + 1]
    assert seen(battle, "hit", "location", "damage", unit=THIRD) == [(LA, 5), (CT, 5)]
    assert seen(battle, "fell", "levels", "damage", "direction", unit=RED) == [(3, 20, Direction.REAR)]
    assert (hexes_of(battle), piloting(battle, THIRD)) == ([THERE, BEYOND, FORWARD], [(Hazard.DISPLACED, 7)])


def test_p74_example_a_stinger_falls_three_levels_on_a_prone_locust(tabletop):
    battle = below(tabletop, red={"tons": 20})
    await_blow(battle)
    locust = battle.state.mechs[THIRD]
    locust.prone, locust.turn.hexes_moved = True, 3
    strike(battle, "push", HIT, HIT, CHEST, CHEST, 1)
    assert seen(battle, "fell_onto", "needed") == [6]
    assert seen(battle, "hit", "damage", "rear", unit=THIRD) == [(5, True), (1, True)]
    assert (hits_on(battle, RED), hexes_of(battle)[THIRD]) == ([5, 3], FARTHER)


def test_a_mech_under_water_takes_half_from_a_fall_onto_it(tabletop):
    battle = below(tabletop, dict.fromkeys([BEYOND, FARTHER], "water:2"))
    strike(battle, "push", HIT, HIT)
    assert sum(hits_on(battle, THIRD)) == 5 * 4 // 2


@pytest.mark.parametrize(("dice", "hex"), [([3], FLANKS[0]), ([1, 4, 5], FLANKS[1])])
def test_a_mech_that_misses_falls_beside_the_other_as_near_to_its_ledge_as_it_can(tabletop, dice, hex):
    battle = below(tabletop, red={"armor": 30})
    strike(battle, "push", HIT, MISS, dice)
    assert (hexes_of(battle), falls(battle, RED), hits_on(battle, THIRD)) == ([THERE, hex, BEYOND], [(3, 20)], [])


def test_p74_example_a_miss_into_an_occupied_hex_is_a_domino_effect(tabletop):
    battle = below(tabletop, others=[{"hex": FLANKS[0], "facing": "SE"}], red={"armor": 30})
    strike(battle, "push", HIT, MISS, 3)
    assert hexes_of(battle) == [THERE, FLANKS[0], BEYOND, beside(FLANKS[0], "SE")]
    assert (piloting(battle, FOURTH), falls(battle, RED)) == ([(Hazard.DOMINO, 5)], [(3, 20)])


@pytest.mark.parametrize(("roll", "lost"), [(HIT, THIRD), (MISS, RED)])
def test_in_a_pit_whoever_has_no_hex_to_go_to_is_destroyed(tabletop, roll, lost):
    battle = below(tabletop, dict.fromkeys(ring(BEYOND), 6) | ledge(3), red={"armor": 30})
    strike(battle, "push", HIT, roll)
    assert [unit for unit, mech in enumerate(battle.state.mechs) if mech.fate == Fate.CRUSHED] == [lost]
