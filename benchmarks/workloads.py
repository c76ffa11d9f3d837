"""Our own ways of playing, each ready to be timed. All play uniformly among the legal actions, unless they say."""

import itertools
from dataclasses import dataclass
from typing import Any

import gymnasium
import numpy as np

import mechgym
from benchmarks.peers import Play
from mechgym.core.batch import NO_OPPONENTS, Batch
from mechgym.core.dice import Split
from mechgym.core.loading import Source, load_scenario
from mechgym.core.relay import Relay
from mechgym.core.slots import Order

BATTLES = 256
_WARM_UP_STEPS = 200  # until the battles are at all stages, and not all at their first move
_STEPS = 500  # of one environment, between looks at the clock


def vector(scenario: Source, battles: int = BATTLES, threads: int = 1) -> Play:
    """Only the caller's decisions count: not the opponent's, nor the steps in which a finished battle is reset."""
    envs = gymnasium.make_vec("mechgym/custom-v0", battles, scenario=scenario, opponent="random", threads=threads)
    rng, (observations, _), ended = np.random.default_rng(0), envs.reset(seed=0), 0

    def play() -> int:
        nonlocal observations, ended
        decisions = battles - ended
        observations, _, terminated, truncated, _ = envs.step(mechgym.sample_actions(observations["action_mask"], rng))
        ended = int(np.count_nonzero(terminated | truncated))
        return decisions

    for _ in range(_WARM_UP_STEPS):
        play()
    return play


def single(scenario: Source) -> Play:
    env = gymnasium.make("mechgym/custom-v0", scenario=scenario, opponent="random")
    rng, (observation, _) = np.random.default_rng(0), env.reset(seed=0)

    def play() -> int:
        nonlocal observation
        for _ in range(_STEPS):
            observation, _, terminated, truncated, _ = env.step(mechgym.sample_actions(observation["action_mask"], rng))
            if terminated or truncated:
                observation, _ = env.reset()
        return _STEPS

    return play


def aec(scenario: Source) -> Play:
    env, rng = mechgym.aec_env(scenario), np.random.default_rng(0)
    env.reset(seed=0)

    def play() -> int:
        for decisions in itertools.count():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.reset()
                return decisions
            env.step(mechgym.sample_actions(observation["action_mask"], rng))
        raise AssertionError

    return play


def playouts(source: Source, bot: str, counts_battles: bool = False, battles: int = 32) -> Play:
    """Whole battles inside the engine, from their set-up, with one bot on every side."""
    batch, seeds = Batch.empty(load_scenario(source), battles, Split.TRAIN), itertools.count(step=battles)
    relay, states = Relay(batch, [mechgym.agent(bot)], NO_OPPONENTS), [*batch.battle_span]

    def play() -> int:
        batch.slots["seed"], batch.slots["order"] = next(seeds) + np.arange(battles), Order.START
        batch.slots["players"] = 0
        relay.run()
        return battles if counts_battles else sum(state.decisions for state in states)

    return play


def clones(scenario: Source) -> Play:
    battle = mechgym.Battle(scenario, 0)

    def play() -> int:
        for _ in range(_STEPS):
            battle.clone()
        return _STEPS

    return play


@dataclass(frozen=True)
class Length:
    """Of an average battle between random players."""

    decisions: float  # of all sides
    unit_turns: float  # a unit has one for each round that it is in play as that begins


def length_of(source: Any, battles: int = 60) -> Length:
    scenario, bot, decisions, turns = load_scenario(source), mechgym.agent("random"), 0, 0
    for seed in range(battles):
        battle, counted = mechgym.Battle(scenario, seed), 0
        while not battle.over:
            in_play = sum(scenario.is_in_play(battle.state, unit) for unit in range(scenario.spec.unit_count))
            turns, counted = turns + in_play * (battle.round - counted), battle.round
            battle.step(bot.act(battle))
        decisions += battle.state.decisions
    return Length(decisions / battles, turns / battles)
