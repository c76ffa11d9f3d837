"""How well BattleTech's combat value predicts a duel: every pair of shipped 'Mechs, `tactician` on both sides.

python benchmarks/evenness.py
"""

import argparse
import itertools
import statistics

from mechgym.agents.arena.contenders import Contender
from mechgym.agents.arena.matches import set_up_seeds
from mechgym.agents.arena.shares import Share
from mechgym.agents.arena.venues import Venue
from mechgym.core.battletech.designs.combat_value import combat_value
from mechgym.core.battletech.designs.roster import roster

GAPS = (0.1, 0.25, 0.5, 10)  # by how much the dearer 'Mech's value exceeds the other's, at most


def score(first: str, second: str, games: int) -> float:
    """Of the first 'Mech. Draws and capped games count as half."""
    venue, bot = (
        Venue.load("battletech-duel", {"sides.0.units": [first], "sides.1.units": [second]}),
        Contender.named("tactician"),
    )
    share = Share(venue, (bot, bot), 0, tuple(set_up_seeds(0, games).tolist()), takes_census=False, keeps_actions=False)
    return statistics.fmean(game.placing for game in share.run().games)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=200, help="for each pair")
    games = parser.parse_args().games
    by_gap: dict[float, list[float]] = {gap: [] for gap in GAPS}
    for cheaper, dearer in itertools.combinations(sorted(roster().values(), key=combat_value), 2):
        gap = combat_value(dearer) / combat_value(cheaper) - 1
        by_gap[next(most for most in GAPS if gap <= most)].append(score(dearer.name, cheaper.name, games))
    for most, scores in by_gap.items():
        spread = f"{statistics.fmean(scores):.2f} on average, from {min(scores):.2f} to {max(scores):.2f}"
        print(f"gap up to {most:.0%}: {len(scores)} pairs, in which the dearer scores {spread}")
