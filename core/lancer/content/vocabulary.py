"""How frames and gear are written: in `configs/lancer/`, under a scenario's `gear`, and by the importers."""

from typing import Annotated, Any, Literal, Self

import pydantic

from mechgym.core.documents import Section
from mechgym.core.lancer.content.words import checked_by, parse_damage, parse_tag, tag_value
from mechgym.core.lancer.terms import (
    MAX_SPEED,
    MOST_ARMOR,
    Circumstance,
    Condition,
    Deed,
    Flight,
    Harm,
    Pattern,
    Size,
    Skill,
    Stat,
    Until,
    When,
)
from mechgym.core.names import choice_of_words, names_of
from mechgym.core.settings import as_list

MOUNT_SIZES = ("auxiliary", "main", "heavy", "superheavy")
MOUNTS = ("aux", "aux/aux", "main", "main/aux", "flex", "heavy")
WEAPON_TYPES = ("melee", "cqb", "rifle", "cannon", "launcher", "nexus")
ATTACK_KINDS = (*WEAPON_TYPES, "ranged", "tech", "ram", "grapple", "improvised_attack")
FLIGHTS = {"jump_jets": Flight.JUMP_JETS, "flight": Flight.FLIES, "hover": Flight.HOVERS}
BUILD_STATS = ("size", "system_points", "limited_uses", "core_uses", "smart", "pilot_weapons", "flex_mounts")
SIZES = {0.5: Size.HALF, 1: Size.ONE, 2: Size.TWO, 3: Size.THREE}
INFLICTED = [
    condition
    for condition in Condition
    if condition not in (Condition.HIDDEN, Condition.SHUT_DOWN, Condition.DOWN_AND_OUT, Condition.BRACED)
]
USERS_DEEDS = (Deed.ACTIVATE, Deed.MOVE, Deed.TELEPORT, Deed.QUICK_ACTION, Deed.STABILIZE, Deed.SMOKE)
_WITH_AMOUNTS = names_of((Deed.OVERSHIELD, Deed.REPAIR, Deed.COOL, Deed.PUSH, Deed.PULL, Deed.MOVE, Deed.TELEPORT))
_DEEDS = [deed for deed in Deed if deed not in (Deed.NOTHING, Deed.INFLICT, Deed.DEPLOY, Deed.BUILD)]
_STATS = [*names_of(stat for stat in Stat if stat not in (Stat.HARM_IMMUNITY, Stat.FLIGHT)), *FLIGHTS, *BUILD_STATS]
PATTERNS = names_of(Pattern)[1:]


def _is_a_size(size: float) -> float:
    if size not in SIZES:
        raise ValueError(f"a size is 0.5, 1, 2 or 3, not {size:g}")
    return size


Spaces = Annotated[int, pydantic.Field(ge=1, le=50)]
Figure = Annotated[int, pydantic.Field(ge=0, le=99)]
BodySize = Annotated[float, pydantic.AfterValidator(_is_a_size)]
SkillName = Annotated[str, choice_of_words("skill", names_of(Skill))]
Tags = Annotated[list[Annotated[str, checked_by(parse_tag)]], pydantic.BeforeValidator(as_list)]
Damages = Annotated[
    list[Annotated[str, checked_by(parse_damage)]], pydantic.BeforeValidator(as_list), pydantic.Field(max_length=3)
]


def _phrase(given: Any, key: str) -> Any:
    """`cool 4` stands for that word, with an amount."""
    if not isinstance(given, str):
        return given
    word, _, amount = given.strip().partition(" ")
    return {key: word, "amount": amount} if amount else {key: word}


class EffectSpec(Section):
    do: Annotated[str, choice_of_words("effect", names_of([*INFLICTED, *_DEEDS]))]
    amount: int = pydantic.Field(default=0, ge=0, le=40)
    on: Annotated[str, choice_of_words("moment", names_of(When))] = "hit"
    save: SkillName | None = None
    until: Annotated[str, choice_of_words("duration", names_of(Until))] | None = None

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return _phrase(given, "do")

    @pydantic.model_validator(mode="after")
    def _has_its_amount(self) -> Self:
        if (self.do in _WITH_AMOUNTS) != (self.amount > 0):
            raise ValueError(f"`{self.do}` {'takes no amount' if self.amount else 'needs an amount'}")
        return self


