"""A trained policy as a player. It always takes the action that it rates highest."""

import threading
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mechgym.agents.names import CHAMPION
from mechgym.agents.policies import judging
from mechgym.agents.policies.blueprint import Blueprint, Policy
from mechgym.agents.policies.files import load_policy
from mechgym.agents.policies.minds import Thinker, Windows
from mechgym.core.batch import Batch
from mechgym.core.compiler import Link, Window, allocate, as_machine_code, current_mode
from mechgym.core.errors import InputError
from mechgym.core.features import FEATURE_TABLES, Spec
from mechgym.core.files import shipped
from mechgym.core.game import game_named
from mechgym.core.observer import batch_shown
from mechgym.core.players import Player, awaiting
from mechgym.core.scenario import Scenario


class Judgement(NamedTuple):
    """The legal actions from the best to the worst, the chance of each in training, and the return that it expects."""

    actions: NDArray[np.int64]
    chances: NDArray[np.float64]
    value: float


class _Desk(threading.local):
    """Where one thread keeps the mind that it last used from Python."""

    used_for: object = None
    thinker: Thinker
    windows: Windows


class LearnedPlayer(Player):
    """It observes the features that it was trained on, whichever the scenario would show."""

    is_compiled = True

    def __init__(self, policy: Policy, name: str) -> None:
        self._policy, self.name, self._desk = policy, name, _Desk()

    @classmethod
    def load(cls, path: Path) -> "LearnedPlayer":
        return cls(load_policy(path), str(path))

    def policy_for(self, game: str) -> Policy:
        if self._policy.blueprint.game != game:
            raise InputError(f"{self.name} plays {self._policy.blueprint.game}, not {game}")
        return self._policy

    def check(self, scenario: Scenario[Any]) -> None:
        known = self.policy_for(scenario.game.name).blueprint.options
        if strange := [option for option in scenario.spec.options if option not in known]:
            told = f"{self.name} was not trained with these options: {', '.join(strange)}"
            warnings.warn(f"{told}. It plays, but may choose badly where they are offered", stacklevel=1)

    def _thinker(self, scenario: Scenario[Any], battle: Window) -> Thinker:
        return Thinker(self.policy_for(scenario.game.name), scenario.spec).watch(scenario, battle)

    def link(self, link: Link, scenario: Scenario[Any], windows: tuple[Window, Window], player: int) -> object:
        thinker = self._thinker(scenario, windows[0])
        judging.play_best.link(link, *windows, thinker.mind)
        return thinker

    def _turned_to(self, batch: Batch, index: int) -> tuple[Any, judging.Mind]:
        desk = self._desk
        if desk.used_for != (wanted := (batch.scenario, current_mode())):
            windows = allocate(Windows)
            desk.thinker, desk.windows, desk.used_for = self._thinker(batch.scenario, windows.battle), windows, wanted
        desk.windows.turn_to(batch, index)
        return desk.windows, desk.thinker.mind

    def answer(self, batch: Batch, player: int) -> None:
        with as_machine_code():
            for index in awaiting(batch, player).tolist():
                windows, mind = self._turned_to(batch, index)
                judging.play_best(windows.battle, windows.slot, mind)

    def _mind_on(self, batch: Batch, index: int) -> judging.Mind:
        with as_machine_code():
            windows, mind = self._turned_to(batch, index)
            judging.judge(windows.battle, mind)
        return mind

    def value_of(self, batch: Batch, index: int) -> float:
        """The return that it expects for the side that is to move."""
        return self._mind_on(batch, index).worth

    def judge(self, batch: Batch, index: int = 0) -> Judgement:
        mind = self._mind_on(batch, index)
        ratings = mind.ratings.as_array()[: mind.count]
        ranked = ratings[np.argsort(-ratings["logit"], kind="stable")]
        return Judgement(ranked["action"].astype(np.int64), ranked["chance"], mind.worth)

    def act_batch(self, observations: Mapping[str, Any]) -> NDArray[np.int64]:
        """Observations that were copied or stored must have the features and options that it was trained on."""
        if batch_shown(observations) is not None:
            return super().act_batch(observations)
        arrays = _as_batch(observations)
        thinker, actions = self._thinker_for(arrays), []
        for row in range(len(arrays["action_mask"])):
            for key, seen in thinker.frame.single().items():
                seen[...] = arrays[key][row]
            with as_machine_code():
                actions.append(judging.best_in_sight(thinker.mind))
        return np.array(actions, np.int64)

    def _thinker_for(self, arrays: Mapping[str, NDArray[Any]]) -> Thinker:
        blueprint, (height, width) = self._policy.blueprint, arrays["hexes"].shape[-2:]
        features = (blueprint.features[table] for table in FEATURE_TABLES)
        spec = Spec(blueprint.game, 0, height, width, arrays["units"].shape[1], *features, blueprint.options)  # type: ignore[call-arg]
        if spec.shapes != {key: array.shape[1:] for key, array in arrays.items()} or not _is_in_order(blueprint):
            raise InputError(f"{self.name} was trained on other features or options: call act(battle) instead")
        return Thinker(self._policy, spec)

    def __reduce__(self) -> tuple[Any, ...]:
        return LearnedPlayer, (self._policy, self.name)


def _as_batch(observations: Mapping[str, Any]) -> dict[str, NDArray[Any]]:
    keys = (*FEATURE_TABLES, "action_mask")
    arrays = {key: np.asarray(observations.get(key, 0)) for key in keys}
    if arrays["action_mask"].ndim == 1:
        arrays = {key: array[None] for key, array in arrays.items()}
    if [array.ndim for array in arrays.values()] != [4, 3, 3, 2, 2] or len({len(each) for each in arrays.values()}) > 1:
        raise InputError(f"expected an observation or a stack of them, with the arrays {', '.join(keys)}")
    if not arrays["action_mask"].any(axis=1).all():
        raise InputError("a mask has no legal action")
    return arrays


def _is_in_order(blueprint: Blueprint) -> bool:
    """As its game declares them. Otherwise, arrays of the right shapes might hold its features in other places."""
    vocabulary = game_named(blueprint.game).vocabulary
    lists = [(names, vocabulary.features(table)) for table, names in blueprint.features.items()]
    lists.append((blueprint.options, vocabulary.choices.by_key()))
    return all(list(names) == [name for name in declared if name in names] for names, declared in lists)


def champion_file(game: str) -> Path:
    return shipped("champions") / f"{game}.safetensors"


class Champion(LearnedPlayer):
    """The shipped policy of whichever game it is asked to play."""

    def __init__(self) -> None:
        self.name, self._desk = CHAMPION, _Desk()
        self._by_game: dict[str, Policy] = {}

    def policy_for(self, game: str) -> Policy:
        return self._by_game.get(game) or self._by_game.setdefault(game, load_policy(champion_file(game)))

    def act_batch(self, observations: Mapping[str, Any]) -> NDArray[np.int64]:
        """It has features of its own for each game, so it plays from the battles, as a bot does."""
        return Player.act_batch(self, observations)

    def __reduce__(self) -> tuple[Any, ...]:
        return Champion, ()
