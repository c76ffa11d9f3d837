"""Punches, kicks and the hatchet (pp. 34-40)."""

import pytest

from mechgym.core.battletech.damage.hit_location import Hit, describe_blunt_hit, land_hit
from mechgym.core.battletech.designs.hardware import Cockpit
from mechgym.core.battletech.terms import Direction, HitTable, Mode, Part, Posture
from tests.core.battletech.brawls import HATCHET, HIT, MISS, THERE, balance_rolls, blow, clinch, strike
from tests.core.battletech.duels import (
    BLUE,
    CT,
    HD,
    HOME,
    LA,
    LL,
    LT,
    RA,
    RED,
    RL,
    RT,
    ahead,
    alone,
    cripple,
    finish_round,
    outnumbered,
    rolling,
    seen,
    tear_off,
)
from tests.core.battletech.tabletop import offered, play, play_defaults_until, question, script, two

FULL, PUNCH, KICK, _ = HitTable


def allowed(battle):
    return {
        option for option in ("punch_left", "punch_right", "kick_left", "kick_right", "chop") if blow(battle, option)
    }


@pytest.mark.parametrize(("tons", "punch", "heavy"), [(20, 2, 4), (55, 6, 11), (95, 10, 19), (100, 10, 20)])
def test_the_target_number_and_damage_of_each_blow(tabletop, tons, punch, heavy):
    battle, _, _ = clinch(tabletop, HATCHET | {"tons": tons, "piloting": 6, "gunnery": 1})
    assert [blow(battle, option) for option in ("punch_left", "kick_left", "chop")] == [
        (6, punch),
        (4, heavy),
        (5, heavy),
    ]


def test_p40_example_a_jagermech_punches_a_grasshopper_in_woods(tabletop):
    battle, _, _ = clinch(
        tabletop, {"tons": 65, "actuators": 2}, {"tons": 70, "facing": "NE"}, hexes={THERE: "woods:1"}
    )
    strike(battle, "punch_left", two(9), 3)
    assert (seen(battle, "struck", "needed"), seen(battle, "hit", "location", "damage")) == ([9], [(CT, 3)])


def test_movement_and_the_targets_state_count_as_for_fire(tabletop):
    battle, blue, red = clinch(tabletop)
    blue.turn.mode, red.turn.mode, red.turn.hexes_moved = Mode.RUN, Mode.JUMP, 5
    assert blow(battle, "punch_left", "needed") == 5 + 2 + 3
    red.unconscious = True
    assert blow(battle, "punch_left", "needed") == 5 + 2 + 3 - 4


def test_misconception_heat_sensors_and_piloting_modifiers_do_not_count(tabletop):
    battle, blue, _ = clinch(tabletop)
    blue.heat = 25
    cripple(blue, HD, Part.SENSORS, Part.SENSORS)
    cripple(blue, CT, Part.GYRO)
    assert (blow(battle, "punch_left"), blow(battle, "kick_left")) == ((5, 5), (3, 10))


def test_a_blow_that_cannot_hit_is_not_allowed(tabletop):
    battle, blue, _ = clinch(tabletop, {"piloting": 8}, hexes={THERE: "woods:2"})
    blue.turn.mode = Mode.JUMP
    assert allowed(battle) == {"kick_left", "kick_right"}


@pytest.mark.parametrize(
    ("actuators", "parts", "punch"),
    [
        (4, [Part.HAND], (6, 10)),
        (4, [Part.LOWER_ARM], (7, 5)),
        (4, [Part.UPPER_ARM], (7, 5)),
        (4, [Part.UPPER_ARM, Part.LOWER_ARM], (9, 2)),
        (4, [Part.SHOULDER], None),
        (3, [], (6, 10)),
        (2, [], (8, 5)),
        (2, [Part.UPPER_ARM], (10, 2)),
    ],
)
def test_a_95_ton_punch_with_actuators_damaged_or_never_fitted(tabletop, actuators, parts, punch):
    battle, blue, _ = clinch(tabletop, {"tons": 95, "actuators": actuators})
    cripple(blue, LA, *parts)
    assert blow(battle, "punch_left") == punch


def test_a_punch_does_at_least_one_point(tabletop):
    battle, blue, _ = clinch(tabletop, {"tons": 20, "actuators": 2})
    cripple(blue, LA, Part.UPPER_ARM)
    assert blow(battle, "punch_left", "damage") == 1


