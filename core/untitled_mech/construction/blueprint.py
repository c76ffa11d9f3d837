"""The keys of a design: its systems, its crew, and the whole."""

from typing import Annotated, Any, Literal

import pydantic

from mechgym.core.documents import Section, readable_format
from mechgym.core.names import choice_of_words, names_of
from mechgym.core.untitled_mech.construction.parts import (
    ArmorSpec,
    Class,
    FormNames,
    ModuleSpec,
    Names,
    Placed,
    Tags,
    WeaponSpec,
    one_or_more,
)
from mechgym.core.untitled_mech.construction.tables import (
    CHARGES,
    CLASSES,
    CONTROLS,
    CREW_COSTS,
    DRIVES,
    EJECTION_SYSTEMS,
    LARGEST_PORTFOLIO,
    SOURCES,
    WARD_COSTS,
)
from mechgym.core.untitled_mech.terms import MAX_CREW, MAX_WEAPONS, Form, Hazard, Locomotion, Size, Talent

DESIGN_FORMAT = 1

Rank = Annotated[int, pydantic.Field(ge=0, le=5)]
Rating = Annotated[int, pydantic.Field(ge=0, le=10)]
_WITHOUT_EFFECT = ("nerves_of_steel", "mental_toughness")  # no combat rule deals stress
Talents = Annotated[Tags, one_or_more("talent", [*names_of(Talent), *_WITHOUT_EFFECT])]


class Skills(Section):
    gunnery: Rank = 3
    melee: Rank = 3
    piloting: Rank = 3
    support: Rank = 3
    athletics: Rank = 2
    awareness: Rank = 2
    deception: Rank = 2
    discipline: Rank = 2
    empathy: Rank = 2
    fortitude: Rank = 2
    influence: Rank = 2
    knowledge: Rank = 2
    might: Rank = 2
    speed: Rank = 2
    survival: Rank = 2
    tech: Rank = 2


class PilotSpec(Skills):
    mettle: int = pydantic.Field(default=3, ge=2, le=5)
    talents: Talents = pydantic.Field(default=[])
    suit: bool = False


class CrewSpec(Skills):
    action: Annotated[str, choice_of_words("action", CREW_COSTS)] = "none"


class CockpitSpec(Placed):
    controls: Annotated[str, choice_of_words("controls", CONTROLS)] = "screen"
    ejection: Annotated[str, choice_of_words("ejection system", EJECTION_SYSTEMS)] = "none"
    armor: int = pydantic.Field(default=0, ge=0, le=20)
    cramped: bool = False
    passengers: int = pydantic.Field(default=0, ge=0, le=20)
    crew: list[CrewSpec] = pydantic.Field(default=[], max_length=MAX_CREW)


class SensorsSpec(Placed):
    size: Class = pydantic.Field(default="LR", alias="class")
    arrays: dict[str, Annotated[int, pydantic.Field(ge=1, le=20)]] = pydantic.Field(default={})
    asp: Rank = 0
    radar: bool = False
    radio_analyzer: bool = False
    target_analyzer: bool = False


class ShieldSpec(Section):
    arm: str
    armor: ArmorSpec
    bonus: int = pydantic.Field(default=0, ge=0, le=4)
    protects: Names = pydantic.Field(default=[])
    handheld: bool = False


class BarrierSpec(Placed):
    value: int = pydantic.Field(ge=1, le=len(CLASSES))
    reset: int = pydantic.Field(default=1, ge=1, le=5)
    turns: int | None = pydantic.Field(default=None, ge=1, le=10)
    tags: Annotated[Tags, one_or_more("tag of a barrier", WARD_COSTS)] = pydantic.Field(default=[])
    emulated: bool = False


class ReservoirSpec(Placed):
    power: int = pydantic.Field(ge=0, le=100)
    maximum: Literal[100, 200, 300, 400, 500, 600] = 100
    portfolio: int | None = pydantic.Field(default=None, ge=1, le=LARGEST_PORTFOLIO)
    matter_converter: bool = False


