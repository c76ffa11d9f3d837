"""A small library of units and boards, and scenarios that use one."""

import warnings

from mechgym.core.errors import NotesWarning
from mechgym.core.loading import load_scenario
from tests.core.battletech.unit_files import unit_text


def mech(chassis, model="", tons=55, **lines):
    return unit_text({"chassis": chassis, "model": model, "mass": tons, **lines})


def blk(name, model, kind):
    return f"<UnitType>\n{kind}\n</UnitType>\n<Name>\n{name}\n</Name>\n<Model>\n{model}\n</Model>\n"


def board(level, width=4, height=3, terrain=""):
    """Every hex has the level, by which the board is told."""
    return f"size {width} {height}\n" + f'hex 0000 {level} "{terrain}" ""\n' * (width * height)


def loaded(blue=({},), red=({},), **settings):
    """A side is its units, or its keys."""
    sides = [side if isinstance(side, dict) else {"units": list(side)} for side in (blue, red)]
    sides[0] = {"edge": "north", **sides[0]}
    with warnings.catch_warnings(action="ignore", category=NotesWarning):
        return load_scenario({"game": "battletech", "sides": sides, "balance": 30, **settings})


UNITS = {
    "clan/one.mtf": mech("Lynx", "Prime", 35, clanname="Krait", techbase="Clan"),
    "clan/two.mtf": "Version:1.0\nLynx (Krait)\nA\n" + mech("", "", 35, techbase="Clan"),
    "clan/three.mtf": mech("Krait", "", 75, clanname="Boa", techbase="Clan"),
    "clan/four.mtf": mech("Krait", "2", 75, clanname="Boa", techbase="Clan"),
    "sphere/five.mtf": mech("Möller", "MLR-4G", 50),
    "sphere/six.mtf": mech("Drover", "DRV-1", 90, **{"heat sinks": "10 Double"}),
    "sphere/seven.mtf": unit_text({"chassis": "Tinker"}, left_arm=["Chainsaw"]),
    "tanks/Mule.blk": blk("Mule Tank", "Mk I", "Tank"),
}
