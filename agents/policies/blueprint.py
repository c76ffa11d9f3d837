"""What a policy sees, and the layers that it is made of."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

import numpy as np
import pydantic
from numpy.typing import NDArray

from mechgym.core.compiler.blocks import BLOCK
from mechgym.core.documents import Section

ROW_TABLES = ("hexes", "units", "options")
ROLE_FEATURES = ("present", "own", "acting")
ROLES = 3  # the acting unit, its friends and its enemies
OTHER_ROLES = ROLES - 1

Width = Annotated[int, pydantic.Field(ge=BLOCK, le=4096, multiple_of=BLOCK)]


class Sizes(Section):
    """The defaults are for speed. `unit_width` and `surroundings` let a network see more."""

    row_width: Width = 32
    situation_width: Width = 128
    unit_width: int = pydantic.Field(default=0, ge=0, le=1024, multiple_of=BLOCK)
    surroundings: int = pydantic.Field(default=0, ge=0, le=4)  # rings of hexes around each legal one


@dataclass(frozen=True)
class Blueprint:
    """All that is needed to build a network, and to feed it."""

    game: str
    features: dict[str, tuple[str, ...]]
    options: tuple[str, ...]
    shaping: dict[str, float]  # its value is these potentials, plus what the network adds
    sizes: Sizes

    @property
    def row_lengths(self) -> tuple[int, ...]:
        """As in ROW_TABLES. A hex's row goes on with the average of each ring around it."""
        hexes, units, options = (len(self.features[table]) for table in ROW_TABLES)
        return hexes * (1 + self.sizes.surroundings), units, options

    @property
    def situation_length(self) -> int:
        """The context, and the average row of the units in each role."""
        return len(self.features["context"]) + ROLES * len(self.features["units"])

    @property
    def layers(self) -> dict[str, tuple[int, int]]:
        """The inputs and outputs of each. `hunch` is the hidden layer of the value."""
        narrow, wide, unit = self.sizes.row_width, self.sizes.situation_width, self.sizes.unit_width
        return {
            "unit": (len(self.features["units"]), unit),
            "situation": (self.situation_length + OTHER_ROLES * unit, wide),
            "summary": (wide, wide),
            "outlook": (wide, 2 * narrow),
            **{table: (length, narrow) for table, length in zip(ROW_TABLES, self.row_lengths, strict=True)},
            "hunch": (wide + sum(self.row_lengths), wide),
            "value": (wide, 1),
        }

    @property
    def shapes(self) -> dict[str, tuple[int, int]]:
        """Of a policy's tensors. A layer's first row is its bias, and it has another for each input."""
        layers = {name: (1 + inputs, outputs) for name, (inputs, outputs) in self.layers.items()}
        return layers | {"embeddings": (len(self.options), self.sizes.row_width)}


@dataclass(frozen=True, eq=False)
class Policy:
    blueprint: Blueprint
    tensors: Mapping[str, NDArray[np.float32]]
