"""The seven sitreps, deployment, and rests between linked battles."""

import numpy as np
import pytest

import mechgym
from mechgym.core.lancer.casualties import destroy
from mechgym.core.lancer.terms import Downfall, Sitrep, Step
from mechgym.core.loading import load_scenario
from tests.core.lancer.tabletop import (
    BLUE,
    GUN,
    HIT,
    body,
    conditions,
    field,
    give,
    ground,
    lancer,
    mech,
    own_next_turn,
    pilot_of,
    red,
    shoot,
    turn_to,
    where,
)
from tests.core.scripting import dice_left, happened, offered, play, play_defaults_until, question, resume_with, script

ZONES = [ground(hexes, zone=number) for number, hexes in enumerate(("0505 0506", "0515", "1505", "1515"), 1)]
HOLD = ground("1010 1011 1012 1013 1014 1015", zone=1)
EXIT = ground("1015 1016 1017", zone="extraction")


def standing(hexes):
    return [mech(hex) for hex in hexes.split()]


def played_out(battle):
    while not battle.over:
        battle.step(battle.default_action())
    return battle.returns[0], battle.round


@pytest.mark.parametrize(
    ("blues", "reds", "scores", "result"),
    [
        ("0505 0515", "1505", [12, 6], 1),
        ("0505", "0506 1515", [0, 6], -1),
        ("0505", "1505", [6, 6], 0),
        ("0505 0515 1505 1515", "2323", [30, 0], 1),
    ],
)
def test_control_scores_each_zone_that_one_side_holds_and_one_more_for_all_four(blues, reds, scores, result):
    battle = field(standing(blues), standing(reds), *ZONES, sitrep="control")
    assert (played_out(battle), list(battle.state.scores)) == ((result, 6), scores)


@pytest.mark.parametrize(
    ("blues", "reds", "result"), [("1010 1012", "1015", 1), ("1010", "1015", -1), ("0101", "2323", -1)]
)
def test_a_gauntlet_needs_more_mechs_in_the_zone_after_eight_rounds(blues, reds, result):
    assert played_out(field(standing(blues), standing(reds), HOLD, sitrep="gauntlet")) == (result, 8)


@pytest.mark.parametrize(("reds", "result"), [("1012 1013 1014 2323", 1), ("1012 1013 1014 1015", -1)])
def test_a_holdout_is_lost_to_four_enemies_in_the_zone_after_six_rounds(reds, result):
    assert played_out(field(standing("1010"), standing(reds), HOLD, sitrep="holdout")) == (result, 6)


def recon(true_zone, reds="2323"):
    battle = field(standing("0505"), standing(reds), *ZONES, sitrep="recon")
    battle.state.true_zone = true_zone
    return battle


@pytest.mark.parametrize(("true_zone", "reds", "result"), [(1, "2323", 1), (2, "2323", -1), (1, "0506", -1)])
def test_a_recon_needs_the_true_zone_alone_after_six_rounds(true_zone, reds, result):
    assert played_out(recon(true_zone, reds)) == (result, 6)


def test_only_the_enemy_knows_the_true_zone_until_a_full_action_tells():
    first, second = recon(1), recon(2)
    assert [np.array_equal(first.observe(side)["hexes"], second.observe(side)["hexes"]) for side in (0, 1)] == [
        True,
        False,
    ]
    assert {second.determinize(0, seed).state.true_zone for seed in range(40)} == {1, 2, 3, 4}
    play(second, "scout")
    assert (happened(second, "scouted"), "boost" in offered(second)) == ([{"zone": 1, "is_true": 0}], False)
    assert {second.determinize(0, seed).state.true_zone for seed in range(40)} == {2, 3, 4}


def escort(foe="2323", sitrep="escort"):
    battle = field(mech("1010"), mech(foe, GUN | {"blast": 1, "damage": "10 kinetic"}), EXIT, sitrep=sitrep)
    return battle, battle.state.objective


def test_the_objective_goes_with_a_standard_move_and_is_extracted():
    battle, objective = escort()
    assert where(battle, objective) == "1009"
    play(battle, "1014")
    assert where(battle, objective) == "1013"
    own_next_turn(battle)
    play(battle, "1015", "extract")
    assert (battle.cause, battle.returns) == ("extraction", (1, -1))


def test_the_objective_does_not_go_with_a_boost():
    battle, objective = escort()
    play(battle, "boost", "1014")
    assert where(battle, objective) == "1009"


def test_the_objective_stays_while_both_sides_are_beside_it():
    battle, objective = escort("1008")
    assert "1009" not in offered(battle)
    play(battle, "1014")
    assert where(battle, objective) == "1009"


def test_nobody_wins_if_the_objective_is_destroyed_by_an_area():
    battle, _ = escort("1004")
    turn_to(battle, red(battle))
    shoot(battle, HIT, target="1008")
    assert (battle.cause, battle.returns) == ("objective_lost", (0, 0))


@pytest.mark.parametrize(("sitrep", "rounds", "hex"), [("escort", 8, "1009"), ("extraction", 10, "1913")])
def test_the_enemy_wins_if_the_objective_is_not_out_in_time(sitrep, rounds, hex):
    battle, objective = escort(sitrep=sitrep)
    assert (where(battle, objective), played_out(battle)) == (hex, (-1, rounds))


