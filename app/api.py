"""The public constructors, which turn names into objects.

Every environment takes these settings:

    opponent     a name, an agent, a weighted pool, or None to play every side
    split        "train" or "eval", which never share a set-up
    reward       weights of named potentials, with "gamma"
    seat         the side that the caller plays; by default, each battle draws it
    previews     whether legal actions carry what a player would work out
    assist       whether the engine does a player's bookkeeping
    max_rounds   our own cap, which truncates
    overrides    scenario settings by dotted path
    on_illegal   "play_default" to play the decision's default, or "raise"
    record       whether the battle keeps its events, and can become a `Replay`
    render_mode  "human", "ansi" or "rgb_array"
"""

import dataclasses
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from gymnasium.vector import AutoresetMode

from mechgym.agents.names import agent
from mechgym.core.battle import Battle
from mechgym.core.errors import InputError, needs_extra, one_of
from mechgym.core.features import Spec
from mechgym.core.loading import Source, load_scenario
from mechgym.core.scenario import Scenario
from mechgym.envs import rendering
from mechgym.envs.multi_agent import BattleAECEnv, BattleParallelEnv
from mechgym.envs.sampling import sample_actions
from mechgym.envs.single import BattleEnv
from mechgym.envs.table import Terms
from mechgym.envs.vector import BattleVectorEnv

if TYPE_CHECKING:
    from mechgym.envs.sb3 import BattleVecEnv

__all__ = ["Battle", "aec_env", "agent", "parallel_env", "sample_actions", "sb3_vec_env", "spec"]

DEFAULT_OPPONENT = "brawler"

_SCENARIO_SETTINGS = ("previews", "assist", "max_rounds", "overrides")
_TERMS = [field.name for field in dataclasses.fields(Terms) if field.name != "resolve"]


def spec(
    scenario: Source,
    *,
    previews: bool = True,
    assist: bool | None = None,
    overrides: Mapping[str, Any] | None = None,
) -> Spec:
    """A scenario's sizes, and the names of its features and options."""
    return load_scenario(scenario, previews=previews, assist=assist, overrides=overrides).spec


def _prepare(scenario: Source | None, settings: Mapping[str, Any], *own: str) -> tuple[Scenario[Any], Terms]:
    """`own` are the other settings of its caller, which a misspelt one may be meant for."""
    for name in settings:
        one_of("setting", name, (*_SCENARIO_SETTINGS, *_TERMS, "render_mode", *own))
    if scenario is None:
        raise InputError('mechgym/custom-v0 needs a scenario, as in scenario="my.yaml"')
    loaded = load_scenario(scenario, **{name: settings[name] for name in _SCENARIO_SETTINGS if name in settings})
    return loaded, Terms(**{name: settings[name] for name in _TERMS if name in settings}, resolve=agent)


def gym_env(scenario: Source | None = None, render_mode: str | None = None, **settings: Any) -> BattleEnv:
    """What `gymnasium.make` calls."""
    return BattleEnv(*_prepare(scenario, {"opponent": DEFAULT_OPPONENT, **settings}), render_mode)


gym_env.metadata = rendering.METADATA  # type: ignore[attr-defined]  # Gymnasium reads the render modes here


def vector_env(
    scenario: Source | None = None,
    num_envs: int = 1,
    threads: int = 1,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    render_mode: str | None = None,
    **settings: Any,
) -> BattleVectorEnv:
    """What `gymnasium.make_vec` calls."""
    prepared = _prepare(scenario, {"opponent": DEFAULT_OPPONENT, **settings}, "threads", "autoreset_mode")
    return BattleVectorEnv(*prepared, num_envs, threads, autoreset_mode, render_mode)


def sb3_vec_env(
    scenario: Source, num_envs: int = 64, *, threads: int = 1, render_mode: str | None = None, **settings: Any
) -> "BattleVecEnv":
    """A Stable-Baselines3 `VecEnv`, with the action masks that MaskablePPO asks for."""
    with needs_extra("train", "sb3_vec_env"):
        from mechgym.envs.sb3 import BattleVecEnv
    prepared = _prepare(scenario, {"opponent": DEFAULT_OPPONENT, **settings}, "num_envs", "threads")
    return BattleVecEnv(*prepared, num_envs, threads, render_mode)


def aec_env(
    scenario: Source,
    control: str = "side",
    *,
    render_mode: str | None = None,
    ending_info: bool = True,
    **settings: Any,
) -> BattleAECEnv:
    """A PettingZoo AEC environment, with an agent for each side or, if `control` is "unit", each unit.

    Without `ending_info`, the last `info` has only the numbers that every other has, as TorchRL needs.
    """
    return BattleAECEnv(*_prepare(scenario, settings, "control", "ending_info"), control, render_mode, ending_info)


def parallel_env(
    scenario: Source,
    control: str = "side",
    *,
    render_mode: str | None = None,
    ending_info: bool = True,
    **settings: Any,
) -> BattleParallelEnv:
    """The same as a PettingZoo Parallel environment. One agent decides at each step, and the others wait."""
    return BattleParallelEnv(*_prepare(scenario, settings, "control", "ending_info"), control, render_mode, ending_info)
