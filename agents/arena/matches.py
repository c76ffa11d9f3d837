"""Matches between agents, in groups of games that share a set-up and rotate the seats."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mechgym.agents.arena.intervals import CONFIDENCE, Interval, paired_interval
from mechgym.core.batch import NO_OPPONENTS, Batch
from mechgym.core.battle import Battle, checked_seed
from mechgym.core.dice import SEED_LIMIT, Split
from mechgym.core.errors import whole_number
from mechgym.core.players import Player, battle_in
from mechgym.core.relay import Relay
from mechgym.core.scenario import Scenario
from mechgym.core.slots import Order
from mechgym.envs.table import outcome_of

MAX_GAMES = 10**7

_BATTLES_AT_ONCE = 256
_COMPILED_BATTLES_AT_ONCE = 32  # they are played in one call, which Ctrl-C has to wait for
_POINTS = {"win": 1.0, "draw": 0.5, "capped": 0.5, "loss": 0.0}


@dataclass(frozen=True)
class Match:
    """Each game's outcome for the first agent. Every `group` games in a row share a set-up."""

    outcomes: tuple[str, ...]
    group: int
    mean_rounds: float
    confidence: float = CONFIDENCE

    @property
    def score(self) -> float:
        """Draws and capped games count as half."""
        return sum(_POINTS[outcome] for outcome in self.outcomes) / len(self.outcomes)

    @property
    def strict_score(self) -> float:
        """Capped games count as losses, so that running away earns nothing."""
        return self.score - _POINTS["capped"] * self.outcomes.count("capped") / len(self.outcomes)

    @property
    def interval(self) -> Interval:
        return paired_interval([_POINTS[outcome] for outcome in self.outcomes], self.group, self.confidence)

    @property
    def strict_interval(self) -> Interval:
        points = [_POINTS[outcome] * (outcome != "capped") for outcome in self.outcomes]
        return paired_interval(points, self.group, self.confidence)

    def summary(self) -> dict[str, Any]:
        counts = Counter(self.outcomes)
        return {
            "games": len(self.outcomes),
            "wins": counts["win"],
            "draws": counts["draw"],
            "losses": counts["loss"],
            "capped": counts["capped"],
            "score": self.score,
            "interval": list(self.interval),
            "strict_score": self.strict_score,
            "strict_interval": list(self.strict_interval),
            "mean_rounds": self.mean_rounds,
        }


def checked_games(games: object) -> int:
    return whole_number("the number of games", games, 1, MAX_GAMES)


def set_up_seeds(seed: int, count: int) -> NDArray[np.int64]:
    """A longer match begins with the set-ups of a shorter one."""
    return np.random.default_rng(checked_seed(seed)).integers(SEED_LIMIT, size=count)


def finished_battles(
    scenario: Scenario[Any],
    first: Player,
    second: Player,
    games: int,
    seed: int,
    split: Split = Split.EVAL,
    threads: int = 1,
) -> Iterator[tuple[Battle, int]]:
    """Each battle at its end, with the first agent's seat. The second agent plays every other side."""
    games, sides = checked_games(games), scenario.spec.sides
    first.check(scenario)
    second.check(scenario)
    seeds = set_up_seeds(seed, math.ceil(games / sides))
    at_once = _COMPILED_BATTLES_AT_ONCE * threads if first.is_compiled and second.is_compiled else _BATTLES_AT_ONCE
    batch = Batch.empty(scenario, min(at_once, games), split)
    relay = Relay(batch, [first, second], NO_OPPONENTS, threads=threads)
    for start in range(0, games, at_once):
        set_ups, seats = np.divmod(np.arange(start, min(start + at_once, games)), sides)
        slots = batch.slots[: len(seats)]
        slots["seed"], slots["order"] = seeds[set_ups], Order.START
        slots["players"][:, :sides] = np.arange(sides) != seats[:, None]
        relay.run()
        yield from ((battle_in(batch, index).clone(), seat) for index, seat in enumerate(seats.tolist()))


def play_match(
    scenario: Scenario[Any],
    first: Player,
    second: Player,
    games: int,
    seed: int,
    split: Split = Split.EVAL,
    threads: int = 1,
) -> Match:
    outcomes, rounds = [], 0
    for battle, seat in finished_battles(scenario, first, second, games, seed, split, threads):
        outcomes.append(outcome_of(battle.returns, seat, battle.truncated))
        rounds += battle.round
    return Match(tuple(outcomes), scenario.spec.sides, rounds / len(outcomes))
