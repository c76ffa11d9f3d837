"""A design's sheet, as text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mechgym.core.bits import includes
from mechgym.core.errors import counted
from mechgym.core.names import spaced
from mechgym.core.untitled_mech.construction.tables import CLASSES, GRADES
from mechgym.core.untitled_mech.fitness import melee_damage, slowed
from mechgym.core.untitled_mech.sheet import Armor, Clip, Weapon
from mechgym.core.untitled_mech.terms import NONE, Family, Jamming, Limb, Skill, Spread, Tag, Talent, Ward

if TYPE_CHECKING:
    from mechgym.core.untitled_mech.construction.designs import Design

_SPREADS = {Spread.HEX: "a hex wide", Spread.SIXTY: "60 degrees wide", Spread.FRONT: "180 degrees wide"}


def _table(rows: Sequence[Sequence[object]]) -> list[str]:
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "",
        *("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in cells),
    ]


def _armor(armor: Armor) -> str:
    grade = next(name for name, grade in GRADES.items() if grade.threshold == armor.threshold)
    extras = [grade] * (grade != "standard") + ["hardened"] * armor.hardened
    extras += [
        f"{percent:+}% {kind}" for kind, percent in (("energy", armor.energy), ("physical", armor.physical)) if percent
    ]
    return " ".join([str(armor.dr), *extras]) if armor.dr else "-"


def _forms(design: Design) -> Iterator[Sequence[object]]:
    yield "form", "MA", "MV", "LP", "encumbrance", "Dodge", "Parry"
    for form in design.forms:
        mech = design.fresh(form)
        fitness, pilot = mech.fitness, mech.sheet.pilot
        speeds = {"land": fitness.land, "air": fitness.flight, "jets": fitness.jets, "water": fitness.swim}
        moves = ", ".join(f"{slowed(speed, fitness.encumbrance)} {where}" for where, speed in speeds.items() if speed)
        maneuver = fitness.maneuver - fitness.encumbrance
        defenses = (
            3 * pilot.pools[skill] + pilot.mettle + maneuver - mech.sheet.is_cramped
            for skill in (Skill.DODGE, Skill.PARRY)
        )
        yield spaced(form), moves or "0", maneuver, fitness.lift, fitness.encumbrance, *defenses


def _locations(design: Design) -> Iterator[Sequence[object]]:
    yield "roll", "location", "SP", "DR", "Spaces used"
    first = 1
    for name, location in zip(design.locations, design.sheet.locations, strict=False):
        used, total = design.spaces[name]
        room = "exposed" if location.limb == Limb.EXPOSED else f"{used / 10:g} of {total / 10:g}"
        yield f"{first % 100:02}-{location.last_roll % 100:02}", name, location.sp, _armor(location.armor), room
        first = location.last_roll + 1


def _traits_of_clip(clip: Clip) -> list[str]:
    traits = [spaced(tag) for tag in Tag if includes(clip.tags, tag)]
    return (
        traits
        + [f"area {clip.area}"] * (clip.area != NONE)
        + [f"scattershot {clip.scattershot}"] * (clip.scattershot > 1)
    )


def _traits(weapon: Weapon) -> str:
    """Its own, and those of any of its clips."""
    traits = list(dict.fromkeys(trait for clip in weapon.clips for trait in _traits_of_clip(clip)))
    ratings = {"smart": weapon.smart, "charge": weapon.charge}
    traits += [f"{name} {rating}" for name, rating in ratings.items() if rating]
    traits += [words for spread, words in _SPREADS.items() if spread == weapon.spread]
    traits += ["linked"] * (weapon.link.bit_count() > 1) + [f"emulated for {weapon.draw} energy"] * (
        weapon.draw != NONE
    )
    return ", ".join(traits)


def _weapons(design: Design) -> Iterator[Sequence[object]]:
    yield "weapon", "family", "damage", "accuracy", "range", "rate", "handling", "shots", "tags"
    mech = design.fresh(design.sheet.form)
    for index, weapon in enumerate(mech.sheet.weapons):
        if weapon.damage:
            shots = " + ".join(str(clip.shots) for clip in weapon.clips if clip.shots > 0) or "-"
            damage = melee_damage(mech, index) if weapon.family == Family.MELEE else weapon.damage
            profile = damage, f"{weapon.accuracy:+}", weapon.throw or weapon.range, weapon.rate, weapon.handling
            yield design.attack_name(index), spaced(Family(weapon.family)), *profile, shots, _traits(weapon)


def _bill(design: Design) -> Iterator[Sequence[object]]:
    yield "item", "CP"
    yield from ((item, f"{cost / 10:g}") for item, cost in design.bill.items())
    yield from ((name, f"{100 * multiplier:+.3g}%") for name, multiplier in design.multipliers.items())
    if design.subunit:
        yield design.subunit.name, f"{design.subunit.cost:g}"
    yield "in all", f"{design.cost:g}"


def _pilot(design: Design) -> Iterator[str]:
    pilot = design.sheet.pilot
    yield from (f"Mettle {pilot.mettle}", counted(pilot.points, "Mettle point"), f"health {pilot.health}")
    yield f"initiative {pilot.pools[Skill.INITIATIVE]}"
    yield from (spaced(talent) for talent in Talent if includes(pilot.talents, talent))


def _systems(design: Design) -> Iterator[str]:
    sheet, shield, barrier = design.sheet, design.sheet.shield, design.sheet.barrier
    yield f"sensors: {CLASSES[sheet.sensors - 1]}" + f", ASP {sheet.asp}" * (sheet.asp > 0)
    if shield.armor.dr:
        yield f"shield: DR {_armor(shield.armor)}, bonus +{shield.bonus}"
    if barrier.value:
        wards = [spaced(ward) for ward in Ward if includes(barrier.wards, ward)]
        yield ", ".join([f"barrier: value {barrier.value}", f"reset {barrier.reset}", *wards])
    if ratings := [
        f"{spaced(kind)} {rating}" for kind, rating in zip(Jamming, sheet.electronics.ratings, strict=True) if rating
    ]:
        yield f"electronic warfare: {', '.join(ratings)}"


def sheet_text(design: Design) -> str:
    lines = [f"pilot: {', '.join(_pilot(design))}", *_systems(design)]
    for rows in (_forms, _locations, _weapons, _bill):
        lines += _table(list(rows(design)))
    text = "\n".join([f"{design.name}, a design: {design.summary}", *(f"  {line}".rstrip() for line in lines)])
    return f"{text}\nits subunit: {sheet_text(design.subunit)}" if design.subunit else text
