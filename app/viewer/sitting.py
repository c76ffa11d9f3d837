"""A person's game against an agent. It holds only what that person's side may know, until the game is over."""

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
        self.revision = self._saved_revision = 0  # counts changes, so that a page which is behind can be told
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
        if waits or self._recorder.has_news:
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
        self.replay().save(self.file)
        self._saved_revision = self.revision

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
                "saved_as": str(self.file) if self.is_saved and self.revision else None,
            }
        }
