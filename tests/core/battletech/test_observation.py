"""What an observation shows of a 'Mech's passing states and special equipment."""

import pytest

from mechgym.core.battletech.designs.hardware import Munition
from mechgym.core.battletech.features import VOCABULARY
from mechgym.core.battletech.gear import refresh_pods
from mechgym.core.battletech.terms import Club
from mechgym.core.documents import Document
from mechgym.core.features import FEATURE_TABLES
from mechgym.core.files import shipped_files
from tests.core.battletech.duels import CT, HOME, LL, ahead, duel, finish_round
from tests.core.battletech.observing import of_context, of_hex, of_units
from tests.core.battletech.tabletop import play, play_defaults_until, script

ADVANCED = {"lines": {"heat sinks": "10 Double"}}
ECM = ["Guardian ECM Suite"] * 2
ARROW = {"lines": {"techbase": "Clan"}, "left_torso": ["Arrow IV"] * 12, "right_torso": ["Ammo Arrow IV Homing"]}
CAPACITOR = {"left_torso": ["PPC"] * 3 + ["PPC Capacitor"]}


def test_the_first_feature_list_has_every_feature_and_option():
    listed = Document.read(shipped_files("features")["battletech-v0"]).data
    for table in FEATURE_TABLES:
        assert listed[table] == list(VOCABULARY.features(table))
    assert listed["choices"] == list(VOCABULARY.choices.by_key())


@pytest.mark.parametrize(
    ("build", "feature", "value"),
    [
        ({"quad": True}, "quad", 1),
        ({"left_torso": ECM}, "ecm", 1),
        ({"left_torso": ["Angel ECM Suite"] * 2}, "ecm", 2),
        ({"left_torso": ECM, "lines": {"armor": "Stealth"}, "keys": {"stealth": True}}, "stealth", 1),
        ({"left_torso": ECM, "lines": {"armor": "Stealth"}, "keys": {"stealth": True}}, "ecm", 0),
        ({"left_torso": ECM, "lines": {"armor": "Stealth"}}, "stealth", 0),
        ({"left_torso": ["Anti-Missile System", "Ammo Anti-Missile System"]}, "anti_missile", 1),
        ({"left_torso": ["Anti-Missile System"]}, "anti_missile", 0),
        ({"lines": {"myomer": "Triple-Strength"}}, "myomer", 1),
        ({"lines": {"armor": "Ballistic-Reinforced"}}, "ballistic_reinforced", 1),
        ({"lines": {"armor": "Ferro-Lamellor", "techbase": "Clan"}}, "ferro_lamellor", 1),
        ({"lines": {"armor": "Hardened"}}, "hardened", 1),
        ({"lines": {"armor": "Reflective"}}, "reflective", 1),
    ],
)
def test_equipment_shows_on_its_own_mech_to_both_sides(tabletop, build, feature, value):
    battle, _, _ = duel(tabletop, build)
    assert of_units(battle, feature, side=0) == [value, 0]
    assert of_units(battle, feature, side=1) == [0, value]


def attach(mech, munition):
    mech.sections[CT].pods[munition - Munition.HOMING_POD] = 1
    refresh_pods(mech)


@pytest.mark.parametrize(
    ("change", "feature"),
    [
        (lambda mech: setattr(mech, "shut_down", True), "shut_down"),
        (lambda mech: setattr(mech, "unconscious", True), "unconscious"),
        (lambda mech: setattr(mech, "life_support_hit", True), "life_support_hit"),
        (lambda mech: setattr(mech, "club", Club.GIRDER), "club"),
        (lambda mech: setattr(mech, "unjamming", True), "unjamming"),
        (lambda mech: setattr(mech.sections[LL], "flooded", True), "flooded"),
        (lambda mech: setattr(mech.weapons[0], "jammed", True), "jams"),
        (lambda mech: attach(mech, Munition.HOMING_POD), "homing_pods"),
        (lambda mech: attach(mech, Munition.IMPROVED_HOMING_POD), "homing_pods"),
        (lambda mech: attach(mech, Munition.HAYWIRE_POD), "hostile_pods"),
    ],
)
def test_a_passing_state_shows_once_it_arises(tabletop, change, feature):
    battle, _, red = duel(tabletop, red=ADVANCED | {"left_torso": ["Medium Laser"]})
    assert of_units(battle, feature) == [0, 0]
    change(red)
    assert of_units(battle, feature) == [0, 1]


@pytest.mark.parametrize(("heat", "value"), [(8, 1), (9, 2)])
def test_myomer_shows_as_working_from_9_heat(tabletop, heat, value):
    battle, blue, _ = duel(tabletop, {"lines": {"myomer": "Triple-Strength"}})
    blue.heat = heat
    assert of_units(battle, "myomer") == [value, 0]


