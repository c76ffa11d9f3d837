"""Dusk, night and searchlights (pp. 62, 64)."""

import pytest

from mechgym.core.battletech.landscape.light import darkness_around
from mechgym.core.battletech.landscape.terms import Searchlight
from tests.core.battletech.duels import CT, LA, RT, duel, hit, mounted, needs
from tests.core.battletech.firefights import answer, at, finish_turn, firefight, is_asked, number
from tests.core.battletech.manoeuvres import HOME, PASS, ring
from tests.core.battletech.observing import of_hex, of_units
from tests.core.battletech.outdoors import go, hexes_showing, in_lane
from tests.core.battletech.tabletop import board_text, happened, offered, play, script, two

pytestmark = pytest.mark.usefixtures("interpreted")

NIGHT = {"light": "moonless"}
LASER = {"right_torso": mounted("Medium Laser")}


def switch_on(_, mech):
    mech.searchlight = Searchlight.ON


def patrol(tabletop, *reds, hexes=None, **settings):
    """Blue has a laser and a searchlight."""
    battle = firefight(tabletop, [at(HOME, "Large Laser")], map(at, reds), hexes, weather=NIGHT, **settings)
    switch_on(battle, battle.state.mechs[0])
    return battle


def darkness(battle):
    """On each 'Mech."""
    return [round(value) for value in of_units(battle, "darkness")]


@pytest.mark.parametrize(
    ("light", "by_heat"),
    [
        ("dusk", {0: (1, 0), 24: (1, 0), 25: (0, 0), 50: (0, 0)}),
        ("full_moon", {0: (2, 0), 19: (2, 0), 20: (1, 0), 39: (1, 0), 40: (0, 0), 60: (0, 0)}),
        ("moonless", {0: (3, 1), 14: (3, 1), 15: (2, 0), 30: (1, 0), 45: (0, 0), 60: (0, 0)}),
    ],
)
def test_darkness_hinders_fire_and_blows_less_against_a_hot_target(tabletop, light, by_heat):
    battle, _, red = duel(tabletop, LASER, weather={"light": light})
    for heat, expected in by_heat.items():
        red.heat = heat
        assert (needs(battle) - 4, darkness_around(battle.state.board, red, red.hex, True)) == expected


def test_a_kick_on_a_moonless_night_is_one_harder(tabletop):
    battle, _, _ = duel(tabletop, distance=1, weather=NIGHT)
    answer(battle, "blow_target", 1)
    script(battle, PASS)
    play(battle, "kick_left")
    finish_turn(battle)
    assert [struck["needed"] for struck in happened(battle, "struck", 0)] == [5 - 2 + 1]


def test_a_side_can_be_given_searchlights(tabletop):
    blue, red = tabletop.mech(HOME, "N", walk=1), tabletop.mech("0809", "S", walk=1)
    sides = [{"units": [blue], "searchlights": True}, {"units": [red]}]
    battle = tabletop.battle(blue, red, sides=sides, weather=NIGHT)
    assert [mech.searchlight for mech in battle.state.mechs] == [Searchlight.ON, Searchlight.NONE]


def test_a_searchlight_spares_the_mp_of_night_but_not_of_fog(tabletop):
    battle, mech = in_lane(tabletop, 0, 0, weather=NIGHT | {"fog": "light"}, prepare=switch_on)
    go(battle, "0811", "walk_n")
    assert mech.turn.mp_spent == 2


@pytest.mark.parametrize(
    ("setting", "shut_down", "modifier"),
    [(Searchlight.ON, False, 0), (Searchlight.OFF, False, 3), (Searchlight.ON, True, 3)],
)
def test_a_searchlight_shows_its_bearer_while_it_shines(tabletop, setting, shut_down, modifier):
    battle, _, red = duel(tabletop, LASER, weather=NIGHT)
    red.searchlight, red.shut_down = setting, shut_down
    assert darkness(battle)[1] == modifier


def test_a_beam_lights_its_target_and_those_on_the_way_for_one_turn(tabletop):
    battle = patrol(tabletop, "0808", "0810", "0806", "0910")
    answer(battle, "beam", 1)
    assert (darkness(battle), number(battle)) == ([0, 0, 0, 3, 3], 4)
    finish_turn(battle)
    assert darkness(battle) == [0, 3, 3, 3, 3]


def test_a_beam_is_two_levels_high(tabletop):
    battle = patrol(tabletop, "0806", "0810", "0809", hexes={HOME: 3, "0806": 3, "0810": 1, "0809": 2})
    answer(battle, "beam", 1)
    assert darkness(battle) == [0, 0, 3, 0]


def test_a_beam_needs_sight_of_a_target_in_the_forward_arc(tabletop):
    battle = patrol(tabletop, "1010", "0815", "0808", hexes={"0810": 4})
    assert is_asked(battle, "beam")
    assert offered(battle) == {1, "decline"}


def test_a_beam_reaches_30_hexes(tabletop, tmp_path):
    (tmp_path / "long.board").write_text(board_text(width=2, height=32))
    blue = tabletop.mech("0132", "N", walk=1)
    reds = [tabletop.mech(hex, "S", walk=1) for hex in ("0102", "0101")]
    battle = tabletop.battle(blue, reds, board=str(tmp_path / "long.board"), weather=NIGHT, assist=False)
    switch_on(battle, battle.state.mechs[0])
    assert is_asked(battle, "beam")
    assert offered(battle) == {1, "decline"}


def test_assist_lights_the_nearest_enemy_that_is_in_the_dark(tabletop):
    battle = patrol(tabletop, "0806", "1010", "0711", assist=True)
    switch_on(battle, battle.state.mechs[3])
    assert is_asked(battle, "target")
    assert happened(battle, "lit_up", 0) == [{"target": 2}]


@pytest.mark.parametrize(
    ("location", "rear", "dice", "left"),
    [
        (CT, False, [two(6)], Searchlight.ON),
        (CT, False, [two(7)], Searchlight.NONE),
        (RT, True, [two(7)], Searchlight.NONE),
        (LA, False, [], Searchlight.ON),
    ],
)
def test_a_hit_on_a_torso_breaks_a_searchlight_on_seven(tabletop, location, rear, dice, left):
    battle, mech, _ = duel(tabletop, weather=NIGHT)
    switch_on(battle, mech)
    hit(battle, location, 1, *dice, rear=rear)
    assert mech.searchlight == left


def test_a_searchlight_is_switched_in_the_end_phase(tabletop):
    battle = patrol(tabletop, "0101")
    for expected in (Searchlight.OFF, Searchlight.ON):
        answer(battle, "searchlight", "confirm")
        assert battle.state.mechs[0].searchlight == expected
        finish_turn(battle)


def test_a_fire_lights_its_hex_and_those_around(tabletop):
    battle = firefight(tabletop, [at(HOME)], map(at, ("0505", "0506", "0507")), {"0505": "fire:1"}, weather=NIGHT)
    assert darkness(battle) == [3, 0, 0, 3]
    assert hexes_showing(battle, "lit") == set(ring("0505"))
    assert [of_hex(battle, hex, "lit") for hex in ("0505", "0506", "0507")] == [1, 1, 0]
