"""Each unit's totals, as `Battle.stats()` gives them, with nothing hidden."""

import math
from typing import Any

from mechgym.core.battletech.accounts import is_lost
from mechgym.core.battletech.condition import is_on_board
from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.preparation.sheets import armor_scale, structure_scale
from mechgym.core.battletech.record_sheet import Mech
from mechgym.core.battletech.terms import Fate
from mechgym.core.battletech.wording import FATES, Words
from mechgym.core.hexes import Facing


def armor_left(mech: Mech, design: MechDesign) -> int:
    """A point of hardened armour that is half gone still shows."""
    scale = armor_scale(design)
    return sum(math.ceil(section.armor / scale) + math.ceil(section.rear_armor / scale) for section in mech.sections)


def structure_left(mech: Mech, design: MechDesign) -> int:
    return sum(math.ceil(section.structure / structure_scale(design)) for section in mech.sections)


def fate_in_words(mech: Mech) -> str:
    return FATES[Fate(mech.fate)] or FATES[Fate.EJECTED] * mech.is_abandoned


def totals(words: Words, unit: int) -> dict[str, Any]:
    mech = words.battle.mechs[unit]
    return {
        "name": words.design(unit).name,
        "side": mech.side,
        "tons": mech.tons,
        "combat_value": mech.value,
        "alive": not is_lost(mech),
        "fate": fate_in_words(mech) or None,
        "hex": words.hex(mech.hex) if is_on_board(mech) else None,
        "facing": Facing(mech.facing).name if is_on_board(mech) else None,
        "prone": mech.prone,
        "armor": armor_left(mech, words.design(unit)),
        "structure": structure_left(mech, words.design(unit)),
        "heat": mech.heat,
        "wounds": mech.wounds,
        **{
            key: getattr(mech.totals, key)
            for key in ("damage_dealt", "damage_taken", "attacks", "hits", "kills", "falls")
        },
    }
