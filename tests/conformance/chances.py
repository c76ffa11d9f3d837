"""Ways of drawing a scenario's settings that the games share."""

import random

from mechgym.core.names import names_of


class Chance(random.Random):
    def maybe(self, share=0.5):
        return self.random() < share

    def some(self, share=0.3, **settings):
        """Each of these settings, or else its default."""
        return {key: value for key, value in settings.items() if self.maybe(share)}

    def switches(self, *keys):
        return {key: self.maybe() for key in keys}

    def name_of(self, kind):
        return self.choice(names_of(kind))

    def small(self, least, most):
        """Mostly near the least."""
        return least + int(self.random() ** 3 * (most - least + 1))

    def board(self, least, most, **most_shares):
        shares = {name: round(self.uniform(0, share), 2) for name, share in most_shares.items()}
        return {"width": self.small(least, most), "height": self.small(least, most), **self.some(0.5, **shares)}

    def hexes(self, board, count):
        """Different ones."""
        places = self.sample(range(board["width"] * board["height"]), count)
        return [f"{place % board['width'] + 1:02}{place // board['width'] + 1:02}" for place in places]

    def several(self, draw, least, most):
        return [draw() for _ in range(self.small(least, most))]
