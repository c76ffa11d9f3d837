"""How each unit stands and what it has done, in terms that suit every game, so that many battles can be summed up."""

import enum
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from mechgym.core.compiler import I8, I16, I32, Array, Entry, Record, Span, entry, rule
from mechgym.core.state import State

MOST_MEANS = 64  # of dealing damage, for one unit: its weapons, its blows and so on

S = TypeVar("S", bound=State)


class Standing(enum.IntEnum):
    ABSENT = 0  # its row is not one of the force's units
    AWAY = 1  # it lives, but is not on the board
    FIELDED = 2
    LOST = 3


class Account(Record):
    standing: Standing
    design: I16
    hex: I32  # where it stands, or was lost. NO_HEX if that was off the board
    fate: I8  # once it is lost
    kills: I16
    damage_taken: I32
    dealt_by: Annotated[Array[I32], MOST_MEANS]


@dataclass(frozen=True)
class Accounting(Generic[S]):
    """What a game declares."""

    account: Callable[[S, int, Account], None]  # a rule, which fills in a blank account of a unit
    name_means: Callable[[Any, int], str]  # given the unit's design
    name_fate: Callable[[int], str]


@rule
def _side_of(battle: State, unit: int) -> int:
    side = 0
    while unit >= battle.first_units[side + 1]:
        side += 1
    return side


def survey_entry(title: str, state: type[S], account: Callable[[S, int, Account], None]) -> Entry[..., None]:
    @entry(f"{title}'s accounts", S=state)
    def survey(battles: Span[S], rounds: Span[I16], accounts: Span[Account], stays: Span[I32], at_end: bool) -> None:
        """Take account of each battle that has begun a round since `rounds`, or with `at_end` of all.

        `stays` has a plane of hexes for each side, and counts the rounds that its units have begun in each.
        """
        for index in range(len(battles)):
            battle = battles[index]
            begun, rounds[index] = battle.round - rounds[index], battle.round
            for unit in range(battle.unit_count if begun > 0 or at_end else 0):
                row = index * battle.unit_count + unit
                accounts[row] = Account()
                account(battle, unit, accounts[row])
                if accounts[row].standing == Standing.FIELDED:
                    stays[_side_of(battle, unit) * len(stays) // battle.side_count + accounts[row].hex] += begun

    return survey
