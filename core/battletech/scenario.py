"""Turn a BattleTech scenario's settings into its blank battle and its stock of designs."""

import random
from collections.abc import Iterable
from typing import Any

from mechgym.core.battletech import narration, picture, uses, wording
from mechgym.core.battletech.condition import is_in_fight, is_on_board
from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.files.library import Library
from mechgym.core.battletech.panels import panels_of
from mechgym.core.battletech.preparation.boards import board_counts, lay_board
from mechgym.core.battletech.preparation.circumstances import Circumstances
from mechgym.core.battletech.preparation.demands import (
    agenda_size,
    most_mp,
    places_needed,
    scratch_counts,
    spans_for,
    uses_of,
)
from mechgym.core.battletech.preparation.muster import Berthed, Muster
from mechgym.core.battletech.preparation.playing_area import PlayingArea
from mechgym.core.battletech.preparation.quirk_sheets import add_quirks
from mechgym.core.battletech.set_up import Stock
from mechgym.core.battletech.settings import EDGE_NAMES, RULE_NAMES, BattleTechSettings
from mechgym.core.battletech.special.forgetting import redraw_secrets
from mechgym.core.battletech.spots import hex_of
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.stats import totals
from mechgym.core.battletech.terms import OPPOSITE_EDGE, SIDES, Edge
from mechgym.core.bits import bits_of
from mechgym.core.compiler import allocate
from mechgym.core.documents import Document
from mechgym.core.errors import InputError
from mechgym.core.events import Happening
from mechgym.core.hexes import NO_HEX, Facing, parse_label
from mechgym.core.panels import Panel
from mechgym.core.scenario import Scenario
from mechgym.core.scene import Scene
from mechgym.core.state import NO_UNIT, Event


