"""Force lists: who takes the field, in what state, and what is said of the rest."""

import base64
import gzip

import pytest

from mechgym import Battle, InputError
from mechgym.core.battletech.designs.hardware import Munition
from mechgym.core.battletech.movement.mobility import walking_mp
from mechgym.core.battletech.terms import Location
from mechgym.core.state import NO_UNIT
from tests.core.archives import written
from tests.core.battletech.libraries import blk, loaded, mech
from tests.core.battletech.unit_files import unit_text

pytestmark = pytest.mark.usefixtures("interpreted")

OX = {
    "right_torso": ["PPC"] * 3 + ["-Empty-", "Heat Sink"],
    "left_torso": ["SRM 6", "SRM 6", "IS Ammo SRM-6", "IS Ammo SRM-6", "Machine Gun", "IS Ammo MG - Half"],
    "right_arm": ["Medium Laser", "ISSRM2OS"],
}
UNITS = {
    "ox.mtf": unit_text({"chassis": "Ox", "model": "OX-1"}, **OX),
    "hard.mtf": mech("Tortoise", armor="Hardened"),
    "master.mtf": unit_text({"chassis": "Caller"}, left_torso=["ISC3MasterUnit"] * 5),
    "slave.mtf": unit_text({"chassis": "Hearer"}, left_torso=["ISC3SlaveUnit"]),
    "peer.mtf": unit_text({"chassis": "Peer"}, left_torso=["ISC3iUnit"] * 2),
    "imp.blk": blk("Imp", "2", "ProtoMech"),
}


def entity(inside="", name='chassis="Ox" model="OX-1"', more=""):
    return f'<entity {name} type="Biped" {more}>\n{inside}\n</entity>'


def location(index, inside):
    return f'<location index="{index}"> Somewhere {inside}</location>'


def slot(index, item, more='isHit="true" isDestroyed="true"'):
    return f'<slot index="{index}" type="{item}" {more}/>'


@pytest.fixture
def field(tmp_path):
    """A battle in which blue is a force list."""
    written(tmp_path, UNITS)

    def battle(*entities, text=None, units=None, **settings):
        written(tmp_path, {"x.mul": text or "<unit>\n" + "\n".join(entities) + "\n</unit>"})
        blue = {"force": tmp_path / "x.mul", "units": units}
        return Battle(loaded(blue, ["Midge"], library=tmp_path, board={"width": 4, "height": 4}, **settings), 0)

    return battle


def notes_of(battle):
    return [note.partition("x.mul")[2] for note in battle.notes if "x.mul" in note]


def test_pilots_have_their_skills_and_wounds_or_else_the_usual(field):
    crew = '<crew><crewMember slot="1" gunnery="0"/><crewMember slot="0" gunnery="5" piloting="6"/></crew>'
    battle = field(entity('<pilot gunnery="2" piloting="3" hits="2"/>'), entity(), entity(crew), units=["Kiln"])
    assert [(mech.gunnery, mech.piloting, mech.wounds, mech.side) for mech in battle.state.mechs] == [
        *[(2, 3, 2, 0), (4, 5, 0, 0), (5, 6, 0, 0)],
        *[(4, 5, 0, 0), (4, 5, 0, 1)],
    ]


def test_armor_and_structure_are_as_listed_and_only_for_that_mech(field):
    points = '<armor points="Destroyed"/><armor points="4" type="Rear"/><armor points="6" type="Internal"/>'
    hard = entity(location(7, '<armor points="4"/>'), 'chassis="Tortoise"')
    worn, new, tortoise, _ = field(entity(location(2, points)), entity(), hard).state.mechs
    torsos = [
        mech.sections[at]
        for mech, at in ((worn, "RIGHT"), (worn, "LEFT"), (new, "RIGHT"))
        for at in [Location[f"{at}_TORSO"]]
    ]
    assert [(each.armor, each.rear_armor, each.structure) for each in torsos] == [(0, 4, 6), (9, 9, 13), (9, 9, 13)]
    assert [tortoise.sections[at].armor for at in (Location.LEFT_LEG, Location.RIGHT_LEG)] == [8, 18]
    assert worn.value < new.value


