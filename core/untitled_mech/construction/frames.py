"""A mech's frame: its modules, their armour, its running gear, its forms, and its hit location table."""

import itertools
from collections import Counter
from collections.abc import Sequence

from mechgym.core.bits import bits_of, includes
from mechgym.core.names import member
from mechgym.core.untitled_mech.construction.blueprint import GearSpec
from mechgym.core.untitled_mech.construction.parts import ArmorSpec, Placed
from mechgym.core.untitled_mech.construction.prices import armor_cost
from mechgym.core.untitled_mech.construction.tables import (
    DRIVES,
    GRADES,
    THROWS,
    best_grade,
    level_of,
    melee_bonus,
    module_cost,
    module_spaces,
    most_armor,
)
from mechgym.core.untitled_mech.construction.yard import Yard, require
from mechgym.core.untitled_mech.sheet import Armor
from mechgym.core.untitled_mech.terms import NONE, Form, Gear, Limb, Locomotion, Size, System

HAND_COST = 0.75
_BULKY_LOCOMOTION = (Locomotion.STRONG, Locomotion.AGILE, Locomotion.REINFORCED)  # ours: 1 Space in each module
_WALKING_FORMS = ("humanoid", "beast", "avian")


def plate(armor: Armor, spec: ArmorSpec) -> None:
    armor.dr, armor.full_dr, armor.threshold = spec.dr, spec.dr, GRADES[spec.grade].threshold
    armor.hardened, armor.energy, armor.physical = spec.hardened, spec.energy, spec.physical


def _armor_for(yard: Yard, name: str, limb: Limb, level: int) -> ArmorSpec:
    """The design's own `armor` gives each module as much of it as that can bear."""
    own, usual = yard.blueprint.modules[name].armor, yard.blueprint.armor
    if own:
        return own
    is_monocoque = usual.monocoque and limb is not Limb.POD
    dr = min(usual.dr, most_armor(limb, level, is_monocoque))
    return usual.model_copy(update={"dr": dr, "grade": best_grade(dr, usual.grade), "monocoque": is_monocoque})


def _armor_module(yard: Yard, name: str, limb: Limb, level: int) -> None:
    armor = _armor_for(yard, name, limb, level)
    most = most_armor(limb, level, armor.monocoque)
    require(not (armor.monocoque and limb is Limb.POD), "a pod cannot have monocoque armour")
    require(
        armor.dr <= most, f"this module can bear DR {most}{' of monocoque armour' * armor.monocoque}, not {armor.dr}"
    )
    require(armor.dr or limb is not Limb.POD, "a pod is held together by its armour, so it needs some")
    plate(yard.sheet.locations[yard.place_of(name)].armor, armor)
    yard.charge(f"armour on the {name}", armor_cost(armor))
    if armor.monocoque:
        yard.take_room("monocoque armour", [name], armor.dr, False, yard.room)
    else:
        yard.sheet.half_tons += armor.dr


def _build_module(yard: Yard, name: str) -> None:
    module, limb, level = yard.blueprint.modules[name], yard.limbs[name], yard.level_of(name)
    location, is_pod = yard.sheet.locations[yard.place_of(name)], limb is Limb.POD
    require(is_pod or level <= yard.level_of(yard.core) + 1, "a module can be at most one class above the core")
    require(not (is_pod and (module.structure or module.hand)), "a pod has no structure to trade, and bears no hand")
    location.limb, location.base, location.parent = limb, module_spaces(limb, level), yard.place_of(yard.core)
    location.sp = location.full_sp = 0 if is_pod else location.base + module.structure
    location.bonus, location.throw = melee_bonus(limb, level), THROWS[level - 1] * (limb is Limb.ARM)
    spaces = location.base - 2 * module.structure + (yard.sheet.locomotion == Locomotion.SPACE and not is_pod)
    require(is_pod or location.sp >= 1, "a module must keep at least 1 SP")
    require(spaces >= 0, f"each SP takes 2 Spaces, and this module has {location.base}")
    yard.charge(name, module_cost(limb, level))
    yard.sheet.half_tons += location.sp
    yard.spaces[name] = yard.room[name] = 10 * spaces
    if yard.sheet.locomotion in _BULKY_LOCOMOTION and not is_pod:
        yard.take_room("its locomotion", [name], 1, False, yard.room)
    _armor_module(yard, name, limb, level)
    if module.hand:
        yard.install(f"hand of the {name}", System.HAND, Placed.model_validate({"in": name}), HAND_COST, HAND_COST, 1)
        yard.grips[name] = 10 * location.base


def forms_among(yard: Yard, names: Sequence[str]) -> int:
    """As a set. No names at all stand for every form that it has."""
    for name in names:
        require(name in yard.blueprint.forms, f"this mech has no {name} form")
    return bits_of(member(Form, name) for name in names or yard.blueprint.forms)


def forms_served(yard: Yard, only_in: Sequence[str]) -> int:
    """By running gear or propulsion."""
    forms = forms_among(yard, only_in)
    require(not only_in or forms != forms_among(yard, ()), "`only_in` must leave out one of the mech's forms")
    return forms


def _fit_running_gear(yard: Yard, gear: GearSpec) -> None:
    """Each is priced as a leg. Treads weigh twice as much."""
    sheet, level = yard.sheet, level_of(gear.size or yard.blueprint.size)
    require(level <= yard.level_of(yard.core) + 1, "running gear can be at most one class above the core")
    sheet.gear, sheet.gear_sp = member(Gear, gear.kind), gear.count * module_cost(Limb.LEG, level)
    sheet.gear_forms = forms_served(yard, gear.only_in)
    sheet.half_tons += sheet.gear_sp * (1 + (gear.kind == "treads"))
    yard.charge(gear.kind, sheet.gear_sp)


