"""Untitled Mech Game's designs, outside any battle."""

from mechgym.core.untitled_mech.construction.designs import load_design
from mechgym.core.untitled_mech.construction.generator import draw_design

__all__ = ["draw_design", "load_design"]
