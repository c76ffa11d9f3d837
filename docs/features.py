"""Write each game's page of features from their declarations: `python docs/features.py`."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from mechgym.core.features import FEATURE_TABLES, Declared
from mechgym.core.game import GAMES, Game, game_named

INTRODUCTION = """# {title}: features and options

<!-- Written by docs/features.py from the declarations in core/{name}/. -->

A feature is divided by its scale and clipped to [-1, 1]. A preview is marked exact or an estimate, and
`previews=False` leaves it out. A scenario has only the entries whose condition it meets:
`mechgym.spec(scenario)` gives their order.
"""


def page_path(game: Game) -> Path:
    return Path(__file__).with_name(f"{game.name.replace('_', '-')}-features.md")


def _table(title: str, columns: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    heading = list(columns)
    return "\n".join([f"## {title}\n", *(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows))])


def _features(title: str, declared: Mapping[str, Declared]) -> str:
    rows = []
    for name, feature in declared.items():
        about = feature.about
        meaning = f"the decision is {about.meaning}" if name.startswith("asks_") else about.meaning
        rows.append((f"`{name}`", meaning, f"{about.scale:g}", about.preview.value, about.needs))
    return _table(title, ("name", "meaning", "scale", "preview", "only with"), rows)


def _names(title: str, members: Iterable[Declared]) -> str:
    rows = [(f"`{member.key}`", member.about.meaning, member.about.needs) for member in members]
    columns = 3 if any(needs for *_, needs in rows) else 2
    return _table(title, ("name", "meaning", "only with")[:columns], [row[:columns] for row in rows])


def page(game: Game) -> str:
    tables = [_features(f"Features of `{table}`", game.vocabulary.features(table)) for table in FEATURE_TABLES]
    lists = {
        "Options": game.vocabulary.choices,
        "Potentials, for shaping": game.potentials,
        "Causes of an ending": game.causes,
    }
    tables += [_names(title, members) for title, members in lists.items()]
    return INTRODUCTION.format(title=game.title, name=game.name) + "\n" + "\n\n".join(tables) + "\n"


if __name__ == "__main__":
    for game in map(game_named, GAMES):
        page_path(game).write_text(page(game), encoding="utf-8")