@pytest.mark.parametrize("sitrep", [sitrep.name.lower() for sitrep in Sitrep])
def test_the_tactician_can_win_each_sitrep_from_either_side_of_a_drawn_map(sitrep):
    scenario = load_scenario({"game": "lancer", "sitrep": sitrep, "sides": [2, 2], "holdout_points": 2})
    for seat in (0, 1):
        bots, wins = [mechgym.agent("tactician" if side == seat else "random") for side in (0, 1)], 0
        for seed in range(10):
            battle = mechgym.Battle(scenario, seed)
            while not battle.over:
                battle.step(bots[battle.to_move].act(battle))
            wins += battle.returns[seat] > 0
        assert wins > 0


@pytest.mark.parametrize(("sitrep", "first"), [("basic", 0), ("holdout", 0), ("gauntlet", 1)])
def test_who_deploys_first_and_where(sitrep, first):
    battle = mechgym.Battle({"game": "lancer", "sitrep": sitrep, "sides": [["Linesman"]] * 2, "assist": False}, 0)
    columns = {int(hex[:2]) for hex in offered(battle)}
    assert (battle.to_move, columns) == (
        first,
        {"basic": {1, 2, 3}, "holdout": set(range(7, 17)), "gauntlet": {19, 20, 21, 22}}[sitrep],
    )


@pytest.mark.parametrize(("rolls", "first"), [((2, 5), 0), ((5, 2), 1), ((3, 3, 6, 1), 1)])
def test_in_control_the_lower_roll_deploys_first_and_a_tie_is_rolled_again(rolls, first):
    battle = mechgym.Battle({"game": "lancer", "sitrep": "control", "sides": [["Linesman"]] * 2, "assist": False}, 0)
    script(battle, *rolls)
    battle.state.task_count = 0
    resume_with(battle, Step.BEGIN_FIGHT)
    assert (question(battle), battle.to_move, dice_left(battle)) == ("deployment", first, 0)


def test_an_orbital_drop_lands_anywhere_and_reinforcements_come_in_their_round():
    sides = [[{"mech": "Linesman", "reserves": ["orbital_drop"]}], [{"mech": "Lurcher", "arrives": 3}]]
    battle = mechgym.Battle({"game": "lancer", "sides": sides, "assist": False}, 0)
    assert len(offered(battle)) == 22 * 18
    play(battle, "1010")
    play_defaults_until(battle, "deployment")
    assert (battle.to_move, battle.round) == (1, 3)


def after_a_fight(wear, blues=1, **settings):
    """Blue wins the first of two battles with a shot, worn as `wear` has it."""
    blue = mech("1010", GUN | {"damage": "10 kinetic", "tags": ["limited 2"]}, GUN, repairs=5)
    battle = field(
        [blue, *[mech("0101", repairs=3)] * (blues - 1)],
        mech("1015", structure=1, repairs=0),
        sitrep=["basic"] * 2,
        **settings,
    )
    turn_to(battle, BLUE)
    play(battle, "overcharge")
    wear(battle)
    shoot(battle, HIT)
    return battle


def batter(battle):
    own = body(battle, BLUE)
    own.hp, own.structure, own.stress, own.heat, body(battle, pilot_of(battle, BLUE)).hp = 2, 2, 3, 5, 1
    lancer(battle, BLUE).sheet.gear[1].destroyed = True
    give(battle, BLUE, "exposed", "slowed")


def sheet_of(battle):
    own, held = body(battle, BLUE), lancer(battle, BLUE)
    return (own.hp, own.structure, own.stress, held.sheet.gear[1].destroyed, held.repairs)


def test_a_rest_clears_heat_and_conditions_heals_the_pilot_and_restores_no_uses():
    battle = after_a_fight(batter)
    assert offered(battle) == {"decline", "repair", "restore_structure", "restore_stress", "gear_2"}
    assert (body(battle, BLUE).heat, conditions(battle, BLUE), body(battle, 1).hp) == (0, set(), 1 + 3)
    assert (lancer(battle, BLUE).sheet.gear[0].uses, lancer(battle, BLUE).overcharges) == (1, 1)


@pytest.mark.parametrize(
    ("choice", "after"),
    [
        ("repair", (10, 2, 3, True, 4)),
        ("gear_2", (2, 2, 3, False, 4)),
        ("restore_structure", (2, 3, 3, True, 3)),
        ("restore_stress", (2, 2, 4, True, 3)),
    ],
)
def test_what_repairs_buy(choice, after):
    battle = after_a_fight(batter)
    play(battle, choice)
    assert sheet_of(battle) == after


def test_a_wreck_is_rebuilt_for_four_repairs_that_friends_may_give():
    battle = after_a_fight(lambda battle: destroy(battle.state, 1, 0, Downfall.DIRECT_HIT), blues=2)
    play(battle, "rebuild")
    rebuilt = body(battle, 1)
    assert (rebuilt.hp, rebuilt.structure, rebuilt.stress, [lancer(battle, unit).repairs for unit in (0, 1)]) == (
        10,
        1,
        1,
        [4, 0],
    )


def test_a_side_with_nothing_left_to_field_loses_the_next_battle_too():
    battle = after_a_fight(lambda battle: None)
    assert (battle.cause, battle.returns, list(battle.state.wins)) == ("mission", (1, -1), [2, 0])


def test_a_full_repair_restores_everything_and_prints_a_new_mech():
    battle = after_a_fight(batter, between="full_repair")
    assert (sheet_of(battle), lancer(battle, BLUE).sheet.gear[0].uses, lancer(battle, BLUE).overcharges) == (
        (10, 4, 4, False, 5),
        2,
        0,
    )
    assert (battle.state.fight, battle.stats()[red(battle)]["presence"]) == (1, "fielded")
