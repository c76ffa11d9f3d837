"""From a unit's file to its sheet, and the units that are shipped."""

import functools
from dataclasses import dataclass

from mechgym.core.compiler import allocate
from mechgym.core.delta_dust.sheet import Character, Component, Sheet
from mechgym.core.delta_dust.specs import BarrierSpec, DecoysSpec, DesignSpec, PilotSpec, WeaponSpec, refuse_first
from mechgym.core.delta_dust.terms import (
    MAX_COMPONENTS,
    NONE,
    UNLIMITED,
    Arc,
    Attribute,
    Defense,
    Kind,
    Location,
    Size,
    Skill,
)
from mechgym.core.documents import Document, Place
from mechgym.core.files import shipped_files
from mechgym.core.names import member, names_of, spaced

MECHA = (Kind.LIGHT_MECHA, Kind.MEDIUM_MECHA, Kind.HEAVY_MECHA)
_SIZES = {
    **dict.fromkeys((Kind.PERSON, Kind.LIGHT_MECHA, Kind.AIRCRAFT), Size.SMALL),
    **dict.fromkeys((Kind.MEDIUM_MECHA, Kind.VEHICLE), Size.MEDIUM),
    Kind.HEAVY_MECHA: Size.LARGE,
    Kind.WARSHIP: Size.SHIP,
}
_TEMPERS = {None: 3, "flighty": 2, "level_headed": 4}
# What a point of armour on one arc costs, as a share of a point all round.
_REINFORCEMENT_COSTS: dict[Kind, dict[str, float]] = {
    Kind.PERSON: {},
    **{kind: {"fore": 0.5} for kind in MECHA},
    Kind.AIRCRAFT: {"under": 0.5},
    Kind.VEHICLE: {"fore": 0.33, "under": 0.5},
    Kind.WARSHIP: {"fore": 0.25, "flank": 0.75},
}
_ONLY_FOR_MACHINES = ("durability", "armor", "defenses")
_ONLY_FOR_WARSHIPS = ("vital_protection", "hangar", "catapults")
_COPIED = (
    "speed",
    "air_thrust",
    "thrust",
    "armor",
    "vital_protection",
    "output",
    "battery",
    "targeting",
    "stealth",
    "obfuscation",
    "radar",
    "optics",
    "jamming",
    "hangar",
    "catapults",
)
_COPIED_OF_A_WEAPON = (
    "attack",
    "attack_penalty",
    "damage_penalty",
    "critical",
    "power",
    "armor_piercing",
    "barrier_piercing",
    "pierce",
    "barrier_weakness",
    "after_armor",
    "charge_time",
)


@dataclass(frozen=True)
class Design:
    spec: DesignSpec
    sheet: Sheet

    @property
    def name(self) -> str:
        return self.spec.design

    @property
    def components(self) -> list[str]:
        return [*self.spec.weapons, *self.spec.equipment]

    @property
    def armor_cost(self) -> float:
        """In points of all-round armour."""
        costs = _REINFORCEMENT_COSTS[Kind(self.sheet.kind)]
        return self.spec.armor + sum(costs[arc] * points for arc, points in self.spec.reinforced.items())

    @property
    def summary(self) -> str:
        armor = f", durability {self.spec.durability}, armour worth {self.armor_cost:g}" * bool(self.spec.durability)
        return f"{spaced(Kind(self.sheet.kind))}{armor}; {', '.join(self.components) or 'unarmed'}"


def _check_keys(document: Document, place: Place, spec: DesignSpec, kind: Kind) -> None:
    unfit = (
        *(_ONLY_FOR_MACHINES if kind is Kind.PERSON else ["body_armor"]),
        *_ONLY_FOR_WARSHIPS * (kind is not Kind.WARSHIP),
    )
    for key in unfit:
        if getattr(spec, key) != DesignSpec.model_fields[key].default:
            raise document.error((*place, key), f"this is not for a unit of the kind {spec.kind}")
    if kind is not Kind.PERSON and spec.durability is None:
        raise document.error((*place, "durability"), "this setting is required, for anything but a person")
    for arc in sorted(spec.reinforced.keys() - _REINFORCEMENT_COSTS[kind].keys()):
        allowed = " and ".join(_REINFORCEMENT_COSTS[kind]) or "none"
        raise document.error((*place, "reinforced", arc), f"the arcs that this kind of unit may reinforce: {allowed}")


