"""Turn an Untitled Mech Game scenario's settings into its blank battle and its stock of sheets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from mechgym.core.documents import Document, Place
from mechgym.core.panels import Panel
from mechgym.core.scenario import Scenario
from mechgym.core.scene import Scene
from mechgym.core.sections import entrants_of
from mechgym.core.state import Event as LoggedEvent
from mechgym.core.untitled_mech.chart import bytes_of_planes
from mechgym.core.untitled_mech.construction.designs import Design
from mechgym.core.untitled_mech.hangar import Hangar
from mechgym.core.untitled_mech.layout import enlist, fix_entrance, lay_field, set_conditions
from mechgym.core.untitled_mech.maps import RELIEF_PLANES
from mechgym.core.untitled_mech.narration import narrate
from mechgym.core.untitled_mech.panels import panels_of
from mechgym.core.untitled_mech.picture import scene_of
from mechgym.core.untitled_mech.points import points_of
from mechgym.core.untitled_mech.questions import ELECTRONICS, EXTRA_ACTIONS, FUSES, HAZARDS, TRANSFORMATION, UNASSISTED
from mechgym.core.untitled_mech.routes import NODES_A_POINT
from mechgym.core.untitled_mech.set_up import Stock
from mechgym.core.untitled_mech.settings import EnvironmentSettings, UnitSettings, UntitledMechSettings
from mechgym.core.untitled_mech.state import Battlefield, has_tag
from mechgym.core.untitled_mech.stats import totals
from mechgym.core.untitled_mech.terms import MAX_MUNITIONS, Presence, Role, Tag
from mechgym.core.untitled_mech.wording import Words

_TASKS = 48


class _Row(NamedTuple):
    """A side's rows are its mechs, each followed by that of any subunit."""

    side: int
    place: Place
    unit: UnitSettings
    runs: Sequence[range]  # none for a subunit


class UntitledMechScenario(Scenario[Battlefield]):
    settings_model = UntitledMechSettings
    settings: UntitledMechSettings
    stock: Stock
    designs: list[Design]  # as in the stock

    def prepare(self, document: Document) -> None:
        hangar, rows = Hangar(document, self.settings), []
        for side, place, unit in entrants_of(self.settings.sides):
            runs = hangar.runs_for(unit, place)
            rows += [_Row(side, place, unit, runs), *[_Row(side, place, unit, ())] * hangar.has_subunits(runs)]
        self.stock = hangar.stock([row.runs for row in rows])
        self.designs, self.draws = hangar.designs, tuple(hangar.draws)
        self.notes = tuple(dict.fromkeys(f"{design.name}: {note}" for design in self.designs for note in design.notes))
        self._lay_out(document, Counter(row.side for row in rows))
        lay_field(document, self.settings.board, self.blank)
        set_conditions(self.settings, self.blank)
        self._muster(document, rows)

    def _lay_out(self, document: Document, counts: Counter[int]) -> None:
        board, units = self.settings.board, counts.total()
        hexes, points = board.width * board.height, points_of(board.width, board.height)
        by_hex = {"grid.cells": hexes, "terrain": hexes, "relief": RELIEF_PLANES * hexes}
        by_point = {"skyline": points, "footings": points, "costs": 6 * points, "facings": points}
        self.lay_out(
            document,
            height=board.height,
            width=board.width,
            units_by_side=list(counts.values()),
            agenda=_TASKS + 2 * MAX_MUNITIONS * units,
            spans={"mechs": units, **by_hex, **by_point},
            uses=self._uses(),
        )
        by_node = dict.fromkeys(("pivots", "pivot_from", "is_queued"), NODES_A_POINT * points)
        self.scratch_counts = {"planes": bytes_of_planes(board.width, board.height), "queue": 6 * hexes + 1, **by_node}

    def _uses(self) -> set[str]:
        settings, sheets = self.settings, [design.sheet for design in self.designs]
        weapons = (weapon for sheet in sheets for weapon in sheet.weapons)
        has_water = settings.board.shares["water"] or any(
            given.going == "deep_water" for given in settings.board.terrain
        )
        uses = {
            UNASSISTED: not settings.assist,
            ELECTRONICS: any(any(sheet.electronics.ratings) for sheet in sheets),
            TRANSFORMATION: any(sheet.forms.bit_count() > 1 for sheet in sheets),
            EXTRA_ACTIONS: settings.rules.extra_actions,
            FUSES: not settings.assist and any(has_tag(weapon, Tag.FUSE) for weapon in weapons),
            HAZARDS: has_water or settings.environment != EnvironmentSettings(),
        }
        slots = [f"{count + 1} weapons" for count in range(max(sheet.weapon_count for sheet in sheets))]
        slots += [f"{count + 1} locations" for count in range(max(sheet.location_count for sheet in sheets))]
        return {use for use, is_used in uses.items() if is_used} | set(slots)

    def _muster(self, document: Document, rows: Sequence[_Row]) -> None:
        blank = self.blank
        for unit, row in enumerate(rows):
            enlist(blank.mechs[unit], row.side, row.unit, self.settings.sides[row.side].surprised)
            if not row.runs:
                blank.mechs[unit - 1].subunit = unit
            elif row.unit.hex:
                with document.blaming(*row.place, "hex"):
                    fix_entrance(blank, blank.mechs[unit], row.unit.hex)
        blank.had_trivials = any(mech.role == Role.TRIVIAL for mech in blank.mechs)

    def describe(self, battle: Battlefield, choice: int) -> str:
        return Words(battle, self.designs).choice(choice)

    def tell(self, battle: Battlefield, event: LoggedEvent, working: str) -> str:
        return narrate(Words(battle, self.designs), event, working)

    def stats(self, battle: Battlefield) -> list[dict[str, Any]]:
        words = Words(battle, self.designs)
        return [totals(words, unit) for unit in range(battle.unit_count)]

    def scene(self, battle: Battlefield, viewer: int) -> Scene:
        return scene_of(Words(battle, self.designs), self.name)

    def panels(self, battle: Battlefield, unit: int, viewer: int) -> Iterable[Panel]:
        return panels_of(Words(battle, self.designs), unit)

    def is_in_play(self, battle: Battlefield, unit: int) -> bool:
        return Presence.DOCKED <= battle.mechs[unit].presence <= Presence.FIELDED
