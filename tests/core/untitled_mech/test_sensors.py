"""Visibility, sensors, recon systems and electronic warfare."""

import pytest

from tests.core.scripting import happened, offered, play
from tests.core.untitled_mech.gunnery import (
    BEAM,
    HIT,
    MISS,
    RED,
    ROCKETS,
    act,
    changed,
    dice,
    duel,
    fire,
    loaded,
    modifier_of,
    next_turn,
    on,
    roll_of,
    skirmish,
)
from tests.core.untitled_mech.tabletop import BLUE, GUN, ground, mech, state_of

RAY = BEAM | {"damage": 1, "range": 7}
DARK = {"light": "dark"}
SENSORS = 5  # on the die for a critical hit
ARRAYS = {"class": "HS", "arrays": {"left arm": 4, "left leg": 4, "head": 2}}


def calm_turn(battle, unit=BLUE):
    next_turn(battle, unit)
    changed(battle, battle.state, escalation=0)


def far_apart(hexes, *terrain, foe=None, **design):
    blue, red = mech("0101", "S", RAY | {"range": 10}, **design), mech(f"01{1 + hexes}", "N", **(foe or {}))
    board = {"width": 8, "height": 90, "woods": 0, "rough": 0, "buildings": 0, "mesas": 0, "terrain": list(terrain)}
    return skirmish(blue, red, board=board)


def ew(**ratings):
    return {"electronics": {"in": "right leg", "compact": True, **ratings}}


@pytest.mark.parametrize(
    ("light", "hexes", "modifier"), [("dim", 4, -4), ("dim", 7, -5), ("dark", 4, -8), ("dark", 7, -10)]
)
def test_poor_light_costs_by_the_hex_up_to_one_pool_or_two(light, hexes, modifier):
    assert modifier_of(duel(RAY, at=f"10{10 + hexes}", environment={"light": light})) == modifier


def test_minor_and_major_impairments_add_up():
    smoke = ROCKETS | {"damage": 11, "area": 0, "tags": ["obscuring"]}
    battle = duel(smoke, RAY, environment={"light": "dim"})
    act(battle, ["weapon_1", "1012"], HIT)
    assert modifier_of(battle, "weapon_2") == -3 - 2


@pytest.mark.parametrize(
    ("design", "modifier"),
    [
        ({"pilot": {"talents": "blind_fighting"}}, -4),
        ({"sensors": {"asp": 1}}, -6),
        ({"sensors": {"asp": 3}}, -2),
        ({"sensors": {"radar": True}}, 0),
        ({"add_ons": {"spotlights": 2}}, -4),
        ({"add_ons": {"spotlights": 9}}, -2),
        ({"add_ons": {"nightlights": 1}, "sensors": {"asp": 1}}, -4),
    ],
)
def test_what_lessens_the_8_for_four_dark_hexes(design, modifier):
    assert modifier_of(duel(RAY, own=design, environment=DARK)) == modifier


def test_an_asp_of_5_ignores_more_than_10():
    design = {"sensors": {"asp": 5}, "pilot": {"awareness": 5}}
    assert modifier_of(duel(RAY, at="1017", own=design, environment=DARK)) == 0


@pytest.mark.parametrize(("total", "modifier"), [(20, 0), (19, -8)])
def test_pinpointing_against_5_a_dark_hex_ends_the_penalty(total, modifier):
    battle = duel(RAY, environment=DARK)
    act(battle, "pinpoint", dice(total))
    assert modifier_of(battle) == modifier


@pytest.mark.parametrize(("terrain", "modifier"), [([], 0), ([ground("1012", cover="total")], -8)])
def test_a_target_stays_pinpointed_until_it_is_out_of_sight(terrain, modifier):
    battle = duel(RAY, at="1214", environment={"light": "dark"}, terrain=terrain)
    changed(battle, state_of(battle, BLUE), pinpointed=1 << RED)
    next_turn(battle, RED)
    play(battle, "1014", "face_n", "1213", "face_n")
    changed(battle, battle.state, escalation=0)
    assert modifier_of(battle) == modifier