def _check_loadout(spec: DesignSpec) -> None:
    components = [*spec.weapons.values(), *spec.equipment.values()]
    carried = sum(component.space for component in components if component.mount == "external")
    is_overloaded = spec.carrying is not None and carried > spec.carrying
    barrier, most_power = spec.barrier, spec.output + spec.battery
    faults = {
        f"a unit has up to {MAX_COMPONENTS} weapons and pieces of equipment": len(components) > MAX_COMPONENTS,
        "a weapon and a piece of equipment have the same name": spec.weapons.keys() & spec.equipment.keys(),
        f"its external components take {carried} space, but its `carrying` is {spec.carrying}": is_overloaded,
        f"its barrier needs more power than its `output` and `battery` give, {most_power}": barrier.power > most_power,
        **{
            f"the {name} needs more power than its `output` and `battery` give, {most_power}": weapon.power > most_power
            for name, weapon in spec.weapons.items()
        },
    }
    refuse_first(faults)


def _check_nothing_is_idle(spec: DesignSpec) -> None:
    can_move = spec.speed or spec.air_thrust or spec.thrust
    faults = {
        "its `barrier` needs a `value`": spec.barrier != BarrierSpec() and not spec.barrier.value,
        "its `decoys` need a `count`": spec.decoys != DecoysSpec() and not spec.decoys.count,
        "its `catapults` need a `hangar`": spec.catapults > 1 and not spec.hangar,
        "its `brackets` need a `speed`, `air_thrust` or `thrust`": spec.brackets and not can_move,
    }
    refuse_first(faults)


def _write_weapon(weapon: Component, spec: WeaponSpec) -> None:
    for key in _COPIED_OF_A_WEAPON:
        setattr(weapon, key, getattr(spec, key))
    for name in reversed(spec.type):
        weapon.kind = member(Defense, name.split()[-1])
        weapon.halves[weapon.kind] = 1 if name.startswith("half") else 2
    weapon.range, weapon.tiers = spec.range or 0, len(spec.damage)
    for tier, (damage, margin) in enumerate(zip(spec.damage, spec.margins, strict=True)):
        weapon.damage[tier], weapon.thresholds[tier] = damage, margin
    weapon.ignores_barriers, weapon.strikes_from_below = spec.barrier_ignore, spec.from_below
    weapon.is_continuous = spec.continuous
    weapon.ammo = weapon.full_ammo = spec.ammo or UNLIMITED
    weapon.cooldown = NONE if spec.cooldown is None else spec.cooldown
    if spec.assault:
        weapon.assault_step, weapon.most_hits = spec.assault.threshold, spec.assault.hits
    if spec.concentrate:
        weapon.concentrate_step, weapon.concentrate_gain = spec.concentrate.threshold, spec.concentrate.gain
        weapon.most_damage = spec.concentrate.most


def _write_character(character: Character, spec: PilotSpec) -> None:
    character.temper = _TEMPERS[spec.trait]
    for ranks, kinds in ((character.attributes, Attribute), (character.skills, Skill)):
        for index, name in enumerate(names_of(kinds)):
            ranks[index] = getattr(spec, name)


def _write_protection(sheet: Sheet, spec: DesignSpec) -> None:
    sheet.durability = sheet.full_durability = spec.durability or 0
    for name, value in spec.defenses:
        sheet.defenses[member(Defense, name)] = value
    for name, value in spec.reinforced.items():
        sheet.reinforcement[member(Arc, name)] = value
    for name, value in spec.body_armor.items():
        sheet.body_armor[member(Location, name)] = value
    sheet.barrier, sheet.barrier_power = spec.barrier.value, spec.barrier.power
    sheet.has_spaced_barriers, sheet.has_dynamic_barriers = spec.barrier.spaced, spec.barrier.dynamic
    sheet.decoys, sheet.decoy_rating = spec.decoys.count, spec.decoys.rating


def build(document: Document, place: Place, spec: DesignSpec) -> Design:
    """`place` is where the design stands in its document, for errors."""
    sheet, kind = allocate(Sheet), member(Kind, spec.kind)
    _check_keys(document, place, spec, kind)
    with document.blaming(*place):
        _check_nothing_is_idle(spec)
        _check_loadout(spec)
    sheet.kind, sheet.size, sheet.brackets = kind, _SIZES[kind], spec.brackets or 0
    sheet.disguise = member(Size, spec.disguise) if spec.disguise else NONE
    for key, value in (*((key, getattr(spec, key)) for key in _COPIED), *spec.fire_control):
        setattr(sheet, key, value)
    _write_character(sheet.pilot, spec.pilot)
    _write_protection(sheet, spec)
    for component, given in zip(sheet.components, [*spec.weapons.values(), *spec.equipment.values()], strict=False):
        component.space, component.is_external, component.parry = given.space, given.mount == "external", given.parry
        sheet.component_count += 1
        if isinstance(given, WeaponSpec):
            _write_weapon(component, given)
    return Design(spec, sheet)


def design_in(document: Document) -> Design:
    return build(document, (), document.validate(DesignSpec))


@functools.cache
def roster() -> tuple[Design, ...]:
    return tuple(design_in(Document.read(path)) for path in shipped_files("delta_dust").values())
