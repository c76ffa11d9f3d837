"""The raw features show all that lies on the table."""

import pytest

from mechgym.core.frame_zero.features import VOCABULARY
from tests.core.frame_zero.tabletop import (
    BARE,
    BLUE,
    GREEN,
    HEXES,
    RED,
    SOLDIER,
    begin,
    finish_turn,
    move,
    scenario,
    select,
    spot,
    start,
    stay,
    strike,
    tabletop,
    take_losses,
    use,
    walk,
    wall,
    within,
)
from tests.core.scripting import play, play_defaults_until

pytestmark = pytest.mark.usefixtures("interpreted")

ROLL = "W6 W2 R5 R1 B3 G4 Y1"


class Seen:
    """A side's observation, in the game's own units. Whatever reads 0 is left out."""

    def __init__(self, battle, side=None):
        self._battle, self._side = battle, battle.to_move if side is None else side
        self._arrays, self._spec = battle.observe(self._side), battle.scenario.spec

    def _read(self, table, name, values, keys):
        scale = VOCABULARY.features(table)[name].about.scale
        return {key: round(float(value) * scale, 3) for key, value in zip(keys, values, strict=True) if value}

    def _column(self, table, name):
        return self._spec.features[table].index(name)

    def hexes(self, name):
        return self._read("hexes", name, self._arrays["hexes"][self._column("hexes", name)].ravel(), HEXES)

    def units(self, name):
        first, count = self._battle.state.first_units[self._side], self._spec.unit_count
        units = [(first + row) % count for row in range(count)]
        return self._read("units", name, self._arrays["units"][:, self._column("units", name)], units)

    def options(self, name):
        return self._read(
            "options", name, self._arrays["options"][:, self._column("options", name)], self._spec.options
        )

    def unit(self, unit, *names):
        return [self.units(name).get(unit, 0) for name in names]

    def context(self, *names):
        values = self._arrays["context"]
        return [self._read("context", name, [values[self._column("context", name)]], [0]).get(0, 0) for name in names]


def duel(blue=SOLDIER, red=SOLDIER, **settings):
    return tabletop({"1005": blue}, {"1010": red}, **settings)


def test_terrain_shows_its_pieces_heights_ladders_roofs_and_hostility():
    terrain = [
        wall("0505", pieces=7),
        wall("0606", bricks=12, pieces=30, ladder=True),
        wall("0707", bricks=2),
        {"hexes": ["0808"], "roof": True, "pieces": 9},
        {"hexes": ["1005", "1010"], "hostile": True},
    ]
    seen = Seen(duel(red="1E", terrain=terrain, climbing=True))
    assert seen.hexes("cover") == {"0505": 7, "0606": 30, "0707": -12, "0808": 9}
    assert seen.hexes("bricks") == {"0505": 3, "0606": 12, "0707": 2}
    assert [seen.hexes(name) for name in ("level", "ladder", "roof")] == [{"0606": 2}, {"0606": 1}, {"0808": 1}]
    assert (seen.hexes("hostile"), seen.units("hampered")) == ({"1005": 1, "1010": 1}, {BLUE: 1})


def test_cover_shows_the_pieces_that_it_has_left():
    battle = duel(terrain=[wall("1009", pieces=20)], gone={RED: 0})
    strike(battle, [4, 5])
    assert Seen(battle).hexes("cover") == {"1009": 8}


@pytest.mark.parametrize(("side", "own", "other"), [(0, "1005", "1010"), (1, "1010", "1005")])
def test_frames_show_where_they_stand_and_whose_they_are(side, own, other):
    seen = Seen(duel(terrain=[wall("1010", bricks=18)], climbing=True), side)
    assert (seen.hexes("own_unit"), seen.hexes("enemy_unit")) == ({own: 1}, {other: 1})
    assert seen.units("present") == seen.units("on_table") == {BLUE: 1, RED: 1}
    assert seen.unit(RED, "own", "column", "row", "level") == [side, round(9 / 24, 3), round(9 / 21, 3), 3]


@pytest.mark.parametrize(
    ("dice", "shown"),
    [
        ("2B 1G 1Y", {"defense_systems": 2, "movement_systems": 1, "comms_systems": 1, "sprints": 1, "hits_left": 6}),
        ("2Rh & d8 2Rd8", {"hand_weapons": 2, "sprints": 1, "rockets": 2, "hits_left": 4}),
        ("2Rd 2Ra & d8 1E", {"direct_weapons": 1, "artillery_weapons": 2, "environment_systems": 1, "hits_left": 6}),
        ("1Rh & 1Rd", {"hand_direct_weapons": 1, "hits_left": 3}),
        ("1Rh & 1Ra", {"hand_artillery_weapons": 1, "hits_left": 3}),
        ("1Rd & 1Ra", {"direct_artillery_weapons": 1, "hits_left": 3}),
    ],
)
def test_a_frame_shows_its_build(dice, shown):
    battle = duel(red=dice, split_range=True)
    seen, names = Seen(battle), battle.scenario.spec.unit_features
    build = names[names.index("defense_systems") : names.index("hits_left") + 1]
    assert {name: value for name in build if (value := seen.units(name).get(RED))} == {"white_dice": 2, **shown}


