"""How well BattleTech's combat value predicts a duel: every pair of shipped 'Mechs, `tactician` on both sides.

python benchmarks/evenness.py
"""

import argparse
import itertools
import statistics

from mechgym.agents.arena.matches import finished_battles
from mechgym.agents.bots import Bot
from mechgym.core.battletech.designs.combat_value import combat_value
from mechgym.core.battletech.designs.roster import roster
from mechgym.core.loading import load_scenario

GAPS = (0.1, 0.25, 0.5, 10)  # by how much the dearer 'Mech's value exceeds the other's, at most


def score(first: str, second: str, games: int) -> float:
    """Of the first 'Mech. Draws and capped games count as half."""
    scenario = load_scenario("battletech-duel", overrides={"sides.0.units": [first], "sides.1.units": [second]})
    # The same bot plays both seats, so the second game of each pair would repeat the first.
    battles = finished_battles(scenario, Bot("tactician"), Bot("tactician"), 2 * games, seed=0)
    return statistics.fmean((1 + battle.returns[0]) / 2 for battle, seat in battles if seat == 0)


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
