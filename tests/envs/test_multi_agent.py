import numpy as np
import pytest

import mechgym
from mechgym import InputError, aec_env, parallel_env
from tests.envs.playing import (
    DUEL,
    LANCE,
    every_copy,
    frozen,
    illegal_in,
    some_legal,
)

every_kind = pytest.mark.parametrize("kind", [aec_env, parallel_env])
UNEVEN = {"game": "battletech", "sides": [{"units": ["Midge", "Maul", "Kiln"]}, {"units": ["Aurochs"]}]}


def step_with(env, action):
    """The decider's action, in either kind of environment. Returns the rewards."""
    if hasattr(env, "agent_selection"):
        env.step(action)
        return dict(env.rewards)
    return env.step(dict.fromkeys(env.agents, action))[1]


def test_agents_are_named_by_side_or_by_unit():
    assert aec_env(UNEVEN).possible_agents == ["player_0", "player_1"]
    assert parallel_env(UNEVEN, "unit").possible_agents == ["blue_0", "blue_1", "blue_2", "red_0"]
    with pytest.raises(InputError, match="Did you mean 'unit'"):
        aec_env(DUEL, "units")


def test_a_unit_decides_for_itself_and_the_first_living_one_for_its_side():
    env, bot, stand_ins = aec_env(LANCE, "unit"), mechgym.agent("brawler"), set()
    for seed in range(6):
        env.reset(seed=seed)
        while not (battle := env.battle).over:
            unit = battle.acting_unit
            if unit is None:
                own = range(4 * battle.to_move, 4 * battle.to_move + 4)
                unit = next(unit for unit in own if battle.state.mechs[unit].in_play)
                stand_ins.add(unit)
            assert env.agent_selection == env.possible_agents[unit]
            env.step(bot.act(battle))
    assert stand_ins > {0, 4}


def test_units_stay_to_the_end_and_each_gets_its_sides_return():
    env, bot = aec_env(LANCE, "unit", max_rounds=200), mechgym.agent("brawler")
    env.reset(seed=1)
    totals, outcomes = dict.fromkeys(env.agents, 0.0), {}
    for agent in env.agent_iter():
        _, reward, terminated, _, info = env.last()
        totals[agent] += reward
        if terminated:
            outcomes[agent] = info["outcome"]
        else:
            assert env.agents == env.possible_agents
        env.step(None if terminated else bot.act(env.battle))
    blue, red = env.battle.returns
    assert blue == -red != 0
    assert list(totals.values()) == [blue] * 4 + [red] * 4
    assert outcomes == {agent: "win" if total > 0 else "loss" for agent, total in totals.items()}


@every_kind
@pytest.mark.parametrize("seat", [0, 1])
def test_a_team_that_faces_a_bot_keeps_its_agents_in_either_seat(kind, seat):
    team = ["blue_0", "blue_1", "blue_2"]
    env, bot = kind(UNEVEN, "unit", opponent="brawler", max_rounds=200), mechgym.agent("brawler")
    env.reset(seed=0, options={"seat": seat})
    assert env.agents == team
    while not env.battle.over:
        assert env.battle.to_move == seat
        rewards = step_with(env, bot.act(env.battle))
    assert rewards == dict.fromkeys(team, env.battle.returns[seat])
    assert any(rewards.values())
    with pytest.raises(InputError, match="the agents are fixed"):
        env.set_opponent(None)


@every_kind
def test_the_state_is_the_first_sides_view_whoever_decides(kind):
    env, compared = kind(DUEL), 0
    env.reset(seed=0)
    states = set()
    for _ in range(12):
        states.add(env.state().tobytes())
        if env.battle.to_move == 1:
            view, compared = env.battle.observe(side=0), compared + 1
            tables = [view[key].ravel() for key in ("hexes", "units", "options", "context")]
            assert frozen(env.state()) == frozen(np.concatenate(tables))
        step_with(env, some_legal(env.battle.observe()))
    assert compared > 2
    assert len(states) > 4


def test_an_illegal_action_is_flagged_for_its_agent_or_raises():
    lenient, strict = aec_env(DUEL), aec_env(DUEL, on_illegal="raise")
    lenient.reset(seed=0)
    strict.reset(seed=0)
    actor, action = strict.agent_selection, illegal_in(strict.last()[0])
    with pytest.raises(InputError, match="is not legal"):
        strict.step(action)
    lenient.step(action)
    assert [agent for agent, info in lenient.infos.items() if info["illegal_action"]] == [actor]
    strict.step(strict.battle.default_action())
    assert strict.battle.to_bytes() == lenient.battle.to_bytes()


