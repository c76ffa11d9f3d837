"""Keep each entry's machine code on disk, and make it callable."""

import contextlib
import ctypes
import pickle
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import filelock

from mechgym.core.compiler import machine, program, shelf
from mechgym.core.compiler.program import Function

_SCALARS: dict[Any, Any] = {int: ctypes.c_int64, bool: ctypes.c_bool, float: ctypes.c_double}


def _store(path: Path, code: bytes) -> None:
    try:
        shelf.store(path, code)
    except OSError as error:
        print(f"mechgym: cannot cache in {path.parent} ({error.strerror}); set MECHGYM_CACHE", file=sys.stderr)


@contextlib.contextmanager
def _one_process_at_a_time(path: Path) -> Iterator[None]:
    """Let workers that start together wait for one compile. The lock only saves time."""
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(filelock.FileLock(path.with_suffix(".lock")))
        yield


def _compile(function: Function, title: str, checked: bool) -> bytes:
    print(f"mechgym: compiling {title} (once)... ", end="", file=sys.stderr, flush=True)
    started = time.perf_counter()
    from mechgym.core.compiler import build  # importing Numba costs more than a whole warm start

    code: bytes = build.object_code(function, checked)
    print(f"{time.perf_counter() - started:.0f} s", file=sys.stderr)
    return code


def _path_of(function: Function, checked: bool) -> Path:
    return shelf.folder() / f"{function.__name__}-{shelf.key_of(program.digest(function), checked)}.bin"


def holds(function: Function, checked: bool) -> bool:
    return shelf.read(_path_of(function, checked)) is not None


def load(function: Function, title: str, checked: bool) -> int:
    """The address of an entry's machine code, which is compiled now if it is not cached."""
    path = _path_of(function, checked)
    code = shelf.read(path)
    if code is None:
        with _one_process_at_a_time(path):
            code = shelf.read(path)
            if code is None:
                code = _compile(function, title, checked)
                _store(path, code)
    return machine.link(code)


class _Raised(ctypes.Structure):
    """Where Numba's calling convention leaves an exception: a pickle among the code's constants."""

    _fields_ = (("pickle", ctypes.c_void_p), ("size", ctypes.c_int32))


class _Outcome(ctypes.Structure):
    _fields_ = (("result", ctypes.c_int64), ("raised", ctypes.POINTER(_Raised)))


def callable_at(function: Function, address: int) -> Function:
    parameters, result = program.signature_of(function)
    assert result in (int, None), "an entry returns a whole number or nothing"
    # Records go by reference. ctypes releases the GIL during the call.
    kinds = [_SCALARS.get(hint, ctypes.c_void_p) for hint in parameters]
    native = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, *kinds)(address)
    address_of, structure, raised_offset = ctypes.addressof, ctypes.Structure, _Outcome.raised.offset

    def call(*args: Any) -> Any:
        outcome = _Outcome()
        at = address_of(outcome)
        if native(at, at + raised_offset, *[address_of(a) if isinstance(a, structure) else a for a in args]) > 0:
            raised = outcome.raised.contents
            kind, arguments, _ = pickle.loads(ctypes.string_at(raised.pickle, raised.size))
            raise kind(*(arguments or ()))
        return outcome.result if result else None

    return call
