"""How the tactician goes about objectives, buildings, fire, hiding and support."""

import pytest

import mechgym
from tests.core.battletech.special_cases import HIDDEN, hex_of, prepared, support
from tests.core.battletech.tabletop import Tabletop, happened
from tests.core.battletech.townscape import HEAVY, LIGHT, building

GUNS = {"center_torso": ["Medium Laser"] * 2, "left_torso": ["Medium Laser"] * 4, "sinks": 20}
RUNNER = {"hex": "0815", "walk": 6, "piloting": 5}
FAR = {"hex": "0101"}


@pytest.fixture
def tabletop(tmp_path):
    return Tabletop(tmp_path)


def play_turns(battle, turns):
    """Red takes every default."""
    bot, last = mechgym.agent("tactician"), battle.round + turns
    while battle.round < last and not battle.over:
        battle.step(bot.act(battle) if battle.to_move == 0 else battle.default_action())
    return battle


@pytest.mark.parametrize(
    ("objective", "cause"),
    [
        ({"goal": "hold", "hex": "1412", "radius": 1, "turns": 3}, "zone_held"),
        ("break_through", "broke_through"),
        ("destroy", "demolished"),
    ],
)
def test_it_gains_each_kind_of_objective(tabletop, objective, cause):
    battle = prepared(tabletop, [RUNNER | GUNS], [FAR], {"1408": building(HEAVY)}, objective=objective)
    assert (play_turns(battle, 8).cause, battle.returns) == (cause, (1, -1))


def test_a_scenario_can_harden_the_building_to_destroy(tabletop):
    hexes = {"1408": building(LIGHT), "0303": building(LIGHT)}
    battle = prepared(tabletop, [RUNNER], [FAR], hexes, objective={"goal": "destroy", "hex": "1408", "cf": 200})
    assert sorted(site.cf for site in battle.state.board.sites if site.cf) == [15, 200]


@pytest.mark.parametrize(("ground", "stays"), [("woods:2", True), ("woods:2;fire:1", False)])
def test_it_gives_up_its_cover_when_that_burns(tabletop, ground, stays):
    battle = prepared(
        tabletop, [RUNNER | GUNS | {"sinks": 14}], [{"hex": "0812"}], {"0815": ground}, optional_rules="fire_and_smoke"
    )
    assert (hex_of(play_turns(battle, 1), 0) == "0815") == stays


def test_it_does_not_land_on_a_roof_that_cannot_bear_it(tabletop):
    ring = dict.fromkeys(("0807", "0809", "0708", "0709", "0908", "0909"), building(LIGHT, height=1))
    jumper = RUNNER | GUNS | {"hex": "0812", "right_torso": ["Jump Jet"] * 5}
    battle = play_turns(prepared(tabletop, [jumper], [{"hex": "0808"}], ring), 2)
    assert happened(battle, "fired", 0)
    assert battle.state.mechs[0].totals.falls == 0


@pytest.mark.parametrize(("enemy", "is_revealed"), [("0812", True), ("0801", False)])
def test_it_stays_hidden_until_it_has_a_good_shot(tabletop, enemy, is_revealed):
    battle = prepared(tabletop, [RUNNER | GUNS | {"keys": HIDDEN}], [{"hex": enemy}], {"0815": "woods:1"})
    play_turns(battle, 2)
    assert (bool(happened(battle, "revealed")), bool(happened(battle, "fired", 0))) == (is_revealed, is_revealed)


def test_it_calls_its_bombs_on_the_enemy(tabletop):
    battle = play_turns(prepared(tabletop, [{"hex": "0817"}], [FAR], blue=support(heavy_bombing=1)), 12)
    assert [call["hex"] for call in happened(battle, "support_called")] == [0]
