"""Spare Numba work that no rule needs: its passes for closures, arrays and literals, and typing one call twice."""

import contextlib
from collections.abc import Iterator
from typing import Any

from numba.core import compiler

_IDLE_PASSES = {
    "DeadBranchPrune",
    "FindLiterallyCalls",
    "InlineClosureLikes",
    "InlineInlinables",
    "InlineOverloads",
    "LiteralPropagationSubPipelinePass",
    "LiteralUnroll",
    "MakeFunctionToJitFunction",
    "NopythonRewrites",
    "RewriteSemanticConstants",
    "WithLifting",
}

_typed_calls: dict[Any, Any] = {}


class RulePipeline(compiler.CompilerBase):
    def define_pipelines(self) -> list[Any]:
        passes = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        passes.passes = [each for each in passes.passes if each[0].__name__ not in _IDLE_PASSES]
        passes.finalize()
        return [passes]


@contextlib.contextmanager
def remembering_calls(context: Any) -> Iterator[None]:
    """Numba tries each of its many kinds of `+` on every sum that it meets."""
    resolve = context.resolve_function_type

    def remembered(function: Any, args: Any, keywords: Any) -> Any:
        key = function, tuple(args), tuple(dict(keywords).items())
        if key not in _typed_calls:
            _typed_calls[key] = resolve(function, args, keywords)
        return _typed_calls[key]

    context.resolve_function_type = remembered
    try:
        yield
    finally:
        del context.resolve_function_type
