"""Agents as they are sent to workers, and the words in which a command names them."""

import dataclasses
import glob
import hashlib
import os
import pickle
import re
import site
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import ModuleType

import cloudpickle

from mechgym.agents.names import agent
from mechgym.core.errors import InputError
from mechgym.core.files import listed_in
from mechgym.core.players import Player, UsersAgent

_LABELLED = re.compile(r"([\w .+-]+)=(.+)")


@dataclasses.dataclass(frozen=True)
class Contender:
    """Each share of the work gets a fresh copy, so that no battle depends on what a worker has played before."""

    name: str  # in results
    source: str  # as `agent` knows it
    packed: bytes | None = dataclasses.field(repr=False)  # None if it does not pickle, and is made where it plays
    digest: str  # changes with its weights or its code
    is_compiled: bool
    is_users: bool
    modules: tuple[str, ...] = ()  # of a user's code
    group: str | None = None  # of runs that differ only in their seeds

    @classmethod
    def named(cls, source: str) -> "Contender":
        player = agent(source)
        if not isinstance(player, UsersAgent):
            packed = pickle.dumps(player)
            return cls(source, source, packed, hashlib.sha256(packed).hexdigest(), player.is_compiled, False)
        modules = list(_users_modules(type(player.agent).__module__))
        code = b"".join(Path(str(module.__file__)).read_bytes() for module in modules)
        digest = hashlib.sha256(source.encode() + code + _state_of(player.agent)).hexdigest()
        names = tuple(module.__name__ for module in modules)
        return cls(source, source, _packed_with_code(player, modules), digest, False, True, names)

    def player(self) -> Player:
        if self.packed is None:
            for name in self.modules:  # so that they keep nothing from the share before
                sys.modules.pop(name, None)
        player: Player = agent(self.source) if self.packed is None else pickle.loads(self.packed)
        if self.is_users:
            player.name = self.name  # for the messages of its forfeits
        return player


def _state_of(own: object) -> bytes:
    """One whose state cannot be read is taken for another agent each time, so that no stale game counts for it."""
    try:
        return pickle.dumps(own)
    except Exception:  # whatever its own objects raise
        return os.urandom(16)


def _users_modules(home: str) -> Iterator[ModuleType]:
    """Those of the agent's own package and of the working folder, unless they are installed."""
    installed = [Path(folder) for folder in (sys.prefix, sys.base_prefix, site.getusersitepackages())]
    for name, module in sorted(sys.modules.copy().items()):
        package, file = name.partition(".")[0], Path(getattr(module, "__dict__", {}).get("__file__") or os.devnull)
        is_near = package == home.partition(".")[0] or file.is_relative_to(Path.cwd())
        is_source = file.suffix == ".py" and module.__name__ == name and package not in ("mechgym", "__main__")
        if is_near and is_source and file.is_file() and not any(map(file.is_relative_to, installed)):
            yield module


def _packed_with_code(player: Player, modules: Sequence[ModuleType]) -> bytes | None:
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        return cloudpickle.dumps(player)  # type: ignore[no-any-return]
    except Exception:  # whatever its own objects raise
        return None
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)


def _sources_in(text: str) -> Iterator[str]:
    for part in listed_in(text):
        is_pattern = glob.has_magic(part) and not os.path.lexists(part)
        found = sorted(glob.glob(part)) if is_pattern else [part]  # noqa: PTH207 (it may be absolute)
        if not found:
            raise InputError(f"no policy file or run's folder matches {part}")
        yield from found


def _entrant(text: str) -> list[Contender]:
    labelled = None if os.path.lexists(text) or glob.glob(text) else _LABELLED.fullmatch(text)  # noqa: PTH207
    label, sources = labelled.groups() if labelled else (text, text)
    members = [Contender.named(source) for source in _sources_in(sources)]
    if len(members) > 1:
        return [dataclasses.replace(member, group=label) for member in members]
    return [dataclasses.replace(members[0], name=label)] if labelled else members


def contenders_named(texts: Sequence[str]) -> list[Contender]:
    """A text is an agent, or several seeds' runs, as a list with commas or a pattern. It may begin with `LABEL=`."""
    entrants, seen, contenders = [_entrant(text) for text in texts], Counter[str](), []
    groups = Counter(members[0].group for members in entrants if members[0].group)
    if repeated := [group for group, count in groups.items() if count > 1]:
        raise InputError(f"two sets of runs are called {repeated[0]}")
    for contender in (member for members in entrants for member in members):
        seen[contender.name] += 1
        number = f" ({seen[contender.name]})" * (seen[contender.name] > 1)
        contenders.append(dataclasses.replace(contender, name=contender.name + number))
    return contenders
