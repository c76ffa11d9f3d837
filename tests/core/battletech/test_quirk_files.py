"""Design quirks (pp. 82-89), as they are read from unit files and noted by scenarios."""

import contextlib
import re
from pathlib import Path

import pytest
import yaml

from mechgym.core.battletech.designs.quirks import Quirk, WeaponQuirk
from mechgym.core.battletech.designs.roster import roster
from mechgym.core.battletech.files import quirk_names
from mechgym.core.battletech.files.library import Library
from mechgym.core.battletech.files.mtf import parse_mech
from mechgym.core.battletech.preparation.muster import Muster
from mechgym.core.documents import Document
from mechgym.core.errors import InputError
from tests.core.archives import written
from tests.core.battletech.libraries import loaded, mech
from tests.core.battletech.unit_files import ARM, LEG, sample_units, unit_text

LASER, SMALL, EMPTY = "Medium Laser", "Small Laser", "-Empty-"
AC2, LRM5 = "Autocannon/2", "LRM 5"
QUAD = {"lines": {"config": "Quad"}, "built_in": {"left_arm": LEG, "right_arm": LEG}}
HANDLESS = {"built_in": {"left_arm": ARM[:3], "right_arm": ARM[:2]}}
JUMPER = {"left_torso": ["Jump Jet"] * 4}
HEAVY = {"lines": {"mass": 60}}


def read(*quirks, inert=False, **build):
    """A quirk with three colons is a weapon's, unless it comes with its key."""
    lines = [each if "quirk:" in each.lower() else f"{'weapon' * (each.count(':') > 1)}quirk:{each}" for each in quirks]
    return parse_mech(unit_text(**build) + "\n".join(lines), "x.mtf", inert=inert)


def by_slot(design, location):
    """The quirks of the weapon in each slot of a location that has one."""
    slots = design.slots[quirk_names.LOCATION_NAMES[location]]
    mounts = {index: design.mounts[slot.item] for index, slot in enumerate(slots) if slot.part.name == "WEAPON"}
    return {index: {quirk.name for quirk in mount.quirks} for index, mount in mounts.items() if mount.quirks}


def test_a_mech_without_quirks():
    design = read(left_arm=[LASER])
    assert (design.quirks, design.weak_head, design.quirk_notes) == (frozenset(), 0, ())
    assert (design.melee_modifiers, design.has_quirks) == ((0,) * 8, False)


def test_a_mechs_own_quirks_in_any_case_and_spacing():
    design = read("cowl", "Quirk: No_Eject ", "quirk:imp target med", "cowl", "weak_head_2")
    assert design.quirks == {Quirk.COWL, Quirk.NO_EJECTION, Quirk.IMPROVED_MEDIUM}
    assert (design.weak_head, design.armor[0], design.notes) == (2, 9, ())


def test_every_quirk_has_a_spelling_and_every_spelling_is_documented():
    assert set(quirk_names.QUIRKS.values()) == set(Quirk)
    assert set(quirk_names.WEAPON_QUIRKS.values()) == set(WeaponQuirk)
    page = (Path(__file__).parents[3] / "docs" / "battletech-quirks.md").read_text(encoding="utf-8")
    for name in (*quirk_names.QUIRKS, *quirk_names.WEAPON_QUIRKS, *quirk_names.MOUNTINGS, *quirk_names.WITHOUT_EFFECT):
        assert f"`{name}`" in page


