"""The systems beside a mech's weapons: defences, sensors, electronics, its cockpit and its propulsion."""

import math
from collections.abc import Callable
from typing import Any

from mechgym.core.bits import bits_of
from mechgym.core.names import member
from mechgym.core.untitled_mech.construction.blueprint import (
    AddOnsSpec,
    BarrierSpec,
    ElectronicsSpec,
    PropulsionSpec,
    ReservoirSpec,
    SensorsSpec,
    ShieldSpec,
)
from mechgym.core.untitled_mech.construction.frames import forms_served, plate
from mechgym.core.untitled_mech.construction.parts import Placed
from mechgym.core.untitled_mech.construction.prices import (
    bare_reservoir_cost,
    barrier_cost,
    electronics_costs,
    reservoir_cost,
    shield_cost,
    tenths,
    weapon_cost,
)
from mechgym.core.untitled_mech.construction.tables import (
    AQUATIC_PROTECTION,
    CHARGES,
    CREW_COSTS,
    DRIVES,
    EJECTION_SYSTEMS,
    SENSOR_SP,
    level_of,
)
from mechgym.core.untitled_mech.construction.yard import HEAVIEST_LOAD, RADAR, Yard, require
from mechgym.core.untitled_mech.space import FRONT
from mechgym.core.untitled_mech.terms import TRUE_FLIGHT, UNLIMITED, Ejection, Hazard, Jamming, Limb, System, Ward

_HEXES_A_KM = 20
_BASE_FUEL, _EXTRA_FUEL = 1000, 500  # km
_SUBUNIT_COST = 5
_MOST_GROUND_EFFECT = 20
_EMPTY_RESERVOIR = 10  # the base power that one with none counts as having, for its maximum


def fit_shield(yard: Yard, spec: ShieldSpec) -> None:
    """Once the mech has its manipulators, and before they take up any weapon."""
    shield, arm = yard.sheet.shield, yard.place_of(spec.arm)
    most = yard.sheet.locations[arm].base
    require(yard.limbs[spec.arm] is Limb.ARM, "a shield is held or mounted on an arm")
    require(1 <= spec.armor.dr <= most, f"a shield on this arm has from 1 to {most} DR, its base Spaces")
    require(not spec.armor.monocoque, "a shield cannot be monocoque")
    require(
        len(spec.protects) == spec.bonus,
        f"a shield `protects` as many modules as its bonus, which is {spec.bonus}",
    )
    if spec.handheld:
        require(yard.grips.pop(spec.arm, 0), "a handheld shield needs a hand of its own")
    else:
        yard.take_room("the shield", [spec.arm], 1, False, yard.room)
    plate(shield.armor, spec.armor)
    shield.bonus, shield.arm, shield.protects = spec.bonus, arm, bits_of(map(yard.place_of, spec.protects))
    shield.arc = FRONT | 1 << (4 if "left" in spec.arm.lower() else 2)
    yard.charge("shield", shield_cost(spec))
    yard.fit(System.SHIELD, [arm])
    yard.sheet.half_tons += spec.armor.dr


def _fit_barrier(yard: Yard, spec: BarrierSpec) -> None:
    barrier, tags, reservoir, cost = yard.sheet.barrier, set(spec.tags), yard.blueprint.reservoir, barrier_cost(spec)
    require(not (spec.turns and "surge" in tags), "an expendable barrier cannot surge")
    require(not {"energy_only", "matter_only"} <= tags, "a barrier cannot be both energy only and matter only")
    require(not {"melee_only", "ranged_only"} <= tags, "a barrier cannot be both melee only and ranged only")
    require(
        "absorbing" not in tags or (reservoir and reservoir.maximum > 100),
        "an absorbing barrier needs a reservoir with a maximum above 100",
    )
    barrier.value, barrier.reset, barrier.turns = spec.value, spec.reset, spec.turns or UNLIMITED
    barrier.wards, barrier.is_emulated, barrier.is_on = bits_of(member(Ward, tag) for tag in tags), spec.emulated, True
    if spec.emulated:
        require(not (spec.places or spec.compact), "an emulated barrier lies in its reservoir, and takes no Spaces")
        require(
            reservoir and tenths(cost) <= 10 * reservoir.power,
            f"an emulated barrier needs a reservoir with a base power of its cost, {cost:.1f}",
        )
    else:
        yard.install("barrier", System.BARRIER, spec, cost, cost)


