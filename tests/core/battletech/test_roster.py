"""The shipped 'Mechs obey the construction rules, which are TechManual's: the Manual leaves them out."""

import collections
import math
import re

import pytest

from mechgym.core.battletech.designs.hardware import ArmorType, Case, GearKind, Munition, Quality, Trait
from mechgym.core.battletech.designs.roster import roster
from mechgym.core.battletech.files.mtf import parse_mech
from mechgym.core.battletech.terms import ARMS, LEGS, TORSOS, Location, Part
from mechgym.core.files import shipped
from tests.core.battletech.unit_files import sample_units

# A standard fusion engine's tons, by its rating from 100 in steps of 5.
ENGINE_TONS = dict(
    zip(
        range(100, 405, 5),
        (
            *(3, 3.5, 3.5, 4, 4, 4, 4.5, 4.5, 5, 5, 5.5, 5.5, 6, 6, 6, 7, 7, 7.5, 7.5, 8),
            *(8.5, 8.5, 9, 9.5, 10, 10, 10.5, 11, 11.5, 12, 12.5, 13, 13.5, 14, 14.5, 15.5, 16, 16.5, 17.5, 18),
            *(19, 19.5, 20.5, 21.5, 22.5, 23.5, 24.5, 25.5, 27, 28.5, 29.5, 31.5, 33, 34.5, 36.5, 38.5, 41, 43.5),
            *(46, 49, 52.5),
        ),
        strict=True,
    )
)
COCKPIT_TONS = 3
FREE_HEAT_SINKS = 10
ENGINE_SHARE = {"Fusion": 1, "Light": 0.75, "XL": 0.5}
# Points a ton and slots, for the Inner Sphere and then for the Clans.
ARMOR = {
    "standard": ((16, 0), (16, 0)),
    "light ferro-fibrous": ((16.96, 7), None),
    "ferro-fibrous": ((17.92, 14), (19.2, 7)),
    "stealth": ((16, 12), None),
    "hardened": ((8, 0), (8, 0)),
    "ferro-lamellor": (None, (14, 12)),
}
GEAR_TONS = {
    **{"Guardian ECM Suite": 1.5, "ECM Suite": 1, "Beagle Active Probe": 1.5, "Active Probe": 1},
    **{"C3 Master": 5, "C3 Slave": 1, "Artemis IV FCS": 1, "Artemis V FCS": 1.5, "Stealth Armor": 0},
}
ARTEMIS = {GearKind.ARTEMIS_IV: Munition.ARTEMIS_IV, GearKind.ARTEMIS_V: Munition.ARTEMIS_V}
SIDE_TORSOS = (Location.LEFT_TORSO, Location.RIGHT_TORSO)

every_mech = pytest.mark.parametrize("mech", roster().values(), ids=roster())


def text_of(mech):
    return shipped("battletech", "mechs", f"{mech.name.lower()}.mtf").read_text()


def rating(mech):
    return mech.tons * mech.walk_mp


def is_clan(mech):
    return mech.technology == "clan"


def half_up(tons):
    return math.ceil(round(2 * tons, 6)) / 2


def slots_named(mech, name, *locations):
    return sum(slot.name == name for at in locations or Location for slot in mech.slots[at])


def armor_of(text):
    return re.search(r"(?im)^armor:([^(\n]*)", text)[1].lower()


def gear_size(mech, gear):
    """Of MASC or a targeting computer, in tons and in slots."""
    if gear.kind is GearKind.MASC:
        return math.floor(mech.tons / (25 if is_clan(mech) else 20) + 0.5)
    traits = {Trait.BALLISTIC, Trait.ENERGY}, {Trait.MACHINE_GUN, Trait.FLAMER, Trait.ANTI_MISSILE}
    aimed = [
        each.weapon for each in mech.mounts if each.weapon.traits & traits[0] and not each.weapon.traits & traits[1]
    ]
    return math.ceil(sum(weapon.tons for weapon in aimed) / (5 if is_clan(mech) else 4))


