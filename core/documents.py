"""YAML settings files: read without YAML's traps, validated, and blamed by line when they are wrong."""

import contextlib
import copy
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, get_args

import pydantic
import yaml
from pydantic_core import ErrorDetails, PydanticCustomError

from mechgym.core.errors import InputError, choices_hint
from mechgym.core.files import YAML_SUFFIXES, read_text, shipped_file

Place = tuple[str | int, ...]
M = TypeVar("M", bound="Section")

_MAX_VALUES = 100_000  # once aliases are expanded
_MAX_DEPTH = 20
_UNTAGGED = tuple(f"tag:yaml.org,2002:{kind}" for kind in ("str", "seq", "map"))
# Only these plain scalars are not text. So `0807` stays a hex label, and `no` is read by its setting.
_SCALARS = (
    (re.compile(r"|~|null", re.IGNORECASE), lambda _: None),
    (re.compile(r"true|false", re.IGNORECASE), lambda text: text.lower() == "true"),
    (re.compile(r"[-+]?(0|[1-9][0-9_]{0,30})(?<!_)"), lambda text: int(text.replace("_", ""))),
    (re.compile(r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=e))(e[-+]?[0-9]+)?", re.IGNORECASE), float),
)


def _syntax_fault(error: yaml.MarkedYAMLError) -> str:
    if r"'\t'" in str(error.problem):
        return "indent with spaces, not tabs"
    if error.context and error.context_mark:  # an open bracket or quote is only missed further down
        return f"{error.context} from line {error.context_mark.line + 1}, {error.problem}"
    return str(error.problem)


def readable_format(readable: int) -> pydantic.AfterValidator:
    """For a file's `format` key."""

    def check(version: int) -> int:
        if version != readable:
            raise ValueError(f"this version of mechgym reads format {readable}, not {version}")
        return version

    return pydantic.AfterValidator(check)


class Section(pydantic.BaseModel):
    """Settings that refuse a key which they do not know."""

    model_config = pydantic.ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, populate_by_name=True)

    @pydantic.model_validator(mode="before")
    @classmethod
    def _known_keys_only(cls, given: Any) -> Any:
        given = cls.spelt_out(given)
        known = {info.alias or name: info.annotation for name, info in cls.model_fields.items()}
        for key, value in given.items() if isinstance(given, Mapping) else ():
            if key not in known:
                context = {"key": key, "hint": choices_hint(key, known)}
                raise PydanticCustomError("unknown_key", "unknown setting. {hint}", context)
            if isinstance(value, bool) and bool not in (known[key], *get_args(known[key])):
                raise PydanticCustomError("not_a_switch", "cannot be true or false", {"key": key})
            if isinstance(value, set | frozenset):  # its order, and so every draw from it, would vary between runs
                raise PydanticCustomError("no_order", "must be a list, not a set", {"key": key})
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
            # Text that is pasted from a web page or a word processor brings no-break spaces along.
            root = yaml.compose(text.replace("\xa0", " "), yaml.BaseLoader)
        except yaml.MarkedYAMLError as error:
            line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
            raise InputError(f"{title}{line}: not valid YAML: {_syntax_fault(error)}") from None
        except (yaml.YAMLError, RecursionError) as error:
            raise InputError(f"{title}: not valid YAML: {str(error).splitlines()[0]}") from None
        document.data = None if root is None else document._value_of(root, ())
        return document

    def _value_of(self, node: yaml.Node, place: Place) -> Any:
        self.lines.setdefault(place, node.start_mark.line + 1)
        if len(self.lines) > _MAX_VALUES or len(place) > _MAX_DEPTH:
            raise InputError(f"{self.title}: too large or too deeply nested, once its aliases are expanded")
        if node.tag not in _UNTAGGED:
            raise self.error(place, f"YAML tags such as {node.tag.replace('tag:yaml.org,2002:', '!!')} are not read")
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
                raise InputError(f"{self.title}, line {key.start_mark.line + 1}: a key must be plain text")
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
        is_changed = self.is_overridden(place) or any(place == part[: len(place)] for part in self.overridden)
        where = " (overridden)" if is_changed else f", line {self.lines[known]}" if known else ""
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
        given = Path(os.path.expanduser(text.replace("\\", "/")))  # noqa: PTH111 (never raises)
        return given if self.is_overridden(place) else self.folder / given

    def beside(self, name: str, shelf: str, what: str, *place: str | int) -> "Document":
        """A YAML file that this one names, or else one that is shipped in a folder of `configs/`."""
        is_file = Path(name).suffix.lower() in YAML_SUFFIXES
        return Document.read(self.path(name, *place) if is_file else shipped_file(shelf, what, name))

    def validate(self, model: type[M], overrides: Mapping[str, Any] | None = None) -> M:
        """The settings, with each override applied at its dotted path."""
        settings = self._validated(model)
        if not overrides:
            return settings
        for dotted, value in overrides.items():
            # Spelt out, so that a path can reach into a shorthand. Only the last result has to be valid.
            with contextlib.suppress(InputError):
                self.data = self._validated(model).model_dump(mode="json", by_alias=True, exclude_unset=True)
            self._override(str(dotted), str(value) if isinstance(value, Path) else copy.deepcopy(value))
        return self._validated(model)

    def _override(self, dotted: str, value: Any) -> None:
        place: tuple[Any, ...] = tuple(int(part) if part.isdecimal() else part for part in dotted.split("."))
        self.overridden.add(place)
        parent = self.data
        for depth, part in enumerate(place):
            if isinstance(parent, list) and not (isinstance(part, int) and part < len(parent)):
                raise self.error(place, f"expected a position from 0 to {len(parent) - 1}, not {part!r}")
            if not isinstance(parent, dict | list):
                raise self.error(place, f"{'.'.join(map(str, place[:depth]))} has no parts")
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
        if error["type"] in ("too_short", "too_long"):
            bound, key = ("at least", "min_length") if "min_length" in context else ("at most", "max_length")
            return self.error(place, f"must list {bound} {context[key]}, not {len(error['input'])}")
        wanted = "input should be a set of `key: value` lines" if error["type"] == "model_type" else error["msg"]
        given = "nothing" if error["input"] is None else f"{error['input']!r:.60}"
        return self.error(place, f"{wanted[0].lower()}{wanted[1:]}, not {given}")


def anchored(value: Any, folder: Path, key: str = "") -> Any:
    """Settings, with absolute paths. A library may be a folder. Any other text is a path only if it names a file."""
    if isinstance(value, dict):
        return {key: anchored(item, folder, key) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [anchored(item, folder, key) for item in value]
    value = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(value, str):
        return value
    path = Document("", None, folder).path(value)
    is_path = str(key).split(".")[0] == "library" or (path.suffix and os.path.isfile(path))  # noqa: PTH113 (never raises)
    return str(path.absolute()) if is_path else value
