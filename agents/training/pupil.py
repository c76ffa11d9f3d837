"""The policy that is being trained, as a player whose decisions are kept."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mechgym.agents.policies.blueprint import Policy
from mechgym.agents.policies.minds import Thinker, Windows, point_at
from mechgym.agents.training.experience import Experience, Ragged
from mechgym.agents.training.taping import Moment, Reel, Tape, play_and_tape
from mechgym.core.batch import Batch
from mechgym.core.compiler import Link, Window, allocate, as_machine_code, dtype_of
from mechgym.core.errors import InputError
from mechgym.core.players import Player, awaiting, battle_in
from mechgym.core.scenario import Scenario

# Rows for situations, expectations, other units, and legal hexes, units and options. Unwritten memory is free.
_ROOM_A_DECISION = (2, 2, 16, 32, 4, 8)


_MOST_EXPECTED = 2**16  # decisions. Beyond these, tapes grow as they are found short


class _Spool:
    """A reel, with its memory."""

    def __init__(self, reel: Reel, length: int) -> None:
        self.reel, reel.length = reel, length
        self.make_room(0)

    def make_room(self, rows: int) -> None:
        self.owners, self.labels = np.empty(rows, np.int32), np.empty(rows, np.int32)
        self.values = np.empty((rows, self.reel.length), np.float32)
        for name in ("owners", "labels", "values"):
            point_at(getattr(self.reel, name), getattr(self, name))

    @property
    def has_overflowed(self) -> bool:
        return self.reel.count > len(self.owners)

    def rows(self, moments: int) -> Ragged:
        count = self.reel.count
        return Ragged.of(self.values[:count], self.labels[:count], self.owners[:count], moments)


class _Recorder:
    """One thread's mind and tape."""

    def __init__(self, policy: Policy, scenario: Scenario[Any], battle: Window, decisions: int) -> None:
        blueprint = policy.blueprint
        self.thinker = Thinker(policy, scenario.spec).watch(scenario, battle)
        self.tape = tape = allocate(Tape, {"tables": len(blueprint.row_lengths)})
        reels = tape.situations, tape.expectations, tape.others, *tape.tables
        lengths = blueprint.situation_length, sum(blueprint.row_lengths), len(blueprint.features["units"])
        self.spools = [_Spool(*each) for each in zip(reels, (*lengths, *blueprint.row_lengths), strict=True)]
        self.rewind(decisions)

    def rewind(self, decisions: int) -> None:
        for spool, room in zip(self.spools, _ROOM_A_DECISION, strict=True):
            if spool.has_overflowed or len(spool.owners) < room * decisions:
                spool.make_room(max(2 * spool.reel.count, room * decisions))
            spool.reel.count = 0
        self.moments: NDArray[np.void] = np.zeros(len(self.spools[0].owners), dtype_of(Moment))
        point_at(self.tape.moments, self.moments)

    def experience(self) -> Experience:
        """It shares the tape's memory. Options are labelled as the policy numbers them."""
        count, spec = self.tape.situations.count, self.thinker.spec
        situations, expectations = (spool.values[:count] for spool in self.spools[:2])
        others, *tables = (spool.rows(count) for spool in self.spools[2:])
        first_option = spec.action_count - len(spec.options)
        numbers = np.array([self.thinker.policy.blueprint.options.index(name) for name in spec.options], np.int32)
        moments = self.moments[:count]
        labels = tables[-1].labels
        labels[:] = -1 - numbers[labels - first_option]
        is_option = moments["action"] >= first_option
        moments["action"][is_option] = -1 - numbers[moments["action"][is_option] - first_option]
        return Experience(moments, situations, expectations, others, tuple(tables))


def _check_lessons(teacher: Player, batch: Batch, player: int) -> None:
    """The engine sees only the actions that are played."""
    for index in awaiting(batch, player).tolist():
        if (action := int(batch.slots["action"][index])) not in battle_in(batch, index).legal_actions():
            raise InputError(f"the teacher {teacher.name} chose the action {action}, which is not legal")


class Pupil(Player):
    """In one scenario. With a teacher, it keeps what the teacher would do."""

    name = "the learner"

    def __init__(self, policy: Policy, scenario: Scenario[Any], teacher: Player | None) -> None:
        self._policy, self._teacher, self._expected = policy, teacher, 0
        self.is_compiled = teacher is None or teacher.is_compiled
        self._windows: Any = allocate(Windows)
        with as_machine_code():
            self._recorders = [_Recorder(policy, scenario, self._windows.battle, 0)]

    def link(self, link: Link, scenario: Scenario[Any], windows: tuple[Window, Window], player: int) -> object:
        recorder = _Recorder(self._policy, scenario, windows[0], self._expected)
        self._recorders.append(recorder)
        self._instruct(recorder, self._recorders[0].tape.obedience)
        play_and_tape.link(link, *windows, recorder.thinker.mind, recorder.tape)
        return self._teacher and self._teacher.link(recorder.tape.teacher, scenario, windows, player)

    def answer(self, batch: Batch, player: int) -> None:
        recorder, windows = self._recorders[0], self._windows
        if self._teacher is not None:
            self._teacher.answer(batch, player)
            _check_lessons(self._teacher, batch, player)
        with as_machine_code():
            for index in awaiting(batch, player).tolist():
                windows.turn_to(batch, index)
                play_and_tape(windows.battle, windows.slot, recorder.thinker.mind, recorder.tape)

    def _instruct(self, recorder: _Recorder, obedience: float) -> None:
        recorder.tape.has_teacher, recorder.tape.obedience = self._teacher is not None, obedience

    def get_ready(self, decisions: int, obedience: float) -> None:
        """With blank tapes for about so many decisions, and the policy as it now is."""
        self._expected = min(decisions, _MOST_EXPECTED)
        for recorder in self._recorders:
            self._instruct(recorder, obedience)
            recorder.thinker.learn_options()
            recorder.rewind(self._expected)

    @property
    def decisions(self) -> int:
        """Since it got ready."""
        return sum(recorder.tape.situations.count for recorder in self._recorders)

    def experiences(self) -> list[Experience] | None:
        """Since it got ready. None if a tape was too short: it will be longer next time."""
        if any(spool.has_overflowed for recorder in self._recorders for spool in recorder.spools):
            return None
        return [recorder.experience() for recorder in self._recorders]
