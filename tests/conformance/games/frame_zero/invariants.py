"""What the book says of every state."""

import functools

import numpy as np

from mechgym.core.decisions import unit_choice
from mechgym.core.frame_zero.state import Frame
from mechgym.core.frame_zero.terms import Color, Progress, Stage, Status, System
from mechgym.core.hexes import NO_HEX
from mechgym.core.state import NO_SIDE, NO_UNIT
from tests.conformance.games.frame_zero.reading import WEAPONS, dice_in, ruler_units
from tests.conformance.measuring import distance
from tests.envs.playing import question_of

# By the number of players.
STATIONS = {2: 3, 3: 2, 4: 2, 5: 1}
FRAMES = {
    "skirmish": {2: (4, 5, 6), 3: (3, 4, 5), 4: (3, 4), 5: (3, 4)},
    "battle": {2: (5, 6, 7, 8), 3: (4, 5, 6, 7), 4: (4, 5, 6), 5: (3, 4, 5)},
}


def check_invariants(battle):
    state, frames = battle.state, list(battle.state.frames)
    question = None if battle.over else question_of(battle)
    brought = [frame for frame in frames if frame.status in (Status.STANDING, Status.DESTROYED)]
    companies = [[frame for frame in brought if frame.side == side] for side in range(state.side_count)]
    standing = [frame for frame in brought if frame.status == Status.STANDING]
    for frame in brought:
        check_frame(bytes(frame), battle.scenario.designs[frame.design].systems)
    check_totals(brought)
    check_companies(battle, companies)
    check_scores(battle, companies)
    check_occupancy(state, frames)
    check_clock(battle, question)
    check_turns(battle, frames, question)
    if state.round <= 1 and question != "clock" and not (battle.over or any(frame.turn.progress for frame in frames)):
        check_fielding(battle, companies)
    else:
        check_stations(state, standing)
    if battle.over and not battle.truncated:
        check_victory(battle)
    if question == "selection":
        check_selection(battle, frames)
    elif question in ("target", "spot"):
        check_marks(battle, frames, question)


@functools.lru_cache(maxsize=256)
def check_frame(stored, design):
    """Takes bytes, so that a frame which a step has left alone is not checked again."""
    frame = Frame.from_buffer_copy(stored)
    systems, built = frame.systems[:], [design.count(system) for system in System]
    assert len(design) <= 4
    assert all(built[system] <= 2 for system in (System.DEFENSE, System.MOVEMENT, System.COMMS))
    assert all(built[whole] + (built[one] + built[other]) / 2 <= 2 for whole, one, other in WEAPONS.values())
    assert all(0 <= left <= count for left, count in zip(systems, built, strict=True))
    assert frame.whites == 2 or (frame.whites in (0, 1) and not any(systems))
    assert (frame.whites == 0) == (frame.status == Status.DESTROYED)
    assert frame.totals.damage_taken == len(design) - sum(systems) + 2 - frame.whites
    assert 0 <= frame.rockets <= 3
    assert 0 <= frame.totals.hits <= frame.totals.attacks
    assert frame.turn.order_dice[1] == 0 or (len(design) < 4 and frame.turn.order_dice[0] < frame.turn.order_dice[1])
    check_dice(frame, built)


def check_dice(frame, built):
    """Damage leaves the dice that were rolled, so it is the design that bounds them."""
    turn = frame.turn
    limits = {
        Color.WHITE: (2, 6),
        Color.RED: (4 + 3, 8),
        Color.BLUE: (built[System.DEFENSE], 6),
        Color.GREEN: (built[System.MOVEMENT] + turn.sprinting, 8 if turn.sprinting else 6),
        Color.YELLOW: (built[System.COMMS], 6),
    }
    for color, (most, faces) in limits.items():
        dice = dice_in(frame, color)
        assert len(dice) <= (most if turn.progress == Progress.UNDERWAY else 0)
        assert dice == sorted(dice, reverse=True)
        assert all(1 <= face <= faces for face in dice)
    assert 0 <= turn.defense <= 6
    assert 0 <= frame.spot <= 6
    assert 0 <= turn.attack <= (8 if turn.attacked else 0)
    assert turn.progress != Progress.WAITING or not (turn.defense or turn.moved or turn.attacked)
    is_armed = any(frame.systems[system] for system in WEAPONS["direct_fire"] + WEAPONS["artillery"])
    assert not (turn.sprinting and is_armed)


