import pickle
import re

import pytest

from mechgym.core.battletech.designs.hardware import ArmorType, Cockpit, Quality, StructureType
from mechgym.core.battletech.files.mtf import load_mech, parse_mech
from mechgym.core.battletech.files.refusals import Unplayed
from mechgym.core.battletech.terms import Location, Part
from mechgym.core.errors import InputError
from tests.core.battletech.unit_files import ARM, ENGINE, LEG, unit, unit_text

QUAD = {"left_arm": LEG, "right_arm": LEG}
SLOTS = {
    "Left Arm": [*ARM, "Medium Laser"],
    "Right Arm": [*ARM, *["PPC"] * 3],
    "Left Torso": [*["LRM 10"] * 4, "IS Ammo LRM-10"],
    "Right Torso": ["Machine Gun", "IS Machine Gun Ammo - Half", "Heat Sink"],
    "Center Torso": [*ENGINE, *["Gyro"] * 4, *ENGINE, "Small Laser (R)"],
    "Head": ["Life Support", "Sensors", "Cockpit", "-Empty-", "Sensors", "Life Support"],
    "Left Leg": [*LEG, "Jump Jet"],
    "Right Leg": [*LEG, "Jump Jet"],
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
    assert (mech.total_armor, mech.total_structure, mech.technology, mech.notes) == (106, 91, "introductory", ())
    assert sorted((mount.weapon.name, mount.location, mount.rear) for mount in mech.mounts) == [
        ("LRM 10", Location.LEFT_TORSO, False),
        ("LRM 10", Location.LEFT_TORSO, False),
        ("Machine Gun", Location.RIGHT_TORSO, False),
        ("Medium Laser", Location.LEFT_ARM, False),
        ("PPC", Location.RIGHT_ARM, False),
        ("Small Laser", Location.CENTER_TORSO, True),
    ]
    assert [(load.ammunition.name, load.shots) for load in mech.loads] == [("LRM 10", 12), ("Machine Gun", 100)]


def test_neighbouring_weapons_of_one_kind_each_have_their_own_slots():
    mech = parse_mech(MECH, "x.mtf")
    first, again, second, last = (slot.item for slot in mech.slots[Location.LEFT_TORSO][:4])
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
        "\ufeff" + MECH.replace("\n", "\r\n"),
        MECH.upper().replace("TRIAL", "Trial"),
        "\n".join([*MECH.split("\n\n")[:0:-1], *MECH.split("\nWeapons")[0].split("\n")[::-1]]),
        MECH + "history:Its makers were these.\nArmor: Durallex Heavy\nEngine: Vlar 300\n",
    ],
    ids=[
        *("old", "comments", "fluff", "spaces", "nbsp", "centre", "tons", "short head", "spellings", "no jump line"),
        *("windows", "capitals", "backwards", "fluff like keys"),
    ],
)
def test_other_ways_of_writing_it_give_the_same_mech(text):
    assert text != MECH
    assert parse_mech(text, "x.mtf") == parse_mech(MECH, "x.mtf")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("TechBase:Inner Sphere", "TechBase:Klan", "must be Inner Sphere, Clan or Mixed"),
        ("11 Single", "0 Single", "its slots hold 1 heat sinks"),
        ("Mass:55", "Mass:57", "mass must be a multiple of 5 tons, not 57"),
        ("Walk MP:4", "Walk MP:4.5", "walk mp must be a whole number"),
        ("CT Armor:14", "CT Armor:-14", "ct armor must be a whole number"),
        ("CT Armor:14", "CT Armor:1 4", "ct armor must be a whole number"),
        ("RTR Armor:2", "RTL Armor:2", "`rtl armor:` was already given on line 21, as '1'"),
        ("Medium Laser", "Gyro", "Gyro does not belong in the left arm"),
        ("Medium Laser", "Large Laser", "left arm, slot 5: Large Laser fills 1 of its 2 slots"),
        ("Shoulder", "-Empty-", "the left arm has 0 shoulder slots, and needs 1"),
        ("Heat Sink\n", "Hatchet\n", "Hatchet does not belong in the right torso"),
        ("Heat Sink\n", "ISDoubleHeatSink\n", "does not agree with the `heat sinks:` line"),
        ("Heat Sink\n", "Ferro-Fibrous\n", "Ferro-Fibrous does not agree with the `armor:` line"),
        ("IS Ammo LRM-10", "IS Ammo LRM-10 (armored)", "a bin cannot be armored"),
        ("Armor:Standard(Inner Sphere)", "Armor:Stealth", "stealth armor needs an ECM suite"),
        ("Walk MP:4", "Walk MP:31", "walk mp must be a whole number from 0 to 30"),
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


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        ({"chassis": "Puma", "clanname": "Adder", "model": "Prime"}, "Puma (Adder) Prime"),
        ({"chassis": "Puma (Adder)", "clanname": "Adder", "model": "Prime"}, "Puma (Adder) Prime"),
        ({"chassis": "Piranha", "clanname": "", "model": ""}, "Piranha"),
    ],
)
def test_a_clan_name_stands_in_brackets(lines, name):
    assert unit(lines).name == name