def _fit_reservoir(yard: Yard, spec: ReservoirSpec) -> None:
    barrier = yard.blueprint.barrier
    costs = [weapon_cost(weapon) for weapon in yard.blueprint.weapons.values() if weapon.mount == "emulated"]
    costs += [barrier_cost(barrier)] if barrier and barrier.emulated else []
    require(costs, "a reservoir needs a profile: a weapon with `mount: emulated`, or an emulated barrier")
    require(
        len(costs) <= (spec.portfolio or len(costs)),
        f"a portfolio of {spec.portfolio} cannot hold {len(costs)} profiles",
    )
    require(
        not spec.power or tenths(min(costs)) <= 10 * spec.power,
        "one profile at least must cost no more than the base power",
    )
    require(spec.power or spec.maximum > 100, "a reservoir with no base power needs a maximum above 100")
    cost, sp = reservoir_cost(spec, spec.portfolio or len(costs)), math.ceil(tenths(bare_reservoir_cost(spec)) / 100)
    yard.install("reservoir", System.RESERVOIR, spec, cost, cost, sp)
    yard.sheet.energy_room = (spec.power or _EMPTY_RESERVOIR) * spec.maximum // 100 - spec.power
    if yard.sheet.energy_room and not (barrier and "absorbing" in barrier.tags):
        yard.notes.append("its reservoir never passes its base power, since it has no absorbing barrier")


def _fit_arrays(yard: Yard, spec: SensorsSpec, cost: int, sp: int) -> None:
    require(sp >= 2, "only sensors with 2 SP or more can be arrays")
    require(
        (len(spec.arrays), sum(spec.arrays.values())) == (sp, cost),
        f"these arrays take {cost} Spaces in all, in {sp} locations",
    )
    yard.charge("sensors", cost)
    for module, spaces in spec.arrays.items():
        array = yard.install("a sensor array", System.SENSORS, Placed.model_validate({"in": module}), 0, spaces, 1)
        array.share = 10 * spaces


def _fit_sensors(yard: Yard, given: SensorsSpec) -> None:
    """They lie in a head, if there is one and no other place is given."""
    spec = given if given.places else given.model_copy(update={"places": yard.named(Limb.HEAD)[:1]})
    sheet, level = yard.sheet, level_of(spec.size)
    places = [yard.place_of(module) for module in spec.places or [yard.core]]
    sheet.sensors, sheet.asp, sheet.has_arrays = level, spec.asp, bool(spec.arrays)
    if spec.arrays:
        _fit_arrays(yard, spec, 2 * (level - 1), SENSOR_SP[level - 1])
    else:
        yard.install("sensors", System.SENSORS, spec, 2 * (level - 1), 1, SENSOR_SP[level - 1])
    if spec.asp:
        yard.install("advanced sensor package", System.ASP, spec, 2 * spec.asp, 2)
    if spec.radio_analyzer:
        yard.install("radio analyzer", System.RADIO_ANALYZER, spec, 5, 1)
    if spec.target_analyzer:
        yard.install("target analyzer", System.OTHER, spec, 5, 1)
        yard.notes.append("its target analyzer is paid for, but every sheet is open to both sides")
    if spec.radar:
        yard.charge(RADAR, 10)
        yard.fit(System.RADAR, [places[0], yard.expose(RADAR, places[0], 5, 4)], 4)


def _fit_electronics(yard: Yard, spec: ElectronicsSpec) -> None:
    costs, electronics = electronics_costs(spec), yard.sheet.electronics
    require(costs[0], "electronic warfare needs a rating in sensor, ordnance or barrier jamming, or in eccm")
    yard.install("electronic warfare", System.ELECTRONICS, spec, sum(costs), costs[0])
    electronics.radius, electronics.beam, electronics.is_variable = spec.radius, spec.beam, spec.variable
    for kind in Jamming:
        electronics.ratings[kind] = getattr(spec, kind.name.lower())


def fit_cockpit(yard: Yard, subunit_spaces: int) -> None:
    spec, sheet = yard.blueprint.cockpit, yard.sheet
    require(len(spec.places) <= 1, "a cockpit cannot be split")
    require(not (spec.cramped and (spec.passengers or spec.crew)), "a cramped cockpit has no room for anyone else")
    require(not (subunit_spaces and spec.compact), "a subunit must fit whole in one module")
    cost, spaces = EJECTION_SYSTEMS[spec.ejection]
    cost += spec.passengers + _SUBUNIT_COST * bool(subunit_spaces)
    points = cost + sum(CREW_COSTS[one.action] for one in spec.crew) + 0.1 * spec.armor - 0.5 * spec.cramped
    room = (subunit_spaces or 1) + spaces + spec.passengers + len(spec.crew) - 0.5 * spec.cramped
    yard.install("the subunit" if subunit_spaces else "cockpit", System.COCKPIT, spec, points, room)
    sheet.cockpit = yard.place_of((spec.places or [yard.core])[0])
    sheet.is_cramped, sheet.cockpit_armor, sheet.ejection = spec.cramped, spec.armor, member(Ejection, spec.ejection)


