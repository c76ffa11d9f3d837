"""What became of each unit, and where units stood and were lost, summed over many battles of one scenario."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mechgym.core.accounts import Account, Standing
from mechgym.core.batch import Batch
from mechgym.core.compiler import I16, I32, dtype_of, span_over
from mechgym.core.hexes import NO_HEX


@dataclass
class Career:
    """Of one design, in one place of a force."""

    force: int  # 0 for the first agent's
    place: int
    name: str
    battles: int
    kills: int
    damage_taken: int
    dealt_by: dict[str, int]
    fates: dict[str, int]

    def __add__(self, other: "Career") -> "Career":
        sums = (getattr(self, key) + getattr(other, key) for key in ("battles", "kills", "damage_taken"))
        counts = (dict(Counter(getattr(self, key)) + Counter(getattr(other, key))) for key in ("dealt_by", "fates"))
        return Career(self.force, self.place, self.name, *sums, *counts)


@dataclass
class Census:
    """Of battles in which the first agent had one seat. The maps are by force, and then by hex."""

    seat: int
    careers: list[Career]
    stays: list[list[int]]  # rounds that were begun there
    losses: list[list[int]]


def joined(careers: Iterable[Career]) -> list[Career]:
    sums: dict[tuple[int, int, str], Career] = {}
    for career in careers:
        key = career.force, career.place, career.name
        sums[key] = sums[key] + career if key in sums else career
    return [sums[key] for key in sorted(sums)]


class Surveyor:
    """Follows the battles of one batch."""

    def __init__(self, batch: Batch) -> None:
        self._scenario, spec = batch.scenario, batch.scenario.spec
        self.accounts = np.zeros((len(batch), spec.unit_count), dtype_of(Account))
        self._stays = np.zeros((spec.sides, spec.height * spec.width), np.int32)
        self.sides = np.repeat(np.arange(spec.sides), np.diff(batch.scenario.blank.first_units[: spec.sides + 1]))
        rounds, accounts = span_over(I16, np.zeros(len(batch), np.int16)), span_over(Account, self.accounts.ravel())
        self._spans = batch.battle_span, rounds, accounts, span_over(I32, self._stays.ravel())

    def look(self, at_end: bool = False) -> None:
        self._scenario.game.survey(*self._spans, at_end)

    def census(self, seat: int) -> Census:
        """For two sides."""
        careers = [
            self._career(unit, seat, accounts[accounts["design"] == design])
            for unit, column in enumerate(self.accounts.T)
            for accounts in [column[column["standing"] != Standing.ABSENT]]
            for design in np.unique(accounts["design"])
        ]
        forces = [seat, 1 - seat]
        return Census(seat, careers, self._stays[forces].tolist(), [self._losses(side) for side in forces])

    def _losses(self, side: int) -> list[int]:
        accounts = self.accounts[:, self.sides == side]
        hexes = accounts["hex"][(accounts["standing"] == Standing.LOST) & (accounts["hex"] != NO_HEX)]
        return np.bincount(hexes, minlength=self._stays.shape[1]).tolist()  # type: ignore[no-any-return]

    def _career(self, unit: int, seat: int, accounts: NDArray[Any]) -> Career:
        scenario, side, dealt_by = self._scenario, int(self.sides[unit]), Counter[str]()
        design, accounting = scenario.designs[accounts["design"][0]], scenario.game.accounting
        for means, damage in enumerate(accounts["dealt_by"].sum(axis=0).tolist()):
            if damage:
                dealt_by[accounting.name_means(design, means)] += damage
        fates = Counter(map(accounting.name_fate, accounts["fate"][accounts["standing"] == Standing.LOST].tolist()))
        kills, taken = int(accounts["kills"].sum()), int(accounts["damage_taken"].sum())
        place = unit - scenario.blank.first_units[side]
        return Career(int(side != seat), place, design.name, len(accounts), kills, taken, dict(dealt_by), dict(fates))
