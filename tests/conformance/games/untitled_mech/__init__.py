"""Untitled Mech Game's invariants and measures. Only names come from the rules' code."""

from mechgym import Battle
from tests.conformance.games.untitled_mech.draws import draw_settings
from tests.conformance.games.untitled_mech.invariants import check_invariants
from tests.conformance.games.untitled_mech.measures import AVERAGES, FACTS
from tests.conformance.games.untitled_mech.workshop import ARSENAL, DIVER, NESTER, WIZARD

__all__ = ["AVERAGES", "FACTS", "VARIANTS", "change_hidden", "check_invariants", "draw_settings"]

DUEL = "untitled-mech-duel"
SWAMP = {"width": 11, "height": 8, "woods": 0.2, "water": 0.1, "mesas": 0.1, "buildings": 0.05}
EVERY_RULE = {
    **dict.fromkeys(("extra_actions", "commanders", "protective_cover", "dangerous_ejections"), True),
    **{"short_term_flight": True, "transfer": "similar", "initiative": "pool", "rerolls_initiative": True},
}

VARIANTS = {
    "every-rule-in-a-dark-swamp": (
        DUEL,
        {
            "board": SWAMP,
            "rules": EVERY_RULE,
            "environment": {"light": "dark", "climate": "cold", "days": 2},
            "sides": [[ARSENAL, {"build": NESTER, "arrives": 2, "drop": 12}], [WIZARD, "Turncoat"]],
            "max_rounds": 12,
        },
    ),
    "in-the-deep": (
        DUEL,
        {
            "board": {"width": 9, "height": 8},
            "environment": {"medium": "water", "pressure": "high"},
            "sides": [[DIVER], {"units": ["Scorpion"], "surprised": True}],
            "max_rounds": 12,
        },
    ),
}

change_hidden = Battle.determinize
