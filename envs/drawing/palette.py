"""Colours. None carries a meaning alone: a shape, a length or a number always says the same."""

from mechgym.core.scene import Ground, Hue, Tile

Colour = tuple[int, ...]  # red, green, blue and perhaps opacity

TABLE = (33, 38, 44)
TRAY = (45, 52, 60)
CHALK = (238, 234, 222)
FAINT_CHALK = (160, 168, 174)
PAPER = (243, 238, 224)
WHITE = (255, 255, 255)
INK = (27, 29, 33)
FAINT_INK = (104, 100, 92)
EMPTY = (216, 210, 194)
ASH = (188, 185, 178)
WRECK = (92, 90, 88)
HIGHLIGHT = (255, 214, 51)
SHADOW = (20, 16, 8, 80)
BRICK = (176, 104, 74)

SOUND = (126, 182, 152)
WORN = (238, 184, 70)
FAILING = (226, 96, 64)

_SIDES = ((22, 84, 176), (208, 62, 32), (0, 122, 90), (240, 190, 20), (124, 66, 160))
_HUES = {
    Hue.WHITE: WHITE,
    Hue.RED: (186, 44, 40),
    Hue.BLUE: (30, 104, 200),
    Hue.GREEN: (36, 128, 64),
    Hue.YELLOW: (255, 222, 70),
    Hue.GREY: (104, 108, 116),
}
_PALE_FROM = 160  # in brightness
_LOWEST_SHADED_LEVEL = -2
_LEVELS = (
    (150, 170, 146),
    (180, 194, 158),
    (212, 216, 170),
    (219, 196, 138),
    (200, 166, 110),
    (177, 137, 92),
    (158, 120, 90),
    (150, 126, 112),
    (170, 158, 150),
    (204, 198, 194),
)
_DEPTHS = ((176, 212, 220), (140, 190, 216), (92, 152, 198), (62, 118, 174), (46, 92, 148))
_FROZEN = (206, 232, 242)
_TINTS = {
    Ground.LIGHT_WOODS: ((128, 168, 88), 0.3),
    Ground.HEAVY_WOODS: ((58, 108, 62), 0.5),
    Ground.LIGHT_JUNGLE: ((96, 172, 110), 0.4),
    Ground.HEAVY_JUNGLE: ((30, 104, 76), 0.6),
    Ground.SAND: ((246, 220, 140), 0.65),
    Ground.MUD: ((150, 118, 84), 0.55),
    Ground.SWAMP: ((124, 160, 132), 0.65),
    Ground.ICE: (_FROZEN, 0.7),
    Ground.SNOW: ((250, 252, 255), 0.8),
    Ground.PAVEMENT: ((184, 184, 188), 0.75),
    Ground.ROUGH: ((168, 150, 124), 0.3),
    Ground.RUBBLE: ((150, 146, 146), 0.5),
    Ground.DEBRIS: ((170, 150, 128), 0.3),
    Ground.HAZARD: ((206, 150, 186), 0.5),
    Ground.SPACE: ((176, 182, 214), 1.0),
}
_STOREYS = ((172, 176, 182), (172, 176, 182), (136, 143, 156), (112, 120, 138))
_WORN_BELOW, _FAILING_BELOW = 2 / 3, 1 / 3


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(mine + (theirs - mine) * share) for mine, theirs in zip(colour, other, strict=True))


def side_colour(side: int) -> Colour:
    return _SIDES[side % len(_SIDES)]


def holder_colour(side: int | None) -> Colour:
    return WHITE if side is None else side_colour(side)


def hue_colour(hue: Hue) -> Colour:
    return _HUES[hue]


def legible_on(colour: Colour) -> Colour:
    return INK if 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2] >= _PALE_FROM else WHITE


def condition_colour(soundness: float) -> Colour:
    return FAILING if soundness < _FAILING_BELOW else WORN if soundness < _WORN_BELOW else SOUND


def _nearest(shades: tuple[Colour, ...], index: int) -> Colour:
    return shades[min(max(index, 0), len(shades) - 1)]


def tile_colour(tile: Tile, tint_strength: float = 1.0) -> Colour:
    if Ground.WATER in tile.ground:
        return mixed(_DEPTHS[1], _FROZEN, 0.6) if Ground.ICE in tile.ground else _nearest(_DEPTHS, tile.depth)
    shades = (_STOREYS, tile.level) if Ground.BUILDING in tile.ground else (_LEVELS, tile.level - _LOWEST_SHADED_LEVEL)
    colour = _nearest(*shades)
    for ground in tile.ground:
        if ground in _TINTS:
            tint, share = _TINTS[ground]
            colour = mixed(colour, tint, min(share * tint_strength, 1.0))
    return colour
