"""Hashes of how some fixed, seeded battles end. They change with a rule or a bot, and not with the state's layout."""

import functools
import hashlib
import json

from mechgym.agents.arena.matches import finished_battles
from mechgym.agents.bots import Bot
from mechgym.core.game import Game
from mechgym.core.loading import load_scenario

_GAMES = 32


def _fingerprint(game: Game, first: str, second: str) -> str:
    endings = [
        (battle.round, battle.state.decisions, battle.returns, battle.stats())
        for assist in (True, False)
        for battle, _ in finished_battles(load_scenario(game.sample, assist=assist), Bot(first), Bot(second), _GAMES, 0)
    ]
    return hashlib.sha256(json.dumps(endings).encode()).hexdigest()[:16]


@functools.cache
def fingerprints(game: Game) -> dict[str, str]:
    return {"rules": _fingerprint(game, "random", "random"), "bots": _fingerprint(game, "tactician", "brawler")}
