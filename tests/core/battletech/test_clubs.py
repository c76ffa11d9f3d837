"""Finding a club and swinging it (p. 36)."""

import pytest

from mechgym.core.battletech.damage.criticals import blow_off, lose_location
from mechgym.core.battletech.terms import Club, HitTable, Part, Posture
from tests.core.battletech.brawls import HIT, MISS, THERE, blow, clinch, hits_on, play_on, strike
from tests.core.battletech.duels import BLUE, HOME, LA, LT, RA, RED, cripple, duel, new_phase, seen
from tests.core.battletech.tabletop import offered, play, script, two

FULL, PUNCH, KICK, _ = HitTable
LASER = {"center_torso": ["Medium Laser"]}


def with_club(tabletop, blue=None, red=None, club=Club.LIMB, **settings):
    battle, mech, other = clinch(tabletop, blue, red, **settings)
    mech.club = club
    return battle, mech, other


@pytest.mark.parametrize(
    ("build", "parts", "swing"),
    [
        ({}, [], (4, 11)),
        ({}, [(LA, Part.UPPER_ARM)], (6, 11)),
        ({}, [(LA, Part.UPPER_ARM), (RA, Part.LOWER_ARM)], (8, 11)),
        ({}, [(LA, Part.HAND)], None),
        ({}, [(RA, Part.SHOULDER)], None),
        ({"actuators": 3}, [], None),
        ({"actuators": 3, "left_arm": ["Claws"] * 4, "right_arm": ["Claws"] * 4}, [], (6, 11)),
        ({"left_arm": ["AES"] * 2}, [], (4, 11)),
        ({"left_arm": ["AES"] * 2, "right_arm": ["AES"] * 2}, [], (3, 11)),
        ({"lines": {"myomer": "Triple-Strength"}}, [], (4, 22)),
    ],
)
def test_what_a_hot_55_ton_mech_needs_and_does_with_a_club(tabletop, build, parts, swing):
    battle, blue, _ = with_club(tabletop, build | {"tons": 55})
    blue.heat = 9
    for location, part in parts:
        cripple(blue, location, part)
    assert blow(battle, "club") == swing


def test_a_club_must_be_held_in_arms_that_have_not_fired(tabletop):
    battle, blue, _ = clinch(tabletop)
    assert blow(battle, "club") is None
    blue.club, blue.turn.fired_from = Club.LIMB, 1 << LA
    assert blow(battle, "club") is None


def test_a_club_reaches_only_the_torsos_forward_arc(tabletop):
    battle, blue, _ = with_club(tabletop, red={"hex": "0913"})
    assert blow(battle, "club") is None
    blue.turn.posture = Posture.TWIST_RIGHT
    assert blow(battle, "club") == (4, 10)


@pytest.mark.parametrize(
    ("levels", "prone", "table"),
    [(0, False, FULL), (1, False, KICK), (-1, False, PUNCH), (0, True, FULL), (1, True, FULL), (-1, True, None)],
)
def test_a_club_on_the_different_levels_table(tabletop, levels, prone, table):
    battle, _, red = with_club(tabletop, hexes={THERE: levels})
    red.prone = prone
    assert blow(battle, "club", "table") == table


@pytest.mark.parametrize(
    ("club", "roll", "hits", "left"),
    [(Club.TREE, HIT, [10], Club.NONE), (Club.TREE, MISS, [], Club.TREE), (Club.GIRDER, HIT, [10], Club.GIRDER)],
)
def test_only_a_tree_is_used_up_and_only_by_a_hit(tabletop, club, roll, hits, left):
    battle, blue, _ = with_club(tabletop, club=club)
    strike(battle, "club", roll)
    assert (hits_on(battle, RED), blue.club) == (hits, left)


@pytest.mark.parametrize(("option", "left"), [("kick_left", Club.LIMB), ("punch_both", Club.NONE), ("push", Club.NONE)])
def test_a_club_is_dropped_for_an_attack_that_needs_the_hands(tabletop, option, left):
    battle, blue, _ = with_club(tabletop)
    strike(battle, option)
    assert blue.club == left


def test_uprooting_a_tree_takes_the_place_of_every_attack(tabletop):
    battle, blue, _ = clinch(tabletop, LASER, hexes={HOME: "woods:1"}, assist=False)
    play_on(battle, "posture")
    play(battle, "find_club")
    while battle.round == 1:
        assert battle.acting_unit != BLUE or RED not in offered(battle)
        battle.step(battle.default_action())
    assert blue.club == Club.TREE


@pytest.mark.parametrize(("rubble", "needed"), [(2, 7), (3, 6), (4, 5)])
@pytest.mark.parametrize(("short_by", "club"), [(0, Club.GIRDER), (1, Club.NONE)])
def test_a_girder_takes_a_roll_by_the_kind_of_building(tabletop, rubble, needed, short_by, club):
    battle, blue, _ = clinch(tabletop, hexes={HOME: f"rubble:{rubble}"}, assist=False)
    play_on(battle, "posture")
    script(battle, two(needed - short_by))
    play(battle, "find_club")
    assert (seen(battle, "searched", "needed"), blue.club) == ([needed], club)


@pytest.mark.parametrize(("ground", "build"), [(0, {}), ("rubble:1", {}), ("woods:1", {"actuators": 3})])
def test_no_club_is_offered_where_none_lies_or_to_a_mech_without_hands(tabletop, ground, build):
    battle, _, _ = clinch(tabletop, LASER | build, hexes={HOME: ground}, assist=False)
    play_on(battle, "posture")
    assert (battle.acting_unit, "find_club" in offered(battle)) == (BLUE, False)


@pytest.mark.parametrize(("lose", "location"), [(blow_off, LA), (lose_location, LT)])
def test_a_limb_that_comes_off_lies_in_its_hex_until_it_is_picked_up(tabletop, lose, location):
    battle, blue, red = duel(tabletop, distance=5)
    red_hex, red.hex = red.hex, blue.hex
    lose(battle.state, RED, location)
    red.hex = red_hex
    new_phase(red)
    assert battle.state.board.terrain[blue.hex].limbs == 1
    play_on(battle)
    assert (blue.club, battle.state.board.terrain[blue.hex].limbs) == (Club.LIMB, 0)


@pytest.mark.parametrize(("distance", "club"), [(1, Club.NONE), (2, Club.TREE)])
def test_assist_picks_up_a_club_only_when_it_gives_up_no_attack(tabletop, distance, club):
    battle, blue, _ = duel(tabletop, distance=distance, hexes={HOME: "woods:1"})
    play_on(battle)
    assert blue.club == club
