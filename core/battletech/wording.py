"""The names of 'Mechs and their parts, and choices in plain words."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass

from mechgym.core.battletech.designs.design import MechDesign
from mechgym.core.battletech.fire.ammunition import bin_named
from mechgym.core.battletech.fire.manual_fire import bins_in_question
from mechgym.core.battletech.landscape.terms import Searchlight
from mechgym.core.battletech.melee.rams import ram_named, strike_of
from mechgym.core.battletech.movement.mobility import as_declared
from mechgym.core.battletech.questions import Option, Question, is_manner, mode_and_facing
from mechgym.core.battletech.spots import hex_of, storey_of
from mechgym.core.battletech.state import Battlefield, Salvo
from mechgym.core.battletech.switchboard import weapon_in_question
from mechgym.core.battletech.targets import hex_under, is_ground, purpose_of
from mechgym.core.battletech.terms import Fate, Location, Mode, Part, Strike
from mechgym.core.battletech.upkeep import FIRST_ARRAY, is_switched_on
from mechgym.core.bits import includes
from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex, is_option
from mechgym.core.errors import counted
from mechgym.core.game import unit_tag
from mechgym.core.hexes import Facing, label

FATES = {
    Fate.ALIVE: "",
    Fate.CENTER_TORSO: "center torso destroyed",
    Fate.HEAD: "head destroyed",
    Fate.COCKPIT: "cockpit hit",
    Fate.ENGINE: "engine destroyed",
    Fate.PILOT: "warrior killed",
    Fate.AMMUNITION: "ammunition explosion",
    Fate.FLOODED: "flooded",
    Fate.OFF_BOARD: "forced off the board",
    Fate.CRUSHED: "crushed",
    Fate.EJECTED: "warrior ejected",
    Fate.BURIED: "buried in a basement",
    Fate.BURNT_UP: "lost in its drop",
    Fate.DISARMED: "unarmed and unable to move",
    Fate.WITHDREW: "withdrew",
    Fate.BROKE_THROUGH: "broke through",
}
_QUAD_LEGS = {
    Location.LEFT_ARM: "front left leg",
    Location.RIGHT_ARM: "front right leg",
    Location.LEFT_LEG: "rear left leg",
    Location.RIGHT_LEG: "rear right leg",
}
_UNIT_VERBS = {
    Question.SELECTION: "act with",
    Question.DESTINATION: "charge or jump on",
    Question.TARGET: "fire at",
    Question.PRIMARY: "make the primary target",
    Question.BLOW_TARGET: "strike",
    Question.DESIGNATION: "designate",
    Question.HOMING: "home on",
    Question.SPOT: "spot",
    Question.BEAM: "turn the searchlight on",
    Question.REVEAL: "reveal",
    Question.OBSERVER: "spot for the shell with",
}
_HEX_VERBS = {
    Question.DESTINATION: "move to",
    Question.GIVE_WAY: "give way to",
    Question.SWERVE: "go on to",
    Question.DODGE: "dodge into",
    Question.TARGET: "fire at",
    Question.WEAPON_TARGET: "fire at",
    Question.PRIMARY: "make the primary target",
    Question.BLOW_TARGET: "strike the building in",
    Question.LAIR: "hide in",
    Question.DROP_ZONE: "drop on",
    Question.MINEFIELD: "lay the mines in",
    Question.PLOT: "plot",
    Question.SUPPORT_HEX: "call it on",
    Question.STRAFING_END: "end the run in",
}
_PURPOSES = ("", "", ", to set it on fire", ", to clear its mines")  # by Purpose
# What yes and no mean.
_ANSWERS = {
    Question.INTERCEPT: ("engage the anti-missile system", "let the missiles come"),
    Question.BLADE: ("use the blade at its fullest", "leave the blade unpowered, or sheathed"),
    Question.COOLANT: ("use a coolant pod", "keep the coolant pod"),
    Question.DODGE: ("", "let itself be displaced"),
    Question.SPOT: ("", "do not spot"),
    Question.AIM: ("", "aim at no one location"),
    Question.SECOND_POSTURE: ("", "do only the one"),
    Question.UPKEEP: ("", "do nothing more"),
    Question.BEAM: ("", "turn the searchlight on nobody"),
    Question.REVEAL: ("", "reveal no more"),
    Question.ABANDON: ("", "stay aboard"),
    Question.PURCHASE: ("", "buy no more"),
    Question.PLOT: ("", "plot no more for this gun"),
    Question.CALL: ("", "call no more"),
    Question.OBSERVER: ("", "let the shell go unobserved"),
    Question.AIR_COVER: ("", "send no more cover against it"),
    Question.RANGE_FOCUS: ("favour the other range", "keep its targeting as it is"),
}


def spoken(member: enum.Enum) -> str:
    return member.name.replace("_", " ").lower()


def _switching(what: str, is_on: bool) -> tuple[str, str]:
    now, then = ("on", "off") if is_on else ("off", "on")
    return f"switch {what} {then}", f"leave {what} {now}"


@dataclass(frozen=True)
class Words:
    battle: Battlefield
    designs: Sequence[MechDesign]

    def design(self, unit: int) -> MechDesign:
        return self.designs[self.battle.mechs[unit].design]

    def tag(self, unit: int) -> str:
        return unit_tag(self.battle, self.battle.mechs[unit].side, unit)

    def unit(self, unit: int) -> str:
        return f"{self.design(unit).name} ({self.tag(unit)})"

    def hex(self, hex: int) -> str:
        return label(hex_of(hex), self.battle.board.grid.stride)

    def target(self, target: int) -> str:
        return (
            f"{self.hex(hex_under(target))}{_PURPOSES[purpose_of(target)]}" if is_ground(target) else self.unit(target)
        )

    def location(self, unit: int, number: int) -> str:
        location = Location(number)
        return _QUAD_LEGS[location] if self.design(unit).is_quad and location in _QUAD_LEGS else spoken(location)

    def weapon(self, unit: int, index: int) -> str:
        mount = self.design(unit).mounts[index]
        return f"{'rear ' * mount.rear}{mount.weapon.name}"

    def ammunition(self, unit: int, bin: int) -> str:
        return f"{self.design(unit).loads[bin].ammunition.name} ammunition"

    def switch(self, unit: int, item: int) -> str:
        """A piece of gear or an array, numbered as the End Phase numbers them."""
        if item >= FIRST_ARRAY:
            return self.weapon(unit, item - FIRST_ARRAY)
        return self.design(unit).fittings[item].gear.name

    def slot(self, unit: int, location: int, index: int) -> str:
        slot = self.design(unit).slots[location][index]
        named = {Part.AMMUNITION: self.ammunition, Part.WEAPON: self.weapon, Part.GEAR: self.switch}
        return named[slot.part](unit, slot.item) if slot.part in named else slot.name or spoken(slot.part)

    def choice(self, choice: int) -> str:
        decision, question = self.battle.decision, Question.at(self.battle.decision.question)
        if is_hex(choice):
            is_there = question is Question.DESTINATION and chosen_hex(choice) == self.battle.mechs[decision.unit].hex
            return f"{'stay in' if is_there else _HEX_VERBS[question]} {self.hex(chosen_hex(choice))}"
        if is_option(choice):
            return self._option(question, Option.at(choice))
        if question is Question.WEAPON_TARGET:
            return f"fire the {self.weapon(decision.unit, decision.target)} at {self.unit(chosen_unit(choice))}"
        if question is Question.BLOW_TARGET and chosen_unit(choice) == decision.unit:
            return "brush off pods"
        return f"{_UNIT_VERBS[question]} {self.unit(chosen_unit(choice))}"

    def _option(self, question: Question, option: Option) -> str:
        decision = self.battle.decision
        if is_manner(option):
            return self._ram(option) if question is Question.RAM else self._manner(option)
        if option in (Option.CONFIRM, Option.DECLINE):
            yes, no = _ANSWERS.get(question) or self._chore(question)
            return yes if option is Option.CONFIRM else no
        if option is Option.OTHER_LEVEL and question is Question.FACING:
            return "hide on a higher floor"
        if option is Option.HOLD and question is Question.WEAPON_TARGET:
            return f"hold the {self.weapon(decision.unit, decision.target)}"
        if Option.FIRE_COOL <= option <= Option.FIRE_SPARING_ARMS:
            return self._salvo(self.battle.salvos.plans[option - Option.FIRE_COOL])
        if Option.AIM_HEAD <= option <= Option.AIM_RIGHT_LEG:
            return f"aim at the {self.location(decision.amount, option - Option.AIM_HEAD)}"
        return self._bin(option) if option >= Option.BIN_1 else option.about.meaning

    def _manner(self, option: Option) -> str:
        mode, facing = mode_and_facing(option)
        mode = as_declared(self.battle.mechs[self.battle.decision.unit], mode)
        storey = storey_of(self.battle.decision.target) if self.battle.decision.question == Question.MANNER else 0
        height = f" {counted(storey, 'level')} up" * (storey > 0)
        return f"{spoken(Mode(mode))}, ending{height} facing {Facing(facing).name}"

    def _ram(self, option: Option) -> str:
        decision = self.battle.decision
        ram = ram_named(self.battle.reach, decision.target, option)
        if strike_of(self.battle.mechs[decision.unit], ram.mode) == Strike.CHARGE:
            return f"{spoken(Mode(ram.mode))} to {self.hex(ram.spot)}, and charge"
        return f"jump by way of {self.hex(ram.spot)}, for a death from above"

    def _salvo(self, salvo: Salvo) -> str:
        unit = self.battle.decision.unit
        weapons = [
            f"{self.weapon(unit, index)}{' in a burst' * includes(salvo.bursts, index)}"
            for index in range(len(self.design(unit).mounts))
            if includes(salvo.weapons, index)
        ]
        return f"fire {', '.join(weapons)} ({salvo.heat} heat)"

    def _chore(self, question: Question) -> tuple[str, str]:
        unit, item, chore = self.battle.decision.unit, self.battle.decision.target, self.battle.decision.amount
        mech = self.battle.mechs[unit]
        match question:
            case Question.DUMP:
                what = f"the {self.ammunition(unit, item)} in the {self.location(unit, mech.bins[item].location)}"
                return f"dump {what}", f"keep {what}"
            case Question.SWITCH:
                return _switching(f"the {self.switch(unit, item)}", is_switched_on(mech, item))
            case Question.SEARCHLIGHT:
                return _switching("the searchlight", mech.searchlight == Searchlight.ON)
            case Question.AUTO_EJECT:
                return _switching("automatic ejection", mech.auto_ejects)
            case Question.JETTISON:
                what = f"the {self.weapon(unit, weapon_in_question(self.battle.decision))}"
                return f"jettison {what}", f"keep {what}"
            case Question.HEAT_SINK:
                return f"switch off more than {counted(item, 'heat sink')}", f"have {counted(item, 'heat sink')} off"
        what = f"{counted(self.battle.cargo[item].tons, 'ton')} of cargo"
        return (f"lift {what}", f"leave {what}") if chore == Option.LIFT else (f"unload {what}", f"keep {what}")

    def _bin(self, option: Option) -> str:
        decision = self.battle.decision
        mech, is_feeding = self.battle.mechs[decision.unit], decision.question == Question.BIN
        index = bin_named(mech, bins_in_question(self.battle), option)
        load = self.design(decision.unit).loads[index]
        place = self.location(decision.unit, load.location)
        bin = f"{load.ammunition.name} bin {option - Option.BIN_1 + 1}, in the {place}"
        return f"{'draw from' if is_feeding else 'lose'} {bin} ({mech.bins[index].shots} shots)"
