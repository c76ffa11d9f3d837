"""Play whole battles between the learner and its opponents, until there are enough decisions to learn from."""

import collections
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from mechgym.agents.arena import Match
from mechgym.agents.policies.blueprint import Policy
from mechgym.agents.training.experience import Experience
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
    returns: dict[int, float] = field(default_factory=dict)  # by the battle's seed
    endings: dict[str, list[tuple[str, int]]] = field(default_factory=lambda: collections.defaultdict(list))

    def __len__(self) -> int:
        return sum(map(len, self.parts))

    @property
    def experience(self) -> Experience:
        if len(self.parts) > 1:
            self.parts = [Experience.joined(self.parts)]
        return self.parts[0]

    @property
    def matches(self) -> dict[str, Match]:
        """By opponent."""
        return {
            opponent: Match(tuple(outcome for outcome, _ in games), 1, sum(rounds for _, rounds in games) / len(games))
            for opponent, games in self.endings.items()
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
        """Add about so many decisions to the rollout. `shares` are of the battles, by opponent."""
        before, battles, count = len(rollout), 0, _FIRST_BATTLES
        chances = np.array([shares.get(opponent.name, 0.0) for opponent in self._opponents])
        while count > 0:
            self._play_some(rollout, rng.choice(len(chances), count, p=chances / chances.sum()), obedience, rng)
            battles, made = battles + count, len(rollout) - before
            if made == 0 and battles > _MOST_BATTLES:
                raise InputError(f"{self._scenario.name} gives the learner no decisions to make")
            count = min(math.ceil((decisions - made) * battles / max(made, 1)), _MOST_BATTLES)

    def _play_some(self, rollout: Rollout, opponents: Any, obedience: float, rng: np.random.Generator) -> None:
        sides, slots = self._scenario.spec.sides, self._batch.slots[: len(opponents)]
        seeds, seats = rng.integers(SEED_LIMIT, size=len(slots)), rng.integers(sides, size=len(slots))
        slots["players"][:, :sides] = np.where(np.arange(sides) == seats[:, None], _PUPIL, 1 + opponents[:, None])
        experiences = None
        while experiences is None:
            self._pupil.get_ready(obedience)
            slots["seed"], slots["order"] = seeds, Order.START
            self._relay.run()
            experiences = self._pupil.experiences()
        rollout.parts.append(Experience.joined(experiences))
        for index, (seed, seat, opponent) in enumerate(zip(seeds.tolist(), seats, opponents, strict=True)):
            battle = battle_in(self._batch, index)
            returns, is_capped = battle.returns, battle.truncated
            rollout.returns[seed] = self._cap_reward if is_capped else returns[seat]
            rollout.endings[self._opponents[opponent].name].append((outcome_of(returns, seat, is_capped), battle.round))
