"""Death from above (pp. 36-37)."""

import pytest

from mechgym.core.battletech.damage.warrior import doom
from mechgym.core.battletech.terms import Direction, Fate, Hazard, Part
from tests.core.battletech.brawls import (
    HIT,
    MISS,
    declare_ram,
    falls,
    field,
    hexes_of,
    hits_on,
    piloting,
    play_on,
    ram,
    rams,
)
from tests.core.battletech.duels import BLUE, CT, HOME, LA, LL, LT, RA, RED, RL, RT, ahead, cripple, new_phase, seen
from tests.core.battletech.manoeuvres import FAIL, PASS, beside, jets, ring
from tests.core.battletech.tabletop import offered, play, question, two

UNDER, TARGET, BEHIND = ahead(2), ahead(3), ahead(4)
LASER = {"center_torso": ["Medium Laser"]}
TALONS = {"left_leg": ["Talons"] * 2, "right_leg": ["Talons"] * 2}


def leap(tabletop, blue=None, red=None, jump=3, distance=3, **settings):
    return field(tabletop, jets(jump) | (blue or {}), red, distance=distance, **settings)


def leaps(battle):
    return {way for way in rams(battle) if way.startswith("jump")}


@pytest.mark.parametrize(
    ("build", "dealt", "taken"),
    [
        ({"tons": 35}, [5, 5, 1], [5, 2]),
        ({"tons": 40}, [5, 5, 2], [5, 3]),
        ({"tons": 90}, [5, 5, 5, 5, 5, 2], [5, 5, 5, 3]),
        ({"tons": 35} | TALONS, [5, 5, 5, 2], [5, 2]),
        ({"tons": 35, "lines": {"myomer": "Triple-Strength"}}, [5, 5, 1], [5, 2]),
    ],
)
def test_p37_examples_the_damage_of_a_death_from_above(tabletop, build, dealt, taken):
    battle, blue, _ = leap(tabletop, build)
    blue.heat = 9
    ram(battle, "jump_n", HIT, [2, 3, 4, 5, 1, 2][: len(dealt)], [1, 4, 1, 4][: len(taken)], PASS, PASS, PASS)
    assert seen(battle, "hit", "location", "damage", unit=RED) == list(
        zip([LT, CT, RT, RA, LA, LT], dealt, strict=False)
    )
    assert seen(battle, "hit", "location", "damage", unit=BLUE) == list(zip([RL, LL] * 2, taken, strict=False))


def test_a_hit_takes_the_hex_and_calls_for_rolls_at_two_and_four(tabletop):
    battle, _, _ = leap(tabletop, {"piloting": 3}, {"piloting": 4}, hexes={TARGET: "woods:2"})
    ram(battle, "jump_n", HIT)
    assert (seen(battle, "struck", "needed"), hexes_of(battle)) == ([3 + 3 - 1], [TARGET, BEHIND])
    assert (piloting(battle, RED), piloting(battle, BLUE)) == ([(Hazard.DISPLACED, 6)], [(Hazard.BATTERED, 7)])


def test_a_failed_roll_after_a_hit_is_a_fall_of_no_levels(tabletop):
    battle, _, _ = leap(tabletop)
    ram(battle, "jump_n", HIT, [3] * 5, FAIL)
    assert falls(battle, RED) == falls(battle, BLUE) == [(0, 5)]


def test_an_actuator_that_the_impact_breaks_calls_for_one_roll(tabletop):
    battle, blue, _ = leap(tabletop, {"tons": 25, "armor": 4})
    ram(battle, "jump_n", HIT, [3, 3], 1, two(8), 4, PASS, PASS, PASS, PASS)
    assert (blue.sections[RL].hobbles, piloting(battle, BLUE)) == (1, [(Hazard.BATTERED, 5 + 4 + 1)] * 2)


def test_landing_on_a_leg_that_was_already_damaged_calls_for_its_roll_too(tabletop):
    battle, blue, _ = leap(tabletop)
    cripple(blue, LL, Part.FOOT)
    new_phase(blue)
    ram(battle, "jump_n", HIT, [3] * 5, PASS, PASS, PASS)
    assert piloting(battle, BLUE) == [(Hazard.BATTERED, 5 + 4 + 1)] * 2


@pytest.mark.parametrize(("jump", "ways"), [(4, set()), (5, {"jump_n"})])
def test_p37_example_a_mech_on_a_level_3_hill_takes_5_jumping_mp_but_costs_1(tabletop, jump, ways):
    battle, blue, _ = leap(tabletop, jump=jump, distance=1, hexes={ahead(1): 3}, red=LASER)
    assert leaps(battle) == ways
    if ways:
        declare_ram(battle, "jump_n")
        assert blue.turn.mp_spent == 1


@pytest.mark.parametrize(
    ("build", "ground"),
    [(jets(2), 0), (jets(3), "water:2"), (jets(0) | dict.fromkeys(("left_leg", "right_leg"), ["Jump Booster"] * 2), 0)],
)
def test_no_leap_reaches_too_far_or_under_water_or_is_made_with_boosters(tabletop, build, ground):
    lines = {"jump mp": 3} if "left_leg" in build else None
    battle, _, _ = leap(tabletop, build | {"lines": lines}, hexes={TARGET: ground})
    assert (UNDER in offered(battle), leaps(battle)) == (True, set())


