"""One battle, played decision by decision."""

import functools
import secrets
import threading
import weakref
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mechgym.core import decisions, hexes
from mechgym.core.batch import Batch, split_named
from mechgym.core.compiler import bytes_of, record_at
from mechgym.core.dice import SEED_LIMIT, Split
from mechgym.core.engine import seed_chance
from mechgym.core.errors import InputError, one_of, whole_number
from mechgym.core.events import TERM, Happening, in_brackets
from mechgym.core.loading import Source, load_scenario
from mechgym.core.observer import Frames, Observation, Observer, picks_of
from mechgym.core.scenario import Scenario
from mechgym.core.scene import Scene
from mechgym.core.slots import Order, Slot
from mechgym.core.state import NO_SIDE, NO_UNIT, Event, is_truncated, return_of

_ONLY_BATTLE = picks_of([0])
_REDRAWN = len(Split)  # a variant of the dice that no battle starts with


class Pick(NamedTuple):
    """What an action picks: ("hex", its label), ("unit", its index in `stats()`) or ("option", its name)."""

    kind: str
    value: str | int


def checked_seed(seed: object) -> int:
    """Any seed that NumPy would take, or a new one for None."""
    return secrets.randbelow(SEED_LIMIT) if seed is None else whole_number("a seed", seed, 0, 2**128) % SEED_LIMIT


def checked_action(action: object, count: int) -> int:
    """An index into the action space, as Python or NumPy may hold it."""
    if isinstance(action, np.generic) or (isinstance(action, np.ndarray) and action.size == 1):
        action = action.item()
    return action if type(action) is int and 0 <= action < count else whole_number("an action", action, 0, count - 1)


class _Lenses(threading.local):
    """Each thread's observer for each scenario, so that a clone need not build its own."""

    def __init__(self) -> None:
        self._known: weakref.WeakKeyDictionary[Scenario[Any], tuple[Observer, Frames]] = weakref.WeakKeyDictionary()

    def of(self, scenario: Scenario[Any]) -> tuple[Observer, Frames]:
        if scenario not in self._known:
            self._known[scenario] = Observer(weakref.proxy(scenario)), Frames(scenario.spec, 1)
        return self._known[scenario]


_lenses = _Lenses()


