"""Each unit's totals, as `Battle.stats()` gives them, with nothing hidden."""

from typing import Any

from mechgym.core.hexes import NO_HEX, Facing
from mechgym.core.names import names_of, spaced
from mechgym.core.tallies import totals_as_data
from mechgym.core.untitled_mech.modifiers import is_suppressed
from mechgym.core.untitled_mech.repairs import worst_fire
from mechgym.core.untitled_mech.state import Battlefield, Mech
from mechgym.core.untitled_mech.terms import NONE, Condition, Fate, Form, Presence
from mechgym.core.untitled_mech.wording import Words


def conditions_of(battle: Battlefield, unit: int) -> list[str]:
    mech = battle.mechs[unit]
    holds = {
        Condition.PRONE: mech.is_prone,
        Condition.STAGGERED: mech.staggered,
        Condition.SHUT_DOWN: mech.shut_down,
        Condition.SUPPRESSED: is_suppressed(battle, unit),
        Condition.GRAPPLED: mech.control,
        Condition.BURNING: worst_fire(mech) != NONE,
        Condition.PAINTED: mech.paint.largest,
        Condition.FLOODED: mech.is_flooded,
        Condition.BREACHED: mech.is_breached,
    }
    return names_of(condition for condition, is_so in holds.items() if is_so)


def hex_on_field(mech: Mech) -> int | None:
    """A mech that never reached the field, or a subunit that never left its mech, has none."""
    has_stood = mech.presence >= Presence.FIELDED and mech.hex != NO_HEX
    return mech.hex if has_stood else None


def totals(words: Words, unit: int) -> dict[str, Any]:
    mech = words.battle.mechs[unit]
    hex, is_real, is_lost = hex_on_field(mech), mech.presence != Presence.ABSENT, mech.presence == Presence.DEFEATED
    locations = dict(zip(words.design(unit).locations * is_real, mech.sheet.locations, strict=False))
    return {
        "name": words.design(unit).name * is_real,
        "side": mech.side,
        "alive": is_real and not is_lost,
        "presence": spaced(Presence(mech.presence)),
        "fate": spaced(Fate(mech.fate)) if is_lost else None,
        "pilot_alive": is_real and (mech.pilot_lives or not is_lost),
        "form": spaced(Form(mech.sheet.form)),
        "hex": None if hex is None else words.hex(hex),
        "facing": Facing(mech.facing).name,
        "altitude": mech.altitude,
        "sp": {name: location.sp for name, location in locations.items()},
        "dr": {name: location.armor.dr * (not location.lost) for name, location in locations.items()},
        "mettle_points": mech.sheet.pilot.points,
        "conditions": conditions_of(words.battle, unit),
        **totals_as_data(mech.totals),
    }
