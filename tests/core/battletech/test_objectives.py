"""Holding a zone, breaking through and destroying a building, and the scenario keys of the special case rules."""

import re

import pytest

from mechgym import InputError
from mechgym.core.battletech.special.terms import Absence
from tests.core.battletech.firefights import at, finish_turn, is_asked
from tests.core.battletech.observing import of_context, of_hex
from tests.core.battletech.special_cases import HIDDEN, order, prepared, support, unprepared
from tests.core.battletech.tabletop import offered, play

ZONE, RIM, OUTSIDE, FAR_OFF = "0808", "0810", "0811", "0101"
HOLD = {"goal": "hold", "hex": ZONE, "turns": 2}
SHED = "building:1;bldg_elev:1;bldg_cf:5;bldg_basement_type:1"


def outcome(battle, turns):
    """The cause, the winner and the turn, if it ends within so many."""
    finish_turn(battle, turns)
    winner = battle.returns.index(1) if 1 in battle.returns else None
    return (battle.cause, winner, battle.round) if battle.over else None


@pytest.mark.parametrize(
    ("blue", "red", "expected"),
    [
        (RIM, FAR_OFF, ("zone_held", 0, 2)),
        (OUTSIDE, ZONE, ("zone_held", 1, 2)),
        (OUTSIDE, FAR_OFF, None),
        (RIM, ZONE, None),
    ],
)
def test_a_side_scores_each_turn_that_it_is_alone_in_the_zone(tabletop, blue, red, expected):
    assert outcome(prepared(tabletop, [at(blue)], [at(red)], objective=HOLD), 3) == expected


def test_the_turns_need_not_follow_one_another(tabletop):
    battle = prepared(tabletop, [at(RIM, facing="S")], [at(FAR_OFF)], objective=HOLD)
    finish_turn(battle)
    order(battle, "destination", OUTSIDE, "walk_s", unit=0)
    finish_turn(battle, 2)
    order(battle, "destination", RIM, "walk_s", unit=0)
    assert outcome(battle, 3) == ("zone_held", 0, 3)


def test_a_hidden_mech_neither_holds_nor_contests_the_zone(tabletop):
    battle = prepared(tabletop, [at(RIM)], [at(ZONE, keys=HIDDEN)], {ZONE: "woods:1"}, objective=HOLD)
    assert outcome(battle, 2) == ("zone_held", 0, 2)


@pytest.mark.parametrize("state", ["is_withdrawing", "is_abandoned"])
def test_nor_does_one_that_is_withdrawing_or_abandoned(tabletop, state):
    battle = prepared(tabletop, [at(RIM)], [at(ZONE), at(FAR_OFF)], objective=HOLD | {"turns": 1})
    battle.state.mechs[1].shut_down, battle.state.mechs[1].heat = True, 40
    setattr(battle.state.mechs[1], state, True)
    assert outcome(battle, 1) == ("zone_held", 0, 1)


@pytest.mark.parametrize(("blue", "winner"), [(RIM, 0), (OUTSIDE, None)])
def test_at_the_deadline_the_higher_score_wins(tabletop, blue, winner):
    battle = prepared(tabletop, [at(blue)], [at(FAR_OFF)], objective=HOLD | {"turns": 5, "deadline": 2})
    assert outcome(battle, 2) == ("deadline", winner, 2)


def test_the_zone_and_the_progress_are_observed(tabletop):
    battle = prepared(tabletop, [at(RIM)], [at(FAR_OFF)], objective=HOLD | {"deadline": 9})
    finish_turn(battle)
    assert [of_hex(battle, hex, "objective") for hex in (RIM, OUTSIDE)] == [1, 0]
    assert [of_context(battle, "own_progress", side) for side in (0, 1)] == [0.5, 0]
    assert of_context(battle, "turns_left") == pytest.approx(7)


def raid(tabletop, *hexes, **keys):
    objective = {"goal": "break_through"} | keys
    return prepared(tabletop, [at(hex) for hex in hexes], [at("1517")], objective=objective)


@pytest.mark.parametrize(
    ("hexes", "keys", "is_won"),
    [(["0101", "0808"], {}, True), (["0101", "0808", "0809"], {}, False), (["0101", "0808"], {"mechs": 2}, False)],
)
def test_half_of_the_attackers_must_leave_by_the_far_edge_unless_a_number_is_given(tabletop, hexes, keys, is_won):
    battle = raid(tabletop, *hexes, **keys)
    play(battle, 0, "leave")
    assert outcome(battle, 1) == (("broke_through", 0, 1) if is_won else None)
    assert battle.stats()[0]["alive"]


def test_the_last_attacker_wins_by_leaving(tabletop):
    battle = raid(tabletop, "0101")
    play(battle, "leave")
    assert outcome(battle, 1) == ("broke_through", 0, 1)


