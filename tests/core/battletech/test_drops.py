"""Dropping 'Mechs (pp. 79-80)."""

import pytest

from mechgym import Battle
from mechgym.core.battletech.fire.manual_fire import number_against
from mechgym.core.battletech.terms import Fate
from tests.core.battletech.duels import mounted, seen
from tests.core.battletech.firefights import at, finish_turn, is_asked
from tests.core.battletech.special_cases import SEVENS, damage_to, hex_of, order, prepared, unprepared
from tests.core.battletech.tabletop import play, question, script, two

ZONE = "0812"
NORTH, SOUTH = 1, 4


def dropper(*items, turn=1, **build):
    return at(None, *items, **{"piloting": 6, "keys": {"drop": turn}} | build)


def dropped(tabletop, *rolls, mech=None, enemy=None, hexes=None, zone=ZONE, **settings):
    """Blue comes down in the first turn, with these dice."""
    battle = prepared(tabletop, [mech or dropper()], [enemy or at("0101")], hexes, **settings)
    order(battle, "drop_zone", zone, "face_se")
    script(battle, *rolls, SEVENS)
    while not seen(battle, "dropped", "hex"):
        battle.step(battle.default_action())
    return battle


def test_unless_another_is_given_it_arrives_in_the_third_turn(tabletop):
    battle = prepared(tabletop, [dropper(turn=True)], [at("0101")])
    assert [is_asked(battle, "drop_zone") for _ in range(3)] == [False, False, True]


def test_a_range_of_turns_is_drawn_from(tabletop):
    scenario = unprepared(tabletop, [dropper(turn=[2, 3])], [at("0101")], size=(2, 2)).scenario
    assert {Battle(scenario, seed).state.mechs[0].drop_round for seed in range(12)} == {2, 3}


def test_its_hex_is_named_before_anyone_moves_and_it_lands_after_all_have(tabletop):
    battle = prepared(tabletop, [dropper()], [at("0101")])
    assert question(battle) == "drop_zone"
    play(battle, ZONE, "face_se")
    assert (question(battle), battle.acting_unit, hex_of(battle, 0)) == ("destination", 1, None)


def test_a_piloting_roll_brings_it_down_unharmed(tabletop):
    battle = dropped(tabletop, two(6))
    stats = battle.stats()[0]
    assert (stats["hex"], stats["facing"], stats["prone"], damage_to(battle, 0)) == (ZONE, "SE", False, 0)


def test_the_sides_drop_by_turns_from_the_loser_of_the_initiative(tabletop):
    battle = prepared(tabletop, [dropper(piloting=0)] * 2, [dropper(piloting=0)] * 2)
    play(battle, *[pick for hex in ("0101", "0301", "0501", "0701") for pick in (hex, "face_n")])
    assert [event.unit for event in battle.events() if event.kind == "dropped"] == [0, 2, 1, 3]


def test_it_makes_no_attack_until_the_next_turn(tabletop):
    battle = dropped(tabletop, two(6), mech=dropper("Medium Laser"), enemy=at("0913", facing="NW"))
    asked = []
    while battle.round <= 2:
        asked += [(battle.round, question(battle))] * (battle.acting_unit == 0)
        battle.step(battle.default_action())
    assert {turn for turn, _ in asked} == {2}
    assert {"destination", "target", "blow_target"} <= {name for _, name in asked}


@pytest.mark.parametrize(
    ("slots", "modifier"),
    [
        (mounted("Medium Laser"), 0),
        ([*mounted("LB 10-X AC"), "Ammo LB 10-X AC"], 0),
        ([*mounted("LB 10-X AC"), "IS LB 10-X Cluster Ammo"], -1 - 2),
        ([*mounted("Clan HAG 20"), "Clan Ammo HAG 20"], -1 - 2),
    ],
)
def test_it_is_five_harder_to_hit_as_it_lands_and_flak_takes_off_two(tabletop, slots, modifier):
    battle = dropped(tabletop, two(6), enemy={"hex": "0809", "right_torso": slots}, assist=False)
    assert is_asked(battle, "weapon_target", 1)
    assert number_against(battle.state, 1, 0, 0) == 4 + 3 + 2 + modifier


@pytest.mark.parametrize(("weather", "modifier"), [({"wind": "strong_gale"}, 1), ({"wind": "storm"}, 3)])
def test_the_weather_adds_to_its_roll(tabletop, weather, modifier):
    battle = dropped(tabletop, two(12), weather=weather)
    assert seen(battle, "piloting_roll", "needed")[0] == 6 + modifier


def test_example_a_3_for_a_6_scatters_by_three_dice_and_falls_three_levels(tabletop):
    battle = dropped(tabletop, two(3), NORTH, [1, 2, 4])
    assert hex_of(battle, 0) == "0805"
    assert seen(battle, "fell", "levels", "damage") == [(3, 5 * 4)]


def test_one_that_scatters_off_the_board_is_lost(tabletop):
    battle = dropped(tabletop, two(5), SOUTH, 6)
    assert (battle.state.mechs[0].fate, battle.returns[1]) == (Fate.OFF_BOARD, 1)


@pytest.mark.parametrize(("roll", "is_lost"), [(2, True), (3, False)])
def test_a_roll_that_fails_by_more_than_seven_destroys_it(tabletop, roll, is_lost):
    mech, storm = dropper(piloting=7, armor=60), {"wind": "storm"}
    battle = dropped(tabletop, two(roll), NORTH, [1] * 7, mech=mech, weather=storm)
    assert (battle.state.mechs[0].fate == Fate.BURNT_UP) == is_lost


def test_landing_on_a_mech_displaces_it_at_random_and_is_no_fall_from_above(tabletop):
    battle = dropped(tabletop, two(6), SOUTH, enemy=at(ZONE))
    assert (hex_of(battle, 0), hex_of(battle, 1)) == (ZONE, "0813")
    assert (damage_to(battle, 0), damage_to(battle, 1)) == (0, 0)


def test_a_mech_that_cannot_be_displaced_is_destroyed(tabletop):
    battle = dropped(tabletop, two(6), SOUTH, enemy=at(ZONE), hexes={ZONE: -3})
    assert (hex_of(battle, 0), battle.state.mechs[1].fate) == (ZONE, Fate.CRUSHED)


def test_scattering_onto_a_mech_is_a_fall_from_above_that_drives_it_onward(tabletop):
    battle = dropped(tabletop, two(3), NORTH, [1, 1, 1], two(7), enemy=at("0809"))
    assert seen(battle, "fell_onto", "needed") == [7]
    assert (hex_of(battle, 0), hex_of(battle, 1)) == ("0809", "0808")
    assert damage_to(battle, 1) > 0


def test_a_side_that_is_still_in_orbit_has_not_lost(tabletop):
    battle = prepared(tabletop, [dropper(turn=3)], [at("0101")])
    finish_turn(battle, 2)
    assert not battle.over
