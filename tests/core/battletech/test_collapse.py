"""A building comes down (pp. 73-74)."""

import pytest

from mechgym.core.battletech.fire.engagements import has_sight
from mechgym.core.battletech.terms import Direction, Hazard, Step
from mechgym.core.battletech.urban.structures import weaken
from mechgym.core.scene import Ground
from tests.core.battletech.brawls import BEYOND, HIT, MISS, SEVENS, THERE, falls, hits_on, piloting
from tests.core.battletech.duels import BLUE, CT, HOME, RED, RT, ahead, finish_round, loaded, seen
from tests.core.battletech.firefights import answer, at, firefight
from tests.core.battletech.manoeuvres import CHEST, PASS, is_moving, jets, lane, ring, solo, tumble
from tests.core.battletech.observing import of_hex, of_units
from tests.core.battletech.tabletop import dice_left, play, script
from tests.core.battletech.townscape import (
    HEAVY,
    ROLLED,
    building,
    cf_of,
    collapsed,
    go,
    go_to_storey,
    index_of,
    lodge,
    spot_of,
    tile_of,
)
from tests.core.scripting import resume_with


def demolish(battle, *labels):
    """And go on with blue's move."""
    for label in labels:
        weaken(battle.state, index_of(label), 150)
    resume_with(battle, Step.MOVE, BLUE)


def bombard(battle, label, *rolls):
    """With blue's one weapon, from so near that it cannot miss."""
    script(battle, *rolls, SEVENS)
    answer(battle, "weapon_target", label)
    finish_round(battle)


@pytest.mark.parametrize(("tons", "fallen"), [(40, []), (45, [(2, 15)])])
def test_a_roof_bears_as_many_tons_as_its_cf(tabletop, tons, fallen):
    battle, _ = solo(tabletop, lane(0, building()), tons=tons, walk=2, **jets(2))
    go(battle, THERE, "jump_n")
    assert (falls(battle, BLUE), collapsed(battle)) == (fallen, [THERE] * len(fallen))


def test_an_upper_floor_must_bear_a_mech_after_the_damage_of_its_entry(tabletop):
    battle, _ = solo(tabletop, lane(1, building(height=4)), tons=40, armor=30)
    go(battle, THERE, "walk_n", PASS)
    assert hits_on(battle, BLUE) == [5, 5, 2, 5, 3]  # three levels of CF 40, and then a fall of one
    assert spot_of(battle) == (THERE, 0)


def test_a_ground_floor_bears_any_weight(tabletop):
    battle, _ = solo(tabletop, lane(0, building(height=3)), tons=100, walk=3)
    go(battle, THERE, "walk_n")
    assert (collapsed(battle), cf_of(battle, THERE)) == ([], 30)


def test_a_building_falls_whole_once_more_than_half_its_hexes_have(tabletop):
    row = [ahead(step) for step in range(2, 6)]
    battle, _ = solo(tabletop, dict.fromkeys(row, building()) | {ahead(6): building(HEAVY)}, walk=1)
    demolish(battle, *row[:2])
    assert sorted(collapsed(battle)) == sorted(row[:2])
    demolish(battle, row[2])
    assert (sorted(collapsed(battle)), cf_of(battle, ahead(6))) == (sorted(row), 90)


@pytest.mark.parametrize(("storey", "damage", "location"), [(0, 11, RT), (1, 7, RT), (2, 4, RT), (3, 4, CT)])
def test_damage_goes_by_the_levels_overhead_and_indoors_by_the_punch_table(tabletop, storey, damage, location):
    hexes = lane(building(cf=35, height=3))
    battle, _ = solo(tabletop, hexes, lambda battle, _: lodge(battle, BLUE, HOME, storey), tons=30, walk=1)
    script(battle, 4, SEVENS)
    demolish(battle, HOME)
    fall = 3 * (storey + 1) if storey > 0 else 0
    assert (sum(hits_on(battle, BLUE)), seen(battle, "hit", "location")[0]) == (damage + fall, location)


def test_an_attack_brings_a_building_down_as_the_phase_ends_with_the_cf_that_it_began_with(tabletop):
    blue, red = at(HOME, "AC/20", "Ammo AC/20"), at(THERE, "Medium Laser", armor=30)
    battle = firefight(tabletop, [blue], [red], {THERE: building(cf=20, height=10)})
    script(battle, SEVENS)
    answer(battle, "weapon_target", THERE)
    answer(battle, "weapon_target", BLUE, unit=RED)
    finish_round(battle)
    kinds = [event.kind for event in battle.events() if event.kind in ("fired", "collapsed")]
    assert (kinds, hits_on(battle, RED)) == (["fired", "fired", "collapsed"], [5] * 4)
    assert piloting(battle, RED) == [(Hazard.BATTERED, 6)]


def test_an_attack_that_leaves_too_little_cf_for_a_mech_upstairs_brings_it_down(tabletop):
    battle = firefight(tabletop, [at(HOME, "Medium Laser")], [at(THERE, tons=40)], {THERE: building()})
    lodge(battle, RED, THERE, 2)
    bombard(battle, THERE)
    assert (collapsed(battle), falls(battle, RED)) == ([THERE], [(2, 12)])


