"""The keys of a BattleTech scenario."""

import os
from typing import Annotated, Any, Literal, Self, get_args

import pydantic

from mechgym.core.battletech.designs.design import Technology
from mechgym.core.battletech.files.mul import USUAL_GUNNERY, USUAL_PILOTING, WORST_SKILL
from mechgym.core.battletech.state import MAX_FORCE
from mechgym.core.battletech.terms import SIDES, Edge, OptionalRule
from mechgym.core.documents import Section
from mechgym.core.errors import one_of
from mechgym.core.hexes import MAX_SIDE_LENGTH, Facing
from mechgym.core.scenario import HexLabel, Settings, Text, as_list

EDGE_NAMES = {edge.name.lower(): edge for edge in Edge if edge is not Edge.NONE}
RULE_NAMES = {optional.name.lower(): optional for optional in OptionalRule}
ORDERS_OF_PLAY = ("moving_by_lances", "moving_by_sides")
MAX_DESIGNS = 20_000
MAX_CARGO = 64

_LANDSCAPE = ("width", "height", "hills", "woods", "water", "rough")
_SOURCES = {"file": "a board from a file", "sheets": "a board of `sheets`", "pool": "a board from a `pool`"}


def _in_order(bounds: list[int]) -> list[int]:
    if bounds[0] > bounds[-1]:
        raise ValueError(f"give the least first, as in {bounds[::-1]}")
    return bounds


def _as_key(name: str) -> str:
    return "_".join(name.lower().replace("-", " ").split())


def _technology(name: str) -> str:
    return one_of("technology", _as_key(name), get_args(Technology))


def _compatible(rules: list[str]) -> list[str]:
    if set(rules) >= set(ORDERS_OF_PLAY):
        raise ValueError("`{}` and `{}` are two orders of play: choose one".format(*ORDERS_OF_PLAY))
    return rules


def _as_rows(given: Any) -> Any:
    """A plain list is one row."""
    rows = as_list(given)
    return rows if any(isinstance(row, list | tuple) for row in rows) else [rows]


Skill = Annotated[int, pydantic.Field(ge=0, le=WORST_SKILL)]
Share = Annotated[float, pydantic.Field(ge=0, le=0.6)]
Length = Annotated[int, pydantic.Field(ge=2, le=MAX_SIDE_LENGTH)]
Bounds = Annotated[
    list[pydantic.NonNegativeInt],
    pydantic.Field(min_length=1, max_length=2),
    pydantic.BeforeValidator(as_list),
    pydantic.AfterValidator(_in_order),
]
Names = Annotated[list[Text], pydantic.Field(min_length=1, max_length=MAX_DESIGNS), pydantic.BeforeValidator(as_list)]
Rows = Annotated[list[Names], pydantic.BeforeValidator(_as_rows)]
Technologies = Annotated[
    list[Annotated[str, pydantic.AfterValidator(_technology)]],
    pydantic.Field(min_length=1),
    pydantic.BeforeValidator(as_list),
]
FacingName = Annotated[str, pydantic.AfterValidator(lambda name: one_of("facing", name.upper(), Facing.__members__))]
RuleName = Annotated[str, pydantic.AfterValidator(lambda name: one_of("optional rule", _as_key(name), RULE_NAMES))]
RuleNames = Annotated[
    list[RuleName],
    pydantic.BeforeValidator(lambda given: [] if given is None else as_list(given)),
    pydantic.AfterValidator(_compatible),
]
EdgeName = Annotated[str, pydantic.AfterValidator(lambda name: one_of("edge", name.lower(), EDGE_NAMES))]


def _given_keys(section: Section) -> list[str]:
    return [key for key, value in section if value is not None and key in section.model_fields_set]


def _listed_or_filtered(pool: Section, listing: str) -> None:
    others = [key for key in _given_keys(pool) if key != listing]
    if getattr(pool, listing) is not None and others:
        raise ValueError(f"a pool that lists its `{listing}` cannot also have `{others[0]}`: set `pool` itself")