@pytest.mark.parametrize(
    ("parts", "kick"),
    [
        ([Part.FOOT], (4, 11)),
        ([Part.LOWER_LEG], (5, 5)),
        ([Part.UPPER_LEG], (5, 5)),
        ([Part.UPPER_LEG, Part.LOWER_LEG], (7, 2)),
    ],
)
def test_p38_example_damaged_actuators_weaken_that_legs_kick(tabletop, parts, kick):
    battle, blue, _ = clinch(tabletop, {"tons": 55})
    cripple(blue, LL, *parts)
    assert (blow(battle, "kick_left"), blow(battle, "kick_right")) == (kick, (3, 11))


def test_a_damaged_hip_stops_both_legs_kicking(tabletop):
    battle, blue, _ = clinch(tabletop)
    cripple(blue, LL, Part.HIP)
    assert allowed(battle) == {"punch_left", "punch_right"}


def test_lost_limbs_strike_no_blows(tabletop):
    battle, _, _ = clinch(tabletop)
    tear_off(battle, LL, RA)
    assert allowed(battle) == {"punch_left"}


@pytest.mark.parametrize(
    ("part", "chop", "can_punch"),
    [
        (Part.UPPER_ARM, (6, 10), False),
        (Part.LOWER_ARM, (6, 10), False),
        (Part.HAND, None, False),
        (Part.SHOULDER, None, False),
        (Part.MELEE, None, True),
    ],
)
def test_a_hatchet_arm_that_is_damaged(tabletop, part, chop, can_punch):
    battle, blue, _ = clinch(tabletop, HATCHET)
    cripple(blue, RA, part)
    assert (blow(battle, "chop"), "punch_right" in allowed(battle)) == (chop, can_punch)


def test_misconception_a_hatchet_uses_the_full_table_unless_aimed_at_four(tabletop):
    battle, _, _ = clinch(tabletop, HATCHET)
    found = [blow(battle, option, "needed", "table") for option in ("chop", "chop_high", "chop_low")]
    assert found == [(4, FULL), (8, PUNCH), (8, KICK)]


def test_misconception_two_hatchets_strike_once_in_one_group(tabletop):
    battle, _, _ = clinch(tabletop, HATCHET | {"left_arm": ["Hatchet"] * 4})
    strike(battle, "chop", HIT, two(7))
    assert (seen(battle, "struck", "needed"), seen(battle, "hit", "location", "damage")) == ([4], [(CT, 10)])


@pytest.mark.parametrize(
    ("hex", "posture", "options"),
    [
        ("0912", Posture.STRAIGHT, {"punch_left", "chop", "kick_left", "kick_right"}),
        ("0913", Posture.STRAIGHT, {"chop"}),
        ("0713", Posture.STRAIGHT, {"punch_left"}),
        ("0813", Posture.STRAIGHT, set()),
        ("0813", Posture.TWIST_LEFT, {"punch_left"}),
        ("0913", Posture.TWIST_RIGHT, {"punch_left", "chop"}),
        ("0712", Posture.TWIST_RIGHT, {"punch_left", "kick_left", "kick_right"}),
        (ahead(2), Posture.STRAIGHT, set()),
    ],
)
def test_arms_follow_the_torso_and_legs_the_feet(tabletop, hex, posture, options):
    battle, blue, _ = clinch(tabletop, HATCHET, {"hex": hex})
    blue.turn.posture = posture
    assert allowed(battle) == options


@pytest.mark.parametrize(
    ("limb", "barred"),
    [
        ("left_arm", {"punch_left", "push"}),
        ("right_arm", {"chop", "chop_high", "chop_low", "push"}),
        ("left_leg", {"kick_left"}),
    ],
)
def test_a_limb_that_fired_cannot_strike(tabletop, limb, barred):
    battle, _, _ = clinch(tabletop, HATCHET | {limb: [*HATCHET.get(limb, []), "Small Laser"]})
    play_defaults_until(battle, "target")
    script(battle, MISS)
    play(battle, RED, RED)
    every = {"hold", "punch_left", "kick_left", "kick_right", "push", "chop", "chop_high", "chop_low"}
    assert offered(battle) == every - barred


@pytest.mark.parametrize("state", ["prone", "shut_down", "unconscious"])
def test_a_mech_that_is_down_or_out_cannot_strike(tabletop, state):
    battle, blue, _ = clinch(tabletop, HATCHET)
    setattr(blue, state, True)
    assert allowed(battle) == set()


