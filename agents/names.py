"""Turn what a user calls an agent into a player."""

import importlib
import inspect
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from mechgym.agents.bots import BOTS, Bot
from mechgym.core.errors import InputError, choices_hint, whole_number
from mechgym.core.players import Player, as_player

if TYPE_CHECKING:
    from mechgym.agents.policies.player import LearnedPlayer

POLICY_FILE = "policy.safetensors"
SEARCH, CHAMPION = "search", "champion"
LADDER = BOTS | {
    SEARCH: "looks ahead over clones with fresh dice; search:500 has a budget of 500 simulations",
    CHAMPION: "the trained policy that is shipped for each game",
}

OWN_NETWORK = "For a network of your own, write a class with `act_batch`, and give my_module:MyAgent"

_IMPORT_PATH = re.compile(r"([A-Za-z_][\w.]*):([A-Za-z_]\w*)")


def agent(name: object) -> Player:
    """An agent from a name on the ladder, a policy file or its run folder, "my_module:MyAgent", or an object.

    "search:500" has a budget of 500 simulations, and "search:500:champion" is guided by that policy, or by any other.
    An agent of your own defines `act(battle)` or `act_batch(observations)`.
    """
    if not isinstance(name, str | os.PathLike):
        return as_player(name)
    text = os.fspath(name)
    if text in BOTS:
        return Bot(text)
    if text.partition(":")[0] == SEARCH:
        return _search(text)
    if is_policy(text):
        return _policy(text)
    if imported := _IMPORT_PATH.fullmatch(text):
        player = as_player(_import_agent(*imported.groups()))
        player.name = text
        return player
    others = f"Or give the .safetensors file of a run of `mechgym train`. {OWN_NETWORK}"
    raise InputError(f"unknown agent {text!r}. {choices_hint(text, LADDER)} {others}")


def with_absolute_path(name: str, find: Callable[[str], Path]) -> str:
    """The same agent, from any working folder. `find` says where a relative path leads."""
    if name.partition(":")[0] == SEARCH and name.count(":") > 1:
        _, budget, guide = name.split(":", 2)
        return f"{SEARCH}:{budget}:{with_absolute_path(guide, find)}"
    is_path = name not in LADDER and not name.startswith(f"{SEARCH}:") and is_policy(str(find(name)))
    return str(find(name).absolute()) if is_path else name


def is_policy(text: str) -> bool:
    """The champion, what would be a policy file, or a run's folder."""
    return text == CHAMPION or Path(text).suffix.lower() == ".safetensors" or os.path.isdir(text)  # noqa: PTH112 (never raises)


def runs_users_code(text: str) -> bool:
    return text.partition(":")[0] != SEARCH and not is_policy(text) and bool(_IMPORT_PATH.fullmatch(text))


def _policy(text: str) -> "LearnedPlayer":
    from mechgym.agents.policies.player import Champion, LearnedPlayer  # not before it is needed, for a quick start

    if text == CHAMPION:
        return Champion()
    return LearnedPlayer.load(Path(text, POLICY_FILE) if Path(text).is_dir() else Path(text))


def _search(text: str) -> Player:
    from mechgym.agents.search import DEFAULT_BUDGET, MAX_BUDGET, Search

    _, budget, *guide = text.split(":", 2) if ":" in text else (text, str(DEFAULT_BUDGET))
    is_number = budget.isascii() and budget.isdecimal() and len(budget) < 20
    simulations = whole_number(f"the budget of {text}", int(budget) if is_number else budget, 1, MAX_BUDGET)
    if guide and not is_policy(guide[0]):
        raise InputError(f"{text}: search is guided by {CHAMPION}, a policy file or a run's folder, not {guide[0]!r}")
    return Search(text, simulations, _policy(guide[0]) if guide else None)


def _import_agent(module_name: str, attribute: str) -> object:
    """The working folder is searched too, as it is when Python runs a script there."""
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        module = importlib.import_module(module_name.removesuffix(".py"))
    except ImportError as error:
        raise InputError(f"cannot import the agent {module_name}:{attribute}: {error}") from None
    if not hasattr(module, attribute):
        public = [name for name in vars(module) if not name.startswith("_")]
        raise InputError(f"{module_name} has no {attribute!r}. {choices_hint(attribute, public)}")
    found = getattr(module, attribute)
    if not isinstance(found, type):
        return found
    try:
        inspect.signature(found).bind()
    except TypeError as error:
        raise InputError(
            f"{module_name}:{attribute} is made with no arguments, and is {error}. Name an instance"
        ) from None
    return found()
