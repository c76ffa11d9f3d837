"""The `rule` and `entry` decorators, and the switch between compiled and interpreted play."""

import contextlib
import enum
import os
import threading
from collections.abc import Callable, Iterator
from typing import Any, Generic, ParamSpec, TypeVar

from mechgym.core.compiler import cache, program
from mechgym.core.compiler.links import Link, bind
from mechgym.core.errors import InputError, choices_hint

F = TypeVar("F", bound=Callable[..., Any])
P = ParamSpec("P")
T = TypeVar("T")


class Mode(enum.Enum):
    COMPILED = "compiled"
    CHECKED = "checked"  # compiled, and raises on an index or a stored number out of range
    INTERPRETED = "interpreted"


def _mode_from_environment() -> Mode:
    name = os.environ.get("MECHGYM_MODE") or Mode.COMPILED.value
    names = [mode.value for mode in Mode]
    if name not in names:
        raise InputError(f"MECHGYM_MODE: unknown mode {name!r}. {choices_hint(name, names)}")
    return Mode(name)


_mode = _mode_from_environment()
_compiling = threading.Lock()


def current_mode() -> Mode:
    return _mode


@contextlib.contextmanager
def running(mode: Mode) -> Iterator[None]:
    """Run every entry in this mode, on all threads, until the block ends."""
    global _mode
    before, _mode = _mode, mode
    try:
        yield
    finally:
        _mode = before


def as_machine_code() -> contextlib.AbstractContextManager[None]:
    """For whatever follows links, which the interpreter cannot."""
    return running(Mode.COMPILED) if _mode is Mode.INTERPRETED else contextlib.nullcontext()


def rule(function: F) -> F:
    """Let compiled code call this function. From Python it stays the plain function."""
    program.declare(function, {})
    return function


def rule_for(**type_variables: type) -> Callable[[F], F]:
    """A rule that is written once for all games, with a game's record for each type variable."""

    def decorate(function: F) -> F:
        program.declare(function, type_variables)
        return function

    return decorate


class Entry(Generic[P, T]):
    """A function that runs as machine code, without the GIL, when Python calls it."""

    def __init__(self, function: Callable[P, T], title: str) -> None:
        self.function = function
        self.title = title
        self._mode: Mode | None = None
        self._call = function
        self._builds: dict[Mode, Callable[P, T]] = {Mode.INTERPRETED: function}
        self._addresses: dict[Mode, int] = {}

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        if self._mode is not _mode:
            self.prepare()
        return self._call(*args, **kwargs)

    @property
    def is_cached(self) -> bool:
        """On disk, for the current mode."""
        return cache.holds(self.function, checked=_mode is Mode.CHECKED)

    def prepare(self) -> None:
        """Load or compile the code for the current mode."""
        with _compiling:
            mode = _mode
            if mode not in self._builds:
                self._addresses[mode] = cache.load(self.function, self.title, checked=mode is Mode.CHECKED)
                self._builds[mode] = cache.callable_at(self.function, self._addresses[mode])
            self._call, self._mode = self._builds[mode], mode

    def link(self, link: Link, *arguments: Any) -> None:
        """Let other machine code call it with these arguments, as it is built for the current mode."""
        self.prepare()
        bind(link, self._addresses[_mode], *arguments)


def entry(title: str, **type_variables: type) -> Callable[[Callable[P, T]], Entry[P, T]]:
    """Make a way in from Python. `title` names it to the user who waits for it to compile."""

    def decorate(function: Callable[P, T]) -> Entry[P, T]:
        program.declare(function, type_variables)
        return Entry(function, title)

    return decorate
