import copy
import pickle

import pytest

import mechgym
from mechgym import Battle, InputError
from tests.envs.playing import DUEL, LANCE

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
