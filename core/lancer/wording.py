"""Names, and choices in plain words."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex, is_option
from mechgym.core.game import unit_tag
from mechgym.core.hexes import label
from mechgym.core.lancer.content.designs import Design
from mechgym.core.lancer.questions import FIRST_BASIC, FIRST_GEAR, FIRST_POWER, Option, Question
from mechgym.core.lancer.state import Battlefield
from mechgym.core.lancer.terms import MAX_WEAPONS, Kind, Manner

_MOVES = {
    Manner.WALK: "move to",
    Manner.JUMP: "jump to",
    Manner.FLY: "fly to",
    Manner.TELEPORT: "teleport to",
    Manner.CLIMB_OUT: "climb down to",
}
_UNIT_VERBS = {
    Question.ACTIVATION: "take the turn of",
    Question.TARGET: "aim at",
    Question.RECOVERY: "clear a condition of",
}
_CONFIRMATIONS = {
    Question.CONSUME: ("consume Lock On", "leave Lock On for another"),
    Question.KNOCKBACK: ("knock it back", "leave it where it is"),
    Question.DETONATION: ("self-destruct now", "wait another turn"),
}


@dataclass(frozen=True)
class Words:
    battle: Battlefield
    designs: Sequence[Design]

    def design(self, body: int) -> Design:
        return self.designs[self.battle.lancers[self.battle.bodies[body].lancer].sheet.design]

    def tag(self, body: int) -> str:
        """A pilot has its mech's, in lower case."""
        owner = self.battle.lancers[self.battle.bodies[body].lancer]
        tag = unit_tag(self.battle, owner.side, owner.mech)
        return tag if body == owner.mech else tag.lower()

    def name(self, body: int) -> str:
        """A device is not named for what it is, since another may have taken its place by the time a log is read."""
        if body == len(self.battle.bodies) - 1:
            return "the objective"
        if body >= self.battle.unit_count:
            return f"a device of {self.tag(body).upper()}'s"
        is_pilot = self.battle.bodies[body].kind == Kind.PILOT
        return f"{'the pilot of ' * is_pilot}{self.design(body).name} ({self.tag(body)})"

    def hex(self, hex: int) -> str:
        return label(hex, self.battle.grid.stride)

    def option(self, unit: int, option: int) -> str:
        design = self.design(unit)
        if FIRST_GEAR <= option < FIRST_POWER:
            return f"{design.gear[option - FIRST_GEAR]} (no. {option - FIRST_GEAR + 1})"
        index = option - FIRST_POWER
        if not 0 <= index < FIRST_BASIC:
            return Option.at(option).about.meaning
        is_twin = list(design.powers.values()).count(design.powers[index]) > 1
        return (
            f"{'attack with' if index < MAX_WEAPONS else 'use'} {design.powers[index]}"
            + f" (no. {index + 1})" * is_twin
        )

    def choice(self, choice: int) -> str:
        decision = self.battle.decision
        question = Question.at(decision.question)
        if is_hex(choice):
            verb = {Question.DEPLOYMENT: "deploy in", Question.TARGET: "aim at"}.get(question)
            return f"{verb or _MOVES[self.battle.bodies[decision.unit].move.manner]} {self.hex(chosen_hex(choice))}"
        if not is_option(choice):
            return f"{_UNIT_VERBS[question]} {self.name(chosen_unit(choice))}"
        if question in _CONFIRMATIONS:
            return _CONFIRMATIONS[question][choice == Option.DECLINE]
        is_gear = FIRST_GEAR <= choice < FIRST_POWER
        lead = (
            "prepare to "
            if question is Question.PREPARATION
            else ("lose " if question is Question.TRAUMA else "repair ") * is_gear
        )
        return lead + self.option(decision.unit, choice)
