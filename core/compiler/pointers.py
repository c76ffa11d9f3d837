"""Teach Numba our records, arrays, spans and tables. Each is one bare pointer.

Numba's own arrays are seven words that every call copies, and they compile several times slower.
"""

import ctypes
import hashlib
import operator
from dataclasses import dataclass
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, impl_ret_untracked, iternext_impl, lower_constant
from numba.core.typeconv import Conversion
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr, infer_global
from numba.extending import (
    lower_builtin,
    lower_cast,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
    typeof_impl,
)

from mechgym.core.compiler.records import Record, SpanStructure, fields_of, owns_spans, prefetch

BYTE, WORD, DOUBLE = ir.IntType(8), ir.IntType(64), ir.DoubleType()
_CACHE_LINE = 64
_FLOATS = {ctypes.c_float: ir.FloatType(), ctypes.c_double: DOUBLE}


class Checks:
    """Whether the code now being built tests its indices and stored numbers."""

    on = False


class Pointer(types.Type):
    def __init__(self, ctype: Any) -> None:
        self.ctype = ctype
        super().__init__(f"{ctype.__name__}_{id(ctype):x}")


class RecordPointer(Pointer):
    def can_convert_to(self, context: Any, other: Any) -> Any:
        """A game's state serves wherever the shared state that it extends is wanted."""
        extends = isinstance(other, RecordPointer) and issubclass(self.ctype, other.ctype)
        return Conversion.safe if extends else None


class ItemsPointer(Pointer, types.IterableType):
    @property
    def is_span(self) -> bool:
        return issubclass(self.ctype, SpanStructure)

    @property
    def item(self) -> Any:
        return self.ctype.item_type if self.is_span else self.ctype._type_

    @property
    def iterator_type(self) -> Any:
        return Cursor(self)


class Cursor(types.SimpleIteratorType):
    def __init__(self, items: ItemsPointer) -> None:
        self.items = items
        super().__init__(f"cursor over {items}", value_type(items.item))


register_model(RecordPointer)(models.OpaqueModel)
register_model(ItemsPointer)(models.OpaqueModel)


@register_model(Cursor)
class _CursorModel(models.StructModel):
    def __init__(self, manager: Any, cursor: Cursor) -> None:
        super().__init__(manager, cursor, [("items", cursor.items), ("next", types.EphemeralPointer(types.int64))])


def value_type(ctype: Any) -> Any:
    """What a rule gets when it reads something stored as `ctype`."""
    if issubclass(ctype, Record):
        return RecordPointer(ctype)
    if issubclass(ctype, ctypes.Array | SpanStructure):
        return ItemsPointer(ctype)
    return types.boolean if ctype is ctypes.c_bool else types.float64 if ctype in _FLOATS else types.int64


def labelled(builder: Any, access: Any, label: str) -> Any:
    """LLVM may assume that loads and stores with different labels never overlap."""
    module, zero = builder.module, WORD(0)
    kind = module.add_metadata([label, module.add_metadata(["records"]), zero])
    access.set_metadata("tbaa", module.add_metadata([kind, kind, zero]))
    return access


def item_label(ctype: Any) -> str:
    return f"an item of {ctype.__name__}"


@dataclass
class Place:
    """Where one value is stored."""

    context: Any
    builder: Any
    address: Any
    ctype: Any
    label: str
    size: Any = None  # of a record with items behind it; otherwise its type says

    def _typed_address(self) -> Any:
        stored = _FLOATS.get(self.ctype) or ir.IntType(8 * ctypes.sizeof(self.ctype))
        return self.builder.bitcast(self.address, stored.as_pointer())

    def read(self) -> Any:
        kind, builder = value_type(self.ctype), self.builder
        if isinstance(kind, Pointer):
            return self.address
        stored = labelled(builder, builder.load(self._typed_address()), self.label)
        if kind is types.boolean:
            return builder.trunc(stored, ir.IntType(1))
        return builder.fpext(stored, DOUBLE) if kind is types.float64 else builder.sext(stored, WORD)

    def write(self, value: Any) -> None:
        kind, builder = value_type(self.ctype), self.builder
        if isinstance(kind, Pointer):
            cgutils.raw_memmove(builder, self.address, value, self.size or WORD(ctypes.sizeof(self.ctype)), 1)
            return
        narrow = builder.zext if kind is types.boolean else builder.fptrunc if kind is types.float64 else builder.trunc
        address = self._typed_address()
        stored = narrow(value, address.type.pointee)
        if Checks.on and kind is types.int64:
            overflows = builder.icmp_signed("!=", builder.sext(stored, WORD), value)
            _raise_if(self.context, builder, overflows, OverflowError, f"a number does not fit in {self.label}")
        labelled(builder, builder.store(stored, address), self.label)