def test_quirks_that_do_nothing_in_battle_share_one_note():
    design = read("obsolete:2780", "mod_weapons:LA:4:Anything", "mod_weapons:RA:4:Anything", "easy_maintain")
    note = "quirks that change nothing in a battle: easy_maintain, mod_weapons, obsolete"
    assert (design.has_quirks, design.quirk_notes) == (False, (note,))


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("haunted", "it is unknown"),
        ("quirk::::", "it is unknown"),
        ("gas_hog", "outside the Manual"),
        ("misrepaired_weapon:LA:4:Medium Laser", "outside the Manual"),
        ("accurate", "it is a weapon's"),
        ("cowl:LA:4:Medium Laser", "it is a whole 'Mech's"),
        ("weaponquirk:accurate", "it should read"),
        ("weaponquirk:accurate:LA", "it should read"),
        ("accurate:Tail:4:Medium Laser", "it should read"),
        ("accurate:RA:4:Medium Laser", "the right arm has no such weapon"),
        ("accurate:LA:4:PPC", "the left arm has no such weapon"),
        ("accurate:LA:99:Zapper", "the left arm has no such weapon"),
        ("directional_torso_mount:Tail", "it should list locations"),
        ("directional_torso_mount:RT", "no weapon there"),
        ("directional_torso_mount", "the torso has none"),
    ],
)
def test_a_bad_line_is_only_a_note(line, why):
    design = read(line, left_arm=[LASER])
    [note] = design.quirk_notes
    assert (why in note, "is not played" in note, design.has_quirks, design.notes) == (True, True, False, ())


@pytest.mark.parametrize(
    ("name", "fit", "unfit"),
    [
        ("barrel_fists_la", HANDLESS, {}),
        ("barrel_fists_ra", {"built_in": {"right_arm": ARM[:3]}}, HANDLESS),
        ("battle_fists_ra", {}, HANDLESS),
        ("vestigial_hands_la", HANDLESS, {}),
        ("vestigial_hands_ra", HANDLESS, QUAD),
        ("nimble_jumper", JUMPER, JUMPER | HEAVY),
        ("nimble_jumper", JUMPER, {"left_torso": ["Jump Jet"] * 3}),
        ("oversized", HEAVY, {}),
        ("overhead_arms", {"left_arm": [LASER]}, {"left_arm": [LRM5]}),
        ("low_arms", {"left_arm": [LRM5]}, {"left_arm": [LRM5], **QUAD}),
        (
            "cramped_cockpit",
            {},
            {
                "lines": {"cockpit": "Small Cockpit"},
                "built_in": {"head": ["Life Support", "Sensors", "Cockpit", "Sensors"]},
            },
        ),
    ],
)
def test_a_quirk_is_played_only_where_the_book_allows_it(name, fit, unfit):
    played, barred = read(name, **fit), read(name, **unfit)
    assert (len(played.quirks), played.quirk_notes) == (1, ())
    assert (barred.quirks, len(barred.quirk_notes)) == (frozenset(), 1)


@pytest.mark.parametrize(
    ("loser", "winner", "kept"),
    [
        ("oversized", "low_profile", Quirk.LOW_PROFILE),
        ("overhead_arms", "low_arms", Quirk.LOW_ARMS),
        ("variable_range_long", "imp_target_short", Quirk.IMPROVED_SHORT),
        ("ext_twist", "no_twist", Quirk.NO_TWIST),
    ],
)
def test_of_two_quirks_that_cannot_be_combined_one_is_played(loser, winner, kept):
    design = read(loser, winner, left_arm=[LASER], **HEAVY)
    [note] = design.quirk_notes
    assert (design.quirks, note.startswith(f"the quirk '{loser}' is not played")) == ({kept}, True)


def test_a_weak_head_is_the_worst_written_and_no_more_than_its_armor():
    assert read("weak_head_3", "weak_head_1").weak_head == 3
    design = parse_mech(unit_text().replace("HD Armor:9", "HD Armor:3") + "quirk:weak_head_5", "x.mtf")
    assert (design.weak_head, len(design.quirk_notes)) == (3, 1)


@pytest.mark.parametrize(
    ("lines", "slots"),
    [
        (["LA:5:Medium Laser"], {5}),
        (["Left Arm:5:ISMediumLaser (omnipod)"], {5}),
        (["la: 5 :CLMediumLaser"], {5}),
        (["LA:5:Zapper"], {5}),
        (["LA:5"], {5}),
        (["LA:Small Laser"], {6}),
        (["LA:4:Small Laser"], {6}),
        (["LA:11:Medium Laser"], {5}),
        (["LA:6:Medium Laser", "LA:5:Medium Laser"], {4, 5}),
        (["LA:5:Medium Laser", "LA:5:Medium Laser"], {5}),
    ],
)
def test_a_weapon_is_found_by_its_slot_and_then_by_its_name(lines, slots):
    design = read(*(f"accurate:{line}" for line in lines), left_arm=[LASER, LASER, SMALL], right_arm=[LASER])
    assert (by_slot(design, "la"), by_slot(design, "ra")) == ({slot: {"ACCURATE"} for slot in slots}, {})
    assert design.quirk_notes == ()


