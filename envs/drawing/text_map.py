r"""The map in ASCII. A hex shows its ground or unit above, and its level, strength, facing or badges below.

 ___
/TTT\___
\_2_/B1 \
    \1NE/
"""

import math

from mechgym.core.hexes import Facing
from mechgym.core.scene import Ground, Marker, Scene, Tile, Token, Trait
from mechgym.envs.drawing.ansi import BOLD, FAINT, Span, ink, lettered_on
from mechgym.envs.drawing.captions import (
    grounds_in,
    has_heights,
    has_levels,
    has_strengths,
    holder_initial,
    latin,
    marker_kinds,
    plain,
    sample_tile,
    short_number,
    tile_at,
)
from mechgym.envs.drawing.palette import BRICK, WRECK, holder_colour, side_colour

_Page = list[list[Span]]  # lines of single characters

_INSIDE, _PITCH, _RULER = 3, 4, 4
_MOST_HEXES_DRAWN = 40  # along a side; a larger board gets an overview
_MOST_BLOCKS = 50
_BLOCK = 2
_KEY_ENTRIES = 7  # to a line
_HILL, _FLAMES = ink((215, 135, 0)), f"{BOLD};{ink((255, 95, 0))}"
_SYMBOLS: dict[Ground, Span] = {
    Ground.LADDER: ("H##", f"{BOLD};{ink((135, 135, 175))}"),
    Ground.BUILDING: ("###", f"{BOLD};{ink((135, 135, 175))}"),
    Ground.LIGHT_BUILDING: ("l##", ink((215, 175, 135))),
    Ground.MEDIUM_BUILDING: ("m##", ink((215, 135, 95))),
    Ground.HEAVY_BUILDING: ("h##", f"{BOLD};{ink((135, 135, 175))}"),
    Ground.HARDENED_BUILDING: ("X##", f"{BOLD};{ink((135, 135, 135))}"),
    Ground.BRIDGE: (")=(", f"{BOLD};{ink((215, 175, 135))}"),
    Ground.ROAD: ("= =", BOLD),
    Ground.WALL: ("===", f"{BOLD};{ink(BRICK)}"),
    Ground.LOW_WALL: ("---", ink(BRICK)),
    Ground.TREE: ("&&&", f"{BOLD};{ink((0, 135, 0))}"),
    Ground.ROOF: ("nnn", ink((95, 175, 175))),
    Ground.ICE: ("i i", ink((135, 215, 255))),
    Ground.WATER: ("~~~", ink((0, 135, 255))),
    Ground.HEAVY_WOODS: ("TTT", f"{BOLD};{ink((0, 135, 0))}"),
    Ground.LIGHT_WOODS: ("t t", ink((95, 175, 0))),
    Ground.HEAVY_JUNGLE: ("JJJ", f"{BOLD};{ink((0, 135, 95))}"),
    Ground.LIGHT_JUNGLE: ("j j", ink((0, 175, 95))),
    Ground.RUBBLE: ("#:#", ink((135, 135, 135))),
    Ground.ROUGH: ("^.^", ink((175, 135, 95))),
    Ground.DEBRIS: (",;,", ink((175, 135, 95))),
    Ground.HAZARD: ("!!!", ink((215, 95, 175))),
    Ground.SPACE: ("'  ", FAINT),
    Ground.SNOW: ("s s", BOLD),
    Ground.SWAMP: ("v v", ink((95, 135, 95))),
    Ground.MUD: ("w w", ink((135, 95, 0))),
    Ground.SAND: (". .", ink((215, 175, 95))),
    Ground.PAVEMENT: (": :", FAINT),
    Ground.FIRE: ("FFF", _FLAMES),
    Ground.HEAVY_SMOKE: ("OOO", FAINT),
    Ground.LIGHT_SMOKE: ("ooo", FAINT),
    Ground.PIT: ("uuu", ""),
    Ground.WEAKENED: ("xxx", ""),
    Ground.LIT: ("***", ink((255, 215, 0))),
}
# The first of these that a hex has takes the last place in the symbol of whatever else is there.
_OVERLAYS = (
    *(Ground.HAZARD, Ground.FIRE, Ground.HEAVY_SMOKE, Ground.LIGHT_SMOKE, Ground.PIT, Ground.WEAKENED, Ground.LIT),
    *(Ground.SNOW, Ground.SWAMP, Ground.MUD, Ground.ICE, Ground.SAND),
)
_ZONE_MARKS = "+.'"
_DONE = "."