def test_a_quad_is_the_same_whether_its_front_legs_are_called_arms_or_not():
    old = unit_text({"config": "Quad"}, QUAD, left_arm=["Medium Laser"])
    new = re.sub(r"(\w+) Arm:", r"Front \1 Leg:", re.sub(r"(\w+) Leg:", r"Rear \1 Leg:", old))
    new = re.sub(r"(?m)^([LR])A A", r"F\1L A", re.sub(r"(?m)^([LR])L A", r"R\1L A", new))
    mech = parse_mech(new, "x.mtf")
    assert mech == parse_mech(old, "x.mtf") == parse_mech(old.replace("config:Quad", ""), "x.mtf")
    assert [len(slots) for slots in mech.slots] == [6, 12, 12, 12, 6, 6, 6, 6]
    assert (mech.is_quad, mech.technology, mech.mounts[0].location) == (True, "introductory", Location.LEFT_ARM)
    with pytest.raises(InputError, match="the front left leg has only 6 slots"):
        unit({"config": "Quad"}, QUAD, left_arm=["PPC"] * 3)


@pytest.mark.parametrize(
    ("line", "side", "qualities"),
    [
        ("220 Light Fusion Engine", 2, set()),
        ("220 XL Engine(IS)", 3, set()),
        ("220 XL (Clan) Engine(IS)", 2, set()),
        ("220 XXL Engine", 6, {Quality.XXL_ENGINE}),
        ("220 XXL (Clan) Engine(IS)", 4, {Quality.XXL_ENGINE}),
        ("265 Primitive Fusion Engine", 0, {Quality.PRIMITIVE}),
    ],
)
def test_an_engine_fills_the_side_torsos_by_its_make(line, side, qualities):
    mech = unit({"engine": line}, left_torso=["Engine"] * side, right_torso=["Engine"] * side)
    assert (mech.count(Part.ENGINE), mech.qualities, mech.technology) == (6 + 2 * side, qualities, "inner_sphere")
    with pytest.raises(
        InputError, match=r"line \d+: the (left|right) torso has \d engine slots, and this engine needs"
    ):
        unit({"engine": line}, left_torso=["Engine"] * side, right_torso=["Engine"] * (side + 1))


