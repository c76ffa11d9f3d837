"""Hidden 'Mechs, point-blank shots, and active probes against them (pp. 82, 109)."""

import pytest

from mechgym.core.battletech.fire.manual_fire import number_against
from tests.core.battletech.duels import loaded, seen
from tests.core.battletech.firefights import at, finish_turn, is_asked
from tests.core.battletech.special_cases import (
    HIDDEN,
    damage_taken,
    damage_to,
    hex_of,
    order,
    prepared,
    support,
    unprepared,
)
from tests.core.battletech.tabletop import happened, offered, play, question, two

SEEKER, LURKER = 0, 1
HOME, LAIR = "0811", "0808"
WOODS = {LAIR: "woods:1"}
BUILDING = "building:3;bldg_elev:2;bldg_cf:90;bldg_basement_type:1"
JUMPER = {"left_torso": ["Jump Jet"] * 4, "walk": 4}
PROBE = "Beagle Active Probe"


def hunt(tabletop, seeker=None, *items, hexes=WOODS, lurker=None, others=(), **settings):
    """Blue is about to move. Red has kept its first 'Mech hidden."""
    reds = [at(LAIR, *items, keys=HIDDEN) | (lurker or {}), *others]
    battle = prepared(tabletop, [at(HOME, walk=4) | (seeker or {})], reds, hexes, **settings)
    assert is_asked(battle, "destination", SEEKER)
    return battle


def is_found(battle):
    return hex_of(battle, LURKER) is not None


def test_it_hides_in_its_own_half_and_never_in_the_open(tabletop):
    cover = {"0101": "woods:1", "0102": "rough:1", "0103": "rubble:1", "0104": "water:1", "0105": BUILDING}
    bare = {"0301": "pavement:1", "0302": "woods:1;road:1", "0303": "water:2;bridge:1", "0304": 3, "0310": "woods:2"}
    battle = unprepared(tabletop, [at(HOME)], [at(None, keys=HIDDEN)], cover | bare)
    assert (question(battle), offered(battle)) == ("lair", set(cover))


def test_with_nowhere_to_hide_it_enters_by_its_edge(tabletop):
    battle = prepared(tabletop, [at(HOME)], [at(None, keys=HIDDEN)])
    finish_turn(battle)
    assert hex_of(battle, LURKER).endswith("01")


@pytest.mark.parametrize(
    ("terrain", "picks", "prone", "storey"),
    [
        ("woods:1", [], False, 0),
        ("woods:1", ["lie_low"], True, 0),
        ("water:1", [], True, 0),
        ("water:2", [], False, 0),
        (BUILDING, ["other_level"], False, 1),
    ],
)
def test_its_facing_stance_and_level_are_noted_and_water_must_cover_it(tabletop, terrain, picks, prone, storey):
    hexes = {LAIR: terrain, "0807": 1, "0101": "woods:1"}
    battle = prepared(tabletop, [at(HOME)], [at(None, keys=HIDDEN)], hexes, before=[LAIR, *picks, "face_nw"])
    order(battle, "reveal", LURKER)
    stats = battle.stats()[LURKER]
    assert (stats["hex"], stats["facing"], stats["prone"]) == (LAIR, "NW", prone)
    assert battle.state.mechs[LURKER].storey == storey


def test_while_hidden_it_is_not_selected_and_neither_fires_nor_is_fired_at(tabletop):
    battle = hunt(tabletop, at(HOME, "Medium Laser"), "Medium Laser")
    asked = set()
    while battle.round == 1:
        asked.add((battle.to_move, question(battle)))
        battle.step(battle.default_action())
    assert asked == {(0, "destination"), (0, "manner"), (1, "reveal")}


def test_revealed_as_the_movement_phase_begins_it_may_move(tabletop):
    battle = prepared(tabletop, [at(HOME)], [at(LAIR, keys=HIDDEN)], WOODS)
    order(battle, "reveal", LURKER)
    assert is_asked(battle, "destination", LURKER)


def test_revealed_as_the_weapon_phase_begins_it_may_fire_and_be_fired_at(tabletop):
    battle = hunt(tabletop, at(HOME, "Medium Laser"), "Medium Laser")
    order(battle, "reveal", LURKER)
    assert is_asked(battle, "target", SEEKER)
    assert is_asked(battle, "target", LURKER)


@pytest.mark.parametrize(("hex", "expected"), [("0810", False), ("0809", True)])
def test_a_move_that_ends_beside_it_reveals_it(tabletop, hex, expected):
    battle = hunt(tabletop)
    play(battle, hex, "walk_n")
    assert is_found(battle) == expected


