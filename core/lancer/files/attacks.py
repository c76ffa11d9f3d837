"""The structured part of a weapon's profile or of an action, in our vocabulary.

Whatever cannot be carried over goes into `gaps`, in a few words.
"""

from collections.abc import Mapping
from typing import Any

from mechgym.core.errors import InputError
from mechgym.core.lancer.content.vocabulary import INFLICTED, PATTERNS
from mechgym.core.lancer.content.words import parse_damage, parse_throw
from mechgym.core.lancer.files.json_files import Raw, number_in, records, text_at
from mechgym.core.lancer.terms import Skill
from mechgym.core.names import names_of

_TAGS = {
    **{name: name for name in ("accurate", "inaccurate", "reliable", "knockback", "limited", "thrown", "ap", "arcing")},
    **{name: name for name in ("seeking", "smart", "loading", "ordnance", "overkill", "archaic", "irreducible")},
    **{name: name for name in ("danger_zone", "unique", "indestructible", "sidearm")},
    "heat_self": "heat",
    "ai": "nhp",
}
_VALUED = ("accurate", "inaccurate", "reliable", "knockback", "limited", "thrown", "heat")
# These only sort an item, or repeat what its actions say.
_LABELS = """grenade mine drone deployable shield mod modded exotic gear pilot_weapon personal_armor no_cascade protocol
    quick_action full_action free_action reaction quick_tech full_tech invade overshield set_damage_type set_max_uses"""
_SKILLS = {name[:3]: name for name in names_of(Skill)}
_STATUSES = {name: name for name in names_of(INFLICTED)} | {"slow": "slowed", "lockon": "lock_on"}
_DURATIONS = {
    "next_turn_end_target": "next_turn",
    "next_turn_end_self": "users_next_turn",
    "next_turn_start_self": "users_next_start",
    "end_turn_self": "this_turn",
}


def _tag_name(tag: Raw) -> str:
    return text_at(tag, "id").lower().removeprefix("tg_")


def tags_of(raw: Raw, gaps: list[str], key: str = "tags") -> list[str]:
    tags, given = [], {_tag_name(tag): tag.get("val") for tag in records(raw, key)}
    for name, value in given.items():
        ours = "ai" if name == "ai" and "no_cascade" in given else _TAGS.get(name)
        if ours == "limited" and "d" in str(value):
            value = int(parse_throw(str(value)).average)
            gaps.append(f"its rolled number of uses, which is taken as {value}")
        if ours in _VALUED and value not in (None, ""):
            tags.append(f"{ours} {str(value).replace(' ', '')}")
        elif ours:
            tags.append(ours)
        elif name not in (*_LABELS.split(), "burn", "heat_target"):
            gaps.append(f"its tag {name}")
    return tags


def damage_of(raw: Raw, gaps: list[str], key: str = "damage") -> list[str]:
    damage = []
    for part in records(raw, key):
        harm, roll = text_at(part, "type").lower(), text_at(part, "val")
        if harm == "variable":
            harm = "kinetic"
            gaps.append("its choice of damage type, which is taken as kinetic")
        try:
            parse_damage(f"{roll} {harm}")
        except InputError:
            gaps.append(f"its damage of {roll} {harm}".strip())
        else:
            damage.append(f"{roll} {harm}")
    by_tag = {"burn": "burn", "heat_target": "heat"}
    return damage + [
        f"{tag.get('val')} {by_tag[name]}" for tag in records(raw, "tags") if (name := _tag_name(tag)) in by_tag
    ]


def reaches_of(raw: Raw, gaps: list[str]) -> list[dict[str, int]]:
    """One for each pattern that it may choose between."""
    spans = {}
    for part in records(raw, "range"):
        kind, spaces = text_at(part, "type").lower(), number_in(part.get("val"))
        if spaces is None or kind not in ("range", "threat", *PATTERNS) or "min" in part:
            gaps.append(f"its {kind} of {text_at(part, 'val')}")
        else:
            spans[kind] = spaces
    patterns = [pattern for pattern in PATTERNS if pattern in spans]
    plain = {kind: spaces for kind, spaces in spans.items() if kind not in patterns}
    return [_with_pattern(plain, pattern, spans[pattern], gaps) for pattern in patterns] or [plain]


def _with_pattern(plain: Mapping[str, int], pattern: str, size: int, gaps: list[str]) -> dict[str, int]:
    reach = dict(plain)
    if pattern in ("blast", "burst"):
        return reach | {"blast" if "range" in reach else "burst": size}
    if reach.pop("range", None):
        gaps.append(f"the range of its {pattern}, which starts from its user")
    return reach | {pattern: size}


def skill_of(given: object) -> str | None:
    name = given.get("stat") if isinstance(given, Mapping) else given
    return _SKILLS.get(str(name).strip().lower()[:3])


def statuses_of(raw: Raw, on: str, gaps: list[str]) -> list[dict[str, Any]]:
    effects = []
    for status in records(raw, "add_status"):
        name, until = _STATUSES.get(text_at(status, "id").lower()), _DURATIONS.get(text_at(status, "duration"))
        if name is None:
            gaps.append(f"its status {text_at(status, 'id')}")
            continue
        effect = {
            "do": name,
            "on": "use" if status.get("target") == "self" else on,
            "save": skill_of(status.get("save")),
        }
        if name not in ("prone", "lock_on"):
            effect["until"] = until
            gaps += [f"how long {name} lasts, which is taken as until the end of the next turn"] * (until is None)
        effects.append(effect)
    return effects
