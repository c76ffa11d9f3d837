"""`mechgym list`: what is shipped."""

import argparse
import textwrap
from collections.abc import Mapping

from mechgym.agents.names import LADDER
from mechgym.core.documents import Document
from mechgym.core.files import shipped_files
from mechgym.core.game import GAMES, game_named
from mechgym.reports.tables import aligned


def run(given: argparse.Namespace) -> int:
    sections = {
        "Scenarios, each also the Gymnasium id mechgym/NAME-v0": _described(_descriptions("scenarios")),
        "Training recipes": _described(_descriptions("recipes")),
        "Agents": _described(LADDER),
    }
    sections |= {f"{game.title} units": "\n".join(game.catalogue()) for game in map(game_named, GAMES)}
    print("\n\n".join(f"{title}\n{textwrap.indent(body, '  ')}" for title, body in sections.items()))
    return 0


def _descriptions(folder: str) -> dict[str, str]:
    return {name: Document.read(path).data["description"] for name, path in shipped_files(folder).items()}


def _described(descriptions: Mapping[str, str]) -> str:
    return aligned(list(descriptions.items()), text_columns=2)
