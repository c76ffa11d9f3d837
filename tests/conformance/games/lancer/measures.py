"""The true value of each exact preview."""

import itertools
import math

from mechgym.core.lancer.terms import Control, Presence
from tests.conformance.games.lancer.reading import floor, place_of, spaces_between
from tests.conformance.measuring import happened, when_asked
from tests.core.scripting import question


def _hex_of(battle, pick):
    return battle.encode(pick) if pick.kind == "hex" else None


def _play_out(battle, pick, until):
    """Declining all that is offered on the way."""
    battle.step(battle.encode(pick))
    while not battle.over and not until() and question(battle) in ("overwatch", "consume", "spring"):
        battle.step(battle.default_action())


@when_asked("action", "destination")
def steps(battle, pick):
    """None where something stopped it short."""
    unit = battle.acting_unit

    def moves():
        return happened(battle, unit, "moved", "moved_unseen")

    _play_out(battle, pick, moves)
    arrived = moves() and moves()[0].get("hex", battle.state.bodies[unit].hex) == _hex_of(battle, pick)
    return moves()[0]["steps"] if arrived else None


def _is_working(state, lancer):
    pilot = state.bodies[lancer.pilot]
    has_pilot = pilot.presence in (Presence.ABOARD, Presence.FIELDED) and pilot.hp > 0
    return state.bodies[lancer.mech].presence == Presence.FIELDED and (has_pilot or lancer.control == Control.AI)


@when_asked("action", "destination")
def range_from_hex(battle, pick):
    state, hex = battle.state, _hex_of(battle, pick)
    body = state.bodies[battle.acting_unit]
    there = (hex, floor(state, hex, body.size) + body.move.altitude, body.size)
    foes = [
        state.bodies[lancer.mech] for lancer in state.lancers if lancer.side != body.side and _is_working(state, lancer)
    ]
    return min((spaces_between(state, there, place_of(state, foe, body.side)) for foe in foes), default=math.inf)


def range_to_unit(battle, pick):
    state, unit = battle.state, battle.acting_unit
    if unit is None or {state.bodies[one].presence for one in (unit, pick.value)} != {Presence.FIELDED}:
        return 0
    return spaces_between(
        state, place_of(state, state.bodies[unit]), place_of(state, state.bodies[pick.value], battle.to_move)
    )


@when_asked("target")
def hits(battle, pick):
    unit = battle.acting_unit

    def results():
        return [
            event
            for event in battle.events()
            if event.unit == unit and event.kind in ("used", "attacked", "lost_sight")
        ]

    _play_out(battle, pick, results)
    rolls = [event.values for event in itertools.takewhile(lambda event: event.kind != "used", results()[1:])]
    return bool(rolls) and rolls[0].get("outcome", 0) > 0


@when_asked("brace")
def damage_taken(battle, pick):
    unit = battle.acting_unit
    battle.step(battle.encode(pick))
    first = next((event for event in battle.events() if event.kind not in ("reacted", "afflicted", "recovered")), None)
    is_harm = first and (first.kind, first.unit) == ("harmed", unit)
    return first.values["damage"] + first.values["burn"] if is_harm else 0


FACTS = {
    ("hexes", "steps"): steps,
    ("hexes", "range"): range_from_hex,
    ("units", "range"): range_to_unit,
    ("options", "taken"): damage_taken,
}
AVERAGES = {("units", "hit_chance"): hits}
