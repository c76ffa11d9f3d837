"""Whose turn it is, and how a battle ends ("Rounds", "Doomsday", "Per-unit Turn Order")."""

import pytest

from tests.core.frame_zero.tabletop import (
    BARE,
    BLUE,
    GREEN,
    RED,
    SOLDIER,
    begin,
    finish_turn,
    hex_of,
    idle,
    last_attack,
    move,
    order,
    scores,
    stay,
    strike,
    tabletop,
    units_that,
    use,
    walk,
    wear_down,
)
from tests.core.scripting import happened, offered, play, play_defaults_until, question, script

pytestmark = pytest.mark.usefixtures("interpreted")

PAIRS = ({"1005": SOLDIER, "1205": SOLDIER}, {"1010": SOLDIER, "1210": SOLDIER}, {"1015": SOLDIER, "1215": SOLDIER})
SINGLES = ({"1005": SOLDIER}, {"1010": SOLDIER}, {"1015": SOLDIER})
HIGH, LOW = "W1 W1 R6 R1 B2 G3 Y4", "W1 W1 R2 R1 B2 G3 Y4"


def choices(battle):
    assert question(battle) == "selection"
    return battle.to_move, offered(battle)


def acting(battle):
    return question(battle), battle.acting_unit


def test_each_side_in_order_of_score_takes_a_turn_or_passes_and_the_last_cannot_pass():
    battle = tabletop(*PAIRS, worth=(3, 7, 5))
    assert choices(battle) == (1, {RED, RED + 1, "pass"})
    play(battle, "pass")
    assert choices(battle) == (2, {GREEN, GREEN + 1, "pass"})
    play(battle, "pass")
    assert choices(battle) == (0, {BLUE, BLUE + 1})


def test_after_any_turn_tactical_order_starts_again_from_the_highest_score():
    battle = tabletop(*PAIRS)
    idle(battle, GREEN)
    assert choices(battle) == (0, {BLUE, BLUE + 1, "pass"})


def test_a_side_whose_frames_have_all_gone_has_to_pass():
    battle = tabletop(*PAIRS)
    idle(battle, BLUE, BLUE + 1)
    assert choices(battle) == (1, {RED, RED + 1, "pass"})


def test_a_side_cannot_pass_when_no_frame_is_left_to_go_after_it():
    battle = tabletop(*PAIRS, gone=dict.fromkeys((RED, RED + 1, GREEN, GREEN + 1), 0))
    assert choices(battle) == (0, {BLUE, BLUE + 1})


def test_a_pass_goes_over_a_side_with_nothing_left():
    battle = tabletop(*PAIRS, gone={RED: 0, RED + 1: 0})
    play(battle, "pass")
    assert choices(battle) == (2, {GREEN, GREEN + 1})


def test_tactical_order_changes_as_soon_as_the_scores_do():
    battle = tabletop(*PAIRS[:2], stations=(["0812"], []), worth=(6, 5))
    assert (scores(battle), order(battle)) == ([30, 25], [0, 1])
    walk(battle, RED, "0912")
    assert scores(battle) == [24, 30]
    assert choices(battle) == (1, {RED + 1, "pass"})


def test_sides_whose_scores_become_equal_keep_their_order():
    battle = tabletop(*PAIRS[:2], worth=(4, 5), gone={RED: 0})
    wear_down(battle, RED)
    strike(battle, [6])
    assert (scores(battle), order(battle)) == ([20, 20], [1, 0])


def test_an_attacked_frame_defends_then_the_attacker_finishes_and_then_the_defender():
    battle = tabletop(*PAIRS[:2])
    begin(battle, BLUE, LOW, RED, defense="B2")
    use(battle, "R2")
    assert (acting(battle), battle.to_move) == (("target", RED), 1)
    begin(battle, RED, LOW, BLUE, defense="B2")
    assert (last_attack(battle), acting(battle)) == ((2, 0, 2, 0), ("move", BLUE))
    stay(battle)
    assert acting(battle) == ("spot", BLUE)
    play(battle, "no_die")
    assert acting(battle) == ("move", RED)
    finish_turn(battle)
    assert choices(battle) == (0, {BLUE + 1, "pass"})
    play(battle, "pass")
    assert acting(battle) == ("target", RED + 1)


