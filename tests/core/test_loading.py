import copy

import pytest

import mechgym
from mechgym import InputError
from mechgym.core.loading import load_scenario

DUEL = "battletech-duel"


def test_the_hash_follows_play_and_not_wording():
    plain = load_scenario(DUEL).hash
    assert load_scenario(DUEL, overrides={"description": "Another"}).hash == plain
    changes = [{"max_rounds": 7}, {"assist": False}, {"board.woods": 0.3}, {"sides.0.units.0.gunnery": 3}]
    assert len({plain, *(load_scenario(DUEL, overrides=change).hash for change in changes)}) == 5


def test_named_settings_win_over_overrides_and_change_nothing_that_is_shared():
    given = {"game": "battletech", "sides": [{"units": ["Midge"]}, {"units": ["Maul"]}]}
    before = copy.deepcopy(given)
    for source in (given, DUEL):
        scenario = load_scenario(source, max_rounds=7, overrides={"max_rounds": 9, "sides.0.units.0.gunnery": 1})
        assert (scenario.settings.max_rounds, scenario.settings.sides[0].units[0].gunnery) == (7, 1)
    assert given == before
    assert load_scenario(DUEL).settings.max_rounds == 40


@pytest.mark.parametrize(
    ("source", "settings", "cause"),
    [
        ("battletech-dual", {}, "unknown scenario 'battletech-dual'. Did you mean 'battletech-duel'?"),
        ("nowhere.yaml", {}, "nowhere.yaml: no such file"),
        (3, {}, "a scenario is a name, a path or a dict, not 3"),
        ({}, {}, "scenario: game: this setting is required"),
        ({"game": "battletek"}, {}, "game: unknown game 'battletek'. Did you mean 'battletech'?"),
        (DUEL, {"overrides": {"format": 2}}, "format: this version of mechgym reads format 1, not 2"),
        (DUEL, {"overrides": ["max_rounds=3"]}, "overrides must map dotted paths to values"),
        (DUEL, {"previews": "no"}, "previews must be True or False"),
        (DUEL, {"max_rounds": 0}, "max_rounds: input should be greater than or equal to 1"),
        (DUEL, {"overrides": {"features": "v0"}}, "unknown list of features 'v0'"),
        (DUEL, {"overrides": {"features.hexes": ["levl"]}}, "unknown hexes feature 'levl'. Did you mean 'level'?"),
        (DUEL, {"overrides": {"features.hexes": ["level"] * 2}}, "'level' is listed twice"),
        (DUEL, {"overrides": {"features.hexes": []}}, "every table needs at least one feature"),
        (DUEL, {"overrides": {"features.choices": ["wait"]}}, "offer the option 'stand_still', which is not listed"),
    ],
)
def test_bad_input_is_refused_with_its_cause(source, settings, cause):
    with pytest.raises(InputError) as caught:
        load_scenario(source, **settings)
    assert cause in str(caught.value)


@pytest.mark.parametrize("text", ["", "# nothing\n", "- game: battletech", "battletech"])
def test_a_file_of_something_else_is_not_a_scenario(tmp_path, text):
    (tmp_path / "x.yaml").write_text(text)
    with pytest.raises(InputError, match=r"x\.yaml: not a scenario"):
        load_scenario(tmp_path / "x.yaml")


@pytest.mark.parametrize("settings", [{"max_rounds": 3}, {"previews": False}])
def test_a_loaded_scenario_cannot_be_changed(settings):
    scenario = load_scenario(DUEL)
    assert load_scenario(scenario) is scenario
    with pytest.raises(InputError, match="already loaded"):
        load_scenario(scenario, **settings)


def test_features_are_selected_by_name_and_in_order():
    spec = mechgym.spec(DUEL, overrides={"features.hexes": ["woods", "level", "fall_chance"]})
    assert (spec.hex_features, spec.shapes["hexes"]) == (("woods", "level", "fall_chance"), (3, 17, 16))


def test_a_scenario_has_only_what_its_rules_can_use():
    assisted, manual, raw = mechgym.spec(DUEL), mechgym.spec(DUEL, assist=False), mechgym.spec(DUEL, previews=False)
    assert {"fire_all", "twist_left"} & set(assisted.options) == {"fire_all"}
    assert {"fire_all", "twist_left"} & set(manual.options) == {"twist_left"}
    assert "fall_chance" in set(assisted.hex_features) - set(raw.hex_features)
    assert raw.options == assisted.options
