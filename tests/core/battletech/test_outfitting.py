"""How the slots of a unit file become weapons, bins and gear."""

import pytest

from mechgym.core.battletech.designs.hardware import Case, GearKind, Munition
from mechgym.core.battletech.files.refusals import Unplayed
from mechgym.core.battletech.terms import Location, Part
from mechgym.core.errors import InputError
from tests.core.battletech.unit_files import ARM, unit

HEAD, CENTER, LEFT, RIGHT, LEFT_ARM, RIGHT_ARM, LEFT_LEG, RIGHT_LEG = Location


def items(mech, location, part):
    return [slot.item for slot in mech.slots[location] if slot.part is part]


def test_the_biggest_hits_are_mounted_first():
    mech = unit(left_torso=["SRM 2", "LRM 5", "Medium Laser", *["PPC"] * 3])
    assert [mount.weapon.name for mount in mech.mounts] == ["PPC", "Medium Laser", "LRM 5", "SRM 2"]
    assert items(mech, LEFT, Part.WEAPON) == [3, 2, 1, 0, 0, 0]


def test_a_split_weapon_is_one_mount_in_the_location_nearer_the_centre():
    mech = unit(left_arm=["ISAC20"] * 8, left_torso=["ISAC20"] * 2)
    assert [(mount.location, mount.split_into) for mount in mech.mounts] == [(LEFT, LEFT_ARM)]
    assert items(mech, LEFT_ARM, Part.WEAPON) + items(mech, LEFT, Part.WEAPON) == [0] * 10


def test_two_split_weapons_may_share_the_center_torso():
    gun = "ISHeavyGaussRifle (Split)"
    mech = unit(left_torso=[gun] * 10, right_torso=[gun] * 10, center_torso=[gun] * 2)
    assert [(mount.location, mount.split_into) for mount in mech.mounts] == [(CENTER, LEFT), (CENTER, RIGHT)]
    assert items(mech, CENTER, Part.WEAPON) == [0, 1]


def test_the_marked_slots_are_those_of_the_split_weapon():
    mech = unit(left_arm=["ISAC20 (Split)"] * 8, left_torso=["ISAC20"] * 10 + ["ISAC20 (Split)"] * 2)
    assert [mech.mounts[item].split_into for item in items(mech, LEFT, Part.WEAPON)] == [None] * 10 + [LEFT_ARM] * 2


def test_a_weapon_is_not_split_between_locations_that_do_not_touch():
    with pytest.raises(InputError, match="ISAC20 fills 8 of its 10 slots"):
        unit(left_arm=["ISAC20"] * 8, right_torso=["ISAC20"] * 2)


def test_an_attachment_serves_the_nearest_weapon_before_it_that_takes_it():
    held = ["LRM 5", "SRM 2", "ISStreakSRM2", "ISArtemisIV", "ISArtemisIV", "ISApollo", "MRM 10", "MRM 10"]
    mech = unit(left_torso=[*held, "Light PPC", "Light PPC", "Small Laser", "PPC Capacitor"])
    assert [mech.mounts[each.mount].weapon.name for each in mech.fittings] == ["SRM 2", "LRM 5", "MRM 10", "Light PPC"]


def test_artemis_in_the_head_may_serve_the_center_torso_but_nothing_further():
    assert unit(center_torso=["LRM 10"] * 2, head=["ISArtemisIV"]).fittings[0].mount == 0
    idle = unit(left_torso=["LRM 5"], head=["ISArtemisIV"])
    assert (idle.fittings, idle.slots[HEAD][5].part) == ((), Part.INERT)
    assert idle.notes == ("head, slot 6: ISArtemisIV has no weapon to serve, and is inert",)


@pytest.mark.parametrize(
    ("order", "arrays"),
    [("gggAggA", "000.11."), ("AggAggg", ".00.111"), ("ggggggAA", "000111.."), ("gggggA", "0000.."), ("lggA", ".00.")],
)
def test_an_array_has_up_to_four_guns_of_its_kind(order, arrays):
    mech = unit(left_torso=[{"g": "Machine Gun", "l": "Light Machine Gun", "A": "ISMGA"}[each] for each in order])
    held = items(mech, LEFT, Part.WEAPON)
    banks = [item for item, each in zip(held, order, strict=True) if each == "A"]
    assert [mech.mounts[item].array for item in held] == [None if each == "." else banks[int(each)] for each in arrays]


def test_a_one_shot_weapon_has_a_load_of_its_own():
    mech = unit(left_torso=["ISSRM4 (OS)", "ISArtemisIV", "RL10"])
    loads = {mech.mounts[load.mount].weapon.name: (load.ammunition.munition, load.shots) for load in mech.loads}
    assert loads == {"SRM 4 (OS)": (Munition.ARTEMIS_IV, 1), "Rocket Launcher 10": (Munition.STANDARD, 1)}
    assert mech.count(Part.AMMUNITION) == 0


