"""Each unit's totals, as `Battle.stats()` gives them, with nothing hidden."""

from typing import Any

from mechgym.core.frame_zero.notation import write_dice
from mechgym.core.frame_zero.state import Frame
from mechgym.core.frame_zero.systems import is_standing
from mechgym.core.frame_zero.terms import Status, System
from mechgym.core.frame_zero.wording import Words
from mechgym.core.hexes import NO_HEX

_TOTALS = ("damage_dealt", "damage_taken", "attacks", "hits", "kills", "spots")


def systems_left(frame: Frame) -> tuple[System, ...]:
    return tuple(system for system in System for _ in range(frame.systems[system]))


def is_in_company(frame: Frame) -> bool:
    return frame.status in (Status.STANDING, Status.DESTROYED)


def totals(words: Words, unit: int) -> dict[str, Any]:
    """A row that pads a smaller company, or holds its spare, is not `fielded`."""
    frame = words.battle.frames[unit]
    is_fielded = is_in_company(frame)
    return {
        "name": words.design(unit).name if is_fielded else None,
        "side": frame.side,
        "fielded": is_fielded,
        "alive": is_standing(frame),
        "hex": None if frame.hex == NO_HEX else words.hex(frame.hex),
        "dice": write_dice(systems_left(frame), frame.rockets, frame.whites) if is_standing(frame) else None,
        "side_score": words.battle.companies[frame.side].score,
        **{key: getattr(frame.totals, key) for key in _TOTALS},
    }
