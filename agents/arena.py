"""Matches between agents, in groups of games that share a set-up and rotate the seats."""

import functools
import hashlib
import json
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mechgym.agents.bots import Bot
from mechgym.core.batch import NO_OPPONENTS, Batch
from mechgym.core.battle import Battle, checked_seed
from mechgym.core.dice import SEED_LIMIT, Split
from mechgym.core.errors import whole_number
from mechgym.core.game import Game
from mechgym.core.loading import load_scenario
from mechgym.core.players import Player, battle_in
from mechgym.core.relay import Relay
from mechgym.core.scenario import Scenario
from mechgym.core.slots import Order
from mechgym.envs.table import outcome_of

MAX_GAMES = 10**8

_BATTLES_AT_ONCE = 256
_COMPILED_BATTLES_AT_ONCE = 32  # they are played in one call, which Ctrl-C has to wait for
_POINTS = {"win": 1.0, "draw": 0.5, "capped": 0.5, "loss": 0.0}
_Z_95 = 1.959964
_FINGERPRINT_GAMES = 32


@dataclass(frozen=True)
class Match:
    """Each game's outcome for the first agent. Every `group` games in a row share a set-up."""

    outcomes: tuple[str, ...]
    group: int
    mean_rounds: float

    @property
    def score(self) -> float:
        """Draws and capped games count as half."""
        return sum(_POINTS[outcome] for outcome in self.outcomes) / len(self.outcomes)

    @property
    def strict_score(self) -> float:
        """Capped games count as losses, so that running away earns nothing."""
        return self.score - _POINTS["capped"] * self.outcomes.count("capped") / len(self.outcomes)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, for as many independent games as would vary as much as the groups do."""
        games, score = len(self.outcomes), self.score
        errors = [_POINTS[outcome] - score for outcome in self.outcomes]
        by_group = [sum(errors[start : start + self.group]) for start in range(0, games, self.group)]
        variance = sum(error**2 for error in by_group) / games**2 * len(by_group) / max(len(by_group) - 1, 1)
        count = score * (1 - score) / variance if variance > 1e-12 else len(by_group)
        centre = score + _Z_95**2 / (2 * count)
        spread = _Z_95 * math.sqrt(score * (1 - score) / count + _Z_95**2 / (4 * count**2))
        scale = 1 + _Z_95**2 / count
        return max(min((centre - spread) / scale, score), 0.0), min(max((centre + spread) / scale, score), 1.0)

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
            "mean_rounds": self.mean_rounds,
        }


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
    games, sides = whole_number("the number of games", games, 1, MAX_GAMES), scenario.spec.sides
    first.check(scenario)
    second.check(scenario)
    seeds = np.random.default_rng(checked_seed(seed)).integers(SEED_LIMIT, size=math.ceil(games / sides))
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
    on_game: Callable[[], object] = lambda: None,
    threads: int = 1,
) -> Match:
    outcomes, rounds = [], 0
    for battle, seat in finished_battles(scenario, first, second, games, seed, split, threads):
        outcomes.append(outcome_of(battle.returns, seat, battle.truncated))
        rounds += battle.round
        on_game()
    return Match(tuple(outcomes), scenario.spec.sides, rounds / len(outcomes))


def _fingerprint(game: Game, pairings: Sequence[tuple[str, str]]) -> str:
    """A hash of how some fixed, seeded battles end. It ignores how their state is laid out."""
    endings = [
        (battle.round, battle.state.decisions, battle.returns, battle.stats())
        for assist in (True, False)
        for first, second in pairings
        for battle, _ in finished_battles(
            load_scenario(game.sample, assist=assist), Bot(first), Bot(second), _FINGERPRINT_GAMES, 0
        )
    ]
    return hashlib.sha256(json.dumps(endings).encode()).hexdigest()[:16]


@functools.cache
def fingerprints(game: Game) -> dict[str, str]:
    return {
        "rules": _fingerprint(game, [("random", "random")]),
        "bots": _fingerprint(game, [("tactician", "brawler")]),
    }
