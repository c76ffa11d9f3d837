"""Finding units and boards by name."""

import pytest

from mechgym import Battle, InputError
from mechgym.core.battletech.files.library import Library
from mechgym.core.errors import NotesWarning
from tests.core.archives import written, zipped
from tests.core.battletech.libraries import UNITS, board, loaded, mech


@pytest.fixture
def library(tmp_path):
    return written(tmp_path / "library", UNITS)


def named(library, text):
    shelves = Library(library if isinstance(library, list) else [library])
    return shelves.design(shelves.find_mech(text))


@pytest.mark.parametrize(
    ("texts", "name"),
    [
        (
            ["Lynx (Krait) Prime", "Lynx Prime", "krait  PRIME", "Krait (Lynx) Prime", "clan/one", "ONE.mtf"],
            "Lynx (Krait) Prime",
        ),
        (["Lynx (Krait) A", "Lynx A", "Krait A"], "Lynx (Krait) A"),
        (["Krait (Boa)", "Boa", "Krait (Boa) (Standard)", "Boa Standard"], "Krait (Boa)"),
        (["Moller MLR 4G", "MLR-4G", "MLR-4G Möller", "Möller", "Möller (Miller) MLR-4G"], "Möller MLR-4G"),
        (["midge"], "Midge"),
    ],
)
def test_a_mech_is_found_by_any_of_its_names(library, texts, name):
    assert {named(library, text).name for text in texts} == {name}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Lynx", r"ambiguous. Give one of these: Lynx \(Krait\) A; Lynx \(Krait\) Prime$"),
        ("Lynx (Krait)", r"ambiguous. Give one of these: Lynx \(Krait\) A; Lynx \(Krait\) Prime$"),
        ("Krait", r"ambiguous. Give one of these: Krait \(Boa\); Krait \(Boa\) 2; Lynx \(Krait\) A; Lynx"),
        ("Krait (Boa) A", "unknown 'Mech"),
        ("Möller MLR-4G (Shoji)", "unknown 'Mech"),
        ("Drovver DRV-1", "unknown 'Mech 'Drovver DRV-1'. Did you mean 'Drover DRV-1'"),
        ("Mule Tank Mk I", "is a unit of the type Tank"),
        ("Tinker", r"seven.mtf, line \d+: left arm, slot 5: 'Chainsaw' is outside the Manual"),
    ],
)
def test_a_name_that_gives_no_playable_mech_says_why(library, text, cause):
    with pytest.raises(InputError, match=cause):
        named(library, text)


def test_two_files_of_one_name_are_ambiguous_only_if_they_differ(tmp_path):
    written(tmp_path, {"a/x.mtf": mech("Ox"), "b/x.mtf": "# a copy\n" + mech("Ox")})
    assert named(tmp_path, "Ox").tons == 55
    written(tmp_path, {"b/x.mtf": mech("Ox", tons=60)})
    with pytest.raises(InputError, match=r"Give one of these: a/x.mtf; b/x.mtf"):
        named(tmp_path, "Ox")
    assert named(tmp_path, "b/x.mtf").tons == 60


def test_the_first_library_that_has_a_name_gives_it(tmp_path):
    written(tmp_path, {"a/x.mtf": mech("Midge", tons=60), "b/x.mtf": mech("Midge", tons=70)})
    assert [named([tmp_path / name for name in order], "Midge").tons for order in ("ab", "ba")] == [60, 70]


@pytest.mark.usefixtures("interpreted")
def test_a_scenario_finds_its_library_beside_it_and_says_what_it_passes_over(tmp_path):
    files = {"mm/data/mekfiles/unit_files.zip": zipped(UNITS), "mm/data/boards/set/4x3 Moor.board": board(2)}
    scenario = "game: battletech\nlibrary: mm\nboard: 4x3 moor\nsides: [units: [Lynx A], units: [MLR-4G]]"
    written(tmp_path, {**files, "x.yaml": scenario})
    with pytest.warns(NotesWarning, match="passed over 1 unit of other types"):
        battle = Battle(tmp_path / "x.yaml", 0)
    assert [unit["name"] for unit in battle.stats()] == ["Lynx (Krait) A", "Möller MLR-4G"]
    assert {tile.level for row in battle.scene().tiles for tile in row} == {2}
    assert battle.notes == (f"{tmp_path / 'mm'}: passed over 1 unit of other types than 'Mechs",)


def test_with_inert_a_named_mech_is_played_and_its_item_is_listed(library):
    notes = loaded(["Tinker"], ["Midge"], library=library, inert=True).notes
    assert f"{library / 'sphere' / 'seven.mtf'}: left arm, slot 5: Chainsaw is inert" in notes


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone", "gone: no such file"), ("tanks", "holds no .mtf or .board files"), ("clan/one.mtf", "not one .mtf file")],
)
def test_what_is_no_library_is_refused(library, name, cause):
    with pytest.raises(InputError, match=f"library: .*{cause}"):
        loaded(library=library / name)


@pytest.mark.parametrize("collection", ["units-2021.zip", "units-2025.zip"])
def test_each_of_megameks_units_is_found_by_its_own_name(megamek, collection):
    library = Library([megamek / collection], inert=True)
    assert len(library.mechs) > 2800
    for entry in library.mechs:
        assert library.find_mech(str(entry.name)).name == entry.name
    for text in ("Puma Prime", "Adder Prime", "Puma (Adder) Prime"):
        assert library.design(library.find_mech(text)).name == "Puma (Adder) Prime"
