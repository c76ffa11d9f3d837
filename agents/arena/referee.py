"""Play a batch of battles to their ends, writing down every action. An agent that misbehaves forfeits its battle."""

import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mechgym.core import players
from mechgym.core.batch import Batch
from mechgym.core.engine import FAULT
from mechgym.core.errors import InputError
from mechgym.core.players import Player, UsersAgent, awaiting, fault_in
from mechgym.core.slots import CALLER, Order

_NO_ACTION = -1
_LONGEST_CAUSE = 300
_OUR_FOLDERS = (str(Path(__file__).parent), str(Path(players.__file__).parent))


class Forfeit(NamedTuple):
    player: int
    cause: str


class Referee:
    """The slots must have their orders to start."""

    def __init__(self, batch: Batch, seated: Sequence[Player]) -> None:
        self._batch, self._players = batch, seated
        self._awaited, self._orders, self._actions = (batch.slots[key] for key in ("awaited", "order", "action"))
        self._passes: list[NDArray[np.int64]] = []
        self.forfeits: dict[int, Forfeit] = {}  # by battle

    def play(self, after_each_pass: Callable[[], object]) -> None:
        while waiting := self._batch.advance():
            if waiting == FAULT:
                self._rule_on_faults()
            after_each_pass()
            for number, player in enumerate(self._players):
                if isinstance(player, UsersAgent):
                    self._ask_warily(player, number)
                else:
                    player.answer(self._batch, number)
            self._passes.append(np.where(self._orders == Order.PLAY, self._actions, _NO_ACTION))

    def actions(self) -> list[list[int]]:
        """Those that were played in each battle."""
        by_battle = np.reshape(self._passes, (len(self._passes), len(self._batch))).T
        return [actions[actions != _NO_ACTION].tolist() for actions in by_battle]

    def _rule_on_faults(self) -> None:
        for index in np.flatnonzero(self._batch.slots["faulty"]).tolist():
            self._forfeit(index, f"played illegally: {fault_in(self._batch, index)}")
            self._passes[-1][index] = _NO_ACTION

    def _forfeit(self, index: int, cause: str) -> None:
        self.forfeits[index] = Forfeit(int(self._awaited[index]), " ".join(cause.split())[:_LONGEST_CAUSE])
        self._awaited[index], self._orders[index], self._batch.slots["faulty"][index] = CALLER, Order.NONE, False

    def _ask_warily(self, player: UsersAgent, number: int) -> None:
        """If a call over many battles fails, each is asked alone. If none then fails, all are to blame."""
        indices = awaiting(self._batch, number)
        shared = self._mishap(player, indices) if player.acts_on_batches else None
        if shared is None and player.acts_on_batches:
            return
        causes = {index: self._mishap(player, np.array([index])) for index in indices.tolist()}
        for index, cause in causes.items():
            if cause := cause if any(causes.values()) else shared:
                self._forfeit(index, cause)

    def _mishap(self, player: UsersAgent, indices: NDArray[np.intp]) -> str | None:
        try:
            player.answer_for(self._batch, indices)
        except (Exception, SystemExit) as error:
            return (isinstance(error, InputError) and str(error)) or _raising_of(error)
        return None


def _raising_of(error: BaseException) -> str:
    """With the place in the agent's own file, whose name a pickle does not keep."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(_OUR_FOLDERS)]
    last = [frame for frame in own if frame.filename == own[0].filename][-1:]
    place = "".join(f" (in {frame.name}, at line {frame.lineno})" for frame in last)
    return f"raised {type(error).__name__}: {error}{place}"
