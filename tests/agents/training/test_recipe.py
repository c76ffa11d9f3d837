import pytest

import mechgym
from mechgym.agents.training.recipe import load_recipe
from mechgym.agents.training.run_folder import RunFolder
from mechgym.core.files import shipped_files
from tests.core.battletech.tabletop import board_text

SCENARIO = "game: battletech\nsides: [{units: [Midge]}, {units: [Kiln]}]\n"


@pytest.mark.parametrize("name", shipped_files("recipes"))
def test_a_shipped_recipe_is_for_the_scenario_of_its_name(name):
    assert load_recipe(name, {}).load_scenario().name == name


def test_a_setting_goes_to_the_recipe_or_else_to_its_scenario():
    recipe = load_recipe("battletech-duel", {"ppo.epochs": 5, "max_rounds": 9, "board.width": 10})
    scenario = recipe.load_scenario()
    assert (recipe.ppo.epochs, scenario.settings.max_rounds, scenario.spec.width) == (5, 9, 10)


@pytest.mark.parametrize(
    ("given", "weights"), [("brawler", {"brawler": 1}), (["random", "brawler"], {"random": 1, "brawler": 1})]
)
def test_opponents_may_be_named_without_weights(given, weights):
    assert load_recipe("battletech-duel", {"opponents": given}).opponents == weights


def test_a_scenario_is_trained_by_its_games_recipe(tmp_path):
    (tmp_path / "mine.yaml").write_text(SCENARIO)
    recipe = load_recipe(tmp_path / "mine.yaml", {})
    assert recipe.load_scenario().name == "mine"
    assert recipe.opponents == load_recipe("battletech-duel", {}).opponents


def test_a_scenario_need_only_be_valid_with_its_settings(tmp_path):
    (tmp_path / "far.yaml").write_text(SCENARIO.replace("Kiln", "{mech: Kiln, hex: '2010', facing: N}"))
    assert load_recipe(tmp_path / "far.yaml", {"board.width": 24}).load_scenario().spec.width == 24


def test_runs_that_start_together_get_folders_of_their_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [RunFolder.new(None, "a").path.name for _ in range(3)] == ["a", "a-2", "a-3"]


def test_a_stored_recipe_loads_alike_from_another_folder(tmp_path, monkeypatch):
    (tmp_path / "mine.yaml").write_text(SCENARIO)
    (tmp_path / "field.board").write_text(board_text(width=7, height=9))
    (tmp_path / "recipe.yaml").write_text("scenario: mine.yaml\ndescription: '1e3'\nppo: {learning_rate: 1e-5}")
    monkeypatch.chdir(tmp_path)
    recipe, folder = load_recipe("recipe.yaml", {"board": "field.board"}), RunFolder(tmp_path / "run")
    folder.write_recipe(recipe)
    monkeypatch.chdir(tmp_path.parent)
    assert load_recipe(folder.recipe, {}) == recipe
    assert recipe.load_scenario().spec.width == 7


@pytest.mark.parametrize(
    ("source", "settings", "message"),
    [
        ("battletech-dual", {}, "unknown recipe 'battletech-dual'. Did you mean 'battletech-duel'"),
        ("battletech-duel", {"stpes": 5}, "unknown setting 'stpes'. Did you mean 'steps'"),
        ("battletech-duel", {"max_round": 5}, "Did you mean 'max_rounds'"),
        ("battletech-duel", {"ppo.epoch": 5}, "ppo.epoch: unknown setting. Did you mean 'epochs'"),
        ("battletech-duel", {"steps": 0}, "steps: input should be greater than or equal to 1"),
        ("battletech-duel", {"ppo.envs": 100}, r"minibatch \(2048\) must be a multiple of envs \(100\)"),
        ("battletech-duel", {"format": 2}, "reads format 1, not 2"),
        ("battletech-duel", {"scenario": "nowhere"}, "unknown scenario 'nowhere'"),
        ("battletech-duel", {"shaping.strenght": 1}, "Did you mean 'strength'"),
    ],
)
def test_a_bad_recipe_is_refused_with_its_cause(source, settings, message):
    with pytest.raises(mechgym.InputError, match=message):
        load_recipe(source, settings)
