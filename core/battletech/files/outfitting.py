"""Turn the pieces in a 'Mech's slots into its mounts, loads and fittings."""

from dataclasses import dataclass, replace

from mechgym.core.battletech.designs.design import Fitting, Load, Mount, Slot
from mechgym.core.battletech.designs.equipment import Ammunition, GearType, MeleeType, WeaponType, gear_types
from mechgym.core.battletech.designs.hardware import Case, GearKind, Tech, Trait
from mechgym.core.battletech.files.linking import arrayed, attached, is_array, is_attachment, own_shot
from mechgym.core.battletech.files.slot_lists import Held, Piece, SlotLists
from mechgym.core.battletech.files.spellings import filling_named
from mechgym.core.battletech.terms import LOCATIONS, Location, Part

MAX_MOUNTS = 48
MAX_LOADS = 48
MAX_FITTINGS = 24

CASES = {"case": Case.CASE, "case ii": Case.CASE_II}
_EXPLOSIVE_GEAR = (GearKind.CAPACITOR, GearKind.COOLANT_POD)
_SUITES = (GearKind.ECM, GearKind.ANGEL_ECM)


@dataclass(frozen=True)
class Outfit:
    slots: tuple[tuple[Slot, ...], ...]
    mounts: tuple[Mount, ...]
    loads: tuple[Load, ...]
    fittings: tuple[Fitting, ...]
    melee: tuple[MeleeType | None, ...]
    case: tuple[Case, ...]


def outfit(lists: SlotLists, chassis: Tech, has_stealth: bool) -> Outfit:
    _match_bins(lists)
    pieces = _joined(lists.pieces())
    served, banked = attached(pieces), arrayed(pieces)
    pieces = _without_idle(lists, pieces, {*served, *banked.values()})
    mounts = _mounts(pieces, banked)
    numbers = {piece: number for number, piece in enumerate(mounts)}
    fittings = {
        piece: Fitting(gear, piece.location, numbers.get(served.get(piece, piece)))
        for piece in pieces
        if (gear := piece.filling.gear)
    }
    bins = {
        piece: Load(ammunition, piece.location, piece.filling.shots)
        for piece in pieces
        if (ammunition := piece.filling.ammunition)
    }
    for numbered in (fittings, bins):  # a C3 master's slots are those of its fitting, not of its TAG
        numbers |= {piece: number for number, piece in enumerate(numbered)}
    whole = Outfit(
        slots=_slots(lists, pieces, numbers),
        mounts=tuple(mounts.values()),
        loads=(*bins.values(), *_own_shots(list(mounts.values()), list(fittings.values()))),
        fittings=(*fittings.values(), *([_stealth(lists, list(fittings.values()))] if has_stealth else [])),
        melee=_melee(lists, pieces),
        case=_case(lists, chassis),
    )
    _check_limits(lists, whole)
    return whole


def _match_bins(lists: SlotLists) -> None:
    """Files often give a weapon the other tech base's ammunition, and MegaMek lets it fire that."""
    carried = {each.feed: each for held in lists if held.filling.part is Part.WEAPON and (each := held.filling.weapon)}
    for held in lists:
        written = held.filling.ammunition
        if written is None or written.weapon.feed in carried:
            continue
        weapon = carried.get((Tech(1 - written.weapon.tech), written.weapon.feed[1]))
        if weapon and Trait.ARRAY in weapon.traits:
            weapon = filling_named(weapon.feed[1], weapon.tech).weapon
        if weapon and (fed := replace(written, weapon=weapon)) in Ammunition.all_for(weapon):
            shots, note = fed.shots * held.filling.shots // written.shots, f"is played as that of its {weapon.title}"
            lists.refill(
                held, replace(held.filling, tech=weapon.tech, weapon=weapon, ammunition=fed, shots=shots, note=note)
            )


def _joined(pieces: list[Piece]) -> list[Piece]:
    """Gear whose size varies is one piece, however it is spread."""
    firsts: dict[GearType, Piece] = {}
    joined = []
    for piece in pieces:
        gear = piece.filling.gear
        if gear and gear.slots is None and firsts.setdefault(gear, piece) is not piece:
            firsts[gear].held += piece.held
        else:
            joined.append(piece)
    return joined