class AttackSpec(Section):
    name: str | None = None
    range: Spaces | Literal["sensors"] | None = None
    threat: Spaces = 1
    line: Spaces | None = None
    cone: Spaces | None = None
    blast: Spaces | None = None
    burst: Spaces | None = None
    damage: Damages = pydantic.Field(default=[])
    tags: Tags = pydantic.Field(default=[])
    effects: list[EffectSpec] = pydantic.Field(default=[], max_length=3)

    @property
    def patterns(self) -> list[str]:
        return [pattern for pattern in PATTERNS if getattr(self, pattern)]

    @pydantic.model_validator(mode="after")
    def _has_one_pattern(self) -> Self:
        if len(self.patterns) > 1:
            raise ValueError(f"it cannot be both a {' and a '.join(self.patterns)}: give each as a mode of its own")
        if self.range and self.patterns and not self.blast:
            raise ValueError(f"a {self.patterns[0]} starts from its user, and has no `range`")
        if self.blast and not self.range:
            raise ValueError("a blast needs a `range`")
        if not self.patterns and any(effect.do == "smoke" for effect in self.effects):
            raise ValueError("smoke needs an area to fill, such as a `blast`")
        return self


class StrikeSpec(AttackSpec):
    attack: Literal["melee", "ranged", "tech"] | None = None
    save: SkillName | None = None

    @pydantic.model_validator(mode="after")
    def _has_one_roll(self) -> Self:
        if self.attack and self.save:
            raise ValueError("it is rolled either as an `attack` or as a `save`. An effect may have a save of its own")
        return self


class DeviceSpec(Section):
    kind: Literal["drone", "device", "mine", "cover"]
    size: BodySize = 0.5
    hp: Annotated[int, pydantic.Field(ge=1, le=99)] | None = None
    armor: int = pydantic.Field(default=0, ge=0, le=MOST_ARMOR)
    aura: int = pydantic.Field(default=0, ge=0, le=10)
    strike: StrikeSpec | None = None

    @pydantic.model_validator(mode="after")
    def _strikes_as_it_can(self) -> Self:
        strike = self.strike
        if self.kind == "mine" and not (strike and strike.burst and self.size <= 1):
            raise ValueError("a mine is no larger than size 1, and needs a `strike` with a `burst`")
        if strike and (self.kind in ("device", "cover") or not (strike.range or strike.patterns)):
            raise ValueError("only a drone or a mine has a `strike`, and that needs a `range` or a pattern")
        if strike and any(effect.do not in names_of(INFLICTED) or effect.on == "use" for effect in strike.effects):
            raise ValueError("a drone or a mine can only deal damage and inflict conditions")
        if strike and tag_value(strike.tags, "knockback"):
            raise ValueError("a drone or a mine cannot knock back")
        return self


class ActionSpec(StrikeSpec):
    cost: Literal["protocol", "free", "quick", "quick_tech", "invade", "full", "full_tech"]
    contest: SkillName | None = None
    target: Literal["self", "foe", "friend", "friend_or_self", "hidden", "mine"] | None = None
    by: list[Literal["mech", "pilot"]] = pydantic.Field(default=["mech"])
    deploys: DeviceSpec | None = None

    @pydantic.model_validator(mode="after")
    def _moves_alone(self) -> Self:
        if any(effect.do in ("move", "teleport") for effect in self.effects) and (
            self.attack or "tech" in self.cost or self.cost == "invade"
        ):
            raise ValueError("an attack or a tech action cannot also move its user")
        if self.deploys and (self.patterns or self.damage or self.target):
            raise ValueError("it deploys into a free space, so it has no pattern, damage or target of its own")
        return self


class BonusSpec(Section):
    stat: Annotated[str, choice_of_words("statistic", _STATS)]
    amount: int = pydantic.Field(default=1, ge=-20, le=40)
    to: list[Annotated[str, choice_of_words("harm or condition", names_of([*Harm, *INFLICTED]))]] = pydantic.Field(
        default=[]
    )
    attacks: list[Annotated[str, choice_of_words("kind of attack", ATTACK_KINDS)]] = pydantic.Field(default=[])
    damage: list[Annotated[str, choice_of_words("type of damage", names_of(Harm))]] = pydantic.Field(default=[])
    mounts: list[Annotated[str, choice_of_words("size of weapon", MOUNT_SIZES)]] = pydantic.Field(default=[])
    when: Annotated[str, choice_of_words("circumstance", names_of(Circumstance))] = "always"
    while_active: bool = False
    once_a_round: bool = False

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return _phrase(given, "stat")

    @pydantic.model_validator(mode="after")
    def _suits_its_statistic(self) -> Self:
        of_attacks = self.stat in names_of(stat for stat in Stat if stat >= Stat.ACCURACY)
        if (self.attacks or self.damage or self.mounts) and not of_attacks:
            raise ValueError(f"{self.stat} does not belong to an attack, so it has no `attacks`, `damage` or `mounts`")
        if (self.when != "always" or self.once_a_round) and (not of_attacks or self.stat in ("range", "threat")):
            raise ValueError(f"{self.stat} cannot depend on `when` or `once_a_round`")
        if self.while_active and self.stat in BUILD_STATS:
            raise ValueError(f"{self.stat} is fixed as the mech is built, so it cannot be `while_active`")
        if bool(self.to) != (self.stat in ("resistance", "immunity")):
            raise ValueError("`to` goes with resistance and immunity, and they need it")
        if self.stat == "resistance" and not set(self.to) <= set(names_of(Harm)):
            raise ValueError("resistance is to types of damage, or to heat")
        return self


