"""The shipped 'Mechs obey the construction rules."""

import math
import re

import pytest

from mechgym.core.battletech.roster import roster
from mechgym.core.battletech.terms import Location, Part
from mechgym.core.files import shipped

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

every_mech = pytest.mark.parametrize("mech", roster().values(), ids=roster())


def rating(mech):
    return mech.tons * mech.walk_mp


def test_every_file_is_a_mech_of_its_own_name():
    files = sorted(path.stem for path in shipped("battletech", "mechs").iterdir())
    assert files == sorted(name.lower() for name in roster())
    assert len(files) == 17


@every_mech
def test_its_parts_weigh_what_it_does(mech):
    frame = mech.tons / 10 + ENGINE_TONS[rating(mech)] + math.ceil(rating(mech) / 100) + COCKPIT_TONS
    jets = mech.jump_mp * (0.5 if mech.tons <= 55 else 1 if mech.tons <= 85 else 2)
    weapons = sum(mount.weapon.tons for mount in mech.mounts) + mech.count(Part.HATCHET)  # a ton a slot
    ammunition = sum(load.shots / load.weapon.shots for load in mech.loads)
    armor = math.ceil(mech.total_armor / 8) / 2
    weight = frame + jets + weapons + ammunition + armor + mech.heat_sinks - FREE_HEAT_SINKS
    assert mech.tons - 1 <= weight <= mech.tons


@every_mech
def test_its_slots_hold_all_that_they_must(mech):
    assert mech.heat_sinks >= FREE_HEAT_SINKS
    assert mech.count(Part.HEAT_SINK) == max(mech.heat_sinks - rating(mech) // 25, 0)
    assert mech.count(Part.HATCHET) in (0, math.ceil(mech.tons / 15))
    assert mech.jump_mp <= mech.walk_mp
    assert mech.count(Part.JUMP_JET, Location.HEAD, Location.LEFT_ARM, Location.RIGHT_ARM) == 0
    for arm in (Location.LEFT_ARM, Location.RIGHT_ARM):
        assert bool(mech.count(Part.HATCHET, arm)) <= mech.count(Part.HAND, arm) <= mech.count(Part.LOWER_ARM, arm) <= 1
    assert {mount.weapon for mount in mech.mounts if mount.weapon.shots} == {load.weapon for load in mech.loads}


@every_mech
def test_no_location_has_more_armor_than_it_can_carry(mech):
    for location in Location:
        most = 9 if location is Location.HEAD else 2 * mech.structure[location]
        assert mech.armor[location] + mech.rear_armor[location] <= most, location.name


@every_mech
def test_the_lines_that_only_megamek_reads_agree(mech):
    text = shipped("battletech", "mechs", f"{mech.name.lower()}.mtf").read_text()
    assert int(re.search(r"(?m)^Engine:(\d+)", text)[1]) == rating(mech)
    assert int(re.search(r"(?m)^Weapons:(\d+)", text)[1]) == len(mech.mounts)
