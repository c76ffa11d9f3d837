"""A scenario's weather, special case rules and objective: what they ask of the engine, and where they go in it."""

from collections.abc import Sequence

from mechgym.core.battletech import uses
from mechgym.core.battletech.landscape.terms import Fog, Light, Rain, Snowfall, Wind
from mechgym.core.battletech.landscape.weather import THAW, heat_of_climate
from mechgym.core.battletech.preparation.muster import Berthed
from mechgym.core.battletech.preparation.playing_area import PlayingArea
from mechgym.core.battletech.set_up import DRAWN, Stock
from mechgym.core.battletech.settings import RULE_NAMES, BattleTechSettings
from mechgym.core.battletech.special.lairs import is_hiding_place
from mechgym.core.battletech.special.records import Objective
from mechgym.core.battletech.special.support_table import is_minefield
from mechgym.core.battletech.special.terms import Goal, Stage
from mechgym.core.battletech.state import Battlefield, Board, Weather
from mechgym.core.battletech.terms import OptionalRule
from mechgym.core.documents import Document, Place
from mechgym.core.game import SIDE_NAMES
from mechgym.core.hexes import NO_HEX, Facing, parse_label

_SPECIAL_RULES = frozenset(rule for rule in OptionalRule if rule >= OptionalRule.CLEARING_WOODS)
_SOFT = {uses.ICE, uses.MUD, uses.SNOW, uses.SWAMP}
WEATHER_KINDS = {"fog": Fog, "light": Light, "rain": Rain, "snowfall": Snowfall, "wind": Wind}


