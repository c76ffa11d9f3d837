import functools
import json
from pathlib import Path

import numpy as np
import pytest

from mechgym.agents.arena.forces import venues_for
from mechgym.core.game import game_named
from tests.app.reading import Report, rows_in
from tests.core.archives import written
from tests.core.battletech.libraries import mech
from tests.core.battletech.tabletop import board_text, mtf_text

FORCES = {
    "BattleTech": ("Kiln,Midge", "2 x Drover"),
    "Mobile Frame Zero": ("Soldier 3Rd8,3 x Soldier", "2Rd 2B 3Rd8,4 x Soldier"),
    "Lancer": ("Rampart", "Skimmer"),
    "Untitled Mech Game": ("Yeoman", "Mastiff"),
    "Delta Dust": ("Shrike,Buzzard", "2 x Shrike"),
}


@pytest.fixture
def result(answer):
    return functools.partial(answer, "compare")


@pytest.mark.parametrize("game", FORCES)
def test_forces_of_any_game_are_compared_by_their_names(result, game):
    data = result(*FORCES[game], "--games", 20, "--agent", "brawler")
    assert (data["game"], data["agent"]) == (game, "brawler")
    assert sum(chance["chance"] for chance in data["chances"].values()) == pytest.approx(1)
    assert data["chances"]["win"]["chance"] == data["wins"] / 20
    assert sum(data["rounds"].values()) == sum(data["endings"].values()) == 20
    deaths = sum((1 - unit["survival"]) * unit["battles"] for unit in data["units"])
    assert sum(np.sum(one["losses"]) for one in data["maps"]) == pytest.approx(deaths)
    assert deaths > 0


def test_names_that_two_games_know_go_to_the_one_that_knows_them_all(result):
    assert result("Lurcher", "Yeoman", "--games=2")["game"] == "Untitled Mech Game"


def test_aircraft_are_compared_where_they_can_fly(result):
    data = result("Shrike", "Buzzard", "--games=2")
    assert (data["options"]["theatre"], data["notes"]) == ("planet", [])


def test_frames_deal_damage_only_at_ranges_that_they_are_armed_for(result):
    """A frame with no weapon still fights hand to hand. The fifth place is the spare's."""
    data = result("4 x 2Ra 1Y", "5 x 1B 1G", "--game=frame_zero", "--set=rockets=0", "--games=20", "--agent=brawler")

    def named(force, key):
        return {name for unit in data["units"] if unit["force"] == force and unit["place"] < 4 for name in unit[key]}

    assert "artillery" in named("A", "damage_by_weapon") <= {"artillery", "hand-to-hand"}
    assert named("B", "damage_by_weapon") == {"hand-to-hand"}
    assert "artillery" in named("B", "causes_of_death")


def test_the_pilots_of_a_list_are_varied_all_at_once(result, refusal):
    Path("one.mul").write_text('<unit><entity chassis="Kiln"/></unit>')
    better, worse = result("one.mul", "Kiln", "--vary=sides.0.gunnery=0,8", "--games=20")["comparisons"]
    assert better["score"] > 0.5 > worse["score"]
    assert "as in sides.0.gunnery=3" in refusal("compare", "one.mul", "Kiln", "--set=sides.0.units.0.gunnery=2")


def test_a_force_scores_exactly_half_against_its_twin(result):
    data = result("Kiln", "Kiln", "--games", 40)
    assert (data["score"], data["wins"]) == (0.5, data["losses"])
    assert data["units"][0]["damage_by_weapon"] == data["units"][1]["damage_by_weapon"]


def test_the_forces_change_ends_with_their_pilots_and_the_edges_stay():
    settings = {"sides.0.units.0.gunnery": 1, "sides.0.edge": "west", "sides.1.edge": "east"}
    venues = venues_for(game_named("battletech"), [["Kiln"], ["Midge"]], None, settings)
    sides = [
        [(side.edge, side.units[0].mech, side.units[0].gunnery) for side in each.scenario.settings.sides]
        for each in venues
    ]
    assert sides == [[("west", "Kiln", 1), ("east", "Midge", 4)], [("west", "Midge", 4), ("east", "Kiln", 1)]]


def test_each_force_first_stands_near_its_own_edge(result):
    maps = result("Aurochs", "Aurochs", "--games", 20, "--set", "max_rounds=2")["maps"]
    northern = {(one["force"], one["seat_of_a"]): np.sum(one["stays"][:8]) for one in maps}
    assert northern == {("A", 0): 10, ("B", 0): 0, ("A", 1): 0, ("B", 1): 10}


def test_a_force_list_is_played_on_a_ground_that_fits_it(result):
    Path("lance.mul").write_text("<unit>" + '<entity chassis="Kiln"/>' * 4 + "</unit>")
    data = result("lance.mul", "Midge", "--games", 2)
    assert (data["scenario"], [unit["name"] for unit in data["units"]]) == (
        "battletech-lance",
        [*["Kiln"] * 4, "Midge"],
    )


def test_a_sweep_of_gunnery_is_tabled_and_plotted(command):
    status, printed, _ = command(
        "compare", "Kiln", "Kiln", "--vary=sides.0.units.0.gunnery=1,4,7", "--games=60", "--out=out"
    )
    comparisons = json.loads(Path("out/results.json").read_text())["comparisons"]
    assert (status, [one["value"] for one in comparisons]) == (0, [1, 4, 7])
    assert comparisons[0]["interval"][0] > comparisons[1]["score"] == 0.5 > comparisons[2]["interval"][1]
    assert "sides.0.units.0.gunnery  games" in printed
    assert "sides.0.units.0.gunnery" in Report("out").charts[0]