def _fit_add_ons(yard: Yard, spec: AddOnsSpec) -> None:
    """Nightlights serve a mech with an infrared mode, which any ASP has."""
    sheet = yard.sheet
    require(
        spec.cargo or spec.damage_control or not (spec.places or spec.compact),
        "of the add-ons, only cargo and damage control take Spaces",
    )
    if spec.nightlights and not sheet.asp:
        yard.notes.append("its nightlights do nothing, since it has no advanced sensor package to see them with")
    if spec.cargo:
        yard.install("cargo container", System.OTHER, spec, spec.cargo, spec.cargo)
    if spec.damage_control:
        yard.install("damage control", System.DAMAGE_CONTROL, spec, 0.5 * spec.damage_control, 1)
    yard.charge("lights and decoration", 0.2 * (spec.decoration + spec.spotlights) + 0.5 * spec.nightlights)
    sheet.damage_control, sheet.has_drop_package = spec.damage_control, spec.drop_package
    sheet.spotlights = spec.spotlights + spec.nightlights * (sheet.asp > 0)


def _fit_extra_fuel(yard: Yard, tanks: int) -> None:
    """It lies in a pod, if there is one. Each tank weighs a twentieth as much as the mech."""
    load = 100 * tanks * math.ceil(yard.sheet.half_tons / 20)
    require(load <= HEAVIEST_LOAD, f"the limit for extra fuel is {HEAVIEST_LOAD // 100} LP, not {load // 100}")
    pod = Placed.model_validate({"in": yard.named(Limb.POD)[:1]})
    yard.install("extra fuel", System.OTHER, pod, tanks, 2 * tanks).load = load


def _fit_propulsion(yard: Yard, spec: PropulsionSpec) -> None:
    """Its cost goes by the mech's final weight, with its fuel."""
    sheet, drive, is_exotic = yard.sheet, DRIVES[spec.kind], spec.kind.endswith("exotic")
    is_ground_effect = spec.kind.endswith("ges")
    tanks, odd = divmod(max(spec.fuel - _BASE_FUEL, 0), _EXTRA_FUEL)
    require(not odd, f"fuel past {_BASE_FUEL} km is bought in loads of {_EXTRA_FUEL} km")
    require(not is_exotic or spec.fuel == _BASE_FUEL, "exotic propulsion takes no fuel")
    require(
        spec.ma <= _MOST_GROUND_EFFECT or not is_ground_effect,
        f"a ground effect system has at most {_MOST_GROUND_EFFECT} MA",
    )
    sheet.half_tons += 0 if is_exotic else sheet.half_tons * min(spec.fuel, _BASE_FUEL) // 10_000
    cost = drive.cost * spec.ma * sheet.half_tons / 2
    yard.charge("propulsion", cost)
    for place, share in yard.stow("propulsion", spec, cost).items():
        yard.fit(System.PROPULSION, [place]).share = share
    if tanks:
        _fit_extra_fuel(yard, tanks)
    propulsion = sheet.propulsion
    propulsion.air = spec.ma if drive.flies else min(int(spec.ma * drive.air), TRUE_FLIGHT - 1)
    propulsion.water, propulsion.forms = int(spec.ma * drive.water), forms_served(yard, spec.only_in)
    propulsion.is_ground_effect, propulsion.fuel = is_ground_effect, UNLIMITED if is_exotic else _HEXES_A_KM * spec.fuel
    propulsion.works_in_space = is_exotic or (spec.kind.endswith("thrusters") and "space" in yard.blueprint.protection)


def fit_systems(yard: Yard) -> None:
    fitters: dict[str, Callable[[Yard, Any], None]] = {
        "sensors": _fit_sensors,
        "reservoir": _fit_reservoir,
        "barrier": _fit_barrier,
        "electronics": _fit_electronics,
        "add_ons": _fit_add_ons,
    }
    for key, fit in fitters.items():
        if spec := getattr(yard.blueprint, key):
            with yard.blaming(key):
                fit(yard, spec)


def fit_drive(yard: Yard) -> None:
    """Last, since it all goes by weight."""
    blueprint, sheet = yard.blueprint, yard.sheet
    powerplant, protections = blueprint.powerplant, [*blueprint.protection, *AQUATIC_PROTECTION * blueprint.is_aquatic]
    sheet.charge, sheet.is_hot = CHARGES[powerplant.charge][0], powerplant.hot
    sheet.is_bioenergetic = powerplant.source == "bioenergy"
    sheet.protections = bits_of(member(Hazard, name) for name in protections)
    sheet.half_tons += sheet.half_tons // 10 * (powerplant.source == "combustion")
    if blueprint.propulsion:
        with yard.blaming("propulsion"):
            _fit_propulsion(yard, blueprint.propulsion)
    yard.charge("drop package", math.ceil(sheet.half_tons / 20) * sheet.has_drop_package)