def test_paint_adds_its_damage_to_pinpointing():
    battle = duel(loaded(GUN, tags="paintball"), environment={"light": "dim"})
    fire(battle, HIT, on(battle, "core"))
    act(battle, "pinpoint", dice(10))
    assert happened(battle, "tested")[-1]["total"] == 10 + 4


def test_a_radio_analyzer_pinpoints_a_radar_against_15():
    battle = duel(RAY, own={"sensors": {"radio_analyzer": True}}, foe={"sensors": {"radar": True}}, environment=DARK)
    act(battle, "pinpoint", dice(15))
    assert modifier_of(battle) == 0


@pytest.mark.parametrize(("size", "reach"), [("LR", 20), ("MR", 40), ("HR", 80)])
def test_nothing_is_attacked_past_the_detection_range(size, reach):
    battles = (far_apart(hexes, sensors={"class": size}) for hexes in (reach, reach + 1))
    assert ["weapon_1" in offered(battle) for battle in battles] == [True, False]


@pytest.mark.parametrize(("cover", "is_seen"), [("light", True), ("heavy", False)])
def test_radar_sees_further_but_not_into_heavy_cover(cover, is_seen):
    battle = far_apart(80, ground("0181", cover=cover), sensors={"radar": True})
    assert ("weapon_1" in offered(battle)) == is_seen


def test_lost_sensors_cost_a_pool_and_take_the_recon_systems_with_them():
    battle = duel(RAY, arms=[RAY], foe={"sensors": {"asp": 5}}, environment={"light": "dim"})
    fire(battle, HIT, on(battle, "head", double=True), SENSORS)
    calm_turn(battle, RED)
    assert modifier_of(battle) == -5 - 4


def test_the_books_example_of_a_lost_array_leaves_light_striker_sensors_at_a_cost_of_1():
    battle = duel(RAY, arms=[RAY], foe={"sensors": ARRAYS})
    fire(battle, HIT, on(battle, "left leg", double=True), SENSORS)
    calm_turn(battle, RED)
    assert (state_of(battle, RED).fitness.sensors, modifier_of(battle)) == (4, -1)


def test_the_least_sensors_cost_half_a_pool_under_water():
    assert modifier_of(duel(GUN, at="1012", environment={"medium": "water"})) == -5 - 2


@pytest.mark.parametrize(("total", "pool"), [(14, 3), (13, 5)])
def test_jamming_is_started_against_10_and_twice_its_rating(total, pool):
    battle = duel(arms=[RAY], own=ew(sensor=2))
    act(battle, ["jam_sensors", "end_turn"], dice(total))
    assert roll_of(battle)[0] == pool


@pytest.mark.parametrize("jamming", ["jam_sensors", "screen_sensors"])
@pytest.mark.parametrize(("size", "pool"), [("LR", 2), ("HR", 4), ("LS", 5)])
def test_sensors_that_are_jammed_below_the_least_class_lose_a_die_a_class(jamming, size, pool):
    battle = duel(arms=[RAY], own=ew(sensor=3), foe={"sensors": {"class": size}})
    act(battle, [jamming, "end_turn"], HIT)
    assert roll_of(battle)[0] == pool


@pytest.mark.parametrize(("hexes", "is_seen"), [(20, True), (21, False)])
def test_jamming_shortens_detection_but_never_below_20_hexes(hexes, is_seen):
    battle = far_apart(hexes, sensors={"class": "MR"}, foe=ew(sensor=2))
    next_turn(battle, RED)
    act(battle, ["screen_sensors", "end_turn"], HIT)
    assert ("weapon_1" in offered(battle)) == is_seen


