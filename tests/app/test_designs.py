"""Untitled Mech Game's designs, from the command line and from Python."""

from pathlib import Path

import pytest
import yaml

import mechgym
from mechgym.untitled_mech import draw_design, load_design

DESIGN = """\
game: untitled_mech
design: Stump
forms: tank
armor: 4
modules:
  head: {}
  core: {}
turret: head
running_gear: {kind: wheels, class: HR}
weapons:
  gun: {family: projectile, damage: 3, in: head, clips: {shots: 10, tags: tracer}}
add_ons: {nightlights: 1}
"""
# It has 15 SP of modules, 8 of wheels, 8 DR, a gun of 3 SP and sensors of 1: 17.5 tons, so MA 6 and MV -1.
# Its Defense is 3 x (3 + 2) + 3 - 1.
SHEET = """\
Stump, a design: tank, 32.1 CP, 17.5 tons
  pilot: Mettle 3, 3 Mettle points, health 7, initiative 4
  sensors: LR

  form  MA      MV  LP  encumbrance  Dodge  Parry
  tank  6 land  -1  15  0            17     17

  roll   location  SP  DR  Spaces used
  01-33  head      5   4   4.9 of 5
  34-00  core      10  4   1 of 10

  weapon  family      damage  accuracy  range  rate  handling  shots  tags
  gun     projectile  3       +0        4      1     2         10     tracer
  ram     melee       2       +0        1      1     1         -

  item                    CP
  head                    5
  armour on the head      2
  core                    10
  armour on the core      2
  wheels                  8
  lights and decoration   0.5
  ammunition for the gun  1.1
  gun                     3.5
  in all                  32.1
  note: its nightlights do nothing, since it has no advanced sensor package to see them with
"""


def test_check_prints_a_legal_designs_sheet(command):
    Path("stump.yaml").write_text(DESIGN)
    assert command("check", "stump.yaml") == (0, f"stump.yaml: {SHEET}", "")


def test_check_refuses_an_illegal_design_with_its_line_and_its_rule(refusal):
    Path("stump.yaml").write_text(DESIGN.replace("damage: 3", "damage: 4"))
    cause = "gun needs 5.5 Spaces, but the head can only spare 4"
    assert refusal("check", "stump.yaml") == f"mechgym: stump.yaml, line 11: weapons.gun: {cause}"


def test_check_does_not_take_a_design_without_its_name_for_a_scenario(refusal):
    Path("stump.yaml").write_text(DESIGN.replace("design: Stump\n", ""))
    assert refusal("check", "stump.yaml").endswith("a unit needs `design:` with its name")


def test_a_sheet_names_its_systems_and_its_weapons_traits():
    assert "  shield: DR 6, bonus +2\n" in str(load_design("Yeoman"))
    assert "  barrier: value 2, reset 1\n  electronic warfare: sensor 3\n" in str(load_design("Lamplighter"))
    assert all(trait in str(load_design("Kestrel")) for trait in ("linked", "smart 1"))


def test_a_design_loads_from_a_path_or_a_dict_and_prints_as_its_sheet(tmp_path):
    path = tmp_path / "stump.yaml"
    path.write_text(DESIGN)
    for source in (path, str(path), yaml.safe_load(DESIGN)):
        design = load_design(source)
        assert (design.name, design.cost, design.tons, f"{design}\n") == ("Stump", 32.1, 17.5, SHEET)


def test_a_shipped_design_loads_by_name_in_any_case():
    assert mechgym.untitled_mech.load_design("YEOMAN").name == "Yeoman"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("armor: 4", 'armor: "4"'),
        ("armor: 4", "armor: 4.0\ndescription:"),
        ("kind: wheels, class: HR", "kind: Wheels, class: hr"),
        ("tags: tracer", "tags: [Tracer]"),
        ("design: Stump", "design: 303"),
        ("\n", "\r\n"),
    ],
)
def test_a_design_reads_the_same_however_it_is_typed(old, new, tmp_path):
    (tmp_path / "stump.yaml").write_bytes(DESIGN.replace(old, new).encode())
    assert str(load_design(tmp_path / "stump.yaml")).splitlines()[1:] == SHEET.splitlines()[1:]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("Yoeman", "unknown mech 'yoeman'. Did you mean 'yeoman'"),
        ("absent.yaml", "absent.yaml: no such file"),
        (7, "a design is a name, a path or a dict, not 7"),
        ({"design": "Bare"}, "modules: this setting is required"),
    ],
)
def test_what_is_no_design_is_refused(source, message):
    with pytest.raises(mechgym.InputError, match=message):
        load_design(source)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((59, 0), "a budget must be a whole number from 60 to 400, not 59"),
        ((401, 0), "not 401"),
        ((120.5, 0), "not 120.5"),
        ((120, -1), "a seed must be a whole number from 0"),
        ((120, None), "a seed must be"),
        ((120, 0, "test"), "unknown split 'test'"),
    ],
)
def test_the_arguments_of_a_draw_are_checked(arguments, message):
    with pytest.raises(mechgym.InputError, match=message):
        draw_design(*arguments)


def test_a_drawn_design_serves_as_a_unit_and_as_a_file(command, interpreted):
    data = draw_design(90, seed=1, split="eval")
    Path("drawn.yaml").write_text(yaml.safe_dump(data))
    assert command("check", "drawn.yaml")[1].startswith(f"drawn.yaml: {data['design']}, a design")
    battle = mechgym.Battle({"game": "untitled_mech", "sides": [[data], ["drawn.yaml"]]}, seed=0)
    assert [design.name for design in battle.scenario.designs] == [data["design"]] * 2
