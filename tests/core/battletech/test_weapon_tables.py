"""Every row of the tables of weapons and equipment (pp. 33, 38, 65, 121-127).

`weapon_figures.csv` holds the book's figures. Values with slashes go by range.
"""

import csv
import pathlib

import pytest

from mechgym.core.battletech.designs.equipment import gear_types, melee_types, weapon_types
from mechgym.core.battletech.designs.hardware import MeleeTrait, Trait
from mechgym.core.battletech.files.spellings import filling_named
from mechgym.core.battletech.fire.clusters import cluster_hits
from tests.core.battletech.duels import seen
from tests.core.battletech.firing_range import CENTRE, HIT, STURDY, armed, face_off, hits, shoot, shots

ROWS = list(csv.DictReader(pathlib.Path(__file__).with_name("weapon_figures.csv").read_text("utf-8").splitlines()))
each_row = pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['weapon']} {row['ammunition']}".strip())
RIFLES = ("Light Rifle", "Medium Rifle", "Heavy Rifle")

# A line for each roll from 2, and a column for each size from 2 to 30, and for 40.
CLUSTER_TABLE = """
  1  1  1  1  2  2  3  3  3  4  4  4  5  5  5  5  6  6  6  7  7  7  8  8  9  9  9 10 10 12
  1  1  2  2  2  2  3  3  3  4  4  4  5  5  5  5  6  6  6  7  7  7  8  8  9  9  9 10 10 12
  1  1  2  2  3  3  4  4  4  5  5  5  6  6  7  7  8  8  9  9  9 10 10 10 11 11 11 12 12 18
  1  2  2  3  3  4  4  5  6  7  8  8  9  9 10 10 11 11 12 13 14 15 16 16 17 17 17 18 18 24
  1  2  2  3  4  4  5  5  6  7  8  8  9  9 10 10 11 11 12 13 14 15 16 16 17 17 17 18 18 24
  1  2  3  3  4  4  5  5  6  7  8  8  9  9 10 10 11 11 12 13 14 15 16 16 17 17 17 18 18 24
  2  2  3  3  4  4  5  5  6  7  8  8  9  9 10 10 11 11 12 13 14 15 16 16 17 17 17 18 18 24
  2  2  3  4  5  6  6  7  8  9 10 11 11 12 13 14 14 15 16 17 18 19 20 21 21 22 23 23 24 32
  2  3  3  4  5  6  6  7  8  9 10 11 11 12 13 14 14 15 16 17 18 19 20 21 21 22 23 23 24 32
  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 40
  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 40
"""


def by_range(text):
    values = [int(value) for value in (text or "0").split("/")]
    return (*values, values[-1], values[-1])[:3]


def damage_to_a_mech(row):
    return tuple(points - 3 * (row["weapon"] in RIFLES) for points in by_range(row["damage"]))


def test_the_cluster_hits_table():
    printed = [[int(cell) for cell in line.split()] for line in CLUSTER_TABLE.strip().splitlines()]
    assert [[cluster_hits(size, roll) for size in (*range(2, 31), 40)] for roll in range(2, 13)] == printed


def test_every_weapon_has_a_row_or_is_derived_from_one():
    apart = {Trait.TORPEDO, Trait.ARRAY, Trait.ARTILLERY, Trait.DESIGNATOR, Trait.ANTI_MISSILE}
    titles = {weapon.title for weapon in weapon_types() if not (weapon.traits & apart or "(OS)" in weapon.name)}
    assert titles == {row["weapon"] for row in ROWS}


@each_row
def test_a_weapons_figures(row):
    weapon = fired = filling_named(row["weapon"]).weapon
    if row["shots"].isdigit():
        fired = filling_named(armed(row["weapon"], row["ammunition"])["left_torso"][0]).ammunition.fired
    assert (weapon.title, weapon.tons, weapon.slots) == (row["weapon"], float(row["tons"]), int(row["slots"]))
    assert (fired.damage, fired.cluster) == (damage_to_a_mech(row), by_range(row["size"]))
    for figure in ("ranges", "underwater", "modifier"):
        assert getattr(fired, figure) == by_range(row[figure]), figure
    for figure, usual in (("minimum", 0), ("rate", 1), ("explosion", 0)):
        assert getattr(fired, figure) == int(row[figure] or usual), figure


