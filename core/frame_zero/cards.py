"""A frame as a picture shows it: its systems, and the dice that lie beside it."""

from collections.abc import Sequence
from dataclasses import replace

from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex, is_option
from mechgym.core.errors import counted
from mechgym.core.frame_zero.notation import Design, ranges_of, symbol_of
from mechgym.core.frame_zero.questions import Question
from mechgym.core.frame_zero.state import Frame, Turn
from mechgym.core.frame_zero.systems import hits_to_destroy, is_standing, sprints
from mechgym.core.frame_zero.targets import has_target, hex_of
from mechgym.core.frame_zero.terms import WEAPON_AT, WHITE_DICE, Color, Progress, Range, System
from mechgym.core.frame_zero.wording import RANGE_NAMES, Words, die
from mechgym.core.hexes import NO_HEX
from mechgym.core.scene import Badge, Chip, Hue, Rack, Token

_DEFENSE, _SPOT = BADGES = (Badge("defence", 4, Hue.BLUE), Badge("spot", 3, Hue.YELLOW, on_right=True))
_OTHER_SYSTEMS = {
    System.DEFENSE: (Hue.BLUE, "defensive"),
    System.MOVEMENT: (Hue.GREEN, "movement"),
    System.COMMS: (Hue.YELLOW, "comms"),
    System.ENVIRONMENT: (Hue.GREY, "environmental"),
}


def _system_chip(system: System, is_second: bool = False) -> Chip:
    if system in _OTHER_SYSTEMS:
        return Chip(symbol_of(system), _OTHER_SYSTEMS[system][0])
    if system in WEAPON_AT:
        return Chip("+d8" if is_second else symbol_of(system), Hue.RED)
    return Chip("R" + "/".join(range_.name[0].lower() for range_ in ranges_of(system)), Hue.RED)


def _rockets_chip(rockets: int) -> Chip:
    return Chip(f"{rockets}Rd8", Hue.GREY)


def chip_key(designs: Sequence[Design]) -> tuple[tuple[Chip, str], ...]:
    """What the chips mean, leaving out the systems that none of these designs has."""
    used = {system for design in designs for system in design.systems}
    splits = sorted(used - {*WEAPON_AT, *_OTHER_SYSTEMS})
    return (
        *((_system_chip(WEAPON_AT[range_]), RANGE_NAMES[range_]) for range_ in Range if WEAPON_AT[range_] in used),
        *((_system_chip(system), "split range") for system in splits[:1]),
        *((_system_chip(system), name) for system, (_, name) in _OTHER_SYSTEMS.items() if system in used),
        (Chip("W", Hue.WHITE), "white die"),
        (_rockets_chip(1), "rockets"),
        (replace(_system_chip(System.DEFENSE), lost=True), "lost"),
    )


def _systems(frame: Frame, design: Design) -> Rack:
    """Weapons first, as the book has them."""
    chips = [
        replace(_system_chip(system, is_second=copy > 0), lost=copy >= frame.systems[system])
        for system in sorted(set(design.systems), key=lambda system: (system in _OTHER_SYSTEMS, system))
        for copy in range(design.systems.count(system))
    ]
    chips += [Chip("W", Hue.WHITE, lost=white >= frame.whites) for white in range(WHITE_DICE)]
    if frame.rockets and is_standing(frame):
        chips.append(_rockets_chip(frame.rockets))
    return Rack("dice", tuple(chips))


def _hand(turn: Turn) -> Rack:
    chips = (Chip(die(color, face), Hue[color.name]) for color in Color for face in turn.piles[color].faces if face)
    return Rack("in hand", tuple(chips))


def _intent(words: Words, unit: int) -> str:
    decision, turn = words.battle.decision, words.battle.frames[unit].turn
    target = (
        f"terrain {words.hex(chosen_hex(turn.target))}" if is_hex(turn.target) else words.tag(chosen_unit(turn.target))
    )
    if decision.unit == unit and decision.question == Question.RANGE:
        return f"target {target}"
    attack = f", attack {turn.attack}" if turn.attack else ""
    return f"target {target}, {RANGE_NAMES[Range(turn.range)]}{attack}"


def _notes(words: Words, unit: int) -> list[str]:
    battle, frame = words.battle, words.battle.frames[unit]
    if frame.hex == NO_HEX:
        return ["not yet fielded"]
    turn, ground, notes = frame.turn, battle.table.ground[frame.hex], []
    if turn.progress == Progress.UNDERWAY:
        notes.append("turn underway" if is_option(turn.target) else _intent(words, unit))
    if turn.progress == Progress.WAITING and turn.order_dice[0]:
        notes.append("goes on " + " or ".join(str(face) for face in turn.order_dice if face))
    if ground.pieces:  # its counter hides the map's figures
        notes.append(f"{'under' if ground.roof else f'{ground.bricks} bricks up, on'} {ground.pieces} pieces")
    if turn.progress != Progress.UNDERWAY:
        notes += [f"{counted(hits_to_destroy(frame), 'hit')} to destroy", *["green d8"] * sprints(frame)]
    return notes


def token(words: Words, unit: int) -> Token:
    battle, design, frame = words.battle, words.design(unit), words.battle.frames[unit]
    turn, stands, hand = frame.turn, is_standing(frame), _hand(frame.turn)
    hex = frame.hex if stands else frame.last_hex
    dice = ((_DEFENSE, turn.defense), (_SPOT, frame.spot))
    is_aiming = stands and turn.progress == Progress.UNDERWAY and has_target(battle, frame)
    return Token(
        tag=words.tag(unit),
        name=design.name,
        side=frame.side,
        hex=None if hex == NO_HEX else hex,
        facing=None,
        aim=None,
        down=False,
        destroyed=not stands,
        acting=unit == battle.decision.unit and not battle.over,
        gauges=(),
        parts=(),
        notes=tuple(_notes(words, unit)) if stands else (),
        racks=(_systems(frame, design), hand) if stands and hand.chips else (_systems(frame, design),),
        badges=tuple(replace(badge, value=face) for badge, face in dice if face and stands),
        done=stands and turn.progress == Progress.FINISHED,
        target=hex_of(battle, turn.target) if is_aiming else None,
        unit=unit,
    )
