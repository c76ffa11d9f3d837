"""Draw legal, varied designs that use up a budget."""

import functools
import math
from collections.abc import Sequence
from typing import Any, TypeVar

from mechgym.core.dice import Dice, Split, Stream, below, seed_dice
from mechgym.core.documents import Document
from mechgym.core.errors import InputError
from mechgym.core.untitled_mech.construction.blueprint import DESIGN_FORMAT
from mechgym.core.untitled_mech.construction.designs import Design, design_in
from mechgym.core.untitled_mech.construction.parts import WeaponSpec
from mechgym.core.untitled_mech.construction.prices import base_weapon_cost, weapon_cost
from mechgym.core.untitled_mech.construction.tables import CLASSES, GRADES

T = TypeVar("T")

LEAST_BUDGET, MOST_BUDGET = 60, 400
LEAST_SPENT = 0.95  # of the budget
LAND_FORMS = ("humanoid", "humanoid", "humanoid", "beast", "beast", "tank", "tank", "fighter", "avian", "transformer")
_FRAME_SHARE = 0.33  # of the budget
_LIMBS = {
    "humanoid": ["head", "core", "right arm", "left arm", "right leg", "left leg"],
    "beast": ["head", "core", "right foreleg", "left foreleg", "right hindleg", "left hindleg"],
    "tank": ["head", "core"],
    "fighter": ["core", "right wing", "left wing"],
    "avian": ["head", "core", "right wing", "left wing", "right leg", "left leg"],
}
_FRAME_COSTS = {"humanoid": 7.8, "beast": 7.0, "tank": 5.4, "fighter": 5.0, "avian": 7.0}  # about, for each class
_WEAPON_NAMES = {
    "melee": ("blade", "claw"),
    "projectile": ("cannon", "gun"),
    "beam": ("beam", "laser"),
    "ordnance": ("rockets", "missiles"),
}
_SYLLABLES = (
    (
        "Ash",
        "Brack",
        "Cor",
        "Dun",
        "Fen",
        "Gal",
        "Har",
        "Kes",
        "Lor",
        "Mar",
        "Nor",
        "Pell",
        "Rook",
        "Sar",
        "Tor",
        "Vay",
    ),
    ("by", "dale", "ett", "fold", "gate", "holt", "ick", "low", "mere", "ock", "row", "stan", "vane", "wick"),
)