class ElectronicsSpec(Placed):
    sensor: Rating = 0
    ordnance: Rating = 0
    barrier: Rating = 0
    eccm: Rating = 0
    radius: int = pydantic.Field(default=0, ge=0, le=20)
    beam: int = pydantic.Field(default=0, ge=0, le=20)
    variable: bool = False


class GearSpec(Section):
    kind: Annotated[str, choice_of_words("running gear", ("wheels", "treads"))]
    size: Class | None = pydantic.Field(default=None, alias="class")
    count: int = pydantic.Field(default=2, ge=1, le=12)
    only_in: FormNames = pydantic.Field(default=[])

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"kind": given} if isinstance(given, str) else given


class PropulsionSpec(Placed):
    kind: Annotated[str, choice_of_words("propulsion", DRIVES)] = "thrusters"
    ma: int = pydantic.Field(ge=1, le=30)
    fuel: int = pydantic.Field(default=1000, ge=100, le=10_000, multiple_of=100)  # km
    only_in: FormNames = pydantic.Field(default=[])


class PowerplantSpec(Section):
    charge: Annotated[str, choice_of_words("charge", CHARGES)] = "standard"
    source: Annotated[str, choice_of_words("source", SOURCES)] = "fusion"
    hot: bool = False


class TransformationSpec(Section):
    efficient: bool = False
    variable_wings: bool = False
    divisible_limbs: bool = False
    concealed: FormNames = pydantic.Field(default=[])
    stows: dict[Annotated[str, choice_of_words("form", names_of(Form))], Names] = pydantic.Field(default={})


class AddOnsSpec(Placed):
    cargo: int = pydantic.Field(default=0, ge=0, le=20)
    damage_control: int = pydantic.Field(default=0, ge=0, le=20)
    decoration: int = pydantic.Field(default=0, ge=-5, le=5)
    drop_package: bool = False
    spotlights: int = pydantic.Field(default=0, ge=0, le=20)
    nightlights: int = pydantic.Field(default=0, ge=0, le=20)


class Blueprint(Section):
    format: Annotated[int, readable_format(DESIGN_FORMAT)] = DESIGN_FORMAT
    game: Literal["untitled_mech"] = "untitled_mech"
    design: Annotated[str, pydantic.Field(min_length=1, max_length=60, coerce_numbers_to_str=True)]
    description: str | None = None
    budget: float | None = pydantic.Field(default=None, gt=0)
    forms: FormNames = pydantic.Field(default=["humanoid"], min_length=1)
    size: Class = pydantic.Field(default="MS", alias="class")
    scale: Annotated[str, choice_of_words("scale", names_of(Size))] = "mech"
    armor: ArmorSpec = ArmorSpec()
    modules: dict[str, ModuleSpec]
    turret: str | None = None
    running_gear: GearSpec | None = None
    weapons: dict[str, WeaponSpec] = pydantic.Field(default={}, max_length=MAX_WEAPONS)
    shield: ShieldSpec | None = None
    barrier: BarrierSpec | None = None
    reservoir: ReservoirSpec | None = None
    sensors: SensorsSpec = SensorsSpec()
    electronics: ElectronicsSpec | None = None
    propulsion: PropulsionSpec | None = None
    powerplant: PowerplantSpec = PowerplantSpec()
    locomotion: Annotated[str, choice_of_words("locomotion", names_of(Locomotion))] = "basic"
    transformation: TransformationSpec = TransformationSpec()
    protection: Annotated[Tags, one_or_more("protection", names_of(Hazard))] = pydantic.Field(default=[])
    add_ons: AddOnsSpec = AddOnsSpec()
    cockpit: CockpitSpec = CockpitSpec()
    subunit: "Blueprint | None" = None
    pilot: PilotSpec = PilotSpec()

    @property
    def is_aquatic(self) -> bool:
        """Those forms come with marine locomotion, and with protection against water and pressure."""
        return bool({"piscine", "submarine"} & set(self.forms))
