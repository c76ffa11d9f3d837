"""Read JSON whose shape nobody has promised."""

import functools
import json
import re
from collections.abc import Mapping
from typing import Any

from mechgym.core.documents import Document, M
from mechgym.core.errors import InputError
from mechgym.core.folders import StoredFile

JSON, PACK = ".json", ".lcp"
Raw = Mapping[str, Any]


def read_json(file: StoredFile) -> Any:
    try:
        return json.loads(file.text().replace("\xa0", " "), object_pairs_hook=functools.partial(_mapping, file.title))
    except json.JSONDecodeError as error:
        raise InputError(f"{file.title}, line {error.lineno}: not valid JSON: {error.msg}") from None
    except RecursionError:
        raise InputError(f"{file.title}: too deeply nested") from None
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"{file.title}: not valid JSON: {error}") from None


def _mapping(title: str, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if mapping.setdefault(key, value) is not value and mapping[key] != value:
            raise InputError(f"{title}: the key {key!r} is given twice in one object, with different values")
    return mapping


def records(raw: Raw, key: str) -> list[Raw]:
    """A list of objects, which packs also give as one object, or with gaps."""
    value = raw.get(key)
    listed = [one for one in (value if isinstance(value, list) else [value]) if one not in (None, "")]
    if not all(isinstance(one, Mapping) for one in listed):
        raise InputError(f"`{key}` should hold objects, not {value!r:.40}")
    return listed


def words(raw: Raw, key: str) -> list[str]:
    value = raw.get(key) or []
    return [str(one).strip().lower() for one in (value if isinstance(value, list) else [value])]


def text_at(raw: Raw, key: str) -> str:
    return " ".join(str(raw.get(key) or "").split())


def number_in(value: object) -> int | None:
    is_whole = re.fullmatch(r"[-+]?\d{1,6}(\.0*)?", str(value).strip())
    return int(float(str(value))) if is_whole else None


def validated(model: type[M], data: Raw) -> M:
    return Document("as mechgym reads it", data).validate(model)
