"""BattleTech's bots. Both weigh the same things; the brawler's weights ignore all but its own attack."""

from mechgym.agents.battletech.choosing import choose
from mechgym.agents.battletech.weights import Weights
from mechgym.agents.bots import Brain
from mechgym.core.battletech.state import Battlefield
from mechgym.core.engine import bot_entry

BRAIN = Brain(bot_entry("BattleTech's bots", Battlefield, Weights, choose), Weights)