class BoardPool(Section):
    """Boards by file or name, or else those of the library that pass a filter."""

    boards: Names | None = None
    name: Names | None = None
    width: Bounds | None = None
    height: Bounds | None = None

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"boards": given} if isinstance(given, list | tuple) else given

    @pydantic.model_validator(mode="after")
    def _one_way(self) -> Self:
        _listed_or_filtered(self, "boards")
        return self


class BoardSettings(Section):
    """One board, several that are joined, some from a pool, or the landscape of a map that each reset draws anew."""

    file: Text | None = None
    sheets: Rows | None = None
    pool: BoardPool | None = None
    across: int = pydantic.Field(default=1, ge=1, le=MAX_SIDE_LENGTH)
    down: int = pydantic.Field(default=1, ge=1, le=MAX_SIDE_LENGTH)
    width: Length = 16
    height: Length = 17
    hills: Share = 0.2
    woods: Share = 0.14
    water: Share = 0.03
    rough: Share = 0.03

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        if isinstance(given, list | tuple):
            return {"sheets": given}
        return {"file": given} if isinstance(given, str | os.PathLike) else given

    def _source_and_keys(self) -> tuple[str | None, tuple[str, ...]]:
        """Where its boards come from, unless they are drawn, and the keys that go with that."""
        source = next((key for key in _given_keys(self) if key in _SOURCES), None)
        return source, _LANDSCAPE if source is None else (source, "across", "down") if source == "pool" else (source,)

    @pydantic.model_serializer(mode="wrap")
    def _without_idle_keys(self, dump: pydantic.SerializerFunctionWrapHandler) -> dict[str, Any]:
        """The defaults of another source would be refused on loading it again."""
        return {key: value for key, value in dump(self).items() if key in self._source_and_keys()[1]}

    @pydantic.model_validator(mode="after")
    def _has_one_source(self) -> Self:
        source, allowed = self._source_and_keys()
        for key in _given_keys(self):
            if key not in allowed and source is None:
                raise ValueError(f"`{key}` is for boards from a `pool`")
            if key not in allowed and source:
                what = "the file" if source == "file" else f"`{{{source}: ...}}`"
                raise ValueError(f"{_SOURCES[source]} cannot also have `{key}`: set `board` itself to {what}")
        return self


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
        _listed_or_filtered(self, "mechs")
        return self

    def admits(self, technology: str) -> bool:
        """Introductory 'Mechs are of the Inner Sphere too."""
        is_included = technology == "introductory" and "inner_sphere" in (self.technology or ())
        return self.technology is None or technology in self.technology or is_included

    def refined_by(self, own: "MechPool | None") -> "MechPool":
        """A side's filter changes the scenario's key by key. A list stands alone."""
        if own is None or own.mechs or self.mechs:
            return own or self
        return self.model_copy(update={key: getattr(own, key) for key in _given_keys(own)})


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

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"mech": given} if isinstance(given, str | os.PathLike) else given

    @pydantic.model_validator(mode="after")
    def _placed_whole(self) -> "UnitSettings":
        if (self.hex is None) != (self.facing is None):
            raise ValueError("`hex` and `facing` go together: give both, or neither to enter by an edge")
        if self.hex is not None and self.count > 1:
            raise ValueError(f"{self.count} 'Mechs cannot share hex {self.hex}")
        return self


class SideSettings(Section):
    edge: EdgeName | None = None
    force: Text | None = None
    units: list[UnitSettings] | None = pydantic.Field(None, min_length=1)
    pool: MechPool | None = None

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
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
    optional_rules: RuleNames = pydantic.Field(default_factory=list)
    cargo: list[CargoSettings] = pydantic.Field(default_factory=list, max_length=MAX_CARGO)
    held_out: float = pydantic.Field(0, ge=0, lt=1)
    balance: float = pydantic.Field(0.1, ge=0, le=30)
