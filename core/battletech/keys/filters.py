"""What pools of boards and of 'Mechs spell alike."""

from typing import Annotated

import pydantic

from mechgym.core.documents import Section
from mechgym.core.settings import Text, as_list

MAX_DESIGNS = 20_000


def _in_order(bounds: list[int]) -> list[int]:
    if bounds[0] > bounds[-1]:
        raise ValueError(f"give the least first, as in {bounds[::-1]}")
    return bounds


Bounds = Annotated[
    list[pydantic.NonNegativeInt],
    pydantic.Field(min_length=1, max_length=2),
    pydantic.BeforeValidator(as_list),
    pydantic.AfterValidator(_in_order),
]
Names = Annotated[list[Text], pydantic.Field(min_length=1, max_length=MAX_DESIGNS), pydantic.BeforeValidator(as_list)]


def given_keys(section: Section) -> list[str]:
    return [key for key, value in section if value is not None and key in section.model_fields_set]


def listed_or_filtered(pool: Section, listing: str) -> None:
    others = [key for key in given_keys(pool) if key != listing]
    if getattr(pool, listing) is not None and others:
        raise ValueError(f"a pool that lists its `{listing}` cannot also have `{others[0]}`: set `pool` itself")
