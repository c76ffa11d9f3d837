"""The flags that several commands share."""

import argparse
from typing import Any

from mechgym.core.documents import Document
from mechgym.core.errors import InputError


def settings_of(given: argparse.Namespace) -> dict[str, Any]:
    """The flags, and then each `--set` in the order given, as overrides. A value is read as it would be in a file."""
    flags = {"library": given.library, "board": given.board, "inert": given.inert or None}
    settings = {key: value for key, value in flags.items() if value is not None}
    for text in given.settings:
        key, equals, value = (part.strip() for part in text.partition("="))
        if not (key and equals):
            raise InputError(f"--set takes KEY=VALUE, not {text!r}")
        settings.pop(key, None)
        settings[key] = Document.parse(value, f"--set {key}").data
    return settings
