"""Untitled Mech Game scenarios with any mixture of options."""

from mechgym.core.files import shipped_files
from mechgym.core.untitled_mech.terms import Initiative, Light, Role, Transfer
from tests.conformance.games.untitled_mech.workshop import ARSENAL, DIVER, NESTER, WIZARD

NAMED = [{"mech": name} for name in shipped_files("untitled_mech")]
BUILT = [{"build": design} for design in (ARSENAL, DIVER, NESTER, WIZARD)]


def _draw_side(chance):
    def draw_unit():
        arrival = chance.choice([{}] * 8 + [{"drop": chance.randint(1, 30)}, {"from_orbit": True}])
        design = chance.choice([{}, chance.choice(NAMED), chance.choice(BUILT)])
        return design | arrival | chance.some(0.15, arrives=chance.randint(2, 4), role=chance.name_of(Role))

    return {"units": chance.several(draw_unit, 1, 4), "surprised": chance.maybe(0.2)}


def _draw_rules(chance):
    rules = chance.switches("extra_actions", "protective_cover", "dangerous_ejections", "short_term_flight")
    rules |= {"transfer": chance.name_of(Transfer), "initiative": chance.name_of(Initiative)}
    return rules | chance.some(commanders=rules["extra_actions"], rerolls_initiative=rules["initiative"] != "static")


def _draw_environment(chance):
    depths = {"medium": "water", "pressure": chance.choice(["normal", "high", "extreme"])}
    climate = {"climate": chance.choice(["desert", "cold"]), "days": chance.small(1, 30)}
    return chance.choice([{}, {}, {}, climate, depths, {"medium": "space"}]) | chance.some(light=chance.name_of(Light))


def draw_settings(chance):
    return {
        "board": chance.board(8, 28, woods=0.4, rough=0.3, water=0.2, buildings=0.15, mesas=0.2),
        "environment": _draw_environment(chance),
        "rules": _draw_rules(chance),
        "sides": [_draw_side(chance) for _ in range(2)],
        "budget": chance.small(60, 400),
        "variety": 4,
    }
