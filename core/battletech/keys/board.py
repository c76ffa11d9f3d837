"""The keys of a scenario's `board`."""

import os
from typing import Annotated, Any, Self

import pydantic

from mechgym.core.battletech.keys.filters import Bounds, Names, given_keys, listed_or_filtered
from mechgym.core.battletech.preparation.themes import FEATURES, USUAL_SHARES, Theme
from mechgym.core.documents import Section
from mechgym.core.hexes import MAX_SIDE_LENGTH
from mechgym.core.names import choice_of_words
from mechgym.core.settings import Text, as_list

THEME_NAMES = {theme.name.lower(): theme for theme in Theme}

_LANDSCAPE = ("width", "height", "theme", *FEATURES)
_SOURCES = {"file": "a board from a file", "sheets": "a board of `sheets`", "pool": "a board from a `pool`"}


def _as_rows(given: Any) -> Any:
    """A plain list is one row."""
    rows = as_list(given)
    return rows if any(isinstance(row, list | tuple) for row in rows) else [rows]


Share = Annotated[float, pydantic.Field(ge=0, le=0.6)]
Length = Annotated[int, pydantic.Field(ge=2, le=MAX_SIDE_LENGTH)]
ThemeName = Annotated[str, choice_of_words("theme", THEME_NAMES)]
Rows = Annotated[list[Names], pydantic.BeforeValidator(_as_rows)]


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
        listed_or_filtered(self, "boards")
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
    theme: ThemeName = "temperate"
    hills: Share | None = None
    woods: Share | None = None
    water: Share | None = None
    rough: Share | None = None
    sand: Share | None = None
    snow: Share | None = None
    mud: Share | None = None
    swamp: Share | None = None
    buildings: Share | None = None

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        if isinstance(given, list | tuple):
            return {"sheets": given}
        return {"file": given} if isinstance(given, str | os.PathLike) else given

    def share_of(self, feature: str) -> float:
        """As given, or else as is usual for the theme."""
        given: float | None = getattr(self, feature)
        return USUAL_SHARES[THEME_NAMES[self.theme]].get(feature, 0.0) if given is None else given

    def _source_and_keys(self) -> tuple[str | None, tuple[str, ...]]:
        """Where its boards come from, unless they are drawn, and the keys that go with that."""
        source = next((key for key in given_keys(self) if key in _SOURCES), None)
        return source, _LANDSCAPE if source is None else (source, "across", "down") if source == "pool" else (source,)

    @pydantic.model_serializer(mode="wrap")
    def _without_idle_keys(self, dump: pydantic.SerializerFunctionWrapHandler) -> dict[str, Any]:
        """The defaults of another source would be refused on loading it again."""
        return {key: value for key, value in dump(self).items() if key in self._source_and_keys()[1]}

    @pydantic.model_validator(mode="after")
    def _has_one_source(self) -> Self:
        source, allowed = self._source_and_keys()
        for key in given_keys(self):
            if key not in allowed and source is None:
                raise ValueError(f"`{key}` is for boards from a `pool`")
            if key not in allowed and source:
                what = "the file" if source == "file" else f"`{{{source}: ...}}`"
                raise ValueError(f"{_SOURCES[source]} cannot also have `{key}`: set `board` itself to {what}")
        return self
