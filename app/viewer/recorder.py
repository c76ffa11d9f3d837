"""Follow a recorded battle, and put what each view shows of it on a reel."""

import copy
import itertools
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mechgym.core.battle import Battle
from mechgym.core.events import Happening
from mechgym.core.scene import Scene, Tile, Token
from mechgym.core.state import NO_SIDE
from mechgym.viewer.reel import DECISION, TABLES, Entry, Frame, Heading, Insight, Moment, Reel, Setting, Trail


@dataclass
class _Memory:
    """What one view last showed. It is replaced, and never changed."""

    round: int = -1
    tiles: tuple[tuple[Tile, ...], ...] = ()
    map: int = 0
    tokens: Mapping[int, Token] = field(default_factory=dict)  # by unit, like the sheets
    sheets: Mapping[int, tuple[bytes | None, int]] = field(default_factory=dict)  # each with what it was made from
    trails: Sequence[tuple[int, int]] = ()  # each with its round


class Mark(NamedTuple):
    """A moment to which a recorder can go back."""

    battle: Battle
    moments: int
    memories: list[_Memory]


class Recorder:
    """Nothing gets onto the reel that none of its views shows."""

    def __init__(self, battle: Battle, agents: Sequence[str], views: Sequence[int | None]) -> None:
        scene = battle.scene(views[0])
        sizes = len(scene.tiles[0]), len(scene.tiles), scene.stride
        self.reel = Reel(
            Heading(battle.scenario.game.title, scene.side_names, tuple(agents), tuple(views), *sizes, scene.key)
        )
        self.battle, self._memories = battle, [_Memory() for _ in views]
        self._places: dict[str, dict[Hashable, int]] = {name: {} for name in TABLES}
        self._log: list[Entry] = []
        self._happenings: list[Happening] = []
        self._hear(0)

    def play(self, action: int) -> None:
        battle, views, heard = self.battle, self.reel.heading.views, len(self.battle.log)
        decision = Entry(battle.describe(action), DECISION, battle.to_move, battle.round, self._acting_tag())
        battle.step(action)
        if not battle.scenario.keeps_secrets or None in views or decision.side in views:
            self._log.append(decision)
        self._hear(heard)

    def _acting_tag(self) -> str:
        token = self._memories[0].tokens.get(self.battle.state.decision.unit)
        return token.tag if token else ""

    def _hear(self, heard: int) -> None:
        firsts = list(self.battle.state.first_units)[1 : self.battle.scenario.spec.sides]
        for happening in self.battle.happenings(self.battle.log[heard:]):
            side = None if happening.unit is None else sum(happening.unit >= first for first in firsts)
            self._log.append(Entry(happening.text, happening.kind, side, happening.round))
            self._happenings.append(happening)

    @property
    def has_news(self) -> bool:
        return bool(self._happenings) or not self.reel.moments

    def take_moment(self, insight: Insight | None = None) -> None:
        battle, frames = self.battle, tuple(map(self._frame, range(len(self._memories))))
        self.reel.moments.append(
            Moment(battle.round, None if battle.over else battle.to_move, tuple(self._log), frames, insight)
        )
        self._log, self._happenings = [], []

    def mark(self) -> Mark:
        """Just after a moment is taken."""
        return Mark(self.battle.clone(), len(self.reel.moments), copy.copy(self._memories))

    def go_back(self, mark: Mark) -> None:
        self.battle, self._memories, self._log, self._happenings = mark.battle.clone(), copy.copy(mark.memories), [], []
        del self.reel.moments[mark.moments :]

    def _place(self, table: str, item: Hashable) -> int:
        places = self._places[table]
        if (place := places.setdefault(item, len(places))) == len(items := getattr(self.reel.tables, table)):
            items.append(item)
        return place

    def _places_of(self, table: str, items: Iterable[Hashable]) -> tuple[int, ...]:
        return tuple(self._place(table, item) for item in items)

    def _frame(self, number: int) -> int:
        view, last = self.reel.heading.views[number], self._memories[number]
        scene = self.battle.scene(view)
        tokens = {token.unit: token for token in scene.tokens}
        map, sheets, trails = self._map(scene, last), self._sheets(scene, view, last), self._trails(scene, last)
        self._memories[number] = _Memory(self.battle.round, scene.tiles, map, tokens, sheets, trails)
        frame = Frame(
            title=scene.title,
            status=scene.status,
            map=map,
            setting=self._place(
                "settings", Setting(scene.markers, scene.zones, scene.scores, scene.clock, scene.conditions)
            ),
            tokens=self._places_of("tokens", scene.tokens),
            sheets=tuple(place for _, place in sheets.values()),
            shots=self._places_of("shots", scene.shots),
            trails=tuple(place for _, place in trails),
        )
        return self._place("frames", frame)

    def _map(self, scene: Scene, last: _Memory) -> int:
        if scene.tiles == last.tiles:
            return last.map
        return self._place("maps", self._places_of("tiles", itertools.chain(*scene.tiles)))

    def _sheets(self, scene: Scene, view: int | None, last: _Memory) -> dict[int, tuple[bytes | None, int]]:
        scenario, state, sheets = self.battle.scenario, self.battle.state, {}
        for token in scene.tokens:
            record, (before, place) = scenario.record_of(state, token.unit), last.sheets.get(token.unit, (None, 0))
            if record is None or record != before:
                panels = scenario.panels(state, token.unit, NO_SIDE if view is None else view)
                place = self._place("sheets", self._places_of("panels", panels))
            sheets[token.unit] = record, place
        return sheets

    def _trails(self, scene: Scene, last: _Memory) -> list[tuple[int, int]]:
        """Those of the round in which the latest action was taken."""
        trails, waypoints = [(round, at) for round, at in last.trails if round == last.round], defaultdict(list)
        for happening in self._happenings:
            waypoints[happening.unit].append(self.battle.scenario.waypoint(happening))
        for token in scene.tokens:
            before = last.tokens.get(token.unit) or replace(token, hex=None)
            passed = (hex for hex in (before.hex, *waypoints[token.unit], token.hex) if hex is not None)
            if len(hexes := tuple(hex for hex, _ in itertools.groupby(passed))) > 1:
                trails.append((last.round, self._place("trails", Trail(token.side, hexes))))
        return trails
