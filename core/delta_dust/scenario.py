"""Turn a Delta Dust scenario's settings into its blank battle and its stock of sheets."""

from collections.abc import Iterable
from typing import Any

from mechgym.core.compiler import allocate
from mechgym.core.delta_dust.designs import Design
from mechgym.core.delta_dust.muster import check_hangars, enlist, muster
from mechgym.core.delta_dust.narration import narrate
from mechgym.core.delta_dust.panels import panels_of
from mechgym.core.delta_dust.picture import scene_of
from mechgym.core.delta_dust.questions import AIR, DYNAMIC, HANGARS, HIDING, TERRAIN, UNASSISTED
from mechgym.core.delta_dust.secrets import redraw_secrets
from mechgym.core.delta_dust.set_up import Stock
from mechgym.core.delta_dust.settings import DeltaDustSettings
from mechgym.core.delta_dust.state import Battlefield
from mechgym.core.delta_dust.stats import totals
from mechgym.core.delta_dust.terms import Presence
from mechgym.core.delta_dust.wording import Words
from mechgym.core.documents import Document
from mechgym.core.hexes import hex_named, lay_grid
from mechgym.core.panels import Panel
from mechgym.core.scenario import Scenario
from mechgym.core.scene import Scene
from mechgym.core.state import Event as LoggedEvent

_TASKS = 16


class DeltaDustScenario(Scenario[Battlefield]):
    settings_model = DeltaDustSettings
    settings: DeltaDustSettings
    stock: Stock
    designs: list[Design]  # as in the stock

    def prepare(self, document: Document) -> None:
        self.designs, entries = muster(document, self.settings)
        self.draws = tuple(
            dict.fromkeys(f"units are drawn from {len(entry.run)}" for entry in entries if len(entry.run) > 1)
        )
        self._lay_out(document, len(entries))
        self._set_rules()
        self._lay_field(document)
        self.stock = allocate(Stock, {"berths": len(entries), "sheets": len(self.designs)})
        for index, design in enumerate(self.designs):
            self.stock.sheets[index] = design.sheet
            self.stock.sheets[index].design = index
        for number, entry in enumerate(entries):
            enlist(document, self.blank, self.stock.berths[number], number, entry, self.designs)
        check_hangars(document, self.blank, entries, self.designs)
        self.notes = tuple(
            dict.fromkeys(
                f"{design.name} cannot move in this theatre" for design in self.designs if self._is_stranded(design)
            )
        )

    def _is_stranded(self, design: Design) -> bool:
        """Whether it could move in the other theatre only."""
        in_space, on_planet = design.spec.thrust > 0, design.spec.speed + design.spec.air_thrust > 0
        return in_space != on_planet and in_space != self.blank.is_in_space

    def _lay_out(self, document: Document, units: int) -> None:
        board = self.settings.board
        hexes = board.width * board.height
        self.lay_out(
            document,
            height=board.height,
            width=board.width,
            units_by_side=[side.count for side in self.settings.sides],
            agenda=_TASKS,
            spans={"grid.cells": hexes, "terrain": hexes, "units": units, "contacts": units},
            uses=self._uses(),
        )
        self.scratch_counts = {}

    def _uses(self) -> set[str]:
        settings, specs = self.settings, [design.spec for design in self.designs]
        uses = {
            UNASSISTED: not settings.assist,
            HIDING: settings.stealth,
            AIR: settings.theatre == "planet",
            HANGARS: any(spec.hangar for spec in specs),
            DYNAMIC: any(spec.barrier.dynamic for spec in specs),
            TERRAIN: any(settings.board.shares.values()) or settings.board.terrain,
        }
        weapons = [f"{count + 1} weapons" for spec in specs for count in range(len(spec.weapons))]
        components = [f"{count + 1} components" for design in self.designs for count in range(len(design.components))]
        return {use for use, is_used in uses.items() if is_used} | {*weapons, *components}

    def _set_rules(self) -> None:
        settings, blank = self.settings, self.blank
        blank.is_in_space, blank.has_stealth = settings.theatre == "space", settings.stealth
        blank.has_strategy, blank.has_declarations = settings.strategic_initiative, settings.declarations
        for command, side in zip(blank.commands, settings.sides, strict=True):
            command.is_organised, command.planning = side.organised, side.planning

    def _lay_field(self, document: Document) -> None:
        board, blank = self.settings.board, self.blank
        lay_grid(blank.grid, board.width, board.height, board.width)
        blank.cover, blank.concealment = (round(share * len(blank.terrain)) for share in board.shares.values())
        for index, given in enumerate(board.terrain):
            with document.blaming("board", "terrain", index, "hexes"):
                hexes = [blank.terrain[hex_named(text, blank.grid)] for text in given.hexes]
            for terrain in hexes:
                terrain.is_fixed = True
                for key, value in given.model_dump(exclude={"hexes"}, exclude_none=True).items():
                    setattr(terrain, key, value)

    def describe(self, battle: Battlefield, choice: int) -> str:
        return Words(battle, self.designs, battle.decision.side).choice(choice)

    def tell(self, battle: Battlefield, event: LoggedEvent, working: str) -> str:
        return narrate(Words(battle, self.designs), event, working)

    def stats(self, battle: Battlefield) -> list[dict[str, Any]]:
        return [totals(Words(battle, self.designs), unit) for unit in battle.units]

    def scene(self, battle: Battlefield, viewer: int) -> Scene:
        return scene_of(Words(battle, self.designs), self.name, viewer)

    def panels(self, battle: Battlefield, unit: int, viewer: int) -> Iterable[Panel]:
        return panels_of(Words(battle, self.designs), unit, viewer)

    def is_in_play(self, battle: Battlefield, unit: int) -> bool:
        return battle.units[unit].presence != Presence.DEFEATED

    @property
    def keeps_secrets(self) -> bool:  # type: ignore[override]
        return self.settings.stealth

    def forget(self, battle: Battlefield, side: int, seed: int) -> None:
        if battle.has_stealth:
            redraw_secrets(battle, self.stock, side, seed)
