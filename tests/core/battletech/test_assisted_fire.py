"""Under `assist` the engine picks weapons, bins and postures. What it picks must be legal, and best."""

import itertools

import pytest

from mechgym.core.battletech.terms import Part, Posture
from tests.core.battletech.duels import (
    BEHIND,
    BLUE,
    FRONT_RIGHT,
    LA,
    LEFT_SIDE,
    RA,
    RED,
    RIGHT_SIDE,
    ahead,
    cripple,
    duel,
    finish_round,
    loaded,
    mounted,
    outnumbered,
    seen,
)
from tests.core.battletech.firing_range import STURDY, armed, shots
from tests.core.battletech.tabletop import offered, play, play_defaults_until, question

LASER = {"right_arm": ["Medium Laser"]}
NINE_LASERS = {"left_torso": ["Medium Laser"] * 9}
TWO_AC5S = {"left_arm": loaded("AC/5"), "right_arm": mounted("AC/5")}


def take_aim(battle, target=RED):
    play_defaults_until(battle, "target")
    play(battle, target)


def fire(battle, salvo, target=RED):
    """Blue's shots, as weapon, target and target number. A salvo that is the only one is not asked for."""
    take_aim(battle, target)
    if question(battle) == "salvo":
        play(battle, salvo)
    if battle.round == 1:
        finish_round(battle)
    return seen(battle, "fired", "weapon", "target", "needed", unit=BLUE)


def weapons_fired(battle, salvo):
    return [weapon for weapon, _, _ in fire(battle, salvo)]


def test_only_targets_that_can_be_hit_are_offered(tabletop):
    hidden, distant = FRONT_RIGHT, ahead(10)
    battle, _ = outnumbered(tabletop, LASER, ahead(3), hidden, distant, RIGHT_SIDE, hexes={"1011": 5})
    play_defaults_until(battle, "target")
    assert offered(battle) == {"hold", 1, 4}


@pytest.mark.parametrize(
    ("salvo", "lasers", "heat"), [("fire_cool", 4, 2), ("fire_warm", 5, 5), ("fire_hot", 7, 11), ("fire_all", 9, 17)]
)
def test_each_salvo_fires_all_that_its_heat_allows(tabletop, salvo, lasers, heat):
    battle, blue, _ = duel(tabletop, NINE_LASERS)
    assert len(fire(battle, salvo)) == lasers
    assert blue.heat == heat


def test_a_salvo_allows_for_old_heat_movement_and_engine_hits(tabletop):
    battle, blue, _ = duel(tabletop, NINE_LASERS)
    blue.heat, blue.engine_hits = 2, 1
    play(battle, ahead(1), "run_n")
    assert len(fire(battle, "fire_cool")) == 1
    assert blue.heat == 2 + 5 + 2 + 3 - 10


@pytest.mark.parametrize("sinks", [0, 5, 9, 13, 18])
def test_a_salvo_is_the_best_of_all_sets_within_its_heat(tabletop, sinks):
    # At 3 hexes: heat, and damage times the throws of 36 that hit.
    weapons = [(10, 10 * 30), (8, 8 * 33), (3, 5 * 33), (3, 5 * 33), (1, 3 * 15), (0, 2 * 15)]
    arms = mounted("PPC", "Large Laser", "Medium Laser", "Medium Laser", "Small Laser") + loaded("Machine Gun")
    battle, _, _ = duel(tabletop, {"left_torso": arms, "sinks": sinks})
    sets = itertools.chain.from_iterable(itertools.combinations(weapons, size) for size in range(7))
    best = max(sum(worth for _, worth in some) for some in sets if sum(heat for heat, _ in some) <= sinks + 4)
    fired = [weapons[index] for index in weapons_fired(battle, "fire_cool")]
    assert sum(worth for _, worth in fired) == best
    assert sum(heat for heat, _ in fired) <= sinks + 4


def test_salvos_that_are_alike_are_offered_once(tabletop):
    battle, _, _ = duel(tabletop, {"left_torso": ["Medium Laser"] * 5})
    take_aim(battle)
    assert offered(battle) == {"fire_cool", "fire_warm"}


def test_a_mech_too_hot_for_any_weapon_holds_by_default(tabletop):
    battle, blue, _ = duel(tabletop, LASER)
    blue.heat = 13
    take_aim(battle)
    assert offered(battle) == {"hold", "fire_warm"}
    assert battle.decode(battle.default_action()).value == "hold"