def token_style(token: Token) -> str:
    return lettered_on(WRECK if token.destroyed else side_colour(token.side))


def _put(page: _Page, line: int, start: int, text: str, style: str) -> None:
    page[line] += [(" ", "")] * (start + len(text) - len(page[line]))
    page[line][start : start + len(text)] = [(char, style) for char in text]


def _symbol(tile: Tile) -> Span:
    ground = next((ground for ground in _SYMBOLS if ground in tile.ground), None)
    if ground is None:
        return " " * _INSIDE, ""
    text, style = _SYMBOLS[ground]
    if ground is Ground.WATER:
        text = str(tile.depth).center(_INSIDE, "~")
    elif tile.height or (tile.strength and tile.level and ground is not Ground.BRIDGE):
        text = (text[0] + str(tile.height or tile.level) + text[2])[:_INSIDE]  # its strength takes the usual place
    over = next((_SYMBOLS[each][0][-1] for each in _OVERLAYS if each in tile.ground), text[-1])
    return text[:-1] + (text[-1] if tile.height > 9 else over), _FLAMES if Ground.FIRE in tile.ground else style


def _marker_symbol(special: bool, initial: str) -> str:
    return f"*{initial or '-'}*" if special else f"|>{initial or '-'}"


def _marker_span(scene: Scene, marker: Marker) -> Span:
    return _marker_symbol(marker.special, holder_initial(scene, marker)), lettered_on(holder_colour(marker.side))


def _zone_span(scene: Scene, index: int) -> Span:
    return _ZONE_MARKS[index % len(_ZONE_MARKS)], ink(holder_colour(scene.zones[index].side))


def _zone_marks(scene: Scene) -> dict[int, Span]:
    """By hex. Where zones overlap, the first has it."""
    return {hex: _zone_span(scene, index) for index, zone in reversed([*enumerate(scene.zones)]) for hex in zone.hexes}


def _tag(token: Token) -> str:
    tag = latin(token.tag)[:_INSIDE]
    return tag.lower() if token.down else tag


