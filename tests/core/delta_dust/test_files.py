"""Unit files and scenarios: what they mean, and one refusal for each thing that can be wrong."""

import re

import pytest
import yaml

from mechgym import Battle, InputError
from mechgym.core.delta_dust.designs import design_in
from mechgym.core.documents import Document
from tests.core.delta_dust.tabletop import GUN, PLAIN, aboard, aircraft, mecha, person, settings_for, warship

WALKER = {"design": "Walker", "kind": "person"}
CARRIER = warship(10, hangar=2)


def armed(**keys):
    return PLAIN | {"weapons": {"gun": GUN | keys}}


def without(design, key):
    return {name: value for name, value in design.items() if name != key}


def read(design):
    return design_in(Document.parse(yaml.safe_dump(design), "unit.yaml"))


BAD_UNITS = [
    (without(PLAIN, "design"), "design"),
    (without(PLAIN, "durability"), "durability: this setting is required"),
    (PLAIN | {"game": "lancer"}, "game"),
    (PLAIN | {"format": 2}, "format"),
    (PLAIN | {"kind": "tank"}, "unknown kind of unit 'tank'"),
    (PLAIN | {"armour": 3}, "armour: unknown setting"),
    (PLAIN | {"armor": -1}, "armor"),
    (PLAIN | {"thrust": 51}, "thrust"),
    (PLAIN | {"durability": 10_001}, "durability"),
    (PLAIN | {"pilot": {"wits": 11}}, "pilot.wits"),
    (PLAIN | {"disguise": "moon"}, "unknown size 'moon'"),
    (PLAIN | {"hangar": 2}, "hangar: this is not for a unit of the kind medium_mecha"),
    (PLAIN | {"vital_protection": 2}, "vital_protection: this is not for"),
    (PLAIN | {"body_armor": {"head": 1}}, "body_armor: this is not for"),
    (WALKER | {"armor": 1}, "armor: this is not for a unit of the kind person"),
    (WALKER | {"body_armor": {"tail": 1}}, "unknown hit location 'tail'"),
    (PLAIN | {"reinforced": {"rear": 1}}, "may reinforce: fore"),
    (PLAIN | {"kind": "aircraft", "reinforced": {"fore": 1}}, "may reinforce: under"),
    (PLAIN | {"barrier": {"spaced": True}}, "its `barrier` needs a `value`"),
    (PLAIN | {"barrier": {"value": 1, "power": 2}, "output": 1}, "its barrier needs more power"),
    (PLAIN | {"decoys": {"rating": 5}}, "its `decoys` need a `count`"),
    (PLAIN | {"kind": "warship", "catapults": 2}, "its `catapults` need a `hangar`"),
    (WALKER | {"brackets": 2}, "its `brackets` need a `speed`"),
    (PLAIN | {"equipment": {f"pod {number}": {} for number in range(9)}}, "up to 8 weapons and pieces of equipment"),
    (armed() | {"equipment": {"gun": {}}}, "have the same name"),
    (armed(space=5) | {"carrying": 4}, "take 5 space, but its `carrying` is 4"),
    (armed(power=3) | {"output": 1, "battery": 1}, "the gun needs more power"),
    (PLAIN | {"weapons": {"gun": without(GUN, "range")}}, "give its `range`"),
    (armed(type="sonic"), "unknown type of weapon 'sonic'"),
    (armed(type=["kinetic", "half kinetic"]), "a type is given twice"),
    (armed(damage=[]), "damage"),
    (armed(damage=[1, 2, 3, 4]), "damage"),
    (armed(damage=[5, 5]), "each damage value must be more than the last"),
    (armed(thresholds=4), "one threshold for each damage value after the first"),
    (armed(damage=[1, 2, 3], thresholds=[6, 3]), "its thresholds must rise"),
    (armed(continuous=True), "`continuous` is a kind of `charge_time`"),
    (armed(concentrate={"threshold": 1, "most": 4}), "less than its damage"),
    (armed(assault={"threshold": 0, "hits": 2}), "assault.threshold"),
    (armed(pierce=0), "pierce"),
    (armed(entangle=True), "entangle: unknown setting"),
]