@pytest.mark.parametrize(
    ("levels", "prone", "tables"),
    [
        (0, False, [PUNCH, KICK, FULL]),
        (1, False, [KICK, None, KICK]),
        (-1, False, [None, PUNCH, PUNCH]),
        (2, False, [None, None, None]),
        (-2, False, [None, None, None]),
        (0, True, [None, FULL, FULL]),
        (1, True, [FULL, None, FULL]),
        (-1, True, [None, None, None]),
    ],
)
def test_the_different_levels_table(tabletop, levels, prone, tables):
    battle, _, red = clinch(tabletop, HATCHET, hexes={HOME: 2, THERE: 2 + levels})
    red.prone = prone
    assert [blow(battle, option, "table") for option in ("punch_left", "kick_left", "chop")] == tables


def test_a_table_forced_by_levels_costs_a_hatchet_nothing(tabletop):
    battle, _, _ = clinch(tabletop, HATCHET, hexes={HOME: 1})
    assert (blow(battle, "chop"), blow(battle, "chop_low")) == ((4, 10), None)


def test_a_prone_target_is_two_easier_to_kick(tabletop):
    battle, _, red = clinch(tabletop, {"piloting": 7})
    red.prone = True
    assert blow(battle, "kick_left", "needed") == 7 - 2 - 2


def test_p35_example_only_a_kick_reaches_a_mech_lying_in_the_same_water_for_half(tabletop):
    battle, _, red = clinch(tabletop, HATCHET | {"tons": 55}, hexes={HOME: "water:1", THERE: "water:1"})
    red.prone = True
    assert (allowed(battle), blow(battle, "kick_left", "damage")) == ({"kick_left", "kick_right"}, 5)


def test_p35_example_a_kick_from_the_bank_meets_no_cover(tabletop):
    battle, _, _ = clinch(tabletop, hexes={THERE: "water:1"})
    assert blow(battle, "kick_left", "needed", "damage", "table", "cover") == (3, 10, PUNCH, False)


def test_water_covers_a_wading_mech_from_a_hatchet_but_not_a_punch(tabletop):
    battle, _, red = clinch(tabletop, HATCHET, hexes={HOME: "water:1", THERE: "water:1"})
    assert (blow(battle, "punch_left"), blow(battle, "chop"), blow(battle, "kick_left")) == ((5, 5), (5, 10), (3, 5))
    strike(battle, "chop", HIT, two(5))
    assert (seen(battle, "hit_cover", "location"), red.totals.damage_taken) == ([RL], 0)


def test_every_blow_in_deep_water_does_half(tabletop):
    battle, _, _ = clinch(tabletop, HATCHET, hexes={HOME: "water:2", THERE: "water:2"})
    assert [blow(battle, option) for option in ("punch_left", "kick_left", "chop")] == [(5, 2), (3, 5), (4, 5)]


@pytest.mark.parametrize(
    ("quad", "table", "direction", "column"),
    [
        (False, PUNCH, Direction.LEFT, [LT, LT, CT, LA, LA, HD]),
        (False, PUNCH, Direction.FRONT, [LA, LT, CT, RT, RA, HD]),
        (False, PUNCH, Direction.REAR, [LA, LT, CT, RT, RA, HD]),
        (False, PUNCH, Direction.RIGHT, [RT, RT, CT, RA, RA, HD]),
        (False, KICK, Direction.LEFT, [LL] * 6),
        (False, KICK, Direction.FRONT, [RL] * 3 + [LL] * 3),
        (False, KICK, Direction.REAR, [RL] * 3 + [LL] * 3),
        (False, KICK, Direction.RIGHT, [RL] * 6),
        (True, PUNCH, Direction.LEFT, [LT, LT, CT, LA, LL, HD]),
        (True, PUNCH, Direction.FRONT, [LA, LT, CT, RT, RA, HD]),
        (True, PUNCH, Direction.REAR, [LL, LT, CT, RT, RL, HD]),
        (True, PUNCH, Direction.RIGHT, [RT, RT, CT, RA, RL, HD]),
        (True, KICK, Direction.LEFT, [LA] * 3 + [LL] * 3),
        (True, KICK, Direction.FRONT, [RA] * 3 + [LA] * 3),
        (True, KICK, Direction.REAR, [RL] * 3 + [LL] * 3),
        (True, KICK, Direction.RIGHT, [RA] * 3 + [RL] * 3),
    ],
)
def test_the_punch_and_kick_tables(tabletop, quad, table, direction, column):
    (battle, _), hit = alone(tabletop, quad=quad), Hit()
    describe_blunt_hit(hit, direction, table)
    for die in range(1, 7):
        with rolling(battle, die):
            land_hit(battle.state, BLUE, 1, hit)
    assert seen(battle, "hit", "location") == column