def lost_weapons(battle):
    mech = battle.state.mechs[0]
    mounts = battle.scenario.designs[mech.design].mounts
    return {mount.weapon.name for mount, weapon in zip(mounts, mech.weapons, strict=False) if weapon.destroyed}


@pytest.mark.parametrize(
    ("damage", "lost"),
    [
        ('<location index="2" isDestroyed="true"/>', {"PPC", "Medium Laser", "SRM 2 (OS)"}),
        (location(2, '<armor points="Destroyed" type="Internal"/>'), {"PPC", "Medium Laser", "SRM 2 (OS)"}),
        (location(4, "<blownOff/>"), {"Medium Laser", "SRM 2 (OS)"}),
        (location(3, "<breached/>"), {"SRM 6", "Machine Gun"}),
        (location(4, slot(5, "Medium Laser", 'isDestroyed="true"')), {"Medium Laser"}),
        (location(4, slot(6, "ISMediumLaser")), {"Medium Laser"}),
        (location(4, slot(5, "Medium Laser", 'quirks="accurate" isDestroyed="false"')), set()),
    ],
)
def test_damage_costs_the_weapons_that_it_reaches(field, damage, lost):
    assert lost_weapons(field(entity(damage))) == lost


def test_only_the_slots_that_were_hit_are_marked(field):
    ppc = slot(1, "PPC", 'isDestroyed="true"') + slot(2, "PPC") + slot(3, "PPC", 'isDestroyed="true"')
    hits = (
        location(2, ppc + slot(4, "Heat Sink")),
        location(1, slot(1, "System") + slot(4, "System")),
        location(6, slot(4, "System")),
    )
    mech = field(entity("".join(hits))).state.mechs[0]
    assert [each.hit for each in mech.sections[Location.RIGHT_TORSO].slots][:5] == [False, True, False, False, True]
    assert (mech.heat_sinks, mech.engine_hits, mech.gyro_hits, walking_mp(mech)) == (9, 1, 1, 3)
    assert (mech.phase.rolls_due, mech.prone) == (0, False)


def test_bins_hold_the_listed_munition_and_shots(field):
    bins = slot(3, "IS Ammo SRM-6 Inferno", 'shots="7"') + slot(6, "IS Ammo MG - Half", 'shots="150"')
    battle = field(entity(location(3, bins) + location(4, slot(6, "ISSRM2OS", 'munition="IS Ammo SRM-2 Inferno"'))))
    mech = battle.state.mechs[0]
    assert [(bin.profile.munition, bin.shots, bin.full_shots) for bin in mech.bins][: mech.bin_count] == [
        *[(Munition.INFERNO, 7, 15), (Munition.STANDARD, 15, 15)],
        *[(Munition.STANDARD, 100, 100), (Munition.INFERNO, 1, 1)],
    ]
    assert notes_of(battle) == [", line 2: Ox OX-1: left torso, slot 6: 150 shots are played as 100, a full bin"]


def test_a_munition_outside_the_manual_is_refused_or_inert(field):
    listed = entity(location(3, slot(4, "IS Ammo SRM-6 Tandem-Charge", 'shots="7"')))
    with pytest.raises(
        InputError, match="line 2: Ox OX-1: left torso, slot 4: 'IS Ammo SRM-6 Tandem-Charge' is outside"
    ):
        field(listed)
    battle = field(listed, inert=True)
    assert [bin.shots for bin in battle.state.mechs[0].bins][:2] == [15, 0]
    assert notes_of(battle) == [", line 2: Ox OX-1: left torso, slot 4: IS Ammo SRM-6 Tandem-Charge is inert"]


def test_what_does_not_fit_the_mechs_own_file_is_reported(field):
    listed = location(2, slot(9, "IS Ammo MG - Half", 'shots="5"') + slot(1, "ISGaussRifle") + '<armor points="30"/>')
    battle = field(entity(listed))
    assert [note.removeprefix(", line 2: Ox OX-1: right torso") for note in notes_of(battle)] == [
        ", slot 9: IS Ammo MG - Half is taken to be the one in the left torso, slot 6",
        ", slot 1: ISGaussRifle is not in the 'Mech's own file, so its state is not applied",
        ": 30 front points are played as 9, all that it has",
    ]
    assert (battle.state.mechs[0].bins[2].shots, lost_weapons(battle)) == (5, set())