def test_misuse_is_refused():
    with pytest.raises(InputError, match="call reset first"):
        aec_env(DUEL).observe("player_0")
    env = parallel_env(DUEL, max_rounds=1)
    with pytest.raises(InputError, match="call reset first"):
        env.step({})
    env.reset(seed=0)
    with pytest.raises(InputError, match=r"player_\d must decide, but has no action"):
        env.step({})
    with pytest.raises(InputError, match="unknown agent 'red_0'"):
        env.step({"player_0": 0, "player_1": 0, "red_0": 0})
    while env.agents:
        _, _, terminations, truncations, _ = env.step(dict.fromkeys(env.agents, 0))
    assert (set(terminations.values()), set(truncations.values())) == ({False}, {True})
    with pytest.raises(InputError, match="the battle is over"):
        env.step({})


def test_a_bot_can_answer_the_deciders_latest_observation():
    env, bot = aec_env(DUEL), mechgym.agent("tactician")
    env.reset(seed=0)
    observation = env.last()[0]
    (action,) = bot.act_batch(observation)
    assert action == bot.act(env.battle)
    env.step(action)
    with pytest.raises(InputError, match="the latest observations"):
        bot.act_batch(observation)


@every_kind
@every_copy
def test_a_copy_made_in_mid_game_plays_on_alike_and_apart(kind, copied):
    def finish(env):
        rewards = []
        while not env.battle.over:
            rewards.append(step_with(env, some_legal(env.battle.observe())))
        return rewards, env.battle.to_bytes()

    env = kind(LANCE, "unit", opponent="brawler", reward={"armor": 1}, max_rounds=5)
    env.reset(seed=0)
    for _ in range(5):
        step_with(env, env.battle.default_action())
    twin = copied(env)
    assert finish(env) == finish(twin)


@every_kind
@pytest.mark.parametrize(("seat", "units"), [(0, [0, 1, 2]), (1, [3, -1, -1])])
def test_an_info_tells_an_agents_seat_and_unit_and_the_state_is_its_teams(kind, seat, units):
    env = kind(UNEVEN, "unit", opponent="brawler", seat=seat)
    for _ in range(3):
        infos = (env.reset() or (None, env.infos))[1]
        told = [(info["seat"], info["unit"], info["in_play"]) for info in infos.values()]
        assert told == [(seat, unit, unit >= 0) for unit in units]
    spec = mechgym.spec(UNEVEN)
    rows = env.state()[np.prod(spec.shapes["hexes"]) :][: np.prod(spec.shapes["units"])].reshape(spec.shapes["units"])
    assert rows[:, spec.features["units"].index("own")].sum() == (3, 1)[seat]


def test_a_unit_that_is_destroyed_is_no_longer_in_play():
    env, bot = parallel_env(LANCE, "unit", max_rounds=200, ending_info=False), mechgym.agent("brawler")
    env.reset(seed=1)
    while env.agents:
        infos = env.step(dict.fromkeys(env.agents, bot.act(env.battle)))[-1]
    assert [info["in_play"] for info in infos.values()] == [unit["alive"] for unit in env.battle.stats()]
    assert infos["red_0"].keys() == {"to_move", "illegal_action", "seat", "unit", "in_play"}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: aec_env(DUEL).last(), "call reset first"),
        (lambda: aec_env(DUEL, "unit").observation_space("player_0"), "Choose from: blue_0, red_0"),
        (lambda: aec_env(DUEL, contrl="unit"), "Did you mean 'control'"),
        (lambda: aec_env(DUEL, seat=2), "the seat must be a whole number from 0 to 1"),
        (lambda: (env := parallel_env(DUEL), env.reset(), env.step([0, 0])), "a dict from agents"),
        (lambda: mechgym.agent("random").act({}), "act takes a Battle"),
        (lambda: mechgym.sample_actions([1], 0), "rng must be a generator"),
        (lambda: mechgym.Replay(aec_env(DUEL)), "env.unwrapped.battle"),
    ],
)
def test_a_newcomers_mistake_is_explained(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
