"""A JSON Schema of scenarios, from which editors complete keys and values. It is made from the models that read them.

Loading remains the judge: the schema knows nothing of keys that exclude each other, or of names in a library.
"""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from mechgym.core.documents import Section
from mechgym.core.files import shipped_files
from mechgym.core.game import GAMES, game_named
from mechgym.core.names import Words

# Between them, they suit every shorthand: 2 is a number of sides, 1012 a hex, and the text a list of features.
_SAMPLES = (
    ("string", next(iter(shipped_files("features")))),
    ("integer", 2),
    ("integer", 1012),
    ("array", ["x"]),
    ("null", None),
)


def _expansions(expand: Callable[[Any], Any]) -> Iterator[tuple[str, Any, Any]]:
    """A shorthand is declared only by the code that spells it out, so that is tried on a value of each type."""
    for kind, sample in _SAMPLES:
        with contextlib.suppress(ValueError):
            if (expanded := expand(sample)) != sample:
                yield kind, sample, expanded


def _any_of(schemas: list[JsonSchemaValue]) -> JsonSchemaValue:
    different = [schema for index, schema in enumerate(schemas) if schema not in schemas[:index]]
    return different[0] if len(different) == 1 else {"anyOf": different}


class _Writer(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def function_after_schema(self, schema: core_schema.AfterValidatorFunctionSchema) -> JsonSchemaValue:
        words = schema["function"]["function"]
        if not isinstance(words, Words):
            return super().function_after_schema(schema)
        other_spellings = "[a-z]" if words.spelt is str.upper else "[A-Z -]"
        return {"anyOf": [{"enum": list(words.names)}, {"type": "string", "pattern": other_spellings}]}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        full, expand = super().function_before_schema(schema), schema["function"]["function"]
        if hasattr(expand, "__self__"):  # a section's own, which `model_schema` knows
            return full
        shorthands = [
            full["items"] if expanded == [sample] and "items" in full else {"type": kind}
            for kind, sample, expanded in _expansions(expand)  # type: ignore[arg-type]
        ]
        return _any_of([full, *shorthands])

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        full = super().model_schema(schema)
        return _any_of([full, *self._shorthands(schema["cls"], full["properties"])])

    def _shorthands(self, section: type[Section], keys: dict[str, JsonSchemaValue]) -> Iterator[JsonSchemaValue]:
        """Most stand for the value of one key."""
        for kind, sample, expanded in _expansions(section.spelt_out):
            key = next((key for key in keys if expanded == {key: sample}), None)
            yield {"type": kind} | ({"allOf": [keys[key]]} if key else {})
        if "build" in keys:  # it may be written in its unit's place
            yield {"type": "object", "allOf": [keys["build"]]}


def scenario_schema() -> dict[str, Any]:
    models = {name: game_named(name).scenario.settings_model for name in GAMES}
    pairs: Any = [(model, "validation") for model in models.values()]
    references, definitions = models_json_schema(pairs, schema_generator=_Writer)
    return {
        "$schema": _Writer.schema_dialect,
        "title": "A mechgym scenario",
        "type": "object",
        "required": ["game"],
        "properties": {"game": {"enum": list(GAMES)}},
        "allOf": [
            {"if": {"properties": {"game": {"const": name}}, "required": ["game"]}, "then": references[pair]}
            for name, pair in zip(models, pairs, strict=True)
        ],
        **definitions,
    }
