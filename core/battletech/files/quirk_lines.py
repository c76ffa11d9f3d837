"""Read the `quirk:` and `weaponquirk:` lines of a `.mtf` file. One that cannot be played is only ever a note."""

from dataclasses import replace

from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.designs.quirk_conditions import OF_A_WHOLE_TYPE, fault_of, has_mixed_bins, weapon_fault_of
from mechgym.core.battletech.designs.quirks import Quirk, WeaponQuirk
from mechgym.core.battletech.files import quirk_names as names
from mechgym.core.battletech.files.mtf_lines import Line
from mechgym.core.battletech.files.quirk_matching import Bearer, Claim, match_claims
from mechgym.core.battletech.files.slot_lists import SlotLists
from mechgym.core.battletech.terms import Location, Part

_MELEE_MODIFIERS = {WeaponQuirk.ACCURATE: -1, WeaponQuirk.INACCURATE: 1}
_TURNING = frozenset({WeaponQuirk.DIRECTIONAL_MOUNT, WeaponQuirk.TURRET})
_SIDE_TORSOS = (Location.LEFT_TORSO, Location.RIGHT_TORSO)
_MOST_SLOT_DIGITS = 3
_MOST_CLAIMS = 200  # far more than any 'Mech has, and matching them takes the square of it in time
_FORM = "it should read `weaponquirk:name:location:slot:weapon`"


def with_quirks(design: MechDesign, lists: SlotLists) -> MechDesign:
    own, of_weapons = lists.sheet.repeated["quirk"], lists.sheet.repeated["weaponquirk"]
    if not own and not of_weapons:
        return design
    reading = _Reading(design, lists)
    reading.read_weapons(of_weapons)
    reading.read_own(own)
    return reading.design()


def _fields(line: Line, count: int) -> list[str]:
    return [field.strip() for field in (*line.text.split(":", count - 1), *[""] * count)[:count]]


