"""COMP/CON's files: some that are made here, and the real ones where they lie beside the checkout."""

import json
import zipfile
from pathlib import Path

import pytest

import mechgym
from mechgym.cli import main
from mechgym.core.compiler import Mode, running
from mechgym.core.errors import InputError
from mechgym.core.lancer.files.library import Library
from mechgym.core.lancer.terms import Harm, Stat
from mechgym.core.loading import load_scenario
from tests.core.lancer.tabletop import BLUE, GUN, HIT, body, damage_to, field, lancer, mech, red, shoot
from tests.core.scripting import happened, offered, play

pytestmark = pytest.mark.filterwarnings("ignore::mechgym.core.errors.NotesWarning")

STATS_GIVEN = {
    "size": 1,
    "armor": 1,
    "hp": 8,
    "evasion": 9,
    "edef": 7,
    "heatcap": 5,
    "repcap": 3,
    "sensor_range": 10,
    "tech_attack": 0,
    "save": 10,
    "speed": 4,
    "sp": 6,
}
FRAME = {
    "id": "mf_x",
    "name": "Mule",
    "mounts": ["Main/Aux"],
    "stats": STATS_GIVEN,
    "traits": [{"name": "Stubborn", "description": "Prose."}],
}
RIFLE = {
    "id": "mw_x",
    "name": "Popgun",
    "mount": "Main",
    "type": "Rifle",
    "damage": [{"type": "Energy", "val": "1d6+2"}],
    "range": [{"type": "Range", "val": 7}],
    "tags": [{"id": "tg_reliable", "val": 3}],
    "on_crit": "Prose.",
}
PACKED = {"lcp_manifest.json": {"name": "Mine"}, "frames.json": [FRAME], "weapons.json": [RIFLE]}


def export(weapon=None, **more):
    mount = {"slots": [{"weapon": weapon or {"id": "mw_x"}}], "extra": [{"weapon": None}]}
    mech = {"id": "m", "frame": "mf_x", "active_loadout_index": 0, "loadouts": [{"mounts": [mount], "systems": []}]}
    return {
        "callsign": "Ace",
        "level": 2,
        "mechSkills": [2, 0, 1, 1],
        "mechs": [mech],
        "state": {"active_mech_id": "m"},
    } | more


def carrying(slot, kind):
    return export(loadout={slot: [{"id": "pg_x", "data": {"name": "Oddment", "type": kind}}]})


def written(folder, pilot, packed=PACKED):
    with zipfile.ZipFile(folder / "pack.lcp", "w") as pack:
        for name, data in packed.items():
            pack.writestr(name, json.dumps(data))
    (folder / "ace.json").write_text(pilot if isinstance(pilot, str) else json.dumps(pilot))
    return {"game": "lancer", "library": str(folder / "pack.lcp"), "sides": [[str(folder / "ace.json")], ["Linesman"]]}


def test_a_pilot_is_built_from_a_pack_and_its_prose_is_listed(tmp_path):
    battle = mechgym.Battle(written(tmp_path, export()), 0)
    power = lancer(battle, BLUE).sheet.powers[0]
    assert (battle.stats()[0]["name"], body(battle, BLUE).hp, body(battle, BLUE).stats[Stat.E_DEFENSE]) == (
        "Ace",
        8 + 1 + 4,
        8,
    )
    assert (power.reach, power.reliable, power.damage[0].harm, power.damage[0].throw.flat) == (7, 3, Harm.ENERGY, 2)
    assert {
        "Ace: Mule, not simulated: its trait Stubborn",
        "Ace: Popgun, not simulated: what it does on a critical hit",
    } <= set(battle.notes)


def test_version_3_gives_the_same_mech_and_needs_no_pack_for_what_it_embeds(tmp_path):
    old = load_scenario(written(tmp_path, export())).hash
    new = export({"id": "mw_x", "data": RIFLE})
    new["mechs"][0]["frameData"] = FRAME
    assert (
        load_scenario(written(tmp_path, {"EXPORT_TYPE": "Save Pilot", "data": new}, {"lcp_manifest.json": {}})).hash
        == old
    )


