import csv
import re
import zipfile

import pytest

from mechgym import InputError
from mechgym.battletech import load_mech
from mechgym.core.battletech.equipment import filling_named
from mechgym.core.battletech.mtf import parse_mech
from mechgym.core.battletech.terms import Location, Part

ARM = ["Shoulder", "Upper Arm Actuator", "Lower Arm Actuator", "Hand Actuator"]
LEG = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator", "Jump Jet"]
ENGINE = ["Fusion Engine"] * 3
SLOTS = {
    "Left Arm": [*ARM, "Medium Laser"],
    "Right Arm": [*ARM, *["PPC"] * 3],
    "Left Torso": [*["LRM 10"] * 4, "IS Ammo LRM-10"],
    "Right Torso": ["Machine Gun", "IS Machine Gun Ammo - Half", "Heat Sink"],
    "Center Torso": [*ENGINE, *["Gyro"] * 4, *ENGINE, "Small Laser (R)"],
    "Head": ["Life Support", "Sensors", "Cockpit", "-Empty-", "Sensors", "Life Support"],
    "Left Leg": LEG,
    "Right Leg": LEG,
}
MECH = """\
chassis:Trial
model:TR-1
Config:Biped
TechBase:Inner Sphere
Mass:55
Engine:220 Fusion Engine(IS)
Structure:IS Standard
Myomer:Standard
Heat Sinks:11 Single
Walk MP:4
Jump MP:2
Armor:Standard(Inner Sphere)
LA Armor:10
RA Armor:11
LT Armor:12
RT Armor:13
CT Armor:14
HD Armor:9
LL Armor:15
RL Armor:16
RTL Armor:1
RTR Armor:2
RTC Armor:3
Weapons:1
Small Laser, Center Torso
""" + "".join(f"\n{name}:\n" + "\n".join([*held, *["-Empty-"] * 12][:12]) + "\n" for name, held in SLOTS.items())


def line_of(text):
    return MECH[: MECH.index(text)].count("\n") + 1


def test_a_file_gives_its_whole_record_sheet(tmp_path):
    (tmp_path / "x.mtf").write_text(MECH)
    mech = load_mech(tmp_path / "x.mtf")
    assert (mech.name, mech.tons, mech.walk_mp, mech.jump_mp, mech.heat_sinks) == ("Trial TR-1", 55, 4, 2, 11)
    assert (mech.armor, mech.rear_armor) == ((9, 14, 12, 13, 10, 11, 15, 16), (0, 3, 1, 2, 0, 0, 0, 0))
    assert (mech.total_armor, mech.total_structure) == (106, 91)
    assert sorted((mount.weapon.name, mount.location, mount.rear) for mount in mech.mounts) == [
        ("LRM 10", Location.LEFT_TORSO, False),
        ("LRM 10", Location.LEFT_TORSO, False),
        ("Machine Gun", Location.RIGHT_TORSO, False),
        ("Medium Laser", Location.LEFT_ARM, False),
        ("PPC", Location.RIGHT_ARM, False),
        ("Small Laser", Location.CENTER_TORSO, True),
    ]
    assert [(load.weapon.name, load.shots) for load in mech.loads] == [("LRM 10", 12), ("Machine Gun", 100)]


def test_neighbouring_weapons_of_one_kind_each_have_their_own_slots():
    mech = parse_mech(MECH, "x.mtf")
    first, again, second, last = (item for _, item in mech.slots[Location.LEFT_TORSO][:4])
    assert first == again != second == last
    assert mech.mounts[first].weapon.name == mech.mounts[second].weapon.name == "LRM 10"


@pytest.mark.parametrize(
    "text",
    [
        MECH.replace("chassis:Trial\nmodel:TR-1", "Version:1.0\nTrial\nTR-1\n"),
        "# Saved by an editor\nuuid:12\n" + MECH,
        MECH + "\noverview:<p>Long\nand wordy</p>\n\nhistory:Armor: none\n",
        MECH.replace(":", " : ").replace("\n", " \t\n"),
        MECH.replace(" ", "\xa0"),
        MECH.replace("Center", "Centre"),
        MECH.replace("Mass:55", "mass:55.0 tons"),
        MECH.replace("Life Support\n" + "-Empty-\n" * 6, "Life Support\n"),
        MECH.replace("Medium Laser", "ISMediumLaser (omnipod)").replace("(R)", "(r) (OMNIPOD)"),
        MECH.replace("Jump MP:2\n", ""),
    ],
    ids=["old", "comments", "fluff", "spaces", "nbsp", "centre", "tons", "short head", "spellings", "no jump line"],
)
def test_other_ways_of_writing_it_give_the_same_mech(text):
    assert text != MECH
    assert parse_mech(text, "x.mtf") == parse_mech(MECH, "x.mtf")


