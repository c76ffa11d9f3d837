"""Frames, weapons and the rest of a pack's items, each with a list of what is not simulated."""

from collections.abc import Callable, Mapping
from typing import Any

from mechgym.core.errors import InputError
from mechgym.core.lancer.content.catalog import Item
from mechgym.core.lancer.content.vocabulary import (
    BUILD_STATS,
    PATTERNS,
    WEAPON_TYPES,
    BonusSpec,
    FrameSpec,
    GearSpec,
    ModSpec,
    WeaponSpec,
)
from mechgym.core.lancer.content.words import tag_value
from mechgym.core.lancer.files.actions import actions_of, bonuses_of, deployables_of
from mechgym.core.lancer.files.attacks import damage_of, reaches_of, statuses_of, tags_of
from mechgym.core.lancer.files.json_files import Raw, records, text_at, validated, words

_FRAME_STATS = {
    **{name: name for name in ("size", "hp", "armor", "evasion", "tech_attack", "speed", "sp")},
    **{
        "edef": "e_defense",
        "heatcap": "heat_cap",
        "repcap": "repairs",
        "sensor_range": "sensors",
        "save": "save_target",
    },
}
_TEXTS = {
    "effect": "its effect",
    "passive_effect": "its passive effect",
    "on_attack": "what it does on an attack",
    "on_miss": "what it does on a miss",
    "ammo": "its special ammunition",
    "add_resist": "its resistance",
    "mounted_effect": "its effect on a mount",
}


def _prose(raw: Raw, gaps: list[str]) -> None:
    gaps += [what for key, what in _TEXTS.items() if raw.get(key)]
    gaps += [f"the effect {text_at(effect, 'name')}" for effect in records(raw, "active_effects")] * (
        not raw.get("effect")
    )


def _riders(raw: Raw, gaps: list[str]) -> list[dict[str, Any]]:
    effects = []
    for on, key in (("hit", "on_hit"), ("crit", "on_crit")):
        rider = raw.get(key)
        if isinstance(rider, Mapping) and rider.get("add_status"):
            effects += statuses_of(rider, on, gaps)
        elif rider:
            gaps.append(f"what it does on a {'hit' if on == 'hit' else 'critical hit'}")
    return effects


def _modes(raw: Raw, profile: Raw, is_melee: bool, gaps: list[str]) -> list[dict[str, Any]]:
    """A profile has what it does not give itself from its weapon."""
    merged = {**raw, **profile, "tags": [*records(raw, "tags"), *records(profile, "tags")]}
    _prose(merged, gaps)
    gaps += [
        f"the {kind[:-1]} {text_at(one, 'name')}"
        for kind in ("actions", "deployables")
        for one in records(merged, kind)
    ]
    mode = {"damage": damage_of(merged, gaps), "tags": tags_of(merged, gaps), "effects": _riders(merged, gaps)}
    reaches = reaches_of(merged, gaps)
    if (
        raw.get("no_attack")
        or raw.get("barrage") is False
        or not (mode["damage"] and (is_melee or reaches[0].keys() - {"threat"}))
    ):
        gaps.append("its attack, so it is never fired")
        return []
    names = [
        " ".join(
            filter(None, [text_at(profile, "name"), *(key for key in reach if key in PATTERNS and len(reaches) > 1)])
        )
        for reach in reaches
    ]
    return [mode | reach | {"name": name or None} for reach, name in zip(reaches, names, strict=True)]


def _weapon(raw: Raw, gaps: list[str]) -> WeaponSpec:
    kind, mount, profiles = text_at(raw, "type").lower(), text_at(raw, "mount").lower(), records(raw, "profiles")
    reaches = [text_at(part, "type").lower() for one in (raw, *profiles) for part in records(one, "range")]
    if kind not in WEAPON_TYPES:
        kind = "melee" if set(reaches) == {"threat"} else "rifle"
    if any(profile.get("actions") for profile in profiles) or (profiles and text_at(raw, "id").endswith("_integrated")):
        gaps += [f"its profile {text_at(profile, 'name')}, which it must work up to" for profile in profiles[1:]]
        profiles = profiles[:1]
    modes = [mode for profile in profiles or [{}] for mode in _modes(raw, profile, kind == "melee", gaps)]
    if mount == "superheavy" and any(profile.get("skirmish") for profile in profiles):
        gaps.append("its use in a skirmish")
    mount = {"aux": "auxiliary", "ship-class": "superheavy"}.get(mount, mount)
    return validated(
        WeaponSpec,
        {"mount": mount, "type": kind, "sp": raw.get("sp") or 0, **(modes[0] if modes else {}), "modes": modes[1:]},
    )


def _steadies_a_mount(raw: Raw) -> bool:
    return any(bonus.get("id") == "mount_accuracy" for bonus in records(raw, "bonuses"))


def _gear_data(raw: Raw, gaps: list[str]) -> dict[str, Any]:
    if raw.get("effect") and (bonuses_of(raw, []) or _steadies_a_mount(raw)):
        gaps.append("whatever more than its bonus the text says")
    else:
        _prose(raw, gaps)
    actions = [*actions_of(raw, gaps), *deployables_of(raw, gaps)]
    integrated = [name for name in words(raw, "integrated") if not name.startswith("ms_")]
    return {
        "sp": raw.get("sp") or 0,
        "tags": tags_of(raw, gaps),
        "bonuses": bonuses_of(raw, gaps),
        "actions": actions,
        "integrated": integrated,
    }


