"""A large object that many jobs share is pickled once, and unpickled once by each worker."""

import functools
import pickle
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_MOST_KEPT = 8


class Parcel(Generic[T]):
    """Its contents must never change."""

    def __init__(self, contents: T) -> None:
        self.contents = contents

    @functools.cached_property
    def _packed(self) -> bytes:
        return pickle.dumps(self.contents)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked, (self._packed,)


@functools.lru_cache(_MOST_KEPT)
def _unpacked(packed: bytes) -> Parcel[Any]:
    return Parcel(pickle.loads(packed))
