"""Changing what is hidden from a side changes nothing that it sees."""

import pytest

import mechgym
from mechgym import Battle
from tests.conformance.cases import (
    best_bot,
    bots_of,
    every_case,
    every_scenario,
    finished,
    positions,
    potentials_of,
)
from tests.envs.playing import frozen


def seen_by(battle, side):
    seen = frozen(battle.observe(side=side)) | {"potentials": potentials_of(battle, side), "round": battle.round}
    if side == battle.to_move:
        seen["descriptions"] = {action: battle.describe(action) for action in battle.legal_actions()}
        seen["default"] = battle.default_action()
        seen |= {bot: mechgym.agent(bot).act(battle) for bot in bots_of(battle.scenario.game.name)}
    return seen


@every_case
@pytest.mark.parametrize("way", ["change_hidden", "determinize"])
def test_a_side_and_its_bots_see_no_change_in_what_is_hidden(case, way):
    change = case.supplied.change_hidden if way == "change_hidden" else Battle.determinize
    for seed, battle in enumerate(positions(case, 3)):
        for side in range(case.scenario.spec.sides):
            twin = change(battle, side, seed)
            twin.state.bot_seed = battle.state.bot_seed  # a bot's own dice are no secret from it
            assert twin.to_bytes() != battle.to_bytes()
            case.supplied.check_invariants(twin)
            got, expected = seen_by(twin, side), seen_by(battle, side)
            assert [key for key in expected if got[key] != expected[key]] == []


@every_case
def test_a_determinized_copy_keeps_no_trace_of_what_is_hidden(case):
    for seed, battle in enumerate(positions(case, 3)):
        for side in range(case.scenario.spec.sides):
            twin = case.supplied.change_hidden(battle, side, seed)
            assert twin.determinize(side, 99).to_bytes() == battle.determinize(side, 99).to_bytes()


@every_scenario
def test_a_determinized_copy_has_the_dice_of_its_seed(scenario):
    battle = Battle(scenario, 0, max_rounds=12)
    before = battle.to_bytes()
    copies = [battle.determinize(battle.to_move, seed) for seed in (0, 0, 1)]
    first, again, other = (finished(twin, best_bot(scenario)).stats() for twin in copies)
    assert battle.to_bytes() == before
    assert other != first == again != finished(battle, best_bot(scenario)).stats()


def shown_to(battle, side):
    scene = battle.scene(side)
    return scene, [list(battle.scenario.panels(battle.state, token.unit, side)) for token in scene.tokens]


@every_case
def test_a_sides_scene_and_record_sheets_show_no_change_in_what_is_hidden(case):
    for seed, battle in enumerate(positions(case, 2)):
        for side in range(case.scenario.spec.sides if case.scenario.keeps_secrets or seed == 0 else 0):
            expected = shown_to(battle, side)
            assert shown_to(case.supplied.change_hidden(battle, side, seed), side) == expected
            assert shown_to(battle.determinize(side, seed), side) == expected
