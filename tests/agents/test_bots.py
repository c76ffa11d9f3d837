import collections

import pytest

import mechgym
from tests.core.battletech.duels import duel
from tests.core.battletech.tabletop import Tabletop, happened, play_defaults_until

LASERS = {"center_torso": ["Medium Laser"] * 2}


@pytest.fixture
def tabletop(tmp_path):
    return Tabletop(tmp_path)


def play_blue_turn(battle, bot):
    """Red stands still and holds its fire."""
    while battle.round == 1 and not battle.over:
        battle.step(mechgym.agent(bot).act(battle) if battle.to_move == 0 else battle.default_action())


def test_random_is_uniform_over_the_legal_actions(tabletop):
    battle, _, _ = duel(tabletop)
    legal, draws = battle.legal_actions(), 3000
    counts = collections.Counter(mechgym.agent("random").act(battle.determinize(0, seed)) for seed in range(draws))
    expected = draws / len(legal)
    assert sorted(counts) == legal
    assert all(abs(count - expected) < 5 * expected**0.5 for count in counts.values())


def test_brawler_closes_in_from_beyond_its_range(tabletop):
    battle, blue, _ = duel(tabletop, LASERS | {"hex": "0817", "walk": 3}, {"hex": "0801"})
    play_blue_turn(battle, "brawler")
    assert battle.scene().tokens[0].hex == blue.hex == 11 * 16 + 7  # 0812: its 5 Running MP straight ahead


@pytest.mark.parametrize("bot", ["brawler", "tactician"])
def test_a_bot_fires_and_kicks_when_it_can(tabletop, bot):
    battle, _, _ = duel(tabletop, LASERS | {"actuators": 2}, distance=1)
    play_defaults_until(battle, "target")
    play_blue_turn(battle, bot)
    assert len(happened(battle, "fired", 0)) == 2
    assert len(happened(battle, "struck", 0)) == 1


def test_an_unarmed_tactician_gets_out_of_the_line_of_fire(tabletop):
    wall = dict.fromkeys(["0511", "0611", "0711"], 3)
    gunner = {"left_torso": ["PPC"] * 3, "right_torso": ["PPC"] * 3, "sinks": 10}
    battle, _, _ = duel(tabletop, {"walk": 3, "facing": "SW"}, gunner, distance=6, hexes=wall, first=1)
    while battle.round == 1:
        is_red_moving = battle.to_move == 1 and not battle.state.mechs[1].turn.moved
        battle.step(battle.default_action() if is_red_moving else mechgym.agent("tactician").act(battle))
    assert not happened(battle, "fired", 1)
