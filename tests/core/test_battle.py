import copy
import pickle

import numpy as np
import pytest

import mechgym
from mechgym import Battle, InputError
from mechgym.core.compiler import Mode, running
from tests.envs.playing import DUEL, LANCE, every_scenario, frozen, some_legal

either_assist = pytest.mark.parametrize("assist", [True, False])


def decisions_of(battle, agent):
    """Play to the end, pausing at every decision."""
    player = mechgym.agent(agent)
    while not battle.over:
        yield battle
        battle.step(player.act(battle))


def finished(battle, agent="brawler"):
    for _ in decisions_of(battle, agent):
        pass
    return battle


def in_round(number, scenario=DUEL, seed=0, **settings):
    battles = decisions_of(Battle(scenario, seed, **settings), "brawler")
    return next(battle for battle in battles if battle.round == number)


@every_scenario
def test_the_same_seed_and_actions_give_the_same_battle(scenario):
    first, again, other, held_out = (
        finished(Battle(scenario, seed, split=split, max_rounds=6)).to_bytes()
        for seed, split in [(1, "train"), (1, "train"), (2, "train"), (1, "eval")]
    )
    assert first == again
    assert len({first, other, held_out}) == 3
    assert Battle(scenario).to_bytes() != Battle(scenario).to_bytes()


@every_scenario
@either_assist
def test_every_decision_is_a_real_choice_that_reads_the_same_in_every_form(scenario, assist):
    kinds = set()
    for battle in decisions_of(Battle(scenario, 0, assist=assist, max_rounds=5), "brawler"):
        before, legal = battle.to_bytes(), battle.legal_actions()
        assert len(legal) > 1
        assert battle.default_action() in legal
        assert np.flatnonzero(battle.observe()["action_mask"]).tolist() == legal
        assert [battle.encode(battle.decode(action)) for action in legal] == legal
        assert len({battle.describe(action) for action in legal}) == len(legal)
        assert battle.acting_unit is None or battle.stats()[battle.acting_unit]["side"] == battle.to_move
        assert (battle.returns, battle.truncated, battle.cause) == ((0, 0), False, None)
        assert battle.to_bytes() == before
        kinds |= {battle.decode(action).kind for action in legal}
    assert kinds >= {"hex", "option"}


def test_actions_are_hexes_by_row_then_units_own_side_first_then_options():
    spec, movers = mechgym.spec(LANCE), set()
    hexes = 22 * 24
    for battle in decisions_of(Battle(LANCE, 0, max_rounds=1), "random"):
        assert battle.decode(6 * 24 + 7) == ("hex", "0807")
        assert battle.encode("hex", "2422") == hexes - 1
        own_first = [0, 1, 2, 3, 4, 5, 6, 7] if battle.to_move == 0 else [4, 5, 6, 7, 0, 1, 2, 3]
        assert [battle.decode(hexes + row) for row in range(8)] == [("unit", unit) for unit in own_first]
        assert [battle.encode("unit", unit) - hexes for unit in own_first] == list(range(8))
        assert tuple(battle.decode(action).value for action in range(hexes + 8, spec.action_count)) == spec.options
        movers.add(battle.to_move)
    assert movers == {0, 1}


def test_a_move_is_described_and_made_by_its_hex():
    sides = [{"units": [{"mech": "Midge", "hex": hex, "facing": "N"}]} for hex in ("0809", "0101")]
    flat = dict.fromkeys(("hills", "woods", "water", "rough"), 0)
    battle = Battle({"game": "battletech", "board": flat, "sides": sides}, 0)
    while battle.to_move != 0:
        battle.step(battle.default_action())
    assert battle.describe(battle.encode("hex", "0807")) == "move to 0807"
    assert battle.describe(battle.encode("hex", "1617")) == "hex 1617 (not legal now)"
    battle.step(battle.encode("hex", "0807"))
    battle.step(battle.encode("option", "walk_ne"))
    assert (battle.stats()[0]["hex"], battle.stats()[0]["facing"]) == ("0807", "NE")


