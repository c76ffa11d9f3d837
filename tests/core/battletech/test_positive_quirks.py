"""The positive design quirks of a whole 'Mech (pp. 82-86), and that none is played unasked."""

import pytest

from mechgym.core.battletech.cargo import can_carry
from mechgym.core.battletech.damage.heat import heat_built, shed_heat
from mechgym.core.battletech.damage.hit_location import Hit, land_attack
from mechgym.core.battletech.damage.piloting import passes_piloting
from mechgym.core.battletech.designs.hardware import Jamming
from mechgym.core.battletech.files import quirk_names
from mechgym.core.battletech.fire.electronics import probe_reach
from mechgym.core.battletech.fire.manual_fire import number_against
from mechgym.core.battletech.fire.spotting import spot
from mechgym.core.battletech.fire.to_hit import evasion_of, gunner_number
from mechgym.core.battletech.initiative import roll_initiative
from mechgym.core.battletech.landscape.terms import Searchlight
from mechgym.core.battletech.terms import Hazard, Mode
from tests.core.battletech.brawls import HIT, balance_rolls, blow, field, hits_on, preview, ram, strike
from tests.core.battletech.duels import (
    BEHIND,
    BLUE,
    CT,
    FRONT_RIGHT,
    HD,
    HOME,
    LA,
    RED,
    RIGHT_SIDE,
    ahead,
    duel,
    hit,
    rolling,
    seen,
)
from tests.core.battletech.firefights import NEVER, answer, at, finish_turn, number, slots
from tests.core.battletech.manoeuvres import PASS, jets, lane, move, solo
from tests.core.battletech.marches import RUNWAY, farthest, hexes_offered, under
from tests.core.battletech.quirky import LASER, QUIRKS, fire_once, quirky, quirky_duel, quirky_fight
from tests.core.battletech.tabletop import offered, play, two

TWISTS = {"twist_left", "twist_right"}
FAR_TWISTS = {"twist_far_left", "twist_far_right"}
GUNNER = at(HOME, LASER)


@pytest.mark.filterwarnings("ignore:.*quirks are off")
def test_without_the_optional_rule_no_quirk_is_on_the_record_sheet(tabletop):
    of_weapons = [f"{name}:RT:{slot}" for name in quirk_names.WEAPON_QUIRKS for slot in (0, 1)]
    build = {"right_torso": [LASER, "SRM 2", "Ammo SRM 2", "Ammo SRM 2 Inferno"], "left_arm": ["Hatchet"] * 4}
    odd = quirky(*quirk_names.QUIRKS, "weak_head_3", "accurate:LA:4", *of_weapons, **build)
    sheets = [duel(tabletop, blue, weather={"light": "moonless"})[1] for blue in (build, odd)]
    assert bytes(sheets[0]) == bytes(sheets[1])


@pytest.mark.parametrize(("is_dropping", "gain"), [(True, 2), (False, 0)])
def test_anti_aircraft_targeting_helps_against_a_drop_but_not_a_jump(tabletop, is_dropping, gain):
    battle = quirky_fight(tabletop, [quirky("anti_air", **GUNNER), at("0806", LASER, facing="S")], [at(ahead(3))])
    turn = battle.state.mechs[2].turn
    turn.has_landed, turn.mode = is_dropping, Mode.STILL if is_dropping else Mode.JUMP
    assert number(battle, 1) - number(battle, 0) == gain


@pytest.mark.parametrize(
    ("quirk", "actuators", "left", "right"), [("barrel_fists_la", 3, 5, 6), ("battle_fists_ra", 4, 5, 4)]
)
def test_a_barrel_fist_or_a_battlefist_helps_only_its_own_arms_punch(tabletop, quirk, actuators, left, right):
    battle, _, _ = quirky_duel(tabletop, quirky(quirk, actuators=actuators), distance=1)
    assert [blow(battle, option, "needed") for option in ("punch_left", "punch_right", "kick_left")] == [left, right, 3]


@pytest.mark.parametrize(
    ("first", "second", "is_out_cold", "bonus"),
    [
        ("command_mech", "command_mech", False, 1),
        ("battle_computer", "command_mech", False, 2),
        ("battle_computer", "command_mech", True, 1),
        ("battle_computer", "stable", True, 0),
    ],
)
def test_a_side_adds_its_best_conscious_commanders_bonus_to_initiative(tabletop, first, second, is_out_cold, bonus):
    battle = quirky_fight(tabletop, [quirky(first, hex=HOME), quirky(second, hex=BEHIND)], [at(ahead(5))])
    battle.state.mechs[0].unconscious = is_out_cold
    with rolling(battle, two(7), two(6)):
        roll_initiative(battle.state)
    assert seen(battle, "initiative", "winning_roll", "losing_roll")[-1] == (7 + bonus, 6)


