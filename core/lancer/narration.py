"""Events in plain words."""

from mechgym.core.errors import counted
from mechgym.core.game import SIDE_NAMES, outcome_text
from mechgym.core.hexes import NO_HEX
from mechgym.core.lancer.events import Event
from mechgym.core.lancer.questions import FIRST_GEAR, Cause, Option
from mechgym.core.lancer.rolls import FAILED
from mechgym.core.lancer.terms import Condition, Deed, Manner, Outcome, Sitrep, Skill
from mechgym.core.lancer.wording import Words
from mechgym.core.names import spaced
from mechgym.core.state import NO_UNIT
from mechgym.core.state import Event as LoggedEvent

_OUTCOMES = {Outcome.MISS: "misses", Outcome.HIT: "hits", Outcome.CRIT: "critically hits"}
_MOVED = {
    Manner.WALK: "moves",
    Manner.JUMP: "jumps",
    Manner.FLY: "flies",
    Manner.TELEPORT: "teleports",
    Manner.CLIMB_OUT: "climbs down",
}
_RESTORED = {
    Deed.CURE: "is rid of its conditions and its burn",
    Deed.OVERSHIELD: "has {} overshield",
    Deed.REPAIR: "is repaired by {}",
    Deed.COOL: "cools by {}",
    Deed.RELOAD: "reloads",
}


def narrate(words: Words, event: LoggedEvent, working: str) -> str:
    kind, (a, b, c, d, e) = list(Event)[event.kind], event.values
    if kind is Event.ATTACKED:
        return f"{words.name(a)} {_OUTCOMES[Outcome(e)]} {words.name(b)}: {c}{working} against {d}"
    if kind.fields[:1] == ("body",):
        return f"{words.name(a)} {_of_body(words, kind, a, b, c, d)}"
    if event.unit == NO_UNIT:
        return _of_field(words, kind, a, b)
    unit = event.unit
    return f"{words.name(unit)} {_of_turn(words, kind, unit, a, b, c, d) or _of_wear(words, kind, unit, a, b)}"


def _of_field(words: Words, kind: Event, a: int, b: int) -> str:
    match kind:
        case Event.FIGHT_BEGAN:
            return f"battle {a} begins, with the {spaced(Sitrep(b))} sitrep"
        case Event.ROUND_BEGAN:
            return f"round {a} begins"
        case Event.BROKE_TERRAIN:
            return f"the object in {words.hex(a)} is {f'down to {b} HP' if b else 'destroyed'}"
        case Event.SCOUTED:
            return f"zone {a} is {'the true one' if b else 'false'}"
        case Event.SCORED:
            return f"{SIDE_NAMES[a]} has {counted(b, 'point')}"
    return "in that battle, " * (kind is Event.FIGHT_ENDED) + outcome_text(Cause.at(a), b)


def _total(total: int) -> str:
    return "no roll" if total == FAILED else str(total)


def _of_body(words: Words, kind: Event, body: int, a: int, b: int, c: int) -> str:
    match kind:
        case Event.USED:
            return f"uses {words.design(body).powers[a]}"
        case Event.PLACED:
            return f"is deployed: {words.design(body).powers[a]}"
        case Event.LOST_SIGHT:
            return f"misses {words.name(a)}, who is invisible"
        case Event.CHECKED:
            return f"{'passes' if b >= c else 'fails'} on {spaced(Skill(a))}: {_total(b)} against {c}"
        case Event.CONTESTED:
            return (
                f"{'beats' if b >= c and b != FAILED else 'loses to'} {words.name(a)}: {_total(b)} against {_total(c)}"
            )
        case Event.HARMED:
            return "takes " + " and ".join(f"{n} {what}" for n, what in ((a, "damage"), (b, "burn"), (c, "heat")) if n)
        case Event.AFFLICTED | Event.RECOVERED:
            name = "locked on to" if a == Condition.LOCK_ON else spaced(Condition(a))
            return f"is {'no longer ' * (kind is Event.RECOVERED)}{name}"
        case Event.RESTORED:
            return _RESTORED[Deed(a)].format(b)
        case Event.SHOVED:
            return f"is forced to {words.hex(a)}"
        case Event.FELL:
            return f"falls {counted(a, 'space')}"
    return "is destroyed"


def _of_turn(words: Words, kind: Event, unit: int, a: int, b: int, c: int, d: int) -> str | None:
    match kind:
        case Event.DEPLOYED:
            return f"deploys in {words.hex(a)}"
        case Event.TURN_BEGAN:
            return "takes its turn"
        case Event.TOOK_ACTION:
            return f"chooses to {'repair ' * (a >= FIRST_GEAR)}{words.option(unit, a)}"
        case Event.REACTED:
            return f"reacts, to {words.option(unit, a)}"
        case Event.PREPARED:
            return f"prepares to {words.option(unit, a)} {Option.at(Option.WHEN_FOE_MOVES + b).about.meaning}"
        case Event.MOVED:
            return f"{_MOVED[Manner(c)]} to {words.hex(a)}{f', {d} up' * (d > 0)}, for {b}"
        case Event.MOVED_UNSEEN:
            return f"moves unseen, for {a}"
        case Event.GRAPPLED | Event.RELEASED:
            return f"{'grapples' if kind is Event.GRAPPLED else 'no longer grapples'} {words.name(a)}"
        case Event.LEFT_MECH:
            return f"lands in {words.hex(a)}" if a != NO_HEX else "finds no room, and is lost"
    return None


def _of_wear(words: Words, kind: Event, unit: int, a: int, b: int) -> str:
    match kind:
        case Event.LOST_STRUCTURE | Event.LOST_STRESS:
            return f"is down to {a} {kind.fields[0]}"
        case Event.ROLLED_STRUCTURE | Event.ROLLED_STRESS:
            table = "structure" if kind is Event.ROLLED_STRUCTURE else "overheating"
            return f"rolls {f'{b} ones' if b > 1 else a} on the {table} table"
        case Event.LOST_GEAR:
            return f"loses its {words.design(unit).gear[a]}"
        case Event.MELTING:
            return f"will melt down in {counted(a, 'turn')}"
        case Event.CASCADED:
            return "is taken over by its NHP, in cascade"
    return "melts down"
