"""Mobile Frame Zero scenarios with any mixture of options."""

from mechgym.core.frame_zero.settings import BEHAVIORS


def _draw_terrain(chance, hex):
    tower = {"bricks": chance.randint(6, 30), "pieces": chance.randint(1, 30), "ladder": chance.maybe()}
    return {"hexes": [hex]} | chance.choice(
        [tower, {"bricks": chance.randint(1, 5)}, {"roof": True}, {"hostile": True}]
    )


def draw_settings(chance):
    board = chance.board(8, 28, cover=0.3, hostile=0.5)
    board |= chance.some(terrain=[_draw_terrain(chance, hex) for hex in chance.hexes(board, chance.randint(1, 14))])
    options = chance.some(
        0.5,
        size="battle",
        ruler=chance.small(2, 16),
        doomsday=chance.small(1, 30),
        rockets=chance.randrange(10),
        turn_order="per_unit",
        special_objective=chance.choice(list(BEHAVIORS)),
    )
    return options | chance.switches("split_range", "climbing") | {"board": board, "sides": chance.small(2, 5)}