def check_totals(frames):
    totals = [frame.totals for frame in frames]
    assert sum(total.damage_dealt for total in totals) == sum(total.damage_taken for total in totals)
    assert sum(total.kills for total in totals) == sum(frame.status == Status.DESTROYED for frame in frames)


def check_companies(battle, companies):
    state, settings = battle.state, battle.scenario.settings
    for company in companies:
        assert len(company) in FRAMES[settings.size][len(companies)]
        assert all(frame.totals.attacks <= state.round >= frame.totals.spots for frame in company)
        rockets = sum(frame.rockets for frame in company)
        assert rockets == settings.rockets or (rockets < settings.rockets and state.round > 0)
    ordinary = [station for station in state.stations if not station.special]
    assert len(ordinary) == STATIONS[len(companies)] * len(companies)
    assert len(state.stations) - len(ordinary) == (settings.special_objective is not None)
    assert len(companies) > 2 or all(station.owner != NO_SIDE for station in ordinary)


def check_scores(battle, companies):
    state, designs = battle.state, battle.scenario.designs
    sizes = [len(company) for company in companies]
    systems = [sum(len(designs[frame.design].systems) for frame in company) for company in companies]
    owners = [station.owner for station in state.stations]
    for side, company in enumerate(companies):
        worth = 5 + sum((counts[side] == min(counts)) - (counts[side] == max(counts)) for counts in (sizes, systems))
        assets = sum(frame.status == Status.STANDING for frame in company) + owners.count(side)
        assert (state.companies[side].worth, state.companies[side].score) == (worth, assets * worth)
    order = state.order[: len(companies)]
    scores = [state.companies[side].score for side in order]
    assert sorted(order) == list(range(len(companies)))
    assert scores == sorted(scores, reverse=True)