class Circumstances:
    def __init__(
        self, document: Document, settings: BattleTechSettings, area: PlayingArea, berthed: Sequence[Berthed]
    ) -> None:
        self._document, self._settings, self._area, self._berthed = document, settings, area, berthed
        self._rules = {RULE_NAMES[name] for name in settings.optional_rules}
        self._goal = Goal[settings.objective.goal.upper()]
        self._weather = weather = Weather()
        weather.temperature = settings.weather.temperature
        for key, kind in WEATHER_KINDS.items():
            setattr(weather, key, kind[getattr(settings.weather, key).upper()])
        self.uses = self._ground_uses()
        self.uses |= self._special_uses()
        self._check_climate()
        self._check_objective()
        for index, side in enumerate(settings.sides):
            if side.searchlights and not weather.light:
                raise document.error(("sides", index, "searchlights"), "they do nothing by day: set `weather.light`")

    @property
    def is_plain(self) -> bool:
        return not (self.uses or self._area.uses or self._rules & _SPECIAL_RULES)

    @property
    def needs_edges(self) -> bool:
        """Even if every 'Mech is given a hex."""
        return bool(self.uses & {uses.LEAVING, uses.HIDING})

    def _ground_uses(self) -> set[str]:
        weather, used = self._weather, set(self._area.uses)
        if OptionalRule.SIMPLIFIED_BUILDINGS in self._rules:
            used.discard(uses.BUILDINGS)
        has_smoke = any(
            side.support.points or any("smoke" in name for name in side.support.listed) for side in self._settings.sides
        )
        wanted = {
            uses.MUD: weather.rain,
            uses.SWAMP: weather.rain == Rain.TORRENTIAL,
            uses.SNOW: weather.snowfall,
            uses.FIRE: OptionalRule.FIRE_AND_SMOKE in self._rules,
            uses.SMOKE: OptionalRule.FIRE_AND_SMOKE in self._rules or has_smoke,
            uses.STRUCTURES: used & {uses.BUILDINGS, uses.BRIDGES},
            uses.SKIDS: used & {uses.PAVEMENT, uses.BRIDGES},
            uses.SOFT_GOING: used & _SOFT
            or weather.rain
            or weather.snowfall
            or weather.fog
            or weather.light > Light.DUSK,
            uses.WEATHER: any(getattr(weather, key) for key in WEATHER_KINDS) or heat_of_climate(weather),
            uses.DARKNESS: weather.light,
            uses.CLEARING: OptionalRule.CLEARING_WOODS in self._rules,
        }
        return used | {use for use, is_used in wanted.items() if is_used}

    def _special_uses(self) -> set[str]:
        rules, is_manual, units = self._rules, not self._settings.assist, [each.unit for each in self._berthed]
        hides, drops = any(unit.hidden for unit in units), any(unit.drop for unit in units)
        has_support = any(side.support.points or side.support.listed for side in self._settings.sides)
        wanted = {
            uses.HEX_TARGETS: self.uses & {uses.STRUCTURES, uses.CLEARING, uses.FIRE} or has_support,
            uses.HIDING: hides,
            uses.DROPS: drops,
            uses.FACINGS: hides or drops or (OptionalRule.QUIRKS in rules and is_manual),
            uses.SUPPORT: has_support,
            uses.SPOTTERS: has_support and is_manual,
            uses.EJECTION: OptionalRule.EJECTION in rules,
            uses.EJECTION_UNASSISTED: OptionalRule.EJECTION in rules and is_manual,
            uses.WITHDRAWAL: OptionalRule.FORCED_WITHDRAWAL in rules,
            uses.LEAVING: OptionalRule.FORCED_WITHDRAWAL in rules or self._goal is Goal.BREAK_THROUGH,
            uses.OBJECTIVE: self._goal,
            uses.QUIRKS: OptionalRule.QUIRKS in rules,
            uses.QUIRKS_UNASSISTED: OptionalRule.QUIRKS in rules and is_manual,
            uses.CONFIRMATIONS: uses.DARKNESS in self.uses,
        }
        return {use for use, is_used in wanted.items() if is_used}

    def _check_climate(self) -> None:
        degrees = self._weather.temperature
        barred = (uses.ICE, uses.SNOW) if degrees >= THAW else (uses.MUD, uses.SWAMP) if degrees <= -THAW else ()
        for use in self.uses.intersection(barred):
            fault = f"there can be no {use} at {degrees} degrees, and the board or the weather has some"
            raise self._document.error(("weather", "temperature"), fault)

    def _check_objective(self) -> None:
        objective, fixed = self._settings.objective, self._area.fixed
        if self._goal is Goal.DESTROY and uses.BUILDINGS not in self.uses:
            raise self._document.error(("objective",), "the board has no building that can be destroyed")
        if self._goal is Goal.DESTROY and fixed and objective.hex and not fixed.hexes[self._objective_hex()].height:
            raise self._document.error(("objective", "hex"), f"no building stands in hex {objective.hex}")
        if (objective.mechs or 0) > self._attackers():
            raise self._document.error(("objective", "mechs"), f"{objective.attacker} has only {self._attackers()}")

    def _attackers(self) -> int:
        return sum(SIDE_NAMES[each.side] == self._settings.objective.attacker for each in self._berthed)

    def _objective_hex(self) -> int:
        given, area = self._settings.objective.hex, self._area
        with self._document.blaming("objective", "hex"):
            return NO_HEX if given is None else parse_label(given, area.least_width, area.least_height, area.width)

    @property
    def asset_count(self) -> int:
        """The cheapest costs half a point."""
        return sum(len(side.support.kinds) + 2 * side.support.points for side in self._settings.sides)

    def fill(self, blank: Battlefield, stock: Stock) -> None:
        blank.board.weather, blank.has_fires = self._weather, uses.FIRE in self.uses
        downwind = self._settings.weather.downwind
        blank.board.weather.downwind = DRAWN if downwind is None else Facing[downwind.upper()]
        stock.needs_edges = self.needs_edges
        self._fill_objective(blank.objective)
        self._fill_support(blank)
        for berth, (side, unit, place, _) in zip(stock.berths, self._berthed, strict=True):
            berth.is_hidden, berth.auto_ejects = unit.hidden, unit.auto_eject
            berth.has_searchlight = self._settings.sides[side].searchlights
            berth.first_drop, berth.last_drop = (unit.drop[0], unit.drop[-1]) if unit.drop else (0, 0)
            if unit.hidden and unit.hex:
                self._check_lair(blank.board, berth.hex, place)

    def _check_lair(self, board: Board, hex: int, place: Place) -> None:
        if self._area.fixed is None:
            raise self._document.error((*place, "hex"), "a hidden 'Mech can be given a hex only on a fixed board")
        board.terrain[hex].present = True
        is_hill = board.terrain[hex].height > 0 and uses.BUILDINGS not in self.uses
        if is_hill or not is_hiding_place(board, hex):
            raise self._document.error((*place, "hex"), "no 'Mech can hide in a clear, paved, road or bridge hex")

    def _fill_objective(self, objective: Objective) -> None:
        given = self._settings.objective
        objective.goal, objective.attacker, objective.hex = (
            self._goal,
            SIDE_NAMES.index(given.attacker),
            self._objective_hex(),
        )
        objective.deadline, objective.radius = given.deadline or 0, given.radius * (self._goal is Goal.HOLD)
        needed = {Goal.HOLD: given.turns, Goal.BREAK_THROUGH: given.mechs or (self._attackers() + 1) // 2}
        objective.needed, objective.cf = needed.get(self._goal, 0), given.cf or 0

    def _fill_support(self, blank: Battlefield) -> None:
        end = 0
        for backing, side in zip(blank.backings, self._settings.sides, strict=True):
            kinds, points = side.support.kinds, side.support.points
            backing.first, backing.listed, backing.half_points = end, len(kinds), 2 * points
            backing.end = end = end + len(kinds) + 2 * points
            backing.stage = Stage.BUYING if points else Stage.PREPARING
            blank.has_mines |= points > 0 or any(map(is_minefield, kinds))
            for index, kind in enumerate(kinds, backing.first):
                blank.assets[index].kind, blank.assets[index].is_shown = kind, True
