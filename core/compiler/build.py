"""Turn an entry into object code. This file, `pipeline`, `pointers` and the `_code` files use Numba's private API.

A rule's annotations give its whole signature, so each rule is translated alone, once, with its
callees merely declared. The entry then links them, and LLVM optimises the program in one go.
"""

import contextlib
import enum
import functools
import inspect
import types as python_types
from typing import Any, get_args, get_origin

import llvmlite.binding as llvm
from numba import types
from numba.core import cgutils, compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.typeconv import Conversion
from numba.core.typing.templates import AbstractTemplate

from mechgym.core.compiler import block_code, lane_code, links, machine, pointers, program, shelf
from mechgym.core.compiler.blocks import Block
from mechgym.core.compiler.lanes import Lanes
from mechgym.core.compiler.pipeline import RulePipeline, remembering_calls
from mechgym.core.compiler.program import Function
from mechgym.core.compiler.records import Record

_SCALARS = {
    int: types.int64,
    bool: types.boolean,
    float: types.float64,
    None: types.none,
    Lanes: lane_code.LANES_TYPE,
    Block: block_code.BLOCK_TYPE,
}


def _numba_type(hint: Any) -> Any:
    if hint in _SCALARS:
        return _SCALARS[hint]
    if get_origin(hint) is tuple:
        return types.BaseTuple.from_types([_numba_type(item) for item in get_args(hint)])
    if issubclass(hint, enum.IntEnum):
        return types.int64
    if issubclass(hint, tuple):
        return types.BaseTuple.from_types([_numba_type(item) for item in hint.__annotations__.values()], hint)
    return pointers.value_type(hint)


@functools.cache
def _signature(function: Function) -> Any:
    parameters, result = program.signature_of(function)
    return _numba_type(result)(*map(_numba_type, parameters)).replace(pysig=inspect.signature(function))


@functools.cache
def _symbol(function: Function) -> str:
    return f"{function.__module__}.{function.__name__}"


def _callee(name: str, signature: Any, emit: Any) -> Function:
    """A new function that Numba types by `signature` and lowers by `emit`."""

    def callee() -> None: ...

    class Template(AbstractTemplate):
        def generic(self, args: Any, kws: Any) -> Any:
            given = signature.pysig.bind(*args, **kws).arguments
            wanted = dict(zip(signature.pysig.parameters, signature.args, strict=True))
            rates = [self.context.can_convert(kind, wanted[parameter]) for parameter, kind in given.items()]
            return signature if all(rate is not None and rate <= Conversion.safe for rate in rates) else None

    callee.__name__ = callee.__qualname__ = name
    Template.key = staticmethod(callee)
    cpu_target.typing_context.insert_global(callee, types.Function(Template))
    cpu_target.target_context.insert_func_defn([(emit, callee, signature.args)])
    return callee