@pytest.mark.parametrize(
    ("text", "weapon", "shots"),
    [
        ("IS Ammo AC/2", "AC/2", 45),
        ("IS Ammo AC/20", "AC/20", 5),
        ("ISAC10 Ammo", "AC/10", 10),
        ("ISSRM6 Ammo", "SRM 6", 15),
        ("IS Ammo MG - Full", "Machine Gun", 200),
        ("ISMG Ammo (100)", "Machine Gun", 100),
    ],
)
def test_ammunition_is_known_by_its_many_names(text, weapon, shots):
    filling = filling_named(text)
    assert (filling.part, filling.weapon.name, filling.shots) == (Part.AMMUNITION, weapon, shots)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Config:Biped", "Config:Quad", "config 'Quad' is not played"),
        ("TechBase:Inner Sphere", "TechBase:Clan", "techbase 'Clan' is not played"),
        ("220 Fusion Engine(IS)", "220 XL (Clan) Engine(IS)", "is not played"),
        ("220 Fusion Engine(IS)", "220 Fusion (XL) Engine(IS)", "is not played"),
        ("IS Standard", "IS Endo Steel", "structure 'IS Endo Steel' is not played"),
        ("11 Single", "11 Double", "heat sinks '11 Double' is not played"),
        ("11 Single", "11 (Double)", "heat sinks '11 (Double)' is not played"),
        ("11 Single", "0 Single", "its slots hold 1 heat sinks"),
        ("Mass:55", "Mass:57", "mass must be a multiple of 5 tons, not 57"),
        ("Mass:55", "Mass:150", "mass must be a whole number from 20 to 100"),
        ("Walk MP:4", "Walk MP:4.5", "walk mp must be a whole number"),
        ("Jump MP:2", "Jump MP:4", "jump mp does not match its 2 jump jets"),
        ("CT Armor:14", "CT Armor:-14", "ct armor must be a whole number"),
        ("CT Armor:14", "CT Armor:1 4", "ct armor must be a whole number"),
        ("RTR Armor:2", "RTL Armor:2", "`rtl armor:` was already given on line 21, as '1'"),
        ("Medium Laser", "ISERMediumLaser", "left arm, slot 5: 'ISERMediumLaser' is not introductory"),
        ("Medium Laser", "Medium Laser (armored)", "is not introductory"),
        ("Medium Laser", "Cargo:SIZE:2.0", "is not introductory"),
        ("IS Ammo LRM-10", "IS Ammo LRM-10 Artemis-capable", "is not introductory"),
        ("Medium Laser", "Gyro", "Gyro does not belong in the left arm"),
        ("Medium Laser", "Large Laser", "Large Laser fills 1 of its 2 slots in the left arm"),
        ("Shoulder", "-Empty-", "the left arm needs 1 Shoulder slots, and has 0"),
        ("Right Arm:", "Left Arm:", "the left arm is listed twice"),
    ],
)
def test_a_fault_is_blamed_on_its_line(old, new, cause):
    with pytest.raises(InputError, match=rf"^x\.mtf, line {line_of(old)}: .*{re.escape(cause)}"):
        parse_mech(MECH.replace(old, new, 1), "x.mtf")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a .mtf unit file"),
        ("size 16 17\nend", "not a .mtf unit file"),
        (MECH.replace("chassis:Trial\n", ""), "the `chassis:` line is missing"),
        (MECH.replace("Walk MP", "Wlak MP"), "the `walk mp:` line is missing"),
        (MECH.replace("Right Leg:", "Rihgt Leg:"), "the critical slots of the right leg are missing"),
        (MECH.replace("Medium Laser\n", ""), "the left arm lists 11 of its 12 slots"),
        (MECH.replace("Jump Jet\n-Empty-\n-Empty-", "Jump Jet\n-Empty-\nFlamer"), "the left leg has only 6 slots"),
    ],
    ids=["empty", "board", "no name", "misspelt key", "misspelt heading", "lost line", "overfull"],
)
def test_what_is_missing_is_named(text, cause):
    with pytest.raises(InputError, match=rf"^x\.mtf.*{re.escape(cause)}"):
        parse_mech(text, "x.mtf")


def test_a_file_that_is_cut_short_is_refused():
    lines = MECH.split("\n")
    for end in range(len(lines) - 7):  # the last leg's list is padded to twelve
        with pytest.raises(InputError):
            parse_mech("\n".join(lines[:end]), "x.mtf")


@pytest.mark.parametrize("collection", ["units-2021", "units-2025"])
def test_of_megameks_units_just_the_introductory_bipeds_load(megamek, tmp_path, collection):
    with (megamek / "units.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["set"] == collection]
    path, loaded = tmp_path / "x.mtf", 0
    with zipfile.ZipFile(megamek / f"{collection}.zip") as archive:
        for row in rows:
            path.write_bytes(data := archive.read(row["file"]))
            if row["tier"] != "intro" or b"config:quad" in data.lower():
                with pytest.raises(InputError, match=r"x\.mtf, line \d+: .*(not played|not introductory|mass must)"):
                    load_mech(path)
                continue
            mech, loaded = load_mech(path), loaded + 1
            if row["walk_mp"]:
                totals = [int(row[key]) for key in ("walk_mp", "jump_mp", "armor", "structure", "heat_dissipation")]
                assert [mech.walk_mp, mech.jump_mp, mech.total_armor, mech.total_structure, mech.heat_sinks] == totals
    assert loaded > 200
