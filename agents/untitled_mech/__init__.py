"""Untitled Mech Game's bots. Both weigh the same things; the brawler's weights leave it no caution and no guile."""

from mechgym.agents.bots import Brain
from mechgym.agents.untitled_mech.choosing import choose
from mechgym.agents.untitled_mech.weights import Weights
from mechgym.core.engine import bot_entry
from mechgym.core.untitled_mech.state import Battlefield

BRAIN = Brain(bot_entry("Untitled Mech Game's bots", Battlefield, Weights, choose), Weights)
