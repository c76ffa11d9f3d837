"""Delta Dust's bots. Both weigh the same things; the brawler's weights leave it only its attacks and its thrust."""

from mechgym.agents.bots import Brain
from mechgym.agents.delta_dust.choosing import choose
from mechgym.agents.delta_dust.weights import Weights
from mechgym.core.delta_dust.state import Battlefield
from mechgym.core.engine import bot_entry

BRAIN = Brain(bot_entry("Delta Dust's bots", Battlefield, Weights, choose), Weights)
