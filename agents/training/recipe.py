"""A recipe: what to train on, against whom, and with which settings."""

import collections
import itertools
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import pydantic

from mechgym.agents.arena.matches import MAX_GAMES
from mechgym.agents.bots import BOTS
from mechgym.agents.names import with_absolute_path
from mechgym.agents.policies.blueprint import Sizes
from mechgym.core.documents import Document, Section, anchored, readable_format
from mechgym.core.errors import InputError, choices_hint, one_of
from mechgym.core.files import YAML_SUFFIXES, shipped_files
from mechgym.core.loading import game_of, load_scenario
from mechgym.core.scenario import Scenario

FORMAT = 1
DEFAULT_RECIPE = "battletech-duel"
MOST_ROLLOUT = 2**22

Reward = Annotated[float, pydantic.Field(ge=-1000, le=1000)]
Share = Annotated[float, pydantic.Field(ge=0, le=1)]


def _as_weights(given: Any) -> Any:
    """One name will do, or a list of those that are met equally often."""
    is_names = isinstance(given, str | list)
    return collections.Counter(map(str, given if isinstance(given, list) else [given])) if is_names else given


def _some_above_zero(weights: dict[str, float]) -> dict[str, float]:
    if not any(weights.values()):
        raise ValueError("at least one needs a weight above 0")
    return weights


Weights = Annotated[
    dict[str, pydantic.NonNegativeFloat],
    pydantic.BeforeValidator(_as_weights),
    pydantic.AfterValidator(_some_above_zero),
]


class Stage(Section):
    """A part of a run, up to a share of its steps. What it leaves out is as in the recipe."""

    until: Share
    scenarios: Weights | None = None
    opponents: Weights | None = None


class Imitation(Section):
    """The first of a run's steps."""

    teacher: str = "tactician"
    steps: int = pydantic.Field(default=0, ge=0)
    rollout: int = pydantic.Field(default=16384, ge=1, le=MOST_ROLLOUT)
    minibatch: int = pydantic.Field(default=1024, ge=2)
    epochs: int = pydantic.Field(default=1, ge=1, le=100)
    learning_rate: float = pydantic.Field(default=0.003, gt=0, le=1)


class LeagueSettings(Section):
    share: Share = 0  # of the battles
    copies: int = pydantic.Field(default=20, ge=1)  # of itself, that join over a run
    size: int = pydantic.Field(default=6, ge=1, le=100)  # the most of them that stay


class Trials(Section):
    count: int = pydantic.Field(default=8, ge=0)  # over a run
    games: int = pydantic.Field(default=1000, ge=1, le=MAX_GAMES)
    against: str = "tactician"


class PPOSettings(Section):
    """The learning rate falls linearly to zero over a run, and so does the entropy bonus."""

    rollout: int = pydantic.Field(default=16384, ge=1, le=MOST_ROLLOUT)  # decisions between updates
    minibatch: int = pydantic.Field(default=2048, ge=4)
    epochs: int = pydantic.Field(default=1, ge=1, le=100)
    optimizer: Literal["soap", "adam"] = "soap"
    learning_rate: float = pydantic.Field(default=0.002, gt=0, le=1)
    gamma: Share = 0.998  # these three are for a round, not for a decision
    gae_lambda: Share = 0.5
    value_lambda: Share = 0.7
    clip_range: float = pydantic.Field(default=0.2, gt=0)
    entropy: float = pydantic.Field(default=0.01, ge=0)
    value_weight: float = pydantic.Field(default=0.5, ge=0)
    max_grad_norm: float = pydantic.Field(default=0.5, gt=0)


