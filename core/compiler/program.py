"""What an entry is made of: its rules, their signatures, and a digest of all they depend on."""

import ctypes
import enum
import functools
import hashlib
import inspect
import types
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar, get_args, get_origin

from mechgym.core.compiler.records import Record, Span, SpanStructure, ctype_of, fields_of

Function = Callable[..., Any]

_type_variables: dict[Function, Mapping[str, type]] = {}


def declare(function: Function, type_variables: Mapping[str, type]) -> None:
    _type_variables[function] = type_variables


def is_rule(value: object) -> bool:
    return isinstance(value, types.FunctionType) and value in _type_variables


def _resolved(hint: Any, type_variables: Mapping[str, type]) -> Any:
    if isinstance(hint, TypeVar):
        return type_variables[hint.__name__]
    if get_origin(hint) is Span:
        return ctype_of(Span[_resolved(get_args(hint)[0], type_variables)])  # type: ignore[misc]
    return hint


@functools.cache
def signature_of(function: Function) -> tuple[list[Any], Any]:
    """The types of a rule's parameters and of its result. Each rule compiles for these alone."""
    signature, variables = inspect.signature(function), _type_variables.get(function, {})
    parameters = [_resolved(parameter.annotation, variables) for parameter in signature.parameters.values()]
    return parameters, _resolved(signature.return_annotation, variables)


def outer_names(function: Function) -> dict[str, Any]:
    """The globals and enclosed variables that a rule may read."""
    code, known = function.__code__, function.__globals__
    enclosed = zip(code.co_freevars, function.__closure__ or (), strict=True)
    return {name: known[name] for name in code.co_names if name in known} | {
        name: cell.cell_contents for name, cell in enclosed
    }


def reachable(root: Function) -> list[Function]:
    """The root and every rule that it can call, in a fixed order."""
    found = {root: None}
    waiting = [root]
    while waiting:
        for value in outer_names(waiting.pop()).values():
            if is_rule(value) and value not in found:
                found[value] = None
                waiting.append(value)
    return list(found)


@functools.cache
def _describe_type(kind: Any) -> str:
    if issubclass(kind, enum.Enum):
        return repr({member.name: member.value for member in kind})
    if issubclass(kind, SpanStructure):
        return f"span of {_describe_type(kind.item_type)}"
    if issubclass(kind, ctypes.Array):
        return f"{kind._length_} of {_describe_type(kind._type_)}"
    if issubclass(kind, Record | tuple):
        fields = fields_of(kind) or kind.__annotations__
        text = repr([kind.__name__, *((name, _describe(field)) for name, field in fields.items())])
        return hashlib.sha256(text.encode()).hexdigest()
    return str(kind.__name__)


def _describe(value: Any) -> str:
    if isinstance(value, types.FunctionType | types.ModuleType):
        return value.__name__
    if get_origin(value) is tuple:
        return repr([_describe(item) for item in get_args(value)])
    return _describe_type(value) if isinstance(value, type) else repr(value)


def _parameter_names(function: Function) -> tuple[str, ...]:
    return function.__code__.co_varnames[: function.__code__.co_argcount]


@functools.cache
def _signature_text(function: Function) -> list[str]:
    parameters, result = signature_of(function)
    return [_describe(hint) for hint in (*parameters, result)]


def _ingredients(function: Function) -> Iterator[Any]:
    code = function.__code__
    yield function.__module__, function.__qualname__, function.__defaults__
    yield code.co_code, code.co_consts, code.co_names, code.co_varnames
    yield _signature_text(function)
    for name, value in outer_names(function).items():
        yield name, _describe(value), getattr(value, "__module__", None)


def own_digest(function: Function) -> str:
    """Of one rule alone. Of those that it calls, only the signatures count."""
    callees = [value for value in outer_names(function).values() if is_rule(value)]
    heads = [(callee.__defaults__, _parameter_names(callee), _signature_text(callee)) for callee in callees]
    return hashlib.sha256(repr([*_ingredients(function), heads]).encode()).hexdigest()


def digest(root: Function) -> str:
    """Changes with any rule, table, enum or record that the root reaches, and with nothing else."""
    text = repr([list(_ingredients(function)) for function in reachable(root)])
    return hashlib.sha256(text.encode()).hexdigest()
