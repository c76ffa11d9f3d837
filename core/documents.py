"""YAML settings files: read without YAML's traps, validated, and blamed by line when they are wrong."""

import contextlib
import copy
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import pydantic
import yaml
from pydantic_core import ErrorDetails, PydanticCustomError

from mechgym.core.errors import InputError, choices_hint
from mechgym.core.files import read_text

Place = tuple[str | int, ...]
M = TypeVar("M", bound="Section")

_MAX_VALUES = 100_000  # once aliases are expanded
_MAX_DEPTH = 20
# Only these plain scalars are not text. So `0807` stays a hex label, and `no` is read by its setting.
_SCALARS = (
    (re.compile(r"|~|null", re.IGNORECASE), lambda _: None),
    (re.compile(r"true|false", re.IGNORECASE), lambda text: text.lower() == "true"),
    (re.compile(r"[-+]?(0|[1-9][0-9_]{0,30})(?<!_)"), lambda text: int(text.replace("_", ""))),
    (re.compile(r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=e))(e[-+]?[0-9]+)?", re.IGNORECASE), float),
)


class Section(pydantic.BaseModel):
    """Settings that refuse a key which they do not know."""

    model_config = pydantic.ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, populate_by_name=True)

    @pydantic.model_validator(mode="before")
    @classmethod
    def _known_keys_only(cls, given: Any) -> Any:
        given = cls.spelt_out(given)
        known = [info.alias or name for name, info in cls.model_fields.items()]
        for key, value in given.items() if isinstance(given, Mapping) else ():
            if key not in known:
                context = {"key": key, "hint": choices_hint(key, known)}
                raise PydanticCustomError("unknown_key", "unknown setting. {hint}", context)
            if isinstance(value, bool) and cls.model_fields.get(key) and cls.model_fields[key].annotation is not bool:
                raise PydanticCustomError("not_a_switch", "cannot be true or false", {"key": key})
        return given

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        """Expand whatever shorthand this section allows."""
        return given

    def as_data(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True)


@dataclass
class Document:
    """Settings, with where each came from."""

    title: str
    data: Any
    folder: Path = Path()
    lines: dict[Place, int] = field(default_factory=dict)
    overridden: set[Place] = field(default_factory=set)

    @classmethod
    def read(cls, path: Path) -> "Document":
        return cls.parse(read_text(path), str(path), path.parent)

    @classmethod
    def parse(cls, text: str, title: str, folder: Path = Path()) -> "Document":
        document = cls(title, None, folder)
        try:
            root = yaml.compose(text, yaml.BaseLoader)
        except yaml.MarkedYAMLError as error:
            line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
            cause = "indent with spaces, not tabs" if r"'\t'" in str(error.problem) else error.problem
            raise InputError(f"{title}{line}: not valid YAML: {cause}") from None
        except (yaml.YAMLError, RecursionError) as error:
            raise InputError(f"{title}: not valid YAML: {str(error).splitlines()[0]}") from None
        document.data = None if root is None else document._value_of(root, ())
        return document

    def _value_of(self, node: yaml.Node, place: Place) -> Any:
        self.lines.setdefault(place, node.start_mark.line + 1)
        if len(self.lines) > _MAX_VALUES or len(place) > _MAX_DEPTH:
            raise InputError(f"{self.title}: too large or too deeply nested, once its aliases are expanded")
        if isinstance(node, yaml.SequenceNode):
            return [self._value_of(item, (*place, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping_of(node, place)
        if isinstance(node, yaml.ScalarNode) and node.style is None:
            for pattern, convert in _SCALARS:
                if pattern.fullmatch(node.value):
                    return convert(node.value)
        return node.value

    def _mapping_of(self, node: yaml.MappingNode, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self.error(place, "a key must be plain text")
            self.lines[(*place, key.value)] = key.start_mark.line + 1
            if key.value in mapping:
                raise self.error((*place, key.value), "given twice")
            mapping[key.value] = self._value_of(value, (*place, key.value))
        merged = mapping.pop("<<") if isinstance(mapping.get("<<"), dict) else {}
        return merged | mapping

    def is_overridden(self, place: Place) -> bool:
        return any(place[: len(prefix)] == prefix for prefix in self.overridden)

    def error(self, place: Place, cause: str) -> InputError:
        known = next((place[:end] for end in range(len(place), 0, -1) if place[:end] in self.lines), None)
        where = " (overridden)" if self.is_overridden(place) else f", line {self.lines[known]}" if known else ""
        path = f"{'.'.join(map(str, place))}: " if place else ""
        return InputError(f"{self.title}{where}: {path}{cause}")

    @contextlib.contextmanager
    def blaming(self, *place: str | int) -> Iterator[None]:
        """Tell the user which setting led to any `InputError` in this block."""
        try:
            yield
        except InputError as error:
            raise self.error(place, str(error)) from None

    def path(self, text: str, *place: str | int) -> Path:
        """A file named in the document lies beside it; one named in an override, in the working folder."""
        given = Path(text.replace("\\", "/")).expanduser()
        return given if self.is_overridden(place) else self.folder / given

    def validate(self, model: type[M], overrides: Mapping[str, Any] | None = None) -> M:
        """The settings, with each override applied at its dotted path."""
        settings = self._validated(model)
        if not overrides:
            return settings
        # From the validated settings, so that a path can reach into a shorthand.
        self.data = settings.model_dump(mode="json", by_alias=True, exclude_unset=True)
        for dotted, value in overrides.items():
            self._override(str(dotted), str(value) if isinstance(value, Path) else copy.deepcopy(value))
        return self._validated(model)

    def _override(self, dotted: str, value: Any) -> None:
        place = tuple(int(part) if part.isdecimal() else part for part in dotted.split("."))
        self.overridden.add(place)
        parent = self.data
        for depth, part in enumerate(place):
            if isinstance(parent, list) and not (isinstance(part, int) and part < len(parent)):
                raise self.error(place, f"expected a position from 0 to {len(parent) - 1}, not {part!r}")
            if not isinstance(parent, dict | list):
                raise self.error(place, f"{place[depth - 1]} has no parts")
            if depth == len(place) - 1:
                parent[part] = value
            elif isinstance(parent, dict) and parent.get(part) is None:
                parent[part] = {}
            parent = parent[part]

    def _validated(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except pydantic.ValidationError as error:
            raise self._explained(error.errors()[0]) from None

    def _explained(self, error: ErrorDetails) -> InputError:
        place, context = error["loc"], error.get("ctx", {})
        if "key" in context:
            return self.error((*place, context["key"]), error["msg"])
        if error["type"] == "missing":
            return self.error(place, "this setting is required")
        if error["type"] == "value_error":
            return self.error(place, str(context["error"]))
        wanted = "input should be a set of `key: value` lines" if error["type"] == "model_type" else error["msg"]
        given = "nothing" if error["input"] is None else f"{error['input']!r:.60}"
        return self.error(place, f"{wanted[0].lower()}{wanted[1:]}, not {given}")
