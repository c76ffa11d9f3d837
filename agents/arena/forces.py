"""Set two forces, as a command names them, against each other: once from each home edge."""

import contextlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from mechgym.agents.arena.venues import Venue
from mechgym.core.documents import Document
from mechgym.core.errors import InputError, one_of
from mechgym.core.files import YAML_SUFFIXES, listed_in
from mechgym.core.game import GAMES, Game, game_named, game_reading
from mechgym.core.loading import game_in, game_of, load_scenario

_SEVERAL = re.compile(r"([1-9][0-9]?) ?x (.+)", re.IGNORECASE)
_OF_A_FORCE = re.compile(r"^([AB])\.")
_OF_A_SIDE = re.compile(r"sides\.([01])\.(([^.]+).*)")


def names_in(force: str) -> list[str]:
    """Files and names, with commas between them. "3 x NAME" is three of one."""
    counted = ((name, _SEVERAL.fullmatch(name)) for name in listed_in(force))
    return [each for name, several in counted for each in ([several[2]] * int(several[1]) if several else [name])]


def _knows(game: Game, name: str, libraries: Sequence[Path]) -> bool:
    suffix = Path(name).suffix.lower()
    if suffix in YAML_SUFFIXES:
        return game_in(Document.read(Path(name))) is game
    return suffix in game.mustering.suffixes or _is_in_catalogue(game, name) or _is_in_libraries(game, name, libraries)


def _is_in_catalogue(game: Game, name: str) -> bool:
    return any(line.casefold().startswith(f"{name.casefold()}:") for line in game.catalogue())


def _is_in_libraries(game: Game, name: str, libraries: Sequence[Path]) -> bool:
    try:
        return bool(libraries and game.formats and game.formats.find(libraries, name))
    except InputError:
        return False


def game_for(names: Sequence[str], game: str | None, scenario: str | None, libraries: Sequence[Path]) -> Game:
    """The one that is named, or the scenario's, or else the first of those that know the most of these units."""
    named = game_named(one_of("game", game.replace("-", "_"), GAMES)) if game else None
    if scenario and named and game_of(scenario) is not named:
        raise InputError(f"{scenario} is not a scenario of {named.title}")
    if found := named or (game_of(scenario) if scenario else None):
        return found
    distinct, known = list(dict.fromkeys(names)), dict[Game, int]()
    for each in map(game_named, GAMES):
        known[each] = sum(_knows(each, name, libraries) for name in distinct)
        if known[each] == len(distinct):
            break
    if not any(known.values()):
        if reader := game_reading(libraries):  # it will say which names come near
            return reader
        hint = "Give files, or the --library that holds them, or say which --game"
        raise InputError(f"no game knows a unit called {' or '.join(distinct)}. {hint}")
    return max(known, key=known.__getitem__)


def _seated(game: Game, forces: Sequence[list[str]], settings: Mapping[str, Any], seat: int) -> dict[str, Any]:
    """The first force is side 0 in `settings`, and takes them along to its seat, all but those of a home edge."""
    mustering, seated = game.mustering, dict[str, Any]()
    for side, names in enumerate(forces):
        seated |= {f"sides.{side ^ seat}.{key}": value for key, value in mustering.side_for(names).items()}
    seated["pool"] = None
    for given, value in settings.items():
        key = _OF_A_FORCE.sub(lambda force: f"sides.{'AB'.index(force[1])}.", given)
        if key == "sides" or key in ("sides.0", "sides.1"):
            raise InputError(f"{key} would replace a force: change its parts, as in A.units.0.gunnery=3")
        if (own := _OF_A_SIDE.fullmatch(key)) and own[3] not in mustering.home_keys:
            if own[2] != own[3] and seated.get(f"sides.{int(own[1]) ^ seat}.{own[3]}", True) is None:
                hint = f"Change all its pilots at once, as in sides.{own[1]}.gunnery=3"
                raise InputError(f"{key}: that force is a list, whose units are set in its file. {hint}")
            key = f"sides.{int(own[1]) ^ seat}.{own[2]}"
        seated[key] = value
    return seated


def _ground_for(game: Game, forces: Sequence[list[str]], settings: Mapping[str, Any]) -> str:
    """The game's scenario that suits them. Only once a force is loaded is it known how many a list holds."""
    mustering, seated = game.mustering, _seated(game, forces, settings, 0)
    tried = load_scenario(mustering.ground_for(max(map(len, forces))), overrides=seated)
    if tried.notes and mustering.other_ground:
        with contextlib.suppress(InputError):
            if len(load_scenario(mustering.other_ground, overrides=seated).notes) < len(tried.notes):
                return mustering.other_ground
    firsts = tried.blank.first_units
    return mustering.ground_for(max(firsts[1], firsts[2] - firsts[1]))


def venues_for(
    game: Game, forces: Sequence[list[str]], scenario: str | None, settings: Mapping[str, Any]
) -> list[Venue]:
    """With the first force as side 0, and as side 1."""
    ground = scenario or _ground_for(game, forces, settings)
    venues = [Venue.load(ground, _seated(game, forces, settings, seat)) for seat in range(len(forces))]
    if venues[0].scenario.spec.sides != len(forces):
        raise InputError(f"two forces are compared on a scenario for two sides, and {ground} has more")
    return venues