def _gear(raw: Raw, gaps: list[str]) -> GearSpec:
    return validated(GearSpec, _gear_data(raw, gaps))


def _described_gear(raw: Raw, what: str, gaps: list[str]) -> GearSpec:
    """A trait or a rank of a talent, whose rules are its description."""
    gear = _gear(raw, [])
    if text_at(raw, "name").lower() == "guardian":
        return GearSpec(bonuses=[BonusSpec(stat="guardian")])
    is_played = bool(gear.bonuses or gear.actions or gear.integrated)
    gaps.append(f"{'whatever more the text says of ' * is_played}{what} {text_at(raw, 'name')}")
    return gear


def _core(raw: Raw, gaps: list[str]) -> dict[str, GearSpec]:
    """Its power is played where it is made of bonuses, or of statuses for its user, that last the scene."""
    name, cost, doubts = text_at(raw, "active_name") or "Core Power", text_at(raw, "activation").lower(), list[str]()
    bonuses = [
        bonus.model_copy(update={"while_active": True})
        for bonus in bonuses_of(raw, doubts, "active_bonuses")
        if bonus.stat not in BUILD_STATS
    ]
    statuses = [effect for one in records(raw, "active_effects") for effect in statuses_of(one, "hit", [])]
    effects = [
        effect | {"until": "cleared"}
        for effect in statuses
        if effect["do"] == "invisible" and effect["on"] == "use" and not effect["until"]
    ]
    effects += [{"do": "activate"}] * bool(bonuses)
    is_played = (
        bool(effects)
        and cost in ("protocol", "quick", "full")
        and text_at(raw, "use").lower() in ("encounter", "scene")
    )
    gaps.append(f"{'whatever more the text says of ' * is_played}its core power {name}")
    gaps += [f"the passive effect of {text_at(raw, 'name')}"] * any(
        raw.get(key) for key in ("passive_effect", "passive_actions")
    )
    played = {"bonuses": bonuses, "actions": [{"cost": cost, "effects": effects}]} if is_played else {}
    return {name: validated(GearSpec, {**played, "integrated": _gear_data(raw, [])["integrated"]})}


def _frame(raw: Raw, gaps: list[str]) -> FrameSpec:
    stats = next(iter(records(raw, "stats")), {})
    if missing := [name for name in _FRAME_STATS if name not in stats]:
        raise InputError(f"its stats lack {', '.join(missing)}")
    data = {ours: stats[name] for name, ours in _FRAME_STATS.items()} | {
        name: stats[name] for name in ("structure", "stress") if name in stats
    }
    traits = {text_at(trait, "name"): _described_gear(trait, "its trait", gaps) for trait in records(raw, "traits")}
    core = next((_core(one, gaps) for one in records(raw, "core_system")), {})
    mounts = [mount.replace("auxiliary", "aux") for mount in words(raw, "mounts")]
    return validated(FrameSpec, data | {"mounts": mounts, "traits": traits, "core": core})


def _mod(raw: Raw, gaps: list[str]) -> ModSpec:
    """One with a limit on its uses is spent as its text says, so it adds nothing."""
    fits = [kind for kind in words(raw, "allowed_types") or words(raw, "applied_to") if kind in WEAPON_TYPES]
    data: dict[str, Any] = {"sp": raw.get("sp") or 0, "fits": fits or list(WEAPON_TYPES)}
    if not tag_value(tags_of(raw, gaps), "limited"):
        data |= {
            "tags": tags_of(raw, gaps, "added_tags"),
            "damage": damage_of({"damage": raw.get("added_damage")}, gaps),
        }
        data["range"] = reaches_of({"range": raw.get("added_range")}, gaps)[0].get("range", 0)
    is_played = any(data.get(key) for key in ("tags", "damage", "range"))
    gaps.append("whatever more its text says" if is_played else "its effect")
    return validated(ModSpec, data)


def _talent(raw: Raw, gaps: list[str]) -> list[GearSpec]:
    ranks = records(raw, "ranks")
    return [
        _described_gear({**rank, "integrated": []}, f"its rank {number},", gaps) for number, rank in enumerate(ranks, 1)
    ]


def _pilot_gear(raw: Raw, gaps: list[str]) -> tuple[str, Any]:
    match text_at(raw, "type").lower():
        case "weapon":
            return "weapons", _weapon({**raw, "mount": "pilot"}, gaps)
        case "armor":
            gear = _gear(raw, gaps)
            return "suits", GearSpec(
                bonuses=[
                    bonus for bonus in gear.bonuses if bonus.stat in ("hp", "armor", "evasion", "e_defense", "speed")
                ]
            )
    gaps.append("all that it does")
    return "kit", None


_READERS: dict[str, Callable[[Raw, list[str]], Any]] = {
    "frames": _frame,
    "weapons": _weapon,
    "systems": _gear,
    "mods": _mod,
    "core_bonuses": _gear,
    "talents": _talent,
}
ITEM_KINDS = (*_READERS, "pilot_gear")


def read_item(kind: str, raw: Raw) -> tuple[str, Item]:
    """Its kind in the catalog, and the item."""
    name, gaps = text_at(raw, "name"), list[str]()
    if not name:
        raise InputError("it has no name")
    kind, spec = _pilot_gear(raw, gaps) if kind == "pilot_gear" else (kind, _READERS[kind](raw, gaps))
    if kind == "systems" and not (gaps or spec.bonuses or spec.actions):
        gaps.append("all that it does")
    return kind, Item(name, spec, (f"{name}, not simulated: {'; '.join(dict.fromkeys(gaps))}",) * bool(gaps))
