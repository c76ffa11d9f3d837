"""Cover, the five charts, and what damage does ("Resolving Attacks")."""

import itertools

import pytest

from mechgym.core.frame_zero.cover import cover_of
from mechgym.core.frame_zero.terms import Chart, System
from tests.core.frame_zero.tabletop import (
    BARE,
    BLUE,
    GREEN,
    RED,
    SOLDIER,
    apart,
    begin,
    beside,
    destinations,
    dice_offered,
    finish_turn,
    ground,
    hex_of,
    hits_on,
    label,
    last_attack,
    last_chart,
    move,
    owner,
    scores,
    stay,
    strike,
    tabletop,
    take_losses,
    units_that,
    use,
    wall,
    wear_down,
    within,
)
from tests.core.scripting import happened, offered, play, play_defaults_until, question

pytestmark = pytest.mark.usefixtures("interpreted")

TARGET, BETWEEN = "1010", "1009"
FACES = range(1, 7)


def under_fire(attacker="1005", target=SOLDIER, others=(), **settings):
    return tabletop({attacker: "2Rd 2Ra"}, {TARGET: target, **dict(others)}, gone={RED: 0}, **settings)


def suffer(battle, damage, **how):
    strike(battle, damage, **how)
    take_losses(battle)
    return hits_on(battle, RED)


def cover_from(battle, attacker):
    cover = cover_of(battle.state, RED, battle.encode("hex", TARGET), battle.encode("hex", attacker))
    return None if cover.chart == Chart.NO_COVER else label(battle, cover.hex)


@pytest.mark.parametrize("face", FACES)
def test_hand_to_hand_hits_on_4_5_and_6_and_ignores_cover(face):
    battle = under_fire(BETWEEN, terrain=[wall(*beside(TARGET) - {BETWEEN})])
    assert suffer(battle, [face], range="hand_to_hand") == (face >= 4)
    assert (last_chart(battle), happened(battle, "broke_terrain")) == (1, [])


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize(("attacker", "range"), [("1005", "direct_fire"), ("1001", "artillery")])
def test_ranged_fire_in_the_open_hits_on_5_and_6(attacker, range, face):
    battle = under_fire(attacker)
    assert (suffer(battle, [face], range=range), last_chart(battle)) == (face >= 5, 2)


@pytest.mark.parametrize("face", FACES)
def test_behind_terrain_4_and_5_hit_the_cover_and_6_the_target(face):
    battle = under_fire(terrain=[wall(BETWEEN, pieces=20)])
    assert (suffer(battle, [face]), last_chart(battle)) == (face == 6, 3)
    assert ground(battle, BETWEEN).pieces == (14 if face in (4, 5) else 20)


@pytest.mark.parametrize("face", FACES)
def test_behind_a_frame_5_hits_that_frame_and_6_the_target(face):
    battle = under_fire(others={BETWEEN: SOLDIER})
    assert (suffer(battle, [face]), hits_on(battle, RED + 1), last_chart(battle)) == (face == 6, face == 5, 4)


@pytest.mark.parametrize("face", FACES)
def test_terrain_has_no_defence_or_cover_and_loses_6_pieces_on_4_5_and_6(face):
    battle = under_fire(terrain=[wall("1008", "1007", pieces=20)])
    strike(battle, [face], "1008")
    assert (last_attack(battle), last_chart(battle)) == ((1, 0, 0, 1), 5)
    assert (ground(battle, "1008").pieces, ground(battle, "1007").pieces) == (14 if face >= 4 else 20, 20)


@pytest.mark.parametrize(
    ("pieces", "damage", "left", "hits"),
    [
        (6, [5], 0, 0),
        (6, [5, 5], 0, 1),
        (6, [5, 4], 0, 1),
        (6, [4, 4], 0, 0),
        (6, [4, 4, 5, 5, 6], 0, 3),
        (7, [5, 5], 0, 0),
        (12, [4, 5, 5, 6], 0, 2),
        (13, [4, 5, 6], 1, 1),
    ],
)
def test_cover_takes_its_damage_first_and_the_5s_that_are_left_blow_through(pieces, damage, left, hits):
    battle = under_fire(terrain=[wall(BETWEEN, pieces=pieces)])
    assert (suffer(battle, damage), ground(battle, BETWEEN).pieces) == (hits, left)
    assert cover_from(battle, "1005") == (BETWEEN if left else None)


def test_ruined_terrain_can_be_walked_on_and_no_longer_named():
    battle = under_fire(terrain=[wall("1006", pieces=12)])
    strike(battle, [4, 6], "1006", "hand_to_hand")
    assert "1006" in destinations(battle)
    play_defaults_until(battle, "clock")
    play(battle, "pass", "pass", BLUE)
    assert offered(battle) == {"no_target", RED}


