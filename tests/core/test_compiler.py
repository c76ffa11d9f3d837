"""The compiler glue: both ways of running agree, checks bite, and the cache notices every edit."""

import enum
import subprocess
import sys
from typing import Annotated, NamedTuple

import pytest

from mechgym.core.compiler import (
    F32,
    I8,
    I16,
    I32,
    Array,
    Link,
    Mode,
    Record,
    Span,
    allocate,
    bytes_of,
    entry,
    rule,
    running,
)
from mechgym.core.compiler.links import follow


class Colour(enum.IntEnum):
    RED = 1
    BLUE = 2


class Pair(NamedTuple):
    low: int
    odd: bool


class Item(Record):
    small: I8
    flag: bool
    colour: Colour
    row: Annotated[Array[I16], 3]


class Base(Record):
    total: I32


class Box(Base):
    items: Span[Item]
    shares: Span[F32]


GRID = ((1, 2, 3), (4, 5, 6))
WARM = (Colour.RED,)


@rule
def add(base: Base, amount: int, times: int = 1) -> None:
    base.total += amount * times


@rule
def split(number: int) -> Pair:
    return Pair(min(number, 0), number % 2 == 1)


@rule
def is_even(number: int) -> bool:
    return number == 0 or is_odd(number - 1)


@rule
def is_odd(number: int) -> bool:
    return number != 0 and is_even(number - 1)


@entry("a test")
def exercise(box: Box, number: int) -> int:
    model = Item()
    model.small, model.colour = 100, Colour.BLUE
    model.row[2] = GRID[1][2]
    box.items[1] = model
    for item in box.items:
        add(box, item.small + item.small, times=2)
        item.flag = item.colour not in WARM and is_even(number)
    add(box, split(-7).low // 2)
    box.shares[0] = number / 8
    return len(box.items)


@entry("a test")
def poke(box: Box, index: int, value: int) -> None:
    if value == 13:
        raise ValueError("unlucky")
    box.items[index].small = value


def new_box():
    return allocate(Box, {"items": 2, "shares": 1})


@pytest.mark.parametrize("mode", Mode)
def test_every_mode_computes_what_python_would(mode):
    box = new_box()
    with running(mode):
        assert exercise(box, 6) == 2
    assert box.total == 400 - 4
    assert [(item.small, item.flag, list(item.row)) for item in box.items] == [
        (0, True, [0, 0, 0]),
        (100, True, [0, 0, 6]),
    ]
    assert box.shares[0] == 0.75


@pytest.mark.parametrize(
    ("index", "value", "error"), [(2, 0, IndexError), (-1, 0, IndexError), (0, 128, OverflowError)]
)
def test_the_checked_build_raises_even_beside_a_cached_unchecked_one(index, value, error):
    box = new_box()
    with running(Mode.COMPILED):
        poke(box, 0, 0)
    with running(Mode.CHECKED), pytest.raises(error, match="poke"):
        poke(box, index, value)
    assert not bytes_of(box)[-32:].any()


def test_an_exception_crosses_into_python():
    with running(Mode.COMPILED), pytest.raises(ValueError, match="unlucky"):
        poke(new_box(), 0, 13)


def test_a_misspelt_field_is_an_error():
    with pytest.raises(AttributeError):
        Item().smal = 1


@entry("a link")
def through(link: Link) -> int:
    return follow(link)


@pytest.mark.parametrize("mode", [Mode.COMPILED, Mode.CHECKED])
def test_a_link_calls_another_entry_and_passes_on_its_exception(mode):
    linked, direct, link = new_box(), new_box(), Link()
    with running(mode):
        poke.link(link, linked, 1, 7)
        assert through(link) == (poke(direct, 1, 7) or 0)
        assert bytes_of(linked).tobytes() == bytes_of(direct).tobytes() != bytes_of(new_box()).tobytes()
        poke.link(link, linked, 0, 13)
        with pytest.raises(ValueError, match="unlucky"):
            through(link)


CALLER = """
from mechgym.core.compiler import entry
from callee import value

@entry("the answer")
def answer() -> int:
    return value()

print(answer())
"""
CALLEE = """
from mechgym.core.compiler import rule
TABLE = ({0}, 0)

@rule
def value(default: int = {2}) -> int:
    return TABLE[0] + {1} + default
"""


def test_the_cache_is_reused_until_a_rule_or_table_changes_or_it_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("MECHGYM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("MECHGYM_MODE", "compiled")
    (tmp_path / "caller.py").write_text(CALLER)

    def run(cell, addend, default=0):
        (tmp_path / "callee.py").write_text(CALLEE.format(cell, addend, default))
        done = subprocess.run([sys.executable, "-B", tmp_path / "caller.py"], capture_output=True, text=True)
        return int(done.stdout), "compiling the answer" in done.stderr

    assert run(40, 2) == (42, True)
    assert run(40, 2) == (42, False)
    assert run(40, 3) == (43, True)
    assert run(50, 3, 100) == (153, True)  # a default is compiled into the caller
    assert run(50, 3) == (53, True)
    for path in (tmp_path / "cache").rglob("*.b*"):
        path.write_bytes(path.read_bytes()[:100])
    assert run(50, 3) == (53, True)

    monkeypatch.setenv("MECHGYM_CACHE", str(tmp_path / "caller.py" / "not a folder"))
    assert run(50, 3) == (53, True)