def test_an_id_that_no_pack_holds_is_named_unless_it_is_to_be_inert(tmp_path):
    settings = written(tmp_path, export({"id": "mw_lost"}))
    with pytest.raises(InputError, match=r"ace\.json: no given pack holds mw_lost \(weapon\)"):
        load_scenario(settings)
    assert (
        "Ace: no given pack holds mw_lost (weapon), so it is inert" in load_scenario(settings | {"inert": True}).notes
    )


@pytest.mark.parametrize(
    ("pilot", "message"),
    [
        ('{"mechs": [', "line 1: not valid JSON"),
        ("[]", "not a COMP/CON pilot export"),
        (export(mechs=[]), "this pilot has no mech"),
        (export(mechs=[3]), "`mechs` should hold objects"),
        (export(level="high"), "`level` must be a whole number from 0 to 12"),
        (export(mechSkills=[1]), "`mechSkills` should list"),
        (carrying("armor", "Gear"), "Oddment is among the pilot's suits, but its `type` puts it among kit"),
        (carrying("armor", "Weapon"), "suits, but its `type` puts it among weapons"),
        (carrying("weapons", "Armor"), "weapons, but its `type` puts it among suits"),
        (carrying("gear", "Weapon"), "kit, but its `type` puts it among weapons"),
    ],
)
def test_a_broken_export_is_refused(tmp_path, pilot, message):
    with pytest.raises(InputError, match=message):
        load_scenario(written(tmp_path, pilot))


def test_a_broken_item_is_left_out_and_named_and_the_rest_load(tmp_path):
    scenario = load_scenario(written(tmp_path, export(), PACKED | {"frames.json": [{"name": "Stump"}, FRAME]}))
    assert any("item 1 (Stump) is left out: its stats lack size" in note for note in scenario.notes)


def test_check_tells_a_pack_and_a_pilot_and_passes_over_other_json(tmp_path, capsys):
    written(tmp_path, export())
    (tmp_path / "package.json").write_text("{}")
    assert main(["check", str(tmp_path), "--library", str(tmp_path)]) == 0
    said = capsys.readouterr().out
    for part in (
        "a Lancer content pack: 1 frame, 1 weapon",
        "the Lancer pilot Ace: Mule, level 2, size 1; Popgun",
        "1 other file passed over",
    ):
        assert part in said


@pytest.fixture(scope="module")
def real():
    folder = Path(__file__).parents[4] / "shared" / "lancer"
    if not folder.is_dir():
        pytest.skip("Lancer's reference files are not in ../shared/lancer")
    return folder


def plays_soundly(scenario, seeds):
    """Returns the names of all that the first side used."""
    used = set()
    with running(Mode.CHECKED):
        for seed in range(seeds):
            battle, bot = (
                mechgym.Battle(scenario, seed, record=True),
                mechgym.agent(("tactician", "brawler", "random")[seed % 3]),
            )
            while not battle.over:
                battle.observe()
                battle.step(bot.act(battle))
            used |= {
                event.text.partition(" uses ")[2]
                for event in battle.events()
                if event.kind == "used" and event.unit == 0
            }
    return used


def duel_of(unit, library, **settings):
    small = {"width": 10, "height": 10}
    return load_scenario(
        {"game": "lancer", "library": library, "board": small, "max_rounds": 6, "sides": [unit, 1], **settings}
    )


def test_every_item_of_the_core_and_the_pack_is_read(real):
    library = Library([real / "core", real / "reticulum.lcp"])
    counts = {
        kind: len(library.catalog.all(kind))
        for kind in ("frames", "weapons", "systems", "mods", "talents", "core_bonuses")
    }
    assert (counts, library.faults) == (
        {
            "frames": 29 + 3,
            "weapons": 85 + 8 + 5,
            "systems": 124 + 11,
            "mods": 8 + 2,
            "talents": 29,
            "core_bonuses": 30 + 3,
        },
        [],
    )


