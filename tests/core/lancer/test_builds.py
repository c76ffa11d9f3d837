"""Construction, the shipped content, and what a scenario refuses."""

import pytest

import mechgym
from mechgym.core.errors import InputError
from mechgym.core.lancer.content.catalog import shipped_catalog
from mechgym.core.lancer.terms import Stat
from mechgym.core.loading import load_scenario
from tests.core.lancer.tabletop import BLUE, GUN, body, field, ground, lancer, mech


def scenario_with(unit, **settings):
    return load_scenario({"game": "lancer", "sides": [[unit], ["Linesman"]], **settings})


def test_skills_and_grit_add_to_a_frame_as_the_book_says():
    skills = {"hull": 3, "agility": 2, "systems": 1, "engineering": 1}
    own = body(field(mech("1010", build={"level": 5, "skills": skills}), mech("2323")), BLUE)
    expected = {
        "grit": 3,
        "hp": 10 + 3 + 6,
        "repairs": 4 + 1,
        "evasion": 8 + 2,
        "speed": 4 + 1,
        "e_defense": 8 + 1,
        "tech_attack": 1,
        "heat_cap": 6 + 1,
        "save_target": 10 + 3,
    }
    assert {name: own.stats[Stat[name.upper()]] for name in expected} == expected


def test_there_is_as_much_content_as_promised_and_every_frame_is_fielded():
    catalog = shipped_catalog()
    least = {"frames": 8, "weapons": 20, "systems": 10, "talents": 6}
    assert all(len(catalog.all(kind)) >= count for kind, count in least.items())
    assert {mech.spec.frame for mech in catalog.all("mechs")} == {frame.name for frame in catalog.all("frames")}


@pytest.mark.parametrize(
    ("build", "message"),
    [
        ({"frame": "Flnt"}, "unknown frame 'Flnt'. Did you mean 'Flint'"),
        ({"mounts": ["Belt Gun"]}, r"a main mount cannot hold Belt Gun \(heavy\)"),
        ({"mounts": [None, ["Service Carbine", "Wrist Gun"]]}, "a flex mount cannot hold"),
        ({"mounts": [None] * 3 + ["Wrist Gun"]}, "Flint has 3 mounts"),
        ({"mounts": ["Wrist Gun", "Wrist Gun", "Bombard"]}, "a superheavy weapon takes a heavy mount and one more"),
        ({"mounts": [{"weapon": "Rotary Saw", "mod": "Long Barrel"}]}, "Long Barrel fits only"),
        (
            {"systems": ["Wing Pack", "Shimmer Cloth", "Spare Plates"]},
            "it has 7 system points, and this build at level 0 may have 6",
        ),
        ({"systems": ["Spare Plates"] * 2}, "Spare Plates is unique"),
        ({"systems": ["Autopilot", "Second Mind"]}, "2 AI systems"),
        ({"skills": {"hull": 3}}, "3 points of mech skills"),
        ({"talents": {"Sentry": 3, "Stoker": 1}}, "4 ranks of talents"),
        ({"core_bonuses": ["Thick Hide"], "level": 2}, "1 core bonuses"),
        ({"sidearms": ["Belt Gun"]}, "a pilot cannot carry"),
        ({"sidearms": ["Pilot's Rifle"] * 3}, "3 pilot weapons"),
    ],
)
def test_an_illegal_build_is_refused_with_its_rule(build, message):
    with pytest.raises(InputError, match=rf"sides\.0\.units\.0: .*{message}"):
        scenario_with({"frame": "Flint"} | build)


def test_core_bonuses_mods_and_the_harness_widen_a_build():
    build = {
        "frame": "Flint",
        "level": 6,
        "core_bonuses": ["Third Arm", "Thick Hide"],
        "sidearms": ["Pilot's Rifle"] * 3,
    }
    build["mounts"] = [None] * 3 + [{"weapon": "Service Carbine", "mod": "Long Barrel"}]
    battle = mechgym.Battle(scenario_with({"build": build, "reserves": ["extended_harness"]}), 0)
    assert (lancer(battle, BLUE).sheet.powers[0].reach, body(battle, BLUE).stats[Stat.ARMOR]) == (9 + 3, 1)


@pytest.mark.parametrize(
    ("gear", "message"),
    [
        ({"weapons": {"X": GUN | {"damage": "1d6"}}}, "needs both a roll and a type"),
        ({"weapons": {"X": GUN | {"damage": "1d1 kinetic"}}}, "past the limits"),
        ({"weapons": {"X": GUN | {"tags": ["relaible 2"]}}}, "Did you mean 'reliable'"),
        ({"weapons": {"X": GUN | {"tags": ["reliable"]}}}, "the value of reliable"),
        ({"weapons": {"X": GUN | {"line": 4}}}, "a line starts from its user"),
        ({"weapons": {"X": GUN | {"effects": ["push"]}}}, "`push` needs an amount"),
        ({"systems": {"X": {"bonuses": [{"stat": "hp", "when": "close"}]}}}, "cannot depend on `when`"),
        ({"systems": {"X": {"bonuses": ["resistance"]}}}, "`to` goes with resistance"),
        ({"systems": {"X": {"actions": [{"cost": "quick", "deploys": {"kind": "mine"}}]}}}, "needs a `strike`"),
        ({"frames": {"X": {"mounts": [], "size": 4}}}, "a size is 0.5, 1, 2 or 3"),
    ],
)
def test_gear_that_makes_no_sense_is_refused(gear, message):
    with pytest.raises(InputError, match=message):
        scenario_with("Linesman", gear=gear)


@pytest.mark.parametrize(
    ("unit", "settings", "message"),
    [
        ({"mech": "Belfry", "hex": "0101"}, {}, "does not fit in 0101"),
        ({"count": 12}, {"sides": [13, 1]}, "up to 12 units, not 13"),
        (
            "Linesman",
            {"sides": [[{"mech": "Rampart", "hex": "0505"}], [{"mech": "Linesman", "hex": "0506"}]]},
            "would overlap",
        ),
        (
            "Linesman",
            {"sitrep": "control", "board": {"terrain": [ground("0505", zone=1)]}},
            "give all of them, or none",
        ),
        ("Linesman", {"pool": ["Lurcher"]}, "no mech is drawn from it"),
        ("Linesman", {"board": "x.board"}, "this game reads no board files"),
        ({"mech": "Linesman", "reserves": ["amo"]}, {}, "Did you mean 'ammo'"),
    ],
)
def test_a_scenario_that_cannot_be_played_is_refused(unit, settings, message):
    with pytest.raises(InputError, match=message):
        scenario_with(unit, **settings)
