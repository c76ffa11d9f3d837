"""Seeded and scripted dice."""

import itertools
from collections import Counter

import numpy as np
import pytest

from mechgym.core import dice
from mechgym.core.dice import SEED_LIMIT, Dice, Stream

pytestmark = pytest.mark.usefixtures("interpreted")

THROWS = Counter(map(sum, itertools.product(range(1, 7), repeat=2)))


def seeded(seed=0, stream=Stream.DICE, variant=0):
    made = Dice()
    dice.seed_dice(made, seed, stream, variant)
    return made


def faces(made, count=24):
    return tuple(dice.d6(made) for _ in range(count))


def chi_squared(counts, weights):
    scale = counts.total() / weights.total()
    assert set(counts) == set(weights)
    return sum((counts[key] - weight * scale) ** 2 / (weight * scale) for key, weight in weights.items())


def test_the_generator_is_sfc32():
    """Against the published algorithm in wrapping 32-bit words, so that old seeds keep their battles."""
    made = seeded(5 << 32 | 0xFFFFFFFE, Stream.BOTS, 1)
    a, b, c, counter = (np.array([word], np.uint32) for word in (0xFFFFFFFE, 5, 1 << 4 | 2, 1))
    expected = []
    for _ in range(12 + 50):
        drawn = a + b + counter
        a, b, c, counter = b ^ (b >> 9), c + (c << 3), ((c << 21) | (c >> 11)) + drawn, counter + 1
        expected.append(int(drawn[0]) >> 8)
    assert [dice.below(made, 1 << 24) for _ in range(50)] == expected[12:]


def test_every_seed_stream_and_variant_has_its_own_sequence():
    keys = list(itertools.product((0, 1, 1 << 32, SEED_LIMIT - 1), Stream, range(3)))
    assert len({faces(seeded(*key)) for key in keys}) == len(keys)


# Each bound is the 99.9th percentile of chi-squared, for 10 and for 35 degrees of freedom.
def test_two_dice_fall_as_real_ones_do():
    made = seeded()
    assert chi_squared(Counter(dice.two_d6(made) for _ in range(7200)), THROWS) < 29.6


def test_the_first_dice_of_neighbouring_seeds_are_unrelated():
    first = [dice.d6(seeded(seed)) for seed in range(2880)]
    pairs = Counter(zip(first[::2], first[1::2], strict=True))
    assert chi_squared(pairs, Counter(itertools.product(range(1, 7), repeat=2))) < 66.6


def test_ranges_include_the_ends_that_they_should():
    made = seeded()
    assert {dice.below(made, 3) for _ in range(100)} == {0, 1, 2}
    assert {dice.between(made, -1, 2) for _ in range(100)} == {-1, 0, 1, 2}
    assert {dice.roll_die(made, 20) for _ in range(400)} == set(range(1, 21))


def test_a_drawn_seed_uses_the_whole_range_of_seeds():
    made = seeded()
    seeds = [dice.draw_seed(made) for _ in range(100)]
    assert 0 <= min(seeds) < SEED_LIMIT // 8
    assert SEED_LIMIT // 8 * 7 < max(seeds) < SEED_LIMIT


def test_scripted_faces_come_in_order_and_then_the_sequence_goes_on():
    made = seeded()
    dice.script(made, [6, 1, 3])
    assert faces(made, 27) == (6, 1, 3, *faces(seeded()))


def test_a_draw_that_is_not_a_die_leaves_the_script_alone():
    made = seeded()
    dice.script(made, [4])
    assert dice.below(made, 1000) == dice.below(seeded(), 1000)
    assert (made.scripted, dice.d6(made)) == (1, 4)


@pytest.mark.parametrize("needed", [-5, *range(1, 14), 99])
def test_the_chance_to_roll_counts_the_throws(needed):
    ways = sum(count for total, count in THROWS.items() if total >= needed)
    assert dice.ways_to_roll(needed) == ways
    assert dice.chance_to_roll(needed) == pytest.approx(ways / 36)
