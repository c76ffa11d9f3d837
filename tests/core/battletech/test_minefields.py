"""Minefields (p. 79)."""

import pytest

from tests.core.battletech.duels import LL, RL, loaded, seen
from tests.core.battletech.firefights import at, finish_turn, is_asked
from tests.core.battletech.observing import of_hex
from tests.core.battletech.special_cases import HIDDEN, damage_to, order, prepared, support, unprepared
from tests.core.battletech.tabletop import offered, play, two

HOME, FIELD, BEYOND, FAR_OFF = "0812", "0811", "0810", "0101"
JUMPER = {"left_torso": ["Jump Jet"] * 2}
PROBE = "Beagle Active Probe"


def mined(tabletop, *densities, mech=None, hex=FIELD, hexes=None, enemy=None, **settings):
    """Red has laid these in one hex."""
    fields = {f"{density}_minefield": densities.count(density) for density in densities}
    settings = {"red": support(**fields), "before": [hex] * len(densities)} | settings
    return prepared(tabletop, [mech or at(HOME)], [enemy or at(FAR_OFF)], hexes, **settings)


def walk(battle, hex, *rolls):
    order(battle, "destination", hex, "walk_n", rolls=rolls, unit=0)


def groupings(battle, hex=FIELD):
    return round(of_hex(battle, hex, "own_mines", 1))


def known_to_blue(battle, hex=FIELD):
    return round(of_hex(battle, hex, "enemy_mines", 0))


def test_mines_may_lie_anywhere_but_in_water(tabletop):
    hexes = {"0101": "water:1", "0102": "water:0"}
    battle = unprepared(tabletop, [at(HOME)], [at(FIELD)], hexes, red=support(light_minefield=1))
    assert len(offered(battle)) == 16 * 17 - 2
    assert not offered(battle) & set(hexes)


@pytest.mark.parametrize(("second", "fits"), [("light_minefield", True), ("heavy_minefield", False)])
def test_one_side_lays_at_most_six_groupings_in_a_hex(tabletop, second, fits):
    battle = unprepared(tabletop, [at(HOME)], [at(FAR_OFF)], red=support(medium_minefield=1, **{second: 1}))
    play(battle, FIELD)
    assert (FIELD in offered(battle)) == fits


@pytest.mark.parametrize(("density", "needed", "size"), [("light", 9, 2), ("medium", 8, 4), ("heavy", 7, 6)])
@pytest.mark.parametrize("goes_off", [True, False])
def test_a_field_shows_itself_and_loses_a_grouping_only_if_it_goes_off(tabletop, density, needed, size, goes_off):
    battle = mined(tabletop, density)
    assert known_to_blue(battle) == 0
    walk(battle, FIELD, two(needed - (not goes_off)))
    assert seen(battle, "hit", "damage") == [5] * size * goes_off
    assert known_to_blue(battle) == size - goes_off


def test_each_grouping_rolls_on_the_front_of_the_kick_table(tabletop):
    battle = mined(tabletop, "light")
    walk(battle, FIELD, two(9), 3, 4)
    assert seen(battle, "hit", "location") == [RL, LL]


def test_a_field_with_no_groupings_left_is_harmless(tabletop):
    battle = mined(tabletop, "light")
    for turn in (1, 3, 5):
        walk(battle, FIELD, two(12))
        finish_turn(battle, turn)
        walk(battle, HOME)
        finish_turn(battle, turn + 1)
    assert (len(seen(battle, "mine_roll", "roll")), damage_to(battle, 0)) == (2, 10 + 5)


def test_every_field_in_the_hex_attacks_apart_and_friends_are_not_spared(tabletop):
    battle = mined(tabletop, "light", "medium", blue=support(heavy_minefield=1), before=[FIELD] * 3)
    walk(battle, FIELD, two(2), two(2), two(2))
    assert sorted(seen(battle, "mine_roll", "needed")) == [7, 8, 9]


def test_walking_through_sets_them_off_and_a_miss_does_not_stop_the_move(tabletop):
    battle = mined(tabletop, "light")
    walk(battle, BEYOND, two(8))
    assert (seen(battle, "mine_roll", "roll"), battle.stats()[0]["hex"]) == ([8], BEYOND)


def test_twenty_points_call_for_a_piloting_roll_at_once(tabletop):
    battle = mined(tabletop, "medium", mech=at(HOME, piloting=5))
    walk(battle, BEYOND, two(8), [1, 1, 6, 6], two(5))
    assert seen(battle, "piloting_roll", "needed", "roll")[0] == (6, 5)
    assert (battle.stats()[0]["hex"], battle.stats()[0]["prone"]) == (FIELD, True)