def linked(chassis, own="", master="", peers=()):
    links = "".join(f'<C3i_Link link="{peer}"/>' for peer in peers)
    return entity(f"<C3iSet>{links}</C3iSet>", f'chassis="{chassis}"', f'c3UUID="{own}" c3MasterIs="{master}"')


@pytest.mark.parametrize(
    ("listed", "uplinks"),
    [
        ([("Caller", "a"), ("Caller", "b"), ("Hearer", "c", "b"), ("Hearer", "d", "a")], [NO_UNIT, NO_UNIT, 1, 0]),
        ([("Hearer", "c", "a"), ("Caller", "a"), ("Hearer", "d")], [1, NO_UNIT, NO_UNIT]),
        ([("Caller", "a"), ("Hearer", "c", "gone")], [NO_UNIT, NO_UNIT]),
        ([("Caller",), ("Hearer",)], [NO_UNIT, 0]),
        ([("Peer", "a", "", "c"), ("Peer", "b", "", "d"), ("Peer", "c", "", "a"), ("Peer", "d")], [0, 1, 0, 1]),
    ],
    ids=["two lances", "one unlinked", "master gone", "no ids", "C3i"],
)
def test_c3_links_are_as_listed(field, listed, uplinks):
    battle = field(*(linked(*each) for each in listed))
    assert ([mech.uplink for mech in battle.state.mechs][:-1], notes_of(battle)) == (uplinks, [])


def test_a_lists_network_is_closed_to_the_sides_other_units(field):
    battle = field(linked("Caller", "a"), linked("Hearer", "b", "a"), units=[{"mech": "Hearer", "c3_network": 1}])
    assert [mech.uplink for mech in battle.state.mechs][1:3] == [0, NO_UNIT]


def test_a_gun_set_to_rapid_fire_is_referred_to_the_optional_rule(field):
    [note] = notes_of(field(entity(location(3, slot(5, "Machine Gun", 'rfmg="true"')))))
    assert "the optional rule `rapid_fire_machine_guns`" in note


def test_all_that_is_not_applied_is_reported(field):
    pilot = '<pilot name="Jo" gunnery="3" gunneryL="3" gunneryM="4" advantages="sniper" ejected="false"/><novelty/>'
    attributes = 'hidden="true" offboard="false" deployment="3" deploymentZone="-1" quirks="no_twist" externalId="7"'
    assert notes_of(field(entity(pilot, more=attributes))) == [
        ', line 2: Ox OX-1: not played: hidden="true", deployment="3", quirks="no_twist", gunnerym="4", '
        'advantages="sniper", <novelty>',
        ": bookkeeping is passed over: externalid, name",
    ]


@pytest.mark.parametrize(
    ("listed", "why"),
    [
        (entity('<pilot hits="Dead"/>'), "its pilot is dead"),
        (entity('<pilot ejected="true"/>'), "its pilot has ejected"),
        (entity('<location index="1" isDestroyed="true"/>'), "it is destroyed (center torso)"),
        (entity(location(1, "".join(slot(index, "System") for index in (1, 2, 3)))), "it is destroyed (engine)"),
        (entity(location(1, slot(4, "System") + slot(5, "System"))), "it cannot walk"),
        (entity(location(6, "<blownOff/>") + location(7, "<blownOff/>")), "it cannot walk"),
        (
            '<entity chassis="Mule" type="Tracked"><location index="9"/></entity>',
            "it is no 'Mech, but of the type Tracked",
        ),
        (
            entity(location(0, slot("N/A", "Ammo")), 'chassis="Imp" model="2"'),
            "it is no 'Mech, but of the type ProtoMech",
        ),
    ],
)
def test_a_unit_that_cannot_take_the_field_is_left_out_with_its_reason(field, listed, why):
    battle = field(listed, entity())
    assert len(battle.stats()) == 2
    assert f"is left out: {why}" in notes_of(battle)[0]
    with pytest.raises(InputError, match=r"no 'Mech in it can be played: .* is left out"):
        field(listed)