def test_every_real_frame_has_its_figures_and_plays(real):
    libraries = [str(real / "core"), str(real / "reticulum.lcp")]
    frames = json.loads((real / "core" / "frames.json").read_text()) + json.loads(
        zipfile.ZipFile(libraries[1]).read("frames.json")
    )
    mechs = {frame["name"]: {"frame": frame["name"], "mounts": ["mw_pistol"]} for frame in frames}
    scenario = duel_of([{"mech": name} for name in list(mechs)[:1]], libraries, gear={"mechs": mechs}, pool=list(mechs))
    for frame, design in zip(frames, scenario.designs, strict=False):
        ours = [
            design.sheet.size / 2,
            *(design.sheet.stats[stat] for stat in (Stat.HP, Stat.EVASION, Stat.HEAT_CAP, Stat.SPEED)),
        ]
        assert ours == [frame["stats"][key] for key in ("size", "hp", "evasion", "heatcap", "speed")]
    for first in range(0, len(frames), 8):
        plays_soundly(duel_of(list(mechs)[first : first + 8], libraries, gear={"mechs": mechs}), 3)


def test_every_real_weapon_fires_unless_its_note_says_why_not(real):
    silent, weapons = [], Library([real / "core", real / "reticulum.lcp"]).catalog.all("weapons")
    for weapon in (item for item in weapons if item.spec.mount != "pilot"):
        foe = (
            "1011"
            if weapon.spec.threat == 1 and not weapon.spec.range and "ordnance" not in weapon.spec.tags
            else "1012"
        )
        battle = field(mech("1010", weapon.spec, heat_cap=60), mech(foe), assist=True)
        if offered(battle) & {"weapon_1", "barrage"}:
            play(battle, "weapon_1" if "weapon_1" in offered(battle) else "barrage")
            while not happened(battle, "attacked"):
                battle.step(battle.legal_actions()[-1])
        else:
            silent.append(weapon)
    assert [weapon.name for weapon in silent if "never fired" not in weapon.notes[0]] == []
    # Three make no attack, three have no damage or range to go by, and one must be charged.
    assert len(silent) == 7


@pytest.mark.parametrize(
    ("mod", "foe", "damage"),
    [(None, "1020", 2), (None, "1021", None), ("wm_stabilizer_mod", "1024", 2), ("wm_paracausal_mod", "1020", 5)],
)
def test_a_real_mod_adds_its_range_or_its_tags_to_a_shot(real, mod, foe, damage):
    cannon = GUN | {"type": "cannon", "damage": "5 kinetic"}
    blue = mech("1010", cannon, build={"mounts": [{"weapon": "weapons 0", "mod": mod}]})
    battle = field(blue, mech(foe, armor=3), library=str(real / "core"))
    assert ("weapon_1" in offered(battle)) == (damage is not None)
    if damage:
        shoot(battle, HIT)
        assert damage_to(battle, red(battle)) == [damage]


def test_every_real_system_plays(real):
    systems = Library([real / "core", real / "reticulum.lcp"]).catalog.all("systems")
    gear = {
        "frames": {"Carrier": {"mounts": ["main"], "sp": 99}},
        "systems": {system.name: system.spec for system in systems},
    }
    builds = [{"frame": "Carrier", "mounts": ["Service Carbine"], "systems": [system.name]} for system in systems]
    for first in range(0, len(builds), 12):
        plays_soundly(duel_of(builds[first : first + 12], None, gear=gear, max_rounds=2), 3)


@pytest.mark.parametrize(
    ("name", "hp", "heat_cap"), [("AMOS", 10, 8), ("COBALT", 10, 8), ("DIAMOND", 8 + 6 + 2 + 2, 6 + 6 + 2)]
)
def test_the_real_pilots_whose_gear_is_present_play(real, name, hp, heat_cap):
    scenario = duel_of([name], [str(real)])
    own = body(mechgym.Battle(scenario, 0), BLUE)
    assert (own.hp, own.stats[Stat.HEAT_CAP]) == (hp, heat_cap)
    assert plays_soundly(scenario, 6)


@pytest.mark.parametrize(
    ("name", "missing"),
    [("7R1N17Y", "mf_chomolungma .* ms_iconoclast .* ms_armament_redundancy"), ("TRIGGER", "ms_accelerate")],
)
def test_the_other_real_pilots_are_refused_by_id(real, name, missing):
    with pytest.raises(InputError, match=f"no given pack holds {missing}"):
        duel_of([name], [str(real)])
