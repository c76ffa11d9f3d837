"""Every board that MegaMek ships, against a plain scan of its text."""

import re
import zipfile

import pytest

from mechgym import InputError
from mechgym.core.battletech.files.board_file import parse_board
from mechgym.core.battletech.landscape.terms import Surface

HEX = re.compile(r'^hex \d+ (-?\d+) "([^"]*)"', re.MULTILINE)
IN_THE_MANUAL = re.compile(
    r"(woods|jungle|snow|smoke):[12]|(rough|swamp):1|rubble:[1-5]|(building|bridge|fire):[1-4]"
    r"|(water|sand|pavement|road|ice|mud|bridge_(cf|elev)|bldg_(cf|elev|class|basement_type)):\d+"
)
NO_RULE_FOR_MECHS = re.compile(r"(\w*fluff|arms|legs|none|fortified|metal_deposit):\d+|bldg_armor:0")
REFUSAL = re.compile(r"\.board, line \d+: hex (\d+): the terrain `([^`]+)` is outside the Manual")
SURFACES = {
    "jungle": Surface.JUNGLE,
    "sand": Surface.SAND,
    "ice": Surface.ICE,
    "mud": Surface.MUD,
    "swamp": Surface.SWAMP,
    "fire": Surface.FIRE,
}


@pytest.fixture(scope="module")
def texts(megamek):
    with zipfile.ZipFile(megamek / "boards.zip") as archive:
        return {name: archive.read(name).decode("latin-1") for name in archive.namelist()}


@pytest.fixture(scope="module")
def sound(texts):
    return {name: text for name, text in texts.items() if HEX.search(text)}


def levels_in(terrain):
    return {kind: int(level) for kind, level in re.findall(r"(\w+):(-?\d+)[^;]*", terrain)}


def outside_the_manual(terrain):
    """Its woods and jungle are all two levels high."""
    levels = levels_in(terrain)
    if levels.get("foliage_elev") == 2 or not {levels.get("woods"), levels.get("jungle")} & {1, 2}:
        levels.pop("foliage_elev", None)
    features = (f"{kind}:{level}" for kind, level in levels.items())
    return [each for each in features if not (IN_THE_MANUAL.fullmatch(each) or NO_RULE_FOR_MECHS.fullmatch(each))]


def first_hex_outside_the_manual(text):
    """Its column and row, and what it holds of that."""
    width, terrains = int(re.search(r"size (\d+)", text)[1]), [terrain for _, terrain in HEX.findall(text)]
    for terrain in dict.fromkeys(terrains):
        if odd := outside_the_manual(terrain):
            row, column = divmod(terrains.index(terrain), width)
            return (column + 1, row + 1), odd
    return None


def test_a_board_is_refused_only_for_terrain_outside_the_manual_and_names_the_first(sound):
    refused = 0
    for name, text in sound.items():
        if (expected := first_hex_outside_the_manual(text)) is None:
            assert len(parse_board(text, name).hexes) == len(HEX.findall(text)), name
            continue
        with pytest.raises(InputError, match=REFUSAL) as caught:
            parse_board(text, name)
        hex, terrain = REFUSAL.search(str(caught.value)).groups()
        assert (int(hex[: len(hex) // 2]), int(hex[len(hex) // 2 :])) == expected[0], name
        assert any(each.startswith(terrain) for each in expected[1]), name
        refused += 1
    assert 0 < refused < len(sound) / 2


def test_a_board_with_no_hexes_is_refused_for_its_size(texts, sound):
    broken = texts.keys() - sound.keys()
    assert broken
    for name in broken:
        with pytest.raises(InputError, match="line 1: width and height must each be from 1 to 250, in 'size 0 0'"):
            parse_board(texts[name], name)


def check_hex(ground, level, given):
    is_built_on = "building" in given
    assert ground.level == int(level)
    assert ground.height == (given.get("bldg_elev", 2) if is_built_on else 0)
    assert ground.depth == (0 if is_built_on or "ice" in given else given.get("water", 0))
    assert ground.woods == (0 if is_built_on else min(given.get("jungle", given.get("woods", 0)), 2))
    if is_built_on:
        assert (ground.construction, ground.cf) == (min(given["building"], 4), given.get("bldg_cf", ground.cf))
    else:
        assert {kind for kind, surface in SURFACES.items() if ground.has(surface)} == given.keys() & SURFACES.keys()
    if "bridge" in given and not is_built_on:
        assert (ground.has(Surface.BRIDGE), ground.deck) == (True, given.get("bridge_elev", 0))


def test_with_inert_every_board_loads_as_it_is_written(sound):
    for name, text in sound.items():
        read = zip(parse_board(text, name, inert=True).hexes, HEX.findall(text), strict=True)
        for (level, terrain), ground in {line: ground for ground, line in read}.items():
            check_hex(ground, level, levels_in(terrain))