def test_a_move_that_only_passes_it_does_not(tabletop):
    battle = hunt(tabletop, {"hex": "0910"})
    play(battle, "0906", "walk_n")
    assert (hex_of(battle, SEEKER), is_found(battle)) == ("0906", False)


def test_one_that_would_enter_its_hex_stops_short_and_may_go_on_but_the_lurker_may_not_move(tabletop):
    battle = hunt(tabletop)
    play(battle, LAIR, "walk_n")
    assert (hex_of(battle, SEEKER), is_found(battle)) == ("0809", True)
    assert (question(battle), battle.acting_unit) == ("destination", SEEKER)
    assert LAIR not in offered(battle)
    assert not is_asked(battle, "destination", LURKER)


def test_one_that_would_enter_the_board_by_its_hex_must_choose_another(tabletop):
    battle = hunt(tabletop, {"hex": None}, "Medium Laser", hexes={"0817": "rough:1"}, lurker={"hex": "0817"})
    play(battle, "0817", "walk_n")
    assert (hex_of(battle, SEEKER), is_found(battle), question(battle)) == (None, True, "destination")


def test_a_jump_over_it_does_not_reveal_it(tabletop):
    battle = hunt(tabletop, JUMPER | {"hex": "0810"})
    play(battle, "0806", "jump_n")
    assert not is_found(battle)


def landed_on(battle):
    """The point-blank shot comes before the domino effect."""
    order(battle, "target", SEEKER, rolls=[two(12)], unit=LURKER)
    finish_turn(battle)
    kinds = [event.kind for event in battle.events()]
    return kinds.index("fired") < kinds.index("displaced") and hex_of(battle, SEEKER) == LAIR != hex_of(battle, LURKER)


def test_a_jump_into_its_hex_is_fired_at_and_then_displaces_it(tabletop):
    battle = hunt(tabletop, JUMPER, "Medium Laser")
    play(battle, LAIR, "jump_n")
    assert landed_on(battle)
    assert hex_of(battle, LURKER) == "0807"


def test_a_drop_into_its_hex_is_fired_at_and_then_displaces_it(tabletop):
    reds = [at(LAIR, "Medium Laser", keys=HIDDEN)]
    battle = prepared(tabletop, [{"keys": {"drop": 1}}], reds, WOODS)
    order(battle, "drop_zone", LAIR, "face_n")
    assert landed_on(battle)


def test_a_friend_that_is_pushed_into_its_hex_reveals_and_displaces_it(tabletop):
    reds = [at(LAIR, keys=HIDDEN), at("0809")]
    battle = prepared(tabletop, [at("0810")], reds, WOODS)
    order(battle, "blow_target", 2, "push", unit=SEEKER)
    finish_turn(battle)
    assert [hex_of(battle, unit) for unit in range(3)] == ["0809", "0807", LAIR]


def test_a_point_blank_shot_has_range_one_and_ignores_movement_and_terrain(tabletop):
    build = {"right_torso": loaded("AC/5")}
    battle = hunt(tabletop, {"hex": "0812"}, hexes=WOODS | {"0809": "woods:2"}, lurker=build)
    play(battle, "0809", "run_n")
    order(battle, "target", SEEKER, unit=LURKER)
    assert seen(battle, "fired", "needed") == [4 + 3]
    assert damage_taken(battle) == [5, 0]


def test_it_may_twist_for_that_shot(tabletop):
    battle = hunt(tabletop, None, "Medium Laser", lurker={"facing": "NE"}, assist=False)
    play(battle, "0809", "walk_n")
    order(battle, "posture", "twist_right", SEEKER, unit=LURKER)
    assert damage_to(battle, SEEKER) == 5


def test_its_damage_and_piloting_roll_take_effect_at_once(tabletop):
    battle = hunt(tabletop, {"piloting": 5}, lurker={"right_torso": loaded("AC/20")})
    play(battle, "0809", "walk_n")
    order(battle, "target", SEEKER, rolls=[two(7), two(7), two(5)], unit=LURKER)
    assert seen(battle, "piloting_roll", "needed", "roll")[0] == (6, 5)
    assert (question(battle), battle.acting_unit) == ("getting_up", SEEKER)


def test_after_that_shot_it_does_nothing_more_in_the_turn(tabletop):
    battle = hunt(tabletop, None, "Medium Laser")
    play(battle, "0809", "walk_n")
    order(battle, "target", SEEKER, unit=LURKER)
    while battle.round == 1:
        assert battle.acting_unit != LURKER
        battle.step(battle.default_action())
    assert len(seen(battle, "fired", "roll")) == 1
    assert is_asked(battle, "target", LURKER)


