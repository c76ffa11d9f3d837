"""Observations as NumPy arrays, in memory that is recycled once nothing refers to it."""

import collections
import math
import sys
import weakref
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mechgym.core.batch import Batch
from mechgym.core.compiler import I32, Span, allocate, span_over
from mechgym.core.features import FEATURE_TABLES, Preview, Spec
from mechgym.core.scenario import Scenario
from mechgym.core.view import UNOBSERVED, View

Observation = dict[str, NDArray[Any]]

_MOST_BYTES_KEPT = 2**29
_FLOAT_SIZE = np.dtype(np.float32).itemsize

_frames_by_block: weakref.WeakValueDictionary[int, "Frame"] = weakref.WeakValueDictionary()


class Frame:
    """Room for the observations of some battles, as one block."""

    def __init__(self, spec: Spec, rows: int) -> None:
        sizes = {key: rows * math.prod(shape) for key, shape in spec.shapes.items()}
        self.rows, self.mask_count = rows, sizes.pop("action_mask")
        self.value_count = sum(sizes.values())
        self.block = np.empty(self.value_count * _FLOAT_SIZE + self.mask_count, np.uint8)
        self.address = self.block.ctypes.data
        self.source: tuple[weakref.ref[Batch], int] | None = None  # the batch shown, and its version then
        values, masks = np.split(self.block, [self.value_count * _FLOAT_SIZE])
        parts: list[NDArray[Any]] = [
            *np.split(values.view(np.float32), np.cumsum(list(sizes.values()))[:-1]),
            masks.view(np.int8),
        ]
        self._tables = [part.reshape(rows, *shape) for shape, part in zip(spec.shapes.values(), parts, strict=True)]
        del values, masks, parts
        self._own_references = sys.getrefcount(self.block)
        _frames_by_block[id(self.block)] = self

    @property
    def is_free(self) -> bool:
        """Every view of the block, however it was made, holds a reference to it."""
        return sys.getrefcount(self.block) == self._own_references

    def show(self, batch: Batch) -> None:
        """Note that it holds this whole batch, as the sides to move see it."""
        self.source = weakref.ref(batch), batch.version

    def stacked(self, rows: int | None = None) -> Observation:
        return self.single(slice(rows))

    def single(self, row: int | slice = 0) -> Observation:
        hexes, units, options, context, mask = self._tables
        return {
            "hexes": hexes[row],
            "units": units[row],
            "options": options[row],
            "context": context[row],
            "action_mask": mask[row],
        }


def batch_shown(observations: Mapping[str, Any]) -> Batch | None:
    """The battles behind observations, if these are whole, as we returned them, and still current."""
    mask = observations.get("action_mask")
    frame = _frames_by_block.get(id(getattr(mask, "base", None)))
    if frame is None or not isinstance(mask, np.ndarray) or frame.source is None:
        return None
    is_whole = mask.size == frame.mask_count and mask.flags.c_contiguous
    source, version = frame.source
    batch = source()
    return batch if is_whole and batch is not None and batch.version == version else None


class Frames:
    """A fresh block costs page faults, so each is used again once its arrays have all been dropped."""

    def __init__(self, spec: Spec, rows: int) -> None:
        self._spec, self._rows = spec, rows
        self._frames: collections.deque[Frame] = collections.deque()  # the latest used is last

    def take(self) -> Frame:
        frames = self._frames
        # The two latest are still in the processor's cache; the oldest is the likeliest to be free.
        for position in (-2, -1, 0, 1) if len(frames) > 3 else range(len(frames)):
            frame = frames[position]
            if frame.is_free:
                del frames[position]
                break
        else:
            frame = Frame(self._spec, self._rows)
            if len(frames) > 3 and len(frames) * frame.block.size > _MOST_BYTES_KEPT:
                frames.popleft()
            elif len(frames) > 3:
                frames.insert(len(frames) - 2, frames.popleft())  # so that one kept for good blocks no others
        frames.append(frame)
        frame.source = None
        return frame

    def __reduce__(self) -> tuple[Any, ...]:
        return Frames, (self._spec, self._rows)


def picks_of(indices: Sequence[int] | NDArray[np.integer]) -> Span[int]:
    return span_over(I32, np.array(indices, np.int32))


class Observer:
    """Writes the features that a spec names. One thread uses it at a time."""

    def __init__(self, scenario: Scenario[Any], spec: Spec | None = None) -> None:
        self._scenario, self.spec = scenario, spec or scenario.spec
        self.view = _view_for(scenario, self.spec)
        self._values, self._masks = self.view.values, self.view.masks
        self._address = self._rows = 0
        self._observe = scenario.game.engine.observe

    def write(self, batch: Batch, picks: Span[int], frame: Frame) -> None:
        """Observe the picked battles, each as its slot's viewer, into consecutive rows of the frame."""
        assert picks.count <= frame.rows
        self.turn_to(frame)
        self._observe(batch.battle_span, batch.slot_span, picks, self.view, 0)

    def turn_to(self, frame: Frame) -> None:
        if frame.rows == self._rows:  # as at each step of an environment
            moved = frame.address - self._address
            self._values.offset += moved
            self._masks.offset += moved
        else:
            self._values.point_at(frame.address, frame.value_count)
            self._masks.point_at(frame.address + frame.value_count * _FLOAT_SIZE, frame.mask_count)
            self.view.frame_rows = self._rows = frame.rows
        self._address = frame.address

    def __reduce__(self) -> tuple[Any, ...]:
        return Observer, (self._scenario, self.spec)


def _view_for(scenario: Scenario[Any], spec: Spec) -> View:
    vocabulary = scenario.game.vocabulary
    sheets = (*FEATURE_TABLES, "questions")
    view = allocate(View, {"values": 0, "masks": 0} | {f"{s}.columns": len(getattr(vocabulary, s)) for s in sheets})
    view.actions = scenario.actions
    for sheet in sheets:
        for column in getattr(view, sheet).columns:
            column.start = UNOBSERVED
    for table, names in spec.features.items():
        is_planes = table == "hexes"
        sheet, declared = getattr(view, table), vocabulary.features(table)
        sheet.size, sheet.row_step = math.prod(spec.shapes[table]), 1 if is_planes else len(names)
        for position, name in enumerate(names):
            feature = declared[name]
            column = (view.questions if isinstance(feature, vocabulary.questions) else sheet).columns[feature]
            column.start = position * spec.height * spec.width if is_planes else position
            column.per_unit = 1 / feature.about.scale
            view.previews |= feature.about.preview is not Preview.NO
    return view