def _placed(scene: Scene) -> list[tuple[int, Token]]:
    """The units on the board, ordered so that the one which matters most in a hex is written last."""
    tokens = sorted(scene.tokens, key=lambda token: (not token.destroyed, token.acting))
    marked = {marker.hex for marker in scene.markers}
    shown = (token for token in tokens if not (token.destroyed and token.hex in marked))
    return [(token.hex, token) for token in shown if token.hex is not None]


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
    if tile.strength or tile.level:
        number, style = (short_number(tile.strength), "") if tile.strength else (str(tile.level), _HILL)
        _put(page, line + 1, start + (_INSIDE - len(number)) // 2, number, style)


def _foot(token: Token, level: int) -> str:
    if token.destroyed or token.facing is not None:
        facing = "XX" if token.destroyed or token.facing is None else Facing(token.facing).name
        return facing.ljust(_INSIDE - 1) + (str(level) if 0 < level <= 9 else "")
    digits = {badge.on_right: str(badge.value) if 0 <= badge.value <= 9 else "?" for badge in token.badges}
    return f"{digits.get(False, ' ')} {digits.get(True, ' ')}"


def _inside(scene: Scene, hex: int) -> tuple[int, int]:
    row, column = divmod(hex, scene.stride)
    return _corner(column, row)


def _put_token(page: _Page, scene: Scene, hex: int, token: Token) -> None:
    (line, start), foot = _inside(scene, hex), _foot(token, tile_at(scene, hex).level)
    _put(page, line, start, _tag(token).ljust(_INSIDE, _DONE if token.done else " "), token_style(token))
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
    for hex, mark in _zone_marks(scene).items():
        line, start = _inside(scene, hex)
        _put(page, line, start - 1 if tile_at(scene, hex).ground else start + 1, *mark)  # on its rim, if it is full
    for marker in scene.markers:
        _put(page, *_inside(scene, marker.hex), *_marker_span(scene, marker))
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
    marks = [
        *(
            (hex, mark)
            for hex, mark in _zone_marks(scene).items()
            if not (tile_at(scene, hex).ground or any(n % step for n in divmod(hex, scene.stride)))
        ),
        *((marker.hex, _marker_span(scene, marker)) for marker in scene.markers),
        *((hex, (_tag(token), token_style(token))) for hex, token in _placed(scene)),
    ]
    for hex, mark in marks:
        row, column = divmod(hex, scene.stride)
        _put(page, 1 + row // step, _RULER + _BLOCK * (column // step), *mark)
    return page


def _ground_key(scene: Scene, is_overview: bool) -> list[list[Span]]:
    entries: list[tuple[Span, str]] = []
    for ground in grounds_in(scene.tiles):
        name = "water, by depth" if ground is Ground.WATER and not is_overview else ground.value
        entries.append(((_block if is_overview else _symbol)(sample_tile(ground)), name))
    if has_strengths(scene) and not is_overview:
        entries.append((("12_", ""), scene.key.strength_name))
    if has_heights(scene) and not is_overview:
        entries.append((_symbol(Tile(0, (Ground.MEDIUM_BUILDING,), 0, height=2)), "height"))
    if Trait.HILLS in scene.key.traits:
        entries.append((("2" if is_overview else "_2_", _HILL), scene.key.level_name))
    elif has_levels(scene) and not is_overview:
        entries.append((_symbol(Tile(2, (Ground.BUILDING,), 0, 1)), scene.key.level_name))
    return [_key_line(entries[first : first + _KEY_ENTRIES]) for first in range(0, len(entries), _KEY_ENTRIES)]


def _marker_key(scene: Scene) -> list[Span]:
    initial = holder_initial(scene, Marker("", 0, 0))
    entries = [((_marker_symbol(special, initial), BOLD), name) for name, special in marker_kinds(scene)]
    entries += [((_marker_symbol(marker.special, ""), BOLD), "nobody's") for marker in scene.markers[:1]]
    return _key_line(entries + [(_zone_span(scene, index), zone.name) for index, zone in enumerate(scene.zones)])


def _key_line(entries: list[tuple[Span, str]]) -> list[Span]:
    return [span for symbol, name in entries for span in (symbol, (f" {plain(name)}   ", ""))]


def _unit_key(scene: Scene) -> str:
    traits = scene.key.traits
    badges = ", ".join(f"{plain(badge.name)} {'right' if badge.on_right else 'left'}" for badge in scene.key.badges)
    entries = {
        "under a tag: facing and level": Trait.FACING in traits,
        f"under a tag: {badges}": badges and Trait.FACING not in traits,
        "[ ] acting": True,
        f"tag{_DONE} had its turn": Trait.TURNS in traits,
        "lower case: prone": Trait.PRONE in traits,
        "XX destroyed": True,
    }
    return "   ".join(entry for entry, applies in entries.items() if applies)


def map_lines(scene: Scene) -> list[list[Span]]:
    """The map, then its key."""
    longest = max(len(scene.tiles), len(scene.tiles[0]))
    if longest > _MOST_HEXES_DRAWN:
        step = math.ceil(longest / _MOST_BLOCKS)
        page, key = _overview(scene, step), f"overview: each mark stands for {step} x {step} hexes"
    else:
        page, key = _hex_map(scene), _unit_key(scene)
    keys = (*_ground_key(scene, longest > _MOST_HEXES_DRAWN), _marker_key(scene), [(key, FAINT)])
    return [*page, *filter(None, keys)]
