import pytest

import mechgym
from mechgym.agents.training.recipe import load_recipe
from mechgym.agents.training.run_folder import RunFolder
from mechgym.core.files import shipped_files
from tests.core.battletech.tabletop import board_text

SCENARIO = "game: battletech\nsides: [{units: [Midge]}, {units: [Kiln]}]\n"


@pytest.mark.parametrize("name", shipped_files("recipes"))
def test_a_shipped_recipe_is_for_the_scenario_of_its_name(name):
    scenario = load_recipe(name, {}).load_scenario()
    assert name in (scenario.name, f"{scenario.game.name.replace('_', '-')}-champion")


def test_a_setting_goes_to_the_recipe_or_else_to_its_scenario():
    recipe = load_recipe("battletech-duel", {"ppo.epochs": 5, "max_rounds": 9, "board.width": 10})
    scenario = recipe.load_scenario()
    assert (recipe.ppo.epochs, scenario.settings.max_rounds, scenario.spec.width) == (5, 9, 10)


@pytest.mark.parametrize(
    ("given", "weights"), [("brawler", {"brawler": 1}), (["random", "brawler"], {"random": 1, "brawler": 1})]
)
def test_opponents_may_be_named_without_weights(given, weights):
    assert load_recipe("battletech-duel", {"opponents": given}).opponents == weights


def test_a_curriculums_stages_come_first_and_take_the_rest_from_the_recipe():
    stages = [{"until": 0.1, "opponents": "random"}, {"until": 0.5, "scenarios": "battletech-lance"}]
    recipe = load_recipe("battletech-duel", {"steps": 100, "opponents": "brawler", "curriculum": stages})
    met = [[*stage.scenarios, *stage.opponents] for stage in map(recipe.stage_at, (0, 9, 10, 49, 50, 99))]
    duel, lance = "battletech-duel", "battletech-lance"
    assert met == [[duel, "random"]] * 2 + [[lance, "brawler"]] * 2 + [[duel, "brawler"]] * 2


def test_every_path_in_a_recipe_is_found_from_its_file(tmp_path):
    (tmp_path / "mine.yaml").write_text(SCENARIO)
    (tmp_path / "recipe.yaml").write_text(
        "scenario: battletech-duel\ncurriculum: [{until: 0.5, scenarios: mine.yaml, opponents: a.safetensors}]\n"
        "imitation: {teacher: 'search:9:b.safetensors'}\ntrials: {against: 'search:9:champion'}"
    )
    recipe = load_recipe(tmp_path / "recipe.yaml", {})
    assert [*recipe.stages[0].scenarios, *recipe.stages[0].opponents] == [
        f"{tmp_path}/mine.yaml",
        f"{tmp_path}/a.safetensors",
    ]
    assert (recipe.imitation.teacher, recipe.trials.against) == (
        f"search:9:{tmp_path}/b.safetensors",
        "search:9:champion",
    )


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
        ("battletech-duel", {"network.row_width": 40}, "row_width: input should be a multiple of 32"),
        ("battletech-duel", {"opponents": {"random": 0}}, "opponents: at least one needs a weight above 0"),
        ("battletech-duel", {"scenarios": ["lancer-duel"]}, "one game, and lancer-duel is not BattleTech"),
        ("battletech-duel", {"curriculum": [{"until": 0.5}, {"until": 0.2}]}, "higher than that of the one before"),
        ("battletech-duel", {"curriculum": [{"until": 0.5, "scenarios": "gone"}]}, "unknown scenario 'gone'"),
        ("battletech-duel", {"format": 2}, "reads format 1, not 2"),
        ("battletech-duel", {"scenario": "nowhere"}, "unknown scenario 'nowhere'"),
        ("battletech-duel", {"shaping.strenght": 1}, "Did you mean 'strength'"),
    ],
)
def test_a_bad_recipe_is_refused_with_its_cause(source, settings, message):
    with pytest.raises(mechgym.InputError, match=message):
        load_recipe(source, settings)
