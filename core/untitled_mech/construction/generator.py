"""Draw legal, varied designs that use up a budget."""

import functools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from mechgym.core.dice import SEED_LIMIT, Dice, Split, Stream, below, seed_dice
from mechgym.core.documents import Document
from mechgym.core.errors import InputError, one_of, whole_number
from mechgym.core.names import member, names_of
from mechgym.core.untitled_mech.construction.blueprint import DESIGN_FORMAT
from mechgym.core.untitled_mech.construction.designs import Design, design_in
from mechgym.core.untitled_mech.construction.parts import ModuleSpec, WeaponSpec
from mechgym.core.untitled_mech.construction.prices import base_weapon_cost, weapon_cost
from mechgym.core.untitled_mech.construction.tables import CLASSES, GRADES, module_spaces
from mechgym.core.untitled_mech.construction.yard import limb_of

T = TypeVar("T")
Data = dict[str, Any]

LEAST_BUDGET, MOST_BUDGET = 60, 400
LEAST_SPENT = 0.95  # of the budget
MOST_DRAFTS = 1000


class _Body(NamedTuple):
    forms: tuple[str, ...]
    modules: tuple[str, ...]
    class_cost: float  # about what each class adds to the frame, with its armour
    sidearms: tuple[str, ...]  # the families of its second weapon


_LEGS, _WINGS = ("right leg", "left leg"), ("right wing", "left wing")
_BIPED = ("head", "core", "right arm", "left arm", *_LEGS)
_QUADRUPED = ("head", "core", "right foreleg", "left foreleg", "right hindleg", "left hindleg")
_BODIES = {
    "humanoid": _Body(("humanoid",), _BIPED, 7.8, ("melee", "melee", "ordnance")),
    "transformer": _Body(("humanoid", "fighter"), _BIPED, 7.8, ("melee", "melee", "ordnance")),
    "beast": _Body(("beast",), _QUADRUPED, 7.0, ("melee",)),
    "avian": _Body(("avian",), ("head", "core", *_WINGS, *_LEGS), 7.0, ("melee",)),
    "tank": _Body(("tank",), ("head", "core"), 5.4, ("ordnance",)),
    "fighter": _Body(("fighter",), ("core", *_WINGS), 5.0, ("ordnance",)),
}

# A choice that is listed twice is twice as likely.
_PLANS = ("humanoid", "humanoid", "humanoid", "beast", "beast", "tank", "tank", "fighter", "avian", "transformer")
_GUNS = ("projectile", "beam")
_GRADES, _RICH_GRADES = ("standard", "standard", "alpha"), ("alpha", "beta", "gamma")
_TALENTS = (None, None, "mobility", "sharpshooter", "killing_spree", "guarded_advance")
_MELEE_TAGS = (None, None, "armor_piercing", "destroyer", "entangling")
_AMMUNITION = (None, None, None, None, "tracer", "kinetic", "incendiary")
_RATES = {"projectile": (1, 1, 2, 2, 3, 4), "beam": (1, 1, 1, 2, 2, 3)}
_PACKS = ((4, 2), (9, 3), (8, 2))  # the count, and the salvo

_FRAME_SHARE, _MAIN_SHARES, _SIDEARM_SHARES = 0.33, (0.16, 0.2, 0.24), (0.05, 0.07, 0.09)  # of the budget
_BUDGET_A_POD = 130  # each whole one of these adds a gun in a pod
_RICH_BUDGET = 250  # past this the frame can grow little, so the armour gets better instead
_LEAST_LEVEL, _MOST_DAMAGE = 3, 20
# A design whose armour or main gun is far from the usual for its budget makes a duel a foregone conclusion.
_BUDGET_A_DR, _MOST_USUAL_DR, _DR_SPREAD = 20, 9, 3
_MOST_COMPACTION = 2.5  # times a module's Spaces, which leaves some room for ammunition

_WEAPON_NAMES = {
    "melee": ("blade", "claw"),
    "projectile": ("cannon", "gun"),
    "beam": ("beam", "laser"),
    "ordnance": ("rockets", "missiles"),
}
_FIRST_SYLLABLES = ("Ash", "Brack", "Cor", "Dun", "Fen", "Gal", "Har", "Kes", "Lor", "Nor", "Pell", "Rook", "Tor")
_LAST_SYLLABLES = ("by", "dale", "ett", "fold", "gate", "holt", "ick", "low", "mere", "ock", "stan", "vane", "wick")


def _pick(dice: Dice, choices: Sequence[T]) -> T:
    return choices[below(dice, len(choices))]


