"""Monte Carlo tree search over clones, for any game. Each simulation has fresh dice, and redraws what is hidden.

python tree_search.py [SIMULATIONS]
mechgym evaluate delta-dust-duel tree_search:TreeSearch random --games 20
"""

import collections
import math
import random
import sys

import mechgym


class Node:
    """A line of actions. The dice differ between its visits, and so may the side to move and what is legal."""

    def __init__(self) -> None:
        self.visits, self.total = 0, 0.0  # for the side whose action led here
        self.children: dict[tuple[int, int], Node] = collections.defaultdict(Node)

    def promise(self, side: int, action: int) -> float:
        child = self.children[side, action]
        return (
            child.total / child.visits + math.sqrt(math.log(self.visits) / child.visits) if child.visits else math.inf
        )


class TreeSearch:
    def __init__(self, simulations: int = 40) -> None:
        self.simulations, self.playout, self.rng = simulations, mechgym.agent("brawler"), random.Random(0)

    def act(self, battle: mechgym.Battle) -> int:
        root, side = Node(), battle.to_move
        for _ in range(self.simulations):
            self.simulate(root, battle.determinize(side, seed=self.rng.getrandbits(32)))
        tried = {action: root.children[side, action] for action in battle.legal_actions()}
        return max(tried, key=lambda action: (tried[action].visits, tried[action].total))

    def simulate(self, node: Node, battle: mechgym.Battle) -> None:
        node.visits, line = node.visits + 1, []
        while not battle.over and node.visits:
            side, actions, parent = battle.to_move, battle.legal_actions(), node
            action = max(self.rng.sample(actions, len(actions)), key=lambda each: parent.promise(side, each))
            battle.step(action)
            line.append((side, node := node.children[side, action]))
        while not battle.over:
            battle.step(self.playout.act(battle))
        for side, node in line:
            node.visits, node.total = node.visits + 1, node.total + battle.returns[side]


if __name__ == "__main__":
    battle = mechgym.Battle("delta-dust-duel", seed=0)
    search, opponent = TreeSearch(int(sys.argv[1]) if sys.argv[1:] else 40), mechgym.agent("random")
    while not battle.over:
        battle.step(opponent.act(battle) if battle.to_move else search.act(battle))
    print(f"search against random: {battle.returns[0]:+.0f}, after {battle.round} rounds")
