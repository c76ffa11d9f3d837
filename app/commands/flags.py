"""The flags that several commands share."""

import argparse
from typing import Any

from mechgym.core.documents import Document
from mechgym.core.errors import InputError


def settings_of(given: argparse.Namespace) -> dict[str, Any]:
    """`--board` and each `--set`, as overrides in the order given. A value is read as it would be in a file."""
    settings: dict[str, Any] = {} if given.board is None else {"board": given.board}
    for text in given.settings:
        key, equals, value = (part.strip() for part in text.partition("="))
        if not (key and equals):
            raise InputError(f"--set takes KEY=VALUE, not {text!r}")
        settings.pop(key, None)
        settings[key] = Document.parse(value, f"--set {key}").data
    return settings
