"""What a game declares, and the register of games. Nothing else in the shared code names one."""

import functools
import importlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from mechgym.core.engine import Engine, Rules
from mechgym.core.errors import one_of
from mechgym.core.events import EventKinds
from mechgym.core.features import Declared, Vocabulary
from mechgym.core.formats import Formats
from mechgym.core.state import State

if TYPE_CHECKING:
    from mechgym.core.scenario import Scenario

GAMES = ("battletech", "frame_zero", "lancer")
SIDE_NAMES = ("blue", "red", "green", "yellow", "violet")  # no two share an initial


def unit_tag(battle: State, side: int, unit: int) -> str:
    """Its side's initial and its number there, as in B0."""
    return f"{SIDE_NAMES[side][0].upper()}{unit - battle.first_units[side]}"


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    title: str
    rules: Rules[Any, Any, Any]
    vocabulary: Vocabulary
    potentials: type[Declared]
    causes: type[Declared]  # of a battle's end
    events: type[EventKinds]
    scenario: type["Scenario[Any]"]
    sample: str  # the shipped scenario whose battles make its fingerprints
    catalogue: Callable[[], list[str]]  # a line for each shipped unit
    formats: Formats | None = None  # of users' own units and boards; without any, it has no libraries

    @functools.cached_property
    def engine(self) -> Engine:
        return Engine(self.title, self.rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return game_named, (self.name,)


def game_named(name: object) -> Game:
    game: Game = importlib.import_module(f"mechgym.core.{one_of('game', name, GAMES)}.game").GAME
    return game
