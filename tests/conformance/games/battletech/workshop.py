"""'Mechs with the equipment that no shipped one has. They obey no construction rules."""

import tempfile
from pathlib import Path

from tests.core.battletech.tabletop import mtf_text

_FOLDER = tempfile.TemporaryDirectory()


def built(name, lines=None, **build):
    path = Path(_FOLDER.name, f"{name}.mtf")
    path.write_text(mtf_text(lines={"chassis": name, "heat sinks": "12 Double"} | (lines or {}), **build))
    return str(path)


# It overheats, and has two equally destructive kinds of ammunition.
FURNACE = str(Path(__file__).with_name("furnace.mtf"))
ARCHER = built(
    "Archer",
    {"techbase": "Clan", "ejection": "Full Head Ejection System"},
    tons=70,
    actuators=2,
    left_torso=["Arrow IV"] * 12,
    right_torso=["Ammo Arrow IV Homing"] * 2 + ["Machine Gun"] * 2 + ["Machine Gun Array", "Ammo Machine Gun"],
    left_arm=["Flamer", "Laser Anti-Missile System"],
    right_arm=["LRT 5", "Ammo LRT 5", "UMU", "UMU"],
)
RUNNER = built(
    "Runner",
    {"gyro": "Heavy Duty Gyro", "jump mp": 3},
    tons=40,
    left_torso=["MASC"] * 2 + ["Supercharger", "TAG", "Coolant Pod", "Angel ECM Suite", "Angel ECM Suite"],
    right_torso=["Improved Narc Launcher"] * 3 + [f"iNarc {pod} Pods" for pod in ("Haywire", "Nemesis", "ECM")],
    right_arm=["Retractable Blade"] * 3,
    left_leg=["Jump Booster"] * 2,
    right_leg=["Jump Booster"] * 2,
)
BRUISER = built(
    "Bruiser",
    {"myomer": "Triple-Strength", "armor": "Reflective"},
    tons=60,
    left_torso=["PPC"] * 3 + ["PPC Capacitor", "TAG", "Jump Jet", "Jump Jet"],
    right_torso=["Rotary AC/2"] * 3 + ["Ammo Rotary AC/2", "SRM 2", "Ammo SRM 2 Inferno", "Jump Jet", "Jump Jet"],
    right_arm=["Medium Vibroblade"] * 2,
)
_QUIRKS = "nimble_jumper ext_twist variable_range_targeting low_profile cowl overhead_arms searchlight flawed_cooling"
_WEAPON_QUIRKS = ("jettison_capable:LA:4:Medium Laser", "direct_torso_mount:RT:0:Medium Laser")
ODDITY = built(
    "Oddity",
    {"quirk": "\nquirk:".join(_QUIRKS.split()), "weaponquirk": "\nweaponquirk:".join(_WEAPON_QUIRKS), "jump mp": 4},
    left_arm=["Medium Laser"],
    left_torso=["Jump Jet"] * 4 + ["Beagle Active Probe"] * 2,
    right_torso=["Medium Laser", "LRM 10", "LRM 10", "Ammo LRM 10"],
)