@pytest.mark.parametrize(
    ("key", "line", "field", "value"),
    [
        ("armor", "Hardened (Clan)", "armor_type", ArmorType.HARDENED),
        ("armor", "IS Reflective(Inner Sphere)", "armor_type", ArmorType.REFLECTIVE),
        ("armor", "Ballistic-Reinforced (IS)", "armor_type", ArmorType.BALLISTIC_REINFORCED),
        ("armor", "Ferro-Lamellor(Clan)", "armor_type", ArmorType.FERRO_LAMELLOR),
        ("armor", "Heavy Ferro-Fibrous", "armor_type", ArmorType.STANDARD),
        ("structure", "IS Composite", "structure_type", StructureType.COMPOSITE),
        ("structure", "Clan Reinforced", "structure_type", StructureType.REINFORCED),
        ("structure", "Endo-Composite", "structure_type", StructureType.STANDARD),
        ("heat sinks", "10 IS Double", "dissipation", 20),
        ("heat sinks", "10 Double (Clan)", "dissipation", 20),
        ("gyro", "Heavy Duty Gyro", "qualities", {Quality.HEAVY_DUTY_GYRO}),
        ("cockpit", "Primitive Cockpit", "qualities", {Quality.PRIMITIVE}),
        ("myomer", "Triple-Strength", "qualities", {Quality.TRIPLE_STRENGTH}),
    ],
)
def test_a_line_says_how_it_is_built(key, line, field, value):
    mech = unit({key: line})
    assert (getattr(mech, field), mech.technology) == (value, "inner_sphere")


def test_where_a_line_is_missing_the_slots_tell():
    small = unit(built_in={"head": ["Life Support", "Sensors", "Cockpit", "Sensors"]}, left_torso=["TSM"] * 6)
    assert (small.cockpit, small.qualities) == (Cockpit.SMALL, {Quality.TRIPLE_STRENGTH})
    sides = {"left_torso": ["Life Support"], "right_torso": ["Life Support", "Reflective"]}
    torso = unit(built_in={"head": ["Sensors"] * 2}, center_torso=["Cockpit", "Sensors"], **sides)
    assert (torso.cockpit, torso.armor_type) == (Cockpit.TORSO_MOUNTED, ArmorType.REFLECTIVE)


@pytest.mark.parametrize(
    ("base", "held", "technology"),
    [
        ("Inner Sphere", ["Hatchet"], "introductory"),
        ("Inner Sphere", ["Sword"], "inner_sphere"),
        ("Inner Sphere", ["IS Ammo SRM-2 Inferno"], "inner_sphere"),
        ("Inner Sphere", ["Medium Laser (armored)"], "inner_sphere"),
        ("Inner Sphere", ["ISCASE"], "inner_sphere"),
        ("Inner Sphere", ["Improved Jump Jet"] * 2, "inner_sphere"),
        ("Inner Sphere", ["CLERMediumLaser"], "mixed"),
        ("Clan", ["Flamer"], "clan"),
        ("Clan", ["Medium Laser"], "mixed"),
        ("Mixed (IS Chassis)", [], "mixed"),
    ],
)
def test_it_is_introductory_only_if_all_of_it_is(base, held, technology):
    assert unit({"techbase": base}, left_arm=held).technology == technology


def test_jump_mp_comes_from_the_slots():
    improved = unit({"jump mp": 2}, left_torso=["Improved Jump Jet"] * 4 + ["ISPartialWing"] * 4)
    assert (improved.jump_mp, improved.qualities, improved.notes) == (4, {Quality.IMPROVED_JETS}, ())
    assert unit({"jump mp": 3}, left_leg=["Jump Jet"]).notes == ("jump mp: 3 is played as 1, by its slots",)
    for lines, name in (({"jump mp": 5}, "Jump Booster"), ({"jump mp": 0}, "MechanicalJumpBooster:SIZE:5.0")):
        boosted = unit(lines, left_leg=[name] * 2, right_leg=[name] * 2)
        assert (boosted.booster_mp, boosted.count(Part.JUMP_BOOSTER), boosted.notes) == (5, 2, ())


