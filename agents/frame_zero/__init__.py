"""Mobile Frame Zero's bots. Both weigh the same things; the brawler's weights ignore the score and the clock."""

from mechgym.agents.bots import Brain
from mechgym.agents.frame_zero.choosing import choose
from mechgym.agents.frame_zero.weights import Weights
from mechgym.core.engine import bot_entry
from mechgym.core.frame_zero.state import Battlefield

BRAIN = Brain(bot_entry("Mobile Frame Zero's bots", Battlefield, Weights, choose), Weights)
