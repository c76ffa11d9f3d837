"""ctypes quietly wraps a number that is too large for its field. Here, as in the checked build, it raises."""

import contextlib
import ctypes
import functools
import operator
from unittest import mock

from mechgym.core.compiler import Record
from mechgym.core.compiler.records import SpanStructure, fields_of

_BITS = {ctypes.c_int8: 8, ctypes.c_int16: 16, ctypes.c_int32: 32, ctypes.c_int64: 64}
_fields_of = functools.cache(fields_of)


def _check(kind, value, place):
    if isinstance(value, tuple | list) and issubclass(kind, ctypes.Array):
        for item in value:
            _check(kind._type_, item, place)
    elif kind in _BITS and not -(2 ** (_BITS[kind] - 1)) <= operator.index(value) < 2 ** (_BITS[kind] - 1):
        raise OverflowError(f"{value} does not fit {place}")


def _set_field(record, name, value):
    _check(_fields_of(type(record)).get(name, object), value, f"{type(record).__name__}.{name}")
    ctypes.Structure.__setattr__(record, name, value)


def _set_item(items, index, value):
    _check(type(items) if isinstance(index, slice) else items._type_, value, type(items).__name__)
    ctypes.Array.__setitem__(items, index, value)


def _set_in_span(span, usual, index, value):
    _check(span.item_type, value, type(span).__name__)
    usual(span, index, value)


@contextlib.contextmanager
def widths_checked():
    """Of the records whose modules have been imported."""
    patches = [mock.patch.object(Record, "__setattr__", _set_field)]
    arrays = [kind for kind in ctypes.Array.__subclasses__() if kind._type_ in _BITS]
    patches += [mock.patch.object(kind, "__setitem__", _set_item) for kind in arrays]
    for kind in SpanStructure.__subclasses__():
        patches.append(mock.patch.object(kind, "__setitem__", functools.partialmethod(_set_in_span, kind.__setitem__)))
    with contextlib.ExitStack() as stack:
        for patch in patches:
            stack.enter_context(patch)
        yield
