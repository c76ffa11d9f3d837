"""Whom the learner plays, and where, at each point of a run."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from mechgym.agents.names import agent
from mechgym.agents.policies.blueprint import Blueprint, Policy
from mechgym.agents.policies.files import check_names
from mechgym.agents.policies.player import LearnedPlayer
from mechgym.agents.training.league import League
from mechgym.agents.training.recipe import Recipe
from mechgym.agents.training.rollouts import Field, Rollout
from mechgym.core.features import FEATURE_TABLES
from mechgym.core.players import Player
from mechgym.core.scenario import Scenario

_CALIBRATING_DECISIONS = 16_000


class Supplies(NamedTuple):
    """What a recipe names, for a run on a machine that has none of its files."""

    scenarios: dict[str, Scenario[Any]]
    agent: Callable[[str], Player]


class Coach:
    def __init__(self, recipe: Recipe, threads: int, supplies: Supplies | None = None) -> None:
        self._recipe, self._threads = recipe, threads
        self.scenarios, self._agent = supplies or Supplies(recipe.load_scenarios(), agent)
        met = {name for stage in recipe.stages for name in _shares_of(stage.scenarios)}
        self._trained_on = [name for name in self.scenarios if name in met]
        self.blueprint = _blueprint_for(recipe, [self.scenarios[name] for name in self._trained_on])
        self._opponents = {name: self.player(name) for stage in recipe.stages for name in _shares_of(stage.opponents)}
        self._teacher = self.player(recipe.imitation.teacher)
        self._policy = Policy(
            self.blueprint, {k: np.zeros(shape, np.float32) for k, shape in self.blueprint.shapes.items()}
        )
        self._fields: dict[str, Field] = {}
        self._laid_for: object = None

    def player(self, name: str) -> Player:
        """One that can play every scenario of the run."""
        player = self._agent(name)
        player.name = name
        for scenario in self.scenarios.values():
            player.check(scenario)
        return player

    @property
    def final_shares(self) -> dict[Scenario[Any], float]:
        return {self.scenarios[name]: share for name, share in _shares_of(self._recipe.stages[-1].scenarios).items()}

    def sample(self, policy: Policy, rng: np.random.Generator) -> Rollout:
        """Of every scenario, to show how the features are spread. A teacher plays them, if it is a quick one."""
        teacher = self._teacher if self._recipe.imitation.steps and self._teacher.is_compiled else None
        opponents, rollout = _shares_of(self._recipe.stage_at(0).opponents), Rollout()
        decisions = min(_CALIBRATING_DECISIONS, self._recipe.rollout_at(0)) // len(self._trained_on)
        self._take_up(policy)
        for name in self._trained_on:
            self._field(name, League(), teacher).play(rollout, max(decisions, 1), opponents, 1.0, rng)
        return rollout

    def rollout(self, policy: Policy, league: League, steps: int, rng: np.random.Generator) -> Rollout:
        """While it imitates, it plays the teacher's actions at first, and its own by the end."""
        recipe, stage, rollout = self._recipe, self._recipe.stage_at(steps), Rollout()
        obedience = max(1 - steps / recipe.imitation.steps, 0.0) if recipe.imitation.steps else 0.0
        teacher = self._teacher if obedience > 0 else None
        opponents = league.shares(stage.opponents or {}, recipe.league.share)
        self._take_up(policy)
        for name, share in _shares_of(stage.scenarios).items():
            decisions = max(round(share * recipe.rollout_at(steps)), 1)
            self._field(name, league, teacher).play(rollout, decisions, opponents, obedience, rng)
        return rollout

    def _take_up(self, policy: Policy) -> None:
        """Into the tensors that the fields' pupils point at."""
        for name, tensor in policy.tensors.items():
            self._policy.tensors[name][:] = tensor

    def _field(self, name: str, league: League, teacher: Player | None) -> Field:
        if self._laid_for != (wanted := (tuple(league.past), teacher)):
            self._fields, self._laid_for = {}, wanted
        if name not in self._fields:
            opponents = [*self._opponents.values(), *(LearnedPlayer(p, title) for title, p in league.past.items())]
            self._fields[name] = Field(
                self.scenarios[name], self._policy, opponents, teacher, self._threads, self._recipe.cap_reward
            )
        return self._fields[name]


def _shares_of(weights: Mapping[str, float] | None) -> dict[str, float]:
    assert weights is not None
    return {name: weight / sum(weights.values()) for name, weight in weights.items() if weight > 0}


def _blueprint_for(recipe: Recipe, scenarios: list[Scenario[Any]]) -> Blueprint:
    """With every feature and option that any of the scenarios has."""
    specs = [scenario.spec for scenario in scenarios]
    features = {
        table: tuple(dict.fromkeys(name for spec in specs for name in spec.features[table])) for table in FEATURE_TABLES
    }
    options = tuple(dict.fromkeys(name for spec in specs for name in spec.options))
    blueprint = Blueprint(specs[0].game, features, options, recipe.shaping, recipe.network)
    check_names(blueprint)
    return blueprint