def test_a_c3_master_has_a_tag_without_a_slot():
    mech = unit(left_torso=["Medium Laser", *["ISC3MasterComputer"] * 5])
    assert (mech.mounts[mech.fittings[0].mount].weapon.name, mech.count(Part.WEAPON)) == ("TAG", 1)
    assert items(mech, LEFT, Part.GEAR) == [0] * 5


def test_stealth_armor_is_a_fitting_whose_slots_cannot_be_hit():
    mech = unit({"armor": "Stealth(Inner Sphere)"}, left_torso=["ISGuardianECM"] * 2 + ["IS Stealth"] * 2)
    assert [fitting.gear.kind for fitting in mech.fittings] == [GearKind.ECM, GearKind.STEALTH]
    assert [slot.part for slot in mech.slots[LEFT][:4]] == [Part.GEAR, Part.GEAR, Part.EMPTY, Part.EMPTY]


def test_gear_whose_size_varies_is_one_piece():
    mech = unit(left_torso=["ISMASC"] * 2, right_torso=["Coolant Pod", "ISMASC", "Coolant Pod"])
    assert [fitting.gear.name for fitting in mech.fittings] == ["MASC", "Coolant Pod", "Coolant Pod"]
    assert items(mech, RIGHT, Part.GEAR) == [1, 0, 2]


def test_slots_share_an_item_only_within_a_piece():
    mech = unit(
        {"heat sinks": "10 Double"},
        left_torso=["ISDoubleHeatSink"] * 6 + ["ISPartialWing"] * 4,
        right_torso=["CLDoubleHeatSink"] * 6,
        left_arm=["Sword"] * 4 + ["ISAES (armored)"] * 2,
        left_leg=["Talons"] * 2,
    )
    parts = (Part.HEAT_SINK, Part.PARTIAL_WING, Part.MELEE, Part.AES, Part.TALONS, Part.ENGINE, Part.GYRO, Part.SENSORS)
    assert [mech.count(part) for part in parts] == [5, 4, 1, 1, 1, 6, 4, 2]
    assert (mech.melee[LEFT_ARM].name, mech.melee[RIGHT_ARM]) == ("Sword", None)
    assert [(slot.name, slot.armored) for slot in mech.slots[LEFT_ARM][7:9]] == [("sword", False), ("aes", True)]
    assert [slot.name for slot in mech.slots[LEFT_ARM][:4]] == [name.lower() for name in ARM]


@pytest.mark.parametrize(("base", "free"), [("Clan", Case.CASE), ("Mixed (IS Chassis)", Case.NONE)])
def test_a_clan_chassis_has_case_wherever_something_can_explode(base, free):
    held = {
        "head": ["Clan Gauss Ammo"],
        "center_torso": ["Coolant Pod"],
        "left_torso": ["Clan Ammo SRM-2", "CLCASEII"],
        "right_torso": ["ISCASE"],
        "left_arm": ["CLGaussRifle"] * 6,
        "right_arm": ["Clan Ammo SRM-2"],
        "left_leg": ["CLSRM2 (OS)"],
    }
    assert unit({"techbase": base}, **held).case == (0, free, Case.CASE_II, Case.CASE, free, free, 0, 0)


def test_a_bin_without_its_weapon_is_still_a_bin():
    assert [(load.ammunition.name, load.shots) for load in unit(left_torso=["IS Ammo AC/20"]).loads] == [("AC/20", 5)]


def test_the_other_bases_ammunition_feeds_the_weapon_that_is_there():
    mech = unit(left_torso=["CLAntiMissileSystem", "ISAMS Ammo"])
    assert (mech.loads[0].ammunition.weapon, mech.loads[0].shots) == (mech.mounts[0].weapon, 24)
    assert mech.notes == ("left torso, slot 2: ISAMS Ammo is played as that of its Clan Anti-Missile System",)


@pytest.mark.parametrize(
    ("item", "most", "what"),
    [("Small Laser", 48, "weapons"), ("Ammo SRM 2", 48, "loads of ammunition"), ("Coolant Pod", 24, "pieces of gear")],
)
def test_there_are_limits_to_what_it_carries(item, most, what):
    def carrying(count):
        room = {"left_torso": 12, "right_torso": 12, "left_arm": 10, "right_arm": 10, "left_leg": 2, "right_leg": 2}
        stock = [item] * count
        held = {at: [stock.pop() for _ in range(slots) if stock] for at, slots in (room | {"head": 1}).items()}
        return unit(built_in={"left_arm": ARM[:2], "right_arm": ARM[:2]}, inert=True, **held)

    carrying(most)
    with pytest.raises(Unplayed, match=f"it has {most + 1} {what}, and the limit is {most}"):
        carrying(most + 1)
