"""Choices and events, in plain words."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass

from mechgym.core import state
from mechgym.core.battletech.ammunition import bin_named, loaded_bins, volatile_bins
from mechgym.core.battletech.design import MechDesign
from mechgym.core.battletech.equipment import PART_NAMES
from mechgym.core.battletech.events import Event, succeeded
from mechgym.core.battletech.questions import Cause, Option, Question, is_manner, mode_and_facing
from mechgym.core.battletech.state import Battlefield
from mechgym.core.battletech.terms import Direction, Edge, Fate, Hazard, Location, Mode, Part, Posture, Strike
from mechgym.core.decisions import chosen_hex, chosen_unit, is_hex, is_option
from mechgym.core.game import SIDE_NAMES, unit_tag
from mechgym.core.hexes import Facing, label

FATES = {
    Fate.ALIVE: "",
    Fate.CENTER_TORSO: "center torso destroyed",
    Fate.HEAD: "head destroyed",
    Fate.COCKPIT: "cockpit hit",
    Fate.ENGINE: "engine destroyed",
    Fate.PILOT: "warrior killed",
    Fate.AMMUNITION: "ammunition explosion",
}
_HAZARDS = {
    Hazard.WATER: "entering water",
    Hazard.RUBBLE: "entering rubble",
    Hazard.STANDING_UP: "to stand up",
    Hazard.RUNNING_DAMAGED: "running while damaged",
    Hazard.LANDING_DAMAGED: "landing while damaged",
    Hazard.BATTERED: "to stay upright",
    Hazard.SHUTDOWN: "to stay upright while shutting down",
    Hazard.INJURY: "to protect the warrior",
}
_POSTURES = {
    Posture.TWIST_LEFT: "twists left",
    Posture.TWIST_RIGHT: "twists right",
    Posture.FLIP_ARMS: "flips its arms",
    Posture.PROP_LEFT: "leans on its left arm",
    Posture.PROP_RIGHT: "leans on its right arm",
}
_STRIKES = {Strike.PUNCH: "punches", Strike.KICK: "kicks", Strike.CHOP: "swings its hatchet at"}
_UNIT_VERBS = {
    Question.SELECTION: "act with",
    Question.TARGET: "fire at",
    Question.PRIMARY: "make the primary target",
    Question.BLOW_TARGET: "strike",
}
# Each roll's subject, and what follows when it succeeds and when it fails.
_ROLLS = {
    Event.CONSCIOUSNESS_ROLL: ("to stay conscious", "succeeds", "blacks out"),
    Event.RECOVERY_ROLL: ("to wake", "wakes", "stays unconscious"),
    Event.SHUTDOWN_ROLL: ("to avoid shutdown", "succeeds", "shuts down"),
    Event.RESTART_ROLL: ("to restart", "restarts", "stays shut down"),
    Event.AMMUNITION_ROLL: ("to keep its ammunition cool", "succeeds", "fails"),
}


def spoken(member: enum.Enum) -> str:
    return member.name.replace("_", " ").lower()


def _roll(needed: int, roll: int, success: str, failure: str) -> str:
    result = success if succeeded(needed, roll) else failure
    return f"needs {needed}, rolls {roll}, {result}" if roll else f"{result} automatically"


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
        return label(hex, self.battle.board.grid.stride)

    def weapon(self, unit: int, index: int) -> str:
        mount = self.design(unit).mounts[index]
        return f"{'rear ' * mount.rear}{mount.weapon.name}"

    def slot(self, unit: int, location: int, index: int) -> str:
        part, item = self.design(unit).slots[location][index]
        if part is Part.AMMUNITION:
            return f"{self.design(unit).loads[item].weapon.name} ammunition"
        return self.weapon(unit, item) if part is Part.WEAPON else PART_NAMES[part][0].lower()

    def choice(self, choice: int) -> str:
        decision = self.battle.decision
        if is_hex(choice):
            is_there = chosen_hex(choice) == self.battle.mechs[decision.unit].hex
            return f"{'stay in' if is_there else 'move to'} {self.hex(chosen_hex(choice))}"
        if is_option(choice):
            return self._option(Option.at(choice))
        if decision.question == Question.WEAPON_TARGET:
            return f"fire the {self.weapon(decision.unit, decision.target)} at {self.unit(chosen_unit(choice))}"
        return f"{_UNIT_VERBS[Question.at(decision.question)]} {self.unit(chosen_unit(choice))}"

    def _option(self, option: Option) -> str:
        decision = self.battle.decision
        if is_manner(option):
            mode, facing = mode_and_facing(option)
            return f"{spoken(Mode(mode))}, ending facing {Facing(facing).name}"
        if option is Option.HOLD and decision.question == Question.WEAPON_TARGET:
            return f"hold the {self.weapon(decision.unit, decision.target)}"
        if Option.FIRE_COOL <= option <= Option.FIRE_SPARING_ARMS:
            salvo, count = self.battle.salvos.plans[option - Option.FIRE_COOL], len(self.design(decision.unit).mounts)
            weapons = [self.weapon(decision.unit, index) for index in range(count) if salvo.weapons >> index & 1]
            return f"fire {', '.join(weapons)} ({salvo.heat} heat)"
        return self._bin(option) if option >= Option.BIN_1 else option.about.meaning

    def _bin(self, option: Option) -> str:
        decision = self.battle.decision
        mech, is_feeding = self.battle.mechs[decision.unit], decision.question == Question.BIN
        bins = loaded_bins(mech, mech.weapons[decision.target].kind) if is_feeding else volatile_bins(mech)
        index = bin_named(mech, bins, option)
        load = self.design(decision.unit).loads[index]
        bin = f"{load.weapon.name} bin {option - Option.BIN_1 + 1}, in the {spoken(load.location)}"
        return f"{'draw from' if is_feeding else 'lose'} {bin} ({mech.bins[index].shots} shots)"

    def event(self, event: state.Event) -> str:
        kind, (a, b, c, d, _) = list(Event)[event.kind], event.values
        match kind:
            case Event.EDGE_TAKEN:
                return f"{SIDE_NAMES[a]} takes the {spoken(Edge(b))} edge"
            case Event.INITIATIVE:
                return f"{SIDE_NAMES[a]} wins the initiative, {b} to {c}"
            case Event.ENDED:
                result = "no winner" if b == state.NO_SIDE else f"{SIDE_NAMES[b]} wins"
                return f"{result}: {Cause.at(a).about.meaning}"
        deed = self._movement(kind, a, b, c, d) or self._attack(kind, event.unit, a, b, c, d)
        return f"{self.unit(event.unit)} {deed or self._effect(kind, event.unit, a, b, c)}"

    def _movement(self, kind: Event, a: int, b: int, c: int, d: int) -> str | None:
        match kind:
            case Event.ENTERED_HEX:
                return f"enters {self.hex(a)}"
            case Event.MOVED if a == Mode.STILL:
                return f"stays in {self.hex(b)}"
            case Event.MOVED:
                return f"{spoken(Mode(a))}s {d} hex{'es' * (d != 1)} to {self.hex(b)}, facing {Facing(c).name}"
            case Event.DROPPED_PRONE:
                return "drops prone"
            case Event.PILOTING_ROLL:
                return f"rolls piloting {_HAZARDS[Hazard(c)]}: {_roll(a, b, 'succeeds', 'fails')}"
            case Event.FELL:
                return f"falls on its {spoken(Direction(d))} for {b} damage, facing {Facing(c).name}"
        return None

    def _attack(self, kind: Event, unit: int, a: int, b: int, c: int, d: int) -> str | None:
        match kind:
            case Event.TOOK_POSTURE:
                return _POSTURES[Posture(a)]
            case Event.FIRED:
                return f"fires its {self.weapon(unit, d)} at {self.unit(c)}: {_roll(a, b, 'hits', 'misses')}"
            case Event.CLUSTER_ROLL:
                return f"lands {a} of {b} missiles"
            case Event.STRUCK:
                return f"{_STRIKES[Strike(d)]} {self.unit(c)}: {_roll(a, b, 'hits', 'misses')}"
        return None

    def _effect(self, kind: Event, unit: int, a: int, b: int, c: int) -> str:
        match kind:
            case Event.HEATED:
                return f"takes {a} heat"
            case Event.HIT_COVER:
                return f"is saved by cover from a hit on the {spoken(Location(a))}"
            case Event.HIT:
                return f"takes {b} to the {'rear ' * c}{spoken(Location(a))}"
            case Event.CRITICAL_ROLL:
                return f"risks a critical hit in the {spoken(Location(a))}: the roll is {b}"
            case Event.CRITICAL_HIT:
                return f"takes a critical hit: {self.slot(unit, a, b)}, in the {spoken(Location(a))}"
            case Event.EXPLOSION:
                return f"has its {self.design(unit).loads[a].weapon.name} ammunition explode for {b}"
            case Event.LOCATION_LOST:
                return f"loses its {spoken(Location(a))}"
            case Event.WOUNDED:
                return f"has its warrior wounded, {a} of 6"
            case Event.HEAT_CHANGED:
                return f"builds {b} heat, and stands at {a}"
            case Event.DESTROYED:
                return f"is destroyed: {FATES[Fate(a)]}"
        subject, success, failure = _ROLLS[kind]
        return f"tries {subject}: {_roll(a, b, success, failure)}"
