"""A recipe: what to train on, against whom, and with which settings."""

import collections
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self

import pydantic

from mechgym.agents.bots import BOTS
from mechgym.agents.names import is_policy_path
from mechgym.core.documents import Document, Section, readable_format
from mechgym.core.errors import InputError, choices_hint, one_of
from mechgym.core.files import YAML_SUFFIXES, shipped_files
from mechgym.core.loading import game_of, load_scenario
from mechgym.core.scenario import Scenario

FORMAT = 1
DEFAULT_RECIPE = "battletech-duel"

Share = Annotated[float, pydantic.Field(ge=0, le=1)]


class NetworkSettings(Section):
    row_width: int = pydantic.Field(default=32, ge=1, le=1024)
    situation_width: int = pydantic.Field(default=128, ge=2, le=4096)


class PPOSettings(Section):
    """The learning rate falls linearly to zero over a run, and so does the entropy bonus."""

    envs: int = pydantic.Field(default=256, ge=2, le=65536)
    rollout: int = pydantic.Field(default=64, ge=1, le=65536)  # decisions of each env between updates
    minibatch: int = pydantic.Field(default=2048, ge=2)
    epochs: int = pydantic.Field(default=2, ge=1, le=100)
    learning_rate: float = pydantic.Field(default=0.003, gt=0, le=1)
    gamma: Share = 0.997
    gae_lambda: Share = 0.8
    clip_range: float = pydantic.Field(default=0.2, gt=0)
    entropy: float = pydantic.Field(default=0.03, ge=0)
    value_weight: float = pydantic.Field(default=0.5, ge=0)
    max_grad_norm: float = pydantic.Field(default=0.5, gt=0)

    @pydantic.model_validator(mode="after")
    def _minibatches_are_whole_steps(self) -> Self:
        if self.minibatch % self.envs:
            raise ValueError(f"minibatch ({self.minibatch}) must be a multiple of envs ({self.envs})")
        return self


class Recipe(Section):
    format: Annotated[int, readable_format(FORMAT)] = FORMAT
    description: str = ""
    scenario: str
    overrides: dict[str, Any] = pydantic.Field(default={})
    previews: bool = True
    seed: int = pydantic.Field(default=0, ge=0, lt=2**32)
    steps: int = pydantic.Field(default=1_000_000, ge=1)
    max_minutes: float | None = pydantic.Field(default=None, gt=0)
    opponents: dict[str, pydantic.NonNegativeFloat] = pydantic.Field(default={"tactician": 1}, min_length=1)
    shaping: dict[str, float] = pydantic.Field(default={})
    cap_reward: float | None = -1  # or None, to treat the round cap as a truncation
    threads: int = pydantic.Field(default=2, ge=1, le=256)
    checkpoint_seconds: float = pydantic.Field(default=30, ge=0)
    score_against: list[str] = pydantic.Field(default=list(BOTS))
    score_games: int = pydantic.Field(default=2000, ge=0, le=10**8)
    network: NetworkSettings = NetworkSettings()
    ppo: PPOSettings = PPOSettings()

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        """Opponents may be one name, or a list of those that are met equally often."""
        if not isinstance(given, Mapping) or not isinstance(names := given.get("opponents"), str | list):
            return given
        return {**given, "opponents": collections.Counter(map(str, names if isinstance(names, list) else [names]))}

    def load_scenario(self) -> Scenario[Any]:
        return load_scenario(self.scenario, previews=self.previews, overrides=self.overrides)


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
    anchored = _anchored_value(for_scenario, Path())
    recipe = recipe.model_copy(update={"overrides": _then(recipe.overrides, anchored)})
    recipe.load_scenario()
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
        path = document.path(name, *place)
        return str(path.absolute()) if name not in BOTS and is_policy_path(path) else name

    is_shipped = recipe.scenario in shipped_files("scenarios") or not Path(recipe.scenario).suffix
    folder = document.path(".", "overrides")
    return recipe.model_copy(
        update={
            "scenario": recipe.scenario if is_shipped else str(document.path(recipe.scenario, "scenario").absolute()),
            "overrides": _anchored_value(recipe.overrides, folder),
            "opponents": {agent(name, "opponents", name): weight for name, weight in recipe.opponents.items()},
            "score_against": [agent(name, "score_against") for name in recipe.score_against],
        }
    )


def _anchored_value(value: Any, folder: Path, key: str = "") -> Any:
    """A library may be a folder. Any other text is a path only if it names a file."""
    if isinstance(value, dict):
        return {key: _anchored_value(item, folder, key) for key, item in value.items()}
    if isinstance(value, list):
        return [_anchored_value(item, folder, key) for item in value]
    if not isinstance(value, str):
        return value
    path = Document("", None, folder).path(value)
    is_path = key.split(".")[0] == "library" or (path.suffix and os.path.isfile(path))  # noqa: PTH113 (never raises)
    return str(path.absolute()) if is_path else value
