"""Heat, shutdown and cooked ammunition (pp. 50-52)."""

import pytest

from mechgym.core.battletech.damage.heat import dissipation, shed_heat
from mechgym.core.battletech.movement.mobility import jumping_mp, running_mp, walking_mp
from mechgym.core.battletech.terms import Hazard, Part
from tests.core.battletech.duels import (
    BLUE,
    CT,
    HD,
    HOME,
    LT,
    RED,
    ahead,
    alone,
    cripple,
    duel,
    finish_round,
    mounted,
    needs,
    rolling,
    seen,
)
from tests.core.battletech.tabletop import offered, play, play_defaults_until, question, script, two

PASS, FAIL = two(12), two(2)


def heat_phase(battle, heat, *rolls):
    """Blue ends the turn on this much heat, and must throw exactly these dice."""
    mech = battle.state.mechs[BLUE]
    mech.heat = heat + dissipation(battle.state.board, mech)
    with rolling(battle, *rolls):
        shed_heat(battle.state, BLUE)


def cook(battle, *rolls):
    """Play a round that blue ends on 19 heat, staying up and failing its ammunition roll."""
    battle.state.mechs[BLUE].heat = 29
    play(battle, HOME, "stand_still", ahead(3))
    script(battle, PASS, FAIL, *rolls)
    play(battle, "stand_still")


@pytest.mark.parametrize(
    ("hexes", "manner", "heat"),
    [(0, "stand_still", 0), (0, "walk_ne", 1), (4, "walk_n", 1), (1, "run_n", 2), (6, "run_n", 2)]
    + [(hexes, "jump_n", heat) for hexes, heat in [(1, 3), (2, 3), (3, 3), (4, 4), (6, 6)]],
)
def test_p50_example_the_heat_of_moving(tabletop, hexes, manner, heat):
    battle, mech, _ = duel(tabletop, {"walk": 4, "sinks": 0, "left_torso": ["Jump Jet"] * 6}, distance=9)
    play(battle, ahead(hexes), manner)
    finish_round(battle)
    assert mech.heat == heat


def test_each_attempt_to_stand_adds_one(tabletop):
    battle, mech, _ = duel(tabletop, {"walk": 4, "sinks": 0}, first=RED)
    mech.prone = True
    play_defaults_until(battle, "getting_up")
    script(battle, FAIL, PASS, 1, two(7), PASS)
    play(battle, "stand_walking", "stand_walking")
    finish_round(battle)
    assert (mech.prone, mech.heat) == (False, 1 + 2)


def test_p52_example_a_hatamoto_chi_walks_and_fires_two_ppcs_twice(tabletop):
    build = {"walk": 4, "sinks": 16, "left_torso": mounted("PPC", "PPC")}
    battle, mech, _ = duel(tabletop, build, distance=6, assist=False)
    mech.heat = 4
    for hexes, heat, walk, run, modifier in [(1, 9, 3, 5, 1), (2, 14, 2, 3, 2)]:
        while battle.acting_unit != BLUE:
            battle.step(battle.default_action())
        play(battle, ahead(hexes), "walk_n")
        play_defaults_until(battle, "weapon_target")
        script(battle, FAIL, FAIL, *[two(4)] * (heat == 14))
        play(battle, RED, RED)
        finish_round(battle)
        assert (mech.heat, walking_mp(mech), running_mp(mech), needs(battle)) == (heat, walk, run, 4 + modifier)
    assert seen(battle, "shutdown_roll", "needed") == [4]
    assert not mech.shut_down


def test_the_scale_stops_at_zero(tabletop):
    battle, mech = alone(tabletop)
    mech.heat = 3
    finish_round(battle)
    assert mech.heat == 0


def test_p51_example_outside_heat_is_capped_at_fifteen(tabletop):
    battle, mech = alone(tabletop)
    mech.turn.outside_heat, mech.turn.heat = 16, 4
    finish_round(battle)
    assert mech.heat == 15 + 4 - 10


