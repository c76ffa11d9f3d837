"""Read a 'Mech from MegaMek's `.mtf` format, old or new. The slot lists say what it carries."""

import os
from dataclasses import replace

from mechgym.core.battletech.designs.design import STRUCTURE, MechDesign, Technology
from mechgym.core.battletech.designs.hardware import Case, Munition, Quality, Tech
from mechgym.core.battletech.files.builds import Build, Frame, read_build, read_frame, stated_kinds
from mechgym.core.battletech.files.mtf_lines import INITIALS, Line, Sheet, sort_lines
from mechgym.core.battletech.files.outfitting import CASES, outfit
from mechgym.core.battletech.files.quirk_lines import with_quirks
from mechgym.core.battletech.files.refusals import Unplayed
from mechgym.core.battletech.files.slot_lists import SlotLists
from mechgym.core.battletech.files.spellings import Filling, filling_named
from mechgym.core.battletech.terms import Location, Part
from mechgym.core.errors import InputError
from mechgym.core.files import path_of, read_text

MAX_MP = 30

_REAR_INITIALS = {Location.CENTER_TORSO: "rtc", Location.LEFT_TORSO: "rtl", Location.RIGHT_TORSO: "rtr"}
_MOST_ARMOR = 99
_MOST_HEAT_SINKS = 99
_MOST_TONS = 999_999
_ADVANCED_PARTS = frozenset(
    {Part.TALONS, Part.AES, Part.UMU, Part.JUMP_BOOSTER, Part.PARTIAL_WING, Part.GEAR, Part.INERT}
)


def load_mech(path: str | os.PathLike[str], *, inert: bool = False) -> MechDesign:
    """A 'Mech from a `.mtf` file.

    Whatever is outside the Manual is refused by name. With `inert` it does nothing, and is listed in `notes`.
    """
    return parse_mech(read_text(path_of(path)), str(path), inert=inert)


def parse_mech(text: str, title: str, *, inert: bool = False) -> MechDesign:
    sheet = sort_lines(text, title)
    try:
        design = _design(sheet)
    except InputError as error:
        # An unknown word is often the reason for the fault that follows it.
        if inert or not sheet.outside or isinstance(error, Unplayed):
            raise
        raise sheet.outside[0] from None
    if sheet.outside and not inert:
        first, others = sheet.outside[0], len({refusal.cause for refusal in sheet.outside}) - 1
        more = f", with {others} other thing{'s' * (others > 1)}" * (others > 0)
        raise Unplayed(f"{first}{more}. Add --inert, or set `inert`, to load the 'Mech all the same.", first.cause)
    return design


def _design(sheet: Sheet) -> MechDesign:
    if not sheet.slots and "mass" not in sheet.values:
        raise sheet.error(None, "not a .mtf unit file: it has no `mass:` line and no critical slots")
    frame, tons, stated = read_frame(sheet), _tons(sheet), stated_kinds(sheet)
    lists = SlotLists(sheet, frame.tech, frame.is_quad)
    build = read_build(lists, stated)
    fitted = outfit(lists, frame.tech, build.has_stealth)
    case = _with_slotless(sheet, frame.tech, fitted.case)
    design = MechDesign(
        name=_name(sheet),
        technology=_technology(lists, frame, build, any(case)),
        tons=tons,
        walk_mp=sheet.number("walk mp", 0, MAX_MP),
        heat_sinks=sheet.number("heat sinks", 0, _MOST_HEAT_SINKS),
        armor=tuple(_armor(sheet, initials) for initials in INITIALS),
        rear_armor=tuple(_armor(sheet, _REAR_INITIALS[at]) if at in _REAR_INITIALS else 0 for at in Location),
        slots=fitted.slots,
        mounts=fitted.mounts,
        loads=fitted.loads,
        fittings=fitted.fittings,
        melee=fitted.melee,
        case=case,
        qualities=build.qualities | _qualities(lists, frame),
        armor_type=build.armor_type,
        structure_type=build.structure_type,
        cockpit=build.cockpit,
        sink_rating=build.sink_rating,
        booster_mp=_booster_mp(lists),
        notes=(*sheet.notes, *lists.notes()),
    )
    _check_heat_sinks(sheet, design)
    return with_quirks(_with_jumping_checked(sheet, design), lists)


def _name(sheet: Sheet) -> str:
    chassis, clan_name, model = (sheet.values.get(key, Line(0, "")).text for key in ("chassis", "clanname", "model"))
    if not chassis and not sheet.bare_lines:
        raise sheet.error(None, "the `chassis:` line is missing")
    if not chassis:
        return " ".join(sheet.bare_lines[:2])
    alias = f"({clan_name})" if clan_name and f"({clan_name})" not in chassis else ""
    return " ".join(filter(None, (chassis, alias, model)))


