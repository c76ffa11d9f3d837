"""A unit's sheet, as far as a side knows it."""

from collections.abc import Iterator

from mechgym.core.delta_dust.picture import as_shown, gauges_of
from mechgym.core.delta_dust.sheet import Component
from mechgym.core.delta_dust.terms import UNLIMITED, Defense, Repair, Size
from mechgym.core.delta_dust.weapons import repair_of
from mechgym.core.delta_dust.wording import Words
from mechgym.core.names import spaced
from mechgym.core.panels import Line, Panel, figures_of, holding, line_of, listing


def _component(name: str, component: Component) -> Line:
    repair = Repair(repair_of(component))
    state = {
        spaced(repair): repair != Repair.WORKING,
        f"{component.ammo} of {component.full_ammo} shots": component.tiers and component.full_ammo != UNLIMITED,
        f"cooling {component.cooling}": component.cooling > 0,
        f"charged {component.charge}": component.charge > 0,
    }
    damage = "/".join(map(str, list(component.damage)[: component.tiers]))
    figures = (f"{component.attack:+}", damage, component.range) if component.tiers else ("", "", "")
    return line_of(name, *figures, holding(state), lost=repair != Repair.WORKING)


def panels_of(words: Words, number: int, viewer: int) -> Iterator[Panel]:
    unit, is_known = as_shown(words.battle, number, viewer)
    sheet = unit.sheet
    if not is_known:
        yield Panel("", figures_of({"looks": spaced(Size(sheet.size)) if unit.was_seen else "unknown"}))
        return
    figures = {"armor": sheet.armor, "barrier": sheet.barrier, "speed": sheet.speed, "thrust": sheet.thrust}
    pilot = {"wounds": sheet.pilot.wounds, "adrenaline": sheet.pilot.adrenaline}
    yield Panel("", figures_of(figures | pilot), gauges_of(unit))
    yield Panel("defences", figures_of({spaced(defense): sheet.defenses[defense] for defense in Defense}))
    components = map(_component, words.design(number).components, sheet.components)
    yield from listing("components", ("", "attack", "damage", "range", ""), components)