@pytest.mark.parametrize(("heat", "built"), [(10, 6), (4, 0), (1, 0)])
def test_a_combat_computer_saves_four_heat_but_does_not_cool(tabletop, heat, built):
    battle, mech, _ = quirky_duel(tabletop, quirky("combat_computer"))
    mech.turn.heat, mech.heat = heat, 12
    assert heat_built(mech) == built
    shed_heat(battle.state, BLUE)
    assert mech.heat == 12 + built - 10


def test_the_preview_of_heat_knows_that_a_combat_computer_does_not_cool(tabletop):
    battle, mech, _ = quirky_duel(tabletop, quirky("combat_computer", left_arm=[LASER]))
    plain, other, _ = quirky_duel(tabletop, {"left_arm": [LASER]})
    mech.heat = other.heat = 13
    for each in (battle, plain):
        answer(each, "target")
    assert preview(battle, "hold", "heat_after") == preview(plain, "hold", "heat_after") > 0


@pytest.mark.parametrize(
    ("attacker", "hits", "count", "armor"),
    [(ahead(3), [5], 1, 4), (FRONT_RIGHT, [5], 1, 7), (BEHIND, [2, 2, 2], 1, 6), (FRONT_RIGHT, [2], 3, 6)],
)
def test_a_cowl_is_three_more_points_of_head_armour_except_from_dead_ahead(tabletop, attacker, hits, count, armor):
    battle, mech, _ = quirky_duel(tabletop, quirky("cowl"), {"hex": attacker})
    for damage in hits:
        with rolling(battle, two(12)):
            land_attack(battle.state, RED, BLUE, damage, damage, Hit(), count)
    assert (mech.sections[HD].armor, mech.wounds) == (armor, len(hits) * count)


@pytest.mark.parametrize(
    ("piloting", "hazard", "needed"),
    [
        (4, Hazard.BATTERED, 3),
        (4, Hazard.RUBBLE, 3),
        (5, Hazard.RUNNING_DAMAGED, 4),
        (4, Hazard.STANDING_UP, 4),
        (3, Hazard.BATTERED, 3),
    ],
)
def test_easy_to_pilot_helps_a_poor_pilot_with_damage_and_terrain(tabletop, piloting, hazard, needed):
    battle, _, _ = quirky_duel(tabletop, quirky("easy_pilot", piloting=piloting))
    passes_piloting(battle.state, BLUE, hazard)
    assert seen(battle, "piloting_roll", "needed") == [needed]


@pytest.mark.parametrize(
    ("build", "postures"),
    [
        (quirky("ext_twist"), TWISTS | FAR_TWISTS),
        (quirky("ext_twist", quad=True), TWISTS),
        (quirky("hyper_actuator"), TWISTS | {"flip_arms"}),
    ],
)
def test_an_extended_twist_and_hyper_extending_actuators_add_postures(tabletop, build, postures):
    battle = quirky_fight(tabletop, [GUNNER | build], [at(ahead(3))])
    answer(battle, "posture")
    assert offered(battle) == {"straight"} | postures


@pytest.mark.parametrize(("quirk", "location"), [("ext_twist", "right_torso"), ("hyper_actuator", "left_arm")])
def test_an_extended_twist_or_flipped_arms_let_assist_fire_straight_behind(tabletop, quirk, location):
    battle, _, _ = quirky_duel(tabletop, quirky(quirk, **{location: [LASER]}), {"hex": BEHIND})
    answer(battle, "target", RED)
    finish_turn(battle)
    assert seen(battle, "fired", "needed") == [4]


@pytest.mark.parametrize(("heat", "wounds"), [(19, 0), (20, 1), (30, 1), (31, 2)])
def test_improved_life_support_makes_heat_count_five_less(tabletop, heat, wounds):
    battle, mech, _ = quirky_duel(tabletop, quirky("imp_life_support"))
    mech.heat, mech.life_support_hit, mech.powered_down = heat + 10, True, True
    shed_heat(battle.state, BLUE)
    assert mech.wounds == wounds


@pytest.mark.parametrize(
    ("build", "reach"),
    [({}, 4), ({"lines": {"techbase": "Clan"}}, 5), ({"right_torso": slots("Beagle Active Probe")}, 4 + 2)],
)
def test_improved_sensors_are_a_probe_or_extend_one(tabletop, build, reach):
    _, mech, _ = quirky_duel(tabletop, quirky("imp_sensors", **build))
    assert (probe_reach(mech, Jamming.NONE), probe_reach(mech, Jamming.STANDARD)) == (reach, 0)


def by_bracket(battle):
    return [number(battle, target=target) for target in (1, 2, 3)]


