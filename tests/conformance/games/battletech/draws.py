"""BattleTech scenarios with any mixture of options."""

from mechgym.core.battletech.preparation.circumstances import WEATHER_KINDS
from mechgym.core.battletech.preparation.themes import FEATURES, Theme
from mechgym.core.battletech.settings import BUILDS_ON, ORDERS_OF_PLAY, RULE_NAMES
from mechgym.core.battletech.special.terms import Goal, Support
from mechgym.core.names import names_of
from tests.conformance.games.battletech.workshop import ARCHER, BRUISER, FURNACE, ODDITY, RUNNER


def draw_rules(chance):
    share = chance.choice([0.1, 0.3, 0.8])
    rules = [name for name in RULE_NAMES if name not in ORDERS_OF_PLAY and chance.maybe(share)]
    rules = [name for name in rules if BUILDS_ON.get(name, name) in rules]
    return rules + chance.sample(ORDERS_OF_PLAY, chance.randrange(2))


def _draw_unit(chance):
    odd = chance.choice([ARCHER, BRUISER, FURNACE, ODDITY, RUNNER])
    unit = chance.some(mech=odd, gunnery=chance.randrange(9), piloting=chance.randrange(9), auto_eject=False)
    return unit | chance.choice([{}] * 6 + [{"hidden": True}, {"drop": [1, 3]}])


def _draw_side(chance, is_dark):
    listed = dict.fromkeys(chance.sample(names_of(Support)[1:], chance.randrange(5)), chance.small(1, 4))
    side = chance.some(support=chance.some(0.6, points=chance.randrange(12), listed=listed), searchlights=is_dark)
    return side | {"units": chance.several(lambda: _draw_unit(chance), 1, 5)}


def draw_circumstances(chance, has_buildings):
    """All but the board."""
    weather = chance.some(0.15, **{key: chance.name_of(kind) for key, kind in WEATHER_KINDS.items()})
    weather |= chance.some(0.15, temperature=chance.randint(-80, 120))
    rules = draw_rules(chance)
    goals = [goal for goal in Goal if goal != Goal.DESTROY or (has_buildings and "simplified_buildings" not in rules)]
    sides = [_draw_side(chance, weather.get("light", "day") != "day") for _ in range(2)]
    return {"weather": weather, "optional_rules": rules, "objective": chance.name_of(goals), "sides": sides}


def draw_settings(chance):
    board = chance.board(4, 24, **dict.fromkeys(FEATURES, 0.35)) | {"theme": chance.name_of(Theme)}
    cargo = [{"hex": hex, "tons": chance.small(1, 12)} for hex in chance.hexes(board, chance.randint(1, 8))]
    circumstances = draw_circumstances(chance, board.get("buildings", 0) > 0.1)
    return circumstances | {"board": board, "balance": 30} | chance.some(0.15, cargo=cargo)
