"""The results of unfinished work, a file for each job, named for all that the job depends on."""

import functools
import hashlib
import shutil
import sys
from importlib import resources
from pathlib import Path
from typing import Generic, TypeVar

import pydantic

from mechgym.core.compiler import shelf
from mechgym.core.errors import InputError

R = TypeVar("R")

_PACKAGES = ("mechgym.core", "mechgym.envs", "mechgym.agents", "mechgym.configs")
_SUFFIXES = (".py", ".yaml", ".mtf", ".safetensors")


@functools.cache
def package_digest() -> str:
    """Of all in mechgym that a result may depend on."""
    digest = hashlib.sha256()
    for package in _PACKAGES:
        for path in sorted(Path(str(resources.files(package))).rglob("*")):
            digest.update(path.read_bytes() if path.suffix in _SUFFIXES else b"")
    return digest.hexdigest()[:16]


class Ledger(Generic[R]):
    """A job has one place in it, so none is counted twice. A damaged result, or another version's, is not found."""

    def __init__(self, folder: Path, kind: type[R], is_needed: bool = True) -> None:
        """Unless it `is_needed`, the work goes on when it cannot be written."""
        self._folder, self._results = folder, pydantic.TypeAdapter(kind)
        self._is_needed, self._can_write = is_needed, True
        self.found: list[R] = []

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}-{package_digest()}.bin"

    def read(self, key: str) -> R | None:
        try:
            result = self._results.validate_json(shelf.read(self._path(key)) or b"")
        except pydantic.ValidationError:
            return None
        self.found.append(result)
        return result

    def write(self, key: str, result: R) -> None:
        try:
            if self._can_write:
                shelf.store(self._path(key), self._results.dump_json(result))
        except OSError as error:
            trouble, self._can_write = f"{self._folder}: cannot keep finished work here: {error.strerror}", False
            if self._is_needed:
                raise InputError(trouble) from None
            print(f"mechgym: {trouble}. If this run is killed, it will not resume", file=sys.stderr)

    def close(self) -> None:
        """Once the work is finished. A later run starts afresh, as a user's agent may by then read other files."""
        shutil.rmtree(self._folder, ignore_errors=True)
