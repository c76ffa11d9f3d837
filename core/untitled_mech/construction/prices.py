"""What things cost. The book has lost most of its weapon tables: each figure that is marked `ours` fills a gap."""

import math
from collections.abc import Iterator

from mechgym.core.names import member, names_of
from mechgym.core.untitled_mech.construction.blueprint import (
    BarrierSpec,
    Blueprint,
    ElectronicsSpec,
    ReservoirSpec,
    ShieldSpec,
)
from mechgym.core.untitled_mech.construction.parts import ArmorSpec, ClipSpec, WeaponSpec
from mechgym.core.untitled_mech.construction.tables import (
    AMMUNITION_COSTS,
    AQUATIC_PROTECTION,
    CHARGES,
    CONCEALMENT,
    CONDITIONAL_MOVEMENT,
    CONTROLS,
    FORM_COSTS,
    FORM_OPTIONS,
    GRADES,
    HOT_AT_STANDARD_CHARGE,
    LOCOMOTION_COSTS,
    SALVOS,
    SOURCES,
    WARD_COSTS,
    WEAPON_COSTS,
)
from mechgym.core.untitled_mech.terms import Family, Form, Jamming, Locomotion

USUAL_RANGES = {"melee": 1, "projectile": 4, "beam": 5, "ordnance": 4}  # ours
USUAL_HANDLING = {"melee": 1, "projectile": 2, "beam": 1, "ordnance": 2}
SPACE_SAVED, SPLIT, PROTECTION = 0.5, 1.0, 0.05  # ours

_TAG_COSTS = {
    "entangling": 1.25,
    "manipulator": 1.5,
    "defensive": 1.2,
    "thrown": 1.2,
    "returning": 1.5,
    "destroyer": 1.5,
    "projected": 1.5,
    "rechargeable": 1.1,
    "battery_powered": 0.9,
    "mega_beam": 10.0,
    "fuse": 1.1,
    "flare": 0.5,
    "anti_beam": 0.5,
    "obscuring": 0.5,
    # Ours, from here on.
    "armor_piercing": 2.0,
    "disruptor": 1.5,
    "anti_ordnance": 1.5,
    "anti_personnel": 1.5,
    "all_purpose": 2.0,
    "dedicated": 0.5,
    "heavy": 0.75,
    "scoped": 0.9,
}
_WIDE_ANGLES = {None: 1.0, "hex": 2.0, 60: 3.0, 180: 5.0}  # ours
_DRAINING = 0.33  # ours
_BOTH_CLOUDS = 4.0  # brings two multipliers of 0.5 to the book's 1.0


def tenths(points: float) -> int:
    """Costs round up to a tenth."""
    return math.ceil(round(10 * points, 6))


def armor_cost(armor: ArmorSpec) -> float:
    balance = (armor.energy + armor.physical) / 100
    optimization = 1 + (2 * balance if balance > 0 else balance / 2)
    return armor.dr * GRADES[armor.grade].cost * (1 + 0.2 * armor.hardened) * optimization


def base_weapon_cost(family: str, damage: int) -> float:
    """To the nearest half point, which gives every cost in the book's examples. Ordnance is too cheap for that."""
    exact: float = WEAPON_COSTS[member(Family, family)] * damage ** (19 / 16)
    return exact if family == "ordnance" else round(2 * exact) / 2


def combat_range_of(weapon: WeaponSpec) -> int:
    if {"mine", "bomb"} & set(weapon.tags):
        return 0
    return USUAL_RANGES[weapon.family] if weapon.range is None else weapon.range


def limited_uses(uses: int | None) -> float:
    """Ours: of an expendable weapon or barrier, or of a beam with finite shots."""
    return 1.0 if uses is None else 0.5 + 0.04 * uses


def area_cost(radius: int | None) -> float:
    """Ours."""
    return 1.0 if radius is None else 3.0 + radius


def _scaled_costs(weapon: WeaponSpec) -> Iterator[float]:
    """Ours, but for the salvo."""
    yield 1 + 0.15 * weapon.accuracy
    yield 1 + 0.1 * (combat_range_of(weapon) - USUAL_RANGES[weapon.family])
    yield 1 + 0.5 * ((weapon.rate or 1) - 1)
    yield 1 - 0.15 * ((weapon.handling or USUAL_HANDLING[weapon.family]) - USUAL_HANDLING[weapon.family])
    yield _DRAINING if weapon.shots == 0 else limited_uses(weapon.shots or weapon.turns)
    yield 0.8 - 0.1 * weapon.charge if weapon.charge else 1.0
    yield _WIDE_ANGLES[weapon.wide_angle]
    yield 1 + 0.2 * ((weapon.feeds or 1) - 1)
    yield area_cost(weapon.area)
    yield 1 + 0.5 * (weapon.smart or 0)
    yield SALVOS[weapon.salvo or 1][1]