def test_the_result_names_its_bot_its_options_and_what_is_inert(command):
    Path("odd.board").write_text(board_text({"0101": "magma:1"}, width=8, height=8))
    arguments = (
        "Kiln",
        "Midge",
        "--board=odd.board",
        "--inert",
        "--set=optional_rules=sprinting",
        "--games=4",
        "--out=out",
    )
    printed = command("compare", *arguments)[1]
    for text in (printed, Report("out").text):
        assert all(word in text for word in ("tactician played both sides", "sprinting", "magma"))
    assert any(address.startswith("data:image/png") for address in Report("out").addresses)


def test_names_stay_text_in_the_page_the_charts_the_spreadsheet_and_the_terminal(command):
    name = "=cmd|<script>alert(1)</script> $x^2$"
    Path("@odd.mtf").write_text(mtf_text().replace("Test", name))
    Path("=SUM(1).yaml").write_text("game: battletech\nsides: [{units: [Kiln]}, {units: [Kiln]}]")
    assert command("compare", "@odd.mtf", "Kiln", "--scenario", "=SUM(1).yaml", "--games=4", "--out=one")[0] == 0
    assert name in Report("one").text
    assert "script" not in Report("one").tags
    assert {row["scenario"] for row in rows_in("one")} == {"'=SUM(1)"}
    Path("+<i>$a$\x1b.yaml").write_text("game: delta_dust\nsides: [1, 1]")
    printed = command("evaluate", "+<i>$a$\x1b.yaml", "+1=random", "brawler", "random", "--games=2", "--out=two")[1]
    assert "\x1b" not in printed
    assert "i" not in Report("two").tags
    assert "+1" in Report("two").charts[0]
    assert not [cell for row in rows_in("two") for cell in row.values() if cell.startswith(("=", "+", "-", "@"))]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["Nobody", "Nothing"], "no game knows a unit called Nobody or Nothing"),
        (["Kiln", "Kilm"], "Did you mean 'Kiln'?"),
        (["gone.mtf", "Kiln"], "gone.mtf: no such file"),
        (["a.mul,b.mul", "Kiln"], "a force has one list"),
        (["Kiln", "Kiln", "--game", "lancer", "--scenario", "battletech-duel"], "is not a scenario of Lancer"),
        (["Soldier 3Rd8,3 x Soldier"] * 2 + ["--scenario", "frame-zero-three-way"], "a scenario for two sides"),
        (["Kiln", "Kiln", "--vary", "max_rounds"], "--vary takes KEY=VALUE,VALUE"),
        (["Kiln", "Kiln", "--vary", "max_rounds=3,3"], "with values that differ"),
        (["Kiln", "Kiln", "--vary", "max_rounds=3,0"], "max_rounds: input should be greater than or equal to 1"),
        (["Kiln", "Kiln", "--set", "sides.0=x"], "would replace a force"),
    ],
)
def test_bad_arguments_are_refused(refusal, arguments, cause):
    assert cause in refusal("compare", *arguments)


@pytest.fixture
def megamek_folder(tmp_path):
    models = {"a.mtf": ("Jenner", "JR7-D"), "b.mtf": ("Jenner", "JR7-F"), "c.mtf": ("Warhammer", "WHM-6R")}
    written(tmp_path / "My Games", {file: mech(*name) for file, name in models.items()})
    return "--library=My Games"


def test_a_units_own_skill_comes_before_its_sides_and_both_are_shown(answer, megamek_folder):
    skills = (
        "--set=A.gunnery=2",
        "--set=A.units.0.gunnery=0",
        "--set=B.piloting=3",
        "--set=optional_rules=sprinting,quirks",
    )
    result = answer("compare", "2x jenner jr7d", "WHM6R", megamek_folder, "--games=2", *skills)
    assert [(unit["name"], unit["skills"]) for unit in result["units"]] == [
        ("Jenner JR7-D", "0/5"),
        ("Jenner JR7-D", "2/5"),
        ("Warhammer WHM-6R", "4/3"),
    ]
    assert result["options"]["optional_rules"] == ["sprinting", "quirks"]
    assert result["map"] == {"width": 16, "height": 17, "fixed": False}


@pytest.mark.parametrize(
    ("first", "library", "cause"),
    [
        ("Jenner", "My Games", "Give one of these: Jenner JR7-D; Jenner JR7-F"),
        ("Warhamer WHM-6R", "My Games", "Did you mean 'Warhammer WHM-6R'"),
        ("JR7-D", "My Game", "My Game: no such file"),
    ],
)
def test_where_no_name_is_known_the_library_says_why(refusal, megamek_folder, first, library, cause):
    assert cause in refusal("compare", first, "Madcat", f"--library={library}")


def test_a_librarys_names_are_listed_and_searched(command, megamek_folder):
    assert command("list", "JENNER", "jr7-f", megamek_folder)[1].splitlines()[1:] == ["  Jenner JR7-F      b.mtf"]
    assert command("list", "atlas", megamek_folder)[1] == "Nothing has atlas\n"
