"""The book's construction tables. Figures that it has lost are in `prices.py`."""

from typing import NamedTuple

from mechgym.core.untitled_mech.terms import Family, Form, Limb, Locomotion

CLASSES = ("LR", "MR", "HR", "LS", "MS", "HS", "LC", "MC", "HC", "DN", "SD")  # a class's level counts from 1

_MELEE_BONUSES = {
    Limb.ARM: (0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4),
    Limb.LEG: (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5),
    Limb.TAIL: (0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3),
}
THROWS = (1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6)
SENSOR_SP = (1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5)
MECH_SKILL_RANKS = {2: 9, 3: 12, 4: 15, 5: 18}  # by Mettle


class Grade(NamedTuple):
    threshold: int
    cost: float  # of a point of DR


GRADES = {
    "substandard": Grade(0, 0.25),
    "standard": Grade(1, 0.5),
    "alpha": Grade(2, 0.7),
    "beta": Grade(4, 1.0),
    "gamma": Grade(8, 1.3),
}


class Drive(NamedTuple):
    cost: float  # for each MA, as a share of the mech's tons
    air: float  # the share of its MA that it has there
    water: float

    @property
    def flies(self) -> bool:
        """Part of its MA in the air is only for jumps."""
        return self.air == 1


DRIVES = {
    "ges": Drive(0.025, 1, 0),
    "amphibious_ges": Drive(0.0375, 1, 0.5),
    "hydrojets": Drive(0.025, 0, 1),
    "jumping_hydrojets": Drive(0.0375, 0.5, 1),
    "thrusters": Drive(0.0375, 1, 0),
    "amphibious_thrusters": Drive(0.05, 1, 1),
    "aquatic_exotic": Drive(0.0375, 0, 1),
    "exotic": Drive(0.05, 1, 1),
}

WEAPON_COSTS = {Family.MELEE: 0.5, Family.PROJECTILE: 1.0, Family.BEAM: 1.5, Family.ORDNANCE: 0.1}
SALVOS = {1: (1, 1.0), 2: (4, 0.75), 3: (9, 0.67), 4: (16, 0.63), 5: (25, 0.6)}  # the least payload, and the cost
LARGEST_PORTFOLIO = 12  # priced as one without a limit
AMMUNITION_COSTS = {
    "armor_piercing": 4.0,
    "disruptor": 4.0,
    "incendiary": 4.0,
    "kinetic": 2.0,
    "paintball": 0.5,
    "tangler": 2.0,
    "tracer": 3.0,
}
WARD_COSTS = {
    "reactive": 1.5,
    "layered": 2.5,
    "regenerating": 1.5,
    "surge": 2.5,
    "energy_only": 0.75,
    "matter_only": 0.75,
    "melee_only": 0.75,
    "ranged_only": 0.75,
    "enclosing": 0.5,
    "absorbing": 1.5,  # ours: the book's Energy Absorber is lost
}
EJECTION_SYSTEMS = {"none": (0, 0), "seat": (1, 0), "escape_pod": (2, 1), "maneuver_pod": (4, 2), "vehicle_pod": (6, 3)}
AQUATIC_PROTECTION = ("underwater", "pressure")
CREW_COSTS = {"none": 2.0, "half": 7.5, "full": 20.0}  # by the action that each brings

# Cost multipliers, which add up.
FORM_COSTS = dict(zip(Form, (0.0, 0.06, 0.05, 0.07, 0.06, 0.06, 0.05), strict=True))
FORM_OPTIONS = {"efficient": 0.02, "variable_wings": 0.01, "divisible_limbs": 0.01}
CONCEALMENT, CONDITIONAL_MOVEMENT = 0.02, -0.05
CHARGES = {"undercharged": (-1, -0.15), "standard": (0, 0.0), "overcharged": (1, 0.15), "supercharged": (2, 0.3)}
HOT_AT_STANDARD_CHARGE = -0.1
SOURCES = {"fusion": 0.0, "bioenergy": 0.25, "power_cell": -0.15, "combustion": -0.33}
CONTROLS = {"manual": (-0.05, 0), "screen": (0.0, 0), "virtual": (0.05, 1), "reflex": (0.1, 2)}  # and thirds more MP
LOCOMOTION_COSTS = dict(zip(Locomotion, (0.0, 0.1, 0.1, 0.05, -0.1, -0.05), strict=True))


def level_of(name: str) -> int:
    return CLASSES.index(name) + 1


def module_cost(limb: Limb, level: int) -> int:
    return 2 * level if limb is Limb.CORE else level + (limb in (Limb.ARM, Limb.LEG))


def module_spaces(limb: Limb, level: int) -> int:
    return 2 * level if limb is Limb.POD else module_cost(limb, level)


def melee_bonus(limb: Limb, level: int) -> int:
    return _MELEE_BONUSES[limb][level - 1] if limb in _MELEE_BONUSES else 0


def best_grade(dr: int, bought: str) -> str:
    """Armour that is thinner than its breakage threshold has the next grade that it is thick enough for."""
    most = min(GRADES[bought].threshold, max(dr, 1))
    return [name for name, grade in GRADES.items() if grade.threshold <= most][-1]


def most_armor(limb: Limb, level: int, is_monocoque: bool) -> int:
    return module_cost(limb, level) * (1 if limb in (Limb.WING, Limb.POD) else 2) // (1 + is_monocoque)
