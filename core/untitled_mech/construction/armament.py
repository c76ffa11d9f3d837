"""Check each weapon against the book's rules, find it room, and write it on the sheet."""

import math
from collections.abc import Iterable

from mechgym.core.bits import bits_of
from mechgym.core.errors import InputError
from mechgym.core.hexes import NO_HEX
from mechgym.core.names import member
from mechgym.core.untitled_mech.construction.outfit import fit_shield
from mechgym.core.untitled_mech.construction.parts import ClipSpec, WeaponSpec
from mechgym.core.untitled_mech.construction.prices import (
    USUAL_HANDLING,
    battery_cost,
    combat_range_of,
    shot_cost,
    tenths,
    weapon_cost,
    weapon_spaces,
)
from mechgym.core.untitled_mech.construction.tables import SALVOS
from mechgym.core.untitled_mech.construction.yard import HEAVIEST_LOAD, Yard, require
from mechgym.core.untitled_mech.sheet import Weapon
from mechgym.core.untitled_mech.terms import GRAPPLE, NONE, RAM, STRIKE, UNLIMITED, Family, Limb, Spread, System, Tag

_DEAREST_WEAPON = 10_000
_BARE_ATTACK = WeaponSpec(family="melee", damage=1)
_SPREADS = {None: Spread.NONE, "hex": Spread.HEX, 60: Spread.SIXTY, 180: Spread.FRONT}
_GRASPING_TAGS = {"entangling", "manipulator"}  # the second is the first, improved
_CLOUD_TAGS = {"flare", "anti_beam", "obscuring"}


def _check_melee(weapon: WeaponSpec, tags: set[str]) -> None:
    require(tags & _GRASPING_TAGS or not weapon.reach, "only an entangling weapon or a manipulator has a longer reach")
    require(weapon.damage >= (weapon.reach or 1), "each hex of reach costs 1 damage, and at least 1 must be left")
    require("defensive" not in tags or weapon.accuracy in (1, 2), "a defensive weapon must have accuracy +1 or +2")
    require(
        "thrown" not in tags or (weapon.rate or 1) == 1, "a thrown weapon has rate 1: a returning one may have more"
    )
    require(not tags & {"thrown", "returning"} or weapon.mount == "handheld", "only a handheld weapon can be thrown")
    require(
        "manipulator" not in tags or (weapon.mount == "internal" and len(weapon.places) <= 1),
        "a manipulator is mounted inside one module",
    )
    require("rechargeable" not in tags or weapon.turns, "only an expendable weapon, with `turns`, is rechargeable")
    if weapon.mount == "emulated":
        require(
            {"energy", "projected"} <= tags and not weapon.turns,
            "a reservoir's melee weapon is energy, projected and not expendable",
        )


def _check_beam(weapon: WeaponSpec, tags: set[str], source: str) -> None:
    has_battery = "battery_powered" in tags
    require(not has_battery or weapon.shots, "a battery-powered beam needs a finite number of `shots`, above 0")
    require(has_battery or not weapon.batteries, "only a battery-powered beam takes batteries")
    require(
        has_battery or weapon.shots is None or (weapon.rate or 1) == 1,
        "a beam with finite shots has rate 1, unless it is battery-powered",
    )
    require(weapon.shots is None or not weapon.charge, "no weapon has both a charge time and finite shots")
    require(
        has_battery or source != "combustion", "a combustion powerplant can only drive beams that are battery-powered"
    )
    require(
        has_battery or weapon.mount != "emulated" or weapon.shots is None, "a reservoir's beam cannot have finite shots"
    )


def _check_ordnance(weapon: WeaponSpec, tags: set[str]) -> None:
    least = SALVOS[weapon.salvo or 1][0]
    require((weapon.count or 1) >= least, f"a salvo of 1/{weapon.salvo} needs a pack of at least {least}")
    require(
        weapon.area is not None or not tags & _CLOUD_TAGS, "flare, anti-beam and obscuring ordnance needs an `area`"
    )
    require(len(tags & {"mine", "bomb"}) < 2, "ordnance is either a mine or a bomb")
    require(not (tags & {"mine", "bomb"} and weapon.range), "mines and bombs have range 0")
    require("mine" not in tags or not (weapon.accuracy or weapon.smart), "mines have accuracy +0, and are not smart")
    require(weapon.mount != "emulated", "a reservoir cannot emulate ordnance")


