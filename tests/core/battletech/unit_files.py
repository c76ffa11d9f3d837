"""Unit files for the reader's tests: one written out here, and MegaMek's."""

import csv
import functools
import zipfile

from mechgym.core.battletech.files.mtf import parse_mech

COLLECTIONS = ("units-2021", "units-2025")
ARM = ["Shoulder", "Upper Arm Actuator", "Lower Arm Actuator", "Hand Actuator"]
LEG = ["Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator"]
ENGINE = ["Fusion Engine"] * 3
BUILT_IN = {
    "left_arm": ARM,
    "right_arm": ARM,
    "left_torso": [],
    "right_torso": [],
    "center_torso": [*ENGINE, *["Gyro"] * 4, *ENGINE],
    "head": ["Life Support", "Sensors", "Cockpit", "Sensors", "Life Support"],
    "left_leg": LEG,
    "right_leg": LEG,
}
LINES = {"chassis": "Trial", "mass": 55, "heat sinks": "10 Single", "walk mp": 4}
ARMOR_KEYS = ("LA", "RA", "LT", "RT", "CT", "HD", "LL", "RL", "RTL", "RTR", "RTC")


def unit_text(lines=None, built_in=None, **slots):
    """`left_arm=["Medium Laser"]` fills the slots after those built in."""
    written = [f"{key}:{value}" for key, value in (LINES | (lines or {})).items()]
    written += [f"{key} Armor:9" for key in ARMOR_KEYS]
    for location, first in (BUILT_IN | (built_in or {})).items():
        held = [*first, *slots.pop(location, [])]
        written += ["", f"{location.replace('_', ' ').title()}:", *held, *["-Empty-"] * (12 - len(held))]
    assert not slots, f"no such location: {slots}"
    return "\n".join(written) + "\n"


def unit(lines=None, built_in=None, *, inert=False, **slots):
    return parse_mech(unit_text(lines, built_in, **slots), "x.mtf", inert=inert)


@functools.cache
def sample_units(megamek, collection):
    """Each file's row of `units.csv`, and its text."""
    with (megamek / "units.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["set"] == collection]
    with zipfile.ZipFile(megamek / f"{collection}.zip") as archive:
        return [(row, archive.read(row["file"]).decode("utf-8", errors="replace").replace("\r", "")) for row in rows]
