"""Turn a Mobile Frame Zero scenario's settings into its blank battle and its stock of designs."""

from collections.abc import Iterable
from typing import Any

from mechgym.core.compiler import allocate
from mechgym.core.documents import Document, Place
from mechgym.core.errors import InputError
from mechgym.core.frame_zero import picture, questions, wording
from mechgym.core.frame_zero.companies import Limits, check_rockets, find_design, roster
from mechgym.core.frame_zero.layout import lay_table, place_companies
from mechgym.core.frame_zero.notation import Design
from mechgym.core.frame_zero.panels import panels_of
from mechgym.core.frame_zero.set_up import Stock, commission
from mechgym.core.frame_zero.settings import BEHAVIORS, CompanySettings, FrameSettings, FrameZeroSettings
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.stats import totals
from mechgym.core.frame_zero.systems import is_standing
from mechgym.core.frame_zero.terms import Objective, Status, System
from mechgym.core.hexes import NO_HEX
from mechgym.core.panels import Panel
from mechgym.core.scenario import Scenario
from mechgym.core.scene import Scene
from mechgym.core.state import NO_SIDE, Event

_MOST_TASKS = 12
_USUAL_SPARE = FrameSettings(dice="Soldier", name=None, hex=None)


class FrameZeroScenario(Scenario[Battlefield]):
    settings_model = FrameZeroSettings
    settings: FrameZeroSettings
    stock: Stock
    designs: list[Design]  # as in the stock

    def prepare(self, document: Document) -> None:
        settings, board = self.settings, self.settings.board
        limits, hexes = Limits.of(settings.size, len(settings.sides)), board.width * board.height
        pool = self._pool(document)
        listed = [self._company(document, limits, side) for side in range(len(settings.sides))]
        self.designs = [*pool, *(design for company in listed for design in company)]
        rows = [_rows(company, limits) for company in settings.sides]
        stations = limits.stations * len(rows) + (settings.special_objective is not None)
        spans = dict.fromkeys(("table.grid.cells", "table.ground", "table.cover", "steps"), hexes)
        self.lay_out(
            document,
            height=board.height,
            width=board.width,
            units_by_side=rows,
            agenda=_MOST_TASKS,
            spans={"frames": sum(rows), "stations": stations, **spans},
            uses=self._uses(),
        )
        self.scratch_counts = {"reached": hexes, "steps": hexes}
        self._note_rules(limits)
        self._stock_up(limits, len(pool))
        self._muster(limits, listed, len(pool))
        lay_table(document, settings, self.blank, self.stock.landscape)
        place_companies(document, settings, self.blank)

    def _design(self, text: str, name: str | None = None) -> Design:
        design = find_design(text, name)
        if design.has_split_weapons and not self.settings.split_range:
            raise InputError("split-range weapons need everyone's approval: set `split_range: true`")
        return design

    def _pool(self, document: Document) -> list[Design]:
        settings = self.settings
        if all(company.frames is not None for company in settings.sides):
            if settings.pool is not None:
                raise document.error(("pool",), "no company is drawn from it: leave out a side's `frames` to draw it")
            return []
        if settings.pool is None:
            return [
                design
                for design in roster().values()
                if (settings.split_range or not design.has_split_weapons)
                and (settings.board.has_hostile_terrain or System.ENVIRONMENT not in design.systems)
            ]
        pool = []
        for index, text in enumerate(settings.pool):
            with document.blaming("pool", index):
                pool.append(self._design(text))
                if pool[-1].rockets:
                    raise InputError("a drawn company is dealt its rockets, so a design in the pool has none")
        return pool

    def _company(self, document: Document, limits: Limits, side: int) -> list[Design]:
        """A listed company's frames, and then its spare if there is room for one."""
        company = self.settings.sides[side]
        if company.stations is not None:
            with document.blaming("sides", side, "stations"):
                limits.check_stations(len(company.stations))
        if company.frames is None:
            with document.blaming("sides", side, "count"):
                limits.check_frames(limits.least_frames if company.count is None else company.count)
            return []
        designs = [self._frame(document, frame, ("sides", side, "frames", i)) for i, frame in enumerate(company.frames)]
        with document.blaming("sides", side):
            limits.check_frames(len(designs))
            check_rockets(designs, self.settings.rockets)
        return designs + self._spare(document, limits, side, len(designs))

    def _frame(self, document: Document, frame: FrameSettings, place: Place) -> Design:
        with document.blaming(*place):
            return self._design(frame.dice, frame.name)

    def _spare(self, document: Document, limits: Limits, side: int, count: int) -> list[Design]:
        given, place = self.settings.sides[side].spare, ("sides", side, "spare")
        spare = self._frame(document, given or _USUAL_SPARE, place)
        if given and (spare.rockets or given.hex):
            raise document.error(place, "a spare has no rockets and no hex: it joins the company before fielding")
        if given and count == limits.most_frames:
            raise document.error(place, f"in {limits.occasion}, a company of {count} frames has no room for it")
        return [spare] * (count < limits.most_frames)

    def _uses(self) -> set[str]:
        settings = self.settings
        uses = {
            questions.ASSISTED if settings.assist else questions.UNASSISTED: True,
            questions.ROCKETS: settings.rockets > 0,
            questions.SPLIT_RANGE: settings.split_range,
            questions.CLIMBING: settings.climbing,
            questions.HOSTILE: settings.board.has_hostile_terrain,
            questions.ENVIRONMENT: any(System.ENVIRONMENT in design.systems for design in self.designs),
            questions.PER_UNIT: settings.turn_order == "per_unit",
            questions.OBJECTIVE: self._objective is not Objective.NONE,
            questions.CONTESTS: len(settings.sides) > 2 or self._objective is not Objective.NONE,
            questions.MOVING_OBJECTIVE: self._objective in (Objective.OBEDIENT, Objective.AFRAID),
        }
        return {use for use, is_used in uses.items() if is_used}

    @property
    def _objective(self) -> Objective:
        given = self.settings.special_objective
        return Objective.NONE if given is None else BEHAVIORS[given.behavior]

    def _note_rules(self, limits: Limits) -> None:
        blank, settings = self.blank, self.settings
        blank.climbing, blank.per_unit_order = settings.climbing, settings.turn_order == "per_unit"
        blank.objective, blank.doomsday, blank.table.ruler = self._objective, settings.doomsday, settings.ruler
        if "max_rounds" not in settings.model_fields_set:
            blank.max_rounds = max(blank.max_rounds, settings.doomsday)
        blank.least_frames, blank.most_frames = limits.least_frames, limits.most_frames

    def _stock_up(self, limits: Limits, pool_size: int) -> None:
        self.stock = stock = allocate(Stock, {"patterns": len(self.designs)})
        stock.pool_size, stock.rockets = pool_size, self.settings.rockets
        for pattern, design in zip(stock.patterns, self.designs, strict=True):
            for system in design.systems:
                pattern.systems[system] += 1
        for muster, company in zip(stock.musters, self.settings.sides, strict=False):
            if company.frames is None:
                muster.least, muster.most = company.count or limits.least_frames, company.count or limits.most_frames

    def _muster(self, limits: Limits, listed: list[list[Design]], first_design: int) -> None:
        """Put the listed frames in their rows, and give each side its stations."""
        blank, design = self.blank, first_design
        for side, company in enumerate(self.settings.sides):
            blank.order[side] = side
            frames = [blank.frames[unit] for unit in range(blank.first_units[side], blank.first_units[side + 1])]
            for frame in frames:
                frame.side, frame.hex, frame.last_hex = side, NO_HEX, NO_HEX
            for row, frame in enumerate(frames[: len(listed[side])]):
                is_spare = row == len(company.frames or ())
                commission(frame, self.stock, design, Status.SPARE if is_spare else Status.STANDING)
                frame.rockets, design = self.designs[design].rockets, design + 1
        for index, station in enumerate(blank.stations):
            station.hex, station.special = NO_HEX, index == limits.stations * blank.side_count
            station.owner = NO_SIDE if station.special else index // limits.stations

    def _words(self, battle: Battlefield) -> wording.Words:
        return wording.Words(battle, self.designs)

    def describe(self, battle: Battlefield, choice: int) -> str:
        return self._words(battle).choice(choice)

    def tell(self, battle: Battlefield, event: Event, working: str) -> str:
        return self._words(battle).event(event)

    def stats(self, battle: Battlefield) -> list[dict[str, Any]]:
        return [totals(self._words(battle), unit) for unit in range(battle.unit_count)]

    def scene(self, battle: Battlefield, viewer: int) -> Scene:
        return picture.scene(self._words(battle), self.name)

    def panels(self, battle: Battlefield, unit: int, viewer: int) -> Iterable[Panel]:
        return panels_of(self._words(battle), unit)

    def is_in_play(self, battle: Battlefield, unit: int) -> bool:
        return is_standing(battle.frames[unit])


def _rows(company: CompanySettings, limits: Limits) -> int:
    """One for each frame that it may come to have."""
    count = company.count if company.frames is None else len(company.frames)
    return limits.most_frames if count is None else min(count + 1, limits.most_frames)
