from typing import Annotated

import pytest

from mechgym.core.compiler import Array, Mode, Record, entry, running
from mechgym.core.compiler.lanes import (
    StoredLanes,
    added,
    all_lanes,
    any_lane,
    greater,
    lane_of,
    load,
    masked,
    only_where,
    picked,
    store,
)

BACKWARD = (7, 6, 5, 4, 3, 2, 1, 0)


class Sheet(Record):
    first: StoredLanes
    second: StoredLanes
    results: Annotated[Array[StoredLanes], 5]


@entry("a test of lanes")
def work(sheet: Sheet) -> int:
    first, second = load(sheet.first), load(sheet.second)
    store(sheet.results[0], greater(first, second))
    store(sheet.results[1], added(first, all_lanes(-1)))
    store(sheet.results[2], masked(first, second))
    store(sheet.results[3], only_where(first, second))
    store(sheet.results[4], picked(first, BACKWARD))
    return 100 * lane_of(first, 3) + 10 * any_lane(first) + any_lane(all_lanes(0))


@pytest.mark.parametrize("mode", Mode)
def test_each_function_on_lanes(mode):
    sheet = Sheet()
    sheet.first[:], sheet.second[:] = [0, 1, 6, -3, 0, 5, 2**31 - 1, 0], [9, 0, 3, -1, -4, 7, 1, 0]
    with running(mode):
        assert work(sheet) == -290
    assert [list(lanes) for lanes in sheet.results] == [
        [9, 1, 6, -1, 0, 7, 2**31 - 1, 0],
        [-1, 0, 5, -4, -1, 4, 2**31 - 2, -1],
        [0, 0, 2, -3, 0, 5, 1, 0],
        [0, 0, 3, -1, 0, 7, 1, 0],
        [0, 2**31 - 1, 5, 0, -3, 6, 1, 0],
    ]