def firing_range(tabletop, *quirks, **settings):
    return quirky_fight(tabletop, [quirky(*quirks, **GUNNER)], [at(ahead(hexes)) for hexes in (3, 6, 9)], **settings)


@pytest.mark.parametrize(
    ("quirks", "numbers"), [(["imp_target_short"], [3, 6, 8]), (["imp_target_med", "imp_target_long"], [4, 5, 7])]
)
def test_improved_targeting_helps_in_its_brackets(tabletop, quirks, numbers):
    assert by_bracket(firing_range(tabletop, *quirks)) == numbers


def test_variable_range_targeting_is_set_in_the_end_phase(tabletop):
    battle = firing_range(tabletop, "variable_range_targeting")
    assert by_bracket(battle) == [3, 6, 9]
    answer(battle, "range_focus", "confirm")
    finish_turn(battle)
    assert by_bracket(battle) == [5, 6, 7]


def test_assist_sets_variable_range_targeting_by_the_nearest_enemy(tabletop):
    battle, mech, _ = quirky_duel(tabletop, quirky("variable_range_targeting", left_arm=[LASER]), distance=10)
    finish_turn(battle)
    assert mech.temperament.favours_long_range


@pytest.mark.parametrize(
    ("hex", "second", "needed"),
    [(FRONT_RIGHT, LASER, 4), (RIGHT_SIDE, LASER, 4), (BEHIND, f"{LASER} (R)", 4 + 2)],
)
def test_multi_trac_has_no_secondary_targets_but_those_behind(tabletop, hex, second, needed):
    battle = quirky_fight(tabletop, [quirky("multi_trac", right_arm=[second], **GUNNER)], [at(ahead(3)), at(hex)])
    answer(battle, "weapon_target", 1)
    answer(battle, "weapon_target", 2)
    finish_turn(battle)
    assert seen(battle, "fired", "needed") == [4, needed]


def at_low_profile(tabletop, *items, armor=20):
    """Blue needs 9."""
    return quirky_fight(tabletop, [at(HOME, *items, gunnery=7)], [quirky("low_profile", hex=ahead(6), armor=armor)])


@pytest.mark.parametrize(("roll", "hits"), [(8, []), (9, [2]), (10, [2]), (11, [5])])
def test_the_books_example_of_a_glancing_blow_that_needs_nine(tabletop, roll, hits):
    battle = at_low_profile(tabletop, LASER)
    fire_once(battle, two(roll), two(7))
    assert (seen(battle, "fired", "needed"), hits_on(battle, RED)) == ([9], hits)


@pytest.mark.parametrize(
    ("launcher", "rolls", "missiles"), [("SRM 6", [two(11)], 4), ("SRM 6", [two(3)], 2), ("Streak SRM 6", [], 6)]
)
def test_a_glancing_salvo_takes_four_off_its_cluster_roll_unless_it_is_a_streak(tabletop, launcher, rolls, missiles):
    battle = at_low_profile(tabletop, launcher, f"Ammo {launcher}")
    fire_once(battle, two(9), *rolls, *[two(7)] * 6)
    assert hits_on(battle, RED) == [2] * missiles


@pytest.mark.parametrize(("roll", "critical"), [(10, 7), (11, 9)])
def test_a_glancing_blow_takes_two_off_a_critical_roll(tabletop, roll, critical):
    battle = at_low_profile(tabletop, LASER, armor=0)
    fire_once(battle, two(roll), two(7), two(9))
    assert seen(battle, "critical_roll", "roll") == [critical]


def test_a_blow_never_glances(tabletop):
    battle, _, _ = quirky_duel(tabletop, red=quirky("low_profile"), distance=1)
    strike(battle, "punch_left", two(5))
    assert hits_on(battle, RED) == [5]


def test_the_books_example_of_a_nimble_jump_of_six_hexes_that_covers_seven(tabletop):
    battle, mech = solo(under(tabletop, "quirks"), RUNWAY, **quirky("nimble_jumper", **jets(7)))
    play(battle, "weave")
    assert min(hexes_offered(battle)) == ahead(6)
    move(battle, ahead(6), "jump_n")
    assert (mech.turn.heat, evasion_of(mech), gunner_number(mech, mech.turn.mode, False)) == (7, 3 + 2, 4 + 4)


def test_a_nimble_jumper_may_jump_as_usual(tabletop):
    battle, mech = solo(under(tabletop, "quirks"), RUNWAY, **quirky("nimble_jumper", **jets(4)))
    assert farthest(battle, "jump_n") == 4
    move(battle, ahead(4), "jump_n")
    assert (evasion_of(mech), gunner_number(mech, mech.turn.mode, False)) == (1 + 1, 4 + 3)


