"""Turn a Lancer scenario's settings into its blank battle and its stock of sheets."""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any

from mechgym.core.compiler import allocate
from mechgym.core.documents import Document
from mechgym.core.hexes import NO_HEX
from mechgym.core.lancer.content.designs import Design
from mechgym.core.lancer.devices import enlist
from mechgym.core.lancer.forgetting import redraw_secrets
from mechgym.core.lancer.hangar import Hangar
from mechgym.core.lancer.layout import fix_start, lay_field
from mechgym.core.lancer.narration import narrate
from mechgym.core.lancer.panels import panels_of
from mechgym.core.lancer.picture import scene_of
from mechgym.core.lancer.questions import AI, CARGO, FIRST_BASIC, FLIGHT, MISSION, OBJECTIVES, RECON, RESTS, UNASSISTED
from mechgym.core.lancer.relief import PLANES, crest_count
from mechgym.core.lancer.set_up import DRAWN, Stock
from mechgym.core.lancer.settings import LancerSettings
from mechgym.core.lancer.state import Battlefield
from mechgym.core.lancer.stats import totals
from mechgym.core.lancer.terms import MAX_WEAPONS, NO_LANCER, NO_ZONE, PLAYERS, Condition, Kind, Presence, Sitrep, Stat
from mechgym.core.lancer.wording import Words
from mechgym.core.names import member
from mechgym.core.panels import Panel
from mechgym.core.scenario import Scenario
from mechgym.core.scene import Scene
from mechgym.core.sections import entrants_of
from mechgym.core.state import NO_UNIT
from mechgym.core.state import Event as LoggedEvent

_TASKS, _TASKS_A_BODY, _BLOWS_A_BODY = 48, 6, 3