def test_equipment_outside_the_manual_is_refused_with_its_place():
    text = unit_text(left_arm=["TSEMP Cannon (omnipod)"] * 2)
    line = text.split("\n").index("TSEMP Cannon (omnipod)") + 1
    with pytest.raises(Unplayed, match=rf"^x\.mtf, line {line}: left arm, slot 5: 'TSEMP Cannon' .*`inert`") as refusal:
        parse_mech(text, "x.mtf")
    assert pickle.loads(pickle.dumps(refusal.value)).cause == "equipment outside the Manual: TSEMP Cannon"
    mech = parse_mech(text, "x.mtf", inert=True)
    assert [(slot.part, slot.name) for slot in mech.slots[Location.LEFT_ARM][4:6]] == [(Part.INERT, "tsemp cannon")] * 2
    assert (mech.notes, mech.technology) == (("left arm, slots 5, 6: TSEMP Cannon is inert",), "inner_sphere")


@pytest.mark.parametrize(
    ("key", "line", "kind"),
    [
        ("armor", "Reactive(Inner Sphere)", "Reactive"),
        ("structure", "IS Industrial", "Industrial"),
        ("engine", "220 ICE Engine(IS)", "ICE Engine"),
        ("gyro", "None", "None"),
        ("cockpit", "Command Console", "Command Console"),
        ("heat sinks", "10 Laser", "Laser"),
        ("myomer", "Industrial Triple-Strength", "Industrial Triple-Strength"),
    ],
)
def test_a_make_outside_the_manual_is_refused_or_played_as_standard(key, line, kind):
    with pytest.raises(Unplayed, match=r"line \d+: .*`inert`") as refusal:
        unit({key: line})
    assert refusal.value.cause == f"{key} outside the Manual: {kind}"
    mech, standard = unit({key: line}, inert=True), unit()
    assert mech.notes == (f"{key}: {kind} is played as standard",)
    assert vars(mech) | {"notes": (), "technology": "introductory"} == vars(standard)


def test_patchwork_armor_and_a_second_cockpit_load_as_inert():
    text = unit_text({"armor": "Patchwork", "cockpit": "Command Console"}, head=["Cockpit"])
    mech = parse_mech(text.replace("LA Armor:9", "LA Armor:Reactive(Inner Sphere):17"), "x.mtf", inert=True)
    assert (mech.armor[Location.LEFT_ARM], mech.count(Part.COCKPIT), len(mech.notes)) == (17, 1, 3)


@pytest.mark.parametrize("inert", [False, True])
@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ({"config": "Tripod Omnimech"}, "tripod"),
        ({"config": "Tank"}, "not a biped or a quad: Tank"),
        ({"mass": 15, "engine": "30 ICE Engine"}, "under 20 tons"),
        ({"mass": 150, "config": "LAM"}, "over 100 tons"),
    ],
)
def test_what_cannot_be_played_at_all_is_always_refused(lines, cause, inert):
    with pytest.raises(Unplayed, match=r"^x\.mtf, line \d+: .*is not played") as refusal:
        unit(lines, inert=inert)
    assert (refusal.value.cause, "inert" in str(refusal.value)) == (cause, False)


def test_inert_is_not_offered_where_it_would_not_help():
    with pytest.raises(Unplayed, match=r"left arm, slot 1: 'Sholder' is outside the Manual$"):
        unit(built_in={"left_arm": ["Sholder", *ARM[1:]]})


def test_what_loads_but_is_not_played_as_written_is_noted():
    text = unit_text(left_arm=["ISAntiPersonnelPod", "CLBPod", "ISArrowIVClusterAmmo", "Small Laser (T)"])
    mech = parse_mech(text + "quirk:no_eject\nquirk:gas_hog\nnotes:Fluff", "x.mtf")
    assert mech.notes == (
        "left arm, slot 5: ISAntiPersonnelPod does nothing to a 'Mech",
        "left arm, slot 6: CLBPod does nothing to a 'Mech",
        "left arm, slot 7: ISArrowIVClusterAmmo is played as homing missiles, the only kind in the Manual",
        "left arm, slot 8: Small Laser is played without its turret",
    )


def test_equipment_without_a_slot_is_not_dropped_silently():
    assert unit({"nocrit": "IS Standard:None"}) == unit()
    with pytest.raises(Unplayed, match="SmartRoboticControlSystem"):
        unit({"nocrit": "SmartRoboticControlSystem:None"})
