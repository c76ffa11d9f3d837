"""The odds that previews and bots rely on, against every throw of the dice."""

import itertools
from statistics import fmean

import pytest

from mechgym.core.frame_zero import odds
from mechgym.core.frame_zero.cover import Cover
from mechgym.core.frame_zero.terms import Chart
from tests.core.frame_zero.tabletop import BARE, tabletop, wall

HANDFULS = [(d6s, d8s) for d6s in range(5) for d8s in range(3)] + [(6, 0), (1, 4)]


def best_dice(d6s, d8s=0):
    """For each throw. With no dice, it is 0."""
    return [max(throw, default=0) for throw in itertools.product(*[range(1, 7)] * d6s, *[range(1, 9)] * d8s)]


@pytest.mark.parametrize(("d6s", "d8s"), HANDFULS)
def test_the_chance_that_the_best_die_shows_a_face_or_more(d6s, d8s):
    throws = best_dice(d6s, d8s)
    for face in range(-1, 12):
        assert odds.chance_of_at_least(d6s, d8s, face) == pytest.approx(fmean(best >= face for best in throws))


@pytest.mark.parametrize(("d6s", "d8s"), HANDFULS)
def test_the_margin_by_which_the_best_die_beats_a_number(d6s, d8s):
    """A spot can make the number negative, but an attack of 0 is no attack."""
    throws = best_dice(d6s, d8s)
    for number in range(-6, 11):
        expected = fmean(max(best - number, 0) if best else 0 for best in throws)
        assert odds.margin_over(d6s, d8s, number) == pytest.approx(expected)


@pytest.mark.parametrize(("d6s", "d8s"), [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1)])
@pytest.mark.parametrize("defense_dice", range(4))
def test_the_margin_over_a_defence_that_has_yet_to_be_rolled(d6s, d8s, defense_dice):
    throws = list(itertools.product(best_dice(d6s, d8s), best_dice(defense_dice)))
    for spot in (0, 2, 6):
        expected = fmean(max(attack + spot - defense, 0) if attack else 0 for attack, defense in throws)
        assert odds.margin_over_unrolled(d6s, d8s, spot, defense_dice) == pytest.approx(expected)


@pytest.mark.parametrize("defense_dice", range(5))
def test_the_damage_dice_of_a_known_attack(defense_dice):
    throws = best_dice(defense_dice)
    for attack in range(15):
        expected = fmean(max(attack - defense, 0) for defense in throws)
        assert odds.margin_of_attack(attack, defense_dice) == pytest.approx(expected)


@pytest.mark.usefixtures("interpreted")
def test_each_chart_hits_its_target_on_its_share_of_the_faces_and_flimsy_cover_on_more():
    battle = tabletop({"1005": BARE}, {"1010": BARE}, terrain=[wall("0505", pieces=60), wall("0707", pieces=6)])
    table, sturdy, flimsy = battle.state.table, battle.encode("hex", "0505"), battle.encode("hex", "0707")
    faces = [6 * odds.hits_a_die(table, Cover(chart, sturdy)) for chart in Chart]
    assert faces == pytest.approx([3, 2, 1, 1, 3])
    assert 1 / 6 < odds.hits_a_die(table, Cover(Chart.BEHIND_TERRAIN, flimsy)) < 2 / 6