class GearSpec(Section):
    """A system, a trait, a core power, a rank of a talent, a core bonus, a reserve or a pilot's suit."""

    sp: Figure = 0
    tags: Tags = pydantic.Field(default=[])
    bonuses: list[BonusSpec] = pydantic.Field(default=[])
    actions: list[ActionSpec] = pydantic.Field(default=[])
    integrated: list[str] = pydantic.Field(default=[])


class WeaponSpec(AttackSpec):
    """One with neither damage nor effects is carried, but never fired."""

    mount: Annotated[str, choice_of_words("size of weapon", (*MOUNT_SIZES, "pilot"))]
    type: Annotated[str, choice_of_words("type of weapon", WEAPON_TYPES)]
    sp: Figure = 0
    modes: list[AttackSpec] = pydantic.Field(default=[])

    @pydantic.model_validator(mode="after")
    def _stays_put(self) -> Self:
        modes: list[AttackSpec] = [self, *self.modes]
        for mode in modes:
            if any(effect.do in ("move", "teleport") for effect in mode.effects):
                raise ValueError("an attack cannot also move its user")
            if self.type != "melee" and (mode.damage or mode.effects) and not (mode.range or mode.patterns):
                raise ValueError("a ranged weapon needs a `range` or a pattern")
        return self


class ModSpec(Section):
    sp: Figure = 0
    fits: list[Annotated[str, choice_of_words("type of weapon", WEAPON_TYPES)]] = pydantic.Field(
        default=list(WEAPON_TYPES)
    )
    range: int = pydantic.Field(default=0, ge=0, le=20)
    damage: Damages = pydantic.Field(default=[])
    tags: Tags = pydantic.Field(default=[])
    effects: list[EffectSpec] = pydantic.Field(default=[], max_length=1)


class FrameSpec(Section):
    size: BodySize = 1
    hp: int = pydantic.Field(default=10, ge=1, le=99)
    armor: int = pydantic.Field(default=0, ge=0, le=MOST_ARMOR)
    evasion: Figure = 8
    e_defense: Figure = 8
    heat_cap: int = pydantic.Field(default=6, ge=1, le=99)
    repairs: Figure = 4
    sensors: int = pydantic.Field(default=10, ge=0, le=50)
    tech_attack: int = pydantic.Field(default=0, ge=-10, le=10)
    save_target: Figure = 10
    speed: int = pydantic.Field(default=4, ge=0, le=MAX_SPEED)
    structure: int = pydantic.Field(default=4, ge=1, le=10)
    stress: int = pydantic.Field(default=4, ge=1, le=10)
    sp: Figure = 6
    mounts: list[Annotated[str, choice_of_words("mount", MOUNTS)]] = pydantic.Field(max_length=8)
    traits: dict[str, GearSpec] = pydantic.Field(default={})
    core: dict[str, GearSpec] = pydantic.Field(default={}, max_length=1)


class FittingSpec(Section):
    weapon: str
    mod: str | None = None

    @classmethod
    def spelt_out(cls, given: Any) -> Any:
        return {"weapon": given} if isinstance(given, str) else given


Mount = Annotated[list[FittingSpec], pydantic.BeforeValidator(lambda given: [] if given is None else as_list(given))]


class BuildSpec(Section):
    """`mounts` follow the frame's, in order."""

    name: str | None = None
    frame: str
    level: int = pydantic.Field(default=0, ge=0, le=12)
    skills: dict[SkillName, Annotated[int, pydantic.Field(ge=0, le=6)]] = pydantic.Field(default={})
    mounts: list[Mount] = pydantic.Field(default=[])
    systems: list[str] = pydantic.Field(default=[])
    talents: dict[str, Annotated[int, pydantic.Field(ge=1, le=3)]] = pydantic.Field(default={})
    core_bonuses: list[str] = pydantic.Field(default=[])
    suit: str | None = None
    sidearms: list[str] = pydantic.Field(default=[])


class Armory(Section):
    """Everything by its name."""

    frames: dict[str, FrameSpec] = pydantic.Field(default={})
    weapons: dict[str, WeaponSpec] = pydantic.Field(default={})
    systems: dict[str, GearSpec] = pydantic.Field(default={})
    mods: dict[str, ModSpec] = pydantic.Field(default={})
    talents: dict[str, Annotated[list[GearSpec], pydantic.Field(min_length=1, max_length=3)]] = pydantic.Field(
        default={}
    )
    core_bonuses: dict[str, GearSpec] = pydantic.Field(default={})
    suits: dict[str, GearSpec] = pydantic.Field(default={})
    reserves: dict[str, GearSpec] = pydantic.Field(default={})
    mechs: dict[str, BuildSpec] = pydantic.Field(default={})
