"""Delta Dust scenarios with any mixture of options."""

from mechgym.core.files import shipped_files

WARSHIPS, GROUNDED = {"rookery", "harrier"}, {"badger", "buzzard", "trooper"}


def _draw_side(chance, designs):
    def draw_unit():
        return {"unit": chance.sample(designs, chance.randint(1, 3))} | chance.some(0.15, arrives=chance.randint(2, 4))

    carried = ["Rookery", {"count": chance.randint(1, 3), "aboard": 0}] if chance.maybe(0.3) else []
    return {"units": carried * ("rookery" in designs) + chance.several(draw_unit, 1, 6), "organised": chance.maybe(0.7)}


def draw_settings(chance):
    theatre = chance.choice(["space", "planet"])
    designs = sorted(shipped_files("delta_dust").keys() - (GROUNDED if theatre == "space" else WARSHIPS))
    return chance.switches("stealth", "strategic_initiative", "declarations") | {
        "theatre": theatre,
        "board": chance.board(8, 28, cover=0.4, concealment=0.4),
        "sides": [_draw_side(chance, designs) for _ in range(2)],
    }
