"""Firing arcs, twists and flips (pp. 24-25), and the side that an attack strikes (p. 32)."""

import pytest

from mechgym.core.battletech.damage.criticals import lose_location
from mechgym.core.battletech.fire.manual_fire import number_against
from mechgym.core.battletech.fire.sight import Sightline, direction_of, look_at
from mechgym.core.battletech.terms import Direction, Location, Part, Posture
from tests.core.battletech.duels import cripple
from tests.core.battletech.manoeuvres import CHEST, FACINGS, HOME, PASS, beside, ring
from tests.core.battletech.tabletop import happened, offered, play, play_defaults_until, script

AHEAD, BEHIND = {"NW", "N", "NE"}, {"S"}
LASER, REAR_LASER = ["Medium Laser"], ["Medium Laser (R)"]
POSTURES = {"straight", "twist_left", "twist_right"}


def surrounded(tabletop, hexes=None, facing="N", places=None, **build):
    """Blue, with an enemy in each of the six hexes around it."""
    red = [tabletop.mech(hex, "N", walk=1) for hex in places or ring(HOME)]
    return tabletop.battle(tabletop.mech(HOME, facing, walk=1, **build), red, hexes, assist=False)


def can_fire_at(battle, target):
    return number_against(battle.state, 0, 0, target) <= 12


def covered(battle, posture=Posture.STRAIGHT):
    battle.state.mechs[0].turn.posture = posture
    return {facing for target, facing in enumerate(FACINGS, 1) if can_fire_at(battle, target)}


@pytest.mark.parametrize(
    ("location", "weapon", "straight", "twisted_right"),
    [
        ("head", LASER, AHEAD, {"N", "NE", "SE"}),
        ("center_torso", LASER, AHEAD, {"N", "NE", "SE"}),
        ("left_torso", LASER, AHEAD, {"N", "NE", "SE"}),
        ("left_arm", LASER, AHEAD | {"SW"}, {"NW", "N", "NE", "SE"}),
        ("right_arm", LASER, AHEAD | {"SE"}, {"N", "NE", "SE", "S"}),
        ("center_torso", REAR_LASER, BEHIND, {"SW"}),
        ("left_leg", LASER, AHEAD, AHEAD),
        ("right_leg", REAR_LASER, BEHIND, BEHIND),
    ],
)
def test_each_mount_has_its_arcs_and_a_twist_turns_all_but_the_legs(
    tabletop, location, weapon, straight, twisted_right
):
    battle = surrounded(tabletop, **{"right_torso" if location == "head" else location: weapon})
    if location == "head":  # the harness has no free slot there
        battle.state.mechs[0].weapons[0].location = Location.HEAD
    assert (covered(battle), covered(battle, Posture.TWIST_RIGHT)) == (straight, twisted_right)


def test_a_twist_to_the_left(tabletop):
    assert covered(surrounded(tabletop, left_arm=LASER), Posture.TWIST_LEFT) == {"S", "SW", "NW", "N"}


def test_arcs_turn_with_the_facing(tabletop):
    assert covered(surrounded(tabletop, facing="SE", right_arm=LASER)) == {"NE", "SE", "S", "SW"}


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        ({"center_torso": LASER}, [True, False, False, False]),
        ({"right_arm": LASER}, [True, True, True, False]),
        ({"center_torso": REAR_LASER}, [False, False, False, True]),
    ],
)
def test_the_forward_and_side_arcs_own_their_rearmost_rows(tabletop, build, expected):
    places = [beside(HOME, *steps.split()) for steps in ("NE NE NE", "NE NE SE", "SE SE SE", "SE SE S")]
    battle = surrounded(tabletop, places=places, **build)
    assert [can_fire_at(battle, target) for target in (1, 2, 3, 4)] == expected


def test_flipped_arms_fire_to_the_rear_only(tabletop):
    assert covered(surrounded(tabletop, actuators=2, left_arm=LASER), Posture.FLIP_ARMS) == BEHIND


def test_flipping_leaves_the_torso_as_it_was(tabletop):
    assert covered(surrounded(tabletop, actuators=2, left_torso=LASER), Posture.FLIP_ARMS) == AHEAD


def postures(battle):
    play_defaults_until(battle, "posture")
    assert battle.acting_unit == 0
    return offered(battle)


@pytest.mark.parametrize(
    ("build", "can_flip"),
    [
        ({"actuators": 2}, True),
        ({"actuators": 3}, False),
        ({"actuators": 4}, False),
        ({"actuators": 2, "left_arm": ["Lower Arm Actuator"]}, False),
    ],
)
def test_misconception_any_mech_built_without_both_forearms_can_flip(tabletop, build, can_flip):
    assert postures(surrounded(tabletop, **build)) == POSTURES | ({"flip_arms"} if can_flip else set())