BAD_SCENARIOS = [
    (["Sargeant"], {}, "Did you mean 'sergeant'"),
    (["missing.yaml"], {}, "missing.yaml"),
    ([{"count": 25}], {}, "up to 24 units"),
    ([{"unit": ["Sergeant"] * 501}], {}, "500"),
    ([mecha(10)], {"pool": "Sergeant"}, "pool: no unit is drawn from it"),
    ([mecha(10)], {"theatre": "sea"}, "theatre"),
    ([mecha(10)], {"sides": [1, 1, 1]}, "sides"),
    ([mecha(25)], {}, "0425"),
    ([mecha(10, entry={"unit": "Sergeant"})], {}, "either a `unit` or a `build`"),
    ([mecha(10, entry={"pilot": {}})], {}, "a `build` has its own `pilot`"),
    ([mecha(10, hangar=1)], {}, "build.hangar: this is not for"),
    ([aircraft(10, 1)], {}, "no altitude in space"),
    ([aircraft(10, 6)], {"theatre": "planet"}, "altitude"),
    ([mecha(10, entry={"altitude": 1})], {"theatre": "planet"}, "Plain cannot fly"),
    ([aircraft(10, 0, speed=0)], {"theatre": "planet"}, "Plain cannot land"),
    ([CARRIER, mecha(10, entry={"aboard": 0})], {}, "has no `hex`, `altitude` or `arrives`"),
    ([CARRIER, mecha(None, entry={"aboard": 2})], {}, "no unit of that number"),
    ([CARRIER, mecha(None, entry={"aboard": 10**6})], {}, "no unit of that number"),
    ([CARRIER, aboard(kind="heavy_mecha")], {}, "has 2 hangar space, and those aboard may need 3"),
    ([CARRIER, aboard(), aboard()], {}, "has 2 hangar space, and those aboard may need 4"),
    ([{"unit": ["Rookery", "Harrier"]}, aboard()], {}, "has 0 hangar space"),
    ([CARRIER, person(None) | {"aboard": 0}], {}, "neither people nor warships"),
    ([aboard(kind="warship", hangar=9)], {}, "neither people nor warships"),
    ({"units": [mecha(10)], "planning": 2}, {}, "`strategic_initiative`, so turn that on"),
    ([mecha(10)], {"terrain": [{"hexes": ["0901"], "cover": 1}]}, "0901"),
    ([mecha(10)], {"board": "field.board"}, "reads no board files"),
]


@pytest.mark.parametrize(("design", "cause"), BAD_UNITS, ids=[cause for _, cause in BAD_UNITS])
def test_a_bad_unit_is_refused(design, cause):
    with pytest.raises(InputError, match=f"unit.yaml.*{re.escape(cause)}"):
        read(design)


@pytest.mark.parametrize(("blues", "settings", "cause"), BAD_SCENARIOS, ids=[row[2] for row in BAD_SCENARIOS])
def test_a_bad_scenario_is_refused(blues, settings, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        Battle(settings_for(blues, mecha(20), **settings))


@pytest.mark.parametrize(
    ("kind", "reinforced", "cost"),
    [
        ("heavy_mecha", {"fore": 4}, 2),
        ("vehicle", {"fore": 100, "under": 2}, 34),
        ("aircraft", {"under": 6}, 3),
        ("warship", {"fore": 8, "flank": 4}, 5),
    ],
)
def test_reinforced_armour_costs_the_books_shares(kind, reinforced, cost):
    assert read(PLAIN | {"kind": kind, "armor": 1, "reinforced": reinforced}).armor_cost == pytest.approx(1 + cost)


def test_a_scenario_finds_a_units_file_beside_it_and_may_replace_its_pilot(tmp_path):
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump(PLAIN | {"pilot": {"wits": 9}}))
    scenario = settings_for([{"unit": "mine.yaml", "pilot": {"physique": 7}}], [{"count": 1}], pool="mine.yaml")
    (tmp_path / "battle.yaml").write_text(yaml.safe_dump(scenario))
    pilots = [list(unit.sheet.pilot.attributes)[:3] for unit in Battle(tmp_path / "battle.yaml").state.units]
    assert pilots == [[7, 3, 3], [3, 3, 9]]


def test_drawn_terrain_leaves_fixed_hexes_alone():
    board = {"width": 8, "height": 8, "cover": 0.4, "concealment": 0.4, "terrain": [{"hexes": ["0101"], "cover": 9}]}
    for seed in range(5):
        terrain = Battle({"game": "delta_dust", "sides": [1, 1], "board": board}, seed).state.terrain
        first, *others = [(hex.cover, hex.concealment) for hex in terrain]
        assert (first, set(others)) == ((9, 0), {(0, 0), (3, 1), (0, 3), (3, 3)})
