"""Which of an item's actions, deployables and bonuses its structured fields tell in full, in our vocabulary."""

from typing import Any

from mechgym.core.errors import InputError
from mechgym.core.lancer.content.vocabulary import PATTERNS, SIZES, BonusSpec
from mechgym.core.lancer.files.attacks import damage_of, reaches_of, skill_of, statuses_of
from mechgym.core.lancer.files.json_files import Raw, number_in, records, text_at, validated, words
from mechgym.core.lancer.terms import Skill
from mechgym.core.names import names_of

_COSTS = ("protocol", "free", "quick", "quick_tech", "invade", "full", "full_tech")
_PROSE_ONLY = ("trigger", "condition", "active_effects", "add_special", "add_resist", "add_other", "remove_special")
_STATS = {
    **{
        name: name
        for name in ("hp", "armor", "evasion", "speed", "size", "boost", "knockback", "attack", "tech_attack")
    },
    **{name: name for name in names_of(Skill)},
    **{"edef": "e_defense", "heatcap": "heat_cap", "repcap": "repairs", "sensor": "sensors", "save": "save_target"},
    **{
        "sp": "system_points",
        "limited_bonus": "limited_uses",
        "core_power": "core_uses",
        "range": "range",
        "threat": "threat",
    },
}
_SUIT_BASE = {"evasion": 10, "e_defense": 10, "speed": 4}


def _rolls(raw: Raw, action: dict[str, Any]) -> None:
    """Where its damage allows a save, that one save decides the rest too."""
    damage = records(raw, "damage")
    save = next(filter(None, (skill_of(part.get("save")) for part in damage)), None)
    attack = text_at(raw, "attack").lower() or next((text_at(part, "attack") for part in damage), "")
    action["tags"] = ["ap"] * any(part.get("ap") for part in damage)
    if attack in ("melee", "ranged", "tech"):
        action["attack"] = attack
    elif save and action.get("cost") != "invade":
        action |= {"save": save, "effects": [effect | {"save": None} for effect in action["effects"]]}
        action["tags"] += ["halved"] * any(part.get("save_half") for part in damage)


def _strike(raw: Raw, gaps: list[str], **more: Any) -> dict[str, Any] | None:
    """None where prose says whom it strikes, or when."""
    parts = [*records(raw, "damage"), *records(raw, "add_status")]
    action = {
        **more,
        **reaches_of(raw, gaps)[0],
        "damage": damage_of(raw, gaps),
        "effects": statuses_of(raw, "hit", gaps),
    }
    has_pattern, is_tech = (
        any(pattern in action for pattern in PATTERNS),
        "tech" in more.get("cost", "") or more.get("cost") == "invade",
    )
    is_on_self = all(part.get("target") == "self" and part.get("duration") for part in parts)
    if not (action["damage"] or action["effects"]) or (any(part.get("aoe") for part in parts) and not has_pattern):
        return None
    if any(part.get("target") == "self" for part in records(raw, "damage")) or len(action["effects"]) > 2:
        return None
    if not (has_pattern or "range" in action or is_tech or is_on_self):
        return None
    _rolls(raw, action)
    return action


def actions_of(raw: Raw, gaps: list[str], key: str = "actions") -> list[dict[str, Any]]:
    actions = []
    for given in records(raw, key):
        name = text_at(given, "name") or text_at(raw, "name")
        cost = text_at(given, "activation").lower().replace(" ", "_") or "quick"
        is_plain = cost in _COSTS and not any(given.get(key) for key in _PROSE_ONLY)
        doubts: list[str] = []
        if action := _strike(given, doubts, name=name, cost=cost) if is_plain else None:
            actions.append(action)
            gaps += [*doubts, *[f"whatever more the text of {name} says"] * bool(given.get("detail"))]
        else:
            gaps.append(f"the action {name}")
    return actions


def deployables_of(raw: Raw, gaps: list[str]) -> list[dict[str, Any]]:
    """Mines with a burst. Anything else that is deployed does what its text says, but for plain cover."""
    actions = []
    for given in records(raw, "deployables"):
        name, kind = text_at(given, "name"), text_at(given, "type").lower()
        strike = _strike(given, gaps) if kind == "mine" else None
        if strike and "burst" in strike:
            actions.append({"name": name, "cost": "quick", "deploys": {"kind": "mine", "strike": strike}})
        elif "cover" in f"{kind} {name.lower()}" and given.get("size") in SIZES:
            actions.append({"name": name, "cost": "quick", "deploys": {"kind": "cover", "size": given["size"]}})
        else:
            gaps.append(f"the deployable {name}")
            continue
        gaps.append(f"whatever more the text of {name} says")
    return actions


def _filters(raw: Raw) -> dict[str, list[str]]:
    attacks = [name.replace("improvised", "improvised_attack") for name in words(raw, "weapon_types")]
    return {"attacks": attacks, "damage": words(raw, "damage_types"), "mounts": words(raw, "weapon_sizes")}


def _accuracies(name: str, raw: Raw) -> list[dict[str, Any]]:
    if name in ("attack", "tech_attack"):
        return [{"stat": "accuracy", **_filters(raw), **({"attacks": ["tech"]} if name == "tech_attack" else {})}]
    return [{"stat": f"{skill}_accuracy"} for skill in names_of(Skill) if name in (skill, "check")]


def _bonus(raw: Raw) -> list[dict[str, Any]]:
    name, amount = text_at(raw, "id").lower(), number_in(raw.get("val"))
    if (accuracy := number_in(raw.get("accuracy"))) is not None:
        return [bonus | {"amount": accuracy} for bonus in _accuracies(name, raw)]
    if name == "immunity":
        return [{"stat": "immunity", "to": words(raw, "val")}]
    if name == "overcharge" and words(raw, "val")[-1:] == ["1d6"]:
        return [{"stat": "coolant"}]
    if name == "add_mount" and words(raw, "val") == ["flex"]:
        return [{"stat": "flex_mounts"}]
    stat = (
        "threat"
        if name == "range" and words(raw, "range_types") == ["threat"]
        else _STATS.get(name.removeprefix("pilot_"))
    )
    if (
        stat is None
        or amount is None
        or (raw.get("replace") and not (name.startswith("pilot_") and stat in _SUIT_BASE))
    ):
        return []
    return [{"stat": stat, "amount": amount - _SUIT_BASE[stat] if raw.get("replace") else amount, **_filters(raw)}]


def bonuses_of(raw: Raw, gaps: list[str], key: str = "bonuses") -> list[BonusSpec]:
    bonuses = []
    for given in records(raw, key):
        try:
            made = [validated(BonusSpec, bonus) for bonus in _bonus(given)]
        except InputError:
            made = []
        bonuses += made
        gaps += [f"its bonus to {text_at(given, 'id')}"] * (not made and given.get("id") != "mount_accuracy")
    return bonuses
