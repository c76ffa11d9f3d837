"""Read a force list from MegaMek's `.mul` format: which units, with which pilots, and in what state."""

import base64
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from mechgym.core.battletech.damage.warrior import FATAL_WOUNDS
from mechgym.core.battletech.terms import Location
from mechgym.core.errors import InputError, choices_hint, counted
from mechgym.core.files import text_of
from mechgym.core.xml_files import Element, parse_xml

MAX_UNITS = 1000
MAX_EMBEDDED_BYTES = 2**18
WORST_SKILL = 8
USUAL_GUNNERY, USUAL_PILOTING = 4, 5

_LOCATIONS = (
    *(Location.HEAD, Location.CENTER_TORSO, Location.RIGHT_TORSO, Location.LEFT_TORSO),
    *(Location.RIGHT_ARM, Location.LEFT_ARM, Location.RIGHT_LEG, Location.LEFT_LEG),
)
_LAYERS = ("front", "rear", "internal")
_MOST_POINTS = 9999
_MOST_SLOTS = 12
_GZIP = 31
_BOOKKEEPING = (
    *("externalid", "pickupid", "neverdeployed", "camocategory", "camofilename", "camorotation", "camoscale"),
    *("name", "nick", "gender", "clanperson", "portraitcat", "portraitfile", "extradata", "size", "currentsize"),
    *("crewtype", "slot", "isrepairable", "isrear", "isturreted", "capacity", "game", "force"),
)
# Any other attribute that is left unread is reported, unless it has its value here, or is false or 0.
_WITHOUT_EFFECT = {"deploymentzone": "-1", "deploymentzonewidth": "3"} | {
    f"deploymentzoneany{corner}": "-1" for corner in ("nwx", "nwy", "sex", "sey")
}
_SPECIAL_GUNNERY = ("gunneryl", "gunnerym", "gunneryb", "artillery")


class SlotReport(NamedTuple):
    location: Location
    slot: int  # from 0
    line: int
    item: str
    is_hit: bool
    is_destroyed: bool  # as all the slots of an item are, once one is hit
    shots: int | None
    munition: str  # of a one-shot weapon


@dataclass
class UnitReport:
    """All that a list says of one 'Mech, beside which it is."""

    gunnery: int = USUAL_GUNNERY
    piloting: int = USUAL_PILOTING
    wounds: int = 0
    has_ejected: bool = False
    points: dict[tuple[Location, str], int] = field(default_factory=dict)  # by layer
    lost: set[Location] = field(default_factory=set)
    breached: set[Location] = field(default_factory=set)
    slots: list[SlotReport] = field(default_factory=list)
    c3_ids: set[str] = field(default_factory=set)  # its own, and those that it links to
    has_rapid_fire: bool = False
    unplayed: list[str] = field(default_factory=list)
    bookkeeping: set[str] = field(default_factory=set)