def test_damage_shows_as_it_is_taken_and_a_destroyed_frame_shows_only_its_side():
    battle = tabletop({"1005": SOLDIER, "1205": SOLDIER}, {"1010": "2Rd 1B"}, gone={RED: 0})
    strike(battle, [6, 6, 5])
    seen = Seen(battle)
    assert (seen.context("asks_loss", "hits_pending"), seen.units("acting")) == ([1, 3], {RED: 1})
    take_losses(battle)
    assert Seen(battle).unit(RED, "direct_weapons", "sprints", "white_dice", "hits_left") == [0, 1, 1, 1]
    finish_turn(battle)
    strike(battle, [6], unit=BLUE + 1)
    seen = Seen(battle, 0)
    shown = {name for name in battle.scenario.spec.unit_features if seen.unit(RED, name) != [0]}
    assert shown == {"seat", "side_score", "side_worth"}
    assert seen.hexes("enemy_unit") == {}


def test_all_the_hits_that_blow_through_a_covering_frame_are_pending_together():
    battle = tabletop({"1005": SOLDIER}, {"1010": SOLDIER, "1009": BARE}, gone={RED: 0})
    strike(battle, [5, 5, 5, 6, 6])
    assert (battle.acting_unit, Seen(battle).context("hits_pending")) == (RED, [3])


def test_scores_and_tactical_order_show_from_each_seat():
    battle = tabletop({"1005": BARE}, {"1010": BARE, "1210": BARE}, {"1015": BARE}, worth=(4, 6, 7))
    names = ("score", "worth", "lead", "leading", "position", "own_stations", "own_available", "others_available")
    assert Seen(battle, 0).context(*names) == [12, 4, -12, -1, 1, 2, 1, 3]
    assert Seen(battle, 1).context(*names) == [24, 6, 3, 1, 0, 2, 2, 2]
    assert Seen(battle, 2).context(*names) == [21, 7, -3, -1, 0.5, 2, 1, 3]
    seen = Seen(battle, 2)
    assert seen.units("seat") == {unit: 0.5 if unit < RED else 1 for unit in range(GREEN)}
    assert seen.unit(RED, "side_score", "side_worth", "side_leads") == [24, 6, 1]
    assert seen.unit(GREEN, "side_score", "side_worth", "side_leads") == [21, 7, 0]


def test_stations_show_their_owners_their_guards_and_their_besiegers():
    companies = {"1009": SOLDIER}, {"1011": SOLDIER}, {"1110": SOLDIER}
    battle = tabletop(*companies, stations=(["0303", "0505"], ["1010", "2002"], ["1515", "1717"]))
    seen = Seen(battle, 0)
    assert seen.hexes("own_station") == {"0303": 1, "0505": 1}
    assert seen.hexes("rival_station") == {"1010": 0.5, "2002": 0.5, "1515": 1, "1717": 1}
    assert (seen.units("guarding"), seen.units("besieging")) == ({RED: 1}, {BLUE: 1, GREEN: 1})
    walk(battle, RED, "1015")
    seen = Seen(battle, 0)
    assert (seen.hexes("open_station"), "1010" in seen.hexes("rival_station")) == ({"1010": 1}, False)


def test_the_objective_shows_where_it_is_and_who_may_still_move_it():
    battle = duel(special_objective={"behavior": "afraid", "hex": "1515"})
    assert Seen(battle).hexes("objective") == Seen(battle).hexes("open_station") == {"1515": 1}
    play(battle, "move_objective", "1516")
    assert Seen(battle).hexes("objective") == {"1516": 1}
    assert [Seen(battle, side).context("may_move_objective") for side in (0, 1)] == [[0], [1]]


def test_a_turn_shows_its_target_its_range_and_its_dice_until_they_are_assigned():
    battle = duel(gone={RED: 6})
    begin(battle, BLUE, ROLL, RED)
    seen, dice = Seen(battle), ("white_high", "white_low", "red_high", "blue_high", "green_high", "yellow_high")
    assert seen.unit(BLUE, *dice) == [6, 2, 5, 3, 4, 1]
    assert seen.unit(BLUE, "acting", "underway", "available", "has_attack", "has_moved") == [1, 1, 0, 1, 0]
    assert (seen.units("targeted"), seen.hexes("targeted")) == ({RED: 1}, {"1010": 1})
    assert seen.options("face") == {"white_high": 6, "white_low": 2, "die_1": 3}
    assert seen.options("offered").keys() == {"white_high", "white_low", "die_1", "no_die"}
    use(battle, "W6")
    assert Seen(battle).options("face") == {"white_high": 2, "die_1": 5, "die_2": 1}
    use(battle, "R5")
    assert Seen(battle).unit(BLUE, "defense", "attack", "has_attack", *dice) == [6, 5, 0, 2, 0, 1, 3, 4, 1]
    play(battle, "1007")
    assert (Seen(battle).hexes("acting_unit"), Seen(battle).options("face")) == (
        {"1007": 1},
        {"white_high": 2, "die_1": 4},
    )
    use(battle, "G4")
    assert Seen(battle).unit(BLUE, "has_moved", "green_high") == [1, 0]


