"""What lets machine code drive other entries: a call of one that was compiled apart, and a queue for its threads."""

import ctypes
from typing import Annotated, Any

from mechgym.core.compiler.records import I64, Array, Record, Span, address_of

MOST_ARGUMENTS = 7


class Link(Record):
    """An entry and its arguments, each a whole number or the address of a record that someone else keeps alive."""

    address: I64
    arguments: Annotated[Array[I64], MOST_ARGUMENTS]


class Window(Record):
    """A span of one item, whose `offset` a rule may move along. It is laid out as a span is."""

    offset: I64
    count: I64
    stride: I64


def open_window(window: Window, items: Span[Any]) -> int:
    """Returns the offset at which it shows the first of the items."""
    window.count, window.stride = 1, items.stride
    return int(address_of(items) + items.offset - address_of(window))


def bind(link: Link, address: int, *arguments: Any) -> None:
    link.address = address
    for position, argument in enumerate(arguments):
        link.arguments[position] = address_of(argument) if isinstance(argument, ctypes.Structure) else argument


def follow(link: Link) -> int:
    """Returns the entry's result, or 0 if it has none."""
    raise NotImplementedError("only machine code follows a link")


class Queue(Record):
    """Numbers that several threads take in turn."""

    next: I64
    end: I64
    padding: Annotated[Array[I64], 14]  # so that no two share a line of the processor's cache


def take_next(queue: Queue) -> int:
    """In machine code, no two threads get the same. Once the queue is empty, it is `end` or more."""
    queue.next += 1
    return queue.next - 1