def _numbered(name: str, taken: Data) -> str:
    return next(one for one in (name, *(f"{name} {count + 2}" for count in range(len(taken)))) if one not in taken)


def _heaviest(weapon: Data, points: float) -> int:
    """The most damage that the points buy, and 1 at the least."""
    family = weapon["family"]
    multiplier = weapon_cost(WeaponSpec.model_validate(weapon | {"damage": 1})) / base_weapon_cost(family, 1)
    within = (
        damage for damage in range(1, _MOST_DAMAGE + 1) if multiplier * base_weapon_cost(family, damage) <= points
    )
    return max(within, default=1)


class _Draft:
    """One try at a design. It may turn out illegal, or miss its budget."""

    def __init__(self, dice: Dice, budget: int, plan: str) -> None:
        self._dice, self._budget, self._plan, self._body = dice, budget, plan, _BODIES[plan]
        level = round(_FRAME_SHARE * budget / self._body.class_cost) + self._pick((-1, 0, 0, 1))
        self._level = min(max(level, _LEAST_LEVEL), len(CLASSES))
        self._has_arms = "right arm" in self._body.modules
        self._modules = {name: self._module(name) for name in self._body.modules}
        self._weapons: Data = {}
        self._data: Data = {
            "design": self._pick(_FIRST_SYLLABLES) + self._pick(_LAST_SYLLABLES),
            "forms": list(self._body.forms),
            "class": self._class(),
            "modules": self._modules,
            "weapons": self._weapons,
        }
        self._shape()
        self._equip()
        self._protect()
        self._arm()

    def _pick(self, choices: Sequence[T]) -> T:
        return _pick(self._dice, choices)

    def _one_in(self, count: int) -> bool:
        return below(self._dice, count) == 0

    def _perhaps(self, key: str, choices: Sequence[object]) -> Data:
        """A choice of None leaves the key out."""
        choice = self._pick(choices)
        return {} if choice is None else {key: choice}

    def _class(self, lower: int = 0) -> str:
        return CLASSES[self._level - 1 - lower]

    def _module(self, name: str) -> Data:
        if name.endswith("arm"):
            return {"hand": True}
        return {"class": self._class(lower=1)} if name.endswith("leg") and not self._has_arms else {}

    def _thrusters(self, ma: int, modules: Sequence[str], **more: object) -> None:
        self._data["propulsion"] = {"ma": ma, "in": list(modules), "compact": True, **more}

    def _shape(self) -> None:
        """What its body plan has beside its modules. A heavy fighter needs more thrust to stay aloft."""
        least_thrust = 2 + (self._budget > _BUDGET_A_POD)
        match self._plan:
            case "beast" | "avian" if self._one_in(2):
                self._modules["tail"] = {}
            case "tank":
                gear = {"kind": self._pick(("wheels", "treads")), "class": self._class(lower=1)}
                self._data |= {"turret": "head", "running_gear": gear}
            case "fighter":
                self._thrusters(least_thrust + self._pick((0, 1, 2)), _WINGS)
            case "transformer":
                self._data["transformation"] = {"efficient": self._one_in(2), "variable_wings": True}
                self._thrusters(least_thrust, _LEGS, only_in="fighter")
            case "humanoid" if self._one_in(3):
                self._thrusters(self._pick((2, 3)), _LEGS, fuel=100)

    def _equip(self) -> None:
        self._data |= {
            "cockpit": {"ejection": "seat", "controls": self._pick(("screen", "screen", "virtual"))},
            "powerplant": {"charge": self._pick(("standard", "standard", "standard", "overcharged"))},
            "locomotion": self._pick(("basic", "basic", "basic", "agile", "reinforced", "strong")),
            "sensors": {"class": self._pick(("LR", "MR", "MR"))},
            "pilot": self._perhaps("talents", _TALENTS),
        }

    def _protect(self) -> None:
        if self._one_in(6):
            self._data["barrier"] = {"value": self._pick((1, 2)), "compact": True}
        elif self._one_in(8):
            self._data["electronics"] = {self._pick(("sensor", "ordnance")): self._pick((2, 3)), "compact": True}
        if self._has_arms and self._one_in(3):
            self._data["shield"] = {"arm": "left arm", "armor": self._level, "bonus": 2, "protects": ["core", "head"]}

    def _profile(self, family: str) -> Data:
        weapon: Data = {"family": family, "accuracy": self._pick((0, 0, 1, 2)), "compact": True}
        if family == "melee":
            return weapon | {"rate": self._pick((1, 2))} | self._perhaps("tags", _MELEE_TAGS)
        weapon["range"] = self._pick((3, 4, 4, 5, 6))
        if family == "ordnance":
            count, salvo = self._pick(_PACKS)
            return weapon | {"count": count, "salvo": salvo} | self._perhaps("smart", (None, None, 1))
        weapon["rate"] = self._pick(_RATES[family])
        if family == "beam":
            return weapon | self._perhaps("charge", (None, None, None, 1))
        weapon["clips"] = [{"shots": 12 + 10 * weapon["rate"]} | self._perhaps("tags", _AMMUNITION)]
        return weapon | self._perhaps("tags", (None, None, None, None, "heavy"))

    def _new_pod(self) -> str:
        name = _numbered("pod", self._modules)
        self._modules[name] = {}
        return name

    def _add_weapon(self, family: str, share: float, module: str, **mount: str) -> None:
        """It is the heaviest that its share of the budget buys, and that its module can take."""
        weapon = self._profile(family) | {"in": module, **mount}
        room = module_spaces(limb_of(module, ModuleSpec()), self._level)
        damage = _heaviest(weapon, min(share * self._budget, _MOST_COMPACTION * room))
        self._weapons[_numbered(self._pick(_WEAPON_NAMES[family]), self._weapons)] = weapon | {"damage": damage}

    def _add_main_gun(self) -> None:
        family, share = self._pick(_GUNS), self._pick(_MAIN_SHARES)
        if self._has_arms:
            self._add_weapon(family, share, "right arm", mount=self._pick(("internal", "handheld")))
        elif self._plan == "tank":
            self._add_weapon(family, share, "head")
        else:
            self._add_weapon(family, share, "core" if self._one_in(2) else self._new_pod())

    def _arm(self) -> None:
        self._add_main_gun()
        striking_limb = "left arm" if self._has_arms else "head"
        for family in [self._pick(self._body.sidearms), *["ordnance"] * self._one_in(5)]:
            module = striking_limb if family == "melee" else self._new_pod()
            self._add_weapon(family, self._pick(_SIDEARM_SHARES), module)
        for _ in range(self._budget // _BUDGET_A_POD):
            self._add_weapon(self._pick(_GUNS), self._pick(_SIDEARM_SHARES), self._new_pod())

    def armored(self) -> Data | None:
        """With as much armour as the rest of the budget buys, or None if it is illegal, unsound or too cheap."""
        grade = self._pick(_RICH_GRADES if self._budget > _RICH_BUDGET else _GRADES)
        usual = min(self._budget // _BUDGET_A_DR, _MOST_USUAL_DR)
        if next(iter(self._weapons.values()))["damage"] < usual:
            return None
        thickest = 2 * self._level if usual == _MOST_USUAL_DR else min(usual + _DR_SPREAD, 2 * self._level)
        thicknesses = range(max(GRADES[grade].threshold, usual), thickest + 1)
        layer_cost = GRADES[grade].cost * (len(self._modules) + 1)  # a little over, for the cost multipliers
        dr, tried = thicknesses.start, set()
        while dr in thicknesses and dr not in tried:
            tried.add(dr)
            data: Data = self._data | {"armor": {"dr": dr, "grade": grade}}
            try:
                left = self._budget - design_in(Document(data["design"], data)).cost
            except InputError:
                return None
            if 0 <= left <= (1 - LEAST_SPENT) * self._budget:
                return data | {"budget": self._budget}
            dr += math.floor(left / layer_cost) or 1
        return None


def _draw(budget: int, seed: int, split: Split) -> Data:
    """The body plan is drawn once, before any draft, so that those which are harder to fit come up as often."""
    dice = Dice()
    seed_dice(dice, seed, Stream.SET_UP, split)
    plan = _pick(dice, _PLANS)
    for _ in range(MOST_DRAFTS):
        if data := _Draft(dice, budget, plan).armored():
            return {"format": DESIGN_FORMAT, "game": "untitled_mech", **data}
    raise InputError(f"no legal {plan} design of {budget} CP was found in {MOST_DRAFTS:,} drafts: try another budget")


def draw_design(budget: int, seed: int, split: str = "train") -> dict[str, Any]:
    """The data of a legal design that costs from 95% to all of the budget, to save as YAML or to use as a unit.

    The same arguments always give the same design. "train" and "eval" draw from different streams.
    """
    budget = whole_number("a budget", budget, LEAST_BUDGET, MOST_BUDGET)
    seed = whole_number("a seed", seed, 0, SEED_LIMIT - 1)
    return _draw(budget, seed, member(Split, one_of("split", split, names_of(Split))))


@functools.cache
def drawn_design(budget: int, seed: int, split: Split) -> Design:
    data = _draw(budget, seed, split)
    return design_in(Document(data["design"], data))
