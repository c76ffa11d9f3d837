"""Each unit's totals, as `Battle.stats()` gives them, with nothing hidden."""

from collections.abc import Iterator
from typing import Any

from mechgym.core.delta_dust.sheet import Component
from mechgym.core.delta_dust.state import Unit, is_fielded
from mechgym.core.delta_dust.terms import Fate, Kind, Presence
from mechgym.core.delta_dust.weapons import repair_of
from mechgym.core.delta_dust.wording import Words
from mechgym.core.names import spaced
from mechgym.core.tallies import totals_as_data


def hex_on_field(unit: Unit) -> int | None:
    is_there = is_fielded(unit) or (unit.presence == Presence.DEFEATED and unit.fate != Fate.LOST_WITH_CARRIER)
    return unit.hex if is_there else None


def named_components(words: Words, unit: Unit) -> Iterator[tuple[str, Component]]:
    return zip(words.design(unit.number).components, unit.sheet.components, strict=False)


def totals(words: Words, unit: Unit) -> dict[str, Any]:
    hex, is_lost = hex_on_field(unit), unit.presence == Presence.DEFEATED
    return {
        "name": words.design(unit.number).name,
        "side": unit.side,
        "kind": spaced(Kind(unit.sheet.kind)),
        "alive": not is_lost,
        "presence": spaced(Presence(unit.presence)),
        "fate": spaced(Fate(unit.fate)) if is_lost else None,
        "hex": None if hex is None else words.hex(hex),
        **{key: getattr(unit, key) for key in ("altitude", "positioning", "power")},
        "detected": unit.is_detected,
        "classified": unit.is_classified,
        "durability": unit.sheet.durability,
        "wounds": unit.sheet.pilot.wounds,
        "components": {name: spaced(repair_of(component)) for name, component in named_components(words, unit)},
        **totals_as_data(unit.totals),
    }
