"""What happened, as compact events. Logs, replays and transcripts all read this one stream."""

import enum
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from mechgym.core.compiler import rule
from mechgym.core.state import NO_UNIT, State

# No single task or answer emits more than the headroom, so play pauses, to have its log emptied,
# whenever less room than that is left.
LOG_HEADROOM = 768
LOG_SIZE = 1024
TERM = -1  # the kind of an entry that is no event, but one term of the next event's sum


class EventKinds(enum.IntEnum):
    """A game's kinds of event. Each member is declared by the names of its values, up to five."""

    fields: tuple[str, ...]

    def __new__(cls, fields: str = "") -> Self:
        number = len(cls.__members__)
        member = int.__new__(cls, number)
        member._value_, member.fields = number, tuple(fields.split())
        return member


@dataclass(frozen=True)
class Happening:
    """One event, in words and as data. `unit` is an index into `Battle.stats()`, and `terms` is a roll's arithmetic."""

    round: int
    kind: str
    unit: int | None
    values: dict[str, int]
    text: str
    terms: dict[str, int]

    def __str__(self) -> str:
        return self.text


class Terms(enum.IntEnum):
    """What a game adds up for its rolls. Each member is declared by its words, in which {} is a number of dice."""

    words: str

    def __new__(cls, words: str) -> Self:
        number = len(cls.__members__)
        member = int.__new__(cls, number)
        member._value_, member.words = number, words
        return member


def in_brackets(terms: Mapping[str, int]) -> str:
    """As in " (gunnery 4, ran 2)", to follow their sum."""
    return f" ({', '.join(f'{words} {amount}' for words, amount in terms.items())})" if terms else ""


@rule
def is_recording(battle: State) -> bool:
    return len(battle.log) > 0


@rule
def log_is_filling(battle: State) -> bool:
    return battle.event_count > LOG_SIZE - LOG_HEADROOM


@rule
def emit(battle: State, kind: int, unit: int, a: int = 0, b: int = 0, c: int = 0, d: int = 0, e: int = 0) -> None:
    if is_recording(battle):
        _write(battle, kind, unit, a, b, c, d, e)


@rule
def reckon(battle: State, term: int, amount: int, dice: int = 0) -> int:
    """Note a term of the next event's sum, unless it is 0. Returns it."""
    if amount != 0:
        emit(battle, TERM, NO_UNIT, term, amount, dice)
    return amount


@rule
def _write(battle: State, kind: int, unit: int, a: int, b: int, c: int, d: int, e: int) -> None:
    assert battle.event_count < len(battle.log), "one step emitted more events than the log holds"
    event = battle.log[battle.event_count]
    event.kind, event.unit, event.round = kind, unit, battle.round
    event.values[0], event.values[1], event.values[2], event.values[3], event.values[4] = a, b, c, d, e
    battle.event_count += 1