def test_a_weapon_that_cannot_hit_is_never_fired(tabletop):
    battle, _, _ = duel(tabletop, {"left_torso": ["Medium Laser", "Small Laser", "Medium Laser (R)"]}, distance=4)
    assert fire(battle, "fire_all") == [(0, RED, 6)]


@pytest.mark.parametrize(("salvo", "weapons"), [("fire_cool", [1]), ("fire_all", [0, 1])])
def test_only_firing_everything_spends_scarce_shots_on_long_odds(tabletop, salvo, weapons):
    battle, _, _ = duel(tabletop, LASER | {"left_torso": loaded("AC/20"), "gunnery": 7}, distance=7)
    assert weapons_fired(battle, salvo) == weapons


def test_shots_come_from_the_emptiest_bin_then_the_next(tabletop):
    battle, blue, _ = duel(tabletop, TWO_AC5S | {"left_torso": ["Ammo AC/5"] * 2})
    blue.bins[1].shots, blue.bins[2].shots = 1, 5
    assert weapons_fired(battle, "fire_cool") == [0, 1]
    assert [blue.bins[index].shots for index in range(3)] == [20, 0, 4]


@pytest.mark.parametrize(("lame", "weapon"), [(LA, 1), (RA, 0)])
def test_the_last_shot_goes_to_the_weapon_most_likely_to_hit(tabletop, lame, weapon):
    battle, blue, _ = duel(tabletop, TWO_AC5S)
    cripple(blue, lame, Part.UPPER_ARM)
    blue.bins[0].shots = 1
    assert weapons_fired(battle, "fire_all") == [weapon]
    assert blue.bins[0].shots == 0


@pytest.mark.parametrize(
    ("hex", "actuators", "postures"),
    [
        (FRONT_RIGHT, 4, []),
        (RIGHT_SIDE, 4, [Posture.TWIST_RIGHT]),
        (LEFT_SIDE, 4, [Posture.TWIST_LEFT]),
        (BEHIND, 2, [Posture.FLIP_ARMS]),
    ],
)
def test_the_posture_brings_most_weapons_to_bear(tabletop, hex, actuators, postures):
    battle, _, _ = duel(tabletop, LASER | {"left_arm": ["Medium Laser"], "actuators": actuators}, {"hex": hex})
    assert weapons_fired(battle, "fire_cool") == [0, 1]
    assert seen(battle, "took_posture", "posture", unit=BLUE) == postures


def test_a_prone_mech_leans_on_its_weaker_arm(tabletop):
    battle, _, _ = duel(tabletop, {"left_arm": mounted("Large Laser"), "right_arm": ["Medium Laser"]})
    play(battle, "drop_prone", "0812", "walk_n")
    assert fire(battle, "fire_cool") == [(0, RED, 4 + 1 + 2)]
    assert seen(battle, "took_posture", "posture") == [Posture.PROP_RIGHT]


def test_sparing_the_arms_leaves_both_fists(tabletop):
    battle, _, _ = duel(tabletop, LASER | {"center_torso": ["Medium Laser"]}, distance=1)
    take_aim(battle)
    play(battle, "fire_sparing_arms", RED)
    assert seen(battle, "fired", "weapon") == [0]
    assert "punch_both" in offered(battle)


def test_holding_fire_twists_toward_an_enemy_at_the_side(tabletop):
    battle, _, _ = duel(tabletop, red={"hex": "0913", "facing": "NW"})
    play_defaults_until(battle, "blow_target")
    play(battle, RED)
    assert "punch_both" in offered(battle)


@pytest.mark.parametrize(("weapon", "hex", "needed"), [("Medium Laser", ahead(3), 5), ("Medium Laser (R)", BEHIND, 6)])
def test_an_idle_weapon_turns_on_a_secondary_target(tabletop, weapon, hex, needed):
    battle, _ = outnumbered(tabletop, {"left_torso": mounted("Large Laser", weapon)}, ahead(10), hex)
    assert fire(battle, "fire_cool") == [(0, 1, 6), (1, 2, needed)]


def test_a_secondary_shot_keeps_within_the_salvos_heat(tabletop):
    build = {"left_torso": mounted("Large Laser", "Medium Laser"), "sinks": 6}
    battle, _ = outnumbered(tabletop, build, ahead(10), ahead(3))
    assert fire(battle, "fire_cool") == [(0, 1, 6)]


def test_no_target_ahead_is_secondary_to_one_behind(tabletop):
    battle, _ = outnumbered(tabletop, {"left_torso": ["Medium Laser (R)", "Medium Laser"]}, BEHIND, ahead(3))
    assert fire(battle, "fire_cool") == [(0, 1, 4)]


