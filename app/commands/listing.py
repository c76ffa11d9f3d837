"""`mechgym list`: what is shipped, or what a library holds."""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

from mechgym.agents.names import LADDER
from mechgym.core.documents import Document
from mechgym.core.errors import InputError
from mechgym.core.files import shipped_files
from mechgym.core.game import GAMES, game_named, game_reading
from mechgym.reports.tables import aligned, printable


def run(given: argparse.Namespace) -> int:
    sections, words = (
        _in_libraries(given.library) if given.library else _shipped(),
        list(map(str.casefold, given.words)),
    )
    kept = {
        title: [line for line in body.splitlines() if all(word in line.casefold() for word in words)]
        for title, body in sections.items()
    }
    found = ["\n  ".join([title, *lines]) for title, lines in kept.items() if lines]
    print("\n\n".join(found) or f"Nothing has {' and '.join(given.words) or 'a name'}")
    return 0


def _in_libraries(libraries: Sequence[Path]) -> dict[str, str]:
    game = game_reading(libraries)
    if game is None or game.formats is None:
        raise InputError(f"{' and '.join(map(str, libraries))}: holds no units or boards that mechgym reads")
    rows = [(printable(name), printable(file.place)) for name, file in game.formats.names(libraries)]
    return {f"{game.title}, by name and by file": aligned(rows, text_columns=2) if rows else ""}


def _shipped() -> dict[str, str]:
    sections = {
        "Scenarios, each also the Gymnasium id mechgym/NAME-v0": _described(_descriptions("scenarios")),
        "Training recipes": _described(_descriptions("recipes")),
        "Agents": _described(LADDER),
    }
    return sections | {f"{game.title} units": "\n".join(game.catalogue()) for game in map(game_named, GAMES)}


def _descriptions(folder: str) -> dict[str, str]:
    return {name: Document.read(path).data["description"] for name, path in shipped_files(folder).items()}


def _described(descriptions: Mapping[str, str]) -> str:
    return aligned(list(descriptions.items()), text_columns=2)