def test_a_path_between_two_hexes_leaves_the_choice_to_the_attacker(tabletop):
    """From behind its left shoulder or from dead astern, it strikes the side that faces its start."""
    battle, _, _ = leap(tabletop, red={"hex": beside(HOME, "N", "N", "NE"), "facing": "N"})
    assert leaps(battle) == {"jump_n", "jump_ne"}
    ram(battle, "jump_ne", HIT, [3] * 3)
    assert (seen(battle, "hit", "rear", unit=RED)[0], hexes_of(battle)[RED]) == (True, beside(UNDER, "NE", "NE"))


def test_p37_example_the_jumper_is_fired_at_from_the_next_hex_and_cannot_be_struck(tabletop):
    """Gunnery 4, and 1 each for three hexes and for the jump. The woods below it hide nothing."""
    battle, blue, _ = leap(tabletop, LASER, LASER, jump=4, distance=4, hexes={ahead(3): "woods:2", ahead(4): 1})
    ram(battle, "jump_n", MISS, MISS, until="target")
    assert (battle.acting_unit, hexes_of(battle)[BLUE], blue.aloft_level) == (RED, ahead(3), 1 + 2)
    play(battle, BLUE)
    assert (seen(battle, "fired", "needed", "target"), question(battle)) == ([(6, BLUE)], "give_way")


def test_a_jumper_leaves_the_hex_below_it_free(tabletop):
    blues = [tabletop.mech(HOME, "N", walk=1, **jets(3)), tabletop.mech(beside(UNDER, "SE"), "NW", walk=1)]
    battle = tabletop.battle(blues, tabletop.mech(TARGET, "S", walk=1), first=1)
    play(battle, TARGET, "stand_still", 0, 2)
    assert (battle.acting_unit, UNDER in offered(battle)) == (1, True)


def test_a_prone_target_is_struck_on_the_rear_column_of_the_full_table(tabletop):
    battle, _, red = leap(tabletop, red=LASER)
    ram(battle, "jump_n", HIT, two(7), two(5), two(8), until="target")
    red.prone = True
    play_on(battle)
    assert seen(battle, "struck", "needed") == [5 + 3 - 2]
    assert seen(battle, "hit", "location", "rear", unit=RED) == [(CT, True), (RL, False), (LT, True)]


def test_after_a_miss_the_target_steps_anywhere_and_the_attacker_falls_on_its_back(tabletop):
    occupied, cliff = beside(TARGET, "NE"), beside(TARGET, "NW")
    battle, _, _ = leap(tabletop, others=[{"hex": occupied, "facing": "NE"}], hexes={cliff: 3})
    ram(battle, "jump_n", MISS, until="give_way")
    assert (battle.acting_unit, offered(battle)) == (RED, set(ring(TARGET)) - {cliff})
    play(battle, occupied)
    assert (hexes_of(battle), piloting(battle, RED)) == ([TARGET, occupied, beside(occupied, "NE")], [])
    assert seen(battle, "fell", "levels", "damage", "direction", unit=BLUE) == [(2, 15, Direction.REAR)]


def test_a_failed_roll_in_the_weapon_phase_is_a_miss(tabletop):
    battle, blue, _ = leap(tabletop, red=LASER)
    ram(battle, "jump_n", FAIL, HIT, until="target")
    blue.phase.rolls_due = 1
    play_on(battle)
    assert (hits_on(battle, RED), falls(battle, BLUE), hexes_of(battle)[BLUE]) == ([], [(2, 15)], TARGET)


@pytest.mark.parametrize(("ground", "fallen"), [(0, []), ("water:1", [(1, 5)])])
def test_the_attacker_still_lands_if_its_target_is_destroyed_first(tabletop, ground, fallen):
    battle, _, red = leap(tabletop, red=LASER, others=[{"hex": "0101"}], hexes={TARGET: ground})
    ram(battle, "jump_n", FAIL, until="target")
    doom(red, Fate.ENGINE)
    play_on(battle)
    assert (hexes_of(battle)[BLUE], seen(battle, "struck", "roll"), falls(battle, BLUE)) == (TARGET, [], fallen)


def test_a_target_that_is_knocked_off_a_cliff_makes_no_roll(tabletop):
    battle, _, _ = leap(tabletop, {"tons": 20}, hexes={BEHIND: -2})
    ram(battle, "jump_n", HIT)
    assert (falls(battle, RED), piloting(battle, RED)) == ([(2, 15)], [])


@pytest.mark.parametrize(("cliffs", "ways"), [(["N"], ["NE", "NW"]), (["N", "NE", "NW"], ["SE", "SW"])])
def test_a_target_with_a_cliff_behind_it_goes_as_nearly_straight_as_it_can(tabletop, cliffs, ways):
    battle, _, _ = leap(tabletop, hexes={beside(TARGET, way): 3 for way in cliffs})
    ram(battle, "jump_n", HIT, until="give_way")
    assert (battle.acting_unit, offered(battle)) == (RED, {beside(TARGET, way) for way in ways})
    play(battle, beside(TARGET, ways[0]))
    assert (hexes_of(battle), piloting(battle, RED)) == ([TARGET, beside(TARGET, ways[0])], [(Hazard.DISPLACED, 7)])


@pytest.mark.parametrize(("roll", "fates"), [(HIT, [Fate.ALIVE, Fate.CRUSHED]), (MISS, [Fate.CRUSHED, Fate.ALIVE])])
def test_p37_example_in_a_pit_only_one_of_them_survives(tabletop, roll, fates):
    battle, _, _ = leap(tabletop, hexes=dict.fromkeys(ring(TARGET), 3))
    ram(battle, "jump_n", roll)
    assert [mech.fate for mech in battle.state.mechs] == fates
