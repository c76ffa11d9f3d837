"""The search for routes, against a list of every route that the book allows (pp. 14-19)."""

import random
from fractions import Fraction

import pytest

from mechgym.core.battletech.movement.merits import NO_ROUTE, hexes_of, mp_of
from tests.core.battletech.manoeuvres import FACINGS, HOME, PASS, beside, label_of, labels, lane, rolls, solo
from tests.core.battletech.marches import under
from tests.core.battletech.tabletop import happened, play, question, script

# Ground, its cost in MP, its floor, and the roll that it takes from a pilot who needs 5.
GROUNDS = {0: (1, 0, 0), 1: (1, 1, 0), "woods:1": (2, 0, 0), "rubble:1": (2, 0, 5), "water:1": (2, -1, 4)}
CHANCE = {0: 1, 4: Fraction(33, 36), 5: Fraction(30, 36)}
FORWARD, BACKWARD = (0, 1, 5), (3, 2, 4)  # hexsides from its facing: straight, and then a quad's lateral shifts
ROUTES_PLAYED = 8


def steps(grounds, hex, facing, running, quad, slopes):
    """Each as its hex, its cost, its chance of safety and its direction."""
    for way in (FORWARD,) if running else (FORWARD, BACKWARD):
        for hexsides in way if quad else way[:1]:
            onward = beside(hex, FACINGS[(facing + hexsides) % 6])
            if onward in grounds and not (running and grounds[onward] == "water:1"):
                cost, floor, needed = GROUNDS[grounds[onward]]
                levels = abs(floor - GROUNDS[grounds[hex]][1])
                backed = levels if way is BACKWARD else 0
                if backed <= slopes:
                    yield onward, cost + levels + (hexsides != way[0]), CHANCE[needed] * CHANCE[5 * backed], way


def every_route(mp, rules, hex=HOME, facing=0, safety=1, hexes=0, way=FORWARD, spent=0):
    """Every sequence of turns and steps, with nothing pruned."""
    yield (hex, facing), (safety, hexes, -spent)
    for turn in (1, -1) if spent < mp else ():
        yield from every_route(mp, rules, hex, (facing + turn) % 6, safety, hexes, way, spent + 1)
    for onward, cost, chance, new_way in steps(rules[0], hex, facing, *rules[1:]) if spent < mp else ():
        if spent + cost <= mp:
            count = hexes + 1 if new_way is way else 1
            yield from every_route(mp, rules, onward, facing, safety * chance, count, new_way, spent + cost)


def routes_found(battle):
    reach = battle.state.reach
    return {
        (label_of(place.hex), mode, facing): (hexes_of(merits[facing]), -mp_of(merits[facing]))
        for place in (reach.places[index] for index in range(reach.count))
        for mode, merits in (("walk", place.walking), ("run", place.running))
        for facing in range(6)
        if merits[facing] != NO_ROUTE
    }


def route_played(battle, hex, mode, facing):
    battle = battle.clone()
    script(battle, *[PASS] * 9)
    play(battle, hex)
    if question(battle) == "manner":
        play(battle, f"{mode}_{FACINGS[facing].lower()}")
    safety, turn = 1, battle.state.mechs[0].turn
    for _, needed in rolls(battle):
        safety *= CHANCE[needed]
    assert [HOME, *(label_of(entered["hex"]) for entered in happened(battle, "entered_hex", 0))][-1] == hex
    return safety, turn.hexes_moved, -turn.mp_spent


@pytest.mark.parametrize(
    ("seed", "walk", "quad", "slopes"),
    [
        *((seed, 6, False, False) for seed in range(3)),
        (3, 4, True, False),
        (4, 4, True, False),
        (5, 4, False, True),
        (6, 4, False, True),
        (7, 4, True, True),
    ],
)
def test_the_route_taken_is_the_safest_then_longest_then_cheapest_of_all(tabletop, seed, walk, quad, slopes):
    chance = random.Random(seed)
    patch = [hex for hex in labels(10, 14) if hex[:2] >= "06" and hex[2:] >= "09"]
    grounds = {hex: chance.choice([0, 0, 1, "rubble:1", *GROUNDS]) for hex in patch} | {HOME: 0, "0811": "rubble:1"}
    table = under(tabletop, *["backward_level_changes"] * slopes)
    battle, _ = solo(table, lane() | grounds, walk=walk, quad=quad, piloting=5 + 2 * quad)
    best = {}
    for mode, mp in (("walk", walk), ("run", walk * 3 // 2)):
        for (hex, facing), merit in every_route(mp, (grounds, mode == "run", quad, slopes)):
            best[hex, mode, facing] = max(best.get((hex, mode, facing), merit), merit)
    assert routes_found(battle) == {ending: merit[1:] for ending, merit in best.items()}
    for ending in chance.sample(sorted(best), ROUTES_PLAYED):
        assert route_played(battle, *ending) == best[ending], ending
