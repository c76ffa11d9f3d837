"""Decisions a CPU-second of one peer environment, under uniformly random legal play.

    python benchmarks/peers.py openspiel-chess

A decision is one agent's choice of one action, with its observation and its mask. Resets and the sampling of actions
are timed, and imports and compiling are not. This file needs nothing of mechgym, so each peer may have its own Python.
"""

import argparse
import random
import time
from collections.abc import Callable
from typing import Any

Play = Callable[[], int]  # plays a little, and returns how many decisions that took


def cartpole() -> Play:
    import gymnasium

    env = gymnasium.make("CartPole-v1")
    env.reset(seed=0)

    def play() -> int:
        for _ in range(1000):
            _, _, terminated, truncated, _ = env.step(random.getrandbits(1))
            if terminated or truncated:
                env.reset()
        return 1000

    return play


def pettingzoo_chess() -> Play:
    from pettingzoo.classic import chess_v6

    env = chess_v6.env()

    def play() -> int:
        env.reset()
        for moves, _ in enumerate(env.agent_iter()):
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                return moves
            env.step(int(random.choice(observation["action_mask"].nonzero()[0])))
        raise AssertionError("the game had no end")

    return play


def openspiel_chess() -> Play:
    """By its NumPy observer, which is the faster of its two ways."""
    import numpy as np
    import pyspiel
    from open_spiel.python.observation import make_observation

    game = pyspiel.load_game("chess")
    observer, mask = make_observation(game), np.zeros(game.num_distinct_actions(), np.int8)

    def play() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            legal = state.legal_actions()
            observer.set_from(state, state.current_player())
            mask.fill(0)
            mask[legal] = 1
            state.apply_action(random.choice(legal))
            moves += 1
        return moves

    return play


def smax_3m(battles: int = 256) -> Play:
    """Against its own scripted enemy, whose moves are not counted."""
    import jax
    from jaxmarl import make
    from jaxmarl.environments.smax import map_name_to_scenario

    env, key = make("HeuristicEnemySMAX", scenario=map_name_to_scenario("3m")), jax.random.PRNGKey(0)
    state = jax.vmap(env.reset)(jax.random.split(key, battles))[1]

    def legal_action(key: Any, mask: Any) -> Any:
        count = mask.cumsum(-1)
        return (count > jax.random.randint(key, mask.shape[:-1], 0, count[..., -1])[..., None]).argmax(-1)

    def step(key: Any, state: Any) -> Any:
        key, chance, *picks = jax.random.split(key, 2 + len(env.agents))
        masks, alive = jax.vmap(env.get_avail_actions)(state), state.state.unit_alive[:, : len(env.agents)].sum()
        actions = {agent: legal_action(pick, masks[agent]) for agent, pick in zip(env.agents, picks, strict=True)}
        observations, state, rewards, _, _ = jax.vmap(env.step)(jax.random.split(chance, battles), state, actions)
        return key, state, alive, (observations, rewards)  # returned, so that they are computed

    compiled = jax.jit(step)

    def play() -> int:
        nonlocal key, state
        key, state, alive, _ = jax.block_until_ready(compiled(key, state))
        return int(alive)

    return play


PEERS: dict[str, Callable[[], Play]] = {
    "cartpole": cartpole,
    "pettingzoo-chess": pettingzoo_chess,
    "openspiel-chess": openspiel_chess,
    "smax-3m": smax_3m,
}


def rate(play: Play, seconds: float, clock: Callable[[], float] = time.process_time) -> float:
    count, started = 0, clock()
    while not count or clock() - started < seconds:
        count += play()
    return count / (clock() - started)


def serve(play: Play) -> None:
    """Measure for as many seconds as each line of input says, so that turns can be taken with other measurements."""
    play()
    while seconds := input("ready\n"):
        print(rate(play, float(seconds)), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("peer", choices=PEERS)
    parser.add_argument("--seconds", type=float, default=3)
    parser.add_argument("--serve", action="store_true", help="as benchmarks.speed runs it")
    given = parser.parse_args()
    peer = PEERS[given.peer]()
    if given.serve:
        serve(peer)
    else:
        peer()
        print(f"{rate(peer, given.seconds):,.0f} decisions a CPU-second")