def test_a_mech_that_can_flip_still_can_with_one_arm(tabletop):
    battle = surrounded(tabletop, actuators=2)
    lose_location(battle.state, 0, Location.LEFT_ARM)
    assert "flip_arms" in postures(battle)


def test_losing_the_actuators_does_not_let_a_mech_flip(tabletop):
    battle = surrounded(tabletop)
    for arm in (Location.LEFT_ARM, Location.RIGHT_ARM):
        cripple(battle.state.mechs[0], arm, Part.LOWER_ARM, Part.HAND)
    assert postures(battle) == POSTURES


def test_a_prone_mech_neither_twists_nor_flips(tabletop):
    battle = surrounded(tabletop, actuators=2, left_arm=LASER)
    battle.state.mechs[0].prone = True
    assert postures(battle) == {"prop_left", "prop_right"}


@pytest.mark.parametrize(
    ("location", "expected"),
    [("left_torso", AHEAD), ("right_arm", AHEAD | {"SE"}), ("left_arm", set()), ("left_leg", set())],
)
def test_a_prone_mech_keeps_its_arcs_but_not_its_legs_or_the_arm_it_leans_on(tabletop, location, expected):
    battle = surrounded(tabletop, **{location: LASER})
    battle.state.mechs[0].prone = True
    assert covered(battle, Posture.PROP_LEFT) == expected


@pytest.mark.parametrize("hexes", [{"0811": 1}, {HOME: "water:1"}])
@pytest.mark.parametrize(("location", "fires"), [("left_leg", False), ("left_torso", True)])
def test_a_leg_weapon_cannot_fire_out_of_its_own_cover(tabletop, hexes, location, fires):
    assert can_fire_at(surrounded(tabletop, hexes, places=["0809"], **{location: LASER}), 1) == fires


def sides_struck(battle):
    """The side of blue that each enemy would hit."""
    found, line = [], Sightline()
    for attacker in range(1, battle.state.unit_count):
        look_at(battle.state, attacker, 0, line)
        found.append(Direction(direction_of(line, battle.state.mechs[0].facing)).name.lower())
    return found


@pytest.mark.parametrize("prone", [False, True])
def test_the_hexside_crossed_gives_the_side_struck(tabletop, prone):
    battle = surrounded(tabletop)
    battle.state.mechs[0].prone = prone
    assert sides_struck(battle) == ["front", "front", "right", "rear", "left", "front"]


def test_misconception_firing_arcs_are_not_damage_arcs(tabletop):
    places = [beside(HOME, "NE", "NE", "SE"), beside(HOME, "SE", "SE", "S")]
    battle = surrounded(tabletop, places=places, center_torso=LASER + REAR_LASER)
    assert sides_struck(battle) == ["front", "right"]
    assert not can_fire_at(battle, 1)
    assert number_against(battle.state, 0, 1, 2) == 4


def test_ruling_on_a_corner_the_target_prefers_front_to_side_and_side_to_rear(tabletop):
    corners = [("NE", "SE"), ("SE", "S"), ("S", "SW"), ("SW", "NW")]
    battle = surrounded(tabletop, places=[beside(HOME, *steps) for steps in corners])
    assert sides_struck(battle) == ["front", "right", "left", "front"]


def shot_from(tabletop, hex, facing):
    red = tabletop.mech(hex, facing, walk=1, right_torso=LASER)
    return tabletop.battle(tabletop.mech(HOME, "N", walk=1, right_torso=LASER), red, first=1, assist=False)


def only_hit(battle):
    (hit,) = happened(battle, "hit", 0)
    return hit["location"], bool(hit["rear"])


def test_misconception_a_twist_does_not_turn_a_mechs_back_away(tabletop):
    battle = shot_from(tabletop, "0814", "N")
    play_defaults_until(battle, "posture")
    script(battle, PASS, CHEST)
    play(battle, "straight", 0, "twist_right")
    assert only_hit(battle) == (Location.CENTER_TORSO, True)


@pytest.mark.parametrize(
    ("choice", "expected"),
    [("line_left", (Location.CENTER_TORSO, True)), ("line_right", (Location.RIGHT_TORSO, False))],
)
def test_on_a_corner_the_target_chooses_the_side_struck(tabletop, choice, expected):
    battle = shot_from(tabletop, beside(HOME, "SE", "S"), "N")
    play_defaults_until(battle, "line")
    assert battle.to_move == 0
    script(battle, PASS, CHEST)
    play(battle, choice, "straight", 0, "straight")
    assert only_hit(battle) == expected
