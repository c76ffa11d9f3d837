"""Look ahead: try the likeliest actions on determinized clones, play each on a little, and see which fares best.

It knows no game. Without a policy, the tactician suggests the actions and plays on, and the game's potentials say how
a clone stands. With one, the policy does all three.
"""

import functools
import math
import threading
from collections import Counter
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from mechgym.agents.bots import Bot, shipped_weights
from mechgym.agents.policies.player import LearnedPlayer
from mechgym.core.batch import NO_OPPONENTS, Batch
from mechgym.core.battle import Battle
from mechgym.core.dice import SEED_LIMIT, Split
from mechgym.core.documents import Document, Section
from mechgym.core.files import shipped_files
from mechgym.core.players import Player, as_known, awaiting, battle_in, give_actions
from mechgym.core.relay import Relay
from mechgym.core.scenario import Scenario
from mechgym.core.slots import CALLER, Order
from mechgym.envs.rewards import shaping_of

DEFAULT_BUDGET = 200
MAX_BUDGET = 1_000_000

_CLONES_AT_ONCE = 64
_TEMPERAMENTS = 16
_FEW_ACTIONS = 6  # so that all are tried, whoever suggests them
_LEAST_CHANCE = 0.01  # of an action that a policy suggests
_WORLDS_A_CANDIDATE = 5  # the candidates grow as the root of the budget over this
_HEATS = 3
_LEAST_WORLDS = 3  # that say anything of their own noise
_OPEN_MINDEDNESS = 2.5  # the spread of suggestions' worths, in doubts
_HOPE = 1.0  # the spreads by which a rival may yet prove better than it seems

Worths = NDArray[np.float64]


class Habits(Section):
    """How it looks ahead in one game: `search`, in the file of that game's bots."""

    rounds: int  # that a clone is played on for, the present one included
    potentials: dict[str, float]  # which, so weighted, stand for the return that is to be expected
    temper: float  # the spread of the logarithms of its advisers' weights
    doubt: float  # the gap in return by which a suggestion usually falls short of the first


@functools.cache
def habits_in(game: str) -> Habits:
    return Habits.model_validate(Document.read(shipped_files("bots")[game]).data["search"])


class Guide(Protocol):
    player: Player
    rounds: int
    doubt: float

    def candidates(self, battle: Battle) -> list[int]:
        """The likeliest first."""

    def worths(self, clones: Batch, count: int, side: int) -> list[float]:
        """Of the first so many, each of which is over or waits for this side."""


class _BotGuide:
    """Its advisers are tacticians of various tempers."""

    def __init__(self, scenario: Scenario[Any]) -> None:
        game, rng = scenario.game, np.random.default_rng(0)
        habits, weights = habits_in(game.name), shipped_weights(game.name, "tactician")
        self.player: Player = Bot("tactician")
        self.rounds, self.doubt, self._shaping = habits.rounds, habits.doubt, shaping_of(game, habits.potentials)
        self._advisers = [
            Bot("tactician", {name: weight * rng.lognormal(0, habits.temper) for name, weight in weights.items()})
            for _ in range(_TEMPERAMENTS)
        ]

    def candidates(self, battle: Battle) -> list[int]:
        legal, votes = battle.legal_actions(), Counter(adviser.act(battle) for adviser in self._advisers)
        suggested = [self.player.act(battle), *(action for action, _ in votes.most_common())]
        return list(dict.fromkeys(suggested + legal * (len(legal) <= _FEW_ACTIONS)))

    def worths(self, clones: Batch, count: int, side: int) -> list[float]:
        clones.scenario.game.engine.score(clones.battle_span, clones.slot_span, self._shaping)
        return np.clip(clones.slots["potentials"][:count, side], -1, 1).tolist()  # type: ignore[no-any-return]


class _PolicyGuide:
    rounds, doubt = 1, 0.01

    def __init__(self, policy: LearnedPlayer) -> None:
        self.player: Player = policy
        self._policy = policy

    def candidates(self, battle: Battle) -> list[int]:
        actions, chances, _ = self._policy.judge(battle.batch)
        return [int(actions[0]), *actions[1:][chances[1:] >= _LEAST_CHANCE].tolist()]

    def worths(self, clones: Batch, count: int, side: int) -> list[float]:
        return [self._policy.value_of(clones, index) for index in range(count)]