def _check_clips(weapon: WeaponSpec) -> None:
    clips = weapon.clips or ()
    if weapon.mount == "emulated":
        require(len(clips) <= 1, "an emulated weapon has one kind of shot")
    else:
        require(clips and all(clip.shots for clip in clips), "a projectile weapon needs `clips`, each with its `shots`")


def _check_mount(yard: Yard, weapon: WeaponSpec) -> None:
    is_inside = weapon.mount in ("internal", "emulated")
    require(is_inside or yard.blueprint.forms != ["beast"], "a beast cannot use external weapons")
    require(weapon.mount != "external" or len(weapon.places) <= 1, "an external weapon is mounted on one module")
    require(weapon.mount != "external" or not weapon.compact, "an external weapon takes no Spaces, so none are saved")
    if weapon.mount == "emulated":
        require(not (weapon.places or weapon.compact), "an emulated weapon lies in its reservoir, and takes no Spaces")
        is_stocked = weapon.batteries or any(clip.shots or clip.place or clip.external for clip in weapon.clips or ())
        require(not is_stocked, "a reservoir makes each shot as it is fired, so it stores no `shots` or `batteries`")


def _check_weapon(yard: Yard, weapon: WeaponSpec) -> None:
    tags, blueprint = set(weapon.tags), yard.blueprint
    require("scoped" not in tags or weapon.accuracy >= 1, "a scoped weapon must have accuracy +1 or more")
    require(
        not weapon.handling or (weapon.rate or weapon.count or 1) > 1,
        "handling cannot be bought for a weapon with rate 1",
    )
    require(
        "dedicated" not in tags or tags & {"anti_ordnance", "anti_personnel"},
        "a dedicated weapon is anti-ordnance or anti-personnel",
    )
    require(weapon.range != 0 or tags & {"mine", "bomb"}, "only mines and bombs have range 0")
    _check_mount(yard, weapon)
    match weapon.family:
        case "melee":
            _check_melee(weapon, tags)
        case "beam":
            _check_beam(weapon, tags, blueprint.powerplant.source)
        case "ordnance":
            _check_ordnance(weapon, tags)
        case _:
            _check_clips(weapon)


def _tags_of(weapon: WeaponSpec) -> int:
    names = set(weapon.tags) | ({"anti_ordnance", "anti_personnel"} if "all_purpose" in weapon.tags else set())
    names |= {"energy"} if weapon.family == "beam" else set()
    names |= {"draining"} if weapon.shots == 0 else set()
    return bits_of(member(Tag, name) for name in names - {"all_purpose"})


def _write_profile(record: Weapon, weapon: WeaponSpec) -> None:
    record.family, record.accuracy = member(Family, weapon.family), weapon.accuracy
    record.damage, record.range = weapon.damage - (weapon.reach or 1) + 1, weapon.reach or combat_range_of(weapon)
    record.rate = weapon.rate or (weapon.count or 1) // (weapon.salvo or 1)
    record.handling, record.charge = weapon.handling or USUAL_HANDLING[weapon.family], weapon.charge or 0
    record.spread, record.smart, record.feeds = _SPREADS[weapon.wide_angle], weapon.smart or 0, weapon.feeds or 1
    record.arc = bits_of((weapon.hexside + side) % 6 for side in (-1, 0, 1))
    record.held_at, record.draw, record.lies_at, record.fed = NONE, NONE, NO_HEX, 1
    for clip in record.clips:
        clip.tags, clip.scattershot, clip.place = _tags_of(weapon), 1, NONE
        clip.area = NONE if weapon.area is None else weapon.area
    finite = (weapon.count or 1) if weapon.family == "ordnance" else weapon.turns or (weapon.shots or 0) * record.rate
    record.clips[0].shots = record.clips[0].full_shots = finite or UNLIMITED