def test_each_fist_rolls_for_itself(tabletop):
    battle, _, red = clinch(tabletop, red={"facing": "N"})
    strike(battle, "punch_both", two(4), two(5), 3)
    assert seen(battle, "struck", "roll", unit=BLUE) == [4, 5]
    assert (red.sections[CT].rear_armor, balance_rolls(battle, RED), balance_rolls(battle, BLUE)) == (15, [], [])


def test_two_fists_may_strike_two_targets_at_no_penalty(tabletop):
    battle, _ = outnumbered(tabletop, {}, THERE, "0913")
    play_defaults_until(battle, "blow_target")
    play(battle, 1, "punch_left")
    assert offered(battle) == {"hold", 2}
    play(battle, 2)
    assert offered(battle) == {"hold", "punch_right"}
    play(battle, "punch_right")
    finish_round(battle)
    assert seen(battle, "struck", "target", "needed", unit=BLUE) == [(1, 5), (2, 5)]


def test_a_kick_is_the_only_blow_of_its_turn(tabletop):
    battle, _ = outnumbered(tabletop, {}, THERE, "0912")
    play_defaults_until(battle, "blow_target")
    play(battle, 1, "kick_left")
    assert (question(battle), battle.to_move) == ("blow_target", RED)


@pytest.mark.parametrize(("rolls", "kicker", "kicked"), [([HIT, 1, HIT], [], [5]), ([MISS, HIT], [5], [])])
def test_a_kick_unbalances_whoever_it_goes_against(tabletop, rolls, kicker, kicked):
    battle, _, _ = clinch(tabletop)
    strike(battle, "kick_left", *rolls)
    assert (balance_rolls(battle, BLUE), balance_rolls(battle, RED)) == (kicker, kicked)


def test_p53_example_a_kick_for_twenty_is_two_rolls_at_one(tabletop):
    battle, _, _ = clinch(tabletop, {"tons": 100})
    strike(battle, "kick_left", HIT, 1, HIT, HIT)
    assert balance_rolls(battle, RED) == [6, 6]


def test_a_mech_kicks_with_a_leg_that_it_loses_in_the_same_phase(tabletop):
    battle, blue, red = clinch(tabletop, {"tons": 100}, {"armor": 8})
    play_defaults_until(battle, "blow_target")
    script(battle, HIT, 1, two(3), 4, HIT, HIT, 1, two(7))
    play(battle, RED, "kick_left", BLUE, "kick_right")
    assert (red.sections[RL].destroyed, red.prone) == (True, True)
    assert blue.sections[LL].armor == 10


def test_misconception_a_small_cockpit_does_not_hinder_a_blow(tabletop):
    battle, blue, _ = clinch(tabletop)
    blue.cockpit = Cockpit.SMALL
    assert blow(battle, "punch_left", "needed") == 5


def test_a_warrior_in_the_torso_strikes_blind_without_the_heads_sensors(tabletop):
    battle, blue, _ = clinch(tabletop)
    blue.cockpit = Cockpit.TORSO_MOUNTED
    cripple(blue, HD, Part.SENSORS)
    assert blow(battle, "punch_left", "needed") == 5
    cripple(blue, HD, Part.SENSORS)
    assert blow(battle, "punch_left", "needed") == 9


@pytest.mark.parametrize(
    ("hex", "lame_hip", "kick"),
    [
        (THERE, None, (3, LA)),
        (THERE, RL, (3, LA)),
        (THERE, RA, None),
        ("0813", None, (4, LL)),
        ("0813", RA, (4, LL)),
        ("0813", RL, None),
        ("0913", None, None),
    ],
)
def test_a_quad_kicks_ahead_or_at_one_more_behind_with_both_hips_at_that_end(tabletop, hex, lame_hip, kick):
    battle, blue, _ = clinch(tabletop, {"quad": True}, {"hex": hex})
    if lame_hip:
        cripple(blue, lame_hip, Part.HIP)
    assert blow(battle, "kick_left", "needed", "limb") == kick
    assert (blow(battle, "punch_left"), blow(battle, "push")) == (None, None)


def test_p21_a_mech_with_cargo_can_only_kick(tabletop):
    battle, blue, _ = clinch(tabletop, HATCHET)
    blue.cargo_tons = 1
    assert (allowed(battle), blow(battle, "push")) == ({"kick_left", "kick_right"}, None)
