"""Tables, which a terminal and a page both show."""

import json
from collections.abc import Sequence
from typing import NamedTuple


class Table(NamedTuple):
    """Text goes to the left of its column, and the figures after it to the right."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    text_columns: int
    remark: str = ""  # for a page

    def __str__(self) -> str:
        return f"{printable(self.title)}\n" * bool(self.title) + aligned([self.header, *self.rows], self.text_columns)


def printable(text: object) -> str:
    """A name from a user's file cannot give orders to a terminal."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in str(text))


def aligned(rows: Sequence[Sequence[object]], text_columns: int) -> str:
    cells = [list(map(printable, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    formats = [f"{{:{'<' if index < text_columns else '>'}{width}}}" for index, width in enumerate(widths)]
    return "\n".join("  ".join(formats).format(*row).rstrip() for row in cells)


def span(interval: Sequence[float], form: str = ".3f") -> str:
    return f"{interval[0]:{form}} to {interval[1]:{form}}"


def as_text(value: object) -> str:
    """Of a setting."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
