"""Seeded dice. All chance in a battle comes from here, and a test can script it."""

import enum
from collections.abc import Sequence
from typing import Annotated

from mechgym.core.compiler import I8, I16, I64, Array, Record, rule

SEED_LIMIT = 2**63
SCRIPT_LENGTH = 126

_WORD = 0xFFFFFFFF
_WARM_UP_DRAWS = 12


class Stream(enum.IntEnum):
    """Unrelated sequences from one seed, so that drawing from one never disturbs another."""

    SET_UP = 0
    DICE = 1
    BOTS = 2
    SEATS = 3
    NEXT_SEED = 4


class Split(enum.IntEnum):
    """The two splits draw from different streams, so no seed gives the same set-up in both."""

    TRAIN = 0
    EVAL = 1


class Dice(Record):
    words: Annotated[Array[I64], 4]
    scripted: I16  # faces still to come, kept last first
    script: Annotated[Array[I8], SCRIPT_LENGTH]


@rule
def _draw(dice: Dice) -> int:
    """32 bits by sfc32, in masked int64, which Python and machine code compute alike."""
    a, b, c, count = dice.words[0], dice.words[1], dice.words[2], dice.words[3]
    drawn = (a + b + count) & _WORD
    dice.words[0] = b ^ (b >> 9)
    dice.words[1] = (c + (c << 3)) & _WORD
    dice.words[2] = (((c << 21) | (c >> 11)) + drawn) & _WORD
    dice.words[3] = (count + 1) & _WORD
    return drawn


@rule
def seed_dice(dice: Dice, seed: int, stream: Stream, variant: int) -> None:
    dice.words[0] = seed & _WORD
    dice.words[1] = seed >> 32
    dice.words[2] = (variant << 4 | stream) & _WORD
    dice.words[3] = 1
    for _ in range(_WARM_UP_DRAWS):
        _draw(dice)


@rule
def draw_seed(dice: Dice) -> int:
    return (_draw(dice) >> 1) << 32 | _draw(dice)


@rule
def below(dice: Dice, bound: int) -> int:
    """A whole number from 0 to `bound - 1`. Unlike a die, it cannot be scripted."""
    return (_draw(dice) * bound) >> 32


@rule
def between(dice: Dice, lowest: int, highest: int) -> int:
    return lowest + below(dice, highest - lowest + 1)


@rule
def roll_die(dice: Dice, faces: int) -> int:
    if dice.scripted:
        dice.scripted -= 1
        return dice.script[dice.scripted]
    return 1 + below(dice, faces)


@rule
def d6(dice: Dice) -> int:
    return roll_die(dice, 6)


@rule
def two_d6(dice: Dice) -> int:
    return d6(dice) + d6(dice)


_WAYS_TO_REACH = (36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0)


@rule
def ways_to_roll(needed: int) -> int:
    """How many of the 36 throws of 2D6 give `needed` or more."""
    return _WAYS_TO_REACH[min(max(needed, 0), 13)]


@rule
def chance_to_roll(needed: int) -> float:
    return ways_to_roll(needed) * (1 / 36)


def script(dice: Dice, faces: Sequence[int]) -> None:
    """Fix the faces of the next dice. After them, the seeded sequence goes on."""
    dice.scripted = len(faces)
    for index, face in enumerate(reversed(faces)):
        dice.script[index] = face