def test_combat_order_cascades_through_defenders_and_then_returns_to_tactical_order():
    battle = tabletop(*PAIRS)
    chain = [BLUE, RED, GREEN, RED + 1, BLUE + 1]
    begin(battle, BLUE, LOW, RED, defense="B2")
    for attacker, defender, next_target in zip(chain, chain[1:], [*chain[2:], RED], strict=False):
        assert acting(battle) == ("move", attacker)
        use(battle, "R2")
        begin(battle, defender, LOW, next_target, defense="B2")
        assert acting(battle) == ("move", attacker)
        finish_turn(battle)
    use(battle, "R2")
    assert (acting(battle), units_that(battle, "rolled")) == (("move", BLUE + 1), chain)
    finish_turn(battle)
    assert acting(battle) == ("target", GREEN + 1)


def test_a_defender_that_is_destroyed_never_resumes_its_turn():
    battle = tabletop(*PAIRS[:2])
    wear_down(battle, RED)
    begin(battle, BLUE, HIGH, RED, defense="B2")
    use(battle, "R6")
    begin(battle, RED, "W5 G8", BLUE)
    use(battle, "W5", 6)
    assert units_that(battle, "destroyed") == [RED]
    finish_turn(battle)
    assert choices(battle) == (0, {BLUE + 1, "pass"})
    assert units_that(battle, "moved") == units_that(battle, "spotted") == []


def test_a_defender_loses_its_attack_if_its_target_is_destroyed_meanwhile():
    battle = tabletop({"1005": SOLDIER, "1009": BARE}, {"1010": SOLDIER})
    wear_down(battle, BLUE + 1)
    begin(battle, BLUE, HIGH, RED, defense="B2")
    use(battle, "R6")
    begin(battle, RED, "W1 W1 B5 G3 Y4", BLUE + 1, "hand_to_hand")
    use(battle, "B5", 5)
    finish_turn(battle)
    assert (units_that(battle, "destroyed"), acting(battle)) == ([BLUE + 1], ("move", RED))
    move(battle, "1009", "G3")
    assert (units_that(battle, "forwent_attack"), acting(battle)) == ([RED], ("spot", RED))


def test_a_defender_may_find_that_its_attacker_has_moved_out_of_range():
    battle = tabletop({"1005": SOLDIER}, {"1013": "2Rd 1B"})
    begin(battle, BLUE, LOW, RED, defense="B2")
    use(battle, "R2")
    begin(battle, RED, "W1 W1 R6 R6 B2", BLUE, defense="B2")
    move(battle, "1002", "G3")
    move(battle, "1012", "W1")
    assert units_that(battle, "forwent_attack") == [RED]


def test_the_clock_starts_at_11_falls_by_one_a_round_and_by_one_for_each_side_that_wishes():
    battle = tabletop(*SINGLES, worth=(3, 7, 5))
    assert battle.state.doomsday == 11
    play_defaults_until(battle, "clock")
    for side, clock in ((1, 10), (2, 9), (0, 8)):
        assert (battle.to_move, battle.state.doomsday, offered(battle)) == (side, clock, {"pass", "count_down"})
        play(battle, "count_down")
    assert (battle.round, battle.state.doomsday) == (2, 7)


def test_a_battle_in_which_nobody_hurries_lasts_11_rounds():
    battle = tabletop(*SINGLES[:2], max_rounds=11, assist=True)
    while not battle.over:
        battle.step(battle.default_action())
    assert (battle.round, battle.cause, battle.truncated) == (11, "doomsday", False)


def test_the_battle_ends_as_soon_as_a_side_counts_the_clock_down_to_0():
    battle = tabletop(*SINGLES[:2], doomsday=2)
    play_defaults_until(battle, "clock")
    play(battle, "count_down")
    assert (battle.over, battle.cause, battle.returns) == (True, "doomsday", (1, -1))


def test_the_round_cap_truncates_a_battle_with_no_winner():
    battle = tabletop(*SINGLES[:2], max_rounds=1)
    play_defaults_until(battle, "clock")
    play(battle, "pass", "pass")
    assert (battle.truncated, battle.returns) == (True, (0, 0))


@pytest.mark.parametrize(
    ("worth", "returns", "winner"),
    [
        ((4, 6), (-1, 1), 1),
        ((5, 5), (0, 0), -1),
        ((3, 7, 5), (-0.5, 1, -0.5), 1),
        ((7, 3, 7), (0.5, -1, 0.5), -1),
        ((5, 5, 5), (0, 0, 0), -1),
    ],
)
def test_the_highest_score_at_doomsday_takes_all_and_a_tie_is_shared(worth, returns, winner):
    battle = tabletop(*SINGLES[: len(worth)], worth=worth, doomsday=1)
    idle(battle, *(BLUE, RED, GREEN)[: len(worth)])
    assert (battle.returns, happened(battle, "ended")[0]["winner"]) == (returns, winner)


