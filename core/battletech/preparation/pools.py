"""What resets draw from: the 'Mechs or boards of a library that pass a filter, and the share held out of training."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from mechgym.core.battletech.files.library import Entry
from mechgym.core.battletech.files.names import key_of
from mechgym.core.errors import InputError, by_cause, counted

T = TypeVar("T")

_HASH_BYTES = 6


class Member(NamedTuple, Generic[T]):
    entry: Entry
    item: T

    def notes(self, own: Iterable[str]) -> Iterator[str]:
        return (f"{self.entry.file.title}: {note}" for note in own)


def is_within(number: int, bounds: Sequence[int] | None) -> bool:
    return bounds is None or bounds[0] <= number <= bounds[-1]


def gather(entries: Iterable[Entry], read: Callable[[Entry], T | None], noun: str) -> tuple[list[Member[T]], list[str]]:
    """In the order of their names, with notes on those left out. `read` gives None for one that is not wanted."""
    named: defaultdict[str, list[Member[T]]] = defaultdict(list)
    refused: list[InputError] = []
    ranks: dict[str, int] = {}
    repeats = []
    for entry in entries:
        key = key_of(str(entry.name))
        if ranks.setdefault(key, entry.rank) != entry.rank:
            repeats.append(entry)
            continue
        try:
            item = read(entry)
        except InputError as error:
            refused.append(error)
            continue
        if any(item == other.item for other in named[key]):
            repeats.append(entry)
        elif item is not None:
            named[key].append(Member(entry, item))
    members = [member for key in sorted(named) for member in named[key]]
    return members, list(_left_out(refused, repeats, noun))


def _left_out(refused: Sequence[InputError], repeats: Sequence[Entry], noun: str) -> Iterator[str]:
    if refused:
        yield f"left out of the pool: {counted(len(refused), noun)} that cannot be played"
    for cause, errors in by_cause(refused):
        yield f"left out for {cause}: {counted(len(errors), noun)}, as in {errors[0]}"
    if repeats:
        why = "for being a copy, or having a name that an earlier library has"
        yield f"left out {why}: {counted(len(repeats), noun)}, as {repeats[0].file.title}"


def is_held_out(name: str, share: float) -> bool:
    """By the name alone, so that nothing changes sides as a library grows, or leaves `eval` as the share does."""
    digest = hashlib.sha256(key_of(name).encode()).digest()
    return int.from_bytes(digest[:_HASH_BYTES]) < share * (1 << 8 * _HASH_BYTES)


def by_split(members: Sequence[Member[T]], share: float, noun: str) -> tuple[list[Member[T]], list[Member[T]]]:
    """Those for training, and those for evaluation. With no share held out, both have all."""
    if not share:
        return list(members), list(members)
    train, held = list[Member[T]](), list[Member[T]]()
    for member in members:
        (held if is_held_out(str(member.entry.name), share) else train).append(member)
    if not (train and held):
        purpose = "evaluation" if train else "training"
        cause = f"`held_out: {share}` leaves none of its {counted(len(members), noun)} for {purpose}"
        raise InputError(f"{cause}: widen the pool, or change the share")
    return train, held


def summary_of(train: int, held: int, share: float, noun: str) -> str:
    return f"{counted(train, noun)}{f', with {held:,} more held out' * bool(share)}"