class Recipe(Section):
    format: Annotated[int, readable_format(FORMAT)] = FORMAT
    description: str = ""
    scenario: str  # on which it is scored
    scenarios: Weights | None = None  # on which it trains, by their shares of the decisions
    overrides: dict[str, Any] = pydantic.Field(default={})
    previews: bool = True
    seed: int = pydantic.Field(default=0, ge=0, lt=2**32)
    steps: int = pydantic.Field(default=1_000_000, ge=1)
    max_minutes: float | None = pydantic.Field(default=None, gt=0)
    opponents: Weights = pydantic.Field(default={"tactician": 1})
    curriculum: list[Stage] = pydantic.Field(default=[])
    imitation: Imitation = Imitation()
    league: LeagueSettings = LeagueSettings()
    trials: Trials = Trials()
    shaping: dict[str, Reward] = pydantic.Field(default={})
    cap_reward: Reward = -1
    threads: int = pydantic.Field(default=2, ge=1, le=256)
    checkpoint_seconds: float = pydantic.Field(default=30, ge=0)
    score_against: list[str] = pydantic.Field(default=list(BOTS))
    score_games: int = pydantic.Field(default=2000, ge=0, le=MAX_GAMES)
    network: Sizes = Sizes()
    ppo: PPOSettings = PPOSettings()

    @pydantic.field_validator("curriculum")
    @classmethod
    def _in_order(cls, stages: list[Stage]) -> list[Stage]:
        if any(later.until <= earlier.until for earlier, later in itertools.pairwise(stages)):
            raise ValueError("each stage's `until` must be higher than that of the one before")
        return stages

    @property
    def stages(self) -> list[Stage]:
        """With nothing left out. The last is the recipe's own."""
        scenarios = self.scenarios or {self.scenario: 1}
        return [
            Stage(
                until=stage.until, scenarios=stage.scenarios or scenarios, opponents=stage.opponents or self.opponents
            )
            for stage in (*self.curriculum, Stage(until=1))
        ]

    @property
    def agents(self) -> list[str]:
        """All that it names."""
        opponents = [name for stage in self.stages for name in stage.opponents or ()]
        return [*opponents, self.imitation.teacher, self.trials.against, *self.score_against]

    def stage_at(self, steps: int) -> Stage:
        return next(stage for stage in self.stages if steps < stage.until * self.steps)

    def rollout_at(self, steps: int) -> int:
        return self.imitation.rollout if steps < self.imitation.steps else self.ppo.rollout

    def load_scenario(self) -> Scenario[Any]:
        return self._load(self.scenario)

    def load_scenarios(self) -> dict[str, Scenario[Any]]:
        """All that the run meets, its own first."""
        names = dict.fromkeys([self.scenario, *(name for stage in self.stages for name in stage.scenarios or ())])
        game = game_of(self.scenario)
        for name in names:
            if game_of(name) is not game:
                raise InputError(f"one policy plays one game, and {name} is not {game.title}")
        return {name: self._load(name) for name in names}

    def _load(self, name: str) -> Scenario[Any]:
        return load_scenario(name, previews=self.previews, overrides=self.overrides)


def load_recipe(source: str | Path, settings: Mapping[str, Any]) -> Recipe:
    """A shipped recipe or a user's. For a scenario, it is the shipped recipe of that scenario's game.

    Each of `settings` changes the recipe, or else its scenario.
    """
    document = _find(str(source))
    if isinstance(document.data, Mapping) and "game" in document.data:
        document, settings = _find(game_of(source).sample), {"scenario": str(source), **settings}
    own = {key: value for key, value in settings.items() if key.split(".")[0] in Recipe.model_fields}
    for_scenario = {key: value for key, value in settings.items() if key not in own}
    recipe = _anchored(document.validate(Recipe, own), document)
    with document.blaming("scenario"):
        game = game_of(recipe.scenario)
    known = [*Recipe.model_fields, *game.scenario.settings_model.model_fields]
    for key in for_scenario:
        one_of("setting", key.split(".")[0], known)
    recipe = recipe.model_copy(update={"overrides": _then(recipe.overrides, anchored(for_scenario, Path()))})
    recipe.load_scenarios()
    with document.blaming("shaping"):
        for name in recipe.shaping:
            one_of("potential", name, game.potentials.by_key())
    return recipe


def _find(source: str) -> Document:
    for folder in ("recipes", "scenarios"):
        if source in shipped_files(folder):
            document = Document.read(shipped_files(folder)[source])
            document.title = source
            return document
    if Path(source).suffix.lower() not in YAML_SUFFIXES:
        raise InputError(f"unknown recipe {source!r}. {choices_hint(source, shipped_files('recipes'))}")
    return Document.read(Path(source))


def _then(first: Mapping[str, Any], later: Mapping[str, Any]) -> dict[str, Any]:
    """Overrides apply in order, so one that is given again moves to the end."""
    return {**{key: value for key, value in first.items() if key not in later}, **later}


def _anchored(recipe: Recipe, document: Document) -> Recipe:
    """With every path made absolute, so that a run can be resumed from any folder."""

    def agent(name: str, *place: str) -> str:
        return with_absolute_path(name, lambda path: document.path(path, *place))

    def scenario(name: str, *place: str) -> str:
        is_shipped = name in shipped_files("scenarios") or not Path(name).suffix
        return name if is_shipped else str(document.path(name, *place).absolute())

    def pools(section: Recipe | Stage, *place: str) -> dict[str, Any]:
        return {
            key: weights and {anchor(name, *place, key): weight for name, weight in weights.items()}
            for key, anchor in (("scenarios", scenario), ("opponents", agent))
            for weights in [getattr(section, key)]
        }

    teacher, judge = agent(recipe.imitation.teacher, "imitation"), agent(recipe.trials.against, "trials")
    return recipe.model_copy(
        update={
            "scenario": scenario(recipe.scenario, "scenario"),
            "overrides": anchored(recipe.overrides, document.path(".", "overrides")),
            "curriculum": [stage.model_copy(update=pools(stage, "curriculum")) for stage in recipe.curriculum],
            "imitation": recipe.imitation.model_copy(update={"teacher": teacher}),
            "trials": recipe.trials.model_copy(update={"against": judge}),
            "score_against": [agent(name, "score_against") for name in recipe.score_against],
            **pools(recipe),
        }
    )
