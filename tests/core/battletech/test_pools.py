"""Drawing each reset's forces from a library."""

import pytest

from mechgym import Battle, InputError
from mechgym.core.loading import load_scenario
from tests.core.archives import written, zipped
from tests.core.battletech.libraries import UNITS, loaded, mech

LYNXES, KRAITS = {"Lynx (Krait) Prime", "Lynx (Krait) A"}, {"Krait (Boa)", "Krait (Boa) 2"}
MOLLER, DROVER = {"Möller MLR-4G"}, {"Drover DRV-1"}


@pytest.fixture
def library(tmp_path):
    return written(tmp_path / "library", UNITS)


def drawn(scenario, split="train"):
    """The names that each side has in many resets."""
    units = [unit for seed in range(60) for unit in Battle(scenario, seed, split=split).stats()]
    return [{unit["name"] for unit in units if unit["side"] == side} for side in (0, 1)]


@pytest.mark.parametrize(
    ("pool", "names"),
    [
        (None, LYNXES | KRAITS | MOLLER | DROVER),
        ({"tons": [35, 50]}, LYNXES | MOLLER),
        ({"tons": 75}, KRAITS),
        ({"technology": "introductory"}, MOLLER),
        ({"technology": "Inner Sphere"}, MOLLER | DROVER),
        ({"technology": ["clan", "introductory"], "tons": [50, 100]}, KRAITS | MOLLER),
        ({"name": "boa"}, KRAITS),
        ({"name": ["* prime", "sphere/*"]}, {"Lynx (Krait) Prime"} | MOLLER | DROVER),
        (["Lynx A", "Midge"], {"Lynx (Krait) A", "Midge"}),
    ],
)
def test_a_pool_is_those_that_pass_its_filter(library, pool, names):
    assert drawn(loaded(library=library, pool=pool)) == [names, names]


def test_a_sides_filter_changes_the_scenarios_key_by_key(library):
    red = {"units": [{}], "pool": {"technology": "clan"}}
    scenario = loaded(red=red, library=library, pool={"tons": [20, 50], "technology": "introductory"})
    assert drawn(scenario) == [MOLLER, LYNXES]


def test_those_that_cannot_be_played_are_counted_by_cause(library):
    written(library, {"saw.mtf": UNITS["sphere/seven.mtf"].replace("Tinker", "Sawyer"), "junk.mtf": "junk"})
    total, saws, junk, _ = loaded(library=library).notes
    assert total == "left out of the pool: 3 'Mechs that cannot be played"
    assert saws.startswith("left out for equipment outside the Manual (Chainsaw x2): 2 'Mechs, as in")
    assert "junk.mtf: not a .mtf unit file" in junk
    assert {"Tinker", "Sawyer"} < drawn(loaded(library=library, inert=True))[0]


def test_quirks_are_noted_once_for_many_mechs(tmp_path):
    written(tmp_path, {f"{number}.mtf": mech("Ox", number, quirk="no_twist") for number in range(30)})
    [note] = loaded(library=tmp_path).notes
    assert note.startswith("30 'Mechs have design quirks, which are off, as in")
    assert len(loaded(["Ox 1"], ["Ox 2"], library=tmp_path).notes) == 2


def test_a_library_plays_the_same_however_it_is_packed(library, tmp_path):
    renamed = {f"{len(UNITS) - number}{name[-4:]}": text for number, (name, text) in enumerate(UNITS.items())}
    written(tmp_path, {"x.zip": zipped(renamed)})
    assert loaded(library=[tmp_path / "x.zip", library]).hash == loaded(library=library).hash


def test_the_held_out_share_is_never_trained_on_and_stays_as_a_library_grows(tmp_path):
    def splits(count):
        written(tmp_path, {f"{number}.mtf": mech("Ox", number) for number in range(count)})
        scenario = loaded([{"count": 12}], [{"count": 12}], library=tmp_path, held_out=0.25)
        return [set.union(*drawn(scenario, split)) for split in ("train", "eval")]

    (train, held), (more_train, more_held) = splits(20), splits(100)
    assert train < more_train
    assert held < more_held
    assert len(more_train | more_held) == len(more_train) + len(more_held) == 100
    assert 15 <= len(more_held) <= 35


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"pool": {"tons": 20}}, "pool: no 'Mech in .*library passes the filter"),
        ({"pool": {"name": "Tinker"}}, "pool: no 'Mech .* passes the filter .*Chainsaw"),
        ({"pool": {"tons": [60, 40]}}, r"pool.tons: give the least first, as in \[40, 60\]"),
        ({"pool": {"technology": "clans"}}, "Did you mean 'clan'"),
        ({"pool": {"mechs": ["Midge"], "tons": 20}}, "cannot also have `tons`"),
        ({"pool": ["Midge"], "held_out": 0.5}, "leaves none of its 1 'Mech for"),
    ],
)
def test_a_pool_that_cannot_be_drawn_from_is_refused(library, settings, cause):
    with pytest.raises(InputError, match=cause):
        loaded(library=library, **settings)


def test_the_shipped_scenarios_draw_the_technology_that_they_name():
    def technologies(name):
        scenario = load_scenario(name)
        by_name = {design.name: design.technology for design in scenario.designs}
        return [set(map(by_name.get, names)) for names in drawn(scenario)]

    assert technologies("battletech-duel") == technologies("battletech-lance") == [{"introductory"}] * 2
    assert technologies("battletech-clan") == [{"introductory", "inner_sphere"}, {"clan"}]
    assert technologies("battletech-company")[0] >= {"introductory", "inner_sphere", "clan"}