def test_slots_are_counted_with_their_gaps_closed_as_megamek_does():
    assert by_slot(read("accurate:LT:1:Medium Laser", left_torso=[EMPTY, LASER, LASER]), "lt") == {2: {"ACCURATE"}}


def test_a_quads_front_leg_by_either_name():
    design = read("accurate:FLL:4:Medium Laser", "no_cooling:LA:4:Medium Laser", left_arm=[LASER], **QUAD)
    assert by_slot(design, "fll") == {4: {"ACCURATE", "NO_COOLING"}}


def test_an_inert_weapons_quirk_goes_to_no_other():
    design = read("accurate:LA:5:Mek Taser", inert=True, left_arm=["Mek Taser", LASER])
    assert (design.has_quirks, len(design.quirk_notes)) == (False, 1)


def test_a_c3_masters_quirk_is_its_tags():
    [tag] = read("accurate:LT:0:ISC3MasterUnit", left_torso=["ISC3MasterUnit"] * 5).mounts
    assert tag.quirks == {WeaponQuirk.ACCURATE}


@pytest.mark.parametrize("name", ["exposed_linkage", "static_feed"])
def test_some_quirks_are_of_all_weapons_of_the_type(name):
    design = read(f"{name}:LA:4:{AC2}", f"{name}:RT:0:{AC2}", left_arm=[AC2, LRM5], right_arm=[AC2], right_torso=[AC2])
    assert [mount.weapon.name for mount in design.mounts if mount.quirks] == ["AC/2"] * 3
    assert design.quirk_notes == ()


@pytest.mark.parametrize(
    ("lines", "slots"),
    [
        (["ammo_feed_problems:LT:0:", "ammo_feed_problems:LT:1:"], {1}),
        (["em_interference:LT:0:", "em_interference:LT:1:"], {0}),
        (["static_feed:LT:0:", "static_feed:LT:1:"], {1}),
        (["exposed_linkage:LT:0:", "exposed_linkage:LT:1:"], {0}),
        (["jettison_capable:LT:0:", "jettison_capable:LT:1:", "jettison_capable:LT:2:"], {0, 1}),
        (["jettison_capable:LT:3:"], set()),
        (["direct_torso_mount:LT:0:", "direct_torso_mount:RT:0:"], {0}),
        (["direct_torso_mount:LA:4:"], set()),
    ],
)
def test_a_weapons_quirk_is_played_only_where_the_book_allows_it(lines, slots):
    held = [LASER, AC2, LRM5, f"{SMALL} (OMNIPOD)"]
    design = read(*lines, left_torso=held, right_torso=["ISHeavyGaussRifle"] * 11, left_arm=[SMALL])
    assert (set(by_slot(design, "lt")), sum(bool(mount.quirks) for mount in design.mounts)) == (slots, len(slots))
    assert len(design.quirk_notes) == 1


def test_a_static_feed_with_mixed_bins_is_played_and_noted():
    design = read("static_feed:LT:0:SRM 2", left_torso=["SRM 2", "IS Ammo SRM-2", "IS Ammo SRM-2 Inferno"])
    assert (by_slot(design, "lt"), len(design.quirk_notes)) == ({0: {"STATIC_FEED"}}, 1)


def test_a_physical_weapon_can_be_accurate_or_inaccurate():
    arms = {"left_arm": ["Hatchet"] * 4, "right_arm": ["Mace"] * 6}
    design = read(
        "accurate:RA:4:Mace", "accurate:RA:5:Mace", "inaccurate:LA:0:Hatchet", "jettison_capable:RA:4:", **arms
    )
    assert (design.melee_modifiers, len(design.quirk_notes)) == ((0, 0, 0, 0, 1, -1, 0, 0), 1)