@either_assist
def test_defaults_harm_no_one(assist):
    battle = Battle(LANCE, 0, assist=assist, max_rounds=5, overrides={"board.height": 4})
    while not battle.over:
        battle.step(battle.default_action())
    assert not any(unit["attacks"] for unit in battle.stats())
    assert (battle.truncated, battle.cause, battle.round, battle.returns) == (True, "round_cap", 5, (0, 0))


def test_an_illegal_step_raises_and_changes_nothing():
    battle, twin = in_round(3, record=True), in_round(3, record=True)
    count = mechgym.spec(DUEL).action_count
    for action in set(range(count)) - set(battle.legal_actions()):
        with pytest.raises(InputError, match=rf"action {action} \(.*\) is not legal: side {battle.to_move} must"):
            battle.step(action)
    for action in (-1, count, 2**64, 1.0, "1", None, True):
        with pytest.raises(InputError, match="an action must be a whole number"):
            battle.step(action)
    assert battle.to_bytes() == twin.to_bytes()
    assert finished(battle).events() == finished(twin).events()


def test_a_finished_battle_has_a_winner_and_takes_no_action():
    battle = finished(Battle(LANCE, 0, max_rounds=200))
    standing = [any(unit["alive"] for unit in battle.stats() if unit["side"] == side) for side in (0, 1)]
    assert battle.returns == {(True, False): (1, -1), (False, True): (-1, 1)}[tuple(standing)]
    assert (battle.truncated, battle.cause, battle.legal_actions()) == (False, "last_standing", [])
    for call in (lambda: battle.step(battle.default_action()), lambda: mechgym.agent("random").act(battle)):
        with pytest.raises(InputError, match="the battle is over"):
            call()


@pytest.mark.parametrize(
    "copied",
    [Battle.clone, copy.copy, copy.deepcopy, *(lambda b, p=p: pickle.loads(pickle.dumps(b, p)) for p in (4, 5))],
    ids=["clone", "copy", "deepcopy", "pickle 4", "pickle 5"],
)
def test_a_copy_is_exact_and_apart(copied):
    battle = in_round(3, record=True)
    before, events = battle.to_bytes(), battle.events()
    twin = finished(copied(battle))
    assert (battle.to_bytes(), battle.events()) == (before, events)
    assert (finished(battle).to_bytes(), battle.events()) == (twin.to_bytes(), twin.events())
    assert len(twin.events()) > len(events)


@every_scenario
def test_a_determinized_copy_looks_the_same_and_has_other_dice(scenario):
    battle = in_round(2, scenario, max_rounds=12)
    before, side = battle.to_bytes(), battle.to_move
    copies = [battle.determinize(side=side, seed=seed) for seed in (0, 0, 1)]
    assert all(frozen(twin.observe()) == frozen(battle.observe()) for twin in copies)
    first, again, other = (finished(twin).stats() for twin in copies)
    assert battle.to_bytes() == before
    assert other != first == again != finished(battle).stats()


def test_a_determinized_copy_keeps_no_trace_of_the_true_dice():
    battle = in_round(2)
    luckier = battle.determinize(0, seed=9)
    assert luckier.to_bytes() != battle.to_bytes()
    assert luckier.determinize(0, seed=1).to_bytes() == battle.determinize(0, seed=1).to_bytes()


@every_scenario
@either_assist
def test_recording_tells_the_battle_without_changing_it(scenario, assist):
    recorded, plain = (finished(Battle(scenario, 2, assist=assist, record=record)) for record in (True, False))
    assert (recorded.stats(), recorded.returns, plain.events()) == (plain.stats(), plain.returns, [])
    events = recorded.events()
    rounds = [event.round for event in events]
    assert rounds == sorted(rounds)
    assert set(rounds) >= set(range(1, recorded.round + 1))
    assert {event.unit for event in events} == {None, *range(len(recorded.stats()))}
    assert all(event.text and "{" not in event.text for event in events)


