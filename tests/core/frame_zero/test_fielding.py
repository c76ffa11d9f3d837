"""Where and in what order companies are fielded ("Fielding Companies"), and what a reset draws."""

import collections
import functools

import pytest

from mechgym import InputError
from mechgym.core.battle import Battle
from mechgym.core.frame_zero.terms import Status, System
from mechgym.core.loading import load_scenario
from tests.core.frame_zero.tabletop import (
    HEXES,
    SOLDIER,
    apart,
    beside,
    label,
    order,
    scenario,
    start,
    wall,
    within,
)
from tests.core.scripting import offered, play, question

ALL = set(HEXES)
DEFENDER, ATTACKER = ["2Rd 1B 1G"] * 4, [SOLDIER] * 4
STATIONS, ADVANCE = ("0303", "0307", "0311"), ("0903", "0910")
WALLS = {"1603", "2015"}
POINT, OFFENCE = "1710", ("2403", "2405", "2407")
FAR_STATIONS = ("2421", "2221", "2021")
PICKS = [*STATIONS, 0, ADVANCE[0], 1, ADVANCE[1], 5, POINT, 6, OFFENCE[0], 7, *OFFENCE[1:], *FAR_STATIONS, 2]
PERIMETER = within(8, *STATIONS)


@functools.cache
def _after(count):
    if count == 0:
        return start(scenario([DEFENDER, ATTACKER], [wall(*WALLS)]))
    battle = _after(count - 1).clone()
    play(battle, PICKS[count - 1])
    return battle


def before(pick):
    """The fielding of `PICKS`, up to this one, and the hexes that are then free."""
    count = len(PICKS) if pick is None else PICKS.index(pick)
    return _after(count).clone(), ALL - WALLS - set(PICKS[:count])


def is_covered(hex, attacker, cover):
    return apart(hex, attacker) > 1 and any(
        apart(hex, other) == 1 and apart(other, attacker) < apart(hex, attacker) for other in cover
    )


