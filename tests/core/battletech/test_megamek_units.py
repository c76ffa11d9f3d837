"""The reader against MegaMek's two collections of units, and MegaMek's own totals for them."""

import collections
import re
import time

import pytest

from mechgym.core.battletech.designs.hardware import GearKind
from mechgym.core.battletech.files.mtf import parse_mech
from mechgym.core.battletech.files.refusals import Unplayed
from mechgym.core.battletech.files.spellings import filling_named
from mechgym.core.battletech.terms import Part
from mechgym.core.errors import InputError
from tests.core.battletech.unit_files import COLLECTIONS, sample_units

WING_COOLING = 3  # MegaMek counts it in the dissipation, and a design counts only its heat sinks
# The first leaves out its machine guns, and the second's array is not of its guns' kind.
UNSOUND_LISTS = {"Lobo 3", "Marshal MHL-6MC"}
WEAPONS_LIST = re.compile(r"(?ims)^weapons:[ 0-9]*\n(.*?)^[a-z ]*(?:arm|leg):")
LISTED_WEAPON = re.compile(r"(?im)^(?:(\d+) )?(.*), *(?:left|right|center|head|front|rear)")


def outcome(row, text, inert=False):
    try:
        return parse_mech(text, row["file"], inert=inert)
    except InputError as refusal:
        return refusal.with_traceback(None)


@pytest.fixture(scope="module")
def outcomes(megamek):
    return [(row, text, outcome(row, text)) for each in COLLECTIONS for row, text in sample_units(megamek, each)]


@pytest.fixture(scope="module")
def loaded(outcomes):
    return [(row, text, mech) for row, text, mech in outcomes if not isinstance(mech, InputError)]


def test_the_introductory_units_and_nearly_all_of_the_manuals_load(outcomes, loaded):
    tried, read = (collections.Counter(row["tier"] for row, _, _ in each) for each in (outcomes, loaded))
    assert (read["intro"], read["outside"]) == (tried["intro"], 0)
    assert read["manual"] >= 0.998 * tried["manual"] > 4000
    assert all((mech.technology == "introductory") == (row["tier"] == "intro") for row, _, mech in loaded)


def test_the_totals_are_megameks(loaded):
    for row, _, mech in loaded:
        if row["walk_mp"]:
            totals = [int(row[key]) for key in ("walk_mp", "jump_mp", "armor", "structure", "heat_dissipation")]
            cooling = mech.dissipation + WING_COOLING * bool(mech.count(Part.PARTIAL_WING))
            assert [mech.walk_mp, mech.jump_mp, mech.total_armor, mech.total_structure, cooling] == totals, row["file"]


def test_the_rest_are_refused_by_name_and_load_as_inert_just_when_the_refusal_says_so(outcomes):
    for row, text, refusal in outcomes:
        if isinstance(refusal, InputError):
            assert re.match(rf"{re.escape(row['file'])}, line \d+: ", str(refusal))
            assert isinstance(refusal, Unplayed) or "lists 11 of its 12 slots" in str(refusal)
            mech = outcome(row, text, inert=True)
            assert isinstance(mech, InputError) == ("`inert`" not in str(refusal)), row["file"]
            if not isinstance(mech, InputError):
                assert any(refusal.cause.partition(": ")[2] in note for note in mech.notes), row["file"]
            elif isinstance(refusal, Unplayed):
                assert refusal.cause in ("tripod", "under 20 tons", "over 100 tons"), row["file"]


def test_the_mounts_are_those_of_the_weapons_list(loaded):
    for row, text, mech in loaded:
        if mech.name in UNSOUND_LISTS or "UnknownCritical" in text:
            continue
        listed = collections.Counter()
        for count, name in LISTED_WEAPON.findall(WEAPONS_LIST.search(text)[1]):
            if filling_named(name).part is Part.WEAPON:
                listed[filling_named(name).weapon.name] += int(count or 1)
        masters = collections.Counter("TAG" for fitting in mech.fittings if fitting.gear.kind is GearKind.C3_MASTER)
        assert collections.Counter(mount.weapon.name for mount in mech.mounts) == listed + masters, row["file"]


def test_every_bin_feeds_a_weapon(loaded):
    for row, _, mech in loaded:
        feeds = {mount.weapon.feed for mount in mech.mounts}
        assert all(load.ammunition.weapon.feed in feeds for load in mech.loads), row["file"]


def test_a_unit_has_the_same_weapons_in_both_formats(loaded):
    """A few were corrected between the two collections."""
    old, new = ({mech.name: mech for row, _, mech in loaded if row["set"] == each} for each in COLLECTIONS)
    both = old.keys() & new.keys()
    differing = [name for name in both if arms_of(old[name]) != arms_of(new[name])]
    assert len(both) > 2000
    assert "Puma (Adder) Prime" in both
    assert len(differing) <= 10, differing


def arms_of(mech):
    return sorted((mount.weapon.title, mount.location, mount.rear) for mount in mech.mounts)


def test_a_file_is_read_in_a_few_milliseconds(megamek):
    units, start = sample_units(megamek, "units-2025")[::10], time.process_time()
    for row, text in units:
        outcome(row, text)
    assert (time.process_time() - start) / len(units) < 0.01