def test_only_linked_mechs_show_as_networked(tabletop):
    fits = {"0812": ["C3 Master"] * 5, "0912": ["C3 Slave"], "1012": []}
    blues = [tabletop.mech(hex, "N", walk=2, left_torso=slots) for hex, slots in fits.items()]
    battle = tabletop.battle(blues, tabletop.mech("0801", "S", left_torso=["C3 Slave"]))
    assert of_units(battle, "networked") == [1, 1, 0, 0]


def test_a_sprint_and_a_boost_show_at_once_and_its_strain_in_the_next_turn(tabletop):
    battle, _, _ = duel(tabletop, {"left_torso": ["MASC"] * 2}, distance=9, optional_rules=["sprinting"])
    assert (of_context(battle, "sprinting"), of_context(battle, "boosts")) == (0, 0)
    script(battle, [6] * 4)
    play(battle, "sprint", "engage_masc")
    assert (of_context(battle, "sprinting"), of_context(battle, "boosts")) == (1, 1)
    finish_round(battle)
    assert of_units(battle, "boost_strain") == [1, 0]


def test_a_charge_marks_both_mechs(tabletop):
    battle, _, _ = duel(tabletop, {"walk": 3}, {"left_torso": ["Medium Laser"]}, first=1)
    play(battle, ahead(3), "stand_still", 1)
    assert of_units(battle, "targeted") == [0, 1]
    play(battle, "walk_n")
    assert (of_units(battle, "ramming"), of_units(battle, "rammed")) == ([1, 0], [0, 1])


def test_a_hit_by_tag_shows_as_designating_and_spotting(tabletop):
    battle, _, _ = duel(tabletop, {"left_torso": ["TAG"]}, assist=False)
    play_defaults_until(battle, "designation")
    script(battle, [6, 6])
    play(battle, 1)
    assert [of_units(battle, feature) for feature in ("spotting", "spotted", "designated")] == [[1, 0], [0, 1], [0, 1]]


def test_flipped_arms_and_a_charged_capacitor_show(tabletop):
    battle, _, _ = duel(tabletop, CAPACITOR | {"actuators": 2, "right_torso": ["Medium Laser"]}, assist=False)
    play_defaults_until(battle, "posture")
    play(battle, "flip_arms", "charge_capacitor")
    assert (of_units(battle, "flipped"), of_units(battle, "charges")) == ([1, 0], [1, 0])


def test_cargo_shows_where_it_lies_and_then_on_its_carrier(tabletop):
    battle, _, _ = duel(tabletop, cargo=[{"hex": HOME, "tons": 3}, {"hex": HOME, "tons": 4}])
    assert of_hex(battle, HOME, "cargo") == pytest.approx(7)
    play_defaults_until(battle, "upkeep")
    play(battle, "lift")
    assert of_context(battle, "item_amount") == pytest.approx(3)
    play(battle, "confirm")
    assert (of_hex(battle, HOME, "cargo"), of_units(battle, "cargo")) == (pytest.approx(4), pytest.approx([3, 0]))


def test_chores_show_their_item(tabletop):
    battle, _, _ = duel(tabletop, {"left_torso": [*ECM, "Ammo SRM 2"]}, assist=False)
    play_defaults_until(battle, "upkeep")
    play(battle, "set_heat_sinks", "confirm", "confirm")
    assert of_context(battle, "item_amount") == pytest.approx(2)
    play(battle, "decline", "switch")
    assert (of_context(battle, "item_amount"), of_context(battle, "item_kind") > 0) == (pytest.approx(20), True)
    play(battle, "confirm", "dump", "confirm")
    assert [of_units(battle, feature) for feature in ("dissipation", "ecm", "dumping")] == [
        pytest.approx([8, 10]),
        [0, 0],
        [1, 0],
    ]


def launched(tabletop):
    """Blue's Arrow IV is on its way to one of two red 'Mechs, 18 hexes off."""
    reds = [tabletop.mech(hex, "S", walk=2) for hex in ("0101", "0102")]
    battle = tabletop.battle(tabletop.mech("1617", "NW", walk=2, **ARROW), reds, assist=False)
    play_defaults_until(battle, "weapon_target")
    play(battle, 1)
    return battle


def test_both_sides_see_that_a_missile_is_in_flight(tabletop):
    battle = launched(tabletop)
    counts = [[of_context(battle, f"{whose}_missiles", side) for whose in ("own", "enemy")] for side in (0, 1)]
    assert counts == [[1, 0], [0, 1]]


def test_only_its_own_side_knows_where_a_missile_is_aimed(tabletop):
    battle = launched(tabletop)
    guesses = [{battle.determinize(side, seed).state.missiles[0].hex for seed in range(20)} for side in (0, 1)]
    assert guesses == [{0}, {0, 16}]
