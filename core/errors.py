"""The one error that bad input raises, and help in wording it."""

import contextlib
import difflib
import numbers
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

_MOST_LISTED = 20
_MOST_ITEMS = 8
_LEAST_LIKENESS = 0.68  # of a name that is suggested. Any less, and `units` is taken for `count`
_BEFORE_ITEM = ": "  # in a cause such as "armor outside the Manual: Reactive"


class InputError(ValueError):
    """A file, setting or action that cannot be used. The message names the place and the cause."""

    cause = "a fault in the file"  # what it is counted under, among the refusals of a library

    def within(self, place: str) -> "InputError":
        """The same error, with the place that led to it."""
        self.args = (f"{place}: {self}",)
        return self


class NotesWarning(UserWarning):
    """Something in a scenario's files is inert, is not played, or was passed over."""


def choices_hint(given: object, valid: Iterable[str]) -> str:
    """A sentence that offers the nearest valid name, or else lists them."""
    by_folded = {name.casefold(): name for name in valid}
    nearest = difflib.get_close_matches(str(given).casefold(), by_folded, n=1, cutoff=_LEAST_LIKENESS)
    if nearest:
        return f"Did you mean {by_folded[nearest[0]]!r}?"
    names = list(by_folded.values())
    return f"Choose from: {', '.join(names[:_MOST_LISTED])}{', ...' if len(names) > _MOST_LISTED else '.'}"


def counted(count: int, noun: str, plural: str = "") -> str:
    plural = plural or noun + ("es" if noun.endswith(("x", "s")) else "s")
    return f"{count:,} {noun if count == 1 else plural}"


def some_of(names: Sequence[str], most: int = _MOST_LISTED, separator: str = ", ") -> str:
    """The first few, and how many more there are."""
    return separator.join(names[:most]) + f" and {len(names) - most:,} more" * (len(names) > most)


def by_cause(errors: Iterable[InputError]) -> Iterator[tuple[str, list[InputError]]]:
    """The commonest first. Causes that differ only in their item are told as one, which counts the items."""
    groups = defaultdict(list)
    for error in errors:
        groups[error.cause.partition(_BEFORE_ITEM)[0]].append(error)
    for cause, group in sorted(groups.items(), key=lambda pair: (-len(pair[1]), pair[0])):
        items = Counter(error.cause.partition(_BEFORE_ITEM)[2] for error in group)
        named = [f"{item} x{count:,}" if count > 1 else item for item, count in items.most_common() if item]
        yield f"{cause} ({some_of(named, _MOST_ITEMS)})" if named else cause, group


def one_of(what: str, given: object, valid: Iterable[str]) -> str:
    """`given`, if it is one of the valid names."""
    names = list(valid)
    if not isinstance(given, str) or given not in names:
        raise InputError(f"unknown {what} {given!r}. {choices_hint(given, names)}")
    return given


def whole_number(what: str, given: object, lowest: int, highest: int) -> int:
    """`given` as an int, if it is a whole number within the bounds."""
    if isinstance(given, bool) or not isinstance(given, numbers.Integral) or not lowest <= int(given) <= highest:
        raise InputError(f"{what} must be a whole number from {lowest} to {highest}, not {given!r}")
    return int(given)


@contextlib.contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Around imports of packages that only an optional extra installs."""
    try:
        yield
    except ModuleNotFoundError as error:
        install = f'`pip install ".[{extra}]"` in the mechgym folder'
        raise InputError(
            f"{purpose} needs the package {error.name}: install the {extra} extra, with {install}"
        ) from None
