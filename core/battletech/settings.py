"""The keys of a BattleTech scenario."""

import os
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, get_args

import pydantic

from mechgym.core.battletech.designs.design import Technology
from mechgym.core.battletech.files.mul import USUAL_GUNNERY, USUAL_PILOTING, WORST_SKILL
from mechgym.core.battletech.keys.board import BoardSettings
from mechgym.core.battletech.keys.conditions import (
    MAX_TURN,
    ObjectiveSettings,
    SupportSettings,
    WeatherSettings,
)
from mechgym.core.battletech.keys.filters import Bounds, Names, given_keys, listed_or_filtered
from mechgym.core.battletech.state import MAX_FORCE
from mechgym.core.battletech.terms import SIDES, Edge, OptionalRule
from mechgym.core.documents import Section
from mechgym.core.hexes import Facing
from mechgym.core.names import as_key, choice_of_words
from mechgym.core.settings import HexLabel, Settings, Text, as_list

EDGE_NAMES = {edge.name.lower(): edge for edge in Edge if edge is not Edge.NONE}
RULE_NAMES = {optional.name.lower(): optional for optional in OptionalRule}
ORDERS_OF_PLAY = ("moving_by_lances", "moving_by_sides")
MAX_CARGO = 64
USUAL_DROP = 3
BUILDS_ON = {"skin_of_the_teeth": "ejection", "broken_morale": "forced_withdrawal"}


def _as_names(given: Any) -> Any:
    """As a flag gives them, with commas between."""
    return [] if given is None else given.split(",") if isinstance(given, str) else as_list(given)


def _or_a_switch(schema: dict[str, Any]) -> None:
    schema["anyOf"].append({"type": "boolean"})


def _compatible(rules: list[str]) -> list[str]:
    if set(rules) >= set(ORDERS_OF_PLAY):
        raise ValueError("`{}` and `{}` are two orders of play: choose one".format(*ORDERS_OF_PLAY))
    for name, needed in BUILDS_ON.items():
        if name in rules and needed not in rules:
            raise ValueError(f"`{name}` is an option of `{needed}`: add that too")
    return rules


Skill = Annotated[int, pydantic.Field(ge=0, le=WORST_SKILL)]
Technologies = Annotated[
    list[Annotated[str, choice_of_words("technology", get_args(Technology), as_key)]],
    pydantic.Field(min_length=1),
    pydantic.BeforeValidator(as_list),
]
FacingName = Annotated[str, choice_of_words("facing", Facing.__members__, str.upper)]
RuleName = Annotated[str, choice_of_words("optional rule", RULE_NAMES, as_key)]
RuleNames = Annotated[
    list[RuleName],
    pydantic.BeforeValidator(_as_names),
    pydantic.AfterValidator(_compatible),
]
EdgeName = Annotated[str, choice_of_words("edge", EDGE_NAMES)]


class MechPool(Section):
    """'Mechs by file or name, or else those that pass a filter: of the library, or if it has none, the shipped ones."""

    mechs: Names | None = None
    name: Names | None = None
    tons: Bounds | None = None
    technology: Technologies | None = None

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"mechs": given} if isinstance(given, list | tuple) else {} if given is None else given

    @pydantic.model_validator(mode="after")
    def _one_way(self) -> Self:
        listed_or_filtered(self, "mechs")
        return self

    def admits(self, technology: str) -> bool:
        """Introductory 'Mechs are of the Inner Sphere too."""
        is_included = technology == "introductory" and "inner_sphere" in (self.technology or ())
        return self.technology is None or technology in self.technology or is_included

    def refined_by(self, own: "MechPool | None") -> "MechPool":
        """A side's filter changes the scenario's key by key. A list stands alone."""
        if own is None or own.mechs or self.mechs:
            return own or self
        return self.model_copy(update={key: getattr(own, key) for key in given_keys(own)})


class UnitSettings(Section):
    """Without `mech` it is drawn from the pool, and without `hex` it enters by its side's edge."""

    mech: Text | None = None
    count: int = pydantic.Field(default=1, ge=1, le=MAX_FORCE)
    gunnery: Skill = USUAL_GUNNERY
    piloting: Skill = USUAL_PILOTING
    hex: HexLabel | None = None
    facing: FacingName | None = None
    c3_network: int = pydantic.Field(default=0, ge=0, le=MAX_FORCE)
    stealth: bool = False
    hidden: bool = False
    drop: Bounds | None = pydantic.Field(default=None, json_schema_extra=_or_a_switch)
    auto_eject: bool = True

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        if isinstance(given, Mapping) and isinstance(given.get("drop"), bool):
            return {**given, "drop": USUAL_DROP if given["drop"] else None}
        return {"mech": given} if isinstance(given, str | os.PathLike) else given

    @pydantic.model_validator(mode="after")
    def _placed_whole(self) -> "UnitSettings":
        if (self.hex is None) != (self.facing is None):
            raise ValueError("`hex` and `facing` go together: give both, or neither to enter by an edge")
        if self.drop and (self.hidden or self.hex is not None):
            raise ValueError("a 'Mech that is dropped cannot also be `hidden`, or have a `hex`")
        if self.drop and not 1 <= self.drop[0] <= self.drop[-1] <= MAX_TURN:
            raise ValueError(f"`drop` must lie between turns 1 and {MAX_TURN:,}")
        if self.hex is not None and self.count > 1:
            raise ValueError(f"{self.count} 'Mechs cannot share hex {self.hex}")
        return self


class SideSettings(Section):
    edge: EdgeName | None = None
    force: Text | None = None
    units: list[UnitSettings] | None = pydantic.Field(None, min_length=1)
    gunnery: Skill | None = None  # of its pilots who are given none of their own, and of all in its force list
    piloting: Skill | None = None
    pool: MechPool | None = None
    support: SupportSettings = SupportSettings()
    searchlights: bool = False

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        if isinstance(given, list | tuple):
            return {"units": given}
        return {"force": given} if isinstance(given, str | os.PathLike) else given

    @property
    def unit_count(self) -> int:
        """Beside those of its force list."""
        return sum(unit.count for unit in self.units or ())

    @property
    def is_drawn(self) -> bool:
        return any(unit.mech is None for unit in self.units or ())

    @pydantic.model_validator(mode="after")
    def _within_limit(self) -> "SideSettings":
        if self.force is None and self.units is None:
            raise ValueError("a side needs `units`, a `force` list, or both")
        if self.unit_count > MAX_FORCE:
            raise ValueError(f"a side has at most {MAX_FORCE} 'Mechs")
        return self


class CargoSettings(Section):
    hex: HexLabel
    tons: int = pydantic.Field(ge=1, le=100)


class BattleTechSettings(Settings):
    game: Literal["battletech"]
    board: BoardSettings = BoardSettings()
    sides: list[SideSettings] = pydantic.Field(min_length=SIDES, max_length=SIDES)
    pool: MechPool = MechPool()
    weather: WeatherSettings = WeatherSettings()
    objective: ObjectiveSettings = ObjectiveSettings()
    optional_rules: RuleNames = pydantic.Field(default_factory=list)
    cargo: list[CargoSettings] = pydantic.Field(default_factory=list, max_length=MAX_CARGO)
    held_out: float = pydantic.Field(0, ge=0, lt=1)
    balance: float = pydantic.Field(0.1, ge=0, le=30)
