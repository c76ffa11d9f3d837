"""Events in plain words."""

import enum
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from mechgym.core import state
from mechgym.core.battletech.designs.hardware import GearKind, Munition
from mechgym.core.battletech.events import Event, succeeded
from mechgym.core.battletech.questions import Cause
from mechgym.core.battletech.terms import Club, Direction, Edge, Fate, Hazard, Mode, Posture, Strike
from mechgym.core.battletech.wording import FATES, Words, spoken
from mechgym.core.errors import counted
from mechgym.core.game import SIDE_NAMES
from mechgym.core.hexes import Facing

# What a 'Mech does. Each field is one of the event's, put into words, and {roll:this/that} tells a whole roll.
_DEEDS = {
    Event.ENTERED_HEX: "enters {hex}",
    Event.MOVED: "{mode}s {hexes} to {hex}, facing {facing}",
    Event.DROPPED_PRONE: "drops prone",
    Event.PILOTING_ROLL: "rolls piloting {hazard}: {roll:succeeds/fails}",
    Event.FELL: "falls on its {direction} for {damage} damage, facing {facing}",
    Event.ENGAGED: "engages its {gear}: {roll:holds/fails}",
    Event.RAMMING: "declares a {strike} on {target}",
    Event.DISPLACED: "is displaced to {hex}",
    Event.FELL_ONTO: "falls toward {target}: {roll:lands on it/misses it}",
    Event.TOOK_POSTURE: "{posture}",
    Event.DESIGNATED: "aims its {weapon} at {target}: {roll:designates it/misses}",
    Event.SPOTTED: "spots {target}",
    Event.SEARCHED: "looks for a {club} as a club: {roll:finds one/finds none}",
    Event.FIRED: "fires its {weapon} at {target}: {roll:hits/misses}",
    Event.FIRED_AT_GROUND: "fires its {weapon} at the ground",
    Event.CHARGED: "charges the capacitor of its {weapon}",
    Event.LAUNCHED: "launches a missile from its {weapon}",
    Event.HOMED_IN: "homes a missile on {target}: {roll:hits/strikes its hex}",
    Event.MISSILE_LOST: "loses a missile, for want of a designated target",
    Event.LURED: "has its {weapon} drawn to the Nemesis pod on {target}: {roll:hits/flies on}",
    Event.JAMMED: "jams its {weapon}",
    Event.BROKE_DOWN: "loses its {weapon} to a misfire",
    Event.UNJAM_ROLL: "tries to clear its {weapon}: {roll:succeeds/fails}",
    Event.INTERCEPTED: "engages its {weapon}",
    Event.CLUSTER_ROLL: "lands {hits} of {size}",
    Event.STRUCK: "{strike:verb} {target}: {roll:hits/misses}",
    Event.BLADE_ROLL: "risks its blade: {roll:it snaps/it holds}",
    Event.HEATED: "takes {heat} heat",
    Event.POD_ATTACHED: "has {munition} attached to its {location}",
    Event.POD_REMOVED: "brushes off {munition}",
    Event.AIM_ROLL: "is aimed at in the {location}: the roll is {roll}",
    Event.HIT_COVER: "is saved by cover from a hit on the {location}",
    Event.HIT: "takes {damage} to the {rear}{location}",
    Event.DEFLECTED: "is spared {points} of that by its armour",
    Event.PIERCING_ROLL: "has its armour tested by a lance: {roll:it is pierced/it holds}",
    Event.CRITICAL_ROLL: "risks a critical hit in the {location}: the roll is {roll}",
    Event.CRITICAL_HIT: "takes a critical hit: {slot}, in the {location}",
    Event.COMPONENT_SAVED: "has its {slot}, in the {location}, saved by its own armour",
    Event.VENTING_ROLL: "vents a critical hit by CASE II: {roll:succeeds/fails}",
    Event.EXPLOSION: "has its {slot} explode for {damage}",
    Event.BREACH_ROLL: "risks a breach in the {location}: {roll:it is breached/it holds}",
    Event.FLOODED: "has its {location} flooded",
    Event.LOCATION_LOST: "loses its {location}",
    Event.ENGINE_ROLL: "risks an engine explosion: {roll:it explodes/it dies quietly}",
    Event.WOUNDED: "has its warrior wounded, {wounds} of 6",
    Event.CONSCIOUSNESS_ROLL: "tries to stay conscious: {roll:succeeds/blacks out}",
    Event.RECOVERY_ROLL: "tries to wake: {roll:wakes/stays unconscious}",
    Event.DESTROYED: "is destroyed: {fate}",
    Event.COOLED: "empties a coolant pod, for {heat} heat",
    Event.HEAT_CHANGED: "builds {built} heat, and stands at {heat}",
    Event.SHUTDOWN_ROLL: "tries to avoid shutdown: {roll:succeeds/shuts down}",
    Event.RESTART_ROLL: "tries to restart: {roll:restarts/stays shut down}",
    Event.AMMUNITION_ROLL: "tries to keep its ammunition cool: {roll:succeeds/fails}",
    Event.DUMPING: "begins to dump its {bin}",
    Event.DUMPED: "has dumped its {bin}",
    Event.SWITCHED: "switches its {item} {is_on}",
    Event.SINKS_SET: "has {off} of its heat sinks off",
    Event.POWERED_DOWN: "shuts down by choice",
    Event.CARGO_LIFTED: "lifts {tons} of cargo",
    Event.CARGO_LEFT: "leaves {tons} of cargo",
    Event.CARGO_LOST: "has {tons} of cargo destroyed",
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
    Hazard.BACKING: "backing over a slope",
    Hazard.DISPLACED: "to stay upright when displaced",
    Hazard.DOMINO: "against a domino effect",
    Hazard.CONTORTION: "to both twist and flip",
    Hazard.LIFTING: "to lift with claws",
}
_POSTURES = {
    Posture.TWIST_LEFT: "twists left",
    Posture.TWIST_RIGHT: "twists right",
    Posture.FLIP_ARMS: "flips its arms",
    Posture.PROP_LEFT: "leans on its left arm",
    Posture.PROP_RIGHT: "leans on its right arm",
    Posture.TWIST_LEFT_FLIPPED: "twists left with its arms flipped",
    Posture.TWIST_RIGHT_FLIPPED: "twists right with its arms flipped",
}
_PODS = {
    Munition.HOMING_POD: "a homing pod",
    Munition.IMPROVED_HOMING_POD: "an improved homing pod",
    Munition.ECM_POD: "an ECM pod",
    Munition.HAYWIRE_POD: "a haywire pod",
    Munition.NEMESIS_POD: "a Nemesis pod",
}
_STRIKES = {
    Strike.PUNCH: "punches",
    Strike.KICK: "kicks",
    Strike.CHOP: "swings its weapon at",
    Strike.CLAW: "claws",
    Strike.CLUB: "clubs",
    Strike.BRUSH: "brushes at",
    Strike.PUSH: "pushes",
    Strike.CHARGE: "charges",
    Strike.DEATH_FROM_ABOVE: "comes down on",
}


