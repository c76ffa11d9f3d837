import shutil

import pytest

import mechgym
from mechgym import Battle, InputError
from mechgym.core.compiler import Mode, running
from mechgym.core.files import shipped
from mechgym.core.scene import Ground

BOARD = 'size 3 2\nhex 0101 0\nhex 0201 1 "woods:2"\nhex 0301 0 "water:1"\nhex 0102 0\nhex 0202 3\nhex 0302 0\n'
SCENARIO = """\
game: battletech
board: maps/valley.board
sides:
  - units:
      - {mech: mine.MTF, gunnery: 2, piloting: 3, hex: 0101, facing: se}
      - {mech: maul, hex: 0301, facing: S}
  - units:
      - mech: Aurochs
        gunnery: 6
        hex: 0302
        facing: NW
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "valley.board").write_text(BOARD)
    shutil.copy(shipped("battletech", "mechs", "midge.mtf"), tmp_path / "mine.MTF")
    (tmp_path / "ambush.yaml").write_text(SCENARIO)
    return tmp_path / "ambush.yaml"


def forces(blue, red, **settings):
    return {"game": "battletech", "sides": [{"units": blue}, {"units": red}], **settings}


@pytest.mark.usefixtures("interpreted")
@pytest.mark.parametrize(("seed", "split"), [(0, "train"), (1, "train"), (0, "eval")])
def test_a_scenario_can_fix_the_board_units_pilots_and_positions(path, seed, split):
    battle = Battle(path, seed, split=split)
    assert [(unit["name"], unit["side"], unit["hex"], unit["facing"]) for unit in battle.stats()] == [
        ("Midge", 0, "0101", "SE"),
        ("Maul", 0, "0301", "S"),
        ("Aurochs", 1, "0302", "NW"),
    ]
    assert [(mech.gunnery, mech.piloting) for mech in battle.state.mechs] == [(2, 3), (4, 5), (6, 5)]
    assert [[(tile.level, tile.ground, tile.depth) for tile in row] for row in battle.scene().tiles] == [
        [(0, (), 0), (1, (Ground.HEAVY_WOODS,), 0), (0, (Ground.WATER,), 1)],
        [(0, (), 0), (3, (), 0), (0, (), 0)],
    ]


def test_a_file_in_an_override_lies_in_the_working_folder(path, monkeypatch):
    monkeypatch.chdir(path.parent / "maps")
    for scenario in (path, "battletech-duel"):
        spec = mechgym.spec(scenario, overrides={"board": "valley.board"})
        assert (spec.width, spec.height) == (3, 2)


@pytest.mark.parametrize(
    ("old", "new", "parts"),
    [
        ("gunnery: 6", "gunery: 6", ["line 9: sides.1.units.0.gunery: unknown setting. Did you mean 'gunnery'?"]),
        ("gunnery: 6", "gunnery: 9", ["line 9: sides.1.units.0.gunnery:", "less than or equal to 8"]),
        ("Aurochs", "Auroks", ["line 8: sides.1.units.0.mech: unknown 'Mech 'Auroks'. Did you mean 'Aurochs'?"]),
        ("mine.MTF", "mien.MTF", ["line 5: sides.0.units.0.mech:", "mien.MTF: no such file. Did you mean 'mine.MTF'?"]),
        ("maps/valley.board", "mine.MTF", ["line 2: board:", "mine.MTF: not a .board file"]),
        ("maps/valley.board", "{file: x.board, woods: 0.2}", ["line 2: board:", "cannot also have `woods`"]),
        ("maps/valley.board", "{width: 251}", ["line 2: board.width:", "250"]),
        ("0302", "0402", ["line 10: sides.1.units.0.hex: hex 0402 is off the board, which runs from 0101 to 0302"]),
        ("0302", "1012", ["line 10: sides.1.units.0.hex: hex 1012 is off the board"]),
        ("0302", "302", ["line 10: sides.1.units.0.hex: 302 is not a hex label"]),
        ("0302", "0301", ["line 10: sides.1.units.0.hex: another 'Mech already stands in hex 0301"]),
        ("NW", "west", ["line 11: sides.1.units.0.facing: unknown facing"]),
        (", facing: S}", "}", ["line 6: sides.0.units.1: `hex` and `facing` go together"]),
        ("gunnery: 6", "count: 2", ["line 8: sides.1.units.0: 2 'Mechs cannot share hex 0302"]),
        ("  - units:", "  - edge: north\n    units:", ["line 8: sides.1.edge: both sides cannot enter by the same"]),
        ("sides:", "pool: [Midge]\nsides:", ["line 3: pool: no unit is drawn from it"]),
        ("sides:", "sides:\n  - units: [Midge]", ["line 3: sides: must list at most 2, not 3"]),
    ],
)
def test_a_fault_names_the_file_the_place_and_the_cause(path, old, new, parts):
    path.write_text(SCENARIO.replace(old, new))
    with pytest.raises(InputError) as caught:
        mechgym.spec(path)
    assert str(caught.value).startswith(f"{path}, {parts[0]}")
    assert parts[-1] in str(caught.value)


@pytest.mark.parametrize(
    ("blue", "cause"), [([], "must list at least 1, not 0"), ([{"count": 30}] * 2, "a side has at most 36 'Mechs")]
)
def test_a_force_has_from_1_to_36_mechs(blue, cause):
    with pytest.raises(InputError, match=cause):
        mechgym.spec(forces(blue, ["Maul"]))


def test_a_fault_that_an_override_brings_is_not_blamed_on_a_line():
    with pytest.raises(InputError, match=r"^battletech-duel \(overridden\): board: .*set `board` itself to the file"):
        mechgym.spec("battletech-duel", overrides={"board.file": "valley.board"})


def test_units_without_a_mech_are_drawn_from_the_pool():
    scenario = forces(["Aurochs", {}], [{"count": 2}], pool=["Midge", "Maul"], balance=30)
    drawn = [[unit["name"] for unit in Battle(scenario, seed).stats()] for seed in range(30)]
    assert [set(names) for names in zip(*drawn, strict=True)] == [{"Aurochs"}, *[{"Midge", "Maul"}] * 3]


@pytest.mark.parametrize(("name", "balance"), [("battletech-duel", 0.1), ("battletech-lance", 0.05)])
def test_drawn_forces_are_matched_in_value(name, balance):
    for seed in range(100):
        units = Battle(name, seed).stats()
        values = [sum(unit["combat_value"] for unit in units if unit["side"] == side) for side in (0, 1)]
        assert max(values) <= min(values) * (1 + balance)


def test_a_side_enters_by_its_edge_and_the_other_by_the_opposite_one():
    battle = Battle(forces(["Aurochs"], ["Aurochs"], board={"width": 30}), 0, overrides={"sides.1.edge": "West"})
    while battle.round == 1:
        battle.step(battle.default_action())
    blue, red = (int(unit["hex"][:2]) for unit in battle.stats())
    assert red < 6
    assert blue > 25


def test_the_largest_forces_play_within_every_bound():
    sides = [{"units": [{"count": 36}]}] * 2
    with running(Mode.CHECKED):
        battle = mechgym.Battle(
            {"game": "battletech", "sides": sides, "board": {"width": 9, "height": 8}}, 0, max_rounds=2
        )
        bot = mechgym.agent("random")
        while not battle.over:
            battle.observe()
            battle.step(bot.act(battle))
    assert battle.round == 2
