"""The flags that several commands share."""

import argparse
import itertools
from collections.abc import Iterable, Mapping
from typing import Any

from mechgym.core.documents import Document
from mechgym.core.errors import InputError
from mechgym.reports.tables import as_text


def _key_and_value(flag: str, form: str, text: str) -> tuple[str, str]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not (key and equals):
        raise InputError(f"{flag} takes {form}, not {text!r}")
    return key, value


def settings_of(given: argparse.Namespace, variant: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """The flags, each `--set` in the order given, and then a variant, as overrides. A value is read as in a file."""
    flags = {"library": given.library, "board": given.board, "inert": given.inert or None}
    settings = {key: value for key, value in flags.items() if value is not None}
    pairs = (_key_and_value("--set", "KEY=VALUE", text) for text in given.settings)
    changes = [(key, Document.parse(value, f"--set {key}").data) for key, value in pairs]
    for key, value in (*changes, *(variant or {}).items()):
        settings.pop(key, None)
        settings[key] = value
    return settings


def variants_of(given: argparse.Namespace) -> list[dict[str, Any]]:
    """Every combination of the values of each `--vary`. Without any, there is one variant, which is empty."""
    choices: dict[str, list[Any]] = {}
    for text in given.vary:
        key, listed = _key_and_value("--vary", "KEY=VALUE,VALUE...", text)
        values = Document.parse(f"[{listed}]", f"--vary {key}").data
        if key in choices or not isinstance(values, list) or not 0 < len(values) == len(set(map(as_text, values))):
            raise InputError(f"--vary {key} must be given once, with values that differ, as in {key}=2,3,4")
        choices[key] = values
    return [dict(zip(choices, values, strict=True)) for values in itertools.product(*choices.values())]


def title_of(variant: Mapping[str, Any]) -> str:
    return ", ".join(f"{key}={as_text(value)}" for key, value in variant.items())


def refuse_unused(given: argparse.Namespace, names: Iterable[str], reason: str) -> None:
    for name in names:
        if (value := getattr(given, name)) is not None and value is not False and value != []:
            flag = {"settings": "--set", "agents": "an agent"}.get(name, f"--{name}")
            raise InputError(f"{flag} has no use here: {reason}")