def test_nobody_else_leaves_and_not_by_another_edge(tabletop):
    battle = raid(tabletop, "0117")
    assert "leave" not in offered(battle)
    assert is_asked(battle, "destination", 1)
    assert "leave" not in offered(battle)


def test_the_line_holds_once_too_few_attackers_are_left(tabletop):
    battle = raid(tabletop, "0808", "0809", mechs=2)
    battle.state.mechs[1].is_abandoned = True
    assert outcome(battle, 1) == ("line_held", 1, 1)


def test_at_the_deadline_the_defenders_win(tabletop):
    assert outcome(raid(tabletop, "0808", deadline=2), 2) == ("deadline", 1, 2)


def test_the_attackers_win_once_every_hex_of_the_building_is_down(tabletop):
    hexes = dict.fromkeys(("0809", "0808", "0807", "0105"), SHED)
    blues, objective = [at(OUTSIDE, "Medium Laser")], {"goal": "destroy", "hex": "0808"}
    battle = prepared(tabletop, blues, [at(FAR_OFF)], hexes, objective=objective)
    order(battle, "target", "0809")
    assert outcome(battle, 1) is None
    assert of_context(battle, "own_progress", 0) == pytest.approx(1 / 3)
    order(battle, "target", "0808")
    assert outcome(battle, 2) == ("demolished", 0, 2)


def test_without_a_hex_it_is_the_building_nearest_the_middle(tabletop):
    battle = prepared(tabletop, [at(OUTSIDE)], [at(FAR_OFF)], {"0909": SHED, "0105": SHED}, objective="destroy")
    assert [of_hex(battle, hex, "objective") for hex in ("0909", "0105")] == [1, 0]


def test_the_last_side_standing_wins_whatever_the_objective(tabletop):
    battle = prepared(tabletop, [at(OUTSIDE)], [at(FAR_OFF)], {ZONE: SHED}, objective="destroy")
    battle.state.mechs[1].is_abandoned = True
    assert outcome(battle, 1) == ("last_standing", 0, 1)


def test_support_may_be_just_its_points_and_names_may_be_spelt_freely(tabletop):
    sides = {"blue": {"support": 12}, "red": {"support": {"listed": {"Long Tom": 2}}}}
    state = unprepared(tabletop, [at(RIM)], [at(FAR_OFF)], **sides).state
    assert [(backing.half_points, backing.listed) for backing in state.backings] == [(24, 0), (0, 2)]


def test_drop_false_is_no_drop(tabletop):
    assert unprepared(tabletop, [at(RIM, keys={"drop": False})], [at(FAR_OFF)]).state.mechs[0].absence == Absence.NONE


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"objective": "capture"}, "objective.goal: unknown goal 'capture'"),
        ({"objective": {"goal": "hold", "mechs": 1}}, "`mechs` means nothing to the goal `hold`"),
        ({"objective": {"deadline": 3}}, "`deadline` means nothing to the goal `last_standing`"),
        ({"objective": {"goal": "hold", "hex": "2020"}}, "objective.hex: "),
        ({"objective": {"goal": "destroy", "attacker": "green"}}, "unknown side 'green'"),
        ({"objective": {"goal": "break_through", "mechs": 2}}, "objective.mechs: blue has only 1"),
        ({"objective": "destroy"}, "the board has no building"),
        ({"objective": {"goal": "destroy", "hex": RIM}, "hexes": {ZONE: SHED}}, "no building stands in hex 0810"),
        ({"blue": support(longtom=1)}, "Did you mean 'long_tom'?"),
        ({"blue": support(-1)}, "support.points: "),
        ({"blue": support(sniper=101)}, "at most 100 selections"),
        ({"blue": {"searchlights": True}}, "they do nothing by day"),
        ({"optional_rules": "skin_of_the_teeth"}, "is an option of `ejection`"),
        ({"optional_rules": "broken_morale"}, "is an option of `forced_withdrawal`"),
        ({"weather": {"snowfall": "heavy", "temperature": 40}}, "there can be no deep snow at 40 degrees"),
    ],
)
def test_settings_that_are_refused(tabletop, settings, message):
    with pytest.raises(InputError, match=re.escape(message)):
        unprepared(tabletop, [at(RIM)], [at(FAR_OFF)], **settings)


@pytest.mark.parametrize(
    ("hex", "keys", "message"),
    [
        (RIM, HIDDEN, "units.0.hex: no 'Mech can hide in a clear"),
        (RIM, {"drop": 2}, "cannot also be `hidden`, or have a `hex`"),
        (None, {"drop": 2} | HIDDEN, "cannot also be `hidden`, or have a `hex`"),
        (None, {"drop": 0}, "`drop` must lie between turns 1 and"),
        (None, {"drop": [4, 2]}, "give the least first"),
    ],
)
def test_units_that_are_refused(tabletop, hex, keys, message):
    with pytest.raises(InputError, match=re.escape(message)):
        unprepared(tabletop, [at(hex, keys=keys)], [at(FAR_OFF)])
