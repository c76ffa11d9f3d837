"""Play whole battles between the learner and its opponents, until there are enough decisions to learn from."""

import collections
import functools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mechgym.agents.arena.matches import Match
from mechgym.agents.policies.blueprint import Policy
from mechgym.agents.training.experience import Ending, Experience
from mechgym.agents.training.pupil import Pupil
from mechgym.core.batch import NO_OPPONENTS, Batch
from mechgym.core.dice import SEED_LIMIT, Split
from mechgym.core.errors import InputError
from mechgym.core.players import Player, battle_in
from mechgym.core.relay import Relay
from mechgym.core.scenario import Scenario
from mechgym.core.slots import Order
from mechgym.envs.table import outcome_of

_PUPIL = 0  # among the players
_MOST_BATTLES = 256  # at once
_FIRST_BATTLES = 4  # which show how long one is


@dataclass
class Rollout:
    parts: list[Experience] = field(default_factory=list)
    endings: dict[int, Ending] = field(default_factory=dict)  # by the battle's seed

    def __len__(self) -> int:
        return sum(map(len, self.parts))

    @functools.cached_property
    def experience(self) -> Experience:
        return Experience.joined(self.parts)

    @property
    def matches(self) -> dict[str, Match]:
        """By opponent."""
        games = collections.defaultdict(list)
        for ending in self.endings.values():
            games[ending.opponent].append(ending)
        return {
            opponent: Match(tuple(game.outcome for game in its), 1, sum(game.rounds for game in its) / len(its))
            for opponent, its in games.items()
        }


class Field:
    """Where the learner meets these opponents, in one scenario."""

    def __init__(
        self,
        scenario: Scenario[Any],
        policy: Policy,
        opponents: Sequence[Player],
        teacher: Player | None,
        threads: int,
        cap_reward: float,
    ) -> None:
        self._scenario, self._opponents, self._cap_reward = scenario, opponents, cap_reward
        self._pupil, self._batch = Pupil(policy, scenario, teacher), Batch.empty(scenario, _MOST_BATTLES, Split.TRAIN)
        self._relay = Relay(self._batch, [self._pupil, *opponents], NO_OPPONENTS, threads=threads)

    def play(
        self, rollout: Rollout, decisions: int, shares: Mapping[str, float], obedience: float, rng: np.random.Generator
    ) -> None:
        """Add about so many decisions to the rollout. `shares` are of the battles, by opponent.

        The rollout shares the pupil's tapes, and so is good until this field is played on again.
        """
        weights = np.array([shares.get(opponent.name, 0.0) for opponent in self._opponents])
        seed, experiences = rng.integers(SEED_LIMIT), None
        while experiences is None:
            self._pupil.get_ready(decisions, obedience)
            endings = self._play_for(decisions, weights / weights.sum(), np.random.default_rng(seed))
            experiences = self._pupil.experiences()
        rollout.parts += experiences
        rollout.endings |= endings

    def _play_for(self, decisions: int, chances: NDArray[np.float64], rng: np.random.Generator) -> dict[int, Ending]:
        endings: dict[int, Ending] = {}
        count = _FIRST_BATTLES
        while count > 0:
            endings |= self._play_against(rng.choice(len(chances), count, p=chances), rng)
            made = self._pupil.decisions
            if made == 0 and len(endings) > _MOST_BATTLES:
                raise InputError(f"{self._scenario.name} gives the learner no decisions to make")
            count = min(math.ceil((decisions - made) * len(endings) / max(made, 1)), _MOST_BATTLES)
        return endings

    def _play_against(self, opponents: NDArray[np.int64], rng: np.random.Generator) -> Iterator[tuple[int, Ending]]:
        sides, slots = self._scenario.spec.sides, self._batch.slots[: len(opponents)]
        seeds, seats = rng.integers(SEED_LIMIT, size=len(slots)), rng.integers(sides, size=len(slots))
        slots["players"][:, :sides] = np.where(np.arange(sides) == seats[:, None], _PUPIL, 1 + opponents[:, None])
        slots["seed"], slots["order"] = seeds, Order.START
        self._relay.run()
        for index, (seed, seat, opponent) in enumerate(zip(seeds.tolist(), seats, opponents, strict=True)):
            battle = battle_in(self._batch, index)
            returns, is_capped = battle.returns, battle.truncated
            earned, outcome = self._cap_reward if is_capped else returns[seat], outcome_of(returns, seat, is_capped)
            yield seed, Ending(self._opponents[opponent].name, outcome, earned, battle.round)