@pytest.mark.usefixtures("interpreted")
class TestAsDecisions:
    def test_the_defender_begins_with_a_station_on_any_open_hex(self):
        battle, free = before(STATIONS[0])
        assert (question(battle), battle.to_move, offered(battle)) == ("station_site", 0, free)

    def test_the_second_station_is_within_direct_fire_range_of_the_first(self):
        battle, free = before(STATIONS[1])
        assert offered(battle) == free & within(8, STATIONS[0])

    def test_the_third_station_is_within_range_of_either(self):
        battle, free = before(STATIONS[2])
        assert offered(battle) == free & within(8, *STATIONS[:2])

    def test_the_defender_picks_any_frame_and_places_it_within_the_perimeter(self):
        battle, free = before(0)
        assert (question(battle), battle.to_move, offered(battle)) == ("fielding", 0, {0, 1, 2, 3})
        play(battle, 2)
        assert (question(battle), battle.acting_unit, offered(battle)) == ("frame_site", 2, free & PERIMETER)

    def test_the_point_frame_stands_outside_the_perimeter_at_the_limit_of_range_and_out_of_cover(self):
        battle, free = before(POINT)
        at_limit = [(hex, foe) for hex in free - PERIMETER for foe in ADVANCE if apart(hex, foe) == 8]
        exposed = {hex for hex, foe in at_limit if not is_covered(hex, foe, WALLS)}
        assert (battle.to_move, offered(battle)) == (1, exposed)
        assert "1703" in dict(at_limit).keys() - exposed

    def test_other_attackers_stand_outside_the_perimeter_and_out_of_range_of_the_defenders_frames(self):
        battle, free = before(OFFENCE[0])
        assert (battle.to_move, offered(battle)) == (1, free - PERIMETER - within(8, *ADVANCE))

    def test_the_attackers_stations_are_out_of_range_of_their_opponents_frames(self):
        battle, free = before(FAR_STATIONS[0])
        assert (question(battle), battle.to_move, offered(battle)) == ("station_site", 1, free - within(8, *ADVANCE))

    def test_the_defenders_last_frames_stand_within_the_perimeter_or_in_cover_from_the_nearest_foe(self):
        battle, free = before(None)
        foes = (POINT, *OFFENCE)
        cover = {*WALLS, *ADVANCE, *foes}
        covered = {hex for hex in free if is_covered(hex, min(foes, key=functools.partial(apart, hex)), cover)}
        assert (battle.to_move, offered(battle)) == (0, free & PERIMETER | covered)
        assert covered & beside("2015") - PERIMETER

    def test_the_battle_starts_when_the_last_frame_is_placed(self):
        battle, _ = before(None)
        play(battle, "0404")
        assert (question(battle), battle.acting_unit, battle.round) == ("frame_site", 3, 0)
        play(battle, "0405")
        assert (question(battle), battle.to_move, battle.round) == ("selection", 0, 1)

    def test_the_defender_may_not_leave_the_offence_without_room(self):
        """Three of its four frames must stand out of range."""
        table = {hex for hex in HEXES if int(hex[:2]) <= 12 and int(hex[2:]) <= 12}
        walls = [wall(*(hex for hex in HEXES if hex not in table))]
        battle = start(scenario([DEFENDER, ATTACKER], terrain=walls))
        assert offered(battle) == {hex for hex in table if sum(apart(hex, other) > 8 for other in table) >= 3}
        assert "0606" not in offered(battle)

    def test_the_defenders_second_frame_must_leave_a_hex_for_the_point_frame(self):
        battle = start(scenario([DEFENDER, ATTACKER]))
        play(battle, "0101", "0109", "0901", 0, "0202", 1)
        outside = ALL - within(8, "0101", "0109", "0901")
        assert not any(apart("0202", hex) == 8 for hex in outside)
        free = ALL - outside - {"0101", "0109", "0901", "0202"}
        assert offered(battle) == {hex for hex in free if any(apart(hex, other) == 8 for other in outside)} != free

    def test_where_no_hex_meets_the_rule_the_offence_keeps_as_far_off_as_it_can(self):
        yard = {hex for hex in HEXES if int(hex[:2]) <= 5 and int(hex[2:]) <= 5}
        battle = start(scenario([DEFENDER, ATTACKER], terrain=[wall(*sorted(ALL - yard))]))
        assert offered(battle) == yard
        play(battle, "0101", "0102", "0201", 0, "0202", 1, "0301")
        play(battle, min(offered(battle)))
        clearance = {hex: min(apart(hex, station) for station in ("0101", "0102", "0201")) for hex in yard}
        farthest = {hex for hex in yard if clearance[hex] == max(clearance.values())}
        assert offered(battle) == farthest

    def test_a_table_too_small_for_its_ruler_is_refused(self):
        with pytest.raises(InputError, match="less than 3 rulers across: enlarge it, or set `ruler` to 5 or less"):
            start(scenario([DEFENDER, ATTACKER], board={"width": 12, "height": 12}))


def drawn(seeds, **settings):
    loaded = load_scenario({"game": "frame_zero", "sides": 2, **settings})
    for seed in range(seeds):
        battle = Battle(loaded, seed, record=True)
        while battle.round == 0:
            battle.step(battle.default_action())
        yield battle


def companies(battle):
    standing = [frame for frame in battle.state.frames if frame.status == Status.STANDING]
    return [[frame for frame in standing if frame.side == side] for side in range(battle.state.side_count)]


def hexes_with(battle, test):
    return frozenset(label(battle, hex) for hex, ground in enumerate(battle.state.table.ground) if test(ground))


def placings(battle):
    """What was placed, by whom and where."""
    for event in battle.events():
        if event.kind == "fielded":
            yield "frame", battle.state.frames[event.unit].side, label(battle, event.values["hex"])
        elif event.kind == "placed_station":
            yield "station", event.values["side"], label(battle, event.values["hex"])


def expected_turns(battle):
    defender, *attackers = order(battle)
    frames, stations = [len(company) for company in companies(battle)], len(battle.state.stations) // len(order(battle))
    turns = [("station", defender)] * stations + [("frame", defender)] * 2
    turns += [("frame", side) for n in range(8) for side in reversed(attackers) if n < frames[side]]
    turns += [("station", side) for side in reversed(attackers)] * stations
    return turns + [("frame", defender)] * (frames[defender] - 2)


