"""A scenario's observation and action spaces."""

from typing import Any

import numpy as np
from gymnasium import spaces

from mechgym.core.features import Spec


def observation_space(spec: Spec) -> spaces.Dict:
    boxes: dict[str, spaces.Space[np.ndarray]] = {
        key: spaces.Box(0, 1, shape, np.int8) if key == "action_mask" else spaces.Box(-1.0, 1.0, shape, np.float32)
        for key, shape in spec.shapes.items()
    }
    return spaces.Dict(boxes)


def action_space(spec: Spec) -> spaces.Space[Any]:
    return spaces.Discrete(spec.action_count)


def batched(single: spaces.Dict, count: int) -> spaces.Dict:
    """As Gymnasium's `batch_space`, which would store the bounds again for every battle."""
    return spaces.Dict({key: _broadcast(box, count) for key, box in single.items() if isinstance(box, spaces.Box)})


def _broadcast(single: spaces.Box, count: int) -> spaces.Box:
    box = spaces.Box(single.low, single.high, dtype=single.dtype.type)
    box._shape = (count, *single.shape)
    for bound in ("low", "high", "bounded_below", "bounded_above"):
        setattr(box, bound, np.broadcast_to(getattr(single, bound), box.shape))
    return box
