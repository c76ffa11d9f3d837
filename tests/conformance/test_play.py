"""Every battle is legal from its first decision to its end."""

import numpy as np

import mechgym
from mechgym import Battle
from mechgym.agents.bots import BOTS
from mechgym.core.compiler import Mode, running
from mechgym.core.game import game_named
from mechgym.core.loading import game_of
from mechgym.envs.spaces import observation_space
from tests.conformance.cases import (
    UNIT_STATES_CHECKED,
    best_bot,
    bots_of,
    either_assist,
    every_case,
    every_game,
    every_scenario,
    finished,
    positions,
    seeded_play,
)
from tests.conformance.games import module_for
from tests.conformance.soundness import check_decision, check_ending, units_of
from tests.envs.playing import by_name, check_observation


def check_state(battle, case, space):
    observation = battle.observe()
    check_observation(observation, space)
    assert battle.round <= case.scenario.settings.max_rounds
    if battle.over:
        check_ending(battle)
    else:
        check_decision(battle, observation)
    case.supplied.check_invariants(battle)


def is_sampled(battle):
    """Every state, until a large battle has run long, and from then on every tenth."""
    decisions = battle.state.decisions
    return decisions * battle.state.unit_count < UNIT_STATES_CHECKED or decisions % 10 == 0


@every_game
def test_a_game_has_its_module_its_bots_and_a_shipped_sample(game):
    assert {"check_invariants", "FACTS", "AVERAGES", "change_hidden", "draw_settings"} <= vars(module_for(game)).keys()
    assert bots_of(game) == list(BOTS)
    assert game_named(game).sample in mechgym.scenarios()
    assert game_of(game_named(game).sample).name == game


@every_case
def test_every_state_of_whole_battles_is_sound_and_bounds_checks_change_none(case):
    space, endings = observation_space(case.scenario.spec), []
    with running(Mode.CHECKED):
        for battle in seeded_play(case):
            if battle.over or is_sampled(battle):
                check_state(battle, case, space)
            endings += [battle.to_bytes()] if battle.over else []
    assert endings == [battle.to_bytes() for battle in seeded_play(case) if battle.over]


@every_case
def test_every_legal_action_steps_to_a_sound_state(case):
    space, battles = observation_space(case.scenario.spec), positions(case, 2)
    with running(Mode.CHECKED):
        for battle in battles:
            for action in battle.legal_actions():
                after = battle.clone()
                after.step(action)
                assert after.state.decisions == battle.state.decisions + 1
                check_state(after, case, space)


@every_case
def test_each_action_has_its_own_pick_and_words_and_looking_changes_nothing(case):
    for battle in positions(case, 5):
        before, legal = battle.to_bytes(), battle.legal_actions()
        assert [battle.encode(battle.decode(action)) for action in legal] == legal
        assert len({battle.describe(action) for action in legal}) == len(legal)
        assert len(battle.stats()) == len(battle.observe()["units"])
        assert len(battle.scene().side_names) == case.scenario.spec.sides
        assert battle.to_bytes() == before


@every_case
def test_a_side_sees_its_own_units_first_and_only_the_decider_has_a_choice(case):
    spec = case.scenario.spec
    space = observation_space(spec)
    for battle in positions(case, 5):
        for side in range(spec.sides):
            observation = battle.observe(side=side)
            check_observation(observation, space)
            features, own_count = by_name(observation, spec), len(units_of(battle, side))
            own, present = features["units", "own"], features["units", "present"]
            assert (own[:own_count] >= present[:own_count]).all()
            assert not own[own_count:].any()
            legal = np.flatnonzero(observation["action_mask"]).tolist()
            asked = sum(value for (_, name), value in features.items() if name.startswith("asks_"))
            if side != battle.to_move:
                assert (legal, asked) == ([battle.encode("option", "wait")], 0)
                continue
            assert (legal, asked) == (battle.legal_actions(), 1)
            rows = np.flatnonzero(features["units", "acting"])
            acting = [battle.decode(spec.height * spec.width + row).value for row in rows]
            assert acting == [battle.acting_unit] * (battle.acting_unit is not None)


@every_scenario
@either_assist
def test_the_rules_end_battles_with_a_winner(scenario, assist):
    battles = (finished(Battle(scenario, seed, assist=assist), best_bot(scenario)) for seed in range(20))
    assert any(max(battle.returns) > 0 for battle in battles)


@every_scenario
@either_assist
def test_recording_tells_the_battle_without_changing_it(scenario, assist):
    recorded, plain = (
        finished(Battle(scenario, 2, assist=assist, record=record), best_bot(scenario)) for record in (True, False)
    )
    assert (recorded.stats(), recorded.returns, plain.events()) == (plain.stats(), plain.returns, [])
    events = recorded.events()
    rounds = [event.round for event in events]
    assert rounds == sorted(rounds)
    assert set(rounds) >= set(range(1, recorded.round + 1))
    assert {event.unit for event in events} <= {None, *range(len(recorded.stats()))}
    assert all(event.text and "{" not in event.text for event in events)
