"""A pilot's active mech, from a COMP/CON export of version 2 or 3."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mechgym.core.errors import InputError, whole_number
from mechgym.core.folders import StoredFile
from mechgym.core.lancer.content.catalog import Catalog, Item, noun_for
from mechgym.core.lancer.content.loadouts import Fitting, Loadout
from mechgym.core.lancer.content.vocabulary import ModSpec
from mechgym.core.lancer.files.items import read_item
from mechgym.core.lancer.files.json_files import Raw, number_in, read_json, records, text_at, words
from mechgym.core.lancer.terms import GearKind, Harm, Skill
from mechgym.core.names import names_of
from mechgym.core.settings import as_list

_EXTRA_MOUNTS = ("improved_armament", "integratedWeapon", "superheavy_mounting", "extraMounts")
_INTEGRATED = ("integratedMounts", "extraIntegratedMounts")
_NEEDED = ("frames", "weapons", "systems", "mods", "core_bonuses")
_SKILLED_RESERVE = "reserve_systems_reinforcement_"


def pilot_in(data: Any) -> Raw | None:
    """Version 3 wraps what version 2 has."""
    inner = data.get("data") if isinstance(data, Mapping) and "EXPORT_TYPE" in data else data
    return inner if isinstance(inner, Mapping) and "mechs" in inner else None


class _Resolver:
    """Looks ids up, and collects those that nothing holds."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.missing: list[str] = []
        self.notes: list[str] = []

    def item(self, kind: str, given: Any, source: str = "", is_vital: bool = True) -> Item | None:
        """Version 3 embeds an item's data, which stands in where no pack holds its id."""
        raw = given if isinstance(given, Mapping) else {"id": given}
        name = text_at(raw, "id")
        if item := self._catalog.get(kind, name):
            return item
        embedded = next(iter(records(raw, "data")), raw if "name" in raw and len(raw) > 3 else None)
        if embedded:
            found, item = read_item(source or kind, embedded)
            if found != kind:
                raise InputError(f"{item.name} is among the pilot's {kind}, but its `type` puts it among {found}")
            return item
        if is_vital and kind in _NEEDED:
            self.missing.append(f"{name} ({noun_for(kind)})")
        else:
            self.notes.append(f"no given pack holds {name}, so it is not simulated")
        return None

    def items(self, kind: str, given: Iterable[Any], source: str = "", is_vital: bool = True) -> list[Item]:
        return [item for one in given if (item := self.item(kind, one, source, is_vital))]

    def mount(self, raw: Raw) -> list[Fitting]:
        slots = [*records(raw, "slots"), *records(raw, "extra"), raw]
        fittings = [self._fitting(weapon) for slot in slots for weapon in records(slot, "weapon")]
        is_steadied = any("auto_stabilizing" in effect for effect in words(raw, "bonus_effects"))
        return [_steadied(fitting) if is_steadied else fitting for fitting in fittings if fitting]

    def _fitting(self, raw: Raw) -> Fitting | None:
        weapon, mod = self.item("weapons", raw), self.item("mods", raw["mod"]) if raw.get("mod") else None
        return Fitting(_retyped(weapon, text_at(raw, "customDamageType").lower()), mod) if weapon else None


def _steadied(fitting: Fitting) -> Fitting:
    mod = fitting.mod or Item("Auto-Stabilizing Hardpoints", ModSpec())
    return fitting._replace(mod=mod._replace(spec=mod.spec.model_copy(update={"tags": [*mod.spec.tags, "accurate"]})))


def _retyped(weapon: Item, harm: str) -> Item:
    """With the type of damage that its pilot chose."""
    if harm not in names_of(Harm) or not weapon.spec.damage:
        return weapon
    first, *rest = weapon.spec.damage
    spec = weapon.spec.model_copy(update={"damage": [f"{first.rpartition(' ')[0]} {harm}", *rest]})
    return Item(weapon.name, spec, tuple(note.replace("as kinetic", f"as {harm}") for note in weapon.notes))


def _chosen(listed: Sequence[Raw], index: object, what: str) -> Raw:
    position = number_in(index or 0)
    if position is None or not 0 <= position < len(listed):
        raise InputError(f"it has no {what} number {index or 0}")
    return listed[position]


def _active_mech(pilot: Raw, notes: list[str]) -> Raw:
    mechs = records(pilot, "mechs")
    if not mechs:
        raise InputError("this pilot has no mech")
    wanted = [state.get("active_mech_id") for state in (*records(pilot, "state"), pilot)]
    active = [mech for mech in mechs if mech.get("id") and mech["id"] in wanted] or [
        mech for mech in mechs if mech.get("active")
    ]
    if len(mechs) > 1:
        notes.append(f"of {len(mechs)} mechs, the {'active' if active else 'first'} one is used")
    return (active or mechs)[0]