@pytest.mark.parametrize(("damage", "hits"), [([5, 5], 0), ([5, 5, 5], 1), ([6, 5, 5, 5, 5, 4], 3)])
def test_the_5s_that_are_left_blow_through_a_covering_frame_that_is_destroyed(damage, hits):
    battle = under_fire(others={BETWEEN: BARE})
    assert suffer(battle, damage) == hits
    assert units_that(battle, "destroyed") == [RED + 1]
    assert [event.unit for event in battle.events() if event.kind.startswith("lost")][:2] == [RED + 1] * 2


def test_a_frame_with_two_defensive_systems_covers_without_harm():
    battle = under_fire(others={BETWEEN: "2B"})
    assert (suffer(battle, [5, 5, 5, 6]), hits_on(battle, RED + 1)) == (1, 0)


def test_an_attacker_can_hit_its_own_frame_when_that_is_the_cover():
    battle = tabletop({"1005": SOLDIER, BETWEEN: SOLDIER}, {TARGET: SOLDIER}, gone={RED: 0})
    strike(battle, [5])
    assert (question(battle), battle.to_move, battle.acting_unit) == ("loss", 0, BLUE + 1)


@pytest.mark.parametrize("cover", sorted(beside(TARGET)))
def test_cover_is_a_neighbour_of_the_defender_that_is_nearer_to_the_attacker(cover):
    battle = under_fire(terrain=[wall(cover)])
    attackers = within(7, TARGET) - {TARGET, cover}
    covered = {hex for hex in attackers if cover_from(battle, hex) == cover}
    assert covered == {hex for hex in attackers if apart(hex, cover) < apart(hex, TARGET)}


@pytest.mark.parametrize(
    "position",
    [
        {"terrain": [wall("1008", "1007", "1006", bricks=30)]},
        {"terrain": [wall(BETWEEN, bricks=2)]},
        {"terrain": [wall("1011")]},
        {"stations": ([], [BETWEEN])},
        {"others": {"1008": SOLDIER}},
    ],
)
def test_there_is_no_line_of_sight_and_low_walls_and_stations_are_no_cover(position):
    battle = under_fire(**position)
    assert (suffer(battle, [5]), last_chart(battle)) == (1, 2)


COVERS = ("safe frame", "foe's frame", "big wall", "small wall", "own frame")


@pytest.mark.parametrize(("first", "second"), list(itertools.permutations(COVERS, 2)))
def test_of_two_kinds_of_cover_the_defender_has_the_better(first, second):
    hex_of_kind = {first: BETWEEN, second: "1110"}
    friends = {hex: "2B" * (kind == "safe frame") or "1B" for kind, hex in hex_of_kind.items() if kind in COVERS[::4]}
    foes = {hex: "1B" for kind, hex in hex_of_kind.items() if kind == "foe's frame"}
    walls = [wall(hex, pieces=30 if "big" in kind else 6) for kind, hex in hex_of_kind.items() if "wall" in kind]
    battle = tabletop({"1207": SOLDIER, **foes}, {TARGET: SOLDIER, **friends}, terrain=walls)
    assert cover_from(battle, "1207") == hex_of_kind[min(first, second, key=COVERS.index)]


def test_cover_is_judged_from_where_the_attack_is_made():
    battle = tabletop({"1007": SOLDIER}, {TARGET: SOLDIER}, terrain=[wall(BETWEEN)], gone={RED: 0})
    begin(battle, BLUE, "W1 W1 R1 R1 B1 G6 Y1", RED, defense="B1")
    move(battle, "1012", "G6")
    use(battle, "R1", 1)
    assert last_chart(battle) == Chart.NO_COVER


def test_the_owner_chooses_each_system_that_is_lost():
    battle = under_fire(target="2B 2Rh 1Y")
    strike(battle, [5, 6])
    assert (battle.to_move, offered(battle)) == (1, {"lose_defense", "lose_hand_weapon", "lose_comms"})
    play(battle, "lose_comms")
    assert offered(battle) == {"lose_defense", "lose_hand_weapon"}
    play(battle, "lose_defense")
    assert [values["system"] for values in happened(battle, "lost_system")] == [System.COMMS, System.DEFENSE]
    assert battle.to_move == 0


@pytest.mark.parametrize(("hits", "whites"), [(4, 2), (5, 1), (6, 0)])
def test_white_dice_go_after_the_last_system_and_the_second_destroys_the_frame(hits, whites):
    battle = under_fire()
    assert (suffer(battle, [6] * hits), battle.state.frames[RED].whites) == (hits, whites)
    assert (hex_of(battle, RED), scores(battle)[1]) == ((TARGET, 16) if whites else (None, 12))


