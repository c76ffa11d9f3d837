"""The schema that editors are given agrees with what loads."""

import json
import re
from pathlib import Path

import jsonschema
import pytest

from mechgym.core.documents import Document
from mechgym.core.files import shipped_files
from mechgym.core.game import GAMES
from mechgym.core.schema import scenario_schema
from tests.conformance.chances import Chance
from tests.conformance.games import module_for, variants_of

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def faults_in():
    schema = json.loads(json.dumps(scenario_schema()))
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    return lambda data: [(fault.json_path, fault.message[-80:]) for fault in validator.iter_errors(data)]


def test_every_scenario_that_is_shipped_stored_or_shown_fits(faults_in):
    files = *shipped_files("scenarios").values(), *ROOT.glob("tests/stored/*/files/*.yaml")
    texts = [path.read_text(encoding="utf-8") for path in files]
    for page in ROOT.glob("docs/*.md"):
        texts += re.findall(r"^```yaml\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)
    scenarios = [data for text in texts if "sides" in (data := Document.parse(text, "").data)]
    assert len(scenarios) > 30
    assert [faults for data in scenarios if (faults := faults_in(data))] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_mixture_of_options_fits(faults_in, game):
    drawn = [module_for(game).draw_settings(Chance(seed)) for seed in range(10)]
    for settings in drawn + [overrides for _, overrides in variants_of(game).values()]:
        assert faults_in({"game": game, "sides": drawn[0]["sides"]} | json.loads(json.dumps(settings))) == []


@pytest.mark.parametrize(
    ("text", "is_sound"),
    [
        ("board: {theme: town}", True),
        ("board: {theme: twon}", False),
        ("board: {widht: 9}", False),
        ("board: [[a.board], [b.board]]", True),
        ("board: {width: 251}", False),
        ("objective: hold", True),
        ("objective: hodl", False),
        ("optional_rules: Fire and smoke", True),
        ("optional_rules: [fire_and_smog]", False),
        ("sides: [a.mul, {units: [{drop: true}, {hex: 1012, facing: ne}]}]", True),
        ("sides: [a.mul]", False),
        ("ruler: 8", False),
        ("game: chess", False),
    ],
)
def test_it_knows_shorthands_and_mistakes(faults_in, text, is_sound):
    data = {"game": "battletech", "sides": ["a.mul", "b.mul"]} | Document.parse(text, "").data
    assert (faults_in(data) == []) == is_sound