class _Reading:
    def __init__(self, design: MechDesign, lists: SlotLists) -> None:
        self._design, self._lists = design, lists
        self._quirks: set[Quirk] = set()
        self._weak_head = 0
        self._mounts = list(design.mounts)
        self._melee_quirks: set[tuple[Location, WeaponQuirk]] = set()
        self._notes: dict[str, Line] = {}
        self._without_effect: set[str] = set()

    def design(self) -> MechDesign:
        modifiers = list(self._design.melee_modifiers)
        for location, quirk in self._melee_quirks:
            modifiers[location] += _MELEE_MODIFIERS[quirk]
        return replace(
            self._design,
            mounts=tuple(self._mounts),
            quirks=frozenset(self._quirks),
            weak_head=self._weak_head,
            melee_modifiers=tuple(modifiers),
            quirk_notes=self._all_notes(),
        )

    def _all_notes(self) -> tuple[str, ...]:
        """Quirks without effect share the last, as a file may repeat one for each of its weapons."""
        notes = sorted(self._notes, key=self._notes.__getitem__)
        if self._without_effect:
            notes.append(f"quirks that change nothing in a battle: {', '.join(sorted(self._without_effect))}")
        return tuple(notes)

    def _note(self, line: Line, outcome: str) -> None:
        self._notes.setdefault(f"the quirk {line.text!r:.80} {outcome}", line)

    def _drop(self, line: Line, why: str) -> None:
        self._note(line, f"is not played: {why}")

    def _pass_over(self, line: Line, name: str) -> None:
        """A name that its kind of line does not take."""
        if name in names.WITHOUT_EFFECT:
            self._without_effect.add(name)
        elif name in names.OUTSIDE:
            self._drop(line, "it is outside the Manual")
        elif name in names.WEAPON_QUIRKS:
            self._drop(line, f"it is a weapon's, and {_FORM}")
        elif name in names.QUIRKS or name in names.WEAK_HEADS or name in names.MOUNTINGS:
            self._drop(line, "it is a whole 'Mech's, and belongs on a `quirk:` line")
        else:
            self._drop(line, "it is unknown")

    def read_own(self, lines: list[Line]) -> None:
        written: dict[Quirk, Line] = {}
        # Mounts that list their locations come first, so that nothing is guessed where the file says more.
        for line in sorted(lines, key=lambda line: names.spelling_of(line.text) in names.MOUNTINGS):
            text, _, value = line.text.partition(":")
            name = names.spelling_of(text)
            if name in names.QUIRKS:
                written.setdefault(names.QUIRKS[name], line)
            elif name in names.WEAK_HEADS:
                self._weaken_head(line, names.WEAK_HEADS[name])
            elif name in names.MOUNTINGS:
                self._read_mounting(line, names.MOUNTINGS[name], names.spelling_of(value))
            else:
                self._pass_over(line, name)
        for quirk, line in written.items():
            if fault := fault_of(quirk, self._design, written.keys()):
                self._drop(line, fault)
            else:
                self._quirks.add(quirk)

    def _weaken_head(self, line: Line, points: int) -> None:
        armor = self._design.armor[Location.HEAD]
        if points > armor:
            self._note(line, f"takes only the {armor} that the head has")
        if self._weak_head not in (0, min(points, armor)):
            self._note(line, "is not its only weak head, and the worst is played")
        self._weak_head = max(self._weak_head, min(points, armor))

    def _read_mounting(self, line: Line, quirk: WeaponQuirk, places: str) -> None:
        if not places:
            self._guess_mounting(line, quirk)
            return
        named = [places] if places in names.LOCATION_NAMES else places.split("_")
        if any(place not in names.LOCATION_NAMES for place in named):
            self._drop(line, "it should list locations, as in `LT RT`")
            return
        locations = [names.LOCATION_NAMES[place] for place in named]
        inside = [index for index, mount in enumerate(self._mounts) if mount.location in locations]
        if not inside:
            self._drop(line, "the 'Mech has no weapon there")
        for index in inside:
            self._give(line, quirk, index)

    def _guess_mounting(self, line: Line, quirk: WeaponQuirk) -> None:
        """Most of the mounts in the Manual's list of 'Mechs are side torsos. Any other line knows better."""
        if any(mount.quirks & _TURNING for mount in self._mounts):
            return
        for locations, where in ((_SIDE_TORSOS, "side torsos"), ((Location.CENTER_TORSO,), "center torso")):
            inside = [
                index
                for index, mount in enumerate(self._mounts)
                if mount.location in locations and not mount.rear and not weapon_fault_of(quirk, mount, [])
            ]
            if inside:
                self._note(line, f"names no weapon, and is played for the forward weapons of the {where}")
                for index in inside:
                    self._give(line, quirk, index)
                return
        self._drop(line, "it names no weapon, and the torso has none that could be turned")

    def read_weapons(self, lines: list[Line]) -> None:
        claims: dict[Claim, Line] = {}
        for line in lines:
            if claim := self._claim(line):
                if len(claims) == _MOST_CLAIMS:
                    self._drop(line, f"it and the rest are past the limit of {_MOST_CLAIMS} weapon quirks")
                    break
                claims.setdefault(claim, line)
        bearers = match_claims(self._design, list(claims))
        for claim, line in claims.items():
            if claim in bearers:
                self._bestow(line, claim.quirk, bearers[claim])
            else:
                self._drop(line, f"the {self._lists.places[claim.location]} has no such weapon")

    def _claim(self, line: Line) -> Claim | None:
        text, place, slot, weapon = _fields(line, 4)
        name, location = names.spelling_of(text), names.LOCATION_NAMES.get(names.spelling_of(place))
        is_numbered = slot.isdecimal() and len(slot) <= _MOST_SLOT_DIGITS
        if name not in names.WEAPON_QUIRKS:
            self._pass_over(line, name)
        elif location is None or not (is_numbered or slot or weapon):
            self._drop(line, _FORM)
        else:  # the slot may be left out
            return Claim(names.WEAPON_QUIRKS[name], location, int(slot) if is_numbered else None, weapon or slot)
        return None

    def _bestow(self, line: Line, quirk: WeaponQuirk, bearer: Bearer) -> None:
        if bearer.mount is not None:
            self._give(line, quirk, bearer.mount)
        elif quirk in _MELEE_MODIFIERS:
            self._melee_quirks.add((bearer.location, quirk))
        else:
            self._drop(line, "a physical weapon can only be accurate or inaccurate")

    def _give(self, line: Line, quirk: WeaponQuirk, index: int) -> None:
        mount = self._mounts[index]
        if quirk is WeaponQuirk.TURRET and not self._design.is_quad:
            self._note(line, "turns only to the front and the rear: a full turret is for quads")
            quirk = WeaponQuirk.DIRECTIONAL_MOUNT
        if quirk in mount.quirks:
            return
        fault = weapon_fault_of(quirk, mount, [other for other in self._mounts if quirk in other.quirks])
        if quirk is WeaponQuirk.JETTISONABLE and self._is_in_pod(index):
            fault = "it is not for a weapon in a pod"
        if fault:
            self._drop(line, fault)
            return
        if quirk is WeaponQuirk.STATIC_FEED and has_mixed_bins(self._design, mount):
            self._note(line, "is played, although the Manual wants all of such a weapon's ammunition to be alike")
        for number, other in enumerate(self._mounts):
            if number == index or (quirk in OF_A_WHOLE_TYPE and other.weapon.name == mount.weapon.name):
                quirks = other.quirks | {quirk}
                if quirks >= _TURNING:  # a turret does all that the lesser mount does
                    quirks -= {WeaponQuirk.DIRECTIONAL_MOUNT}
                self._mounts[number] = replace(other, quirks=quirks)

    def _is_in_pod(self, index: int) -> bool:
        location = self._mounts[index].location
        listed = zip(self._design.slots[location], self._lists.held[location], strict=True)
        return any(slot[:2] == (Part.WEAPON, index) and "omnipod" in held.line.text.lower() for slot, held in listed)
