"""Our safetensors files: tensors, with a kind, a format version and a JSON header. Reading one runs no code."""

import contextlib
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import safetensors
import safetensors.numpy
from numpy.typing import NDArray

from mechgym.core.errors import InputError
from mechgym.core.files import write_atomically

_KEY = "mechgym"

Tensors = Mapping[str, NDArray[Any]]

_ERRORS_OF_A_TYPE_THAT_NUMPY_LACKS = TypeError, AttributeError


def write_tensors(path: Path, kind: str, version: int, header: Mapping[str, Any], tensors: Tensors) -> None:
    stored = {name: np.asarray(tensor, order="C") for name, tensor in tensors.items()}
    metadata = {_KEY: json.dumps({"kind": kind, "format": version, **header})}
    write_atomically(path, safetensors.numpy.save(stored, metadata))


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[tuple[dict[str, Any], Any]]:
    try:
        with safetensors.safe_open(path, "np") as file:
            header = json.loads((file.metadata() or {}).get(_KEY, "{}"))
            yield header if isinstance(header, dict) else {}, file
    except FileNotFoundError:
        raise InputError(f"{path}: no such file") from None
    except (OSError, safetensors.SafetensorError, json.JSONDecodeError, *_ERRORS_OF_A_TYPE_THAT_NUMPY_LACKS) as error:
        raise InputError(f"{path}: not a readable safetensors file: {error}") from None


def kind_of(path: Path) -> object:
    with _opened(path) as (header, _):
        return header.get("kind")


def read_tensors(path: Path, kind: str, version: int) -> tuple[dict[str, Any], Tensors]:
    with _opened(path) as (header, file):
        if header.get("kind") != kind:
            raise InputError(f"{path}: not a mechgym {kind}")
        if header.get("format") != version:
            raise InputError(f"{path}: this version of mechgym reads format {version}, not {header.get('format')}")
        return header, {name: file.get_tensor(name).copy() for name in file.keys()}  # noqa: SIM118 (not a dict)


def under(prefix: str, tensors: Tensors) -> Tensors:
    """Those whose names begin so, by the rest of their names."""
    return {name.removeprefix(prefix): tensor for name, tensor in tensors.items() if name.startswith(prefix)}