@pytest.mark.parametrize(("hex", "attacks"), [(BEYOND, 0), (FIELD, 1)])
def test_a_jump_sets_off_only_those_that_it_lands_on(tabletop, hex, attacks):
    battle = mined(tabletop, "light", mech=at(HOME, **JUMPER))
    order(battle, "destination", hex, "jump_n")
    assert len(seen(battle, "mine_roll", "roll")) == attacks


def test_standing_or_turning_in_a_field_is_safe(tabletop):
    battle = mined(tabletop, "heavy", hex=HOME)
    order(battle, "destination", HOME, "walk_ne")
    finish_turn(battle, 2)
    assert seen(battle, "mine_roll", "roll") == []


def test_a_mech_that_is_pushed_into_a_field_sets_it_off(tabletop):
    battle = mined(tabletop, "heavy", hex=BEYOND, enemy=at(FIELD), mech=at(HOME, piloting=4))
    order(battle, "blow_target", 1, "push", unit=0)
    finish_turn(battle)
    assert len(seen(battle, "mine_roll", "roll", unit=1)) == 1


def test_a_dropping_mech_sets_off_the_field_that_it_lands_in(tabletop):
    battle = mined(tabletop, "heavy", mech={"keys": {"drop": 1}})
    order(battle, "drop_zone", FIELD, "face_n")
    finish_turn(battle)
    assert damage_to(battle, 0) == 30


@pytest.mark.parametrize(("manner", "attacks"), [("walk_n", 1), ("jump_n", 0)])
def test_a_mech_that_hid_in_a_field_is_attacked_as_it_walks_out(tabletop, manner, attacks):
    battle = mined(tabletop, "light", hex=HOME, mech=at(HOME, keys=HIDDEN, **JUMPER), hexes={HOME: "woods:1"})
    order(battle, "reveal", 0)
    assert seen(battle, "mine_roll", "roll") == []
    order(battle, "destination", FIELD, manner)
    assert len(seen(battle, "mine_roll", "roll")) == attacks


@pytest.mark.parametrize(("hex", "roll", "known"), [("0807", 10, 4), ("0807", 9, 0), ("0806", 12, 0)])
def test_a_moving_probe_finds_all_fields_in_a_hex_within_its_range_on_a_10(tabletop, hex, roll, known):
    battle = mined(tabletop, "light", "light", hex=hex, mech=at(HOME, PROBE))
    walk(battle, FIELD, two(roll), two(12))
    assert known_to_blue(battle, hex) == known


@pytest.mark.parametrize(("jammer", "known"), [("0801", 0), ("0101", 2)])
def test_a_probe_finds_no_mines_within_an_enemy_ecm_bubble(tabletop, jammer, known):
    battle = mined(tabletop, "light", hex="0807", mech=at(HOME, PROBE), enemy=at(jammer, "Guardian ECM Suite"))
    walk(battle, FIELD, two(12))
    assert known_to_blue(battle, "0807") == known


def sweeper(tabletop, weapon):
    mech = {"hex": HOME, "right_torso": loaded(weapon)}
    battle = mined(tabletop, "heavy", hex="0805", mech=mech, assist=False)
    is_asked(battle, "weapon_target")
    return battle


@pytest.mark.parametrize(
    ("weapon", "is_able"), [("LRM 20", True), ("MRM 20", True), ("MRM 40", True), ("LRM 15", False), ("MRM 10", False)]
)
def test_only_the_largest_launchers_clear_mines(tabletop, weapon, is_able):
    assert ("0805" in offered(sweeper(tabletop, weapon))) == is_able


@pytest.mark.parametrize(("roll", "left"), [(5, 0), (4, 6)])
def test_a_salvo_that_hits_the_hex_clears_it_on_a_5(tabletop, roll, left):
    battle = sweeper(tabletop, "LRM 20")
    order(battle, "weapon_target", "0805", rolls=[two(roll)])
    finish_turn(battle)
    assert (seen(battle, "sweep_roll", "needed"), groupings(battle, "0805")) == ([5], left)


@pytest.mark.parametrize(("mark", "roll", "left"), [("0805", 10, 0), ("0805", 9, 6), ("0804", 12, 6)])
def test_a_shell_clears_the_hex_that_it_lands_in_on_a_10(tabletop, mark, roll, left):
    battle = mined(tabletop, "heavy", hex="0805", blue=support(thumper=1), before=[mark, "decline", "0805"])
    order(battle, "call", "thumper", mark, rolls=[two(roll)])
    assert groupings(battle, "0805") == left


def test_ruling_a_shell_aimed_at_known_enemy_mines_clears_them_on_a_5(tabletop):
    battle = mined(tabletop, "heavy", blue=support(thumper=1), before=[FIELD, "decline", FIELD], mech=at(HOME, walk=3))
    walk(battle, "0809", two(2))
    order(battle, "call", "thumper", FIELD, rolls=[two(5)])
    assert (seen(battle, "sweep_roll", "needed"), groupings(battle)) == ([5], 0)