def frame_tons(mech, text):
    engine = ENGINE_TONS[rating(mech)] * ENGINE_SHARE[re.search(r"(?im)^engine:\d+ (\w+)", text)[1]]
    structure = mech.tons / (20 if slots_named(mech, "endo steel") else 10)
    armor = mech.total_armor / ARMOR[armor_of(text)][is_clan(mech)][0]
    return sum(map(half_up, (engine, structure, armor))) + math.ceil(rating(mech) / 100) + COCKPIT_TONS


def equipment_tons(mech):
    jets = mech.count(Part.JUMP_JET) * (0.5 if mech.tons <= 55 else 1 if mech.tons <= 85 else 2)
    weapons = sum(mech.mounts[item].weapon.tons for item in slotted_mounts(mech))
    melee = {"Hatchet": math.ceil(mech.tons / 15), "Sword": half_up(mech.tons / 20)}
    blades = sum(melee[weapon.name] for weapon in mech.melee if weapon)
    ammunition = sum(load.shots / load.ammunition.shots for load in mech.loads if load.mount is None)
    gear = sum(
        gear_size(mech, each.gear) if each.gear.slots is None else GEAR_TONS[each.gear.name] for each in mech.fittings
    )
    case = slots_named(mech, "case") / 2 + slots_named(mech, "case ii") / (2 if is_clan(mech) else 1)
    return jets + weapons + blades + ammunition + gear + case + mech.heat_sinks - FREE_HEAT_SINKS


def slotted_mounts(mech):
    return {slot.item for slots in mech.slots for slot in slots if slot.part is Part.WEAPON}


def test_every_file_is_a_mech_of_its_own_name():
    files = sorted(path.stem for path in shipped("battletech", "mechs").iterdir())
    assert files == sorted(name.lower() for name in roster())


def test_each_technology_has_bipeds_and_a_quad_from_light_to_assault():
    kinds = collections.Counter((mech.technology, mech.is_quad) for mech in roster().values())
    bipeds = {"introductory": 17, "inner_sphere": 5, "clan": 5}
    assert kinds == {(technology, False): count for technology, count in bipeds.items()} | {
        (technology, True): 1 for technology in bipeds
    }
    for technology in bipeds:
        tons = [mech.tons for mech in roster().values() if mech.technology == technology]
        assert min(tons) <= 35
        assert max(tons) >= 80


def test_between_them_they_show_the_manuals_main_equipment():
    mechs = roster().values()
    weapons = " ".join(mount.weapon.name for mech in mechs for mount in mech.mounts)
    for family in ("Gauss", "LB", "Ultra", "Rotary", "Streak", "Narc", "MML", "ATM", "TAG", "Anti-Missile"):
        assert family in weapons
    munitions = {load.ammunition.munition for mech in mechs for load in mech.loads}
    assert munitions >= {Munition.CLUSTER, Munition.SEMI_GUIDED, Munition.NARC_EQUIPPED, *ARTEMIS.values()}
    gear = {fitting.gear.kind.name for mech in mechs for fitting in mech.fittings}
    assert gear >= {"C3_MASTER", "C3_SLAVE", "ECM", "STEALTH", "TARGETING_COMPUTER", "MASC"}
    assert {case for mech in mechs for case in mech.case} == set(Case)
    assert any(Quality.TRIPLE_STRENGTH in mech.qualities and any(mech.melee) for mech in mechs)
    assert any(mech.armor_type is not ArmorType.STANDARD for mech in mechs)


@every_mech
def test_all_of_it_is_played_as_written(mech):
    assert mech.notes == ()


@every_mech
def test_its_parts_weigh_what_it_does(mech):
    assert mech.tons - 1 <= frame_tons(mech, text_of(mech)) + equipment_tons(mech) <= mech.tons


