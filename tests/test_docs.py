import re
import runpy
from pathlib import Path

import pytest

import mechgym
from mechgym.agents.policies.blueprint import Sizes
from mechgym.agents.training.recipe import Imitation, LeagueSettings, PPOSettings, Recipe, Trials, load_recipe
from mechgym.core.documents import Document
from mechgym.core.files import shipped
from mechgym.core.game import GAMES, game_named
from mechgym.core.loading import game_in, game_of
from mechgym.core.settings import Settings
from tests.core.archives import written
from tests.core.battletech.libraries import mech
from tests.core.battletech.tabletop import board_text

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
GAME_PAGE_PARTS = ["Scenarios", "Decisions", "Features", "The book, section by section", "Rulings"]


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


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "yaml")], ids=lambda page: page.name)
@pytest.mark.filterwarnings("ignore::mechgym.core.errors.NotesWarning")
def test_the_example_scenarios_and_designs_load(page, tmp_path):
    files = {f"{model}.mtf": mech("Adder", model, techbase="Clan") for model in ("Prime", *"ABCDEFGHIJ")}
    written(tmp_path / "MegaMek", files | {f"{number}.board": board_text() for number in range(10)})
    written(tmp_path, {"lance.mul": '<unit><entity chassis="Kiln"/></unit>'})
    for example in blocks(page, "yaml"):
        (tmp_path / "example.yaml").write_text(example)
        if re.search(r"^design:", example, re.MULTILINE):
            document = Document.read(tmp_path / "example.yaml")
            assert document.data["design"] in game_in(document).read_design(document).summary
        elif re.search(r"^scenario:", example, re.MULTILINE):
            assert load_recipe(tmp_path / "example.yaml", {}).load_scenarios()
        else:
            assert mechgym.Battle(tmp_path / "example.yaml").legal_actions()


def game_page(name):
    return (ROOT / "docs" / f"{name.replace('_', '-')}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", GAMES)
def test_a_games_page_follows_the_template(name):
    page = game_page(name)
    assert re.match(rf"# {game_named(name).title}\n\n!\[", page)
    assert re.findall(r"^## (.*)", page, re.MULTILINE) == GAME_PAGE_PARTS
    sections = page.partition("## The book")[2].partition("## Rulings")[0]
    statuses = [row.split("|")[3].strip() for row in sections.splitlines() if row.startswith("|")]
    assert set(statuses[2:]) <= {"implemented", "simplified", "left out"}
    assert "implemented" in statuses


@pytest.mark.parametrize("name", GAMES)
def test_a_games_page_names_its_scenarios_and_its_keys(name):
    own_keys = game_named(name).scenario.settings_model.model_fields.keys() - Settings.model_fields.keys()
    pages = "".join(page.read_text(encoding="utf-8") for page in PAGES if page.name.startswith(name.replace("_", "-")))
    for word in (*own_keys, *(scenario for scenario in mechgym.scenarios() if game_of(scenario).name == name)):
        assert re.search(rf"`{word}[`.]", pages), word


def test_every_key_of_a_recipe_is_explained():
    page = (ROOT / "docs" / "training.md").read_text(encoding="utf-8")
    sections = Recipe, Sizes, PPOSettings, Imitation, LeagueSettings, Trials
    for key in (key for section in sections for key in section.model_fields):
        assert re.search(rf"[`.]{key}[`.]", page), key
