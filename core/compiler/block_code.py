"""The LLVM vector instructions for each function in `blocks`."""

import ctypes
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import models, register_model

from mechgym.core.compiler import blocks, pointers
from mechgym.core.compiler.blocks import BLOCK
from mechgym.core.compiler.records import F32, Span, ctype_of

_FLOAT, _PLACE = ir.FloatType(), ir.IntType(32)
_VECTOR = ir.VectorType(_FLOAT, BLOCK)


class _BlockType(types.Type):
    pass


@register_model(_BlockType)
class _BlockModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: _BlockType) -> None:
        super().__init__(manager, kind, _VECTOR)


BLOCK_TYPE = _BlockType("block")

_STORED = pointers.ItemsPointer(ctype_of(Span[F32]))
_LABEL = pointers.item_label(ctypes.c_float)


def _address(context: Any, builder: Any, span: Any, start: Any) -> Any:
    """The last item is asked for too, so that a checked build tests both ends."""
    first, _ = (
        pointers.item_at(context, builder, _STORED, span, index)
        for index in (start, builder.add(start, pointers.WORD(BLOCK - 1)))
    )
    return builder.bitcast(first.address, _VECTOR.as_pointer())


def _load(context: Any, builder: Any, span: Any, start: Any) -> Any:
    return pointers.labelled(builder, builder.load(_address(context, builder, span, start), align=4), _LABEL)


def _store(context: Any, builder: Any, span: Any, start: Any, vector: Any) -> None:
    pointers.labelled(builder, builder.store(vector, _address(context, builder, span, start), align=4), _LABEL)


def _picked(builder: Any, vector: Any, places: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_PLACE, len(places)), places))


def _block_of(_: Any, builder: Any, value: Any) -> Any:
    first = builder.insert_element(ir.Constant(_VECTOR, ir.Undefined), builder.fptrunc(value, _FLOAT), _PLACE(0))
    return _picked(builder, first, [0] * BLOCK)


def _sum_of(_: Any, builder: Any, vector: Any) -> Any:
    while (count := vector.type.count) > 1:
        halves = (_picked(builder, vector, [*range(start, start + count // 2)]) for start in (0, count // 2))
        vector = builder.fadd(*halves)
    return builder.fpext(builder.extract_element(vector, _PLACE(0)), pointers.DOUBLE)


CODE: dict[Any, Any] = {
    blocks.load_block: _load,
    blocks.store_block: _store,
    blocks.block_of: _block_of,
    blocks.plus: lambda _, builder, a, b: builder.fadd(a, b),
    blocks.times: lambda _, builder, a, b: builder.fmul(a, b),
    blocks.higher: lambda _, builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b),
    blocks.sum_of: _sum_of,
}
