"""`search` and `champion` play every scenario, and go only by what their side knows."""

import warnings

import pytest

import mechgym
from mechgym.agents.arena.matches import finished_battles
from mechgym.agents.policies.files import origin_of
from mechgym.agents.policies.player import champion_file
from mechgym.agents.training.recipe import load_recipe
from mechgym.core.loading import load_scenario
from tests.conformance.cases import every_case, every_game, every_scenario, positions


@every_scenario
def test_the_champion_knows_every_option_of_a_shipped_scenario(scenario):
    with warnings.catch_warnings(action="error", category=UserWarning):
        mechgym.agent("champion").check(load_scenario(scenario))


@every_case
@pytest.mark.filterwarnings("ignore:champion was not trained")
def test_the_champion_plays_legally_to_the_end(case):
    champion = mechgym.agent("champion")
    assert all(battle.over for battle, _ in finished_battles(case.scenario, champion, champion, 1, 0))


@every_case
@pytest.mark.filterwarnings("ignore:champion was not trained")
@pytest.mark.parametrize("name", ["champion", "search:6", "search:6:champion"])
def test_what_is_hidden_changes_no_action(case, name):
    player, battles = mechgym.agent(name), [battle for battle in positions(case, 3) if not battle.over]
    for seed, battle in enumerate(battles[:: len(battles) // 3 + 1]):
        twin = case.supplied.change_hidden(battle, battle.to_move, seed)
        twin.state.bot_seed = battle.state.bot_seed  # an agent's own dice are no secret from it
        action = player.act(battle)
        assert action in battle.legal_actions()
        assert player.act(twin) == action


@every_game
def test_a_champion_is_small_and_is_what_its_recipe_makes(game):
    recipe, origin = load_recipe(f"{game.replace('_', '-')}-champion", {}), origin_of(champion_file(game))
    assert champion_file(game).stat().st_size < 2_000_000
    assert (origin["scenario"], origin["seed"], origin["threads"]) == (recipe.scenario, recipe.seed, recipe.threads)
    assert origin["steps"] < recipe.steps + 2 * recipe.ppo.rollout
    assert mechgym.agent("champion").policy_for(game).blueprint.sizes == recipe.network