def test_published_units_weigh_what_they_should_by_the_same_sums(megamek):
    """Which checks the sums above, and the tons in the table of weapons."""
    spare = []
    for row, text in sample_units(megamek, "units-2025"):
        if row["tier"] != "outside" and not re.search(r"(?im)^(gyro|cockpit):(?!standard)|armored\)|mixed", text):
            try:
                mech = parse_mech(text, row["file"])
                spare.append(mech.tons - frame_tons(mech, text) - equipment_tons(mech))
            except (KeyError, TypeError, ValueError):  # it has something that no shipped 'Mech has
                continue
    assert len(spare) > 1000
    assert spare.count(0) > 0.9 * len(spare)


@every_mech
def test_its_slots_hold_all_that_they_must(mech):
    assert mech.heat_sinks >= FREE_HEAT_SINKS
    assert mech.count(Part.HEAT_SINK) == max(mech.heat_sinks - rating(mech) // 25, 0)
    assert mech.count(Part.JUMP_JET) <= mech.walk_mp
    assert mech.count(Part.JUMP_JET, Location.HEAD, *(() if mech.is_quad else ARMS)) == 0
    for arm in ARMS:
        blade = sum(slot.part is Part.MELEE for slot in mech.slots[arm])
        assert blade in (0, math.ceil(mech.tons / 15))
        assert bool(blade) <= mech.count(Part.HAND, arm) <= mech.count(Part.LOWER_ARM, arm) <= 1
    for item, fitting in enumerate(mech.fittings):
        filled = sum(slot[:2] == (Part.GEAR, item) for slots in mech.slots for slot in slots)
        assert filled == (gear_size(mech, fitting.gear) if fitting.gear.slots is None else fitting.gear.slots)


@every_mech
def test_its_engine_structure_armor_and_myomer_fill_their_slots(mech):
    text = text_of(mech)
    side = {"Fusion": 0, "Light": 2, "XL": 2 if is_clan(mech) else 3}[re.search(r"Engine:\d+ (\w+)", text)[1]]
    assert [mech.count(Part.ENGINE, torso) for torso in SIDE_TORSOS] == [side, side]
    assert slots_named(mech, "endo steel") == ("Endo Steel" in re.search("Structure:.*", text)[0]) * (
        7 if is_clan(mech) else 14
    )
    assert slots_named(mech, armor_of(text)) == ARMOR[armor_of(text)][is_clan(mech)][1]
    if armor_of(text) == "stealth":
        assert {slots_named(mech, "stealth", at) for at in (*SIDE_TORSOS, *ARMS, *LEGS)} == {2}
    has_myomer = Quality.TRIPLE_STRENGTH in mech.qualities
    assert slots_named(mech, "triple-strength myomer") == 6 * has_myomer
    assert not (has_myomer and any(fitting.gear.kind is GearKind.MASC for fitting in mech.fittings))
    assert slots_named(mech, "case") == slots_named(mech, "case", *TORSOS)


@every_mech
def test_every_weapon_has_ammunition_and_every_bin_a_use(mech):
    fed = {load.ammunition.weapon.feed for load in mech.loads}
    assert fed == {mount.weapon.feed for mount in mech.mounts if mount.weapon.shots}
    for kind, missiles in ARTEMIS.items():
        guided = {fitting.mount for fitting in mech.fittings if fitting.gear.kind is kind}
        assert guided in (set(), {item for item, mount in enumerate(mech.mounts) if missiles in mount.weapon.munitions})
        assert bool(guided) == any(load.ammunition.munition is missiles for load in mech.loads)


@every_mech
def test_no_location_has_more_armor_than_it_can_carry(mech):
    for location in Location:
        most = 9 if location is Location.HEAD else 2 * mech.structure[location]
        assert mech.armor[location] + mech.rear_armor[location] <= most, location.name


@every_mech
def test_the_lines_that_only_megamek_reads_agree(mech):
    assert int(re.search(r"(?m)^Engine:(\d+)", text_of(mech))[1]) == rating(mech)
    assert int(re.search(r"(?m)^Weapons:(\d+)", text_of(mech))[1]) == len(slotted_mounts(mech))