def test_a_mech_that_is_jammed_below_the_least_class_cannot_signal():
    battle = duel(ROCKETS | {"tags": ["fuse"]}, foe=ew(sensor=1))
    act(battle, ["weapon_1", "on_signal", "end_turn", "jam_sensors", "end_turn"], HIT, HIT)
    assert (battle.acting_unit, "detonate" in offered(battle)) == (BLUE, False)


@pytest.mark.parametrize(("upkeep", "pool"), [(["jam_sensors"], 3), ([], 5)])
def test_jamming_is_kept_up_by_a_half_action_and_no_test(upkeep, pool):
    battle = duel(arms=[RAY], own=ew(sensor=2))
    act(battle, ["jam_sensors", "end_turn", "end_turn", *upkeep, "end_turn"], HIT)
    assert roll_of(battle)[0] == pool


@pytest.mark.parametrize("jamming", ["jam_ordnance", "screen_ordnance"])
@pytest.mark.parametrize(("weapon", "modifier"), [(ROCKETS, -3), (GUN, 0)])
def test_ordnance_jamming_takes_its_rating_off_ordnance(jamming, weapon, modifier):
    battle = duel(arms=[weapon], own=ew(ordnance=3))
    act(battle, [jamming, "end_turn"], HIT)
    assert modifier_of(battle) == modifier


@pytest.mark.parametrize(("variable", "modifier"), [(False, -2), (True, -4)])
def test_only_a_variable_system_runs_in_both_modes(variable, modifier):
    battle = duel(arms=[ROCKETS], own=ew(ordnance=2, variable=variable))
    act(battle, ["jam_ordnance", "screen_ordnance"], HIT, HIT)
    assert modifier_of(battle) == modifier


@pytest.mark.parametrize("jamming", ["jam_ordnance", "screen_ordnance"])
def test_eccm_takes_its_rating_off_either_mode(jamming):
    battle = duel(arms=[ROCKETS], own=ew(ordnance=3), foe=ew(eccm=2))
    act(battle, [jamming, "end_turn", "counter_jamming"], HIT, HIT)
    assert modifier_of(battle) == -1


def escorted(at, **electronics):
    """Red has two rockets, for blue's jammer in 1010 and for its friend."""
    blues = [mech("1010", "S", **ew(ordnance=2, **electronics)), mech(at, "S")]
    return skirmish(blues, mech("1015", "N", ROCKETS, ROCKETS))


def modifiers_on_both(battle):
    next_turn(battle, 2)
    return [modifier_of(battle, [f"weapon_{unit + 1}", unit]) for unit in (0, 1)]


@pytest.mark.parametrize(("at", "modifier"), [("1012", -2), ("1013", 0)])
def test_a_screen_with_a_radius_covers_the_friends_in_it(at, modifier):
    battle = escorted(at, radius=2)
    act(battle, "screen_ordnance", HIT)
    assert modifiers_on_both(battle) == [-2, modifier]


def test_a_screen_that_is_beamed_to_a_friend_covers_both():
    battle = escorted("1013", beam=3)
    act(battle, ["screen_ordnance", 1], HIT)
    assert modifiers_on_both(battle) == [-2, -2]


@pytest.mark.parametrize(("electronics", "centre", "modifier"), [({}, [], 0), ({"beam": 3}, [1], -2)])
def test_jamming_with_a_radius_is_centred_on_the_jammer_unless_it_is_beamed(electronics, centre, modifier):
    battle = escorted("1013", radius=2, **electronics)
    act(battle, ["jam_ordnance", *centre], HIT)
    assert modifiers_on_both(battle) == [modifier] * 2


def test_jamming_ends_with_the_module_that_holds_it():
    battle = duel(arms=[GUN | {"damage": 5}, ROCKETS | {"mount": "internal"}], own=ew(ordnance=2))
    act(battle, ["jam_ordnance", "end_turn", "weapon_1"], HIT, HIT, on(battle, "right leg", BLUE))
    act(battle, "weapon_2", MISS)
    assert happened(battle, "attacked")[-1]["total"] == 5
