"""The keys of a design's parts: modules, armour, weapons and what is loaded in them."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

import pydantic

from mechgym.core.documents import Section
from mechgym.core.errors import one_of
from mechgym.core.names import choice_of_words, names_of
from mechgym.core.settings import as_list
from mechgym.core.untitled_mech.construction.tables import AMMUNITION_COSTS, CLASSES, GRADES
from mechgym.core.untitled_mech.terms import MAX_CLIPS, Form, Limb

_FACINGS = ("front", "front_right", "rear_right", "rear", "rear_left", "front_left")  # as hexsides are numbered
_MOUNTS = ("internal", "external", "handheld", "emulated")
_SHARED_TAGS = ("anti_ordnance", "anti_personnel", "all_purpose", "dedicated", "heavy", "scoped")
_PIERCING_TAGS = ("armor_piercing", "disruptor")
_MELEE_TAGS = ("entangling", "manipulator", "defensive", "thrown", "returning", "destroyer", "projected")
TAGS_OF = {
    "melee": (*_SHARED_TAGS, *_PIERCING_TAGS, *_MELEE_TAGS, "fragile", "energy", "rechargeable"),
    "projectile": (*_SHARED_TAGS, "fragile"),
    "beam": (*_SHARED_TAGS, *_PIERCING_TAGS, "fragile", "battery_powered", "mega_beam"),
    "ordnance": (*_SHARED_TAGS, *_PIERCING_TAGS, "energy", "fuse", "mine", "bomb", "flare", "anti_beam", "obscuring"),
}
_KEYS_OF = {
    "melee": ("rate", "reach", "turns"),
    "projectile": ("rate", "range", "clips", "feeds"),
    "beam": ("rate", "range", "shots", "batteries", "charge", "wide_angle"),
    "ordnance": ("range", "count", "salvo", "area", "smart"),
}


def _without_repeats(names: list[str]) -> list[str]:
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"{name!r} is given twice")
    return names


def _is_one_value(given: object) -> bool:
    return isinstance(given, int | float | str)


def one_or_more(what: str, valid: Iterable[str]) -> pydantic.AfterValidator:
    """For a list of `Tags`, each of which must be valid."""
    names = list(valid)
    return pydantic.AfterValidator(lambda words: [one_of(what, word, names) for word in words])


Class = Annotated[str, choice_of_words("class", CLASSES, str.upper)]
Names = Annotated[list[str], pydantic.BeforeValidator(as_list), pydantic.AfterValidator(_without_repeats)]
Tags = Annotated[Names, pydantic.AfterValidator(lambda words: _without_repeats([word.lower() for word in words]))]
FormNames = Annotated[Tags, one_or_more("form", names_of(Form))]
Percent = Annotated[int, pydantic.Field(ge=-100, le=100)]
Radius = Annotated[int, pydantic.Field(ge=0, le=10)]


class Placed(Section):
    """A system, which lies in the core unless it says otherwise."""

    places: Names = pydantic.Field(default=[], alias="in")
    compact: bool = False


class ArmorSpec(Section):
    dr: int = pydantic.Field(default=0, ge=0, le=44)
    grade: Annotated[str, choice_of_words("grade", GRADES)] = "standard"
    hardened: bool = False
    monocoque: bool = False
    energy: Percent = 0
    physical: Percent = 0

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"dr": given} if _is_one_value(given) else given

    @pydantic.model_validator(mode="after")
    def _suits_its_grade(self) -> Self:
        threshold = GRADES[self.grade].threshold
        if self.dr < threshold and threshold > 1:
            raise ValueError(f"{self.grade} armour must have at least DR {threshold}, its breakage threshold")
        if self.hardened and threshold == 0:
            raise ValueError("substandard armour cannot be hardened")
        return self


class ModuleSpec(Section):
    kind: Annotated[str, choice_of_words("kind of module", names_of(set(Limb) - {Limb.EXPOSED}))] | None = None
    size: Class | None = pydantic.Field(default=None, alias="class")
    armor: ArmorSpec | None = None
    structure: int = pydantic.Field(default=0, ge=-21, le=11)
    hand: bool = False

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {} if given is None else {"class": given} if isinstance(given, str) else given


class ClipSpec(Section):
    shots: int | None = pydantic.Field(default=None, ge=1, le=1000)  # a reservoir makes its own
    tags: Annotated[Tags, one_or_more("ammunition", AMMUNITION_COSTS)] = pydantic.Field(default=[])
    area: Radius | None = None
    scattershot: Literal[1, 2, 3, 4, 5, 6, 10] = 1
    place: str | None = pydantic.Field(default=None, alias="in")
    external: bool = False

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"shots": given} if _is_one_value(given) else given


class WeaponSpec(Placed):
    family: Annotated[str, choice_of_words("family", TAGS_OF)]
    damage: int = pydantic.Field(ge=1, le=40)
    mount: Annotated[str, choice_of_words("mount", _MOUNTS)] = "internal"
    facing: Annotated[str, choice_of_words("facing", _FACINGS)] = "front"
    link: Annotated[str, pydantic.Field(min_length=1, coerce_numbers_to_str=True)] | None = None
    accuracy: int = pydantic.Field(default=0, ge=-3, le=5)
    handling: int | None = pydantic.Field(default=None, ge=1, le=5)
    tags: Tags = pydantic.Field(default=[])
    # Each of the rest is for some families only.
    range: int | None = pydantic.Field(default=None, ge=0, le=20)
    rate: int | None = pydantic.Field(default=None, ge=1, le=12)
    reach: int | None = pydantic.Field(default=None, ge=1, le=5)
    turns: int | None = pydantic.Field(default=None, ge=1, le=10)
    clips: Annotated[list[ClipSpec], pydantic.BeforeValidator(as_list), pydantic.Field(max_length=MAX_CLIPS)] | None = (
        None
    )
    feeds: int | None = pydantic.Field(default=None, ge=1, le=MAX_CLIPS)
    shots: int | None = pydantic.Field(default=None, ge=0, le=10)
    batteries: int | None = pydantic.Field(default=None, ge=1, le=MAX_CLIPS)
    charge: int | None = pydantic.Field(default=None, ge=1, le=5)
    wide_angle: Literal["hex", 60, 180] | None = None
    count: int | None = pydantic.Field(default=None, ge=1, le=200)
    salvo: Literal[1, 2, 3, 4, 5] | None = None
    area: Radius | None = None
    smart: int | None = pydantic.Field(default=None, ge=1, le=5)

    @pydantic.model_validator(mode="after")
    def _suits_its_family(self) -> Self:
        for key in sorted({key for keys in _KEYS_OF.values() for key in keys} - set(_KEYS_OF[self.family])):
            if getattr(self, key) is not None:
                raise ValueError(f"`{key}` is not for a weapon of the {self.family} family")
        for tag in self.tags:
            if self.family == "projectile" and tag in AMMUNITION_COSTS:
                raise ValueError(f"{tag} is bought for a projectile weapon's ammunition, under `clips`")
            one_of(f"tag of a weapon of the {self.family} family", tag, TAGS_OF[self.family])
        return self

    @property
    def hexside(self) -> int:
        return _FACINGS.index(self.facing)

    @property
    def profile(self) -> dict[str, Any]:
        """All but where it is, and how much ammunition it has."""
        figures = self.model_dump(exclude={"places", "compact", "mount", "facing", "count", "batteries"})
        loads = [(set(clip.tags), clip.area, clip.scattershot) for clip in self.clips or ()]
        return figures | {"rate": self.rate or 1, "tags": set(self.tags), "clips": loads}
