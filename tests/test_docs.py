import re
import runpy
from pathlib import Path

import pytest

import mechgym
from mechgym.agents.training.recipe import NetworkSettings, PPOSettings, Recipe
from mechgym.core.files import shipped
from mechgym.core.game import GAMES, game_named
from tests.core.battletech.tabletop import board_text

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", GAMES)
def test_the_page_of_features_is_current(name):
    writer, game = runpy.run_path(str(ROOT / "docs" / "features.py")), game_named(name)
    assert writer["page_path"](game).read_text(encoding="utf-8") == writer["page"](game)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!http)([^)]*)\)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("x.mtf").write_bytes(shipped("battletech", "mechs", "kiln.mtf").read_bytes())
    Path("x.board").write_text(board_text())
    exec("\n".join(blocks(page, "python")), {})


def test_the_example_scenario_loads(tmp_path):
    (tmp_path / "example.yaml").write_text(blocks(ROOT / "docs" / "scenarios.md", "yaml")[0])
    assert [unit["name"] for unit in mechgym.Battle(tmp_path / "example.yaml").stats()[2:]] == ["Provost", "Midge"]


def test_every_key_of_a_recipe_is_explained():
    page = (ROOT / "docs" / "training.md").read_text(encoding="utf-8")
    for key in (*Recipe.model_fields, *NetworkSettings.model_fields, *PPOSettings.model_fields):
        assert re.search(rf"[`.]{key}[`.]", page), key
