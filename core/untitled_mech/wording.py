"""Names, and choices in plain words."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex, is_option
from mechgym.core.game import unit_tag
from mechgym.core.hexes import label
from mechgym.core.untitled_mech.construction.designs import Design
from mechgym.core.untitled_mech.questions import FIRST_LOCATION, FIRST_WEAPON, Option, Question
from mechgym.core.untitled_mech.state import Battlefield
from mechgym.core.untitled_mech.terms import Manner

_MOVES = {Manner.WALK: "move to", Manner.SWIM: "swim to", Manner.FLY: "fly to", Manner.JUMP: "jump to"}
_HEX_VERBS = {Question.TARGET: "aim at", Question.SHOVE: "force it into", Question.SLIP: "slip to"}
_CONFIRMATIONS = {
    Question.SEIZE: ("spend a Mettle point to act first", "keep its place in the order"),
    Question.RESUME: ("take its delayed action", "wait on"),
    Question.INTERCEPT: ("intercept the attack", "let the attack by"),
}
_LOCATION_VERBS = {Question.CALL: "strike", Question.JETTISON: "drop"}


@dataclass(frozen=True)
class Words:
    battle: Battlefield
    designs: Sequence[Design]

    def design(self, unit: int) -> Design:
        return self.designs[self.battle.mechs[unit].sheet.design]

    def tag(self, unit: int) -> str:
        return unit_tag(self.battle, self.battle.mechs[unit].side, unit)

    def name(self, unit: int) -> str:
        return f"{self.design(unit).name} ({self.tag(unit)})"

    def hex(self, hex: int) -> str:
        return label(hex, self.battle.grid.stride)

    def location(self, unit: int, place: int) -> str:
        return self.design(unit).locations[place]

    def weapon(self, unit: int, index: int) -> str:
        return self.design(unit).attack_name(index)

    def action(self, unit: int, option: int) -> str:
        if FIRST_WEAPON <= option < Option.STRIKE:
            return f"attack with its {self.weapon(unit, option - FIRST_WEAPON)}"
        return Option.at(option).about.meaning

    def choice(self, choice: int) -> str:
        decision = self.battle.decision
        question = Question.at(decision.question)
        if is_hex(choice):
            verb = _HEX_VERBS.get(question) or _MOVES[Manner(self.battle.move.manner)]
            return f"{verb} {self.hex(chosen_hex(choice))}"
        if not is_option(choice):
            verb = "aim at" if question is Question.TARGET else f"{Option.at(decision.target).about.meaning}:"
            return f"{verb} {self.name(chosen_unit(choice))}"
        if question in _CONFIRMATIONS:
            return _CONFIRMATIONS[question][choice == Option.DECLINE]
        if FIRST_LOCATION <= choice < Option.SWITCH_BARRIER:
            owner = decision.target if question is Question.CALL else decision.unit
            verb = _LOCATION_VERBS.get(question, "take the hit on")
            return f"{verb} the {self.location(owner, choice - FIRST_LOCATION)}"
        if question is Question.GEAR:
            return f"{Option.at(decision.target).key} its {self.weapon(decision.unit, choice - FIRST_WEAPON)}"
        is_turning = question is Question.SHOVE and choice != Option.DECLINE
        return "turn it " * is_turning + self.action(decision.unit, choice)
