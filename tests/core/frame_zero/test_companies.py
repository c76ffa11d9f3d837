"""What a frame and a company may be, how they are written, and what a scenario may say of them."""

import pytest

from mechgym.core.battle import Battle
from mechgym.core.errors import InputError
from mechgym.core.frame_zero.companies import find_design, roster
from mechgym.core.frame_zero.notation import read_design
from mechgym.core.frame_zero.terms import System
from mechgym.core.loading import load_scenario
from tests.core.frame_zero.tabletop import BARE, SOLDIER, scenario, wall

pytestmark = pytest.mark.usefixtures("interpreted")

B, G, Y, E = System.DEFENSE, System.MOVEMENT, System.COMMS, System.ENVIRONMENT
H, D, A = System.HAND_WEAPON, System.DIRECT_WEAPON, System.ARTILLERY_WEAPON
HD, HA, DA = System.HAND_DIRECT_WEAPON, System.HAND_ARTILLERY_WEAPON, System.DIRECT_ARTILLERY_WEAPON

# "Company Size": the players, their stations, and their least and most frames.
LIMITS = [
    ("skirmish", 2, 3, 4, 6),
    ("skirmish", 3, 2, 3, 5),
    ("skirmish", 4, 2, 3, 4),
    ("skirmish", 5, 1, 3, 4),
    ("battle", 2, 3, 5, 8),
    ("battle", 3, 2, 4, 7),
    ("battle", 4, 2, 4, 6),
    ("battle", 5, 1, 3, 5),
]
FOUR = [SOLDIER] * 4


def refusal(settings):
    with pytest.raises(InputError) as caught:
        load_scenario(settings)
    return str(caught.value)


def placed(row, **changes):
    frames = [{"dice": SOLDIER, "hex": f"{column:02}{row:02}"} for column in range(1, 5)]
    return {"frames": frames, "stations": [f"{column}{row:02}" for column in (10, 12, 14)], **changes}


@pytest.mark.parametrize(("size", "players", "stations", "least", "most"), LIMITS)
def test_a_company_has_the_frames_and_stations_that_its_game_allows(size, players, stations, least, most):
    for count in (least, most):
        blank = load_scenario(scenario([[SOLDIER] * count] * players, size=size)).blank
        assert [station.owner for station in blank.stations] == sorted(list(range(players)) * stations)
    for count in (least - 1, most + 1):
        for company in ([SOLDIER] * count, {"count": count}):
            said = refusal(scenario([company] + [[SOLDIER] * least] * (players - 1), size=size))
            assert f"in a {size} for {players} players, a company must have {least} to {most} mobile frames" in said


@pytest.mark.parametrize(
    ("dice", "systems", "rockets"),
    [
        ("2W", [], 0),
        ("2Rh", [H], 0),
        ("2Rd", [D], 0),
        ("2Ra & d8", [A, A], 0),
        ("(2Ra & d8)", [A, A], 0),
        ("1G", [G], 0),
        ("1Y", [Y], 0),
        ("1B", [B], 0),
        ("Gd8", [], 0),
        ("2Rh & d8 Gd8", [H, H], 0),
        ("1Rd & 1Rh", [HD], 0),
        ("1Rd, 1Ra", [DA], 0),
        ("1Ra & 1Rh", [HA], 0),
        ("1Y 2W 1B 2Rd & d8Rd", [B, Y, D, D], 0),
        ("1Rd8 2Rd 2W Rd8 1G", [G, D, D], 1),
        ("2W 2Rd 1G 2Y", [G, Y, Y, D], 0),
        ("2W 2Rd 2B 1Y", [B, B, Y, D], 0),
        ("2W 2Ra d8Ra 1B 1Y", [B, Y, A, A], 0),
        ("2Rh &d8", [H, H], 0),
        ("(1Ra, 3Rd)", [D, DA], 0),
        ("(3Ra, 1Rd)", [A, DA], 0),
        ("(1Ra, 1Rd)", [DA], 0),
        ("(1Ra, 2Rd, 1Rh)", [D, HA], 0),
        ("2Rd 2Rd", [D, D], 0),
        ("2rd 1b 1e", [B, D, E], 0),
        ("2Rd 1B 1G 1Y 3Rd8", [B, G, Y, D], 3),
        ("1Rd & 1Rh 1Rd & 1Rh 1Rd & 1Ra 1Rd & 1Ra", [HD, HD, DA, DA], 0),
    ],
)
def test_the_notation_reads_as_in_the_book_and_is_written_back(dice, systems, rockets):
    design = find_design(dice)
    assert (list(design.systems), design.rockets) == (systems, rockets)
    again = read_design(design.dice)
    assert (again.systems, again.rockets) == (design.systems, rockets)


