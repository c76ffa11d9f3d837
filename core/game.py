"""What a game declares, and the register of games. Nothing else in the shared code names one."""

import functools
import importlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mechgym.core.accounts import Accounting, survey_entry
from mechgym.core.compiler import Entry
from mechgym.core.documents import Document
from mechgym.core.engine import Engine, Rules
from mechgym.core.errors import one_of
from mechgym.core.events import EventKinds, Terms
from mechgym.core.features import Declared, Vocabulary
from mechgym.core.formats import Finding, Formats
from mechgym.core.mustering import Mustering
from mechgym.core.state import NO_SIDE, State

if TYPE_CHECKING:
    from mechgym.core.scenario import Scenario

GAMES = ("battletech", "frame_zero", "lancer", "untitled_mech", "delta_dust")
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
    accounting: Accounting[Any]
    mustering: Mustering
    scenario: type["Scenario[Any]"]
    sample: str  # the shipped scenario whose battles make its fingerprints
    catalogue: Callable[[], list[str]]  # a line for each shipped unit
    terms: type[Terms] = Terms
    entries: tuple[Entry[..., Any], ...] = ()  # its own, beside the engine's
    formats: Formats | None = None  # of users' own units and boards; without any, it has no libraries
    read_design: Callable[[Document], Finding] | None = None  # of a YAML file that has the key `design`

    @functools.cached_property
    def engine(self) -> Engine:
        return Engine(self.title, self.rules)

    @functools.cached_property
    def survey(self) -> Entry[..., None]:
        return survey_entry(self.title, self.rules.state, self.accounting.account)

    def __reduce__(self) -> tuple[Any, ...]:
        return game_named, (self.name,)


def game_named(name: object) -> Game:
    game: Game = importlib.import_module(f"mechgym.core.{one_of('game', name, GAMES)}.game").GAME
    return game


def game_reading(libraries: Sequence[Path]) -> Game | None:
    """The first whose kinds of file these libraries hold."""
    for game in map(game_named, GAMES):
        if game.formats and any(game.formats.is_read_from(path) for path in libraries):
            return game
    return None


def outcome_text(cause: Declared, winner: int) -> str:
    return f"{'no winner' if winner == NO_SIDE else f'{SIDE_NAMES[winner]} wins'}: {cause.about.meaning}"


def status_text(battle: State, causes: type[Declared], questions: type[Declared]) -> str:
    """Of a battle between two sides: who is deciding what, or how it has ended."""
    if not battle.over:
        return f"{SIDE_NAMES[battle.decision.side]} decides {questions.at(battle.decision.question).about.meaning}"
    lead = battle.standings[0] - battle.standings[1]
    return outcome_text(causes.at(battle.cause), int(lead < 0) if lead else NO_SIDE)