def check_fielding(battle):
    placed, defender = list(placings(battle)), order(battle)[0]
    assert [(what, side) for what, side, _ in placed] == expected_turns(battle)
    walls = hexes_with(battle, lambda ground: ground.bricks >= 3)
    assert len({hex for *_, hex in placed} - walls) == len(placed)
    stations, frames = [], {}
    for what, side, hex in placed:
        in_perimeter = any(apart(hex, station) <= 8 for station in stations)
        foes = {other: apart(hex, other) for other, owner in frames.items() if owner != side}
        if what == "station":
            assert (in_perimeter or not stations) if side == defender else min(foes.values()) > 8
            stations += [hex] * (side == defender)
            continue
        cover, nearest = walls | frames.keys(), min(foes.values(), default=0)
        if side == defender:
            assert in_perimeter or any(is_covered(hex, foe, cover) for foe in foes if foes[foe] == nearest)
        elif len(frames) == 2:
            assert not in_perimeter
            assert any(foes[foe] == 8 and not is_covered(hex, foe, cover) for foe in foes)
        else:
            assert not in_perimeter
            assert all(foes[foe] > 8 for foe in foes if frames[foe] == defender)
        frames[hex] = side


@pytest.mark.parametrize("size", ["skirmish", "battle"])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_assist_fields_by_the_same_rules(size, players):
    board = {} if players == 2 and size == "skirmish" else {"width": 28, "height": 25}
    for battle in drawn(25, sides=players, size=size, board=board):
        check_fielding(battle)


@pytest.mark.parametrize(
    ("size", "players", "counts"), [("skirmish", 2, {4, 5, 6}), ("skirmish", 5, {3, 4}), ("battle", 3, {4, 5, 6, 7})]
)
@pytest.mark.parametrize("rockets", [0, 3, 9])
def test_drawn_companies_are_legal_and_varied(size, players, counts, rockets):
    found = [
        company for battle in drawn(20, size=size, sides=players, rockets=rockets) for company in companies(battle)
    ]
    frames = [frame for company in found for frame in company]
    assert {len(company) for company in found} == counts
    assert {sum(frame.rockets for frame in company) for company in found} == {rockets}
    assert all(sum(frame.systems) <= 4 and max(frame.systems) <= 2 and frame.rockets <= 3 for frame in frames)
    assert len({tuple(frame.systems) for frame in frames}) >= 10


@pytest.mark.parametrize(
    ("settings", "system"),
    [({"split_range": True}, System.DIRECT_ARTILLERY_WEAPON), ({"board": {"hostile": 0.1}}, System.ENVIRONMENT)],
)
def test_optional_systems_are_drawn_only_with_their_rules(settings, system):
    def carried(**settings):
        return any(frame.systems[system] for battle in drawn(20, **settings) for frame in battle.state.frames)

    assert carried(**settings)
    assert not carried()


def test_a_drawn_company_keeps_to_its_pool_and_its_count():
    for battle in drawn(5, sides=[{"count": 4}, {"count": 6}], pool=["2B"]):
        assert [[frame.systems[System.DEFENSE] for frame in c] for c in companies(battle)] == [[2] * 4, [2] * 6]


def test_drawn_tables_have_their_share_of_cover_and_hostile_terrain_and_all_differ():
    tables = collections.Counter()
    for battle in drawn(10, board={"width": 20, "height": 20, "cover": 0.15, "hostile": 0.25}):
        cover = hexes_with(battle, lambda ground: ground.bricks >= 3 and ground.pieces > 0)
        assert (len(cover), len(hexes_with(battle, lambda ground: ground.hostile))) == (60, 100)
        assert not hexes_with(battle, lambda ground: ground.level or ground.ladder or ground.roof)
        tables[cover] += 1
    assert len(tables) == 10


def test_drawn_tables_have_heights_ladders_and_roofs_where_frames_climb():
    grounds = [ground for battle in drawn(5, climbing=True) for ground in battle.state.table.ground]
    assert all(ground.level == ground.bricks // 6 for ground in grounds)
    assert {ground.level > 0 for ground in grounds if ground.ladder} == {True}
    assert {(ground.bricks, ground.pieces > 0) for ground in grounds if ground.roof} == {(0, True)}


def test_cover_is_drawn_around_what_the_scenario_fixes():
    sides = [
        {"frames": [{"dice": SOLDIER, "hex": f"1{n}{row}"} for n in "1234"], "stations": [f"1{n}{row}" for n in "789"]}
        for row in ("05", "15")
    ]
    for battle in drawn(10, sides=sides, rockets=0, board={"cover": 0.3, "terrain": [wall("1010", pieces=99)]}):
        assert not hexes_with(battle, lambda ground: ground.pieces and (ground.station or ground.frame >= 0))
        assert hexes_with(battle, lambda ground: ground.pieces == 99) == {"1010"}
