"""Events in plain words."""

from mechgym.core.delta_dust.events import Event
from mechgym.core.delta_dust.questions import Cause
from mechgym.core.delta_dust.terms import Arc, Critical, Fate, Hit, Location, Purpose, Repair, Size
from mechgym.core.delta_dust.wording import Words
from mechgym.core.errors import counted
from mechgym.core.game import SIDE_NAMES, outcome_text
from mechgym.core.names import spaced
from mechgym.core.state import NO_UNIT
from mechgym.core.state import Event as LoggedEvent

_EFFECTS = {
    Critical.EXTERNAL_COMPONENT: "on what it carries",
    Critical.SENSORS: "on its sensors",
    Critical.VERNIERS: "on its verniers",
    Critical.PLATING: "that strips its plating",
    Critical.ANTENNAS: "on its antennas",
    Critical.INTERNAL_COMPONENT: "on what is mounted inside it",
    Critical.DRIVE: "on its drive",
    Critical.REACTOR: "on its reactor",
    Critical.FRAME: "that warps its frame",
    Critical.CREW: "on its crew",
}
_FATES = {
    Fate.DESTROYED: "is destroyed",
    Fate.IN_SHOCK: "is out of the fight, in shock",
    Fate.DEAD: "is out of the fight, dead",
    Fate.LOST_WITH_CARRIER: "is lost with its carrier",
}
_EFFORTS = {Purpose.DODGE: "dodges", Purpose.PARRY: "parries", Purpose.THRUST: "pushes its thrust"}


def narrate(words: Words, event: LoggedEvent, working: str) -> str:
    kind, number, values = list(Event)[event.kind], event.unit, list(event.values)
    if number == NO_UNIT:
        return _of_battle(kind, *values[:2])
    deed = _of_turn(words, kind, number, *values[:4]) or _of_attack(words, kind, number, working, *values)
    return f"{words.name(number)} {deed}"


def _of_battle(kind: Event, a: int, b: int) -> str:
    if kind is Event.ROUND_BEGAN:
        return f"turn {a} begins"
    if kind is Event.ENDED:
        return outcome_text(Cause.at(a), b)
    stage = "strategic" if kind is Event.OUTPLANNED else "tactical"
    return f"{SIDE_NAMES[a]} has +{b} for {stage} initiative" if b else f"nobody gains from {stage} initiative"


def _declaration(words: Words, number: int, option: int, target: int, hex: int, actions: int) -> str:
    action = words.action(number, option, target == NO_UNIT) + (f": {words.name(target)}" if target != NO_UNIT else "")
    return f"declares that it will end in {words.hex(hex)} and {action}" + f", as one of {actions} actions" * (
        actions > 1
    )


def _of_turn(words: Words, kind: Event, number: int, a: int, b: int, c: int, d: int) -> str | None:
    match kind:
        case Event.DETECTED:
            return f"is detected in {words.hex(a)}, and its size looks {spaced(Size(b))}"
        case Event.CLASSIFIED | Event.FADED:
            return (
                f"is classified as {words.design(number).name}"
                if kind is Event.CLASSIFIED
                else "fades from its foes' sensors"
            )
        case Event.CHANGED_ALTITUDE:
            return f"goes to altitude {a}"
        case Event.POSITIONED:
            return f"has positioning {a}"
        case Event.DECLARED:
            return _declaration(words, number, a, b, c, d)
        case Event.CHECKED if a == Purpose.SACRIFICE:
            return f"{'makes' if c else 'fails'} its sacrificial parry, with {b}"
        case Event.CHECKED:
            return f"{_EFFORTS[Purpose(a)]} with {b}, for +{c}"
        case Event.MOVED:
            return f"moves to {words.hex(a)}"
        case Event.CHARGED:
            return f"has charged its {words.component(number, a)} for {counted(b, 'turn')}"
        case Event.LOST_ACTION:
            return "can no longer do what it declared"
        case Event.LAUNCHED | Event.DOCKED:
            return f"{'launches from' if kind is Event.LAUNCHED else 'docks with'} {words.name(a)}"
    return None


def _of_attack(words: Words, kind: Event, number: int, working: str, a: int, b: int, c: int, d: int, e: int) -> str:
    match kind:
        case Event.FAILED_TO_LOCK:
            return f"gets no lock on {words.name(a)}"
        case Event.SEDUCED:
            return f"{'destroys' if b else 'misses'} a decoy of {words.name(a)}"
        case Event.ATTACKED:
            result = f"scores {counted(e, 'hit')} on" if e else "misses"
            return f"{result} {words.name(a)} with its {words.component(number, b)}: {c}{working} against {d}"
        case Event.HIT:
            return f"takes a {spaced(Hit(b))} hit of {c} on its {spaced(Arc(a))} arc, and loses {d} durability"
        case Event.COMPONENT_HIT:
            return f"takes {b} damage to its {words.component(number, a)}, which is {spaced(Repair(c))}"
        case Event.CRITICAL:
            return f"takes a critical hit {_EFFECTS[Critical(a)]}"
        case Event.WOUNDED:
            return f"takes {counted(b, 'wound')} to the {spaced(Location(a))}"
        case Event.SHOCK_ROLLED:
            return f"{'fails' if a > b else 'passes'} a shock roll: {a}, where {b} is the most"
    return _FATES[Fate(a)]
