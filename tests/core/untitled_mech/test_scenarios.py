"""A scenario's keys: what is drawn, and what is refused."""

import pytest

from mechgym import Battle, InputError, untitled_mech
from mechgym.core.loading import load_scenario
from mechgym.core.untitled_mech.terms import Going
from tests.core.untitled_mech.tabletop import PLAIN

EVERY_HEX = [f"{column:02}{row:02}" for column in range(1, 9) for row in range(1, 9)]


def scenario(**settings):
    return load_scenario({"game": "untitled_mech", "sides": [["Yeoman"], ["Mastiff"]], **settings})


def names_drawn(loaded, split):
    return {unit["name"] for seed in range(30) for unit in Battle(loaded, seed, split=split).stats()}


@pytest.mark.parametrize("split", ["train", "eval"])
def test_each_split_draws_its_own_generated_designs(split):
    expected = {untitled_mech.draw_design(90, seed, split)["design"] for seed in range(3)}
    assert names_drawn(scenario(sides=[1, 1], budget=90, variety=3), split) == expected


def test_a_pool_takes_the_place_of_the_generator():
    assert names_drawn(scenario(sides=[1, 1], pool=["kestrel", "Tortoise"]), "eval") == {"Kestrel", "Tortoise"}


def test_a_designs_file_is_found_beside_the_scenario(tmp_path):
    (tmp_path / "mine.yaml").write_text(str(PLAIN | {"design": "Mine"}))
    (tmp_path / "duel.yaml").write_text("game: untitled_mech\nsides: [[mine.yaml], [Yeoman]]")
    assert [unit["name"] for unit in Battle(tmp_path / "duel.yaml").stats()] == ["Mine", "Yeoman"]


def test_the_sides_start_by_opposite_edges_on_open_ground():
    crowded = scenario(board={"width": 12, "height": 8, "buildings": 0.4, "water": 0.4})
    for seed in range(20):
        battle = Battle(crowded, seed)
        blue, red = (int(unit["hex"][:2]) for unit in battle.stats())
        assert (blue <= 2, red >= 11) == (True, True)
        assert {battle.state.terrain[mech.hex].going for mech in battle.state.mechs} == {Going.AVERAGE}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"sides": [["Yoeman"], 1]}, "Did you mean 'yeoman'"),
        ({"sides": [9, 1]}, "up to 8 units, not 9"),
        ({"sides": [[{"mech": "Yeoman", "budget": 90}], 1]}, "give one of"),
        ({"sides": [[{"pilot": {"mettle": 4}}], 1]}, "is for a named `mech`"),
        ({"sides": [[{"mech": "Yeoman", "hex": "0101"}], [{"mech": "Yeoman", "hex": "0101"}]]}, "another mech starts"),
        ({"sides": [[{"mech": "Yeoman", "hex": "9901"}], ["Yeoman"]]}, "off the board"),
        ({"sides": [[{"mech": "Yeoman", "from_orbit": True, "drop": 3}], 1]}, "has a `drop` of 8"),
        ({"budget": 59}, "greater than or equal to 60"),
        ({"pool": ["Yeoman"]}, "no unit is drawn from it"),
        ({"pool": ["Yeoman"], "budget": 90}, "but not both"),
        ({"rules": {"commanders": True}}, "turn those on too"),
        ({"rules": {"rerolls_initiative": True}}, "static initiative is not rolled"),
        ({"environment": {"climate": "cold"}}, "together with the `days`"),
        ({"environment": {"medium": "space", "pressure": "high"}}, "no pressure in space"),
        ({"board": "hills.board"}, "reads no board files"),
        ({"board": {"width": 8, "height": 8, "terrain": [{"hexes": EVERY_HEX, "going": "impassable"}]}}, "too little"),
    ],
)
def test_a_bad_scenario_is_refused_with_its_cause(settings, message):
    with pytest.raises(InputError, match=message):
        scenario(**settings)