class Battle:
    """A battle of a scenario, which is given as a name, a path or a dict.

    The same scenario, seed and actions always give the same battle. With `record`, it keeps its events.
    """

    def __init__(
        self,
        scenario: Source,
        seed: int | None = None,
        *,
        split: str = "train",
        previews: bool = True,
        assist: bool | None = None,
        max_rounds: int | None = None,
        overrides: Mapping[str, Any] | None = None,
        record: bool = False,
    ) -> None:
        loaded = load_scenario(scenario, previews=previews, assist=assist, max_rounds=max_rounds, overrides=overrides)
        batch = Batch.empty(loaded, 1, split_named(split), record)
        self.scenario, self._states, self._logs, self.batch = loaded, batch.states, batch.logs, batch
        self._slot.seed, self._slot.order = checked_seed(seed), Order.START
        batch.advance()

    @classmethod
    def over_bytes(cls, scenario: Scenario[Any], states: NDArray[np.uint8], logs: list[list[bytes]] | None) -> "Battle":
        """The battle that one row of bytes holds. It shares them."""
        battle = cls.__new__(cls)
        battle.scenario, battle._states, battle._logs = scenario, states, logs
        return battle

    @functools.cached_property
    def batch(self) -> Batch:
        return Batch(self.scenario, self._states, self._logs)

    @functools.cached_property
    def state(self) -> Any:
        """The game's own record. Its fields are not a stable interface."""
        return record_at(self.scenario.game.rules.state, self._states[0])

    @functools.cached_property
    def _slot(self) -> Slot:
        slot: Slot = self.batch.slot_span[0]
        return slot

    @property
    def over(self) -> bool:
        return bool(self.state.over)

    @property
    def truncated(self) -> bool:
        """Whether our own round cap ended the battle, and not its rules."""
        return is_truncated(self.state)

    @property
    def to_move(self) -> int:
        """The side that decides now; at the end, the one that decided last."""
        return int(self.state.decision.side)

    @property
    def acting_unit(self) -> int | None:
        """The unit that the decision is for, as an index into `stats()`."""
        unit = self.state.decision.unit
        return None if unit == NO_UNIT or self.over else int(unit)

    @property
    def round(self) -> int:
        return int(self.state.round)

    @property
    def cause(self) -> str | None:
        """Why the battle ended."""
        return self.scenario.game.causes.at(self.state.cause).key if self.over else None

    @property
    def returns(self) -> tuple[float, ...]:
        """For each side, +1 for a win and -1 for a loss. All 0 for a draw, and until the end."""
        decided = self.over and not self.truncated
        return tuple(return_of(self.state, side) if decided else 0.0 for side in range(self.scenario.spec.sides))

    @property
    def notes(self) -> tuple[str, ...]:
        """Everything in the scenario's files that is inert, is not played, or was passed over."""
        return self.scenario.notes

    def legal_actions(self) -> list[int]:
        """In ascending order. Empty once the battle is over."""
        if self.over:
            return []
        state, actions = self.state, self.scenario.actions
        choices = state.choices.as_array()[: state.decision.count].tolist()
        return sorted(decisions.action_of(actions, state, choice) for choice in choices)

    def default_action(self) -> int:
        """The harmless answer to this decision: standing still, holding fire, declining."""
        choice = decisions.WAIT if self.over else decisions.default_choice(self.state)
        return decisions.action_of(self.scenario.actions, self.state, choice)

    def step(self, action: int) -> None:
        """Play a legal action. Any other raises `InputError`, and changes nothing."""
        if self.over:
            raise InputError("the battle is over")
        slot = self._slot
        slot.action, slot.order = self._in_space(action), Order.PLAY
        self.batch.advance()
        if slot.illegal:
            raise self.refusal(action)

    def refusal(self, action: int) -> InputError:
        """The error that says why an action cannot be played now."""
        kind, value = self.decode(action)
        question = self.scenario.game.vocabulary.questions.at(self.state.decision.question)
        now = "the battle is over" if self.over else f"side {self.to_move} must decide {question.about.meaning}"
        return InputError(f"action {action} ({kind} {value}) is not legal: {now}")

    def _in_space(self, action: object) -> int:
        return checked_action(action, self.scenario.spec.action_count)

    def _choice(self, action: int) -> int:
        return decisions.choice_of(self.scenario.actions, self.state, self._in_space(action))

    def describe(self, action: int) -> str:
        """What an action would do now, such as "move to 0807"."""
        choice = self._choice(action)
        if self.over or not decisions.is_offered(self.state, choice):
            return "{} {} (not legal now)".format(*self.decode(action))
        return self.scenario.describe(self.state, choice)

    def decode(self, action: int) -> Pick:
        """Which hex, unit or option an action picks for the side to move."""
        choice = self._choice(action)
        if decisions.is_hex(choice):
            return Pick("hex", hexes.label(decisions.chosen_hex(choice), self.scenario.spec.width))
        if decisions.is_option(choice):
            return Pick("option", self.scenario.game.vocabulary.choices.at(choice).key)
        return Pick("unit", decisions.chosen_unit(choice))

    def encode(self, kind: str | Pick, value: str | int | None = None) -> int:
        """The action for what `decode` gives: `encode(pick)`, or `encode("hex", "0807")`."""
        if isinstance(kind, tuple):
            kind, value = kind
        spec = self.scenario.spec
        match one_of("kind of action", kind, ("hex", "unit", "option")):
            case "hex":
                choice = decisions.hex_choice(hexes.parse_label(value, spec.width, spec.height, spec.width))
            case "unit":
                choice = decisions.unit_choice(whole_number("a unit", value, 0, spec.unit_count - 1))
            case _:
                choice = self.scenario.game.vocabulary.choices.by_key()[one_of("option", value, spec.options)]
        return decisions.action_of(self.scenario.actions, self.state, choice)

    def observe(self, side: int | None = None) -> Observation:
        """What a side sees: by default, the one to move. For any other, only `wait` is legal."""
        return self.observe_as(self.to_move if side is None else self._side(side), idle=False)

    def observe_as(self, side: int, idle: bool) -> Observation:
        observer, frames = _lenses.of(self.scenario)
        frame, batch = frames.take(), self.batch
        self._slot.viewer, self._slot.idle = side, idle
        observer.write(batch, _ONLY_BATTLE, frame)
        if side == self.to_move and not idle:
            frame.show(batch)
        return frame.single()

    def _side(self, side: object) -> int:
        return whole_number("a side", side, 0, self.scenario.spec.sides - 1)

    def clone(self) -> "Battle":
        """An exact copy, the dice to come included."""
        logs = None if self._logs is None else [self._logs[0].copy()]
        return Battle.over_bytes(self.scenario, self._states.copy(), logs)

    def unrecorded(self) -> "Battle":
        """A copy that keeps no events, and so is laid out as the battles of an ordinary batch are."""
        copy = Battle.over_bytes(self.scenario, self._states[:, : len(bytes_of(self.scenario.blank))].copy(), None)
        copy.state.log.count = 0
        return copy

    def determinize(self, side: int, seed: int | None = None) -> "Battle":
        """A copy with fresh dice, in which all that this side cannot know is drawn anew."""
        copy, seed = self.clone(), checked_seed(seed)
        copy.state.dice.scripted = 0
        seed_chance(copy.state, seed, _REDRAWN)
        self.scenario.forget(copy.state, self._side(side), seed)
        return copy

    def stats(self) -> list[dict[str, Any]]:
        """Totals for each unit, side by side."""
        return self.scenario.stats(self.state)

    def events(self) -> list[Happening]:
        """All that has happened. Empty unless the battle was made with `record=True`."""
        return self.happenings(self.log)

    @property
    def log(self) -> Sequence[bytes]:
        return self._logs[0] if self._logs else ()

    def happenings(self, log: Sequence[bytes]) -> list[Happening]:
        """Of a stretch of this battle's log."""
        game, told, terms = self.scenario.game, [], dict[str, int]()
        kinds, known_terms = list(game.events), list(game.terms)
        for stored in log:
            event = record_at(Event, np.frombuffer(stored, np.uint8).copy())
            if event.kind == TERM:
                term, amount, dice, *_ = event.values
                terms[known_terms[term].words.format(dice)] = amount
            if event.kind < 0:
                continue
            kind, unit = kinds[event.kind], None if event.unit == NO_UNIT else event.unit
            values = dict(zip(kind.fields, event.values, strict=False))
            text = self.scenario.tell(self.state, event, in_brackets(terms))
            told.append(Happening(event.round, kind.name.lower(), unit, values, text, terms))
            terms = {}
        return told

    def scene(self, side: int | None = None) -> Scene:
        """As a side knows it, or by default with nothing hidden."""
        if side is None or not self.scenario.keeps_secrets:
            return self.scenario.scene(self.state, NO_SIDE)
        scene = self.scenario.scene(self.state, self._side(side))
        if self.over or side == self.to_move:
            return scene
        tokens = tuple(replace(token, acting=False) for token in scene.tokens)  # a question may tell of a secret
        return replace(scene, tokens=tokens, status=f"{self.scenario.side_names[self.to_move]} decides")

    def to_bytes(self) -> bytes:
        """The whole state. Two battles with equal bytes are the same in every respect."""
        return self._states.tobytes()

    def __reduce__(self) -> tuple[Any, ...]:
        return Battle.over_bytes, (self.scenario, self._states, self._logs)

    def __copy__(self) -> "Battle":
        return self.clone()

    def __repr__(self) -> str:
        now = f"over ({self.cause})" if self.over else f"side {self.to_move} to move"
        return f"<Battle {self.scenario.name}, round {self.round}, {now}>"
