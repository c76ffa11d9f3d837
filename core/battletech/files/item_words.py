"""Reduce an item's name to the words that tell it apart, whatever their order, case and spacing."""

import functools
import re
from collections.abc import Iterable

Words = frozenset[str]

_FILLER_WORDS = (
    *("actuator", "armor", "computer", "cpu", "fcs", "firecontrol", "full", "fusion", "launcher", "mech"),
    *("missile", "missiles", "single", "standard", "structure", "suite", "system", "unit"),
)
# What abbreviations, and phrases whose words mean something else apart, stand for.
_MEANINGS = {
    **dict.fromkeys(_FILLER_WORDS, ""),
    **dict.fromkeys(("ammo", "ammunition", "pod", "pods"), "ammo"),
    **dict.fromkeys(("os", "ios", "oneshot", "improvedoneshot"), "os"),
    **dict.fromkeys(("apod", "apods", "antipersonnelpod", "antipersonnelpods"), "apod"),
    **dict.fromkeys(("bpod", "bpods", "antibattlearmorpod", "antibattlearmorpods"), "bpod"),
    **dict.fromkeys(("artemis", "artemisiv", "artemiscapable", "artemisivcapable"), "artemisiv"),
    **dict.fromkeys(("artemisv", "artemisvcapable"), "artemisv"),
    **dict.fromkeys(("narccapable", "narcequipped"), "narcequipped"),
    **dict.fromkeys(("ppc", "particlecannon", "particleprojectorcannon"), "ppc"),
    **{word: word for word in ("half", "coolantpod", "mpod", "armorpiercing", "snubnose", "semiguided")},
    "activeprobe": "probe",
    "actuatorenhancement": "aes",
    "antimissile": "ams",
    "antipersonnel": "ap",
    "autocannon": "ac",
    "bap": "beagle probe",
    "blazer": "binary",
    "booster": "boosters",
    "c3i": "improved c3",
    "c3bs": "c3 boosted",
    "chem": "chemical",
    "cl": "cluster",
    "claw": "claws",
    "elrm": "extended lrm",
    "frag": "fragmentation",
    "gr": "gauss",
    "hmg": "heavy mg",
    "hmga": "heavy mg array",
    "hppc": "heavy ppc",
    "hyperassault": "hag",
    "imp": "improved",
    "inarc": "improved narc",
    "lac": "light ac",
    "lams": "laser ams",
    "lmg": "light mg",
    "lmga": "light mg array",
    "lppc": "light ppc",
    "lrtorpedo": "lrt",
    "machinegun": "mg",
    "mga": "mg array",
    "nlrm": "enhanced lrm",
    "nlrt": "enhanced lrt",
    "pac": "protomech ac",
    "proto": "",  # a ProtoMech's ammunition, which the 'Mechs that list it have a full ton for
    "rac": "rotary ac",
    "rl": "rocket",
    "sb": "silver bullet",
    "slrm": "streak lrm",
    "snppc": "snubnose ppc",
    "srtorpedo": "srt",
    "ssrm": "streak srm",
    "targetacquisitiongear": "tag",
    "triplestrength": "tsm",
    "uac": "ultra ac",
    "variablespeed": "vsp",
}
# Beside the first word, the others go without saying.
_IMPLIED = {
    "apollo": "mrm",
    "beagle": "probe",
    "binary": "laser cannon",
    "bloodhound": "probe",
    "boosters": "mechanical jump",
    "capacitor": "ppc er light heavy snubnose",
    "gauss": "rifle",
    "guardian": "ecm",
    "hag": "gauss rifle",
    "lb": "x ac",
    "magshot": "gauss rifle",
    "master": "with tag",
    "narc": "beacon homing",
    "reflective": "laser",
    "rifle": "cannon",
    "silver": "gauss rifle",
    "tsm": "myomer",
    "vsp": "pulse laser",
    "watchdog": "cews ecm",
}
_MOST_READINGS = 16
_NUMBER = re.compile(r"[0-9]+")


def squashed(name: str) -> str:
    """In lower case, with nothing between its words but a space between two numbers."""
    spaced = re.sub(r"[\W_]+", " ", name.casefold().replace("³", "3"))
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", spaced)


class Vocabulary:
    """The words of some names. Files run words together, so a spelling is read by trying each way to part it."""

    def __init__(self, names: Iterable[str]) -> None:
        spelt = {word for name in names for word in re.findall(r"[a-z][a-z0-9]*", name.casefold())}
        spelt |= {word for words in (*_IMPLIED.values(), *_MEANINGS.values()) for word in words.split()}
        self._by_initial: dict[str, list[tuple[str, Words]]] = {}
        for word, meaning in ({word: word for word in spelt} | _MEANINGS).items():
            self._by_initial.setdefault(word[0], []).append((word, frozenset(meaning.split())))
        for words in self._by_initial.values():
            words.sort(key=lambda entry: (-len(entry[0]), entry[0]))

    def readings(self, text: str) -> list[Words]:
        """Of a squashed name, those with the longest words first. There are none if a word is unknown."""

        @functools.cache
        def from_letter(start: int) -> tuple[Words, ...]:
            if start == len(text):
                return (frozenset(),)
            ways = (words | rest for end, words in self._words_at(text, start) for rest in from_letter(end))
            return tuple(dict.fromkeys(ways))[:_MOST_READINGS]

        return [_without_implied(words) for words in from_letter(0)]

    def _words_at(self, text: str, start: int) -> list[tuple[int, Words]]:
        if number := _NUMBER.match(text, start):
            return [(number.end() + text.startswith(" ", number.end()), frozenset([number[0]]))]
        known = self._by_initial.get(text[start], ())
        return [(start + len(word), meaning) for word, meaning in known if text.startswith(word, start)]


def _without_implied(words: Words) -> Words:
    return words.difference(*(_IMPLIED[word].split() for word in words if word in _IMPLIED))
