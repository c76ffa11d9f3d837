"""Flat records, declared once for the interpreter (ctypes), the compiler and mypy.

Whole numbers are signed, and are widened to 64 bits when read, so arithmetic is the same in Python
and in machine code. A `Span` finds its items relative to itself: a record and the items laid out
behind it are one block of bytes, which may be copied anywhere.
"""

import ctypes
import enum
import functools
import operator
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any, Generic, Protocol, TypeVar, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
R = TypeVar("R", bound="Record")

I8 = Annotated[int, ctypes.c_int8]
I16 = Annotated[int, ctypes.c_int16]
I32 = Annotated[int, ctypes.c_int32]
I64 = Annotated[int, ctypes.c_int64]
F32 = Annotated[float, ctypes.c_float]

_ALIGNMENT = 8
_PLAIN: dict[type, Any] = {bool: ctypes.c_bool, float: ctypes.c_double}


class Array(Protocol[T]):
    """Items whose number is fixed in the source: `Annotated[Array[I16], 8]`."""

    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...
    def __iter__(self) -> Iterator[T]: ...
    def __len__(self) -> int: ...


class Span(Generic[T]):
    """Items whose number is chosen at run time."""

    offset: int
    count: int
    stride: int
    item_type: Any

    def _address(self, index: int) -> int:
        if not 0 <= index < self.count:
            raise IndexError(f"index {index} is outside a span of {self.count}")
        return int(address_of(self)) + self.offset + int(index) * self.stride

    def __getitem__(self, index: int) -> T:
        item = self.item_type.from_address(self._address(index))
        if isinstance(item, ctypes._SimpleCData):
            item = item.value
        else:
            item._owner = self  # keeps the bytes alive
        return item  # type: ignore[no-any-return]

    def __setitem__(self, index: int, value: T) -> None:
        if isinstance(value, Record):
            ctypes.memmove(self._address(index), address_of(value), self.stride)
        else:
            self.item_type.from_address(self._address(index)).value = value

    def __iter__(self) -> Iterator[T]:
        return (self[index] for index in range(self.count))

    def __len__(self) -> int:
        return self.count

    def point_at(self, address: int, count: int) -> None:
        """Use memory that the caller keeps alive. The record can then no longer be moved."""
        self.offset, self.count = address - address_of(self), count

    def as_array(self) -> NDArray[Any]:
        """The items as a NumPy view, good for as long as their record lives."""
        items = (self.item_type * self.count).from_address(address_of(self) + self.offset)
        items._owner = self
        return np.frombuffer(items, dtype_of(self.item_type))


def prefetch(items: Span[Any], count: int) -> None:
    """In machine code, ask for a span's first items to be brought into the cache. It changes no result.

    In a batch, a battle is mostly out of the cache when its turn comes. Memory that is asked for
    all at once then arrives much sooner than a search would fetch it, one miss after another.
    """


@functools.cache
def _span_type(item_type: Any) -> Any:
    fields = [(name, ctypes.c_int64) for name in ("offset", "count", "stride")]
    methods = {name: value for name, value in vars(Span).items() if callable(value)}
    body = {**methods, "_fields_": fields, "item_type": item_type}
    return type(f"Span[{item_type.__name__}]", (SpanStructure,), body)


class SpanStructure(ctypes.Structure):
    """What every `Span[...]` is made from at run time."""


def ctype_of(hint: Any) -> Any:
    """The ctypes class that stores a value of this annotation."""
    if get_origin(hint) is Annotated:
        base, detail = get_args(hint)
        return ctype_of(get_args(base)[0]) * detail if get_origin(base) is Array else detail
    if get_origin(hint) is Span:
        return _span_type(ctype_of(get_args(hint)[0]))
    if hint is int:
        raise TypeError("a stored whole number needs a width, such as I16")
    return ctypes.c_int8 if issubclass(hint, enum.IntEnum) else _PLAIN.get(hint, hint)


if TYPE_CHECKING:

    class Record:
        """Annotated fields, zero at first. Calling the class in a rule makes a local record."""

        _owner: object

else:

    class _RecordClass(type(ctypes.Structure)):
        def __new__(cls, name, bases, body):
            fields = [(field, ctype_of(hint)) for field, hint in body.get("__annotations__", {}).items()]
            # Without slots, a misspelt field would quietly become a Python attribute.
            return super().__new__(cls, name, bases, {"__slots__": (), "_fields_": fields, **body})

    class Record(ctypes.Structure, metaclass=_RecordClass):
        __slots__ = ("_owner",)

        def __reduce__(self):
            return record_at, (type(self), bytes_of(self).copy())


address_of: Any = ctypes.addressof


def fields_of(ctype: Any) -> dict[str, Any]:
    """Every field's ctypes class by name, inherited ones first."""
    return {name: field for base in reversed(ctype.__mro__) for name, field in vars(base).get("_fields_", ())}


@functools.cache
def owns_spans(ctype: Any) -> bool:
    """Whether items lie behind such a record, so that only the run knows its whole size."""
    if issubclass(ctype, SpanStructure):
        return True
    return issubclass(ctype, Record) and any(owns_spans(field) for field in fields_of(ctype).values())


@functools.cache
def dtype_of(ctype: Any) -> np.dtype[Any]:
    """The NumPy type with the same layout."""
    if issubclass(ctype, ctypes.Array):
        return np.dtype((dtype_of(ctype._type_), ctype._length_))
    if not issubclass(ctype, ctypes.Structure):
        plain: np.dtype[Any] = np.dtype(ctype)
        return plain
    fields = fields_of(ctype)
    return np.dtype(
        {
            "names": list(fields),
            "formats": [dtype_of(field) for field in fields.values()],
            "offsets": [getattr(ctype, name).offset for name in fields],
            "itemsize": ctypes.sizeof(ctype),
        }
    )


def _aligned(size: int) -> int:
    return -(-size // _ALIGNMENT) * _ALIGNMENT


def allocate(kind: type[R], counts: Mapping[str, int] | None = None) -> R:
    """A zeroed record, with room behind it for each span that `counts` names by dotted path."""
    header: Any = kind()
    size = _aligned(ctypes.sizeof(header))
    for path, count in (counts or {}).items():
        span = operator.attrgetter(path)(header)
        span.point_at(address_of(header) + size, count)
        span.stride = ctypes.sizeof(span.item_type)
        size += _aligned(count * span.stride)
    block = np.zeros(size, np.uint8)
    ctypes.memmove(block.ctypes.data, address_of(header), ctypes.sizeof(header))
    return record_at(kind, block)


def record_at(kind: type[R], block: NDArray[np.uint8]) -> R:
    """See a block of bytes as a record."""
    record: R = kind.from_buffer(block)  # type: ignore[attr-defined]
    record._owner = block
    return record


def bytes_of(record: Record) -> NDArray[np.uint8]:
    """The whole block behind a record that `allocate` or `record_at` made."""
    assert isinstance(record._owner, np.ndarray)
    return record._owner


@functools.cache
def _span_of(kind: Any) -> Any:
    return _span_type(ctype_of(kind))


def span_over(kind: Any, rows: NDArray[Any]) -> Span[Any]:
    """A span with one item for each row of an array, which it keeps alive."""
    span = _span_of(kind)()
    span.point_at(rows.ctypes.data, len(rows))
    span.stride, span._owner = rows.strides[0], rows
    return span  # type: ignore[no-any-return]
