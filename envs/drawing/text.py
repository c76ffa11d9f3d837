"""A scene as text for a terminal: a heading, the scores, the map, the units and the latest attacks."""

from mechgym.core.hexes import Facing, label
from mechgym.core.scene import Gauge, Ground, Part, Rack, Scene, Token
from mechgym.envs.drawing.ansi import BOLD, FAINT, Span, ink, joined, lettered_on
from mechgym.envs.drawing.captions import clamped, filled_share, ordinal, plain, reading, soundness, tile_at
from mechgym.envs.drawing.palette import condition_colour, hue_colour, side_colour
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


def _rack(rack: Rack) -> list[Span]:
    spans = [(f"{plain(rack.name)}:", FAINT)]
    for chip in rack.chips:
        spans += [] if chip.lost else [(" ", ""), (plain(chip.text), lettered_on(hue_colour(chip.hue)))]
    lost = " ".join(plain(chip.text) for chip in rack.chips if chip.lost)
    return [*spans, (f" (lost {lost})   " if lost else "   ", FAINT)]


def _unit_lines(scene: Scene, token: Token) -> list[list[Span]]:
    facts = [
        *["destroyed"] * token.destroyed,
        *_whereabouts(scene, token),
        *["had its turn"] * token.done,
        *(f"{plain(badge.name)} {badge.value}" for badge in token.badges),
        *map(plain, token.notes),
    ]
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
    if token.racks:
        lines.append([_INDENT, *(span for rack in token.racks for span in _rack(rack))])
    if damaged := [part for part in token.parts if min(part.outer_share, part.inner_share) < 1]:
        layers = "/".join(map(plain, scene.key.layer_names or ("outer", "inner")))
        lines.append([_INDENT, (f"% {layers}:", FAINT), *map(_damage, damaged)])
    return lines


def _side_name(scene: Scene, side: int) -> Span:
    return plain(scene.side_names[side]), f"{BOLD};{ink(side_colour(side))}"


def _standing_lines(scene: Scene) -> list[list[Span]]:
    lines: list[list[Span]] = (
        [[(f"{plain(scene.clock.name)}: ", ""), (str(scene.clock.left), BOLD)]] if scene.clock else []
    )
    if scene.scores:
        lines.append([(f"{plain(scene.key.scores_name)}:", "")])
    for place, score in enumerate(scene.scores, 1):
        name, style = _side_name(scene, score.side)
        name = name.ljust(max(len(plain(each)) for each in scene.side_names))
        lines.append(
            [
                (f"  {ordinal(place)} ", ""),
                (name, style),
                (f" {score.points:3}", BOLD),
                (f"  {plain(score.detail)}", FAINT),
            ]
        )
    return lines


def _marker_lines(scene: Scene, side: int | None) -> list[list[Span]]:
    held = [
        f"{plain(marker.name)} {label(marker.hex, scene.stride)}" for marker in scene.markers if marker.side == side
    ]
    return [[(f"  holds {', '.join(held)}", "")]] if held else []


def draw_text(scene: Scene, colour: bool = True) -> str:
    """Without `colour` it says all the same things, and holds no escape sequences."""
    conditions = "".join(f", {plain(condition)}" for condition in scene.conditions)
    lines: list[list[Span]] = [[(plain(scene.title), BOLD), (conditions, "")], [(plain(scene.status), "")]]
    lines += [*_standing_lines(scene), [], *map_lines(scene)]
    for side in range(len(scene.side_names)):
        lines += [[], [_side_name(scene, side)], *_marker_lines(scene, side)]
        lines += [line for token in scene.tokens if token.side == side for line in _unit_lines(scene, token)]
    if unheld := _marker_lines(scene, None):
        lines += [[], [("nobody", BOLD)], *unheld]
    if scene.shots:
        lines += [[], [("latest attacks", BOLD)], *([(f"  {plain(shot.text)}", "")] for shot in scene.shots)]
    return "".join(joined(line, colour).rstrip() + "\n" for line in lines)
