"""A person's game against an agent. It holds only what that person's side may know, until the game is over."""

import itertools
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pydantic_core

from mechgym.core.battle import Battle
from mechgym.core.errors import InputError, one_of
from mechgym.core.players import Player, as_known
from mechgym.viewer.art import Art
from mechgym.viewer.choices import choices_in, insight_of, previews_in
from mechgym.viewer.page import update_of
from mechgym.viewer.recorder import Mark, Recorder
from mechgym.viewer.replays import Replay, Signature

YOU = "you"


def claim_file(path: Path) -> bool:
    """Making it is the test of whether it is free, so that games which start together never share one."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    except OSError as error:
        raise InputError(f"{path}: a game cannot be saved here: {error.strerror}. Choose a file by --save") from None
    return True


def claim_file_like(path: Path) -> Path:
    stem = re.sub(r"-[0-9]+$", "", path.stem)
    return next(filter(claim_file, (path.with_name(f"{stem}-{number}.json") for number in itertools.count(1))))


class OpponentError(RuntimeError):
    pass


class Sitting:
    """`moves` are those of a game that is being resumed."""

    def __init__(
        self,
        battle: Battle,
        seat: int,
        opponent: Player,
        advisers: Sequence[Player],
        file: Path,
        moves: Sequence[int] = (),
    ) -> None:
        self._seat, self._opponent, self.file = seat, opponent, file
        self._advisers = {adviser.name: adviser for adviser in advisers}
        self._agents = [None if side == seat else opponent for side in range(battle.scenario.spec.sides)]
        self._recorder = Recorder(battle, [each.name if each else YOU for each in self._agents], [seat])
        self._art, self._marks = Art(self._recorder.reel), list[Mark]()
        self.revision = 0  # counts changes, so that a page which is behind can be told
        self._saved_revision, self._file_has_ended = -1, False
        for action in moves:
            self._pause()
            self._recorder.play(action)
        self._let_opponent_play()

    @property
    def battle(self) -> Battle:
        return self._recorder.battle

    @property
    def is_saved(self) -> bool:
        return self._saved_revision == self.revision

    def _pause(self) -> bool:
        """Take a moment if there is anything to show. Says whether the game waits for the person, or is over."""
        waits = self.battle.over or self.battle.to_move == self._seat
        # Where the opponent's turn is broken into moments, it shows how many of its hidden units have decided.
        if waits or (self._recorder.has_news and not self.battle.scenario.hides_from(self.battle.state, self._seat)):
            self._recorder.take_moment()
        if waits:
            self._marks.append(self._recorder.mark())
        return waits

    def _let_opponent_play(self) -> None:
        while not self._pause():
            self._recorder.play(self._opponent.act(as_known(self.battle.batch, 0)))

    def play(self, action: object) -> None:
        """If the opponent fails, the game stays as it was."""
        if type(action) is not int or action not in self.battle.legal_actions():
            raise InputError(f"the action {action!r:.20} is not legal now")
        try:
            self._recorder.play(action)
            self._let_opponent_play()
        except Exception as error:
            self._recorder.go_back(self._marks[-1])
            # What it says of its own side's decision could tell a secret, so the page is not given the cause.
            raise OpponentError(f"{self._opponent.name} has failed, so your move is taken back") from error
        self.revision += 1

    def undo(self) -> None:
        """Back to the person's decision before. The dice to come are then the same again."""
        if len(self._marks) < 2:
            raise InputError("there is nothing to undo")
        self._marks.pop()
        self._recorder.go_back(self._marks[-1])
        self.revision += 1

    def hint(self, adviser: object) -> Any:
        if self.battle.over:
            raise InputError("the battle is over")
        player = self._advisers[one_of("adviser", adviser, self._advisers)]
        return pydantic_core.to_jsonable_python(insight_of(player, self.battle))

    def replay(self) -> Replay:
        """With nothing hidden."""
        return Replay(self.battle, [each or Signature(YOU) for each in self._agents])

    def save(self) -> None:
        """A finished game's file is kept, even if its last moves are then undone."""
        if not self.is_saved:
            self.file = claim_file_like(self.file) if self._file_has_ended else self.file
            self.replay().save(self.file)
            self._saved_revision, self._file_has_ended = self.revision, self.battle.over

    def update(self, known: Mapping[str, int]) -> dict[str, Any]:
        battle = self.battle
        return update_of(self._recorder.reel, self._art, known) | {
            "game": {
                "revision": self.revision,
                "seat": self._seat,
                "is_over": battle.over,
                "can_undo": len(self._marks) > 1,
                "advisers": list(self._advisers),
                "previews": previews_in(battle),
                "choices": [] if battle.over else choices_in(battle),
                "default": battle.default_action(),
                "saved_as": str(self.file) if self.is_saved else None,
            }
        }
