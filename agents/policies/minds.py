"""Lay out a policy's mind for one scenario."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mechgym.agents.policies.blueprint import OTHER_ROLES, ROLE_FEATURES, ROW_TABLES, Policy
from mechgym.agents.policies.judging import Mind
from mechgym.agents.policies.layers import Layer
from mechgym.agents.policies.reading import Sight
from mechgym.core.batch import Batch
from mechgym.core.compiler import Record, Span, Window, allocate
from mechgym.core.compiler.links import open_window
from mechgym.core.features import Spec
from mechgym.core.hexes import COLUMN_STEP, DIAGONAL_STEP, NO_HEX, Facing
from mechgym.core.observer import Frame, Observer, picks_of
from mechgym.core.scenario import Scenario
from mechgym.core.state import NO_SIDE
from mechgym.envs.rewards import shaping_of

_ONLY_BATTLE = picks_of([0])


class Windows(Record):
    """On one battle of a batch, and on its slot."""

    battle: Window
    slot: Window

    def turn_to(self, batch: Batch, index: int) -> None:
        for window, items in ((self.battle, batch.battle_span), (self.slot, batch.slot_span)):
            window.offset = open_window(window, items) + index * items.stride


class Thinker:
    """Keeps alive all that a mind points at. The policy's tensors are shared, so changing them changes its play."""

    def __init__(self, policy: Policy, spec: Spec) -> None:
        self.policy, self.spec = policy, spec.showing(policy.blueprint.features)
        self.mind, self.frame = _empty_mind(policy, self.spec), Frame(self.spec, 1)
        _lay_out_sight(self.mind.sight, policy, self.spec, self.frame)
        for name in ("unit", "situation", "summary", "outlook", "hunch", "value"):
            _give_weights(getattr(self.mind, name), policy.tensors[name])
        for layer, table in zip(self.mind.rows, ROW_TABLES, strict=True):
            _give_weights(layer, policy.tensors[table])
        self.learn_options()

    def learn_options(self) -> None:
        """One that the policy never met is judged by its features alone."""
        known = dict(zip(self.policy.blueprint.options, self.policy.tensors["embeddings"], strict=True))
        blank = np.zeros(self.policy.blueprint.sizes.row_width)
        self.mind.embeddings.as_array()[:] = np.concatenate([known.get(name, blank) for name in self.spec.options])

    def watch(self, scenario: Scenario[Any], battle: Window) -> "Thinker":
        mind, engine = self.mind, scenario.game.engine
        self._observer = Observer(scenario, self.spec)
        self._observer.turn_to(self.frame)
        self._shaping = shaping_of(scenario.game, self.policy.blueprint.shaping)
        mind.slots[0].viewer = NO_SIDE
        engine.observe.link(mind.observe, battle, mind.slots, _ONLY_BATTLE, self._observer.view, 0)
        engine.score.link(mind.score, battle, mind.slots, self._shaping)
        return self


def _empty_mind(policy: Policy, spec: Spec) -> Mind:
    blueprint, sizes = policy.blueprint, policy.blueprint.sizes
    most_inputs = 1 + max(inputs for inputs, _ in blueprint.layers.values())
    counts = {
        "slots": 1,
        "sight.shelves": len(ROW_TABLES),
        "sight.around": spec.height * spec.width * len(_ring_steps(sizes.surroundings)),
        "rows": len(ROW_TABLES),
        "embeddings": len(spec.options) * sizes.row_width,
        "inputs.places": most_inputs,
        "inputs.values": most_inputs,
        "seen": blueprint.situation_length + OTHER_ROLES * sizes.unit_width,
        "hidden": max(sizes.situation_width, sizes.unit_width),
        "gist": sizes.situation_width,
        "lens": 2 * sizes.row_width,
        "row": max(blueprint.row_lengths),
        "expected": sum(blueprint.row_lengths),
        "ratings": spec.action_count,
    }
    return allocate(Mind, counts)


def point_at(span: Span[Any], items: NDArray[Any]) -> None:
    assert items.flags.c_contiguous
    span.point_at(items.ctypes.data, items.size)
    span.stride = items.itemsize


def _give_weights(layer: Layer, tensor: NDArray[np.float32]) -> None:
    layer.width = tensor.shape[1]
    point_at(layer.weights, tensor)


def _lay_out_sight(sight: Sight, policy: Policy, spec: Spec, frame: Frame) -> None:
    point_at(sight.values, frame.block[: -frame.mask_count].view(np.float32))
    point_at(sight.mask, frame.block[-frame.mask_count :])
    start = first_action = 0
    for shelf, table, length in zip(sight.shelves, ROW_TABLES, policy.blueprint.row_lengths, strict=True):
        rows = spec.height * spec.width if table == "hexes" else spec.shapes[table][0]
        shelf.start, shelf.first_action, shelf.rows = start, first_action, rows
        shelf.features, shelf.length = len(spec.features[table]), length
        start, first_action = start + math.prod(spec.shapes[table]), first_action + rows
    sight.context_start, sight.context_length = start, len(spec.context_features)
    sight.present, sight.own, sight.acting = map(spec.unit_features.index, ROLE_FEATURES)
    sight.rings = policy.blueprint.sizes.surroundings
    if sight.rings:
        sight.around.as_array()[:] = _hexes_around(spec, sight.rings).ravel()


def _ring_steps(rings: int) -> list[tuple[int, int]]:
    """In columns and diagonals: out to each corner of a ring, and along the side that follows it."""
    return [
        (
            ring * COLUMN_STEP[corner] + along * COLUMN_STEP[(corner + 2) % 6],
            ring * DIAGONAL_STEP[corner] + along * DIAGONAL_STEP[(corner + 2) % 6],
        )
        for ring in range(1, rings + 1)
        for corner in Facing
        for along in range(ring)
    ]


def _hexes_around(spec: Spec, rings: int) -> NDArray[np.int64]:
    rows, columns = np.divmod(np.arange(spec.height * spec.width)[:, None], spec.width)
    across, down = np.transpose(_ring_steps(rings))
    column = columns + across
    row = rows - (columns >> 1) + down + (column >> 1)
    is_on_board = (column >= 0) & (column < spec.width) & (row >= 0) & (row < spec.height)
    return np.where(is_on_board, row * spec.width + column, NO_HEX)
