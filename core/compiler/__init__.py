"""One source that runs as Python and as machine code.

A `rule` is a typed function over `Record`s. An `entry` is a way in from Python: on first use it is
compiled, with every rule that it reaches, and cached on disk. Numba is imported only to compile.
"""

from mechgym.core.compiler.entries import Entry, Mode, as_machine_code, current_mode, entry, rule, rule_for, running
from mechgym.core.compiler.links import Link, Window
from mechgym.core.compiler.records import (
    F32,
    I8,
    I16,
    I32,
    I64,
    Array,
    Record,
    Span,
    allocate,
    bytes_of,
    dtype_of,
    prefetch,
    record_at,
    span_over,
)

__all__ = [
    "F32",
    "I8",
    "I16",
    "I32",
    "I64",
    "Array",
    "Entry",
    "Link",
    "Mode",
    "Record",
    "Span",
    "Window",
    "allocate",
    "as_machine_code",
    "bytes_of",
    "current_mode",
    "dtype_of",
    "entry",
    "prefetch",
    "record_at",
    "rule",
    "rule_for",
    "running",
    "span_over",
]