def weapon_cost(weapon: WeaponSpec) -> float:
    """Without ammunition or batteries. For ordnance, of the whole pack."""
    multiplier = math.prod(_scaled_costs(weapon)) * math.prod(_TAG_COSTS.get(tag, 1.0) for tag in weapon.tags)
    multiplier *= _BOTH_CLOUDS if {"anti_beam", "obscuring"} <= set(weapon.tags) else 1.0
    return base_weapon_cost(weapon.family, weapon.damage) * multiplier * (weapon.count or 1)


def weapon_spaces(weapon: WeaponSpec) -> float:
    return weapon_cost(weapon) / (2 * _TAG_COSTS["projected"] if "projected" in weapon.tags else 1)


def shot_cost(weapon: WeaponSpec, clip: ClipSpec) -> float:
    """What scattershot adds is ours."""
    multiplier = (
        math.prod(AMMUNITION_COSTS[tag] for tag in clip.tags) * area_cost(clip.area) * (1 + clip.scattershot) / 2
    )
    return weapon_cost(weapon) / 100 * multiplier


def battery_cost(weapon: WeaponSpec) -> int:
    return max(tenths(weapon_cost(weapon)) // 100, 1)


def shield_cost(shield: ShieldSpec) -> float:
    """What its defence bonus adds is ours."""
    return armor_cost(shield.armor) * (1 + 0.25 * shield.bonus)


def barrier_cost(barrier: BarrierSpec) -> float:
    """Ours, but for its tags."""
    base = 4 * barrier.value * (1.1 - 0.1 * barrier.reset)
    return base * limited_uses(barrier.turns) * math.prod(WARD_COSTS[tag] for tag in barrier.tags)


def bare_reservoir_cost(reservoir: ReservoirSpec) -> float:
    """Before its portfolio and any converter, which add no SP."""
    return (2 * reservoir.power or 5) * (1 + (reservoir.maximum / 100 - 1) ** 2 / 10)


def reservoir_cost(reservoir: ReservoirSpec, profiles: int) -> float:
    """The formula for a portfolio gives the book's table when it is rounded to a tenth."""
    portfolio = round(0.577 * math.sqrt(profiles), 1)
    return bare_reservoir_cost(reservoir) * portfolio * (1.15 if reservoir.matter_converter else 1)


def electronics_costs(electronics: ElectronicsSpec) -> list[float]:
    """Of each system, the dearest first. All but the first cost half. The figures are ours."""
    ratings = sorted((getattr(electronics, name) for name in names_of(Jamming)), reverse=True)
    extras = (1 + 0.1 * electronics.radius) * (1 + 0.05 * electronics.beam) * (1 + 0.5 * electronics.variable)
    return [2 * ratings[0] * extras, *map(float, ratings[1:])]


def transformation_cost(blueprint: Blueprint) -> float:
    """As a multiplier. The cheapest form is the native one."""
    _, *paid_for = sorted(FORM_COSTS[member(Form, name)] for name in blueprint.forms)
    cost = max(paid_for, default=0.0) + sum(paid_for[:-1]) / 2
    options = blueprint.transformation
    cost += CONCEALMENT * len(options.concealed) + sum(
        price for name, price in FORM_OPTIONS.items() if getattr(options, name)
    )
    is_conditional = any(drive and drive.only_in for drive in (blueprint.running_gear, blueprint.propulsion))
    return max(round(cost + CONDITIONAL_MOVEMENT * is_conditional, 6), 0.0)


def multipliers_of(blueprint: Blueprint) -> dict[str, float]:
    powerplant = blueprint.powerplant
    is_cheapened = powerplant.hot and powerplant.charge == "standard"
    heat = HOT_AT_STANDARD_CHARGE * is_cheapened
    locomotion = member(Locomotion, blueprint.locomotion)
    comes_with_form = blueprint.is_aquatic and locomotion is Locomotion.MARINE
    protections = set(blueprint.protection).difference(AQUATIC_PROTECTION if blueprint.is_aquatic else ())
    return {
        "transformation": transformation_cost(blueprint),
        "powerplant": CHARGES[powerplant.charge][1] + heat + SOURCES[powerplant.source],
        "controls": CONTROLS[blueprint.cockpit.controls][0],
        "locomotion": 0.0 if comes_with_form else LOCOMOTION_COSTS[locomotion],
        "protection": PROTECTION * len(protections),
    }