class _Lookout:
    """Room for a batch of clones, and a guide to play them on."""

    def __init__(self, scenario: Scenario[Any], guide: Guide) -> None:
        self.scenario, self._guide = scenario, guide
        self._clones = Batch.empty(scenario, _CLONES_AT_ONCE, Split.TRAIN)
        self._clones.slots["players"] = 0
        self._relay = Relay(self._clones, [guide.player], NO_OPPONENTS)

    def best_action(self, battle: Battle, budget: int) -> int:
        """In heats, after each of which the worst rivals to the first candidate drop out.

        All meet the same worlds, so that luck falls on them alike.
        """
        rng, doubt = np.random.default_rng(battle.state.bot_seed), self._guide.doubt
        most = min(max(round(math.sqrt(budget / _WORLDS_A_CANDIDATE)), 2), _CLONES_AT_ONCE)
        actions = self._guide.candidates(battle)[:most]
        worths = np.zeros((len(actions), 0))
        for heats_left in range(_HEATS, 0, -1):
            if len(actions) > 1:
                worlds = budget // heats_left // len(actions)
                budget -= worlds * len(actions)
                worths = np.hstack([worths, self._try(battle, actions, rng.integers(1, SEED_LIMIT, size=worlds))])
                staying = _survivors(worths, doubt)
                actions, worths = [actions[place] for place in staying], worths[staying]
        return actions[int(_beliefs(worths, doubt)[0].argmax())]

    def _try(self, battle: Battle, actions: list[int], seeds: NDArray[np.int64]) -> Worths:
        """A row for each action, and a column for each world."""
        worths: list[float] = []
        at_once = _CLONES_AT_ONCE // len(actions)
        for start in range(0, len(seeds), at_once):
            worths += self._play_on(battle, actions, seeds[start : start + at_once].tolist())
        return np.reshape(worths, (len(seeds), len(actions))).T

    def _play_on(self, battle: Battle, actions: list[int], seeds: list[int]) -> list[float]:
        clones, side, count = self._clones, battle.to_move, len(actions) * len(seeds)
        for number, seed in enumerate(seeds):
            world = battle.determinize(side, seed)
            world.state.round_seed = SEED_LIMIT - seed  # not the seed of this round's dice
            clones.states[number * len(actions) : (number + 1) * len(actions)] = world.batch.states
        slots = clones.slots[:count]
        slots["action"], slots["order"], slots["awaited"] = np.tile(actions, len(seeds)), Order.PLAY, CALLER
        slots["seat"], slots["viewer"], slots["horizon"] = side, side, battle.round + self._guide.rounds
        self._relay.run()
        guesses = self._guide.worths(clones, count, side)
        return [_return_of(battle_in(clones, index), side, guess) for index, guess in enumerate(guesses)]


def _return_of(clone: Battle, side: int, guess: float) -> float:
    """To reach the round cap is to lose."""
    return guess if not clone.over else -1.0 if clone.truncated else clone.returns[side]


def _beliefs(worths: Worths, doubt: float) -> tuple[Worths, Worths]:
    """What each action gains on the first, and how unsure that is: its lead in the worlds, weighed against doubt."""
    leads, worlds, prior = worths - worths[0], worths.shape[1], (_OPEN_MINDEDNESS * doubt) ** 2
    if worlds < _LEAST_WORLDS:
        return np.zeros(len(worths)), np.ones(len(worths))
    trust = prior / (prior + leads.var(axis=1, ddof=1) / worlds)
    return trust * leads.mean(axis=1) - (1 - trust) * doubt, np.sqrt((1 - trust) * prior)


def _survivors(worths: Worths, doubt: float) -> list[int]:
    """The first, and the better half of its rivals, unless they are hopeless."""
    gains, spreads = _beliefs(worths, doubt)
    hopes = gains + _HOPE * spreads
    rivals = [place for place in np.argsort(-hopes, kind="stable").tolist() if place > 0 and hopes[place] > 0]
    return [0, *rivals[: len(worths) // 2]]


class Search(Player):
    """A simulation is one clone, played on. `budget` is the most that it makes for a decision."""

    def __init__(self, name: str, budget: int, policy: LearnedPlayer | None) -> None:
        self.name, self._budget, self._policy = name, budget, policy
        self._threads = threading.local()  # each has its own lookout

    def check(self, scenario: Scenario[Any]) -> None:
        if self._policy is not None:
            self._policy.check(scenario)

    def answer(self, batch: Batch, player: int) -> None:
        indices = awaiting(batch, player)
        actions = [self._choose(as_known(batch, index)) for index in indices.tolist()]
        give_actions(self.name, batch, indices, np.array(actions, np.int64))

    def _choose(self, battle: Battle) -> int:
        if battle.over:
            return battle.default_action()
        return self._lookout_for(battle.scenario).best_action(battle.unrecorded(), self._budget)

    def _lookout_for(self, scenario: Scenario[Any]) -> _Lookout:
        lookout: _Lookout | None = getattr(self._threads, "lookout", None)
        if lookout is None or lookout.scenario is not scenario:
            guide = _PolicyGuide(self._policy) if self._policy else _BotGuide(scenario)
            lookout = self._threads.lookout = _Lookout(scenario, guide)
        return lookout

    def __reduce__(self) -> tuple[Any, ...]:
        return Search, (self.name, self._budget, self._policy)