@each_row
def test_every_weapon_fires_at_the_end_of_its_short_range(tabletop, row):
    """With every projectile on target."""
    distance, size, load = by_range(row["ranges"])[0], by_range(row["size"])[0], row["shots"]
    build = armed(row["weapon"], *[row["ammunition"]] * load.isdigit(), hex="0817", gunnery=6)
    battle, blue, _ = face_off(tabletop, build, STURDY | {"hex": f"08{17 - distance:02}"})
    heat_dice = {"Plasma Rifle": [1], "Clan Plasma Cannon": [1, 1]}.get(row["weapon"], [])
    shoot(battle, HIT, *[HIT] * (size > 0 and "Streak" not in row["weapon"]), heat_dice, *[CENTRE] * 15)

    total = damage_to_a_mech(row)[0] * max(size, 1)
    group = int(row["grouping"] or total or 1)
    up_close = max(int(row["minimum"] or 0) - distance + 1, 0)
    assert seen(battle, "fired", "needed") == [6 + by_range(row["modifier"])[0] + up_close]
    assert hits(battle) == [min(group, total - landed) for landed in range(0, total, group)]
    assert blue.turn.heat == int(row["heat"])
    assert shots(blue) == ([int(load) - 1] if load.isdigit() else [0] if load == "OS" else [])


@pytest.mark.parametrize(
    ("name", "heat", "ranges", "tons", "slots", "load"),
    [
        ("Arrow IV", 10, "", 15, 15, 5),
        ("Clan Arrow IV", 10, "", 12, 12, 5),
        ("TAG", 0, "5/10/15", 1, 1, 0),
        ("Clan TAG", 0, "5/10/15", 1, 1, 0),
        ("Clan Light TAG", 0, "3/6/9", 0.5, 1, 0),
        ("Anti-Missile System", 1, "", 0.5, 1, 12),
        ("Clan Anti-Missile System", 1, "", 0.5, 1, 24),
        ("Laser Anti-Missile System", 7, "", 1.5, 2, 0),
        ("Clan Laser Anti-Missile System", 5, "", 1, 1, 0),
        ("Machine Gun Array", 0, "1/2/3", 0.5, 1, 200),
        ("Clan Light Machine Gun Array", 0, "2/4/6", 0.25, 1, 200),
    ],
)
def test_the_figures_of_the_other_ranged_items(name, heat, ranges, tons, slots, load):
    item = filling_named(name).weapon
    assert (item.heat, item.ranges, item.tons, item.slots, item.shots) == (heat, by_range(ranges), tons, slots, load)


def test_the_physical_weapons_of_a_55_ton_mech():
    def figures(weapon):
        options = (MeleeTrait.AIMABLE in weapon.traits, MeleeTrait.MYOMER in weapon.traits)
        return weapon.modifier, weapon.damage(55), *options, weapon.powered_damage, weapon.heat

    assert {weapon.name: figures(weapon) for weapon in melee_types()} == {
        "Claws": (1, 8, False, True, 0, 0),
        "Flail": (0, 9, False, False, 0, 0),
        "Hatchet": (-1, 11, True, True, 0, 0),
        "Lance": (0, 11, False, True, 0, 0),
        "Mace": (1, 14, True, True, 0, 0),
        "Retractable Blade": (-2, 6, True, True, 0, 0),
        "Sword": (-2, 7, True, True, 0, 0),
        "Small Vibroblade": (-2, 7, True, True, 7, 3),
        "Medium Vibroblade": (-2, 7, True, True, 10, 5),
        "Large Vibroblade": (-2, 7, True, True, 14, 7),
    }


def test_an_unpowered_vibroblade_deals_no_more_than_a_powered_one():
    assert [filling_named(f"{size} Vibroblade").melee.damage(100) for size in ("Small", "Medium", "Large")] == [
        7,
        10,
        11,
    ]


def test_the_slots_of_gear_and_the_ranges_of_probes():
    assert {gear.name: gear.slots for gear in gear_types() if gear.slots and not gear.probe_range} == {
        **dict.fromkeys(("Supercharger", "ECM Suite", "C3 Slave", "Artemis IV FCS", "Apollo FCS"), 1),
        **dict.fromkeys(("PPC Capacitor", "Coolant Pod"), 1),
        **dict.fromkeys(("Guardian ECM Suite", "Angel ECM Suite", "C3 Boosted Slave", "C3i Computer"), 2),
        **{"Artemis V FCS": 2, "C3 Master": 5, "C3 Boosted Master": 6},
    }
    assert {gear.name: (gear.slots, gear.probe_range) for gear in gear_types() if gear.probe_range} == {
        "Watchdog CEWS": (2, 3),
        "Beagle Active Probe": (2, 4),  # its slots are as on record sheets
        "Bloodhound Active Probe": (3, 8),
        "Active Probe": (1, 5),
        "Light Active Probe": (1, 3),
    }
