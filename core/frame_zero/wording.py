"""Choices and events, in plain words."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechgym.core import state
from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex, is_option
from mechgym.core.errors import counted
from mechgym.core.frame_zero.events import Event
from mechgym.core.frame_zero.hands import color_of, face_of
from mechgym.core.frame_zero.notation import Design, system_name
from mechgym.core.frame_zero.questions import DIE_COLORS, Cause, Option, Question
from mechgym.core.frame_zero.state import Battlefield
from mechgym.core.frame_zero.terms import Chart, Color, Range, System
from mechgym.core.game import SIDE_NAMES, unit_tag
from mechgym.core.hexes import label

RANGE_NAMES = {Range.HAND_TO_HAND: "hand-to-hand", Range.DIRECT: "direct fire", Range.ARTILLERY: "artillery"}

_CHARTS = {
    Chart.HAND_TO_HAND: "hand to hand",
    Chart.NO_COVER: "no cover",
    Chart.BEHIND_TERRAIN: "behind terrain",
    Chart.BEHIND_FRAME: "behind a frame",
    Chart.AGAINST_TERRAIN: "against terrain",
}
_HEX_VERBS = {
    Question.FRAME_SITE: "field the frame in",
    Question.STATION_SITE: "place a station in",
    Question.OBJECTIVE: "have the objective in",
    Question.TARGET: "name the terrain in",
    Question.MOVE: "move to",
    Question.LOSS: "give ground to",
}
_UNIT_VERBS = {
    Question.DISMISSAL: "remove",
    Question.FIELDING: "field",
    Question.SELECTION: "take the turn of",
    Question.TARGET: "name",
    Question.SPOT: "spot",
}
# What a die of each colour is assigned to, and what it is called to assign none.
_ACTIONS = {
    Color.RED: ("attack", "make no attack"),
    Color.BLUE: ("defend", "forgo the defence"),
    Color.GREEN: ("move", "stay"),
    Color.YELLOW: ("spot", "spot nobody"),
}


def die(color: int, face: int) -> str:
    """As the book writes it: W6, R5."""
    return f"{Color(color).name[0]}{face}"


@dataclass(frozen=True)
class Words:
    battle: Battlefield
    designs: Sequence[Design]

    def design(self, unit: int) -> Design:
        return self.designs[self.battle.frames[unit].design]

    def tag(self, unit: int) -> str:
        return unit_tag(self.battle, self.battle.frames[unit].side, unit)

    def unit(self, unit: int) -> str:
        return f"{self.design(unit).name} ({self.tag(unit)})"

    def hex(self, hex: int) -> str:
        return label(hex, self.battle.table.grid.stride)

    def choice(self, choice: int) -> str:
        decision = self.battle.decision
        question = Question.at(decision.question)
        if is_hex(choice):
            stays = question is Question.MOVE and chosen_hex(choice) == self.battle.frames[decision.unit].hex
            return f"{'stay in' if stays else _HEX_VERBS[question]} {self.hex(chosen_hex(choice))}"
        if not is_option(choice):
            return f"{_UNIT_VERBS[question]} {self.unit(chosen_unit(choice))}"
        if not Option.NO_DIE <= choice <= Option.DIE_7:
            return Option.at(choice).about.meaning
        color, turn = Color(DIE_COLORS[question]), self.battle.frames[decision.unit].turn
        verb, refusal = _ACTIONS[color]
        assigned = f"{verb} with {die(color_of(choice, color), face_of(turn, choice, color))}"
        return refusal if choice == Option.NO_DIE else assigned + " before moving" * (question is Question.MOVE)

    def event(self, event: state.Event) -> str:
        kind, (a, b, c, d, _) = list(Event)[event.kind], event.values
        if kind is Event.ROLLED:
            dice = [die(color, int(face)) for color, faces in enumerate(event.values) if faces for face in str(faces)]
            return f"{self.unit(event.unit)} rolls {' '.join(dice) or 'no dice'}"
        if event.unit == state.NO_UNIT:
            return self._of_play(kind, event.round, a, b, c, d) or self._of_table(kind, a, b, c, d)
        return f"{self.unit(event.unit)} {self._turn(kind, a, b, c, d) or self._fortune(kind, a, b)}"

    def _of_play(self, kind: Event, round: int, a: int, b: int, c: int, d: int) -> str | None:
        match kind:
            case Event.COMPARED:
                return f"{SIDE_NAMES[a]} brings {b} frames with {counted(c, 'system')}: {d} points an asset"
            case Event.WON_ROLL_OFF:
                return f"{SIDE_NAMES[a]} wins the roll for a tie"
            case Event.ROUND_BEGAN:
                return f"round {round} begins, with the doomsday clock at {a}"
            case Event.PASSED:
                return f"{SIDE_NAMES[a]} passes"
            case Event.SCORED:
                return f"{SIDE_NAMES[a]} has {b} points"
            case Event.COUNTED_DOWN:
                return f"{'the round' if a == state.NO_SIDE else SIDE_NAMES[a]} counts the clock down to {b}"
            case Event.ENDED:
                result = "no winner" if b == state.NO_SIDE else f"{SIDE_NAMES[b]} wins"
                return f"{result}: {Cause.at(a).about.meaning}"
        return None

    def _of_table(self, kind: Event, a: int, b: int, c: int, d: int) -> str:
        match kind:
            case Event.PLACED_STATION if a == state.NO_SIDE:
                return f"the special objective is placed in {self.hex(b)}"
            case Event.PLACED_STATION:
                return f"{SIDE_NAMES[a]} places a station in {self.hex(b)}"
            case Event.ROLLED_DAMAGE:
                faces = " ".join("4" * b + "5" * c + "6" * d) or "nothing above 3"
                return f"damage chart {a} ({_CHARTS[Chart(a)]}): {faces}"
            case Event.BROKE_TERRAIN:
                return f"the terrain in {self.hex(a)} {f'is down to {b} pieces' if b else 'is ruined'}"
            case Event.STATION_CHANGED_HANDS if b == state.NO_SIDE:
                return f"{SIDE_NAMES[c]} loses the station in {self.hex(a)}, which is contested"
            case Event.STATION_CHANGED_HANDS:
                loser = "" if c == state.NO_SIDE else f" from {SIDE_NAMES[c]}"
                return f"{SIDE_NAMES[b]} seizes the station in {self.hex(a)}{loser}"
        return f"the special objective moves to {self.hex(a)}"

    def _turn(self, kind: Event, a: int, b: int, c: int, d: int) -> str | None:
        match kind:
            case Event.NAMED_FRAME | Event.NAMED_TERRAIN:
                target = self.unit(a) if kind is Event.NAMED_FRAME else f"the terrain in {self.hex(a)}"
                return f"names {target} at {RANGE_NAMES[Range(b)]} range" + f", with {counted(c, 'rocket')}" * (c > 0)
            case Event.DEFENDED:
                return f"defends with {die(b, a)}" if a else "has no defence"
            case Event.MOVED:
                return f"moves {b} to {self.hex(a)}, with {die(d, c)}"
            case Event.FORWENT_ATTACK:
                return "makes no attack"
            case Event.DECLARED_ATTACK:
                return f"attacks with {die(b, a)}"
            case Event.ATTACKED:
                result = f"hits for {counted(d, 'damage die', 'damage dice')}" if d else "misses"
                return f"{result}: {a}{f' + spot {b}' * (b > 0)} against defence {c}"
            case Event.SPOTTED:
                return f"spots {self.unit(a)} with {die(c, b)}"
        return None

    def _fortune(self, kind: Event, a: int, b: int) -> str:
        match kind:
            case Event.JOINED:
                return "joins its company"
            case Event.DISMISSED:
                return "is removed from its company"
            case Event.FIELDED:
                return f"is fielded in {self.hex(a)}"
            case Event.ROLLED_ORDER:
                return f"goes on {a}" + f" or {b}" * (b > 0)
            case Event.LOST_SYSTEM:
                return f"loses one {system_name(System(a))}"
            case Event.LOST_WHITE_DIE:
                return "loses a white die"
            case Event.GAVE_GROUND:
                return f"gives ground to {self.hex(a)}"
            case Event.FELL:
                return f"falls {a} bricks"
        return "is destroyed"
