"""A block of 32-bit floats that the processor works on at once, for playing a trained network.

These are the meanings; `block_code` has the instructions. Every product and sum is rounded by itself, in a fixed order,
so a network gives the same answer on any processor.
"""

from typing import NewType

import numpy as np
from numpy.typing import NDArray

from mechgym.core.compiler.records import F32, Span

BLOCK = 32

Block = NewType("Block", NDArray[np.float32])


def load_block(stored: Span[F32], start: int) -> Block:
    return Block(stored.as_array()[start + np.arange(BLOCK)])


def store_block(stored: Span[F32], start: int, block: Block) -> None:
    stored.as_array()[start + np.arange(BLOCK)] = block


def block_of(value: float) -> Block:
    return Block(np.full(BLOCK, value, np.float32))


def plus(first: Block, second: Block) -> Block:
    return Block(first + second)


def times(first: Block, second: Block) -> Block:
    return Block(first * second)


def higher(first: Block, second: Block) -> Block:
    return Block(np.where(first > second, first, second))


def sum_of(block: Block) -> float:
    """By halves."""
    return float(block[0]) if len(block) == 1 else sum_of(Block(np.add(*np.split(block, 2))))