def test_rockets_and_the_green_d8_cannot_be_lost_and_damage_beyond_the_last_is_wasted():
    battle = under_fire(target="3Rd8")
    assert (suffer(battle, [6] * 5), units_that(battle, "destroyed")) == (2, [RED])
    assert TARGET in {label(battle, hex) for hex, site in enumerate(battle.state.table.ground) if site.frame < 0}


@pytest.mark.parametrize(
    ("dice", "loss", "roll"),
    [
        ("2Rd & d8 1B", "lose_direct_weapon", "W1 W1 R1 R1 B1"),
        ("2Rd 2B", "lose_defense", "W1 W1 R1 R1 B1"),
        ("2Rd 1G", "lose_movement", "W1 W1 R1 R1"),
        ("3Rd 1Rh", "lose_hand_direct_weapon", "W1 W1 R1 R1"),
        ("3Rd 1Rh", "lose_direct_weapon", "W1 W1 R1"),
    ],
)
def test_a_lost_system_gives_no_dice_in_later_turns(dice, loss, roll):
    battle = under_fire(target=dice, split_range=True)
    strike(battle, [6])
    play(battle, loss)
    play_defaults_until(battle, "clock")
    play(battle, "pass", "pass")
    begin(battle, RED, roll, BLUE)
    assert question(battle) == "defense"


def hurt_while_defending(dice, roll, *losses, **settings):
    battle = tabletop({"1005": SOLDIER}, {TARGET: dice}, **settings)
    begin(battle, BLUE, f"W1 W1 R{len(losses) + 1} R1 B6 G1 Y1", RED, defense="B6")
    use(battle, f"R{len(losses) + 1}")
    begin(battle, RED, roll, BLUE)
    use(battle, "B1", *[6] * len(losses))
    play(battle, *losses)
    finish_turn(battle)
    return battle


def test_dice_that_are_already_rolled_stay_though_their_systems_are_lost():
    battle = hurt_while_defending(SOLDIER, "W1 W1 R5 R2 B1 G4 Y3", "lose_defense", "lose_direct_weapon", "lose_comms")
    assert battle.state.frames[RED].turn.defense == 1
    use(battle, "R5")
    assert last_attack(battle) == (5, 0, 6, 0)
    move(battle, "1006", "G4")
    play(battle, BLUE)
    assert "Y3" in dice_offered(battle)


def test_passing_through_cover_follows_the_systems_that_are_left():
    battle = hurt_while_defending(SOLDIER, "W1 W1 R1 R1 B1 G2 Y1", "lose_movement", terrain=[wall("1011")])
    assert destinations(battle) == within(2, TARGET) - {"1011", "1012"}


def test_spotting_follows_the_systems_that_are_left():
    battle = hurt_while_defending(SOLDIER, "W1 W1 R1 R1 B1 G2 Y6", "lose_comms", terrain=[wall("1006")])
    stay(battle)
    use(battle, "no_die")
    assert question(battle) == "clock"


def test_a_frame_beside_a_station_may_give_ground_away_from_it_in_place_of_one_damage():
    battle = under_fire(stations=([], [BETWEEN]), terrain=[wall("1111")])
    strike(battle, [6, 6])
    assert destinations(battle) == {"1011", "0911"}
    play(battle, "1011")
    take_losses(battle)
    assert (hex_of(battle, RED), hits_on(battle, RED), owner(battle, BETWEEN)) == ("1011", 1, 1)


def test_a_frame_that_is_not_beside_a_station_cannot_give_ground():
    battle = under_fire(stations=([], ["1008"]))
    strike(battle, [6])
    assert (question(battle), destinations(battle)) == ("loss", set())


def test_giving_ground_can_save_a_frames_last_white_die():
    battle = under_fire(stations=([], [BETWEEN]))
    wear_down(battle, RED)
    strike(battle, [6])
    assert offered(battle) == {"lose_white_die", "1011", "0911", "1111"}


def test_ground_is_given_once_an_attack_and_may_be_given_again_to_the_next():
    blue = {"1005": SOLDIER, "1205": SOLDIER}
    battle = tabletop(blue, {TARGET: SOLDIER}, stations=([], [BETWEEN, "1012"]), gone={RED: 0})
    strike(battle, [6, 6])
    play(battle, "1011")
    assert (question(battle), destinations(battle)) == ("loss", set())
    take_losses(battle)
    finish_turn(battle)
    strike(battle, [6], unit=BLUE + 1)
    assert destinations(battle) == {TARGET, "0911", "1111"}


def test_a_covering_frame_may_give_ground_too():
    battle = tabletop({"1005": SOLDIER}, {TARGET: SOLDIER}, {BETWEEN: BARE}, stations=([], [], ["0909"]), gone={RED: 0})
    strike(battle, [5])
    assert (battle.acting_unit, destinations(battle)) == (GREEN, {"1109", "1110"})