def test_a_soldier_has_one_defensive_movement_comms_and_direct_fire_system():
    assert list(find_design("Soldier").systems) == [B, G, Y, D]


def test_a_shipped_design_may_be_followed_by_more_dice():
    design = find_design("soldier 2Rd8")
    assert (design.name, list(design.systems), design.rockets) == ("Soldier", [B, G, Y, D], 2)


def test_shipped_designs_carry_no_rockets_and_differ_from_each_other():
    designs = roster().values()
    assert {design.rockets for design in designs} == {0}
    assert len({design.systems for design in designs}) == len(designs)


@pytest.mark.parametrize(
    ("dice", "rule"),
    [
        ("2Rd 2B 1G 1Y", "at most 4 systems, not 5"),
        ("Soldier 1E", "at most 4 systems, not 5"),
        ("3B", "at most 2 defensive systems"),
        ("2G 1G", "at most 2 movement systems"),
        ("3Y", "at most 2 comms systems"),
        ("3E", "at most 2 environmental systems"),
        ("2Rh & d8 & d8", "at most 2 hand-to-hand weapon systems"),
        ("2Rd 2Rd 2Rd", "at most 2 direct fire weapon systems"),
        ("2Ra & d8 2Ra", "at most 2 artillery weapon systems"),
        ("2Rd & d8 1Rd & 1Rh", "at most 2 direct fire weapon systems, not 2.5"),
        ("4Rd8", "at most 3 single-shot rockets"),
        ("2Rd8 2Rd8", "at most 3 single-shot rockets"),
        ("3W", "2 white dice"),
        ("1W 1B", "2 white dice"),
        ("2Rd Gd8", "no direct fire or artillery weapon"),
        ("1Rh & 1Ra Gd8", "no direct fire or artillery weapon"),
        ("1Rd", "2 red dice at one range"),
        ("1Rd & 1Rd", "different ranges"),
        ("d8 1B", "must follow the first's"),
        ("2Rd d8Ra", "must follow the first's"),
        ("2R & d8", "'2R' is not in the die notation"),
        ("0B", "not in the die notation"),
        ("", "a frame needs dice"),
        ("Soldjer", "unknown frame 'Soldjer'"),
    ],
)
def test_an_illegal_frame_is_refused_with_its_place_and_the_rule(dice, rule):
    said = refusal(scenario([FOUR, [SOLDIER, dice, SOLDIER, SOLDIER]], split_range=True))
    assert rule in said
    assert "sides.1.frames.1" in said


def test_split_range_weapons_need_everyones_approval():
    assert "split_range: true" in refusal(scenario([FOUR, ["1Rd & 1Rh", *FOUR]]))


@pytest.mark.parametrize(("rockets", "carried"), [(3, 0), (3, 2), (3, 4), (0, 1), (6, 3)])
def test_every_company_carries_exactly_the_agreed_rockets(rockets, carried):
    company = ["1Rd8"] * carried + [BARE] * (4 - carried)
    said = refusal(scenario([company, company], rockets=rockets))
    assert f"exactly {rockets} single-shot rockets, not {carried}" in said


def test_companies_carry_three_rockets_unless_they_agree_otherwise():
    assert "exactly 3 single-shot rockets" in refusal({"game": "frame_zero", "sides": [FOUR, FOUR]})