def test_a_secondary_shot_needs_ammunition_of_its_own(tabletop):
    battle, blue = outnumbered(tabletop, {"left_torso": [*loaded("SRM 2"), "SRM 2 (R)"]}, ahead(3), BEHIND)
    blue.bins[0].shots = 1
    assert fire(battle, "fire_cool") == [(0, 1, 4)]
    assert blue.bins[0].shots == 0


@pytest.mark.parametrize(
    ("weapon", "gunnery", "spent"),
    [("Rotary AC/5", 5, 6), ("Rotary AC/5", 7, 5), ("Rotary AC/5", 8, 3), ("Ultra AC/5", 8, 2)],
)
def test_bursts_shorten_as_the_odds_lengthen(tabletop, weapon, gunnery, spent):
    battle, blue, _ = duel(tabletop, armed(weapon, "", gunnery=gunnery))
    fire(battle, "fire_cool")
    assert shots(blue) == [20 - spent]


def test_no_burst_is_risked_on_a_10(tabletop):
    battle, blue, _ = duel(tabletop, armed("Ultra AC/5", "", gunnery=8), distance=7)
    assert (fire(battle, "fire_all"), shots(blue)) == ([(0, RED, 10)], [19])


@pytest.mark.parametrize(("salvo", "spent"), [("fire_cool", 1), ("fire_warm", 2)])
def test_a_burst_must_fit_within_the_salvos_heat(tabletop, salvo, spent):
    battle, blue, _ = duel(tabletop, armed("Ultra AC/20", ""), STURDY)
    fire(battle, salvo)
    assert shots(blue) == [5 - spent]


@pytest.mark.parametrize(("left", "spent"), [(2, 2), (3, 2), (4, 4)])
def test_two_cannons_share_the_last_shots_as_the_salvo_promised(tabletop, left, spent):
    build = {"left_arm": loaded("Ultra AC/5"), "right_arm": mounted("Ultra AC/5"), "sinks": 0}
    battle, blue, _ = duel(tabletop, build, STURDY)
    blue.bins[0].shots = left
    assert weapons_fired(battle, "fire_cool") == [0, 1]
    assert (battle.state.salvos.plans[0].heat, blue.heat, shots(blue)) == (spent, spent, [left - spent])


@pytest.mark.parametrize(
    ("weapon", "bins", "distance", "gunnery", "chosen"),
    [
        ("Clan ATM 6", ["", "ER", "HE"], 3, 4, 2),
        ("Clan ATM 6", ["", "ER", "HE"], 7, 4, 0),
        ("Clan ATM 6", ["", "ER", "HE"], 11, 6, 1),
        ("MML 5", ["LRM", "SRM"], 3, 4, 1),
        ("MML 5", ["LRM", "SRM"], 10, 4, 0),
        ("LB 10-X AC", ["", "cluster"], 3, 4, 0),
        ("LB 10-X AC", ["", "cluster"], 7, 8, 1),
        ("AC/10", ["flechette", ""], 3, 4, 1),
        ("SRM 6", ["inferno", ""], 3, 4, 1),
    ],
)
def test_the_ammunition_that_promises_most_is_loaded(tabletop, weapon, bins, distance, gunnery, chosen):
    battle, blue, _ = duel(tabletop, armed(weapon, *bins, gunnery=gunnery), STURDY, distance=distance)
    full = shots(blue)
    fire(battle, "fire_cool")
    assert shots(blue) == [load - (index == chosen) for index, load in enumerate(full)]


@pytest.mark.parametrize("harmless", [armed("Light Rifle", ""), armed("LRM 5", "fragmentation")])
def test_what_cannot_harm_a_mech_is_never_fired(tabletop, harmless):
    battle, blue, _ = duel(tabletop, harmless | LASER)
    full = shots(blue)
    assert (len(fire(battle, "fire_all")), shots(blue)) == (1, full)


def test_a_streak_tries_for_a_lock_on_long_odds(tabletop):
    battle, blue, _ = duel(tabletop, armed("Streak SRM 2", "", gunnery=7) | LASER, distance=7)
    blue.bins[0].shots = 1
    assert weapons_fired(battle, "fire_cool") == [0, 1]


@pytest.mark.parametrize(("heat", "is_charged"), [(9, True), (10, False)])
def test_a_capacitor_is_charged_in_a_lull_if_that_keeps_it_cool(tabletop, heat, is_charged):
    build = {"right_torso": [*mounted("PPC"), "PPC Capacitor"]}
    battle, blue, _ = duel(tabletop, build)
    blue.heat = heat
    finish_round(battle)
    assert blue.weapons[0].charged == is_charged
