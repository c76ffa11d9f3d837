"""What is summed up of many battles agrees with each battle's own totals, and a roll's terms with its sum."""

import pytest

from mechgym import Battle
from mechgym.agents.arena.census import Surveyor
from mechgym.core.accounts import Standing
from mechgym.core.game import game_named
from mechgym.core.hexes import NO_HEX, label
from tests.conformance.cases import best_bot, every_case, every_game, finished


@every_case
def test_accounts_agree_with_the_units_totals(case):
    battle = finished(Battle(case.scenario, 1, record=True), best_bot(case.source))
    (surveyor := Surveyor(battle.batch)).look(at_end=True)
    accounting, width = case.scenario.game.accounting, case.scenario.spec.width
    for account, unit in zip(surveyor.accounts[0], battle.stats(), strict=True):
        if account["standing"] == Standing.ABSENT:
            continue
        design = case.scenario.designs[account["design"]]
        assert (design.name, account["standing"] != Standing.LOST) == (unit["name"], unit["alive"])
        assert account["damage_taken"] == unit["damage_taken"]
        assert unit["hex"] is None or unit["hex"] == label(account["hex"], width)
        assert NO_HEX <= account["hex"] < width * case.scenario.spec.height
        assert all(accounting.name_means(design, int(means)) for means in account["dealt_by"].nonzero()[0])
        assert unit["alive"] or accounting.name_fate(int(account["fate"]))
    for key, total in (
        ("damage_dealt", surveyor.accounts["dealt_by"].sum()),
        ("kills", surveyor.accounts["kills"].sum()),
    ):
        assert total == sum(unit[key] for unit in battle.stats())
    for event in battle.events():
        assert not event.terms or sum(event.terms.values()) == event.values.get("total", event.values.get("needed"))


@every_game
def test_the_log_shows_the_arithmetic_of_attacks(game):
    if not len(game_named(game).terms):
        pytest.skip("its events hold every term themselves")
    battle = finished(Battle(game_named(game).sample, 0, record=True), "tactician")
    worked = [event for event in battle.events() if event.terms]
    assert worked
    assert all(f"{words} {amount}" in event.text for event in worked for words, amount in event.terms.items())
