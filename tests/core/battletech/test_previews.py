import pytest

from tests.core.battletech.duels import HOME, duel
from tests.core.battletech.tabletop import play, play_defaults_until

LASER = {"center_torso": ["Medium Laser"]}


def of_hex(battle, label, feature):
    plane = battle.observe()["hexes"][battle.scenario.spec.hex_features.index(feature)]
    return plane[int(label[2:]) - 1, int(label[:2]) - 1]


def of_option(battle, option, feature):
    spec = battle.scenario.spec
    return battle.observe()["options"][spec.options.index(option), spec.option_features.index(feature)]


def test_a_hex_shows_the_chance_of_falling_on_the_way(tabletop):
    """Piloting 5 needs 4 in Depth 1 water, which 3 throws in 36 miss."""
    battle, _, _ = duel(tabletop, distance=8, hexes={"0811": "water:1"})
    assert of_hex(battle, "0811", "fall_chance") == pytest.approx(3 / 36)
    assert of_hex(battle, HOME, "fall_chance") == 0


def test_a_manner_shows_its_cost_and_both_modifiers(tabletop):
    battle, _, _ = duel(tabletop, {"walk": 4}, distance=9)
    play(battle, "0807")
    assert of_option(battle, "run_n", "mp_cost") == pytest.approx(5 / 15)
    assert of_option(battle, "run_ne", "mp_cost") == pytest.approx(6 / 15)
    assert of_option(battle, "run_n", "attacker_modifier") == pytest.approx(2 / 3)
    assert of_option(battle, "run_n", "target_modifier") == pytest.approx(2 / 5)


def test_a_move_shows_the_damage_to_expect_from_an_enemy_that_has_moved(tabletop):
    """Red has stood still, and needs 4 and 2 for medium range: 26 throws in 36 deal 5 points."""
    battle, _, _ = duel(tabletop, red=LASER, distance=5, first=1)
    battle.step(battle.default_action())
    battle.step(battle.default_action())
    play(battle, HOME)
    assert 40 * of_option(battle, "stand_still", "damage_taken") == pytest.approx(5 * 26 / 36, abs=1 / 16)


def test_nothing_is_expected_from_behind_a_hill(tabletop):
    battle, _, _ = duel(tabletop, LASER, LASER, distance=4, hexes={"0810": 2})
    assert of_hex(battle, HOME, "damage_taken") == of_hex(battle, HOME, "damage_dealt") == 0
    assert of_hex(battle, HOME, "range") == pytest.approx(4 / 24)


def test_a_target_shows_the_chance_to_hit_it(tabletop):
    """Gunnery 4, medium range 2 and light woods 1: 21 throws in 36."""
    battle, _, _ = duel(tabletop, LASER, distance=4, hexes={"0808": "woods:1"})
    play_defaults_until(battle, "target")
    enemy, features = battle.observe()["units"][1], battle.scenario.spec.unit_features
    assert enemy[features.index("hit_chance")] == pytest.approx(21 / 36)
    assert 40 * enemy[features.index("damage_dealt")] == pytest.approx(5 * 21 / 36)