@pytest.mark.parametrize(("range", "shown"), [("hand_to_hand", 0), ("direct_fire", 1), ("artillery", 2)])
def test_the_range_shows_once_it_is_named(range, shown):
    battle, names = duel("2Rd 2Ra", terrain=[wall("1515")]), ("named_hand_to_hand", "named_direct", "named_artillery")
    select(battle, BLUE)
    play(battle, "1515")
    assert (Seen(battle).unit(BLUE, *names), Seen(battle).hexes("targeted")) == ([0, 0, 0], {"1515": 1})
    play(battle, range)
    assert Seen(battle).unit(BLUE, *names) == [index == shown for index in (0, 1, 2)]


def test_a_defender_sees_the_attack_and_the_spot_that_wait_for_it():
    battle = tabletop({"1005": SOLDIER, "1205": SOLDIER}, {"1010": SOLDIER})
    begin(battle, BLUE + 1, "W1 W1 B1 G1 Y4", defense="B1")
    stay(battle)
    spot(battle, RED, "Y4")
    begin(battle, BLUE, ROLL, RED, defense="B3")
    use(battle, "R5")
    seen = Seen(battle)
    assert (seen.context("incoming_attack"), seen.units("spot"), seen.units("named")) == ([9], {RED: 4}, {RED: 1})
    assert seen.units("underway") == {BLUE: 1, RED: 1}
    begin(battle, RED, ROLL, BLUE)
    assert Seen(battle).context("incoming_attack") == [9]
    use(battle, "W6")
    seen = Seen(battle)
    assert (seen.context("asks_use_spot", "incoming_attack"), seen.options("face")) == ([1, 0], {"use_spot": 4})
    assert (seen.units("defense"), seen.units("named")) == ({BLUE: 3, BLUE + 1: 1, RED: 6}, {BLUE: 1})


def test_the_frame_that_is_being_spotted_shows_as_targeted():
    battle = tabletop({"1005": SOLDIER}, {"1010": SOLDIER, "1210": BARE}, gone={RED: 6})
    begin(battle, BLUE, ROLL, RED, defense="B3")
    use(battle, "R5")
    move(battle, "1006", "G4")
    play(battle, RED + 1)
    seen = Seen(battle)
    assert seen.units("targeted") == {RED + 1: 1}
    assert seen.options("face") == {"white_high": 6, "white_low": 2, "die_1": 1}


def test_giving_ground_shows_until_the_next_attack_though_that_misses():
    battle = tabletop({"1005": SOLDIER, "1205": SOLDIER}, {"1010": SOLDIER}, stations=([], ["1009"]), gone={RED: 0})
    strike(battle, [6])
    play(battle, "1011")
    assert Seen(battle).units("gave_ground") == {RED: 1}
    finish_turn(battle)
    battle.state.frames[RED].turn.defense = 6
    begin(battle, BLUE + 1, ROLL, RED, defense="B3")
    use(battle, "R5")
    assert Seen(battle).units("gave_ground") == {}


def test_turn_order_dice_lie_beside_their_frames():
    battle = duel(BARE, turn_order="per_unit", rolls=(15, 4, 9))
    assert (Seen(battle).units("order_die"), Seen(battle).units("later_order_die")) == ({BLUE: 4, RED: 9}, {BLUE: 15})
    play(battle, "pass")
    assert (Seen(battle).units("order_die"), Seen(battle).units("later_order_die")) == ({BLUE: 15, RED: 9}, {})


def test_the_clock_shows_and_whether_one_side_can_end_the_battle_this_round():
    battle, names = duel(doomsday=3, max_rounds=10, ruler=6), ("round", "doomsday", "last_round")
    assert Seen(battle).context(*names, "ruler", "stage") == [0.1, 3, 0, 6, 7]
    play_defaults_until(battle, "clock")
    assert Seen(battle).context(*names) == [0.1, 2, 0]
    play(battle, "pass", "pass")
    assert Seen(battle).context(*names) == [0.2, 2, 1]
    play_defaults_until(battle, "clock")
    assert Seen(battle).context(*names) == [0.2, 1, 1]


def test_spares_show_during_a_tie_and_the_perimeter_during_fielding():
    battle = start(scenario([[SOLDIER] * 4] * 2), 1)
    assert (Seen(battle).units("spare"), Seen(battle).context("asks_tie", "stage")) == ({4: 1, 9: 1}, [1, 0])
    play(battle, "add_frame", "0303")
    seen = Seen(battle)
    assert (seen.units("spare"), seen.units("on_table"), len(seen.units("present"))) == ({}, {}, 9)
    assert (seen.hexes("perimeter").keys(), seen.hexes("own_station")) == (within(8, "0303"), {"0303": 1})
    assert seen.context("asks_station_site", "stage") == [1, 1]


def test_an_underfitted_frame_shows_as_such_under_per_unit_order():
    assert Seen(duel(red="1B", turn_order="per_unit")).units("underfitted") == {RED: 1}