def test_one_that_holds_that_shot_may_fire_in_the_weapon_phase(tabletop):
    battle = hunt(tabletop, None, "Medium Laser")
    play(battle, "0809", "walk_n")
    order(battle, "target", "hold", unit=LURKER)
    assert is_asked(battle, "target", LURKER)


def test_a_move_that_ends_beside_a_building_reveals_all_in_it(tabletop):
    battle = hunt(tabletop, hexes=dict.fromkeys((LAIR, "0809"), BUILDING))
    play(battle, "0810", "walk_n")
    assert is_found(battle)


@pytest.mark.parametrize(("picks", "damage"), [(("light_bombing", LAIR), 15), (("thumper", "0807"), 5)])
def test_an_area_effect_reveals_and_damages_it(tabletop, picks, damage):
    battle = hunt(tabletop, blue=support(**{picks[0]: 1}), before=["0807"] * (picks[0] == "thumper"))
    order(battle, "call", *picks)
    assert (is_found(battle), damage_to(battle, LURKER)) == (True, damage)


def test_ruling_strafing_passes_over_it(tabletop):
    battle = hunt(tabletop, blue=support(strafing=1))
    order(battle, "call", "strafing", LAIR, LAIR)
    assert (is_found(battle), damage_to(battle, LURKER)) == (False, 0)


@pytest.mark.parametrize("assist", [True, False])
def test_it_spots_for_indirect_fire_and_stays_hidden(tabletop, assist):
    gunner = {"hex": "0801", "right_torso": loaded("LRM 10")}
    battle = hunt(tabletop, hexes=WOODS | {"0802": 5}, others=[gunner], assist=assist)
    if not assist:
        order(battle, "spot", SEEKER, unit=LURKER)
    order(battle, "target" if assist else "weapon_target", SEEKER, unit=2)
    finish_turn(battle)
    assert (seen(battle, "fired", "needed"), is_found(battle)) == ([4 + 2 + 1], False)


def test_it_shares_its_c3(tabletop):
    gunner = at("0311", "C3 Master", "Medium Laser", facing="SE")
    battle = hunt(tabletop, None, "C3 Slave", others=[gunner])
    assert number_against(battle.state, 2, 0, SEEKER) == 4


@pytest.mark.parametrize(
    ("probe", "reach"),
    [("Clan Light Active Probe", 3), (PROBE, 4), ("Clan Active Probe", 5), ("Bloodhound Active Probe", 8)],
)
@pytest.mark.parametrize("beyond", [0, 1])
def test_a_probe_reveals_it_within_its_range_as_the_movement_phase_ends(tabletop, probe, reach, beyond):
    battle = hunt(tabletop, at(f"08{8 + reach + beyond:02}", probe), "Medium Laser")
    assert not is_found(battle)
    finish_turn(battle)
    assert (is_found(battle), happened(battle, "ambushed")) == (not beyond, [])


def test_a_probe_needs_a_line_of_sight(tabletop):
    battle = hunt(tabletop, at(HOME, PROBE), hexes=WOODS | {"0809": 2})
    finish_turn(battle)
    assert not is_found(battle)


@pytest.mark.parametrize(("probe", "expected"), [(PROBE, False), ("Bloodhound Active Probe", True)])
def test_its_ecm_defeats_all_but_a_bloodhound(tabletop, probe, expected):
    battle = hunt(tabletop, at(HOME, probe), "Guardian ECM Suite")
    finish_turn(battle)
    assert is_found(battle) == expected


@pytest.mark.parametrize(
    ("depth", "location", "expected"),
    [(0, "right_torso", False), (1, "right_torso", False), (1, "left_leg", True), (2, "right_torso", True)],
)
def test_only_a_probe_under_water_finds_one_under_water(tabletop, depth, location, expected):
    lake = dict.fromkeys((LAIR, "0809", "0810"), "water:2") | {HOME: f"water:{depth}"}
    battle = hunt(tabletop, {location: [PROBE] * 2}, hexes=lake)
    finish_turn(battle)
    assert is_found(battle) == expected


@pytest.mark.parametrize(("rules", "expected"), [([], False), (["expanded_probes"], True)])
def test_an_expanded_probe_works_all_along_its_way(tabletop, rules, expected):
    battle = hunt(tabletop, at("1211", PROBE, walk=6), optional_rules=rules)
    play(battle, "1205", "walk_n")
    finish_turn(battle)
    assert is_found(battle) == expected
