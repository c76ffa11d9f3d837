"""Brushing off iNarc pods (p. 105)."""

import pytest

from mechgym.core.battletech.designs.hardware import Munition
from mechgym.core.battletech.gear import refresh_pods
from mechgym.core.battletech.terms import Part
from tests.core.battletech.brawls import HATCHET, HIT, MISS, await_blow, falls, hits_on, strike
from tests.core.battletech.duels import BLUE, CT, HOME, LA, cripple, duel, new_phase, seen
from tests.core.battletech.tabletop import offered, play, question


def tagged(tabletop, *munitions, blue=None, **settings):
    battle, mech, _ = duel(tabletop, blue, **settings)
    for munition in munitions or [Munition.HAYWIRE_POD]:
        mech.sections[CT].pods[munition - Munition.HOMING_POD] += 1
    refresh_pods(mech)
    return battle, mech


def test_each_success_takes_off_one_pod_the_worst_first(tabletop):
    battle, mech = tagged(tabletop, Munition.NEMESIS_POD, Munition.HAYWIRE_POD, Munition.ECM_POD)
    strike(battle, "punch_both", HIT, HIT, target=BLUE)
    assert seen(battle, "pod_removed", "munition") == [Munition.HAYWIRE_POD, Munition.ECM_POD]
    assert (mech.pods, hits_on(battle, BLUE)) == (1 << Munition.NEMESIS_POD, [])


def test_a_second_attempt_is_made_even_after_a_success_and_a_failure_is_a_punch(tabletop):
    battle, mech = tagged(tabletop)
    strike(battle, "punch_both", HIT, MISS, 1, target=BLUE)
    assert (mech.pods, seen(battle, "hit", "location", "damage"), falls(battle, BLUE)) == (0, [(LA, 5)], [])


def test_a_failure_under_water_does_half(tabletop):
    battle, mech = tagged(tabletop, hexes={HOME: "water:2"})
    strike(battle, "punch_left", MISS, 1, target=BLUE)
    assert (mech.pods, hits_on(battle, BLUE)) == (1 << Munition.HAYWIRE_POD, [2])


@pytest.mark.parametrize(("location", "parts", "needed"), [(LA, [], 9), (LA, [Part.HAND], 10), (CT, [Part.GYRO], 12)])
def test_it_is_a_piloting_roll_at_four_with_a_punchs_modifiers(tabletop, location, parts, needed):
    battle, mech = tagged(tabletop)
    cripple(mech, location, *parts)
    new_phase(mech)
    strike(battle, "punch_left", HIT, target=BLUE)
    assert seen(battle, "struck", "needed") == [needed]


def test_an_arm_with_a_physical_weapon_cannot_brush(tabletop):
    battle, _ = tagged(tabletop, blue=HATCHET)
    await_blow(battle)
    play(battle, BLUE)
    assert (question(battle), offered(battle)) == ("blow", {"hold", "punch_left"})


def test_an_arm_that_has_fired_cannot_brush(tabletop):
    battle, mech = tagged(tabletop)
    await_blow(battle)
    mech.turn.fired_from = 1 << LA
    play(battle, BLUE)
    assert offered(battle) == {"hold", "punch_right"}


def test_a_standard_narc_pod_stays_on(tabletop):
    battle, _ = tagged(tabletop, Munition.HOMING_POD)
    with pytest.raises(AssertionError, match="never asked"):
        await_blow(battle)
