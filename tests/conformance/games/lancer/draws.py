"""Lancer scenarios with any mixture of options."""

from mechgym.core.documents import Document
from mechgym.core.files import shipped
from mechgym.core.lancer.terms import Sitrep

MECHS, RESERVES = (list(Document.read(shipped("lancer", f"{name}.yaml")).data[name]) for name in ("mechs", "reserves"))


def _draw_unit(chance):
    named = {"mech": chance.choice(MECHS), "reserves": chance.sample(RESERVES, chance.randrange(5))}
    return (named if chance.maybe() else {}) | chance.some(0.15, arrives=chance.randint(2, 4))


def _draw_terrain(chance, hex):
    harm = chance.choice(["kinetic", "energy", "explosive", "burn"])
    heights = {"level": chance.small(0, 8), "size": chance.small(1, 4)}
    return {"hexes": [hex]} | chance.some(**heights, foliage=True, difficult=True, dangerous=harm)


def draw_settings(chance):
    board = chance.board(8, 26, cover=0.25, foliage=0.4, difficult=0.4, dangerous=0.2, hills=0.4)
    board |= chance.some(terrain=[_draw_terrain(chance, hex) for hex in chance.hexes(board, chance.randint(1, 14))])
    return {
        "board": board,
        "sitrep": chance.several(lambda: chance.name_of(Sitrep), 1, 3),
        "sides": [chance.several(lambda: _draw_unit(chance), 1, 5) for _ in range(2)],
    } | chance.some(between="full_repair")