class LancerScenario(Scenario[Battlefield]):
    settings_model = LancerSettings
    keeps_secrets = True  # anyone may hide
    settings: LancerSettings
    stock: Stock
    designs: list[Design]  # as in the stock

    def prepare(self, document: Document) -> None:
        settings, hangar = self.settings, Hangar(document, self.settings)
        units = entrants_of(settings.sides)
        named = [hangar.design_for(unit, place) for _, place, unit in units]
        pool = hangar.pool(is_used=None in named)
        self.designs = [*pool, *(design for design in named if design)]
        self.notes = tuple(
            dict.fromkeys(
                [*hangar.notes, *(f"{design.name}: {note}" for design in self.designs for note in design.notes)]
            )
        )
        self.draws = (f"mechs are drawn from {len(pool)}",) * bool(pool)
        self._lay_out(document, max(design.devices for design in self.designs))
        lay_field(document, settings, self.blank)
        self._stock_up(len(pool), named)
        self._muster()
        taken: set[int] = set()
        for lancer, (_, place, unit), design in zip(self.blank.lancers, units, named, strict=True):
            lancer.arrival = unit.arrives
            if unit.hex:
                with document.blaming(*place, "hex"):
                    fix_start(
                        self.blank, lancer, unit.hex, {one.sheet.size for one in ([design] if design else pool)}, taken
                    )

    def _lay_out(self, document: Document, devices: int) -> None:
        settings, board = self.settings, self.settings.board
        counts, hexes = [side.count for side in settings.sides], board.width * board.height
        bodies = sum(counts) * (2 + devices) + 1  # the last is the objective
        self.lay_out(
            document,
            height=board.height,
            width=board.width,
            units_by_side=[2 * count for count in counts],
            agenda=_TASKS + _TASKS_A_BODY * bodies,
            spans={"lancers": sum(counts), "bodies": bodies, "blows": _BLOWS_A_BODY * bodies}
            | {"relief": PLANES * hexes, "crests": crest_count(board.width, board.height)}
            | dict.fromkeys(("grid.cells", "terrain", "costs", "risks"), hexes),
            uses=self._uses(),
        )
        self.scratch_counts = {}
        blank = self.blank
        blank.device_count, blank.fight_count, blank.objective = devices, len(settings.sitrep), NO_UNIT
        blank.body_count = blank.unit_count
        blank.repairs_fully, blank.holdout_points = settings.between == "full_repair", settings.holdout_points
        for fight, name in enumerate(settings.sitrep):
            blank.sitreps[fight] = member(Sitrep, name)

    def _uses(self) -> set[str]:
        settings, designs, sitreps = self.settings, self.designs, set(self.settings.sitrep)
        weapons = max(design.slots(0, MAX_WEAPONS) for design in designs)
        powers = max(design.slots(MAX_WEAPONS, FIRST_BASIC) for design in designs)
        uses = {
            UNASSISTED: not settings.assist,
            OBJECTIVES: sitreps != {"basic"},
            FLIGHT: any(design.has(Stat.FLIGHT) for design in designs),
            AI: any(design.has(Stat.AI) for design in designs),
            RECON: "recon" in sitreps,
            CARGO: bool(sitreps & {"escort", "extraction"}),
            MISSION: len(settings.sitrep) > 1,
            RESTS: len(settings.sitrep) > 1 and settings.between == "rest" and not settings.assist,
        }
        slots = [f"{count + 1} weapons" for count in range(weapons)] + [
            f"{count + 1} powers" for count in range(powers)
        ]
        return {use for use, is_used in uses.items() if is_used} | set(slots)

    def _stock_up(self, pool_size: int, named: Sequence[Design | None]) -> None:
        self.stock = stock = allocate(Stock, {"designs": len(named), "sheets": len(self.designs)})
        stock.pool_size, numbers = pool_size, itertools.count(pool_size)
        for index, design in enumerate(self.designs):
            stock.sheets[index] = design.sheet
            stock.sheets[index].design = index
        for lancer, chosen in enumerate(named):
            stock.designs[lancer] = next(numbers) if chosen else DRAWN

    def _muster(self) -> None:
        """A side's rows are its mechs, and then their pilots."""
        blank = self.blank
        seats = [
            (side, number, force.count)
            for side, force in enumerate(self.settings.sides)
            for number in range(force.count)
        ]
        for index, (side, number, count) in enumerate(seats):
            lancer = blank.lancers[index]
            lancer.side, lancer.start, lancer.mech = side, NO_HEX, blank.first_units[side] + number
            lancer.pilot, lancer.first_device = lancer.mech + count, blank.unit_count + index * blank.device_count
            enlist(blank.bodies[lancer.mech], Kind.MECH, side, index)
            enlist(blank.bodies[lancer.pilot], Kind.PILOT, side, index)
            for device in range(blank.device_count):
                enlist(blank.bodies[lancer.first_device + device], Kind.DEVICE, side, index)
        enlist(blank.bodies[len(blank.bodies) - 1], Kind.OBJECTIVE, PLAYERS, NO_LANCER)

    def _words(self, battle: Battlefield) -> Words:
        return Words(battle, self.designs)

    def describe(self, battle: Battlefield, choice: int) -> str:
        return self._words(battle).choice(choice)

    def tell(self, battle: Battlefield, event: LoggedEvent, working: str) -> str:
        return narrate(self._words(battle), event, working)

    def stats(self, battle: Battlefield) -> list[dict[str, Any]]:
        return [totals(self._words(battle), unit) for unit in range(battle.unit_count)]

    def scene(self, battle: Battlefield, viewer: int) -> Scene:
        return scene_of(self._words(battle), self.name, viewer)

    def panels(self, battle: Battlefield, unit: int, viewer: int) -> Iterable[Panel]:
        return panels_of(self._words(battle), unit)

    def is_in_play(self, battle: Battlefield, unit: int) -> bool:
        return Presence.AWAITED <= battle.bodies[unit].presence <= Presence.FIELDED

    def hides_from(self, battle: Battlefield, side: int) -> bool:
        bodies = battle.bodies.as_array()
        hides = (bodies["conditions"] >> Condition.HIDDEN & 1).astype(bool) & (bodies["side"] != side)
        return bool(hides.any()) or battle.true_zone != NO_ZONE

    def forget(self, battle: Battlefield, side: int, seed: int) -> None:
        if self.hides_from(battle, side):
            redraw_secrets(battle, self.scratch, side, seed)  # type: ignore[arg-type]
