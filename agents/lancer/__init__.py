"""Lancer's bots. Both weigh the same things; the brawler's weights leave it only its weapons and its legs."""

from mechgym.agents.bots import Brain
from mechgym.agents.lancer.choosing import choose
from mechgym.agents.lancer.weights import Weights
from mechgym.core.engine import bot_entry
from mechgym.core.lancer.state import Battlefield

BRAIN = Brain(bot_entry("Lancer's bots", Battlefield, Weights, choose), Weights)
