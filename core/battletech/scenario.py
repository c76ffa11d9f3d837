"""Turn a BattleTech scenario's settings into its blank battle and its stock of designs."""

from pathlib import Path
from typing import Any

from mechgym.core.battletech import picture, wording
from mechgym.core.battletech.board_file import BoardMap, load_board
from mechgym.core.battletech.condition import running_mp_for
from mechgym.core.battletech.design import MechDesign
from mechgym.core.battletech.mtf import load_mech
from mechgym.core.battletech.questions import ASSISTED, HATCHETS, OPEN_EDGES, UNASSISTED
from mechgym.core.battletech.roster import roster
from mechgym.core.battletech.set_up import DRAWN, Stock
from mechgym.core.battletech.settings import EDGE_NAMES, BattleTechSettings, UnitSettings
from mechgym.core.battletech.sheets import board_counts, fill_sheet, lay_board
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import OPPOSITE_EDGE, Edge, Part
from mechgym.core.battletech.waypoints import SPARE_WAYPOINTS
from mechgym.core.compiler import allocate
from mechgym.core.documents import Document, Place
from mechgym.core.errors import InputError, choices_hint
from mechgym.core.hexes import NO_HEX, Facing, parse_label
from mechgym.core.scenario import Scenario
from mechgym.core.scene import Scene
from mechgym.core.state import Event

_SPARE_TASKS = 8  # beside one for each 'Mech

_Berthed = tuple[int, UnitSettings, Place]  # a side, a unit, and where the scenario lists it


def places_needed(mp: int, width: int, height: int) -> int:
    """The most hexes that a 'Mech can reach, from one hex or over a whole edge."""
    return min(width * height, max(3 * mp * (mp + 1) + 1, max(width, height) * max(mp, 1)))


def scratch_counts(mp: int, width: int, height: int) -> dict[str, int]:
    waypoints = places_needed(mp, width, height) + SPARE_WAYPOINTS
    merits = waypoints * (2 * mp + 1)  # a step may be handed on beyond the last MP
    by_waypoint = {"waypoints": waypoints, "charted": waypoints, "walking": merits, "running": merits}
    return {"numbers": width * height, "strides": max(mp, 1), **by_waypoint}


def find_design(document: Document, text: str, place: Place) -> MechDesign:
    """A shipped 'Mech by name, or a user's by path."""
    with document.blaming(*place):
        if Path(text).suffix.lower() == ".mtf":
            return load_mech(document.path(text, *place))
        for name, design in roster().items():
            if name.casefold() == " ".join(text.split()).casefold():
                return design
        raise InputError(f"unknown 'Mech {text!r}. {choices_hint(text, roster())} A file's name must end in .mtf.")


