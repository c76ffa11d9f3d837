import pytest

import mechgym
from mechgym import Battle
from mechgym.agents.arena.census import Surveyor
from mechgym.core.battletech.accounts import ACCOUNTING
from tests.conformance.cases import finished
from tests.core.battletech.tabletop import board_text


def exchange_of_fire(tmp_path, seed):
    """Two Kilns stand still, five hexes apart, and the second is in light woods."""
    (tmp_path / "a.board").write_text(board_text({"0206": "woods:1"}, width=3, height=8))
    units = [
        {"mech": "Kiln", "hex": "0201", "facing": "S", "gunnery": 3},
        {"mech": "Kiln", "hex": "0206", "facing": "N"},
    ]
    scenario = {
        "game": "battletech",
        "board": str(tmp_path / "a.board"),
        "sides": [{"units": [unit]} for unit in units],
    }
    battle, gunner = Battle(scenario, seed, max_rounds=1, record=True), mechgym.agent("brawler")
    while not battle.over:
        is_moving = battle.describe(battle.default_action()).startswith(("stay", "still"))
        battle.step(battle.default_action() if is_moving else gunner.act(battle))
    return battle


def test_a_shots_number_is_spelt_out(tmp_path):
    shots = [event for event in exchange_of_fire(tmp_path, 0).events() if event.kind == "fired"]
    blues, reds = ([shot for shot in shots if shot.unit == unit] for unit in range(2))
    assert "Medium Laser at Kiln (R0): needs 6 (gunnery 3, range 2, terrain 1), rolls" in blues[0].text
    assert reds[0].terms == {"gunnery": 4, "range": 2}


@pytest.mark.parametrize("scenario", ["battletech-lance", "battletech-night-raid"])
def test_the_named_terms_make_up_nearly_every_shot_and_piloting_roll(scenario):
    """The term "other" is whatever they leave over, so a wrong one would show there."""
    events = [event for seed in range(2) for event in finished(Battle(scenario, seed, record=True), "brawler").events()]
    rolls = [event for event in events if event.kind in ("fired", "piloting_roll") and event.terms]
    assert len(rolls) > 100
    assert sum("other" in roll.terms for roll in rolls) < len(rolls) / 50


def test_damage_is_credited_to_the_weapon_that_hit(tmp_path):
    battle = exchange_of_fire(tmp_path, 0)
    hits = sum(event.kind == "fired" and event.unit == 0 and event.text.endswith("hits") for event in battle.events())
    (surveyor := Surveyor(battle.batch)).look(at_end=True)
    account = surveyor.accounts[0, 0]
    design = battle.scenario.designs[account["design"]]
    assert {ACCOUNTING.name_means(design, means) for means in account["dealt_by"].nonzero()[0]} == {"Medium Laser"}
    assert account["dealt_by"].sum() == 5 * hits > 0
