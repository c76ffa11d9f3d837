"""The decisions of a rollout, cut down to what a network scores, and what each turned out to be worth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mechgym.core.compiler import F32, Span, entry, span_over

Floats = NDArray[np.float32]
Numbers = NDArray[np.int64]


class Ending(NamedTuple):
    """Of one battle, for the learner."""

    opponent: str
    outcome: str
    earned: float
    rounds: int


@dataclass(frozen=True)
class Ragged:
    """Any number of rows for each decision. A decision's rows lie together."""

    values: Floats
    labels: NDArray[np.int32]
    starts: Numbers
    counts: Numbers

    @classmethod
    def of(cls, values: Floats, labels: NDArray[np.int32], owners: NDArray[np.int32], decisions: int) -> "Ragged":
        counts = np.bincount(owners, minlength=decisions)
        return cls(values, labels, np.cumsum(counts) - counts, counts)

    @classmethod
    def joined(cls, parts: Sequence["Ragged"]) -> "Ragged":
        counts = np.concatenate([part.counts for part in parts])
        values, labels = np.concatenate([part.values for part in parts]), np.concatenate([p.labels for p in parts])
        return cls(values, labels, np.cumsum(counts) - counts, counts)

    def rows_of(self, decisions: Numbers) -> tuple[Numbers, Numbers]:
        """The rows of these decisions, and for each row its decision's place among them."""
        counts = self.counts[decisions]
        owners = np.repeat(np.arange(len(decisions)), counts)
        return (self.starts[decisions] - np.cumsum(counts) + counts)[owners] + np.arange(len(owners)), owners


@dataclass(frozen=True)
class Experience:
    """A hex or a unit is labelled by its action, and the policy's first option by -1, its second by -2, and so on."""

    moments: NDArray[np.void]
    situations: Floats
    expectations: Floats
    others: Ragged  # labelled by role
    tables: tuple[Ragged, ...]

    def __len__(self) -> int:
        return len(self.moments)

    @classmethod
    def joined(cls, parts: Sequence["Experience"]) -> "Experience":
        return cls(
            np.concatenate([part.moments for part in parts]),
            np.concatenate([part.situations for part in parts]),
            np.concatenate([part.expectations for part in parts]),
            Ragged.joined([part.others for part in parts]),
            tuple(map(Ragged.joined, zip(*(part.tables for part in parts), strict=True))),
        )

    def battle_by_battle(self) -> Numbers:
        """Its decisions, in an order that does not depend on which thread played which battle."""
        return np.argsort(self.moments["seed"], kind="stable")


@entry("the sums of errors")
def accumulate(errors: Span[F32], decays: Span[F32]) -> None:
    for index in range(len(errors) - 2, -1, -1):
        errors[index] += decays[index] * errors[index + 1]


def advantages_of(moments: NDArray[np.void], endings: Mapping[int, Ending], gamma: float, trust: float) -> Floats:
    """Generalised advantage estimates, with `trust` for lambda. The moments are whole battles, in the order of seeds.

    Both rates are for a round. A battle's decisions share them, so that they mean the same in a duel and in a war.
    """
    seeds, lengths = np.unique(moments["seed"], return_counts=True)
    battles, lasts, worths = [endings[seed] for seed in seeds.tolist()], np.cumsum(lengths) - 1, moments["worth"]
    rounds_each = np.repeat([max(battle.rounds, 1) for battle in battles] / lengths, lengths)
    following, decays = gamma**rounds_each * np.roll(worths, -1), (gamma * trust) ** rounds_each
    following[lasts], decays[lasts] = [battle.earned for battle in battles], 0
    errors: Floats = (following - worths).astype(np.float32)
    accumulate(span_over(F32, errors), span_over(F32, decays.astype(np.float32)))
    return errors