def _load_clips(yard: Yard, name: str, record: Weapon, weapon: WeaponSpec) -> float:
    """Returns the Spaces that what is loaded adds to the weapon."""
    loaded, bulk = 0.0, weapon_cost(weapon) / 100
    for number, (clip, spec) in enumerate(zip(record.clips, weapon.clips or (), strict=False)):
        clip.tags |= bits_of(member(Tag, tag) for tag in spec.tags)
        clip.area, clip.scattershot = NONE if spec.area is None else spec.area, spec.scattershot
        if spec.shots is None:
            continue
        clip.shots, clip.full_shots, clip.load = spec.shots, spec.shots, math.ceil(round(100 * bulk, 6))
        yard.charge(f"ammunition for the {name}", spec.shots * shot_cost(weapon, spec))
        if number < record.feeds:
            require(not (spec.place or spec.external), "a clip that starts loaded lies in its weapon")
            record.fed, loaded = record.fed | 1 << number, loaded + spec.shots * bulk
            continue
        clip.place, clip.is_external = yard.place_of(spec.place or yard.core), spec.external
        yard.take_room(
            "a spare clip", [spec.place or yard.core], spec.shots * bulk * (not spec.external), False, yard.room
        )
    return loaded


def _load_batteries(yard: Yard, name: str, record: Weapon, weapon: WeaponSpec) -> float:
    """Spares lie in the core. Returns the Spaces of the one that is loaded."""
    if "battery_powered" not in weapon.tags or weapon.mount == "emulated":
        return 0
    for number in range(1, weapon.batteries or 1):
        spare = record.clips[number]
        spare.shots, spare.full_shots, spare.place = record.clips[0].shots, record.clips[0].shots, yard.sheet.core
        yard.take_room("a spare battery", [yard.core], battery_cost(weapon), False, yard.room)
    yard.charge(f"batteries for the {name}", battery_cost(weapon) * (weapon.batteries or 1))
    return battery_cost(weapon)


def _conversion_cost(record: Weapon, weapon: WeaponSpec) -> float:
    """Of what a matter converter makes for one use of the weapon."""
    if weapon.family == "projectile":
        return record.rate * shot_cost(weapon, (weapon.clips or [ClipSpec()])[0])
    return battery_cost(weapon) / (weapon.shots or 1) if "battery_powered" in weapon.tags else 0.0


def _emulate(yard: Yard, record: Weapon, weapon: WeaponSpec) -> None:
    reservoir = yard.blueprint.reservoir
    if reservoir is None:
        raise InputError("an emulated weapon needs a `reservoir`")
    record.fitting = next(
        index for index, fitting in enumerate(yard.sheet.fittings) if fitting.system == System.RESERVOIR
    )
    record.place = yard.place_of((reservoir.places or [yard.core])[0])
    shots = _conversion_cost(record, weapon)
    require(
        reservoir.matter_converter or not shots, "a reservoir needs a matter converter to make ammunition or batteries"
    )
    needed = max(math.ceil(tenths(weapon_cost(weapon)) / 10), reservoir.power) + math.ceil(tenths(shots) / 10)
    most = reservoir.power + yard.sheet.energy_room
    require(needed <= most, f"it needs {needed} power, and the reservoir holds {most}")
    record.draw, record.clips[0].shots, record.clips[0].full_shots = needed - reservoir.power, UNLIMITED, UNLIMITED


def _put_in_hand(yard: Yard, name: str, record: Weapon, weapon: WeaponSpec, spaces: float) -> float:
    """Returns its Spaces, which are fewer if it had to be made compact."""
    require(
        weapon.places and set(weapon.places) <= yard.grips.keys(),
        "a handheld weapon must be `in` modules that have a free hand",
    )
    taken = yard.take_room(name, weapon.places, spaces, weapon.compact, yard.grips)
    if len(weapon.places) == 1:
        record.arc |= 1 << (weapon.hexside + (-2 if "left" in weapon.places[0].lower() else 2)) % 6
    if {"thrown", "returning", "bomb"} & set(weapon.tags):
        record.throw = yard.sheet.locations[record.place].throw
        require(record.throw, "only an arm can throw")
    record.is_handheld = True
    return sum(taken) / 10


def _weigh_ordnance(record: Weapon, weapon: WeaponSpec) -> None:
    """Each piece weighs a point of LP for each CP, as ammunition does."""
    load = math.ceil(round(100 * weapon_cost(weapon) / (weapon.count or 1), 6))
    require(load <= HEAVIEST_LOAD, f"the limit for one piece of ordnance is {HEAVIEST_LOAD // 100} CP")
    record.clips[0].load = load


