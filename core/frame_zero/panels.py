"""A frame's card: its systems, and the dice that they give it."""

from collections.abc import Iterator

from mechgym.core.frame_zero.cards import token
from mechgym.core.frame_zero.notation import symbol_of, system_name
from mechgym.core.frame_zero.systems import hits_to_destroy, is_standing
from mechgym.core.frame_zero.terms import WHITE_DICE
from mechgym.core.frame_zero.wording import Words
from mechgym.core.panels import Panel, figures_of, line_of, listing
from mechgym.core.scene import Gauge


def panels_of(words: Words, unit: int) -> Iterator[Panel]:
    frame, design = words.battle.frames[unit], words.design(unit)
    dice = {"defence": frame.turn.defense * is_standing(frame), "spotted for": frame.spot, "rockets": frame.rockets}
    whole = len(design.systems) + WHITE_DICE
    gauge = Gauge("hits to destroy", hits_to_destroy(frame) if is_standing(frame) else 0, whole)
    yield Panel(
        "", figures_of({name: face or "none" for name, face in dice.items()}), (gauge,), racks=token(words, unit).racks
    )
    systems = (
        line_of(system_name(system), symbol_of(system), lost=copy >= frame.systems[system])
        for system in sorted(set(design.systems))
        for copy in range(design.systems.count(system))
    )
    yield from listing("systems", ("", "dice"), systems)