def test_damage_and_collapse_show_in_sight_observations_and_the_scene(tabletop):
    blue = {"hex": HOME, "right_torso": loaded("AC/20"), "sinks": 20}
    battle = firefight(tabletop, [blue], [at(ahead(3))], {THERE: building(), ahead(3): building(HEAVY)})

    def shown():
        tile, features = tile_of(battle, THERE), ("building", "cf", "rubble")
        return (tile.height, tile.strength, tile.ground), [round(of_hex(battle, THERE, name)) for name in features]

    assert shown() == ((2, 40, (Ground.MEDIUM_BUILDING,)), [2, 40, 0])
    assert of_units(battle, "shelter") == pytest.approx([0, 9])
    bombard(battle, THERE)
    assert shown() == ((2, 20, (Ground.MEDIUM_BUILDING, Ground.WEAKENED)), [2, 20, 0])
    assert not has_sight(battle.state, BLUE, RED)
    bombard(battle, THERE)
    assert shown() == ((0, 0, (Ground.RUBBLE,)), [0, 0, 1])
    assert has_sight(battle.state, BLUE, RED)


def test_the_rubble_of_a_building_is_crossed_as_rubble(tabletop):
    battle, mech = solo(tabletop, lane(0, building(HEAVY, height=5), 0), walk=3)
    demolish(battle, THERE)
    assert is_moving(battle)
    go(battle, BEYOND, "walk_n")
    assert (spot_of(battle), piloting(battle, BLUE), mech.totals.damage_taken) == ((BEYOND, 0), [(Hazard.RUBBLE, 5)], 0)


LOCUST, STINGER, ARCHER = 0, 1, 2
A, B, C, D, E = "0812", "0808", "1109", "1108", "1107"
PUNCHED_CHEST = 3
STANDING = [B, D, E, *(f"09{row:02}" for row in range(2, 9))]
RUINS = [f"10{row:02}" for row in range(1, 9)]


def diagram(tabletop, jumper_tons=20):
    """The example's building of eighteen hexes, once the Locust and the jumper have moved."""
    hexes = dict.fromkeys(STANDING + RUINS, building(height=3, basement=ROLLED))
    hexes |= {ahead(step): 2 for step in range(4)} | {B: building(cf=39, height=3)}
    hexes |= dict.fromkeys((D, E), building(cf=7, height=3, basement=ROLLED))
    blue = [tabletop.mech(A, "N", tons=20, walk=6), tabletop.mech("0805", "S", tons=jumper_tons, walk=3, **jets(3))]
    battle = tabletop.battle(blue, tabletop.mech(C, "N", tons=70, walk=6), hexes)
    for label in RUINS:
        weaken(battle.state, index_of(label), 40)
    play(battle, LOCUST)
    go_to_storey(battle, B, 2, "walk_n", PASS)
    assert (piloting(battle, LOCUST), cf_of(battle, B)) == ([(Hazard.BUILDING, 7)], 37)
    go_to_storey(battle, B, 3, "jump_s", SEVENS)
    return battle


@pytest.mark.parametrize("lands_on_locust", [True, False])
def test_example_of_a_collapse(tabletop, lands_on_locust):
    battle = diagram(tabletop)
    assert (spot_of(battle, LOCUST), spot_of(battle, STINGER), cf_of(battle, B)) == ((B, 2), (B, 3), 37)
    go_to_storey(battle, E, 0, "walk_n", PASS, PUNCHED_CHEST)
    assert (len(collapsed(battle)), hits_on(battle, ARCHER), dice_left(battle)) == (9, [3], 0)
    burials = [PUNCHED_CHEST, CHEST, PUNCHED_CHEST]
    script(battle, PASS, *burials, *tumble(2), HIT if lands_on_locust else MISS, SEVENS)
    play(battle, E)
    assert (len(collapsed(battle)), hits_on(battle, ARCHER)) == (18, [3, 3])
    assert piloting(battle, ARCHER) == [(Hazard.BUILDING, 6)] * 2
    assert seen(battle, "fell_onto", "needed") == [6]
    assert hits_on(battle, LOCUST) == [4, 5, 1] + [5, 1] * lands_on_locust
    assert (hits_on(battle, STINGER), falls(battle, STINGER)) == ([4, 5, 3], [(3, 8)])
    stays, leaves = (STINGER, LOCUST) if lands_on_locust else (LOCUST, STINGER)
    assert spot_of(battle, stays) == (B, 0)
    assert spot_of(battle, leaves)[0] in ring(B)
    if lands_on_locust:
        assert seen(battle, "hit", "rear", unit=LOCUST)[-2:] == [True, True]
        assert seen(battle, "fell", "direction", unit=STINGER) == [Direction.REAR]


def test_example_of_a_collapse_with_a_heavier_jumper(tabletop):
    battle = diagram(tabletop, jumper_tons=40)
    assert collapsed(battle)[len(RUINS) :] == [B]
    go_to_storey(battle, D, 0, "walk_n", PASS, SEVENS)
    assert len(collapsed(battle)) == 18