def _raise_if(context: Any, builder: Any, condition: Any, error: type[Exception], message: str) -> None:
    with cgutils.if_unlikely(builder, condition):
        context.call_conv.return_user_exc(builder, error, (f"{message}, in {builder.function.name}",))


def _field(context: Any, builder: Any, ctype: Any, address: Any, name: str) -> Place:
    owner = next(base for base in ctype.__mro__ if name in vars(base))
    label = f"{'Span' if issubclass(ctype, SpanStructure) else owner.__name__}.{name}"
    at = builder.gep(address, [WORD(getattr(ctype, name).offset)], inbounds=True)
    return Place(context, builder, at, fields_of(ctype)[name], label)


def _length(context: Any, builder: Any, items: ItemsPointer, address: Any) -> Any:
    if items.is_span:
        return _field(context, builder, items.ctype, address, "count").read()
    return WORD(items.ctype._length_)


def item_at(context: Any, builder: Any, items: ItemsPointer, address: Any, index: Any) -> Place:
    if Checks.on:
        outside = builder.icmp_unsigned(">=", index, _length(context, builder, items, address))
        _raise_if(context, builder, outside, IndexError, f"an index is outside {items.ctype.__name__}")
    stride = WORD(ctypes.sizeof(items.item))
    if items.is_span:
        if owns_spans(items.item):
            stride = _field(context, builder, items.ctype, address, "stride").read()
        # Through an integer, because the items may lie in another block than the span does.
        offset = _field(context, builder, items.ctype, address, "offset").read()
        address = builder.inttoptr(builder.add(builder.ptrtoint(address, WORD), offset), address.type)
    at = builder.gep(address, [builder.mul(index, stride, flags=["nsw"])], inbounds=True)
    return Place(context, builder, at, items.item, item_label(items.item), stride)


@infer_getattr
class _FieldTypes(AttributeTemplate):
    key = RecordPointer

    def generic_resolve(self, record: RecordPointer, name: str) -> Any:
        field = fields_of(record.ctype).get(name)
        return None if field is None else value_type(field)


@lower_getattr_generic(RecordPointer)
def _get_field(context: Any, builder: Any, record: RecordPointer, address: Any, name: str) -> Any:
    return _field(context, builder, record.ctype, address, name).read()


@lower_setattr_generic(RecordPointer)
def _set_field(context: Any, builder: Any, signature: Any, args: Any, name: str) -> None:
    place = _field(context, builder, signature.args[0].ctype, args[0], name)
    place.write(context.cast(builder, args[1], signature.args[1], value_type(place.ctype)))


@lower_cast(RecordPointer, RecordPointer)
def _as_base_record(context: Any, builder: Any, source: Any, target: Any, address: Any) -> Any:
    return address


def _operation(function: Any, signature_for: Any, *rest: Any) -> Any:
    """Type `function` on arrays, spans and tables, and register what follows as its code."""

    def generic(self: Any, args: Any, kws: Any) -> Any:
        return signature_for(args[0], value_type(args[0].item)) if isinstance(args[0], ItemsPointer) else None

    infer_global(function)(type("ItemsOperation", (AbstractTemplate,), {"generic": generic}))
    return lower_builtin(function, ItemsPointer, *rest)


