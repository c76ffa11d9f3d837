"""Line of sight, intervening terrain and partial cover (pp. 22-26)."""

import itertools
import random
from fractions import Fraction

import pytest

from mechgym import InputError
from mechgym.battletech import sight
from mechgym.core.battletech.fire.sight import Sightline, look_at
from tests.core.battletech.manoeuvres import HOME, board, labels, lane
from tests.core.battletech.tabletop import happened, offered, play, play_defaults_until, question

pytestmark = pytest.mark.usefixtures("interpreted")

LIGHT, HEAVY, WATER = "woods:1", "woods:2", "water:1"
BLOCKED, COVER = "blocked", "cover"
LASER = {"right_torso": ["Medium Laser"], "walk": 1}


def along(*grounds):
    """What the 'Mech on the first ground sees of the one on the last: its modifier, and whether it has cover."""
    seen = sight(board(lane(*grounds)), HOME, f"08{13 - len(grounds):02}")
    return (seen.terrain_modifier, seen.partial_cover) if seen.visible else BLOCKED


@pytest.mark.parametrize(
    ("grounds", "expected"),
    [
        pytest.param((0, 0, 2, 0, 0), BLOCKED, id="as high as both"),
        pytest.param((0, 0, 1, 0, 0), (0, False), id="lower than both"),
        pytest.param((1, 0, 2, 0, 0), (0, False), id="lower than the attacker"),
        pytest.param((0, 0, 2, 0, 1), (0, False), id="lower than the target"),
        pytest.param((0, 2, 0, 0, 9), BLOCKED, id="as high as the attacker, and beside it"),
        pytest.param((9, 0, 0, 2, 0), BLOCKED, id="as high as the target, and beside it"),
        pytest.param((0, 0, 0, 2, 1), (1, True), id="as high as the attacker, but beside the target"),
        pytest.param((-2, -2, 0, -2, -2), BLOCKED, id="between sinkholes"),
        pytest.param((0, 9), (0, False), id="adjacent"),
        pytest.param((0, "rubble:1", "rough:1", "water:3", 0), (0, False), id="flat terrain"),
        pytest.param((0, 0, (2, "water:2"), 0, 0), BLOCKED, id="water at the level of its surface"),
    ],
)
def test_which_hills_intervene(grounds, expected):
    assert along(*grounds) == expected


@pytest.mark.parametrize(
    ("grounds", "modifier"),
    [
        ((0, LIGHT, 0), 1),
        ((0, HEAVY, 0), 2),
        ((0, LIGHT, LIGHT, 0), 2),
        ((0, LIGHT, LIGHT, LIGHT, 0), None),
        ((0, HEAVY, 0, HEAVY, 0), None),
        ((0, LIGHT), 1),
        ((0, HEAVY, HEAVY), 4),
        ((HEAVY, 0, 0), 0),
        pytest.param((1, 0, HEAVY, HEAVY, 0, 0), 0, id="over the treetops"),
        pytest.param((1, 0, HEAVY, HEAVY, 0), 2, id="treetops beside the target"),
        pytest.param((1, 0, (1, LIGHT), 0, 0), 1, id="trees on a hill"),
        pytest.param((0, 0, (-1, HEAVY), 0, 0), 0, id="trees in a hollow"),
    ],
)
def test_woods_add_their_points_and_three_points_block(grounds, modifier):
    assert along(*grounds) == (BLOCKED if modifier is None else (modifier, False))


def test_misconception_the_woods_that_a_mech_stands_in_do_not_intervene():
    assert along(0, LIGHT, LIGHT, LIGHT) == (3, False)
    assert along(LIGHT, LIGHT, LIGHT, 0) == (2, False)


# The book's diagram is lost, so each line from Hex A is laid out as its text describes it.
@pytest.mark.parametrize(
    ("grounds", "expected"),
    [
        pytest.param((0, LIGHT, 0, HEAVY, 0), BLOCKED, id="hex B"),
        pytest.param((0, LIGHT, LIGHT, HEAVY, 0), BLOCKED, id="hex C"),
        pytest.param((0, LIGHT, LIGHT, LIGHT, (1, LIGHT), 0, 1), (2, False), id="hex D"),
        pytest.param((0, 0, 0, 4, (3, WATER)), BLOCKED, id="hex E"),
    ],
)
def test_p23_line_of_sight_diagram(grounds, expected):
    assert along(*grounds) == expected


