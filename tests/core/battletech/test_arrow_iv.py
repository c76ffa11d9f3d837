"""Arrow IV homing missiles (pp. 97-98)."""

import pytest

from mechgym.core.battletech.designs.hardware import Munition
from mechgym.core.battletech.terrain import put_mech
from tests.core.battletech.duels import CT, seen
from tests.core.battletech.firefights import answer, at, attach, finish_turn, firefight, is_asked, slots, without_sinks
from tests.core.battletech.tabletop import happened, offered, play, script, two

SCOUT, LAUNCHER, TARGET = range(3)
HIT = STANDS = two(12)
# From the launcher, these are 17 and 18 hexes away.
NEAR, FAR = "0303", "0302"


def launcher(hex, *items):
    return at(hex, "Clan Arrow IV", left_torso=slots("Clan Ammo Arrow IV Homing", *items))


def barrage(tabletop, hex=NEAR, hexes=None, scout="0305", **build):
    """A hill hides everything from the launcher."""
    hills = dict.fromkeys(("0816", "0717"), 5)
    blues = [at(scout, "TAG"), launcher("0817")]
    return firefight(tabletop, blues, [at(hex, **build)], hills | (hexes or {}))


def designate(battle, target=TARGET, unit=SCOUT):
    assert is_asked(battle, "designation", unit)
    script(battle, HIT)
    play(battle, target)


def launch(battle, *rolls):
    assert is_asked(battle, "weapon_target", LAUNCHER)
    script(battle, *rolls)
    play(battle, TARGET)
    finish_turn(battle)


@pytest.mark.parametrize(("roll", "damage"), [(4, 20), (3, 5)])
def test_within_17_hexes_it_arrives_at_once_and_hits_on_a_4(tabletop, roll, damage):
    battle = barrage(tabletop)
    firer = without_sinks(battle, LAUNCHER)
    designate(battle)
    launch(battle, two(roll), two(7), STANDS)
    assert seen(battle, "hit", "location", "damage") == [(CT, damage)]
    assert (firer.bins[0].shots, firer.heat) == (4, 10)


def test_ruling_within_17_hexes_it_is_offered_only_against_a_designated_target(tabletop):
    battle = barrage(tabletop)
    assert is_asked(battle, "weapon_target", LAUNCHER)
    assert TARGET not in offered(battle)


@pytest.mark.parametrize(("is_designated", "arrivals", "losses"), [(True, 1, 0), (False, 0, 1)])
def test_from_farther_off_it_needs_a_designation_in_the_next_turn(tabletop, is_designated, arrivals, losses):
    battle = barrage(tabletop, FAR)
    designate(battle)
    launch(battle)
    assert not happened(battle, "homed_in") + happened(battle, "missile_lost")
    if is_designated:
        designate(battle)
    finish_turn(battle, 2)
    assert (len(happened(battle, "homed_in")), len(happened(battle, "missile_lost"))) == (arrivals, losses)


@pytest.mark.parametrize(("row", "arrives"), [(10, True), (11, False)])
def test_it_finds_a_target_within_8_hexes_of_where_it_was_sent(tabletop, row, arrives):
    battle = barrage(tabletop, FAR, scout="0313")
    launch(battle)
    assert is_asked(battle, "designation", SCOUT)
    put_mech(battle.state.board, battle.state.mechs[TARGET], (row - 1) * 16 + 2)
    designate(battle)
    finish_turn(battle, 2)
    assert bool(happened(battle, "homed_in")) == arrives


def test_the_firer_chooses_among_designated_targets_and_may_designate_for_itself(tabletop):
    battle = firefight(tabletop, [at("0810", "TAG"), launcher("0812", "TAG")], [at("0806"), at("0807")])
    designate(battle, 2)
    designate(battle, 3, LAUNCHER)
    answer(battle, "weapon_target", 2, unit=LAUNCHER)
    assert is_asked(battle, "homing", None)
    assert (battle.to_move, offered(battle)) == (0, {2, 3})
    play(battle, 3)
    assert seen(battle, "homed_in", "target") == [3]


def test_it_strikes_the_side_that_faces_the_firer_and_no_anti_missile_system_meets_it(tabletop):
    system = {"center_torso": ["Anti-Missile System (R)", "Ammo Anti-Missile System"]}
    battle = barrage(tabletop, facing="N", armor=30, **system)
    designate(battle)
    launch(battle, HIT, two(7), STANDS)
    assert (seen(battle, "hit", "damage", "rear"), happened(battle, "intercepted")) == ([(20, True)], [])


@pytest.mark.parametrize(("roll", "damage"), [(4, []), (3, [5])])
def test_water_covers_the_legs_from_the_missile_but_not_from_its_blast(tabletop, roll, damage):
    battle = barrage(tabletop, hexes={NEAR: "water:1"})
    designate(battle)
    launch(battle, two(roll), two(9), two(4))
    assert seen(battle, "hit", "damage") == damage


@pytest.mark.parametrize(
    ("scout", "rolls", "victim"), [("0304", [3], SCOUT), ("0304", [4], TARGET), ("0305", [], TARGET)]
)
def test_a_nemesis_pod_beside_the_target_draws_it_on_a_1_to_3(tabletop, scout, rolls, victim):
    battle = barrage(tabletop, scout=scout)
    attach(battle, SCOUT, Munition.NEMESIS_POD)
    designate(battle)
    launch(battle, *rolls, [1, 3], two(7), STANDS)
    assert seen(battle, "hit", "damage", unit=victim) == [20]
