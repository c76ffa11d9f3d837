import numpy as np
import pytest

from mechgym import InputError, sample_actions

MASK = np.array([0, 1, 0, 0, 1, 1, 0, 1], np.int8)


def test_each_legal_action_is_as_likely_as_another():
    counts = np.bincount(sample_actions(np.tile(MASK, (8000, 1)), np.random.default_rng(0)), minlength=8)
    assert counts.tolist() == pytest.approx((2000 * MASK.astype(int)).tolist(), rel=0.08)


@pytest.mark.parametrize(
    "held", [np.asarray, np.asfortranarray, np.ndarray.tolist, lambda m: m > 0, lambda m: m.astype(np.float32)]
)
def test_a_stack_of_any_type_is_sampled_as_its_rows_would_be(held):
    masks = (np.random.default_rng(0).random((50, 40)) < 0.3).astype(np.int8)
    rng = np.random.default_rng(1)
    one_by_one = [sample_actions(mask, rng) for mask in masks]
    assert masks[np.arange(50), one_by_one].all()
    assert sample_actions(held(masks), np.random.default_rng(1)).tolist() == one_by_one


@pytest.mark.parametrize(
    ("masks", "cause"),
    [
        (0 * MASK, "the mask has no legal action"),
        ([MASK, 0 * MASK], "mask 1 has no legal action"),
        (np.ones((0, 8)), "shape"),
        (np.ones((2, 2, 8)), "shape"),
    ],
)
def test_a_mask_with_nothing_to_sample_is_refused(masks, cause):
    with pytest.raises(InputError, match=cause):
        sample_actions(masks, np.random.default_rng(0))
