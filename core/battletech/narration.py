"""Events in plain words."""

import enum
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from mechgym.core import state
from mechgym.core.battletech.designs.hardware import GearKind, Munition
from mechgym.core.battletech.designs.quirks import Quirk
from mechgym.core.battletech.events import Event, succeeded
from mechgym.core.battletech.questions import Cause, Option, support_option
from mechgym.core.battletech.terms import Club, Direction, Edge, Fate, Hazard, Mode, Posture, Strike
from mechgym.core.battletech.wording import FATES, Words, spoken
from mechgym.core.errors import counted
from mechgym.core.game import SIDE_NAMES, outcome_text
from mechgym.core.hexes import NO_HEX, Facing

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
    Event.LIT_UP: "turns its searchlight on {target}",
    Event.SEARCHLIGHT_ROLL: "risks its searchlight: {roll:it is smashed/it holds}",
    Event.SEARCHLIGHT_SET: "switches its searchlight {is_on}",
    Event.IGNITION_ROLL: "tries to set {hex} on fire: {roll:succeeds/fails}",
    Event.SHELTERED: "is spared {points} by the building",
    Event.BASEMENT: "breaks through into a basement of {levels}",
    Event.SKIDDED: "skids into {hex}",
    Event.REVEALED: "is revealed in {hex}, facing {facing}",
    Event.AMBUSHED: "has a point-blank shot at {target}",
    Event.DROPPED: "drops toward {hex}",
    Event.EJECTED: "has its warrior eject into {hex}",
    Event.AUTO_EJECT_SET: "switches automatic ejection {is_on}",
    Event.CRIPPLED: "is crippled, and must withdraw",
    Event.LEFT: "leaves the board: it {fate}",
    Event.OBSERVED: "spots for a shell",
    Event.MINE_ROLL: "meets {support}: {roll:it goes off/it does not go off}",
    Event.GLANCED: "takes only a glancing blow",
    Event.COWL_STRUCK: "is spared {points} by its cowl",
    Event.FLAW_ROLL: "risks its {quirk}: {roll:the flaw tells/all is well}",
    Event.WEAPON_ROLL: "risks its {weapon}: {roll:it is put out of action/it holds}",
    Event.MOUNT_ROLL: "risks the mount in its {location}: {roll:it seizes/it holds}",
    Event.SWIVELLED: "points its {weapon} {facing}",
    Event.RANGE_SET: "sets its targeting for {is_long} range",
    Event.JETTISONED: "jettisons its {weapon}",
}
# What happens to no one 'Mech.
_OCCURRENCES = {
    Event.EDGE_TAKEN: "{side} takes the {edge} edge",
    Event.INITIATIVE: "{winner} wins the initiative, {winning_roll} to {losing_roll}",
    Event.SNOW_SETTLED: "the snow now lies deep",
    Event.CAUGHT_FIRE: "{hex} catches fire",
    Event.EXTINGUISHED: "the fire in {hex} is blown out",
    Event.WOODS_THINNED: "the woods in {hex} are {woods}",
    Event.STRUCTURE_DAMAGED: "the structure in {hex} takes {damage}, and has {cf} CF left",
    Event.COLLAPSED: "the structure in {hex} collapses",
    Event.SCATTERED: "it scatters to {hex}",
    Event.SCORED: "{side} stands at {score} toward the objective",
    Event.SUPPORT_CALLED: "{side} calls {support} on {hex}",
    Event.COVER_ROLL: "{side} intercepts with {support}: {roll:succeeds/fails}",
    Event.SUPPORT_ROLL: "{side} attacks {hex} with {support}: {roll:hits/misses}",
    Event.MINES_FOUND: "mines are found in {hex}",
    Event.SWEEP_ROLL: "any mines in {hex} may be cleared: {roll:they are/they are not}",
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
    Hazard.JUNGLE: "entering jungle",
    Hazard.SAND: "entering sand",
    Hazard.ICE: "on ice",
    Hazard.MUD: "in mud",
    Hazard.SNOW: "in deep snow",
    Hazard.SWAMP: "in swamp",
    Hazard.BUILDING: "breaking into a building",
    Hazard.SKIDDING: "against a skid",
    Hazard.RECKLESS: "moving recklessly",
    Hazard.DODGING: "to get out of the way of a skid",
    Hazard.DROPPING: "to land from its drop",
    Hazard.EJECTING: "to land after ejecting",
}
_POSTURES = {
    Posture.TWIST_LEFT: "twists left",
    Posture.TWIST_RIGHT: "twists right",
    Posture.FLIP_ARMS: "flips its arms",
    Posture.PROP_LEFT: "leans on its left arm",
    Posture.PROP_RIGHT: "leans on its right arm",
    Posture.TWIST_FAR_LEFT: "twists left by two hexsides",
    Posture.TWIST_FAR_RIGHT: "twists right by two hexsides",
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
    working: str

    def __format__(self, outcomes: str) -> str:
        if not outcomes:
            return str(self.roll)
        success, failure = outcomes.split("/")
        result = success if succeeded(self.needed, self.roll) else failure
        rolled = f"needs {self.needed}{self.working}, rolls {self.roll}, {result}"
        return rolled if self.roll else f"{result} automatically"


@dataclass(frozen=True)
class _Blow:
    strike: Strike

    def __format__(self, form: str) -> str:
        return _STRIKES[self.strike] if form == "verb" else spoken(self.strike)


def _in_words(words: Words, unit: int, values: Mapping[str, int], field: str, working: str) -> object:
    tellers: dict[str, Callable[[int], object]] = {
        "roll": lambda roll: _Roll(values.get("needed", 0), roll, working),
        "hex": lambda hex: "beyond the edge" if hex == NO_HEX else words.hex(hex),
        "side": SIDE_NAMES.__getitem__,
        "winner": SIDE_NAMES.__getitem__,
        "levels": lambda levels: counted(levels, "level"),
        "woods": lambda woods: "now light" if woods else "cleared",
        "support": lambda kind: Option.at(support_option(kind)).about.meaning,
        "is_long": lambda is_long: "long" if is_long else "short",
        "hexes": lambda hexes: f"{hexes} hex{'es' * (hexes != 1)}",
        "tons": lambda tons: counted(tons, "ton"),
        "target": lambda target: "its pods" if values.get("strike") == Strike.BRUSH else words.target(target),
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
    kinds: dict[str, type[enum.IntEnum]] = {
        "mode": Mode,
        "direction": Direction,
        "club": Club,
        "edge": Edge,
        "quirk": Quirk,
    }
    return spoken(kinds[field](values[field])) if field in kinds else tellers.get(field, int)(values[field])


def _sentence(kind: Event, values: Mapping[str, int]) -> str:
    if kind is Event.MOVED and values["hexes"] == 0:
        return "stays in {hex}" if values["mode"] == Mode.STILL else "{mode}s on the spot in {hex}, facing {facing}"
    if kind is Event.SUPPORT_CALLED and values["hex"] == NO_HEX:
        return "{side} calls {support}"
    return _DEEDS.get(kind) or _OCCURRENCES[kind]


def tell(words: Words, event: state.Event, working: str) -> str:
    kind = list(Event)[event.kind]
    values = dict(zip(kind.fields, event.values, strict=False))
    if kind is Event.ENDED:
        return outcome_text(Cause.at(values["cause"]), values["winner"])
    sentence = _sentence(kind, values)
    fields = {
        field: _in_words(words, event.unit, values, field, working) for field in values if "{" + field in sentence
    }
    subject = f"{words.unit(event.unit)} " if kind in _DEEDS else ""
    return subject + sentence.format_map(fields)