@pytest.mark.parametrize(
    ("depth", "prone", "sinks", "shed"),
    [(0, True, 10, 10), (1, False, 10, 13), (1, True, 10, 16), (2, False, 10, 16), (2, False, 5, 10)],
)
def test_submerged_sinks_shed_double_up_to_six_more(tabletop, depth, prone, sinks, shed):
    fitted = {"left_leg": ["Heat Sink"] * 2, "right_leg": ["Heat Sink"], "left_torso": ["Heat Sink"]}
    battle, mech = alone(tabletop, f"water:{depth}" if depth else 0, sinks=sinks, **fitted)
    mech.prone = prone
    assert dissipation(battle.state.board, mech) == shed


def test_p51_example_every_five_heat_costs_one_walking_mp_and_no_jumping_mp(tabletop):
    battle, mech = alone(tabletop, walk=6, left_torso=["Jump Jet"] * 3)
    for heat, walk, run in [
        (4, 6, 9),
        (5, 5, 8),
        (10, 4, 6),
        (9, 5, 8),
        (15, 3, 5),
        (20, 2, 3),
        (25, 1, 2),
        (35, 1, 2),
    ]:
        mech.heat = heat
        assert (walking_mp(mech), running_mp(mech), jumping_mp(battle.state.board, mech)) == (walk, run, 3)


@pytest.mark.parametrize(("coolest", "hottest", "needed"), [(14, 17, 4), (18, 21, 6), (22, 25, 8), (26, 29, 10)])
def test_the_roll_to_avoid_shutdown(tabletop, coolest, hottest, needed):
    battle, mech = alone(tabletop)
    heat_phase(battle, coolest, two(needed))
    heat_phase(battle, hottest, two(needed))
    assert not mech.shut_down
    heat_phase(battle, coolest, two(needed - 1), PASS)
    assert mech.shut_down


@pytest.mark.parametrize(("heat", "shut_down"), [(13, False), (30, True)])
def test_no_roll_is_made_below_14_or_from_30(tabletop, heat, shut_down):
    battle, mech = alone(tabletop)
    mech.prone = True
    heat_phase(battle, heat)
    assert mech.shut_down == shut_down


def test_shutting_down_calls_for_a_piloting_roll_at_three(tabletop):
    battle, mech = alone(tabletop)
    heat_phase(battle, 14, FAIL, two(8))
    assert seen(battle, "piloting_roll", "needed", "hazard") == [(8, Hazard.SHUTDOWN)]
    assert not mech.prone


def test_falling_while_shutting_down_always_wounds(tabletop):
    battle, mech = alone(tabletop)
    heat_phase(battle, 14, FAIL, two(7), PASS, 1, two(7))
    assert (mech.prone, mech.wounds) == (True, 1)


def test_an_unconscious_warrior_can_neither_override_nor_stay_up(tabletop):
    battle, mech = alone(tabletop)
    mech.unconscious = True
    heat_phase(battle, 14, 1, two(7))
    assert (mech.shut_down, mech.prone, mech.wounds) == (True, True, 1)


@pytest.mark.parametrize(
    ("heat", "unconscious", "rolls", "restarts"),
    [
        (18, False, [two(6)], True),
        (18, False, [two(5)], False),
        (30, False, [], False),
        (13, False, [], True),
        (13, True, [], True),
        (14, True, [], False),
    ],
)
def test_restarting(tabletop, heat, unconscious, rolls, restarts):
    battle, mech = alone(tabletop)
    mech.shut_down, mech.unconscious = True, unconscious
    heat_phase(battle, heat, *rolls)
    assert (mech.shut_down, mech.prone) == (not restarts, False)


def test_a_shut_down_mech_takes_outside_heat_but_none_from_its_engine(tabletop):
    battle, mech = alone(tabletop)
    cripple(mech, CT, Part.ENGINE)
    mech.shut_down, mech.turn.outside_heat = True, 2
    heat_phase(battle, 5)
    assert mech.heat == 7


def test_heat_beyond_30_must_be_shed_too(tabletop):
    battle, mech = alone(tabletop)
    mech.shut_down, mech.heat = True, 52
    finish_round(battle)
    finish_round(battle)
    assert (mech.heat, mech.shut_down) == (32, True)