class BattleTechScenario(Scenario[Battlefield]):
    settings_model = BattleTechSettings
    settings: BattleTechSettings
    stock: Stock
    designs: list[MechDesign]  # as in the stock

    def prepare(self, document: Document) -> None:
        library = self._library(document)
        area, muster = PlayingArea(document, self.settings, library), Muster(document, self.settings, library)
        width, height, berthed = area.width, area.height, muster.berthed
        self.notes = tuple(dict.fromkeys([*muster.notes, *area.notes, *library.notes]))
        self.draws, self.designs = (*muster.draws, *area.draws), muster.designs
        self._stock_up(muster, area)
        self._place(document, berthed, area)
        edges = self._edges(document)
        rules = {RULE_NAMES[name] for name in self.settings.optional_rules}
        mp, count, cargo = most_mp(self.designs, rules), len(berthed), len(self.settings.cargo)
        units_by_side = [sum(each.side == side for each in berthed) for side in range(SIDES)]
        circumstances = Circumstances(document, self.settings, area, berthed)
        used = uses_of(self.designs, rules, self.settings.assist, cargo > 0) | circumstances.uses
        if edges[0] is Edge.NONE and (circumstances.needs_edges or any(each.unit.hex is None for each in berthed)):
            used.add(uses.OPEN_EDGES)
        self.lay_out(
            document,
            height=height,
            width=width,
            units_by_side=units_by_side,
            agenda=agenda_size(count, circumstances.is_plain),
            spans={
                "order": count,
                "veers": count * count,
                "mechs": count,
                "assets": circumstances.asset_count,
                **board_counts(width, height, not circumstances.is_plain, "board."),
            }
            | {"reach.numbers": width * height, "reach.places": places_needed(mp, width, height, area.storeys)}
            | spans_for(self.designs, units_by_side, cargo),
            uses=used | ({uses.VARIED_BOARDS} if area.varies else set()),
        )
        self.blank.optional_rules = bits_of(rules)
        self._lay_cargo(document, area)
        self.blank.edges[0], self.blank.edges[1] = edges
        lay_board(self.blank.board, width, height, area.fixed)
        circumstances.fill(self.blank, self.stock)
        self.scratch_counts = scratch_counts(mp, width, height, None if circumstances.is_plain else area.storeys)
        self._has_secret_places = bool(used & {uses.HIDING, uses.DROPS, uses.SUPPORT})
        self.keeps_secrets = self._has_secret_places or uses.ARTILLERY in used

    def _library(self, document: Document) -> Library:
        paths = [document.path(text, "library", index) for index, text in enumerate(self.settings.library or ())]
        with document.blaming("library"):
            return Library(paths, self.settings.inert)

    def _stock_up(self, muster: Muster, area: PlayingArea) -> None:
        self.stock = stock = allocate(Stock, muster.stock_counts() | area.atlas_counts("atlas."))
        muster.fill_stock(stock)
        for sheet, design in zip(stock.designs, self.designs, strict=True):
            if "quirks" in self.settings.optional_rules:
                add_quirks(sheet, design)
        area.fill_atlas(stock.atlas)
        stock.tolerance, stock.draws_map = round(1000 * self.settings.balance), area.is_generated
        area.fill_landscape(stock.landscape)

    def _place(self, document: Document, berthed: list[Berthed], area: PlayingArea) -> None:
        """A hex must lie on every board that can be drawn."""
        bounds = area.least_width, area.least_height, area.width
        taken: set[int] = set()
        for berth, (_, unit, place, _) in zip(self.stock.berths, berthed, strict=True):
            berth.hex = NO_HEX
            if unit.hex is not None and unit.facing is not None:
                with document.blaming(*place, "hex"):
                    berth.hex, berth.facing = parse_label(unit.hex, *bounds), Facing[unit.facing]
                    if berth.hex in taken:
                        raise InputError(f"another 'Mech already stands in hex {unit.hex}")
                taken.add(berth.hex)

    def _edges(self, document: Document) -> tuple[Edge, Edge]:
        """A side that names no edge takes the one opposite the other's."""
        blue, red = (EDGE_NAMES.get(force.edge or "", Edge.NONE) for force in self.settings.sides)
        if blue is red is not Edge.NONE:
            raise document.error(("sides", 1, "edge"), "both sides cannot enter by the same edge")
        return blue or OPPOSITE_EDGE[red], red or OPPOSITE_EDGE[blue]

    def _lay_cargo(self, document: Document, area: PlayingArea) -> None:
        for index, (cargo, given) in enumerate(zip(self.blank.cargo, self.settings.cargo, strict=True)):
            with document.blaming("cargo", index, "hex"):
                cargo.hex = parse_label(given.hex, area.least_width, area.least_height, area.width)
            cargo.tons, cargo.carrier = given.tons, NO_UNIT

    def forget(self, battle: Battlefield, side: int, seed: int) -> None:
        """An enemy's Arrow IV may be aimed at any of this side's 'Mechs."""
        if self._has_secret_places:
            redraw_secrets(battle, self.scratch, side, seed)  # type: ignore[arg-type]
        hexes = [mech.hex for mech in battle.mechs if mech.side == side and is_on_board(mech)]
        chance = random.Random(seed)
        for index in range(battle.missile_count):
            missile = battle.missiles[index]
            if battle.mechs[missile.unit].side != side:
                missile.hex = chance.choice(hexes or [missile.start])

    def _words(self, battle: Battlefield) -> wording.Words:
        return wording.Words(battle, self.designs)

    def describe(self, battle: Battlefield, choice: int) -> str:
        return self._words(battle).choice(choice)

    def tell(self, battle: Battlefield, event: Event, working: str) -> str:
        return narration.tell(self._words(battle), event, working)

    def stats(self, battle: Battlefield) -> list[dict[str, Any]]:
        return [totals(self._words(battle), unit) for unit in range(battle.unit_count)]

    def scene(self, battle: Battlefield, viewer: int) -> Scene:
        return picture.scene(self._words(battle), self.name, viewer)

    def panels(self, battle: Battlefield, unit: int, viewer: int) -> Iterable[Panel]:
        return panels_of(self._words(battle), unit)

    def skills_of(self, battle: Battlefield, unit: int) -> str:
        return f"{battle.mechs[unit].gunnery}/{battle.mechs[unit].piloting}"

    def record_of(self, battle: Battlefield, unit: int) -> bytes:
        mech = battle.mechs[unit]
        return bytes(mech) + (bytes(battle.board.terrain[mech.hex]) if is_on_board(mech) else b"")  # type: ignore[call-overload, no-any-return]

    def waypoint(self, happening: Happening) -> int | None:
        is_step = happening.kind in ("entered_hex", "skidded") and happening.values["hex"] != NO_HEX
        return hex_of(happening.values["hex"]) if is_step else None

    def is_in_play(self, battle: Battlefield, unit: int) -> bool:
        return is_in_fight(battle.mechs[unit])
