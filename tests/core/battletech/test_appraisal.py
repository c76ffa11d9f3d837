"""The summaries of firepower and toughness that previews and bots read."""

import pytest

from mechgym.core.battletech.foresight.appraisal import firepower_at, protection, toughness
from mechgym.core.battletech.terms import Direction, Part
from tests.core.battletech.duels import CT, LT, alone, cripple, hit, loaded, mounted, new_phase

ROUNDING = 0.15  # each weapon's share is rounded down to a 16th
SHELLS = ["Ammo AC/20"]


@pytest.mark.parametrize(("distance", "ways"), [(3, 26), (6, 15), (9, 6), (10, 0)])
def test_firepower_is_damage_times_the_chance_to_hit(tabletop, distance, ways):
    _, mech = alone(tabletop, left_torso=["Medium Laser"] * 2, right_torso=["Medium Laser (R)"])
    assert firepower_at(mech, distance, 6) == pytest.approx(10 * ways / 36, abs=ROUNDING)


def test_firepower_counts_only_the_share_of_its_weapons_that_it_can_cool(tabletop):
    _, mech = alone(tabletop, sinks=12, left_torso=mounted("PPC", "PPC", "PPC"))
    assert firepower_at(mech, 5, 2) == pytest.approx(12 + 3, abs=ROUNDING)


@pytest.mark.parametrize("part", [Part.WEAPON, Part.AMMUNITION])
def test_firepower_goes_with_the_weapon_or_its_last_bin(tabletop, part):
    _, mech = alone(tabletop, left_torso=loaded("AC/10"))
    assert firepower_at(mech, 3, 2) == 10
    cripple(mech, LT, part)
    new_phase(mech)
    assert (firepower_at(mech, 3, 2), mech.appraisal.has_spare_ammunition) == (0, part == Part.WEAPON)


def test_a_hit_from_behind_weakens_only_the_back(tabletop):
    battle, mech = alone(tabletop)
    front, (left, full) = toughness(mech, Direction.FRONT), protection(mech)
    hit(battle, CT, 15, rear=True)
    new_phase(mech)
    assert toughness(mech, Direction.REAR) < toughness(mech, Direction.FRONT) == front
    assert protection(mech) == (left - 15, full)


@pytest.mark.parametrize(
    "builds",
    [
        [{"left_torso": SHELLS + case} for case in ([], ["CASE"], ["CASE II"])] + [{}],
        [{"lines": {"structure": kind}} for kind in ("Composite", "Standard", "Reinforced")],
        [{"lines": {"armor": kind}} for kind in ("Standard", "Ferro-Lamellor", "Hardened")],
    ],
)
def test_toughness_ranks_builds_from_the_frailest(tabletop, builds):
    found = [toughness(alone(tabletop, **build)[1], Direction.FRONT) for build in builds]
    assert found == sorted(set(found))
