"""Write one weapon or action as the power that the rules read."""

from collections.abc import Sequence

from mechgym.core.bits import bits_of
from mechgym.core.lancer.content.vocabulary import (
    INFLICTED,
    SIZES,
    USERS_DEEDS,
    ActionSpec,
    AttackSpec,
    DeviceSpec,
    EffectSpec,
    StrikeSpec,
)
from mechgym.core.lancer.content.words import Handful, parse_damage, parse_tag, parse_throw, tag_value
from mechgym.core.lancer.sheet import Effect, Power, Throw
from mechgym.core.lancer.terms import (
    NO_POWER,
    NO_SKILL,
    OBJECT_EVASION,
    SECTION_HP,
    SENSORS,
    Aim,
    Condition,
    Cost,
    Deed,
    Kind,
    Pattern,
    Roll,
    Skill,
    Tag,
    Until,
    When,
)
from mechgym.core.names import member, names_of

_LASTING = ("prone", "lock_on", "exposed", "activate")
_HELPFUL = names_of(
    (
        Condition.INVISIBLE,
        Condition.BOLSTERED,
        Condition.SHIELDED,
        Deed.CURE,
        Deed.OVERSHIELD,
        Deed.REPAIR,
        Deed.COOL,
        Deed.RELOAD,
    )
)
_INVASION_HEAT = "2 heat"
_DRONE_HP, _DRONE_DEFENSE = 5, 10


def _write_throw(throw: Throw, handful: Handful) -> None:
    throw.count, throw.faces, throw.flat = handful


def _write_effect(effect: Effect, spec: EffectSpec) -> None:
    is_condition = spec.do in names_of(INFLICTED)
    effect.deed = Deed.INFLICT if is_condition else member(Deed, spec.do)
    effect.condition = member(Condition, spec.do) if is_condition else Condition(0)
    effect.when = When.USE if effect.deed in USERS_DEEDS else member(When, spec.on)
    effect.until = member(Until, spec.until or ("cleared" if spec.do in _LASTING else "next_turn"))
    effect.save, effect.amount = NO_SKILL if spec.save is None else member(Skill, spec.save), spec.amount


def write_attack(power: Power, spec: AttackSpec, more_tags: Sequence[str] = ()) -> None:
    """What weapons and actions have in common."""
    tags = [*spec.tags, *more_tags]
    parsed = dict(map(parse_tag, tags))
    power.tags = bits_of(tag for tag in Tag if tag.name.lower() in parsed and tag is not Tag.THROWN)
    power.accuracy = tag_value(tags, "accurate") - tag_value(tags, "inaccurate")
    power.reliable, power.knockback = min(tag_value(tags, "reliable"), 99), min(tag_value(tags, "knockback"), 99)
    _write_throw(power.heat, parse_throw(parsed.get("heat", "0")))
    power.base_range, power.base_threat = SENSORS if spec.range == "sensors" else spec.range or 0, spec.threat
    for pattern in spec.patterns:
        power.pattern, power.size = member(Pattern, pattern), getattr(spec, pattern)
    for damage, text in zip(power.damage, spec.damage, strict=False):
        handful, damage.harm = parse_damage(text)
        _write_throw(damage.throw, handful)
    for effect, effect_spec in zip(power.effects, spec.effects, strict=False):
        _write_effect(effect, effect_spec)
    power.aim, power.is_hostile = Aim.AREA if spec.patterns else Aim.FOE, True


def write_strike(power: Power, spec: StrikeSpec, more_tags: Sequence[str] = ()) -> None:
    write_attack(power, spec, more_tags)
    if spec.attack:
        power.roll = member(Roll, spec.attack)
    elif spec.save:
        power.roll, power.skill = Roll.SAVE, member(Skill, spec.save)


def _is_hostile(spec: ActionSpec) -> bool:
    if spec.target:
        return spec.target == "foe"
    harms = any(effect.on != "use" and effect.do not in (*_HELPFUL, *names_of(USERS_DEEDS)) for effect in spec.effects)
    return bool(spec.attack or spec.save or spec.damage or harms)


def write_action(power: Power, spec: ActionSpec, more_tags: Sequence[str] = ()) -> None:
    if spec.cost == "invade":
        spec = spec.model_copy(update={"attack": "tech", "save": None, "damage": [_INVASION_HEAT, *spec.damage]})
    write_strike(power, spec, more_tags)
    power.cost = Cost.QUICK_TECH if spec.cost == "invade" else member(Cost, spec.cost)
    power.users, power.is_hostile = bits_of(member(Kind, user) for user in spec.by), _is_hostile(spec)
    if spec.contest:
        power.roll, power.skill = Roll.CONTEST, member(Skill, spec.contest)
    if not spec.patterns:
        power.aim = member(Aim, spec.target) if spec.target else Aim.FOE if power.is_hostile else Aim.SELF
        if spec.range is None:
            is_remote = is_tech_action(spec) or (spec.deploys and spec.deploys.kind == "drone")
            power.base_range = SENSORS if is_remote else 1
    if spec.deploys:
        _write_device(power, spec.deploys, power.effects[len(spec.effects)])


def is_tech_action(spec: ActionSpec) -> bool:
    return spec.cost in ("quick_tech", "invade", "full_tech") or spec.attack == "tech"


def _write_device(power: Power, spec: DeviceSpec, effect: Effect) -> None:
    device, is_drone = power.device, spec.kind == "drone"
    power.aim, effect.when, effect.save = Aim.SPACE, When.USE, NO_SKILL
    effect.deed = Deed.BUILD if spec.kind == "cover" else Deed.DEPLOY
    device.kind = Kind.DEVICE if spec.kind == "cover" else member(Kind, spec.kind)
    device.size, device.armor, device.aura, device.power = SIZES[spec.size], spec.armor, spec.aura, NO_POWER
    device.hp = spec.hp or (_DRONE_HP if is_drone else int(SECTION_HP * spec.size))
    device.evasion, device.e_defense = (_DRONE_DEFENSE, _DRONE_DEFENSE) if is_drone else (OBJECT_EVASION, 0)