def _tons(sheet: Sheet) -> int:
    tons, lightest, heaviest = sheet.number("mass", 1, _MOST_TONS), min(STRUCTURE), max(STRUCTURE)
    if not lightest <= tons <= heaviest:
        fault = f"a mass of {tons} tons is not played: only {lightest} to {heaviest} tons are"
        cause = f"under {lightest} tons" if tons < lightest else f"over {heaviest} tons"
        raise sheet.unplayed(sheet.values["mass"], fault, cause)
    if tons not in STRUCTURE:
        raise sheet.error(sheet.values["mass"], f"mass must be a multiple of 5 tons, not {tons}")
    return tons


def _armor(sheet: Sheet, initials: str) -> int:
    return sheet.number(f"{initials} armor", 0, _MOST_ARMOR)


def _with_slotless(sheet: Sheet, tech: Tech, listed: tuple[Case, ...]) -> tuple[Case, ...]:
    """`nocrit:` lines name what fills no slot. Of the Manual's, that is CASE, or armour or structure said again."""
    case = list(listed)
    for line in sorted(sheet.repeated["nocrit"], key=lambda line: line.text.casefold()):
        name, _, place = (part.strip() for part in line.text.partition(":"))
        try:
            filling = filling_named(name, tech) if not name.casefold().endswith("standard") else Filling(Part.EMPTY)
        except Unplayed:
            filling = Filling(Part.INERT)
        if filling.name in CASES and place.lower() in INITIALS:
            at = INITIALS.index(place.lower())
            case[at] = max(case[at], CASES[filling.name])
        elif filling.part is not Part.EMPTY or filling.name in CASES:
            sheet.set_aside(line, "equipment", name, "fills no slot, and is inert")
    return tuple(case)


def _technology(lists: SlotLists, frame: Frame, build: Build, has_case: bool) -> Technology:
    if frame.is_mixed or any(held.filling.tech not in (None, frame.tech) for held in lists):
        return "mixed"
    if frame.tech is Tech.CLAN:
        return "clan"
    is_plain = build.is_standard and not has_case and not lists.sheet.outside
    return "introductory" if is_plain and all(_is_introductory(held.filling) for held in lists) else "inner_sphere"


def _is_introductory(filling: Filling) -> bool:
    if filling.armored or (filling.ammunition and filling.ammunition.munition is not Munition.STANDARD):
        return False
    if item := filling.weapon or filling.melee:
        return item.introductory
    return filling.part not in _ADVANCED_PARTS and filling.slots == 1


def _qualities(lists: SlotLists, frame: Frame) -> set[Quality]:
    jets = [held for held in lists if held.filling.part is Part.JUMP_JET]
    for held in jets:
        if held.filling.name != jets[0].filling.name:
            raise lists.error(held, "standard and improved jump jets cannot be mixed")
    has = {Quality.QUAD: frame.is_quad, Quality.IMPROVED_JETS: bool(jets) and jets[0].filling.slots != 1}
    return {quality for quality, has_it in has.items() if has_it}


def _booster_mp(lists: SlotLists) -> int:
    """New files give it as the boosters' size, and old ones as the 'Mech's jump MP."""
    boosters = [held for held in lists if held.filling.part is Part.JUMP_BOOSTER]
    if not boosters:
        return 0
    if (size := max(held.filling.size for held in boosters)) > MAX_MP:
        raise lists.error(boosters[0], f"jump boosters give at most {MAX_MP} MP, not {size:g}")
    return int(size) or lists.sheet.number("jump mp", 1, MAX_MP)


def _check_heat_sinks(sheet: Sheet, design: MechDesign) -> None:
    if (placed := design.count(Part.HEAT_SINK)) > design.heat_sinks:
        raise sheet.error(sheet.values["heat sinks"], f"its slots hold {placed} heat sinks")


def _with_jumping_checked(sheet: Sheet, design: MechDesign) -> MechDesign:
    """The line may count a partial wing or leave it out, and may give the UMUs' MP."""
    jets = design.count(Part.JUMP_JET)
    if design.jump_mp > MAX_MP:
        raise sheet.error(None, f"its jump MP are {design.jump_mp}, and the limit is {MAX_MP}")
    stated = sheet.number("jump mp", 0, MAX_MP) if "jump mp" in sheet.values else jets
    if stated in (jets, design.jump_mp, design.booster_mp or jets, design.count(Part.UMU) or jets):
        return design
    return replace(design, notes=(f"jump mp: {stated} is played as {design.jump_mp}, by its slots", *design.notes))