class Listing:
    """One unit of a list. Each attribute is taken out as it is understood, so that those left can be reported."""

    def __init__(self, entity: Element, title: str) -> None:
        self._entity, self._title, self._report = entity, title, UnitReport()
        self.place = f"{title}, line {entity.line}"
        self.name = f"{self._text(entity, 'chassis')} {entity.attributes.pop('model', '')}".strip()
        self.motive_type = entity.attributes.pop("type", "")

    def embedded_unit(self) -> tuple[str, str] | None:
        """The name and text of the unit's own file, which newer lists may carry."""
        for element in self._entity.children:
            if element.tag == "construction_data":
                try:
                    data = zlib.decompressobj(_GZIP).decompress(base64.b64decode(element.text), MAX_EMBEDDED_BYTES + 1)
                except (zlib.error, ValueError):
                    raise self._error(element, "the unit's file that it holds is damaged") from None
                if len(data) > MAX_EMBEDDED_BYTES:
                    raise self._error(element, f"it unpacks to more than the limit of {MAX_EMBEDDED_BYTES // 1024} KB")
                return element.attributes.get("filename", ""), text_of(data, self.place)
        return None

    def report(self) -> UnitReport:
        """Only for a 'Mech: other types number their locations in other ways."""
        entity, report = self._entity, self._report
        report.c3_ids |= {entity.attributes.pop(key, "") for key in ("c3uuid", "c3masteris")}
        self._note_rest(entity)
        for child in entity.children:
            match child.tag:
                case "pilot" | "crew":
                    self._read_crew(child)
                case "location":
                    self._read_location(child)
                case "c3iset":
                    report.c3_ids |= {link.attributes.get("link", "") for link in child.children}
                case tag if tag != "construction_data":
                    self._note_element(child)
        report.c3_ids.discard("")
        return report

    def _read_crew(self, crew: Element) -> None:
        """Of several members, the first is the pilot."""
        report, members = self._report, sorted(crew.children, key=lambda member: member.attributes.get("slot", ""))
        for member in members[:1]:
            crew.attributes |= member.attributes
        if len(members) > 1:
            report.unplayed.append(counted(len(members) - 1, "more crew member"))
        report.gunnery = self._number(crew, "gunnery", 0, WORST_SKILL, USUAL_GUNNERY)
        report.piloting = self._number(crew, "piloting", 0, WORST_SKILL, USUAL_PILOTING)
        report.wounds = self._number(crew, "hits", 0, FATAL_WOUNDS, 0, dead=FATAL_WOUNDS)
        report.has_ejected = self._switch(crew, "ejected")
        for key in _SPECIAL_GUNNERY:
            if crew.attributes.get(key) == str(report.gunnery):
                del crew.attributes[key]
        self._note_rest(crew)

    def _read_location(self, element: Element) -> None:
        report, location = self._report, _LOCATIONS[self._number(element, "index", 0, len(_LOCATIONS) - 1)]
        if self._switch(element, "isdestroyed"):
            report.lost.add(location)
        self._note_rest(element)
        for child in element.children:
            match child.tag:
                case "armor":
                    self._read_points(child, location)
                case "slot":
                    self._read_slot(child, location)
                case "blownoff":
                    report.lost.add(location)
                case "breached":
                    report.breached.add(location)
                case _:
                    self._note_element(child)

    def _read_points(self, armor: Element, location: Location) -> None:
        layer = armor.attributes.pop("type", "").lower() or _LAYERS[0]
        if layer not in _LAYERS:
            raise self._error(armor, f"unknown type {layer!r:.40}. {choices_hint(layer, _LAYERS)}")
        points = self._number(armor, "points", 0, _MOST_POINTS, **{"destroyed": 0, "n/a": 0})
        self._report.points[location, layer] = points
        self._note_rest(armor)

    def _read_slot(self, slot: Element, location: Location) -> None:
        index, item = self._number(slot, "index", 1, _MOST_SLOTS) - 1, self._text(slot, "type")
        is_hit = self._switch(slot, "ishit") | self._switch(slot, "ismissing")
        shots = self._number(slot, "shots", 0, _MOST_POINTS, -1, **{"n/a": -1})
        state = is_hit, self._switch(slot, "isdestroyed"), None if shots < 0 else shots
        self._report.slots.append(
            SlotReport(location, index, slot.line, item, *state, slot.attributes.pop("munition", ""))
        )
        self._report.has_rapid_fire |= self._switch(slot, "rfmg")
        self._note_rest(slot, f" of its {item:.60}")

    def _note_rest(self, element: Element, owner: str = "") -> None:
        for key, value in element.attributes.items():
            if key in _BOOKKEEPING:
                self._report.bookkeeping.add(key)
            elif value.lower() not in ("", "false", "0", _WITHOUT_EFFECT.get(key)):
                self._report.unplayed.append(f'{key:.40}="{value:.400}"{owner}')

    def _note_element(self, element: Element) -> None:
        if element.tag in _BOOKKEEPING:
            self._report.bookkeeping.add(element.tag)
        else:
            self._report.unplayed.append(f"<{element.tag:.40}>")

    def _error(self, element: Element, cause: str) -> InputError:
        return InputError(f"{self._title}, line {element.line}: <{element.tag}>: {cause}")

    def _text(self, element: Element, key: str) -> str:
        if text := element.attributes.pop(key, ""):
            return text
        raise self._error(element, f"`{key}` is missing")

    def _number(
        self, element: Element, key: str, lowest: int, highest: int, usual: int | None = None, /, **words: int
    ) -> int:
        if usual is not None and not element.attributes.get(key):
            return usual
        text = self._text(element, key)
        if text.lower() in words:
            return words[text.lower()]
        if not re.fullmatch(r"[0-9]{1,6}", text) or not lowest <= int(text) <= highest:
            raise self._error(element, f"{key} must be a whole number from {lowest} to {highest}, not {text!r:.40}")
        return int(text)

    def _switch(self, element: Element, key: str) -> bool:
        text = element.attributes.pop(key, "")
        if text.lower() not in ("", "true", "false"):
            raise self._error(element, f"{key} must be true or false, not {text!r:.40}")
        return text.lower() == "true"


def parse_force_list(text: str, title: str) -> tuple[list[Listing], list[str]]:
    """The units, and notes on all else. Of the record of a battle, the force is the survivors."""
    root = parse_xml(text, title)
    if root.tag not in ("unit", "record", "entity"):
        raise InputError(
            f"{title}, line {root.line}: not a .mul force list: it opens with <{root.tag:.40}>, not <unit>"
        )
    parts = list(_parts_of(root))
    entities = [part for part in parts if part.tag == "entity"]
    if not 0 < len(entities) <= MAX_UNITS:
        whose = "surviving units" if root.tag == "record" else "units"
        raise InputError(f"{title}: a force list has from 1 to {MAX_UNITS:,} {whose}, and this has {len(entities):,}")
    notes = [_passed_over(part, title) for part in parts if part.tag != "entity"]
    return [Listing(entity, title) for entity in entities], notes


def _parts_of(element: Element) -> Iterator[Element]:
    if element.tag in ("record", "unit", "survivors"):
        for child in element.children:
            yield from _parts_of(child)
    else:
        yield element


def _passed_over(part: Element, title: str) -> str:
    units = sum(child.tag == "entity" for child in part.children)
    held = f", with {counted(units, 'unit')}" if units else ""
    return f"{title}, line {part.line}: <{part.tag:.40}> is passed over{held}"
