"""The side panel: the scores, a card for each unit, and the latest attacks in words."""

import itertools
import math

from PIL import Image

from mechgym.core.hexes import Facing, label
from mechgym.core.scene import Scene, Token
from mechgym.envs.drawing.cards import SHORTEST_CARD, TALL_RACKED_CARD, draw_card
from mechgym.envs.drawing.counters import Look, draw_counter
from mechgym.envs.drawing.palette import CHALK, FAINT_CHALK, TRAY
from mechgym.envs.drawing.pen import shortened, write
from mechgym.envs.drawing.scoreboard import draw_scoreboard

_Area = tuple[int, int, int, int]  # left, top, right, bottom

_GAP = 6
_TALLEST_CARD = 0.72  # of its width
_MOST_IN_ONE_COLUMN = 3
_LETTERS, _LINE = 13, 19
_FEWEST_LOG_LINES, _MOST_LOG_LINES = 2, 4
_LOG_MARGIN = 1.7  # lines, with its heading


def _place(token: Token, stride: int) -> str:
    if token.destroyed:
        return "destroyed"
    if token.hex is None:
        return ""
    return label(token.hex, stride) + ("" if token.facing is None else f" {Facing(token.facing).name}")


def _slots(scene: Scene, columns: int) -> list[Token | None]:
    """The cards in order, with gaps if each side is to start a row."""
    slots: list[Token | None] = []
    for _, tokens in itertools.groupby(sorted(scene.tokens, key=lambda token: token.side), lambda token: token.side):
        slots += [None] * (-len(slots) % columns if scene.key.most_cards else 0)
        slots += tokens
    return slots


def _draw_cards(image: Image.Image, scene: Scene, area: _Area, columns: int) -> int:
    """Returns where they end."""
    left, top, right, bottom = area
    tokens = _slots(scene, columns)
    rows, most_rows = max(math.ceil(len(tokens) / columns), 1), (bottom - top) // (SHORTEST_CARD + _GAP)
    if rows > most_rows:
        rows, bottom = most_rows - 1, bottom - _LINE
    across = (right - left + _GAP) // columns
    has_only_racks = all(token.racks and not (token.gauges or token.parts) for token in scene.tokens)
    down = min((bottom - top) // rows, TALL_RACKED_CARD + _GAP if has_only_racks else round(across * _TALLEST_CARD))
    for index, token in enumerate(tokens[: rows * columns]):
        column, row = divmod(index, columns)[::-1] if scene.key.most_cards else divmod(index, rows)
        if token is not None:
            card = draw_card(token, _place(token, scene.stride), across - _GAP, down - _GAP)
            image.paste(card, (left + column * across, top + row * down))
    end, left_out = top + rows * down, sum(token is not None for token in tokens[rows * columns :])
    if left_out <= 0:
        return end
    write(image, (left, end + _LINE / 3), f"and {left_out} more", _LETTERS, CHALK)
    return end + _LINE


def _draw_log(image: Image.Image, scene: Scene, area: _Area, columns: int, lines: int) -> None:
    left, top, right, _ = area
    image.paste(TRAY, area)
    kept = sorted(scene.shots, key=lambda shot: -shot.damage)[: lines * columns]
    shots, across = sorted(kept, key=lambda shot: shot.side), (right - left) // columns
    count = f" (the heaviest {len(shots)} of {len(scene.shots)})" if len(shots) < len(scene.shots) else ""
    write(image, (left + 8, top + _LINE * 0.75), f"Latest attacks{count}", _LETTERS, FAINT_CHALK, bold=True)
    for index, shot in enumerate(shots):
        column, row = divmod(index, lines)
        x, y = left + column * across + 14, top + (row + 1.85) * _LINE
        draw_counter(image, (x, y), 5, Look(shot.side))
        write(image, (x + 12, y), shortened(shot.text, _LETTERS, across - 30), _LETTERS, CHALK)


def draw_panel(image: Image.Image, scene: Scene, area: _Area) -> None:
    left, top, right, bottom = area
    if scene.scores or scene.clock:
        top = draw_scoreboard(image, scene, left, top, right) + _GAP
    columns = 1 if max(len(scene.tokens), scene.key.most_cards) <= _MOST_IN_ONE_COLUMN else 2
    lines = min(max(math.ceil(len(scene.tokens) / columns), _FEWEST_LOG_LINES), _MOST_LOG_LINES)
    log_height = round((lines + _LOG_MARGIN) * _LINE)
    log_top = _draw_cards(image, scene, (left, top, right, bottom - log_height), columns)
    if scene.key.most_cards:  # the log grows into the room that the cards leave
        log_height = min(bottom - log_top, round((len(scene.tokens) + _LOG_MARGIN) * _LINE))
        lines = max(lines, round(log_height / _LINE - _LOG_MARGIN - 0.4))
    _draw_log(image, scene, (left, log_top, right, log_top + log_height), columns, lines)
