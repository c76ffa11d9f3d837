"""Clearing woods and jungle (p. 61)."""

import pytest

from mechgym.core.battletech.landscape.devastation import blast_ground, fell_trees, take_toll, terrain_factor
from tests.core.battletech.duels import duel, mounted, needs
from tests.core.battletech.firefights import at, finish_turn, firefight, is_asked
from tests.core.battletech.manoeuvres import CHEST, HOME, PASS
from tests.core.battletech.marches import hexes_offered
from tests.core.battletech.observing import of_hex
from tests.core.battletech.outdoors import finish_attacks, fire_on, go, grounds_shown, index_of, shoot
from tests.core.battletech.tabletop import happened, play, script

pytestmark = pytest.mark.usefixtures("interpreted")

GROVE = "0810"


def grove(tabletop, ground, **more):
    hexes = {GROVE: ground} | more.pop("hexes", {})
    return duel(tabletop, hexes=hexes, optional_rules=["clearing_woods"], **more)[0]


def left_of(battle):
    return terrain_factor(battle.state.board, index_of(GROVE))


def after(battle, damage):
    fell_trees(battle.state, index_of(GROVE), damage)
    take_toll(battle.state)
    return grounds_shown(battle, GROVE), left_of(battle)


def test_example_heavy_woods_stand_35_points_and_are_thinned_by_6_more(tabletop):
    battle = grove(tabletop, "woods:2")
    assert [after(battle, 35), after(battle, 6)] == [({"heavy woods"}, 55), ({"light woods"}, 49)]


@pytest.mark.parametrize(
    ("ground", "steps"),
    [
        ("woods:2", [(40, "heavy woods", 50), (1, "light woods", 49), (48, "light woods", 1), (1, "rough", 0)]),
        ("jungle:2", [(40, "heavy jungle", 60), (1, "light jungle", 59), (58, "light jungle", 1), (1, "rough", 0)]),
        ("woods:1", [(0, "light woods", 50), (50, "rough", 0), (100, "rough", 0)]),
        ("jungle:1", [(0, "light jungle", 60), (60, "rough", 0)]),
        ("woods:2", [(90, "rough", 0)]),
    ],
)
def test_terrain_factor_and_conversion_table(tabletop, ground, steps):
    battle = grove(tabletop, ground)
    assert [after(battle, damage) for damage, _, _ in steps] == [({name}, left) for _, name, left in steps]


def test_an_area_effect_does_double_damage_undeclared(tabletop):
    battle = grove(tabletop, "woods:2")
    blast_ground(battle.state, index_of(GROVE), 15)
    assert left_of(battle) == 90 - 30


@pytest.mark.parametrize(
    ("items", "damage"),
    [
        (["Large Laser"], 8),
        (["SRM 6", "Ammo SRM 6"], 12),
        (["SRM 6", "Ammo SRM 6 Inferno"], 24),
        (["AC/10", "Ammo AC/10 Flechette"], 20),
    ],
)
def test_a_hex_is_an_immobile_target_that_every_projectile_strikes(tabletop, items, damage):
    battle = fire_on(tabletop, {GROVE: "woods:2"}, *items)
    shoot(battle, GROVE, "demolish")
    finish_attacks(battle)
    assert [fired["needed"] for fired in happened(battle, "fired", 0)] == [4 - 4]
    assert (left_of(battle), happened(battle, "cluster_roll")) == (90 - damage, [])


def test_fire_at_a_mech_does_nothing_to_its_woods(tabletop):
    battle = fire_on(tabletop, {GROVE: "woods:1"}, "Large Laser", red=GROVE)
    script(battle, PASS, CHEST)
    play(battle, 1)
    finish_attacks(battle)
    assert (len(happened(battle, "hit", 1)), left_of(battle)) == (1, 50)


def test_woods_that_would_have_partial_cover_cannot_be_cleared(tabletop):
    battle = fire_on(tabletop, {"0809": "woods:1", "0810": 1, "1010": "woods:1"}, "Large Laser")
    assert hexes_offered(battle) == {"1010"}


def test_assist_offers_only_the_woods_that_an_enemy_stands_in(tabletop):
    hexes = {GROVE: "woods:1", "1010": "woods:1"}
    blue = [at(HOME, "Large Laser")]
    battle = firefight(tabletop, blue, [at(GROVE)], hexes, optional_rules=["clearing_woods"], assist=True)
    assert is_asked(battle, "target")
    assert hexes_offered(battle) == {GROVE}


def test_cleared_jungle_is_rough_to_sight_to_movement_and_to_an_observer(tabletop):
    blue = {"right_torso": mounted("Medium Laser"), "walk": 4}
    battle = grove(tabletop, "jungle:2", blue=blue, hexes={"0811": "woods:1"})
    features = ("woods", "jungle", "rough", "terrain_factor")
    assert needs(battle) > 12
    assert [of_hex(battle, GROVE, name) for name in features] == pytest.approx([2, 1, 0, 100])
    after(battle, 100)
    assert needs(battle) == 4 + 1
    assert [of_hex(battle, GROVE, name) for name in features] == [0, 0, 1, 0]
    finish_turn(battle)
    assert is_asked(battle, "destination")
    go(battle, GROVE, "walk_n")
    assert (battle.state.mechs[0].turn.mp_spent, happened(battle, "piloting_roll")) == (2 + 2, [])