def _without_idle(lists: SlotLists, pieces: list[Piece], linked: set[Piece]) -> list[Piece]:
    idle = [piece for piece in pieces if (is_attachment(piece) or is_array(piece)) and piece not in linked]
    for piece in idle:
        for held in piece.held:
            lists.make_inert(held, "has no weapon to serve, and is inert")
    return [piece for piece in pieces if piece not in idle]


def _weapon_of(piece: Piece) -> WeaponType | None:
    gear = piece.filling.gear
    if gear and gear.kind is GearKind.C3_MASTER:
        return filling_named("TAG").weapon
    return piece.filling.weapon if piece.filling.part is Part.WEAPON else None


def _mounts(pieces: list[Piece], banked: dict[Piece, Piece]) -> dict[Piece, Mount]:
    """In the order of firing: the biggest hits first."""
    weapons = {piece: weapon for piece in pieces if (weapon := _weapon_of(piece))}
    order = sorted(weapons, key=lambda piece: (-weapons[piece].hit_size, weapons[piece].cluster))
    mounts = {}
    for piece in order:
        outer = piece.held[0].location
        array = order.index(banked[piece]) if piece in banked else None
        split_into = None if outer is piece.location else outer
        mounts[piece] = Mount(weapons[piece], piece.location, piece.filling.rear, split_into, array)
    return mounts


def _own_shots(mounts: list[Mount], fittings: list[Fitting]) -> list[Load]:
    fitted = {fitting.mount: fitting.gear.kind for fitting in fittings}
    return [
        Load(own_shot(mount.weapon, fitted.get(number, GearKind.NONE)), mount.location, 1, number)
        for number, mount in enumerate(mounts)
        if Trait.ONE_SHOT in mount.weapon.traits
    ]


def _stealth(lists: SlotLists, fittings: list[Fitting]) -> Fitting:
    if not any(fitting.gear.kind in _SUITES for fitting in fittings):
        raise lists.sheet.error(lists.sheet.values.get("armor"), "stealth armor needs an ECM suite, and it has none")
    return Fitting(next(gear for gear in gear_types() if gear.kind is GearKind.STEALTH), Location.CENTER_TORSO)


def _slots(lists: SlotLists, pieces: list[Piece], numbers: dict[Piece, int]) -> tuple[tuple[Slot, ...], ...]:
    """A piece that has no number of its own goes by its first slot."""
    items = {held[:2]: numbers.get(piece, piece.held[0].slot) for piece in pieces for held in piece.held}

    def slot_of(held: Held) -> Slot:
        filling = held.filling
        if filling.part is Part.EMPTY:
            return Slot(Part.EMPTY, name=filling.name)
        return Slot(filling.part, items.get(held[:2], held.slot), filling.armored, filling.name)

    return tuple(tuple(map(slot_of, held)) for held in lists.held)


def _melee(lists: SlotLists, pieces: list[Piece]) -> tuple[MeleeType | None, ...]:
    melee: list[MeleeType | None] = [None] * LOCATIONS
    for piece in (piece for piece in pieces if piece.filling.melee):
        if melee[piece.location]:
            raise lists.error(piece.held[0], "an arm can hold only one physical weapon")
        melee[piece.location] = piece.filling.melee
    return tuple(melee)


def _case(lists: SlotLists, chassis: Tech) -> tuple[Case, ...]:
    """A Clan chassis has CASE wherever it is needed, and its file does not list it."""
    case = [Case.NONE] * LOCATIONS
    for held in lists:
        if held.filling.part is Part.EMPTY and held.filling.name in CASES:
            case[held.location] = max(case[held.location], CASES[held.filling.name])
        elif chassis is Tech.CLAN and not case[held.location] and _can_explode(held):
            case[held.location] = Case.CASE
    return tuple(case)


def _can_explode(held: Held) -> bool:
    filling = held.filling
    if filling.ammunition:
        return filling.ammunition.shot_explosion > 0
    if filling.weapon:
        return filling.weapon.explosion > 0 or Trait.CLEARS_JAMS in filling.weapon.traits
    return filling.gear is not None and filling.gear.kind in _EXPLOSIVE_GEAR


def _check_limits(lists: SlotLists, whole: Outfit) -> None:
    for what, count, most in (
        ("weapons", len(whole.mounts), MAX_MOUNTS),
        ("loads of ammunition", len(whole.loads), MAX_LOADS),
        ("pieces of gear", len(whole.fittings), MAX_FITTINGS),
    ):
        if count > most:
            raise lists.sheet.unplayed(None, f"it has {count} {what}, and the limit is {most}", f"over {most} {what}")
