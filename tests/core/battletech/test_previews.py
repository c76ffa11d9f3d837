import pytest

from tests.core.battletech.duels import HOME, ahead, duel, loaded
from tests.core.battletech.observing import of_hex, of_option, of_units
from tests.core.battletech.tabletop import play, play_defaults_until, script

LASER = {"center_torso": ["Medium Laser"]}


def test_a_hex_shows_the_chance_of_falling_on_the_way(tabletop):
    """Piloting 5 needs 4 in Depth 1 water, which 3 throws in 36 miss."""
    battle, _, _ = duel(tabletop, distance=8, hexes={"0811": "water:1"})
    assert of_hex(battle, "0811", "fall_chance") == pytest.approx(3 / 36)
    assert of_hex(battle, HOME, "fall_chance") == 0


def test_a_manner_shows_its_cost_and_both_modifiers(tabletop):
    battle, _, _ = duel(tabletop, {"walk": 4}, distance=9)
    play(battle, "0807")
    assert of_option(battle, "run_n", "mp_cost") == pytest.approx(5)
    assert of_option(battle, "run_ne", "mp_cost") == pytest.approx(6)
    assert of_option(battle, "run_n", "attacker_modifier") == pytest.approx(2)
    assert of_option(battle, "run_n", "target_modifier") == pytest.approx(2)


def test_a_move_shows_the_damage_to_expect_from_an_enemy_that_has_moved(tabletop):
    """Red has stood still, and needs 4 and 2 for medium range: 26 throws in 36 deal 5 points."""
    battle, _, _ = duel(tabletop, red=LASER, distance=5, first=1)
    battle.step(battle.default_action())
    battle.step(battle.default_action())
    play(battle, HOME)
    assert of_option(battle, "stand_still", "damage_taken") == pytest.approx(5 * 26 / 36, abs=1 / 16)


def test_nothing_is_expected_from_behind_a_hill(tabletop):
    battle, _, _ = duel(tabletop, LASER, LASER, distance=4, hexes={"0810": 2})
    assert of_hex(battle, HOME, "damage_taken") == of_hex(battle, HOME, "damage_dealt") == 0
    assert of_hex(battle, HOME, "range") == pytest.approx(4)


def test_a_target_shows_the_chance_to_hit_it(tabletop):
    """Gunnery 4, medium range 2 and light woods 1: 21 throws in 36."""
    battle, _, _ = duel(tabletop, LASER, distance=4, hexes={"0808": "woods:1"})
    play_defaults_until(battle, "target")
    assert of_units(battle, "hit_chance")[1] == pytest.approx(21 / 36)
    assert of_units(battle, "damage_dealt")[1] == pytest.approx(5 * 21 / 36)


def test_a_charge_shows_its_chance_and_the_damage_to_both(tabletop):
    """Piloting 5 and a run need 7. Four hexes deal 20 and take 5, and each 'Mech then needs 7 to avoid a fall of 5."""
    battle, _, _ = duel(tabletop, {"walk": 5}, distance=5, first=1)
    play(battle, ahead(5), "stand_still")
    assert of_units(battle, "ram_chance")[1] == pytest.approx(26 / 36)  # walking
    play(battle, 1)
    assert of_option(battle, "run_n", "ram_chance") == pytest.approx(21 / 36)
    assert of_option(battle, "walk_n", "damage_dealt") == pytest.approx(26 / 36 * (20 + 15 / 36 * 5))
    assert of_option(battle, "walk_n", "damage_taken") > 26 / 36 * (5 + 15 / 36 * 5) - 1e-4


def test_masc_shows_a_chance_of_failing_that_grows_with_use(tabletop):
    """It needs 3, and then 5."""
    battle, _, _ = duel(tabletop, {"left_torso": ["MASC"] * 2}, distance=9)
    assert of_option(battle, "engage_masc", "mishap_chance") == pytest.approx(1 / 36)
    script(battle, [6, 6])
    play(battle, "engage_masc")
    while battle.round == 1 or battle.to_move == 1:
        battle.step(battle.default_action())
    assert of_option(battle, "engage_masc", "mishap_chance") == pytest.approx(6 / 36)


def test_each_rate_of_fire_shows_its_chance_of_a_jam(tabletop):
    battle, _, _ = duel(tabletop, {"left_torso": loaded("Rotary AC/2")}, assist=False)
    play_defaults_until(battle, "weapon_target")
    play(battle, 1)
    throws = [36 * of_option(battle, f"rate_{rate}", "mishap_chance") for rate in range(1, 7)]
    assert throws == pytest.approx([0, 1, 1, 3, 3, 6])


def test_tag_shows_its_chance_and_with_nothing_to_guide_only_a_loss(tabletop):
    battle, _, _ = duel(tabletop, LASER | {"left_torso": ["TAG"]}, assist=False)
    play_defaults_until(battle, "designation")
    assert of_units(battle, "hit_chance")[1] == pytest.approx(33 / 36)
    assert of_units(battle, "damage_dealt")[1] < 0
