"""Events in plain words."""

from mechgym.core.errors import counted
from mechgym.core.game import outcome_text
from mechgym.core.hexes import NO_HEX, Facing
from mechgym.core.names import spaced
from mechgym.core.state import NO_UNIT
from mechgym.core.state import Event as LoggedEvent
from mechgym.core.untitled_mech.events import Event
from mechgym.core.untitled_mech.pools import FAILED
from mechgym.core.untitled_mech.questions import FIRST_LOCATION, Cause, Option
from mechgym.core.untitled_mech.terms import Condition, Critical, Fate, Manner, Purpose, Stroke, Trigger
from mechgym.core.untitled_mech.wording import Words

_MOVED = {Manner.WALK: "moves", Manner.SWIM: "swims", Manner.FLY: "flies", Manner.JUMP: "jumps"}
_REACTIONS = {
    Stroke.OPPORTUNITY: "makes an attack of opportunity",
    Stroke.OVERWATCH: "fires on overwatch",
    Stroke.SUPPRESSING: "fires a suppressing burst",
}
_PLANTINGS = {
    Trigger.SEEKING: "come round for another pass at",
    Trigger.MINE: "lie in wait in",
    Trigger.SIGNAL: "wait for a signal in",
    Trigger.TIMER: "wait on a timer in",
    Trigger.CLOUD: "spread a cloud over",
}
_FATES = {
    Fate.DESTROYED: "is destroyed",
    Fate.COCKPIT_LOST: "loses its cockpit",
    Fate.EXPLODED: "explodes",
    Fate.SHUT_DOWN: "shuts down for good",
    Fate.PILOT_KILLED: "loses its pilot",
    Fate.ABANDONED: "is abandoned",
    Fate.SEIZED_UP: "has seized up",
    Fate.BURNED_UP: "burns up on the way down",
}
_METTLE_USES = {
    Option.ADD_METTLE: "a Mettle point on the roll",
    Option.REROLL: "two Mettle points on a reroll",
    Option.CONFIRM: "its last Mettle points to cheat death",
}


def narrate(words: Words, event: LoggedEvent, working: str) -> str:
    kind, unit, values = list(Event)[event.kind], event.unit, list(event.values)
    if kind is Event.ROUND_BEGAN:
        return f"round {values[0]} begins" + f", with escalation +{values[1]}" * (values[1] > 0)
    if kind is Event.ENDED:
        return outcome_text(Cause.at(values[0]), values[1])
    deed = _of_turn(words, kind, unit, *values) or _of_attack(words, kind, unit, working, *values[:4])
    return f"{words.name(unit)} {deed or _of_harm(words, kind, unit, *values[:3])}"


def _against(total: int, needed: int, working: str = "") -> str:
    return f"{'no dice' if total < FAILED // 2 else total}{working} against {needed}"


def _of_turn(words: Words, kind: Event, unit: int, a: int, b: int, c: int, d: int, e: int) -> str | None:
    match kind:
        case Event.ARRIVED:
            return f"arrives in {words.hex(a)}"
        case Event.SEIZED:
            return "seizes the initiative"
        case Event.TURN_BEGAN:
            return "takes its turn"
        case Event.TOOK_ACTION:
            return f"chooses to {words.action(unit, a)}"
        case Event.TESTED:
            return f"{'passes' if b >= c else 'fails'} its {spaced(Purpose(a))} test: {_against(b, c)}"
        case Event.SPENT_METTLE if a >= FIRST_LOCATION:
            return f"spends a Mettle point to take the hit on its {words.location(unit, a - FIRST_LOCATION)}"
        case Event.SPENT_METTLE:
            return f"spends {_METTLE_USES[Option.at(a)]}"
        case Event.MOVED:
            return f"{_MOVED[Manner(e)]} to {words.hex(a)}{f', {d} up' * (d > 0)}, facing {Facing(b).name}, for {c} MA"
        case Event.SHOVED:
            return f"ends up in {words.hex(a)}, facing {Facing(b).name}"
        case Event.FELL:
            return f"falls {counted(a, 'hex')}"
    return None


def _of_attack(words: Words, kind: Event, unit: int, working: str, a: int, b: int, c: int, d: int) -> str | None:
    match kind:
        case Event.REACTED:
            return _REACTIONS[Stroke(a)]
        case Event.INTERCEPTED:
            return f"puts its shield before {words.name(a)}"
        case Event.FIRED:
            target = words.hex(d) if c in (NO_UNIT, unit) else words.name(c)
            return f"uses its {words.weapon(unit, a)}{f' x{b}' * (b > 1)} on {target}"
        case Event.ATTACKED:
            return f"{'scores ' + counted(d, 'hit') if d else 'misses'}: {_against(b, c, working)}"
        case Event.SCATTERED:
            return f"sees its shot stray {'off the board' if a == NO_HEX else 'to ' + words.hex(a)}"
        case Event.PLANTED:
            return f"has its {words.weapon(unit, a)} {_PLANTINGS[Trigger(b)]} {words.hex(c)}"
        case Event.SET_OFF:
            return f"has its {words.weapon(unit, a)} go off in {words.hex(b)}"
        case Event.LOST_ORDNANCE:
            return f"loses {b} of its {words.weapon(unit, a)}"
    return None


def _of_harm(words: Words, kind: Event, unit: int, a: int, b: int, c: int) -> str:
    match kind:
        case Event.REDIRECTED:
            return f"shields the hit, at its {words.location(unit, a)}"
        case Event.WARDED:
            return f"stops {a} damage with its barrier, which has {b} capacity left"
        case Event.HIT:
            return f"is hit in its {words.location(unit, a)} for {b}, of which {c or 'none'} gets through"
        case Event.WOUNDED:
            return f"takes {b} damage to its {words.location(unit, a)}"
        case Event.CRITICAL:
            return f"takes a critical hit in its {words.location(unit, a)}: {spaced(Critical(b))}"
        case Event.LOST_LOCATION:
            return f"loses its {words.location(unit, a)}"
        case Event.LOST_WEAPON:
            return f"loses its {words.weapon(unit, a)}"
        case Event.PILOT_HURT:
            return f"has its pilot take {a} damage, which leaves {b} health"
        case Event.AFFLICTED:
            return f"is {spaced(Condition(a))}" + f" ({b})" * (b > 0)
        case Event.DEFEATED:
            return _FATES[Fate(a)]
        case Event.EJECTED:
            return f"is left by its pilot, who comes down in {words.hex(a)}"
    return "takes its pilot with it"
