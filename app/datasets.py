"""Battles as a Minari dataset. An episode is one side's decisions in one battle, as an environment would give them."""

import dataclasses
import itertools
import os
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

import gymnasium
import minari
import numpy as np
from gymnasium.envs.registration import EnvSpec
from minari.data_collector import EpisodeBuffer
from minari.dataset.minari_dataset import parse_dataset_id
from minari.namespace import create_namespace, list_local_namespaces
from minari.storage import get_dataset_path

import mechgym
from mechgym.core.battle import Battle
from mechgym.core.errors import InputError
from mechgym.core.observer import Observation
from mechgym.core.scenario import Scenario
from mechgym.envs import spaces
from mechgym.registration import CUSTOM, env_id


class Demonstration(NamedTuple):
    """A battle at its start, and who is to be watched in it."""

    battle: Battle
    seed: int
    sides: list[int]
    next_action: Callable[[Battle], int | None]  # None where a saved battle stops short


def _episodes_of(shown: Demonstration) -> Iterator[EpisodeBuffer]:
    battle, steps = shown.battle, {side: list[tuple[Observation, int]]() for side in shown.sides}
    while not battle.over and (action := shown.next_action(battle)) is not None:
        if battle.to_move in steps:
            steps[battle.to_move].append((battle.observe(), action))
        battle.step(action)
    is_decided = battle.over and not battle.truncated
    for side in filter(steps.get, steps):
        seen, actions = zip(*steps[side], strict=True)
        seen, is_last = (*seen, battle.observe(side)), np.arange(len(actions)) == len(actions) - 1
        yield EpisodeBuffer(
            seed=shown.seed,
            options={"seat": side},
            observations={key: np.stack([each[key] for each in seen]) for key in seen[0]},
            actions=list(actions),
            rewards=np.where(is_last, battle.returns[side], 0.0).tolist(),
            terminations=(is_last & is_decided).tolist(),
            truncations=(is_last & (not is_decided)).tolist(),
        )


def _env_spec(scenario: Scenario[Any], settings: Mapping[str, Any]) -> EnvSpec:
    is_shipped = scenario.source in mechgym.scenarios()
    given = {"scenario": scenario.source, "overrides": scenario.overrides, **settings}
    return dataclasses.replace(gymnasium.spec(env_id(scenario.name if is_shipped else CUSTOM)), kwargs=given)


def _place_of(name: str) -> tuple[Path, str | None]:
    """Its folder, and its namespace."""
    try:
        namespace = parse_dataset_id(name)[0]
    except (ValueError, TypeError):
        raise InputError(f"a dataset's name is NAME-v0 or NAMESPACE/NAME-v0, not {name!r}") from None
    if (folder := get_dataset_path(name)).exists():
        raise InputError(f"the dataset {name} is already in {folder}: choose another name or version")
    return folder, namespace


def write_dataset(name: str, shown: Iterable[Demonstration], players: str, settings: Mapping[str, Any] | None) -> Path:
    """`settings` are those of any environment that it recovers. The dataset appears whole, or not at all."""
    (folder, namespace), battles = _place_of(name), iter(shown)
    first = next(battles)
    scenario = first.battle.scenario
    episodes: Any = (episode for each in itertools.chain([first], battles) for episode in _episodes_of(each))
    about = f"{scenario.game.title}: {scenario.name} ({scenario.hash}), by mechgym {mechgym.__version__}"
    with tempfile.TemporaryDirectory(prefix=".", dir=get_dataset_path()) as drafts:
        with mock.patch.dict(os.environ, MINARI_DATASETS_PATH=drafts), warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".* is (set to )?None")  # an author, and so on
            dataset = minari.create_dataset_from_buffers(
                name,
                episodes,
                None if settings is None else _env_spec(scenario, settings),
                observation_space=spaces.observation_space(scenario.spec),
                action_space=spaces.action_space(scenario.spec),
                algorithm_name=players,
                description=about,
            )
        if not dataset.total_episodes:
            raise InputError(f"{players} made no decision in these battles")
        if namespace and namespace not in list_local_namespaces():
            create_namespace(namespace)
        Path(drafts, name).rename(folder)
    return folder
