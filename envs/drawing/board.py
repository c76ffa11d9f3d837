"""The map, with its rulers, and the units and attacks on it."""

import math
from collections import defaultdict

from PIL import Image

from mechgym.core.scene import Scene, Shot, Token, Trait
from mechgym.envs.drawing.arrows import Arrow, draw_arrow, draw_intent, draw_result, point_along
from mechgym.envs.drawing.captions import holder_initial
from mechgym.envs.drawing.chips import draw_badges_beside
from mechgym.envs.drawing.counters import Look, draw_counter
from mechgym.envs.drawing.geometry import Point, Sheet, bearing, ring, towards
from mechgym.envs.drawing.markers import draw_marker, draw_zone
from mechgym.envs.drawing.palette import FAINT_CHALK
from mechgym.envs.drawing.pen import write
from mechgym.envs.drawing.terrain import draw_terrain

_COUNTER_SHARE, _SMALLEST_COUNTER = 0.56, 9.0  # of a hex's radius; in pixels
_POINTLESS_SHARE = 0.68  # with no facing to show, a counter can fill more of its hex
_STACKED_SHARE = 0.75
_SMALLEST_MARKER, _SIGHTS_SHARE = 14.0, 1.55
_RULER_LETTERS, _RULER_SPACING, _RULER_GAP = 11, 26, 6
_RULER_STEPS = (1, 2, 5, 10, 20, 50)
_LANE = 4  # arrows keep this far to their right, so that return fire shows too
_RESULT_SHARES = (0.62, 0.5, 0.74, 0.38, 0.84, 0.26)
_RESULT_ROOM = 28

_Counter = tuple[Token, Point, float]  # a unit, its centre and its radius


class Board:
    """A scene's map, laid with its top left corner at a pixel of the picture."""

    def __init__(self, scene: Scene, sheet: Sheet, corner: tuple[int, int]) -> None:
        self._scene, self._sheet, self._corner = scene, sheet, corner
        share = _COUNTER_SHARE if Trait.FACING in scene.key.traits else _POINTLESS_SHARE
        self._counter_radius = max(sheet.radius * share, _SMALLEST_COUNTER)

    def centre(self, hex: int) -> Point:
        row, column = divmod(hex, self._scene.stride)
        x, y = self._sheet.centre(column, row)
        return self._corner[0] + x, self._corner[1] + y

    def draw(self, image: Image.Image) -> None:
        image.paste(draw_terrain(self._scene.tiles, self._sheet), self._corner)
        self._draw_rulers(image)
        for index, zone in enumerate(self._scene.zones):
            overlay = draw_zone(zone, index, self._sheet, self._scene.stride)
            image.paste(overlay, self._corner, overlay)
        arrows, counters = [self._arrow(shot) for shot in self._scene.shots], self._counters()
        for arrow in arrows:
            draw_arrow(image, arrow)
        self._draw_pieces(image, counters)
        taken = [centre for _, centre, _ in counters] + [self.centre(marker.hex) for marker in self._scene.markers]
        for arrow in arrows:
            if arrow.damage:
                taken.append(_free_spot(arrow, taken))
                draw_result(image, taken[-1], arrow)

    def _draw_pieces(self, image: Image.Image, counters: list[_Counter]) -> None:
        """In layers, so that what matters more is never hidden by what matters less."""
        scene, living = self._scene, [counter for counter in counters if not counter[0].destroyed]
        for token, centre, radius in counters[: len(counters) - len(living)]:
            draw_counter(image, centre, radius, Look.of(token))
        for token, centre, _ in living:
            if token.target is not None:
                draw_intent(image, centre, self.centre(token.target), self._counter_radius * _SIGHTS_SHARE)
        for marker in scene.markers:
            size = max(self._sheet.radius, _SMALLEST_MARKER)
            draw_marker(image, self.centre(marker.hex), size, marker, holder_initial(scene, marker))
        for token, centre, radius in living:
            draw_counter(image, centre, radius, Look.of(token))
        for token, centre, radius in living:
            draw_badges_beside(image, centre, radius, token.badges)

    def _draw_rulers(self, image: Image.Image) -> None:
        sheet, (left, top) = self._sheet, self._corner
        step = next((step for step in _RULER_STEPS if step * sheet.radius * 1.5 >= _RULER_SPACING), _RULER_STEPS[-1])
        for column in range(step - 1, sheet.columns, step):
            x = left + sheet.centre(column, 0)[0]
            write(image, (x, top - _RULER_GAP), f"{column + 1:02}", _RULER_LETTERS, FAINT_CHALK, "ms")
        for row in range(step - 1, sheet.rows, step):
            y = top + sheet.centre(0, row)[1]
            write(image, (left - _RULER_GAP, y), f"{row + 1:02}", _RULER_LETTERS, FAINT_CHALK, "rm")

    def _counters(self) -> list[_Counter]:
        """Each unit's place and radius, with wrecks and the acting unit's halo undermost. Those in one hex fan out."""
        stacks: dict[int, list[Token]] = defaultdict(list)
        for token in self._scene.tokens:
            if token.hex is not None:
                stacks[token.hex].append(token)
        counters = []
        for hex, stack in stacks.items():
            radius = self._counter_radius * (_STACKED_SHARE if len(stack) > 1 else 1)
            spots = ring(self.centre(hex), radius if len(stack) > 1 else 0, len(stack), -60)
            counters += [self._sized(token, spot, radius) for token, spot in zip(stack, spots, strict=True)]
        return sorted(counters, key=lambda counter: (not counter[0].destroyed, not counter[0].acting))

    def _sized(self, token: Token, spot: Point, radius: float) -> _Counter:
        """A large unit's counter lies in the middle of its footprint, and grows with it."""
        if not token.footprint:
            return token, spot, radius * (_STACKED_SHARE if token.small else 1)
        xs, ys = zip(*map(self.centre, token.footprint), strict=True)
        return token, (sum(xs) / len(xs), sum(ys) / len(ys)), self._counter_radius * math.sqrt(len(xs)) * 1.1

    def _arrow(self, shot: Shot) -> Arrow:
        """It fades once either unit has moved away."""
        start, end = self.centre(shot.start), self.centre(shot.end)
        angle, clearance = bearing(start, end), min(self._counter_radius * 1.15, math.dist(start, end) * 0.3)
        start, end = (towards(point, angle + 90, _LANE) for point in (start, end))
        held = {token.hex for token in self._scene.tokens}
        is_current = shot.start in held and (shot.at_ground or shot.end in held)
        return Arrow(start, towards(end, angle, -clearance), shot.side, shot.damage, not is_current, shot.struck)


def _free_spot(arrow: Arrow, taken: list[Point]) -> Point:
    """On the arrow if there is room for its result, and otherwise beside it."""
    on_it = [point_along(arrow, share) for share in _RESULT_SHARES]
    right = bearing(arrow.start, arrow.end) + 90
    spots = on_it + [towards(spot, right, _RESULT_ROOM * share) for share in (0.4, 0.8) for spot in on_it]
    return max(spots, key=lambda spot: min([_RESULT_ROOM, *(math.dist(spot, other) for other in taken)]))
