"""Each unit's totals, as `Battle.stats()` gives them, with nothing hidden."""

from typing import Any

from mechgym.core.bits import includes
from mechgym.core.hexes import NO_HEX
from mechgym.core.lancer.state import Body
from mechgym.core.lancer.terms import (
    Condition,
    Kind,
    Presence,
)
from mechgym.core.lancer.wording import Words
from mechgym.core.names import spaced
from mechgym.core.tallies import totals_as_data

SHOWN_CONDITIONS = (Presence.FIELDED, Presence.WRECKED)


def conditions_of(body: Body) -> list[str]:
    return [condition.name.lower() for condition in Condition if includes(body.conditions, condition)]


def totals(words: Words, unit: int) -> dict[str, Any]:
    body = words.battle.bodies[unit]
    return {
        "name": words.design(unit).name,
        "side": body.side,
        "kind": spaced(Kind(body.kind)),
        "alive": body.presence not in (Presence.WRECKED, Presence.LOST),
        "presence": spaced(Presence(body.presence)),
        "hex": words.hex(body.hex) if body.presence in SHOWN_CONDITIONS and body.hex != NO_HEX else None,
        **{key: getattr(body, key) for key in ("hp", "structure", "stress", "heat", "burn")},
        "conditions": conditions_of(body),
        **totals_as_data(body.totals),
    }