def _mount(yard: Yard, name: str, record: Weapon, weapon: WeaponSpec, spaces: float) -> None:
    modules = weapon.places or [yard.core]
    places = [yard.place_of(module) for module in modules]
    is_pack = weapon.family == "ordnance"
    sp = 0 if is_pack else 1 if "fragile" in weapon.tags else record.damage
    record.place, record.fitting = places[0], yard.sheet.fitting_count
    is_in_pod = any(yard.limbs[module] is Limb.POD for module in modules)
    require(weapon.family != "melee" or not is_in_pod, "a melee weapon cannot be mounted in a pod")
    yard.charge(name, weapon_cost(weapon))
    if weapon.mount == "internal":
        yard.stow(name, weapon, spaces)
    else:
        if weapon.mount == "handheld":
            spaces = _put_in_hand(yard, name, record, weapon, spaces)
        record.held_at = yard.expose(name, places[0], spaces, max(sp, 1))
        places.append(record.held_at)
    yard.fit(System.WEAPON, places, sp)
    if is_pack:
        _weigh_ordnance(record, weapon)
    if "manipulator" in weapon.tags:
        yard.grips[modules[0]] = 10 * yard.sheet.locations[places[0]].base
    if "rechargeable" in weapon.tags:
        yard.take_room("its charger", [yard.core], weapon_cost(weapon) / 2, False, yard.room)


def _add_weapon(yard: Yard, name: str, record: Weapon, weapon: WeaponSpec) -> None:
    _check_weapon(yard, weapon)
    require(
        weapon_cost(weapon) / (weapon.count or 1) <= _DEAREST_WEAPON,
        f"the limit for one weapon is {_DEAREST_WEAPON:,} CP",
    )
    _write_profile(record, weapon)
    loaded = _load_clips(yard, name, record, weapon) + _load_batteries(yard, name, record, weapon)
    if weapon.mount == "emulated":
        _emulate(yard, record, weapon)
    else:
        _mount(yard, name, record, weapon, weapon_spaces(weapon) + loaded)
    bearer = yard.sheet.locations[record.place]
    if weapon.family == "melee" and (bearer.limb != Limb.TAIL or _GRASPING_TAGS & set(weapon.tags)):
        record.bonus = bearer.bonus


def _link(yard: Yard, index: int, weapon: WeaponSpec) -> None:
    group = {
        number: other
        for number, other in enumerate(yard.blueprint.weapons.values())
        if weapon.link and other.link == weapon.link
    }
    require(len(group) != 1, f"no other weapon has the link {weapon.link!r}")
    require(
        all(other.profile == weapon.profile for other in group.values()), "linked weapons must have the same profile"
    )
    require(
        not group or not (weapon.mount == "emulated" or "thrown" in weapon.tags),
        "an emulated or thrown weapon cannot be linked",
    )
    yard.sheet.weapons[index].link = bits_of([index, *group])


def _add_weapons(yard: Yard, names: Iterable[str]) -> None:
    """Those that can give way come last, so that the order in a file decides nothing."""
    weapons = yard.blueprint.weapons

    def leeway(name: str) -> tuple[bool, int, float, str]:
        weapon = weapons[name]
        return weapon.compact, max(len(weapon.places), 1), weapon_spaces(weapon), name

    for name in sorted(names, key=leeway):
        index = list(weapons).index(name)
        with yard.blaming("weapons", name):
            _add_weapon(yard, name, yard.sheet.weapons[index], weapons[name])
            _link(yard, index, weapons[name])


def arm(yard: Yard) -> None:
    """Manipulators come first, since they may hold the shield and the other weapons."""
    weapons, sheet = yard.blueprint.weapons, yard.sheet
    sheet.weapon_count = len(weapons)
    manipulators = {name for name, weapon in weapons.items() if "manipulator" in weapon.tags}
    _add_weapons(yard, manipulators)
    if yard.blueprint.shield:
        with yard.blaming("shield"):
            fit_shield(yard, yard.blueprint.shield)
    _add_weapons(yard, weapons.keys() - manipulators)
    for index in (STRIKE, RAM, GRAPPLE):
        _write_profile(sheet.weapons[index], _BARE_ATTACK)
        sheet.weapons[index].place, sheet.weapons[index].link = sheet.core, 1 << index