def test_an_event_is_told_the_same_way_later():
    battle = in_round(6, LANCE, record=True)
    early = battle.events()
    assert finished(battle).events()[: len(early)] == early


def test_the_totals_of_a_duel_agree_with_each_other():
    for seed in range(5):
        blue, red = finished(Battle(DUEL, seed)).stats()
        for unit, foe in ((blue, red), (red, blue)):
            assert unit["hits"] <= unit["attacks"]
            assert unit["damage_dealt"] <= foe["damage_taken"]  # falls are nobody's doing
            assert unit["kills"] <= (not foe["alive"])
            assert unit["alive"] == (unit["fate"] is None)
        assert blue["damage_dealt"] + red["damage_dealt"] > 0


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda battle: battle.encode("hex", "1718"), "hex 1718 is off the board"),
        (lambda battle: battle.encode("hex", 807), "807 is not a hex label"),
        (lambda battle: battle.encode("unit", 2), "a unit must be a whole number from 0 to 1"),
        (lambda battle: battle.encode("option", "twist_left"), "unknown option 'twist_left'"),
        (lambda battle: battle.encode("hexes", "0101"), "Did you mean 'hex'"),
        (lambda battle: battle.decode(-1), "an action must be"),
        (lambda battle: battle.describe(10**4), "an action must be"),
        (lambda battle: battle.observe(side=2), "a side must be"),
        (lambda battle: battle.determinize(side=-1), "a side must be"),
        (lambda _: Battle(DUEL, seed=1.5), "a seed must be"),
        (lambda _: Battle(DUEL, split="test"), "unknown split"),
    ],
)
def test_bad_arguments_are_refused(call, cause):
    with pytest.raises(InputError, match=cause):
        call(Battle(DUEL, 0))


@every_scenario
@either_assist
@pytest.mark.parametrize("agent", ["random", "tactician"])
def test_compiled_and_interpreted_battles_agree_byte_for_byte(scenario, assist, agent):
    def trace():
        """Close quarters, so that a short battle has fire and blows in it."""
        battle = Battle(scenario, 1, assist=assist, max_rounds=3, overrides={"board.width": 7, "board.height": 7})
        steps = [(frozen(now.observe()), now.to_bytes()) for now in decisions_of(battle, agent)]
        return [*steps, (frozen(battle.observe(side=1)), battle.to_bytes())], battle.stats()

    with running(Mode.COMPILED):
        compiled, units = trace()
    with running(Mode.INTERPRETED):
        interpreted, _ = trace()
    assert [got == expected for got, expected in zip(interpreted, compiled, strict=True)] == [True] * len(compiled)
    assert agent == "random" or any(unit["hits"] for unit in units)


@every_scenario
@either_assist
@pytest.mark.parametrize("agent", ["random", "brawler", "tactician"])
def test_bounds_checks_find_nothing_and_change_nothing(scenario, assist, agent):
    def trace(seed):
        battle = Battle(scenario, seed, assist=assist, record=True)
        return [some_legal(now.observe()) for now in decisions_of(battle, agent)], battle.to_bytes()

    for seed in range(4):
        with running(Mode.CHECKED):
            checked = trace(seed)
        assert checked == trace(seed)


@either_assist
@pytest.mark.parametrize(
    ("board", "count"),
    [
        ({"width": 2, "height": 2}, 5),
        ({"width": 9, "height": 8}, 36),
        ({"width": 250, "height": 3}, 2),
        (dict.fromkeys(("hills", "woods", "water", "rough"), 0.6), 3),
    ],
    ids=["no room to enter", "largest forces", "longest edge", "roughest ground"],
)
def test_bounds_checks_find_nothing_at_the_limits_of_a_scenario(board, count, assist):
    scenario = {"game": "battletech", "board": board, "sides": [{"units": [{"count": count}]}] * 2, "max_rounds": 4}
    with running(Mode.CHECKED):
        for seed, agent in enumerate(("random", "tactician")):
            for battle in decisions_of(Battle(scenario, seed, assist=assist, record=True), agent):
                assert np.isfinite(battle.observe()["hexes"]).all()
