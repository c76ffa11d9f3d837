"""A scene as text for a terminal: a heading, the map, the units and the latest attacks."""

from mechgym.core.hexes import Facing, label
from mechgym.core.scene import Gauge, Ground, Part, Scene, Token
from mechgym.envs.drawing.ansi import BOLD, FAINT, Span, ink, joined
from mechgym.envs.drawing.captions import clamped, filled_share, plain, reading, soundness, tile_at
from mechgym.envs.drawing.palette import condition_colour, side_colour
from mechgym.envs.drawing.text_map import map_lines, token_style

_BAR = 10
_INDENT = (" " * 6, "")


def _whereabouts(scene: Scene, token: Token) -> list[str]:
    if token.hex is None:
        return []
    tile = tile_at(scene, token.hex)
    words = [label(token.hex, scene.stride)]
    if token.facing is not None and not token.destroyed:
        words[0] += f" facing {Facing(token.facing).name}"
    if token.aim is not None and not token.destroyed:
        words.append(f"aiming {Facing(token.aim).name}")
    if tile.level:
        words.append(f"level {tile.level}")
    return words + [f"depth {tile.depth} water" if ground is Ground.WATER else ground.value for ground in tile.ground]


def _gauge(gauge: Gauge) -> list[Span]:
    filled = round(filled_share(gauge) * _BAR)
    return [
        (f"{plain(gauge.name)} [", ""),
        ("#" * filled, ink(condition_colour(soundness(gauge)))),
        ("." * (_BAR - filled), FAINT),
        (f"] {reading(gauge):<9}", ""),
    ]


def _percent(share: float) -> int:
    """Only nothing is 0, and only everything 100."""
    return round(100 * clamped(share)) if share <= 0 or share >= 1 else min(max(round(100 * share), 1), 99)


def _damage(part: Part) -> Span:
    state = f"{_percent(part.outer_share)}/{_percent(part.inner_share)}" if part.inner_share > 0 else "lost"
    return f"  {plain(part.name)} {state}", ink(condition_colour(part.outer_share))


def _unit_lines(scene: Scene, token: Token) -> list[list[Span]]:
    facts = [*["destroyed"] * token.destroyed, *_whereabouts(scene, token), *map(plain, token.notes)]
    lines = [
        [
            ("> " if token.acting else "  ", BOLD),
            (plain(token.tag).ljust(3), token_style(token)),
            (f" {plain(token.name)}", BOLD),
            (f": {', '.join(facts)}" if facts else "", ""),
        ]
    ]
    if token.destroyed:
        return lines
    if token.gauges:
        lines.append([_INDENT, *(span for gauge in token.gauges for span in _gauge(gauge))])
    if damaged := [part for part in token.parts if min(part.outer_share, part.inner_share) < 1]:
        lines.append([_INDENT, (f"% {'/'.join(map(plain, scene.layer_names))}:", FAINT), *map(_damage, damaged)])
    return lines


def draw_text(scene: Scene, colour: bool = True) -> str:
    """Without `colour` it says all the same things, and holds no escape sequences."""
    lines: list[list[Span]] = [[(plain(scene.title), BOLD)], [(plain(scene.status), "")], [], *map_lines(scene)]
    for side, name in enumerate(scene.side_names):
        lines += [[], [(plain(name), f"{BOLD};{ink(side_colour(side))}")]]
        lines += [line for token in scene.tokens if token.side == side for line in _unit_lines(scene, token)]
    if scene.shots:
        lines += [[], [("latest attacks", BOLD)], *([(f"  {plain(shot.text)}", "")] for shot in scene.shots)]
    return "".join(joined(line, colour).rstrip() + "\n" for line in lines)