def _in_use(yard: Yard, form: str, limb: Limb) -> list[str]:
    stowed = yard.blueprint.transformation.stows.get(form, [])
    return [name for name in yard.named(limb) if name not in stowed]


def _rolls(yard: Yard, form: str) -> bool:
    return includes(yard.sheet.gear_forms, member(Form, form))


def _check_bearing(yard: Yard, form: str) -> None:
    """Only what this form can use counts."""
    sheet, legs, rolls = yard.sheet, _in_use(yard, form, Limb.LEG), _rolls(yard, form)
    if not (rolls or (legs and form in _WALKING_FORMS)):
        return
    needed = sheet.locations[sheet.core].full_sp - 2
    total = sheet.gear_sp * rolls + sum(sheet.locations[yard.place_of(name)].full_sp for name in legs)
    require(len(legs) >= 2 or rolls, "a mech needs at least two legs to walk")
    require(total >= needed, f"legs, wheels and treads need the core's SP less 2, which is {needed}, not {total}")


def _check_wings(yard: Yard) -> None:
    wings = Counter(yard.level_of(name) for name in yard.named(Limb.WING))
    require(all(count % 2 == 0 for count in wings.values()), "wings are bought in matching pairs")


def _check_form(yard: Yard, form: str) -> None:
    blueprint, drive = yard.blueprint, yard.blueprint.propulsion
    count = {limb: len(_in_use(yard, form, limb)) for limb in Limb}
    has_head, has_tail, walks = count[Limb.HEAD] > 0, count[Limb.TAIL] > 0, count[Limb.LEG] >= 2
    wings = count[Limb.WING] + len(yard.named(Limb.ARM) + yard.named(Limb.LEG)) * yard.sheet.has_variable_wings
    flies = drive is not None and DRIVES[drive.kind].flies and form in (drive.only_in or [form])
    has_parts, parts = {
        Form.HUMANOID: (has_head and walks, "a head and two legs"),
        Form.BEAST: (has_head and (walks or has_tail), "a head, and two legs or a tail"),
        Form.PISCINE: (has_head and has_tail, "a head and a tail"),
        Form.AVIAN: (has_head and (wings >= 2 or has_tail), "a head, and two wings or a tail"),
        Form.TANK: (_rolls(yard, form) or flies, "wheels, treads or flight propulsion"),
        Form.FIGHTER: (flies, "flight propulsion"),
        Form.SUBMARINE: (True, ""),
    }[member(Form, form)]
    require(has_parts, f"the {form} form needs {parts}")
    require(
        blueprint.forms != ["piscine"] or not (drive and DRIVES[drive.kind].air),
        "a piscine mech cannot have flight propulsion",
    )


def _give_forms(yard: Yard) -> None:
    blueprint, sheet, options = yard.blueprint, yard.sheet, yard.blueprint.transformation
    sheet.forms, sheet.form = forms_among(yard, ()), member(Form, blueprint.forms[0])
    sheet.transforms_freely, sheet.has_variable_wings = options.efficient, options.variable_wings
    for form in blueprint.forms:
        _check_form(yard, form)
    has_hands = bool(yard.grips) or any("manipulator" in weapon.tags for weapon in blueprint.weapons.values())
    require("humanoid" in blueprint.forms or not has_hands, "only a mech with a humanoid form can have manipulators")


def _stow_modules(yard: Yard) -> None:
    options = yard.blueprint.transformation
    forms_among(yard, [*options.stows, *options.concealed])
    for form, modules in options.stows.items():
        require(yard.core not in modules, "the core cannot be stowed")
        yard.sheet.stowed[member(Form, form)] = bits_of(map(yard.place_of, modules))
    yard.notes += ["divisible limbs are paid for, but not played"] * options.divisible_limbs
    yard.notes += ["concealment is paid for, but every mech is known for one"] * bool(options.concealed)


def build_frame(yard: Yard) -> None:
    blueprint, sheet = yard.blueprint, yard.sheet
    sheet.location_count, sheet.core, sheet.turret = len(yard.names), yard.place_of(yard.core), NONE
    sheet.locomotion, sheet.size = member(Locomotion, blueprint.locomotion), member(Size, blueprint.scale)
    for name in blueprint.modules:
        with yard.blaming("modules", name):
            _build_module(yard, name)
    if blueprint.running_gear:
        with yard.blaming("running_gear"):
            _fit_running_gear(yard, blueprint.running_gear)
    with yard.blaming("transformation"):
        _stow_modules(yard)
    with yard.blaming("modules"):
        _check_wings(yard)
        for form in blueprint.forms:
            _check_bearing(yard, form)
    with yard.blaming("forms"):
        _give_forms(yard)
    if blueprint.turret is not None:
        with yard.blaming("turret"):
            require("tank" in blueprint.forms, "only a tank has a turret")
            sheet.turret = yard.place_of(blueprint.turret)


def draw_up_hit_table(yard: Yard) -> None:
    """Each location has its share of the Spaces, to the nearest per cent and at least 1. The core has what is left."""
    total = sum(yard.spaces.values()) or 1
    chances = {
        name: max((200 * yard.spaces[name] + total) // (2 * total), 1) for name in yard.names if name != yard.core
    }
    while sum(chances.values()) >= 100:
        chances[max(chances, key=chances.__getitem__)] -= 1
    chances[yard.core] = 100 - sum(chances.values())
    for location, last in zip(
        yard.sheet.locations, itertools.accumulate(chances[name] for name in yard.names), strict=False
    ):
        location.last_roll = last