@dataclass(frozen=True)
class _Roll:
    needed: int
    roll: int

    def __format__(self, outcomes: str) -> str:
        if not outcomes:
            return str(self.roll)
        success, failure = outcomes.split("/")
        result = success if succeeded(self.needed, self.roll) else failure
        return f"needs {self.needed}, rolls {self.roll}, {result}" if self.roll else f"{result} automatically"


@dataclass(frozen=True)
class _Blow:
    strike: Strike

    def __format__(self, form: str) -> str:
        return _STRIKES[self.strike] if form == "verb" else spoken(self.strike)


def _in_words(words: Words, unit: int, values: Mapping[str, int], field: str) -> object:
    tellers: dict[str, Callable[[int], object]] = {
        "roll": lambda roll: _Roll(values.get("needed", 0), roll),
        "hex": words.hex,
        "hexes": lambda hexes: f"{hexes} hex{'es' * (hexes != 1)}",
        "tons": lambda tons: counted(tons, "ton"),
        "target": lambda target: "its pods" if values.get("strike") == Strike.BRUSH else words.unit(target),
        "facing": lambda facing: Facing(facing).name,
        "rear": lambda is_rear: "rear " * is_rear,
        "is_on": lambda is_on: "on" if is_on else "off",
        "weapon": lambda index: words.weapon(unit, index),
        "bin": lambda bin: words.ammunition(unit, bin),
        "item": lambda item: words.switch(unit, item),
        "location": lambda location: words.location(unit, location),
        "slot": lambda index: words.slot(unit, values["location"], index),
        "strike": lambda strike: _Blow(Strike(strike)),
        "hazard": lambda hazard: _HAZARDS[Hazard(hazard)],
        "posture": lambda posture: _POSTURES[Posture(posture)],
        "munition": lambda munition: _PODS[Munition(munition)],
        "fate": lambda fate: FATES[Fate(fate)],
        "gear": lambda kind: "MASC" if kind == GearKind.MASC else spoken(GearKind(kind)),
    }
    kinds: dict[str, type[enum.IntEnum]] = {"mode": Mode, "direction": Direction, "club": Club}
    return spoken(kinds[field](values[field])) if field in kinds else tellers.get(field, int)(values[field])


def tell(words: Words, event: state.Event) -> str:
    kind = list(Event)[event.kind]
    values = dict(zip(kind.fields, event.values, strict=False))
    match kind:
        case Event.EDGE_TAKEN:
            return f"{SIDE_NAMES[values['side']]} takes the {spoken(Edge(values['edge']))} edge"
        case Event.INITIATIVE:
            rolls = f"{values['winning_roll']} to {values['losing_roll']}"
            return f"{SIDE_NAMES[values['winner']]} wins the initiative, {rolls}"
        case Event.ENDED:
            result = "no winner" if values["winner"] == state.NO_SIDE else f"{SIDE_NAMES[values['winner']]} wins"
            return f"{result}: {Cause.at(values['cause']).about.meaning}"
    deed = _DEEDS[kind]
    if kind is Event.MOVED and values["hexes"] == 0:
        deed = "stays in {hex}" if values["mode"] == Mode.STILL else "{mode}s on the spot in {hex}, facing {facing}"
    fields = {field: _in_words(words, event.unit, values, field) for field in values if "{" + field in deed}
    return f"{words.unit(event.unit)} {deed.format_map(fields)}"