def _rating(value: object, what: str, most: int) -> int:
    number = number_in(value)
    return whole_number(what, value if number is None else number, 0, most)


def _skills(pilot: Raw) -> tuple[int, ...]:
    given = pilot.get("mechSkills")
    if not isinstance(given, list) or len(given) != len(Skill):
        raise InputError(f"`mechSkills` should list Hull, Agility, Systems and Engineering, not {given!r:.40}")
    return tuple(_rating(skill, "a mech skill", 6) for skill in given)


def _add_reserves(loadout: Loadout, pilot: Raw, catalog: Catalog) -> None:
    for raw in records(pilot, "reserves"):
        name = text_at(raw, "id").replace(_SKILLED_RESERVE, "reinforced_").removeprefix("reserve_")
        reserve = None if raw.get("used") else catalog.get("reserves", name)
        if reserve:
            loadout.gear.append((GearKind.FIXTURE, reserve))
        else:
            loadout.notes.append(
                f"the reserve {text_at(raw, 'name') or name} is {'used up' if raw.get('used') else 'not simulated'}"
            )


def _add_personal_gear(loadout: Loadout, pilot: Raw, resolver: _Resolver) -> None:
    kits = records(pilot, "loadout") or records(pilot, "loadouts")
    kit = _chosen(kits, pilot.get("active_index"), "pilot loadout") if kits else {}
    loadout.suit = next(iter(resolver.items("suits", records(kit, "armor"), "pilot_gear")), None)
    loadout.sidearms = resolver.items(
        "weapons", [*records(kit, "weapons"), *records(kit, "extendedWeapons")], "pilot_gear", False
    )
    for item in resolver.items("kit", [*records(kit, "gear"), *records(kit, "extendedGear")], "pilot_gear"):
        loadout.notes += item.notes


def _loadout(pilot: Raw, catalog: Catalog, inert: bool) -> Loadout:
    resolver = _Resolver(catalog)
    mech = _active_mech(pilot, resolver.notes)
    kit = _chosen(records(mech, "loadouts"), mech.get("active_loadout_index"), "loadout")
    frame = resolver.item(
        "frames",
        {"id": mech["frame"], "data": mech["frameData"]}
        if mech.get("frameData") and "frame" in mech
        else mech.get("frame"),
    )
    mounts = [resolver.mount(raw) for key in ("mounts", *_EXTRA_MOUNTS, *_INTEGRATED) for raw in records(kit, key)]
    gear = [(GearKind.SYSTEM, item) for item in resolver.items("systems", records(kit, "systems"))]
    gear += [(GearKind.FIXTURE, item) for item in resolver.items("systems", records(kit, "integratedSystems"))]
    gear += [
        (GearKind.FIXTURE, item) for item in resolver.items("core_bonuses", as_list(pilot.get("core_bonuses") or []))
    ]
    if frame is None or (resolver.missing and not inert):
        missing = ", ".join(dict.fromkeys(resolver.missing))
        raise InputError(f"no given pack holds {missing}. Give lancer-data's folder and each `.lcp` as a library")
    name = text_at(pilot, "callsign") or text_at(mech, "name") or frame.name
    loadout = Loadout(name, frame, _rating(pilot.get("level"), "`level`", 12), _skills(pilot), mounts, gear)
    for raw in records(pilot, "talents"):
        rank = _rating(raw.get("rank"), "a talent's rank", 3)
        if talent := resolver.item("talents", raw):
            loadout.add_talent(_up_to_rank(talent, rank), rank)
    _add_reserves(loadout, pilot, catalog)
    _add_personal_gear(loadout, pilot, resolver)
    loadout.notes += [*resolver.notes, *(f"no given pack holds {name}, so it is inert" for name in resolver.missing)]
    loadout.notes.append("it starts fully repaired, whatever damage the file records")
    return loadout


def _up_to_rank(talent: Item, rank: int) -> Item:
    """Its note has a part for each rank."""
    return talent._replace(notes=tuple("; ".join(note.split("; ")[:rank]) for note in talent.notes if rank))


def read_pilot(file: StoredFile, catalog: Catalog, inert: bool) -> Loadout:
    pilot = pilot_in(read_json(file))
    if pilot is None:
        raise InputError(f"{file.title}: not a COMP/CON pilot export, since it has no `mechs`")
    try:
        return _loadout(pilot, catalog, inert)
    except InputError as error:
        raise error.within(file.title) from None