@pytest.mark.parametrize(
    ("grounds", "has_cover"),
    [
        pytest.param((0, 0, 1, 0), True, id="p26 from the same level"),
        pytest.param((0, 0, 2, 1), True, id="p26 from below"),
        pytest.param((1, 0, 1, 0), False, id="p26 from above"),
        pytest.param((1, 0, 0, 0, 0, 0, 0, 0, 1, 0), False, id="from above, however far"),
        pytest.param((0, 1, 0, 0), False, id="not beside the target"),
        pytest.param((0, 0, 0, 1), False, id="on the hill itself"),
        pytest.param((0, 0, WATER), True, id="in water"),
        pytest.param((0, WATER), True, id="in water, adjacent"),
        pytest.param((3, 0, 0, WATER), True, id="in water, from above"),
        pytest.param((WATER, 0, 0, 0), False, id="only the attacker in water"),
    ],
)
def test_partial_cover_adds_one(grounds, has_cover):
    assert along(*grounds) == (int(has_cover), has_cover)


def test_a_hill_off_the_line_gives_no_cover():
    assert not sight(board({"0709": 1, "0909": 1, "0807": 1}), HOME, "0808").partial_cover


def test_a_mech_in_water_stands_a_level_lower():
    assert along(0, 0, 1, WATER) == BLOCKED


@pytest.mark.parametrize("grounds", [(0, "water:2"), ("water:2", 0), (5, 0, 0, "water:3")])
def test_no_line_joins_a_submerged_mech_to_one_on_land(grounds):
    assert along(*grounds) == BLOCKED


def looking(tabletop, grounds, prone):
    target = f"08{13 - len(grounds):02}"
    battle = tabletop.battle(tabletop.mech(HOME, "N", walk=1), tabletop.mech(target, "S", walk=1), lane(*grounds))
    battle.state.mechs[1].prone = prone
    there, back = Sightline(), Sightline()
    look_at(battle.state, 0, 1, there)
    look_at(battle.state, 1, 0, back)
    assert there.visible == back.visible
    return there


@pytest.mark.parametrize("grounds", [(0, 0, 1, 0), (5, 0, 1, 0), (0, WATER), (0, 0, WATER)])
def test_what_covers_a_standing_mech_hides_a_prone_one(tabletop, grounds):
    assert [looking(tabletop, grounds, prone).visible for prone in (False, True)] == [True, False]


def test_a_prone_mech_is_seen_over_a_low_hill_that_is_not_beside_it(tabletop):
    assert looking(tabletop, (0, 0, 1, 0, 0), prone=True).visible


def test_a_prone_mech_has_no_partial_cover(tabletop):
    seen = looking(tabletop, (-1, -1, 0, 0), prone=True)
    assert (seen.visible, seen.cover) == (True, False)


def test_mechs_in_between_do_not_matter(tabletop):
    blue = [tabletop.mech(HOME, "N", **LASER), tabletop.mech("0811", "N", walk=1)]
    battle = tabletop.battle(blue, [tabletop.mech(hex, "S", walk=1) for hex in ("0810", "0809")])
    play_defaults_until(battle, "target")
    play(battle, 3)
    play_defaults_until(battle, "destination")
    assert [shot["needed"] for shot in happened(battle, "fired")] == [4]


# The line from HOME to 1012 runs due east, with 0912 on its left and 0913 on its right.
@pytest.mark.parametrize("sides", [("0912", "0913"), ("0913", "0912")])
@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        (2, 0, (False, False, 0)),
        (LIGHT, 0, (True, False, 1)),
        (LIGHT, LIGHT, (True, False, 1)),
        (HEAVY, 1, (True, False, 2)),
        (LIGHT, 1, (True, True, 1)),
    ],
)
def test_a_divided_line_takes_the_one_side_that_suits_the_target(sides, one, other, expected):
    seen = sight(board(dict(zip(sides, (one, other), strict=True))), HOME, "1012")
    assert (seen.visible, seen.partial_cover, seen.terrain_modifier) == expected


