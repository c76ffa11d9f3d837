"""Turn what a user calls an agent into a player."""

import importlib
import os
import re
import sys
from pathlib import Path

from mechgym.agents.bots import BOTS, Bot
from mechgym.core.errors import InputError, choices_hint, needs_extra
from mechgym.core.players import Player, as_player

POLICY_FILE = "policy.safetensors"

_IMPORT_PATH = re.compile(r"([A-Za-z_][\w.]*):([A-Za-z_]\w*)")


def agent(name: object) -> Player:
    """An agent from a bot's name, a policy file or its run folder, "my_module:MyAgent", or an object.

    An agent of your own defines `act(battle)` or `act_batch(observations)`.
    """
    if not isinstance(name, str | os.PathLike):
        return as_player(name)
    text = os.fspath(name)
    if text in BOTS:
        return Bot(text)
    if text and is_policy_path(Path(text)):
        with needs_extra("train", "playing a trained policy"):
            from mechgym.agents.learned import LearnedPlayer
        return LearnedPlayer.load(Path(text, POLICY_FILE) if Path(text).is_dir() else Path(text))
    if imported := _IMPORT_PATH.fullmatch(text):
        player = as_player(_import_agent(*imported.groups()))
        player.name = text
        return player
    others = "Or give a .safetensors policy file, or my_module:MyAgent."
    raise InputError(f"unknown agent {text!r}. {choices_hint(text, BOTS)} {others}")


def is_policy_path(path: Path) -> bool:
    """Whether it would be that of a policy file, or is that of a run's folder."""
    return path.suffix.lower() == ".safetensors" or os.path.isdir(path)  # noqa: PTH112 (never raises)


def _import_agent(module_name: str, attribute: str) -> object:
    """The working folder is searched too, as it is when Python runs a script there."""
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        module = importlib.import_module(module_name)
    except ImportError as error:
        raise InputError(f"cannot import the agent {module_name}:{attribute}: {error}") from None
    if not hasattr(module, attribute):
        public = [name for name in vars(module) if not name.startswith("_")]
        raise InputError(f"{module_name} has no {attribute!r}. {choices_hint(attribute, public)}")
    found = getattr(module, attribute)
    return found() if isinstance(found, type) else found
