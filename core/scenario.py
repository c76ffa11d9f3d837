"""A scenario, loaded: its spaces, and the blank battle that every reset starts from."""

import abc
import ctypes
import hashlib
import json
import textwrap
import threading
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

import numpy as np

from mechgym.core.compiler import Record, allocate, bytes_of, record_at
from mechgym.core.decisions import NO_CHOICE, Actions
from mechgym.core.documents import Document
from mechgym.core.errors import InputError, counted
from mechgym.core.events import LOG_SIZE, Happening
from mechgym.core.features import FEATURE_TABLES, Spec, select
from mechgym.core.game import SIDE_NAMES, Game
from mechgym.core.panels import Panel
from mechgym.core.scene import Scene
from mechgym.core.settings import FileSettings, Settings
from mechgym.core.state import Event, State

_BRIEF_LENGTH = 300

S = TypeVar("S", bound=State)


class Scenario(abc.ABC, Generic[S]):
    """Never changed once made, so battles and threads share it. Each game has a subclass."""

    settings_model: ClassVar[type[Settings]]

    blank: S
    stock: Record
    scratch_counts: Mapping[str, int]
    spec: Spec
    actions: Actions
    designs: Sequence[Any]  # as its units number them. Each has a `name`
    notes: tuple[str, ...] = ()  # everything in its files that is inert, is not played, or was passed over
    draws: tuple[str, ...] = ()  # what resets draw from, in a few words each
    keeps_secrets = False  # of one side from another, beside the dice
    source: str | dict[str, Any]  # these two load it again, from any working folder
    overrides: dict[str, Any]

    def __init__(self, game: Game, name: str, document: Document, settings: Settings, previews: bool) -> None:
        self.game, self.name, self.settings, self.previews = game, name, settings, previews
        self._threads = threading.local()
        for key in FileSettings.model_fields:
            if game.formats is None and getattr(settings, key):
                raise document.error((key,), f"{game.title} reads no files of units or boards, and has no libraries")
        self.prepare(document)

    @abc.abstractmethod
    def prepare(self, document: Document) -> None:
        """Check the settings against their files, call `lay_out`, and fill in all that is fixed."""

    @abc.abstractmethod
    def describe(self, battle: S, choice: int) -> str:
        """What a legal choice would do, in a few words."""

    @abc.abstractmethod
    def tell(self, battle: S, event: Event, working: str) -> str:
        """An event as a line of the log. `working` is the arithmetic of its roll, which follows the sum."""

    @abc.abstractmethod
    def stats(self, battle: S) -> list[dict[str, Any]]:
        """Totals for each unit."""

    @abc.abstractmethod
    def scene(self, battle: S, viewer: int) -> Scene:
        """As a side knows it. Nothing is hidden from NO_SIDE."""

    @abc.abstractmethod
    def panels(self, battle: S, unit: int, viewer: int) -> Iterable[Panel]:
        """A unit's record sheet, likewise."""

    def record_of(self, battle: S, unit: int) -> bytes | None:
        """In a game whose sheets are slow to make, what one is made from, so that it is not made again."""
        return None

    def skills_of(self, battle: S, unit: int) -> str:
        """In a game whose players give them in a few figures."""
        return ""

    def waypoint(self, happening: Happening) -> int | None:
        """The hex that a unit has passed through, in a game whose events tell of that."""
        return None

    @abc.abstractmethod
    def is_in_play(self, battle: S, unit: int) -> bool:
        """Whether the unit is still in the battle."""

    def hides_from(self, battle: S, side: int) -> bool:
        """Whether anything may now be hidden from this side. The answer is itself no secret."""
        return self.keeps_secrets

    def forget(self, battle: S, side: int, seed: int) -> None:
        """Redraw whatever this side cannot know. A game that hides nothing has nothing to do."""

    def lay_out(
        self,
        document: Document,
        *,
        height: int,
        width: int,
        units_by_side: Sequence[int],
        agenda: int,
        spans: Mapping[str, int],
        uses: Collection[str],
    ) -> None:
        """Make the blank battle and the spaces. `uses` decides which features and options there are."""
        with document.blaming("features"):
            self.spec = self._select_spec(height, width, units_by_side, uses)
        # The log comes last and stays empty here: only a recorded battle has room behind it.
        counts = {"choices": self.spec.action_count, "agenda": agenda, **spans, "log": 0}
        self.blank = blank = allocate(self.game.rules.state, counts)
        blank.max_rounds, blank.assist = self.settings.max_rounds, self.settings.assist
        blank.side_count, blank.unit_count = len(units_by_side), sum(units_by_side)
        for side, count in enumerate(units_by_side):
            blank.first_units[side + 1] = blank.first_units[side] + count
        self.actions = self._number_actions()

    def _select_spec(self, height: int, width: int, units_by_side: Sequence[int], uses: Collection[str]) -> Spec:
        vocabulary, pinned = self.game.vocabulary, self.settings.features
        hexes, units, options, context = (
            select(f"{table} feature", vocabulary.features(table), getattr(pinned, table), uses, self.previews)
            for table in FEATURE_TABLES
        )
        if not (hexes and units and options and context):
            raise InputError("every table needs at least one feature")
        choices = select("option", vocabulary.choices.by_key(), pinned.choices, uses, True)
        for needed in select("option", vocabulary.choices.by_key(), None, uses, True):
            if needed not in choices:
                raise InputError(f"the rules of this scenario offer the option {needed!r}, which is not listed")
        sizes = len(units_by_side), height, width, sum(units_by_side)
        return Spec(self.game.name, *sizes, hexes, units, options, context, choices)

    def _number_actions(self) -> Actions:
        actions, spec, declared = allocate(Actions), self.spec, self.game.vocabulary.choices.by_key()
        actions.hex_count, actions.unit_count = spec.height * spec.width, spec.unit_count
        actions.option_count = len(spec.options)
        for option in declared.values():
            actions.row_of_option[option] = NO_CHOICE
        for row, name in enumerate(spec.options):
            actions.option_in_row[row], actions.row_of_option[declared[name]] = declared[name], row
        return actions

    def recording_blank(self) -> S:
        room = np.zeros(LOG_SIZE * ctypes.sizeof(Event), np.uint8)  # type: ignore[arg-type]
        blank = record_at(type(self.blank), np.concatenate([bytes_of(self.blank), room]))
        blank.log.count = LOG_SIZE
        return blank

    @property
    def side_names(self) -> tuple[str, ...]:
        return SIDE_NAMES[: self.spec.sides]

    @property
    def notes_in_brief(self) -> str:
        """For a scenario that has some."""
        first = textwrap.shorten(self.notes[0], _BRIEF_LENGTH, placeholder=" ...")
        more = f" (and {counted(len(self.notes) - 1, 'more note')})" * (len(self.notes) > 1)
        return f"{first}{more}. `mechgym check` and `Battle.notes` give a scenario's notes in full"

    @property
    def scratch(self) -> Record:
        """This thread's working memory."""
        try:
            return self._threads.scratch  # type: ignore[no-any-return]
        except AttributeError:
            self._threads.scratch = self.new_scratch()
            return self.scratch

    def new_scratch(self) -> Record:
        scratch: Record = allocate(self.game.rules.scratch, self.scratch_counts)
        return scratch

    @property
    def hash(self) -> str:
        """Tells apart scenarios that play differently, whatever their files are called."""
        digest = hashlib.sha256(json.dumps([self.game.name, self.spec.options]).encode())
        digest.update(bytes_of(self.blank).tobytes() + bytes_of(self.stock).tobytes())
        return digest.hexdigest()[:16]

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_threads"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _threads=threading.local())

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self