def test_ruling_a_divided_line_keeps_to_one_side_all_the_way():
    assert sight(board({"0912": HEAVY, "1113": HEAVY}), HOME, "1212").terrain_modifier == 2


def across(tabletop, hexes, **settings):
    return tabletop.battle(tabletop.mech(HOME, "NE", **LASER), tabletop.mech("1212", "NW", **LASER), hexes, **settings)


def needed_by_each(battle):
    return [happened(battle, "fired", unit)[0]["needed"] for unit in (0, 1)]


@pytest.mark.parametrize(("first", "expected"), [(0, [7, 6]), (1, [6, 7])])
def test_p26_on_a_divided_line_only_the_first_target_picks_its_cover(tabletop, first, expected):
    battle = across(tabletop, {"0912": 1, "1113": 1}, first=first)
    play_defaults_until(battle, "target")
    play(battle, 1 - first, first)
    assert needed_by_each(battle) == expected


@pytest.mark.parametrize(("choice", "needed"), [("line_left", 7), ("line_right", 6)])
def test_the_target_is_asked_once_and_its_choice_holds_both_ways(tabletop, choice, needed):
    battle = across(tabletop, {"0912": LIGHT}, assist=False)
    play_defaults_until(battle, "line")
    assert (battle.to_move, offered(battle)) == (1, {"line_left", "line_right"})
    play(battle, choice, "straight", 1, "straight", 0)
    assert needed_by_each(battle) == [needed, needed]


def test_the_choice_is_made_afresh_next_turn(tabletop):
    battle = across(tabletop, {"0912": LIGHT}, assist=False)
    play_defaults_until(battle, "line")
    play(battle, "line_right")
    play_defaults_until(battle, "line")
    assert (battle.round, question(battle)) == (2, "line")


def centre(label):
    """In units that put every corner of a hex on whole numbers."""
    column, row = int(label[:2]), int(label[2:])
    return 3 * column, 2 * row + (column % 2 == 0)


def meets(start, end, hex):
    """Whether the segment between two centres shares a point with a hex, its outline included."""
    (x, y), (end_x, end_y), (hex_x, hex_y) = centre(start), centre(end), centre(hex)
    low, high = Fraction(0), Fraction(1)
    for across_by, down_by, limit in ((0, 1, 1), (1, 1, 2), (1, -1, 2)):
        offset = across_by * (x - hex_x) + down_by * (y - hex_y)
        slope = across_by * (end_x - x) + down_by * (end_y - y)
        if slope == 0:
            if abs(offset) > limit:
                return False
        else:
            enters, leaves = sorted((Fraction(-limit - offset, slope), Fraction(limit - offset, slope)))
            low, high = max(low, enters), min(high, leaves)
    return low <= high


@pytest.mark.parametrize("tower", ["0606", "0706"])
def test_a_hex_is_on_the_line_if_the_line_so_much_as_touches_it(tower):
    drawn, others = board({tower: 5}, 12, 11), [hex for hex in labels(12, 11) if hex != tower]
    for start, end in itertools.combinations(others, 2):
        assert sight(drawn, start, end).visible != meets(start, end, tower), (start, end)


def test_misconception_sight_is_always_mutual():
    chance, hexes = random.Random(0), labels(8, 8)
    grounds = {hex: (chance.choice([0, 0, 1, 2]), chance.choice(["", "", "", LIGHT, HEAVY, WATER])) for hex in hexes}
    drawn = board(grounds, 8, 8)
    visible = {pair for pair in itertools.permutations(hexes, 2) if sight(drawn, *pair).visible}
    assert visible == {(end, start) for start, end in visible}
    assert 0 < len(visible) < 64 * 63


@pytest.mark.parametrize(("target", "complaint"), [(HOME, "both stand"), ("0818", "off the board"), ("x", "label")])
def test_sight_refuses_bad_hexes(target, complaint):
    with pytest.raises(InputError, match=complaint):
        sight(board(), HOME, target)


def test_sight_refuses_what_is_not_a_board():
    with pytest.raises(InputError, match="load_board"):
        sight("map.board", HOME, "0101")
