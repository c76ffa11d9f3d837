r"""The map in ASCII. A hex shows its ground or unit above, and its level and the unit's facing below.

 ___
/TTT\___
\_2_/B1 \
    \1NE/
"""

import math

from mechgym.core.hexes import Facing
from mechgym.core.scene import Ground, Scene, Tile, Token
from mechgym.envs.drawing.ansi import BOLD, FAINT, Span, ink, white_on
from mechgym.envs.drawing.captions import grounds_in, latin, tile_at
from mechgym.envs.drawing.palette import WRECK, side_colour

_Page = list[list[Span]]  # lines of single characters

_INSIDE, _PITCH, _RULER = 3, 4, 4
_MOST_HEXES_DRAWN = 40  # along a side; a larger board gets an overview
_MOST_BLOCKS = 50
_BLOCK = 2
_HILL = ink((215, 135, 0))
_SYMBOLS: dict[Ground, Span] = {
    Ground.WATER: ("~~~", ink((0, 135, 255))),
    Ground.HEAVY_WOODS: ("TTT", f"{BOLD};{ink((0, 135, 0))}"),
    Ground.LIGHT_WOODS: ("t t", ink((95, 175, 0))),
    Ground.RUBBLE: ("#:#", ink((135, 135, 135))),
    Ground.ROUGH: ("^.^", ink((175, 135, 95))),
}


def token_style(token: Token) -> str:
    return white_on(WRECK if token.destroyed else side_colour(token.side))


def _put(page: _Page, line: int, start: int, text: str, style: str) -> None:
    page[line] += [(" ", "")] * (start + len(text) - len(page[line]))
    page[line][start : start + len(text)] = [(char, style) for char in text]


def _symbol(tile: Tile) -> Span:
    ground = next((ground for ground in _SYMBOLS if ground in tile.ground), None)
    if ground is None:
        return " " * _INSIDE, ""
    text, style = _SYMBOLS[ground]
    return (str(tile.depth).center(_INSIDE, "~") if ground is Ground.WATER else text), style


def _tag(token: Token) -> str:
    tag = latin(token.tag)[:_INSIDE]
    return tag.lower() if token.down else tag


def _placed(scene: Scene) -> list[tuple[int, Token]]:
    """The units on the board, ordered so that the one which matters most in a hex is written last."""
    tokens = sorted(scene.tokens, key=lambda token: (not token.destroyed, token.acting))
    return [(token.hex, token) for token in tokens if token.hex is not None]


def _corner(column: int, row: int) -> tuple[int, int]:
    """The line and character where a hex's inside starts."""
    return 2 + 2 * row + column % 2, _RULER + 1 + _PITCH * column


def _put_hex(page: _Page, column: int, row: int, tile: Tile) -> None:
    line, start = _corner(column, row)
    if row == 0:
        _put(page, line - 1, start, "___", FAINT)
    _put(page, line, start - 1, "/   \\", FAINT)
    _put(page, line + 1, start - 1, "\\___/", FAINT)
    if tile.ground:
        _put(page, line, start, *_symbol(tile))
    if tile.level:
        level = str(tile.level)
        _put(page, line + 1, start + (_INSIDE - len(level)) // 2, level, _HILL)


def _put_token(page: _Page, scene: Scene, hex: int, token: Token) -> None:
    row, column = divmod(hex, scene.stride)
    (line, start), level = _corner(column, row), tile_at(scene, hex).level
    facing = "XX" if token.destroyed else "" if token.facing is None else Facing(token.facing).name
    foot = facing.ljust(_INSIDE - 1) + (str(level) if 0 < level <= 9 else "")
    _put(page, line, start, _tag(token).ljust(_INSIDE), token_style(token))
    _put(page, line + 1, start, foot.ljust(_INSIDE).replace(" ", "_"), token_style(token))
    if token.acting:
        _put(page, line, start - 1, "[", BOLD)
        _put(page, line, start + _INSIDE, "]", BOLD)


def _hex_map(scene: Scene) -> _Page:
    page: _Page = [[] for _ in range(2 * len(scene.tiles) + 3)]
    for column in range(len(scene.tiles[0])):
        _put(page, 0, _corner(column, 0)[1], f"{column + 1:02}", FAINT)
    for row, tiles in enumerate(scene.tiles):
        _put(page, _corner(0, row)[0], 1, f"{row + 1:02}", FAINT)
        for column, tile in enumerate(tiles):
            _put_hex(page, column, row, tile)
    for hex, token in _placed(scene):
        _put_token(page, scene, hex, token)
    return page


def _block(tile: Tile) -> Span:
    if tile.ground:
        text, style = _symbol(tile)
        return text[0] * _BLOCK, style
    return (str(tile.level).ljust(_BLOCK)[:_BLOCK], _HILL) if tile.level else (". ", FAINT)


def _overview(scene: Scene, step: int) -> _Page:
    """Every `step`th hex each way, and each unit at the nearest of those."""
    page: _Page = [[] for _ in range(math.ceil(len(scene.tiles) / step) + 1)]
    for block in range(0, math.ceil(len(scene.tiles[0]) / step), 5):
        _put(page, 0, _RULER + _BLOCK * block, f"{block * step + 1:02}", FAINT)
    for line, tiles in enumerate(scene.tiles[::step], 1):
        _put(page, line, 0, f"{(line - 1) * step + 1:02}".rjust(_RULER - 1), FAINT)
        for block, tile in enumerate(tiles[::step]):
            _put(page, line, _RULER + _BLOCK * block, *_block(tile))
    for hex, token in _placed(scene):
        row, column = divmod(hex, scene.stride)
        _put(page, 1 + row // step, _RULER + _BLOCK * (column // step), _tag(token), token_style(token))
    return page


def _ground_key(scene: Scene, is_overview: bool) -> list[Span]:
    key: list[Span] = []
    for ground in grounds_in(scene.tiles):
        tile = Tile(0, (ground,), 1)
        name = "water, by depth" if ground is Ground.WATER and not is_overview else ground.value
        key += [_block(tile) if is_overview else _symbol(tile), (f" {name}   ", "")]
    return [*key, ("2" if is_overview else "_2_", _HILL), (" level", "")]


def map_lines(scene: Scene) -> list[list[Span]]:
    """The map, then its key."""
    longest = max(len(scene.tiles), len(scene.tiles[0]))
    if longest > _MOST_HEXES_DRAWN:
        step = math.ceil(longest / _MOST_BLOCKS)
        page, key = _overview(scene, step), f"overview: each mark stands for {step} x {step} hexes"
    else:
        page, key = _hex_map(scene), "under a tag: facing and level   [ ] acting   lower case: prone   XX destroyed"
    return [*page, _ground_key(scene, longest > _MOST_HEXES_DRAWN), [(key, FAINT)]]