def _declared_rule(function: Function) -> Function:
    def call(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        convention = context.call_conv
        shape = convention.get_function_type(signature.return_type, signature.args)
        is_recursive = context.active_code_library.name == _symbol(function)
        target = (
            builder.function
            if is_recursive
            else cgutils.get_or_insert_function(builder.module, shape, _symbol(function))
        )
        status, result = convention.call_function(builder, target, signature.return_type, signature.args, args)
        with cgutils.if_unlikely(builder, status.is_error):
            convention.return_status_propagate(builder, status)
        return result

    return _callee(function.__name__, _signature(function), call)


def _lane_function(function: Function) -> Function:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        result = lane_code.CODE[function](builder, *args)
        return context.get_dummy_value() if result is None else result

    return _callee(function.__name__, lane_code.signature_of(function), emit)


def _block_function(function: Function) -> Function:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        result = block_code.CODE[function](context, builder, *args)
        return context.get_dummy_value() if result is None else result

    return _callee(function.__name__, _signature(function), emit)


def _following() -> Function:
    """Every entry takes words and returns at most one. It ignores any that it is given beyond its own."""
    signature = types.int64(pointers.value_type(links.Link)).replace(pysig=inspect.signature(links.follow))
    words = (types.int64,) * links.MOST_ARGUMENTS

    def call(context: Any, builder: Any, _: Any, args: Any) -> Any:
        convention, stored = context.call_conv, builder.bitcast(args[0], pointers.WORD.as_pointer())
        address, *values = (builder.load(builder.gep(stored, [pointers.WORD(at)])) for at in range(1 + len(words)))
        target = builder.inttoptr(address, convention.get_function_type(types.int64, words).as_pointer())
        result = cgutils.alloca_once_value(builder, pointers.WORD(0))
        raised = cgutils.alloca_once(builder, target.type.pointee.args[1].pointee)
        code = builder.call(target, [result, raised, *values])
        status = convention._get_return_status(builder, code, builder.load(raised))
        with cgutils.if_unlikely(builder, status.is_error):
            convention.return_status_propagate(builder, status)
        return builder.load(result)

    return _callee("follow", signature, call)


def _taking_next() -> Function:
    signature = types.int64(pointers.value_type(links.Queue)).replace(pysig=inspect.signature(links.take_next))

    def take(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.atomic_rmw(
            "add", builder.bitcast(args[0], pointers.WORD.as_pointer()), pointers.WORD(1), "monotonic"
        )

    return _callee("take_next", signature, take)


@functools.cache
def _stand_in_for_name(value: Any) -> Any:
    if value is links.follow:
        return _following()
    if value is links.take_next:
        return _taking_next()
    if value in lane_code.CODE:
        return _lane_function(value)
    if value in block_code.CODE:
        return _block_function(value)
    if program.is_rule(value):
        return _declared_rule(value)
    if isinstance(value, type) and issubclass(value, Record):
        signature = pointers.value_type(value)().replace(pysig=inspect.Signature())
        return _callee(value.__name__, signature, lambda _, builder, *__: pointers.local_record(builder, value))
    if isinstance(value, type) and issubclass(value, enum.IntEnum):
        members = python_types.ModuleType(f"{value.__module__}.{value.__name__}")
        vars(members).update({name: int(member) for name, member in value.__members__.items()})
        return members
    return value


def _stand_in(value: Any) -> Any:
    """What Numba sees in place of a global: enums become numbers, and plain tuples become tables."""
    if isinstance(value, enum.IntEnum):
        return int(value)
    if type(value) is tuple:
        return pointers.Table(value)
    return _stand_in_for_name(value) if callable(value) else value


def _for_numba(function: Function) -> Function:
    code = function.__code__
    names = {name: _stand_in(value) for name, value in program.outer_names(function).items()}
    cells = tuple(python_types.CellType(names[name]) for name in code.co_freevars)
    names |= {"__name__": function.__module__, "__builtins__": __builtins__}
    return python_types.FunctionType(code, names, function.__name__, function.__defaults__, cells)


class _Translation(JITCodeLibrary):
    """One rule's LLVM module, never optimised or emitted on its own."""

    def finalize(self) -> None:
        self._finalized = True

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout


@global_compiler_lock
def _translate(function: Function, checked: bool) -> bytes:
    """Into LLVM's bitcode, with a private copy of each of Numba's helpers that it uses."""
    _refresh_contexts()
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt, flags.error_model = False, "numpy"
    signature, contexts = _signature(function), (cpu_target.typing_context, cpu_target.target_context)
    library = _Translation(contexts[1].codegen(), _symbol(function))
    pointers.Checks.on = checked
    with remembering_calls(contexts[0]):
        result = compiler.compile_extra(
            *contexts, _for_numba(function), signature.args, signature.return_type, flags, {}, library, RulePipeline
        )
    module = library._final_module
    module.get_function(result.fndesc.mangled_name).name = _symbol(function)
    for helper in dict.fromkeys(library._linking_libraries):
        module.link_in(helper._get_module_for_linking(), preserve=True)
    _hide_all_but(module, _symbol(function))
    return bytes(module.as_bitcode())


@functools.cache
def _refresh_contexts() -> None:
    cpu_target.typing_context.refresh()
    cpu_target.target_context.refresh()


def _hide_all_but(module: Any, symbol: str) -> None:
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != symbol:
            value.linkage = llvm.Linkage.internal


@functools.cache
def bitcode(function: Function, checked: bool) -> bytes:
    """Kept on disk, since entries share most of their rules, and an edit changes few."""
    path = shelf.folder() / "rules" / f"{shelf.key_of(program.own_digest(function), checked)}.bc"
    code = shelf.read(path)
    if code is None:
        code = _translate(function, checked)
        with contextlib.suppress(OSError):  # the entry's own failure to be stored is reported
            shelf.store(path, code)
    return code


@global_compiler_lock
def object_code(root: Function, checked: bool) -> bytes:
    functions = program.reachable(root)
    assert len({_symbol(function) for function in functions}) == len(functions), "two rules share a name"
    module = _linked([llvm.parse_bitcode(bitcode(function, checked)) for function in functions])
    module.get_function(_symbol(root)).name = machine.ENTRY_SYMBOL
    # Loading code with a call to nowhere would crash the process.
    missing = {value.name for value in module.functions if value.is_declaration} & set(map(_symbol, functions))
    assert not missing, f"not linked: {missing}"
    _hide_all_but(module, machine.ENTRY_SYMBOL)
    return machine.optimise(module)


def _linked(modules: list[Any]) -> Any:
    """By halves: each link walks the whole of the module that it adds to."""
    if len(modules) == 1:
        return modules[0]
    first, second = _linked(modules[: len(modules) // 2]), _linked(modules[len(modules) // 2 :])
    first.link_in(second)
    return first