@pytest.mark.parametrize("rockets", [0, 3, 8])
def test_listed_frames_keep_their_rockets(rockets):
    shares = [min(max(rockets - 3 * n, 0), 3) for n in range(4)]
    company = [f"{SOLDIER} {share}Rd8" if share else SOLDIER for share in shares]
    battle = Battle(scenario([company, company], rockets=rockets), 0)
    assert [battle.state.frames[unit].rockets for unit in range(4)] == shares


@pytest.mark.parametrize(
    ("sides", "cause"),
    [
        (1, "2 to 5 players"),
        (6, "2 to 5 players"),
        ([FOUR], "sides"),
        ([FOUR] * 6, "sides"),
        ([FOUR, {"frames": FOUR, "count": 4}], "`count` is for a drawn company"),
        ([FOUR, {"spare": SOLDIER}], "draws its spare too"),
        ([FOUR, {"frames": FOUR, "spare": "1Rd8"}], "a spare has no rockets"),
        ([FOUR, {"frames": FOUR, "spare": "3B"}], "at most 2 defensive systems"),
        ([FOUR, {"frames": [SOLDIER] * 6, "spare": SOLDIER}], "has no room for it"),
        ([FOUR, {"frame": FOUR}], "frames"),
        ([placed(1), placed(9, stations=["1009", "1209"])], "must have 3 stations, not 2"),
        ([placed(1), placed(9, spare=SOLDIER)], "no spare joins"),
        ([4, 7], "must have 4 to 6 mobile frames, not 7"),
        ("two", "for 2 to 5 players, not 'two'"),
        ([placed(1), FOUR], "give a hex for every frame and station"),
        ([placed(1), {}], "give a hex for every frame and station"),
        ([placed(1), placed(9, stations=None)], "give a hex for every frame and station"),
        ([placed(1), placed(1)], "a frame already stands in hex 0101"),
        ([placed(1), placed(9, stations=["1009", "1209", "1001"])], "a station already stands in hex 1001"),
        ([placed(1), placed(22)], "off the board"),
    ],
)
def test_illegal_sides_are_refused(sides, cause):
    assert cause in refusal(scenario(sides))


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"size": "war"}, "size"),
        ({"rockets": -1}, "rockets"),
        ({"rockets": 10}, "rockets"),
        ({"ruler": 1}, "ruler"),
        ({"doomsday": 0}, "doomsday"),
        ({"turn_order": "random"}, "turn_order"),
        ({"special_objective": "afriad"}, "afraid"),
        ({"special_objective": {"hex": "9999"}}, "off the board"),
        ({"climing": True}, "climbing"),
        ({"pool": []}, "pool"),
        ({"pool": ["Soldier 1Rd8"]}, "dealt its rockets"),
        ({"pool": ["1Rd & 1Rh"]}, "split_range: true"),
        ({"pool": [SOLDIER], "sides": [FOUR, FOUR], "rockets": 0}, "no company is drawn from it"),
        ({"board": "hills.board"}, "reads no board files"),
        ({"board": {"width": 7}}, "width"),
        ({"board": {"cover": 0.9}}, "cover"),
        ({"board": {"terrain": [{"hexes": ["0101"]}]}}, "nothing is built here"),
        ({"board": {"terrain": [wall("0101", "0101")]}}, "already built"),
        ({"board": {"terrain": [wall("2501")]}}, "off the board"),
        ({"board": {"terrain": [wall("0101", bricks=6, ladder=True)]}}, "climbing: true"),
        ({"board": {"terrain": [wall("0101", ladder=True)]}, "climbing": True}, "at least 6 bricks"),
        ({"board": {"terrain": [wall("0101", roof=True)]}, "climbing": True}, "under a roof"),
    ],
)
def test_a_bad_setting_is_refused_by_name(settings, cause):
    assert cause in refusal({"game": "frame_zero", "sides": 2, **settings})


def test_nothing_is_placed_inside_cover():
    assert "cover already stands in hex 0101" in refusal(scenario([placed(1), placed(9)], [wall("0101")]))


def test_a_table_needs_room_for_the_companies():
    walls = wall(*(f"{column:02}{row:02}" for column in range(1, 9) for row in range(1, 8)))
    assert "only 8 hexes are open" in refusal(scenario([FOUR, FOUR], [walls], board={"width": 8, "height": 8}))
