"""The commands, pointed at users' folders and zip files."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from mechgym.agents.training.recipe import load_recipe
from tests.core.archives import written, zipped
from tests.core.battletech.libraries import UNITS, board, mech

MANY = UNITS | {f"ox/{number}.mtf": mech("Ox", number) for number in range(20)}
FORCE = '<unit><entity chassis="Krait" model="A" hidden="true"><pilot gunnery="3" piloting="4"/></entity></unit>'


def test_check_sums_up_a_zip_file_by_cause(command):
    written(Path(), {"x.zip": zipped(MANY | {"crater.board": board(0, terrain="magma:1"), "readme.txt": ""})})
    status, printed, errors = command("check", "x.zip")
    assert (status, errors) == (2, "")
    assert [line.strip() for line in printed.splitlines() if "as in" not in line] == [
        *("x.zip:", "27 'Mechs: 26 loaded, 1 refused", "1  equipment outside the Manual (Chainsaw)"),
        *("1 board: 0 loaded, 1 refused", "1  the terrain magma"),
        *("1 other unit passed over:", "1  a unit of the type Tank, which is not played", "1 other file passed over"),
        "--each gives a line for every file, with its notes.",
    ]
    assert "as in x.zip/sphere/seven.mtf, line" in printed
    _, printed, errors = command("check", "x.zip", "--each")
    assert (printed.count(": the 'Mech "), len(errors.splitlines())) == (26, 2)


def test_check_lists_each_thing_that_is_inert(command):
    written(Path("units"), MANY)
    status, printed, _ = command("check", "units", "--inert")
    assert status == 0
    assert printed.splitlines()[1] == "  note: left arm, slot 5: Chainsaw is inert"
    assert "27 'Mechs: 27 loaded (1 with notes), 0 refused" in printed


def test_check_reads_only_the_units_and_boards_of_an_installation(command):
    own = {"mmconf/factions.yaml": "a: b", "data/scenarios/x.mul": FORCE, "lib/x.jar": ""}
    written(
        Path("mm"), own | {"data/mechfiles/mechs.zip": zipped({"x.mtf": mech("Ox")}), "data/boards/x.board": board(0)}
    )
    status, printed, _ = command("check", "mm")
    assert status == 0
    assert printed.endswith(
        "1 'Mech: 1 loaded, 0 refused\n  1 board: 1 loaded, 0 refused\n  3 other files passed over\n"
    )


def test_check_resolves_a_force_list_against_the_library(command, refusal):
    written(Path(), {"x.zip": zipped(UNITS), "x.mul": FORCE})
    assert command("check", "x.mul", "--library", "x.zip")[1].splitlines() == [
        "x.mul: a force of 1 'Mech: Lynx (Krait) A 3/4",
        '  note: x.mul, line 1: Krait A: not played: hidden="true"',
    ]
    assert "no `library` is given" in refusal("check", "x.mul")


def test_check_takes_the_name_of_a_unit_or_board(command, refusal):
    written(Path(), {"x.zip": zipped(UNITS | {"maps/Moor.board": board(0, 6, 5)})})
    status, printed, _ = command("check", "Krait Prime", "moor", "sphere/five.mtf", "Midge", "--library", "x.zip")
    starts = "x.zip/clan/one.mtf: the 'Mech Lynx", "x.zip/maps/Moor.board: a board of 6 x 5", "x.zip/sphere/five.mtf: "
    assert status == 0
    assert all(map(str.startswith, printed.splitlines(), starts))
    assert "the 'Mech Midge" in printed.splitlines()[3]
    assert "'Lynx' is ambiguous" in refusal("check", "Lynx", "--library", "x.zip")
    assert "Midg: no such file, folder, 'Mech or board. Did you mean 'Midge'?" in refusal("check", "Midg")


def test_a_name_is_printed_whatever_the_outputs_encoding(tmp_path):
    written(tmp_path, {"x.mtf": mech("Möller")})
    arguments, ascii_only = ("-m", "mechgym", "check", tmp_path), os.environ | {"PYTHONIOENCODING": "ascii"}
    assert rb"M\xf6ller" in subprocess.check_output([sys.executable, *arguments], env=ascii_only)


def test_evaluate_draws_from_a_library_and_reports_its_notes(command):
    written(Path(), {"x.zip": zipped(UNITS), "maps/Moor.board": board(0, 6, 6)})
    flags = "--library", "x.zip", "--library", "maps", "--board", "moor"
    status, printed, errors = command("evaluate", "battletech-clan", "brawler", "random", "--games=2", "--json", *flags)
    notes = json.loads(printed)["notes"]
    assert (status, errors.count("mechgym: note: left out of the pool: 1 'Mech")) == (0, 1)
    assert command("check", "battletech-clan", *flags)[1].splitlines()[1:] == [f"  note: {note}" for note in notes]


def test_a_recipe_keeps_its_library_wherever_it_is_resumed(tmp_path, monkeypatch):
    written(
        tmp_path, {"r/x.yaml": "scenario: battletech-duel\noverrides: {library: units}", "r/units/x.mtf": mech("Ox")}
    )
    monkeypatch.chdir(tmp_path)
    recipes = load_recipe("r/x.yaml", {}), load_recipe("battletech-duel", {"library": ["r/units"]})
    monkeypatch.chdir(tmp_path / "r" / "units")
    assert [[design.name for design in recipe.load_scenario().designs] for recipe in recipes] == [["Ox"], ["Ox"]]


@pytest.mark.parametrize("arguments", ["evaluate frame-zero-skirmish random random", "train frame-zero-skirmish"])
def test_a_game_without_libraries_refuses_one(refusal, arguments):
    written(Path("units"), UNITS)
    assert "library: Mobile Frame Zero reads no files" in refusal(*arguments.split(), "--library", "units")
