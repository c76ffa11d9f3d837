"""The keys of a unit's file."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

import pydantic

from mechgym.core.delta_dust.terms import HITS, Arc, Defense, Kind, Location, Size
from mechgym.core.documents import Section, readable_format
from mechgym.core.errors import InputError
from mechgym.core.names import choice_of_words, names_of
from mechgym.core.settings import as_list

DESIGN_FORMAT = 1
_USUAL_THRESHOLD = 4
_TYPES = [*names_of(Defense), *(f"half {name}" for name in names_of(Defense))]
Rank = Annotated[int, pydantic.Field(ge=0, le=10)]
Rating = Annotated[int, pydantic.Field(ge=0, le=50)]
Modifier = Annotated[int, pydantic.Field(ge=-20, le=50)]
Amount = Annotated[int, pydantic.Field(ge=0, le=1000)]
Factor = Annotated[int, pydantic.Field(ge=1, le=20)]


class PilotSpec(Section):
    physique: Rank = 3
    perception: Rank = 3
    wits: Rank = 3
    clarity: Rank = 3
    intellect: Rank = 3
    charisma: Rank = 3
    piloting: Rank = 3
    gunnery: Rank = 3
    fighting: Rank = 3
    electronics: Rank = 3
    command: Rank = 2
    firearms: Rank = 2
    brawling: Rank = 2
    trait: Literal["flighty", "level_headed"] | None = None


class ObjectSpec(Section):
    space: int = pydantic.Field(default=4, ge=1, le=1000)
    mount: Literal["external", "internal"] = "external"
    parry: Rank = 0


class AssaultSpec(Section):
    threshold: Factor
    hits: int = pydantic.Field(ge=2, le=50)


class ConcentrateSpec(Section):
    threshold: Factor
    gain: Factor = 1
    most: Amount


class WeaponSpec(ObjectSpec):
    type: Annotated[
        list[Annotated[str, choice_of_words("type of weapon", _TYPES)]],
        pydantic.BeforeValidator(as_list),
        pydantic.Field(min_length=1),
    ]
    attack: Modifier = 0
    damage: Annotated[list[Amount], pydantic.BeforeValidator(as_list), pydantic.Field(min_length=1, max_length=HITS)]
    thresholds: (
        Annotated[list[Annotated[int, pydantic.Field(ge=1, le=50)]], pydantic.BeforeValidator(as_list)] | None
    ) = None
    range: int | None = pydantic.Field(default=None, ge=0, le=100)
    attack_penalty: Rank = 0
    damage_penalty: Rank = 0
    critical: int = pydantic.Field(default=16, ge=2, le=30)
    power: Amount = 0
    ammo: int | None = pydantic.Field(default=None, ge=1, le=1000)
    armor_piercing: Rating = 0
    barrier_piercing: Rating = 0
    barrier_ignore: bool = False
    pierce: Factor = 1
    barrier_weakness: Factor = 1
    after_armor: Factor = 1
    assault: AssaultSpec | None = None
    concentrate: ConcentrateSpec | None = None
    charge_time: Rank = 0
    continuous: bool = False
    cooldown: Rank | None = None
    from_below: bool = False

    @property
    def margins(self) -> list[int]:
        """That each of its damage values takes."""
        usual = [_USUAL_THRESHOLD * tier for tier in range(1, len(self.damage))]
        return [0, *(usual if self.thresholds is None else self.thresholds)]

    @pydantic.model_validator(mode="after")
    def _hangs_together(self) -> Self:
        kinds = [name.split()[-1] for name in self.type]
        most_damage = self.concentrate.most if self.concentrate else self.damage[-1]
        faults = {
            "a type is given twice": len(set(kinds)) < len(kinds),
            "give its `range`, which is 0 for Point Blank": kinds[0] != "melee" and self.range is None,
            "give one threshold for each damage value after the first": len(self.margins) != len(self.damage),
            "its thresholds must rise": self.margins != sorted(set(self.margins)),
            "each damage value must be more than the last": self.damage != sorted(set(self.damage)),
            "`continuous` is a kind of `charge_time`": self.continuous and not self.charge_time,
            "the `most` that it concentrates to is less than its damage": most_damage < self.damage[-1],
        }
        refuse_first(faults)
        return self


class DefensesSpec(Section):
    """One number stands for all four."""

    kinetic: Modifier = 0
    energy: Modifier = 0
    electronic: Modifier = 0
    melee: Modifier = 0

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return dict.fromkeys(names_of(Defense), given) if type(given) is int else given


class BarrierSpec(Section):
    value: Amount = 0
    power: Amount = 0
    spaced: bool = False
    dynamic: bool = False

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"value": given} if type(given) is int else given


class FireControlSpec(Section):
    tracking: Rank = 0
    long_range: Rank = 0
    sniper: Rank = 0


class DecoysSpec(Section):
    count: int = pydantic.Field(default=0, ge=0, le=100)
    rating: Rank = 3


class DesignSpec(Section):
    format: Annotated[int, readable_format(DESIGN_FORMAT)] = DESIGN_FORMAT
    game: Literal["delta_dust"] = "delta_dust"
    design: Annotated[str, pydantic.Field(min_length=1, max_length=60)]
    description: str = ""
    kind: Annotated[str, choice_of_words("kind of unit", names_of(Kind))]
    pilot: PilotSpec = PilotSpec()
    defenses: DefensesSpec = DefensesSpec()
    speed: Rating = 0
    air_thrust: Rating = 0
    thrust: Rating = 0
    brackets: int | None = pydantic.Field(default=None, ge=1, le=10)
    durability: int | None = pydantic.Field(default=None, ge=1, le=10_000)
    armor: Amount = 0
    reinforced: dict[Annotated[str, choice_of_words("arc", names_of(Arc))], Amount] = pydantic.Field(default={})
    body_armor: dict[Annotated[str, choice_of_words("hit location", names_of(Location))], Rating] = pydantic.Field(
        default={}
    )
    barrier: BarrierSpec = BarrierSpec()
    vital_protection: Amount = 0
    output: Amount = 0
    battery: Amount = 0
    targeting: Modifier = 0
    fire_control: FireControlSpec = FireControlSpec()
    carrying: Amount | None = None
    stealth: Rating = 0
    obfuscation: Rating = 0
    disguise: Annotated[str, choice_of_words("size", names_of(Size))] | None = None
    radar: Rating = 0
    optics: Rating = 0
    jamming: Rating = 0
    decoys: DecoysSpec = DecoysSpec()
    hangar: int = pydantic.Field(default=0, ge=0, le=100)
    catapults: Factor = 1
    weapons: dict[str, WeaponSpec] = pydantic.Field(default={})
    equipment: dict[str, ObjectSpec] = pydantic.Field(default={})


def refuse_first(faults: Mapping[str, object]) -> None:
    for cause, holds in faults.items():
        if holds:
            raise InputError(cause)
