"""Moves, opposed tests and holds, for the tests of a mech's turn.

The plain mech weighs 17 tons, and under 20 with one weapon. So it has MA 6, MV -1 and LP 32, and a Defense of
5 x 3 + 3 - 1 = 17. Its attack's total is that of its dice, since a rate bonus of +1 makes up for its MV.
"""

from mechgym.core.untitled_mech.holds import tally_control
from tests.core.scripting import happened, offered, play, question, script
from tests.core.untitled_mech.tabletop import ask_again, decline, field, mech, place_of, state_of

HEAD, CORE, RIGHT_ARM = [10, 5], [2, 5], [4, 5]  # rolls for the location of a hit
THRUSTERS = {"kind": "thrusters", "ma": 8, "in": ["core"], "compact": True}


def arena(blues, reds=None, *terrain, **settings):
    """Nobody has Mettle points, so nothing is asked between a roll and its outcome. Red may be left out of the way."""
    battle = field(blues, reds or mech("2424", "N"), *terrain, **settings)
    for one in battle.state.mechs:
        one.sheet.pilot.points = 0
    return battle


def skilled(*talents, **skills):
    return {"talents": list(talents), **skills}


def dice(total, count=5):
    return [total // count + (die < total % count) for die in range(count)]


def move(battle, hex, facing=None, action=None, altitude=None):
    """With no facing, the cheapest. An only choice is never asked for."""
    if action:
        play(battle, action)
    if question(battle) == "altitude":
        play(battle, f"altitude_{state_of(battle, battle.acting_unit).altitude if altitude is None else altitude}")
    play(battle, hex)
    if question(battle) == "facing":
        battle.step(battle.encode("option", f"face_{facing.lower()}") if facing else battle.default_action())


def cost_of(battle, hex, facing=None, action=None, altitude=None):
    """Of a move that is tried on a copy. None if it cannot end in that hex and facing."""
    battle, unit = battle.clone(), battle.acting_unit
    if action:
        play(battle, action)
    if question(battle) == "altitude":
        play(battle, f"altitude_{altitude or 0}")
    if hex not in offered(battle):
        return None
    play(battle, hex)
    if question(battle) == "facing" and facing and f"face_{facing.lower()}" not in offered(battle):
        return None
    if question(battle) == "facing":
        battle.step(battle.encode("option", f"face_{facing.lower()}") if facing else battle.default_action())
    has_that_facing = facing in (None, battle.stats()[unit]["facing"])
    return happened(battle, "moved", unit)[-1]["cost"] if has_that_facing else None


def reach(battle, action=None, altitude=None):
    """How many hexes up its own column a move could go."""
    battle, start = battle.clone(), battle.stats()[battle.acting_unit]["hex"]
    if action:
        play(battle, action)
    if question(battle) == "altitude":
        play(battle, f"altitude_{altitude or 0}")
    rows = [int(pick[2:]) for pick in offered(battle) if str(pick).isdigit() and str(pick)[:2] == start[:2]]
    return int(start[2:]) - min(rows, default=int(start[2:]))


def attack(battle, *picks, total=5, at=CORE, pool=5):
    """Against the best defence. Returns the attack's total, and that defence."""
    script(battle, dice(total, pool), at)
    play(battle, *picks)
    decline(battle, "salvo", "defense")
    script(battle)
    last = happened(battle, "attacked")[-1]
    return last["total"], last["defense"]


def oppose(battle, *picks, ours, theirs, pool=5, then=()):
    """The other side rolls first. Returns both results."""
    script(battle, dice(theirs), dice(ours, pool), *then)
    play(battle, *picks)
    return last_test(battle)


def last_test(battle):
    last = happened(battle, "tested")[-1]
    return last["total"], last["needed"]


def hold(battle, holder, victim, points, place="core"):
    grip = state_of(battle, holder).grip
    grip.victim, grip.place, grip.points, grip.is_kept = victim, place_of(battle, victim, place), points, True
    tally_control(battle.state, victim)
    ask_again(battle)


def turns_taken(battle):
    return [event.unit for event in battle.events() if event.kind == "turn_began"]


def finish_round(battle):
    """Nobody does anything more until the next round has begun."""
    last = battle.round
    while battle.round == last and not battle.over:
        battle.step(battle.default_action())
