"""A scenario as it is sent to workers. It travels loaded, so they need none of its files."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from mechgym.agents.crews.parcels import Parcel
from mechgym.core.loading import load_scenario
from mechgym.core.scenario import Scenario


@dataclass(frozen=True, eq=False)
class Venue:
    parcel: Parcel[Scenario[Any]]
    hash: str

    @classmethod
    def load(cls, source: str, settings: Mapping[str, Any], previews: bool = True) -> "Venue":
        scenario = load_scenario(source, previews=previews, overrides=settings)
        return cls(Parcel(scenario), scenario.hash)

    @property
    def scenario(self) -> Scenario[Any]:
        return self.parcel.contents
