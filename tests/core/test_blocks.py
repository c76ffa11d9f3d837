import numpy as np
import pytest

from mechgym.core.compiler import F32, Mode, Span, entry, running, span_over
from mechgym.core.compiler.blocks import BLOCK, block_of, higher, load_block, plus, store_block, sum_of, times


@entry("a test of blocks")
def _mix(values: Span[F32], start: int) -> None:
    first, second = load_block(values, 0), load_block(values, start)
    mixed = higher(plus(first, times(second, block_of(0.1))), block_of(0.0))
    store_block(values, 1, mixed)
    values[0] = sum_of(mixed)


@pytest.mark.parametrize("mode", Mode)
def test_blocks_round_each_product_and_sum_as_float32_does(mode):
    values = np.random.default_rng(0).normal(size=2 * BLOCK + 3).astype(np.float32)
    mixed = (values[:BLOCK] + values[-BLOCK:] * np.float32(0.1)).clip(0)
    with running(mode):
        _mix(span_over(F32, values), BLOCK + 3)
    assert values[1 : 1 + BLOCK].tolist() == mixed.tolist()
    assert values[0] == mixed.reshape((2,) * 5).sum(0).sum(0).sum(0).sum(0).sum(0)


@pytest.mark.parametrize("mode", [Mode.CHECKED, Mode.INTERPRETED])
def test_a_block_that_runs_past_the_end_is_caught(mode):
    with running(mode), pytest.raises(IndexError):
        _mix(span_over(F32, np.zeros(2 * BLOCK, np.float32)), BLOCK + 1)
