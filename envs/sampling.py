"""Uniform legal actions, compiled: Gymnasium's own `sample(mask)` costs more than a step of the engine."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mechgym.core.compiler import I8, I64, Span, entry, rule, span_over
from mechgym.core.errors import InputError

_ALL_SAMPLED = -1
_BLOCK = 32  # entries that the processor can count at once


@rule
def _count(masks: Span[I8], start: int, length: int) -> int:
    legal = 0
    for index in range(start, start + length):
        legal += masks[index] != 0
    return legal


@entry("the action sampler")
def sample(masks: Span[I8], draws: Span[float], actions: Span[I64]) -> int:
    """Returns the first row that has no legal action, if there is one."""
    width = len(masks) // len(actions)
    for row in range(len(actions)):
        start, legal = row * width, _count(masks, row * width, width)
        if legal == 0:
            return row
        to_pass, index = int(draws[row] * legal), start
        for _ in range(width // _BLOCK):
            in_block = _count(masks, index, _BLOCK)
            if in_block > to_pass:
                break
            to_pass, index = to_pass - in_block, index + _BLOCK
        while masks[index] == 0 or to_pass > 0:
            to_pass -= masks[index] != 0
            index += 1
        actions[row] = index - start
    return _ALL_SAMPLED


def sample_actions(action_mask: ArrayLike, rng: np.random.Generator | None = None) -> Any:
    """A legal action for one mask, or an array of them for a stack of masks. Without `rng`, they are unseeded."""
    if not isinstance(rng := np.random.default_rng() if rng is None else rng, np.random.Generator):
        raise InputError(f"rng must be a generator, such as numpy.random.default_rng(0), not {rng!r:.60}")
    masks = np.asarray(action_mask)
    if masks.ndim not in (1, 2) or masks.size == 0:
        raise InputError(f"expected one action mask, or a stack of them, not an array of shape {masks.shape}")
    if masks.ndim == 1:
        legal = (masks != 0).nonzero()[0]  # booleans are searched several times faster
        if len(legal) == 0:
            raise InputError("the mask has no legal action")
        return int(legal[int(rng.random() * len(legal))])
    flat = np.ascontiguousarray(masks if masks.dtype in (np.int8, np.bool_) else masks != 0).view(np.int8).reshape(-1)
    actions = np.empty(len(masks), np.int64)
    empty = sample(span_over(I8, flat), span_over(float, rng.random(len(masks))), span_over(I64, actions))
    if empty != _ALL_SAMPLED:
        raise InputError(f"mask {empty} has no legal action")
    return actions