def check_occupancy(state, frames):
    ground, is_fielded = state.table.ground.as_array(), state.stage == Stage.BATTLE
    units = {unit: frame.hex for unit, frame in enumerate(frames) if frame.hex != NO_HEX}
    standing = {unit for unit, frame in enumerate(frames) if frame.status == Status.STANDING}
    stations = [station.hex for station in state.stations if station.hex != NO_HEX]
    assert units.keys() == standing if is_fielded else units.keys() <= standing
    assert len(stations) == len(state.stations) or not is_fielded
    assert {int(ground["frame"][hex]): hex for hex in np.flatnonzero(ground["frame"] != NO_UNIT)} == units
    assert np.flatnonzero(ground["station"]).tolist() == sorted(stations)
    taken, bricks = [*units.values(), *stations], ground["bricks"]
    assert len(set(taken)) == len(taken)
    assert (ground["level"] == bricks // 6 * state.climbing).all()
    assert ((bricks[taken] < 3) | (ground["level"][taken] > 0)).all()
    assert (np.sign(ground["pieces"]) == ((bricks > 0) | ground["roof"])).all()
    signs = np.where((bricks >= 3) | ground["roof"], 1, -1)
    assert (state.table.cover.as_array() == signs * np.minimum(ground["pieces"], 127)).all()


def check_clock(battle, question):
    state = battle.state
    rounds_ended = state.round if battle.over or question == "clock" else max(state.round - 1, 0)
    ticks = battle.scenario.settings.doomsday - state.doomsday
    assert rounds_ended <= ticks <= rounds_ended * (1 + state.side_count)
    assert state.doomsday >= 0
    assert (state.doomsday == 0) == (battle.cause == "doomsday")
    assert (state.round > 0) == (state.stage == Stage.BATTLE)


def check_turns(battle, frames, question):
    """An attacker finishes before its target goes on, so combat order never has more than two turns underway."""
    underway = {unit: frame.turn for unit, frame in enumerate(frames) if frame.turn.progress == Progress.UNDERWAY}
    if question in (None, "clock") or battle.round == 0:
        assert not any(frame.turn.progress or frame.spot for frame in frames)
    elif question in ("selection", "objective"):
        assert not underway
    else:
        assert len(underway) in (1, 2)
        assert battle.acting_unit in underway or question == "loss"
    if len(underway) == 2:
        ((target, attacker),) = (
            (target, attacker)
            for target, attacker in (list(underway), list(underway)[::-1])
            if underway[attacker].attack and underway[attacker].target == unit_choice(target)
        )
        assert not any((underway[target].moved, underway[target].attacked))
        assert question == "loss" or battle.acting_unit == (
            target if question in ("target", "range", "defense") else attacker
        )
    assert battle.acting_unit is None or frames[battle.acting_unit].status == Status.STANDING


def check_fielding(battle, companies):
    """A small or crowded table may leave no legal place, and a scenario may fix the places itself."""
    state, settings = battle.state, battle.scenario.settings
    width, height = settings.board.width, settings.board.height
    if min(width, height) <= 2 * settings.ruler or width * height < 10 * state.unit_count or settings.sides[0].stations:
        return
    if settings.special_objective and state.round:  # moving it may have changed who leads
        return

    def near(hex, others):
        return [units for other in others if (units := ruler_units(state, hex, other)) <= settings.ruler]

    defender, *others = state.order[: state.side_count]
    hexes = [[frame.hex for frame in company if frame.hex != NO_HEX] for company in companies]
    stations = [station.hex for station in state.stations if station.owner == defender and station.hex != NO_HEX]
    assert all(len(near(hex, stations)) >= min(len(stations), 2) for hex in stations)
    assert not any(near(hex, stations) for side in others for hex in hexes[side])
    if state.stage < Stage.FINAL_DEFENSE:
        assert len(hexes[defender]) <= 2
        assert all(near(hex, stations) for hex in hexes[defender])
        exposed = [
            (side, max(units)) for side in others for hex in hexes[side] if (units := near(hex, hexes[defender]))
        ]
        if settings.ruler > 3:  # or so few hexes lie at the limit of range that cover may shelter them all
            assert exposed == [(others[-1], settings.ruler)] * (state.stage > Stage.POINT_FRAME)


def check_stations(state, frames):
    grid = state.table.grid
    for station in state.stations:
        close = (frame for frame in frames if distance(grid, frame.hex, station.hex) == 1)
        sides = {frame.side for frame in close if ruler_units(state, frame.hex, station.hex) == 1}
        assert not sides or station.owner in sides or (len(sides) > 1 and station.owner == NO_SIDE)


def check_victory(battle):
    """The book has a winner and no runner-up. A return is the share of rivals beaten, less those lost to."""
    scores = [company.score for company in battle.state.companies[: battle.state.side_count]]
    winners, rivals = scores.count(max(scores)), len(scores) - 1
    assert battle.returns == tuple(
        (len(scores) - winners if score == max(scores) else -winners) / rivals for score in scores
    )


def values_picked(battle, kind):
    return {pick.value for pick in map(battle.decode, battle.legal_actions()) if pick.kind == kind}


def check_selection(battle, frames):
    state, offered = battle.state, values_picked(battle, "unit")
    available = {
        unit: frame
        for unit, frame in enumerate(frames)
        if frame.status == Status.STANDING and frame.turn.progress == Progress.WAITING
    }
    if battle.scenario.settings.turn_order == "per_unit":
        number = min(frame.turn.order_dice[0] for frame in available.values())
        due = {unit for unit, frame in available.items() if frame.turn.order_dice[0] == number}
        assert offered == {unit for unit in due if frames[unit].side == battle.to_move} != set()
        may_pass = all(frames[unit].turn.order_dice[1] > 0 for unit in offered)
    else:
        order = state.order[: state.side_count]
        assert offered == {unit for unit, frame in available.items() if frame.side == battle.to_move}
        may_pass = any(order.index(frame.side) > order.index(battle.to_move) for frame in available.values())
    assert ("pass" in values_picked(battle, "option")) == may_pass


def check_marks(battle, frames, question):
    """Of the frames that may be named or spotted."""
    state, frame = battle.state, frames[battle.acting_unit]
    for mark in (frames[unit] for unit in values_picked(battle, "unit")):
        assert mark.status == Status.STANDING
        assert mark.side != frame.side or (question == "target" and not state.assist and mark.hex != frame.hex)
        if question == "spot":
            assert max(dice_in(frame, Color.WHITE, Color.YELLOW)) > mark.spot
            assert frame.systems[System.COMMS] == 2 or ruler_units(state, frame.hex, mark.hex) <= state.table.ruler
