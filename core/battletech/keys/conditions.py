"""A scenario's weather, its objective, and a side's support."""

import functools
from typing import Annotated, Any, Self

import pydantic

from mechgym.core.battletech.landscape.terms import Fog, Light, Rain, Snowfall, Wind
from mechgym.core.battletech.landscape.weather import MILD
from mechgym.core.battletech.special.terms import Goal, Support
from mechgym.core.battletech.state import MAX_FORCE
from mechgym.core.battletech.terms import SIDES
from mechgym.core.documents import Section
from mechgym.core.game import SIDE_NAMES
from mechgym.core.hexes import Facing
from mechgym.core.names import as_key, choice_of_words, names_of
from mechgym.core.settings import HexLabel

MAX_SUPPORT = 100  # points, or listed selections
MAX_TURN = 10_000
MAX_OBJECTIVE_CF = 10_000


_named = functools.partial(choice_of_words, spelt=as_key)


class WeatherSettings(Section):
    temperature: int = pydantic.Field(default=MILD, ge=-270, le=500)
    fog: Annotated[str, _named("fog", names_of(Fog))] = "none"
    light: Annotated[str, _named("light", names_of(Light))] = "day"
    rain: Annotated[str, _named("rain", names_of(Rain))] = "none"
    snowfall: Annotated[str, _named("snowfall", names_of(Snowfall))] = "none"
    wind: Annotated[str, _named("wind", names_of(Wind))] = "none"
    downwind: Annotated[str, _named("facing", names_of(Facing))] | None = None


class SupportSettings(Section):
    """Both sides know what is listed. What is bought with `points` is secret."""

    points: int = pydantic.Field(default=0, ge=0, le=MAX_SUPPORT)
    listed: dict[Annotated[str, _named("support", names_of(Support)[1:])], pydantic.PositiveInt] = pydantic.Field(
        default_factory=dict
    )

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"points": given} if isinstance(given, int) else {} if given is None else given

    @pydantic.model_validator(mode="after")
    def _within_limit(self) -> Self:
        if sum(self.listed.values()) > MAX_SUPPORT:
            raise ValueError(f"a side lists at most {MAX_SUPPORT} selections")
        return self

    @property
    def kinds(self) -> list[Support]:
        return [Support[name.upper()] for name, count in self.listed.items() for _ in range(count)]


_KEYS_OF = {
    "last_standing": (),
    "hold": ("hex", "radius", "turns"),
    "break_through": ("attacker", "mechs"),
    "destroy": ("attacker", "hex", "cf"),
}


class ObjectiveSettings(Section):
    goal: Annotated[str, _named("goal", names_of(Goal))] = "last_standing"
    attacker: Annotated[str, _named("side", list(SIDE_NAMES[:SIDES]))] = SIDE_NAMES[0]
    hex: HexLabel | None = None
    radius: int = pydantic.Field(default=2, ge=0, le=100)
    turns: int = pydantic.Field(default=5, ge=1, le=MAX_TURN)
    mechs: int | None = pydantic.Field(default=None, ge=1, le=MAX_FORCE)
    cf: int | None = pydantic.Field(default=None, ge=1, le=MAX_OBJECTIVE_CF)
    deadline: int | None = pydantic.Field(default=None, ge=1, le=MAX_TURN)

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"goal": given} if isinstance(given, str) else {} if given is None else given

    @pydantic.model_validator(mode="after")
    def _keys_suit_goal(self) -> Self:
        own = {"goal", *_KEYS_OF[self.goal], *(["deadline"] if _KEYS_OF[self.goal] else [])}
        for key, field in type(self).model_fields.items():
            if key not in own and getattr(self, key) != field.default:
                raise ValueError(f"`{key}` means nothing to the goal `{self.goal}`")
        return self