def test_a_nimble_jump_goes_round_what_it_cannot_clear(tabletop):
    hexes = lane(0, 30, 0) | {"0912": 0, "0911": 0}
    battle, _ = solo(under(tabletop, "quirks"), hexes, **quirky("nimble_jumper", walk=1, **jets(3)))
    assert ahead(2) not in offered(battle)
    play(battle, "weave")
    assert ahead(2) in offered(battle)


def behind_a_wall(tabletop, hexes, *items, friends=()):
    blue = quirky("overhead_arms", left_arm=[LASER], **at(HOME, *items))
    return quirky_fight(tabletop, [blue, *friends], [at(ahead(4), LASER)], hexes)


@pytest.mark.parametrize(
    ("hexes", "needed"),
    [
        pytest.param({ahead(1): 2}, (6 + 2, 6 + 2 + 1), id="hill"),
        pytest.param({ahead(1): "building:2;bldg_elev:2"}, (6 + 2, 6 + 2 + 1), id="building"),
        pytest.param({ahead(1): 2, ahead(4): 5}, (6 + 2, 6 + 2 + 1), id="enemy on high ground"),
        pytest.param({ahead(1): 3}, (NEVER, NEVER), id="too high"),
        pytest.param({ahead(2): 2}, (NEVER, NEVER), id="not adjacent"),
        pytest.param({ahead(2): "woods:2", ahead(3): "woods:1"}, (NEVER, NEVER), id="woods"),
    ],
)
def test_overhead_arms_fire_and_are_fired_at_over_adjacent_cover_of_two_levels(tabletop, hexes, needed):
    battle = behind_a_wall(tabletop, hexes, LASER)
    back = number_against(battle.state, RED, 0, BLUE)
    assert (number(battle), number(battle, weapon=1), back if back <= 12 else NEVER) == (NEVER, *needed)


@pytest.mark.parametrize(("roll", "struck"), [(7, []), (10, [LA]), (12, [])])
def test_return_fire_over_the_cover_strikes_only_the_arms(tabletop, roll, struck):
    red = quirky("overhead_arms", hex=ahead(3), left_arm=[LASER])
    battle = quirky_fight(tabletop, [GUNNER], [red], {ahead(2): 2})
    fire_once(battle, HIT, two(roll))
    assert seen(battle, "hit", "location") == struck


def test_a_spotter_does_nothing_for_overhead_arms(tabletop):
    battle = behind_a_wall(tabletop, {ahead(1): 2}, "LRM 5", "Ammo LRM 5", friends=[at(ahead(6), facing="S")])
    spot(battle.state, 1, 2)
    assert [number(battle, weapon=weapon) for weapon in (0, 1)] == [6 + 2, 4 + 3 + 1]


def test_reinforced_legs_take_half_of_a_death_from_above(tabletop):
    battle, _, _ = field(tabletop, quirky("reinforced_legs", tons=90, **jets(3)), distance=3, **QUIRKS)
    ram(battle, "jump_n", HIT, [3] * 6, [1, 1], PASS, PASS, PASS)
    assert hits_on(battle, BLUE)[:2] == [5, 4]


@pytest.mark.parametrize(
    ("location", "rolls", "light"),
    [(CT, [two(7)], Searchlight.NONE), (CT, [two(6)], Searchlight.ON), (LA, [], Searchlight.ON)],
)
def test_a_searchlight_breaks_on_seven_after_a_torso_hit(tabletop, location, rolls, light):
    battle, mech, _ = quirky_duel(tabletop, quirky("searchlight"), weather={"light": "moonless"})
    hit(battle, location, 1, *rolls, rear=True)
    assert mech.searchlight == light


def test_a_stable_mech_stands_up_better_to_a_kick_but_not_to_gunfire(tabletop):
    battle, _, _ = quirky_duel(tabletop, red=quirky("stable"), distance=1)
    strike(battle, "kick_left", HIT)
    assert balance_rolls(battle, RED) == [5 - 1]
    battle = quirky_fight(tabletop, [at(HOME, "AC/20", "Ammo AC/20")], [quirky("stable", hex=ahead(3))])
    fire_once(battle, HIT, two(7), PASS)
    assert balance_rolls(battle, RED) == [5 + 1]


@pytest.mark.parametrize(("arms", "is_able"), [(["la", "ra"], True), (["la"], False)])
def test_two_vestigial_hands_lift_cargo_but_punch_as_none(tabletop, arms, is_able):
    battle, mech, _ = quirky_duel(
        tabletop, quirky(*(f"vestigial_hands_{arm}" for arm in arms), actuators=3), distance=1
    )
    assert (can_carry(mech), blow(battle, "punch_left", "needed")) == (is_able, 5 + 1)