def test_a_side_with_no_frames_left_can_still_win_on_its_stations():
    battle = tabletop(*SINGLES[:2], worth=(3, 7), gone={RED: 0}, doomsday=2)
    wear_down(battle, RED)
    strike(battle, [6])
    finish_turn(battle)
    assert (question(battle), battle.to_move, scores(battle)) == ("clock", 1, [12, 21])
    play(battle, "count_down")
    assert battle.returns == (-1, 1)


def test_defences_and_spots_are_tidied_away_and_every_frame_goes_again():
    battle = tabletop(*PAIRS[:2])
    begin(battle, BLUE, "W1 W1 B5 G3 Y4", defense="B5")
    move(battle, "1006", "G3")
    play(battle, RED, "die_1")
    play_defaults_until(battle, "clock")
    assert {(frame.turn.defense, frame.spot) for frame in battle.state.frames} == {(0, 0)}
    play(battle, "pass", "pass")
    assert (choices(battle), hex_of(battle, BLUE)) == ((0, {BLUE, BLUE + 1, "pass"}), "1006")


def per_unit(*rolls, blue=PAIRS[0], **settings):
    return tabletop(blue, PAIRS[1], turn_order="per_unit", rolls=rolls, **settings)


def turns_taken(battle):
    play_defaults_until(battle, "clock")
    return units_that(battle, "rolled")


def test_under_per_unit_order_frames_go_from_the_lowest_number_up_and_cannot_pass():
    battle = per_unit(20, 7, 1, 13)
    assert acting(battle) == ("target", RED)
    assert turns_taken(battle) == [RED, BLUE + 1, RED + 1, BLUE]


@pytest.mark.parametrize(("worth", "first"), [((7, 4), BLUE), ((4, 7), RED)])
def test_frames_on_the_same_number_go_in_tactical_order(worth, first):
    assert acting(per_unit(9, 15, 9, 15, worth=worth)) == ("target", first)


@pytest.mark.parametrize(
    ("choice", "turns"), [(BLUE, [BLUE, RED, BLUE + 1, RED + 1]), ("pass", [RED, BLUE + 1, BLUE, RED + 1])]
)
def test_an_underfitted_frame_has_two_numbers_and_one_turn_at_whichever_it_prefers(choice, turns):
    battle = per_unit(12, 2, 9, 5, 18, blue={"1005": "2Rd 1B 1G", "1205": SOLDIER})
    assert choices(battle) == (0, {BLUE, "pass"})
    play(battle, choice)
    assert turns_taken(battle) == turns


def test_an_underfitted_frame_that_rolls_a_double_has_no_later_number():
    assert acting(per_unit(2, 2, 9, 5, 18, blue={"1005": BARE, "1205": SOLDIER})) == ("target", BLUE)


def test_a_damaged_frame_is_not_underfitted_and_the_order_is_rolled_again_each_round():
    battle = per_unit(1, 2, 3, 4)
    wear_down(battle, BLUE)
    play_defaults_until(battle, "clock")
    script(battle, 8, 7, 6, 5)
    play(battle, "pass", "pass")
    assert [tuple(values.values()) for values in happened(battle, "rolled_order")[4:]] == [(n, 0) for n in (8, 7, 6, 5)]
    assert acting(battle) == ("target", RED + 1)


def test_combat_order_still_interrupts_per_unit_order():
    battle = per_unit(1, 2, 20, 3)
    begin(battle, BLUE, LOW, RED, defense="B2")
    use(battle, "R2")
    begin(battle, RED, "W1 W1 B6 G1 Y1", defense="B6")
    assert turns_taken(battle) == [BLUE, RED, BLUE + 1, RED + 1]


def test_turn_order_is_rolled_on_d20s():
    battle = per_unit(doomsday=40, assist=True)
    while not battle.over:
        battle.step(battle.default_action())
    assert {values["first"] for values in happened(battle, "rolled_order")} == set(range(1, 21))


def test_a_side_chooses_between_its_frames_that_have_the_same_number():
    assert choices(per_unit(5, 5, 9, 9)) == (0, {BLUE, BLUE + 1})


def test_the_round_cap_rises_with_the_clock_unless_it_is_set():
    assert tabletop(*PAIRS, doomsday=60).state.max_rounds == 60
    assert tabletop(*PAIRS, doomsday=60, max_rounds=40).state.max_rounds == 40