class BattleTechScenario(Scenario[Battlefield]):
    settings_model = BattleTechSettings
    settings: BattleTechSettings
    stock: Stock
    designs: list[MechDesign]  # as in the stock

    def prepare(self, document: Document) -> None:
        drawn = self._fixed_map(document)
        width, height = (
            (drawn.width, drawn.height) if drawn else (self.settings.board.width, self.settings.board.height)
        )
        berthed: list[_Berthed] = [
            (side, unit, ("sides", side, "units", index))
            for side, force in enumerate(self.settings.sides)
            for index, unit in enumerate(force.units)
            for _ in range(unit.count)
        ]
        self._stock_up(document, berthed, draws_map=drawn is None)
        self._place(document, berthed, width, height)
        edges = self._edges(document)
        mp = max(max(running_mp_for(design.walk_mp), design.jump_mp) for design in self.designs)
        count = len(berthed)
        self.lay_out(
            document,
            height=height,
            width=width,
            units_by_side=[sum(unit.count for unit in force.units) for force in self.settings.sides],
            agenda=count + _SPARE_TASKS,
            spans={"order": count, "veers": count * count, "mechs": count, **board_counts(width, height, "board.")}
            | {"reach.numbers": width * height, "reach.places": places_needed(mp, width, height)},
            uses=self._uses(edges[0] is Edge.NONE and any(unit.hex is None for _, unit, _ in berthed)),
        )
        self.blank.edges[0], self.blank.edges[1] = edges
        lay_board(self.blank.board, width, height, drawn)
        self.scratch_counts = scratch_counts(mp, width, height)

    def _fixed_map(self, document: Document) -> BoardMap | None:
        if self.settings.board.file is None:
            return None
        with document.blaming("board"):
            return load_board(document.path(self.settings.board.file, "board", "file"))

    def _pool(self, document: Document, is_needed: bool) -> list[MechDesign]:
        if self.settings.pool is None:
            return list(roster().values()) if is_needed else []
        if not is_needed:
            raise document.error(("pool",), "no unit is drawn from it: leave out a unit's `mech` to have it drawn")
        return [find_design(document, text, ("pool", index)) for index, text in enumerate(self.settings.pool)]

    def _stock_up(self, document: Document, berthed: list[_Berthed], draws_map: bool) -> None:
        pool = self._pool(document, any(unit.mech is None for _, unit, _ in berthed))
        named = {
            place: find_design(document, unit.mech, (*place, "mech"))
            for _, unit, place in berthed
            if unit.mech is not None
        }
        self.designs = [*pool, *named.values()]
        self.stock = stock = allocate(Stock, {"designs": len(self.designs), "berths": len(berthed)})
        for index, design in enumerate(self.designs):
            fill_sheet(stock.designs[index], design)
            stock.designs[index].design = index
        for berth, (side, unit, place) in zip(stock.berths, berthed, strict=True):
            berth.design = len(pool) + list(named).index(place) if place in named else DRAWN
            berth.side, berth.gunnery, berth.piloting = side, unit.gunnery, unit.piloting
        stock.pool_size, stock.tolerance, stock.draws_map = len(pool), round(1000 * self.settings.balance), draws_map
        for feature in ("hills", "woods", "water", "rough"):
            setattr(stock.landscape, feature, round(1000 * getattr(self.settings.board, feature)))

    def _place(self, document: Document, berthed: list[_Berthed], width: int, height: int) -> None:
        taken: set[int] = set()
        for berth, (_, unit, place) in zip(self.stock.berths, berthed, strict=True):
            berth.hex = NO_HEX
            if unit.hex is not None and unit.facing is not None:
                with document.blaming(*place, "hex"):
                    berth.hex, berth.facing = parse_label(unit.hex, width, height, width), Facing[unit.facing]
                    if berth.hex in taken:
                        raise InputError(f"another 'Mech already stands in hex {unit.hex}")
                taken.add(berth.hex)

    def _edges(self, document: Document) -> tuple[Edge, Edge]:
        """A side that names no edge takes the one opposite the other's."""
        blue, red = (EDGE_NAMES.get(force.edge or "", Edge.NONE) for force in self.settings.sides)
        if blue is red is not Edge.NONE:
            raise document.error(("sides", 1, "edge"), "both sides cannot enter by the same edge")
        return blue or OPPOSITE_EDGE[red], red or OPPOSITE_EDGE[blue]

    def _uses(self, has_open_edges: bool) -> set[str]:
        has_hatchets = any(design.count(Part.HATCHET) for design in self.designs)
        uses = {
            ASSISTED if self.settings.assist else UNASSISTED: True,
            OPEN_EDGES: has_open_edges,
            HATCHETS: has_hatchets,
        }
        return {use for use, is_used in uses.items() if is_used}

    def _words(self, battle: Battlefield) -> wording.Words:
        return wording.Words(battle, self.designs)

    def describe(self, battle: Battlefield, choice: int) -> str:
        return self._words(battle).choice(choice)

    def tell(self, battle: Battlefield, event: Event) -> str:
        return self._words(battle).event(event)

    def stats(self, battle: Battlefield) -> list[dict[str, Any]]:
        return [picture.totals(self._words(battle), unit) for unit in range(battle.unit_count)]

    def scene(self, battle: Battlefield) -> Scene:
        return picture.scene(self._words(battle), self.name)

    def is_in_play(self, battle: Battlefield, unit: int) -> bool:
        return battle.mechs[unit].in_play