@_operation(len, lambda items, item: types.int64(items))
def _len(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return _length(context, builder, signature.args[0], args[0])


@_operation(operator.getitem, lambda items, item: item(items, types.int64), types.int64)
def _get_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return item_at(context, builder, signature.args[0], *args).read()


@_operation(operator.setitem, lambda items, item: types.none(items, types.int64, item), types.int64, types.Any)
def _set_item(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    item_at(context, builder, signature.args[0], args[0], args[1]).write(args[2])
    return context.get_dummy_value()


@_operation(operator.contains, lambda items, item: types.boolean(items, types.int64), types.int64)
def _contains(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    items, (address, wanted) = signature.args[0], args
    found = cgutils.alloca_once_value(builder, cgutils.false_bit)
    with cgutils.for_range(builder, _length(context, builder, items, address)) as loop:
        same = builder.icmp_signed("==", item_at(context, builder, items, address, loop.index).read(), wanted)
        builder.store(builder.or_(builder.load(found), same), found)
    return builder.load(found)


@_operation(prefetch, lambda items, item: types.none(items, types.int64), types.int64)
def _prefetch(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    first, number = item_at(context, builder, signature.args[0], args[0], WORD(0)), ir.IntType(32)
    shape = ir.FunctionType(ir.VoidType(), [first.address.type, number, number, number])
    fetch = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
    with cgutils.for_range_slice(builder, WORD(0), builder.mul(args[1], first.size), WORD(_CACHE_LINE)) as (offset, _):
        builder.call(fetch, [builder.gep(first.address, [offset]), number(0), number(3), number(1)])  # to read, to keep
    return context.get_dummy_value()


@lower_builtin("getiter", ItemsPointer)
def _iterate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    cursor = context.make_helper(builder, signature.return_type)
    cursor.items, cursor.next = args[0], cgutils.alloca_once_value(builder, WORD(0))
    return impl_ret_untracked(context, builder, signature.return_type, cursor._getvalue())


@lower_builtin("iternext", Cursor)
@iternext_impl(RefType.UNTRACKED)
def _next_item(context: Any, builder: Any, signature: Any, args: Any, result: Any) -> None:
    items, cursor = signature.args[0].items, context.make_helper(builder, signature.args[0], args[0])
    index = builder.load(cursor.next)
    more = builder.icmp_signed("<", index, _length(context, builder, items, cursor.items))
    result.set_valid(more)
    with builder.if_then(more):
        result.yield_(item_at(context, builder, items, cursor.items, index).read())
        builder.store(builder.add(index, WORD(1), flags=["nsw"]), cursor.next)


def local_record(builder: Any, ctype: Any) -> Any:
    """A zeroed record on the stack. It must not outlive the rule that made it."""
    size = ctypes.sizeof(ctype)
    address = builder.bitcast(cgutils.alloca_once(builder, ir.ArrayType(WORD, -(-size // 8))), BYTE.as_pointer())
    cgutils.memset(builder, address, WORD(size), 0)
    return address


def _narrowest(numbers: list[Any]) -> Any:
    if any(isinstance(number, float) for number in numbers):
        return ctypes.c_double
    return ctypes.c_int32 if all(ctypes.c_int32(number).value == number for number in numbers) else ctypes.c_int64


class Table:
    """A tuple of numbers, or of equally long tuples, as constant data."""

    data: bytes
    ctype: Any

    def __init__(self, rows: tuple[Any, ...]) -> None:
        shape, cells = [], [rows]
        while isinstance(cells[0], tuple):
            shape.append(len(cells[0]))
            assert all(len(cell) == shape[-1] for cell in cells), "a table's rows are equally long"
            cells = [item for cell in cells for item in cell]
        item = _narrowest(cells)
        self.data = bytes((item * len(cells))(*cells))
        for length in reversed(shape):
            item = item * length
        self.ctype = item


@typeof_impl.register(Table)
def _type_of_table(table: Table, context: Any) -> Any:
    return ItemsPointer(table.ctype)


@lower_constant(ItemsPointer)
def _table_constant(context: Any, builder: Any, kind: Any, table: Table) -> Any:
    name = f"table.{hashlib.sha256(table.data).hexdigest()[:16]}"
    constant = builder.module.globals.get(name)
    if constant is None:
        constant = cgutils.global_constant(builder, name, cgutils.make_bytearray(table.data), "linkonce_odr")
        constant.align = 8
    return builder.bitcast(constant, BYTE.as_pointer())
