"""Say what a user's file is, for `mechgym check`."""

import collections
import functools
from collections.abc import Callable, Sequence
from pathlib import Path

from mechgym.core.battletech.designs.combat_value import combat_value
from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.files.board_file import parse_board
from mechgym.core.battletech.files.forces import Force
from mechgym.core.battletech.files.library import BOARD, FORCE_LIST, MECH, OTHER_UNIT, SUFFIXES, Library
from mechgym.core.battletech.files.mtf import parse_mech
from mechgym.core.battletech.files.names import unit_in_blk
from mechgym.core.battletech.preparation.boards import terrain_uses
from mechgym.core.errors import counted
from mechgym.core.folders import StoredFile
from mechgym.core.formats import Finding, Formats, Reader


def summary(design: MechDesign) -> str:
    counts = collections.Counter(mount.weapon.name for mount in design.mounts)
    weapons = [f"{count} x {name}" if count > 1 else name for name, count in counts.items()]
    weapons += [melee.name for melee in design.melee if melee]
    build = f"{design.tons} tons, walk {design.walk_mp}, jump {design.jump_mp}, armor {design.total_armor}"
    return (
        f"{design.name}: {build}, {design.technology}, value {combat_value(design)}; {', '.join(weapons) or 'unarmed'}"
    )


def _read_mech(file: StoredFile, inert: bool) -> Finding:
    design = parse_mech(file.text(), file.title, inert=inert)
    return Finding(f"the 'Mech {summary(design)}", (*design.notes, *design.quirk_notes))


def _read_board(file: StoredFile, inert: bool) -> Finding:
    board = parse_board(file.text(), file.title, inert=inert)
    used = ", ".join(sorted(terrain_uses(board)))
    return Finding(f"a board of {board.width} x {board.height} hexes{f', with {used}' * bool(used)}", board.notes)


def _read_force(file: StoredFile, library: Callable[[], Library]) -> Finding:
    force = Force(file, library())
    names = [f"{design.name} {report.gunnery}/{report.piloting}" for design, _, report in force.recruits]
    size = counted(len(names), "'Mech")
    return Finding(f"a force of {size}: {', '.join(names)}", force.notes)


def _read_other_unit(file: StoredFile) -> Finding:
    return Finding(f"a unit of the type {unit_in_blk(file.text())[1]:.40}, which is not played")


def _readers(libraries: Sequence[Path], inert: bool) -> dict[str, Reader]:
    library = functools.cache(lambda: Library(libraries, inert))  # the libraries may be another game's
    return {
        MECH: Reader("'Mech", functools.partial(_read_mech, inert=inert)),
        BOARD: Reader("board", functools.partial(_read_board, inert=inert)),
        FORCE_LIST: Reader("force list", functools.partial(_read_force, library=library)),
        OTHER_UNIT: Reader("other unit", _read_other_unit, passes_over=True),
    }


def _find(libraries: Sequence[Path], name: str) -> StoredFile:
    return Library(libraries).find(name).file


def _names(libraries: Sequence[Path]) -> list[tuple[str, StoredFile]]:
    library = Library(libraries)
    return [(str(entry.name), entry.file) for entry in (*library.mechs, *library.boards)]


FORMATS = Formats(_readers, _find, _names, SUFFIXES, installation_folders=("data/mechfiles", "data/mekfiles"))
