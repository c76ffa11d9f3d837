"""A mech's sheet, or a pilot's."""

from collections.abc import Iterator

from mechgym.core.lancer.sheet import Damage, Gear, Power
from mechgym.core.lancer.state import lancer_of
from mechgym.core.lancer.stats import conditions_of
from mechgym.core.lancer.terms import MAX_WEAPONS, NO_GEAR, UNLIMITED, GearKind, Harm, Kind, Pattern, Roll, Stat
from mechgym.core.lancer.wording import Words
from mechgym.core.names import spaced
from mechgym.core.panels import Line, Panel, figures_of, holding, line_of, listing
from mechgym.core.scene import Gauge

_SHOWN = (Stat.ARMOR, Stat.EVASION, Stat.E_DEFENSE, Stat.SPEED, Stat.SENSORS, Stat.GRIT, Stat.SAVE_TARGET)
_SKILLS = (Stat.HULL, Stat.AGILITY, Stat.SYSTEMS, Stat.ENGINEERING)


def _damage(damage: Damage) -> str:
    throw = damage.throw
    dice = f"{throw.count}d{throw.faces}" * (throw.count > 0)
    return f"{dice}{f'{throw.flat:+}' * (throw.flat != 0)}".removeprefix("+") + f" {spaced(Harm(damage.harm))}"


def _state(gear: Gear) -> str:
    uses = {f"{gear.uses} of {gear.full_uses} uses": gear.uses != UNLIMITED}
    return holding(uses | {"unloaded": gear.unloaded, "active": gear.ticks})


def _weapon(name: str, power: Power, gear: Gear) -> Line:
    damage = " + ".join(_damage(each) for each in power.damage if each.throw.count or each.throw.flat)
    reach = holding(
        {
            f"{'threat ' * (power.roll == Roll.MELEE)}{power.reach}": power.reach,
            f"{spaced(Pattern(power.pattern))} {power.size}": power.size,
        }
    )
    return line_of(name, reach, damage, _state(gear), lost=gear.destroyed)


def panels_of(words: Words, unit: int) -> Iterator[Panel]:
    body, lancer, design = words.battle.bodies[unit], lancer_of(words.battle, unit), words.design(unit)
    stats, sheet, is_mech = body.stats, lancer.sheet, body.kind == Kind.MECH
    gauges = [Gauge("HP", body.hp, stats[Stat.HP])]
    figures = {spaced(stat).replace("e def", "e-def"): stats[stat] for stat in _SHOWN + _SKILLS * is_mech}
    if is_mech:
        gauges.append(Gauge("structure", body.structure, stats[Stat.STRUCTURE]))
        gauges.append(Gauge("heat", body.heat, stats[Stat.HEAT_CAP], rising_is_bad=True))
        gauges.append(Gauge("stress", body.stress, stats[Stat.STRESS]))
        figures |= {"repairs left": lancer.repairs, "overcharged": lancer.overcharges}
    yield Panel("", figures_of(figures), tuple(gauges))
    amounts = {f"burn {body.burn}": body.burn, f"overshield {body.overshield}": body.overshield}
    statuses = [*(name.replace("_", " ") for name in conditions_of(body)), *filter(amounts.get, amounts)]
    yield from listing("statuses", ("",), map(line_of, statuses))
    weapons = (
        _weapon(name, power, Gear() if power.gear == NO_GEAR else sheet.gear[power.gear])
        for index, name in design.powers.items()
        if index < MAX_WEAPONS and (power := sheet.powers[index]).users >> body.kind & 1
    )
    yield from listing("weapons", ("", "range", "damage", ""), weapons)
    carried = zip(design.gear, sheet.gear, strict=False) if is_mech else ()
    systems = (
        line_of(name, _state(gear), lost=gear.destroyed) for name, gear in carried if gear.kind == GearKind.SYSTEM
    )
    yield from listing("systems", ("", ""), systems)
