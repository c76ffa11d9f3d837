"""Tabletop mech wargames as Gymnasium and PettingZoo environments.

Importing this registers `mechgym/<scenario>-v0` with Gymnasium. The engine loads on first use.
"""

import importlib
from typing import TYPE_CHECKING, Any

from mechgym.core.errors import InputError
from mechgym.registration import register_envs, scenarios

if TYPE_CHECKING:
    from mechgym import battletech, untitled_mech
    from mechgym.api import Battle, aec_env, agent, parallel_env, sample_actions, sb3_vec_env, spec
    from mechgym.viewer.replays import Replay

__version__ = "0.1.0"
__all__ = [
    "Battle",
    "InputError",
    "Replay",
    "aec_env",
    "agent",
    "battletech",
    "parallel_env",
    "sample_actions",
    "sb3_vec_env",
    "scenarios",
    "spec",
    "untitled_mech",
]

register_envs()


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'mechgym' has no attribute {name!r}")
    if name in ("battletech", "untitled_mech"):
        return importlib.import_module(f"mechgym.{name}")
    module = "mechgym.viewer.replays" if name == "Replay" else "mechgym.api"
    globals()[name] = value = getattr(importlib.import_module(module), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