@pytest.mark.parametrize(
    ("lines", "turned", "notes"),
    [
        (["directional_torso_mount"], {"lt": {0}, "rt": {0}}, 1),
        (["directional_torso_mount:H RT"], {"hd": {5}, "rt": {0}}, 0),
        (["directional_torso_mount", "direct_torso_mount:CT:10:Small Laser"], {"ct": {10}}, 0),
        (["directional_torso_mount", "directional_torso_mount:CT"], {"ct": {10}}, 0),
        (["directional_torso_mount_360:CT"], {"ct": {10}}, 1),
    ],
)
def test_a_whole_mechs_directional_mount(lines, turned, notes):
    design = read(*lines, head=[SMALL], center_torso=[SMALL], left_torso=[LASER, f"{SMALL} (R)"], right_torso=[LASER])
    for place in ("hd", "ct", "lt", "rt"):
        assert by_slot(design, place) == {slot: {"DIRECTIONAL_MOUNT"} for slot in turned.get(place, ())}
    assert len(design.quirk_notes) == notes


def test_a_quads_turret_takes_the_place_of_the_lesser_mount():
    design = read("direct_torso_mount_quad:RT:0:", "directional_torso_mount:RT", right_torso=[LASER], **QUAD)
    assert (by_slot(design, "rt"), design.quirk_notes) == ({0: {"TURRET"}}, ())


def test_a_third_of_the_shipped_mechs_have_sound_quirks_that_go_unnoted():
    designs = roster().values()
    assert 9 <= sum(design.has_quirks for design in designs) <= 12
    assert sum(Quirk.SEARCHLIGHT in each.quirks and each.technology == "introductory" for each in designs) >= 2
    assert not any(design.quirk_notes for design in designs)
    assert loaded().notes == loaded(["Midge"], ["Maul"]).notes == ()


def notes_with_quirks(folder, **sides):
    (folder / "x.yaml").write_text(yaml.safe_dump({"game": "battletech"}))
    settings = loaded(library=folder, **sides).settings.model_copy(update={"optional_rules": ["quirks"]})
    return Muster(Document.read(folder / "x.yaml"), settings, Library([folder])).notes


def test_a_scenario_says_that_quirks_are_off_or_which_are_not_played(tmp_path):
    force = '<unit><entity chassis="Ox" model="2"/><entity chassis="Midge"/></unit>'
    units = {"1.mtf": mech("Ox", 1, quirk="cowl"), "lance.mul": force}
    units["2.mtf"] = mech("Ox", 2, quirk="stable") + "quirk:gas_hog"
    written(tmp_path, units | {"3.mtf": mech("Ox", 3, quirk="rugged_1")})
    sides = {"blue": ["Ox 1", "Ox 3"], "red": {"force": str(tmp_path / "lance.mul")}}
    off = "its design quirks are off: add `quirks` to `optional_rules` to play them"
    named, listed = loaded(library=tmp_path, **sides).notes
    assert (named, listed.endswith(f"Ox 2: {off}")) == (f"{tmp_path / '1.mtf'}: {off}", True)
    listed, named = sorted(notes_with_quirks(tmp_path, **sides), key=lambda note: "3.mtf" in note)
    assert named == f"{tmp_path / '3.mtf'}: quirks that change nothing in a battle: rugged_1"
    assert listed.endswith("Ox 2: the quirk 'gas_hog' is not played: it is outside the Manual")


def test_a_pools_notes_on_quirks_are_summed_up(tmp_path):
    written(tmp_path, {f"{number}.mtf": mech("Ox", number, quirk="oversized") for number in range(30)})
    [note] = notes_with_quirks(tmp_path)
    assert note.startswith("the design quirks of 30 'Mechs are not all played as they are written, as in")


def test_megameks_quirks_are_all_known_and_find_their_weapons(megamek):
    notes = []
    for row, text in sample_units(megamek, "units-2025"):
        with contextlib.suppress(InputError):
            notes += parse_mech(text, row["file"]).quirk_notes
    assert notes
    assert not [note for note in notes if re.search("unknown|should read|no such weapon", note)]