class _Draft:
    """One try at a design. It may turn out illegal, or miss its budget."""

    def __init__(self, dice: Dice, budget: float) -> None:
        self._dice, self._budget = dice, budget
        kind = self._pick(LAND_FORMS)
        self._form = "humanoid" if kind == "transformer" else kind
        level = round(_FRAME_SHARE * budget / _FRAME_COSTS[self._form]) + self._pick((-1, 0, 0, 1))
        self._level = min(max(level, 3), len(CLASSES))
        self._modules: dict[str, dict[str, Any]] = {name: {} for name in _LIMBS[self._form]}
        name = "".join(self._pick(syllables) for syllables in _SYLLABLES)
        self.data: dict[str, Any] = {
            "design": name,
            "forms": [self._form],
            "class": CLASSES[self._level - 1],
            "modules": self._modules,
        }
        self._shape(kind)
        self._equip()
        self._arm()

    def _pick(self, choices: Sequence[T]) -> T:
        return choices[below(self._dice, len(choices))]

    def _one_in(self, count: int) -> bool:
        return below(self._dice, count) == 0

    def _shape(self, kind: str) -> None:
        modules, data = self._modules, self.data
        for name, module in modules.items():
            if name.endswith("arm"):
                module["hand"] = True
            elif name.endswith("leg"):
                module["class"] = CLASSES[self._level - (2 if self._form != "humanoid" else 1)]
        if self._form in ("beast", "avian") and self._one_in(2):
            modules["tail"] = {}
        if self._form != "humanoid" or self._one_in(3):
            modules["pod"] = {}
        if self._form == "tank":
            data |= {
                "turret": "head",
                "running_gear": {"kind": self._pick(("wheels", "treads")), "class": CLASSES[self._level - 2]},
            }
        elif self._form == "fighter":
            data["propulsion"] = {"ma": self._pick((2, 3, 4)), "in": ["right wing", "left wing"], "compact": True}
        elif kind == "transformer":
            data |= {
                "forms": ["humanoid", "fighter"],
                "transformation": {"efficient": self._one_in(2), "variable_wings": True},
            }
            data["propulsion"] = {"ma": 2, "in": ["right leg", "left leg"], "only_in": "fighter", "compact": True}
        elif self._form == "humanoid" and self._one_in(3):
            data["propulsion"] = {
                "ma": self._pick((2, 3)),
                "fuel": 100,
                "in": ["right leg", "left leg"],
                "compact": True,
            }

    def _equip(self) -> None:
        data = self.data
        data["cockpit"] = {"ejection": "seat", "controls": self._pick(("screen", "screen", "virtual"))}
        data["powerplant"] = {"charge": self._pick(("standard", "standard", "standard", "overcharged"))}
        data["locomotion"] = self._pick(("basic", "basic", "basic", "agile", "reinforced", "strong"))
        data["sensors"] = {"class": self._pick(("LR", "MR", "MR"))}
        if self._one_in(6):
            data["barrier"] = {"value": self._pick((1, 2)), "compact": True}
        elif self._one_in(8):
            data["electronics"] = {self._pick(("sensor", "ordnance")): self._pick((2, 3)), "compact": True}
        if self._form == "humanoid" and self._one_in(3):
            data["shield"] = {
                "arm": "left arm",
                "armor": min(self._level + 1, 4),
                "bonus": 2,
                "protects": ["core", "head"],
            }
        data["pilot"] = {
            "talents": self._pick(([], [], ["mobility"], ["sharpshooter"], ["killing_spree"], ["guarded_advance"]))
        }

    def _profile(self, family: str) -> dict[str, Any]:
        weapon: dict[str, Any] = {"family": family, "accuracy": self._pick((0, 0, 1, 2)), "compact": True}
        if family == "melee":
            return weapon | {
                "rate": self._pick((1, 2)),
                "tags": self._pick(([], [], ["armor_piercing"], ["destroyer"], ["entangling"])),
            }
        weapon["range"] = self._pick((3, 4, 4, 5, 6))
        if family == "ordnance":
            count, salvo = self._pick(((4, 2), (9, 3), (8, 2)))
            return weapon | {"count": count, "salvo": salvo} | self._pick(({}, {}, {"smart": 1}))
        rate = self._pick((1, 1, 2, 2, 3, 4 if family == "projectile" else 1))
        if family == "beam":
            return weapon | {"rate": rate} | self._pick(({}, {}, {}, {"charge": 1}))
        load = {"shots": 12 + 10 * rate, "tags": self._pick(([], [], [], [], ["tracer"], ["kinetic"], ["incendiary"]))}
        return weapon | {"rate": rate, "clips": [load]} | self._pick(({}, {}, {}, {}, {"tags": ["heavy"]}))

    def _mount_for(self, family: str, is_main: bool) -> dict[str, Any]:
        if self._form == "humanoid" and "propulsion" not in self.data and is_main and self._one_in(2):
            return {"mount": "handheld", "in": ["right arm"]}
        if family == "melee":
            return {"in": ["left arm" if self._form == "humanoid" else "head"]}
        if self._form == "tank" and is_main:
            return {"in": ["head"]}
        if "pod" in self._modules and not (is_main and self._one_in(2)):
            return {"in": ["pod"]}
        return {"in": ["right arm" if self._form == "humanoid" and is_main else "core"]}

    def _arm(self) -> None:
        """Each weapon is the heaviest that its share of the budget buys."""
        extras = (
            ("melee",)
            if self._form in ("beast", "avian")
            else ("ordnance",)
            if self._form != "humanoid"
            else ("melee", "melee", "ordnance")
        )
        families = [self._pick(("projectile", "beam")), self._pick(extras), *["ordnance"] * self._one_in(5)]
        weapons = self.data["weapons"] = {}
        for number, family in enumerate(families):
            weapon = self._profile(family) | self._mount_for(family, number == 0)
            points = self._budget * (self._pick((0.16, 0.2, 0.24)) if number == 0 else self._pick((0.05, 0.07, 0.09)))
            multiplier = weapon_cost(WeaponSpec.model_validate(weapon | {"damage": 1})) / base_weapon_cost(family, 1)
            damage = max(sum(multiplier * base_weapon_cost(family, damage) <= points for damage in range(1, 21)), 1)
            weapons[
                _WEAPON_NAMES[family][
                    _WEAPON_NAMES[family][0] in weapons or self._one_in(2) * (_WEAPON_NAMES[family][1] not in weapons)
                ]
            ] = weapon | {"damage": damage}

    def armored(self) -> dict[str, Any] | None:
        """With as much armour as the rest of the budget buys, or None if that is not legal or leaves too much."""
        grade, dr, tried = self._pick(("standard", "standard", "alpha")), self._level + 1, set()
        while dr not in tried and 2 <= dr <= 2 * self._level:
            tried.add(dr)
            data: dict[str, Any] = self.data | {"armor": {"dr": dr, "grade": grade}}
            try:
                left = self._budget - design_in(Document(data["design"], data)).cost
            except InputError:
                return None
            if 0 <= left <= (1 - LEAST_SPENT) * self._budget:
                return data
            dr += math.floor(left / (GRADES[grade].cost * (len(self._modules) + 1))) or 1
        return None


def draw_blueprint(budget: float, seed: int, split: Split = Split.TRAIN) -> dict[str, Any]:
    """The data of a design that costs from 95% to all of the budget. The two splits draw from different streams."""
    dice = Dice()
    seed_dice(dice, seed, Stream.SET_UP, split)
    while (data := _Draft(dice, budget).armored()) is None:
        pass
    return {"format": DESIGN_FORMAT, "game": "untitled_mech", **data}


@functools.cache
def drawn_design(budget: float, seed: int, split: Split) -> Design:
    data = draw_blueprint(budget, seed, split)
    return design_in(Document(data["design"], data))
