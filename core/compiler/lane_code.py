"""The LLVM vector instructions for each function in `lanes`."""

import ctypes
import inspect
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import models, register_model

from mechgym.core.compiler import lanes, pointers
from mechgym.core.compiler.pointers import WORD

_LANE = ir.IntType(32)
_VECTOR = ir.VectorType(_LANE, lanes.LANES)
_ZEROS = ir.Constant(_VECTOR, [0] * lanes.LANES)


class _LanesType(types.Type):
    pass


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: _LanesType) -> None:
        super().__init__(manager, kind, _VECTOR)


LANES_TYPE = _LanesType("lanes")

_STORED = pointers.ItemsPointer(ctypes.c_int32 * lanes.LANES)
_TYPES = {
    lanes.Lanes: LANES_TYPE,
    lanes.StoredLanes: _STORED,
    tuple[int, ...]: _STORED,
    int: types.int64,
    bool: types.boolean,
    None: types.none,
}


def _load(builder: Any, address: Any) -> Any:
    loaded = builder.load(builder.bitcast(address, _VECTOR.as_pointer()), align=4)
    return pointers.labelled(builder, loaded, pointers.item_label(ctypes.c_int32))


def _store(builder: Any, address: Any, vector: Any) -> None:
    stored = builder.store(vector, builder.bitcast(address, _VECTOR.as_pointer()), align=4)
    pointers.labelled(builder, stored, pointers.item_label(ctypes.c_int32))


def _vector_of(builder: Any, values: list[Any]) -> Any:
    vector = _ZEROS
    for lane, value in enumerate(values):
        vector = builder.insert_element(vector, value, _LANE(lane))
    return vector


def _picked(builder: Any, vector: Any, table: Any) -> Any:
    """LLVM folds this into one shuffle, since the table is a constant."""
    order = _load(builder, table)
    numbers = [builder.extract_element(order, _LANE(lane)) for lane in range(lanes.LANES)]
    return _vector_of(builder, [builder.extract_element(vector, number) for number in numbers])


def _any_lane(builder: Any, vector: Any) -> Any:
    flags = builder.bitcast(builder.icmp_signed("!=", vector, _ZEROS), ir.IntType(lanes.LANES))
    return builder.icmp_signed("!=", flags, flags.type(0))


CODE: dict[Any, Any] = {
    lanes.load: _load,
    lanes.store: _store,
    lanes.lane_of: lambda builder, vector, lane: builder.sext(builder.extract_element(vector, lane), WORD),
    lanes.all_lanes: lambda builder, value: _vector_of(builder, [builder.trunc(value, _LANE)] * lanes.LANES),
    lanes.picked: _picked,
    lanes.greater: lambda builder, a, b: builder.select(builder.icmp_signed(">", a, b), a, b),
    lanes.added: lambda builder, a, b: builder.add(a, b),
    lanes.masked: lambda builder, a, b: builder.and_(a, b),
    lanes.only_where: lambda builder, holds, b: builder.select(builder.icmp_signed("!=", holds, _ZEROS), b, _ZEROS),
    lanes.any_lane: _any_lane,
}


def signature_of(function: Any) -> Any:
    declared = inspect.signature(function)
    parameters = [_TYPES[parameter.annotation] for parameter in declared.parameters.values()]
    return _TYPES[declared.return_annotation](*parameters).replace(pysig=declared)