@pytest.mark.parametrize(("heat", "needed"), [(18, []), (19, [4]), (22, [4]), (23, [6]), (27, [6]), (28, [8])])
def test_p52_example_the_roll_to_keep_ammunition_cool(tabletop, heat, needed):
    battle, _ = alone(tabletop, left_torso=["Ammo AC/5"])
    heat_phase(battle, heat, PASS, *map(two, needed))
    assert (seen(battle, "ammunition_roll", "needed"), seen(battle, "explosion", "bin")) == (needed, [])


def test_misconception_22_heat_takes_just_two_rolls(tabletop):
    battle, _ = alone(tabletop, left_torso=["Ammo AC/5"])
    heat_phase(battle, 22, PASS, PASS)
    assert (seen(battle, "shutdown_roll", "needed"), seen(battle, "ammunition_roll", "needed")) == ([8], [4])


def test_empty_bins_take_no_roll(tabletop):
    battle, mech = alone(tabletop, left_torso=["Ammo AC/5"])
    mech.bins[0].shots = 0
    heat_phase(battle, 28, PASS)
    assert seen(battle, "ammunition_roll", "needed") == []


@pytest.mark.parametrize("assist", [True, False])
@pytest.mark.parametrize(("lrms", "explosion"), [(2, (1, 30)), (0, (2, 180))])
def test_p52_example_the_most_damage_a_shot_explodes_first(tabletop, assist, lrms, explosion):
    build = {"left_arm": ["Ammo Machine Gun", "Ammo LRM 15", "Ammo SRM 6"]}
    battle, mech, _ = duel(tabletop, build, assist=assist)
    mech.bins[1].shots = lrms
    cook(battle, *[two(7)] * 2)
    assert seen(battle, "explosion", "bin", "damage") == [explosion]


def test_the_fullest_bin_of_that_kind_explodes_and_wounds_twice(tabletop):
    battle, mech = alone(tabletop, left_torso=["Ammo AC/2"] * 3)
    mech.bins[0].shots, mech.bins[1].shots, mech.bins[2].shots = 1, 3, 2
    cook(battle, two(7), PASS, PASS)
    assert seen(battle, "explosion", "bin", "damage") == [(1, 6)]
    assert seen(battle, "consciousness_roll", "needed") == [3, 5]


def test_chance_decides_between_equally_full_bins(tabletop):
    battle, _ = alone(tabletop, left_torso=["Ammo AC/20"], right_torso=["Ammo AC/20"])
    chosen = []
    for seed in range(40):
        copy = battle.determinize(side=BLUE, seed=seed)
        cook(copy)
        chosen.append(copy.state.mechs[BLUE].sections[LT].destroyed)
    assert 8 <= sum(chosen) <= 32


def test_the_player_chooses_between_kinds_that_are_as_destructive(tabletop):
    battle, _, _ = duel(tabletop, {"left_arm": ["Ammo AC/10"], "right_arm": ["Ammo LRM 10"]}, assist=False)
    cook(battle)
    assert (question(battle), offered(battle)) == ("cook_off", {"bin_1", "bin_2"})
    play(battle, "bin_2")
    assert seen(battle, "explosion", "bin", "damage") == [(1, 120)]


def test_assist_chooses_the_smaller_explosion(tabletop):
    battle, _ = alone(tabletop, left_arm=["Ammo LRM 10"], right_arm=["Ammo AC/10"])
    cook(battle)
    assert seen(battle, "explosion", "bin", "damage") == [(1, 100)]


@pytest.mark.parametrize(("hits", "heat", "wounds"), [(0, 29, 0), (1, 14, 0), (1, 15, 1), (2, 25, 1), (1, 26, 2)])
def test_heat_wounds_a_warrior_without_life_support(tabletop, hits, heat, wounds):
    battle, mech = alone(tabletop)
    cripple(mech, HD, *[Part.LIFE_SUPPORT] * hits)
    heat_phase(battle, heat, PASS)
    assert mech.wounds == wounds
