"""Names, and choices in plain words."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex, is_option
from mechgym.core.delta_dust.declaration import needs_subject
from mechgym.core.delta_dust.designs import Design
from mechgym.core.delta_dust.questions import FIRST_COMPONENT, FIRST_WEAPON, Option, Question
from mechgym.core.delta_dust.state import Battlefield
from mechgym.core.game import unit_tag
from mechgym.core.hexes import label
from mechgym.core.state import NO_SIDE

_UNIT_VERBS = {Question.FOCUS: "focus its barrier on", Question.LAUNCH: "launch"}
_REFUSALS = {
    Question.PART: "aim at its hull",
    Question.FOCUS: "spread its barrier evenly",
    Question.LAUNCH: "launch no more",
    Question.SACRIFICE: "take the hit",
}


@dataclass(frozen=True)
class Words:
    """Under stealth, a side has only a tag for a foe that it has not classified, and the log has only tags."""

    battle: Battlefield
    designs: Sequence[Design]
    side: int = NO_SIDE

    def design(self, number: int) -> Design:
        return self.designs[self.battle.units[number].sheet.design]

    def tag(self, number: int) -> str:
        return unit_tag(self.battle, self.battle.units[number].side, number)

    def name(self, number: int) -> str:
        unit = self.battle.units[number]
        is_known = unit.side == self.side or (unit.is_classified and self.side != NO_SIDE)
        return (
            f"{self.design(number).name} ({self.tag(number)})"
            if is_known or not self.battle.has_stealth
            else self.tag(number)
        )

    def hex(self, hex: int) -> str:
        return label(hex, self.battle.grid.stride)

    def component(self, number: int, index: int) -> str:
        """Of a unit that is classified, or is this side's. A contact's guessed weapon is never offered."""
        return self.design(number).components[index]

    def action(self, number: int, option: int, is_charging: bool) -> str:
        if option < FIRST_WEAPON:
            return Option.at(option).about.meaning
        return f"{'charge' if is_charging else 'attack with'} its {self.component(number, option - FIRST_WEAPON)}"

    def choice(self, choice: int) -> str:
        decision = self.battle.decision
        question, unit = Question.at(decision.question), self.battle.units[decision.unit]
        if is_hex(choice):
            return f"{'stay in' if chosen_hex(choice) == unit.hex else 'move to'} {self.hex(chosen_hex(choice))}"
        if not is_option(choice):
            verb = _UNIT_VERBS.get(question, "dock with" if unit.orders.option == Option.DOCK else "attack")
            return f"{verb} {self.name(chosen_unit(choice))}"
        if choice == Option.DECLINE:
            return _REFUSALS[question]
        if question is Question.PART:
            return f"aim at its {self.component(decision.target, choice - FIRST_COMPONENT)}"
        if question is Question.SACRIFICE:
            return f"throw its {self.component(unit.number, choice - FIRST_COMPONENT)} in the way"
        return self.action(unit.number, choice, not needs_subject(unit, choice))