def test_of_the_record_of_a_battle_the_survivors_are_the_force(field):
    battle = field(text=f"<record><survivors>{entity()}</survivors><salvage>{entity() * 2}</salvage></record>")
    assert len(battle.stats()) == 2
    assert notes_of(battle) == [", line 3: <salvage> is passed over, with 2 units"]


def test_a_list_that_was_saved_differently_gives_the_same_force(field):
    text = '<?xml version="1.0" encoding="UTF-8"?>\n<unit>'
    text += (
        entity('<pilot name="Muñoz" gunnery="2"/>' + location(2, slot(2, "PPC") + '<armor points="3" type="Rear"/>'))
        + "</unit>"
    )
    others = (
        text.upper(),
        text.replace("\n", "\r\n<!-- hm -->").replace("=", " = "),
        text.encode("utf-16"),
        text.encode("cp1252"),
    )
    assert (
        {field(text=other).to_bytes() for other in others}
        == {field(text=text).to_bytes()}
        != {field(entity()).to_bytes()}
    )


def embedded(data):
    packed = base64.b64encode(gzip.compress(data)).decode()
    return entity(f'<construction_data filename="Custom.mtf">{packed}</construction_data>', 'chassis="Custom"')


def test_a_unit_whose_file_is_in_the_list_needs_no_library(field):
    assert field(embedded(mech("Custom", tons=85).encode())).stats()[0]["tons"] == 85


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (entity('<pilot gunnery="9"/>'), "line 2: <pilot>: gunnery must be a whole number from 0 to 8, not '9'"),
        (entity(location(8, "")), "line 2: <location>: index must be a whole number from 0 to 7"),
        (entity(location(1, '<armor points="-2"/>')), "line 2: <armor>: points must be a whole number"),
        (
            entity(location(1, '<armor points="2" type="Raer"/>')),
            "line 2: <armor>: unknown type .* Did you mean 'rear'",
        ),
        (entity(location(1, slot(1, "System", 'isHit="yes"'))), "line 2: <slot>: ishit must be true or false"),
        (entity(name='model="OX-1"'), "line 1: <entity>: `chassis` is missing"),
        (
            "<unit>" + entity(name='chassis="Ax"') + entity(name='chassis="Oxx"') + "</unit>",
            "(?s)'Ax'.*1 more unit.*'Oxx'",
        ),
        ("<unit>" + entity() * 37 + "</unit>", "a side has at most 36 'Mechs, and this would have 37"),
        ("<unit>" + entity() * 1001 + "</unit>", "from 1 to 1,000 units, and this has 1,001"),
        ("<unit/>", "from 1 to 1,000 units, and this has 0"),
        ("<html/>", "not a .mul force list: it opens with <html>"),
        (embedded(b" " * 2**24), "unpacks to more than the limit of 256 KB"),
    ],
    ids=lambda value: value[:40],
)
def test_a_fault_is_blamed_on_its_line(field, text, cause):
    with pytest.raises(InputError, match=cause):
        field(text=text)


@pytest.mark.parametrize("collection", ["units-2021.zip", "units-2025.zip"])
def test_megameks_force_lists_resolve_against_either_collection(megamek, collection):
    blue, red = ({"force": megamek / "forces" / name} for name in ("damaged-hunchback.mul", "clan-star.mul"))
    battle = Battle(loaded(blue, red, library=megamek / collection), 0)
    hunchback, puma, *others = battle.state.mechs
    assert [unit["name"] for unit in battle.stats()][:2] == ["Hunchback HBK-4G", "Puma (Adder) Prime"]
    assert [section.armor for section in hunchback.sections] == [9, 10, 2, 20, 8, 8, 7, 20]
    assert ([bin.shots for bin in hunchback.bins][:2], puma.gunnery, puma.piloting, len(others)) == ([0, 4], 3, 4, 23)
    assert not [note for note in battle.notes if "not applied" in note or "left out" in note]
